"""The class table in words, and as a spreadsheet."""

from ...rules.learn.class_table import ClassTable, Miss, Row
from ..export import spreadsheet

_HEADINGS = ("player", "games", "right at first try", "words asked", "missed")


def as_csv(table: ClassTable) -> bytes:
    """The last row is the whole class's, and its misses are the hardest words."""
    rows = [(*row[:4], missed(row)) for row in table.rows]
    totals = [sum(getattr(row, n) for row in table.rows) for n in ("games", "right", "asked")]
    words = f"hardest: {hardest(table)}" if table.hardest else ""
    return spreadsheet([_HEADINGS, *rows, ("(whole class)", *totals, words)])


def missed(row: Row) -> str:
    """Such as "february (febuary, febrary); rhythm (skipped)"."""
    return "; ".join(f"{miss.word} ({how(miss)})" for miss in row.misses)


def how(miss: Miss) -> str:
    return ", ".join([*miss.spellings, *["with a hint"] * miss.hinted, *["skipped"] * miss.skipped])


def hardest(table: ClassTable) -> str:
    return "; ".join(f"{word} (missed by {players})" for word, players in table.hardest)
