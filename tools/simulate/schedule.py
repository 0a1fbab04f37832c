"""Sixty days of one player, to see how many of their own words are due on each."""

from datetime import date
from random import Random

from spinny_letters.rules.learn.clue_deals import GAME_WORDS
from spinny_letters.rules.learn.own_words import Day, Grade, OwnWord, after_game
from spinny_letters.rules.learn.pack import Entry
from spinny_letters.rules.words.lexicon import Lexicon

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


def report(lexicon: Lexicon, games: int) -> list[str]:
    """`games` is not used: there is one player for each habit."""
    faults = []
    for habit, (weekdays, most_games) in HABITS.items():
        player = _Player(lexicon)
        days = range(FIRST_DAY, FIRST_DAY + DAYS)
        due = [player.live(d, most_games * ((d - FIRST_DAY) % 7 in weekdays)) for d in days]
        learned = sum(own.learned for own in player.words.values())
        print(f"{habit}: {len(player.words)} words joined, {learned} learned. Due each day:")
        for start in range(0, DAYS, 20):
            print("".join(f"{count:4}" for count in due[start : start + 20]))
        if learned <= len(player.words) / 2:
            faults.append(f"{habit}: only {learned} words were learned.")
    return faults


class _Player:
    """Has a memory of their own, which the scheduler knows nothing of.

    The chance of recalling a word halves in two days at first. That time triples with each recall,
    and is halved by each lapse.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self.words: dict[str, OwnWord] = {}
        self._random = Random(1)
        self._unseen = (w for pair in sorted(lexicon.pairs()) for _, w in lexicon.familiar(pair))
        self._memory: dict[str, tuple[Day, float]] = {}

    def live(self, today: Day, clues_games: int) -> int:
        """Returns how many words were due when the day began."""
        due = len(self._due(today))
        if clues_games:
            for _ in range(2):
                beaten = BEATEN_BY[int(self._random.random() * len(BEATEN_BY))]
                self._learn(self._new_words(beaten, today), {}, today)
        for _ in range(clues_games):
            if self._due(today):
                self._play_clues(today)
        return due

    def _due(self, today: Day) -> list[OwnWord]:
        due = (own for own in self.words.values() if own.due <= today)
        return sorted(due, key=lambda own: own.due)

    def _learn(self, beaten_by: list[Entry], grades: dict[str, Grade], today: Day) -> None:
        changed = after_game(self.words, len(self._due(today)), beaten_by, grades, today)
        self.words |= {own.word: own for own in changed}

    def _play_clues(self, today: Day) -> None:
        due = self._due(today)[:GAME_WORDS]
        grades = {own.word: self._recall(own.word, today) for own in due}
        slips = sum(self._random.random() < FRESH_MISSED for _ in range(GAME_WORDS - len(due)))
        missed = self._new_words(slips, today)
        grades |= {entry.word: Grade.AGAIN for entry in missed}
        self._learn(missed, grades, today)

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
