"""The player's own words: which join them after a game, and when each is next due."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, timezone
from enum import IntEnum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..game.values import Round
from ..words.letters import LONGEST_WORD, Word
from .pack import Entry

MOST_JOINING = 3
"""From one game, so that a bad day doesn't leave a heap to review."""
MOST_WAITING = 20
"""While that many are due, games add no more: a list that only grows would never be finished."""
LEARNED_DAYS = 7
"""A word is learned while the player can be expected to remember it for that long."""

Day = Annotated[int, Meta(ge=1, le=date.max.toordinal())]
"""A local date, as its ordinal. A word is due for a whole day, at whatever hour it was played."""


class Grade(IntEnum):
    """The values are those of the fsrs package's ratings."""

    AGAIN = 1
    HARD = 2
    GOOD = 3


class OwnWord(Struct, frozen=True, omit_defaults=True):
    word: Annotated[str, Meta(min_length=1, max_length=LONGEST_WORD)]
    """As it was written."""
    due: Day
    clue: str = ""
    """From the pack that it came from."""
    reviewed: Day | None = None
    stability: Annotated[float, Meta(ge=0)] | None = None
    """The days after which the chance of remembering it has fallen to 90%."""
    difficulty: Annotated[float, Meta(ge=0, le=10)] | None = None
    pack_id: str = ""

    @property
    def learned(self) -> bool:
        return (self.stability or 0) >= LEARNED_DAYS


def first_tries(rounds: Iterable[Round]) -> list[Round]:
    """Each target's first round. After a skip the player has seen the word, which proves less."""
    firsts: dict[Word, Round] = {}
    for each in rounds:
        if each.target and each.tried:
            firsts.setdefault(each.target, each)
    return list(firsts.values())


def grade(record: Round) -> Grade:
    """One hint or one miss makes a word hard. With more, or unanswered, it was forgotten."""
    if record.flawless:
        return Grade.GOOD
    return Grade.HARD if record.word and record.hints + len(record.refused) == 1 else Grade.AGAIN


def rescheduled(own: OwnWord, graded: Grade, today: Day) -> OwnWord:
    """Only a day's first review counts: a second shows no more than a good short memory."""
    if own.reviewed in (today, today + 1):  # A journey west may bring yesterday back.
        return own
    from fsrs import Card, Rating, Scheduler, State  # Only a finished game of Clues needs it.

    card = Card(0, due=_moment(own.due))
    if own.reviewed is not None and own.stability and own.difficulty:
        # A review in the future was made by a wrong clock. All we know is that it is past.
        last = _moment(min(own.reviewed, today - 1))
        card.state, card.step, card.last_review = State.Review, None, last
        card.stability, card.difficulty = own.stability, own.difficulty
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card, _ = scheduler.review_card(card, Rating(graded), _moment(today))
    due, stability, difficulty = card.due.toordinal(), card.stability, card.difficulty
    return replace(own, due=due, reviewed=today, stability=stability, difficulty=difficulty)


def after_game(
    known: Mapping[Word, OwnWord],
    waiting: int,
    beaten_by: Iterable[Entry],
    grades: Mapping[Word, Grade],
    today: Day,
) -> list[OwnWord]:
    """What to store, in order: words that beat the player join, and the graded ones move on.

    `known` has those of the game's words that were the player's own, and `waiting` is how many
    of all theirs are due.
    """
    new = _joining(known, beaten_by, today)[: MOST_JOINING if waiting < MOST_WAITING else 0]
    theirs = {**known, **{own.word: own for own in new}}
    return [*new, *(rescheduled(theirs[w], grades[w], today) for w in grades if w in theirs)]


def after_test(known: Mapping[Word, OwnWord], rounds: Sequence[Round], today: Day) -> list[OwnWord]:
    """Every miss joins, and is left ungraded so as to be practiced today."""
    missed = (Entry(each.target, each.clue) for each in rounds if not each.points)
    grades = {
        r.target: Grade.GOOD if r.points else Grade.AGAIN for r in rounds if r.target in known
    }
    graded = (rescheduled(known[word], grades[word], today) for word in grades)
    return [*_joining(known, missed, today), *graded]


def _joining(known: Mapping[Word, OwnWord], entries: Iterable[Entry], today: Day) -> list[OwnWord]:
    return [OwnWord(text, today, clue) for text, clue in entries if text not in known]


def _moment(day: Day) -> datetime:
    return datetime.fromordinal(day).replace(tzinfo=timezone.utc)
