"""All that can be asked of the journal. Players go by name, in any case."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import replace

from ...rules.game.keystrokes import Typing
from ...rules.game.modes import MODES, TEST, Deals, board_of
from ...rules.game.players import COLORS, Player, Seat
from ...rules.game.values import Details, Ending, Round, Score, Setup
from ...rules.learn.own_words import LEARNED_DAYS, Day, OwnWord
from ...rules.party.seats import USUAL_STRENGTH, game_of, opponent_seat, told_apart
from ...rules.record.daily import day_of
from ...rules.record.result import Result
from ...rules.record.scores import PLACES, is_test, percent_right
from ...rules.words.letters import Word
from .database import Database
from .entries import Stage

if TYPE_CHECKING:
    from ...rules.game.game import Game
    from ...rules.learn.pack import Pack

FORMER_PLAYER = "Former player"
"""Stands for a removed player at the table of a finished party."""
PLAYER = "(SELECT key FROM players WHERE folded = ?)"
SCORE = "name, score, date, time, level, words, longest, marked, practice, board, games.id"
GAMES = "games JOIN players ON key = player"
OLDEST_FIRST = "ORDER BY date, time, games.rowid"
WORD = "word, due, clue, reviewed, stability, difficulty, pack_id"

_NEWEST_FIRST = "ORDER BY date DESC, time DESC, games.rowid DESC"
_WHOLE_GAMES = f"{GAMES} JOIN documents ON game = games.id"
_TESTS = f"+board = '{board_of(TEST)}' AND pack != ''"
"""The + keeps SQLite from going through every test by the board's index."""
_OWN_WORDS = f"words WHERE player = {PLAYER} AND NOT removed"
_DUE = "(due <= ?2 OR coalesce(reviewed, due) > ?2 + 1)"
"""A word that was last met after tomorrow was met under a wrong clock, and isn't left to wait."""


class Journal(Database):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._details = msgspec.json.Decoder(Details)

    def players(self) -> list[Player]:
        first_id = "SELECT id FROM ids WHERE player = key ORDER BY rowid"
        columns = f"name, color, easy, ({first_id}), text_size"
        rows = self.run(f"SELECT {columns} FROM players ORDER BY folded")
        return [
            Player(name, color % COLORS, bool(easy), *rest) for name, color, easy, *rest in rows
        ]

    def name_of(self, key: int) -> str:
        return str(self.value("SELECT name FROM players WHERE key = ?", key))

    def ids_of(self, key: int) -> list[str]:
        """The one that the player was first known by comes first."""
        rows = self.run("SELECT id FROM ids WHERE player = ? ORDER BY rowid", key)
        return [player_id for (player_id,) in rows]

    def keys_with(self, ids: Iterable[str]) -> list[int]:
        """Of the players who have any of those ids, each once."""
        found = (self.value("SELECT player FROM ids WHERE id = ?", each) for each in ids)
        return list(dict.fromkeys(filter(None, found)))

    def counts_by_player(self) -> dict[str, int]:
        games = "SELECT count(*) FROM games WHERE player = key AND listed"
        return dict(self.run(f"SELECT name, ({games}) FROM players ORDER BY folded"))

    def counts(self, name: str) -> Counter[str]:
        """How many games a player has on each board."""
        query = f"SELECT board, count(*) FROM games WHERE player = {PLAYER} AND listed GROUP BY 1"
        return Counter(dict(self.run(query, name.casefold())))

    def scores(self, clauses: str, *values: object) -> list[Score]:
        rows = self.run(f"SELECT {SCORE} FROM {GAMES} WHERE listed AND {clauses}", *values)
        return list(map(score_in, rows))

    def every_game(self, name: str | None = None) -> list[Score]:
        """Everyone's games or one player's, oldest first."""
        if name is None:
            return self.scores(f"TRUE {OLDEST_FIRST}")
        return self.scores(f"folded = ? {OLDEST_FIRST}", name.casefold())

    def games(self, name: str, board: str, latest: int = -1) -> list[Score]:
        """A player's games on one board, or just the latest few, oldest first."""
        clauses = f"folded = ? AND board = ? {_NEWEST_FIRST} LIMIT ?"
        return self.scores(clauses, name.casefold(), board, latest)[::-1]

    def latest_game(self, name: str, game: str) -> Score | None:
        """In any mode of "spinny" or "twist"."""
        clauses = f"folded = ? AND board LIKE ? {_NEWEST_FIRST} LIMIT 1"
        return next(iter(self.scores(clauses, name.casefold(), f"{game}/%")), None)

    def top_ten(self, board: str) -> list[Score]:
        """A tie goes to the earlier game. Practice and zeros don't rank."""
        if not MODES[board].top_ten:
            return []
        clauses = "board = ? AND score > 0 AND ranked AND NOT practice"
        order = "ORDER BY score DESC, date, time, games.rowid"
        return self.scores(f"{clauses} {order} LIMIT ?", board, PLACES)

    def best(self, name: str, board: str, before: Score | None = None) -> int | None:
        """A player's best score that counts, of all or of the games that began before one."""
        query = f"SELECT max(score) FROM games WHERE player = {PLAYER} AND board = ?"
        query += " AND listed AND NOT practice"
        values = [name.casefold(), board]
        if before:
            query += " AND (date, time) <= (?, ?) AND id != ?"
            values += [before.date, before.time, before.id]
        score: int | None = self.value(query, *values)
        return score

    def best_game(self, name: str, board: str) -> Score | None:
        """The game itself, so that its mark goes with it."""
        if is_test(board):
            tests = (game for game in self.games(name, board) if game.level)
            return max(tests, key=lambda game: (percent_right(game), game.score), default=None)
        return next(iter(self._scoring(name, board, self.best(name, board))), None)

    def is_marked(self, name: str, board: str, points: int) -> bool:
        """Whether the player has reached that score only with their own words."""
        return any(game.marked for game in self._scoring(name, board, points))

    def by_longest_word(self, name: str) -> list[Score]:
        """Enough of a player's games to find a word among that may be shown."""
        clauses = "folded = ? AND longest != '' ORDER BY length(longest) DESC, marked LIMIT 50"
        return self.scores(clauses, name.casefold())

    def highest_level(self, name: str, board: str) -> int:
        query = f"SELECT max(level) FROM games WHERE player = {PLAYER} AND board = ? AND listed"
        return int(self.value(query, name.casefold(), board) or 0)

    def daily_tries(self, name: str, board: str, first: date, last: date) -> dict[date, Score]:
        """The game that counts on each of those days that has one, even if it is unfinished."""
        clauses = "folded = ? AND board = ? AND date BETWEEN ? AND ? AND NOT practice"
        tries = self.scores(clauses, name.casefold(), board, first.isoformat(), last.isoformat())
        return {date.fromisoformat(game.date): game for game in tries}

    def daily_try(self, name: str, board: str, day: date) -> Score | None:
        return self.daily_tries(name, board, day, day).get(day)

    def daily_ranking(self, board: str, day: date) -> list[Score]:
        """Everyone's tries that counted on that day, the best first."""
        clauses = "board = ? AND date = ? AND NOT practice ORDER BY score DESC, time LIMIT ?"
        return self.scores(clauses, board, day.isoformat(), PLACES)

    def on_deals(self, name: str, deals: Deals) -> list[Result]:
        """A player's recorded games that are known to have had those deals, oldest first."""
        seeded = f"stage = {Stage.WHOLE:d} AND (SELECT seed FROM documents WHERE game = id) = ?"
        day = day_of(deals.seed).isoformat() if deals.mode.daily else None
        clauses = f"folded = ? AND board = ? AND ({seeded} OR date = ? AND NOT practice)"
        values = name.casefold(), board_of(deals.mode), deals.seed, day
        results = map(self.result, self.scores(f"{clauses} {OLDEST_FIRST}", *values))
        return [result for result in results if result.deals == deals]

    def result(self, game: Score) -> Result:
        """All that is known of a game, as it stands now: it may have been moved since."""
        (score,) = self.scores("games.id = ?", game.id) or [game]
        return Result(score, self.details(game.id), self.best(score.name, score.board, score))

    def details(self, game_id: str) -> Details | None:
        """None for a game that is unfinished, or known only by its score."""
        return next((details for _, details in self.finished("games.id = ?", game_id)), None)

    def finished(self, clauses: str, *values: object) -> list[tuple[Score, Details]]:
        """A document that can't be read leaves its game out."""
        query = f"SELECT {SCORE}, json FROM {_WHOLE_GAMES} WHERE stage > {Stage.SAVED:d}"
        games = []
        for *row, json in self.run(f"{query} AND {clauses}", *values):
            with suppress(msgspec.DecodeError, ValueError, RecursionError):
                details = self._details.decode(json)
                if details.setup.seats or details.setup.pack_id:
                    details = replace(details, setup=self._named(details.setup))
                games.append((score_in(row), details))
        return games

    def completed(self, name: str, board: str, most: int = -1) -> list[tuple[Score, Details]]:
        """A player's games that were played to their end and count, the highest level first."""
        clauses = "folded = ? AND board = ? AND NOT practice AND ending = ?"
        values = name.casefold(), board, Ending.COMPLETED.name, most
        return self.finished(f"{clauses} ORDER BY level DESC LIMIT ?", *values)

    def typing(self, name: str, latest: int) -> list[Typing]:
        """Of those among a player's latest games that measured any, oldest first."""
        ids = f"SELECT id FROM games WHERE player = {PLAYER} {_NEWEST_FIRST} LIMIT ?"
        games = self.finished(f"games.id IN ({ids}) {OLDEST_FIRST}", name.casefold(), latest)
        return [details.typing for _, details in games if details.typing.keys]

    def words_played(self, name: str) -> set[Word]:
        """Every word that a player has played in a finished game."""
        rows = self.run(f"SELECT played FROM {_WHOLE_GAMES} WHERE folded = ?", name.casefold())
        return set(" ".join(played for (played,) in rows).split())

    def saves(self, clauses: str, *values: object) -> list["Game"]:
        """Unfinished games, oldest first. Any that can't be played is left out."""
        query = f"SELECT {SCORE}, json FROM {_WHOLE_GAMES} WHERE stage = {Stage.SAVED:d}"
        games = []
        for *row, json in self.run(f"{query} AND {clauses} ORDER BY +date, time", *values):
            from ...rules.record.games import read_game

            with suppress(ValueError):
                game, score = read_game(json), score_in(row)
                if game.score.board == score.board:
                    self._name(game, score)
                    games.append(game)
        return games

    def unfinished(self, name: str) -> list["Game"]:
        return self.saves("folded = ?", name.casefold())

    def saved_game(self, name: str, game_id: str) -> "Game | None":
        return next(iter(self.saves("games.id = ? AND folded = ?", game_id, name.casefold())), None)

    def unfinished_among(self, recorded: Iterable[Score]) -> set[Score]:
        """Those that have only their score so far, even at a table that another player keeps."""
        rows = self.run(f"SELECT id FROM games WHERE stage = {Stage.SAVED:d}")
        begun = {game_id for (game_id,) in rows}
        return {game for game in recorded if game.id in begun or game_of(game.id) in begun}

    def follow(self, game: "Game") -> None:
        """Give a game in play the names that its players have by now."""
        for row in self.run(f"SELECT {SCORE} FROM {GAMES} WHERE games.id = ?", game.score.id):
            self._name(game, score_in(row))

    def own_words(self, name: str, due: Day | None = None, limit: int = -1) -> list[OwnWord]:
        """All of a player's, or those that are due on that day, the longest due first."""
        query = f"SELECT {WORD} FROM {_OWN_WORDS} AND (?2 IS NULL OR {_DUE}) ORDER BY due LIMIT ?3"
        return [OwnWord(*row) for row in self.run(query, name.casefold(), due, limit)]

    def own_word(self, name: str, word: str) -> OwnWord | None:
        rows = self.run(f"SELECT {WORD} FROM {_OWN_WORDS} AND word = ?", name.casefold(), word)
        return OwnWord(*rows[0]) if rows else None

    def count_due(self, name: str, day: Day) -> int:
        query = f"SELECT count(*) FROM {_OWN_WORDS} AND {_DUE}"
        return int(self.value(query, name.casefold(), day) or 0)

    def count_learned(self, name: str) -> int:
        query = f"SELECT count(*) FROM {_OWN_WORDS} AND stability >= ?"
        return int(self.value(query, name.casefold(), LEARNED_DAYS) or 0)

    def pack_ids(self, pack: "Pack") -> list[str]:
        """Empty for one of the player's packs that has never been saved or played here."""
        if pack.built_in:
            return [built_in_id(pack.name)]
        rows = self.run("SELECT id FROM packs WHERE folded = ?", pack.name.casefold())
        return [pack_id for (pack_id,) in rows]

    def on_pack(self, pack: "Pack") -> tuple[list[tuple[Score, Details]], list["Game"]]:
        """The finished and the unfinished games that were played on a pack, oldest first."""
        return self._on_pack(pack, "pack != ''")

    def tests_on(self, pack: "Pack") -> tuple[list[tuple[Score, Details]], list["Game"]]:
        """The ended and the unfinished spelling tests on a pack, oldest first."""
        return self._on_pack(pack, _TESTS)

    def _on_pack(
        self, pack: "Pack", which: str
    ) -> tuple[list[tuple[Score, Details]], list["Game"]]:
        ids = self.pack_ids(pack)
        clauses = f"{which} AND pack IN ({', '.join('?' * len(ids))})"
        return self.finished(f"{clauses} {OLDEST_FIRST}", *ids), self.saves(clauses, *ids)

    def test_marks(self) -> list[tuple[str, str, int, int | None]]:
        """Each test's player, pack id, and numbers right and asked, oldest first.

        It decodes no document, since a year of a school's tests has thousands.
        """
        query = f"SELECT name, pack, score, level FROM {_WHOLE_GAMES} WHERE {_TESTS}"
        return self.run(f"{query} {OLDEST_FIRST}")

    def rounds_on(self, pack: "Pack") -> dict[str, list[tuple[Round, ...]]]:
        """Each player's games on a pack. Every named player is there, even with none."""
        finished, unfinished = self.on_pack(pack)
        played = [(score.name, details.rounds) for score, details in finished]
        played += [(game.score.name, tuple(game.rounds)) for game in unfinished]
        names = {name for name, _ in played}
        games: dict[str, list[tuple[Round, ...]]] = {
            each.name: [] for each in self.players() if each.name in names or not each.unnamed
        }
        for name, rounds in played:
            games.setdefault(name, []).append(rounds)
        return games

    def stamp(self, file: str) -> str | None:
        stamp: str | None = self.value("SELECT stamp FROM stamps WHERE file = ?", file)
        return stamp

    def _scoring(self, name: str, board: str, points: int | None) -> list[Score]:
        """One game with that score, if any counts. One with no mark is the better."""
        clauses = "folded = ? AND board = ? AND NOT practice AND score = ?"
        order = "ORDER BY marked, date, time LIMIT 1"
        return self.scores(f"{clauses} {order}", name.casefold(), board, points)

    def _name(self, game: "Game", row: Score) -> None:
        """An opponent takes over from a removed player, so that the others can play on."""
        game.score = replace(game.score, name=row.name, id=row.id, practice=row.practice)
        setup = self._named(game.setup)
        seats = (opponent_seat(USUAL_STRENGTH) if seat.removed else seat for seat in setup.seats)
        game.setup = replace(setup, seats=told_apart(seats))

    def _named(self, setup: Setup) -> Setup:
        query = "SELECT name FROM packs WHERE id = ?"
        pack = setup.pack_id and self.value(query, setup.pack_id)
        return replace(setup, pack=pack or setup.pack, seats=tuple(map(self._seat, setup.seats)))

    def _seat(self, seat: Seat) -> Seat:
        if seat.strength:
            return seat
        query = "SELECT name FROM ids JOIN players ON key = player WHERE id = ?"
        name = self.value(query, seat.player)
        return replace(seat, name=name or FORMER_PLAYER, removed=not name)


def built_in_id(name: str) -> str:
    return f"built in/{name.casefold()}"


def score_in(row: Any) -> Score:
    name, score, day, time, level, words, longest, marked, practice, board, game_id = row
    return Score(
        name, score, day, time, level, words, longest, bool(marked), bool(practice), board, game_id
    )
