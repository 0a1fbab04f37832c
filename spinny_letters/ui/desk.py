"""One game's place in the window: its mode, its match, and the way from screen to screen."""

from typing import TYPE_CHECKING

from ..rules.challenge import Challenge
from ..rules.match import Match, SavedMatch, new_match
from ..rules.modes import Mode, board_of
from ..rules.spinny import SpinnyGame
from ..storage.seeds import new_game_id
from .screen import Screen
from .start_screen import StartScreen

if TYPE_CHECKING:
    from .app import App
    from .play_screen import PlayScreen

SAVE_EVERY = 1.0
"""Seconds on the clock between saves of a game in progress."""


class Desk:
    """A game is paused whenever its screen isn't the one on show: nothing else lets time pass."""

    def __init__(self, app: "App", mode: Mode) -> None:
        self.mode = mode
        self.challenge: Challenge | None = None
        self.offers: list[SavedMatch] = []
        """Unfinished games that can be carried on, oldest first. Their scores are recorded."""
        self.best_before = 0
        """The board's best score when the match began."""
        self.play: PlayScreen | None = None
        self._app = app
        self._recorded = False
        self._since_save = 0.0

    @property
    def offer(self) -> SavedMatch | None:
        """The latest unfinished game of this mode, or else of any."""
        return max(self.offers[::-1], key=lambda saved: saved.mode == self.mode, default=None)

    def front(self) -> Screen:
        """The screen that the player comes back to."""
        if self.play is None:
            return StartScreen(self._app, self)
        # The screens of a game are imported once one begins, which keeps the start quick.
        from .pause_screen import PauseScreen
        from .results import Results

        if self.play.match.game.ending:
            return Results(self._app, self, self.play.match)
        return PauseScreen(self._app, self, self.play)

    def choose(self, mode: Mode, challenge: Challenge | None = None) -> None:
        """Go to a mode's start screen. A game in progress is kept, to be carried on."""
        if saved := self.put_away(recording=True):
            self.offers.append(saved)
        self.mode, self.challenge, self.play = mode, challenge, None
        self._app.go_home(self)

    def start(self) -> None:
        """Begin a game. It takes the place of any unfinished one of the same mode."""
        app = self._app
        self._end()
        while (offer := self.offer) and offer.mode == self.mode:
            self.offers.remove(offer)
            app.scorebook.record(offer.score, finished=True)
        name, seed = app.preferences.now.name, next(app.seeds)
        self._open(new_match(self.mode, name, app.now(), new_game_id(), seed, self.challenge))
        self.resume()

    def carry_on(self) -> None:
        """Take up the offered game, paused."""
        if offer := self.offer:
            self.offers.remove(offer)
            self.mode, self.challenge = offer.mode, None
            self._open(offer)
            self._app.go_home(self)

    def resume(self) -> None:
        if self.play:
            self._app.words.refresh()
            self.play.match.game.words_changed()
            self._app.show(self.play)
            self.played()

    def pause(self) -> None:
        self._app.go_home(self)

    def end_game(self) -> None:
        self._end()
        self.resume()

    def played(self, seconds: float = SAVE_EVERY) -> None:
        """Note that the game has moved on: save it if that is due, or record it if it is over."""
        if self.play is None or self._recorded:
            return
        match = self.play.match
        self._since_save += seconds
        if match.game.ending:
            self._recorded = True
            self._app.preferences.enrol(match.score().name)
            self._app.scorebook.record(match.score(), finished=True)
        elif self._since_save >= SAVE_EVERY:
            self._since_save = 0
            self._app.scorebook.save_progress(match.saved())
            self._app.words.refresh()

    def put_away(self, *, recording: bool = False) -> SavedMatch | None:
        """Save a game in progress with its exact clock, and perhaps record its score so far."""
        if self.play is None or self.play.match.game.ending:
            return None
        saved = self.play.match.saved()
        self._app.scorebook.save_progress(saved)
        if recording:
            self._app.scorebook.record(saved.score, finished=False)
        return saved

    def _open(self, saved: SavedMatch) -> None:
        from .spinny_screen import SpinnyScreen
        from .twist_screen import TwistScreen

        self._app.words.refresh()
        match = Match(saved, self._app.words.lexicon)
        rows = self._app.scorebook.top_ten(board_of(match.mode))
        self.best_before = next((row.score for row in rows if row.id != saved.score.id), 0)
        self._recorded = False
        self.play = (
            SpinnyScreen(self._app, self, match, match.game)
            if isinstance(match.game, SpinnyGame)
            else TwistScreen(self._app, self, match, match.game)
        )

    def _end(self) -> None:
        if self.play:
            self.play.match.game.end()
            self.played()
