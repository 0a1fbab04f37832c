"""Questions and passing news, shown inside the window."""

import tkinter as tk

from ..actions import BACK, CONFIRM, Action
from ..theme.styles import ButtonKind
from ..theme.theme import theme_of
from .buttons import Button
from .frames import Card, Frame
from .labels import Badge, Paragraph
from .reflow import Flow
from .scroller import Scroller

_WIDTH = 540


class Dialog(Frame):
    """Covers the window and takes its keys until it closes. Add widgets with `body.stack`."""

    def __init__(self, parent: tk.Misc, title: str, text: str = "", width: int = _WIDTH) -> None:
        window = parent.winfo_toplevel()
        super().__init__(window, "well")
        self.actions: list[Action] = [BACK.does(self.close)]
        self._focus_before = window.focus_lastfor()
        self._width = width
        self.scroller = Scroller(self)
        self.scroller.grid(sticky="nsew", padx=self.gap, pady=self.gap)
        self.stretch(0, 0)
        self.body = Card(self.scroller.body, (26, 22))
        self.body.grid(row=1, column=1, sticky="nsew")
        for outer in (0, 2):
            self.scroller.body.stretch(outer, outer)
        self.body.stack(Paragraph(self.body, title, "title"))
        if text:
            self.body.stack(Paragraph(self.body, text))
        self.bind("<Configure>", lambda event: self._fit(event.width))
        self._fit(window.winfo_width())
        self.place(relwidth=1, relheight=1)
        self.lift()
        self.give_focus(self)

    def give_focus(self, control: tk.Misc) -> None:
        self.update_idletasks()  # Only a widget on show can take the focus.
        control.focus_set()

    def offer(self, *answers: Action, cancel: str = "Cancel", look: ButtonKind = "main") -> None:
        """End with a row of buttons, each of which closes it first. The last answer stands out."""
        row = Flow(self.body, "right")
        answers = tuple(map(self._closing, answers))
        self.actions = [*answers, BACK.does(self.close).named(cancel)]
        self.buttons = [Button(row, a, look if a is answers[-1] else "plain") for a in answers]
        row.hold(Button(row, self.actions[-1]), *self.buttons)
        self.body.stack(row, gap=20)

    def offer_list(self, *choices: Action) -> None:
        """The same, as a menu: a button under a button."""
        self.actions = [*map(self._closing, choices), *self.actions]
        self.body.stack(*(Button(self.body, action) for action in self.actions), gap=8)

    def turn_page(self, step: int) -> None:
        self.scroller.turn_page(step)

    def close(self) -> None:
        if self._focus_before and self._focus_before.winfo_exists():
            self._focus_before.focus_set()
        self.destroy()

    def _closing(self, action: Action) -> Action:
        def run() -> None:
            self.close()
            action.run()

        return action._replace(run=run)

    def _fit(self, room: int) -> None:
        width = min(self.theme.text_px(self._width), room - 4 * self.gap)
        self.scroller.body.columnconfigure(1, minsize=max(1, width))


def confirm(parent: tk.Misc, title: str, text: str, answer: Action, cancel: str = "Cancel") -> None:
    """Ask before something that can't be undone. No key says yes by habit: Tab reaches it."""
    Dialog(parent, title, text).offer(answer._replace(keys=()), cancel=cancel, look="danger")


def tell(parent: tk.Misc, title: str, text: str) -> None:
    """Say something that must not be missed. Enter closes it, as Esc does."""
    dialog = Dialog(parent, title, text)
    dialog.offer(cancel="OK")
    dialog.actions.append(CONFIRM.does(dialog.close))


def dialogs_of(window: tk.Misc) -> list[Dialog]:
    """Those that are open, the one in front last."""
    return [child for child in window.children.values() if isinstance(child, Dialog)]


class Toast(Badge):
    """News, over the top of the window. It goes by itself, or at a click anywhere."""

    def __init__(self, window: tk.Misc, top_bar: tk.Widget) -> None:
        super().__init__(window, fill="accent", font="body")
        self._top_bar = top_bar
        self._timer = ""
        window.bind("<Button-1>", lambda _: self.say(""), add=True)

    def say(self, news: str) -> None:
        if self._timer:
            self.after_cancel(self._timer)
            self._timer = ""
        self.set(news)
        if not news:
            self.place_forget()
            return
        self.configure(wraplength=round(self.master.winfo_width() * 0.6))
        bar = self._top_bar  # Its controls must stay in reach.
        below = bar.winfo_y() + bar.winfo_height() if bar.winfo_manager() else 0
        self.place(relx=0.5, y=below + theme_of(self).px(12), anchor="n")
        self.lift()
        self._timer = self.after(2500 + 50 * len(news), self.say, "")
