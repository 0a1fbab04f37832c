"""What the tests come to: a child's paper, a list's marks, and every week's."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ..game.values import Round, Score
from ..learn.pack import Entry, is_right

HARDEST = 5
TREND_LISTS = 3
"""A trend is the latest mark against the average of that many before it."""


class Spelling(NamedTuple):
    item: str
    typed: str
    right: bool


class Paper(NamedTuple):
    """A finished test."""

    name: str
    date: str
    answers: tuple[Spelling, ...]

    @property
    def right(self) -> int:
        return sum(answer.right for answer in self.answers)

    @property
    def out_of(self) -> int:
        return len(self.answers)

    @property
    def percent(self) -> int:
        return percent(self.right, self.out_of)

    @property
    def misses(self) -> list[Spelling]:
        return [answer for answer in self.answers if not answer.right]


class Pupil(NamedTuple):
    name: str
    paper: Paper | None
    """Their latest on the list."""
    unfinished: str
    """The date of a test that they began since, and haven't finished."""
    change: int | None
    """In percentage points, from their mark on the list before."""
    earlier: Sequence[Paper]
    """If their latest is a retake, those before it, oldest first."""


class Marks(NamedTuple):
    pupils: list[Pupil]
    papers: list[Paper]
    """Every one, oldest first."""

    @property
    def latest(self) -> list[Paper]:
        return [pupil.paper for pupil in self.pupils if pupil.paper]

    @property
    def average(self) -> int | None:
        latest = self.latest
        right, asked = sum(each.right for each in latest), sum(each.out_of for each in latest)
        return percent(right, asked) if latest else None

    @property
    def hardest(self) -> list[tuple[str, int]]:
        """Each with the number of children who missed it, most first."""
        missed = Counter(miss.item for paper in self.latest for miss in paper.misses)
        return missed.most_common(HARDEST)


class Term(NamedTuple):
    """One child's latest percentage on each list."""

    name: str
    percents: tuple[int | None, ...]
    retaken: tuple[bool, ...]

    @property
    def average(self) -> int | None:
        return _mean([each for each in self.percents if each is not None])

    @property
    def trend(self) -> int | None:
        marks = [each for each in self.percents if each is not None]
        before = _mean(marks[-TREND_LISTS - 1 : -1])
        return None if before is None else marks[-1] - before


class EveryWeek(NamedTuple):
    lists: list[str]
    """In the order in which they were first tested."""
    terms: list[Term]

    @property
    def has_retakes(self) -> bool:
        return any(any(term.retaken) for term in self.terms)


def percent(right: int, asked: int) -> int:
    """A half rounds up, as on paper, but 100 is really all."""
    rounded = (200 * right + asked) // (2 * asked) if asked else 0
    return rounded if right == asked else min(rounded, 99)


def paper_of(score: Score, rounds: Iterable[Round]) -> Paper:
    answers = (Spelling(each.target, each.typed, each.points > 0) for each in rounds)
    return Paper(score.name, score.date, tuple(answers))


def remarked(answer: Round, item: Entry | None, capitals: bool) -> Round:
    """A missed answer, against what its item has been corrected to. Nobody loses a point."""
    if answer.points or item is None or item.text == answer.target:
        return answer
    right = is_right(answer.typed, item.text, capitals=capitals)
    return replace(answer, target=item.text, points=int(right))


def every_week(names: Sequence[str], tests: Iterable[tuple[str, str, int, int]]) -> EveryWeek:
    """`tests` come oldest first, each as its child, its list, and the numbers right and asked."""
    latest: dict[tuple[str, str], int] = {}
    retaken = set()
    for name, title, right, asked in tests:
        if (name, title) in latest:
            retaken.add((name, title))
        latest[name, title] = percent(right, asked)
    lists = list(dict.fromkeys(title for _, title in latest))
    terms = []
    for name in names:
        cells = [(name, title) for title in lists]
        terms.append(Term(name, tuple(map(latest.get, cells)), tuple(c in retaken for c in cells)))
    return EveryWeek(lists, terms)


def marks_on(
    title: str, weeks: EveryWeek, papers: list[Paper], unfinished: Mapping[str, str]
) -> Marks:
    tries: defaultdict[str, list[Paper]] = defaultdict(list)
    for each in papers:
        tries[each.name].append(each)
    place = weeks.lists.index(title) if title in weeks.lists else 0
    pupils = []
    for name, percents, _ in weeks.terms:
        paper = tries[name][-1] if tries[name] else None
        before = [mark for mark in percents[:place] if mark is not None]
        change = paper.percent - before[-1] if paper and before else None
        pupils.append(Pupil(name, paper, unfinished.get(name, ""), change, tries[name][:-1]))
    return Marks(pupils, papers)


def _mean(percents: Sequence[int]) -> int | None:
    return percent(sum(percents), 100 * len(percents)) if percents else None
