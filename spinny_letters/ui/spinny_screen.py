"""Spinny Letters in play."""

from typing import TYPE_CHECKING

from ..rules.game import Ending, Verdict
from ..rules.match import Match
from ..rules.spinny import SLOWING_SECONDS, Phase, SpinnyGame
from ..rules.words import LONGEST_WORD
from ..wording import plural
from . import effects, theme
from .fields import Line
from .frames import FRAME
from .hud import Hud
from .keyboard import Key
from .play_screen import CLOCK_FRAME, GUARD_SECONDS, PlayScreen
from .reel_motion import STRIDES, ReelMotion, State
from .reels import Reel
from .sound import Effect
from .stage import Box
from .widgets import Button

if TYPE_CHECKING:
    from .app import App
    from .desk import Desk

LOCK_SECONDS = (0.35, SLOWING_SECONDS)
ADMIRE_SECONDS = 0.2
"""How long the lit reels stand after a correct word."""
AUTO_STOP_SECONDS = 0.7
TIERS = ("Easy", "Medium", "Hard", "Expert")

X, Y = theme.WIDTH / 2, 294
CABINET = Box(52, 60, 920, 408)
REELS = (Box.around(164, Y, 160, 246), Box.around(860, Y, 160, 246))
WORD = Box.around(X, Y, 488, 84)
BUTTONS_Y = 512


class SpinnyScreen(PlayScreen):
    message_box = Box.around(X, 390, 510, 30)
    allow_at = (X, 432)

    def __init__(self, app: "App", desk: "Desk", match: Match, game: SpinnyGame) -> None:
        super().__init__(app, desk, match)
        self.game = game
        self._aimed = game.phase is Phase.ANSWERING
        """Whether the reels have been sent to the pair."""
        letters = game.pair.upper() if self._aimed else "SL"
        self.motions = [ReelMotion(*reel) for reel in zip(letters, STRIDES, strict=True)]
        self._typed = ""
        self._refused = self._submit_on_lock = False
        self._spun = self._unfollowed = 0.0
        self._shown: object = None
        self._buttons: list[Button] = []
        if not self._aimed:
            self._roll(0)

    @property
    def puzzle(self) -> str:
        return "…".join(self.game.pair.upper()) if self.game.phase is Phase.ANSWERING else ""

    def draw(self) -> None:
        stage = self.stage
        stage.plate(CABINET, theme.PANEL, theme.EDGE, corner=16)
        self.hud = Hud(stage, Box(77, 134, 870, 10), self.game.mode.seconds)
        self.reels = [
            Reel(stage, f"reel {number}", box, self.motions[number])
            for number, box in enumerate(REELS)
        ]
        self.line = stage.keep("word", lambda: Line(stage, self._typed, _tidy, self._edited))
        self.line.show(WORD, theme.WORD, "word")
        if self._refused:
            self.line.select_all()
        self.line.focus_set()
        self._shown, self._buttons = None, []
        Button(self.controls, Box(52, BUTTONS_Y - 22, 140, 44), "Pause", self.escape, key="Esc")
        Button(self.controls, Box(832, BUTTONS_Y - 22, 140, 44), "End Game", self.desk.end_game)
        self.draw_message()
        self._follow_game()

    def tick(self, seconds: float) -> float | None:
        game, phase = self.game, self.game.phase
        locked = self._turn_reels(seconds)
        self.pass_time(seconds)
        self._spun += seconds
        if self.app.preferences.now.auto_stop and self._spun >= AUTO_STOP_SECONDS:
            self._stop()
        if self._submit_on_lock and game.phase is Phase.ANSWERING:
            self.submit(self._typed)
        # Only the reels need every frame.
        self._unfollowed += seconds
        if locked or game.phase is not phase or self._unfollowed >= CLOCK_FRAME * 0.9:
            self._follow_game()
        moving = any(motion.moving for motion in self.motions)
        if game.ending and not (moving and game.ending is Ending.TIME_UP):
            if game.ending is Ending.TIME_UP:
                self.app.inputs.ignore_for(GUARD_SECONDS)
            self.app.go_home()
        return FRAME if moving else CLOCK_FRAME

    def key(self, key: Key) -> bool:
        if super().key(key):
            return True
        if key.name == "Return":
            self.enter()
        elif key.name == "space":
            self._stop()
        elif key.name == "Tab":
            self._skip()
        elif key.char in ("?", "/") or key.name == "Up":
            self._hint()
        elif key.char and self.game.phase in (Phase.SPINNING, Phase.OVER):
            self.say("Stop the reels first: press Space" * (not self.game.ending))
        elif key.char:
            # Tk gives a new Entry the focus only once it is on screen, too late for a quick typist.
            self.line.type(key.char)
        else:
            return False
        return True

    def enter(self) -> None:
        if self.game.phase is Phase.SPINNING:
            self._stop()
        elif self.game.phase is Phase.SLOWING:
            self._submit_on_lock = bool(self._typed)
        else:
            self.submit(self._typed)

    def submit(self, text: str) -> None:
        game, pair = self.game, self.game.pair
        self._submit_on_lock = False
        self.app.words.refresh()
        if game.pair != pair:
            return  # The word list has just blocked the pair's last answer.
        tier = game.tier
        verdict = game.submit(text)
        if verdict is Verdict.ACCEPTED:
            self._next_round(tier, ADMIRE_SECONDS)
            points, seconds = game.reward
            effects.float_up(self.stage, X - 80, 226, f"+{points}", theme.AMBER)
            effects.float_up(self.stage, X + 80, 226, f"+{round(seconds, 1):g} s", theme.GREEN)
            self.accepted(f"{text.upper()} is correct!")
        elif verdict is not Verdict.NOT_NOW:
            self.refused(verdict, text, game.mode.shortest, pair)
            effects.shake(self.stage, "word")
            self._refused = True
            self.line.select_all()
        self._follow_game()

    def refresh(self) -> None:
        self.game.words_changed()
        self.desk.played(0)
        self._shown = None
        self._follow_game()

    def _turn_reels(self, seconds: float) -> bool:
        """Returns whether a reel has just locked."""
        locked = False
        for reel, motion in zip(self.reels, self.motions, strict=True):
            if motion.moving:
                passed = int(motion.position)
                if motion.advance(seconds):
                    locked = True
                    self.app.speaker.play(Effect.LOCK)
                elif motion is self.motions[1] and int(motion.position) > passed:
                    self.app.speaker.play(Effect.TICK)
                reel.update()
        return locked

    def _stop(self) -> None:
        if self.game.phase is Phase.SPINNING:
            self.app.words.refresh()
            self.game.stop()
            self.say("")
            self._follow_game()

    def _skip(self) -> None:
        tier = self.game.tier
        self.app.words.refresh()
        if self.game.skip():
            cost = f"−{self.game.mode.skip_seconds:g} s"
            effects.float_up(self.stage, X, 226, cost, theme.RED)
            self.app.speaker.play(Effect.SHUFFLE)
            self.say("Skipped")
            if self.game.ending:
                self.timed_out()
            else:
                self._next_round(tier, 0)
            self.desk.played()
            self._follow_game()

    def _hint(self) -> None:
        self.game.ask_for_hint()
        self.desk.played()
        self._follow_game()

    def _next_round(self, tier_before: int, after: float) -> None:
        self._roll(after)
        self.line.set("")
        if self.game.tier > tier_before:
            self.celebrate(f"{TIERS[self.game.tier]} pairs!")

    def _roll(self, after: float) -> None:
        self._aimed, self._spun = False, -after
        for motion in self.motions:
            motion.roll(after)

    def _follow_game(self) -> None:
        """Bring the reels, the prompt and the buttons into line with the game."""
        game, self._unfollowed = self.game, 0.0
        if game.phase is Phase.SPINNING and self._aimed:
            self._roll(0)
        elif game.phase is not Phase.SPINNING and not self._aimed and game.pair:
            self._aimed = True
            for motion, letter, seconds in zip(self.motions, game.pair, LOCK_SECONDS, strict=True):
                motion.stop_on(letter.upper(), seconds)
        if self._spun >= 0:  # Until then, the reels stay lit for the last word.
            matches = game.matches(self._typed)
            for reel, motion, lit in zip(self.reels, self.motions, matches, strict=True):
                reel.light(lit and motion.state is State.LOCKED)
        self.update_hud(f"{game.mode.name.title()} · {TIERS[game.tier]} pairs")
        if self._shown != (shown := (game.phase, game.pair, game.hinted)):
            self._shown = shown
            self._draw_prompt()
            self._draw_buttons()

    def _draw_prompt(self) -> None:
        game, stage = self.game, self.stage
        stage.delete("prompt")
        if game.phase is Phase.ANSWERING:
            first, last = tuple(game.pair.upper())
            task = f"Starts with {first}, ends with {last}"
            hint = game.hint or ""
            color = theme.AMBER if hint else theme.CREAM
            shown = " ".join(hint.upper()) or task
            stage.text(X, 220, shown, theme.LARGE, color, fit=WORD.width, tags="prompt")
            detail = f"{plural(game.possible, 'word')} possible"
            if hint:
                detail = f"That one has {len(hint)} letters. Any word earns half points."
            elif game.mode.shortest > 2:
                detail += f", of {game.mode.shortest} letters or more"
            stage.text(X, 358, detail, color=theme.MUTED, tags="prompt")
        elif game.ending is Ending.TIME_UP:
            stage.text(X, 358, "Time's up!", theme.LARGE, theme.RED, tags="prompt")
        elif game.phase is Phase.SPINNING and not self.app.preferences.now.auto_stop:
            advice = "Press Space to stop the reels"
            stage.text(X, 358, advice, color=theme.MUTED, tags="prompt")

    def _draw_buttons(self) -> None:
        for button in self._buttons:
            button.remove()
        mode, spinning = self.game.mode, self.game.phase is Phase.SPINNING
        label, key = ("Stop Letters", "Space") if spinning else ("Submit", "Enter")
        box = Box.around(X, BUTTONS_Y, 270, 56)
        self._buttons = [
            Button(self.controls, box, label, self.enter, theme.PRIMARY, key, theme.LARGE)
        ]
        if mode.hints:
            box = Box(206, BUTTONS_Y - 22, 157, 44)
            self._buttons.append(Button(self.controls, box, "Hint ½ pts", self._hint, key="?"))
        if mode.skip_seconds:
            box, label = Box(661, BUTTONS_Y - 22, 157, 44), f"Skip −{mode.skip_seconds:g} s"
            self._buttons.append(Button(self.controls, box, label, self._skip, key="Tab"))

    def _edited(self, typed: str) -> None:
        if typed != self._typed:
            if len(typed) > len(self._typed):
                self.app.speaker.play(Effect.KEY)
            self._typed = typed
            self._refused = False
            if typed:
                self.say("")
            self._follow_game()


def _tidy(text: str) -> str:
    return "".join(text.split()).upper()[:LONGEST_WORD]
