"""What every route and socket shares: middleware, signing in, limits, the socket's life, and the page."""
