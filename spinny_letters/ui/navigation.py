"""Where the player is, as values, and the ways from one place to another."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from ..rules.game.modes import GAMES, Mode, modes_of
from ..rules.game.values import NO_SETUP, Setup
from ..rules.learn.pack import Pack
from ..rules.record.challenge import Challenge
from ..rules.record.result import Result
from ..services.session import Session
from ..services.signal import Signal
from ..sharing import Invitation


class Home(NamedTuple):
    mode: Mode
    challenge: Challenge | None = None
    setup: Setup = NO_SETUP


class Play(NamedTuple):
    session: Session


class Pause(NamedTuple):
    session: Session


class Results(NamedTuple):
    result: Result
    past: bool = False
    """Whether it is a review, opened from Progress."""


class Seating(NamedTuple):
    pass


class Standings(NamedTuple):
    session: Session


class ChallengeEntry(NamedTuple):
    paste: bool = False


class SideBySide(NamedTuple):
    invitation: Invitation
    own: Result


class Calendar(NamedTuple):
    mode: Mode


class ImportList(NamedTuple):
    pass


class PackList(NamedTuple):
    chosen: str = ""


class PackEditor(NamedTuple):
    pack: Pack | None = None


class ClassResults(NamedTuple):
    pack: Pack


class OwnWordList(NamedTuple):
    pass


class Page(Enum):
    """The places that the top bar leads to."""

    PROGRESS = auto()
    WORD_LIST = auto()
    SETTINGS = auto()
    HELP = auto()
    MESSAGES = auto()
    PLAYERS = auto()


Route = (
    Home
    | Play
    | Pause
    | Results
    | Seating
    | Standings
    | ChallengeEntry
    | SideBySide
    | Calendar
    | ImportList
    | PackList
    | PackEditor
    | ClassResults
    | OwnWordList
    | Page
)
Go = Callable[[], object]


class Navigator:
    """Each game has a stack of its own, so that coming back to it finds it as it was left."""

    def __init__(self, first: Home) -> None:
        self.changed: Signal[[]] = Signal()
        self.ask_to_leave: Callable[[Go], object] = lambda go: go()
        """Stands between every move and its making, for a screen with unsaved work."""
        self.game = first.mode.game
        self.stacks: dict[str, list[Route]] = {game: [Home(modes_of(game)[0])] for game in GAMES}
        self.stacks[self.game] = [first]

    @property
    def route(self) -> Route:
        return self._stack[-1]

    def push(self, *routes: Route) -> None:
        self._go([*self._stack, *routes])

    def replace(self, route: Route) -> None:
        self._go([*self._stack[:-1], route])

    def back(self) -> None:
        self._go(self._stack[:-1] or self._stack)

    def home(self, route: Home | None = None, *over: Route) -> None:
        """Go to the start screen as it was left, or to a new one with other screens over it."""
        self._go([route, *over] if route else self._stack[:1], route.mode.game if route else None)

    def play(self, session: Session, *, paused: bool = False) -> None:
        game = session.mode.game
        pause = [Pause(session)] if paused else []
        self._go([self.stacks[game][0], Play(session), *pause], game)

    def toggle(self, page: Page) -> None:
        """Open a page in place of any other, or close it if it is on show.

        Players goes over another page, so that Progress is still there for the next player.
        """
        closing = self.route is page
        if page is Page.PLAYERS:
            self._go(self._stack[:-1] if closing else [*self._stack, page])
        else:
            self._go(self._under_pages() if closing else [*self._under_pages(), page])

    def switch(self, game: str) -> None:
        """The game that is on show goes to its start screen, unless it is being played."""
        if game != self.game:
            self._go(self.stacks[game], game)
        elif isinstance(self.route, Page | Play | Pause):
            self._go(self._under_pages())
        else:
            self.home()

    def drop_left_games(self) -> None:
        """Forget the games that have been left, as when another player takes the keyboard."""

        def is_left(route: Route) -> bool:
            if not isinstance(route, Play | Pause):
                return False
            return not (route.session.open or route.session.game.ending)

        for stack in self.stacks.values():
            stack[:] = [route for route in stack if not is_left(route)]
        self.changed.emit()

    @property
    def _stack(self) -> list[Route]:
        return self.stacks[self.game]

    def _under_pages(self) -> list[Route]:
        pages = (place for place, route in enumerate(self._stack) if isinstance(route, Page))
        return self._stack[: next(pages, None)]

    def _go(self, stack: list[Route], game: str | None = None) -> None:
        def go() -> None:
            self.stacks[self.game] = self._under_pages()
            self.game = game or self.game
            self.stacks[self.game] = stack
            self.changed.emit()

        self.ask_to_leave(go)
