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
from msgspec.structs import replace

from spinny_letters.rules.game.modes import CLASSIC
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.values import Details, Round, Score
from spinny_letters.rules.learn.pack import Entry
from spinny_letters.rules.marking.spelling_test import Answer
from spinny_letters.rules.record.scores import top_tens
from spinny_letters.rules.reels.spinny import SpinnyGame
from spinny_letters.services.assembly import Services
from spinny_letters.services.session import Session
from spinny_letters.storage import backup, importing, public_files, settings
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.journal import changes, entries
from spinny_letters.storage.journal.reading import FORMAT_1
from spinny_letters.storage.journal.upkeep import Upkeep
from spinny_letters.storage.lists.packs import PackStore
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


def fill_with_class(folder: DataFolder, children: int = 200, weeks: int = 40) -> None:
    """Every child has sat every week's test, of twenty words, and got three of them wrong."""
    folder.prepare()
    lexicon, services = load_lexicon(), open_headless(folder)
    words = iter([w for w in lexicon.words("ce") + lexicon.words("se") if not lexicon.is_rude(w)])
    papers = []
    for week in range(1, weeks + 1):
        items = [*islice(words, 20)]
        PackStore(folder).add(f"Week {week}", [Entry(item, "A word.") for item in items])
        session = services.tests.sit(services.tests.pack(f"Week {week}"))
        for number, item in enumerate(items):
            session.play(Answer(item if number % 7 else item[1:]))
        assert session.result
        score, details = session.result.score, session.result.details
        assert details
        for child in range(children):
            own = replace(score, name=f"Child {child}", id=f"{score.id}{child}")
            papers.append(entries.finished(own, details))
    services.close()
    upkeep = services.record.upkeep
    upkeep.change(partial(changes.record, upkeep.journal, papers))
    upkeep.make_copy()


def measure(full: DataFolder, number: int = GAMES, players: int = PLAYERS) -> dict[str, float]:
    """The figures that need no window, for a folder that has been filled with that many."""
    with TemporaryDirectory() as scratch:
        old, tenth = (DataFolder(Path(scratch, name)) for name in "ab")
        fill(tenth, number // 10, max(1, players // 10))
        fill_as_released(old, [*made_up_scores(number, players)])
        # The machine's pace drifts, so the small import is timed on both sides of the large one.
        moves = [_move(folder) for folder in (tenth, tenth, full, tenth, tenth)]
        backing_up, importing_all = moves.pop(2)
        return {
            **_play(full),
            "backup, s": backing_up,
            "import, s": importing_all,
            "import, times a tenth": importing_all / median(part for _, part in moves),
            **_migration(old),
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
    with TemporaryDirectory() as scratch:
        archive, new = Path(scratch, "backup.zip"), DataFolder(Path(scratch, "new"))
        return (
            _seconds(partial(backup.back_up, Upkeep(folder), archive)),
            _seconds(partial(importing.import_path, Upkeep(new), archive)),
        )


def _migration(folder: DataFolder) -> dict[str, float]:
    signs = [time.thread_time()]
    Upkeep(folder).settle(lambda _: signs.append(time.thread_time()))
    signs.append(time.thread_time())
    pause = max(later - earlier for earlier, later in pairwise(signs))
    return {"migration, s": signs[-1] - signs[0], "between its signs of progress, s": pause}


def _play(folder: DataFolder) -> dict[str, float]:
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
    return {"word, ms": median(words), "end of a game, ms": median(ends)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--players", type=int, default=PLAYERS)
    args = parser.parse_args()
    with TemporaryDirectory() as scratch:
        fill(full := DataFolder(Path(scratch)), args.games, args.players)
        for name, figure in measure(full, args.games, args.players).items():
            print(f"{name}\t{figure:.2f}")


if __name__ == "__main__":
    main()
