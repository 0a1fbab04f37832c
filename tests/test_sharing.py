from datetime import date

import pytest

from spinny_letters.rules.game.modes import BLITZ, SPINNY_DAILY
from spinny_letters.rules.game.values import Details, Round, Score, Setup
from spinny_letters.rules.record.challenge import Challenge, Flaw, encode
from spinny_letters.rules.record.daily import daily_seed
from spinny_letters.rules.record.result import Result
from spinny_letters.sharing import Invitation, against, message, read

CHRISTMAS = daily_seed(date(2026, 12, 25))
CHALLENGE = Challenge(BLITZ, 7, 900)
CODE = encode(CHALLENGE)


def blitz(name="Ada", points=900, **details):
    return Result(Score(name, points, words=5, board="spinny/blitz"), Details(7, **details))


def test_a_daily_tells_how_each_answer_went_and_names_none():
    rounds = (
        Round("ve", "vassalage", 14, 360),
        Round("ty", "tidy", 2, 80),
        Round("as", "answers", 6, 140),
        Round("wr", "wander", 12, 120),
        Round("ge", "gargoyle", 2, 160, hints=1),
        Round("kn", None, 9, skipped=True),
    )
    score = Score("Ada", 860, "2026-12-25", words=5, board="spinny/daily")
    assert message(Result(score, Details(CHRISTMAS, rounds=rounds)), "Good", 4).splitlines() == [
        "Spinny Letters Daily #359 · 2026-12-25",
        "Good · 860 points · 5 words · 4-day streak",
        "⭐⚡🟩🐢💡⬛",
        "Can you beat it?",
        f"Challenge from Ada: {encode(Challenge(SPINNY_DAILY, CHRISTMAS, 860))}",
    ]


def test_a_rack_shows_how_full_its_board_was():
    def rack(found, missed):
        return Round("aelnpt", found=found, missed=("x",) * missed, slots=10)

    rounds = rack((), 10), rack(("pan",), 9), rack(("planet",), 1), rack(("planet",), 0)
    result = Result(Score("Ada", 9, board="twist/daily"), Details(CHRISTMAS, rounds=rounds))
    assert message(result).splitlines()[2:6] == [
        "⬛⬛⬛⬛⬛ 0/10",
        "🟩⬛⬛⬛⬛ 1/10",
        "🟩🟩🟩🟩⬛ 9/10 ⭐",
        "🟩🟩🟩🟩🟩 10/10 ⭐",
    ]


@pytest.mark.parametrize(
    ("points", "rival", "outcome"),
    [
        (1200, "Ben", "🏆 Ada won, 1,200 to 1,000."),
        (900, "Ben", "🏆 Ben won, 1,000 to 900."),
        (900, "", "🏆 You won, 1,000 to 900."),
        (1000, "Ben", "It's a tie, at 1,000 each."),
    ],
)
def test_a_reply_says_who_won(points, rival, outcome):
    reply = message(blitz(points=points, to_beat=1000, setup=Setup(rival=rival)))
    assert reply.splitlines()[-2] == outcome
    assert read(reply) == Invitation(Challenge(BLITZ, 7, points), "Ada")


@pytest.mark.parametrize(
    "name", ["Zoë", "it", "Ann from Leeds", "a: b", "{0} $x [exit]", "🦊 Fox", "SPIN1001G7447159H"]
)
def test_any_name_arrives_as_it_was_sent(name):
    assert read(message(blitz(name))) == Invitation(CHALLENGE, name)


@pytest.mark.parametrize(
    "text",
    [
        f"Can you beat it? Challenge from Ada: {CODE} good luck",
        f"> Challenge from\r\n> Ada: {CODE}\r\n",
        f"Challenge from Ben: {encode(CHALLENGE._replace(score=1))}\nReply from Ada: {CODE}",
        f"challenge from Ada:\N{NO-BREAK SPACE}{CODE.lower()}",
    ],
)
def test_the_name_survives_chats_and_mail(text):
    assert read(text) == Invitation(CHALLENGE, "Ada")


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        f"Spinny Letters Blitz\n900 points, 5 words\n🟩⬛\nCan you beat it? {CODE}",
        f"Challenge from Ben: {encode(CHALLENGE._replace(score=1))}\nMine: {CODE}",
        f"Challenge from Ben: {encode(CHALLENGE._replace(score=1))} {CODE}",
        message(blitz("PLAYER")),
    ],
)
def test_a_code_that_nobody_signed_has_no_sender(text):
    assert read(text) == Invitation(CHALLENGE)


def test_a_name_does_not_mend_a_code():
    assert read(f"Challenge from Ada: {CODE[:-1]}") is Flaw.TYPO


def test_a_daily_known_only_by_its_score_can_be_sent_and_answered():
    own = Result(Score("Ada", 860, "2026-12-25", board="spinny/daily"))
    assert read(message(own)).challenge == Challenge(SPINNY_DAILY, CHRISTMAS, 860)
    theirs = Invitation(Challenge(SPINNY_DAILY, CHRISTMAS, 100), "Ben")
    assert "Ada won, 860 to 100" in message(against(own, theirs))
