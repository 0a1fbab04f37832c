"""The journal: the one SQLite file that is the truth about players, games and words to learn."""
