"""What the games on the rack share: its tiles, which are typed or clicked into a word."""

from collections.abc import Sequence
from functools import partial

from ...audio.sound import Effect
from ...rules.game.moves import Step
from ...rules.game.values import Phase
from .. import actions
from ..actions import Action
from ..boards.rack import RackBoard
from ..boards.tiles import Tile
from ..platform.keyboard import Key
from ..widgets.buttons import Button
from ..widgets.frames import Frame
from ..widgets.screen import Room
from .play_screen import PlayScreen
from .status_bar import StatusBar


class TrayScreen(PlayScreen):
    def build(self) -> None:
        self.game = self.session.match.rack
        self.scoreboard = StatusBar(self, self.session, self.pause, self.word, self.stage)
        self.submit = self.submit._replace(enabled=self.playing)
        self.hint = self.step(actions.RACK_HINT, Step.HINT)
        self.shuffle = self.step(actions.SHUFFLE, Step.SHUFFLE)
        self.clear_word = actions.CLEAR.does(partial(self.lay, ""), self.playing)
        self.recall = actions.LAST_WORD.does(lambda: self.lay(self.game.last_word), self.playing)

    def stage(self) -> str:
        puzzle = self.game.puzzle()
        return f"{puzzle.round} of {puzzle.rounds}" if puzzle.rounds else str(puzzle.round)

    def build_rack(self, left: Action, right: Action) -> Frame:
        """The row that has the rack between two buttons."""
        self._row = row = Frame(self.body)
        self.rack = RackBoard(row, self.motion, self._click_tile)
        self.rack_buttons = Button(row, left, "small"), Button(row, right, "small")
        self.rack_buttons[0].grid(column=0, sticky="e", padx=(0, self.theme.px(8)))
        self.rack_buttons[1].grid(column=2, sticky="w", padx=(self.theme.px(8), 0))
        return row

    def arrange_rack(self, room: Room, large: bool = False) -> None:
        scale = 1.35 if large else 1
        self.word.row.need(scale * (32 if self.cramped else 40 if room.short else 58))
        self.rack.need(scale * (44 if self.cramped else 54 if room.short else 80))
        beside = room.width >= (1000 if large else 560 if room.short else 635)
        for column, weight in enumerate((1, (5 if large else 3) if beside else 1, 1)):
            self._row.columnconfigure(column, weight=weight, uniform="rack")
        for button in self.rack_buttons:
            button.grid(row=0 if beside else 1, pady=(0 if beside else self.gap, 0))
        self.rack.grid(row=0, column=int(beside), columnspan=1 if beside else 3, sticky="ew")

    def playing(self) -> bool:
        return self.game.phase is Phase.PLAYING

    def dress(self, text: str) -> Sequence[Tile]:
        tray = self.game.tray
        taken = zip(text, tray.follow(text), strict=True)
        tiles = [Tile(letter, "wrong" if tile is None else "plain") for letter, tile in taken]
        # A refused word stays to be mended, but its tiles are back for the next one.
        self.rack.show(tray.rack, tray.order, () if self.word.refused else tuple(tray.taken))
        return tiles

    def click_letter(self, place: int) -> None:
        self.lay(self.word.text[:place] + self.word.text[place + 1 :])

    def press(self, key: Key) -> bool:
        return self.playing() and super().press(key)

    def lay(self, text: str) -> None:
        self.word.set(text)
        self.message.say("")

    def _click_tile(self, tile: int) -> None:
        if self.playing():
            self.speaker.play(Effect.KEY)
            self.lay(self.game.tray.click(tile, "" if self.word.refused else self.word.text))
