import pytest

from spinny_letters.rules.game.keystrokes import KeyRecord, Typist, missed_keys, slow_keys, total


def type_words(script, gap=0.2, times=5):
    """Here "<" is Backspace, "#" Ctrl+Backspace, "!" types over, "~" waits and "^" pastes."""
    typist, now, records = Typist(), 0.0, []
    for keys in script.split() * times:
        text, now = "", now + 30
        for key in keys:
            now += 20 if key == "~" else gap
            text = {"<": text[:-1], "!": "", "#": "", "~": text, "^": text + "s"}.get(
                key, text + key
            )
            if key != "!":
                typist.edited(text.upper(), now, by_key=key != "^")
        records += typist.accepted(text)
    return total(records)


@pytest.mark.parametrize(("gap", "speed"), [(0.1, 120), (0.2, 60), (1, 12)])
def test_speed_runs_from_a_words_first_key_to_its_last(gap, speed):
    typing = type_words("garden cat", gap)
    assert (typing.speed, typing.accuracy) == (pytest.approx(speed), 1)


def test_too_few_keys_tell_nothing():
    typing = type_words("garden", times=3)
    assert (typing.speed, typing.accuracy) == (None, None)


@pytest.mark.parametrize(
    "keys",
    [
        "garf<den",
        "garfe<<den",
        "garfen!garden",
        "garf<<<<garden",
        "garf#garden",
        "garf#mouse#garden",
    ],
)
def test_a_slip_counts_once_against_the_key_that_was_due(keys):
    typing = type_words(keys)
    assert (typing.accuracy, missed_keys(typing)) == (pytest.approx(6 / 7), ["d"])


@pytest.mark.parametrize("slip", ["gs", "gae"])
def test_a_short_slip_counts_however_it_is_rubbed_out(slip):
    for rubbing in ("<" * len(slip), "#", "!"):
        assert type_words(f"{slip}{rubbing}garden").accuracy == pytest.approx(6 / 7)


def test_mending_a_slip_takes_time():
    assert type_words("garf<den").speed == pytest.approx(60 * 5 / 7)


@pytest.mark.parametrize("keys", ["gum!garden", "mouse<<<<<garden", "gar~den"])
def test_thinking_is_neither_slow_nor_wrong(keys):
    typing = type_words(keys)
    assert (typing.speed, typing.accuracy) == (pytest.approx(60), 1)


def test_a_word_with_a_click_or_a_paste_does_not_count():
    assert type_words("garden^ cat") == type_words("cat")


def test_a_paste_does_not_count_though_a_key_made_it():
    typist = Typist()
    typist.edited("g", 0)
    typist.edited("garden", 0.2)
    assert typist.accepted("garden") == []


def test_slow_keys_are_those_well_behind_the_usual():
    keys = [KeyRecord(letter, 9, 0, 9, 1.8) for letter in "abc"]
    typing = total([*keys, KeyRecord("q", 9, 0, 9, 3), KeyRecord("z", 1, 0, 1, 4)])
    assert slow_keys(typing) == ["q"]
