"""Turns bytes on disk or on the wire into the rules' values, and back."""
