from datetime import date, timedelta

import pytest

from spinny_letters.arguments import parse
from spinny_letters.rules.game.modes import BLITZ, SPINNY_DAILY, TWIST_DAILY, in_version
from spinny_letters.rules.record.challenge import Challenge, encode

CHALLENGE = Challenge(in_version(BLITZ, 2), 7, 900)


@pytest.mark.parametrize(
    ("options", "mode"), [("--mode daily", SPINNY_DAILY), ("--game twist", TWIST_DAILY)]
)
def test_a_date_picks_a_daily(options, mode):
    args, chosen = parse(f"{options} --date 2024-02-29".split())
    assert (args.date, chosen) == (date(2024, 2, 29), mode)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (f"--date {date.today() + timedelta(days=2)}", "in the future"),
        ("--date 2025-02-29", "no such date"),
        ("--date 12/24/2025", "a year, month and day"),
        ("--mode blitz --date 2025-12-24", "--mode daily"),
        (f"--challenge {encode(CHALLENGE)} --date 2025-12-24", "--mode daily"),
    ],
    ids=["future", "impossible", "shape", "mode", "challenge"],
)
def test_a_date_that_has_no_daily_is_refused(options, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        parse(options.split())
    assert cause in capsys.readouterr().err


def test_a_whole_message_gives_its_challenge_and_its_sender():
    args, mode = parse(["--challenge", f"Blitz\nChallenge from Ada: {encode(CHALLENGE)}"])
    assert (args.challenge, args.sender, mode) == (CHALLENGE, "Ada", BLITZ)
