"""The cache may save time, and may never change a picture."""

import os
import subprocess
import sys
from pathlib import Path

import platformdirs
import pytest

from spinny_letters.ui.theme import art_cache
from spinny_letters.ui.theme.art import Picture, Plate, gradient, lettering, plate_picture
from spinny_letters.ui.theme.art_cache import ArtCache


def drawing(radius=9, color="#ff0000", letter="S"):
    picture = Picture(40, 30, "#000000")
    picture.rounded(picture.box, radius, gradient(color, "#0000ff"))
    picture.text(20, 15, letter, 20, "#ffffff")
    return picture


@pytest.fixture
def painted(monkeypatch):
    """The pictures that had to be painted."""
    pictures, paint = [], Picture.paint
    monkeypatch.setattr(Picture, "paint", lambda self: pictures.append(self) or paint(self))
    return pictures


def test_a_picture_is_painted_once_and_comes_back_the_same(tmp_path, painted):
    first, second = (ArtCache(tmp_path / "new" / "art").ppm(drawing()) for _ in range(2))
    assert len(painted) == 1 and first == second == drawing().ppm()


@pytest.mark.parametrize("change", [{"radius": 3}, {"color": "#00ff00"}, {"letter": "É"}])
def test_a_changed_drawing_never_shows_the_old_picture(tmp_path, monkeypatch, change):
    monkeypatch.setattr(art_cache.zlib, "crc32", lambda _: 0)  # Not even if the names clash.
    old = ArtCache(tmp_path).ppm(drawing())
    assert ArtCache(tmp_path).ppm(drawing(**change)) == drawing(**change).ppm() != old


def test_a_new_version_or_a_changed_painter_paints_again(tmp_path, monkeypatch, painted):
    painter = tmp_path / "painter.py"
    painter.write_text("old")
    monkeypatch.setattr(art_cache, "__file__", str(tmp_path / "art_cache.py"))
    ArtCache(tmp_path).ppm(drawing())
    painter.write_text("newer")
    ArtCache(tmp_path).ppm(drawing())
    monkeypatch.setattr(art_cache, "__version__", "99.0")
    ArtCache(tmp_path).ppm(drawing())
    assert len(painted) == 3


@pytest.mark.parametrize(
    "damage",
    [
        lambda kept: b"",
        lambda kept: kept[:-1],
        lambda kept: bytes(len(kept)),
        lambda kept: kept[:-40] + bytes([kept[-40] ^ 1]) + kept[-39:],
    ],
    ids=["empty", "cut short", "zeroed", "one bit"],
)
def test_a_damaged_file_is_painted_again_and_mended(tmp_path, painted, damage):
    right = ArtCache(tmp_path).ppm(drawing())
    [file] = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert [ArtCache(tmp_path).ppm(drawing()) for _ in range(2)] == [right, right]
    assert len(painted) == 2


@pytest.mark.parametrize("error", [PermissionError(13, "Read-only"), OSError(28, "Full")])
def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path, monkeypatch, error):
    def refuse(*_):
        raise error

    monkeypatch.setattr(Path, "write_bytes", refuse)
    assert ArtCache(tmp_path).ppm(drawing()) == drawing().ppm()


def test_a_file_in_the_folders_place_is_left_alone(tmp_path):
    (tmp_path / "cache").write_text("mine")
    assert ArtCache(tmp_path / "cache").ppm(drawing()) == drawing().ppm()
    assert (tmp_path / "cache").read_text() == "mine"


def test_it_stays_within_its_size_and_removes_only_its_own(tmp_path, painted):
    (tmp_path / "notes.txt").write_text("mine")
    for start in range(6):
        cache = ArtCache(tmp_path, most_bytes=30_000)
        for width in range(10 * start, 10 * start + 5):
            cache.ppm(last := plate_picture(Plate("#000000", "#ffffff", 4), 20 + width, 20))
            assert len(list(tmp_path.glob("*.art"))) * 4096 <= 30_000
    cache.ppm(last)
    assert len(painted) == 30 and (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.skipif(sys.platform != "linux", reason="Only there can the usual places be moved.")
def test_only_the_usual_data_folder_uses_the_systems_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    usual = platformdirs.user_data_path("spinny-letters")
    assert art_cache.folder_for(usual) == Path(os.environ["XDG_CACHE_HOME"], "spinny-letters/art")
    for other in (tmp_path / "scratch", tmp_path / "stick" / "spinny-letters"):
        assert art_cache.folder_for(other) == other / "cache"


def test_lettering_is_as_wide_as_its_letters():
    narrow, wide = (lettering(text, 13, "#ffffff", "#000000").paint() for text in ("Il", "WW"))
    assert narrow.width < 13 < wide.width
    for image in (narrow, wide):
        left, _, right, _ = image.getbbox()
        assert (left, right) == (1, image.width - 1)


START = """
import sys, tkinter
from spinny_letters import cli

def close_once_drawn(root):
    if not root.winfo_viewable():
        root.wait_visibility()
    root.update()
    root.tk.call(root.protocol("WM_DELETE_WINDOW"))

tkinter.Tk.mainloop = close_once_drawn
cli.main(["--offline", "--data-dir", sys.argv[1]])
print("PIL" in sys.modules)
"""
GAME = """
import pathlib, sys
from spinny_letters.ui.theme import art_cache
from tests.ui.player import Player

folder = pathlib.Path(sys.argv[1])
art_cache.keep_for(folder)
player = Player(folder, seed=int(sys.argv[2]))
player.press("space")
for _ in range(3):
    player.play_word()
player.end_game()
player.wait(3)
player.close()
print("PIL" in sys.modules)
"""


@pytest.mark.parametrize("program", [START, GAME], ids=["start screen", "game of Classic"])
def test_only_the_first_start_imports_pillow(display, tmp_path, pytestconfig, program):
    def imports_pillow(seed):
        command = [sys.executable, "-c", program, str(tmp_path), seed]
        return subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True, timeout=60)

    assert [imports_pillow(seed).strip() for seed in "12"] == ["True", "False"]
