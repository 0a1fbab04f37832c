"""Opens a word in Wiktionary, in the player's browser."""

from functools import partial
from threading import Thread
from typing import TYPE_CHECKING

from ..rules.words import Word
from . import theme
from .theme import Font
from .widgets import Link

if TYPE_CHECKING:
    from .app import App


def look_up(app: "App", word: Word) -> None:
    import webbrowser  # Slow to import, and seldom needed.

    address = f"https://en.wiktionary.org/wiki/{word}#English"
    app.status.say(f"Opening {address} in your browser.")
    # Some browsers make the call wait until they close.
    Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def word_link(
    app: "App",
    at: tuple[float, float],
    word: Word,
    font: Font = theme.STRONG,
    color: str = theme.AMBER,
    fit: float = 0,
) -> Link:
    return Link(app.controls, at, word.upper(), partial(look_up, app, word), font, color, fit=fit)
