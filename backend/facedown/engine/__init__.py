"""What every game is made of. No I/O."""
