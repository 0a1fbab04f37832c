"""Edit Word List, and Import List."""
