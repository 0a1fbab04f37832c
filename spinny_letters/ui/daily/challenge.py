"""Takes a friend's challenge code."""

from ...rules.game.values import Setup
from ...sharing import Invitation, read, signed
from ...wording import FLAWS
from .. import actions
from ..actions import Action
from ..kit import routes
from ..kit.dialogs import Dialog
from ..kit.labels import Label, Paragraph
from ..kit.routes import Home
from ..kit.screen import Stage
from ..kit.text_boxes import TextBox
from ..platform import clipboard

_ADVICE = "Paste your friend's whole message, or just its code. You get the same letters."
_SENDING = "To send a challenge of your own, finish Blitz, a Daily or Word Twist's Challenge."


class ChallengeDialog(Dialog):
    def __init__(self, stage: Stage, paste: bool) -> None:
        super().__init__(stage, "Play a challenge", _ADVICE, 640)
        self._dailies, self._navigator, body = (
            stage.services.dailies,
            stage.navigator,
            self.body,
        )
        self._code = TextBox(body, tidy=_shortened)
        self._error = Paragraph(body, tone="bad")
        body.stack(Label(body, "Message or code", "strong"))
        body.stack(self._code, self._error, Paragraph(body, _SENDING, "small", "quiet"), gap=6)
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

    def _accept(self) -> None:
        match read(self._code.text):
            case Invitation(challenge, sender) as invitation:
                if own := self._dailies.own_result(challenge.deals):
                    self._navigator.home(Home(own.mode), routes.SIDE_BY_SIDE(invitation, own))
                else:
                    self._navigator.home(Home(challenge.mode, challenge, Setup(rival=sender)))
            case flaw:
                self._error.set(FLAWS[flaw])
                self._code.select_all()


def _shortened(text: str) -> str:
    reading = read(text)
    return signed(reading) if isinstance(reading, Invitation) else " ".join(text.split("\n"))
