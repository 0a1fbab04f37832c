"""The charms and the house rules. Each is a card: one line, a picture and one small function.

Saved runs hold cards by name, so a card is never renamed or dropped.
"""

import re
from collections.abc import Callable
from enum import Enum, auto
from typing import Annotated, NamedTuple

from msgspec import Meta

from ..words.letters import Pair, Word

_TILES = {1: "aeilnorstu", 2: "cdg", 3: "bhmp", 4: "fwy", 5: "kv", 9: "jqxz"}
VALUES = {letter: value for value, letters in _TILES.items() for letter in letters}
"""What each letter's tile is worth."""

Few = Annotated[int, Meta(ge=0, le=9_999)]


class Held(NamedTuple):
    """A charm in the player's hand."""

    name: str
    grown: Few = 0


class Spin(NamedTuple):
    """One turn, with all that the worth of its word depends on."""

    pair: Pair = ""
    bonus: str = ""
    """What the third reel shows: a key of `BONUSES`."""
    house: str = ""
    """The house rule that applies, or that a charm keeps off: a key of `HOUSE_RULES`."""
    hand: tuple[Held, ...] = ()
    last: Word = ""
    """The word before, which may be from an earlier stage."""
    stage: Few = 1
    number: Few = 1
    """Which of the stage's words it is."""
    left: Few = 1
    """How many words the stage has left, counting this one."""
    respins: Few = 0
    respun: Few = 0
    """How many respins this turn has taken."""


class Play(NamedTuple):
    """What a card looks at. The word may be any letters, since it is counted as it is typed."""

    word: str
    meets: bool
    """Whether the word meets the bonus."""
    spin: Spin


class Effect(Enum):
    """What a card does with its amount, in the order in which a word is counted."""

    LETTERS = auto()
    """Adds to the letters: "+6"."""
    PLUS = auto()
    """Adds to the multiplier: "+3×"."""
    TIMES = auto()
    """Multiplies the multiplier: "×2"."""


LETTERS, PLUS, TIMES = Effect


class Card(NamedTuple):
    name: str
    glyph: str
    """Its picture is these one or two characters on a disc of `color`."""
    color: str
    line: str
    effect: Effect = LETTERS
    amount: Callable[[Play], float] = lambda play: 0
    """0 leaves the word alone, whatever the effect."""
    grows: bool = False
    """Each word's amount is kept, and given again to every later word."""
    start: int = 0
    """What a card that grows begins with."""
    words: int = 0
    """How many more each stage has."""
    respins: int = 0
    jackpots: int = 1
    """How many times as often they come."""
    chains: bool = False
    """The first reel shows the letter that ended the last word, where a fair pair starts so."""
    shields: bool = False
    """The house rules don't apply."""
    rescue: int = 0
    """That many more words when a stage would be lost, and then the card is gone."""
    bans: str = ""
    """Words with one of these letters are refused."""
    needs: str = ""
    """It is offered only to a player who holds that charm."""
    wins: int = 0
    """How many wins unlock it."""


def _found(pattern: str, each: float) -> Callable[[Play], float]:
    """That much for each time the word has the pattern."""
    find = re.compile(pattern).findall
    return lambda play: each * len(find(play.word))


def _if(pattern: str, amount: float) -> Callable[[Play], float]:
    search = re.compile(pattern).search
    return lambda play: amount if search(play.word) else 0


def _shared(play: Play) -> int:
    return len(set(play.word).intersection(play.spin.last))


def _vowels(play: Play) -> int:
    return len(set("aeiou").intersection(play.word))


def _longer(play: Play) -> int | None:
    """By how many letters the word is longer than the last, if there was one."""
    return len(play.word) - len(play.spin.last) if play.spin.last else None


def _links(play: Play) -> bool:
    return play.word[0] == play.spin.last[-1:]


def _relays(play: Play) -> bool:
    return bool(play.spin.last) and play.spin.last[0] in play.word


def _worth(letters: str) -> int:
    return sum(map(VALUES.__getitem__, letters))


# A color is a way to play, so that charms that suit each other look alike.
SHORT, LONG, RARE, LINK = "#ffc53d", "#8ec5ff", "#5be3a4", "#c3a6ff"
SHAPE, BONUS, MACHINE, HOUSE = "#ff9fd0", "#33d1d1", "#ff8f8f", "#ffb3b3"
_ENDINGS = "(s|ed|ing)$"

# fmt: off
_CHARMS = (
    Card("Pocket", "4", SHORT, "×4 for a word of four letters or fewer.",
         TIMES, _if("^.{,4}$", 4)),
    Card("Pebble", "5", SHORT, "+30 for a word of five letters or fewer.",
         LETTERS, _if("^.{,5}$", 30)),
    Card("Feather", "<8", SHORT, "+1× for each letter short of eight.",
         PLUS, lambda p: max(0, 8 - len(p.word))),
    Card("Acorn", "a", SHORT, "Grows +1× with each word of four letters or fewer.",
         PLUS, _if("^.{,4}$", 1), grows=True),
    Card("Bookends", "[]", SHORT, "The first and last letters count six times.",
         LETTERS, lambda p: 5 * _worth(p.word[0] + p.word[-1])),
    Card("Stranger", "?", SHORT, "×3 if it shares one letter or none with your last word.",
         TIMES, lambda p: 3 * (_shared(p) <= 1), wins=1),

    Card("Giraffe", "9", LONG, "+3× for nine letters or more.",
         PLUS, _if(".{9}", 3)),
    Card("Caterpillar", "+2", LONG, "+2 for each letter.",
         LETTERS, lambda p: 2 * len(p.word)),
    Card("Whale", "10", LONG, "×3 for ten letters or more.",
         TIMES, _if(".{10}", 3)),
    Card("Beanstalk", "8", LONG, "Grows +3 with each word of eight letters or more.",
         LETTERS, _if(".{8}", 3), grows=True),
    Card("Ladder", ">6", LONG, "+1× for each letter past the sixth.",
         PLUS, lambda p: max(0, len(p.word) - 6), wins=2),

    Card("Collector", "Z", RARE, "Grows +4 with each J, K, Q, V, X or Z.",
         LETTERS, _found("[jkqvxz]", 4), grows=True),
    Card("Prospector", "K", RARE, "+5× for each J, K, Q, V, X or Z.",
         PLUS, _found("[jkqvxz]", 5)),
    Card("Goldsmith", "Au", RARE, "Tiles worth 3 or more count three times.",
         LETTERS, lambda p: sum(2 * VALUES[c] for c in p.word if VALUES[c] >= 3)),
    Card("Comet", "W", RARE, "×3 for a word with a K, V or W.",
         TIMES, _if("[kvw]", 3)),
    Card("Dragon", "Q", RARE, "×6 for a word with a J, Q, X or Z.",
         TIMES, _if("[jqxz]", 6), wins=3),

    Card("Echo", "))", LINK, "+5 for each different letter shared with your last word.",
         LETTERS, lambda p: 5 * _shared(p)),
    Card("Mirror", "=", LINK, "×3 for a word just as long as your last.",
         TIMES, lambda p: 3 * (_longer(p) == 0)),
    Card("Staircase", "+1", LINK, "+3× for a word longer than your last.",
         PLUS, lambda p: 3 * ((_longer(p) or 0) > 0)),
    Card("Chain", "&", LINK, "Each word is dealt to start as your last ended: +2× if it does.",
         PLUS, lambda p: 2 * _links(p), chains=True),
    Card("Domino", "::", LINK, "×2 if it starts with the letter that ended your last word.",
         TIMES, lambda p: 2 * _links(p), needs="Chain"),
    Card("Baton", "»", LINK, "Grows +4 with each word that has your last word's first letter.",
         LETTERS, lambda p: 4 * _relays(p), grows=True, wins=1),

    Card("Twins", "oo", SHAPE, "+5× for each double letter.",
         PLUS, _found(r"(.)\1", 5)),
    Card("Choir", "ae", SHAPE, "+1× for each different vowel.",
         PLUS, _vowels),
    Card("Soloist", "o", SHAPE, "×3 if all its vowels are the same.",
         TIMES, lambda p: 3 * (_vowels(p) == 1)),
    Card("Snowflake", "*", SHAPE, "×2 if no letter comes twice.",
         TIMES, lambda p: 2 * (len(set(p.word)) == len(p.word))),
    Card("Duet", "ou", SHAPE, "+30 for each two vowels side by side.",
         LETTERS, _found("[aeiou]{2}", 30)),
    Card("Hermit", "E", SHAPE, "+3× for a word with no E.",
         PLUS, _if("^[^e]*$", 3)),
    Card("Odd Sock", "7", SHAPE, "×2 for an odd number of letters.",
         TIMES, lambda p: 2 * (len(p.word) % 2), wins=1),
    Card("Triplets", "3", SHAPE, "×4 if one letter comes three times.",
         TIMES, _if(r"(.).*\1.*\1", 4), wins=2),
    Card("Zigzag", "~", SHAPE, "×4 if vowels and other letters take turns.",
         TIMES, _if("^[aeiou]?([^aeiou][aeiou])*[^aeiou]?$", 4), wins=4),

    Card("Clover", "×2", BONUS, "×2 more for a word that meets the bonus.",
         TIMES, lambda p: 2 * p.meets),
    Card("Snowball", "O", BONUS, "Grows +3 with each bonus that you meet.",
         LETTERS, lambda p: 3 * p.meets, grows=True),
    Card("Horseshoe", "U", BONUS, "Jackpots come three times as often, and any bonus adds +2×.",
         PLUS, lambda p: 2 * p.meets, jackpots=3),
    Card("Ice Cube", "#", BONUS, "+40, but it melts by 10 with each bonus that you miss.",
         LETTERS, lambda p: 0 if p.meets else -10, grows=True, start=40, wins=2),

    Card("Magnet", "+4", MACHINE, "Four more respins in every stage.",
         respins=4),
    Card("Pinwheel", "@", MACHINE, "+2× for each respin spent on this word.",
         PLUS, lambda p: 2 * p.spin.respun),
    Card("Encore", "++", MACHINE, "Two more words in every stage.",
         words=2),
    Card("Finale", "!", MACHINE, "×4 for a stage's final word.",
         TIMES, lambda p: 4 * (p.spin.left == 1)),
    Card("Piggy Bank", "%", MACHINE, "+6 for each respin that you still have.",
         LETTERS, lambda p: 6 * p.spin.respins, wins=3),
    Card("Umbrella", "J", MACHINE, "House rules don't apply to you, and their stages pay ×2.",
         TIMES, lambda p: 2 * bool(p.spin.house), shields=True, wins=3),
    Card("Lifeline", "+", MACHINE, "Once, when you fall short, you get four more words.",
         rescue=4, wins=4),
    Card("Rooster", "1", MACHINE, "×3 for a stage's first word.",
         TIMES, lambda p: 3 * (p.spin.number == 1), wins=4),
)

_HOUSE_RULES = (
    Card("No E", "E", HOUSE, "Words with an E don't count.",
         bans="e"),
    Card("No I or O", "IO", HOUSE, "Words with an I or an O don't count.",
         bans="io"),
    Card("No endings", "-S", HOUSE, "Words that end in -S, -ED or -ING score half.",
         TIMES, _if(_ENDINGS, 0.5)),
    Card("Low ceiling", "7", HOUSE, "Words of more than seven letters score half.",
         TIMES, _if(".{8}", 0.5)),
    Card("Tall order", "6", HOUSE, "Words of fewer than six letters score half.",
         TIMES, _if("^.{,5}$", 0.5)),
    Card("Bonus or bust", "×2", HOUSE, "A word that misses the bonus scores half.",
         TIMES, lambda p: 0 if p.meets else 0.5),
    Card("Even Steven", "2", HOUSE, "Words with an odd number of letters score half.",
         TIMES, lambda p: 0.5 * (len(p.word) % 2)),
    Card("Clean slate", "0", HOUSE, "A word that has your last word's first letter scores half.",
         TIMES, lambda p: 0.5 * _relays(p)),
    Card("Rusty reels", "-2", HOUSE, "Two respins fewer.",
         respins=-2),
    Card("Closing time", "3", HOUSE, "One word fewer, but two more respins.",
         words=-1, respins=2),
)
# fmt: on

CHARMS = {card.name: card for card in _CHARMS}
HOUSE_RULES = {card.name: card for card in _HOUSE_RULES}


def in_force(spin: Spin) -> list[tuple[Card, int]]:
    """The charms with what each has grown to, and then the house rule unless it is kept off."""
    cards = [(CHARMS[name], grown) for name, grown in spin.hand]
    if spin.house and not any(card.shields for card, _ in cards):
        cards.append((HOUSE_RULES[spin.house], 0))
    return cards


def banned(spin: Spin) -> str:
    """The letters that a word may not have."""
    return "".join(card.bans for card, _ in in_force(spin))


def open_charms(wins: int) -> list[Card]:
    return [card for card in CHARMS.values() if card.wins <= wins]
