"""A player's bests, a chart of their scores or their typing, and every game."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from statistics import mean

from msgspec.structs import replace

from ...rules.game.modes import MODES, Mode, board_of, modes_of
from ...rules.game.praise import fit_to_show
from ...rules.game.values import Score
from ...rules.record.daily import longest_streak, streak
from ...rules.record.result import Result
from ...rules.record.scores import is_test, percent_right
from ...services.assembly import Services
from ...services.dailies import daily_of
from ...wording import GAME_NAMES, MARK_NOTE, name_of, plural
from .. import actions
from ..actions import Action
from ..kit import formats, routes
from ..kit.buttons import Button, MenuButton, Tabs
from ..kit.dialogs import Dialog, tell
from ..kit.formats import GAME_COLORS, rank_name
from ..kit.frames import Card, Frame, show
from ..kit.labels import OneLine, Paragraph
from ..kit.reflow import Columns, Flow, Panes, Room
from ..kit.rows import Column
from ..kit.screen import Screen, Stage
from ..kit.starting import practice
from ..kit.table import Table
from ..party.wording import placing
from .charts import Chart, TypingPanel
from .transfers import Transfers

CHARTED = 60
"""How many of the latest games the chart has."""
_RECENT = 5


class ProgressScreen(Screen):
    spoken_name = "Progress"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._player, self._mode = "", modes_of(self.navigator.game)[0]
        self._on_typing = False
        self._build()
        self.paged = self._games.table.bar
        self._transfers = transfers = Transfers(self, self.services)
        back = actions.BACK.does(self.navigator.back)
        files = transfers.export, transfers.back_up, transfers.bring_in
        self.footer.hold(
            Button(self.footer, back), trailing=[Button(self.footer, a) for a in files]
        )
        self.actions = [
            back,
            actions.PREVIOUS_MODE.does(partial(self._step, -1)),
            actions.NEXT_MODE.does(partial(self._step, 1)),
            Action("", lambda: self._show_tab(not self._on_typing), keys=("T",)),
            Action("", self._games.table.enter, keys=("Down", "Up")),
        ]
        services = self.services
        self.watch(services.players.changed, services.record.changed, services.words.changed)

    def refresh(self) -> None:
        name = self.services.players.current.name
        self._counts = self.services.journal.counts(name)
        if name != self._player or not self._counts[board_of(self._mode)]:
            self._player = name
            latest = self.services.journal.latest_game(name, self.navigator.game)
            self._mode = MODES[latest.board] if latest else modes_of(self.navigator.game)[0]
        self._bests.show_words(name)
        self._own_words.refresh()
        self._show_mode(self._mode)
        self._show_tab(self._on_typing)

    def arrange(self, room: Room) -> None:
        self._bests.arrange(room)
        show(self._own_words.played, not room.short)
        self._chart.need(70 if room.short else 110)
        show(self._chart, not room.tiny)
        show(self._typing.key_map, not room.tiny)

    def tick(self, seconds: float) -> None:
        self._transfers.tick()

    def _build(self) -> None:
        self._bests = Bests(self.body, self.services)
        card, panes = Card(self.body, (18, 10)), Panes(self.body, 330)
        self.body.stack(self._bests, card, panes)
        self.body.rowconfigure(1, weight=3)
        self.body.rowconfigure(2, weight=1)
        self._games = GameTable(panes.main, self.services, self._review)
        self._own_words = OwnWordsCard(panes.side, self.stage)
        panes.hold(self._games, self._own_words)

        head = Flow(card, gap=4)
        self._tabs = Tabs(head, {False: "Scores", True: "Typing"}, self._show_tab)
        self._mode_button = MenuButton(head, Action("", self._offer_modes), "chip")
        head.hold(*self._tabs.all, trailing=[self._mode_button])
        self._scores, self._typing = Frame(card), TypingPanel(card)
        card.stack(head, self._scores, gap=4, tall=self._scores)
        self._typing.grid(row=1, column=0, sticky="nsew", pady=self.theme.px(4))
        self._typing.grid_remove()
        self._chart = Chart(self._scores, self._review)
        self._summary = Paragraph(self._scores, font="small", tone="quiet")
        self._scores.stack(self._chart, self._summary, gap=2, tall=self._chart)

    def _show_tab(self, typing: bool) -> None:
        self._on_typing = typing
        self._tabs.set(typing)
        if typing:
            self._typing.show(self.services.journal, self._player)
        show(self._scores, not typing)
        show(self._typing, typing)

    def _show_mode(self, mode: Mode) -> None:
        self._mode, board = mode, board_of(mode)
        games = self.services.journal.games(self._player, board, CHARTED)
        best = self.services.journal.best_game(self._player, board)
        charted, noun, unit = games, "game", ""
        if is_test(board):  # Lists differ in length, and a test that was broken off has no mark.
            charted = [replace(game, score=percent_right(game)) for game in games if game.level]
            noun, unit = "test", "%"
        self._mode_button.rename(f"{self._title(mode)} · {plural(self._counts[board], noun)}")
        self._chart.show(charted, best, GAME_COLORS[mode.game])
        marked = self._bests.word_is_marked or any(g and g.marked for g in (best, *games))
        summary = _summary(charted, noun, unit) or "No games in this mode yet. They will show here."
        self._summary.set(f"{summary}   {MARK_NOTE}" if marked else summary)
        self._games.show(board, games, self._counts[board])
        self._bests.show_mode(mode, best)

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


def _summary(games: Sequence[Score], noun: str, unit: str) -> str:
    """What the chart shows, in words."""
    points = [game.score for game in games if not game.practice]
    recent, before = points[-_RECENT:], points[-2 * _RECENT : -_RECENT]
    sentences = []
    if len(before) == _RECENT:
        change = round(mean(recent)) - round(mean(before))
        way = f", {'up' if change > 0 else 'down'} {abs(change):,}" if change else ""
        sentences.append(f"Your last {_RECENT} {noun}s average {round(mean(recent)):,}{unit}{way}.")
    if len(points) < len(games):
        sentences.append("Rings are practice games.")
    if games:
        sentences.append(f"Click a {noun} to review it.")
    return " ".join(sentences)


_UNKNOWN = "–"


def _points(game: Score) -> str:
    if is_test(game.board):
        return f"{game.score} of {game.level}" if game.level else _UNKNOWN
    return formats.points(game.score, game.marked)


class Best(Card):
    """A figure over what it is, each on one line."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, (8, 8))
        self.value = OneLine(self, font="title", align="center")
        self._caption = OneLine(self, font="small", tone="quiet", align="center")
        self.stack(self.value, self._caption, gap=0)

    def show(self, value: str, caption: str) -> None:
        self.value.set(value or _UNKNOWN, None if value else "quiet")
        self._caption.set(caption)
        self.read_as = [f"{caption}: {value or 'none yet'}"]


class Bests(Columns):
    def __init__(self, parent: tk.Misc, services: Services) -> None:
        super().__init__(parent, 120)
        self._services = services
        self.word_is_marked = False
        self._all = [Best(self) for _ in range(4)]
        self._score, self._word, self._streak, self._learned = self._all
        self.hold(*self._all)

    def arrange(self, room: Room) -> None:
        for best in self._all:
            best.value.set_font("figure" if room.narrow else "title")

    def show_words(self, name: str) -> None:
        services = self._services
        games, is_hidden = services.journal.by_longest_word(name), services.words.lexicon.is_hidden
        game = next((each for each in games if not is_hidden(each.longest)), None)
        self.word_is_marked = bool(game and game.marked)
        self._word.show(game.longest + "*" * game.marked if game else "", "longest word")
        learned = services.own_words.count_learned()
        self._learned.show(f"{learned:,}", "word learned" if learned == 1 else "words learned")

    def show_mode(self, mode: Mode, best: Score | None) -> None:
        self._score.show(_points(best) if best else "", f"best in {name_of(mode)}")
        tries = self._services.dailies.counted(daily_of(mode.game)).values()
        longest, now = longest_streak(tries), streak(tries, self._services.now())
        caption = f"best streak · {now:,} now" if now else "best Daily streak"
        self._streak.show(plural(longest, "day") if longest else "", caption)


_COLUMNS = (
    Column("Played", 150),
    Column("Rank", 115),
    Column("Points", 75, "e"),
    Column("Longest word", 175, "e", optional=True),
)


class GameTable(Card):
    """It starts with the latest games, and fetches older ones as it is scrolled."""

    def __init__(
        self, parent: tk.Misc, services: Services, opened: Callable[[Score], object]
    ) -> None:
        super().__init__(parent, (14, 6))
        self._journal, self._now = services.journal, services.now
        self._lexicon = services.words.lexicon
        self._games: list[Score] = []
        self._shown: object = None
        self.table = Table(
            self, _COLUMNS, opened=lambda row: opened(self._games[row]), least_rows=2
        )
        self.table.ended.connect(self._fetch_older)
        self.fill_with(self.table)

    def show(self, board: str, latest: Sequence[Score], total: int) -> None:
        """The games come oldest first. If nothing has changed, the table keeps its place."""
        self._total = total
        titles = ("List", "Mark", "") if is_test(board) else [each.title for each in _COLUMNS[1:]]
        retitled = (c._replace(title=t) for c, t in zip(_COLUMNS[1:], titles, strict=True))
        self.table.columns = _COLUMNS[0], *retitled
        shown = latest, total, self._journal.unfinished_among(latest), self._lexicon.family
        if shown != self._shown:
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
        played = formats.moment(game.date, game.time, self._now().date()) or "Long ago"
        rank = "Unfinished" if unfinished else self._rank(game)
        longest = fit_to_show(game.longest, self._lexicon)
        return played, rank, _points(game), longest

    def _rank(self, game: Score) -> str:
        mode = MODES[game.board]
        if is_test(game.board):
            test = self._journal.details(game.id)
            return test.setup.pack if test else ""
        details = self._journal.details(game.id) if mode.shared or not mode.solo else None
        if details and not mode.solo:
            return placing(details)
        return "Practice" if game.practice else rank_name(mode, Result(game, details).rank)


_PREVIEWED = 6


class OwnWordsCard(Card):
    def __init__(self, parent: tk.Misc, stage: Stage) -> None:
        super().__init__(parent, (18, 10))
        self._services = stage.services
        self._heading = OneLine(self, font="heading")
        self._due = OneLine(self, tone="quiet")
        self.played = Paragraph(self, " ", "small", "quiet")
        row = Flow(self, gap=8)
        browse = Action("My Words", stage.navigator.opens(routes.OWN_WORDS))
        start = Action("Practice", partial(practice, stage))
        row.hold(Button(row, start, "yes"), Button(row, browse))
        self.stack(self._heading, self._due, gap=0)
        self.stack(row, self.played, gap=8, sticky="sew", tall=self.played)

    def refresh(self) -> None:
        services, words = self._services, self._services.own_words
        count = words.count_due()
        self._heading.set(f"{plural(count, 'word')} to review" if count else "Nothing to review")
        due = (own.word for own in words.due(_PREVIEWED))
        shown = [word for word in due if not services.words.lexicon.is_hidden(word)]
        self._due.set(", ".join(shown) or "Missed words come back.")
        services.record.count_words(services.players.current.name, self._counted)

    def _counted(self, words: int) -> None:
        if self.winfo_exists():
            self.played.set(f"You have played {plural(words, 'different word')}." if words else " ")
