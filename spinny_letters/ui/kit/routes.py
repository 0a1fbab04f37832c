"""Every screen, a line each, and the navigator that goes from one to another."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, ParamSpec

from ...rules.game.modes import GAMES, Kind, Mode, modes_of
from ...rules.game.values import NO_SETUP, Setup
from ...services.signal import Signal

if TYPE_CHECKING:
    from ...rules.learn.pack import Pack
    from ...rules.record.challenge import Challenge
    from ...rules.record.result import Result
    from ...services.session import Session
    from ...sharing import Invitation

P = ParamSpec("P")
Go = Callable[[], object]


def load(name: str) -> Any:
    """What has that name under `ui`, imported now if it hasn't been."""
    module, _, member = name.rpartition(".")
    return getattr(import_module(f"..{module}", __package__), member)


class Place(Generic[P]):
    """A screen, known by name, so that any feature can lead to it without loading it."""

    def __init__(self, screen: str, **options: object) -> None:
        self.screen, self._options = screen, options

    def __call__(self, *values: P.args, **named: P.kwargs) -> Route:
        """The screen will be given these, after the stage."""
        return Route(self, values, {**self._options, **named})


class ResultPlace(Place["Result"]):
    """Gives way to a mode's own screen for its results, if `OWN_RESULTS` has one."""

    def __call__(self, result: Result, /) -> Route:
        own = OWN_RESULTS.get(f"{result.mode.game}/{result.mode.name}")
        return own(result) if own else super().__call__(result)


class Route:
    """One visit to a place. Its screen lives as long as it is on a stack."""

    def __init__(self, place: Place[...], values: tuple[Any, ...], named: dict[str, Any]) -> None:
        self.place, self.values, self.named = place, values, named

    @property
    def session(self) -> Session | None:
        """The game that is being played here, or is paused."""
        return self.values[0] if self.place in (PAUSE, *PLAY.values()) else None


class Home(NamedTuple):
    """What the start screen offers first."""

    mode: Mode
    challenge: Challenge | None = None
    setup: Setup = NO_SETUP


HOME: Place[Home] = Place("home.screen.HomeScreen")
HELP: Place[[]] = Place("home.help.HelpScreen")

SETTINGS: Place[[]] = Place("settings.screen.SettingsScreen")

WORD_LIST: Place[[]] = Place("word_list.screen.WordListScreen")
IMPORT_LIST: Place[[]] = Place("word_list.screen.ImportListScreen")

PACKS: Place[str] = Place("learn.lists.ListsScreen")
LIST: Place[Pack] = Place("learn.one_list.ListScreen")
LIST_EDITOR: Place[Pack | None, bool] = Place("learn.editor.ListEditorScreen")
TEST: Place[Pack] = Place("learn.testing.ReadyScreen")
CLASS_TEST: Place[Pack] = Place("learn.testing.ClassTestScreen")
MARK: Place[Result] = Place("learn.testing.MarkScreen")
OWN_WORDS: Place[[]] = Place("learn.own_words.OwnWordsScreen")

RESULTS = ResultPlace("results.screen.ResultsScreen")
REVIEW = ResultPlace("results.screen.ResultsScreen", past=True)
OWN_RESULTS: dict[str, Place[Result]] = {"spinny/test": MARK}
COMPARED: Place[Result, Invitation] = Place("results.screen.ResultsScreen")

PLAYERS: Place[[]] = Place("players.screen.PlayersScreen")
PROGRESS: Place[[]] = Place("players.progress.ProgressScreen")

SEATING: Place[[]] = Place("party.seating.SeatingScreen")
STANDINGS: Place[Session] = Place("party.standings.StandingsScreen")

CALENDAR: Place[Mode] = Place("daily.calendar.CalendarScreen")

PAUSE: Place[Session] = Place("play.pause.PauseScreen")
PLAY: dict[str, Place[Session]] = {
    "spinny": Place("play.reels.ReelsScreen"),
    "spinny/party": Place("party.screen.PartyScreen"),
    "spinny/jackpot": Place("jackpot.screen.JackpotScreen"),
    "spinny/test": Place("learn.testing.TestScreen"),
    "twist": Place("play.racks.RackScreen"),
    "twist/clues": Place("play.racks.RackClueScreen"),
}
"""A mode is played on its game's screen, unless it has one of its own."""

PAGES = PROGRESS, WORD_LIST, SETTINGS, HELP, PLAYERS
"""The places that the top bar leads to."""


class Navigator:
    """Each game has a stack of its own, so that coming back to it finds it as it was left."""

    def __init__(self, first: Home) -> None:
        self.changed: Signal[[]] = Signal()
        self.ask_to_leave: Callable[[Go], object] = lambda go: go()
        """Stands between every move and its making, for a screen with unsaved work."""
        self.game = first.mode.game
        self.stacks = {game: [HOME(Home(modes_of(game)[0]))] for game in GAMES}
        self.stacks[self.game] = [HOME(first)]

    @property
    def route(self) -> Route:
        return self._stack[-1]

    @property
    def session(self) -> Session | None:
        """The game in play, even under Pause or a page."""
        return next((route.session for route in self._stack if route.session), None)

    def push(self, *routes: Route) -> None:
        self._go([*self._stack, *routes])

    def opens(self, place: Place[P], *values: P.args, **named: P.kwargs) -> Go:
        """For an action that leads to a place."""
        return lambda: self.push(place(*values, **named))

    def replace(self, route: Route) -> None:
        self._go([*self._stack[:-1], route])

    def back(self) -> None:
        self._go(self._stack[:-1] or self._stack)

    def home(self, offer: Home | None = None, *over: Route) -> None:
        """Go to the start screen as it was left, or to a new one with other screens over it."""
        if offer:
            self._go([HOME(offer), *over], offer.mode.game)
        else:
            self._go(self._stack[:1])

    def play(self, session: Session, *, paused: bool = False) -> None:
        game = session.mode.game
        place = PLAY.get(f"{game}/{session.mode.name}", PLAY[game])
        pause = [PAUSE(session)] if paused and session.mode.kind is not Kind.TEST else []
        self._go([self.stacks[game][0], place(session), *pause], game)

    def toggle(self, page: Place[[]]) -> None:
        """Open a page in place of any other, or close it if it is on show.

        Players goes over another page, so that Progress is still there for the next player.
        """
        closing = self.route.place is page
        if page is PLAYERS:
            self._go(self._stack[:-1] if closing else [*self._stack, page()])
        else:
            self._go(self._under_pages() if closing else [*self._under_pages(), page()])

    def switch(self, game: str) -> None:
        """The game that is on show goes to its start screen, unless it is being played."""
        if game != self.game:
            self._go(self.stacks[game], game)
        elif self.route.place in PAGES or self.route.session:
            self._go(self._under_pages())
        else:
            self.home()

    def drop_left_games(self) -> None:
        """Forget the games that have been left, as when another player takes the keyboard."""

        def is_left(session: Session | None) -> bool:
            return session is not None and not (session.open or session.game.ending)

        for stack in self.stacks.values():
            stack[:] = [route for route in stack if not is_left(route.session)]
        self.changed.emit()

    @property
    def _stack(self) -> list[Route]:
        return self.stacks[self.game]

    def _under_pages(self) -> list[Route]:
        pages = (depth for depth, route in enumerate(self._stack) if route.place in PAGES)
        return self._stack[: next(pages, None)]

    def _go(self, stack: list[Route], game: str | None = None) -> None:
        def go() -> None:
            self.stacks[self.game] = self._under_pages()
            self.game = game or self.game
            self.stacks[self.game] = stack
            self.changed.emit()

        self.ask_to_leave(go)
