"""Setting a Party's table."""

import tkinter as tk
from functools import partial

from msgspec.structs import replace

from ...rules.game.players import LONGEST_NAME, Seat
from ...rules.party.opponents import OPPONENTS
from ...rules.party.seats import MOST_SEATS, opponent_seat, problem_with, read_seat, seat_of
from ...wording import TABLE_PROBLEMS, plural
from .. import actions
from ..actions import Action
from ..kit import routes
from ..kit.buttons import Button, Switch
from ..kit.frames import Card, Frame, on_click, show
from ..kit.labels import Label, Paragraph
from ..kit.portraits import Portrait
from ..kit.reflow import Columns, Flow, Panes, Room
from ..kit.screen import Screen, Stage
from ..kit.starting import SideCard, start_party
from ..kit.text_boxes import TextBox
from . import wording
from .seat_rows import SeatRows

_MOST_OFFERED = 8
"""Of a whole class, the names on offer are those that match what has been typed."""


class SeatingScreen(Screen):
    title = "Who’s playing?"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._roomy = True
        self._faces: list[Portrait] = []
        self._shown: object = None
        panes = Panes(self.body)
        self.body.stack(panes, tall=panes)
        offers, table = Frame(panes.main), Card(panes.side)
        panes.hold(offers, table)
        self._build_offers(offers)
        self._heading, self._rows = Label(table, font="heading"), SeatRows(table)
        self._note = Paragraph(table, font="small", tone="quiet")
        table.stack(self._heading, self._rows, self._note, gap=4, sticky="new", tall=self._rows)
        start = actions.CONFIRM.does(
            self._start, lambda: not problem_with(self.services.parties.seats)
        )
        typed = actions.CONFIRM.does(
            lambda: self._add_typed(self.services.parties.meant(self._box.text)),
            lambda: bool(self._box.text.strip()),
        )
        self.buttons(
            actions.BACK.does(self.navigator.back), main=start.named("Start Game"), keys=[typed]
        )
        self.watch(self.services.parties.changed)

    def arrange(self, room: Room) -> None:
        # The table has half of a window that is wide, and all of one that is not.
        self._roomy = not room.narrow or (room.width < room.height and not room.slim)
        for face in self._faces:
            face.need(84)
            show(face, not room.short)
        self._rows.size_faces(36 if self._roomy else 0)
        self.refresh()

    def enter(self) -> None:
        self._box.focus_set()

    def refresh(self) -> None:
        seats = self.services.parties.seats
        self._heading.set(f"At the table · {len(seats)} of {MOST_SEATS}")
        if (shown := ([replace(seat, easy=False) for seat in seats], self._roomy)) != self._shown:
            self._shown = shown
            if str(self.focus_lastfor()).startswith(f"{self._rows}."):
                self.enter()
            self._rows.clear()
            for number, seat in enumerate(seats):
                self._build_row(number, seat)
        if problem := problem_with(seats):
            self._note.set(TABLE_PROBLEMS[problem], "highlight")
        else:
            self._note.set("Easy gives twice the time and easier pairs, so that a child can win.")
        self._offer_players()
        self.refresh_buttons()
        for button in self._adders:
            button.refresh()

    def _build_offers(self, parent: Frame) -> None:
        people, computers = Card(parent), Card(parent)
        line = Frame(people)
        self._box = TextBox(line, tidy=lambda text: text.lstrip()[:LONGEST_NAME])
        self._box.edited.connect(self._offer_players)
        add = Action("Add", lambda: self._add_typed(read_seat(self._box.text)), self._has_room)
        self._adders = [Button(line, add)]
        line.line_up(self._box, *self._adders)
        self._known = Flow(people, gap=6)
        self._advice = Paragraph(people, font="small", tone="quiet")
        people.stack(Label(people, "Add a person", "heading"), self._advice, gap=0)
        people.stack(line, self._known, gap=8, sticky="new")
        robots = Columns(computers, 70)
        robots.hold(*(self._build_opponent(robots, opponent_seat(n)) for n in OPPONENTS))
        computers.stack(Label(computers, "Add the computer", "heading"), robots, gap=8)
        parent.stack(people, computers, tall=people)

    def _build_opponent(self, parent: Frame, seat: Seat) -> Frame:
        cell, add = Frame(parent), Action(seat.name, partial(self._add, seat), self._has_room)
        face, button = Portrait(cell, seat), Button(cell, add)
        self._faces.append(face)
        on_click(button.invoke, face)
        strength = Label(cell, wording.STRENGTHS[seat.strength], "small", "quiet")
        cell.stack(face, button, strength, gap=6, sticky="")
        self._adders.append(button)
        return cell

    def _build_row(self, number: int, seat: Seat) -> None:
        rows = self._rows
        level: Label | Switch
        if seat.strength:
            level = Label(rows, wording.STRENGTHS[seat.strength], tone="quiet")
        else:
            level = Switch(
                rows, "Easy", seat.easy, partial(self.services.parties.set_easy, seat.name)
            )
            level.configure(width=-5)
        remove = Action("Remove" if self._roomy else "×", partial(self._remove, number))
        rows.add(seat, level, Button(rows, remove, "small"))

    def _offer_players(self) -> None:
        parties, typed = self.services.parties, self._box.text
        free = [Seat(player.name) for player in parties.offered(typed)[:_MOST_OFFERED]]
        self._known.clear()
        adds = (
            Action(wording.brief(seat), partial(self._add, seat), self._has_room) for seat in free
        )
        self._known.hold(*(Button(self._known, add) for add in adds))
        meant = parties.meant(typed)
        is_guess = meant != read_seat(typed)
        self._adders[0].rename("Add as New" if is_guess else "Add")
        if not self._has_room():
            self._advice.set("The table is full.")
        elif is_guess and meant in free:
            self._advice.set(f"Enter adds {wording.brief(free[0])}.", "highlight")
        else:
            self._advice.set("Type a name, or choose one." if free else "Type a name.")

    def _has_room(self) -> bool:
        return len(self.services.parties.seats) < MOST_SEATS

    def _add_typed(self, seat: Seat | None) -> None:
        self.enter()
        if not (seat and self._has_room()):
            return
        if seat.strength or seat_of(seat.name, self.services.parties.seats) is None:
            self._add(seat)
        else:
            self._box.select_all()
            self._advice.set(f"{wording.brief(seat)} is at the table already.", "highlight")

    def _add(self, seat: Seat) -> None:
        self._box.set("")
        self.enter()
        self.services.parties.set_table([*self.services.parties.seats, seat])
        if self._has_room():  # In a small window the table itself may be out of view.
            added = wording.brief(self.services.parties.seats[-1])
            self._advice.set(f"{added} joined the table. Who else?", "good")

    def _remove(self, number: int) -> None:
        seats = self.services.parties.seats
        self.services.parties.set_table([*seats[:number], *seats[number + 1 :]])

    def _start(self) -> None:
        start_party(self, self.services.parties, self.services.parties.seats, self.navigator)


class TableCard(SideCard):
    def __init__(self, parent: tk.Misc, stage: Stage) -> None:
        super().__init__(parent, stage)
        self._rows = SeatRows(self)
        self.action = self._change = Action("Choose Players", self.navigator.opens(routes.SEATING))
        top = Frame(self)
        top.line_up(Label(top, "At the table", "heading"), Button(top, self._change, "small"))
        self.stack(top, self._rows, gap=2, sticky="new", tall=self._rows)

    @property
    def note(self) -> str:
        seats = self.services.parties.seats
        problem = problem_with(seats)
        names = ", ".join(map(wording.brief, seats))
        return TABLE_PROBLEMS[problem] if problem else f"At the table: {names}."

    def refresh(self) -> None:
        seats = self.services.parties.seats
        wins = self.services.parties.tally(seats)
        self._rows.clear()
        self._rows.size_faces(30 if len(seats) <= 5 else 20)
        for seat, won in zip(seats, wins, strict=True):
            about = plural(won, "win") if any(wins) else wording.kind_of(seat)
            self._rows.add(seat, Label(self._rows, about, "small", "quiet"))

    def start(self) -> bool:
        if problem_with(seats := self.services.parties.seats):
            self._change.run()
        else:
            start_party(self, self.services.parties, seats, self.navigator)
        return True
