"""Starts the current player's games, and continues their unfinished ones."""

from collections.abc import Callable, Iterator
from datetime import datetime

from msgspec.structs import replace

from ..rules.game.events import Event
from ..rules.game.game import Game
from ..rules.game.modes import VERSION, Deals, Kind, Mode, at_level, board_of, in_version
from ..rules.game.moves import Step
from ..rules.game.players import same_player
from ..rules.game.values import NO_SETUP, Setup
from ..rules.jackpot.levels import for_run, opened_by
from ..rules.record.challenge import Challenge, rematch_mode
from ..rules.record.games import new_game, read_game, write_game
from ..rules.record.result import Result
from ..storage.journal.claims import Claims
from ..storage.journal.entries import new_id
from .players import Players
from .preferences import Preferences
from .record import Record
from .session import Session
from .signal import Signal
from .words import Words


class Games:
    """A player has one unfinished game of each mode, and one unfinished test on each list.

    Nobody is offered or ends another's.
    """

    def __init__(
        self,
        record: Record,
        players: Players,
        words: Words,
        preferences: Preferences,
        seeds: Iterator[int],
        now: Callable[[], datetime],
    ) -> None:
        """`now` gives the local time, with its zone."""
        self.happened: Signal[[Event]] = Signal()
        """Every session's events."""
        self.beginning: Signal[[Game]] = Signal()
        """A game is about to start or go on. One that asks for certain words is given them now."""
        self.opened: Signal[[Session]] = Signal()
        """A game has been started or continued."""
        self.finishing: Signal[[Result]] = Signal()
        self.claims = Claims(record.upkeep.folder.path)
        self._record, self._journal, self._players = record, record.journal, players
        self._words, self._preferences, self._seeds, self._now = words, preferences, seeds, now
        self._sessions: dict[str, Session] = {}
        players.changing.connect(self._keep_all)
        players.changed.connect(self._follow_players)
        preferences.changed.connect(self._follow_settings)

    def start(
        self, mode: Mode, challenge: Challenge | None = None, setup: Setup = NO_SETUP
    ) -> Session:
        """Begin a game at the player's level. It ends their unfinished one of the same mode."""
        return self._begin(self._plan(mode, next(self._seeds), challenge, setup))

    def rematch(self, mode: Mode) -> Session:
        """Begin a game like a challenge in that mode, on deals that the player hasn't seen."""
        plans = (self._plan(rematch_mode(mode), seed) for seed in self._seeds)
        return self._begin(next(plan for plan in plans if not plan.score.practice))

    def would_be_practice(
        self, mode: Mode, challenge: Challenge | None = None, setup: Setup = NO_SETUP
    ) -> bool:
        """Of a Daily or a challenge that `start` is given now."""
        return self._plan(mode, 0, challenge, setup).score.practice

    def opened_in(self, mode: Mode) -> Setup:
        """The highest level of Jackpot, and the charms, that the player's wins have opened."""
        player = self._players.current
        board = board_of(at_level(mode, player.easy))
        return opened_by(self._journal.completed(player.name, board), board)

    def unfinished(self) -> list[Game]:
        """The current player's, oldest first, without those that another window has open."""
        return [game for game in self._begun() if not self.claims.is_elsewhere(game.score.id)]

    def unfinished_in(self, mode: Mode) -> Game | None:
        """The game that a new one in that mode would end."""
        board = board_of(at_level(mode, self._players.current.easy))
        return next((game for game in self.unfinished() if game.score.board == board), None)

    def resume(self, game: Game) -> Session | None:
        """Continue a game from its latest save. None if another window has taken or ended it."""
        if (ours := self._sessions.get(game.score.id)) and ours.open:
            return ours
        session = self._take_up(game.score.id)
        return session and self._announce(session)

    def leave_all(self) -> None:
        """Keep every open game, as when the window closes."""
        for session in self._ours().values():
            session.leave()

    def _plan(
        self, mode: Mode, seed: int, challenge: Challenge | None = None, setup: Setup = NO_SETUP
    ) -> Game:
        player, now = self._players.current, self._now()
        mode = in_version(at_level(mode, player.easy), VERSION)
        if mode.kind is Kind.JACKPOT:
            setup = for_run(setup, self.opened_in(mode))
        game = new_game(mode, player.name, now, new_id(), seed, challenge, setup)
        tried = mode.daily and self._journal.daily_try(player.name, board_of(mode), now.date())
        if tried or (mode.shared and self._has_seen(game.deals)):
            game.score = replace(game.score, practice=True)
        return game

    def _has_seen(self, deals: Deals) -> bool:
        begun = any(game.deals == deals for game in self._begun())
        return begun or bool(self._journal.on_deals(self._players.current.name, deals))

    def _begun(self) -> list[Game]:
        """The current player's unfinished games in any window. Ours are as they stand now."""
        name = self._players.current.name
        games = {game.score.id: game for game in self._journal.unfinished(name)}
        games |= {id_: s.game for id_, s in self._ours().items() if same_player(s.player, name)}
        return [game for game in games.values() if not game.ending]

    def _begin(self, new: Game) -> Session:
        for game in self.unfinished():
            apart = new.mode.kind is Kind.TEST and game.setup.pack != new.setup.pack
            same = game.score.board == new.score.board and not apart
            if same and (old := self._take_up(game.score.id)):
                old.play(Step.END)
        self.claims.take(new.score.id)
        return self._announce(self._open(new))

    def _take_up(self, game_id: str) -> Session | None:
        if ours := self._ours().get(game_id):
            if ours.open or ours.game.ending:
                return ours if ours.open else None
            return self._open(read_game(write_game(ours.game)))
        if not self.claims.take(game_id):
            return None
        if game := self._journal.saved_game(self._players.current.name, game_id):
            return self._open(game)
        self.claims.release(game_id)
        return None

    def _open(self, game: Game) -> Session:
        self._words.refresh()
        self.beginning.emit(game)
        game.auto_stop = self._preferences.now.auto_stop
        game.start(self._words.lexicon, self._players.current.easy)
        self._sessions[game.score.id] = session = Session(
            game, self._record, self.claims, self._words
        )
        game.own_best = session.best_before or 0
        session.finishing.connect(self.finishing.emit)
        session.keep()
        return session

    def _announce(self, session: Session) -> Session:
        session.happened.connect(self.happened.emit)
        self.opened.emit(session)
        return session

    def _ours(self) -> dict[str, Session]:
        """The sessions that are open, or whose last save the disk has refused."""
        self._sessions = {
            game_id: session
            for game_id, session in self._sessions.items()
            if session.open or self._record.is_waiting(game_id)
        }
        return self._sessions

    def _keep_all(self) -> None:
        for session in self._ours().values():
            session.keep()

    def _follow_players(self) -> None:
        for session in list(self._ours().values()):
            self._journal.follow(session.game)
            if not same_player(session.player, self._players.current.name):
                session.leave()

    def _follow_settings(self) -> None:
        for session in self._sessions.values():
            session.game.auto_stop = self._preferences.now.auto_stop
