"""Scores, saved games, Dailies and challenges, as the window handles them."""

import errno
import json
import os
import shutil
import threading
from datetime import timedelta

import pytest

from spinny_letters.rules.challenge import Challenge, encode
from spinny_letters.rules.modes import BLITZ, SPINNY_DAILY, TIMED, UNTIMED
from spinny_letters.storage import saved_games


def disk_full(_):
    raise OSError(errno.ENOSPC, "No space left on device")


def one_word_game(player):
    player.press("space")
    player.play_word()
    player.click("End Game")
    player.settle()


def test_a_closed_game_carries_on_paused_and_counts_once(launch):
    first = launch()
    first.press("space")
    first.play_word()
    first.lock()
    first.wait(0.35, frame=0.35)
    left, pair = first.game.clock.remaining, first.game.pair
    first.app.close()

    second = launch()
    second.press("c")
    assert (second.screen, second.game.clock.remaining) == ("PauseScreen", left)
    second.press("Escape")
    assert second.game.pair == pair
    second.play_word()
    second.click("End Game")
    assert [row.score for row in second.stored()] == [200]
    assert not list(second.folder.saved_games.iterdir())


def test_a_crashed_games_score_is_recorded_even_if_it_is_not_carried_on(launch, tmp_path):
    crashing = launch(mode=TIMED)
    crashing.press("space")
    crashing.type(crashing.game.slots[0] + "\n")
    crashing.settle()
    shutil.copytree(crashing.folder.saved_games, tmp_path / "after" / "games_in_progress")

    player = launch(tmp_path / "after")
    assert player.sees("An unfinished game is waiting in Word Twist")
    player.press("F2")
    assert player.sees("Continue Timed: 30 points")
    player.press("space")
    assert [row.score for row in player.stored("twist/timed")] == [30]


def test_two_windows_lose_nothing_of_each_others(launch):
    one, other = launch(), launch()
    for player in (other, one):
        player.app.stage.focus_force()
        player.root.update()
        one_word_game(player)
    assert [row.score for row in one.stored()] == [100, 100]


def test_a_full_disk_gets_one_message_and_the_score_is_saved_later(player, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
        one_word_game(player)
        assert player.stored() == [] and "100" in player.texts()
        assert player.sees("no space left")
    assert len(capsys.readouterr().err.splitlines()) == 1
    player.app.close()
    assert [row.score for row in player.stored()] == [100]


def test_a_later_releases_scores_are_left_alone_and_the_game_plays(launch, tmp_path):
    scores = tmp_path / "spinny_letters_high_scores.json"
    scores.write_text('{"version": 99}')
    player = launch(tmp_path)
    assert player.sees("A later release")
    one_word_game(player)
    assert scores.read_text() == '{"version": 99}'
    assert "100" in launch(tmp_path).texts()


def test_the_name_can_be_put_right_on_the_results(player):
    one_word_game(player)
    player.click("name")
    player.type("Grace Brewster Hopper\n")
    assert [row.name for row in player.stored()] == ["Grace Brewster Hop"]


def test_players_are_added_by_name_and_each_has_a_record(player):
    for name in ("Ada", "Bob"):
        player.click("name")
        player.type(name + "\n")
        one_word_game(player)
        player.press("Escape")
    longest = player.stored()[0].longest
    player.click("Switch")
    player.press("F3")
    player.settle()
    assert {"Ada", "1", "100", longest.upper(), "SCORES OVER TIME"} <= set(player.texts())


def test_only_the_first_daily_counts_and_it_belongs_to_the_day_it_began(launch):
    from tests.ui.player import NOON

    player = launch(mode=SPINNY_DAILY, now=NOON - timedelta(seconds=0.5, hours=12))
    for _ in range(3):  # Midnight comes during the first.
        one_word_game(player)
    assert player.sees("practice")
    player.click("Copy result")
    assert "2026-12-25 (practice)" in player.root.clipboard_get()
    player.click("name")
    player.type("Eve\n")
    days = sorted(row.date for row in player.stored("spinny/daily"))
    assert days == ["2026-12-24", "2026-12-25"]
    player.press("Escape")
    player.click("Switch")
    player.settle()
    assert player.sees("Streak: 2 days")


def test_a_challenge_goes_from_one_folder_to_another(launch, tmp_path):
    ada = launch(tmp_path / "ada", mode=BLITZ, seed=77)
    ada.press("space")
    words = [ada.play_word() for _ in range(3)]
    ada.click("End Game")
    ada.click("Copy result")
    message = ada.root.clipboard_get()
    assert not any(word in message.lower().split() for word in words)

    bob = launch(tmp_path / "bob", seed=5)
    bob.click("Play a challenge")
    bob.type("spin1-oops\n")
    assert bob.sees("typo")
    bob.root.clipboard_clear()
    bob.root.clipboard_append(message)
    bob.click("Paste")
    assert bob.sees(f"Challenge: beat {ada.game.score} points")
    bob.press("space")
    for _ in range(3):
        bob.lock()
        bob.press("Tab")
    assert [r.letters for r in bob.game.rounds] == [r.letters for r in ada.game.rounds]
    bob.click("End Game")
    assert bob.sees(f"challenge lost by {ada.game.score}")


@pytest.mark.parametrize(
    ("content", "message"),
    [(json.dumps([{"name": "ADA", "score": 2300}]), "Added 1 score"), ("[{", "cut short")],
)
def test_the_import_button(player, tmp_path, monkeypatch, content, message):
    from spinny_letters.ui import file_picker

    (tmp_path / "old.json").write_text(content)
    monkeypatch.setattr(file_picker.Path, "home", lambda: tmp_path)
    monkeypatch.setattr(player.app.stage, "system", "x11")  # The others' dialogs can't be driven.
    player.press("F3")
    player.click("Import")
    player.click("old.json")
    player.settle()
    assert player.screen == "ScoresScreen"
    assert message in " ".join([player.app.status.note, *player.app.status.warnings])


def test_only_a_new_game_of_the_same_mode_ends_an_unfinished_one(launch):
    first = launch(mode=BLITZ)
    first.press("space")
    first.app.close()
    player = launch()
    one_word_game(player)
    player.press("Escape", "Right")
    assert player.sees("Continue Blitz") and player.sees("A new game ends")
    one_word_game(player)
    player.press("Escape")
    assert not player.sees("Continue") and not list(player.folder.saved_games.iterdir())


def test_a_challenge_keeps_a_paused_game(player):
    player.press("space")
    player.play_word()
    player.root.clipboard_clear()
    player.root.clipboard_append(encode(Challenge(BLITZ, 1, 500)))
    player.press("F2", "Control-v")
    assert player.sees("beat 500") and player.sees("Continue Classic: 100 points")


def test_a_click_on_the_name_selects_it_and_escape_undoes_the_typing(player):
    line = player.app.controls.named("name").line
    line.event_generate("<Button-1>", x=line.winfo_width() // 2, y=5)
    player.type("Maria")
    assert line.get() == "Maria"
    player.press("Escape")
    assert line.get() == player.app.preferences.now.name == "PLAYER"


def test_a_continued_games_later_points_survive_a_failed_save_and_a_new_name(launch, monkeypatch):
    first = launch()
    first.press("space")
    first.play_word()
    first.app.close()
    player = launch()
    player.press("c", "Escape")
    player.play_word()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
        player.click("End Game")
        player.click("name")
        player.type("Ada\n")
        player.settle()
    player.app.close()
    assert [(row.name, row.score) for row in player.stored()] == [("Ada", 200)]
    assert launch().app.preferences.now.name == "Ada"


def test_after_a_crash_the_dailys_note_knows_of_the_unfinished_try(launch, tmp_path):
    crashing = launch(mode=SPINNY_DAILY)
    crashing.press("space")
    crashing.play_word()
    crashing.settle()
    shutil.copytree(crashing.folder.saved_games, tmp_path / "after" / "games_in_progress")
    player = launch(tmp_path / "after", mode=SPINNY_DAILY)
    assert player.sees("so this is practice") and player.sees("ends your unfinished one")


def test_a_daily_given_the_wrong_name_counts_again_under_the_right_one(launch):
    player = launch(mode=SPINNY_DAILY)
    for name in ("Ada", "Bob"):
        player.press("Escape")
        player.click("name")
        player.type(name + "\n")
        one_word_game(player)
    for name, ranked in (("Ada", ["Ada"]), ("Bob", ["Ada", "Bob"])):
        player.click("name")
        player.type(name + "\n")
        assert sorted(row.name for row in player.stored("spinny/daily")) == ranked


def test_a_slow_disk_ends_up_with_the_latest_progress(launch):
    player, released = launch(mode=UNTIMED), threading.Event()
    player.app.disk.run(released.wait, bool, bool)
    player.press("space")
    player.type("".join(f"{word}\n" for word in player.game.slots[:3]))
    released.set()
    player.settle()
    [saved], _ = saved_games.load(player.folder.saved_games)
    assert saved.score.score == player.game.score > 0


def test_my_scores_opens_on_a_name_that_was_still_being_typed(player):
    player.click("name")
    player.press(*"Eve", "F3")
    assert "Eve" in player.texts()
