"""What is in the window: its look, the top bar, and the screen for the navigator's route."""

import tkinter as tk

from msgspec.structs import replace

from ...audio.sound import Speaker
from ...services.assembly import Services
from ...services.signal import Signal
from ...storage.settings import TEXT_SIZES
from ..kit.dialogs import dialogs_of
from ..kit.frames import Frame, descendants, rescale, show
from ..kit.reflow import Room
from ..kit.routes import Navigator, Route, load
from ..kit.screen import Screen, Stage
from ..platform import input_method
from ..platform.frames import FRAME
from ..platform.window import Window
from ..theme import styles
from ..theme.theme import Theme
from .top_bar import TopBar


class Look:
    def __init__(self, root: tk.Tk, window: Window, services: Services) -> None:
        self.changed: Signal[[]] = Signal()
        self.size = window.size
        self._root, self._window = root, window
        self._preferences, self._players = services.preferences, services.players
        self.theme = Theme(root, *self._wanted())
        self.theme.style(styles.base)
        root.configure(background=self.theme["background"])
        self._preferences.changed.connect(self._follow)
        self._players.changed.connect(self._follow)

    @property
    def still(self) -> bool:
        return self._preferences.now.reduced_motion

    def resized(self, width: int, height: int) -> None:
        if (width, height) != self.size:
            self.size = width, height
            self._window.note_geometry()
            self._follow(resized=True)

    def step_text_size(self, step: int) -> None:
        place = TEXT_SIZES.index(self.theme.text_size) + step
        if 0 <= place < len(TEXT_SIZES):
            self._players.update(replace(self._players.current, text_size=TEXT_SIZES[place]))

    def _wanted(self) -> tuple[str, float, int]:
        settings, own = self._preferences.now, self._players.current.text_size
        text_size = own if own in TEXT_SIZES else settings.text_size
        return settings.theme, self._window.zoom_for(*self.size), text_size

    def _follow(self, resized: bool = False) -> None:
        theme, zoom = self.theme, self.theme.zoom
        if restyled := theme.change(*self._wanted()):
            self._root.configure(background=theme["background"])
        if theme.zoom != zoom:
            rescale(self._root, theme.zoom / zoom)
        if resized or restyled:
            self.changed.emit()


class Shell(Stage):
    """A screen lives as long as its route is on a stack. Time passes only for the one on show."""

    def __init__(
        self, root: tk.Tk, services: Services, navigator: Navigator, speaker: Speaker, look: Look
    ) -> None:
        super().__init__(root, services, navigator, speaker)
        self.switched: Signal[[]] = Signal()
        self._look = look
        self._screens: dict[Route, Screen] = {}
        self.top_bar = TopBar(self)
        self.top_bar.grid(row=0, column=0, sticky="ew", pady=(0, self.gap))
        self.stretch(0, 1)
        self.place(relwidth=1, relheight=1)
        self._never_shown = Frame(self)

    def open(self) -> None:
        """Show the first screen, and follow the navigator from then on."""
        self.screen = self._screen_for(self.navigator.route)
        self.bind("<Configure>", lambda event: self._look.resized(event.width, event.height))
        self._look.changed.connect(self._fit)
        self.navigator.changed.connect(self._follow)
        self.navigator.ask_to_leave = lambda go: self.screen.ask_to_leave(go)
        self._fit()
        self.update_idletasks()  # The top bar settles first, since a screen has what it leaves.
        self._present(self.screen)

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
        self.top_bar.arrange(self._look.size[0] - 2 * self._margins[0])
        for button in self.screen.footer_buttons:
            button.show_key(not room.slim)
        if title := self.screen.title_label:
            title.set_font("heading" if room.tiny else "title")
        self.screen.arrange(room)

    def _follow(self) -> None:
        kept = {route for stack in self.navigator.stacks.values() for route in stack}
        gone = [self._screens.pop(route) for route in self._screens.keys() - kept]
        before, self.screen = self.screen, self._screen_for(self.navigator.route)
        if self.screen is not before:
            for dialog in dialogs_of(self.winfo_toplevel()):
                dialog.destroy()
            self.screen.deaf_for = before.deaf_for
            before.on_show = False
            before.motion.finish_all()
            before.leave()
            input_method.turn_off(self)
            self._present(self.screen)
        for screen in gone:
            screen.destroy()
        self.switched.emit()

    def _screen_for(self, route: Route) -> Screen:
        if route not in self._screens:
            self._screens[route] = load(route.place.screen)(self, *route.values, **route.named)
        return self._screens[route]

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
