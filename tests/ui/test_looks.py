"""Every screen, at least once in each theme and at each size of window and of text."""

import pytest
from msgspec.structs import replace

from spinny_letters.rules.game.modes import BLITZ, TIMED
from spinny_letters.rules.game.values import Score
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.public_files import history_lines
from spinny_letters.ui.kit.buttons import Button, ChoiceCard
from spinny_letters.ui.kit.ranking import Ranking
from spinny_letters.ui.kit.rows import Rows
from spinny_letters.ui.kit.scrolling import scrollers_of
from spinny_letters.ui.kit.word_box import WordBox
from spinny_letters.ui.play.keyboard import ScreenKeyboard
from spinny_letters.ui.play.rack import RackBoard
from spinny_letters.ui.play.scoreboard import Scoreboard
from spinny_letters.ui.theme.fonts import FONTS
from spinny_letters.ui.theme.palettes import PALETTES, PLAYER_COLORS
from tests.ui.inspection import contrast, flaws
from tests.ui.tours import FEATURES, SCREENS, walk


@pytest.mark.parametrize(
    ("theme", "size", "text_size"),
    [
        ("dark", (1120, 660), 100),
        ("contrast", (600, 900), 100),
        ("dark", (640, 480), 200),
        ("light", (1920, 1080), 100),
    ],
)
@pytest.mark.parametrize("feature", FEATURES)
def test_no_text_is_cut_off_covered_or_faint(launch, feature, theme, size, text_size):
    unseen, found = {screen for screen in SCREENS if screen.startswith(f"{feature}.")}, []
    for player, sight in walk(launch, feature, theme, size, text_size):
        unseen.discard(player.place)
        found += [f"{sight}: {flaw}" for flaw in flaws(player)]
    assert not found, "\n".join(found)
    assert not unseen, "The tour misses a screen."


@pytest.mark.parametrize(
    ("feature", "size", "text_size"),
    [("party", (600, 900), 100), ("play", (640, 480), 200), ("results", (640, 480), 200)],
)
def test_nothing_is_cut_off_if_a_wider_typeface_stands_in(
    launch, monkeypatch, feature, size, text_size
):
    for kind, (face, height) in FONTS.items():
        monkeypatch.setitem(FONTS, kind, (face._replace(family="DejaVu Sans"), height))
    sights = walk(launch, feature, "dark", size, text_size)
    assert [flaw for player, _ in sights for flaw in flaws(player)] == []


def test_the_start_screen_fills_a_4k_monitor_without_a_flaw(player):
    player.resize(3840, 2160)
    assert player.theme.zoom > 3 and not list(flaws(player))


@pytest.mark.parametrize("palette", PALETTES.values(), ids=PALETTES)
def test_what_the_boards_draw_stands_out(palette):
    def least(inks, grounds):
        return min(contrast(palette[i], palette.get(g, g)) for i in inks for g in grounds)

    grounds = ("background", "surface")
    assert least(("text", "quiet", "highlight"), (*grounds, "well", "raised")) >= 4.5
    assert least(("ink",), ("tile", "accent", *PLAYER_COLORS)) >= 4.5
    assert least(("on_color",), ("good", "bad", "spinny", "twist")) >= 4.5
    assert least(("outline", "highlight"), (*grounds, "well")) >= 3
    assert least(("tile_border" if palette["tile_border"] else "tile",), grounds) >= 3
    assert least(("good", "bad", "twist", "highlight"), ("track",)) >= 3


def in_view(player, widget):
    scroller = scrollers_of(widget)[-1]
    top = widget.winfo_rooty() - scroller.winfo_rooty()
    return widget.winfo_ismapped() and 0 <= top <= scroller.room - widget.winfo_height()


@pytest.mark.parametrize(("size", "keyboard"), [((640, 480), False), ((1120, 660), True)])
@pytest.mark.parametrize("mode", [BLITZ, TIMED])
def test_the_largest_text_leaves_a_game_playable_without_scrolling(launch, mode, size, keyboard):
    player = launch(mode=mode, prefer={"text_size": 200, "screen_keyboard": keyboard})
    player.resize(*size)
    player.press("space")
    if mode is BLITZ:
        player.lock()
    player.type("a")
    needed = player.widgets((Scoreboard, WordBox, ScreenKeyboard, RackBoard))
    assert len(needed) == 2 + keyboard + (mode is TIMED)
    assert [part for part in needed if not in_view(player, part)] == []
    player.press("Escape")
    assert in_view(player, next(b for b in player.widgets(Button) if b["text"] == "Resume"))


def test_a_small_window_shows_the_rounds_of_a_review(launch):
    player = launch(mode=BLITZ, player="Ada")
    player.resize(640, 480)
    player.press("space")
    player.play_word()
    player.end_game()
    assert in_view(player, player.widgets(Rows)[0])


def test_the_start_screen_holds_a_full_top_10_and_stays_still_when_a_note_appears(launch, tmp_path):
    folder = DataFolder(tmp_path / "data")
    folder.prepare()
    game = Score("Ada", 0, "2026-12-24", marked=True, board="spinny/classic")
    games = (replace(game, score=points, id=f"g{points}") for points in range(100, 1001, 100))
    folder.history.write_bytes(history_lines(games))
    player = launch(player="Ada")
    assert player.sees("1,000*") and in_view(player, player.widgets(Ranking)[0])
    places = [card.winfo_rooty() for card in player.widgets(ChoiceCard)]
    player.click("Party")
    assert player.sees("At the table: ")
    assert [card.winfo_rooty() for card in player.widgets(ChoiceCard)] == places


@pytest.mark.parametrize("button", ["Calendar", "Choose Players"])
def test_the_window_grows_after_a_screen_has_gone(player, button):
    if button == "Choose Players":
        player.click("Party")
    player.click(button)
    player.press("Escape")
    player.resize(1700, 1000)
    assert player.theme.zoom == 1.5 and not player.folder.log.exists()
