"""Who a player is: their name, devices and recovery, and their rooms and results."""
