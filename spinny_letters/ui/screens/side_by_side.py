"""A friend's result beside the player's own, on deals that both have played."""

import tkinter as tk
from datetime import date
from functools import partial

from ...rules.game.modes import Mode
from ...rules.game.ranks import rank_on
from ...rules.game.values import Setup
from ...rules.record.challenge import rematch_mode
from ...rules.record.daily import day_of
from ...rules.record.scores import DEFAULT_NAME, same_player
from ...services.challenges import Challenges
from ...services.games import Games
from ...sharing import against
from ...wording import GAME_NAMES, MARK_NOTE
from .. import actions, formats
from ..actions import Action
from ..boards.meter import Meter
from ..navigation import Navigator, SideBySide
from ..parts.share import share_action
from ..parts.starting import start_game
from ..texts import daily_texts
from ..texts.rank_texts import rank_name
from ..widgets.frames import Card, Frame
from ..widgets.labels import Paragraph
from ..widgets.reflow import Columns
from ..widgets.screen import Screen


class SideBySideScreen(Screen):
    spoken_name = "Side by side"

    def __init__(
        self,
        parent: tk.Misc,
        route: SideBySide,
        today: date,
        challenges: Challenges,
        games: Games,
        navigator: Navigator,
    ) -> None:
        super().__init__(parent)
        (challenge, sender), score = route.invitation, route.own.score
        mode, lead = challenge.mode, score.score - challenge.score
        is_own = not lead and same_player(sender or DEFAULT_NAME, score.name)
        headline = "This is your own result" if is_own else daily_texts.outcome(lead, sender)
        if lead:
            headline = f"{headline.removesuffix('!')} by {abs(lead):,}{'!' if lead > 0 else ''}"
        facts = [f"{GAME_NAMES[mode.game]} {daily_texts.deals_name(challenge.deals)}"]
        if mode.daily:
            facts.append(formats.long_day(day_of(challenge.seed), today))

        middle = Frame(self.body)
        cards = Columns(middle, 200, 2)
        cards.hold(
            _Side(cards, mode, score.name, score.score, score.marked, lead > 0),
            _Side(cards, mode, sender or daily_texts.FRIEND, *challenge[2:], lead < 0),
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
            start = partial(games.start, mode, challenge, Setup(rival=sender))
            start_game(self, games, mode, start, navigator)

        def rematch() -> None:
            start_game(self, games, rematch_mode(mode), partial(games.rematch, mode), navigator)

        own = route.own if is_own else against(route.own, route.invitation)
        self.buttons(
            actions.BACK.does(navigator.back).named("Menu"),
            Action("Practice", practice),
            *filter(None, [share_action(self, own, challenges)]),
            main=actions.START.does(rematch).named("Rematch"),
        )


class _Side(Card):
    def __init__(
        self, parent: tk.Misc, mode: Mode, name: str, score: int, marked: bool, won: bool
    ) -> None:
        super().__init__(parent, (24, 14))
        self.set_chosen(won)
        meter = Meter(self, 12, len(mode.ladder))
        meter.show_rank(rank_on(mode.ladder, score))
        points = formats.points(score, marked)
        self.stack(
            Paragraph(self, name, "heading", align="center"),
            Paragraph(self, points, "total", "highlight" if won else "text", "center"),
            meter,
            Paragraph(self, rank_name(mode, score), "strong", align="center"),
            gap=6,
        )
