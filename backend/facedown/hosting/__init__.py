"""What serves the host: addresses, the tunnel, backups, health, metrics and admin."""
