"""Kill the game in saves, imports, removals and the migration, and count what is lost.

Run it as `python -m tools.kills`. It can't run on Windows.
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
from spinny_letters.rules.record.scores import top_tens
from spinny_letters.storage import backup, importing, public_files
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.journal import reading
from spinny_letters.storage.journal.upkeep import Upkeep
from spinny_letters.storage.removal import remove_player
from tools.large_journal import fill, fill_as_released, made_up_scores, next_word, open_headless

GAMES = 500
LEAVER = "Player 7"
_HOUSEHOLD = Path(__file__).parents[1] / "tests" / "samples" / "household-1.zip"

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
            saved.send((session.id, session.game.points))
        session.play(Step.END)
        services.players.rename(f"Guest {game}", "Host")
        services.jobs.collect(60)
    services.close()
    services.jobs.collect(60)


def bring(archive: Path, folder: DataFolder, saved: Connection) -> None:
    importing.import_path(Upkeep(folder), archive)


def migrate(folder: DataFolder, saved: Connection) -> None:
    Upkeep(folder).settle()


def remove(folder: DataFolder, saved: Connection) -> None:
    remove_player(Upkeep(folder), LEAVER, with_backup=True)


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


def losses(folder: DataFolder, expected: dict[str, int], together: set[str]) -> Counter[str]:
    """Open the folder as the next start would. Of the games `together`, it needs all or none."""
    upkeep = Upkeep(folder)
    upkeep.settle()
    reading.check(upkeep.journal)
    games = upkeep.journal.every_game()
    points = {game.id: game.score for game in games}
    history = public_files.read_history(folder.history.read_bytes(), folder.history)
    return Counter(
        {
            "games or points lost": sum(points.get(id_, -1) < n for id_, n in expected.items()),
            "jobs half done": 0 < len(together - points.keys()) < len(together),
            "histories out of step": set(history.scores) != set(games),
            "top 10s out of step": folder.scores.read_bytes()
            != public_files.score_file(top_tens(games)),
            "warnings": len(upkeep.take_warnings()),
        }
    )


def documented(folder: DataFolder) -> set[str]:
    """The games that have their rounds, or can be continued."""
    journal = Upkeep(folder).journal
    scores = [
        *(score for score, _ in journal.finished("TRUE")),
        *(g.score for g in journal.saves("TRUE")),
    ]
    return {score.id for score in scores}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args().kills
    chance = random.Random(1)
    with TemporaryDirectory() as scratch:
        old, household, ours, other, trial = (DataFolder(Path(scratch, name)) for name in "abcde")
        earlier = [*made_up_scores(GAMES, 20, "earlier")]
        fill_as_released(old, earlier)
        shutil.unpack_archive(_HOUSEHOLD, household.path)
        shutil.copytree(old.path, ours.path)
        importing.import_path(Upkeep(ours), _HOUSEHOLD)
        fill(other, GAMES, 20)
        archive = Path(scratch, "backup.zip")
        backup.back_up(Upkeep(other), archive)
        trials: list[tuple[str, Job, DataFolder, set[str]]] = [
            ("saves", save, ours, set()),
            ("imports", partial(bring, archive), ours, documented(other)),
            ("removals", remove, ours, {game.id for game in earlier if game.name == LEAVER}),
            ("the migration", migrate, old, set()),
            ("a household's migration", migrate, household, set()),
        ]
        for number, (name, job, start, together) in enumerate(trials):
            with importing.opened(start.path) as before:
                games, whole = before.journal.every_game(), documented(before.folder) - together
            expected = {game.id: game.score for game in games if game.id not in together}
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
                lost += losses(trial, expected | saved, together)
                lost += Counter({"rounds or saves lost": len(whole - documented(trial))})
            print(f"{name}\t{killed} kills\t{dict(lost) or 'nothing lost'}", flush=True)


if __name__ == "__main__":
    main()
