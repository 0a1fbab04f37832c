"""The rules and the keys."""

from . import theme
from .screen import Screen
from .stage import Box

_RULES = {
    "spinny": {
        "The game": "Stop the reels, then type a word that starts with the first letter and ends "
        "with the second. A word counts once a game. A refused word costs nothing.",
        "Classic": "You start with 60 seconds. Each word earns 100 points and 20 seconds. "
        "The pairs get harder at 2,500, 5,000 and 10,000 points.",
        "Blitz": "Words need four letters. The clock holds 60 seconds at most. The first word "
        "earns 12 seconds, and each one after it half a second less.\n"
        "Points a letter: 20 for a common word, 30 for a less common one, 40 for a rare one.",
        "Daily": "Blitz, with the same pairs for everyone on the same date. The first try counts.",
    },
    "twist": {
        "The game": "Make words of three letters or more from the rack, each tile once a word. "
        "A word that uses every tile wins the level. Without one, the game is over.",
        "Points": "30 for three letters, and 15 for each letter more. Every familiar word has a "
        "slot. Rarer words score too, as bonus words.",
        "Levels": "Six letters at first, seven from level 6, and eight from level 11. "
        "Timed gives two minutes a round. Untimed has no clock.",
        "Daily": "Three timed racks, the same for everyone on the same date. The first try counts.",
    },
}
_KEYS = {
    "spinny": {
        "Space": "Stop the reels",
        "Enter": "Stop, or submit the word",
        "Tab": "Skip (Blitz, Daily): costs 5 s",
        "? or Up": "Hint (Blitz, Daily): half points",
    },
    "twist": {
        "Enter": "Submit the word",
        "Space": "Shuffle",
        "Backspace": "Put the last tile back",
        "Tab / Up": "Clear / bring back the last word",
        "Right arrow": "Finish a level that is won",
    },
}
_EVERYWHERE = {
    "+": "Allow a refused word for good",
    "Esc": "Pause, with a menu, and resume",
    "Tab, arrows": "Move around a menu",
    "F1 / F2": "Help / the other game",
    "F3 / F4": "My Scores / Edit Word List",
    "F5 / F8": "Settings / messages",
    "F11": "Full screen (also Ctrl+Enter)",
}
_RULES_BOX, _KEYS_BOX = Box(40, 124, 576, 374), Box(630, 124, 354, 374)


class HelpScreen(Screen):
    page = "F1"

    def draw(self) -> None:
        stage, game = self.stage, self.app.desk.mode.game
        self.heading("How to play")
        for box in (_RULES_BOX, _KEYS_BOX):
            stage.plate(box, theme.PANEL, theme.RAISED)
        x, y = _RULES_BOX.x + 18, _RULES_BOX.y + 14
        for title, rule in _RULES[game].items():
            stage.text(x, y, title, theme.STRONG, theme.AMBER, "nw")
            item = stage.text(x, y + 25, rule, theme.SMALL, anchor="nw", wrap=_RULES_BOX.width - 30)
            y = stage.bounds(item).bottom + 12
        for row, (key, meaning) in enumerate({**_KEYS[game], **_EVERYWHERE}.items()):
            y = _KEYS_BOX.y + 26 + row * 29.5
            stage.text(_KEYS_BOX.x + 16, y, key, theme.LABEL, theme.AMBER, "w", fit=94)
            stage.text(_KEYS_BOX.x + 118, y, meaning, theme.SMALL, anchor="w", fit=226)
        self.back_button()
        credit = "Words from SCOWL, by Kevin Atkinson and contributors."
        stage.text(984, 532, credit, theme.SMALL, theme.MUTED, "e")

    def enter(self) -> None:
        self.escape()
