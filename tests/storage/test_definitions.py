import pytest

from spinny_letters import cli
from spinny_letters.rules.words.meanings import Meaning, Sense
from spinny_letters.storage.words import built_in
from spinny_letters.storage.words.built_in import look_up

BIRD, DODGE = Sense("noun", "A bird."), Sense("verb", "To dodge.")
FLOWER, GO_UP = Sense("noun", "A flower."), Sense("verb", "To go up.")


@pytest.fixture
def small(tmp_path, monkeypatch):
    files = {
        "d.txt": "duck\tnoun\tA bird.\r\nduck\t+verb\tTo dodge.\r\n",
        "r.txt": "rise\tverb\tTo go up.\nrose\tnoun\tA flower.\nrumor\tnoun\tGossip.",
        "forms": "ducked\tduck\tpast tense\nducks\tduck\tplural\nrose\trise\tpast tense\n"
        "rumors\trumor\tplural\n",
        "british": "rumour\trumor\nrumours\trumors\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_bytes(text.encode())
    monkeypatch.setattr(built_in, "DEFINITIONS", tmp_path)
    monkeypatch.setattr(built_in, "INFLECTIONS", tmp_path / "forms")
    monkeypatch.setattr(built_in, "BRITISH", tmp_path / "british")


def test_an_inflection_has_the_senses_of_its_part_of_speech(small):
    assert look_up("duck") == Meaning("duck", "duck", "", (BIRD,))
    assert look_up("ducks") == Meaning("ducks", "duck", "plural", (BIRD,))
    assert look_up("ducked") == Meaning("ducked", "duck", "past tense", (DODGE,))


def test_a_words_own_sense_comes_before_the_word_that_it_inflects(small):
    also = Meaning("rose", "rise", "past tense", (GO_UP,))
    assert look_up("rose") == Meaning("rose", "rose", "", (FLOWER,), also)


def test_a_british_spelling_leads_to_the_american_one(small):
    assert look_up("rumour")[:3] == ("rumour", "rumor", "British spelling")
    assert look_up("rumours")[:3] == ("rumours", "rumor", "plural")


@pytest.mark.parametrize("text", ["", "du", "ducking", "dab", "rut", "duck\tnoun", "../d", "é"])
def test_nothing_is_guessed(small, text):
    assert look_up(text) is None


def test_define_prints_a_line_a_word_and_fails_if_one_has_none(small, tmp_path, capsys):
    define = ["--offline", "--data-dir", str(tmp_path / "data"), "define"]
    assert cli.main([*define, "Ducks", "rose"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Ducks\tduck\tPlural of duck. (noun) A bird.",
        "rose\trose\t(noun) A flower. Also the past tense of rise.",
    ]
    assert cli.main([*define, "ice\tcream", "duck"]) == 1
    out, err = capsys.readouterr()
    assert out.splitlines() == ["ice cream\t\t", "duck\tduck\t(noun) A bird."]
    assert '"ice cream"' in err


def test_a_day_or_a_month_is_meant_only_with_its_capital():
    assert "month" in look_up("March").senses[0].text
    assert "day" in look_up("Wednesday").senses[0].text
    assert look_up("MARCH") == look_up("march") != look_up("March")
    assert look_up("Goose") == look_up("goose") is not None
