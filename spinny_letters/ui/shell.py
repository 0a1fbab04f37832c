"""What is in the window: the top bar, and the screen for the navigator's route."""

import tkinter as tk
from collections.abc import Callable

from ..services.signal import Signal
from .look import Look
from .navigation import Navigator, Route
from .parts.top_bar import TopBar
from .platform.frames import FRAME
from .widgets.dialogs import Dialog, dialogs_of
from .widgets.frames import Frame, descendants, show
from .widgets.screen import Room, Screen


class Shell(Frame):
    """A screen lives as long as its route is on a stack. Time passes only for the one on show."""

    def __init__(
        self,
        root: tk.Tk,
        navigator: Navigator,
        look: Look,
        make_top_bar: Callable[[tk.Misc], TopBar],
        make_screen: Callable[[tk.Misc, Route], Screen],
    ) -> None:
        super().__init__(root)
        self.switched: Signal[[]] = Signal()
        self._navigator, self._make_screen, self._look = navigator, make_screen, look
        self._screens: list[tuple[Route, Screen]] = []
        self.top_bar = make_top_bar(self)
        self.top_bar.grid(row=0, column=0, sticky="ew", pady=(0, self.gap))
        self.stretch(0, 1)
        self.place(relwidth=1, relheight=1)
        self._never_shown = Frame(self)
        self.screen = self._screen_for(navigator.route)
        self.bind("<Configure>", lambda event: look.resized(event.width, event.height))
        look.changed.connect(self._fit)
        navigator.changed.connect(self._follow)
        navigator.ask_to_leave = lambda go: self.screen.ask_to_leave(go)
        self._fit()
        self.update_idletasks()  # The top bar settles first, since a screen has what it leaves.
        self._present(self.screen)

    @property
    def dialog(self) -> Dialog | None:
        return next(reversed(dialogs_of(self.winfo_toplevel())), None)

    @property
    def front(self) -> Screen | Dialog:
        return self.dialog or self.screen

    def tick(self, seconds: float) -> float | None:
        """Returns how soon the next tick is wanted, if at all."""
        screen = self.screen
        screen.deaf_for = max(0.0, screen.deaf_for - seconds)
        screen.motion.still = self._look.still
        screen.motion.advance(seconds)
        wait = screen.tick(seconds)
        if self.screen is not screen or screen.motion.moving:
            return FRAME
        return min(filter(None, (wait, screen.deaf_for)), default=None)

    def _fit(self) -> None:
        room = Room(*(side / self.theme.text_zoom for side in self._look.size))
        across, down = (14, 8) if room.narrow or room.short else (28, 14)
        self._margins = self.theme.px(across), self.theme.px(down)
        self.configure(padding=self._margins)
        self.top_bar.arrange(room)
        self.screen.arrange(room)

    def _follow(self) -> None:
        routes = [route for stack in self._navigator.stacks.values() for route in stack]
        gone = [pair for pair in self._screens if not any(pair[0] is route for route in routes)]
        self._screens = [pair for pair in self._screens if pair not in gone]
        before, self.screen = self.screen, self._screen_for(self._navigator.route)
        if self.screen is not before:
            for dialog in dialogs_of(self.winfo_toplevel()):
                dialog.destroy()
            self.screen.deaf_for = before.deaf_for
            before.on_show = False
            before.motion.finish_all()
            before.leave()
            self._present(self.screen)
        for _, screen in gone:
            screen.destroy()
        self.switched.emit()

    def _screen_for(self, route: Route) -> Screen:
        screen = next((screen for each, screen in self._screens if each is route), None)
        if screen is None:
            screen = self._make_screen(self, route)
            self._screens.append((route, screen))
        return screen

    def _present(self, screen: Screen) -> None:
        """The screen before stays in view until this one is ready."""
        screen.on_show, screen.motion.still = True, self._look.still
        self._fit()
        screen.refresh()
        if screen.winfo_width() == 1:
            self._lay_out_unseen(screen)
        if screen is self.screen:  # Whatever was waiting to be done may have moved on.
            for other in self.grid_slaves(row=1):
                other.grid_remove()
            show(self.top_bar, screen.has_top_bar)
            screen.grid(row=1, column=0, sticky="nsew")
            screen.lower(self.top_bar)  # Tab reaches the screen's own controls first.
            self.update_idletasks()  # Only a widget on show can take the focus.
        if screen is self.screen:
            screen.enter()

    def _lay_out_unseen(self, screen: Screen) -> None:
        """A layout takes several passes, and on show each of them would be drawn."""
        for widget in descendants(screen):
            widget.winfo_id()  # Until it has a window, Tk doesn't tell a widget its size.
        (width, height), (across, down) = self._look.size, self._margins
        bar = self.top_bar.winfo_reqheight() + self.gap if screen.has_top_bar else 0
        screen.place(
            in_=self._never_shown, width=width - 2 * across, height=height - 2 * down - bar
        )
        self.update_idletasks()
        for widget in list(descendants(screen)):
            widget.event_generate("<<Resized>>")  # The boards needn't wait to draw themselves.
