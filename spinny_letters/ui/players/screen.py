"""The list of players: choose who is playing, or add and edit them."""

import tkinter as tk
from collections.abc import Callable

from ...rules.game.players import Player, Seat, clean_name
from ...rules.words.letters import fold
from ...wording import plural
from .. import actions
from ..actions import Action
from ..kit import formats, routes
from ..kit.buttons import Button
from ..kit.frames import Card, Frame, show
from ..kit.labels import Align, Label, OneLine, Paragraph
from ..kit.portraits import Portrait
from ..kit.reflow import Columns, Room, room_of
from ..kit.screen import Screen, Stage
from .dialogs import ClassDialog, PlayerEditor, name_box

MOST_SHOWN = 40
_ACROSS = 5
_LONGEST_ON_BUTTON = 14
_FEW = 8
"""Up to this many players have room for large tiles."""


class PlayersScreen(Screen):
    """Typing narrows the list, and Enter takes the first name, or the new one that was typed."""

    spoken_name = "Players"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._counts: dict[str, int] = {}
        self._room = room_of(self)
        self._add = Action("Add Player", self._add_typed, lambda: self._is_new)
        play = actions.CONFIRM.does(lambda: self._choose(self._first))
        self._build()
        add_class = Action("Add a Class", lambda: ClassDialog(self, self.services.players))
        self.buttons(actions.BACK.does(self.navigator.back), add_class, main=play)
        self.watch(self.services.players.changed, self.services.record.changed)

    def refresh(self) -> None:
        self._counts = self.services.journal.counts_by_player()
        self._filter()

    def arrange(self, room: Room) -> None:
        self._room = room
        self._head.hold(*([] if room.tiny and room.slim else [self._title]), self._finder)
        self._filter()

    def enter(self) -> None:
        self._box.focus_set()

    @property
    def _typed(self) -> str:
        return clean_name(self._box.text) if self._box.text.strip() else ""

    @property
    def _is_new(self) -> bool:
        return bool(self._typed) and self.services.players.find(self._typed) is None

    @property
    def _matches(self) -> list[Player]:
        start = fold(self._typed)
        return [each for each in self.services.players.all if fold(each.name).startswith(start)]

    @property
    def _first(self) -> str:
        if not self._typed:
            return self.services.players.current.name
        known = self.services.players.find(self._typed) or next(iter(self._matches), None)
        return known.name if known else self._typed

    def _build(self) -> None:
        body = self.body
        self._head = head = Columns(body, 330, 2)
        self._title = Paragraph(head, "Who is playing?", "title")
        self._finder = finder = Frame(head)
        self._box = name_box(finder)
        self._box.edited.connect(self._filter)
        self._add_button = Button(finder, self._add)
        finder.line_up(Label(finder, "Name", "strong"), self._box, self._add_button, wide=self._box)
        finder.stretch(1, 0)
        self._grid = Columns(body, 195, _ACROSS)
        self._tiles: list[_Tile] = []
        self._large = False
        self._blanks = [Frame(self._grid) for _ in range(_ACROSS - 2)]
        self._note = Paragraph(body, tone="quiet")
        body.stack(head, self._grid, self._note)

    def _filter(self) -> None:
        matches = self._matches
        shown = matches[:MOST_SHOWN]
        if self._large != (
            large := len(self.services.players.all) <= _FEW and not self._room.short
        ):
            for tile in self._tiles:
                tile.destroy()
            self._large, self._tiles = large, []
        while len(self._tiles) < len(shown):
            self._tiles.append(_Tile(self._grid, self._choose, self._edit, large))
        for tile, player in zip(self._tiles, shown, strict=False):
            tile.show(player, self._counts.get(player.name, 0), player.name == self._first)
        # Blanks keep one or two tiles from stretching across the window.
        self._grid.hold(*self._tiles[: len(shown)], *self._blanks[max(0, len(shown) - 1) :])
        show(self._grid, shown)
        self._note.set(self._advice(len(matches)))
        self._add_button.refresh()
        name = formats.shortened(self._first, _LONGEST_ON_BUTTON)
        self.main_button.rename("Play" if self._room.slim else f"Play as {name}")

    def _advice(self, matches: int) -> str:
        if matches > MOST_SHOWN:
            return f"There are {matches - MOST_SHOWN:,} more. Type a name to find it."
        if not matches:
            return f"Nobody here is called {self._typed} yet."
        if self._typed:
            return ""
        player = self.services.players.current
        if player.unnamed and self._counts.get(player.name):
            return f"To put your own name to {player.name}'s games, click Edit."
        return "Click a name, or type one to find it or to add it."

    def _add_typed(self) -> None:
        name = self._typed
        self._box.set("")
        self.services.players.add(name)

    def _edit(self, player: Player) -> None:
        PlayerEditor(self, self.services.players, self.services.journal, player)

    def _choose(self, name: str) -> None:
        before, navigator = self.services.players.current, self.navigator
        self.services.players.choose(name)
        navigator.back()
        # Those results were someone else's.
        if (
            navigator.route.place in (routes.RESULTS, routes.REVIEW)
            and self.services.players.current != before
        ):
            navigator.home()


class _Tile(Card):
    def __init__(
        self,
        parent: tk.Misc,
        choose: Callable[[str], object],
        edit: Callable[[Player], object],
        large: bool,
    ) -> None:
        super().__init__(parent, (14, 14) if large else (10, 7))
        self._player = Player("")
        align: Align = "center" if large else "left"
        self._avatar = Portrait(self, Seat(""), 72 if large else 36)
        self._name_label = OneLine(self, font="figure" if large else "strong", align=align)
        self._about = Paragraph(self, font="small", tone="quiet", align=align)
        button = Button(self, Action("Edit", lambda: edit(self._player)), "small")
        if large:
            self.stack(self._avatar, sticky="")
            self.stack(self._name_label, self._about, gap=2, tall=self._about)
            self.stack(button, gap=8, sticky="")
        else:
            self._avatar.grid(row=0, column=0, rowspan=2, padx=(0, self.theme.px(8)))
            self._name_label.grid(row=0, column=1, sticky="sew")
            self._about.grid(row=1, column=1, sticky="new")
            button.grid(row=0, column=2, rowspan=2)
            self.stretch(1, 0)
            self.stretch(1, 1)
        self.make_clickable(lambda: choose(self._player.name))

    def show(self, player: Player, games: int, chosen: bool) -> None:
        self._player = player
        self._avatar.show(Seat(player.name, color=player.color))
        self._name_label.set(player.name)
        self._about.set(plural(games, "game") + (" · Easy" if player.easy else ""))
        self.set_chosen(chosen)
