"""Party: its table, its play and its podium."""
