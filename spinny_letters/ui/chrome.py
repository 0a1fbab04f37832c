"""The header and the status line, which stand around every screen."""

from functools import partial
from typing import TYPE_CHECKING

from ..wording import GAME_NAMES
from . import theme
from .keyboard import Key
from .screen import Screen
from .stage import Box
from .widgets import Link, Spot

if TYPE_CHECKING:
    from .app import App


PAGES = {"F3": "My Scores", "F4": "Edit Word List", "F5": "Settings", "F1": "Help"}
MESSAGES = "F8"
_ROOM = 120
"""How many characters fit on a row of the status line."""


class Chrome:
    def __init__(self, app: "App") -> None:
        self._app, self._stage, self._controls = app, app.stage, app.controls
        self._more: Spot | None = None

    def draw(self) -> None:
        stage, whole = self._stage, self._stage.whole
        stage.rect(whole._replace(height=theme.HEADER), theme.NIGHT)
        stage.rect(Box(whole.x, whole.y + theme.HEADER, whole.width, 2), theme.RAISED)
        x, y = float(theme.MARGIN), whole.y + theme.HEADER / 2
        for game, desk in self._app.desks.items():
            chosen = desk is self._app.desk
            color = theme.AMBER if chosen else theme.MUTED
            switch = partial(self._app.go_home, desk)
            tab = Link(self._controls, (x, y), GAME_NAMES[game], switch, theme.STRONG, color).box
            if chosen:
                stage.rect(Box(tab.x, whole.y + theme.HEADER - 2, tab.width, 4), theme.AMBER)
            x = tab.right + 22
        x = theme.WIDTH - theme.MARGIN
        first = len(self._controls.all)
        for page, label in reversed(PAGES.items()):
            color = theme.AMBER if self._is_open(page) else theme.MUTED
            opener = partial(self._open, page)
            x = Link(self._controls, (x, y), label, opener, theme.LABEL, color, "e").box.x - 20
        self._controls.all[first:] = reversed(self._controls.all[first:])
        self._more = None
        self.draw_status()

    def draw_status(self) -> None:
        stage, status = self._stage, self._app.status
        stage.delete("status")
        if self._more:
            self._controls.remove(self._more)
            self._more = None
        box = stage.whole._replace(y=stage.whole.bottom - theme.FOOTER, height=theme.FOOTER)
        lines = [(status.note, "", theme.MUTED)] if status.note else []
        if warnings := status.warnings:
            more = f"  (F8: {len(warnings) - 1} more)" if warnings[1:] else "  (F8)"
            lines.insert(0, (status.brief(warnings[0]), more, theme.ORANGE))
            stage.rect(box, theme.NIGHT, "status")
            self._more = Spot(self._controls, box, "Messages", partial(self._open, MESSAGES))
        for row, (text, more, color) in enumerate(lines):
            # The footer holds two rows: one each, or both for a line that stands alone.
            room = 2 * _ROOM // len(lines) - len(more)
            text = (text if len(text) <= room else text[:room] + "…") + more
            at = box.middle[0], box.y - 2 + box.height * (row + 0.5) / len(lines)
            stage.text(*at, text, theme.SMALL, color, wrap=theme.WIDTH - 16, tags="status")

    def key(self, key: Key) -> bool:
        if key.command:
            return False  # Alt+F4 belongs to the window manager.
        if key.name == "F2":
            app = self._app
            app.go_home(next(desk for desk in app.desks.values() if desk is not app.desk))
            return True
        if key.name in (*PAGES, MESSAGES):
            self._open(key.name)
            return True
        return False

    def _is_open(self, page: str) -> bool:
        return self._app.screen.page == page

    def _open(self, page: str) -> None:
        if self._is_open(page):
            self._app.go_home()
        else:
            self._controls.focus_on(None)  # A name that is being typed takes effect first.
            self._app.show(_screen_for(page)(self._app))


def _screen_for(page: str) -> type[Screen]:
    # Imported on first use, which keeps the start quick.
    from .help_screen import HelpScreen
    from .messages_screen import MessagesScreen
    from .scores_screen import ScoresScreen
    from .settings_screen import SettingsScreen
    from .wordlist_editor import WordListEditor

    screens = (HelpScreen, MessagesScreen, ScoresScreen, SettingsScreen, WordListEditor)
    return next(screen for screen in screens if screen.page == page)
