"""Sixty days of one player, to see how many of their own words are due on each."""

from datetime import date
from random import Random
from sqlite3 import Connection

from spinny_letters.rules.learn.clue_deals import GAME_WORDS
from spinny_letters.rules.learn.own_words import Day, Grade
from spinny_letters.rules.learn.pack import Entry
from spinny_letters.rules.words.lexicon import Lexicon
from spinny_letters.storage.journal import database, own_words

DAYS = 60
FIRST_DAY = date(2026, 1, 5).toordinal()
BEATEN_BY = (1, 1, 2, 2, 3, 5)
"""How many words beat the player in a game. Each is as likely as another."""
FRESH_MISSED = 0.15
HABITS = {
    "Two games and one of Clues, every day": (range(7), 1),
    "Two games and up to two of Clues, every day": (range(7), 2),
    "Two games and up to two of Clues, on weekdays": (range(5), 2),
}
"""The days of the week on which the player plays, and their most games of Clues on each."""
_NAME = "Ada"


def report(lexicon: Lexicon, games: int) -> list[str]:
    """`games` is not used: there is one player for each habit."""
    for habit, (weekdays, most_games) in HABITS.items():
        with database.empty() as db:
            player = _Player(db, lexicon)
            days = range(FIRST_DAY, FIRST_DAY + DAYS)
            due = [player.live(d, most_games * ((d - FIRST_DAY) % 7 in weekdays)) for d in days]
            totals = own_words.count(db, _NAME), own_words.count_learned(db, _NAME)
        print(f"{habit}: {totals[0]} words joined, {totals[1]} learned. Due each day:")
        for start in range(0, DAYS, 20):
            print("".join(f"{count:4}" for count in due[start : start + 20]))
    return []


class _Player:
    """Has a memory of their own, which the scheduler knows nothing of.

    The chance of recalling a word halves in two days at first. That time triples with each recall,
    and is halved by each lapse.
    """

    def __init__(self, db: Connection, lexicon: Lexicon) -> None:
        self._db, self._random = db, Random(1)
        self._unseen = (w for pair in sorted(lexicon.pairs()) for _, w in lexicon.familiar(pair))
        self._memory: dict[str, tuple[Day, float]] = {}

    def live(self, today: Day, clues_games: int) -> int:
        """Returns how many words were due when the day began."""
        due = own_words.count(self._db, _NAME, today)
        if clues_games:
            for _ in range(2):
                beaten = BEATEN_BY[int(self._random.random() * len(BEATEN_BY))]
                own_words.learn(self._db, _NAME, self._new_words(beaten, today), {}, today)
        for _ in range(clues_games):
            if own_words.count(self._db, _NAME, today):
                self._play_clues(today)
        return due

    def _play_clues(self, today: Day) -> None:
        due = own_words.soonest(self._db, _NAME, today, GAME_WORDS)
        grades = {own.word: self._recall(own.word, today) for own in due}
        slips = sum(self._random.random() < FRESH_MISSED for _ in range(GAME_WORDS - len(due)))
        missed = self._new_words(slips, today)
        grades |= {entry.word: Grade.AGAIN for entry in missed}
        own_words.learn(self._db, _NAME, missed, grades, today)

    def _new_words(self, count: int, today: Day) -> list[Entry]:
        words = [next(self._unseen) for _ in range(count)]
        self._memory |= dict.fromkeys(words, (today, 2.0))
        return list(map(Entry, words))

    def _recall(self, word: str, today: Day) -> Grade:
        seen, half_life = self._memory[word]
        chance, luck = 0.5 ** ((today - seen) / half_life), self._random.random()
        # Half of the words that don't come at once come with one hint.
        grade = (
            Grade.GOOD if luck < chance else Grade.HARD if luck < (1 + chance) / 2 else Grade.AGAIN
        )
        growth = {Grade.GOOD: 3, Grade.HARD: 2, Grade.AGAIN: 0.5}[grade]
        self._memory[word] = today, max(2.0, half_life * growth)
        return grade
