"""Kill the game in mid-save, mid-import and mid-move, and count what is lost. Not for Windows.

Run it as `python -m tools.kills`. The move is a first start on an earlier release's folder.
"""

import argparse
import multiprocessing
import random
import shutil
import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory

from spinny_letters.rules.game.modes import CLASSIC
from spinny_letters.rules.game.moves import Step
from spinny_letters.rules.record.match import Match, SavedMatch
from spinny_letters.rules.record.scores import Score, top_tens
from spinny_letters.storage import backup, export, history, importing, saved_games
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.journal import database, unfinished
from spinny_letters.storage.journal.store import Journal
from spinny_letters.storage.scores import ScoreStore
from spinny_letters.storage.words.built_in import load_lexicon
from tools.large_journal import fill, made_up_scores, next_word, open_headless

GAMES = 500
UNFINISHED = 5

Job = Callable[[DataFolder, Connection], None]
"""It sends the id and the score of each game as soon as it believes them saved."""


def save(folder: DataFolder, saved: Connection) -> None:
    services = open_headless(folder)
    for game in range(4):
        services.players.choose(f"Guest {game}")
        session = services.games.start(CLASSIC)
        for _ in range(3):
            session.play(next_word(session))
            services.jobs.collect(60)
            saved.send((session.id, session.game.score))
        session.play(Step.END)
        services.players.rename(f"Guest {game}", "Host")
        services.jobs.collect(60)
    services.records.close()
    services.jobs.collect(60)


def bring(archive: Path, folder: DataFolder, saved: Connection) -> None:
    importing.import_path(Journal(folder), archive)


def move(folder: DataFolder, saved: Connection) -> None:
    Journal(folder).catch_up()


def make_old_folder(folder: DataFolder) -> list[Score]:
    scores = list(made_up_scores(GAMES, 20, "earlier"))
    folder.prepare()
    history.add(folder.history, scores)
    ScoreStore(folder).rank(scores)
    for n in range(UNFINISHED):
        entry = scores[0]._replace(name=f"Player {n}", id=f"unfinished{n}")
        saved_games.save(folder.saved_games, Match(SavedMatch(entry, n), load_lexicon()).saved())
    return scores


def run(job: Job, folder: DataFolder, kill_after: float | None) -> tuple[dict[str, int], bool]:
    """What the job said that it had saved, and whether it was still running when killed."""
    if sys.platform == "win32":
        sys.exit("The trial forks, which Windows can't.")
    receiver, sender = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.get_context("fork").Process(target=job, args=(folder, sender))
    process.start()
    process.join(kill_after)
    process.kill()
    process.join()
    saved = {}
    while receiver.poll():
        game_id, points = receiver.recv()
        saved[game_id] = points
    return saved, process.exitcode != 0


def losses(folder: DataFolder, expected: dict[str, int], imported: set[str]) -> Counter[str]:
    """Open the folder as the next start would, and see what is wrong with it."""
    journal = Journal(folder)
    journal.catch_up()
    database.check(folder.journal)
    games = journal.read(export.every_game)
    points = {game.id: game.score for game in games}
    continuable = {match.score.id for match in journal.read(unfinished.select)}
    return +Counter(
        {
            "games or points lost": sum(points.get(id_, -1) < n for id_, n in expected.items()),
            "unfinished games lost": sum(
                f"unfinished{n}" not in continuable for n in range(UNFINISHED)
            ),
            "partial imports": 0 < len(imported - points.keys()) < len(imported),
            "histories out of step": set(history.read(folder.history).scores) != set(games),
            "top 10s out of step": ScoreStore(folder).load().boards != top_tens(games),
            "warnings": len(journal.take_warnings()),
        }
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args().kills
    chance = random.Random(1)
    with TemporaryDirectory() as scratch:
        old, moved, other, trial = (DataFolder(Path(scratch, name)) for name in "abcd")
        expected = {score.id: score.score for score in make_old_folder(old)}
        shutil.copytree(old.path, moved.path)
        Journal(moved).catch_up()
        fill(other, GAMES, 20)
        archive = Path(scratch, "backup.zip")
        backup.back_up(Journal(other), archive)
        imported = {score.id for score in made_up_scores(GAMES, 20)}
        trials: list[tuple[str, Job, DataFolder]] = [
            ("saves", save, moved),
            ("imports", partial(bring, archive), moved),
            ("the move", move, old),
        ]
        for number, (name, job, start) in enumerate(trials):
            wanted, killed, length = len(range(number, kills, len(trials))), 0, 0.0
            lost: Counter[str] = Counter()
            while killed < wanted:
                shutil.rmtree(trial.path, ignore_errors=True)
                shutil.copytree(start.path, trial.path)
                began = time.perf_counter()
                # The first run is left to finish, which tells how long there is to aim at.
                saved, was_killed = run(job, trial, chance.uniform(0, length) if length else None)
                length = length or time.perf_counter() - began
                killed += was_killed
                lost += losses(trial, expected | saved, imported)
            print(f"{name}\t{killed} kills\t{dict(lost) or 'nothing lost'}", flush=True)


if __name__ == "__main__":
    main()
