"""A run of Jackpot: the table, the choice of a charm, and the choice of a level."""
