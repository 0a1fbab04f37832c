"""The start screen: what it offers, and where each choice leads."""

from datetime import date, datetime
from tkinter import ttk

import pytest
from msgspec.structs import replace

from spinny_letters.rules.game.modes import (
    BLITZ,
    CLASSIC,
    JACKPOT,
    RELAXED,
    SPINNY_CLUES,
    SPINNY_DAILY,
    TIMED,
    TWIST_CHALLENGE,
    TWIST_DAILY,
    board_of,
)
from spinny_letters.rules.game.moves import Submit
from spinny_letters.rules.game.values import Phase, Score, Setup
from spinny_letters.rules.jackpot import levels
from spinny_letters.rules.jackpot.game import Take
from spinny_letters.rules.record.challenge import Challenge, encode
from spinny_letters.rules.record.daily import deals_on
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.public_files import history_lines
from spinny_letters.ui.kit.buttons import ChoiceCard

TOMORROWS = Challenge(*deals_on(SPINNY_DAILY, date(2026, 12, 26)), 900)


def cards(player):
    return [card.title["text"] for card in player.widgets(ChoiceCard)]


def switches(player):
    return [switch["text"] for switch in player.widgets(ttk.Checkbutton)]


def test_each_game_has_its_cards_and_the_rest_is_at_the_side_once(player):
    for titles in (["Classic", "Jackpot", "Blitz", "Party"], ["Timed", "Untimed"]):
        assert cards(player) == titles
        for name in ("Daily", "Play Today", "Calendar", "Clues", "Spelling Lists", "Challenges"):
            assert player.texts().count(name) == 1
        player.press("F2")


def test_tab_reaches_everything_at_the_side(player):
    reached = set()
    for _ in range(12):
        player.press("Tab")
        reached.add(player.focus["text"])
    assert {"Easy level", "Play Today", "Calendar", "Clues", "Spelling Lists"} < reached
    assert "Challenges" in reached


def test_a_switch_shows_only_where_it_does_something(player):
    seen = []
    for _ in range(5):
        seen.append(switches(player))
        player.press("Right")
    assert seen == [["Easy level"], ["Easy level"], ["Clock"], ["Easy level"], []]
    player.paste(encode(Challenge(BLITZ, 7, 100)))
    assert switches(player) == []


def test_relaxed_is_blitz_with_its_clock_off(player):
    player.click("Blitz")
    player.click("Clock")
    assert switches(player) == ["Clock", "Easy level"] and player.sees("Top 10 · Relaxed")
    player.press("Left", "Right", "space")
    assert player.game.mode == RELAXED


@pytest.mark.parametrize("mode", [SPINNY_DAILY, SPINNY_CLUES, RELAXED, TWIST_CHALLENGE])
def test_a_mode_with_no_card_of_its_own_starts_with_space(launch, mode):
    player = launch(mode=mode)
    player.press("space")
    assert board_of(player.game.mode) == board_of(mode)


def test_challenges_starts_a_game_to_send(launch):
    player = launch(mode=TIMED)
    player.click("Challenges")
    player.click("New Challenge")
    assert board_of(player.game.mode) == board_of(TWIST_CHALLENGE)


def test_continue_offers_the_chosen_modes_game_and_else_the_latest(player):
    for mode in (CLASSIC, RELAXED):
        player.start(mode)
        player.press("Escape")
        player.click("Menu")
    player.click("Party")
    assert player.sees("Continue Relaxed")
    player.click("Classic")
    player.press("c")
    assert player.game.mode == CLASSIC


def test_the_dailys_button_plays_finishes_and_reviews_it_and_practice_leaves_the_review(player):
    player.click("Play Today")
    word = player.play_word()
    player.press("Escape")
    player.click("Menu")
    player.click("Finish Today")
    player.press("Escape")
    player.end_game()
    player.press("Escape")
    player.click("Review")
    assert player.sees("Daily #359") and player.sees(word)
    player.press("Escape", "d")
    player.press("space", "Escape")
    player.click("Menu")
    player.press("d")
    assert "Continue" in player.buttons()
    player.click("Review and Share")
    assert player.sees(word)


@pytest.mark.parametrize("pasted", [True, False])
def test_a_code_for_tomorrows_daily_waits_until_midnight_and_then_counts(launch, pasted):
    given = {} if pasted else {"mode": TOMORROWS.mode, "challenge": TOMORROWS}
    player = launch(now=datetime(2026, 12, 25, 23, 59, 50), **given)
    if pasted:
        player.paste(encode(TOMORROWS))
    player.press("space", "Return")
    assert player.screen == "Home" and player.sees("waits until midnight")
    assert player.services.games.unfinished() == []
    player.wait(21, frame=1)
    player.press("space")
    assert (player.game.deals, player.game.to_beat) == (TOMORROWS.deals, 900)
    assert not player.game.score.practice


def test_a_marked_score_has_its_star_in_the_best_and_the_top_10(launch, tmp_path):
    folder = DataFolder(tmp_path / "data")
    folder.prepare()
    best = Score("Ada", 4_200, "2026-12-24", marked=True, board="spinny/classic", id="a")
    practice = replace(best, score=9_000, practice=True, id="b")
    blitz = replace(best, score=300, marked=False, board="spinny/blitz", id="c")
    folder.history.write_bytes(history_lines([best, practice, blitz]))
    assert {"Best 4,200*", "4,200*", "Best 300"} <= set(launch(player="Ada").texts())


def test_a_won_run_of_jackpot_opens_the_next_level_on_its_card(player, monkeypatch):
    monkeypatch.setattr(levels, "TARGETS", (1,) * levels.STAGES)
    assert "Level 1" in player.texts()
    session = player.services.games.start(JACKPOT)
    for _ in range(levels.STAGES):
        session.game.advance(1)
        for _, word in session.game.lexicon.familiar(session.game.puzzle().letters):
            if session.game.phase is Phase.ANSWERING:
                session.play(Submit(word))
        session.play(Take())
    player.settle()
    assert "Level 2" in player.texts()
    player.click("Easy level")
    assert "Level 1" in player.texts()


def test_help_has_the_keys_a_page_away(player):
    player.press("F1")
    assert player.sees("Jackpot") and not player.sees("Paste a challenge")
    player.press("Left")
    assert player.sees("Paste a challenge")


@pytest.mark.parametrize("protection", [{"easy": True}, {"prefer": {"family": True}}])
def test_a_protected_player_sees_no_unsuitable_signature(launch, protection):
    sent = Challenge(*deals_on(TWIST_DAILY, date(2026, 12, 25)), 900)
    player = launch(mode=sent.mode, challenge=sent, setup=Setup(rival="Mr Heroin"), **protection)
    assert player.sees("Challenge: beat 900")
    player.paste(f"Challenge from Zoë: {encode(sent)}")
    assert player.sees("Zoë challenges you")
    player.paste(f"Challenge from HEROIN: {encode(sent)}")
    assert player.sees("Challenge: beat 900")
    player.press("space")
    assert player.game.to_beat == 900 and "heroin" not in " ".join(player.texts()).lower()


@pytest.mark.parametrize("mode", ["Jackpot", "Party"])
def test_the_daily_and_learn_stay_whichever_card_is_chosen(player, mode):
    player.click(mode)
    assert {"Play Today", "Spelling Lists"} <= set(player.buttons())


def test_an_unfinished_challenge_is_under_challenges_whatever_was_played_since(launch):
    player = launch(mode=TIMED)
    player.click("Challenges")
    player.click("New Challenge")
    title = player.title
    for start in ("Timed", None):
        player.press("Escape")
        player.click("Menu")
        if start:
            player.click(start)
            player.press("space")
    player.click("Challenges")
    player.click("Continue Challenge: 0 points")
    player.click("Resume")
    assert player.title == title
