"""What the third reel may show. Saved runs hold a bonus by its line."""

import re
from typing import NamedTuple

DOUBLE, JACKPOT = 2, 5


class Bonus(NamedTuple):
    line: str
    pattern: re.Pattern[str]
    """Found in a word that meets it. What it finds are the tiles to light."""
    times: int
    easy: bool

    @property
    def jackpot(self) -> bool:
        return self.times == JACKPOT


def _has(letters: str) -> dict[str, str]:
    return {f"has {'an' if c in 'aefhilmnorsx' else 'a'} {c.upper()}": c for c in letters}


def _exactly(**lengths: int) -> dict[str, str]:
    return {f"exactly {name} letters": f"^.{{{length}}}$" for name, length in lengths.items()}


def _bonuses(times: int, easy: bool, patterns: dict[str, str]) -> dict[str, Bonus]:
    return {line: Bonus(line, re.compile(each), times, easy) for line, each in patterns.items()}


_EASY = {
    **_has("ailnortu"),
    **_exactly(four=4, five=5, six=6),
    "a double letter": r"(.)\1",
    "two vowels side by side": "[aeiou]{2}",
}
_STANDARD = {
    **_has("bcfghkmpvwy"),
    **_exactly(seven=7, eight=8),
    "nine letters or more": ".{9,}",
    "only one vowel": "^[^aeiou]*[aeiou][^aeiou]*$",
    "no A and no E": "^[^ae]*$",
    "its first letter again": r"^(.).*\1",
}
_EASY_JACKPOTS = {
    **{f"has {both.upper()}": both for both in ("oo", "ee", "ll", "ch", "sh", "ck")},
    "eight letters or more": ".{8,}",
}
_JACKPOTS = {
    **{f"has {both.upper()}": both for both in ("th", "gh", "ph", "ou", "tt", "mp")},
    **_exactly(ten=10),
    "has J, Q, X or Z": "[jqxz]",
    "twelve letters or more": ".{12,}",
    "one letter three times": r"(.).*\1.*\1",
    "two double letters": r"(.)\1.*(.)\2",
}
BONUSES = (
    _bonuses(DOUBLE, True, _EASY)
    | _bonuses(DOUBLE, False, _STANDARD)
    | _bonuses(JACKPOT, True, _EASY_JACKPOTS)
    | _bonuses(JACKPOT, False, _JACKPOTS)
)
