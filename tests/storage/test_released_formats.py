"""Files that released versions wrote must open whole, for ever. Fix the code, not the samples."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from datetime import date

import pytest

from spinny_letters import sharing
from spinny_letters.rules.game.decks import in_version
from spinny_letters.rules.game.modes import BLITZ, TWIST_DAILY
from spinny_letters.rules.game.values import Verdict
from spinny_letters.rules.record.challenge import Challenge
from spinny_letters.rules.record.match import Match
from spinny_letters.rules.record.players import Player
from spinny_letters.rules.record.scores import Score, rows_of
from spinny_letters.storage import documents, export, history, importing, saved_games, settings
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.journal import details, facts, own_words, players, unfinished
from spinny_letters.storage.journal.store import Journal
from spinny_letters.storage.scores import ScoreStore
from spinny_letters.storage.words import dictionary
from spinny_letters.storage.words.built_in import load_lexicon
from tests.storage.mishaps import RELEASED, kept_copies, places

OLDER = RELEASED.parent / "older-scores.json"
ZOE = Score(
    name="ZOË",
    score=1245,
    date="2026-12-21",
    time="09:05:10-08:00",
    level=4,
    words=26,
    longest="garden",
    marked=True,
    board="twist/timed",
    id="00000000000000a2",
)


@pytest.fixture
def folder(tmp_path):
    return DataFolder(shutil.copytree(RELEASED, tmp_path / "data"))


def test_the_scores(folder):
    store = ScoreStore(folder)
    boards, warnings, _ = store.load()
    assert {board: [(row.name, row.score) for row in boards[board]] for board in boards} == {
        "spinny/classic": [("ADA", 2300), ("GRACE", 700), ("RENÉ", 200)],
        "spinny/daily": [("ADA", 900)],
        "twist/timed": [("ZOË", 1245)],
    }
    assert (boards["twist/timed"], warnings) == ([ZOE], [])
    assert store.record(ZOE).boards == boards
    assert kept_copies(folder.path) == []


def test_the_older_scores(folder):
    shutil.copy(OLDER, folder.scores)
    boards, warnings, _ = ScoreStore(folder).load()
    assert [(row.name, row.score) for row in boards["spinny/classic"]] == [
        ("GRACE", 700),
        ("RENÉ", 200),
    ]
    assert warnings == []


def test_older_scores_that_version_1_imported_are_known_again(folder):
    assert ScoreStore(folder).import_file(OLDER).added == []


def test_the_history(folder):
    games, warnings = history.read(folder.history)
    assert [game.score for game in games] == [2300, 1245, 900, 1500, 700, 200]
    assert [game.score for game in games if game.practice] == [1500]
    assert (games[1], warnings) == (ZOE, [])
    assert set(games) > set(rows_of(ScoreStore(folder).load().boards))


def test_the_settings(folder):
    expected = settings.Settings(
        name="ZOË",
        players=("ZOË", "ADA"),
        sound=False,
        reduced_motion=True,
        auto_stop=True,
        dictionary_size=70,
        window=(1280, 720),
    )
    assert settings.load(folder.settings) == (expected, [])


def test_the_dictionary(folder):
    words = {"ct": " cat cot ", "dt": " dopant ", "qa": " quokka "}
    assert dictionary.load(folder.dictionary) == (words, 70, 4)


def test_the_saved_games_lose_no_field(folder):
    matches, warnings = saved_games.load(folder.saved_games)
    assert (len(matches), warnings) == (2, [])
    for match in matches:
        stored = json.loads((folder.saved_games / f"{match.score.id}.json").read_bytes())
        assert set(places(stored)) <= set(places(json.loads(documents.dump(match))))


def test_the_saved_game_of_spinny_letters_plays_on(folder):
    match = Match(saved_games.load(folder.saved_games)[0][0], load_lexicon())
    game = match.game
    assert (game.clock.remaining, game.pair, game.hinted, match.to_beat) == (51.5, "hd", True, 1200)
    assert game.rounds == [("rn", "religion", 3.4, 160), ("as", None, 1.4, 0)]
    assert game.submit("hand") is Verdict.ACCEPTED
    assert match.score()[:2] == ("ADA", 200)


def test_the_saved_game_of_word_twist_plays_on(folder):
    match = Match(saved_games.load(folder.saved_games)[0][1], load_lexicon())
    game = match.game
    assert (game.clock.remaining, game.level, game.tray.scrambled) == (107.5, 2, "wllyso")
    assert game.submit("low") is Verdict.ALREADY_PLAYED
    assert game.submit("slowly") is Verdict.ACCEPTED
    assert match.score()[:2] == ("ZOË", 180)


@pytest.mark.parametrize("sample", ["journal-1", "backup-1.zip"])
def test_the_first_journal_and_its_backup(tmp_path, sample):
    source, journal = RELEASED.parent / sample, Journal(DataFolder(tmp_path / "data"))
    if source.is_dir():
        shutil.copytree(source, journal.folder.path)
        journal.catch_up()
    else:
        importing.import_path(journal, source)
    assert journal.read(players.everyone) == [Player("Ada", 1), Player("Zoë", 0, easy=True)]
    finished, left = journal.read(export.every_game)
    assert (finished[:2], left[:2]) == (("Ada", 200), ("Zoë", 300))
    first, _, last = journal.read(details.find, finished.id).rounds
    assert (first.word, last.refused, last.missed) == ("values", ("dqqt",), ("discount",))
    assert Match(journal.read(unfinished.find, left.id), load_lexicon()).game.score == 300
    assert journal.read(facts.lowest, "Zoë", "sample") == [("yacht", {"box": 2}, 5)]
    assert journal.take_warnings() == []


@pytest.fixture(scope="module")
def every_mode(tmp_path_factory):
    journal = Journal(DataFolder(tmp_path_factory.mktemp("every-mode")))
    with zipfile.ZipFile(RELEASED.parent / "every-mode-1.zip") as archive:
        archive.extractall(journal.folder.path)
    with closing(sqlite3.connect(journal.folder.journal)) as db:
        queries = {
            details: "game, document FROM details",
            unfinished: "id, document FROM unfinished",
        }
        stored = {table: db.execute(f"SELECT {each}").fetchall() for table, each in queries.items()}
    journal.catch_up()
    return journal, stored


@pytest.mark.parametrize(("table", "count"), [(details, 18), (unfinished, 17)])
def test_no_game_of_any_mode_loses_a_field(every_mode, table, count):
    journal, stored = every_mode
    assert len(stored[table]) == count
    for game_id, document in stored[table]:
        loaded = json.loads(documents.dump(journal.read(table.find, game_id)))
        assert set(places(json.loads(document))) <= set(places(loaded))


def test_a_saved_game_of_every_mode_opens_with_its_score(every_mode):
    saves, lexicon = every_mode[0].read(unfinished.select), load_lexicon()
    assert len({saved.mode for saved in saves}) == 17
    assert [Match(saved, lexicon).score() for saved in saves] == [saved.score for saved in saves]


def test_the_later_settings_and_own_words_lose_no_field(every_mode):
    journal, _ = every_mode
    loaded, warnings = settings.load(journal.folder.settings)
    stored = json.loads(journal.folder.settings.read_bytes())
    assert (json.loads(documents.dump(loaded)), warnings) == (stored, [])
    kept = [fact.value for fact in journal.read(facts.lowest, "Zoë", own_words.TOPIC)]
    assert documents.plain(journal.read(own_words.soonest, "Zoë")) == kept != []


@pytest.mark.parametrize(
    ("name", "mode", "seed", "score"),
    [("challenge", TWIST_DAILY, date(2027, 1, 3).toordinal(), 105), ("reply", BLITZ, 12346, 60)],
)
def test_the_messages_with_a_second_version_code(name, mode, seed, score):
    text = (RELEASED.parent / "messages" / f"{name}-2.txt").read_text(encoding="utf-8")
    assert sharing.read(text) == (Challenge(in_version(mode, 2), seed, score), "Zoë")
