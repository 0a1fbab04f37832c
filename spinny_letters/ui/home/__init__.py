"""The start screen, and Help."""
