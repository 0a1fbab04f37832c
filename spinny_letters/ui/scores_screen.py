"""My Scores: one player's record, and the way to import scores."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..rules.leaderboard import Score
from ..rules.modes import MODES, Mode, board_of, modes_of
from ..rules.record import record_of, streak
from ..storage.files import StorageError
from ..wording import GAME_NAMES, plural
from . import theme
from .chart import draw_chart
from .file_picker import pick_file
from .screen import Screen
from .stage import Box
from .widgets import Button, Pager, choices

if TYPE_CHECKING:
    from .app import App

CHART = Box(40, 262, 590, 236)
GAMES = Box(654, 176, 330, 322)
ROW = 28


class ScoresScreen(Screen):
    page = "F3"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._name = app.preferences.now.name
        self._mode = app.desk.mode
        self._games: dict[str, list[Score]] = {}
        self._pager = Pager(10, app.redraw)
        self._read()

    def draw(self) -> None:
        stage, controls, mode = self.stage, self.controls, self._mode
        self.heading("My scores")
        stage.text(984, 88, self._name, theme.LARGE, anchor="e", fit=520)
        games = {modes_of(game)[0]: name for game, name in GAME_NAMES.items()}
        choices(
            controls, Box(40, 124, 340, 40), games, modes_of(mode.game)[0], self._choose, "game"
        )
        modes = {each: each.name.title() for each in modes_of(mode.game)}
        choices(controls, Box(396, 124, 340, 40), modes, mode, self._choose)
        self.back_button()
        Button(controls, Box(192, 512, 140, 44), "Import", self._pick_file)
        stage.text(344, 532, "scores from an older version", theme.SMALL, theme.MUTED, "w")
        for box in (CHART, GAMES):
            stage.plate(box, theme.PANEL, theme.RAISED)
        if board_of(mode) not in self._games:
            stage.text(*CHART.middle, "Reading…", color=theme.MUTED)
            return
        record = record_of(self._games[board_of(mode)], self._name, board_of(mode))
        daily = next(board_of(each) for each in modes_of(mode.game) if each.daily)
        days = streak(record_of(self._games[daily], self._name, daily).games, self.app.now())
        self._draw_figure(Box(40, 176, 100, 76), "GAMES", f"{len(record.games):,}")
        self._draw_figure(Box(148, 176, 130, 76), "BEST", f"{record.best:,}")
        self._draw_figure(Box(286, 176, 206, 76), "LONGEST WORD", record.longest.upper() or "–")
        self._draw_figure(Box(500, 176, 130, 76), "DAILY STREAK", plural(days, "day"))
        draw_chart(stage, CHART, record.games)
        self._draw_games(record.games[::-1])

    def scroll(self, rows: int) -> None:
        self._pager.scroll(rows)

    def _draw_figure(self, box: Box, title: str, value: str) -> None:
        x = box.middle[0]
        self.stage.plate(box, theme.PANEL, theme.RAISED)
        self.stage.text(x, box.y + 19, title, theme.LABEL, theme.MUTED, fit=box.width - 12)
        self.stage.text(x, box.y + 49, value, theme.LARGE, theme.AMBER, fit=box.width - 16)

    def _draw_games(self, games: Sequence[Score]) -> None:
        stage, left, right = self.stage, GAMES.x + 16, GAMES.right - 16
        stage.text(left, GAMES.y + 19, "LATEST GAMES", theme.LABEL, theme.MUTED, "w")
        for row, number in enumerate(self._pager.draw(self.controls, GAMES.right, 530, len(games))):
            game, y = games[number], GAMES.y + 50 + row * ROW
            detail = f"level {game.level}" if game.level else plural(game.words, "word")
            detail = "practice" if game.practice else detail * bool(game.time)
            stage.text(left, y, game.date or "imported", theme.SMALL, theme.MUTED, "w")
            stage.text(left + 104, y, detail, theme.SMALL, theme.MUTED, "w", fit=90)
            stage.text(right, y, f"{'*' * game.marked}{game.score:,}", theme.LABEL, anchor="e")

    def _choose(self, mode: Mode) -> None:
        self._mode, self._pager = mode, Pager(10, self.app.redraw)
        self.app.redraw()

    def _read(self) -> None:
        self.app.scorebook.games("", self._show)

    def _show(self, games: list[Score]) -> None:
        self._games = {board: [] for board in MODES}
        for game in games:
            self._games[game.board].append(game)
        if self.app.screen is self:
            self.app.redraw()

    def _pick_file(self) -> None:
        pick_file(self.app, self, self._import)

    def _import(self, path: Path) -> None:
        self.app.scorebook.import_file(path, partial(self._imported, path))

    def _imported(self, path: Path, added: int | StorageError) -> None:
        failed = isinstance(added, StorageError)
        self.app.status.report("import", [str(added)] if failed else [])
        if isinstance(added, int):
            self.app.status.say(
                f"Added {plural(added, 'score')} from {path.name}, each under its own name."
            )
            self._read()
