"""Takes a friend's challenge, or starts a game to send to one."""

from functools import partial

from ...rules.game.game import Game
from ...rules.game.values import Setup
from ...rules.record.challenge import rematch_mode
from ...services.dailies import daily_of
from ...sharing import Invitation, read, signed
from ...wording import FLAWS, name_of, plural
from .. import actions
from ..actions import Action
from ..kit import routes
from ..kit.buttons import Button
from ..kit.dialogs import Dialog
from ..kit.frames import Frame
from ..kit.labels import Paragraph
from ..kit.routes import Home
from ..kit.screen import Stage
from ..kit.starting import start_game
from ..kit.text_boxes import TextBox
from ..platform import clipboard

_ADVICE = "Paste their whole message, or just its code. You get the same letters."
_SENDING = {
    "spinny": "Play Blitz on new pairs. Afterward, copy your result and send it.",
    "twist": "Play three new racks. Afterward, copy your result and send it.",
}


class ChallengeDialog(Dialog):
    def __init__(self, stage: Stage, paste: bool) -> None:
        super().__init__(stage, "Challenges", width=600)
        self._stage, self._dailies, body = stage, stage.services.dailies, self.body
        body.stack(Paragraph(body, "Challenge a friend", "heading"))
        body.stack(Paragraph(body, _SENDING[stage.navigator.game], tone="quiet"), gap=2)
        self._mode = rematch_mode(daily_of(stage.navigator.game))
        buttons = Frame(body)
        offers = [Action("New Challenge", self._start_new)]
        if begun := stage.services.games.unfinished_in(self._mode):
            label = f"Continue {name_of(self._mode)}: {plural(begun.score.score, 'point')}"
            offers.append(Action(label, partial(self._carry_on, begun)))
        buttons.line_up(*(Button(buttons, offer) for offer in offers))
        body.stack(buttons, gap=8, sticky="w")
        body.stack(Paragraph(body, "Play a friend's challenge", "heading"), gap=20)
        body.stack(Paragraph(body, _ADVICE, tone="quiet"), gap=2)
        self._code = TextBox(body, tidy=self._shortened)
        self._error = Paragraph(body, tone="bad")
        body.stack(self._code, self._error, gap=8)
        self._code.edited.connect(lambda: self._error.set(""))
        play = actions.CONFIRM.does(self._accept).named("Play")
        self.buttons(actions.BACK.does(self.close), Action("Paste", self._paste), main=play)
        self.give_focus(self._code)
        if paste:
            self._paste()

    def _paste(self) -> None:
        if text := clipboard.read(self):
            self._code.set(text)
            self._accept()
        else:
            self._error.set("There is no text on the clipboard.")

    def _start_new(self) -> None:
        games, navigator, mode = self._stage.services.games, self._stage.navigator, self._mode
        self.close()
        start_game(self._stage, games, mode, lambda: games.rematch(mode), navigator)

    def _carry_on(self, game: Game) -> None:
        self.close()
        if session := self._stage.services.games.resume(game):
            self._stage.navigator.play(session, paused=True)

    def _accept(self) -> None:
        navigator = self._stage.navigator
        match read(self._code.text):
            case Invitation(challenge, sender) as invitation:
                if own := self._dailies.own_result(challenge.deals):
                    navigator.home(Home(own.mode), routes.COMPARED(own, invitation))
                else:
                    navigator.home(Home(challenge.mode, challenge, Setup(rival=sender)))
            case flaw:
                self._error.set(FLAWS[flaw])
                self._code.select_all()

    def _shortened(self, text: str) -> str:
        if not isinstance(reading := read(text), Invitation):
            return " ".join(text.split("\n"))
        sender = self._stage.services.offers.fit_to_show(reading.sender)
        return signed(reading._replace(sender=sender))
