"""Hides a game in play, and offers the ways out of it."""

from collections.abc import Callable
from functools import partial

from ...rules.game.moves import Step
from ...rules.game.values import Stake
from ...rules.party.party import PartyGame
from ...rules.rack.tray import RackGame
from ...services.session import Session
from ...wording import name_of, plural
from .. import actions
from ..actions import Action
from ..kit import formats
from ..kit.buttons import Button
from ..kit.dialogs import confirm
from ..kit.frames import Frame, show
from ..kit.labels import Paragraph
from ..kit.reflow import Flow, Room
from ..kit.screen import Screen, Stage
from ..kit.tiles import TileRow, tiles_of
from .wording import turn_of

_STAKES = {
    Stake.TABLE: "This game ends here for everyone. Its words are recorded, but nobody wins.",
    Stake.RUN: "This game ends here, and your {points} are recorded.",
    Stake.DAILY_TRY: "This is your one try at today's Daily. It counts as it stands, at {points}.",
}


class PauseScreen(Screen):
    spoken_name = "Paused. Tab goes through the ways out"

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self._session = session
        self.actions = [resume := actions.RESUME.does(self.navigator.back)]
        middle = Frame(self.body)
        self.body.stack(middle, sticky="ew", tall=middle)
        self._sign = sign = TileRow(middle, height=96)
        sign.show(tiles_of("PauseD"))
        main, others = Flow(middle, "center"), Flow(middle, "center")
        main.hold(button := Button(main, resume, "main"))
        button.configure(width=-16)
        others.hold(*(Button(others, action) for action in self._ways_out()))
        note = "Menu keeps this game for later, and so does closing the window."
        middle.stack(sign, Paragraph(middle, self._facts(), "strong", align="center"), gap=16)
        middle.stack(main, others, Paragraph(middle, note, "small", "quiet", "center"), gap=20)

    def arrange(self, room: Room) -> None:
        show(self._sign, not room.tiny)

    def _facts(self) -> str:
        game, left = self._session.game, self._session.game.remaining
        facts = [game.score.name, name_of(game.mode), plural(game.points, "point")]
        if isinstance(game, PartyGame):
            facts = [name_of(game.mode), turn_of(game.setup.seats[game.table.seat], steal=False)]
        return " · ".join(facts if left is None else [*facts, f"{formats.clock(left)} left"])

    def _ways_out(self) -> list[Action]:
        ways = [Action("Menu", self.navigator.home)]
        finish = partial(self._take, Step.FINISH)
        if isinstance(game := self._session.game, RackGame) and game.can(Step.FINISH):
            loss = "You can't come back to this rack." if game.puzzle().rounds else ""
            give_up = self._costly("Give Up This Rack", finish, loss)
            ways.append(Action("Finish Level", finish) if game.won else give_up)
        end = partial(self._take, Step.END)
        return [*ways, self._costly("End Game", end)]

    def _costly(self, label: str, run: Callable[[], object], loss: str = "") -> Action:
        """An action that asks first, if it would spend a run or a Daily try."""

        def ask() -> None:
            game = self._session.game
            if game.stake is None:
                run()
                return
            text = loss or _STAKES[game.stake].format(points=plural(game.points, "point"))
            confirm(self, f"{label}?", text, Action(label, run), cancel="Keep Playing")

        return Action(label, ask)

    def _take(self, step: Step) -> None:
        self._session.play(step)
        self.navigator.back()
