"""A game on the reels, in play."""

from collections.abc import Callable, Sequence

from ...audio.sound import Effect
from ...rules.game import events
from ...rules.game.moves import Step
from ...rules.game.values import Ending, Phase
from ...rules.reels.reels import SLOWING_SECONDS, ReelsGame
from ...rules.reels.spinny import SpinnyGame
from .. import actions
from ..kit import formats
from ..kit.frames import listen, show
from ..kit.labels import Paragraph
from ..kit.meaning import clue_for
from ..kit.reflow import Room
from ..kit.tiles import Tile, tiles_for_pair
from ..platform.frames import FRAME
from ..platform.keyboard import Key
from . import wanted_word, wording
from .machine import Machine
from .scoreboard import RankLine, StatusBar
from .screen import GUARD_SECONDS, PlayScreen

_ADMIRE_SECONDS = 0.2


class GameMachine(Machine):
    """The machine on a play screen, which spins and lands as its game does."""

    def __init__(
        self, screen: PlayScreen, pulled: Callable[[], object], admire: float, bonus: bool = False
    ) -> None:
        """`admire` is the seconds that the reels stand after a word, before they spin again."""
        game = screen.session.game
        assert isinstance(game, ReelsGame)
        pair = game.puzzle().letters or "sy"
        super().__init__(screen.body, screen.motion, pair, pulled, bonus, SLOWING_SECONDS)
        self._speaker, self._admire = screen.speaker, admire
        listen(self, screen.session.happened, self._follow)
        if game.phase in (Phase.SPINNING, Phase.SLOWING):
            self.roll()
        if game.phase is Phase.SLOWING:
            self.land_on(game.pair)

    def tick(self, seconds: float) -> None:
        locked, passed = self.advance(seconds)
        self._speaker.play(Effect.LOCK if locked else Effect.TICK if passed else None)

    def _follow(self, event: events.Event) -> None:
        match event:
            case events.Dealt():
                self.roll(self._admire)
            case events.ReelsStopped(pair):
                self.land_on(pair)


class ReelsScreen(PlayScreen):
    def build(self) -> None:
        game = self.session.game
        assert isinstance(game, ReelsGame)
        self.game = game

        self._skipped = self._slim = False
        self._stop = self.step(actions.STOP, Step.STOP)
        hint, skip = self.step(actions.HINT, Step.HINT), self.step(actions.SKIP, Step.SKIP)
        self.actions = [self._stop, self.submit, hint, skip]
        self.confetti_board = self.machine = GameMachine(self, self._stop.run, _ADMIRE_SECONDS)
        self._prompt = Paragraph(self.body, font="heading", align="center")
        self._detail = Paragraph(self.body, tone="quiet", align="center")
        self.scoreboard = StatusBar(self, self.session, self.pause, self._stage)
        self._rank = RankLine(self.body, game)
        self.body.stack(self.scoreboard, self._rank, gap=4)
        self.body.stack(self.guide, self.machine, self._prompt, gap=5, tall=self.machine)
        self.body.stack(self._detail, self.word, gap=0)
        self.body.stack(self.message, self.keyboard, gap=2)
        hints = [hint] if Step.HINT in game.mode.steps else []
        skips = [skip] if Step.SKIP in game.mode.steps else []
        self.game_buttons(*hints, self._stop, *skips, main=self._stop)
        self.message.set_words([each.word for each in game.records() if each.word])

    def dress(self, text: str) -> Sequence[Tile]:
        puzzle = self.game.puzzle()
        pair = puzzle.letters
        if puzzle.length:
            return wanted_word.tiles(puzzle, [Tile(letter) for letter in text])
        return tiles_for_pair(text, pair, self.game.matches(text), self.word.refused)

    def _stage(self) -> str:
        game, puzzle = self.game, self.game.puzzle()
        if puzzle.rounds:
            return f"{puzzle.round} of {puzzle.rounds}"
        return wording.pairs(game.tier, game.band) if game.band and not game.mode.easy else ""

    def follow(self, event: events.Event) -> None:
        match event:
            case events.ReelsStopped():
                self._skipped = False
                if Step.STOP in self.game.mode.steps:  # Reels that stop unasked leave time to read.
                    self.message.say("")
            case events.Skipped(seconds, answer, None):
                cost = f", for {formats.seconds(seconds)}" if seconds else ""
                example = f" You could have played {answer.upper()}." if answer else ""
                self.message.calm()
                self.message.say(f"Skipped{cost}.{example}")
                self._skipped = True
            case events.TierReached() if self._skipped:
                pass  # The answer matters more, and the status bar names the tier.
            case events.TierReached() if self.game.mode.easy or self.game.puzzle().rounds:
                pass  # A gentle mode doesn't speak of difficulty.
            case events.TierReached(tier, band):
                self.message.say(wording.new_tier(tier, band), "highlight")

    def arrange(self, room: Room) -> None:
        super().arrange(room)
        self._slim = room.slim
        self.machine.need(60 if room.short else 110)
        self._rank.arrange(room)
        show(self._rank, self.has_points and self.game.rank and not room.tiny)
        self._show_machine()
        self.space_out(room, self.word, self.message, self.footer)
        self.fit_buttons(room, *self.footer_buttons)

    def refresh(self) -> None:
        phase = self.game.phase
        self.word.open = phase in (Phase.SLOWING, Phase.ANSWERING)
        super().refresh()
        self._show_machine()
        self._rank.refresh()
        self.machine.show_tier(self.game.tier)
        puzzle, (prompt, detail) = self.game.puzzle(), self._texts()
        hinted = puzzle.shape and not puzzle.length
        self._prompt.set(prompt, "highlight" if hinted or puzzle.glimpse else None)
        self._detail.set(detail, "text" if hinted and puzzle.clue else None)
        self.show_guide(self.lesson())
        self.main_button.set(self._stop if phase is Phase.SPINNING else self.submit)
        self.refresh_buttons()

    def tick(self, seconds: float) -> float | None:
        game = self.game
        self.machine.tick(seconds)
        wait = super().tick(seconds)
        timed_out = game.ending is Ending.TIME_UP
        if game.ending and not (timed_out and self.machine.moving):
            # After the last pair, Space is pressed by habit, and would start another game.
            by_habit = game.ending is Ending.COMPLETED and Step.STOP in game.mode.steps
            self.deaf_for = GUARD_SECONDS if timed_out or by_habit else 0
            self.show_results()
        return FRAME if self.machine.moving else wait

    def press(self, key: Key) -> bool:
        if self.game.phase is Phase.SPINNING and (key.char.isalpha() or key.name == "Ctrl+V"):
            self.message.say("Stop the reels first: press Space")
            return True
        return super().press(key)

    def _show_machine(self) -> None:
        """The prompt and the tiles give the pair too, so it can make way for them."""
        show(self.machine, not self.cramped or self.game.phase is Phase.SPINNING)

    def _texts(self) -> tuple[str, str]:
        game, puzzle = self.game, self.game.puzzle()
        if game.ending is Ending.TIME_UP:
            answers = game.reveal if isinstance(game, SpinnyGame) else []
            return "Time's up!", f"You could have played {answers[0].upper()}" if answers else ""
        if puzzle.length:
            clue = wanted_word.clue(puzzle, game.lexicon, bool(self.word.text))
            return clue, wanted_word.length(puzzle)
        if game.phase is not Phase.ANSWERING:
            waits = game.phase is Phase.SPINNING and not self.services.preferences.now.auto_stop
            return "Press Space to stop the reels" if waits else "", ""
        if puzzle.shape:
            advice = f"That one has {len(puzzle.shape)} letters. Any word earns half points."
            clue = clue_for(puzzle.clue, game.lexicon)
            return wording.spaced(puzzle.shape), clue or advice
        possible = wording.possible(game.possible, game.mode.shortest, brief=self._slim)
        return formats.ends(*puzzle.letters.upper()), possible
