"""The rooms that a server has in memory, and the sockets that follow them."""
