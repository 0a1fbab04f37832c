"""The tiles of a rack, and the word being built from them."""

from ..words.letters import fold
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

    def take_letter(self, letter: str) -> bool:
        """Take the leftmost free tile with that letter. False if there is none."""
        for tile in self.order:
            if self.rack[tile] == letter and tile not in self.taken:
                self.taken.append(tile)
                return True
        return False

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

    def put_back(self) -> None:
        del self.taken[-1:]

    def clear(self) -> None:
        self.taken.clear()

    def lay(self, word: str) -> None:
        self.clear()
        for letter in word:
            self.take_letter(letter)

    def would_change(self, order: Order) -> bool:
        """Whether that order spells something else, and moves a free tile if there is one."""

        def free(tiles: Order) -> list[str]:
            return ["" if tile in self.taken else self.rack[tile] for tile in tiles]

        moves = free(order) != free(self.order) or len(self.taken) == len(self.rack)
        return moves and spell(self.rack, order) != self.scrambled
