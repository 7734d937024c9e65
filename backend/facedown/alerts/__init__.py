"""Tells a player who is not looking, by Web Push: deciding what to tell, the queue, and sending."""
