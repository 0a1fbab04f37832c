"""Makes the screen for a route, and gives it what it needs."""

import tkinter as tk
from functools import partial
from typing import TYPE_CHECKING

from ..audio.sound import Speaker
from ..rules.game.modes import CLUES, Face, at_level
from ..rules.game.values import NO_SETUP, Setup
from ..services.assembly import Services
from ..services.session import Session
from . import navigation as routes
from .actions import Action
from .navigation import Navigator, Page, Route
from .parts.side_card import SideCard
from .parts.starting import play_the_computer
from .screens.home import HomeScreen
from .widgets.screen import Screen

if TYPE_CHECKING:
    from .parts.play_screen import PlayScreen


class ScreenMap:
    """Each screen but the first is imported when it is needed, which keeps the start quick."""

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        speaker: Speaker,
        desktop: tuple[Action, ...],
        easy: bool,
    ) -> None:
        """`desktop` has the actions that Settings offers. `easy` holds for this start only."""
        self._services, self._navigator, self._speaker = services, navigator, speaker
        self._desktop, self._easy = desktop, easy

    def make(self, parent: tk.Misc, route: Route) -> Screen:
        services, navigator = self._services, self._navigator
        match route:
            case routes.Home():
                side_cards = {"clues": self._word_choice, "party": self._table_card}
                return HomeScreen(
                    parent,
                    route,
                    navigator,
                    services.games,
                    services.scores,
                    services.players,
                    services.dailies,
                    services.own_words,
                    play_the_computer(parent, services.parties, navigator),
                    side_cards,
                )
            case routes.Play(session):
                return _play_screen(session)(
                    parent,
                    session,
                    navigator,
                    services.preferences,
                    self._speaker,
                    services.own_words,
                )
            case routes.Seating():
                from .screens.seating import SeatingScreen

                return SeatingScreen(parent, services.parties, services.players, navigator)
            case routes.Standings(session):
                from .screens.standings import StandingsScreen

                return StandingsScreen(
                    parent, session, services.parties, services.own_words, navigator
                )
            case routes.Pause(session):
                from .screens.pause import PauseScreen

                return PauseScreen(parent, session, services.games, navigator)
            case routes.Results(result):
                from .parts.owner import Owner
                from .screens.results import ResultsScreen

                owner = partial(
                    Owner,
                    route=route,
                    players=services.players,
                    scores=services.scores,
                    notices=services.notices,
                    navigator=navigator,
                )
                return ResultsScreen(
                    parent,
                    result,
                    services.words.lexicon,
                    services.games,
                    services.scores,
                    services.dailies,
                    services.challenges,
                    services.own_words,
                    navigator,
                    owner,
                )
            case routes.ChallengeEntry(paste):
                from .screens.challenge import ChallengeScreen

                return ChallengeScreen(parent, services.challenges, navigator, paste)
            case routes.SideBySide():
                from .screens.side_by_side import SideBySideScreen

                today = services.dailies.today
                return SideBySideScreen(
                    parent, route, today, services.challenges, services.games, navigator
                )
            case routes.Calendar(mode):
                from .screens.calendar import CalendarScreen

                return CalendarScreen(parent, mode, services.dailies, services.games, navigator)
            case Page.WORD_LIST:
                from .screens.word_list import WordListScreen

                return WordListScreen(parent, services.words, services.notices, navigator)
            case routes.ImportList():
                from .screens.import_list import ImportListScreen

                reader = services.list_reader
                return ImportListScreen(parent, reader, services.words, services.notices, navigator)
            case routes.PackList(chosen):
                from .screens.packs import PacksScreen

                return PacksScreen(
                    parent,
                    chosen,
                    services.packs,
                    services.notices,
                    navigator,
                    lambda pack: self._offer_clues(Setup(pack=pack.name)),
                )
            case routes.ClassResults(pack):
                from .screens.class_table import ClassTableScreen

                return ClassTableScreen(parent, pack, services.clues, services.players, navigator)
            case routes.OwnWordList():
                from .screens.own_words import OwnWordsScreen

                return OwnWordsScreen(parent, services.own_words, navigator, self._practice)
            case routes.PackEditor(pack):
                from .screens.pack_editor import PackEditorScreen

                return PackEditorScreen(
                    parent,
                    pack,
                    services.list_reader,
                    services.words.lexicon,
                    services.packs,
                    navigator,
                )
            case Page.SETTINGS:
                from .screens.settings import SettingsScreen

                return SettingsScreen(
                    parent,
                    services.preferences,
                    services.words,
                    self._speaker,
                    navigator,
                    self._desktop,
                )
            case Page.HELP:
                from .screens.help import HelpScreen

                return HelpScreen(parent, navigator)
            case Page.PLAYERS:
                from .screens.players import PlayersScreen

                return PlayersScreen(parent, services.players, services.scores, navigator)
            case Page.PROGRESS:
                from ..services.transfers import Transfers
                from .screens.progress import ProgressScreen

                return ProgressScreen(
                    parent,
                    services.players,
                    services.scores,
                    Transfers(services.records),
                    navigator,
                    services.now,
                    services.own_words,
                    self._practice,
                )
            case Page.MESSAGES:
                from .screens.messages import MessagesScreen

                return MessagesScreen(parent, services.notices, navigator)

    def _table_card(self, parent: tk.Misc) -> SideCard:
        from .parts.table_card import TableCard

        return TableCard(parent, self._services.parties, self._navigator)

    def _word_choice(self, parent: tk.Misc) -> SideCard:
        from .parts.word_choice import WordChoice

        services = self._services
        words = services.clues, services.packs, services.own_words
        return WordChoice(parent, *words, services.preferences, self._navigator)

    def _offer_clues(self, choice: Setup) -> None:
        self._services.clues.choose(choice)
        self._navigator.home(routes.Home(at_level(CLUES[self._navigator.game], self._easy)))

    def _practice(self) -> None:
        """Start Clues on the player's own words, unless that would end an unfinished game."""
        self._offer_clues(NO_SETUP)
        easy = self._easy or self._services.players.current.easy
        mode = at_level(CLUES[self._navigator.game], easy)
        if not self._services.games.unfinished_in(mode):
            self._navigator.play(self._services.games.start(mode))


def _play_screen(session: Session) -> "type[PlayScreen]":
    if not session.match.solo:
        from .screens.party import PartyScreen

        return PartyScreen
    if session.mode.face is Face.REELS:
        from .screens.reels import ReelsScreen

        return ReelsScreen
    from .screens.rack import RackScreen
    from .screens.rack_clue import RackClueScreen

    return RackScreen if session.match.rack.rank else RackClueScreen
