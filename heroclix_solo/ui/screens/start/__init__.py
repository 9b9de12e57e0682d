"""Home, and the screens that start a game."""
