"""Computes the strategies of the hard Yukatan Jack bot. docs/yukatan-jack-bots.md has the method."""
