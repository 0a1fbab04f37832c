"""Everyone gets the same deals from a date or a code, in every release.

If a pinned value here changes, codes and dates that players have shared change with it.
"""

import os
import re
import subprocess
import sys
from datetime import date
from operator import eq
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from spinny_letters.rules.game.chance import SEEDS
from spinny_letters.rules.game.modes import BLITZ, SPINNY_DAILY, TWIST_DAILY
from spinny_letters.rules.game.moves import Step
from spinny_letters.rules.record.challenge import Challenge, decode, encode
from spinny_letters.rules.record.daily import daily_seed
from spinny_letters.storage.words import built_in
from spinny_letters.storage.words.built_in import load_lexicon
from tests.lexicons import download, made_up, set_lists
from tests.rules.moves import answer, begin, blitz_pairs, daily_racks, win_level

CHRISTMAS = daily_seed(date(2026, 12, 25))
PAIRS = {
    0: "ne pd ig hr ey ft pc bk ve sm sp ln qd wl jy po zs wn qy lh bf ok yg ap",
    CHRISTMAS: "ty as wr ge pt rn cc vg qs ve sa ul jg jt vr dc po zs ba wm qy jn yd ok",
    SEEDS - 1: "dn ug it as sd iy ng ma pm ve vg tl hk wn jy hc jg qd bw dh ky lm sf qn",
}
RACKS = {0: "eaylrl yrokwed ocesrrtc", CHRISTMAS: "irveed ngadidp ipcsolie"}
CODES = {
    "SPIN1-001G-7447-159H": Challenge(BLITZ, 12345, 4321),
    "SPIN1-C2TA-GW2X-4Z4D": Challenge(SPINNY_DAILY, CHRISTMAS, 2980, marked=True),
    "SPIN1-G2TA-GW00-0THH": Challenge(TWIST_DAILY, CHRISTMAS, 0),
}

IN_ANOTHER_PROCESS = """
from spinny_letters.rules.record.challenge import decode, encode
from spinny_letters.storage.words.built_in import load_lexicon
from tests.rules.moves import blitz_pairs, daily_racks

sent = decode("SPIN1-C2TA-GW2X-4Z4D")
print(encode(sent))
print(*blitz_pairs(load_lexicon(), sent.seed))
print(*daily_racks(load_lexicon(), sent.seed))
"""


@pytest.fixture
def lexicon():
    return load_lexicon()


def test_pinned_deals(lexicon):
    assert {seed: " ".join(blitz_pairs(lexicon, seed)) for seed in PAIRS} == PAIRS
    assert {seed: " ".join(daily_racks(lexicon, seed)) for seed in RACKS} == RACKS


@pytest.mark.parametrize(("code", "challenge"), CODES.items())
def test_pinned_codes(code, challenge):
    assert (encode(challenge), decode(code)) == (code, challenge)


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_deals_and_codes_do_not_depend_on_the_order_of_sets(hash_seed):
    output = subprocess.check_output(
        [sys.executable, "-c", IN_ANOTHER_PROCESS],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        text=True,
    )
    assert output.splitlines() == ["SPIN1-C2TA-GW2X-4Z4D", PAIRS[CHRISTMAS], RACKS[CHRISTMAS]]


def test_deals_do_not_depend_on_the_answers(lexicon):
    spinny = begin(SPINNY_DAILY, lexicon, CHRISTMAS)
    assert " ".join(answer(spinny) for _ in range(24)) == PAIRS[CHRISTMAS]
    twist = begin(TWIST_DAILY, lexicon, CHRISTMAS)
    for rack in RACKS[CHRISTMAS].split():
        assert twist.tray.scrambled == rack
        twist.play(Step.SHUFFLE)
        win_level(twist)


def test_deals_do_not_depend_on_the_download_or_the_word_lists(lexicon):
    download(lexicon, made_up(qq=200, zs=200, ok=200))
    blocked = " ".join(f"-{word}" for word in lexicon.words("ty"))
    set_lists(lexicon, f"{blocked} -derive", shipped="-padding -policies")
    game = begin(SPINNY_DAILY, lexicon, CHRISTMAS)
    game.words_changed()
    assert (game.pair, game.possible) == ("ty", 0)
    assert " ".join(blitz_pairs(lexicon, CHRISTMAS)) == PAIRS[CHRISTMAS]
    assert " ".join(daily_racks(lexicon, CHRISTMAS)) == RACKS[CHRISTMAS]


def test_almost_every_deal_survives_the_loss_of_one_word_in_200(lexicon, tmp_path, monkeypatch):
    random = Random(0)
    # Words follow a space. So do the kinds, but they are one letter long.
    thinned = re.sub(
        " [a-z]{2,}",
        lambda word: word[0] if random.random() >= 1 / 200 else "",
        built_in.WORDS.read_text("utf-8"),
    )
    monkeypatch.setattr(built_in, "WORDS", tmp_path / "words.txt")
    built_in.WORDS.write_text(re.sub("\t[0-9]+ [wx](?=[\t\n])", "", thinned), "utf-8")
    changed = load_lexicon()
    assert sum(map(changed.count, changed.pairs())) < sum(map(lexicon.count, lexicon.pairs())) - 300
    for deals in (blitz_pairs, daily_racks):
        shares = [fmean(map(eq, deals(lexicon, seed), deals(changed, seed))) for seed in range(10)]
        assert fmean(shares) >= 0.9
