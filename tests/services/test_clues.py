import csv
import io
from datetime import timedelta
from pathlib import Path

import pytest
from msgspec.structs import astuple

from spinny_letters.cli import main
from spinny_letters.rules.game.events import Verdict
from spinny_letters.rules.game.modes import CLASSIC, SPINNY_CLUES, TWIST_CLUES, at_level
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.values import Setup
from spinny_letters.rules.learn.pack import Entry, Pack
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.lists.packs import PackStore
from spinny_letters.storage.words.built_in import look_up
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
    return [target.word for target in session.game.targets]


def play_through(window, session, **slips):
    """Each word is answered rightly, after the slip that is given for it."""
    while not session.game.ending:
        session.advance(1.1)
        word = session.game.records()[-1].target
        slip = slips.pop(word, None)
        session.play(slip if isinstance(slip, Step) else Submit(slip or word))
    window.wait()


def edit(window, name, pack):
    window.packs.save(pack, PackStore(window.folder).load(name), lambda _: None, pytest.fail)
    window.wait()


def asking(window, item, mode=SPINNY_CLUES, capitals=False):
    PackStore(window.folder).add("One", [Entry(item, "A clue.")], capitals)
    session = window.games.start(mode, setup=Setup(pack="One"))
    session.advance(1.1)
    return session


@pytest.mark.parametrize("mode", [SPINNY_CLUES, at_level(TWIST_CLUES, True)])
def test_fresh_words_are_ten_defined_ones_at_the_players_level(window, mode):
    window.players.make_easy_this_time(["Ada"] * mode.easy)
    words = targets(window.games.start(mode))
    view = window.words.lexicon.easy if mode.easy else window.words.lexicon
    assert len(set(words)) == 10
    assert all(view.is_familiar(word) and not look_up(word).inflection for word in words)


def test_a_pack_brings_its_clues_and_changes_no_other_game(window):
    session = window.games.start(TWIST_CLUES, setup=ON_THE_PACK)
    assert sorted((t.word, t.clue, t.defined) for t in session.game.targets) == [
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
    window.packs.choose(Setup(pack="Week 1"))
    window.wait()
    later = Window(window.folder)
    assert later.packs.choice == Setup(pack="Week 1")
    PackStore(window.folder).remove("Week 1")
    later.packs.refresh()
    later.wait()
    assert later.packs.choice == Window(window.folder).packs.choice == Setup()


def test_a_pack_that_has_gone_is_named_and_the_game_has_other_words(window):
    said = []
    window.notices.said.connect(said.append)
    session = window.games.start(SPINNY_CLUES, setup=Setup(pack="Gone"))
    assert said == ['There is no list called "Gone". Here are other words.']
    assert (len(targets(session)), session.game.setup) == (10, Setup())


def test_the_family_setting_keeps_a_packs_rude_words_out_and_a_slur_is_never_shown(window):
    said, slur = [], min(window.words.lexicon.labels.slurs)
    window.notices.said.connect(said.append)
    store = PackStore(window.folder)
    store.add("Yard", [Entry("garden", f"Shit! {slur}"), Entry("shit"), Entry(slur)])
    store.add("Rude", [Entry("shit")])

    def dealt(pack):
        game = window.games.start(SPINNY_CLUES, setup=Setup(pack=pack)).game
        return {target.word: target.clue for target in game.targets}

    assert (dealt("Yard"), said) == ({"garden": "Shit! ••••", "shit": ""}, [])
    window.preferences.change(family=True)
    assert dealt("Yard") == {"garden": "••••! ••••"}
    assert "shit" not in dealt("Rude")
    assert said == [
        '1 rude word of "Yard" had to be left out.',
        '1 rude word of "Rude" had to be left out. Here are other words.',
    ]


def test_an_unfinished_game_continues_in_another_window_and_counts_in_the_table(window):
    session = window.games.start(TWIST_CLUES, setup=ON_THE_PACK)
    session.play(Submit(targets(session)[0]))
    window.close()
    later = Window(window.folder)
    assert later.packs.table(PackStore(window.folder).load("Week 1")).rows == [("Ada", 1, 1, 1, ())]
    again = later.games.resume(*later.games.unfinished())
    assert (targets(again), again.game.puzzle().round) == (targets(session), 2)
    later.close()


def test_the_word_at_a_time_out_comes_first_in_clues_and_then_waits(window):
    window.players.make_easy_this_time(["Ada"])  # An adult needn't drill an everyday word.
    classic = window.games.start(CLASSIC)
    classic.play(Step.STOP)
    classic.advance(121)
    window.wait()
    (word,) = classic.result.rounds[-1].missed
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
    assert len(window.own_words.soonest(99)) == 0


def test_games_add_no_word_while_twenty_are_due_but_the_player_still_can(window):
    for word in made_up(ct=20).split():
        window.own_words.add(word)
    session = window.games.start(TWIST_CLUES, setup=ON_THE_PACK)
    play_through(window, session, february=Step.SKIP)
    window.own_words.add("garden")
    window.wait()
    assert (len(window.own_words.soonest(99)), window.own_words.has("garden")) == (21, True)


def test_the_class_table_follows_a_renamed_pack_and_comes_as_csv(window, capsys):
    play_through(window, window.games.start(SPINNY_CLUES, setup=ON_THE_PACK), february="febuary")
    window.players.choose("=Zoë")
    session = window.games.start(TWIST_CLUES, setup=ON_THE_PACK)
    play_through(window, session, february=Step.SKIP, garden=Step.HINT)
    window.players.add("Cy")
    edit(window, "Week 1", Pack("Spring", tuple(WEEK)))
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
    assert astuple(own)[:4] == (
        "february",
        window.own_words.today + 1,
        "the second month",
        own.due - 1,
    )
    (row,) = window.packs.table(PackStore(window.folder).load("Week 1")).rows
    assert row[:4] == ("Ada", 2, 3, 5)
    puzzle = window.games.resume(*window.games.unfinished()).game.puzzle()
    assert (puzzle.round, puzzle.shape) == (2, "z______")
    window.close()


@pytest.mark.parametrize("mode", [SPINNY_CLUES, TWIST_CLUES])
@pytest.mark.parametrize(
    ("item", "wrong", "right"),
    [
        ("February", "february", "FEBRUARY"),
        ("don’t", "dont", "don't"),
        ("a lot", "alot", "a lot"),
        ("twenty-one", "twenty one", "Twenty-One"),
        ("Mrs.", "Mrs", "Mrs."),
        ("piece", "peace", "piece"),
        ("duck", "dick", "duck"),
    ],
)
def test_only_the_item_as_written_is_right_and_any_other_is_a_miss(
    window, mode, item, wrong, right
):
    session = asking(window, item, mode, capitals=True)
    session.play(Submit(wrong))
    session.leave()
    session = window.games.resume(*window.games.unfinished())
    session.advance(1.1)
    assert not session.game.ending
    session.play(Submit(right))
    (only,) = session.result.rounds
    assert (only.word, only.refused, only.points) == (item, (wrong,), 750)
    assert session.result.right_first_time == (0, 1)
    assert [own.word for own in window.own_words.soonest(9)] == [item]
    (row,) = window.packs.table(PackStore(window.folder).load("One")).rows
    assert row.misses == ((item, (wrong,), False, False),)


def test_capitals_are_free_unless_they_count_and_one_letter_is_an_item(window):
    session = asking(window, "I")
    session.play(Submit("i"))
    assert session.result.right_first_time == (1, 1)


def test_a_rude_miss_is_masked_for_the_child(window):
    assert asking(window, "shirt").play(Submit("shit"))[0].word == "••••"


def test_the_marks_show_in_the_shape_and_are_not_counted_as_letters(window):
    puzzle = asking(window, "don’t").game.puzzle()
    assert (puzzle.letters, puzzle.shape, puzzle.length) == ("dt", "d__'t", 4)


def test_on_a_player_s_own_words_a_real_word_that_fits_is_free_unless_it_is_close(window):
    window.own_words.add("piece")
    session = window.games.start(SPINNY_CLUES)
    session.advance(1.1)
    verdicts = [session.play(Submit(word))[0].verdict for word in ("purchase", "peace")]
    assert verdicts == [Verdict.ANOTHER_WORD, Verdict.NEAR_MISS]
    assert session.game.round.refused == ("peace",)


def test_a_skipped_word_leaves_the_count_as_it_was(window):
    session, counts = window.games.start(TWIST_CLUES, setup=ON_THE_PACK), []
    for skips in (True, False, True, False, True):
        counts.append((session.game.puzzle().round, session.game.puzzle().rounds))
        session.play(Step.SKIP if skips else Submit(session.game.round.target))
    assert (counts, bool(session.game.ending)) == ([(1, 3), (1, 3), (2, 3), (2, 3), (3, 3)], True)
