"""The actions that work on every screen."""

from collections.abc import Callable
from functools import partial

from ..rules.game.modes import GAMES
from . import actions
from .actions import Action
from .look import Look
from .navigation import Navigator, Page
from .platform.window import Window

_PAGES = {
    Page.PROGRESS: actions.PROGRESS,
    Page.WORD_LIST: actions.WORD_LIST,
    Page.SETTINGS: actions.SETTINGS,
    Page.HELP: actions.HELP,
    Page.MESSAGES: actions.MESSAGES,
    Page.PLAYERS: actions.PLAYERS,
}


class Everywhere:
    def __init__(
        self, navigator: Navigator, window: Window, look: Look, pause: Callable[[], object]
    ) -> None:
        """`pause` comes before any move to another screen."""
        self._navigator, self._pause = navigator, pause
        self.pages = {page: key.does(partial(self._open, page)) for page, key in _PAGES.items()}
        self.full_screen = actions.FULL_SCREEN.does(window.toggle_full_screen)
        self.actions: list[Action] = [
            *self.pages.values(),
            self.full_screen,
            actions.OTHER_GAME.does(self._switch_game),
            actions.LARGER_TEXT.does(partial(look.step_text_size, 1)),
            actions.SMALLER_TEXT.does(partial(look.step_text_size, -1)),
        ]

    def _open(self, page: Page) -> None:
        self._pause()
        self._navigator.toggle(page)

    def _switch_game(self) -> None:
        self._pause()
        self._navigator.switch(next(game for game in GAMES if game != self._navigator.game))
