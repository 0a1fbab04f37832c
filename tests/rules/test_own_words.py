"""Which words join a player's own."""

import pytest

from spinny_letters.rules.game.values import Round
from spinny_letters.rules.learn.own_words import OwnWord, after_game, after_test
from spinny_letters.rules.learn.pack import Entry
from spinny_letters.storage.words.built_in import load_lexicon
from tools.simulate import schedule

TODAY = 740_000
WORDS = ["apple", "berry", "cherry", "damson", "elder"]


@pytest.mark.parametrize(("waiting", "joining"), [(0, 3), (19, 3), (20, 0)])
def test_a_game_adds_three_words_unless_many_are_waiting(waiting, joining):
    stored = after_game({}, waiting, map(Entry, WORDS), {}, TODAY)
    assert stored == [OwnWord(word, TODAY) for word in WORDS[:joining]]


def test_every_miss_of_a_test_is_due_today_and_a_known_word_moves_on():
    rounds = [*(Round("", target=word) for word in WORDS), Round("", target="fig", points=1)]
    *new, fig = after_test({"fig": OwnWord("fig", TODAY)}, rounds, TODAY)
    assert new == [OwnWord(word, TODAY) for word in WORDS] and fig.due > TODAY


def test_words_join_the_simulated_player(capsys, monkeypatch):
    monkeypatch.setattr(schedule, "DAYS", 3)
    schedule.report(load_lexicon(), 1)
    out = capsys.readouterr().out
    assert "words joined" in out and ": 0 words joined" not in out
