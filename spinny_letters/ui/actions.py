"""What a player can do, each declared once. The button, the key and Help all come from here."""

import sys
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Action(NamedTuple):
    label: str
    run: Callable[[], object]
    enabled: Callable[[], bool] = lambda: True
    keys: tuple[str, ...] = ()
    """As `Key.name` gives them. The first is shown on the button."""

    def named(self, label: str) -> "Action":
        return self._replace(label=label)


class Shortcut(NamedTuple):
    """An action that has a key, before a screen says what it does there."""

    label: str
    keys: tuple[str, ...]
    about: str = ""
    """For Help, where the label doesn't say enough."""

    def does(self, run: Callable[[], object], enabled: Callable[[], bool] = lambda: True) -> Action:
        return Action(self.label, run, enabled, self.keys)


def on_keys(
    run: Callable[[T], object], values: Mapping[str, T], enabled: Callable[[], bool] = lambda: True
) -> list[Action]:
    """For keys that have no button, such as the arrows. Each runs it with a value of its own."""
    return [Action("", partial(run, value), enabled, (key,)) for key, value in values.items()]


def run_key(actions: Iterable[Action], key: str, held: bool) -> bool:
    """Run the first that has the key and is enabled. Returns whether there is one."""
    action = next((each for each in actions if key in each.keys and each.enabled()), None)
    if action and not held:  # A held Delete would remove a whole list.
        action.run()
    return bool(action)


def key_label(key: str) -> str:
    return key.replace("Ctrl+", "Cmd+") if sys.platform == "darwin" else key


def with_key(action: Action | Shortcut) -> str:
    return f"{action.label}: {key_label(action.keys[0])}"


# The function keys need Fn on a Mac, so each has a twin.
HELP = Shortcut("Help", ("F1", "Ctrl+1"))
OTHER_GAME = Shortcut("The other game", ("F2", "Ctrl+2"))
PROGRESS = Shortcut("Progress", ("F3", "Ctrl+3"))
WORD_LIST = Shortcut("Edit Word List", ("F4", "Ctrl+4"))
SETTINGS = Shortcut("Settings", ("F5", "Ctrl+5", "Ctrl+,"))
PLAYERS = Shortcut("Players", ("F6", "Ctrl+6"))
MESSAGES = Shortcut("Messages", ("F8", "Ctrl+8"))
FULL_SCREEN = Shortcut("Full Screen", ("F11", "Ctrl+Enter", "Alt+Enter"), "Full screen")
LARGER_TEXT = Shortcut("Larger text", ("Ctrl++", "Ctrl+="))
SMALLER_TEXT = Shortcut("Smaller text", ("Ctrl+-",))
BACK = Shortcut("Back", ("Esc",))

SPEECH = Shortcut("Speech", ("F7", "Ctrl+7"), "Turn speech on or off")
SAY_AGAIN = Shortcut("Say It Again", ("Ctrl+R",), "Repeat the puzzle, or the screen")
SAY_TIME = Shortcut("Say the time", ("Ctrl+T",))
SAY_SCORE = Shortcut("Say the score", ("Ctrl+P",))
NEXT_LINE = Shortcut("Read the next line", ("Ctrl+Down",))
PREVIOUS_LINE = Shortcut("Read the line before", ("Ctrl+Up",))

START = Shortcut("Start Game", ("Space", "Enter"), "Start a game")
CONTINUE = Shortcut("Continue", ("C",), "Continue an unfinished game")
PREVIOUS_MODE = Shortcut("Previous mode", ("Left",))
NEXT_MODE = Shortcut("Next mode", ("Right",))
PASTE_CHALLENGE = Shortcut("Paste a challenge", ("Ctrl+V",))
CALENDAR = Shortcut("Calendar", ("D",), "The Daily's calendar")
PLAY_AGAIN = Shortcut("Play Again", ("Space", "Enter"))
NEXT_PLAYER = Shortcut("Next player", ("N",), "After a game, pass the turn on")
COPY_RESULT = Shortcut("Challenge a friend", ("Ctrl+C",), "Copy a result for a friend")
ALL_WORDS = Shortcut("All words", ("A",), "List all the words for a round")
CONFIRM = Shortcut("OK", ("Enter",))
SAVE = Shortcut("Save", ("Ctrl+S",))
REMOVE = Shortcut("Remove", ("Delete",))
NEW_LIST = Shortcut("New List", ("Ctrl+N",))

PAUSE = Shortcut("Pause", ("Esc",), "Pause, and resume")
RESUME = Shortcut("Resume", ("Esc", "Space", "Enter"))
SUBMIT = Shortcut("Submit", ("Enter",), "Submit the word")
ALLOW = Shortcut("Allow This Word", ("+",), "Allow a refused word for good")
STOP = Shortcut("Stop Letters", ("Space", "Enter"), "Stop the reels")
SKIP = Shortcut("Skip", ("Tab",), "Skip, in a mode that has skips")
HINT = Shortcut("Hint", ("?", "Up", "/"), "Hint, in a mode that has hints")
START_TURN = Shortcut("Stop Letters", ("Space",))
"""Not Enter, which the last player may press once too often."""
PASS = Shortcut("Pass", ("Tab",), "Pass, in Party and Jackpot")
RESPINS = (
    Shortcut("Respin First", ("1",), "Respin the first letter, in Jackpot"),
    Shortcut("Respin Last", ("2",), "Respin the last letter"),
)
NO_CHARM = Shortcut("Take None", ("0",))
RACK_HINT = HINT._replace(keys=("?", "/"))
SHUFFLE = Shortcut("Shuffle", ("Space",), "Shuffle the rack")
CLEAR = Shortcut("Clear", ("Tab",), "Put all the tiles back")
LAST_WORD = Shortcut("Last Word", ("Up",), "Bring back the last word")
FINISH_LEVEL = Shortcut("Finish Level", ("Right",), "Finish a level that is won")
NEXT_LEVEL = Shortcut("Next Level", ("Enter", "Space", "Right"))
SEE_RESULTS = Shortcut("See Results", (*NEXT_LEVEL.keys, "Esc"))

IN_GAME = {
    "spinny": (STOP, SUBMIT, SKIP, PASS, *RESPINS, HINT, ALLOW, PAUSE),
    "twist": (SUBMIT, SHUFFLE, RACK_HINT, CLEAR, SKIP, LAST_WORD, FINISH_LEVEL, ALLOW, PAUSE),
}
ON_MENUS = (
    START,
    CONTINUE,
    PREVIOUS_MODE,
    NEXT_MODE,
    CALENDAR,
    PASTE_CHALLENGE,
    NEXT_PLAYER,
    COPY_RESULT,
    BACK,
)
WITH_SPEECH = (SPEECH, SAY_AGAIN, SAY_TIME, SAY_SCORE, NEXT_LINE, PREVIOUS_LINE)
EVERYWHERE = (
    *(HELP, OTHER_GAME, PROGRESS, WORD_LIST, SETTINGS, PLAYERS, MESSAGES),
    *(FULL_SCREEN, LARGER_TEXT, SMALLER_TEXT),
)
