"""Every shape that goes over HTTP or a socket."""
