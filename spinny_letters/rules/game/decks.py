"""Which words a mode deals from and shows, and which version of the shared deals it follows."""

from datetime import date
from typing import NamedTuple

from ..words.lexicon import Lexicon
from .chance import SEEDS
from .modes import Mode

VERSION = 2
"""The latest version of the shared deals. Each earlier one is kept for good."""


class Deals(NamedTuple):
    """Two shared games are dealt alike exactly when these are equal."""

    mode: Mode
    """In its version."""
    seed: int


def in_version(mode: Mode, version: int) -> Mode:
    """A shared mode as that version deals it. Any other mode has only one way to be dealt."""
    return mode._replace(deals_version=version) if mode.shared else mode


def can_deal(mode: Mode, seed: int, version: int) -> bool:
    """Whether numbers from a code or a file stand for any deals. A Daily's seed is a date."""
    seeds = range(1, date.max.toordinal() + 1) if mode.daily else range(SEEDS)
    return seed in seeds and (not mode.shared or mode.deals_version <= version <= VERSION)


def view_for(mode: Mode, lexicon: Lexicon) -> Lexicon:
    """The view whose familiar words are the mode's slots, hints and reveals."""
    if mode.shared:
        return lexicon.frozen(mode.deals_version)
    return lexicon.easy if mode.easy else lexicon
