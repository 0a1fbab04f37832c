"""Plays with speech on, and checks what is said."""

import re

import pytest

from spinny_letters.audio.speech import State
from spinny_letters.rules.game.modes import MODES
from spinny_letters.rules.game.players import Seat
from spinny_letters.ui import app
from spinny_letters.ui.narration.reading import sentence


class Ear:
    def __init__(self):
        self.state, self.found = State.CLOSED, State.READY
        self.said = []

    def open(self):
        self.state = self.found

    def say(self, text, *, interrupt):
        if text and self.state is State.READY:
            self.said.append((text, interrupt))

    def close(self):
        pass

    def __call__(self):
        """What has been said since the last call."""
        said, self.said = self.said, []
        return " ".join(text for text, _ in said)


@pytest.fixture
def ear(monkeypatch):
    ear = Ear()
    monkeypatch.setattr(app, "Voice", lambda: ear)
    return ear


def tab_to(player, ear, words):
    for _ in range(30):
        player.press("Tab")
        if words in (heard := ear()):
            return heard
    pytest.fail(f"Tab never reached {words}")


def test_classic_is_played_by_ear(launch, ear):
    player = launch(speak=True)
    assert re.search("Speech is on.*Spinny Letters.*Classic.*Start Game: Space", ear())
    player.press("space")
    assert "Press Space to stop the reels" in ear()
    player.lock()
    first, last = re.match(r"([A-Z]), ([A-Z])\.", ear()).groups()
    player.press("Control-r")
    assert re.match(f"{first} as in .*, {last} as in ", ear())

    player.type(f"{first}qq{last}x".lower())
    player.press("BackSpace")
    assert ear().endswith("X deleted.")
    for _ in range(2):
        player.press("Return")
        assert re.search(r"is not in the dictionary.*Allow This Word: plus\.", ear())
    word = player.game.examples[0]
    assert (word[0] + word[-1]).upper() == first + last
    player.type(f"{word}\n")
    assert f"{word}, 100 points and 20 seconds." in ear()
    player.press("Control-p", "Control-t")
    assert re.fullmatch(r"100 points\..* 1 minute \d+ seconds left\.", ear())

    player.lock()
    ear()
    while player.game.remaining > 10:
        player.wait(1, frame=1)
    assert ear.said == [("30 seconds left.", True), ("10 seconds left.", True)]
    player.type("a")
    assert ear.said[-1] == ("A.", False)  # Typing leaves the warning to finish.
    player.wait(12, frame=1)
    assert re.search("Results.*Classic: 100 points.*Play Again: Space", ear())


def test_a_setting_is_changed_by_ear_and_the_key_turns_speech_on_and_off(launch, ear):
    player = launch()
    player.press("F5")
    assert (ear(), ear.state) == ("", State.CLOSED)
    player.press("F7")
    assert "Settings" in ear()
    assert tab_to(player, ear, "Light") == "Theme, Light, button."
    assert "switch, off, Nothing rolls" in tab_to(player, ear, "Reduced motion")
    player.press("space")
    assert ear() == "on."
    player.press("Control-Down", "Control-Down", "Control-Up")
    assert ear() == "Settings. Look. Settings."

    for key, name in {"F1": "How to play", "F3": "Progress", "F4": "Edit Word List"}.items():
        player.press(key)
        assert ear().startswith(name)
    player.services.notices.say("Saved")
    player.settle()
    assert ear() == "Saved."
    player.press("F7", "F1")
    assert ear() == "Speech is off."


def test_a_rack_its_slots_and_a_question_are_read(launch, ear):
    player = launch(mode=MODES["twist/timed"], speak=True)
    player.press("space")
    rack = re.search(r"Timed\. ((?:[A-Z], ){5}[A-Z])\.", ear())[1].lower().split(", ")
    word = next(word for word in player.slots if sorted(word) == sorted(rack))
    player.type(f"{word}\n")
    assert re.search(f"{word}, 75 points.*Level won", ear())
    player.press(*["Control-Down"] * 12)
    assert re.search(rf"Words of 3 letters: \d+ to find.*Words of 6 letters:.* {word}", ear())
    player.press("Escape")
    tab_to(player, ear, "End Game")
    player.press("Return")
    assert ear().startswith("End Game? This game ends here")
    player.press("Control-r")
    assert ear().startswith("End Game?")


def test_a_party_says_whose_turn_it_is_and_who_has_how_many_lives(launch, ear):
    player = launch(mode=MODES["spinny/party"], speak=True)
    player.services.parties.set_table([Seat("Ann"), Seat("Bo")])
    player.press("space")
    assert "Ann’s turn" in ear()
    player.lock()
    player.press("Tab")
    assert re.search("Ann passed, and lost a life.*Bo, can you steal it?", ear())
    player.press("Control-p")
    assert re.search("Ann, 2 of 3 lives.*Bo, 3 of 3 lives", ear())


def test_with_no_voice_the_game_says_so_and_plays_on(launch, ear):
    ear.found = State.MISSING
    player = launch(speak=True)
    assert player.sees("plays on without speech")
    player.press("space")
    player.play_word()
    assert (player.game.points, ear()) == (100, "")


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Nearly! You have  D E _ E", "Nearly! You have D, E, blank, E."),
        ("Ann · N…Y · 4.1 s", "Ann, N to Y, 4.1 seconds."),
        ("Ctrl++ or ?", "Control plus or question mark."),
        ("The ____ barked", "The blank barked."),
        ("<silence msec='9'/>\0••••", "silence msec='9'/ a hidden word."),
    ],
)
def test_signs_become_words_and_no_text_becomes_markup(written, spoken):
    assert sentence(written) == spoken
