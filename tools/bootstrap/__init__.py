"""What run.py does before the game starts. It uses the standard library alone."""
