"""Tasks, worker processes and memory. Nothing here knows about cards."""
