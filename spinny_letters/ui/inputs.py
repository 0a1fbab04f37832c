"""Takes Tk's events to the header, the screen and its controls."""

import tkinter as tk
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from .keyboard import Key, Keyboard
from .stage import INPUT
from .window import on_scroll

if TYPE_CHECKING:
    from .app import App

    Event = tk.Event[tk.Misc]

_MAY_REPEAT = {"BackSpace", "Delete", "Prior", "Next"}
_ARROWS = {"Left", "Right", "Up", "Down"}
_DOUBLE_CLICK_MS = 400
_DOUBLE_CLICK_PIXELS = 8
_PAGES = {"Prior": -100, "Next": 100}


class _Click(NamedTuple):
    milliseconds: int
    x: int
    y: int
    label: str

    def doubles(self, first: "_Click") -> bool:
        near = max(abs(self.x - first.x), abs(self.y - first.y)) <= _DOUBLE_CLICK_PIXELS
        return near and 0 <= self.milliseconds - first.milliseconds <= _DOUBLE_CLICK_MS


class Inputs:
    def __init__(self, app: "App", clock: Callable[[], float]) -> None:
        self._app, self._controls, self._clock = app, app.controls, clock
        self._keyboard = Keyboard(app.stage.system)
        self._deaf_until = 0.0
        self._last_click: _Click | None = None
        root, stage = app.root, app.stage
        root.bind_class(INPUT, "<KeyPress>", self._timed(self._pressed))
        root.bind_class(INPUT, "<KeyRelease>", self._keyboard.release)
        on_scroll(root, INPUT, lambda rows: app.screen.scroll(rows))
        stage.bind("<Button-1>", self._timed(self._clicked))
        stage.bind("<Motion>", lambda e: self._controls.point_at(self._controls.under(e.x, e.y)))
        stage.bind("<Leave>", lambda _: self._controls.point_at(None))
        # The focus also leaves one of our widgets for another, which only shows once it is idle.
        root.bind("<FocusOut>", lambda _: root.after_idle(self._check_focus))
        root.bind("<FocusIn>", lambda _: app.words.refresh())
        root.bind("<Unmap>", lambda event: app.interrupt() if event.widget is root else None)

    def ignore_for(self, seconds: float) -> None:
        self._deaf_until = self._clock() + seconds

    def _timed(self, handle: Callable[["Event"], bool]) -> Callable[["Event"], str | None]:
        """Bring the game up to this instant first, so that input is judged at its true time."""

        def handler(event: "Event") -> str | None:
            self._app.timer.tick()
            handled = handle(event)
            self._app.wake()
            return "break" if handled else None

        return handler

    def _pressed(self, event: "Event") -> bool:
        key = self._keyboard.press(event)
        if self._clock() < self._deaf_until:
            return True
        editing = self._controls.typing and (key.char or key.name in _ARROWS)
        if key.repeat and not (editing or key.name in _MAY_REPEAT):
            return True
        if key.name == "F11" or (key.command and key.name == "Return"):
            self._app.window.toggle_full_screen()
            return True
        screen = self._app.screen
        return (
            self._app.chrome.key(key)
            or screen.key(key)
            or (screen.tabbable and self._controls.key(key))
            or self._usual(key)
        )

    def _usual(self, key: Key) -> bool:
        screen = self._app.screen
        if (focused := self._controls.focused) and focused.typing:
            if key.name not in ("Return", "Escape"):
                return False
            if key.name == "Escape":
                focused.cancel()
            self._controls.focus_on(None)
        elif key.name == "Escape":
            screen.escape()
        elif key.name in ("Return", "space"):
            screen.enter()
        elif key.name in _PAGES:
            screen.scroll(_PAGES[key.name])
        else:
            return False
        return True

    def _clicked(self, event: "Event") -> bool:
        control = self._controls.under(event.x, event.y)
        click = _Click(event.time, event.x, event.y, control.label if control else "")
        last, self._last_click = self._last_click, click
        # The second half of a double click mustn't press what the first has put under the pointer.
        stray = last and click.doubles(last) and click.label != last.label
        if not stray and self._clock() >= self._deaf_until:
            self._controls.focus_on(None)
            if control:
                control.activate()
        return True

    def _check_focus(self) -> None:
        if not self._app.closed and not self._app.window.has_focus():
            self._app.interrupt()
