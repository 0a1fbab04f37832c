"""Plays Jackpot in the window."""

import re
from copy import copy

import pytest
from msgspec.structs import replace

from spinny_letters.rules.game.modes import EASY_JACKPOT, JACKPOT
from spinny_letters.rules.game.values import Setup
from spinny_letters.rules.jackpot.cards import CHARMS, Held
from spinny_letters.ui.jackpot.boards import Sum
from tests.ui.test_speech import ear  # noqa: F401
from tests.ui.tours.jackpot import HAND, beat_stage, best_word


@pytest.fixture
def player(launch):
    player = launch()
    player.start(JACKPOT)
    player.wait(1, frame=1)
    return player


def win(player):
    player.game.stage = 7
    player.game.hand = (Held("Acorn", 900),)
    player.game.spins[-1] = player.game.spin._replace(stage=7, hand=player.game.hand)
    beat_stage(player)
    player.press("0")
    beat_stage(player)


def test_a_word_is_priced_as_it_is_typed_and_counts_toward_the_target(player):
    first, last = player.game.pair
    assert player.title == f"{first}…{last}".upper() + " · Spinny Letters"
    assert player.sees("Type a word that starts and ends")
    player.type(f"{first}zq{last}")
    assert [tile.value for tile in player.app.shell.screen.word.row.tiles][1:3] == ["9", "9"]
    player.type("\n")
    assert player.sees("not in the dictionary") and player.game.left == 4
    word = min(player.game.deck.words(player.game.pair, ""), key=len)
    player.type(word + "\n")
    player.wait(4, frame=1)
    assert {word, str(player.game.points), "3"} <= set(player.texts())


def test_nonsense_that_would_beat_the_target_is_not_green(player):
    first, last = player.game.pair
    player.type(f"{first}zqzqzqzq{last}")
    [board] = player.widgets(Sum)
    inks = {board.itemcget(i, "fill") for i in board.find_all() if board.type(i) == "text"}
    assert player.theme["highlight"] in inks and player.theme["good"] not in inks


def test_a_respin_keeps_the_other_letter_and_a_digit_is_never_typed(player):
    for key, kept in ("11", "20", "11"):
        before = player.game.pair
        player.press(key, key)
        player.wait(1, frame=1)
        assert player.reels == player.game.pair != before
        assert player.game.pair[int(kept)] == before[int(kept)]
    player.press("2")
    assert player.sees("No respins left") and not player.typed


def test_a_run_is_continued_with_no_respin_given_back(player, launch):
    player.press("2")
    game = copy(player.game)
    player.settle()
    [saved] = player.services.journal.unfinished(game.score.name)
    assert (saved.respins, saved.spins) == (2, game.spins)
    player.close()
    player = launch()
    player.press("c")
    player.press("Escape")
    player.wait(1, frame=0.5)
    assert (player.reels, player.game.respins) == (game.pair, 2)


def test_a_key_during_the_count_shows_the_offer_and_takes_nothing(player):
    player.type(best_word(player.game) + "\n")
    offer = player.game.offer
    assert offer and not player.sees(offer[0])
    player.press("1", "Return", "space")
    assert all(map(player.sees, offer)) and not player.game.hand
    player.press("2")
    player.type("ab")
    assert [held.name for held in player.game.hand] == [offer[1]] and player.typed == "ab"


def test_a_sixth_charm_asks_which_one_makes_way(player):
    beat_stage(player)
    player.game.hand, new = HAND, player.game.offer[0]
    player.press("1", "Escape")
    assert player.sees("Stage 1 beaten!") and player.game.hand == HAND
    player.press("1", "2")
    assert player.game.hand == (HAND[0], *HAND[2:], Held(new))
    player.press("Down")
    assert player.sees(CHARMS["Twins"].line)


def test_the_last_word_is_not_passed_by_one_slip(player):
    for _ in range(4):
        player.press("Tab")
        player.wait(1, frame=1)
    assert not player.game.ending and player.sees("Try a respin first")
    player.press("Tab")
    assert player.sees("40 short of the target")
    player.press("Return")
    assert player.screen == "Results"


def test_a_win_is_told_and_opens_a_level_for_that_player_and_board_alone(player):
    win(player)
    assert player.sees("Level 2 is open") and player.sees("Odd Sock")
    player.press("Return")
    assert len(player.stored("spinny/jackpot")) == 1
    player.press("Escape")
    assert "2" in player.buttons() and "3" not in player.buttons()
    player.click("1")
    player.press("space")
    assert player.game.setup == Setup(level=1, wins=1)
    assert player.sees(f"Best {player.stored('spinny/jackpot')[0].score:,}")
    games = player.services.games
    assert games.start(JACKPOT).game.setup == Setup(level=2, wins=1)
    assert games.start(JACKPOT, setup=Setup(level=5, wins=1)).game.setup.level == 2
    player.services.players.update(replace(player.services.players.current, easy=True))
    assert games.start(EASY_JACKPOT).game.setup == Setup()


def test_it_is_played_by_ear(launch, ear):  # noqa: F811
    player = launch(speak=True)
    player.start(JACKPOT)
    player.wait(1, frame=0.5)
    assert re.search(
        r"Jackpot\. [A-Z], [A-Z]\..*40 to go.*4 words left\. 3 respins", heard := ear()
    )
    assert player.game.bonus.line in heard
    player.type(word := best_word(player.game))
    assert f"Worth {player.game.worth(word).points}" in ear()
    player.type("\n")
    player.wait(5, frame=0.5)
    heard = ear()
    for number, name in enumerate(player.game.offer, 1):
        assert re.search(f"{name}. {re.escape(CHARMS[name].line)}.*Take: {number}", heard)
    player.press("1")
    player.wait(1, frame=0.5)
    assert f"House rule: {player.game.house_rule.name}" in ear()
