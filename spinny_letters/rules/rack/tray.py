"""What every game on the rack has in common: its tiles, and the word being built from them."""

from functools import cached_property

from ..game.game import Game
from ..words.letters import Word, fold
from .racks import Order, Rack, spell


class Tray:
    """Tiles are numbered by their place in the sorted rack."""

    def __init__(self, rack: Rack, order: Order) -> None:
        self.rack = rack
        self.order = order
        self.taken: list[int] = []

    @property
    def scrambled(self) -> str:
        return spell(self.rack, self.order)

    @property
    def word(self) -> str:
        return spell(self.rack, self.taken)

    def follow(self, text: str) -> list[int | None]:
        """Take tiles to spell the text. Returns each letter's tile, or None for a stray.

        A tile that is taken already stays with its letter.
        """
        free = list(dict.fromkeys([*self.taken, *self.order]))
        tiles = []
        for letter in text:
            tile = next((each for each in free if self.rack[each] == fold(letter)), None)
            tiles.append(tile)
            free = [each for each in free if each != tile]
        self.taken = [tile for tile in tiles if tile is not None]
        return tiles

    def click(self, tile: int, text: str) -> str:
        """The text once that tile has been added to it, or put back."""
        tiles = self.follow(text)
        self.toggle(tile)
        if tile not in tiles:
            return text + self.rack[tile]
        place = tiles.index(tile)
        return text[:place] + text[place + 1 :]

    def toggle(self, tile: int) -> None:
        """Take a tile, or put it back."""
        if tile in self.taken:
            self.taken.remove(tile)
        else:
            self.taken.append(tile)

    def clear(self) -> None:
        self.taken.clear()

    def would_change(self, order: Order) -> bool:
        """Whether that order spells something else, and moves a free tile if there is one."""

        def free(tiles: Order) -> list[str]:
            return ["" if tile in self.taken else self.rack[tile] for tile in tiles]

        moves = free(order) != free(self.order) or len(self.taken) == len(self.rack)
        return moves and spell(self.rack, order) != self.scrambled


class RackGame(Game):
    """It has no fields of its own, so that a game may have this face and another base too.

    What it says of slots is true of a game that has none.
    """

    last_word = ""
    """The latest word submitted on this rack, for the player to bring back."""

    @cached_property
    def tray(self) -> Tray:
        return Tray("", ())

    @property
    def slots(self) -> list[Word]:
        """The familiar answers, by length and then by alphabet."""
        return []

    @property
    def found(self) -> list[Word]:
        return []

    @property
    def bonus_words(self) -> list[str]:
        """The words found that have no slot, fit to show."""
        return [self.shown(word) for word in self.found if word not in self.slots]

    @property
    def shapes(self) -> dict[Word, str]:
        """What hints have shown of the empty slots, such as "gi____". The latest comes last."""
        return {}

    @property
    def won(self) -> bool:
        """Whether the next level is earned."""
        return False

    @property
    def full(self) -> bool:
        return False

    @property
    def stars(self) -> int:
        return 0
