"""A game on the rack that has a board to fill, in play and between its levels."""

from collections.abc import Sequence

from ...rules.game import events
from ...rules.game.moves import Step
from ...rules.game.values import Ending
from .. import actions
from ..actions import on_keys
from ..boards.confetti import throw_confetti
from ..boards.slots import Slot, Slots
from ..boards.stars import Stars
from ..boards.tiles import Kind, Tile
from ..parts.board_progress import BoardProgress
from ..parts.meaning import clue_for
from ..parts.play_screen import GUARD_SECONDS
from ..parts.tray_screen import TrayScreen
from ..texts import play_texts
from ..theme.palettes import Role
from ..widgets.frames import Card, show
from ..widgets.labels import Label
from ..widgets.reflow import Flow
from ..widgets.screen import Room
from ..widgets.scroller import Scroller

_UNDER_THE_RACK = 9
"""The first free row of the body."""


class RackScreen(TrayScreen):
    def build(self) -> None:
        super().build()
        game, self._chosen = self.game, ""
        self._next = self.step(actions.NEXT_LEVEL, Step.NEXT)
        self._results = actions.SEE_RESULTS.does(self.show_results, lambda: bool(game.ending))
        finish = self.step(actions.FINISH_LEVEL, Step.FINISH)
        finish = finish._replace(enabled=lambda: game.won and game.can(Step.FINISH))
        self.actions = [
            *(self.submit, self.hint, self.shuffle, finish, self.clear_word, self.recall),
            *(self._next, self._results),
            *on_keys(self._browse, {"Up": -1, "Down": 1}, lambda: not self.playing()),
        ]

        self._progress = BoardProgress(self.body, game, finish)
        self._panel = panel = Card(self.body, (14, 8))
        scroller = Scroller(panel, 50)
        self.confetti_board = self.slots = Slots(scroller.body, self.motion, self._choose)
        panel.fill_with(scroller)
        scroller.body.fill_with(self.slots)
        self._closing = Flow(self.body, "center")
        self.stars = Stars(self._closing, self.motion)
        self._verdict = Label(self._closing, font="title", align="center")
        self._closing.hold(self.stars, self._verdict)
        self.body.stack(self.scoreboard)
        self.body.stack(self._progress, panel, gap=5, tall=panel)
        self.body.stack(self.guide, gap=6)
        self.body.stack(self.message, self._closing, self.word, gap=2)
        self.body.stack(self.build_rack(self.clear_word, self.recall), self.keyboard, gap=4)
        self._buttons = self.game_buttons(self.hint, self.submit, self.shuffle, main=self.submit)

    def dress(self, text: str) -> Sequence[Tile]:
        tiles = super().dress(text)
        return [*tiles, *[Tile("", "empty")] * (len(self.game.tray.rack) - len(tiles))]

    def stage(self) -> str:
        return f"level {super().stage()}"

    def follow(self, event: events.Event) -> None:
        match event:
            case events.WordAccepted(word):
                self.refresh()
                self.slots.cheer(word)
            case events.HintGiven():
                self.message.say("")
            case events.LevelWon():
                self.celebrate("Level won! Keep looking, or finish the level to go on")
            case events.BoardFilled():
                self.deaf_for = GUARD_SECONDS  # A second Enter mustn't sweep the board away.
                throw_confetti(self.slots, self.motion)
                for word in self.game.slots:
                    self.slots.cheer(word)
            case events.LevelClosed() | events.GameOver():
                self.word.set("")
                self.message.say("Choose a word, with a click or Up and Down, to see what it means")
            case events.Dealt():
                self._chosen = ""
                self.message.set_words([])

    def arrange(self, room: Room) -> None:
        super().arrange(room)
        self.fit_buttons(room, *self._buttons, *self.rack_buttons)
        self.arrange_rack(room)
        self._place_board()
        self._progress.arrange(room)
        self.stars.need(34 if room.short else 46)
        self._verdict.configure(wraplength=round(room.width * self.theme.text_zoom * 0.85))

    def refresh(self) -> None:
        game, playing, puzzle = self.game, self.playing(), self.game.puzzle()
        had_word = bool(self.word.winfo_manager())
        for part in (self.word, *self.rack_buttons):
            show(part, playing)
        show(self._closing, not playing)
        super().refresh()
        self._place_board()
        self._verdict.set(*self._closing_words())
        self.stars.show(0 if playing else game.stars)
        self.slots.show([self._slot(word) for word in game.slots], self._chosen or puzzle.clue)
        clue = puzzle.clue and f"Hint: {clue_for(puzzle.clue) or 'press ? again for a letter'}"
        self.show_guide(clue or self.lesson())
        self._progress.refresh()
        hint, main, shuffle = self._buttons
        left = "" if puzzle.hints_left is None else f" ({puzzle.hints_left} left)"
        hint.rename(self.hint.label + left)
        main.set(self.submit if playing else self._results if game.ending else self._next)
        hints = [hint] if Step.HINT in game.mode.steps else []
        self.footer.hold(*((*hints, main, shuffle) if playing else (main,)))
        if self.on_show and had_word != playing:
            self.update_idletasks()
            self.enter()

    def enter(self) -> None:
        (self.word.entry if self.playing() else self).focus_set()

    def _place_board(self) -> None:
        """Where only one of them fits, the rack comes first, and the board is a scroll away."""
        first = _UNDER_THE_RACK if self.cramped and self.playing() else 1
        if self._progress.grid_info()["row"] != first:
            self._progress.grid(row=first)
            self._panel.grid(row=first + 1)

    def _slot(self, word: str) -> Slot:
        game, playing = self.game, self.playing()
        full_length, found = len(word) == len(game.tray.rack), word in game.found
        kinds: tuple[Kind, Kind] = ("plain", "match") if found else ("missed", "wanted")
        shown = word if found or not playing else game.shapes.get(word, "_" * len(word))
        return Slot(word, shown, kinds[full_length], full_length and not playing)

    def _closing_words(self) -> tuple[str, Role]:
        game = self.game
        if game.slots and game.full:
            return "Every word found!", "good"
        if game.slots and game.won:
            return f"Level {game.puzzle().round} won!", "good"
        if game.mode.easy:
            return play_texts.well_done(game.tally().words), "good"
        if game.ending in (Ending.ENDED, Ending.NOTHING_TO_DEAL):
            return "That's the game", "text"
        return "Time's up!" if game.clock.expired else "The star word got away", "text"

    def _choose(self, word: str) -> None:
        self._chosen = "" if self.playing() else word
        self.message.define(word)
        self.refresh()

    def _browse(self, step: int) -> None:
        """From the full-length word on, through the slots and the bonus words."""
        if words := [*self.game.bonus_words, *self.game.slots]:
            place = words.index(self._chosen) + step if self._chosen in words else -1
            self._choose(words[place % len(words)])
