"""The people who share a computer, their names, and their seats at a party."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

COLORS = 8
LONGEST_NAME = 40
DEFAULT_NAME = "PLAYER"

_PICTURE = "[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f?"
_EMOJI = f"{_PICTURE}(?:\u200d{_PICTURE}|[\U000e0061-\U000e007f])*"
"""Python calls the joiners inside an emoji unprintable, and any emoji newer than itself."""

Color = Annotated[int, Meta(ge=0, lt=COLORS)]
"""Which of the theme's player colors."""


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    color: Color = 0
    easy: bool = False
    id: str = ""
    text_size: int = 0
    """In percent. 0 follows the settings."""

    @property
    def unnamed(self) -> bool:
        """Whether this is the newcomer, who plays before giving a name."""
        return self.name == DEFAULT_NAME


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str
    strength: Annotated[int, Meta(ge=0, le=3)] = 0
    """An opponent's, from 1. A person has none."""
    easy: bool = False
    color: Color = 0
    removed: bool = False
    """The player has since been removed from this computer, so nothing is recorded for them."""
    player: str = ""
    """A person's id."""


def clean_name(text: str) -> str:
    """A name that is safe to store and fits on one line of a table."""
    spaced = unicodedata.normalize("NFC", " ".join(text[: LONGEST_NAME * 20].split()))
    if not spaced.isprintable():
        pieces = re.findall(f"({_EMOJI})|(.)", spaced)
        spaced = "".join(emoji or other * other.isprintable() for emoji, other in pieces)
    return " ".join(spaced.split())[:LONGEST_NAME].strip(" \u200d") or DEFAULT_NAME


def same_player(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def free_color(taken: Iterable[int]) -> int:
    """The color that the fewest players have."""
    uses = Counter(taken)
    return min(range(COLORS), key=lambda color: uses[color])
