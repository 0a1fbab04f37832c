"""A body over a row of buttons, and the questions and news that are shown inside the window."""

import tkinter as tk
from collections.abc import Sequence

from ..actions import BACK, CONFIRM, Action
from ..theme.palettes import Role
from ..theme.styles import ButtonKind
from ..theme.theme import theme_of
from .buttons import Button
from .frames import Frame, once_idle
from .labels import Align, Badge, Paragraph
from .reflow import Flow, room_of
from .scrolling import Scrollbar, Scroller

INTERRUPT = "<<Interrupt>>"
"""Has a game in play paused, which hides its puzzle, before a dialog opens."""

_WIDTH = 540


class Sheet(Frame):
    """A screen or a dialog: `body`, which scrolls if it must, over `footer`, a row that stays."""

    footer_align: Align = "left"
    main_button: Button

    def __init__(self, parent: tk.Misc, title: str, ground: Role | None = None) -> None:
        super().__init__(parent, ground)
        self.actions: list[Action] = []
        """A key does the first of these that has it and is enabled."""
        self.paged: Scrollbar | None = None
        """Of a list that Page Up and Page Down go through before they move the body."""
        self.scroller = Scroller(self)
        self.body = self.scroller.body
        self.footer = Flow(self, self.footer_align)
        self.stack(self.scroller, self.footer, gap=10, tall=self.scroller)
        self.title_label = Paragraph(self.body, title, "title") if title else None
        if self.title_label:
            self.body.stack(self.title_label)

    def buttons(
        self,
        *actions: Action,
        main: Action | None = None,
        keys: Sequence[Action] = (),
        look: ButtonKind = "main",
    ) -> None:
        """Make these the footer's buttons, with the main one at the right. `keys` have none."""
        self.footer.clear()
        self.actions, trailing = [*keys, *actions], []
        if main:
            self.main_button = Button(self.footer, main, look)
            self.actions.append(main)
            trailing.append(self.main_button)
        self.footer.hold(*(Button(self.footer, action) for action in actions), trailing=trailing)

    @property
    def footer_buttons(self) -> list[Button]:
        return [item for item in self.footer.items if isinstance(item, Button)]

    def refresh_buttons(self) -> None:
        for button in self.footer_buttons:
            button.refresh()

    def turn_page(self, step: int) -> None:
        """For Page Up and Page Down."""
        if not (self.paged and self.paged.turn_page(step)):
            self.scroller.turn_page(step)


class Dialog(Sheet):
    """Stands over its screen, and takes every key and click until it closes."""

    footer_align = "right"

    def __init__(self, parent: tk.Misc, title: str, text: str = "", width: int = _WIDTH) -> None:
        window = parent.winfo_toplevel()
        window.event_generate(INTERRUPT)
        super().__init__(window, title, "surface")
        self.actions = [BACK.does(self.close)]
        self._focus_before, self._width = window.focus_lastfor(), width
        # The scrollbar's room is kept, or its coming would rewrap the text and resize the dialog.
        across, down, bar = map(self.theme.px, (24, 16, 17))
        self.configure(padding=(across, down, across - bar, down))
        self.scroller.columnconfigure(1, minsize=bar)
        self.footer.grid(padx=(0, bar))
        grounds: tuple[tuple[Role, int], ...] = (("surface", self.theme.px(3)), ("highlight", 0))
        for ground, inset in grounds:  # Its edge is square, since Tk has no clear corners.
            layer = Frame(self, ground)
            layer.place(x=inset, y=inset, width=-2 * inset, height=-2 * inset, bordermode="outside")
            layer.place(relwidth=1, relheight=1)
            layer.lower()
        if text:
            self.body.stack(Paragraph(self.body, text))
        fit_soon = once_idle(self, self._fit)
        for part in (self, self.body, self.footer):
            part.bind("<Configure>", fit_soon, add=True)
        self._fit()
        self.give_focus(self)

    def give_focus(self, control: tk.Misc) -> None:
        self.update_idletasks()  # Only a widget on show can take the focus.
        control.focus_set()

    def offer(self, *answers: Action, cancel: str = "Cancel", look: ButtonKind = "main") -> None:
        """End with a row of buttons, each of which closes it first. The last answer stands out."""
        closing = [*map(self._closing, answers)]
        main = closing.pop() if closing else None
        self.buttons(BACK.does(self.close).named(cancel), *closing, main=main, look=look)

    def offer_list(self, *choices: Action) -> None:
        """The same, as a menu: a button under a button."""
        self.actions = [*map(self._closing, choices), *self.actions]
        self.body.stack(*(Button(self.body, action) for action in self.actions), gap=8)

    def close(self) -> None:
        if self._focus_before and self._focus_before.winfo_exists():
            self._focus_before.focus_set()
        self.destroy()

    def _closing(self, action: Action) -> Action:
        def run() -> None:
            self.close()
            action.run()

        return action._replace(run=run)

    def _fit(self) -> None:
        window = self.master
        if self.title_label:
            self.title_label.set_font("heading" if room_of(self).tiny else "title")
        width = min(self.theme.text_px(self._width), window.winfo_width() - 2 * self.gap)
        around = self.winfo_reqheight() - self.scroller.winfo_reqheight()
        height = min(self.body.winfo_reqheight() + around, window.winfo_height() - 2 * self.gap)
        self.place(relx=0.5, rely=0.5, anchor="center", width=width, height=height)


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
