"""Settings."""

import tkinter as tk
from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from ...audio.sound import Effect
from ...storage.settings import TEXT_SIZES
from ...wording import SIZE_NAMES
from .. import actions
from ..kit.buttons import Button, ChoiceRow, Slider, Switch
from ..kit.frames import Card, Frame
from ..kit.labels import Label, Paragraph
from ..kit.reflow import Columns, Flow
from ..kit.screen import Screen, Stage

_THEMES = {"dark": "Dark", "light": "Light", "contrast": "High Contrast"}
_SWITCHES = {
    "reduced_motion": ("Reduced motion", "Nothing rolls, slides or shakes."),
    "sound": ("Sound", ""),
    "speech": ("Speech", "Reads the game aloud. Help has its keys."),
    "auto_stop": ("Reels stop by themselves", "No need to press Space after each word."),
    "screen_keyboard": ("On-screen keyboard", "Play with a mouse or a touch screen."),
    "finger_guide": ("Finger guide", "The keyboard shows which finger takes each key."),
    "british": ("British spellings too", "Accept colour as well as color."),
    "family": ("Family", "Refuse rude words, and hide Allow This Word."),
}


class SettingsScreen(Screen):
    title = "Settings"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._controls: dict[str, Switch | ChoiceRow[Any]] = {}
        cards = Columns(self.body, 320, 3)
        cards.hold(self._look(cards), self._play(cards), self._dictionary(cards))
        cards.quiet = True
        self.body.stack(cards)
        self.buttons(actions.BACK.does(self.navigator.back))
        self.watch(self.services.preferences.changed, self.services.words.changed)

    def refresh(self) -> None:
        now = self.services.preferences.now
        now = replace(now, dictionary_size=now.dictionary_size or self.services.words.size)
        for name, control in self._controls.items():
            control.set(getattr(now, name))
        self._show_download()

    def tick(self, seconds: float) -> float | None:
        self._show_download()
        return None

    def _show_download(self) -> None:
        in_use = (
            f"Larger ones accept rarer words. In use now: {SIZE_NAMES[self.services.words.size]}."
        )
        self._download.set(self.services.words.downloading or in_use)

    def _look(self, parent: tk.Misc) -> Card:
        card = _card(parent, "Look")
        self._choice(card, "theme", "Theme", _THEMES)
        self._choice(card, "text_size", "Text size", {size: f"{size}%" for size in TEXT_SIZES})
        self._switch(card, "reduced_motion")
        row = Flow(card, gap=6)
        row.hold(*(Button(row, action) for action in self.stage.desktop_actions))
        card.stack(row, gap=16)
        return card

    def _play(self, parent: tk.Misc) -> Card:
        card = _card(parent, "Play")
        self._switch(card, "sound")
        row = Frame(card)
        slider = Slider(row, self.services.preferences.now.volume, self._set_volume)
        row.line_up(Label(row, "Volume", tone="quiet"), slider, wide=slider)
        card.stack(row, gap=8)
        self._switch(card, "speech")
        self._switch(card, "auto_stop")
        self._switch(card, "screen_keyboard")
        self._switch(card, "finger_guide")
        return card

    def _dictionary(self, parent: tk.Misc) -> Card:
        card = _card(parent, "Words")
        self._choice(card, "dictionary_size", "Dictionary", SIZE_NAMES)
        self._download = Paragraph(card, font="small", tone="quiet")
        card.stack(self._download, gap=6)
        self._switch(card, "british")
        self._switch(card, "family")
        return card

    def _switch(self, card: Card, name: str) -> None:
        label, about = _SWITCHES[name]
        self._controls[name] = Switch(card, label, False, partial(self._set, name))
        card.stack(self._controls[name], gap=16)
        if about:
            card.stack(Paragraph(card, about, "small", "quiet"), gap=0)

    def _choice(self, card: Card, name: str, label: str, options: Mapping[Any, str]) -> None:
        card.stack(Label(card, label, "strong"), gap=16)
        self._controls[name] = ChoiceRow(card, options, partial(self._set, name))
        card.stack(self._controls[name], gap=6)

    def _set(self, name: str, value: object) -> None:
        self.services.preferences.change(**{name: value})
        self.speaker.play(Effect.LOCK)

    def _set_volume(self, volume: int) -> None:
        if volume != self.services.preferences.now.volume:
            self._set("volume", volume)


def _card(parent: tk.Misc, title: str) -> Card:
    card = Card(parent)
    card.stack(Label(card, title, "heading"))
    return card
