"""The two games and the pages, over every screen but a game in play."""

import tkinter as tk
from functools import partial

from ...rules.game.players import Seat
from ...services.notices import Notices
from ...services.players import Players
from ...wording import GAME_NAMES
from .. import actions
from ..actions import Action
from ..kit import formats, routes
from ..kit.buttons import Button, MenuButton, Tabs
from ..kit.dialogs import Dialog
from ..kit.formats import GAME_COLORS
from ..kit.frames import Card, Frame, listen
from ..kit.labels import Paragraph
from ..kit.portraits import Portrait
from ..kit.reflow import Flow
from ..kit.routes import Place
from ..kit.screen import Stage

_LONGEST_NAME, _PLAYER_WIDTH = 10, 190
_PAGES = {
    routes.PROGRESS: actions.PROGRESS,
    routes.WORD_LIST: actions.WORD_LIST,
    routes.SETTINGS: actions.SETTINGS,
    routes.HELP: actions.HELP,
}


class TopBar(Flow):
    """Where they don't fit, the pages are behind one button."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, gap=4)
        self._stage, self._services, self._width = stage, stage.services, 0
        self._pages = {page: key.does(partial(self._open, page)) for page, key in _PAGES.items()}
        self._messages = actions.MESSAGES.does(
            lambda: _MessagesDialog(self, stage.services.notices)
        )
        players = actions.PLAYERS.does(partial(self._open, routes.PLAYERS))
        self.actions = [*self._pages.values(), self._messages, players]
        self._tabs = Tabs(self, GAME_NAMES, self._switch, "heading", GAME_COLORS)
        self._links = [Button(self, action, "link", keyed=False) for action in self.actions[:-1]]
        self._more = Button(self, Action("More", self._offer_pages), "small")
        self._player = _PlayerButton(self, stage.services.players, players)
        services = stage.services
        for source in (stage.navigator, services.notices, services.words, services.players):
            listen(self, source.changed, self._refresh)

    def arrange(self, width: int) -> None:
        self._width = width
        self._refresh()

    def _open(self, page: "Place[[]]") -> None:
        self._stage.screen.interrupt()
        self._stage.navigator.toggle(page)

    def _switch(self, game: str) -> None:
        self._refresh()  # The tab isn't chosen until the screen has let the player go.
        self._stage.navigator.switch(game)

    def _offered(self) -> list[Action]:
        """A mark leads to a word list that has problems. Messages is there while there are any."""
        pages, count = dict(self._pages), len(self._services.notices.warnings)
        if self._services.words.has_problems:
            pages[routes.WORD_LIST] = pages[routes.WORD_LIST].named(
                f"{actions.WORD_LIST.label} (!)"
            )
        messages = [self._messages.named(f"{self._messages.label} ({count})")] if count else []
        return [*pages.values(), *messages]

    def _refresh(self) -> None:
        navigator, offered = self._stage.navigator, self._offered()
        place, links = navigator.route.place, self._links[: len(offered)]
        self._tabs.set(None if place in routes.PAGES else navigator.game)
        for link, action, page in zip(links, offered, [*_PAGES, None], strict=False):
            link.set(action)
            link.state(["selected" if page is place else "!selected"])
        marked = self._services.words.has_problems or self._services.notices.warnings
        self._more.rename("More (!)" if marked else "More")
        # The player's button may not have been laid out yet, so it is allowed its widest.
        needed = sum(item.winfo_reqwidth() + self.theme.px(4) for item in (*self._tabs.all, *links))
        fits = needed + self.theme.text_px(_PLAYER_WIDTH) <= self._width
        self.hold(*self._tabs.all, trailing=[*(links if fits else [self._more]), self._player])

    def _offer_pages(self) -> None:
        Dialog(self, "More", width=340).offer_list(*self._offered())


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


class _MessagesDialog(Dialog):
    """The warnings that stand, in full."""

    def __init__(self, parent: tk.Misc, notices: Notices) -> None:
        super().__init__(parent, "Messages", width=760)
        self._notices, self._list = notices, Frame(self.body)
        self.body.stack(self._list)
        self.offer(actions.CONFIRM.does(notices.dismiss).named("Dismiss"), cancel="Back")
        self.actions.append(actions.MESSAGES.does(self.close))
        listen(self, notices.changed, self._refresh)  # So that none is dismissed unseen.
        self._refresh()

    def _refresh(self) -> None:
        self._list.clear()
        for warning in self._notices.warnings or ["There are no messages."]:
            self._list.stack(Paragraph(self._list, warning))
