"""Files that released versions wrote must open whole, for ever. Fix the code, not the samples."""

import csv
import json
import shlex
import shutil

import pytest

from spinny_letters import cli
from tests.released import NAMES, SAMPLES, expected, known_part, lay_out


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def command(data, capsys):
    """Runs a command, which must have nothing to warn of, and gives its output."""

    def command(*arguments, folder=data):
        code = cli.main(["--offline", "--data-dir", str(folder), *map(str, arguments)])
        out, err = capsys.readouterr()
        assert err == "" and (code == 0 or arguments[0] == "check"), (arguments, code, err)
        return out

    return command


def rows_of(call, lines):
    """Each line as a row of fields, so that a field may be added at its end."""
    if call.startswith(("games --csv", "pack results")):
        return [dict(enumerate(fields)) for fields in csv.reader(lines)]
    fields = 2 if call.startswith("check") else None  # Its reasons may be worded anew.
    return [dict(enumerate(line.split("\t")[:fields])) for line in lines]


def assert_as_released(command, name, imported=False):
    for call, released in expected(name).items():
        if imported and call.startswith("check") and name != "household-1.zip":
            continue  # The others' verdicts come from settings and downloads, which stay behind.
        out = command(*shlex.split(call))
        if call.endswith("--json"):
            got = json.loads(out)
        else:
            got, released = rows_of(call, out.splitlines()), rows_of(call, released)
        if call == "pack list":  # More packs may be built in.
            got = [row for row in got if row[0] in {each[0] for each in released}]
        if call.startswith("check"):  # DOPANT is now a built-in word.
            got, released = got[:-1], released[:-1]
        if (call, name) == ("players", "party"):  # Its guest now has to be a player, to be seated.
            assert got.pop() == {0: "Zoë", 1: "0"}
        if call == "scores --json":
            assert {board for board in got if got[board]} <= set(released)
        assert known_part(got, released) == released, call


@pytest.mark.parametrize("name", NAMES)
def test_a_sample_opens_in_place(command, data, name):
    lay_out(name, data)
    assert_as_released(command, name)
    assert list(data.rglob("*.kept-*")) == []


@pytest.mark.parametrize("name", NAMES)
def test_a_folder_is_imported_whole_and_left_as_it_was(command, tmp_path, name):
    source = lay_out(name, tmp_path / "source")
    before = {path: path.read_bytes() for path in source.rglob("*") if path.is_file()}
    command("import", source)
    assert_as_released(command, name, imported=True)
    assert {path: path.read_bytes() for path in before} == before


@pytest.mark.parametrize("name", [name for name in NAMES if (SAMPLES / name).is_file()])
def test_a_file_is_imported_whole_and_twice_is_as_once(command, tmp_path, name):
    source = shutil.copy(SAMPLES / name, tmp_path)
    command("import", source)
    command("import", source)
    assert_as_released(command, name, imported=True)


def test_a_folder_that_imports_its_earlier_self_gains_nothing(command, data, tmp_path):
    lay_out("household-1.zip", data)
    command("import", lay_out("household-1.zip", tmp_path / "source"))
    assert_as_released(command, "household-1.zip")


def test_a_new_backup_of_a_released_folder_has_all_of_it(command, tmp_path):
    old = lay_out("household-1.zip", tmp_path / "old")
    command("backup", tmp_path / "backup.zip", folder=old)
    command("import", tmp_path / "backup.zip")
    assert_as_released(command, "household-1.zip", imported=True)


def test_the_backup_from_before_a_removal_brings_the_player_back(command, data):
    (backup,) = (lay_out("household-1.zip", data) / "backups").iterdir()
    command("import", backup)
    games = json.loads(command("--player", "Uncle Rex", "games", "--json"))
    assert [game["board"] for game in games] == ["spinny/classic", "twist/timed", "spinny/blitz"]
    assert len(json.loads(command("games", "--json"))) == 38 + 3


def test_older_scores_that_the_first_release_imported_are_known_again(command, data):
    lay_out("version-1", data)
    command("import", SAMPLES / "older-scores.json")
    assert_as_released(command, "version-1")
