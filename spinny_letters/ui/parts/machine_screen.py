"""What the games on the reels share: the machine, and a word that is typed as it slows."""

from collections.abc import Callable

from ...audio.sound import Effect
from ...rules.game import events
from ...rules.game.values import Phase
from ..boards.machine import Machine
from ..platform.frames import FRAME
from .play_screen import PlayScreen


class MachineScreen(PlayScreen):
    admire_seconds = 0.2
    """How long the reels stand after a word, before they spin again."""

    def build_machine(self, pulled: Callable[[], object]) -> None:
        game = self.session.game
        self._submit_on_landing = False
        self.machine = Machine(self.body, self.motion, game.puzzle().letters or "sy", pulled)
        self.confetti_board = self.machine
        if game.phase in (Phase.SPINNING, Phase.SLOWING):
            self.machine.roll()

    def follow(self, event: events.Event) -> None:
        if isinstance(event, events.Dealt | events.TurnBegan):
            self._submit_on_landing = False
            self.word.set("")
        match event:
            case events.Dealt():
                self.machine.roll(self.admire_seconds)
            case events.ReelsStopped(pair):
                self.machine.land_on(pair)

    def submit_word(self) -> None:
        self._submit_on_landing = self.session.game.phase is Phase.SLOWING and bool(self.word.text)
        super().submit_word()

    def tick(self, seconds: float) -> float | None:
        locked, passed = self.machine.advance(seconds)
        self.speaker.play(Effect.LOCK if locked else Effect.TICK if passed else None)
        wait = super().tick(seconds)
        if self._submit_on_landing and self.session.game.phase is Phase.ANSWERING:
            self.submit_word()
        return FRAME if self.machine.moving else wait
