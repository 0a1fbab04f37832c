"""How a widget has its say in what is read aloud. Most need none: their text is read as it is."""

from collections.abc import Sequence


class Spoken:
    quiet = False
    """Whether it is read only on request, as suits a clock or a long list."""

    read_as: Sequence[str] | None = None
    """For lines that never change."""

    def spoken(self) -> Sequence[str] | None:
        """The lines to read in place of whatever it holds or draws."""
        return self.read_as
