"""A result for a friend, and a friend's beside the player's own."""

import tkinter as tk
from functools import partial

from ...rules.game.modes import Mode
from ...rules.game.players import DEFAULT_NAME, same_player
from ...rules.game.ranks import rank_on
from ...rules.game.values import Setup
from ...rules.record.challenge import rematch_mode
from ...rules.record.daily import day_of
from ...rules.record.result import Result
from ...services.dailies import Dailies
from ...sharing import Invitation, against
from ...wording import GAME_NAMES, MARK_NOTE
from .. import actions
from ..actions import Action
from ..daily import wording as daily_wording
from ..kit import formats
from ..kit.board import Meter
from ..kit.dialogs import Dialog
from ..kit.formats import rank_name
from ..kit.frames import Card, Frame
from ..kit.labels import Paragraph
from ..kit.reflow import Columns
from ..kit.screen import Screen, Stage
from ..kit.starting import start_game
from ..kit.text_boxes import TextBox
from ..platform import clipboard

_CHALLENGE = (
    "Paste it into a message to a friend. It gives no word away, and its code lets them play "
    "the same letters against your score."
)
_REPLY = "Paste it into a message to {}. It says who won, and its code lets them compare."


def share_action(parent: tk.Misc, result: Result, dailies: Dailies) -> Action | None:
    """None for a game whose deals a friend can't be given."""
    if result.deals is None:
        return None
    action = actions.COPY_RESULT.does(partial(_share, parent, result, dailies))
    if result.lead is not None:
        return action.named("Send a reply")
    return action.named("Share result") if result.mode.daily else action


def _share(parent: tk.Misc, result: Result, dailies: Dailies) -> None:
    message = dailies.message(result, rank_name(result.mode, result.rank))
    clipboard.write(parent, message)
    advice = _CHALLENGE if result.lead is None else _REPLY.format(result.rival or "your friend")
    dialog = Dialog(parent, "Your result is copied", advice)
    line = TextBox(dialog.body, message.splitlines()[-1])
    line.state(["readonly"])
    note = Paragraph(dialog.body, "Its last line is enough by itself:", "small", "quiet")
    dialog.body.stack(note)
    dialog.body.stack(line, gap=6)
    dialog.offer(cancel="Done")


class SideBySideScreen(Screen):
    spoken_name = "Side by side"

    def __init__(self, stage: Stage, invitation: Invitation, own: Result) -> None:
        super().__init__(stage)
        (challenge, sender), score = invitation, own.score
        mode, lead = challenge.mode, score.score - challenge.score
        is_own = not lead and same_player(sender or DEFAULT_NAME, score.name)
        headline = "This is your own result" if is_own else daily_wording.outcome(lead, sender)
        if lead:
            headline = f"{headline.removesuffix('!')} by {abs(lead):,}{'!' if lead > 0 else ''}"
        facts = [f"{GAME_NAMES[mode.game]} {formats.deals_name(challenge.deals)}"]
        if mode.daily:
            facts.append(formats.long_day(day_of(challenge.seed), self.services.dailies.today))

        middle = Frame(self.body)
        cards = Columns(middle, 200, 2)
        cards.hold(
            _Side(cards, mode, score.name, score.score, score.marked, lead > 0),
            _Side(cards, mode, sender or daily_wording.FRIEND, *challenge[2:], lead < 0),
        )
        note = "You have played these letters, so a rematch is on new ones."
        if score.marked or challenge.marked:
            note += f"\n{MARK_NOTE}"
        middle.stack(
            Paragraph(middle, headline, "title", align="center"),
            Paragraph(middle, " · ".join(facts), tone="quiet", align="center"),
            gap=0,
        )
        middle.stack(cards, Paragraph(middle, note, "small", "quiet", "center"), gap=12)
        self.body.stack(middle, sticky="ew", tall=middle)

        def practice() -> None:
            start = partial(self.services.games.start, mode, challenge, Setup(rival=sender))
            start_game(self, self.services.games, mode, start, self.navigator)

        def rematch() -> None:
            start_game(
                self,
                self.services.games,
                rematch_mode(mode),
                partial(self.services.games.rematch, mode),
                self.navigator,
            )

        own = own if is_own else against(own, invitation)
        self.buttons(
            actions.BACK.does(self.navigator.back).named("Menu"),
            Action("Practice", practice),
            *filter(None, [share_action(self, own, self.services.dailies)]),
            main=actions.START.does(rematch).named("Rematch"),
        )


class _Side(Card):
    def __init__(
        self, parent: tk.Misc, mode: Mode, name: str, score: int, marked: bool, won: bool
    ) -> None:
        super().__init__(parent, (24, 14))
        self.set_chosen(won)
        meter = Meter(self, 12, len(mode.ladder))
        meter.show_rank(rank := rank_on(mode.ladder, score))
        points = formats.points(score, marked)
        self.stack(
            Paragraph(self, name, "heading", align="center"),
            Paragraph(self, points, "total", "highlight" if won else "text", "center"),
            meter,
            Paragraph(self, rank_name(mode, rank), "strong", align="center"),
            gap=6,
        )
