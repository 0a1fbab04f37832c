"""`players`, `games`, `backup` and `import`."""

import csv
import io
import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from datetime import date, datetime, timedelta, timezone
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from spinny_letters import cli
from spinny_letters.rules.game.values import Score
from spinny_letters.rules.record.daily import streak
from spinny_letters.storage import backup
from spinny_letters.storage.files import StorageError
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.journal.database import Database
from spinny_letters.storage.public_files import history_lines
from tests.storage.journals import finish, opened, rename
from tests.storage.mishaps import RELEASED, contents

GAME = Score("Zoë", 100, "2026-12-24", "10:00:00+00:00", None, 1, "cat", board="spinny/classic")


class Computer:
    def __init__(self, path, capsys):
        self.folder, self._capsys = DataFolder(path), capsys

    def __call__(self, *words):
        code = cli.main(["--data-dir", str(self.folder.path), *map(str, words)])
        return (code, *self._capsys.readouterr())

    def out(self, *words):
        code, out, err = self(*words)
        assert (code, err) == (0, "")
        return out


@pytest.fixture
def old(tmp_path, capsys):
    return Computer(shutil.copytree(RELEASED, tmp_path / "old"), capsys)


@pytest.fixture
def new(tmp_path, capsys):
    return Computer(tmp_path / "new", capsys)


@pytest.fixture
def archive(old, tmp_path):
    finish(old.folder, replace(GAME, id="kept"))
    old.folder.wordlist.write_text("# Ours\n+zorb\n-cot\n")
    (tmp_path / "list.txt").write_text("yacht\nrhythm\n")
    old.out("pack", "add", "Week 1", tmp_path / "list.txt")
    old.out("backup", tmp_path / "all.zip")
    return tmp_path / "all.zip"


def test_players_and_one_player_s_games(old):
    assert old.out("players") == "ADA\t4\nGRACE\t1\nRENÉ\t1\nZOË\t2\n"
    assert old.out("--player", "zoë", "games").splitlines() == [
        "2026-12-21\t09:05\tZOË\ttwist/timed\t1245\t26\tgarden\tmarked",
        "2026-12-23\t20:30\tZOË\ttwist/timed\t105\t2\tsieved\t",
    ]
    assert old("--player", "Al", "games", "--json") == (0, "[]\n", "There is no player named Al.\n")


def test_an_old_rude_longest_word_is_dropped(new):
    new.folder.prepare()
    new.folder.history.write_bytes(history_lines([replace(GAME, longest="shits", id="old")]))
    assert new.out("games") == "2026-12-24\t10:00\tZoë\tspinny/classic\t100\t1\t\t\n"


def test_games_as_json_have_their_rounds_where_those_were_kept(old):
    finish(old.folder, replace(GAME, id="kept"))
    *earlier, last = json.loads(old.out("games", "--json"))
    assert [each["word"] for each in last["rounds"]] == ["cat", None]
    assert (last["board"], any("rounds" in row for row in earlier)) == ("spinny/classic", False)


def test_in_csv_names_stay_text_and_accents_are_marked_as_utf_8(new):
    for number, name in enumerate(["=1+1", "Zoë", '@A,"B"']):
        finish(new.folder, replace(GAME, name=name, id=str(number)))
    out = new.out("games", "--csv")
    rows = csv.DictReader(io.StringIO(out[1:]))
    assert (out[0], [row["name"] for row in rows]) == ("\ufeff", ["'=1+1", "Zoë", '\'@A,"B"'])


def test_a_folder_that_cannot_be_written_is_still_listed(old):
    transaction = Database.transaction

    def refuse(journal, *arguments, **options):
        if journal.path == old.folder.journal:
            raise StorageError("It is read-only.")
        return transaction(journal, *arguments, **options)

    before = contents(old.folder.path)
    with patch.object(Database, "transaction", refuse):
        assert len(old.out("games").splitlines()) == 8
    assert contents(old.folder.path) == before


@pytest.mark.parametrize("whole_folder", [False, True])
def test_everything_moves_to_a_new_computer_once(old, new, archive, whole_folder):
    source, before = old.folder.path if whole_folder else archive, contents(old.folder.path)
    added = "Added 9 games, 4 players, 2 unfinished games, 3 word list lines and 1 pack.\n"
    assert (new.out("import", source), contents(old.folder.path)) == (added, before)
    assert new.out("import", source) == "Added 0 games.\n"
    for call in ("games --json", "players", "scores", "pack list", "words z b"):
        assert new.out(*call.split()).casefold() == old.out(*call.split()).casefold()


def test_an_import_undoes_no_rename(new, archive):
    new.out("import", archive)
    rename(new.folder, "ADA", "Eve")
    assert new.out("import", archive) == "Added 0 games.\n"
    assert "ADA" not in new.out("players")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_history_brings_its_streak_and_the_earlier_daily_counts(new, tmp_path, encoding):
    days = [(date(2026, 12, 24) - timedelta(n)).isoformat() for n in range(100)]
    daily, path = replace(GAME, board="spinny/daily"), tmp_path / "history.jsonl"
    path.write_bytes(history_lines([replace(daily, date=day, id=day) for day in days]))
    path.write_text(path.read_text(), encoding, newline="\r\n")
    finish(new.folder, replace(daily, score=900, time="09:00:00-05:00", id="later"))
    assert new.out("import", path) == "Added 100 games.\n"
    played = opened(new.folder).journal.games("Zoë", "spinny/daily")
    assert streak(played, datetime(2026, 12, 25, tzinfo=timezone.utc)) == 100
    assert [game.id for game in played if game.practice] == ["later"]
    assert "900" not in new.out("scores")


def rezipped(archive, change):
    with zipfile.ZipFile(archive) as old:
        members = change({name: old.read(name) for name in old.namelist()})
    with zipfile.ZipFile(archive, "w") as new:
        for name, data in members.items():
            new.writestr(name, data)


def test_a_zip_is_read_by_its_known_names_only(new, archive, tmp_path):
    strays = {"../outside.txt": b"?", "notes.txt": b"?", "__MACOSX/packs/._a.txt": b"\xff"}
    rezipped(archive, lambda members: {f"My games/{k}": v for k, v in members.items()} | strays)
    assert new.out("import", archive).startswith("Added 9 games")
    assert not [*tmp_path.rglob("outside.txt"), *tmp_path.rglob("notes.txt")]


def cut_short(archive, old):
    archive.write_bytes(archive.read_bytes()[:-200])


def garbled(archive, old):
    data = archive.read_bytes()
    archive.write_bytes(data[:400] + b"garbage" + data[407:])


def with_a_damaged_journal(archive, old):
    rezipped(archive, lambda members: members | {old.journal.name: b"garbage" * 1000})


def with_a_later_journal(archive, old):
    with closing(sqlite3.connect(old.journal)) as db:
        db.execute("PRAGMA user_version = 99")
    rezipped(archive, lambda members: members | {old.journal.name: old.journal.read_bytes()})


def of_something_else(archive, old):
    rezipped(archive, lambda members: {"word/document.xml": b"<a/>"})


def too_large(archive, old):
    rezipped(archive, lambda members: {old.history.name: b""})
    with zipfile.ZipFile(archive, "a", zipfile.ZIP_DEFLATED) as large:
        large.writestr(old.wordlist.name, bytes(backup.LIMIT + 1))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (cut_short, "cut short"),
        (garbled, "garbled"),
        (with_a_damaged_journal, "its journal is damaged"),
        (with_a_later_journal, "later release"),
        (of_something_else, "no Spinny Letters backup"),
        (too_large, "over the limit"),
    ],
)
def test_a_broken_zip_changes_nothing(old, new, archive, monkeypatch, spoil, cause):
    monkeypatch.setattr(backup, "LIMIT", 1_000_000)
    spoil(archive, old.folder)
    code, out, err = new("import", archive)
    assert (code, out, cause in err, str(archive) in err) == (1, "", True, True)
    assert contents(new.folder.path) == {}


def test_a_backup_takes_the_place_of_no_folder_and_none_of_the_game_s_files(old):
    before = contents(old.folder.path)
    assert "own files" in old("backup", old.folder.history)[2]
    assert "is a folder" in old("backup", old.folder.path)[2]
    assert contents(old.folder.path) == before


def test_what_games_prints_as_json_is_imported_to_the_right_boards(old, new, tmp_path):
    (tmp_path / "games.json").write_text(old.out("games", "--json"))
    assert new.out("import", tmp_path / "games.json") == "Added 8 rows.\n"
    assert new.out("games") == old.out("games")


def test_a_date_that_is_dropped_gets_a_warning(new, tmp_path):
    (tmp_path / "typed").write_bytes(history_lines([replace(GAME, date="24/12/2026", id="a")]))
    assert (
        f"1 of the lines in {tmp_path / 'typed'} have a date"
        in new("import", tmp_path / "typed")[2]
    )


@pytest.mark.parametrize("ours", [False, True])
def test_a_word_list_that_cannot_be_merged_holds_up_nothing_else(old, new, archive, ours):
    data = b"{\\rtf1 zorb}"
    new.folder.prepare()
    (new if ours else old).folder.wordlist.write_bytes(data)
    code, out, err = new("import", old.folder.path)
    assert (code, out) == (0, "Added 9 games, 4 players, 2 unfinished games and 1 pack.\n")
    assert "The word list was not imported" in err and "UTF-8" in err
    assert new.folder.wordlist.read_bytes() == data if ours else not new.folder.wordlist.exists()


def test_a_word_that_both_lists_block_stays_blocked(old, new):
    old.out("allow", "cot"), old.out("block", "cot"), new.out("block", "cot")
    new.out("import", old.folder.path)
    assert "blocked" in new("check", "cot")[1]
    assert new.out("import", old.folder.path) == "Added 0 games.\n"
