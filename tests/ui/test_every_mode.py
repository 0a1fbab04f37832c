"""What the window needs of a mode, so that a new one fails here and not in play."""

import pytest

from spinny_letters.rules.game.modes import MODES, board_of
from spinny_letters.rules.record.challenge import Challenge, decode, encode
from spinny_letters.ui.home.wording import blurb_of, text_of

SHARED = {board: mode for board, mode in MODES.items() if mode.shared}


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_it_has_a_blurb_and_a_rule_for_help(mode):
    assert blurb_of(mode) and all(text_of(mode).rule)


@pytest.mark.parametrize("mode", SHARED.values(), ids=SHARED)
def test_if_its_deals_are_shared_it_has_a_challenge_code(mode):
    assert board_of(decode(encode(Challenge(mode, 7, 100))).mode) == board_of(mode)
