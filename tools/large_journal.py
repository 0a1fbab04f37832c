"""Measure a journal of 50,000 games and 500 players: `python -m tools.large_journal`."""

import argparse
import shutil
import time
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta, timezone
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path
from sqlite3 import Connection
from statistics import median
from tempfile import TemporaryDirectory
from typing import cast

from spinny_letters.rules.game.modes import CLASSIC
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.values import RoundRecord
from spinny_letters.rules.record.result import Details
from spinny_letters.rules.record.scores import Score
from spinny_letters.rules.reels.spinny import SpinnyGame
from spinny_letters.services.assembly import Services
from spinny_letters.services.session import Session
from spinny_letters.storage import backup, importing, settings
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.journal import details, games
from spinny_letters.storage.journal.store import Journal
from spinny_letters.storage.words.built_in import load_lexicon

GAMES = 50_000
PLAYERS = 500
ROUNDS = 15
_BOARDS = ("spinny/classic", "spinny/blitz", "twist/timed", "spinny/daily")


def open_headless(folder: DataFolder) -> Services:
    services = Services(folder, count(), lambda: datetime.now().astimezone())
    services.records.catch_up()
    return services


def next_word(session: Session) -> Submit:
    """Stop the reels, and find a move that scores."""
    session.play(Step.STOP)
    session.advance(0.7)
    return Submit(cast(SpinnyGame, session.game).examples[0])


def made_up_scores(number: int, players: int, prefix: str = "old") -> Iterator[Score]:
    start = datetime(2020, 1, 1, tzinfo=timezone.utc)
    for n in range(number):
        day, clock = (start + timedelta(hours=n)).isoformat().split("T")
        board = _BOARDS[n // players % len(_BOARDS)]
        points = n * 7919 % 5000
        name = f"Player {n % players}"
        yield Score(name, points, day, clock, None, ROUNDS, "word", board=board, id=f"{prefix}{n}")


def fill(folder: DataFolder, number: int = GAMES, players: int = PLAYERS) -> None:
    """Give a data folder that many finished games, each with its rounds."""
    lexicon = load_lexicon()
    words = cycle([word for pair in lexicon.pairs() for word in lexicon.words(pair)])
    rounds = (RoundRecord(w[0] + w[-1], w, 3.25, 100, (w,)) for w in words)
    kept = [Details(n, rounds=tuple(islice(rounds, ROUNDS))) for n in range(min(number, 997))]

    def add(db: Connection) -> None:
        for score, each in zip(made_up_scores(number, players), cycle(kept)):
            games.put(db, score)
            details.put(db, score.id, each)

    journal = Journal(folder)
    journal.write(add)
    settings.update(folder.settings, {"name": "Player 0"})
    journal.copy(0)


def measure(number: int = GAMES, players: int = PLAYERS) -> dict[str, str]:
    """The figures that need no window."""
    with TemporaryDirectory() as scratch:
        full, empty, new, old = (DataFolder(Path(scratch, name)) for name in "abcd")
        fill(full, number, players)
        fill(empty, 1, 1)
        old.prepare()
        shutil.copy(full.history, old.history)
        archive = Path(scratch, "backup.zip")
        return {
            "Journal": f"{full.journal.stat().st_size / 2**20:.0f} MB",
            "Services ready, with one game": f"{_start(empty) * 1000:.1f} ms",
            "Services ready": f"{_start(full) * 1000:.1f} ms",
            "Playing and saving a word, on the caller's thread": _words(full),
            "Backup": f"{_seconds(partial(backup.back_up, Journal(full), archive)):.1f} s",
            "Import": f"{_seconds(partial(importing.import_path, Journal(new), archive)):.1f} s",
            "Taking in an earlier release's history": f"{_seconds(Journal(old).catch_up):.1f} s",
        }


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _start(folder: DataFolder) -> float:
    times = []
    for _ in range(9):
        start = time.perf_counter()
        services = open_headless(folder)
        services.games.unfinished()
        times.append(time.perf_counter() - start)
        services.jobs.collect(60)
    return median(times)


def _words(folder: DataFolder) -> str:
    services = open_headless(folder)
    session = services.games.start(CLASSIC)
    times = []
    for _ in range(100):
        move = next_word(session)
        services.jobs.collect(60)
        times.append(_seconds(partial(session.play, move)) * 1000)
    session.leave()
    services.jobs.collect(60)
    return f"median {median(times):.2f} ms, 95th percentile {sorted(times)[94]:.2f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--players", type=int, default=PLAYERS)
    args = parser.parse_args()
    for name, figure in measure(args.games, args.players).items():
        print(f"{name}\t{figure}")


if __name__ == "__main__":
    main()
