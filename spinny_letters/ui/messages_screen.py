"""Every standing warning, in full."""

from typing import TYPE_CHECKING

from . import theme
from .screen import PANEL, Screen
from .stage import Box
from .widgets import Button, Pager

if TYPE_CHECKING:
    from .app import App

_ROWS = 5


class MessagesScreen(Screen):
    page = "F8"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._pager = Pager(_ROWS, app.redraw)

    def draw(self) -> None:
        stage, warnings = self.stage, self.app.status.warnings
        self.heading("Messages")
        stage.plate(PANEL, theme.PANEL, theme.RAISED)
        self.back_button()
        if not warnings:
            stage.text(*PANEL.middle, "All is well.", color=theme.MUTED)
            return
        Button(self.controls, Box(192, 512, 170, 44), "Dismiss", self.enter, key="Enter")
        for row, number in enumerate(self._pager.draw(self.controls, 984, 530, len(warnings))):
            y = PANEL.y + (row + 0.5) * PANEL.height / _ROWS
            stage.text(60, y, warnings[number], theme.SMALL, anchor="w", wrap=PANEL.width - 40)

    def enter(self) -> None:
        self.app.status.dismiss()
        self.escape()

    def scroll(self, rows: int) -> None:
        self._pager.scroll(rows)
