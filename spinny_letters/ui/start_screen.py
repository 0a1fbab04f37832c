"""The first thing that a player sees."""

from functools import partial
from typing import TYPE_CHECKING

from ..rules.challenge import is_stale
from ..rules.leaderboard import LONGEST_NAME, Score, same_player
from ..rules.modes import board_of, modes_of
from ..rules.record import first_attempt, record_of, streak
from ..wording import GAME_NAMES, plural
from . import texts, theme
from .fields import Field
from .keyboard import Key
from .marquee import marquee
from .screen import Screen
from .stage import Box
from .tiles import draw_tile
from .top_ten import draw_top_ten
from .widgets import Button, Link, choices

if TYPE_CHECKING:
    from .app import App
    from .desk import Desk

X = 334
"""The middle of the left column."""
BOARD = Box(654, 70, 340, 484)
_SAMPLES = {"spinny": "SpinnY", "twist": "TWISTS"}
"""The capitals are drawn as tiles."""


class StartScreen(Screen):
    def __init__(self, app: "App", desk: "Desk") -> None:
        super().__init__(app)
        self._desk = desk
        self._dailies: list[Score] | None = None
        if desk.mode.daily:
            app.scorebook.games(board_of(desk.mode), self._dailies_read)

    def draw(self) -> None:
        stage, desk, mode = self.stage, self._desk, self._desk.mode
        marquee(stage, X, 110, GAME_NAMES[mode.game], 7)
        self._draw_sample(_SAMPLES[mode.game])
        stage.text(X, 276, texts.blurb(mode), wrap=570)
        start = Box.around(X, 396, 340, 64)
        Button(self.controls, start, "Start Game", self.enter, theme.PRIMARY, font=theme.LARGE)
        self._draw_under_start()
        names = {each: each.name.title() for each in modes_of(mode.game)}
        choices(self.controls, Box.around(X, 332, 340, 40), names, mode, desk.choose)
        self._draw_player()
        rows = self.app.scorebook.top_ten(board_of(mode))
        draw_top_ten(stage, BOARD, mode, rows, self.app.now().year)

    def key(self, key: Key) -> bool:
        if self.controls.focused:
            return False
        if key.name in ("Left", "Right"):
            modes = modes_of(self._desk.mode.game)
            step = 1 if key.name == "Right" else -1
            self._desk.choose(modes[(modes.index(self._desk.mode) + step) % len(modes)])
        elif key.command and key.name.lower() == "v":
            self._enter_code(paste=True)
        elif key.char.lower() == "c" and self._desk.offer:
            self._desk.carry_on()
        else:
            return False
        return True

    def enter(self) -> None:
        self._desk.start()

    def escape(self) -> None:
        self.controls.focus_on(None)

    def _draw_sample(self, sample: str) -> None:
        for place, letter in enumerate(sample):
            box = Box.around(X + (place - (len(sample) - 1) / 2) * 66, 198, 58, 64)
            if letter.isupper():
                draw_tile(self.stage, box, letter)
            else:
                self.stage.text(box.middle[0], 196, letter.upper(), theme.WORD, theme.AMBER)
                self.stage.rect(Box(box.x + 6, box.bottom - 4, box.width - 12, 4), theme.EDGE)

    def _draw_under_start(self) -> None:
        desk = self._desk
        color = theme.GREEN if desk.challenge else theme.MUTED
        self.stage.text(X, 446, self._note(), theme.SMALL, color, fit=600)
        if offer := desk.offer:
            left = "" if offer.remaining is None else f", {texts.clock(offer.remaining)} left"
            label = f"Continue {offer.mode.name.title()}: {offer.score.score:,} points{left}"
            Button(self.controls, Box.around(X, 482, 440, 36), label, desk.carry_on, theme.GO, "C")

    def _note(self) -> str:
        desk, notes = self._desk, []
        if desk.challenge:
            marked = " (with their own words)" * desk.challenge.marked
            notes.append(f"Challenge: beat {desk.challenge.score:,} points{marked}")
        if self._dailies is not None:
            notes.append(self._daily_note(self._dailies))
        if desk.offer and desk.offer.mode == desk.mode:
            notes.append("A new game ends your unfinished one")
        others = (game for game, each in self.app.desks.items() if each.offer and each is not desk)
        waiting = (f"An unfinished game is waiting in {GAME_NAMES[game]}" for game in others)
        return ". ".join(notes) or next(waiting, "or press Space")

    def _daily_note(self, dailies: list[Score]) -> str:
        now, name = self.app.now(), self.app.preferences.now.name
        board = board_of(self._desk.mode)
        days = plural(streak(record_of(dailies, name, board).games, now), "day")
        first = first_attempt(dailies, name, board, now.date().isoformat())
        challenge = self._desk.challenge
        if challenge and is_stale(challenge, now.date()):
            return "It is another day's Daily, so it is practice"
        if first:
            return f"Today you scored {first.score:,}, so this is practice. Streak: {days}"
        return f"This is your try for today. Streak: {days}"

    def _draw_player(self) -> None:
        settings, y = self.app.preferences.now, 534
        self.stage.text(theme.MARGIN + 8, y, "NAME", theme.LABEL, theme.MUTED, "w")
        box = Box(104, y - 19, 262, 38)
        Field(self.controls, box, "name", settings.name, self._rename, LONGEST_NAME)
        ranked = (row.name for row in self.app.scorebook.top_ten(board_of(self._desk.mode)))
        others = [
            name for name in (*settings.players, *ranked) if not same_player(name, settings.name)
        ]
        if others:
            switch = partial(self._switch_player, others)
            Button(self.controls, Box(374, y - 19, 84, 40), "Switch", switch)
        at = (2 * X - theme.MARGIN - 8, y)
        Link(self.controls, at, "Play a challenge", self._enter_code, theme.LABEL, anchor="e")

    def _rename(self, name: str) -> None:
        self.app.preferences.set_name(name)
        self.app.redraw()

    def _switch_player(self, others: list[str]) -> None:
        """Take the next name in the alphabet."""
        current = self.app.preferences.now.name.casefold()
        self._rename(min(others, key=lambda name: (name.casefold() < current, name.casefold())))

    def _enter_code(self, paste: bool = False) -> None:
        from .challenge_screen import ChallengeScreen

        screen = ChallengeScreen(self.app)
        self.app.show(screen)
        if paste:
            screen.paste()

    def _dailies_read(self, games: list[Score]) -> None:
        self._dailies = games
        if self.app.screen is self:
            self.app.redraw()
