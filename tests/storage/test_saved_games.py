import json
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spinny_letters.rules.game.modes import CLASSIC, MODES, TWIST_DAILY
from spinny_letters.rules.record import challenge
from spinny_letters.rules.record.match import Match, new_match
from spinny_letters.rules.reels.spinny import SpinnyGame
from spinny_letters.storage import documents, saved_games, score_format
from spinny_letters.storage.files import StorageError
from spinny_letters.storage.scores import ScoreStore
from tests.lexicons import lexicon_of, made_up, made_up_board
from tests.storage.mishaps import (
    NESTED,
    RELEASED,
    contents,
    fuzzing,
    kept_copies,
    spoiled,
    with_each_odd_value,
)

NOW = datetime.fromisoformat("2026-12-25T10:00:00+01:00")
RACKS = ("fish", "milk", "garden", "planet", "kingdom", "absolute")
WORDS = " ".join([made_up(ct=20, hd=20, rn=20), *(made_up_board(word, 10) for word in RACKS)])
LEXICON = lexicon_of(WORDS, easy=WORDS)
SAMPLES = pytest.mark.parametrize(
    "sample", sorted((RELEASED / "games_in_progress").iterdir()), ids=["spinny", "twist"]
)


def begun(mode=CLASSIC, game_id="abc", now=NOW):
    return Match(new_match(mode, "ADA", now, game_id, 5), LEXICON)


def play_a_round(game):
    game.words_changed()
    if isinstance(game, SpinnyGame):
        game.stop()
        game.advance(1.1)
        game.ask_for_hint()
        game.submit("".join(game.examples[:1]))
    else:
        game.next_level()
        game.advance(1.1)
        game.shuffle()
        game.submit("".join(game.slots[-1:]))
        game.finish_round()


PLAIN_MODES = {board: mode for board, mode in MODES.items() if mode.rules in ("spinny", "twist")}


@pytest.mark.parametrize("mode", PLAIN_MODES.values(), ids=PLAIN_MODES)
def test_a_game_comes_back_as_it_was_and_is_counted_once(folder, mode):
    match, store = begun(mode), ScoreStore(folder)
    for _ in range(2):
        play_a_round(match.game)
        saved_games.save(folder.saved_games, match.saved())
        (saved,), warnings = saved_games.load(folder.saved_games)
        assert (saved, warnings) == (match.saved(), [])
        store.record(saved.score)
        match = Match(saved, LEXICON)
    assert match.score().words == 2
    assert store.every_game().scores == [match.score()]


def test_games_come_oldest_first_and_go_when_discarded(folder):
    games = [begun(game_id=name, now=NOW.replace(hour=n)).saved() for n, name in enumerate("cab")]
    for each in games:
        saved_games.save(folder.saved_games, each)
    assert saved_games.load(folder.saved_games) == (games, [])
    for _ in range(2):
        saved_games.discard(folder.saved_games, "a")
    assert saved_games.load(folder.saved_games) == ([games[0], games[2]], [])


def test_no_folder_means_no_games(folder):
    assert saved_games.load(folder.saved_games) == ([], [])


@pytest.mark.parametrize("data", [b"{", documents.dump(begun().saved())], ids=["cut", "misnamed"])
def test_a_damaged_game_is_kept_and_reported_once(folder, data):
    folder.saved_games.mkdir()
    (folder.saved_games / "other.json").write_bytes(data)
    matches, (warning,) = saved_games.load(folder.saved_games)
    assert (matches, "is damaged" in warning) == ([], True)
    assert saved_games.load(folder.saved_games) == ([], [])
    assert kept_copies(folder.path) == [data]


@pytest.mark.parametrize(
    ("data", "cause"), [(b'{"version": 2}', "later release"), (NESTED, "nested")], ids=[1, 2]
)
def test_a_refused_game_is_left_alone(folder, data, cause):
    folder.saved_games.mkdir()
    (folder.saved_games / "abc.json").write_bytes(data)
    assert cause in saved_games.load(folder.saved_games)[1][0]
    assert contents(folder.path) == {"abc.json": data}


def test_a_daily_with_no_rack_left_to_play_is_refused():
    saved = begun(TWIST_DAILY).saved()
    endless = saved._replace(twist=saved.twist._replace(levels=saved.twist.levels * 4))
    with pytest.raises(StorageError, match="no game that can be played"):
        saved_games.read(documents.dump(endless), Path("abc.json"))


def plays_to_the_end(data, path):
    """False if the game is refused. One that isn't must play on, and give a score that lasts."""
    try:
        saved = saved_games.read(data, path)
    except StorageError:
        return False
    match = Match(saved, LEXICON)
    play_a_round(match.game)
    match.game.end()
    for number, each in enumerate(match.game.rounds):
        assert match.game.review(number) != (each.word or "")
    if match.mode.shared:
        assert challenge.decode(challenge.encode(match.challenge())).seed == saved.seed
    assert score_format.score_from(json.loads(documents.dump(match.score()))) == match.score()
    return True


@SAMPLES
def test_whatever_value_is_changed_a_game_that_loads_can_be_played(sample):
    loaded = {plays_to_the_end(data, sample) for data in with_each_odd_value(sample.read_bytes())}
    assert loaded == {True, False}


@SAMPLES
@fuzzing
@given(st.data())
def test_whatever_the_bytes_a_game_that_loads_can_be_played(sample, source):
    data = source.draw(spoiled(sample.read_bytes()))
    assert plays_to_the_end(data, sample) or data != sample.read_bytes()
