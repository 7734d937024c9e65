"""Rooms and matches as values, and what may happen to them. No I/O."""
