"""Charms on cards of their own: those on offer, those to give up, or those that a win opens."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ...rules.jackpot.cards import CHARMS
from ...rules.jackpot.game import JackpotGame, Take
from ..actions import Action, with_key
from ..kit.board import throw_confetti
from ..kit.buttons import Button
from ..kit.frames import Card, Frame
from ..kit.labels import Paragraph
from ..kit.motion import Motion
from ..kit.reflow import Columns, Room
from . import wording
from .boards import Emblem


class _Shown(NamedTuple):
    charm: str
    line: str
    note: str = ""


class Spread(Frame):
    def __init__(
        self,
        parent: tk.Misc,
        game: JackpotGame,
        motion: Motion,
        play: Callable[[Take], object],
        changed: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self._game, self._motion, self._play, self._changed = game, motion, play, changed
        self.taking = ""
        """The charm that waits for another to make way."""
        self.choices: list[Action] = []
        self._title = Paragraph(self, font="score", tone="good", align="center")
        self._about = Paragraph(self, tone="quiet", align="center")
        self._news = Paragraph(self, font="strong", tone="highlight", align="center")
        self._cards = Columns(self, 150)
        self._cards.stretch(None, 0)
        self.stack(self._title, self._about, self._news, gap=1)
        self.stack(self._cards, gap=10, tall=self._cards)
        self._room = Room(0, 0)
        self._dealt: object = None

    def arrange(self, room: Room) -> None:
        self._room = room
        self._title.set_font("heading" if room.slim or room.short else "score")
        self._about.set_font("small" if room.tiny else "body")
        self._news.set_font("small" if room.tiny else "strong")

    def refresh(self, tip: str) -> bool:
        """Returns whether the cards are new."""
        game, room = self._game, self._room
        state = game.stage, game.ending, self.taking, room.narrow, room.short, room.tiny
        if state == self._dealt:
            return False
        self._dealt = state
        held = [_Shown(each.name, wording.line_of(each)) for each in game.hand]
        if game.ending:
            opened = [_Shown(card.name, card.line) for card in game.unlocked]
            news = "These charms are now open:" if opened else ""
            self._deal("You beat the house!", wording.opened(game), news, opened or held)
        elif self.taking:
            title = f"Which makes way for {self.taking}?"
            rule = wording.house_rule_ahead(game)
            self._deal(title, CHARMS[self.taking].line, rule, held, "Give Up")
        else:
            offer = [
                _Shown(name, CHARMS[name].line, wording.would_add(game, name))
                for name in game.offer
            ]
            title, about = (
                f"Stage {game.stage - 1} beaten!",
                wording.next_stage(game, tip, room.tiny),
            )
            self._deal(title, about, wording.house_rule_ahead(game), offer, "Take")
        return True

    def go_back(self) -> None:
        self.taking = ""
        self._changed()

    def _choose(self, charm: str) -> None:
        move = Take(self.taking, drop=charm) if self.taking else Take(charm)
        if self._game.can(move):
            self.taking = ""
            self._play(move)
        else:
            self.taking = charm
            self._changed()

    def _deal(
        self, title: str, about: str, news: str, shown: Sequence[_Shown], verb: str = ""
    ) -> None:
        self._title.set(title)
        self._about.set(about)
        self._news.set_or_hide(news)
        self._motion.finish_all()  # Confetti may be falling on the cards that go.
        self._cards.clear()
        few = len(shown) <= 3
        self._cards.grid(padx=self.theme.px(70 if few and not self._room.narrow else 0))
        cards = [self._card(each, few) for each in shown]
        self.choices = []
        for number, (card, each) in enumerate(zip(cards, shown, strict=True), 1):
            said = [f"{each.charm}.", each.line, each.note and f"{each.note}."]
            if verb:
                action = Action(verb, partial(self._choose, each.charm), keys=(str(number),))
                card.make_clickable(action.run)
                card.stack(Button(card, action, "small" if self._room.short else "plain"), gap=6)
                self.choices.append(action)
                said.append(with_key(action))
            card.read_as = [" ".join(filter(None, said))]
        self._cards.hold(*cards)

    def _card(self, shown: _Shown, few: bool) -> Card:
        room = self._room
        large = few and not (room.narrow or room.short)
        card = Card(self._cards, (16, 12) if large else (10, 6))
        name = Paragraph(card, shown.charm, "title" if large else "figure", align="center")
        line = Paragraph(card, shown.line, "body" if large else "small", align="center")
        if room.tiny or (room.narrow and not few):
            card.stack(name, line, gap=0, sticky="new", tall=line)
            return card
        emblem = Emblem(card, CHARMS[shown.charm])
        note = Paragraph(card, shown.note, "small", "quiet", "center")
        card.stack(emblem, tall=emblem)
        if self._game.ending and few:
            throw_confetti(emblem, self._motion)
        card.stack(name, line, note, gap=2, sticky="new")
        # Room for the longest texts, so that the cards' pictures and names stay level.
        card.rowconfigure(2, minsize=self.theme.text_px(46 if large else 58 if few else 76))
        card.rowconfigure(3, minsize=self.theme.text_px(40 if few and room.narrow else 0))
        return card
