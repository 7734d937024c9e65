"""Rooms, their matches, and who is connected to them."""
