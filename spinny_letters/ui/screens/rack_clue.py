"""A game on the rack that wants one word for a clue."""

from collections.abc import Sequence

from ...rules.game import events
from ...rules.game.moves import Step
from .. import actions
from ..boards.tiles import Tile
from ..parts import wanted_word
from ..parts.tray_screen import TrayScreen
from ..widgets.frames import Card
from ..widgets.labels import Paragraph
from ..widgets.screen import Room


class RackClueScreen(TrayScreen):
    def build(self) -> None:
        super().build()
        skip = self.step(actions.SKIP, Step.SKIP)
        card = Card(self.body, (28, 10))
        self._clue = Paragraph(card, font="title", align="center")
        self._length = Paragraph(card, tone="quiet", align="center")
        card.stack(self._clue, self._length, gap=6)
        card.grid_anchor("center")
        # Tab skips, as it does on the reels.
        rack = self.build_rack(self.clear_word._replace(keys=()), self.shuffle)
        self.body.stack(self.scoreboard)
        self.body.stack(card, gap=5, tall=card)
        self.body.stack(self.guide, gap=6)
        self.body.stack(self.message, self.word, gap=2)
        self.body.stack(rack, self.keyboard, gap=4)
        self.confetti_board = self.rack
        self.game_buttons(self.hint, self.submit, skip, main=self.submit)
        self.actions = [self.submit, self.hint, self.shuffle, self.recall, skip]

    def dress(self, text: str) -> Sequence[Tile]:
        return wanted_word.tiles(self.game.puzzle(), super().dress(text))

    def follow(self, event: events.Event) -> None:
        match event:
            case events.HintGiven():
                self.message.say("")
            case events.Dealt():
                self.word.set("")

    def arrange(self, room: Room) -> None:
        super().arrange(room)
        self.fit_buttons(room, *self.footer_buttons, *self.rack_buttons)
        self.arrange_rack(room, large=room.height >= (600 if self.has_keyboard else 430))
        self._clue.set_font("heading" if room.short else "title")

    def refresh(self) -> None:
        super().refresh()
        if (puzzle := self.game.puzzle()).length:
            self._clue.set(self.clue(), "highlight" if puzzle.glimpse else None)
            self._length.set(wanted_word.length(puzzle))
        self.show_guide(self.lesson())
        self.refresh_buttons()

    def tick(self, seconds: float) -> float | None:
        wait = super().tick(seconds)
        if self.game.ending:
            self.show_results()
        return wait
