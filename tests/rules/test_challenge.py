from datetime import date
from itertools import combinations
from string import ascii_uppercase, digits

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinny_letters.rules.game.chance import SEEDS
from spinny_letters.rules.game.modes import BLITZ, SPINNY_DAILY, TWIST_DAILY, in_version
from spinny_letters.rules.record import challenge
from spinny_letters.rules.record.challenge import Challenge, Flaw, decode, encode, is_early
from spinny_letters.rules.record.daily import daily_seed, day_of

CHALLENGE = Challenge(BLITZ, 12345, 4321)
CODE = encode(CHALLENGE)
BODY = CODE.removeprefix("SPIN1").replace("-", "")

scores = st.integers(0, 2**17 - 1)
days = st.dates().map(daily_seed)
challenges = st.builds(
    Challenge, st.just(BLITZ), st.integers(0, SEEDS - 1), scores, st.booleans()
) | st.builds(Challenge, st.sampled_from([SPINNY_DAILY, TWIST_DAILY]), days, scores, st.booleans())


@settings(derandomize=True, deadline=None, max_examples=60)
@given(challenges)
def test_a_code_gives_back_its_challenge(sent):
    assert decode(encode(sent)) == sent


def test_a_daily_seed_gives_back_its_date():
    assert day_of(daily_seed(date(2028, 2, 29))) == date(2028, 2, 29)


def test_a_score_too_high_for_a_code_leaves_the_deals_alone():
    assert decode(encode(Challenge(BLITZ, 7, 10**6))) == Challenge(BLITZ, 7, 2**17 - 1)


@pytest.mark.parametrize(
    "text",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        CODE.replace("-", "\N{EN DASH}\n"),
        " ".join(CODE),
        CODE.replace("0", "O").replace("1", "l"),
        f"Spinny Letters Blitz\n4,321 points, 20 words\n🟩⬛🟩\nCan you beat it? {CODE}",
        f"My spin 2 was poor. Spin 1 more: “{CODE}” and then spin 3 times",
        f"{CODE} good luck",
    ],
)
def test_a_code_forgives_case_spaces_lookalikes_and_the_message_round_it(text):
    assert decode(text) == CHALLENGE


def test_the_last_of_two_codes_is_the_reply():
    assert decode(f"> {encode(CHALLENGE._replace(score=1))}\nBeaten! {CODE}") == CHALLENGE


def test_every_wrong_character_is_caught():
    meant = str.maketrans("OIL", "011")
    code = f"1{BODY}"
    for place, right in enumerate(code):
        for wrong in digits + ascii_uppercase:
            if wrong.translate(meant) != right:
                assert isinstance(decode(f"SPIN{code[:place]}{wrong}{code[place + 1 :]}"), Flaw)


def test_every_swap_is_caught():
    for one, other in combinations(range(len(BODY)), 2):
        swapped = list(BODY)
        swapped[one], swapped[other] = BODY[other], BODY[one]
        if swapped != list(BODY):
            assert decode(f"SPIN1-{''.join(swapped)}") is Flaw.TYPO


def test_every_missing_character_is_caught():
    readings = {decode(f"SPIN1-{BODY[:place]}{BODY[place + 1 :]}") for place in range(len(BODY))}
    assert readings == {Flaw.TYPO}


def test_a_code_from_a_later_release_is_told_from_a_mistyped_version():
    later = encode(CHALLENGE._replace(mode=in_version(BLITZ, 3)))
    assert decode(later) is decode("SPIN3-ANY-OTHER-SHAPE-AT-ALL") is Flaw.LATER_RELEASE
    assert (
        decode(f"SPIN2-{BODY}") is decode(f"SPIN3-{BODY}") is decode(f"SPIN0-{BODY}") is Flaw.TYPO
    )


def test_a_code_for_no_known_mode_is_refused(monkeypatch):
    with monkeypatch.context() as other:
        other.setattr(challenge, "_MODES", (None, None, None, BLITZ))
        code = encode(CHALLENGE)
    assert decode(code) is Flaw.TYPO


@pytest.mark.parametrize("seed", [0, SEEDS - 1])
def test_a_daily_code_must_name_a_date(seed):
    assert decode(encode(Challenge(SPINNY_DAILY, seed, 0))) is Flaw.TYPO


@pytest.mark.parametrize("text", ["", "Spinny Letters", BODY, "spin"])
def test_text_without_a_code(text):
    assert decode(text) is Flaw.NO_CODE


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.sampled_from(["", "SPIN", "SPIN1-"]), st.text())
def test_any_other_text_is_refused(start, text):
    assert isinstance(decode(start + text), Flaw)


@pytest.mark.parametrize(("days", "early"), [(-1, False), (0, False), (1, True)])
def test_a_code_for_a_daily_that_is_still_to_come_is_early(days, early):
    today = date(2026, 12, 25)
    seed = daily_seed(today) + days
    assert is_early(decode(encode(Challenge(TWIST_DAILY, seed, 0))), today) is early
    assert not is_early(Challenge(BLITZ, seed, 0), today)
