"""The database: the only authority on any room."""
