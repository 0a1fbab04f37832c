import pytest

from spinny_letters.rules.game.modes import TIMED, UNTIMED
from spinny_letters.rules.game.values import Phase
from spinny_letters.rules.rack.racks import answers
from spinny_letters.ui.play.rack import RackBoard
from spinny_letters.ui.play.slots import Slots, lay_out
from spinny_letters.ui.theme.art import Box


@pytest.fixture
def twist(launch):
    player = launch(mode=TIMED, seed=3)
    player.press("space")
    return player


def test_from_level_one_into_level_two_and_onto_the_board(player):
    player.click("Word Twist")
    player.press("Return")
    game = player.game
    assert player.title == f"{game.tray.scrambled.upper()} · Word Twist"
    short, missed, full = game.slots[0], game.slots[1], game.slots[-1]
    player.type(f"{short}\n{full}\n\n")
    assert (game.points, game.phase) == (30 + 75, Phase.ANSWERING)
    assert player.slots[missed].shown == "_" * len(missed)
    player.press("Right")
    assert player.slots[missed].shown == missed and player.title == "Word Twist"
    assert player.slots[full].starred and player.widgets(RackBoard)
    player.press("Return")
    assert (game.level, game.remaining) == (2, 120)
    player.wait(120, frame=2.5)
    assert player.sees("Time's up!") and not player.sees("Hurry")
    player.press("Return")
    assert player.screen == "Rack"
    player.wait(1.1)
    player.press("Return")
    assert player.screen == "Results"
    assert [(row.score, row.level) for row in player.stored("twist/timed")] == [(105, 2)]


def test_the_keys(twist):
    tray, word = twist.game.tray, twist.game.slots[0]
    twist.type(word)
    twist.press("BackSpace")
    assert twist.typed == tray.word == word[:-1]
    twist.press("Tab")
    assert twist.typed == tray.word == ""
    twist.type(word.upper() + "\n")
    twist.press("Up")
    assert twist.typed == word
    before = tray.scrambled
    twist.press("space")
    assert tray.scrambled != before and twist.typed == word
    twist.press("Control-a")
    twist.paste(twist.game.slots[-1])
    assert twist.typed == tray.word == twist.game.slots[-1]


def test_the_mouse_alone(twist):
    game, tray = twist.game, twist.game.tray
    [rack] = twist.widgets(RackBoard)
    for letter in game.slots[-1]:
        tile = next(n for n, each in enumerate(tray.rack) if each == letter and n not in tray.taken)
        twist.click_on(rack, *rack.place_of(tray.order.index(tile)).middle)
    for label in ("Submit", "Last Word", "Clear", "Shuffle", "Finish Level", "Next Level"):
        twist.click(label)
    for label in ("Pause", "Give Up This Rack", "Give Up This Rack", "See Results"):
        twist.click(label)
    assert (game.points, game.level, twist.screen) == (75, 2, "Results")


def test_a_stray_letter_shows_as_wrong_and_the_word_is_refused(twist):
    full = twist.game.slots[-1]
    stray = next(letter for letter in "qzx" if letter not in full)
    twist.type(full[:3] + stray + full[3:])
    assert [place for place, (_, kind) in enumerate(twist.tiles) if kind == "wrong"] == [3]
    twist.press("Return")
    assert twist.game.points == 0 and twist.sees("The rack can't make")


def test_refusals_say_why_and_a_rare_word_is_a_bonus(twist):
    game = twist.game
    word, rack = game.slots[0], game.tray.rack
    twist.type(word + "\n")
    for text, why in {word[:2]: "Too short", word: "already", rack: "not in the dict"}.items():
        twist.type(text + "\n")
        assert twist.sees(why)
    rare = next(w for w in answers(rack, twist.lexicon) if w not in game.slots)
    twist.type(rare + "\n")
    assert twist.sees("1 bonus word") and twist.sees(rare)


def test_a_full_board_ends_the_round_and_speaks_of_no_missed_words(twist):
    for word in twist.game.slots:
        twist.type(word + "\n")
    twist.press("Return")
    assert twist.game.phase is Phase.BETWEEN_LEVELS
    assert twist.sees("Every word") and not twist.sees("missed")


def test_blocking_the_full_length_word_in_mid_round_wins_the_level(twist):
    full = [word for word in twist.game.slots if len(word) == 6]
    twist.folder.wordlist.write_text("".join(f"-{word}\n" for word in full))
    twist.wait(1.2)
    twist.click("Finish Level")
    assert full[0] not in twist.slots and twist.sees("Next Level")


def test_a_revealed_word_gives_its_meaning_by_key(twist):
    twist.press("Escape")
    twist.click("Give Up This Rack")
    twist.press("Down")
    assert twist.sees(f"{twist.game.slots[-1].upper()} (")


def test_untimed_has_no_clock(launch):
    player = launch(mode=UNTIMED)
    player.press("space")
    player.wait(200, frame=2)
    assert player.game.phase is Phase.ANSWERING and not player.sees("0:00")


@pytest.mark.parametrize("room", [Box(0, 0, 1040, 250), Box(0, 0, 560, 500), Box(0, 0, 590, 120)])
@pytest.mark.parametrize("widths", [[3] * 6 + [4] * 3 + [6], [3] * 15 + [4] * 20 + [6] * 14 + [8]])
def test_slots_fill_their_panel_and_never_overlap_or_shrink_too_far(room, widths):
    boxes = lay_out(widths, room, 21, 54)
    assert all(box.height >= 21 and box.x >= 0 and box.x + box.width <= room.width for box in boxes)
    assert sum(one.holds(*other.middle) for one in boxes for other in boxes) == len(widths)
    across = max(box.x + box.width for box in boxes) - min(box.x for box in boxes)
    down = max(box.y + box.height for box in boxes) - min(box.y for box in boxes)
    assert max(across / room.width, down / room.height) > 0.8


def test_escape_goes_on_from_the_last_board_to_the_results(twist):
    twist.end_game()
    assert twist.sees("That's the game")
    twist.press("Escape")
    assert twist.screen == "Results"


def test_unblocking_a_word_in_mid_round_moves_no_box(twist, launch):
    rack, (first, second) = twist.game.round.letters, twist.game.slots[:2]
    twist.end_game()
    twist.close()
    twist.folder.wordlist.write_text(f"-{first}\n")
    player = launch(mode=TIMED, seed=3)
    player.press("space")
    assert player.game.round.letters == rack and first not in player.slots
    (board,) = player.widgets(Slots)
    boxes = dict(board.boxes)
    for entries in (f"-{second}\n# Changed\n", ""):
        player.folder.wordlist.write_text(entries)
        player.wait(1.2)
        assert board.boxes == boxes and (second in player.slots) == (not entries)
    player.type(f"{first}\n")
    assert player.game.bonus_words == [first]
