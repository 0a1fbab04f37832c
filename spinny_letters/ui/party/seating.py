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
from ..kit.labels import Label, OneLine, Paragraph
from ..kit.portraits import Portrait
from ..kit.reflow import Columns, Flow, Panes, Room
from ..kit.screen import Screen, Stage
from ..kit.starting import SideCard, start_party
from ..kit.text_boxes import TextBox
from . import wording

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
        self._heading, self._rows = Label(table, font="heading"), Frame(table)
        self._note = Paragraph(table, font="small", tone="quiet")
        table.stack(self._heading, self._rows, self._note, gap=4, sticky="new", tall=self._rows)
        start = actions.CONFIRM.does(
            self._start, lambda: not problem_with(self.services.parties.seats)
        )
        typed = actions.CONFIRM.does(self._add_typed, lambda: bool(self._box.text.strip()))
        self.buttons(
            actions.BACK.does(self.navigator.back), main=start.named("Start Game"), keys=[typed]
        )
        self.watch(self.services.parties.changed)

    def arrange(self, room: Room) -> None:
        # The table has half of a window that is wide, and all of one that is not.
        self._roomy = not room.narrow or (room.width < room.height and not room.slim)
        for face in self._faces:
            face.need(44 if room.short else 84)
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
            self._rows.stretch(1)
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
        self._adders = [Button(line, Action("Add", self._add_typed, self._has_room))]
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
        rows, px = self._rows, self.theme.px
        level: Label | Switch
        if seat.strength:
            level = Label(rows, wording.STRENGTHS[seat.strength], tone="quiet")
        else:
            level = Switch(rows, "Easy", seat.easy, partial(self._set_easy, seat.name))
            level.configure(width=-5)
        remove = Action("Remove" if self._roomy else "×", partial(self._remove, number))
        face, name = Portrait(rows, seat, 36), OneLine(rows, wording.called(seat), "strong")
        for column, cell in enumerate((face, name, level, Button(rows, remove, "small"))):
            pad = {"padx": (px(10) if column else 0, 0), "pady": px(4)}
            cell.grid(pad, row=number, column=column, sticky="ew" if cell is name else "w")
        show(face, self._roomy)

    def _offer_players(self) -> None:
        seats, typed = self.services.parties.seats, self._box.text.strip().casefold()
        free = [
            Seat(player.name)
            for player in self.services.players.all
            if seat_of(player.name, seats) is None and player.name.casefold().startswith(typed)
            if player == self.services.players.current or not player.unnamed
        ][:_MOST_OFFERED]
        self._known.clear()
        adds = (Action(wording.called(s), partial(self._add, s), self._has_room) for s in free)
        self._known.hold(*(Button(self._known, add) for add in adds))
        choose = ", or choose one" if free else ""
        self._advice.set(f"Type a name{choose}." if self._has_room() else "The table is full.")

    def _set_easy(self, name: str, easy: bool) -> None:
        players = self.services.players
        players.update(replace(players.add(name), easy=easy))

    def _has_room(self) -> bool:
        return len(self.services.parties.seats) < MOST_SEATS

    def _add_typed(self) -> None:
        self.enter()
        if not ((seat := read_seat(self._box.text)) and self._has_room()):
            return
        if seat.strength or seat_of(seat.name, self.services.parties.seats) is None:
            self._add(seat)
        else:
            self._box.select_all()
            self._advice.set(f"{seat.name} is at the table already.", "highlight")

    def _add(self, seat: Seat) -> None:
        self._box.set("")
        self.enter()
        self.services.parties.set_table([*self.services.parties.seats, seat])
        if self._has_room():  # In a small window the table itself may be out of view.
            added = wording.called(self.services.parties.seats[-1])
            self._advice.set(f"{added} joined the table. Who else?", "good")

    def _remove(self, number: int) -> None:
        seats = self.services.parties.seats
        self.services.parties.set_table([*seats[:number], *seats[number + 1 :]])

    def _start(self) -> None:
        self.services.parties.take_keyboard(self.services.parties.seats)
        start = partial(self.services.parties.start, self.services.parties.seats)
        start_party(self, self.services.parties, start, self.navigator)


class TableCard(SideCard):
    def __init__(self, parent: tk.Misc, stage: Stage) -> None:
        super().__init__(parent, stage)
        self._rows = Frame(self)
        self._rows.stretch(1)
        self.action = self._change = Action("Choose Players", self.navigator.opens(routes.SEATING))
        self.stack(Label(self, "At the table", "heading"), gap=0)
        button = Button(self, self._change)
        self.stack(self._rows, button, gap=6, sticky="new", tall=button)

    @property
    def note(self) -> str:
        seats = self.services.parties.seats
        problem = problem_with(seats)
        names = ", ".join(map(wording.called, seats))
        return TABLE_PROBLEMS[problem] if problem else f"At the table: {names}."

    def refresh(self) -> None:
        seats, px = self.services.parties.seats, self.theme.px
        wins = [0] * len(seats) if problem_with(seats) else self.services.parties.tally(seats)
        self._rows.clear()
        for row, seat in enumerate(seats):
            about = plural(wins[row], "win") if any(wins) else wording.kind_of(seat)
            Portrait(self._rows, seat, 30).grid(row=row, column=0, pady=px(4))
            name = OneLine(self._rows, wording.called(seat), "strong")
            name.grid(row=row, column=1, sticky="ew", padx=px(10))
            Label(self._rows, about, "small", "quiet").grid(row=row, column=2, sticky="e")

    def start(self) -> bool:
        if problem_with(seats := self.services.parties.seats):
            self._change.run()
        elif self.services.parties.take_keyboard(
            seats
        ):  # The screen didn't show their unfinished game.
            start_party(
                self,
                self.services.parties,
                partial(self.services.parties.start, seats),
                self.navigator,
            )
        else:
            self.navigator.play(self.services.parties.start(seats))
        return True
