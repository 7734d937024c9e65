"""The one way to say that something changed: in this process, to other servers, and from a command."""
