"""What a word is met with during play, and what stays still meanwhile."""

from datetime import datetime
from itertools import pairwise

import pytest

from spinny_letters.audio.sound import Effect
from spinny_letters.rules.game.modes import BLITZ, EASY_CLASSIC, TIMED, TWIST_DAILY, UNTIMED
from spinny_letters.rules.rack.racks import answers
from spinny_letters.rules.record.challenge import Challenge
from spinny_letters.rules.words.lexicon import Standing
from spinny_letters.ui.kit.board import Board
from spinny_letters.ui.kit.tiles import TileRow
from spinny_letters.ui.play.keyboard import ScreenKeyboard
from spinny_letters.ui.play.machine import Machine
from spinny_letters.ui.play.slots import Slots


def listen(player):
    """The sounds from now on, as (effect, step), less those of the keys and the reels."""
    heard = []

    def play(effect, step=0):
        if effect not in (None, Effect.KEY, Effect.TICK, Effect.LOCK):
            heard.append((effect, step))

    player.app.speaker.play = play
    return heard


def written_on(board):
    texts = (item for item in board.find_all() if board.type(item) == "text")
    return [board.itemcget(item, "text") for item in texts]


def has_confetti(player):
    return any(board.find_withtag("confetti") for board in player.widgets(Board))


def answer_of(player, lengths):
    game = player.game
    return next(w for w in game.stock.examples(game.pair, game.chance) if len(w) in lengths)


def begin(player):
    player.press("space")
    player.lock()
    return player


def test_a_word_is_counted_out_on_a_rising_pitch_and_its_points_fly(launch):
    player = begin(launch(mode=BLITZ))
    heard, word = listen(player), answer_of(player, [5])
    player.type(word + "\n")
    points = player.game.points
    assert player.sees(f"5 × {points // 5} = {points}")
    assert "".join(written_on(*player.widgets(TileRow))) == word.upper()
    player.wait(0.7, frame=0.05)
    assert heard == [*((Effect.COUNT, step) for step in range(5)), (Effect.CORRECT, 0)]
    assert f"+{points}" in written_on(*player.widgets(Machine)) and not has_confetti(player)
    player.wait(1)
    assert not written_on(*player.widgets(Machine))


def test_a_bigger_word_makes_a_bigger_show(player):
    heard = listen(begin(player))
    player.type(answer_of(player, range(10, 14)) + "\n")
    player.wait(1.2)
    assert heard[-1] == (Effect.BIG_WORD, 0) and has_confetti(player)


def test_the_next_key_cuts_the_count_short(player):
    player.press("space")
    player.play_word()
    player.type(" x")
    assert player.typed == "x" and written_on(*player.widgets(TileRow)) == ["X"]


def test_a_rank_is_shown_before_it_is_reached_and_marked_once(player):
    player.press("space")
    heard = listen(player)
    player.play_word()
    player.play_word()
    assert player.sees("100 more for Nice") and not player.sees("New rank")
    player.play_word()
    assert player.sees("New rank: Nice") and player.sees("1,700 more for Good")
    player.wait(2.5, frame=0.5)
    player.play_word()
    assert not player.sees("New rank") and heard.count((Effect.RANK_UP, 0)) == 1


def test_a_best_is_shown_and_then_passed_even_with_reduced_motion(launch):
    player = launch(prefer={"reduced_motion": True})
    player.press("space")
    player.play_word()
    player.end_game()
    player.press("space")
    heard = listen(player)
    player.play_word()
    assert player.sees("Best 100")
    player.play_word()
    assert player.texts().count("A new best!") == 2 and (Effect.NEW_BEST, 0) in heard
    assert not (has_confetti(player) or written_on(*player.widgets(Machine)))
    assert not written_on(*player.widgets(TileRow))


def test_a_challenge_is_passed_and_not_merely_equaled(launch):
    player = begin(launch(mode=BLITZ, challenge=Challenge(BLITZ, 77, 80)))
    player.type(answer_of(player, [4]) + "\n")
    assert player.sees("Level with") and not player.sees("You lead!")
    player.play_word()
    assert player.sees("You lead!")


def test_the_machine_changes_with_the_tier(launch):
    player = launch(mode=BLITZ, prefer={"reduced_motion": True})
    player.press("space")
    [machine] = player.widgets(Machine)
    cabinet, parts = machine.itemcget("cabinet", "image"), len(machine.find_all())
    while player.game.tier == 0:
        player.play_word()
    assert machine.itemcget("cabinet", "image") != cabinet and len(machine.find_all()) > parts


def test_the_bulbs_flash_under_three_times_a_second(player):
    player.press("space")
    [machine], looks = player.widgets(Machine), []
    for _ in range(40):
        player.wait(0.05, frame=0.05)
        looks.append(machine.itemcget("cabinet", "image"))
    assert 2 <= sum(a != b for a, b in pairwise(looks)) <= 6


def test_the_full_length_word_and_the_full_board_are_events(launch):
    player = launch(mode=TIMED, seed=3)
    player.press("space")
    heard, (*others, full) = listen(player), player.game.slots
    player.type(full + "\n")
    assert player.sees(f"{full.upper()}!") and has_confetti(player)
    player.type("".join(f"{word}\n" for word in others))
    assert player.sees("Full board!") and (Effect.BOARD_FULL, 0) in heard


@pytest.mark.parametrize(("size", "text_size"), [((640, 480), 100), ((1120, 660), 150)])
def test_a_board_never_rearranges_during_a_round(launch, size, text_size):
    player = launch(mode=UNTIMED, seed=3, prefer={"window": size, "text_size": text_size})
    player.press("space")
    game, [slots] = player.game, player.widgets(Slots)
    blocked = game.slots[1]

    def places():
        x, y = slots.winfo_rootx(), slots.winfo_rooty()
        return {w: (x + b.x, y + b.y, b.height) for w, b in slots.boxes.items() if w != blocked}

    before = places()
    bonus = next(w for w in answers(game.tray.rack, player.lexicon) if w not in game.slots)
    for keys in ("?", "?", bonus + "\n", "z" * 24 + "\n", game.slots[-1] + "\n"):
        player.type(keys)
        assert places() == before
    player.folder.wordlist.write_text(f"-{blocked}\n")
    player.wait(1.2, frame=0.6)
    assert blocked not in player.slots and places() == before


def test_a_click_on_the_word_offers_the_on_screen_keyboard(player):
    begin(player).click_on(*player.widgets(TileRow))
    player.click("Use the On-Screen Keyboard")
    assert player.widgets(ScreenKeyboard)


def test_an_allowed_word_gets_no_praise(player):
    player.press("space")
    player.play_word()
    player.play_word()
    player.lock()
    heard = listen(player)
    word = ("q" * 9).join(player.game.pair)
    player.type(word + "\n+")
    player.wait(1.2)
    assert player.game.points == 300 and word in player.buttons()
    assert heard == [(Effect.REFUSED, 0)] and not has_confetti(player)


def test_a_shared_game_allows_no_word_and_says_why(launch):
    player = begin(launch(mode=BLITZ))
    player.type("zzzz".join(player.game.pair) + "\n")
    assert player.sees("isn't a built-in word") and "Allow This Word" not in player.buttons()
    player.type("+")
    assert player.sees("the same words") and player.game.points == 0


def test_a_protected_player_gets_no_slot_or_confetti_for_an_unsuitable_word(launch):
    player = launch(mode=TWIST_DAILY, now=datetime(2026, 11, 24, 12), prefer={"family": True})
    player.press("space")
    assert sorted(player.game.tray.rack) == sorted("heroin") and "heroin" not in player.slots
    player.type("heroin\n")
    player.wait(0.8)
    assert not has_confetti(player) and not player.sees("HEROIN") and not player.sees("heroin")


def test_at_easy_a_near_miss_is_spelled_at_once(launch):
    player = begin(launch(mode=EASY_CLASSIC))
    word = answer_of(player, range(8, 12))
    player.type(f"{word[:3]}{word[2:]}\n")
    assert player.sees(f"Did you mean {word.upper()}?")


@pytest.mark.parametrize("erase", [["BackSpace"] * 3, ["Control-BackSpace"]])
def test_a_slip_counts_however_it_is_rubbed_out(player, erase):
    word = answer_of(begin(player), range(6, 12))
    player.type(word[:2] + "q")
    player.press(*erase)
    player.type(word + "\n")
    assert sum(key.misses for key in player.game.typing.keys) == 1


def test_an_abbreviation_is_refused_as_one(player):
    begin(player)
    while player.lexicon.standing(player.game.pair) is not Standing.ABBREVIATION:
        player.type(player.game.examples[0] + "\n")
        player.lock()
    player.type(player.game.pair + "\n")
    assert player.sees("is an abbreviation") and "Allow This Word" not in player.buttons()
