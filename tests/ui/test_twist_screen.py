import webbrowser
from queue import SimpleQueue

import pytest

from spinny_letters.rules.modes import TIMED, UNTIMED
from spinny_letters.rules.racks import answers
from spinny_letters.rules.twist import Phase


@pytest.fixture
def twist(launch):
    player = launch(mode=TIMED, seed=3)
    player.press("space")
    return player


def test_from_level_one_into_level_two_and_onto_the_board(player):
    player.click("Word Twist")
    player.press("Return")
    game = player.game
    assert player.root.title() == f"{game.tray.scrambled.upper()} · Word Twist"
    short, missed, full = game.slots[0], game.slots[1], game.slots[-1]
    player.type(f"{short}\n{full}\n\n")
    assert (game.score, game.phase) == (30 + 75, Phase.PLAYING)
    assert missed not in player.texts()
    player.press("Right")
    assert missed in player.texts() and player.root.title() == "Word Twist"
    player.press("Return")
    assert (game.level, game.clock.remaining) == (2, 120)
    player.wait(120, frame=2.5)
    player.press("Return")
    assert player.screen == "TwistScreen"
    player.wait(1.1)
    player.press("Return")
    assert player.screen == "Results" and player.sees("L2")
    assert [(row.score, row.level) for row in player.stored("twist/timed")] == [(105, 2)]


def test_the_keys(twist):
    tray, word = twist.game.tray, twist.game.slots[0]
    twist.type(word)
    twist.press("BackSpace")
    assert tray.word == word[:-1]
    twist.press("Tab")
    assert tray.word == ""
    twist.type(word.upper() + "\n")
    twist.press("Up")
    assert tray.word == word
    before = tray.scrambled
    twist.press("space")
    assert tray.scrambled != before and tray.word == word


def test_the_mouse_alone(twist):
    game, tray = twist.game, twist.game.tray
    for letter in game.slots[-1]:
        free = (n for n, each in enumerate(tray.rack) if each == letter and n not in tray.taken)
        twist.click(f"tile {next(free)}")
    for label in ("Submit", "Last Word", "Clear", "Shuffle", "Finish Level", "Next Level"):
        twist.click(label)
    twist.click("Give Up")
    twist.click("See Results")
    assert (game.score, game.level, twist.screen) == (75, 2, "Results")


def test_refusals_say_why(twist):
    word, rack = twist.game.slots[0], twist.game.tray.rack
    twist.type(word + "\n")
    absent = next(letter for letter in "qzx" if letter not in rack)
    for text, why in {
        word[:2] + "\n": "Too short",
        word + "\n": "already found",
        rack + "\n": "not a word",
        absent: f"no {absent.upper()} on the rack",
    }.items():
        twist.type(text)
        assert twist.sees(why)


def test_a_rare_word_is_listed_apart(twist):
    game = twist.game
    rare = next(w for w in answers(game.tray.rack, twist.app.words.lexicon) if w not in game.slots)
    twist.type(rare + "\n")
    assert {"BONUS WORDS (1)", rare.upper()} <= set(twist.texts())


def test_a_full_board_ends_the_round(twist):
    for word in twist.game.slots:
        twist.type(word + "\n")
    twist.press("Return")
    assert twist.game.phase is Phase.BETWEEN_LEVELS and twist.sees("Every word found!")


def test_blocking_the_full_length_word_in_mid_round_wins_the_level(twist):
    full = [word for word in twist.game.slots if len(word) == 6]
    twist.folder.wordlist.write_text("".join(f"-{word}\n" for word in full))
    twist.wait(1.2)
    twist.click("Finish Level")
    assert full[0] not in twist.texts() and twist.sees("Next Level")


def test_a_click_on_a_revealed_word_looks_it_up(twist, monkeypatch):
    opened = SimpleQueue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    word = twist.game.slots[0]
    twist.press("Escape")
    twist.click("Give Up")
    twist.click(word)
    assert opened.get(timeout=30) == f"https://en.wiktionary.org/wiki/{word}#English"


def test_untimed_has_no_clock_and_needs_no_frames(launch):
    player = launch(mode=UNTIMED)
    player.press("space")
    player.wait(200, frame=2)
    assert player.game.phase is Phase.PLAYING and not player.sees("TIME")
    assert player.app.screen.tick(0) is None
