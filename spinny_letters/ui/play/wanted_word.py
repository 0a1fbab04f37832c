"""How both faces show a puzzle that wants one word: its clue, its length and its known letters."""

from collections.abc import Sequence

from ...rules.game.values import Puzzle
from ...storage.words.built_in import look_up
from ..kit.meaning import kind_of
from ..kit.tiles import Tile
from .wording import spaced


def clue(puzzle: Puzzle, typing: bool) -> str:
    """A word that is shown for a moment goes at the first key, or it would only be copied."""
    if puzzle.glimpse and not typing:
        return f"Remember this word: {puzzle.glimpse.upper()}"
    if meaning := look_up(puzzle.clue):
        return meaning.senses[0].text
    return puzzle.text[:1].upper() + puzzle.text[1:] or "Now spell the word that you saw"


def length(puzzle: Puzzle) -> str:
    """With the letters that hints have shown, since typing covers their tiles."""
    unhinted = puzzle.shape.strip("_") == "" or puzzle.shape.replace("_", "") == puzzle.letters
    meaning = look_up(puzzle.clue)
    form = f"{kind_of(meaning)} · " if meaning else ""
    shape = "" if unhinted else f" · {spaced(puzzle.shape)}"
    return f"{form}{puzzle.length} letters{shape}"


def tiles(puzzle: Puzzle, typed: Sequence[Tile]) -> Sequence[Tile]:
    """The typed tiles, lit where they match a known letter, then an outline for each to come."""
    shape = puzzle.shape
    lit = (
        tile._replace(kind="match") if tile.letter == shape[place : place + 1] != "_" else tile
        for place, tile in enumerate(typed)
    )
    rest = (Tile("", "empty") if c == "_" else Tile(c, "wanted") for c in shape[len(typed) :])
    return [*lit, *rest]
