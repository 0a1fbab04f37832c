"""What a session adds to a game from the player's past: coaching, first uses, typing."""

import pytest

from spinny_letters.rules.game.modes import CLASSIC, RELAXED, TIMED
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.praise import KNOWN_WORDS, Praise
from spinny_letters.rules.record.coaching import Lesson
from tests.services.computer import answer


def land(session):
    session.play(Step.STOP)
    session.advance(4)


def test_only_a_players_first_game_of_each_kind_is_coached(ada):
    session, lessons = ada.games.start(RELAXED), []
    for _ in range(4):
        lessons.append(session.lesson)
        land(session)
        lessons.append(session.lesson)
        answer(session)
    first = [Lesson.STOP_REELS, Lesson.TYPE_FOR_PAIR, Lesson.STOP_AGAIN, Lesson.HINT_OR_SKIP]
    assert lessons == [*first, Lesson.LONGER_WORDS, Lesson.LONGER_WORDS, None, None]
    session.play(Step.END)
    assert ada.games.start(CLASSIC).lesson is None

    session, lessons = ada.games.start(TIMED), []
    for word in [*session.game.slots[:3], session.game.slots[-1], ""]:
        lessons.append(session.lesson.name)
        session.play(Submit(word))
    assert lessons == [
        *("TYPE_FOR_RACK", "USE_EVERY_LETTER", "USE_EVERY_LETTER", "ASK_FOR_HINT", "FINISH_LEVEL")
    ]
    ada.players.choose("Bo")
    assert ada.games.start(CLASSIC).lesson is Lesson.STOP_REELS


def test_a_first_use_is_news_once_the_player_has_a_past(ada):
    def praise():
        session = ada.games.start(TIMED)
        known = ada.journal.words_played("Ada")
        word = next(word for word in session.game.slots if word not in known)
        return session.play(Submit(word))[0].praise

    assert praise() is Praise.PLAIN
    ada.play(KNOWN_WORDS)
    assert praise() is Praise.FIRST_USE


def test_a_word_is_a_first_use_only_once_in_a_game(ada):
    ada.play(KNOWN_WORDS)
    session, known = ada.games.start(TIMED), ada.journal.words_played("Ada")
    word = next(word for word in session.game.slots if word not in known)
    assert session.play(Submit(word))[0].praise is Praise.FIRST_USE
    session.game.round.found = ()  # As on a later rack that makes the same word.
    assert session.play(Submit(word))[0].praise is Praise.PLAIN


def test_typing_is_kept_across_a_break_and_with_the_finished_game(ada):
    session = ada.games.start(CLASSIC)
    for _ in range(6):
        land(session)
        word = max(session.game.examples, key=len)
        for length in range(len(word) + 1):
            session.game.typed(word[:length], length * 0.25, by_key=True)
        session.play(Submit(word))
        session.leave()
        ada.wait()
        session = ada.games.resume(*ada.games.unfinished())
    session.play(Step.END)
    ada.play(1)
    (typing,) = ada.journal.typing("Ada", 10)
    assert (typing.speed, typing.accuracy) == (pytest.approx(48), 1)
