"""The list of games, and what teaches each: its first lesson and its drill. Nothing here is stored."""
