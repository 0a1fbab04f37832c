"""A player's totals, a chart of their scores, and every game."""

import tkinter as tk
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from statistics import mean

from ...rules.game.modes import MODES, Mode, board_of, modes_of
from ...rules.game.values import Score
from ...rules.record.result import Result
from ...services.assembly import Services
from ...services.dailies import daily_of
from ...storage.journal.journal import Journal
from ...wording import GAME_NAMES, name_of, plural
from .. import actions
from ..actions import Action
from ..kit import formats, routes
from ..kit.buttons import Button, MenuButton
from ..kit.dialogs import Dialog, tell
from ..kit.formats import GAME_COLORS, rank_name
from ..kit.frames import Card, Frame, listen
from ..kit.labels import Figure, Label, Paragraph
from ..kit.reflow import Columns, Flow, Panes, Room
from ..kit.screen import Screen, Stage
from ..kit.starting import practice
from ..kit.table import Column, Table
from ..party.wording import placing
from .charts import GAMES, RECENT, Chart, TypingCard, together
from .transfers import TransferActions

CHARTED = 60
"""How many of the latest games the chart has."""
_RECENT = 5


class ProgressScreen(Screen):
    spoken_name = "Progress"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._player, self._mode = "", modes_of(self.navigator.game)[0]
        self._build()
        self.paged = self._games.table.bar
        self._transfers = TransferActions(
            self,
            self.services.record,
            self.services.players,
            lambda: self.services.now().date(),
        )
        back = actions.BACK.does(self.navigator.back)
        transfer_buttons = [Button(self.footer, action) for action in self._transfers.all]
        self.footer.hold(Button(self.footer, back), trailing=transfer_buttons)
        self.actions = [
            back,
            actions.PREVIOUS_MODE.does(partial(self._step, -1)),
            actions.NEXT_MODE.does(partial(self._step, 1)),
            Action("", self._games.table.tree.focus_set, keys=("Down", "Up")),
        ]
        self.watch(self.services.players.changed, self.services.record.changed)

    def refresh(self) -> None:
        name = self.services.players.current.name
        self._counts = self.services.journal.counts(name)
        if name != self._player or not self._counts[board_of(self._mode)]:
            self._player = name
            latest = self.services.journal.latest_game(name, self.navigator.game)
            self._mode = MODES[latest.board] if latest else modes_of(self.navigator.game)[0]
        self._show_mode(self._mode)

    def arrange(self, room: Room) -> None:
        self._totals.arrange(room)

    def tick(self, seconds: float) -> None:
        self._transfers.tick()

    def _build(self) -> None:
        self._totals = Totals(self.body, self.services)
        panes = Panes(self.body, 370, snug=False)
        main = panes.main
        self.body.stack(self._totals, panes, tall=panes)
        typing = TypingCard(panes.side, self.services.players, self.services.record)
        learned = OwnWordsCard(panes.side, self.stage)
        panes.side.stack(typing, learned, tall=typing)
        chart = Card(main, (18, 10))
        self._games = GameTable(
            main, self.services.journal, lambda: self.services.now().date(), self._review
        )
        main.stack(chart, self._games)
        main.rowconfigure(0, weight=3)
        main.rowconfigure(1, weight=2)

        head = Frame(chart)
        self._mode_button = MenuButton(head, Action("", self._offer_modes), "chip")
        head.line_up(Label(head, "Scores", "heading"), self._mode_button)
        self._chart = Chart(chart, self._review)
        self._summary = Paragraph(chart, font="small", tone="quiet")
        chart.stack(head, self._chart, self._summary, gap=2, tall=self._chart)

    def _show_mode(self, mode: Mode) -> None:
        self._mode, board = mode, board_of(mode)
        games = self.services.journal.games(self._player, board, CHARTED)
        best = self.services.journal.best(self._player, board)
        self._mode_button.rename(self._title(mode))
        self._chart.show(games, best, GAME_COLORS[mode.game])
        self._summary.set(_summary(games) or f"{self._player} hasn't played this mode yet.")
        self._games.show(games, self._counts[board])
        self._totals.show(self._player, mode, self._counts[board], best)

    def _review(self, game: Score) -> None:
        if self.services.journal.unfinished_among([game]):
            text = "It can be continued from the start screen. Its review comes when it is over."
            tell(self, "This game isn't over", text)
        else:
            self.navigator.push(routes.REVIEW(self.services.journal.result(game)))

    def _modes(self) -> list[Mode]:
        """Those that the player has played, and the one on show."""
        return [m for board, m in MODES.items() if self._counts[board] or m == self._mode]

    def _title(self, mode: Mode) -> str:
        own = mode.game == self.navigator.game
        return name_of(mode) if own else f"{GAME_NAMES[mode.game]} {name_of(mode)}"

    def _offer_modes(self) -> None:
        def choice(mode: Mode) -> Action:
            games = self._counts[board_of(mode)]
            return Action(f"{self._title(mode)} ({games:,})", partial(self._show_mode, mode))

        Dialog(self, "Show", width=420).offer_list(*map(choice, self._modes()))

    def _step(self, step: int) -> None:
        modes = self._modes()
        self._show_mode(modes[(modes.index(self._mode) + step) % len(modes)])


def _summary(games: Sequence[Score]) -> str:
    """What the chart shows, in words."""
    points = [game.score for game in games if not game.practice]
    recent, before = points[-_RECENT:], points[-2 * _RECENT : -_RECENT]
    sentences = []
    if len(before) == _RECENT:
        change = round(mean(recent)) - round(mean(before))
        way = f", {'up' if change > 0 else 'down'} {abs(change):,}" if change else ""
        sentences.append(f"Your last {_RECENT} games average {round(mean(recent)):,}{way}.")
    if len(points) < len(games):
        sentences.append("Rings are practice games.")
    if games:
        sentences.append("Click a game to review it.")
    return " ".join(sentences)


_UNKNOWN = "–"


class Totals(Columns):
    def __init__(self, parent: tk.Misc, services: Services) -> None:
        super().__init__(parent, 120)
        self._services = services
        self._cards: dict[Figure, Card] = {}
        self._games, self._best = self._figure(""), self._figure("best score")
        self._words = self._figure("different words")
        self._speed, self._streak = self._figure("words a minute"), self._figure("Daily streak")

    def arrange(self, room: Room) -> None:
        """Where five don't fit in a row, the speed is left to the Typing card."""
        speed = [self._speed] if not room.narrow else []
        figures = self._games, self._best, self._words, *speed, self._streak
        self.hold(*(self._cards[figure] for figure in figures))

    def show(self, name: str, mode: Mode, games: int, best: int | None) -> None:
        self._games.value.set(f"{games:,}")
        self._games.caption.set(f"{name_of(mode)} {'game' if games == 1 else 'games'}")
        self._best.value.set(_UNKNOWN if best is None else formats.points(best))
        speed = together(self._services.journal.typing(name, GAMES)[-RECENT:]).speed
        self._speed.value.set(formats.speed(speed) if speed else _UNKNOWN)
        streak = self._services.dailies.streak(daily_of(mode.game))
        self._streak.value.set(plural(streak, "day"))
        self._services.record.count_words(name, self._counted)

    def _counted(self, words: int) -> None:
        if self.winfo_exists():
            self._words.value.set(f"{words:,}")
            self._words.caption.set("word" if words == 1 else "different words")

    def _figure(self, caption: str) -> Figure:
        card = Card(self, (6, 8))
        figure = Figure(card, _UNKNOWN, caption)
        card.stack(figure)
        self._cards[figure] = card
        return figure


_COLUMNS = (
    Column("Played", 150),
    Column("Rank", 115),
    Column("Points", 75, "e"),
    Column("Longest word", 175, "e", optional=True),
)


class GameTable(Card):
    """It starts with the latest games, and fetches older ones as it is scrolled."""

    def __init__(
        self,
        parent: tk.Misc,
        journal: Journal,
        today: Callable[[], date],
        opened: Callable[[Score], object],
    ) -> None:
        super().__init__(parent, (14, 6))
        self._journal, self._today = journal, today
        self._games: list[Score] = []
        self._shown: object = None
        self.table = Table(self, _COLUMNS, opened=lambda row: opened(self._games[row]))
        self.table.ended.connect(self._fetch_older)
        self.fill_with(self.table)

    def show(self, latest: Sequence[Score], total: int) -> None:
        """The games come oldest first. If nothing has changed, the table keeps its place."""
        self._total = total
        if (shown := (latest, total, self._journal.unfinished_among(latest))) != self._shown:
            self._shown, self._games = shown, []
            self.table.fill([])
            self._add(latest[::-1])

    def _fetch_older(self) -> None:
        if 0 < (count := len(self._games)) < self._total:
            newest = self._games[0]
            self._add(self._journal.games(newest.name, newest.board, 2 * count)[::-1][count:])

    def _add(self, games: Sequence[Score]) -> None:
        self._games += games
        unfinished = self._journal.unfinished_among(games)
        rows = (self._row(game, game in unfinished) for game in games)
        self.table.add(rows, ["quiet" if game.practice else "text" for game in games])

    def _row(self, game: Score, unfinished: bool) -> tuple[str, ...]:
        played = formats.moment(game.date, game.time, self._today()) or "Long ago"
        rank = "Unfinished" if unfinished else self._rank(game)
        return played, rank, formats.points(game.score, game.marked), game.longest

    def _rank(self, game: Score) -> str:
        mode = MODES[game.board]
        details = self._journal.details(game.id) if mode.shared or not mode.solo else None
        if details and not mode.solo:
            return placing(details)
        return "Practice" if game.practice else rank_name(mode, Result(game, details).rank)


class OwnWordsCard(Card):
    def __init__(self, parent: tk.Misc, stage: Stage) -> None:
        super().__init__(parent, (18, 10))
        self._own_words = own_words = stage.services.own_words
        self._heading = Paragraph(self, font="heading")
        self._about = Paragraph(self, font="small", tone="quiet")
        row = Flow(self, gap=8)
        browse = Action("My Words", stage.navigator.opens(routes.OWN_WORDS))
        row.hold(
            Button(row, Action("Practice", partial(practice, stage)), "yes"), Button(row, browse)
        )
        self.stack(self._heading, self._about, gap=0)
        self.stack(row, gap=8)
        listen(self, own_words.changed, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        words = self._own_words
        self._heading.set(f"{plural(words.count_learned(), 'word')} learned")
        if count := len(words.soonest(-1)):
            self._about.set(f"You have {count:,} in all, and {words.count_due():,} to review.")
        else:
            self._about.set("Words that beat you come back in Clues.")
