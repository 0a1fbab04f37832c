"""Measure a journal of 50,000 games and 500 players: `python -m tools.large_journal`.

Times are of the processor, so that a busy machine or a slow disk changes them little.
"""

import argparse
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime, timedelta, timezone
from functools import partial
from itertools import count, cycle, islice, pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import msgspec

from spinny_letters.rules.game.modes import CLASSIC
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.values import Details, Round, Score
from spinny_letters.rules.record.scores import top_tens
from spinny_letters.rules.reels.spinny import SpinnyGame
from spinny_letters.services.assembly import Services
from spinny_letters.services.session import Session
from spinny_letters.storage import backup, importing, public_files, settings
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.journal import changes, entries
from spinny_letters.storage.journal.reading import FORMAT_1
from spinny_letters.storage.journal.upkeep import Upkeep
from spinny_letters.storage.words.built_in import load_lexicon

GAMES = 50_000
PLAYERS = 500
ROUNDS = 15
_BOARDS = ("spinny/classic", "spinny/blitz", "twist/timed", "spinny/daily")


def open_headless(folder: DataFolder) -> Services:
    services = Services(folder, count(), lambda: datetime.now().astimezone())
    services.record.catch_up()
    return services


def next_word(session: Session) -> Submit:
    """Stop the reels, and find a move that scores."""
    session.play(Step.STOP)
    session.advance(0.7)
    assert isinstance(session.game, SpinnyGame)
    return Submit(session.game.examples[0])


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
    upkeep, games = (
        Upkeep(folder),
        map(entries.finished, made_up_scores(number, players), _details()),
    )
    upkeep.change(partial(changes.record, upkeep.journal, games))
    settings.update(folder.settings, {"name": "Player 0"})
    upkeep.make_copy()


def fill_as_released(folder: DataFolder, scores: list[Score]) -> None:
    """A journal of format 1, with its automatic copy, its history and its top 10s."""
    folder.prepare()
    keys = {name: key for key, name in enumerate(dict.fromkeys(each.name for each in scores), 1)}
    with closing(sqlite3.connect(folder.journal)) as db, db:
        db.executescript(f"{FORMAT_1}; PRAGMA user_version = 1")
        for name, key in keys.items():
            db.execute("INSERT INTO players VALUES (?, ?, ?, 0, 0)", (key, name.casefold(), name))
        for game, details in zip(scores, _details(), strict=False):
            row = game.id, keys[game.name], game.board, game.date, game.time, game.score, game.words
            db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, NULL, ?, 'word', 0, 0)", row)
            kept = game.id, " ".join(details.played), msgspec.json.encode(details).decode()
            db.execute("INSERT INTO details VALUES (?, ?, ?)", kept)
    shutil.copy(folder.journal, folder.last_good_journal)
    folder.history.write_bytes(public_files.history_lines(scores))
    folder.scores.write_bytes(public_files.score_file(top_tens(scores)))


def measure(number: int = GAMES, players: int = PLAYERS) -> dict[str, str]:
    """The figures that need no window."""
    with TemporaryDirectory() as scratch:
        full, empty, old, tenth = (DataFolder(Path(scratch, name)) for name in "abcd")
        fill(full, number, players)
        fill(empty, 1, 1)
        fill(tenth, number // 10, max(1, players // 10))
        fill_as_released(old, [*made_up_scores(number, players)])
        (backing_up, whole), (_, part) = _move(full), _move(tenth)
        return {
            "Journal": f"{full.journal.stat().st_size / 2**20:.0f} MB",
            "Services ready, with one game": f"{_start(empty) * 1000:.1f} ms",
            "Services ready": f"{_start(full) * 1000:.1f} ms",
            **_play(full),
            "Backup": f"{backing_up:.1f} s",
            "Import": f"{whole:.1f} s, which is {whole / part:.1f} times that of a tenth",
            "Migration": _migration(old),
        }


def _details() -> Iterator[Details]:
    lexicon = load_lexicon()
    words = cycle([word for pair in lexicon.pairs() for word in lexicon.words(pair)])
    rounds = (Round(w[0] + w[-1], w, 3.25, 100, (w,)) for w in words)
    return cycle(Details(n, rounds=tuple(islice(rounds, ROUNDS))) for n in range(997))


def _seconds(work: Callable[[], object]) -> float:
    """On this thread alone."""
    start = time.thread_time()
    work()
    return time.thread_time() - start


def _move(folder: DataFolder) -> tuple[float, float]:
    archive, new = folder.path.with_suffix(".zip"), DataFolder(folder.path.with_suffix(".new"))
    return (
        _seconds(partial(backup.back_up, Upkeep(folder), archive)),
        _seconds(partial(importing.import_path, Upkeep(new), archive)),
    )


def _migration(folder: DataFolder) -> str:
    signs = [time.thread_time()]
    Upkeep(folder).settle(lambda _: signs.append(time.thread_time()))
    signs.append(time.thread_time())
    pause = max(later - earlier for earlier, later in pairwise(signs))
    return f"{signs[-1] - signs[0]:.1f} s, with at most {pause:.1f} s between signs of progress"


def _start(folder: DataFolder) -> float:
    times = []
    for _ in range(9):
        start = time.thread_time()
        services = open_headless(folder)
        services.games.unfinished()
        times.append(time.thread_time() - start)
        services.jobs.collect(60)
    return median(times)


def _play(folder: DataFolder) -> dict[str, str]:
    services = open_headless(folder)
    words, ends = [], []
    for _ in range(10):
        session = services.games.start(CLASSIC)
        for _ in range(ROUNDS):
            move = next_word(session)
            services.jobs.collect(60)
            words.append(_seconds(partial(session.play, move)) * 1000)
        ends.append(_seconds(partial(session.play, Step.END)) * 1000)
        services.jobs.collect(60)
    return {
        f"{what}, on the caller's thread": f"median {median(ms):.2f} ms, worst {max(ms):.2f} ms"
        for what, ms in (("Playing and saving a word", words), ("Ending a game", ends))
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--players", type=int, default=PLAYERS)
    args = parser.parse_args()
    for name, figure in measure(args.games, args.players).items():
        print(f"{name}\t{figure}")


if __name__ == "__main__":
    main()
