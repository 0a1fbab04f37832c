"""Takes a friend's challenge code."""

import tkinter as tk

from ...rules.game.values import Setup
from ...services.challenges import Challenges
from ...sharing import Invitation, read, signed
from ...wording import FLAWS
from .. import actions
from ..actions import Action
from ..navigation import Home, Navigator, SideBySide
from ..platform import clipboard
from ..widgets.frames import Card
from ..widgets.labels import Label, Paragraph
from ..widgets.screen import Screen
from ..widgets.text_box import TextBox

_ADVICE = "Paste your friend's whole message, or just its code. You get the same letters."
_SENDING = "To send a challenge of your own, finish Blitz, a Daily or Word Twist's Challenge."


class ChallengeScreen(Screen):
    title = "Play a challenge"

    def __init__(
        self, parent: tk.Misc, challenges: Challenges, navigator: Navigator, paste: bool
    ) -> None:
        super().__init__(parent)
        self._challenges, self._navigator, self._paste_first = challenges, navigator, paste
        card = Card(self.body, (26, 22))
        self._code = TextBox(card, tidy=_shortened)
        self._error = Paragraph(card, tone="bad")
        card.stack(Paragraph(card, _ADVICE), Label(card, "Message or code", "strong"), gap=16)
        card.stack(self._code, self._error, gap=6)
        self.body.stack(card, Paragraph(self.body, _SENDING, tone="quiet"))
        self._code.edited.connect(lambda: self._error.set(""))
        play = actions.CONFIRM.does(self._accept).named("Play")
        self.buttons(actions.BACK.does(navigator.back), Action("Paste", self._paste), main=play)

    def enter(self) -> None:
        self._code.focus_set()
        if self._paste_first:
            self._paste_first = False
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
                if own := self._challenges.own_result(challenge.deals):
                    self._navigator.home(Home(own.mode), SideBySide(invitation, own))
                else:
                    self._navigator.home(Home(challenge.mode, challenge, Setup(rival=sender)))
            case flaw:
                self._error.set(FLAWS[flaw])
                self._code.select_all()


def _shortened(text: str) -> str:
    reading = read(text)
    return signed(reading) if isinstance(reading, Invitation) else " ".join(text.split("\n"))
