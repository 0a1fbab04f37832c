"""Dailies on a faked clock, and challenges between two data folders."""

from datetime import date, datetime

import pytest

from spinny_letters.rules.game.modes import BLITZ, SPINNY_DAILY, TWIST_CHALLENGE, TWIST_DAILY
from spinny_letters.rules.game.moves import Step
from spinny_letters.rules.game.values import Setup
from spinny_letters.rules.record.challenge import Challenge, daily_seed, encode
from spinny_letters.rules.record.daily import deals_on
from spinny_letters.services.dailies import Dailies, Today
from spinny_letters.sharing import read
from spinny_letters.storage.folder import DataFolder
from tests.services.computer import Window, answer


@pytest.fixture
def dailies(ada):
    return Dailies(ada.games, ada.record, ada.players, lambda: ada.now)


def finish(window, session, words=1):
    answer(session, words)
    session.play(Step.END)
    window.wait()
    return session.result


def test_a_streak_runs_across_the_change_of_version_and_the_date_line(ada, dailies):
    played = []
    for moment in ("2027-01-01T23:40-08:00", "2027-01-02T20:00-08:00", "2027-01-04T09:00+13:00"):
        ada.now = datetime.fromisoformat(moment)
        assert dailies.state(SPINNY_DAILY) is Today.READY
        session = ada.games.start(SPINNY_DAILY)
        assert dailies.state(SPINNY_DAILY) is Today.BEGUN
        played.append(finish(ada, session))
        assert dailies.state(SPINNY_DAILY) is Today.DONE
    messages = [ada.dailies.message(result, "") for result in played]
    assert [text.split()[-1][:5] for text in messages] == ["SPIN1", "SPIN2", "SPIN2"]
    assert "2-day streak" in messages[1]
    assert dailies.streak(SPINNY_DAILY) == 3


def test_a_past_day_is_practice_that_mends_no_streak_and_spends_no_try(ada, dailies):
    yesterday = date(2026, 12, 24)
    session = ada.games.start(SPINNY_DAILY, setup=Setup(day=daily_seed(yesterday)))
    assert session.practice
    result = finish(ada, session)
    assert result.deals == deals_on(SPINNY_DAILY, yesterday)
    assert dailies.results(SPINNY_DAILY, yesterday) == [result]
    assert (dailies.streak(SPINNY_DAILY), dailies.counted(SPINNY_DAILY)) == (0, {})
    assert dailies.state(SPINNY_DAILY) is Today.READY


def test_a_daily_that_was_played_early_does_not_count_on_its_day(ada, dailies):
    early = Challenge(*deals_on(SPINNY_DAILY, date(2026, 12, 26)), 100)
    finish(ada, ada.games.start(SPINNY_DAILY, early))
    ada.now = ada.now.replace(day=26)
    assert dailies.state(SPINNY_DAILY) is Today.SEEN


def test_a_first_version_code_for_a_later_daily_leaves_the_try(ada, dailies):
    ada.now = ada.now.replace(2027, 1, 5)
    old = Challenge(SPINNY_DAILY, daily_seed(ada.now.date()), 100)
    result = finish(ada, ada.games.start(SPINNY_DAILY, old))
    assert (result.score.practice, result.deals) == (True, old.deals)
    assert dailies.state(SPINNY_DAILY) is Today.READY


def test_a_challenge_and_its_reply_between_two_folders(ada, tmp_path):
    ben = Window(DataFolder(tmp_path / "ben"), "Ben")
    first = finish(ada, ada.games.start(BLITZ), 1)
    challenge, sender = read(ada.dailies.message(first, ""))
    assert (sender, encode(challenge)[:5]) == ("Ada", "SPIN2")
    assert ben.dailies.own_result(challenge.deals) is None

    session = ben.games.start(BLITZ, challenge, Setup(rival=sender))
    answer(session)
    ben.close()
    ben = Window(ben.folder)
    assert ben.dailies.own_result(challenge.deals) is None
    second = finish(ben, ben.games.resume(*ben.games.unfinished()), 2)
    assert (second.rival, second.score.practice) == ("Ada", False)
    assert second.rounds[0].letters == first.rounds[0].letters

    reply = ben.dailies.message(second, "")
    assert "Ben won" in reply
    assert ada.dailies.own_result(read(reply).challenge.deals) == first


def test_seen_deals_are_practice_for_that_player_and_that_version_only(ada):
    game = ada.play(1, BLITZ).game
    challenge = Challenge(*game.deals, game.points)
    assert ada.games.would_be_practice(BLITZ, challenge)
    assert not ada.games.would_be_practice(BLITZ, challenge._replace(mode=BLITZ))
    finish(ada, ada.games.start(BLITZ, challenge), 3)
    assert ada.board("spinny/blitz") == [("Ada", challenge.score)]
    assert ada.dailies.own_result(challenge.deals).score.score == challenge.score
    ada.players.choose("Ben")
    assert not ada.games.would_be_practice(BLITZ, challenge)


def test_a_rematch_passes_over_seen_deals(ada):
    seen = ada.play(1, BLITZ).game.deals
    rematch = Window(ada.folder).games.rematch(SPINNY_DAILY)
    assert (rematch.mode.name, rematch.practice, rematch.game.seed) == (
        "blitz",
        False,
        seen.seed + 1,
    )
    assert ada.games.rematch(TWIST_DAILY).mode.name == TWIST_CHALLENGE.name
