"""The games that have been played: top 10s, Daily tries, and each player's own record."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime
from functools import partial

from ..rules.game.decks import Deals
from ..rules.game.modes import MODES, Mode, board_of, modes_of
from ..rules.party.seats import game_of
from ..rules.record import streaks as record
from ..rules.record.comparison import is_earlier
from ..rules.record.daily import day_of
from ..rules.record.keystrokes import Typing
from ..rules.record.match import SavedMatch, worth_recording
from ..rules.record.result import Details, Result
from ..rules.record.scores import Score, merged, rows_of, same_player, top_tens
from ..rules.words.letters import Word
from ..storage.journal import details, games, unfinished
from .jobs import Callback, Failed
from .records import Records
from .signal import Signal


class Scores:
    """Every answer comes at once, and counts the games that are still on their way to the disk."""

    def __init__(self, records: Records, is_rude: Callable[[Word], bool]) -> None:
        self.changed: Signal[[]] = Signal()
        self.finished: Signal[[Score, Details]] = Signal()
        self._records, self._is_rude = records, is_rude
        self._waiting: dict[str, Result] = {}
        records.changed.connect(self.changed.emit)

    def top_ten(self, board: str) -> list[Score]:
        waiting = (result.score for result in self._waiting.values())
        return top_tens([*rows_of(self._records.boards), *waiting]).get(board, [])

    def games(self, name: str, board: str, latest: int = -1) -> list[Score]:
        """A player's games on a board, or the latest so many, oldest first."""
        stored = self._records.read(games.of_player, name, board, latest)
        # The first release let a rude word stand as a game's longest.
        polite = (
            each._replace(longest="") if self._is_rude(each.longest) else each for each in stored
        )
        every = merged([*polite, *self._waiting_of(name, board)])
        return sorted(every, key=lambda game: (game.date, game.time))

    def counts(self, name: str) -> Counter[str]:
        """How many games a player has on each board."""
        counts = Counter(self._records.read(games.counts, name))
        counts.update(game.board for game in self._waiting_of(name) if not self._stored(game.id))
        return counts

    def counts_by_player(self) -> dict[str, int]:
        return self._records.read(games.counts_by_player)

    def count_words(self, name: str, then: Callable[[int], object]) -> None:
        """Tell `then` how many different words a player has played, once that is known."""
        self._records.read_later(lambda db: len(details.vocabulary(db, name)), then)

    def latest_mode(self, name: str, game: str) -> Mode:
        """The mode of that game which the player last played, or else its first."""
        boards = (board for board in self.counts(name) if MODES[board].game == game)
        latest = [self.games(name, board, 1)[-1] for board in boards]
        last = max(latest, key=lambda each: (each.date, each.time), default=None)
        return MODES[last.board] if last else modes_of(game)[0]

    def best(self, name: str, board: str, before: Score | None = None) -> int | None:
        """A player's best score, other than in practice. None if there is no such game."""
        stored = self._records.read(games.best, name, board, before)
        scores = [
            game.score
            for game in self._waiting_of(name, board)
            if not game.practice and (before is None or is_earlier(game, before))
        ]
        return max(scores if stored is None else [stored, *scores], default=None)

    def daily_try(self, name: str, board: str, day: date) -> Score | None:
        """The game that counts as a player's Daily of that day, even if it is unfinished."""
        return self.daily_tries(name, board, [day])[day]

    def daily_tries(self, name: str, board: str, days: Sequence[date]) -> dict[date, Score | None]:
        """The same for several days, in one reading of the journal."""
        stored = self._records.read(
            lambda db: [
                game for day in days for game in games.tries(db, name, board, day.isoformat())
            ]
        )
        tries = merged([*stored, *self._waiting_of(name, board)])
        return {day: record.first_attempt(tries, name, board, day.isoformat()) for day in days}

    def on_deals(self, name: str, deals: Deals) -> list[Result]:
        """A player's games that are known to have had those deals, oldest first."""
        board = board_of(deals.mode)
        ids = self._records.read(details.with_seed, name, board, deals.seed)
        counted = self.daily_try(name, board, day_of(deals.seed)) if deals.mode.daily else None
        found = filter(None, [counted, *map(self._stored, ids), *self._waiting_of(name, board)])
        in_order = sorted(merged(found), key=lambda game: (game.date, game.time))
        return [result for result in map(self.result, in_order) if result.deals == deals]

    def streak(self, name: str, board: str, now: datetime) -> int:
        counted = self._records.read(games.counted, name, board)
        return record.streak([*counted, *self._waiting_of(name, board)], now)

    def vocabulary(self, name: str) -> set[Word]:
        """Every word that a player has played in a finished game."""
        words = self._records.read(details.vocabulary, name)
        for game in self._waiting_of(name):
            if kept := self._waiting[game.id].details:
                words.update(kept.played)
        return words

    def is_new_to(self, name: str, game: str, game_id: str) -> bool:
        """Whether a player has yet to score in "spinny" or "twist", but for the game in hand."""
        boards = (board for board, mode in MODES.items() if mode.rules == game)
        played = (each for board in boards for each in self.games(name, board, latest=5))
        return not any(each.score and each.id != game_id for each in played)

    def typing(self, name: str, latest: int) -> list[Typing]:
        """A player's typing in those of the latest games that measured any, oldest first."""
        return self._records.read(details.latest_typing, name, latest)

    def highest_level(self, name: str, board: str) -> int:
        stored = self._records.read(games.highest_level, name, board)
        return max([stored, *(game.level or 0 for game in self._waiting_of(name, board))])

    def details(self, game_id: str) -> Details | None:
        if waiting := self._waiting.get(game_id):
            return waiting.details
        return self._records.read(details.find, game_id)

    def result(self, game: Score) -> Result:
        """All that is known of a game, as it stands now: it may have been moved since."""
        waiting = self._waiting.get(game.id)
        score = waiting.score if waiting else self._stored(game.id) or game
        return Result(score, self.details(game.id), self.best(score.name, score.board, score))

    def unfinished_among(self, recorded: Iterable[Score]) -> set[Score]:
        """Those that have only their score so far, even at a table that another player keeps."""
        ids = self._records.read(unfinished.ids) | self._waiting.keys()
        begun = {game_of(game_id) for game_id in ids if not self.is_finished(game_id)}
        return {game for game in recorded if game_of(game.id) in begun}

    def is_saving(self, game_id: str) -> bool:
        return self._records.is_waiting(("game", game_id))

    def is_finished(self, game_id: str) -> bool:
        """Whether a game has ended in this window, though the journal doesn't have that yet."""
        return game_id in self._waiting and self._waiting[game_id].details is not None

    def keep(self, match: SavedMatch, saved: Callback | None = None) -> None:
        """Save an unfinished game, and record its score so far."""
        if worth_recording(match.score):
            self._waiting[match.score.id] = Result(match.score)
        self._save(match.score.id, partial(self._records.journal.keep, match), saved)

    def finish(self, score: Score, kept: Details, saved: Callback | None = None) -> None:
        """Record a finished game, in the name that its score has."""
        self._waiting[score.id] = Result(score, kept)
        self._save(score.id, partial(self._records.journal.finish, score, kept), saved)
        self.finished.emit(score, kept)

    def move(
        self, game: Score, name: str, then: Callback | None = None, failed: Failed | None = None
    ) -> None:
        """Give a game to another player. A Daily is practice if they have had their try."""
        self._records.retry()
        work = partial(self._records.journal.move_game, game.id, name)
        self._records.run(work, lambda _: then and then(), failed)

    def _save(self, game_id: str, work: Callback, then: Callback | None) -> None:
        def saved() -> None:
            self._waiting.pop(game_id, None)
            if then:
                then()

        self._records.save(("game", game_id), work, saved)
        self.changed.emit()

    def _stored(self, game_id: str) -> Score | None:
        return self._records.read(games.find, game_id)

    def _waiting_of(self, name: str, board: str = "") -> list[Score]:
        scores = (result.score for result in self._waiting.values())
        return [s for s in scores if same_player(s.name, name) and board in ("", s.board)]
