"""Settings."""

from functools import partial
from pathlib import Path

from ..storage.dictionary import SIZES
from ..storage.files import StorageError
from ..wording import SIZE_NAMES
from . import theme
from .screen import PANEL, Screen
from .sound import Effect
from .stage import Box
from .widgets import Button, choices

_SWITCHES = {
    "sound": ("Sound", "Ticks, chimes and the low-time warning."),
    "reduced_motion": ("Reduced motion", "Nothing rolls, slides or shakes."),
    "auto_stop": ("Reels stop by themselves", "No need to press Space after each word."),
}
_ON_OFF = {False: "Off", True: "On"}
_ROW = 61


class SettingsScreen(Screen):
    page = "F5"

    def draw(self) -> None:
        app, controls = self.app, self.controls
        settings = app.preferences.now
        self.heading("Settings")
        self.stage.plate(PANEL, theme.PANEL, theme.RAISED)
        for number, (name, (title, detail)) in enumerate(_SWITCHES.items()):
            box = self._row(number, title, detail, 200)
            choices(
                controls, box, _ON_OFF, getattr(settings, name), partial(self._set, name), title
            )
        detail = f"Larger ones accept rarer words. In use now: {SIZE_NAMES[app.words.size]}."
        sizes = {size: f"{SIZE_NAMES[size]} ({size})" for size in SIZES}
        chosen = settings.dictionary_size or app.words.size
        choices(controls, self._row(3, "Dictionary", detail, 430), sizes, chosen, self._set_size)
        box = self._row(4, "Full screen", "Or drag the window to any size: it is remembered.", 200)
        Button(controls, box, "Switch", app.window.toggle_full_screen, key="F11")
        box = self._row(5, "Shortcut", "Start the game from your computer's own menu.", 200)
        Button(controls, box, "Add Shortcut", self._add_shortcut)
        self.back_button()

    def _row(self, number: int, title: str, detail: str, width: float) -> Box:
        """Draw a setting's name, and return the place for its control."""
        top, left = PANEL.y + 4 + number * _ROW, PANEL.x + 20
        if number:
            self.stage.rule(left, top, PANEL.width - 40, theme.RAISED)
        self.stage.text(left, top + 20, title, theme.STRONG, anchor="w")
        self.stage.text(left, top + 42, detail, theme.SMALL, theme.MUTED, "w")
        return Box(PANEL.right - 20 - width, top + 11, width, 40)

    def _set(self, name: str, on: bool) -> None:
        self.app.preferences.change(**{name: on})
        self.app.speaker.set_enabled(self.app.preferences.now.sound)
        self.app.speaker.play(Effect.LOCK)
        self.app.redraw()

    def _set_size(self, size: int) -> None:
        self.app.preferences.change(dictionary_size=size)
        self.app.load_dictionary()
        self.app.redraw()

    def _add_shortcut(self) -> None:
        status = self.app.status

        def added(path: Path) -> None:
            status.report("shortcut", [])
            status.say(f"Added the shortcut {path}")

        def failed(error: StorageError) -> None:
            status.report("shortcut", [str(error)])

        self.app.disk.run(self.app.launch.add_shortcut, added, failed)
