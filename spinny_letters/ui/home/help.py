"""The rules, each with an example, and the keys."""

import tkinter as tk
from collections.abc import Sequence

from ...rules.game.modes import modes_of
from ...wording import GAME_NAMES
from .. import actions
from ..actions import Shortcut, key_label
from ..kit.frames import Card, Frame
from ..kit.labels import Label, Paragraph
from ..kit.reflow import Columns
from ..kit.screen import Screen, Stage
from ..kit.tiles import TileRow, tiles_of
from .wording import GAME_TEXTS, LEARNING_RULES, Rule, text_of

_CREDIT = (
    "Words from SCOWL, by Kevin Atkinson and contributors, and inflections from Alan Beale's "
    "2of12id. The definitions are model-written. Typefaces: Fredoka One and Hanken Grotesk."
)


class HelpScreen(Screen):
    title = "How to play"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        game = self.navigator.game
        rules, keys = Columns(self.body, 330, 3), Columns(self.body, 330, 2)
        text = GAME_TEXTS[game]
        first, *others = text.rules
        modes = dict.fromkeys((*text.cards, *modes_of(game)))
        every_rule = (first, *(text_of(mode).rule for mode in modes), *others, *LEARNING_RULES)
        rules.hold(*(_rule_card(rules, rule) for rule in every_rule))
        keys.hold(
            _key_card(keys, f"In {GAME_NAMES[game]}", actions.IN_GAME[game]),
            _key_card(keys, "On the menus", actions.ON_MENUS),
            _key_card(keys, "Everywhere", actions.EVERYWHERE),
            _key_card(keys, "Without the screen", actions.WITH_SPEECH),
        )
        self.body.stack(rules, Label(self.body, "Keys", "title"), keys)
        self.body.stack(Paragraph(self.body, _CREDIT, "small", "quiet"))
        self.buttons(actions.BACK.does(self.navigator.back)._replace(keys=actions.RESUME.keys))


def _rule_card(parent: tk.Misc, rule: Rule) -> Card:
    card = Card(parent)
    example = TileRow(card, height=46, align=0)
    example.show(tiles_of(rule.example))
    text = Paragraph(card, rule.text)
    card.stack(Label(card, rule.title, "heading"), text, gap=4, sticky="new", tall=text)
    card.stack(example, Paragraph(card, rule.caption, "small", "quiet"), gap=6)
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
