import json
import os
import subprocess
import sys
import tracemalloc
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import platformdirs
import pytest

from spinny_letters import __version__, cli, commands
from spinny_letters import shortcut as desktop
from spinny_letters.rules.game.modes import BLITZ, MODES, TIMED
from spinny_letters.rules.game.values import Score
from spinny_letters.rules.record.challenge import Challenge, encode
from spinny_letters.rules.record.games import new_game
from spinny_letters.storage import settings
from spinny_letters.storage.files import MEGABYTE
from spinny_letters.storage.words import download
from spinny_letters.storage.words.built_in import load_lexicon
from tests.dictionary_server import body, many_words, serving, zipped
from tests.storage.journals import finish
from tests.storage.mishaps import NESTED, contents, full_disk, kept_copies

ROOT = Path(__file__).parent.parent
FRIEND = Challenge(BLITZ, 7, 1200)

ROWS = [{"name": "MAY", "score": 800}, {"name": "JO", "score": 300}, {"name": "RENÉ", "score": 50}]
THREE = [("MAY", 800), ("JO", 300), ("RENÉ", 50)]
OLDER = json.dumps(ROWS).encode()
OLDER_WITH_BOM = json.dumps(ROWS, ensure_ascii=False).encode("utf-8-sig")
BAD_ROWS = json.dumps([{"name": "X"}, *ROWS, 7, {"name": "Y", "score": -1}]).encode()
CUT_SHORT = OLDER[:45]
LATER = json.dumps({"version": 2, "boards": {"spinny/classic": ROWS}}).encode()
READABLE = pytest.mark.parametrize(
    "data", [OLDER, OLDER_WITH_BOM, BAD_ROWS], ids=["older", "bom", "bad rows"]
)


@pytest.fixture
def bring(run, tmp_path):
    """Import a file that holds these bytes."""

    def bring(data):
        path = tmp_path / "brought.json"
        path.write_bytes(data)
        result = run("import", path)
        assert path.read_bytes() == data
        return result

    return bring


@pytest.fixture
def server():
    with serving(body(zipped([*many_words(), "zorbing"]))) as server:
        yield server


@pytest.fixture
def launches(monkeypatch):
    """What the window would have been opened with."""
    pytest.importorskip("tkinter")
    launches = []
    monkeypatch.setattr("spinny_letters.ui.app.play", lambda launch: launches.append(launch) or 0)
    return launches


def classic(run):
    rows = json.loads(run("scores", "--json").out)["spinny/classic"]
    return [(row["name"], row["score"]) for row in rows]


def python(*arguments, env=None, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    env = {**os.environ, "PYTHONUNBUFFERED": "", **(env or {})}
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, env=env, timeout=60, **streams)


def test_help_and_version(run):
    assert run("--version") == (0, f"spinny-letters {__version__}\n", "")
    code, out, _ = run("--help")
    assert code == 0
    for name in commands.COMMANDS:
        assert name in out
        assert run(name, "--help").out.startswith(f"usage: spinny-letters {name}")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("dance", "invalid choice"),
        ("check", "WORD"),
        ("words c", "both a first and a last"),
        ("words ca t", "single letter"),
        ("words c 7", "A to Z"),
        ("solve c4t", "A to Z"),
        ("puzzle 0", "whole number"),
        ("puzzle -1", "whole number"),
        ("puzzle one", "whole number"),
        ("puzzle 1 --count 0", "whole number"),
        ("import", "FILE"),
        ("download --size 65", "invalid choice"),
        ("puzzle 1 --seed 3", "before the command"),
        ("--seed x paths", "--seed"),
        ("--data-dir= paths", "empty"),
        ("--game chess paths", "invalid choice"),
        ("--game twist --mode blitz paths", "timed, untimed, daily"),
        ("--challenge hello paths", "no challenge code"),
        (f"--challenge {encode(FRIEND)[:-1]} paths", "typo"),
        ("--challenge SPIN9-0000-0000-0000 paths", "later release"),
        (f"--challenge {encode(FRIEND)} --game twist paths", "--game spinny --mode blitz"),
        ("--seats Ada", "2 players or more"),
        ("--seats Ada,computer:4", "must be computer:1, computer:2 or computer:3"),
        ("--seats Ada,Ben --mode blitz", "for --mode party"),
    ],
)
def test_a_wrong_call_names_the_cause(run, call, cause):
    code, out, err = run(*call.split())
    assert (code, out) == (2, "")
    assert cause in err.splitlines()[-1]


@pytest.mark.parametrize(
    ("options", "board"),
    [
        ("", "spinny/classic"),
        ("--game twist", "twist/timed"),
        ("--mode untimed", "twist/untimed"),
        ("--mode daily", "spinny/daily"),
        ("--game twist --mode daily", "twist/daily"),
        (f"--challenge {encode(FRIEND).lower()}", "spinny/blitz"),
    ],
)
def test_the_window_opens_on_the_chosen_mode(run, launches, options, board):
    assert run("--offline", *options.split()) == (0, "", "")
    assert launches[0].mode == MODES[board]


def test_seats_set_a_partys_table(run, launches):
    assert run("--offline", "--seats", "Ada, computer:2,Zoë,") == (0, "", "")
    assert launches[0].mode == MODES["spinny/party"]
    seats = [(seat.name, seat.strength) for seat in launches[0].seats]
    assert seats == [("Ada", 0), ("Bolt", 2), ("Zoë", 0)]


def test_the_window_is_given_the_options(run, launches, folder, server):
    run("--offline", "--dictionary-url", server.url, "--seed", 0, "--challenge", encode(FRIEND))
    (launch,) = launches
    assert (launch.folder.path, launch.offline) == (folder.path, True)
    assert (launch.dictionary_url, launch.seed, launch.challenge) == (server.url, 0, FRIEND)


def test_a_missing_tkinter_gets_the_cure(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "tkinter", None)
    code, _, err = run("--offline")
    assert (code, "python3-tk" in err) == (1, True)


def test_check_says_why(run, folder):
    folder.wordlist.write_text("+zorbing\n-banana\n")
    slur = min(load_lexicon().labels.slurs)
    code, out, err = run("check", "Café", "zorbing", "banana", "qqq", "a", "ice\tcream", slur)
    assert (code, err) == (1, "")
    assert [line.split("\t") for line in out.splitlines()] == [
        ["Café", "accepted", "in the dictionary"],
        ["zorbing", "accepted", "allowed by the word list"],
        ["banana", "rejected", "blocked by the word list"],
        ["qqq", "rejected", "not in the dictionary"],
        ["a", "rejected", "shorter than two letters"],
        ["ice cream", "rejected", "not made of letters only"],
        [slur, "rejected", "blocked as a slur"],
    ]


def test_check_applies_the_shipped_list(run):
    assert run("check", "photoshop", "zen", "ramen", "ok").code == 0


def test_a_bad_line_is_a_warning_and_the_others_apply(run, folder):
    folder.wordlist.write_text("+zorbing\nice cream\n")
    code, _, err = run("check", "zorbing")
    assert (code, "line 2" in err) == (0, True)


def test_a_damaged_dictionary_is_a_warning(run, folder):
    folder.dictionary.write_bytes(b"\0\1\2")
    code, _, err = run("check", "cat")
    assert (code, "built-in words are used" in err) == (0, True)


def test_words_lists_a_pair_or_all_and_the_familiar_ones(run, folder):
    folder.wordlist.write_text("+czzt\n-cot\n")
    every, pair = run("words").out.split(), run("words", "C", "t").out.split()
    assert every == sorted(set(every))
    assert pair == [word for word in every if word[0] + word[-1] == "ct"]
    assert ("czzt" in pair, "cot" in pair) == (True, False)
    familiar = run("words", "c", "t", "--familiar").out.split()
    assert {"cat"} < set(familiar) < set(pair) - {"czzt"}
    assert familiar == sorted(familiar)
    assert set(familiar) < set(run("words", "--familiar").out.split()) < set(every)


def test_a_pair_without_words_prints_nothing(run):
    assert run("words", "q", "j") == (0, "", "")


def test_solve_follows_the_word_list(run, folder):
    folder.wordlist.write_text("+tca\n-act\n")
    assert run("solve", "TAC") == (0, "cat\ntca\n", "")
    assert run("solve", "tac", "--familiar") == (0, "cat\n", "")
    assert run("solve", "at") == (0, "", "")


@pytest.mark.parametrize(("level", "letters"), [(5, 6), (6, 7), (10, 7), (11, 8), (999_999_999, 8)])
def test_puzzle_deals_different_racks_of_the_level_s_length(run, level, letters):
    racks = run("--seed", 1, "puzzle", level, "--count", 3).out.split()
    assert list(map(len, racks)) == [letters] * 3
    assert len({"".join(sorted(rack)) for rack in racks}) == 3


def test_puzzle_deals_as_the_game_does_with_that_seed(run):
    games = [new_game(TIMED, "Ada", datetime.now().astimezone(), "a", seed) for seed in (3, 4)]
    for game in games:
        game.start(load_lexicon())
    dealt = [game.tray.scrambled + "\n" for game in games]
    assert [run("--seed", seed, "puzzle", 1).out for seed in (3, 4)] == dealt


def test_puzzle_says_when_the_racks_run_out(run, folder):
    sixes = [word for word in run("words", "--familiar").out.split() if len(word) == 6]
    folder.wordlist.write_text("".join(f"-{word}\n" for word in sixes if word != "garden"))
    code, out, err = run("puzzle", 1, "--count", 2)
    assert (code, sorted(out.strip())) == (0, sorted("garden"))
    assert err == "Level 1 has only 1 different rack.\n"
    folder.wordlist.write_text("".join(f"-{word}\n" for word in sixes))
    assert run("puzzle", 1)[:2] == (1, "")


def test_no_scores_yet(run):
    assert run("scores") == (0, "No scores yet.\n", "")
    assert json.loads(run("scores", "--json").out) == {board: [] for board in MODES}


def test_the_table_lines_up_whatever_the_names(run, bring):
    rows = [
        {"name": "A\nB", "score": 999_999_999, "date": "2026-12-25", "level": 3},
        {"name": "李明", "score": 20, "marked": True},
        {"name": "X\u0301" + "W" * 16, "score": 1},
    ]
    bring(json.dumps({"version": 1, "boards": {"twist/timed": rows}}).encode())
    assert run("scores").out.splitlines() == [
        "Word Twist Timed",
        " 1. A B                999999999  2026-12-25  level 3",
        " 2. 李明                      20*",
        " 3. X\u0301WWWWWWWWWWWWWWWW          1",
        "* scored with the player's own words",
    ]


def test_what_scores_prints_as_json_can_be_imported_here_or_elsewhere(run, bring, folder):
    game = Score("ADA", 90, "2026-12-25", "10:00:00+00:00", 2, board="twist/timed", id="a")
    finish(folder, game)
    bring(OLDER)
    printed = run("scores", "--json").out
    assert bring(printed.encode()).out == "Added 0 rows.\n"
    for path in folder.path.iterdir():
        path.unlink()
    assert bring(printed.encode("utf-16")) == (0, "Added 4 rows.\n", "")
    assert run("scores", "--json").out == printed


@READABLE
def test_an_older_file_as_the_player_s_own(run, bring, folder, data):
    folder.scores.write_bytes(data)
    code, _, err = run("scores")
    assert (code, "Left out 3" in err, bool(err)) == (0, data == BAD_ROWS, data == BAD_ROWS)
    assert classic(run) == THREE
    assert bring(OLDER).out == "Added 0 rows.\n"
    assert kept_copies(folder.path) == [data] * (data == BAD_ROWS)
    assert (classic(run), run("scores").err) == (THREE, "")


@READABLE
def test_an_older_file_imported_twice(run, bring, data):
    code, out, err = bring(data)
    assert (code, out, bool(err)) == (0, "Added 3 rows.\n", data == BAD_ROWS)
    assert bring(data).out == "Added 0 rows.\n"
    assert classic(run) == THREE


def test_a_cut_short_file_as_the_player_s_own(run, bring, folder):
    folder.scores.write_bytes(CUT_SHORT)
    code, out, err = run("scores")
    assert (code, out, "cut short" in err) == (0, "No scores yet.\n", True)
    assert "kept as" in err and bring(OLDER).code == 0
    assert kept_copies(folder.path) == [CUT_SHORT]
    folder.scores.write_bytes(CUT_SHORT)
    assert "last good copy" in run("scores").err
    assert classic(run) == THREE


def test_a_later_release_s_file_as_the_player_s_own(run, bring, folder):
    folder.scores.write_bytes(LATER)
    code, out, err = run("scores")
    assert (code, out, "later release" in err) == (1, "", True)
    assert run("check", "cat").code == 0
    assert contents(folder.path) == {folder.scores.name: LATER}
    assert "later release" in bring(OLDER).err
    assert (folder.scores.read_bytes(), len(run("games").out.splitlines())) == (LATER, 3)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(CUT_SHORT, "cut short"), (LATER, "later release"), (b"", "empty"), (b"[1, 2]", "no row")],
)
def test_an_import_that_fails_changes_nothing(bring, folder, data, cause):
    bring(OLDER)
    before = contents(folder.path)
    code, out, err = bring(data)
    assert (code, out, cause in err) == (1, "", True)
    assert contents(folder.path) == before


def test_importing_what_is_no_file(run, tmp_path):
    assert run("import", tmp_path / "gone") == (1, "", f"There is no file {tmp_path / 'gone'}.\n")
    assert run("import", tmp_path) == (
        1,
        "",
        f"Nothing was imported from {tmp_path}: it has no players' files.\n",
    )


def test_an_import_that_only_the_journal_has_room_for_gets_one_message(run, bring):
    with full_disk():
        _, out, err = bring(OLDER)
    assert (out, err.count("\n"), "no space left" in err) == ("Added 3 rows.\n", 1, True)
    assert (bring(OLDER).out, classic(run)) == ("Added 0 rows.\n", THREE)


@pytest.mark.parametrize(
    ("file", "size", "call", "cause"),
    [
        ("scores", len(NESTED), "scores", "nested absurdly"),
        ("scores", 16 * MEGABYTE + 1, "scores", "limit of 16 MB"),
        ("settings", 16 * MEGABYTE + 1, "check cat", "limit of 16 MB"),
        ("wordlist", 16 * MEGABYTE + 1, "check cat", "limit of 16 MB"),
        ("dictionary", 64 * MEGABYTE + 1, "check cat", "limit of 64 MB"),
    ],
)
def test_an_outsize_file_is_refused_in_little_memory(run, folder, file, size, call, cause):
    path = getattr(folder, file)
    path.write_bytes(NESTED)
    os.truncate(path, size)
    tracemalloc.start()
    try:
        assert cause in run(*call.split()).err
        assert tracemalloc.get_traced_memory()[1] < 12 * MEGABYTE
    finally:
        tracemalloc.stop()
    assert path.stat().st_size == size


def test_download_goes_up_a_size_and_back(run, folder, server):
    assert run("--dictionary-url", server.url, "download", "--size", 80) == (
        0,
        "The Huge dictionary (size 80) has 12001 words.\n",
        "",
    )
    assert run("check", "zorbing", "grey").code == 0
    server.reply = body(zipped(many_words()))
    assert "Standard" in run("--dictionary-url", server.url, "download", "--size", 60).out
    assert run("check", "zorbing").code == 1
    assert settings.load(folder.settings)[0].dictionary_size == 60
    assert len(server.requests) == 2


def test_download_fetches_the_chosen_size_or_else_standard(run, folder, server, monkeypatch):
    monkeypatch.setattr(download, "default_url", lambda size: f"{server.url}?{size}")
    run("download")
    settings.update(folder.settings, {"dictionary_size": 70})
    run("download")
    assert [path[-2:] for path in server.requests] == ["60", "70"]


def test_a_failed_download_changes_nothing(run, folder, server):
    run("--dictionary-url", server.url, "download")
    before, server.reply = contents(folder.path), body(b"", 404)
    code, out, err = run("--dictionary-url", server.url, "download", "--size", 80)
    assert (code, out, "404" in err) == (1, "", True)
    assert contents(folder.path) == before


def test_a_download_leaves_a_later_release_s_settings_alone(run, folder, server):
    folder.settings.write_bytes(LATER)
    code, _, err = run("--dictionary-url", server.url, "download", "--size", 70)
    assert (code, "later release" in err, folder.settings.read_bytes()) == (0, True, LATER)
    assert run("check", "zorbing").code == 0


def test_only_download_uses_the_network_and_not_when_offline(run, server):
    assert run("--dictionary-url", server.url, "check", "cat").code == 0
    code, _, err = run("--offline", "--dictionary-url", server.url, "download")
    assert (code, "--offline" in err, server.requests) == (1, True, [])


def test_paths_are_in_a_data_folder_that_is_made(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    out = run("--data-dir", "new/my games", "paths").out
    places = {name: Path(path) for name, path in (line.split("\t") for line in out.splitlines())}
    made = places.pop("data folder")
    assert (made, made.is_dir()) == (tmp_path.resolve() / "new" / "my games", True)
    assert places.pop("shipped word list").is_file()
    assert {path.parent for path in places.values()} == {made}
    assert [places[name].name for name in ("dictionary", "word list", "high scores")] == [
        "spinny_letters_dictionary.txt",
        "spinny_letters_wordlist.txt",
        "spinny_letters_high_scores.json",
    ]


def test_the_usual_data_folder_is_the_system_s(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, appauthor: tmp_path / name)
    assert cli.main(["paths"]) == 0
    assert f"data folder\t{tmp_path.resolve() / 'spinny-letters'}\n" in capsys.readouterr().out


def test_words_are_checked_even_without_a_data_folder(run, tmp_path):
    (tmp_path / "file").touch()
    code, _, err = run("--data-dir", tmp_path / "file", "check", "cat")
    assert (code, err.count("\n"), "Couldn't make the folder" in err) == (0, 1, True)


def test_shortcut_says_where_and_passes_on_the_data_folder(run, folder, tmp_path, monkeypatch):
    place, made = tmp_path / "launcher", []
    launcher = SimpleNamespace(
        path=place,
        add=lambda path, command: made.append(command),
        remove=lambda path: bool(made and made.pop()),
    )
    monkeypatch.setattr(desktop, "_launcher", lambda: launcher)
    assert run("shortcut") == (0, f"Added {place}\n", "")
    assert made[0][-2:] == ["--data-dir", str(folder.path)]
    assert run("shortcut", "--remove") == (0, f"Removed {place}\n", "")
    assert run("shortcut", "--remove") == (0, "There was no launcher to remove.\n", "")


def test_an_unforeseen_error_is_one_sentence_and_a_log(run, folder, monkeypatch):
    monkeypatch.setitem(commands.COMMANDS, "paths", lambda *_: 1 / 0)
    assert run("paths") == (1, "", f"Something went wrong, and the details are in {folder.log}\n")
    assert b"ZeroDivisionError" in folder.log.read_bytes()


def test_ctrl_c_is_quiet(run, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setitem(commands.COMMANDS, "paths", interrupt)
    assert run("paths") == (130, "", "")


def test_a_windowed_program_has_no_streams(folder, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert cli.main(["--data-dir", str(folder.path), "check", "cat"]) == 0
    assert not folder.log.exists()


@pytest.mark.parametrize("call", ["words", "--help"])
def test_a_closed_pipe_is_quiet(folder, call):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        done = python("-m", "spinny_letters", "--data-dir", folder.path, call, stdout=pipe)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_console_that_lacks_a_letter_still_shows_the_table(folder):
    folder.scores.write_bytes(OLDER)
    call = ("-m", "spinny_letters", "--data-dir", folder.path, "scores")
    done = python(*call, env={"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, b"REN\\xc9" in done.stdout) == (0, True)


def test_commands_import_neither_tk_nor_requests(folder):
    folder.scores.write_bytes(OLDER)
    script = """
import sys
from spinny_letters import cli
for call in "check cat", "words c t", "solve cat", "puzzle 1", "scores", "paths":
    assert cli.main(["--data-dir", sys.argv[1], *call.split()]) == 0
assert cli.main(["--data-dir", sys.argv[1], "import", sys.argv[2]]) == 0
sys.exit(" ".join({"tkinter", "requests"} & set(sys.modules)) or 0)
"""
    done = python("-c", script, folder.path, folder.scores)
    assert (done.returncode, done.stderr) == (0, b"")
