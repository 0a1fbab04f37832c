"""What released versions left unfinished plays on in the window, just as it did in the release."""

import json
from datetime import datetime
from tkinter import ttk

import pytest

from spinny_letters import cli
from tests.released import SAMPLES, expected, lay_out

CONTINUED = expected("continued")
"""For each sample: how each player's games went on in the release, and the scores that changed."""
BACKUPS = {"backup-1.zip", "clues-1.zip", "every-mode-1.zip"}
TITLES_NOW = {"L…D · Cy · Spinny Letters": "L…D · Bolt · Spinny Letters"}
"""Cy had been removed. The release left that seat to play on, and now an opponent takes it."""

SOON_AFTER = datetime(2026, 12, 28, 12)
QUIET = {"sound": False, "speech": False}
FIRST_CARDS = {"Spinny Letters": "Classic", "Word Twist": "Timed"}


def choose(player, game, mode, *options):
    """Takes the release's labels. Relaxed is now Blitz with its clock off."""
    player.click(game)
    player.click(FIRST_CARDS[game])  # While Clues is chosen, its words take the Daily's place.
    if mode == "Challenge":
        player.press("Left")  # It has no card, and comes last among the modes.
        assert player.sees("Top 10 · Challenge")
    else:
        player.click("Blitz" if mode == "Relaxed" else mode)
    if mode in ("Blitz", "Relaxed"):
        [clock] = (each for each in player.widgets(ttk.Checkbutton) if each["text"] == "Clock")
        if clock.instate(["selected"]) != (mode == "Blitz"):
            player.click_on(clock)
    for label in options:
        player.click(label)


def play_on(player, game):
    choose(player, *game["clicks"])
    player.press("c")
    player.click("Resume")
    player.press(*game["keys"])
    player.wait(1.2, frame=0.6)
    assert player.title == TITLES_NOW.get(game["title"], game["title"]), game
    assert [text for text in game["sees"] if not player.sees(text)] == [], game
    player.type(f"{game['word']}\n")
    player.press("Escape")
    player.click("Menu")
    player.settle()


@pytest.mark.parametrize("name", CONTINUED)
def test_every_unfinished_game_plays_on(launch, tmp_path, capsys, name):
    data = tmp_path / "data"
    options = ["--offline", "--data-dir", str(data)]
    if name in BACKUPS:
        assert cli.main([*options, "import", str(SAMPLES / name)]) == 0
    else:
        lay_out(name, data)
    for who, games in CONTINUED[name]["players"].items():
        player = launch(data, player=who, now=SOON_AFTER, prefer=QUIET)
        for game in games:
            play_on(player, game)
        player.close()

    capsys.readouterr()
    assert cli.main([*options, "games", "--json"]) == 0
    scores = {row["id"]: row["score"] for row in json.loads(capsys.readouterr().out)}
    before = {row["id"]: row["score"] for row in expected(name)["games --json"]}
    assert scores == before | CONTINUED[name]["scores"]


def test_the_household_finds_its_player_due_words_and_settings(launch, tmp_path):
    player = launch(lay_out("household-1.zip", tmp_path / "data"), now=SOON_AFTER)
    assert "Ada" in player.buttons() and player.sees("15 words are due")
    player.press("F5")
    controls = player.widgets((ttk.Checkbutton, ttk.Radiobutton))
    on = {each["text"] for each in controls if each.instate(["selected"])}
    assert {"Reduced motion", "Finger guide"} <= on and "Sound effects" not in on


@pytest.mark.parametrize(
    ("message", "score", "title"),
    [("challenge-2", "105", "HSIRTT · Word Twist"), ("reply-2", "60", "S…N · Spinny Letters")],
)
def test_a_released_message_brings_its_sender_score_and_deals(launch, message, score, title):
    player = launch(now=datetime(2027, 1, 3, 12))
    player.paste((SAMPLES / "messages" / f"{message}.txt").read_text("utf-8"))
    player.press("Return")
    assert any("Zoë" in text and score in text for text in player.texts())
    player.press("space")
    if "Spinny" in title:
        player.lock()
    assert player.title == title
