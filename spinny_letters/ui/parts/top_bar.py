"""The two games and the pages, over every screen but a game in play."""

import tkinter as tk
from collections.abc import Mapping
from functools import partial

from ...rules.game.modes import GAMES
from ...rules.party.table import Seat
from ...services.notices import Notices
from ...services.players import Players
from ...services.words import Words
from ...wording import GAME_NAMES
from .. import formats
from ..actions import Action
from ..boards.portraits import Portrait
from ..navigation import Navigator, Page
from ..theme.palettes import Role
from ..widgets.buttons import Button, MenuButton
from ..widgets.choices import Tab
from ..widgets.dialogs import Dialog
from ..widgets.frames import Card, listen
from ..widgets.reflow import Flow
from ..widgets.screen import Room

GAME_COLORS: dict[str, Role] = {"spinny": "spinny", "twist": "twist"}
_LONGEST_NAME = 10


class TopBar(Flow):
    """Where the window is narrow, the pages are behind one button."""

    def __init__(
        self,
        parent: tk.Misc,
        navigator: Navigator,
        pages: Mapping[Page, Action],
        notices: Notices,
        words: Words,
        players: Players,
    ) -> None:
        super().__init__(parent, gap=4)
        self._navigator, self._notices, self._words = navigator, notices, words
        self._pages = dict(pages)
        player_list = self._pages.pop(Page.PLAYERS)
        self._tabs = {game: self._make_tab(game) for game in GAMES}
        self._links = {page: Button(self, pages[page], "link", keyed=False) for page in self._pages}
        self._more = Button(self, Action("More", self._offer_pages), "small")
        self._player = _PlayerButton(self, players, player_list)
        self._room = Room(0, 0)
        for signal in (navigator.changed, notices.changed, words.changed):
            listen(self, signal, self._refresh)

    def arrange(self, room: Room) -> None:
        self._room = room
        self._refresh()

    def _make_tab(self, game: str) -> Tab:
        switch = partial(self._navigator.switch, game)
        return Tab(self, GAME_NAMES[game], switch, "heading", GAME_COLORS[game], self.ground)

    def _shown_pages(self) -> dict[Page, Action]:
        """A mark leads to a word list that has problems. Messages is there while there are any."""
        pages = dict(self._pages)
        word_list, messages = pages[Page.WORD_LIST], pages.pop(Page.MESSAGES)
        if self._words.has_problems:
            pages[Page.WORD_LIST] = word_list.named(f"{word_list.label} (!)")
        if count := len(self._notices.warnings):
            pages[Page.MESSAGES] = messages.named(f"{messages.label} ({count})")
        return pages

    def _refresh(self) -> None:
        route, pages = self._navigator.route, self._shown_pages()
        for game, tab in self._tabs.items():
            tab.set_chosen(game == self._navigator.game and not isinstance(route, Page))
        for page, action in pages.items():
            self._links[page].set(action)
            self._links[page].state(["selected" if page is route else "!selected"])
        marked = self._words.has_problems or Page.MESSAGES in pages
        self._more.rename("More (!)" if marked else "More")
        fits = self._room.width >= (1090 if Page.MESSAGES in pages else 960)
        links = [self._links[page] for page in pages] if fits else [self._more]
        self.hold(*self._tabs.values(), trailing=[*links, self._player])

    def _offer_pages(self) -> None:
        dialog = Dialog(self, "More", width=340)
        dialog.offer_list(*self._shown_pages().values())


class _PlayerButton(Card):
    def __init__(self, parent: tk.Misc, players: Players, open_list: Action) -> None:
        super().__init__(parent, (7, 4))
        self._players = players
        self._avatar = Portrait(self, Seat(""), 32)
        self._button = MenuButton(self, open_list, "link")
        self.line_up(self._avatar, self._button, gap=0)
        self.make_clickable(open_list.run)
        self._refresh()
        listen(self, players.changed, self._refresh)

    def _refresh(self) -> None:
        player = self._players.current
        self._avatar.show(Seat(player.name, color=player.color))
        self._button.rename(formats.shortened(player.name, _LONGEST_NAME))
