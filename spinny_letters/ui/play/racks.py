"""The games on the rack: one with a board to fill, and one that wants a word for a clue."""

from collections.abc import Sequence
from functools import partial

from ...audio.sound import Effect
from ...rules.game import events
from ...rules.game.moves import Step
from ...rules.game.praise import Praise
from ...rules.game.values import Ending, Phase
from ...rules.rack.tray import RackGame
from .. import actions
from ..actions import Action, on_keys
from ..kit.buttons import Button
from ..kit.formats import RANKS
from ..kit.frames import Card, Frame, listen, show
from ..kit.labels import Label, Paragraph
from ..kit.meaning import clue_for
from ..kit.reflow import Flow, Room
from ..kit.scrolling import Scroller
from ..kit.tiles import Kind, Tile, TileRow
from ..platform.keyboard import Key
from ..theme.palettes import Role
from . import payoff, wanted_word, wording
from .rack import RackBoard
from .scoreboard import RankLine, StatusBar
from .screen import GUARD_SECONDS, PlayScreen
from .slots import BoardProgress, Slot, Slots, Stars

_FEWEST_TILES = 6
_BUTTON_WIDTH = 150
"""With its margins, at the usual size of text."""


class Tray(Frame):
    """The rack on a play screen, and two buttons by the word. Its tiles are typed or clicked."""

    def __init__(self, screen: PlayScreen) -> None:
        super().__init__(screen.body)
        game = screen.session.game
        assert isinstance(game, RackGame)
        self._screen, self.game = screen, game
        self._layout: tuple[Room, bool] | None = None
        listen(self, screen.session.happened, self._follow)
        self.rack = RackBoard(self, screen.motion, self._click_tile)
        self.submit = screen.submit._replace(enabled=self.playing)
        self.hint = screen.step(actions.RACK_HINT, Step.HINT)
        self.shuffle = screen.step(actions.SHUFFLE, Step.SHUFFLE)
        may_shuffle = self.shuffle.enabled
        self.shuffle = self.shuffle._replace(
            enabled=lambda: may_shuffle() and not screen.wants_space()
        )
        self.clear_word = actions.CLEAR.does(partial(self._lay, ""), self.playing)
        self.recall = actions.LAST_WORD.does(lambda: self._lay(self.game.last_word), self.playing)

    def flank(self, left: Action, right: Action) -> None:
        self.buttons = [Button(self.master, action, "small") for action in (left, right)]
        self.rack.grid(row=0, column=0, columnspan=3, sticky="ew")
        self._screen.word.row.grid(row=0, column=1)

    def arrange(self, room: Room, large: bool = False) -> None:
        """Where the word leaves the buttons no room beside it, they go under the rack."""
        self._layout = room, large
        scale, tiny, word = 1.35 if large else 1, room.tiny, self._screen.word
        height = scale * (32 if tiny else 40 if room.short else 58)
        word.row.need(height)
        self.rack.need(scale * (44 if tiny else 54 if room.short else 80))
        tiles = max(len(self.game.tray.rack), _FEWEST_TILES)
        width = min((tiles + 0.5) * height * TileRow.SHAPE * 1.05, room.width - 2 * _BUTTON_WIDTH)
        beside = not room.slim
        word.columnconfigure(1, weight=int(not beside), minsize=self.theme.text_px(width) * beside)
        for column, button, side in zip((0, 2), self.buttons, "ew", strict=True):
            word.columnconfigure(column, weight=int(beside), uniform="side")
            self.columnconfigure(column, weight=1, uniform="side")
            place = {"in": word if beside else self, "row": int(not beside), "column": column}
            button.grid(
                place, sticky=side, padx=self.theme.px(6), pady=(0 if beside else self.gap, 0)
            )
            show(button, self.playing())

    def playing(self) -> bool:
        return self.game.phase is Phase.ANSWERING

    def count(self) -> str:
        """Which rack this is."""
        puzzle = self.game.puzzle()
        return f"{puzzle.round} of {puzzle.rounds}" if puzzle.rounds else str(puzzle.round)

    def take(self, text: str) -> list[Tile]:
        """Lift the tiles for what has been typed."""
        tray = self.game.tray
        marks = set(self.game.puzzle().shape).intersection("'-. ")
        taken = zip(text, tray.follow(text), strict=True)
        tiles = [
            Tile(c, "wrong" if tile is None and c not in marks else "plain") for c, tile in taken
        ]
        # A refused word stays to be mended, but its tiles are back for the next one.
        self.rack.show(
            tray.rack, tray.order, () if self._screen.word.refused else tuple(tray.taken)
        )
        return tiles

    def put_back(self, place: int) -> None:
        text = self._screen.word.text
        self._lay(text[:place] + text[place + 1 :])
        if place >= len(text):
            self._screen.offer_keyboard()

    def _follow(self, event: events.Event) -> None:
        if isinstance(event, events.Dealt) and self._layout:  # The new rack may be longer.
            self.arrange(*self._layout)

    def _lay(self, text: str) -> None:
        self._screen.word.set(text)
        self._screen.message.say("")

    def _click_tile(self, tile: int) -> None:
        if self.playing():
            word = self._screen.word
            self._screen.speaker.play(Effect.KEY)
            text = self.game.tray.click(tile, "" if word.refused else word.text)
            self._lay(self._screen.as_clicked(text))


class TrayScreen(PlayScreen):
    """A play screen whose letters come from a rack."""

    def build(self) -> None:
        self.tray = Tray(self)
        self.game = self.tray.game

    def click_letter(self, place: int) -> None:
        self.tray.put_back(place)

    def press(self, key: Key) -> bool:
        return self.tray.playing() and super().press(key)


_UNDER_THE_RACK = 9
"""The first free row of the body."""


class RackScreen(TrayScreen):
    def build(self) -> None:
        super().build()
        self.scoreboard = StatusBar(
            self, self.session, self.pause, lambda: f"level {self.tray.count()}"
        )
        game, self._chosen = self.game, ""
        self._room = Room(0, 0)
        self._laid_out_for: object = None
        self._next = self.step(actions.NEXT_LEVEL, Step.NEXT)
        self._results = actions.SEE_RESULTS.does(self.show_results, lambda: bool(game.ending))
        finish = self.step(actions.FINISH_LEVEL, Step.FINISH)
        finish = finish._replace(enabled=lambda: game.won and game.can(Step.FINISH))
        self.actions = [
            self.tray.submit,
            self.tray.hint,
            self.tray.shuffle,
            finish,
            self.tray.clear_word,
            self.tray.recall,
            self._next,
            self._results,
            *on_keys(self._browse, {"Up": -1, "Down": 1}, lambda: not self.tray.playing()),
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
        self.body.stack(self.message, self._closing, self.word, gap=2)
        self.tray.flank(self.tray.clear_word, self.tray.recall)
        self.body.stack(self.tray, self.keyboard, gap=4)
        self._buttons = self.game_buttons(
            self.tray.hint, self.tray.submit, self.tray.shuffle, main=self.tray.submit
        )

    def dress(self, text: str) -> Sequence[Tile]:
        return self._in_places(self.tray.take(text))

    def count_word(self, event: events.WordAccepted) -> None:
        tiles = self._in_places([Tile(letter) for letter in event.word])
        self.count.run(tiles, done=partial(self.pay, event))

    def mark(self, event: events.Event) -> None:
        """A board's ranks come too often to cover it for."""
        if isinstance(event, events.RankReached):
            name = f"{RANKS[event.rank.number]}!"
            payoff.fly(self.slots, self.motion, name, self.theme.px(40), "twist", 1)
        else:
            super().mark(event)

    def show_guide(self, text: str) -> None:
        """It always shares the message line, or the board would shrink to make way for it."""
        self.message.stand(text)

    def follow(self, event: events.Event) -> None:
        self.slots.pinned = not isinstance(event, events.Dealt)
        match event:
            case events.WordAccepted(word, praise=praise) if praise is not Praise.NONE:
                self.refresh()
                self.slots.cheer(word)
                if praise is Praise.FULL_LENGTH:
                    self.proclaim(f"{word.upper()}!")
            case events.HintGiven():
                self.message.say("")
            case events.LevelWon():
                self.message.say("Level won! Keep looking, or finish the level to go on", "good")
            case events.BoardFilled():
                self.deaf_for = GUARD_SECONDS  # A second Enter mustn't sweep the board away.
                self.proclaim("Full board!")
                for number, word in enumerate(self.game.slots, 1):
                    self.slots.cheer(word, 0.7 * number / len(self.game.slots))
            case events.LevelClosed() | events.GameOver():
                self.word.set("")
                self.message.say("Choose a word, with a click or Up and Down, to see what it means")
            case events.Dealt():
                self._chosen = ""
                self.message.set_words([])

    def arrange(self, room: Room) -> None:
        super().arrange(room)
        self.fit_buttons(room, *self._buttons, *self.tray.buttons)
        self.tray.arrange(room)
        self.space_out(room, self.tray)
        self._progress.arrange(room)
        self._room = room
        self.refresh()
        self.stars.need(30 if room.short else 46)
        self._verdict.set_font("heading" if room.short else "title")
        self._verdict.configure(wraplength=round(room.width * self.theme.text_zoom * 0.85))

    def refresh(self) -> None:
        game, playing, puzzle = self.game, self.tray.playing(), self.game.puzzle()
        had_word = bool(self.word.winfo_manager())
        for part in (self.word, *self.tray.buttons):
            show(part, playing)
        show(self._closing, not playing)
        show(self.tray, playing or not self.cramped)
        super().refresh()
        self._place_board()
        if (layout := (self._room, self.theme.text_zoom, self.has_keyboard)) != self._laid_out_for:
            self._laid_out_for, self.slots.pinned = layout, False
        self._verdict.set(*self._closing_words())
        self.stars.show(0 if playing else game.stars)
        self.slots.show([self._slot(word) for word in game.slots], self._chosen or puzzle.clue)
        meaning = clue_for(puzzle.clue, game.lexicon)
        clue = puzzle.clue and f"Hint: {meaning or 'press ? again for a letter'}"
        self.show_guide(clue or self.lesson())
        self._progress.refresh()
        hint, main, shuffle = self._buttons
        left = "" if puzzle.hints_left is None else f" ({puzzle.hints_left} left)"
        hint.rename(self.tray.hint.label + left)
        main.set(self.tray.submit if playing else self._results if game.ending else self._next)
        hints = [hint] if Step.HINT in game.mode.steps else []
        self.footer.hold(*((*hints, main, shuffle) if playing else (main,)))
        if self.on_show and had_word != playing:
            self.update_idletasks()
            self.enter()

    def enter(self) -> None:
        (self.word.entry if self.tray.playing() else self).focus_set()

    def _in_places(self, tiles: Sequence[Tile]) -> Sequence[Tile]:
        return [*tiles, *[Tile("", "empty")] * (len(self.game.tray.rack) - len(tiles))]

    def _place_board(self) -> None:
        """Where only one of them fits, the rack comes first, and the board is a scroll away."""
        first = _UNDER_THE_RACK if self.cramped and self.tray.playing() else 1
        if self._progress.grid_info()["row"] != first:
            self._progress.grid(row=first)
            self._panel.grid(row=first + 1)

    def _slot(self, word: str) -> Slot:
        game, playing = self.game, self.tray.playing()
        full_length, found = len(word) == len(game.tray.rack), word in game.found
        kinds: tuple[Kind, Kind] = ("plain", "match") if found else ("missed", "wanted")
        shown = word if found or not playing else game.shapes.get(word, "_" * len(word))
        return Slot(word, shown, kinds[full_length], full_length)

    def _closing_words(self) -> tuple[str, Role]:
        game = self.game
        if game.slots and game.full:
            return "Every word found!", "good"
        if game.slots and game.won:
            return f"Level {game.puzzle().round} won!", "good"
        if game.mode.easy:
            return wording.well_done(game.score.words), "good"
        if game.ending in (Ending.ENDED, Ending.NOTHING_TO_DEAL):
            return "That's the game", "text"
        return "Time's up!" if game.remaining == 0 else "The star word got away", "text"

    def _choose(self, word: str) -> None:
        self._chosen = "" if self.tray.playing() else word
        self.message.define(word)
        self.refresh()

    def _browse(self, step: int) -> None:
        """From the full-length word on, through the slots and the bonus words."""
        if words := [*self.game.bonus_words, *self.game.slots]:
            place = words.index(self._chosen) + step if self._chosen in words else -1
            self._choose(words[place % len(words)])


class RackClueScreen(TrayScreen):
    def build(self) -> None:
        super().build()
        self.scoreboard = StatusBar(self, self.session, self.pause, self.tray.count)
        skip = self.step(actions.SKIP, Step.SKIP)
        self._card = card = Card(self.body)
        self._clue = Paragraph(card, font="title", align="center")
        self._length = Paragraph(card, tone="quiet", align="center")
        card.stack(self._clue, self._length, gap=6)
        card.grid_anchor("center")
        # Tab skips, as it does on the reels.
        self.tray.flank(self.tray.clear_word._replace(keys=()), self.tray.shuffle)
        self._rank = RankLine(self.body, self.game)
        self.body.stack(self.scoreboard, self._rank, card, gap=5, tall=card)
        self.body.stack(self.guide, gap=6)
        self.body.stack(self.message, self.word, gap=2)
        self.body.stack(self.tray, self.keyboard, gap=8)
        self.confetti_board = self.tray.rack
        self.game_buttons(self.tray.hint, self.tray.submit, skip, main=self.tray.submit)
        self.actions = [self.tray.submit, self.tray.hint, self.tray.shuffle, self.tray.recall, skip]

    def dress(self, text: str) -> Sequence[Tile]:
        return wanted_word.tiles(self.game.puzzle(), self.tray.take(text))

    def follow(self, event: events.Event) -> None:
        if isinstance(event, events.HintGiven):
            self.message.say("")

    def arrange(self, room: Room) -> None:
        super().arrange(room)
        self.fit_buttons(room, *self.footer_buttons, *self.tray.buttons)
        self.tray.arrange(room, large=not (room.short if self.has_keyboard else room.tiny))
        self._rank.arrange(room)
        show(self._rank, self.has_points and self.game.rank and not room.short)
        self._clue.set_font("strong" if self.cramped else "heading" if room.short else "title")
        across, down = map(self.theme.px, (8, 2) if room.tiny else (28, 10))
        self._card.configure(padding=(across, down))
        show(self._length, not self.cramped)  # The empty tiles give it too.

    def refresh(self) -> None:
        super().refresh()
        self._rank.refresh()
        if (puzzle := self.game.puzzle()).length:
            clue = wanted_word.clue(puzzle, self.game.lexicon, bool(self.word.text))
            self._clue.set(clue, "highlight" if puzzle.glimpse else None)
            self._length.set(wanted_word.length(puzzle))
        self.show_guide(self.lesson())
        self.refresh_buttons()

    def tick(self, seconds: float) -> float | None:
        wait = super().tick(seconds)
        if self.game.ending:
            self.show_results()
        return wait
