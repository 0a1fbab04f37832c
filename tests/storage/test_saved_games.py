"""Unfinished games: the journal's, and the files that the first release kept."""

import json
import shutil
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spinny_letters.rules.game.modes import MODES, Kind
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.record.games import new_game, write_game
from spinny_letters.rules.reels.spinny import SpinnyGame
from spinny_letters.storage.journal import changes, entries
from spinny_letters.storage.journal.old_saves import read_old_save
from spinny_letters.storage.public_files import checked
from tests.lexicons import lexicon_of, made_up, made_up_board
from tests.storage.journals import change, history_of, opened
from tests.storage.mishaps import (
    NESTED,
    RELEASED,
    fuzzing,
    kept_copies,
    spoiled,
    with_each_odd_value,
)

NOW = datetime.fromisoformat("2026-12-25T10:00:00+01:00")
RACKS = ("fish", "milk", "garden", "planet", "kingdom", "absolute")
WORDS = " ".join([made_up(ct=20, hd=20, rn=20), *(made_up_board(word, 10) for word in RACKS)])
LEXICON = lexicon_of(WORDS, easy=WORDS)
SAVES = sorted((RELEASED / "games_in_progress").iterdir())
SAMPLES = pytest.mark.parametrize("sample", SAVES, ids=["spinny", "twist"])
PLAIN = {board: mode for board, mode in MODES.items() if mode.kind in (Kind.SPINNY, Kind.TWIST)}


def play_a_word(game):
    game.start(LEXICON)
    game.words_changed()
    game.play(Step.STOP)
    game.advance(1.1)
    if not game.ending:
        reels = isinstance(game, SpinnyGame)
        game.play(Submit("".join((game.examples if reels else game.missing)[:1])))


@pytest.mark.parametrize("mode", PLAIN.values(), ids=PLAIN)
def test_a_game_comes_back_as_it_was_and_is_counted_once(folder, mode):
    game = new_game(mode, "ADA", NOW, "abc", 5)
    for _ in range(2):
        play_a_word(game)
        change(folder, changes.record, entries.unfinished(game))
        (saved,) = opened(folder).journal.unfinished("ada")
        assert json.loads(write_game(saved)) == json.loads(write_game(game))
        game = saved
    assert (game.score.words, history_of(folder)) == (2, [game.score])


def test_a_damaged_game_is_kept_and_reported_once(folder):
    folder.saved_games.mkdir()
    (folder.saved_games / "other.json").write_bytes(b"{")
    (warning,) = opened(folder).take_warnings()
    assert ("is damaged" in warning, opened(folder).take_warnings()) == (True, [])
    assert kept_copies(folder.path) == [b"{"]


@pytest.mark.parametrize(
    ("data", "cause"), [(b'{"version": 2}', "later release"), (NESTED, "nested")], ids=[1, 2]
)
def test_a_refused_game_is_left_alone(folder, data, cause):
    folder.saved_games.mkdir()
    (folder.saved_games / "abc.json").write_bytes(data)
    assert cause in opened(folder).take_warnings()[0]
    assert (folder.saved_games / "abc.json").read_bytes() == data


def test_an_old_save_brings_back_no_game_that_has_ended(folder):
    ended = read_old_save(SAVES[0].read_bytes())
    ended.start(LEXICON)
    ended.play(Step.END)
    change(folder, changes.record, [entries.finished(*ended.results()[0])])
    upkeep = opened(folder)
    upkeep.make_copy()
    folder.journal.unlink()
    shutil.copytree(RELEASED / folder.saved_games.name, folder.saved_games)
    assert [game.score.board for game in opened(folder).journal.saves("TRUE")] == ["twist/timed"]


def plays_to_the_end(data):
    """False if the game is refused. One that isn't must play on, and give a score that lasts."""
    try:
        game = read_old_save(data)
    except ValueError:
        return False
    play_a_word(game)
    game.play(Step.END)
    assert checked(game.score).score == game.points
    return True


@SAMPLES
def test_whatever_value_is_changed_a_game_that_loads_can_be_played(sample):
    assert set(map(plays_to_the_end, with_each_odd_value(sample.read_bytes()))) == {True, False}


@SAMPLES
@fuzzing
@given(st.data())
def test_whatever_the_bytes_a_game_that_loads_can_be_played(sample, source):
    data = source.draw(spoiled(sample.read_bytes()))
    assert plays_to_the_end(data) or data != sample.read_bytes()
