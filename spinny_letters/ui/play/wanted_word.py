"""How both faces show a puzzle that wants one word: its clue, its length and its known letters."""

from collections.abc import Sequence

from ...rules.game.values import Puzzle
from ...rules.learn.pack import key_of
from ...rules.words.lexicon import Lexicon
from ...storage.words.built_in import look_up
from ...wording import plural
from ..kit.meaning import kind_of
from ..kit.tiles import Tile
from .wording import as_taught, spaced


def clue(puzzle: Puzzle, lexicon: Lexicon, typing: bool) -> str:
    """A word that is shown for a moment goes at the first key, or it would only be copied."""
    if puzzle.glimpse and not typing:
        return f"Remember this word: {as_taught(puzzle.glimpse)}"
    if meaning := look_up(puzzle.clue, lexicon):
        return meaning.senses[0].text
    return puzzle.text[:1].upper() + puzzle.text[1:] or "Now spell the word that you saw"


def length(puzzle: Puzzle) -> str:
    """With the letters that hints have shown, since typing covers their tiles."""
    unhinted = "".join(filter(str.isalpha, puzzle.shape)) in ("", puzzle.letters)
    meaning = look_up(puzzle.clue)
    form = f"{kind_of(meaning)} · " if meaning else ""
    shape = "" if unhinted else f" · {spaced(puzzle.shape)}"
    return f"{form}{plural(puzzle.length, 'letter')}{shape}"


def tiles(puzzle: Puzzle, typed: Sequence[Tile]) -> Sequence[Tile]:
    """The typed tiles, lit where they match a known letter, then an outline for each to come."""
    shape = puzzle.shape
    lit = [
        tile._replace(kind="match") if key_of(tile.letter) == shape[n : n + 1] != "_" else tile
        for n, tile in enumerate(typed)
    ]
    rest = [Tile("", "empty") if c == "_" else Tile(c, "wanted") for c in shape[len(typed) :]]
    # Where capitals count, the tiles must show which letters have been typed as capitals.
    lit = [tile._replace(as_is=puzzle.capitals) for tile in lit]
    return [Tile("", "gap") if tile.letter == " " else tile for tile in (*lit, *rest)]


def as_clicked(puzzle: Puzzle, text: str) -> str:
    """The text's letters as capitals, among the marks and spaces of the wanted item."""
    letters, shown = [each.upper() for each in text if each.isalpha()], ""
    for place in puzzle.shape if letters else "":
        if not (place == "_" or place.isalpha()):
            shown += place
        elif letters:
            shown += letters.pop(0)
        else:
            break
    return shown + "".join(letters)
