"""Clubs: their members, challenges, ratings and tournaments."""
