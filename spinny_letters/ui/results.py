"""The results and the review of a game, for either game."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..rules import challenge
from ..rules.game import Ending
from ..rules.leaderboard import LONGEST_NAME, Score
from ..rules.match import Match
from ..rules.modes import board_of
from ..rules.spinny import SpinnyGame
from ..rules.words import Pair, Word
from ..wording import plural, title_of
from . import theme
from .fields import Field
from .keyboard import Key
from .lookup import word_link
from .marquee import marquee
from .screen import Screen
from .stage import Box
from .tiles import draw_tile
from .top_ten import draw_top_ten
from .widgets import Button, Pager

if TYPE_CHECKING:
    from .app import App
    from .desk import Desk

LEFT, RIGHT = theme.MARGIN, 630
BOARD = Box(654, 70, 340, 388)
ROW = 26
_HEADINGS = {Ending.TIME_UP: "Time's up", Ending.COMPLETED: "Finished"}
_REASONS = {Ending.TIME_UP: "out of time", Ending.NOTHING_TO_DEAL: "no words are left to play"}
_COLUMNS = {
    "spinny": {"PAIR": 14, "YOUR WORD": 80, "TIME": 296, "A LONGER WORD": 366},
    "twist": {"RACK": 14, "YOUR LONGEST": 150, "TIME": 316, "LONGEST MISSED": 400},
}


def result_text(match: Match, score: Score) -> str:
    """A few lines for a friend, with no spoilers."""
    title = title_of(match.mode)
    if match.mode.daily:
        title += f" {challenge.day_of(match.seed)}" + " (practice)" * score.practice
    squares = "".join("🟩" if each.word else "⬛" for each in match.game.rounds)
    marked = " (with my own words)" * score.marked
    lines = (
        title,
        f"{score.score:,} points, {plural(score.words, 'word')}{marked}",
        squares[:40],
        f"Can you beat it? {challenge.encode(match.challenge())}",
    )
    return "\n".join(filter(None, lines))


class Results(Screen):
    def __init__(self, app: "App", desk: "Desk", match: Match) -> None:
        super().__init__(app)
        self._desk, self._match, self._game = desk, match, match.game
        has_reveal = isinstance(self._game, SpinnyGame) and bool(self._game.examples)
        self._top = 252 if has_reveal else 152
        self._pager = Pager(int((454 - self._top - 30) // ROW), app.redraw)

    @property
    def _score(self) -> Score:
        return self.app.scorebook.as_counted(self._match.score())

    @property
    def _lost(self) -> bool:
        return self._match.lead is not None and self._match.lead <= 0

    def draw(self) -> None:
        match, controls = self._match, self.controls
        score = self._score
        best = score.score > self._desk.best_before and not score.practice
        ending = self._game.ending or Ending.ENDED
        self.heading("New best!" if best else _HEADINGS.get(ending, "Game over"))
        marquee(self.stage, RIGHT, 88, str(score.score), 5, [theme.CREAM], "e")
        self.stage.text(RIGHT, 128, "POINTS", theme.LABEL, theme.MUTED, "e")
        self.stage.text(LEFT, 128, self._summary(score), color=theme.MUTED, anchor="w", fit=520)
        box = Box(LEFT, 500, 240, 54)
        label = "Try Again" if self._lost and self._desk.challenge else "Play Again"
        Button(controls, box, label, self.enter, theme.PRIMARY, "Space", theme.LARGE)
        Button(controls, Box(292, 505, 130, 46), "Menu", self.escape, key="Esc")
        if match.mode.shared:
            Button(controls, Box(434, 505, RIGHT - 434, 46), "Copy result", self._copy)
            self._draw_field(535, "CODE", challenge.encode(match.challenge()), None)
        self._draw_field(488, "NAME", score.name, self._rename)
        if isinstance(self._game, SpinnyGame) and (examples := self._game.examples):
            self._draw_reveal(self._game.pair, examples)
        self._draw_review()
        rows = self.app.scorebook.top_ten(board_of(match.mode))
        draw_top_ten(self.stage, BOARD, match.mode, rows, self.app.now().year, score.id)

    def key(self, key: Key) -> bool:
        copying = key.command and key.name.lower() == "c" and not self.controls.typing
        if copying and self._match.mode.shared:
            self._copy()
            return True
        return False

    def enter(self) -> None:
        if not self._lost:
            self._desk.challenge = None
        self._desk.start()

    def escape(self) -> None:
        self._desk.choose(self._desk.mode)

    def scroll(self, rows: int) -> None:
        self._pager.scroll(rows)

    def _summary(self, score: Score) -> str:
        match = self._match
        facts = [match.mode.name.title(), plural(score.words, "word")]
        if score.level:
            facts.append(f"level {score.level}")
        if self._game.ending in _REASONS:
            facts.append(_REASONS[self._game.ending])
        if (lead := match.lead) is not None:
            outcome = f"won by {lead:,}" if lead > 0 else f"lost by {-lead:,}" if lead else "tied"
            facts.append(f"challenge {outcome}")
        if score.practice:
            facts.append("practice, so not on the board")
        if score.marked:
            facts.append("* with your own words")
        return "  ·  ".join(facts)

    def _draw_reveal(self, pair: Pair, examples: list[Word]) -> None:
        stage = self.stage
        stage.plate(Box(LEFT, 150, RIGHT - LEFT, 92), theme.PANEL, theme.RAISED)
        for x, letter in zip((LEFT + 38, LEFT + 116), pair, strict=True):
            draw_tile(stage, Box.around(x, 196, 46, 54), letter)
        stage.text(LEFT + 77, 196, "…", theme.LARGE, theme.MUTED)
        x, (example, *others) = LEFT + 158, examples
        stage.text(x, 167, "You could have played", theme.SMALL, theme.MUTED, "w")
        word_link(self.app, (x, 194), example, theme.LARGE, fit=RIGHT - x - 12)
        at = float(x)
        for word in others:
            # Rather than crowd the line, leave out a word that might not fit.
            if at + len(word) * theme.LABEL.size * 0.75 < RIGHT:
                at = word_link(self.app, (at, 224), word, theme.LABEL, theme.CREAM).box.right + 10

    def _draw_review(self) -> None:
        stage, game = self.stage, self._game
        box = Box(LEFT, self._top, RIGHT - LEFT, BOARD.bottom - self._top)
        stage.plate(box, theme.PANEL, theme.RAISED)
        rounds = game.rounds
        if not rounds:
            stage.text(*box.middle, "No words this time.", color=theme.MUTED)
        columns = _COLUMNS[game.mode.game]
        for title, x in columns.items() if rounds else ():
            stage.text(LEFT + x, box.y + 18, title, theme.LABEL, theme.MUTED, "w")
        letters_x, word_x, time_x, review_x = (LEFT + x for x in columns.values())
        stage.text(LEFT, 478, "Click a word to look it up.", theme.SMALL, theme.MUTED, "w")
        for row, number in enumerate(self._pager.draw(self.controls, RIGHT, 478, len(rounds))):
            y, (letters, word, seconds, _) = box.y + 44 + row * ROW, rounds[number]
            shown = "…".join(letters) if len(letters) == 2 else letters
            stage.text(letters_x, y, shown.upper(), theme.LABEL, anchor="w")
            if word:
                word_link(
                    self.app, (word_x, y), word, theme.LABEL, theme.CREAM, time_x - word_x - 10
                )
            else:
                stage.text(word_x, y, "none", theme.SMALL, theme.MUTED, "w")
            stage.text(time_x, y, f"{seconds:.1f} s", theme.SMALL, theme.MUTED, "w")
            if longer := game.review(number):
                word_link(self.app, (review_x, y), longer, theme.LABEL, fit=RIGHT - review_x - 10)

    def _draw_field(
        self, y: float, label: str, text: str, commit: Callable[[str], None] | None
    ) -> None:
        self.stage.text(BOARD.x + 4, y, label, theme.LABEL, theme.MUTED, "w")
        box = Box(BOARD.x + 60, y - 19, BOARD.width - 60, 38)
        Field(
            self.controls, box, label.lower(), text, commit, LONGEST_NAME if commit else len(text)
        )

    def _rename(self, text: str) -> None:
        """Put this game under another name, which is then the player's."""
        preferences = self.app.preferences
        preferences.set_name(text)
        preferences.enrol(preferences.now.name)
        self._match.rename(preferences.now.name)
        self.app.scorebook.record_renamed(self._match.score())
        self.app.redraw()

    def _copy(self) -> None:
        self.stage.clipboard_clear()
        self.stage.clipboard_append(result_text(self._match, self._score))
        self.app.status.say("Copied. Paste it to a friend, who can play the same letters.")
