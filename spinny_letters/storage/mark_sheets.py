"""The marks of the spelling tests: out of the journal, and as tables to export and to print."""

from collections.abc import Sequence

from ..rules.learn.pack import Pack, key_of
from ..rules.marking.marks import EveryWeek, Marks, Paper, Term, every_week, marks_on, paper_of
from ..rules.record.scores import began
from ..rules.words.letters import fold
from .journal.journal import Journal
from .lists import printing

Table = list[Sequence[object]]

RETAKE_NOTE = "* is a retake"
_LISTS_A_PAGE = 8
_STYLE = """
body { font-size: 10pt; }
th, td { padding-top: 1.2mm; padding-bottom: 1.2mm; }
td:first-child { width: 36mm; }
td:nth-child(4) { white-space: nowrap; }
"""


def read_weeks(journal: Journal, packs: Sequence[Pack]) -> EveryWeek:
    titles = {pack_id: pack.name for pack in packs for pack_id in journal.pack_ids(pack)}
    rows = journal.test_marks()
    tried = {name for name, *_ in rows}
    names = [each.name for each in journal.players() if each.name in tried or not each.unnamed]
    tests = ((name, titles[at], right, n) for name, at, right, n in rows if n and at in titles)
    return every_week(sorted(names, key=fold), tests)


def read_marks(journal: Journal, pack: Pack, packs: Sequence[Pack]) -> Marks:
    with journal.reading():
        (ended, begun), weeks = journal.tests_on(pack), read_weeks(journal, packs)
    papers = [paper_of(score, details.rounds) for score, details in ended if score.level]
    tries = [*(score for score, _ in ended), *(game.score for game in begun)]
    last = {score.name: score for score in sorted(tries, key=began)}
    unfinished = {name: score.date for name, score in last.items() if not score.level}
    return marks_on(pack.name, weeks, papers, unfinished)


def every_test(pack: Pack, marks: Marks) -> Table:
    """A row for each finished test. An item that the list has since lost keeps its column."""
    items = {entry.word: entry.text for entry in pack.entries}
    for answer in (answer for paper in marks.papers for answer in paper.answers):
        items.setdefault(key_of(answer.item), answer.item)
    table: Table = [["player", "date", "right", "out of", "percent", *items.values()]]
    for paper in marks.papers:
        typed = {key_of(answer.item): answer.typed for answer in paper.answers}
        mark = paper.name, paper.date, paper.right, paper.out_of, paper.percent
        table.append([*mark, *(typed.get(key, "") for key in items)])
    return table


def weeks_table(weeks: EveryWeek) -> Table:
    rows = ([term.name, *term.percents, term.average, term.trend] for term in weeks.terms)
    return [["player", *weeks.lists, "average", "trend"], *rows]


def marks_page(pack: Pack, marks: Marks) -> str:
    rows = []
    for name, paper, unfinished, _, earlier in marks.pupils:
        if paper:
            wrote = "; ".join(f"{miss.item} ({miss.typed or 'blank'})" for miss in paper.misses)
            mark = f"{paper.right}\u00a0of\u00a0{paper.out_of}"
            wrote = f"{retake(earlier)} {wrote}".strip()
            rows.append([name, mark, percentage(paper.percent, bool(earlier)), paper.date, wrote])
        else:
            rows.append([name, "Unfinished" if unfinished else "Not yet", "", unfinished, ""])
    parts = [printing.table(rows, ["Child", "Latest test", "", "Date", "Missed (and as typed)"])]
    if marks.latest:
        parts.append(printing.tag("p", f"Class average: {marks.average}%"))
    if hardest := ", ".join(f"{item} (missed by {count})" for item, count in marks.hardest):
        parts.append(printing.tag("p", f"Hardest words: {hardest}"))
    title = f"Marks: {pack.name}"
    return printing.document(title, [printing.section(title, *parts)], _STYLE)


def weeks_page(weeks: EveryWeek) -> str:
    sections = []
    for first in range(0, len(weeks.lists), _LISTS_A_PAGE):
        some = slice(first, first + _LISTS_A_PAGE)
        rows = (
            [term.name, *percentages(term)[some], percentage(term.average), signed(term.trend)]
            for term in weeks.terms
        )
        table = printing.table(rows, ["Child", *weeks.lists[some], "Average", "Trend"])
        notes = [printing.tag("p", f"{RETAKE_NOTE}.")] * weeks.has_retakes
        sections.append(printing.section("Every week", table, *notes))
    return printing.document("Every week", sections, _STYLE)


def signed(change: int | None) -> str:
    return "" if change is None else f"{change:+}".replace("-", "−") if change else "0"


def percentage(percent: int | None, retaken: bool = False) -> str:
    return "–" if percent is None else f"{percent}%{'*' * retaken}"


def percentages(term: Term) -> list[str]:
    return [*map(percentage, term.percents, term.retaken)]


def retake(earlier: Sequence[Paper]) -> str:
    """What stands behind a latest mark, since the child may have seen the answers by then."""
    if not earlier:
        return ""
    first = earlier[0]
    return f"* Try {len(earlier) + 1:,}. The first was {first.right:,} of {first.out_of:,}."
