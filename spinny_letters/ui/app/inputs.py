"""Takes Tk's key, mouse and wheel events to whatever they are for."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import NamedTuple, Protocol, runtime_checkable

from ..actions import FULL_SCREEN, LARGER_TEXT, SMALLER_TEXT, Action, run_key
from ..kit.screen import Stage
from ..kit.scrolling import scrollers_of
from ..narration.speech import Speech
from ..platform.frames import FrameTimer
from ..platform.keyboard import Key, Keyboard, drop_emacs_keys
from ..platform.wheel import on_scroll

_TAG = "Inputs"
_ARROWS = {"Left": -1, "Up": -1, "Right": 1, "Down": 1}
_PAGES = {"Page Up": -1, "Page Down": 1}
_MAY_REPEAT = {"Backspace", "Delete", *_PAGES}
_OWN_KEYS = {"TScale": {"Left", "Right", "Home", "End"}}
_IN_A_TEST = FULL_SCREEN.keys, LARGER_TEXT.keys, SMALLER_TEXT.keys
_PRESSABLE = (ttk.Button, ttk.Checkbutton, ttk.Radiobutton)
_DOUBLE_CLICK_MS = 400
_DOUBLE_CLICK_PIXELS = 8


@runtime_checkable
class _TextBox(Protocol):
    """Known by its shape, as is a table, since the start screen has no need to load either."""

    def takes(self, key: Key) -> bool: ...
    def press(self, key: Key) -> bool: ...


@runtime_checkable
class _Table(Protocol):
    def open(self) -> bool: ...
    def scroll(self, pixels: float) -> bool: ...


class _Click(NamedTuple):
    milliseconds: int
    x: int
    y: int
    target: tuple[str, str]

    def strays_from(self, first: "_Click") -> bool:
        """Whether it ends a double click whose first half has put something else under it."""
        near = max(abs(self.x - first.x), abs(self.y - first.y)) <= _DOUBLE_CLICK_PIXELS
        soon = 0 <= self.milliseconds - first.milliseconds <= _DOUBLE_CLICK_MS
        return near and soon and self.target != first.target


class Inputs:
    """A key goes to the focused control if that has a use for it, and else to an action."""

    def __init__(
        self,
        root: tk.Tk,
        shell: Stage,
        timer: FrameTimer,
        everywhere: Sequence[Action],
        speech: Speech,
    ) -> None:
        self._root, self._shell, self._timer, self._everywhere = root, shell, timer, everywhere
        self._speech = speech
        self._keyboard = Keyboard(root.tk.call("tk", "windowingsystem"))
        self._last_click = _Click(0, -99, -99, ("", ""))
        self._pressed_on: tk.Misc | None = None
        root.bind_class(_TAG, "<KeyPress>", self._timed(self._pressed))
        # A key that opens a screen may come up on a widget that has no tag yet.
        root.bind_all("<KeyRelease>", self._keyboard.release)
        for event in ("<Button>", "<B1-Motion>", "<Enter>"):
            root.bind_class(_TAG, event, self._keep_to_dialog)
        for event in ("<FocusIn>", "<Enter>"):
            root.bind(event, self._watch, add=True)
        root.bind("<<TraverseIn>>", self._traversed)
        root.bind("<Button-1>", self._timed(self._clicked), add=True)
        root.bind("<ButtonRelease-1>", self._released)
        # Tk's own binding would take the focus, and Space would then press the button again.
        for kind in ("TButton", "TCheckbutton", "TRadiobutton"):
            root.bind_class(kind, "<Button-1>", self._button_clicked)
        drop_emacs_keys(root)
        on_scroll(root, self._scroll)

    def choose(self, action: Action) -> None:
        """From a menu. As with its key, a dialog must be answered first."""
        self._timer.tick()
        offered = not self._shell.dialog and action in self._offered()
        if action.enabled() and (offered or action in self._speech.actions):
            action.run()
        self._timer.wake()

    def _timed(
        self, handle: Callable[["tk.Event[tk.Misc]"], bool]
    ) -> Callable[["tk.Event[tk.Misc]"], str | None]:
        """Bring the game up to this instant first, so that input is judged at its true time."""

        def handler(event: "tk.Event[tk.Misc]") -> str | None:
            self._timer.tick()
            handled = handle(event)
            self._timer.wake()
            return "break" if handled else None

        return handler

    def _watch(self, event: "tk.Event[tk.Misc]") -> None:
        widget = event.widget
        ours = isinstance(widget, tk.Misc) and not isinstance(widget, tk.Menu)
        if ours and _TAG not in widget.bindtags():
            widget.bindtags((_TAG, *widget.bindtags()))

    def _keep_to_dialog(self, event: "tk.Event[tk.Misc]") -> str | None:
        """The screen behind a dialog is in view, but out of reach."""
        dialog, widget = self._shell.dialog, event.widget
        if not dialog or f"{widget}.".startswith(f"{dialog}."):
            return None
        if isinstance(widget, _PRESSABLE):  # Tk may have taken it as pressed already.
            widget.state(["!pressed"])
        return "break"

    def _traversed(self, event: "tk.Event[tk.Misc]") -> None:
        for scroller in scrollers_of(event.widget):
            scroller.reveal(event.widget.winfo_rooty(), event.widget.winfo_height())

    def _pressed(self, event: "tk.Event[tk.Misc]") -> bool:
        key, widget = self._keyboard.press(event), event.widget
        if self._speech.press(key) or self._shell.screen.deaf_for or not widget.winfo_exists():
            return True
        if isinstance(widget, _TextBox) and widget.takes(key):
            return widget.press(key)
        if key.name in _OWN_KEYS.get(widget.winfo_class(), ()):
            return False
        if key.repeat and key.name not in _MAY_REPEAT:
            return True
        if isinstance(widget.master, _Table) and key.name == "Enter" and widget.master.open():
            return True
        if isinstance(widget, _PRESSABLE) and key.name in ("Space", "Enter"):
            widget.invoke()
            return True
        if isinstance(widget, _PRESSABLE) and key.name in _ARROWS:
            return self._move_focus(widget, _ARROWS[key.name])
        return self._act(key) or self._move(key, widget)

    def _act(self, key: Key) -> bool:
        dialog, screen = self._shell.dialog, self._shell.screen
        actions = dialog.actions if dialog else (*screen.actions, *self._offered())
        return run_key(actions, key.name, key.repeat) or (not dialog and screen.press(key))

    def _offered(self) -> Sequence[Action]:
        if self._shell.screen.is_test:
            return [action for action in self._everywhere if action.keys in _IN_A_TEST]
        return self._everywhere

    def _move(self, key: Key, widget: tk.Misc) -> bool:
        if key.name == "Tab":
            return self._move_focus(widget, -1 if key.shift else 1)
        if key.name in _ARROWS:
            return self._move_focus(widget, _ARROWS[key.name])
        if key.name in _PAGES:
            self._shell.front.turn_page(_PAGES[key.name])
            return True
        return False

    def _move_focus(self, widget: tk.Misc, step: int) -> bool:
        """Within the dialog, if there is one."""
        inside, target = f"{self._shell.dialog or ''}.", widget
        seen = {target}
        while following := target.tk_focusNext() if step > 0 else target.tk_focusPrev():
            if str(following).startswith(inside):
                following.focus_set()
                following.event_generate("<<TraverseIn>>")
                break
            if following in seen:
                break
            seen.add(target := following)
        return True

    def _button_clicked(self, event: "tk.Event[tk.Misc]") -> None:
        button = event.widget
        if not isinstance(button, ttk.Widget):  # One of the file dialog's, which Tcl made.
            self._root.tk.call(button, "state", "pressed")
        else:  # Under some window managers, Tk has taken it as pressed already.
            meant = self._is_meant(event) and button.instate(["!disabled"])
            button.state(["pressed" if meant else "!pressed"])

    def _clicked(self, event: "tk.Event[tk.Misc]") -> bool:
        self._pressed_on = event.widget if self._is_meant(event) else None
        self._last_click = self._click_of(event)
        return False

    def _released(self, event: "tk.Event[tk.Misc]") -> None:
        """If the press took its widget away, the release goes to whatever lay under it."""
        pressed_on, self._pressed_on = self._pressed_on, None
        self._timer.wake()
        if event.widget is pressed_on:
            event.widget.event_generate("<<Clicked>>", x=event.x, y=event.y)

    def _is_meant(self, press: "tk.Event[tk.Misc]") -> bool:
        stray = self._click_of(press).strays_from(self._last_click)
        return not (stray or self._shell.screen.deaf_for)

    def _click_of(self, event: "tk.Event[tk.Misc]") -> _Click:
        widget = event.widget
        pressable = isinstance(widget, _PRESSABLE) and widget.winfo_exists()
        label = str(widget["text"]) if pressable else ""
        return _Click(event.time, event.x_root, event.y_root, (str(widget), label))

    def _scroll(self, x: int, y: int, pixels: float) -> None:
        widget = self._root.winfo_containing(x, y)
        if widget and isinstance(widget.master, _Table) and widget.master.scroll(pixels):
            return
        if isinstance(widget, tk.Text) and widget.yview() != (0, 1):
            return  # It scrolls by itself.
        any(scroller.scroll(pixels) for scroller in scrollers_of(widget))
