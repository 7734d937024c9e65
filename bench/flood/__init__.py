"""Floods from one peer, on loopback, and what they do to another table."""
