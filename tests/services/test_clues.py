import csv
import io
from datetime import timedelta
from pathlib import Path

import pytest

from spinny_letters.cli import main
from spinny_letters.rules.game.modes import CLASSIC, SPINNY_CLUES, TWIST_CLUES, at_level
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.values import Setup, Verdict
from spinny_letters.rules.learn.own_words import OwnWord
from spinny_letters.rules.learn.pack import Entry
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.journal import facts, own_words
from spinny_letters.storage.lists.packs import PackStore
from spinny_letters.storage.words.definitions import look_up
from tests.lexicons import made_up
from tests.services.computer import Window

WEEK = [Entry("february", "the second month"), Entry("garden"), Entry("zorblat")]
ON_THE_PACK = Setup(pack="week 1")


@pytest.fixture
def window(ada, folder):
    PackStore(folder).add("Week 1", WEEK)
    yield ada
    ada.close()


def targets(session):
    return [target.word for target in session.game.snapshot().targets]


def play_through(window, session, **slips):
    """Each word is answered rightly, after the slip that is given for it."""
    while not session.game.ending:
        session.advance(1.1)
        word = session.game.records()[-1].target
        slip = slips.pop(word, None)
        session.play(slip if isinstance(slip, Step) else Submit(slip or word))
    window.wait()


@pytest.mark.parametrize("mode", [SPINNY_CLUES, at_level(TWIST_CLUES, True)])
def test_fresh_words_are_ten_defined_ones_at_the_players_level(window, mode):
    words = targets(window.games.start(mode))
    view = window.words.lexicon.easy if mode.easy else window.words.lexicon
    assert len(set(words)) == 10
    assert all(view.is_familiar(word) and not look_up(word).inflection for word in words)


def test_a_pack_brings_its_clues_and_changes_no_other_game(window):
    session = window.games.start(TWIST_CLUES, setup=ON_THE_PACK)
    assert sorted(session.game.snapshot().targets) == [
        ("february", "the second month", False),
        ("garden", "", True),
        ("zorblat", "", False),
    ]
    play_through(window, session)
    assert (session.result.score.score, window.board("twist/clues")) == (1000, [])
    other = window.games.start(TWIST_CLUES)
    assert other.play(Submit("zorblat"))[0].verdict is not Verdict.ANOTHER_WORD
    assert not window.words.lexicon.accepts("zorblat")


def test_the_chosen_pack_is_remembered_until_it_is_gone(window):
    window.clues.choose(Setup(pack="Week 1"))
    window.wait()
    later = Window(window.folder)
    assert later.clues.choice == Setup(pack="Week 1")
    PackStore(window.folder).remove("Week 1")
    later.packs.refresh()
    later.wait()
    assert later.clues.choice == Window(window.folder).clues.choice == Setup()


def test_a_pack_that_has_gone_is_named_and_the_game_has_other_words(window):
    said = []
    window.notices.said.connect(said.append)
    session = window.games.start(SPINNY_CLUES, setup=Setup(pack="Gone"))
    assert said == ['There is no pack called "Gone". Here are other words.']
    assert (len(targets(session)), session.match.setup) == (10, Setup())


def test_the_family_setting_keeps_a_packs_rude_words_out_and_a_slur_is_never_shown(window):
    said, slur = [], min(window.words.lexicon.labels.slurs)
    window.notices.said.connect(said.append)
    store, easy = PackStore(window.folder), at_level(SPINNY_CLUES, True)
    store.add("Yard", [Entry("garden", f"Shit! {slur}"), Entry("shit"), Entry(slur)])
    store.add("Rude", [Entry("shit")])

    def dealt(pack):
        game = window.games.start(easy, setup=Setup(pack=pack)).game
        return {target.word: target.clue for target in game.snapshot().targets}

    assert (dealt("Yard"), said) == ({"garden": "Shit! ••••", "shit": ""}, [])
    window.preferences.change(family=True)
    assert dealt("Yard") == {"garden": "••••! ••••"}
    assert "shit" not in dealt("Rude")
    assert said == [
        'The Family setting leaves 1 word out of "Yard".',
        'The Family setting leaves 1 word out of "Rude". Here are other words.',
    ]


def test_an_unfinished_game_continues_in_another_window_and_counts_in_the_table(window):
    session = window.games.start(TWIST_CLUES, setup=ON_THE_PACK)
    session.play(Submit(targets(session)[0]))
    window.close()
    later = Window(window.folder)
    assert later.clues.table(later.packs.load("Week 1")).rows == [("Ada", 1, 1, 1, ())]
    again = later.games.resume(*later.games.unfinished())
    assert (targets(again), again.game.puzzle().round) == (targets(session), 2)
    later.close()


def test_the_word_at_a_time_out_comes_first_in_clues_and_then_waits(window):
    classic = window.games.start(CLASSIC)
    classic.advance(61)
    window.wait()
    word = classic.game.reveal[0]
    assert [own.word for own in window.own_words.due(9)] == [word]
    assert word not in targets(window.games.start(SPINNY_CLUES, setup=Setup(fresh=True)))
    for days, learned in ((0, 0), (3, 1)):
        window.now += timedelta(days=days)
        session = window.games.start(SPINNY_CLUES)
        assert (targets(session)[0], len(targets(session))) == (word, 10)
        play_through(window, session)
        assert (window.own_words.count_due(), window.own_words.count_learned()) == (0, learned)


def test_only_three_words_join_from_a_game_and_each_player_has_their_own(window):
    session = window.games.start(TWIST_CLUES)
    play_through(window, session, **dict.fromkeys(targets(session), Step.SKIP))
    joined = window.own_words.soonest(9)
    assert [own.due for own in joined] == [window.own_words.today + 1] * 3
    window.own_words.remove(joined[0].word)
    window.wait()
    assert window.own_words.soonest(9) == joined[1:]
    window.players.choose("Ben")
    assert window.own_words.count() == 0


def test_games_add_no_word_while_twenty_are_due_but_the_player_still_can(window):
    waiting = [OwnWord(word, window.own_words.today) for word in made_up(ct=20).split()]
    window.records.journal.write(own_words.put, "Ada", waiting)
    window.games.start(CLASSIC).advance(61)
    window.own_words.add("garden")
    window.wait()
    assert (window.own_words.count(), window.own_words.has("garden")) == (21, True)


@pytest.mark.parametrize("value", [None, {"word": "cat", "due": 10**30}, {"stability": -1}])
def test_a_word_with_a_damaged_schedule_starts_over(window, value):
    window.records.journal.write(facts.put, "Ada", own_words.TOPIC, [facts.Fact("cat", value)])
    session = window.games.start(TWIST_CLUES)
    play_through(window, session)
    assert (targets(session)[0], window.own_words.soonest(9)[0].due) == (
        "cat",
        window.own_words.today + 2,
    )


def test_the_class_table_follows_a_renamed_pack_and_comes_as_csv(window, capsys):
    play_through(window, window.games.start(SPINNY_CLUES, setup=ON_THE_PACK), february="febuary")
    window.players.choose("=Zoë")
    session = window.games.start(TWIST_CLUES, setup=ON_THE_PACK)
    play_through(window, session, february=Step.SKIP, garden=Step.HINT)
    window.players.add("Cy")
    window.packs.save("Spring", WEEK, window.packs.load("Week 1"), lambda _: None, print)
    window.wait()
    assert main(["--data-dir", str(window.folder.path), "pack", "results", "spring"]) == 0
    assert list(csv.reader(io.StringIO(capsys.readouterr().out.lstrip("\ufeff")))) == [
        ["player", "games", "right at first try", "words asked", "missed"],
        ["'=Zoë", "1", "1", "3", "february (skipped); garden (with a hint)"],
        ["Ada", "1", "2", "3", "february (febuary)"],
        ["Cy", "0", "0", "0", ""],
        ["(whole class)", "2", "3", "6", "hardest: february (missed by 2); garden (missed by 1)"],
    ]


def test_the_first_stored_form_of_clues_opens_whole(tmp_path):
    sample = Path(__file__).parents[1] / "samples" / "clues-1.zip"
    assert main(["--data-dir", str(tmp_path), "import", str(sample)]) == 0
    window = Window(DataFolder(tmp_path), "Ada")
    (own,) = window.own_words.soonest(9)
    assert own[:4] == ("february", window.own_words.today + 1, "the second month", own.due - 1)
    (row,) = window.clues.table(window.packs.load("Week 1")).rows
    assert row[:4] == ("Ada", 2, 3, 5)
    puzzle = window.games.resume(*window.games.unfinished()).game.puzzle()
    assert (puzzle.round, puzzle.shape) == (2, "z______")
    window.close()
