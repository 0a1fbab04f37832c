"""Scripts for setting up, building and measuring the game."""
