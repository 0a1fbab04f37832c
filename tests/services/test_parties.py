import json
from pathlib import Path

import pytest

from spinny_letters.rules.game.events import Verdict, WordRefused
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.players import Seat
from spinny_letters.rules.game.values import Phase
from spinny_letters.rules.party.seats import opponent_seat
from spinny_letters.rules.record.games import write_game
from spinny_letters.storage.journal.old_saves import read_old_save
from tests.services.computer import Window
from tests.storage.journals import files_naming

BOARD = "spinny/party"
SAMPLE = Path(__file__).parents[1] / "samples" / "party" / "0123456789abcdef.json"
ADA, BEN, CY = Seat("Ada"), Seat("Ben"), Seat("Cyprian")


def opened(folder, *seats):
    window = Window(folder)
    if seats:
        window.parties.set_table(seats)
    return window


def names(seats):
    return [seat.name for seat in seats]


def take_turn(window, session, right):
    game = session.game
    session.play(Step.STOP)
    session.advance(0.7)
    words = (w for _, w in window.words.lexicon.familiar(game.pair) if w not in game.table.played)
    session.play(Submit(next(words)) if right else Step.SKIP)


def play_out(window, session, winner):
    """The winner finds a word in each turn of their own. Nobody else does, and nobody steals."""
    game = session.game
    while not game.ending:
        if game.opponent_plays:
            session.advance(60)
        elif game.phase is Phase.OFFERED:
            session.play(Step.SKIP)
        else:
            take_turn(window, session, session.game.setup.seats[game.table.seat].name == winner)
    window.wait()
    return session


def scores(window, name):
    return [game.score for game in window.journal.games(name, BOARD)]


def test_each_persons_game_goes_into_their_own_journal_and_no_top_ten(folder):
    window = opened(folder, ADA, BEN, CY)
    session = play_out(window, window.parties.start(window.parties.seats), "Ben")
    assert [scores(window, name) for name in ("Ada", "Ben", "Cyprian", "PLAYER")] == [
        [0],
        [300],
        [0],
        [],
    ]
    details = window.journal.details(window.journal.games("Ben", BOARD)[0].id)
    assert (details.setup.seat, details.places) == (1, (3, 1, 2))
    assert details.played == session.game.table.played
    assert window.board(BOARD) == window.games.unfinished() == []


def test_a_killed_game_comes_back_and_is_counted_once(folder):
    window = opened(folder, ADA, BEN)
    session = window.parties.start(window.parties.seats)
    for right in (True, True, False):
        take_turn(window, session, right)
    window.kill()
    window = opened(folder)
    assert (scores(window, "Ada"), scores(window, "Ben")) == ([100], [100])
    resumed = window.games.resume(*window.games.unfinished())
    assert json.loads(write_game(resumed.game)) == json.loads(write_game(session.game))
    play_out(window, resumed, "Ben")
    assert (scores(window, "Ada"), scores(window, "Ben")) == ([100], [300])


def test_a_kill_keeps_the_points_that_only_a_guest_has_added(folder):
    window = opened(folder, ADA, BEN)
    session = window.parties.start(window.parties.seats)
    take_turn(window, session, right=True)
    session.keep()
    take_turn(window, session, right=True)
    window.kill()
    assert scores(opened(folder), "Ben") == [100]


def test_a_rematch_moves_the_first_seat_on_and_the_tally_follows_the_players(folder):
    window = opened(folder, ADA, BEN)
    parties = window.parties
    first = play_out(window, parties.start(parties.seats), "Ben")
    second = play_out(window, parties.start(parties.rematch(first.game.setup.seats)), "Ben")
    assert names(second.game.setup.seats) == ["Ben", "Ada"]
    play_out(window, parties.start(parties.rematch(second.game.setup.seats)), "Ada")
    parties.start(parties.seats).play(Step.END)
    parties.set_table([ADA, BEN, CY])
    play_out(window, parties.start(parties.seats), "Ada")
    window.players.rename("Ben", "Benjamin")
    window.close()
    parties = opened(folder).parties
    assert names(parties.seats) == ["Ada", "Benjamin", "Cyprian"]
    assert (parties.tally(parties.seats), parties.tally(parties.seats[:2])) == ([1, 0, 0], [1, 2])


def test_a_duel_leaves_the_table_set_and_is_against_the_last_opponent(folder):
    window = opened(folder, ADA, BEN)
    parties, sage = window.parties, opponent_seat(3)
    assert parties.rival == opponent_seat(2)
    session = play_out(window, parties.start(parties.duel(sage)), "Sage")
    assert (parties.rival, names(parties.seats)) == (sage, ["Ada", "Ben"])
    assert parties.tally(session.game.setup.seats) == [0, 1]
    assert window.players.find("Sage") is None


@pytest.mark.parametrize("left", [False, True])
def test_a_rename_or_a_removal_in_mid_game_brings_no_old_name_back(folder, left):
    window = opened(folder, ADA, BEN, CY)
    session = window.parties.start(window.parties.seats)
    if left:
        session.leave()
    window.players.rename("Ben", "Benjamin")
    window.players.remove("Cyprian", with_backup=False)
    window.wait()
    play_out(window, window.games.resume(*window.games.unfinished()), "Benjamin")
    assert names(window.players.all) == names(window.parties.seats) == ["Ada", "Benjamin"]
    assert len(scores(window, "Benjamin")) == 1 and files_naming(folder, "Cyprian") == []


def test_allow_this_word_is_off(folder):
    window = opened(folder, ADA, BEN)
    session = window.parties.start(window.parties.seats)
    assert not session.game.can_allow(WordRefused("zzz", Verdict.UNKNOWN))


def test_easy_from_the_command_line_is_for_this_time_only(folder):
    window = opened(folder)
    window.parties.arrive([ADA, BEN], easy=True, player="Ben")
    assert [seat.easy for seat in window.parties.seats] == [False, True]
    window.parties.start(window.parties.seats)
    window.close()
    assert not opened(folder).players.find("Ben").easy


@pytest.mark.parametrize(
    ("part", "field", "value"),
    [
        ("setup", "seat", 5),
        ("setup", "seats", [{"name": "Ada"}]),
        ("setup", "seats", [{"name": "Ada"}, {"name": "X", "strength": 9}]),
        ("party", "turns", [{"seat": 0, "pair": "c"}]),
        ("party", "turns", [{"seat": n % 2, "pair": "ct"} for n in range(50)]),
        ("party", "pair", "c"),
    ],
)
def test_a_saved_party_that_cannot_be_played_is_damaged(part, field, value):
    sample = SAMPLE.read_bytes()
    assert read_old_save(sample).table.turns
    document = json.loads(sample)
    document[part][field] = value
    with pytest.raises(ValueError, match=r"\w"):
        read_old_save(json.dumps(document).encode())
