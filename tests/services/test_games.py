"""Whole games, with their saving, and no window."""

from msgspec.structs import replace

from spinny_letters.rules.game.events import GameOver, WordAccepted
from spinny_letters.rules.game.modes import BLITZ, CLASSIC, SPINNY_CLUES, SPINNY_DAILY, TIMED
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.values import Ending, Score
from spinny_letters.rules.record.challenge import Challenge
from tests.services.computer import NOON, Window, answer
from tests.storage.journals import add_to_history, history_of


def test_a_game_runs_to_its_end_and_opens_again_as_the_same_result(ada, folder):
    heard = []
    ada.games.happened.connect(heard.append)
    ada.play(1)
    session = ada.play(2, end=False)
    session.play(Step.STOP)
    session.advance(1)
    wrong = "qq".join(session.game.pair)
    session.play(Submit(wrong))
    assert session.result is None
    assert session.advance(200)[-1] == heard[-1] == GameOver(Ending.TIME_UP)
    result = session.result
    assert (result.score.score, result.previous_best, result.is_new_best) == (200, 100, True)
    assert (result.ending, result.rounds[-1].refused) == (Ending.TIME_UP, (wrong,))
    assert ada.board() == [("Ada", 200), ("Ada", 100)]
    ada.close()
    again = Window(folder)
    assert again.journal.result(again.journal.games("ada", "spinny/classic")[-1]) == result
    assert again.journal.words_played("Ada") == {
        e.word for e in heard if isinstance(e, WordAccepted)
    }
    assert (again.board(), again.games.unfinished()) == (ada.board(), [])
    assert again.notices.warnings == []


def test_a_game_with_no_points_counts_as_played(ada, folder):
    ada.play(0, TIMED)
    assert (ada.journal.counts("Ada"), ada.board("twist/timed")) == ({"twist/timed": 1}, [])
    assert [game.score for game in history_of(folder)] == [0]


def test_allowing_a_word_plays_it_and_marks_the_game(ada, folder):
    session = ada.games.start(CLASSIC)
    session.play(Step.STOP)
    session.advance(1)
    word = "qq".join(session.game.pair)
    assert any(isinstance(event, WordAccepted) for event in session.allow(word))
    session.play(Step.END)
    ada.wait()
    assert session.result.score.marked and f"+{word}" in folder.wordlist.read_text()


def test_a_challenge_s_result_has_the_lead(ada):
    session = ada.games.start(BLITZ, Challenge(BLITZ, 7, 5000))
    answer(session)
    session.play(Step.END)
    assert session.result.lead == session.game.points - 5000


def test_unfinished_games_are_each_player_s_own(ada):
    hers = ada.play(2, end=False)
    ada.players.choose("Bob")
    assert not hers.open and ada.games.unfinished() == []
    ada.play(1)
    ada.players.choose("ADA")
    (saved,) = ada.games.unfinished()
    assert (ada.games.resume(saved).game.points, saved.mode) == (200, CLASSIC)


def test_a_new_game_ends_the_player_s_unfinished_one_of_that_mode_alone(ada):
    old = ada.play(1, end=False)
    old.leave()
    ada.play(0, TIMED, end=False).leave()
    new = ada.games.start(CLASSIC)
    assert [saved.mode for saved in ada.games.unfinished()] == [TIMED, CLASSIC]
    ada.wait()
    assert ada.games.unfinished()[-1].score.id == new.id
    assert len(ada.journal.details(old.id).played) == 1


def test_a_daily_try_is_spent_at_once_and_by_its_player_alone(ada, folder):
    first = ada.games.start(SPINNY_DAILY)
    assert ada.journal.daily_try("Ada", "spinny/daily", NOON.date()).id == first.id
    ada.wait()
    assert (first.practice, Window(folder).games.start(SPINNY_DAILY).practice) == (False, True)
    ada.players.choose("Bob")
    assert not ada.play(1, SPINNY_DAILY).result.score.practice
    assert ada.dailies.streak(SPINNY_DAILY) == 1


def test_a_second_window_cannot_spoil_a_game_whose_window_is_then_killed(ada, folder):
    session = ada.play(1, end=False)
    second = Window(folder)
    answer(session, 3)
    assert second.games.unfinished() == []
    second.play(0, end=False)
    ada.kill()
    second.close()
    assert second.board() == [("Ada", 400)]


def test_a_game_is_continued_from_its_latest_save_and_in_one_window_only(ada, folder):
    ada.play(1, end=False).leave()
    ada.wait()
    second = Window(folder)
    (offer,) = second.games.unfinished()
    answer(ada.games.resume(offer), 3)
    assert (second.games.unfinished(), second.games.resume(offer)) == ([], None)
    ada.close()
    assert second.games.resume(offer).game.points == 400


def test_a_game_that_is_left_and_taken_up_at_once_stays_this_window_s(ada, folder):
    session = ada.play(1, end=False)
    session.leave()
    assert ada.games.resume(ada.games.unfinished()[0]).game.points == 100
    ada.wait()
    assert Window(folder).games.unfinished() == []


def test_a_rude_longest_word_from_the_first_release_is_not_shown(folder):
    folder.prepare()
    old = Score("Ada", 100, board="spinny/classic")
    add_to_history(folder, *(replace(old, longest=word, id=word) for word in ("shits", "cat")))
    assert [game.longest for game in Window(folder).journal.games("Ada", old.board)] == ["", "cat"]


def test_a_game_of_clues_with_every_word_missed_is_recorded(ada):
    session = ada.games.start(SPINNY_CLUES)
    session.play(Step.STOP)
    session.advance(4)
    session.play(Step.SKIP)
    session.play(Step.END)
    assert ada.journal.details(session.id).rounds[0].skipped
