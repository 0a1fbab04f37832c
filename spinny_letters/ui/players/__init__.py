"""The players, and their progress."""
