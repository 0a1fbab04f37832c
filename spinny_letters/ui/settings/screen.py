"""Settings."""

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from ...audio.sound import Effect
from ...storage.settings import TEXT_SIZES
from ...wording import SIZE_NAMES
from .. import actions
from ..actions import Action
from ..kit.buttons import Button, ChoiceRow, Slider, Switch
from ..kit.frames import Card, Frame, show
from ..kit.labels import Label, OneLine, Paragraph
from ..kit.reflow import Columns, Flow
from ..kit.screen import Screen, Stage
from ..players.transfers import Transfers

T = TypeVar("T")

_THEMES = {"dark": "Dark", "light": "Light", "contrast": "High Contrast"}
_KEYBOARDS = {(False, False): "Off", (True, False): "On", (True, True): "Finger guide"}
"""Whether there is one, and whether it has the guide, which can't be shown without it."""
_SWITCHES = {
    "reduced_motion": ("Reduced motion", "Nothing rolls, slides or shakes."),
    "sound": ("Sound effects", ""),
    "speech": ("Speech", "Reads the game aloud. Help has its keys."),
    "auto_stop": ("Reels stop by themselves", "No need to press Space after each word."),
    "british": ("British spellings too", "Accept colour as well as color."),
    "family": (
        "Family",
        "Refuse rude words, and hide Allow This Word. Easy players always have it.",
    ),
}


class SettingsScreen(Screen):
    title = "Settings"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._switches: dict[str, Switch] = {}
        self._transfers = Transfers(self, self.services)
        columns = Columns(self.body, 320, 3)
        look, play, words = Frame(columns), Frame(columns), Frame(columns)
        for column, first, second in (
            (look, self._look(look), self._window(look)),
            (play, self._play(play), self._sound(play)),
            (words, self._words(words), self._backup(words)),
        ):
            column.stack(first, second, tall=first)
        columns.hold(look, play, words)
        columns.quiet = True
        self.body.stack(columns)
        self.buttons(actions.BACK.does(self.navigator.back))
        services = self.services
        self.watch(services.preferences.changed, services.words.changed, services.players.changed)

    def refresh(self) -> None:
        now, player = self.services.preferences.now, self.services.players.current
        for name, switch in self._switches.items():
            switch.set(getattr(now, name))
        self._themes.set(now.theme)
        self._whose_size.set("" if player.unnamed else f"For {player.name} only.")
        self._text_sizes.set(self.theme.text_size)
        self._keyboards.set((now.screen_keyboard or now.finger_guide, now.finger_guide))
        self._dictionaries.set(now.dictionary_size or self.services.words.size)
        show(self._volume, now.sound)
        self._show_download()

    def tick(self, seconds: float) -> None:
        self._transfers.tick()
        self._show_download()

    def _show_download(self) -> None:
        words = self.services.words
        in_use = f"Larger ones accept rarer words. In use now: {SIZE_NAMES[words.size]}."
        self._download.set(words.downloading or in_use)

    def _look(self, parent: tk.Misc) -> Card:
        card = _card(parent, "Look")
        self._themes = _choice(card, "Theme", _THEMES, lambda theme: self._set(theme=theme))
        sizes = {size: f"{size}%" for size in TEXT_SIZES}
        self._text_sizes = _choice(card, "Text size", sizes, self._set_text_size)
        self._whose_size = OneLine(card, font="small", tone="quiet")
        card.stack(self._whose_size, gap=4)
        self._switch(card, "reduced_motion")
        return card

    def _window(self, parent: tk.Misc) -> Card:
        return _with_buttons(_card(parent, "Window"), *self.stage.desktop_actions)

    def _play(self, parent: tk.Misc) -> Card:
        card = _card(parent, "Play")
        self._switch(card, "auto_stop")
        self._keyboards = _choice(card, "On-screen keyboard", _KEYBOARDS, self._set_keyboard)
        about = "For a mouse or a touch screen. The guide shows which finger takes each key."
        card.stack(Paragraph(card, about, "small", "quiet"), gap=4)
        return card

    def _sound(self, parent: tk.Misc) -> Card:
        card = _card(parent, "Sound")
        self._switch(card, "sound")
        self._volume = row = Frame(card)
        slider = Slider(row, self.services.preferences.now.volume, self._set_volume)
        row.line_up(Label(row, "Volume", tone="quiet"), slider, wide=slider)
        card.stack(row, gap=6)
        self._switch(card, "speech")
        return card

    def _words(self, parent: tk.Misc) -> Card:
        card = _card(parent, "Words")
        self._dictionaries = _choice(
            card, "Dictionary", SIZE_NAMES, lambda size: self._set(dictionary_size=size)
        )
        self._download = Paragraph(card, font="small", tone="quiet")
        card.stack(self._download, gap=4)
        self._switch(card, "british")
        self._switch(card, "family")
        return card

    def _backup(self, parent: tk.Misc) -> Card:
        card = _card(parent, "Everyone’s games")
        return _with_buttons(card, self._transfers.back_up, self._transfers.bring_in)

    def _switch(self, card: Card, name: str) -> None:
        label, about = _SWITCHES[name]
        self._switches[name] = Switch(card, label, False, partial(self._turn, name))
        card.stack(self._switches[name])
        if about:
            card.stack(Paragraph(card, about, "small", "quiet"), gap=0)

    def _set(self, **changes: Any) -> None:
        self.services.preferences.change(**changes)
        self.speaker.play(Effect.LOCK)

    def _turn(self, name: str, on: bool) -> None:
        self._set(**{name: on})

    def _set_keyboard(self, choice: tuple[bool, bool]) -> None:
        self._set(screen_keyboard=choice[0], finger_guide=choice[1])

    def _set_text_size(self, size: int) -> None:
        players = self.services.players
        players.update(replace(players.current, text_size=size))
        self.speaker.play(Effect.LOCK)

    def _set_volume(self, volume: int) -> None:
        if volume != self.services.preferences.now.volume:
            self._set(volume=volume)


def _card(parent: tk.Misc, title: str) -> Card:
    card = Card(parent)
    card.stack(Label(card, title, "heading"))
    return card


def _choice(
    card: Card, label: str, options: Mapping[T, str], choose: Callable[[T], object]
) -> ChoiceRow[T]:
    card.stack(Label(card, label, "strong"))
    row = ChoiceRow(card, options, choose)
    card.stack(row, gap=6)
    return row


def _with_buttons(card: Card, *offered: Action) -> Card:
    row = Flow(card, gap=6)
    row.hold(*(Button(row, action) for action in offered))
    card.stack(row, gap=8)
    return card
