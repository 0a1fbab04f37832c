"""A finished game's results and review."""
