"""Whose game the results show: naming a newcomer, the next player's turn, and moving the game."""

import tkinter as tk
from functools import partial

from ...rules.record.scores import same_player
from ...services.notices import Notices
from ...services.players import Players
from ...services.scores import Scores
from ...wording import plural
from .. import actions
from ..actions import Action
from ..navigation import Navigator, Page, Results
from ..widgets.buttons import Button
from ..widgets.dialogs import Dialog, tell
from ..widgets.frames import Card, listen
from ..widgets.labels import Label
from ..widgets.reflow import Flow
from ..widgets.table import Column, Table
from .player_dialogs import name_box, rename, tell_failure


class Owner(Card):
    """The card is the offer of a name, so it is to be shown only if `offers_name`."""

    def __init__(
        self,
        parent: tk.Misc,
        route: Results,
        players: Players,
        scores: Scores,
        notices: Notices,
        navigator: Navigator,
    ) -> None:
        super().__init__(parent, (24, 10))
        self._route, self._players, self._scores = route, players, scores
        self._notices, self._navigator = notices, navigator
        self._score = route.result.score
        self.back_label = "Back" if route.past else "Menu"
        self.action = (
            Action("Move Game", self._ask_where)
            if route.past
            else actions.NEXT_PLAYER.does(self._pass_the_turn)
        )
        owner = players.find(self._score.name)
        self.offers_name = not route.past and bool(owner and owner.unnamed)
        if self.offers_name:
            self._offer_name()
        listen(self, scores.changed, self._follow_owner)

    def _offer_name(self) -> None:
        """A button and not a box, since letters typed on the results are its keys."""
        row = Flow(self)
        label = Label(row, "Make these scores yours.", "strong")
        row.hold(label, Button(row, Action("Add Your Name", self._ask_name), "good"))
        self.stack(row)

    def _ask_name(self) -> None:
        def save() -> None:
            rename(self, self._players, self._scores, self._score.name, box.text)

        dialog = Dialog(self, "What's your name?", "Your games so far will be kept under it.")
        box = name_box(dialog.body)
        dialog.body.stack(box)
        answer = actions.CONFIRM.does(save, lambda: bool(box.text.strip())).named("Save")
        dialog.offer(answer, cancel="Not Now")
        box.edited.connect(dialog.buttons[-1].refresh)
        dialog.give_focus(box)

    def _pass_the_turn(self) -> None:
        if following := self._players.next:
            self._players.choose(following.name)
            self._navigator.home()
            self._notices.say(f"{following.name}, it's your turn.")
        else:
            self._navigator.push(Page.PLAYERS)

    def _ask_where(self) -> None:
        score = self._score
        others = [p.name for p in self._players.all if not same_player(p.name, score.name)]
        if not others:
            text = "There is no other player yet. Add one with the button at the top right."
            tell(self, "Move this game", text)
            return
        text = f"Who scored these {plural(score.score, 'point')}, if {score.name} didn't?"
        if self._route.result.mode.daily and not score.practice:
            text += " If they have had their own try at that Daily, it becomes practice."
        dialog, name = Dialog(self, "Move this game", text), ""

        def choose(row: int) -> None:
            nonlocal name
            name = others[row]
            dialog.buttons[-1].refresh()

        table = Table(dialog.body, [Column("", 200)], choose, least_rows=min(len(others), 5) - 1)
        table.fill([other] for other in others)
        dialog.body.stack(table)
        dialog.offer(Action("Move", lambda: self._move_to(name), lambda: bool(name)))

    def _move_to(self, name: str) -> None:
        moved = partial(self._notices.say, f"The game is now {name}'s.")
        failed = tell_failure(self, "The game could not be moved")
        self._scores.move(self._score, name, moved, failed)
        self._navigator.back()

    def _follow_owner(self) -> None:
        """The results name the player, and say whether the game is practice."""
        if self._navigator.route is self._route:
            result = self._scores.result(self._score)
            if result.score != self._score:
                self._navigator.replace(self._route._replace(result=result))
