"""Two computers, and any order of games, renames, removals, backups, imports and older files."""

import json
import os
from collections import defaultdict
from random import Random

import pytest

from spinny_letters.rules.record.scores import top_tens
from spinny_letters.storage import backup
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.journal import changes
from spinny_letters.storage.removal import remove_player
from tests.storage.journals import (
    ROUNDS,
    bring,
    change,
    files_naming,
    finish,
    game,
    history_of,
    opened,
    rename,
)

EXAMPLES = int(os.environ.get("SPINNY_EXAMPLES", "4"))
NAMES = ("Adaline", "Bartek", "Cyprian", "Zoëlle")


class Computer:
    def __init__(self, path, chance, backups):
        self.folder, self.chance, self.backups = DataFolder(path), chance, backups
        self.ids, self.older = set(), defaultdict(list)
        self.play()

    @property
    def games(self):
        return opened(self.folder).journal.every_game()

    def play(self):
        pick, points = self.chance.choice, self.chance.randrange(1, 10**6)
        board, time = pick(["spinny/classic", "spinny/daily"]), f"{points % 24:02}:00:00+00:00"
        finish(self.folder, game(points, pick(NAMES), board=board, time=time))
        self.ids.add(f"g{points}")

    def rename(self):
        if games := self.games:
            rename(self.folder, self.chance.choice(games).name, self.chance.choice(NAMES))

    def move(self):
        if games := self.games:
            pick = self.chance.choice
            change(self.folder, changes.move_game, pick(games).id, pick(NAMES))

    def remove(self):
        if games := self.games:
            name = self.chance.choice(games).name
            assert remove_player(opened(self.folder), name, with_backup=False).warnings == []
            self.ids -= {each.id for each in games if each.name == name}
            if not any(name in each.name for each in opened(self.folder).journal.players()):
                assert files_naming(self.folder, name) == []

    def back_up(self):
        path = self.folder.path.with_name(f"{len(self.backups)}.zip")
        backup.back_up(opened(self.folder), path)
        self.backups.append((path, set(self.ids)))

    def bring(self):
        if self.backups:
            path, ids = self.chance.choice(self.backups)
            bring(self.folder, path)
            self.ids |= ids
            games = self.games
            assert bring(self.folder, path).startswith("Added 0 games.")
            assert self.games == games

    def put_back(self):
        """Any files, from any times. The journal or its copy is left to know better."""
        folder = self.folder
        owners = {each.id: each.name for each in self.games}
        one = self.chance.choice([folder.journal, folder.last_good_journal])
        for path in (one, folder.history, folder.scores, folder.last_good_scores):
            if self.older[path] and self.chance.random() < 0.7:
                path.write_bytes(self.chance.choice(self.older[path]))
        assert {each.id: each.name for each in self.games} == owners

    def close_and_check(self):
        upkeep, folder = opened(self.folder), self.folder
        upkeep.make_copy()
        games = upkeep.journal.every_game()
        assert {each.id for each in games} == self.ids
        assert all(upkeep.journal.details(each.id) == ROUNDS for each in games)
        assert set(history_of(folder)) == set(games)
        boards = json.loads(folder.scores.read_bytes())["boards"]
        assert {board: [(r["id"], r["name"]) for r in rows] for board, rows in boards.items()} == {
            board: [(r.id, r.name) for r in rows] for board, rows in top_tens(games).items()
        }
        assert upkeep.take_warnings() == []
        for path in folder.path.iterdir():
            self.older[path].append(path.read_bytes())


@pytest.mark.parametrize("seed", sorted({*range(EXAMPLES), 22}))
def test_the_three_files_agree_and_no_game_is_lost_that_was_not_removed(tmp_path, seed):
    chance, backups = Random(seed), []
    computers = [Computer(tmp_path / name, chance, backups) for name in "ab"]
    for _ in range(25):
        computer = chance.choice(computers)
        step = chance.choice(
            ["play", "play", "rename", "move", "remove", "back_up", "bring", "bring", "put_back"]
        )
        getattr(computer, step)()
        computer.close_and_check()
