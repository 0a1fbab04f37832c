"""The spelling test's screens: for one player, for a class in turn, and the mark."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from ...rules.game.values import Setup
from ...rules.learn.pack import Entry, Pack
from ...rules.marking.marks import paper_of
from ...rules.record.result import Result
from ...services.session import Session
from ...wording import plural
from .. import actions
from ..actions import Action
from ..kit import formats, routes
from ..kit.buttons import Button, Switch
from ..kit.dialogs import Dialog
from ..kit.frames import Card, Frame
from ..kit.labels import Paragraph
from ..kit.reflow import Columns, Panes
from ..kit.rows import Cell, Column, Rows
from ..kit.screen import Screen, Stage
from ..kit.starting import offer_clues
from ..platform.emoji import drawable
from .sitting import ClosedBox, TestPages

SHORTEST_CODE = 3
MARK_SECONDS = 6
"""For this long a child in a class sees their own mark. The next child must not find it there."""
_WRONG_CODE_SECONDS = 2
_MOST_NAMED = 12
_COLUMNS = Column("Right spelling", 150), Column("Typed", 150), Column("", 70, "e")


def _how_it_goes(voiced: bool | None) -> str:
    ask = "Read each sentence" if voiced is False else "Listen to each word"
    return f"{ask}, type the word, and press Enter. There is one try for each word."


def _start(screen: TestPages, pack: Pack, go: Callable[[], object]) -> None:
    """Not before the teacher can have been told of words that nothing will ask."""
    if screen.voiced is None and screen.services.tests.without_clues(pack):
        screen.once_voiced = go
        screen.refresh()
    else:
        go()


def _voice_note(screen: TestPages, pack: Pack) -> str:
    if screen.voiced is not False:
        return "Looking for a voice…" if screen.once_voiced else ""
    note = "No voice was found, so the test runs on the sentences and meanings."
    if not (bare := screen.services.tests.without_clues(pack)):
        return note
    return f"{note} These words have neither, so add a sentence or say them aloud: {_named(bare)}"


def _named(entries: Sequence[Entry]) -> str:
    return ", ".join(each.text for each in entries[:_MOST_NAMED]) + "…" * bool(
        entries[_MOST_NAMED:]
    )


class ReadyScreen(TestPages):
    def __init__(self, stage: Stage, pack: Pack) -> None:
        super().__init__(stage)
        self._pack = pack

    def refresh(self) -> None:
        pack, tests, name = self._pack, self.services.tests, self.services.players.current.name
        start = actions.START.does(
            partial(_start, self, pack, lambda: self.navigator.play(tests.sit(pack)))
        )
        about = f"{name} · {pack.name} · {plural(len(pack.entries), 'word')}"
        self.announce(
            "Spelling test",
            [about, _how_it_goes(self.voiced), _voice_note(self, pack)],
            start.named("Continue the Test" if tests.unfinished(pack) else "Start the Test"),
            actions.BACK.does(self.navigator.back),
        )


class TestScreen(TestPages):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self._session = session
        self.sit(session, self.navigator.home, self._show_mark)

    def _show_mark(self) -> None:
        if result := self._session.result:
            self.navigator.replace(routes.MARK(result))
            self.stage.screen.deaf_for = 1  # For one Enter too many.


class MarkScreen(Screen):
    spoken_name = "Spelling test"

    def __init__(self, stage: Stage, result: Result) -> None:
        super().__init__(stage)
        details = result.details
        paper = paper_of(result.score, details.rounds if details else ())
        panes = Panes(self.body, (1, 2))
        card, words = Card(panes.main), Card(panes.side, (14, 8))
        middle = Frame(card)
        card.stack(middle, sticky="ew", tall=middle)
        name = details.setup.pack if details else ""
        missed = paper.out_of - paper.right
        next_step = f"{plural(missed, 'word')} to practice." if missed else "Every word right!"
        middle.stack(
            Paragraph(middle, f"{paper.name} · {name}", "strong", align="center"),
            Paragraph(middle, f"{paper.right:,} of {paper.out_of:,}", "score", align="center"),
            Paragraph(middle, f"{paper.percent}%", "title", "highlight", "center"),
            Paragraph(middle, next_step, tone="quiet", align="center"),
            gap=6,
        )

        def cells(row: int) -> list[Cell]:
            item, typed, right = paper.answers[row]
            wrote = Cell(typed or "(blank)", tone="text" if right else "bad")
            verdict = Cell("right", tone="good") if right else Cell("missed", "strong", "bad")
            return [Cell(item, "strong"), wrote, verdict]

        self._rows = Rows(words, _COLUMNS, paper.out_of, cells, None)
        words.fill_with(self._rows)
        panes.hold(card, words)
        self.body.fill_with(panes)
        self.paged = self._rows.bar
        again = Action("Practice", partial(offer_clues, stage, Setup()))
        done = actions.CONFIRM.does(self.navigator.back).named("Done")
        back = actions.BACK.does(self.navigator.back)
        self.buttons(*[again] * bool(missed), main=done, keys=[back])

    @property
    def puzzle(self) -> str:
        return "Spelling test"

    def enter(self) -> None:
        self._rows.view.focus_set()


class _CodeBox(ClosedBox):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, tidy=lambda text: text[:20])
        self.configure(show="•")

    @property
    def text(self) -> str:
        """What speech may read."""
        return ""


class ClassTestScreen(TestPages):
    """Passes the keyboard. It is all one screen, and only the teacher's code leads out of it."""

    def __init__(self, stage: Stage, pack: Pack) -> None:
        super().__init__(stage)
        self._pack, self._teacher = pack, self.services.players.current.name
        self._code = ""
        self._done = {name.casefold() for name in self.services.tests.tested_today(pack)}
        self._mark_for = 0.0
        self._set_up()

    def refresh(self) -> None:
        if not self._code:
            self._note.set_or_hide(_voice_note(self, self._pack))
        super().refresh()

    def enter(self) -> None:
        if self._code:
            super().enter()
        else:
            self._boxes[0].focus_set()

    def interrupt(self) -> None:
        if self._mark_for:
            self._ask_who()

    def tick(self, seconds: float) -> float | None:
        super().tick(seconds)
        if self._mark_for:
            self._mark_for = max(0.0, self._mark_for - seconds)
            if not self._mark_for:
                self._ask_who()
        return self._mark_for or None

    def _set_up(self) -> None:
        page = Frame(self.body)
        card = Card(page)
        about = (
            "Each child picks their name and takes the test. Nothing else can be opened until you "
            "type this code again. It isn't stored: if you forget it, close the window."
        )
        self._note = Paragraph(card, tone="highlight")
        self._boxes = _CodeBox(card), _CodeBox(card)
        self._fault = Paragraph(card, tone="bad")
        card.stack(Paragraph(card, about), self._note)
        if doubtful := self.services.tests.doubtful(self._pack):
            check = "Answers are marked against the list, so check what the dictionary lacks"
            card.stack(Paragraph(card, f"{check}: {_named(doubtful)}", tone="highlight"))
        for label, box in zip(("A short code", "The code again"), self._boxes, strict=True):
            card.stack(Paragraph(card, label, "strong"))
            card.stack(box, gap=4, sticky="w")
            box.configure(width=16)
        self._again = Switch(card, "Test everyone again", False)
        if self._done:
            left_out = "Otherwise, those who have a mark from today are left out."
            card.stack(self._again, sticky="w")
            self._again.grid(ipadx=self.gap)
            card.stack(Paragraph(card, left_out, "small", "quiet"), gap=0)
        card.stack(self._fault)
        page.stack(Paragraph(page, f"Test the class · {self._pack.name}", "title"), card)
        start = actions.CONFIRM.does(self._begin)
        self.buttons(
            actions.BACK.does(self.navigator.back).named("Cancel"), main=start.named("Start")
        )
        self.turn_to(page)

    def _begin(self) -> None:
        code, again = (box.get() for box in self._boxes)
        if len(code) < SHORTEST_CODE:
            self._fault.set(f"The code needs at least {SHORTEST_CODE} letters or digits.")
            self._boxes[0].focus_set()
        elif code != again:
            self._fault.set("The two codes differ." if again else "")
            self._boxes[1].select_all()
            self._boxes[1].focus_set()
        else:
            _start(self, self._pack, partial(self._lock, code))

    def _lock(self, code: str) -> None:
        self._code, self._done = code, set() if self._again.on.get() else self._done
        self._ask_who()

    def _ask_who(self) -> None:
        self._mark_for = 0
        page = Frame(self.body)
        names = [player.name for player in self.services.players.all if not player.unnamed]
        waiting = [name for name in names if name.casefold() not in self._done]
        title = "Choose your name" if waiting else "Everyone has finished"
        about = f"{self._pack.name} · {len(names) - len(waiting):,} of {len(names):,} finished"
        middle = Frame(page)
        page.stack(middle, sticky="ew", tall=middle)
        offers = [Action(formats.shortened(n, 22), partial(self._greet, n)) for n in waiting]
        font = self.theme.font("strong")
        widest = max((font.measure(drawable(each.label)) for each in offers), default=0)
        grid = Columns(middle, max(200, round(widest / self.theme.text_zoom) + 36), 5)
        grid.hold(*(Button(grid, offer) for offer in offers))
        middle.stack(Paragraph(middle, title, "title", align="center"))
        middle.stack(Paragraph(middle, about, tone="quiet", align="center"), gap=0)
        middle.stack(grid, gap=20)
        self.buttons(actions.BACK.does(self._ask_for_code).named("Teacher"))
        self.turn_to(page)

    def _greet(self, name: str) -> None:
        def start() -> None:
            self.services.players.choose(name)
            session = self.services.tests.sit(self._pack)
            self.sit(session, self._ask_who, partial(self._thank, session))

        self.announce(
            f"Hello, {name}",
            [_how_it_goes(self.voiced)],
            actions.START.does(start).named("Start the Test"),
            actions.BACK.does(self._ask_who).named("That's Not Me"),
        )

    def _thank(self, session: Session) -> None:
        """With no spelling, which would tell the answers to those who are yet to take it."""
        paper = paper_of(session.game.score, session.game.records())
        self._done.add(paper.name.casefold())
        self.announce(
            f"{paper.right:,} of {paper.out_of:,}",
            [f"Thank you, {paper.name}. Your teacher has your answers."],
            Action("Next Child", self._ask_who, keys=("Enter", "Space", "Esc")),
        )
        self._mark_for, self.deaf_for = MARK_SECONDS, 1

    def _ask_for_code(self) -> None:
        dialog = Dialog(self, "For the teacher", "Type your code to leave the test.")
        box, fault = _CodeBox(dialog.body), Paragraph(dialog.body, tone="bad")
        dialog.body.stack(box, fault)

        def leave() -> None:
            if box.get() == self._code:
                self.services.players.choose(self._teacher)
                self.navigator.back()
            else:
                box.set("")
                fault.set("That isn't the code.")
                self.deaf_for = _WRONG_CODE_SECONDS

        cancel = actions.BACK.does(dialog.close).named("Cancel")
        dialog.buttons(cancel, main=actions.CONFIRM.does(leave).named("Leave"))
        dialog.give_focus(box)
