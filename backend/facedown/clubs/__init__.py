"""Clubs at run time: their challenges and tournaments, and the sockets that follow them."""
