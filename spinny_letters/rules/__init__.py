"""The games in pure Python: no Tk, no files, no network, no clock and no wording."""
