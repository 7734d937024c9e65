"""Computes the hard Yukatan Jack bot's strategies, as docs/engineering/yukatan-jack-bots.md describes."""
