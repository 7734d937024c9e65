"""The only place that opens, changes or ends a room: its commands, sockets, timers and routes."""
