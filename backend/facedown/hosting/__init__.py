"""How other people reach this server: its addresses, and the tunnel."""
