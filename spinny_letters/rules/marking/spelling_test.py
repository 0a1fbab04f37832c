"""The spelling test: a list's items in order, one try each, and no verdict until the end."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from ..game import events
from ..game.game import Game
from ..game.moves import Choice, Step
from ..game.values import Ending, Puzzle, Round
from ..learn.pack import is_item, is_right, key_of
from ..words.letters import LONGEST_WORD

SHORTEST_COVERED = 4
"""No sentence could be read without "a", "the" and "was"."""
_WRITTEN = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")


class Question(Struct, frozen=True, omit_defaults=True):
    item: str
    shown: str = ""
    """Its sentence or its meaning, with a gap for the item."""
    said: str = ""
    """The same, whole."""
    clue: str = ""
    """The list's own, which goes with a missed word into practice."""


def _discreet(questions: Sequence[Question]) -> tuple[Question, ...]:
    """With any item that is still to be asked covered in the sentences before it."""
    places = {key_of(q.item): n for n, q in enumerate(questions) if len(q.item) >= SHORTEST_COVERED}

    def covered(text: str, place: int) -> str:
        return _WRITTEN.sub(lambda w: "•••" if places.get(key_of(w[0]), 0) > place else w[0], text)

    return tuple(replace(q, shown=covered(q.shown, n)) for n, q in enumerate(questions))


def _round(question: Question) -> Round:
    return Round("", target=question.item, clue=question.clue)


class Answer(Choice, frozen=True):
    """Unlike a submitted word, it keeps its capitals, and may be empty."""

    text: str


class SpellingTest(Game):
    """It is given its questions before it starts.

    Its score is the number right and its level the number asked, both only once it is complete.
    """

    questions: tuple[Question, ...] = ()
    capitals: bool = False

    @property
    def question(self) -> Question:
        return self.questions[len(self.rounds) - 1]

    @property
    def points(self) -> int:
        return super().points if self.ending is Ending.COMPLETED else 0

    @property
    def counts(self) -> bool:
        return self.ending is Ending.COMPLETED or len(self.rounds) > 1

    def ask(self, questions: Sequence[Question], capitals: bool) -> None:
        """If the list is mended in mid-test, the answers to the items that it still has stand."""
        waiting = {question.item: question for question in questions}
        answered = [each for each in self.rounds[:-1] if each.target in waiting]
        asked = [waiting.pop(each.target) for each in answered]
        if not waiting:
            return
        self.questions, self.capitals = _discreet([*asked, *waiting.values()]), capitals
        if self.rounds:
            self.rounds = [*answered, _round(self.questions[len(answered)])]
        for each in answered:
            self._mark(each)

    def puzzle(self) -> Puzzle:
        text = "" if self.ending else self.question.shown
        return Puzzle(round=len(self.rounds), rounds=len(self.questions), text=text)

    def records(self) -> tuple[Round, ...]:
        """A test that was broken off has no mark, so it tells nothing of its answers."""
        return tuple(self.rounds) if self.ending is Ending.COMPLETED else ()

    def is_sound(self) -> bool:
        items = [question.item for question in self.questions]
        asked = [each.target for each in self.rounds]
        return super().is_sound() and asked == items[: len(asked)] and all(map(is_item, items))

    def _deal(self) -> None:
        if waiting := self.questions[len(self.rounds) :]:
            self.rounds.append(_round(waiting[0]))
            self._tell(events.Dealt())
        else:
            self._finish(Ending.COMPLETED if self.questions else Ending.NOTHING_TO_DEAL)

    def _answer(self, word: str) -> None:
        """A submitted word has lost its capitals, so it is no answer."""

    def _can(self, move: Step | Choice) -> bool:
        return isinstance(move, Answer)

    def _take(self, move: Step | Choice) -> None:
        assert isinstance(move, Answer)
        self.round.typed = " ".join(move.text.split())[:LONGEST_WORD]
        self._mark(self.round)
        self._deal()

    def _mark(self, answer: Round) -> None:
        answer.points = int(is_right(answer.typed, answer.target, capitals=self.capitals))

    def _pass(self, seconds: float) -> None:
        """There is no clock."""

    def _level(self) -> int | None:
        return len(self.questions) if self.ending is Ending.COMPLETED else None
