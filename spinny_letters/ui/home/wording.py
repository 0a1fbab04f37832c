"""What the start screen and Help say about each game and mode."""

from typing import NamedTuple

from ...rules.game import modes
from ...rules.game.modes import Mode


class Rule(NamedTuple):
    title: str
    text: str
    example: str
    """A word, shown as tiles. Its capitals are picked out."""
    caption: str


class ModeText(NamedTuple):
    blurb: str
    rule: Rule
    easy_blurb: str = ""
    """Where the usual one isn't true at the Easy level."""
    option_note: str = ""
    """What stands beside its switches, if that isn't what the Easy level usually does."""
    slogan: str = ""
    """For a mode with no card, to show that it is chosen."""


class GameText(NamedTuple):
    slogan: str
    puzzle: str
    """The letters on the start screen, which the first rule's example answers."""
    cards: tuple[Mode, ...]
    aside: tuple[Mode, ...]
    """The modes that are at the side. Left and Right come to them after the cards."""
    rules: tuple[Rule, ...]


GAME_TEXTS = {
    "spinny": GameText(
        "Stop the reels.\nFind a word that fits.",
        "sy",
        (modes.CLASSIC, modes.JACKPOT, modes.BLITZ, modes.PARTY),
        (modes.SPINNY_DAILY, modes.SPINNY_CLUES),
        (
            Rule(
                "The game",
                "Stop the reels, then type a word that starts with the first letter and ends with "
                "the second. A word counts once a game. A refused word costs nothing.",
                "StorY",
                "S…Y could be STORY, SKY or SUDDENLY.",
            ),
            Rule(
                "Easy level",
                "Every pair has plenty of simple words, and the clock is twice as long. Turn it "
                "on from the start screen. Blitz and the Daily stay the same for everyone.",
                "DoG",
                "D…G could be DOG, DIG or DANCING.",
            ),
        ),
    ),
    "twist": GameText(
        "One rack, many words.\nUse every tile to go on.",
        "nrdaeg",
        (modes.TIMED, modes.UNTIMED),
        (modes.TWIST_DAILY, modes.TWIST_CLUES, modes.TWIST_CHALLENGE),
        (
            Rule(
                "The game",
                "Make words of three letters or more, using each tile once a word. A word that "
                "uses every tile wins the level. Without one, the game is over.",
                "GARDEN",
                "GARDEN wins the rack NRDAEG.",
            ),
            Rule(
                "Points",
                "Three letters earn 30 points, and each letter more earns 15. Every familiar word "
                "has a slot. Rarer words score too, as bonus words.",
                "grand",
                "GRAND has five letters, and earns 60 points.",
            ),
            Rule(
                "Hints and stars",
                "A hint gives a missing word's meaning, and then its letters one at a time. That "
                "word scores half. Timed has three hints a game, and Untimed has no limit. A "
                "fuller board earns a higher rank and more stars.",
                "GArden",
                "The third hint for GARDEN shows its G and its A.",
            ),
            Rule(
                "Easy level",
                "Racks have four letters at first and grow to six, every slot is a simple word, "
                "and the clock is twice as long. Turn it on from the start screen.",
                "TEAM",
                "One rack makes TEAM, MEAT, EAT and MAT.",
            ),
        ),
    ),
}

_CLUES = (
    "Find it from its clue, with no clock. A hint shows a letter. Each hint or miss costs a "
    "quarter of the word's points. A skipped word comes again, for half."
)
LEARNING_RULES = (
    Rule(
        "Your own words",
        "A few of the words that beat you in any game come back in Clues, less often as you learn "
        "them. Practice This Word, beside a definition, adds one. My Words lists them.",
        "sepArate",
        "Type SEPERATE, and SEPARATE becomes one of yours.",
    ),
)
_MODE_TEXTS = {
    "spinny/test": ModeText(
        "Spell each word of a list, with one try and no hints.",
        Rule(
            "Spelling Lists",
            "Choose Spelling Lists on the start screen, and paste a list. Practice it, take its "
            "test, or add a class's names, test them in turn, and follow their marks.",
            "febRuary",
            "A list's words count, even if the dictionary lacks them.",
        ),
    ),
    "spinny/classic": ModeText(
        "A minute on the clock. Each word adds 20 seconds.",
        Rule(
            "Classic",
            "You start with 60 seconds. Each word earns 100 points and 20 seconds. Pairs with "
            "fewer words join in at 2,500, 5,000 and 10,000 points.",
            "CaT",
            "CAT earns 100 points, and so does COCONUT.",
        ),
        "Two minutes on the clock. Each word adds 40 seconds.",
    ),
    "spinny/jackpot": ModeText(
        "Beat eight targets, and build a winning machine.",
        Rule(
            "Jackpot",
            "Each of eight stages gives you four words to reach its target. A word is worth its "
            "letters times its multiplier, which the third reel can raise. Between stages, take a "
            "charm that makes words worth more.",
            "BakeR",
            "With the bonus “has a K”, BAKER is 11 × 2.",
        ),
        option_note="Simple words, and lower targets.",
    ),
    "spinny/blitz": ModeText(
        "Long, rare words score more. With a clock or without.",
        Rule(
            "Blitz",
            "Words need four letters or more. A letter earns 20 points, or up to 40 in a rare "
            "word. The first word adds 12 seconds, and later ones less. A skip costs 5 seconds, "
            "and a hint half the points.",
            "GardeN",
            "GARDEN is common: six letters earn 120 points.",
        ),
        option_note="Switch it off to play Relaxed.",
    ),
    "spinny/daily": ModeText(
        "One try at the same pairs as everyone.",
        Rule(
            "Daily",
            "Blitz, with the same pairs for everyone on the same date. Your first try counts, and "
            "later ones are practice.",
            "TodaY",
            "Play three days in a row for a 3-day streak.",
        ),
        slogan="The Daily.\nOne try, for everyone.",
    ),
    "spinny/relaxed": ModeText(
        "Relaxed: ten pairs, no clock, and free skips.",
        Rule(
            "Relaxed",
            "Blitz with its clock switched off: ten pairs, and words of three letters or more. "
            "Skips are free, and each hint shows more of a word.",
            "CalM",
            "For C…M, the hints might spell out CALM.",
        ),
    ),
    "spinny/clues": ModeText(
        "Find the word from its meaning.",
        Rule(
            "Clues",
            f"The reels land on the first and last letters of one word. {_CLUES}",
            "RhythM",
            "R…M, six letters: a pattern of beats in music.",
        ),
        slogan="Clues.\nRead it, then spell it.",
    ),
    "twist/clues": ModeText(
        "Unscramble the word from its meaning.",
        Rule(
            "Clues",
            f"The rack holds the letters of one word. {_CLUES}",
            "planet",
            "TNELAP: a large world that circles a star.",
        ),
        slogan="Clues.\nRead it, then spell it.",
    ),
    "spinny/party": ModeText(
        "Take turns with friends, or play the computer.",
        Rule(
            "Party",
            "Two to eight take turns, with three lives each. Running out of time or passing "
            "costs one, and the next player may steal your pair to win one back, once a game. "
            "The last one standing wins.",
            "KitteN",
            "Ada misses K…N, and Zoë steals it with KITTEN.",
        ),
        option_note="Your own turns are longer and easier.",
    ),
    "twist/timed": ModeText(
        "Two minutes a rack. The racks grow as you win.",
        Rule(
            "Timed",
            "You have two minutes for each rack. Racks have six letters at first, seven from "
            "level 6, and eight from level 11.",
            "DANGER",
            "Find DANGER in time, and level 2 is yours.",
        ),
        "Four minutes a rack. The racks grow as you win.",
    ),
    "twist/untimed": ModeText(
        "The same racks, with no clock.",
        Rule(
            "Untimed",
            "The same game with no clock. If you are stuck, take a hint.",
            "range",
            "Take as long as you like to spot RANGE.",
        ),
    ),
    "twist/daily": ModeText(
        "One try at the same three racks as everyone.",
        Rule(
            "Daily",
            "Three timed racks, the same for everyone on the same date. You play all three, won "
            "or not. Your first try counts.",
            "today",
            "The racks have six, seven and eight letters.",
        ),
        slogan="The Daily.\nOne try, for everyone.",
    ),
    "twist/challenge": ModeText(
        "Three new racks, to send to a friend.",
        Rule(
            "Challenge",
            "Under Challenges. It is played like the Daily, on new racks each time. Afterward, "
            "send a friend the same racks with your score to beat.",
            "friend",
            "Whoever scores more on the three racks wins.",
        ),
        slogan="A challenge.\nThree racks to share.",
    ),
}


def blurb_of(mode: Mode) -> str:
    text = text_of(mode)
    return (text.easy_blurb if mode.easy else "") or text.blurb


def option_note_of(mode: Mode) -> str:
    if note := text_of(mode).option_note:
        return note
    if mode.shared:
        return "" if mode.daily else blurb_of(mode)
    return "Simple words, and twice the time." if mode.seconds else "Simple words."


def text_of(mode: Mode) -> ModeText:
    return _MODE_TEXTS[f"{mode.game}/{mode.name}"]
