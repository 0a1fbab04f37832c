"""The mark on a game in which a word scored only thanks to a word list."""

import pytest

from spinny_letters.rules.game.events import Verdict
from spinny_letters.rules.game.modes import BLITZ, CLASSIC, TWIST_DAILY, UNTIMED
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.praise import Praise
from tests.lexicons import download, lexicon_of, set_lists
from tests.rules.moves import begin, lock, resume, submit

private = pytest.mark.parametrize("mode", [CLASSIC, UNTIMED], ids=["spinny", "twist"])
shared = pytest.mark.parametrize("mode", [BLITZ, TWIST_DAILY], ids=["spinny", "twist"])


@pytest.fixture
def lexicon():
    """Both games take "pant", "plant", "planet" and "peat", which stands for a slur."""
    return lexicon_of("planet plant pleat pant peat panel lane late ant net tan ten", slurs="peat")


def marked_after(game, word):
    if game.can(Step.STOP):
        lock(game)
    assert submit(game, word) is Verdict.ACCEPTED
    return game.score.marked


@private
@pytest.mark.parametrize("put_away", [False, True])
@pytest.mark.parametrize("word_list", ["own", "shipped"])
@pytest.mark.parametrize("word", ["plat", "peat"])
def test_a_word_allowed_during_a_game_marks_it_once_it_scores(
    mode, lexicon, put_away, word_list, word
):
    game = begin(mode, lexicon)
    set_lists(lexicon, **{word_list: f"+{word}"})
    if put_away:
        game = resume(game, lexicon)
    assert not marked_after(game, "pant")
    assert marked_after(game, word)


@private
def test_so_does_a_word_unblocked_during_a_game(mode, lexicon):
    set_lists(lexicon, shipped="-pant")
    game = begin(mode, lexicon)
    set_lists(lexicon, "+pant", shipped="-pant")
    assert marked_after(game, "pant")


@private
def test_the_mark_outlasts_the_word_and_a_save(mode, lexicon):
    game = begin(mode, lexicon)
    set_lists(lexicon, "+plat")
    marked_after(game, "plat")
    set_lists(lexicon, "")
    assert marked_after(resume(game, lexicon), "pant")


@private
def test_resuming_twice_does_not_make_a_new_word_an_old_one(mode, lexicon):
    game = begin(mode, lexicon)
    set_lists(lexicon, "+plat")
    for _ in range(2):
        game = resume(game, lexicon)
    assert marked_after(game, "plat")


@private
def test_a_word_allowed_before_a_private_game_leaves_no_mark(mode, lexicon):
    set_lists(lexicon, "+plat +pent")
    game = begin(mode, lexicon)
    assert not marked_after(game, "plat")
    assert not marked_after(resume(game, lexicon), "pent")


@private
def test_nor_does_a_word_that_a_download_brings(mode, lexicon):
    game = begin(mode, lexicon)
    download(lexicon, "plat")
    assert not marked_after(game, "plat")


@private
def test_an_allowed_word_counts_but_gets_no_praise(mode, lexicon):
    game = begin(mode, lexicon)
    lock(game)
    (refusal,) = game.play(Submit("plaent"))
    assert game.can_allow(refusal)
    set_lists(lexicon, "+plaent")
    accepted = game.play(Submit("plaent"))[0]
    assert (accepted.praise, game.score.marked) == (Praise.NONE, True)
    assert game.points == accepted.points > 0


@shared
def test_only_built_in_words_score_in_a_shared_game_and_blocks_still_apply(mode, lexicon):
    set_lists(lexicon, "+plat +pant -pleat")
    download(lexicon, "pelt")
    game = begin(mode, lexicon)
    lock(game)
    verdicts = [submit(game, word) for word in ("plat", "pelt", "pleat")]
    assert verdicts == [Verdict.PRIVATE, Verdict.PRIVATE, Verdict.BLOCKED]
    assert not game.can_allow(game.play(Submit("pnat"))[0])
    assert not marked_after(game, "pant")
