"""Matches with no server: the arena, the designer's report, and showing a saved record."""
