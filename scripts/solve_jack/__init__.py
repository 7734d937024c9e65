"""Computes the tables of the hard Yukatan Jack bot. docs/yukatan-jack-bots.md has the method."""
