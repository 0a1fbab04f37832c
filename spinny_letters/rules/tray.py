"""The tiles of a rack, and the word being built from them."""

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
