"""A save is checked as it is read, so that no file can crash a game."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from spinny_letters.rules.game.modes import MODES, Kind, board_of
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.players import Seat
from spinny_letters.rules.game.values import Setup
from spinny_letters.rules.learn.clue_deals import Target
from spinny_letters.rules.marking.spelling_test import Answer, Question
from spinny_letters.rules.party.seats import opponent_seat
from spinny_letters.rules.record.games import read_game, write_game
from tests.lexicons import lexicon_of, made_up, made_up_board
from tests.rules.moves import begin, lock

RACKS = ("fish", "milk", "garden", "planet", "kingdom", "absolute")
WORDS = " ".join([made_up(ct=20), *(made_up_board(word, 10) for word in RACKS)])
LEXICON = lexicon_of(WORDS, easy=WORDS)
TRIES = 40
NONSENSE = (
    None,
    -1,
    0,
    1,
    7,
    10**9 - 1,
    1e300,
    True,
    "",
    "x",
    "zz",
    "A b",
    "over",
    "offered",
    [],
    {},
)


def play_on(game):
    """Every move, and all that a screen or the journal asks."""
    for step in Step:
        game.advance(1.5)
        puzzle = game.puzzle()
        fitting = getattr(game, "slots", None) or game.lexicon.words(puzzle.letters[:2])
        for word in ("czzt", game.round.target, *fitting[-1:]):
            game.typed(word, 0)
            game.play(Submit(word))
        game.words_changed()
        game.play(step)
    return write_game(game), game.results()


def saved_game(mode, lexicon):
    more = {"targets": tuple(Target(word, "A clue.") for word in WORDS.split()[:12])}
    setup = Setup(seats=(Seat("Ada"), Seat("Ben"), opponent_seat(1)))
    if mode.kind is Kind.TEST:
        test = begin(
            mode, lexicon, 5, questions=(Question("May"), Question("a lot", "I ran ____."))
        )
        test.play(Answer("may"))
        return write_game(test)
    game = begin(mode, lexicon, 5, setup, **more if mode.kind is Kind.CLUES else {})
    for word in ("czzt", game.round.target or "", *getattr(game, "slots", [])[-1:]):
        lock(game)
        game.play(Step.HINT)
        game.play(Submit(word))
    for step in (Step.SKIP, Step.FINISH, Step.NEXT, Step.STOP):
        game.advance(1)
        game.play(step)
    assert not game.ending
    return write_game(game)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_a_garbled_save_is_refused_or_can_be_played(mode, lexicon):
    words = lexicon if mode.kind is Kind.JACKPOT else LEXICON  # Its bonuses need real words.
    saved, random, refused = saved_game(mode, words), Random(board_of(mode)), []
    for _ in range(TRIES):
        document = json.loads(saved)
        holder, key = random.choice(list(places(document)))
        holder[key] = random.choice(NONSENSE)
        if random.random() < 0.2:
            del holder[key]
        try:
            game = read_game(json.dumps(document))
        except ValueError:
            refused.append(document)
        else:
            game.start(words)
            play_on(game)
            assert game.ending
    assert 0 < len(refused) < TRIES


@pytest.mark.parametrize(
    "data", [b"", b"[]", b"\xff", b'{"score": 3}', b'{"x": ' + b"[" * 100_000], ids=range(5)
)
def test_what_is_no_save_is_refused(data):
    with pytest.raises(ValueError, match=r"\w"):
        read_game(data)


def test_no_games_rules_are_loaded_before_such_a_game_is_needed():
    script = "import sys, spinny_letters.rules.record.games; print(*sys.modules)"
    root = Path(__file__).parents[2]
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).split()
    assert "spinny_letters.rules.game.game" in loaded
    games = ("reels.spinny", "rack.twist", "party.party", "learn.clues", "jackpot.game")
    assert not [name for name in loaded if name.endswith(games)]
