"""Word Twist in play."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from ..rules.game import Ending, Verdict
from ..rules.match import Match
from ..rules.racks import SHORTEST
from ..rules.twist import Phase, TwistGame, points
from ..rules.words import Word, fold, is_letters
from . import effects, slots, theme
from .hud import Hud
from .jobs import Action
from .keyboard import Key
from .lookup import look_up, word_link
from .play_screen import CLOCK_FRAME, GUARD_SECONDS, PlayScreen
from .sound import Effect
from .stage import Box
from .tiles import RACK_Y, WORD_Y, Tiles
from .widgets import Button, Spot

if TYPE_CHECKING:
    from .app import App
    from .desk import Desk

X = theme.WIDTH / 2
BOARD = Box(24, 128, 976, 248)
SLOTS = Box(36, 135, 952, 212)
BONUS_Y = 361
LEFT, RIGHT = Box(24, 414, 220, 44), Box(780, 414, 220, 44)
BUTTON_PITCH = 49


class TwistScreen(PlayScreen):
    message_box = Box.around(X, 395, 520, 30)
    allow_at = (RIGHT.middle[0], 354)

    def __init__(self, app: "App", desk: "Desk", match: Match, game: TwistGame) -> None:
        super().__init__(app, desk, match)
        self.game = game
        self._shown: object = None

    @property
    def puzzle(self) -> str:
        return self.game.tray.scrambled.upper() if self._playing else ""

    @property
    def _playing(self) -> bool:
        return self.game.phase is Phase.PLAYING

    def draw(self) -> None:
        game, stage = self.game, self.stage
        self._shown, self.tabbable = self._state(), not self._playing
        self.hud = Hud(stage, Box(24, 112, 976, 8), game.mode.seconds)
        stage.plate(BOARD, theme.PANEL, theme.RAISED)
        self._boxes = slots.lay_out(game.slots, SLOTS)
        if self._playing:
            self._tiles = Tiles(self.controls, game.tray, self._click_tile)
            self._draw_buttons()
            self.draw_message()
        else:
            self._draw_verdict()
        for word, box in self._boxes.items():
            self._draw_slot(word, box)
        self._draw_bonus_words()
        self._update_hud()

    def tick(self, seconds: float) -> float | None:
        self.pass_time(seconds)
        if self._shown != self._state():
            self.app.redraw()
        self._update_hud()
        return CLOCK_FRAME if self._playing and self.game.mode.seconds else None

    def key(self, key: Key) -> bool:
        if not self._playing:
            if key.name == "Right" and not self.controls.focused:
                self.enter()
                return True
            return False
        tray = self.game.tray
        actions: dict[str, Action] = {
            "space": self._shuffle,
            "BackSpace": tray.put_back,
            "Tab": tray.clear,
            "Up": self.game.recall,
            "Right": self._finish_round if self.game.won else lambda: None,
        }
        if key.name in actions:
            self._move_tiles(actions[key.name])
        elif is_letters(letters := fold(key.char)):
            for letter in letters:
                self._take(letter)
        else:
            return super().key(key)
        return True

    def enter(self) -> None:
        if self._playing:
            self.submit(self.game.tray.word)
        elif self.game.ending:
            self.app.go_home()
        else:
            self.app.words.refresh()
            self.game.next_level()
            self.say("")
            self._changed()

    def submit(self, text: str) -> None:
        game = self.game
        self.app.words.refresh()
        won = game.won
        verdict = game.submit(text)
        if verdict is Verdict.ACCEPTED:
            word = fold(text)
            if self._shown != self._state():
                self.app.redraw()
            self._show_found(word)
            if not self._playing:  # A second Enter mustn't sweep the full board away.
                self.app.inputs.ignore_for(GUARD_SECONDS)
            if game.won and not won:
                self.celebrate("Level won!")
                self.say("Keep looking, or finish the level to go on", theme.GREEN)
        elif verdict is not Verdict.NOT_NOW:
            self.refused(verdict, text, SHORTEST)
            effects.shake(self.stage, "word")
        if self._playing:
            self._tiles.update()

    def refresh(self) -> None:
        self.game.words_changed()
        if self._shown != self._state():
            self._changed()

    def pause_actions(self) -> Sequence[tuple[str, Action]]:
        def finish_round() -> None:
            self.game.finish_round()
            self.desk.resume()

        return [(self._finish_label, finish_round)] if self._playing else []

    @property
    def _finish_label(self) -> str:
        return "Finish Level" if self.game.won else "Give Up"

    def draw_message(self) -> None:
        if self._playing:  # Between levels, the legend has its place.
            super().draw_message()

    def _state(self) -> object:
        """What calls for the whole screen to be drawn anew when it changes."""
        game = self.game
        return game.phase, game.level, game.won, game.slots

    def _changed(self) -> None:
        self.desk.played()
        self.app.redraw()

    def _take(self, letter: str) -> None:
        if self.game.tray.take_letter(letter):
            self.app.speaker.play(Effect.KEY)
            self._tiles_moved()
        else:
            more = "other " * (letter in self.game.tray.rack)
            self.say(f"There is no {more}{letter.upper()} on the rack", theme.ORANGE)
            effects.shake(self.stage, "tiles", 5)

    def _click_tile(self, tile: int) -> None:
        self.app.speaker.play(Effect.KEY)
        self._move_tiles(partial(self.game.tray.toggle, tile))

    def _shuffle(self) -> None:
        self.game.shuffle()
        self.app.speaker.play(Effect.SHUFFLE)

    def _move_tiles(self, action: Action) -> None:
        action()
        self._tiles_moved()

    def _tiles_moved(self) -> None:
        if self._playing:
            self.say("")
            self._tiles.update()

    def _finish_round(self) -> None:
        self.game.finish_round()
        if self.game.ending is Ending.GAVE_UP:
            self.app.speaker.play(Effect.GAME_OVER)
        self._changed()

    def _show_found(self, word: Word) -> None:
        box = self._boxes.get(word)
        if box and self._playing:
            self.stage.delete(f"slot-{word}")
            slots.fly_in(self.stage, word, box, (X, WORD_Y))
        elif self._playing:
            self._draw_bonus_words()
        self.accepted(f"{word.upper()}  +{points(word)}{'' if box else '  Bonus word!'}")

    def _update_hud(self) -> None:
        game = self.game
        found = len(game.found) - len(game.bonus_words)
        level = f"Level {game.level}" + (f" of {game.mode.levels}" if game.mode.levels else "")
        won = " won" * game.won
        self.update_hud(f"{level}{won} · {found} of {len(game.slots)} words")

    def _draw_slot(self, word: Word, box: Box) -> None:
        if word in self.game.found:
            slots.draw_found(self.stage, word, box, f"slot-{word}")
        elif self._playing:
            slots.draw_empty(self.stage, word, box)
        else:
            slots.draw_missed(self.stage, word, box)
        if not self._playing:
            Spot(self.controls, box, word, partial(look_up, self.app, word))

    def _draw_bonus_words(self) -> None:
        """The latest first, for as many as fit."""
        stage, words = self.stage, self.game.bonus_words[::-1]
        stage.delete("bonus")
        if not words:
            return
        title = f"BONUS WORDS ({len(words)})"
        item = stage.text(40, BONUS_Y, title, theme.LABEL, theme.MUTED, "w", tags="bonus")
        x = stage.bounds(item).right + 14
        for word in words:
            if x > (RIGHT.x if self._playing else BOARD.right) - 100:  # Clear of Allow.
                stage.text(x, BONUS_Y, "…", theme.LABEL, theme.MUTED, "w", tags="bonus")
                break
            if self._playing:
                item = stage.text(x, BONUS_Y, word.upper(), theme.LABEL, anchor="w", tags="bonus")
                x = stage.bounds(item).right + 12
            else:
                x = word_link(self.app, (x, BONUS_Y), word, theme.LABEL).box.right + 8

    def _draw_buttons(self) -> None:
        game, controls = self.game, self.controls

        def row(column: Box, number: int) -> Box:
            return column._replace(y=column.y + number * BUTTON_PITCH)

        def half(box: Box, side: int) -> Box:
            return box._replace(x=box.x + side * 113, width=107)

        def moves(action: Action) -> Action:
            return partial(self._move_tiles, action)

        Button(controls, row(LEFT, 0), "Shuffle", moves(self._shuffle), key="Space")
        Button(controls, row(LEFT, 1), "Clear", moves(game.tray.clear), key="Tab")
        Button(controls, row(LEFT, 2), "Last Word", moves(game.recall), key="↑")
        Button(controls, row(RIGHT, 0), "Submit", self.enter, theme.PRIMARY, "Enter")
        # What stands next to Submit must be harmless to hit by mistake.
        middle, small = row(RIGHT, 1), half(row(RIGHT, 2), 0)
        if game.won:
            Button(controls, middle, self._finish_label, self._finish_round, theme.GO, "→")
            Button(controls, small, "Pause", self.escape, font=theme.LABEL)
        else:
            Button(controls, middle, "Pause", self.escape, key="Esc")
            Button(controls, small, self._finish_label, self._finish_round, font=theme.LABEL)
        Button(controls, half(row(RIGHT, 2), 1), "End Game", self.desk.end_game, font=theme.LABEL)

    def _draw_verdict(self) -> None:
        game, stage = self.game, self.stage
        if game.full and game.slots:
            verdict, color = "Every word found!", theme.GREEN
        elif game.won and game.slots:
            verdict, color = f"Level {game.level} won!", theme.GREEN
        elif game.ending in (Ending.ENDED, Ending.NOTHING_TO_DEAL):
            verdict, color = "Game over", theme.CREAM
        else:
            verdict = "Time's up!" if game.clock.expired else "No full-length word this time"
            color = theme.RED
        legend = "The words that you missed are in dotted boxes. Click any word to look it up."
        stage.text(*self.message_box.middle, legend, theme.SMALL, theme.MUTED)
        stage.text(X, WORD_Y, verdict, theme.LARGE, color)
        label = "See Results" if game.ending else "Next Level"
        box = Box.around(X, RACK_Y - 6, 300, 58)
        Button(self.controls, box, label, self.enter, theme.PRIMARY, "Enter", theme.LARGE)
        if not game.ending:
            box = Box(RIGHT.right - 140, RACK_Y - 28, 140, 44)
            Button(self.controls, box, "End Game", self._end_between_levels)

    def _end_between_levels(self) -> None:
        self.desk.end_game()
        self.app.go_home()

    def interrupt(self) -> None:
        if self._playing:  # Looking up a word between levels takes the focus, and needs no pause.
            super().interrupt()
