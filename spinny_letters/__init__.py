"""Spinny Letters and Word Twist. The modules are internal; the command line is the interface."""

__version__ = "3.0.0"
