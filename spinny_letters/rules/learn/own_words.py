"""The player's own words: which join them after a game, and when each is next due."""

from collections.abc import Container, Iterable, Iterator, Mapping
from datetime import datetime, timezone
from enum import IntEnum
from typing import NamedTuple

from ..game.modes import Face
from ..game.values import Ending, RoundRecord
from ..record.review import Review
from ..words.letters import Word
from .clues import first_tries, is_flawless
from .pack import Entry

MOST_JOINING = 3
"""From one game, so that a bad day doesn't leave a heap to review."""
MOST_WAITING = 20
"""While that many are due, games add no more: a list that only grows would never be finished."""
LEARNED_DAYS = 7
"""A word is learned while the player can be expected to remember it for that long."""

Day = int
"""A local date, as its ordinal. A word is due for a whole day, at whatever hour it was played."""


class Grade(IntEnum):
    """The values are those of the fsrs package's ratings."""

    AGAIN = 1
    HARD = 2
    GOOD = 3


class OwnWord(NamedTuple):
    word: Word
    due: Day
    clue: str = ""
    """From the pack that it came from."""
    reviewed: Day | None = None
    stability: float | None = None
    """The days after which the chance of remembering it has fallen to 90%."""
    difficulty: float | None = None

    @property
    def learned(self) -> bool:
        return (self.stability or 0) >= LEARNED_DAYS


def grade(record: RoundRecord) -> Grade:
    """One hint or one miss makes a word hard. With more, or unanswered, it was forgotten."""
    if is_flawless(record):
        return Grade.GOOD
    return Grade.HARD if record.word and record.hints + len(record.refused) == 1 else Grade.AGAIN


def rescheduled(own: OwnWord, graded: Grade, today: Day) -> OwnWord:
    """Only a day's first review counts: a second shows no more than a good short memory."""
    if own.reviewed is not None and own.reviewed >= today:
        return own
    from fsrs import Card, Rating, Scheduler, State  # Only a finished game of Clues needs it.

    card = Card(0, due=_moment(own.due))
    if own.reviewed is not None and own.stability and own.difficulty:
        card.state, card.step, card.last_review = State.Review, None, _moment(own.reviewed)
        card.stability, card.difficulty = own.stability, own.difficulty
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card, _ = scheduler.review_card(card, Rating(graded), _moment(today))
    return OwnWord(own.word, card.due.toordinal(), own.clue, today, card.stability, card.difficulty)


def joining(entries: Iterable[Entry], known: Container[Word], today: Day) -> list[OwnWord]:
    """The first few that the player lacks are due at once."""
    return [OwnWord(word, today, clue) for word, clue in entries if word not in known][
        :MOST_JOINING
    ]


def after_game(
    known: Mapping[Word, OwnWord],
    waiting: int,
    beaten_by: Iterable[Entry],
    grades: Mapping[Word, Grade],
    today: Day,
) -> list[OwnWord]:
    """What to store, in order: a few words that beat the player join, and the graded ones move on.

    `known` has those of the game's words that were the player's own, and `waiting` is how many of
    all their words are due.
    """
    new = joining(beaten_by, known, today) if waiting < MOST_WAITING else []
    theirs = {**known, **{own.word: own for own in new}}
    graded = (theirs[word] for word in grades if word in theirs)
    return [*new, *(rescheduled(own, grades[own.word], today) for own in graded)]


def words_that_beat(review: Review, ending: Ending | None) -> Iterator[Entry]:
    """From the latest round back, since that is the one that ended the game."""
    records = tuple(review.records)
    for record in reversed(first_tries(records)):
        if record.skipped or record.refused:
            yield Entry(record.target, record.clue)
    for back, record in enumerate(reversed(records)):
        if not record.target:
            broken_off = back == 0 and ending is Ending.ENDED and not record.skipped
            missed = None if broken_off else _missed(review, record)
            likely = (refusal.likely for refusal in review.refusals(record))
            yield from map(Entry, filter(None, [missed, *likely]))


def _missed(review: Review, record: RoundRecord) -> Word | None:
    if review.mode.face is Face.REELS:
        return next(iter(record.missed), None)
    whole = review.rack_word(record)
    return None if whole == record.word else whole


def _moment(day: Day) -> datetime:
    return datetime.fromordinal(day).replace(tzinfo=timezone.utc)
