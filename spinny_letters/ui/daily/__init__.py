"""The Daily, and challenges."""
