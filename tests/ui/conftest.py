"""Window tests run on real Tk, on a private Xvfb and under Openbox where there are those."""

import gc
import os
import shutil
import sys
import warnings
from contextlib import ExitStack

import pytest

from tools.virtual_screen import virtual_screen


def fall_short(reason):
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    warnings.warn(reason, stacklevel=1)


@pytest.fixture(scope="session")
def display(tmp_path_factory):
    with ExitStack() as stack:
        if sys.platform == "linux" and shutil.which("Xvfb"):
            patch = stack.enter_context(pytest.MonkeyPatch.context())
            if not (managed := bool(shutil.which("openbox"))):
                fall_short("The window tests have no window manager: install openbox.")
            screen = virtual_screen(4000, 2400, managed=managed)
            patch.setenv("DISPLAY", stack.enter_context(screen))
        try:
            import tkinter

            tkinter.Tk().destroy()
        except Exception as error:
            reason = f"WINDOW TESTS DID NOT RUN, since Tk can't open a window: {error}"
            fall_short(reason)
            pytest.skip(reason)
        from spinny_letters.ui.theme import art_cache

        art_cache.keep_for(tmp_path_factory.mktemp("art"))
        yield


@pytest.fixture
def launch(display, tmp_path):
    """Opens the game. The test fails if any callback raises."""
    from tests.ui.player import Player

    players = []

    def launch(folder=tmp_path / "data", **options):
        players.append(Player(folder, **options))
        return players[-1]

    yield launch
    for player in players:
        player.close()
    gc.freeze()  # Its idle threads keep a closed game alive, and each collection would walk it.
    for player in players:
        assert not player.folder.log.exists(), player.folder.log.read_text()


@pytest.fixture
def player(launch):
    return launch()
