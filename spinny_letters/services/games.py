"""Starts the current player's games, and continues their unfinished ones."""

from collections.abc import Callable, Iterator
from datetime import datetime

from ..rules.game.decks import VERSION, Deals, in_version
from ..rules.game.events import Event
from ..rules.game.modes import Mode, board_of
from ..rules.game.moves import Step
from ..rules.game.values import NO_SETUP, Setup
from ..rules.record.challenge import Challenge, rematch_mode
from ..rules.record.match import Match, SavedMatch, new_match
from ..rules.record.scores import same_player
from ..storage.journal import unfinished
from ..storage.seeds import new_game_id
from .players import Players
from .records import Records
from .scores import Scores
from .session import Session
from .signal import Signal
from .words import Words


class Games:
    """A player has one unfinished game of each mode. Nobody is offered or ends another's."""

    def __init__(
        self,
        records: Records,
        players: Players,
        scores: Scores,
        words: Words,
        seeds: Iterator[int],
        now: Callable[[], datetime],
    ) -> None:
        """`now` gives the local time, with its zone."""
        self.happened: Signal[[Event]] = Signal()
        """Every session's events."""
        self.opened: Signal[[Session]] = Signal()
        """A game has been started or continued."""
        self.dealers: dict[str, Callable[[SavedMatch], SavedMatch]] = {}
        """By a mode's `rules`: what gives a new match the words that its rules can't find alone."""
        self._records, self._players, self._scores, self._words = records, players, scores, words
        self._seeds, self._now = seeds, now
        self._claims = records.journal.claims
        self._sessions: dict[str, Session] = {}
        players.renamed.connect(self._follow_rename)
        players.removing.connect(self._leave_games_of)
        players.changed.connect(self._leave_others)

    def start(
        self, mode: Mode, challenge: Challenge | None = None, setup: Setup = NO_SETUP
    ) -> Session:
        """Begin a game. It ends the player's unfinished one of the same mode."""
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

    def restart(self, session: Session) -> Session:
        """End a game, and begin another like it. A challenge keeps its deals and its target."""
        match = session.match
        against = None if match.to_beat is None else Challenge(*match.deals, match.to_beat)
        return self.start(match.mode, against, match.setup)

    def unfinished(self) -> list[SavedMatch]:
        """The current player's, oldest first, without those that another window has open."""
        return [
            saved
            for game_id, saved in self._begun().items()
            if not (self._scores.is_finished(game_id) or self._claims.is_elsewhere(game_id))
        ]

    def unfinished_in(self, mode: Mode) -> SavedMatch | None:
        """The game that a new one in that mode would end."""
        board = board_of(mode)
        return next((saved for saved in self.unfinished() if saved.score.board == board), None)

    def resume(self, saved: SavedMatch) -> Session | None:
        """Continue a game from its latest save. None if another window has taken or ended it."""
        if (ours := self._sessions.get(saved.score.id)) and ours.open:
            return ours
        session = self._take_up(saved)
        return session and self._announce(session)

    def leave_all(self) -> None:
        """Keep every open game, as when the window closes."""
        for session in self._ours():
            session.leave()

    def _plan(
        self, mode: Mode, seed: int, challenge: Challenge | None = None, setup: Setup = NO_SETUP
    ) -> SavedMatch:
        name, now, latest = self._players.current.name, self._now(), in_version(mode, VERSION)
        saved = new_match(latest, name, now, new_game_id(), seed, challenge, setup)
        tried = mode.daily and self._scores.daily_try(name, board_of(mode), now.date())
        if tried or (mode.shared and self._has_seen(name, saved.deals)):
            return saved._replace(score=saved.score._replace(practice=True))
        return saved

    def _has_seen(self, name: str, deals: Deals) -> bool:
        begun = any(saved.deals == deals for saved in self._begun().values())
        return begun or bool(self._scores.on_deals(name, deals))

    def _begun(self) -> dict[str, SavedMatch]:
        """By id, the current player's saved games in any window. Ours are as they stand now."""
        name = self._players.current.name
        stored = {each.score.id: each for each in self._records.read(unfinished.of_player, name)}
        return stored | {s.id: s.match.saved() for s in self._ours() if same_player(s.player, name)}

    def _begin(self, new: SavedMatch) -> Session:
        for saved in self.unfinished():
            if saved.mode == new.mode and (old := self._take_up(saved)):
                old.play(Step.END)
        if dealer := self.dealers.get(new.mode.rules):
            new = dealer(new)
        self._claims.take(new.score.id)
        session = self._open(new)
        session.keep()
        return self._announce(session)

    def _take_up(self, saved: SavedMatch) -> Session | None:
        game_id = saved.score.id
        if ours := next((each for each in self._ours() if each.id == game_id), None):
            if ours.open or ours.game.ending:
                return ours if ours.open else None
            session = self._open(ours.match.saved())
            session.keep()  # In place of the waiting save, which would give up the claim.
            return session
        if not self._claims.take(game_id):
            return None
        latest = self._records.read(unfinished.find, game_id)
        if latest and same_player(latest.score.name, self._players.current.name):
            return self._open(latest)
        self._claims.release(game_id)
        return None

    def _open(self, saved: SavedMatch) -> Session:
        self._words.refresh()
        match = Match(saved, self._words.lexicon)
        session = Session(match, self._records, self._scores, self._words)
        self._sessions[session.id] = session
        return session

    def _announce(self, session: Session) -> Session:
        session.happened.connect(self.happened.emit)
        self.opened.emit(session)
        return session

    def _ours(self) -> list[Session]:
        """The sessions that are open, or whose last save hasn't reached the disk."""
        self._sessions = {
            game_id: session
            for game_id, session in self._sessions.items()
            if session.open or self._scores.is_saving(game_id)
        }
        return list(self._sessions.values())

    def _follow_rename(self, old: str, new: str) -> None:
        for session in self._ours():
            session.match.reseat(old, new)
            if same_player(session.player, old):
                session.match.rename(new)

    def _leave_games_of(self, name: str) -> None:
        for session in self._ours():
            if same_player(session.player, name):
                session.leave()
            else:
                session.match.reseat(name, None)

    def _leave_others(self) -> None:
        for session in self._ours():
            if not same_player(session.player, self._players.current.name):
                session.leave()
