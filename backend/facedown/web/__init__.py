"""Routes, sockets and the page."""
