"""The rules, each with an example, and the keys."""

import tkinter as tk
from collections.abc import Sequence

from ...rules.game.modes import TEST, modes_of
from ...wording import GAME_NAMES
from .. import actions
from ..actions import Shortcut, key_label, on_keys
from ..kit.buttons import Tabs
from ..kit.frames import Card, Frame
from ..kit.labels import Label, Paragraph
from ..kit.reflow import Columns, Flow
from ..kit.screen import Screen, Stage
from ..kit.tiles import TileRow, tiles_of
from .wording import GAME_TEXTS, LEARNING_RULES, Rule, text_of

_CREDIT = (
    "Words from SCOWL, by Kevin Atkinson and contributors, and from ENABLE, by Alan Beale and M. "
    "Cooper. Inflections from Alan Beale's 2of12id. The definitions are model-written. Typefaces: "
    "Fredoka One and Hanken Grotesk."
)


_PAGES = ("Playing", "More ways", "Keys")


class HelpScreen(Screen):
    spoken_name = "How to play. Left and Right turn the page"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        top = Flow(self.body, gap=6)
        self._tabs = Tabs(top, dict(enumerate(_PAGES)), self._turn_to)
        top.hold(Label(top, "How to play", "title"), trailing=self._tabs.all)
        self._page = Frame(self.body)
        self.body.stack(top, self._page, gap=8)
        back = actions.BACK.does(self.navigator.back)._replace(keys=actions.RESUME.keys)
        turns = on_keys(lambda step: self._turn_to(self._number + step), {"Left": -1, "Right": 1})
        self.buttons(back, keys=turns)
        self._turn_to(0)

    def _turn_to(self, number: int) -> None:
        self._number: int = number % len(_PAGES)
        self._tabs.set(self._number)
        self._page.clear()
        game, page = self.navigator.game, self._page
        if _PAGES[self._number] == "Keys":
            cards = Columns(page, 240, 4)
            cards.hold(
                _key_card(cards, f"In {GAME_NAMES[game]}", actions.IN_GAME[game]),
                _key_card(cards, "On the menus", actions.ON_MENUS),
                _key_card(cards, "Everywhere", actions.EVERYWHERE),
                _key_card(cards, "Without the screen", actions.WITH_SPEECH),
            )
            page.stack(cards, Paragraph(page, _CREDIT, "small", "quiet"), gap=8)
        else:
            cards = Columns(page, 330, 3)
            cards.hold(*(_rule_card(cards, rule) for rule in _rules_of(game)[self._number]))
            page.stack(cards)


def _rules_of(game: str) -> tuple[list[Rule], list[Rule]]:
    """Those of the game and of its cards, and then the rest."""
    text = GAME_TEXTS[game]
    first, *others = text.rules
    on_cards = [text_of(mode).rule for mode in text.cards]
    aside = [text_of(mode).rule for mode in modes_of(game) if mode not in (*text.cards, TEST)]
    return [first, *on_cards, *others], [*aside, *LEARNING_RULES, text_of(TEST).rule]


def _rule_card(parent: tk.Misc, rule: Rule) -> Card:
    card = Card(parent, (18, 10))
    example = TileRow(card, height=36, align=0)
    example.show(tiles_of(rule.example))
    text = Paragraph(card, rule.text)
    card.stack(Label(card, rule.title, "heading"), text, gap=4, sticky="new", tall=text)
    card.stack(example, Paragraph(card, rule.caption, "small", "quiet"), gap=4)
    return card


def _key_card(parent: tk.Misc, title: str, shortcuts: Sequence[Shortcut]) -> Card:
    card = Card(parent)
    rows = Frame(card)
    for row, shortcut in enumerate(shortcuts):
        keys = " or ".join(map(key_label, shortcut.keys[:2]))
        Label(rows, keys, "small", "highlight").grid(row=row, sticky="nw", pady=card.theme.px(3))
        about = Paragraph(rows, shortcut.about or shortcut.label, "small")
        about.grid(row=row, column=1, sticky="new", padx=(card.gap, 0), pady=card.theme.px(3))
    rows.stretch(1)
    card.stack(Label(card, title, "heading"), rows, gap=4)
    return card
