"""A Party in play."""

import math
import tkinter as tk
from collections.abc import Sequence

from msgspec.structs import replace

from ...audio.sound import Effect
from ...rules.game import events
from ...rules.game.moves import Step
from ...rules.game.players import Seat
from ...rules.game.values import Ending, Phase
from ...rules.party.party import PartyGame
from ...rules.party.table import LIVES
from ...rules.words.letters import is_word
from .. import actions
from ..kit import formats, routes
from ..kit.board import Board, Meter
from ..kit.frames import Card, Frame, listen, show
from ..kit.labels import Label, OneLine, Paragraph
from ..kit.motion import Motion, hop
from ..kit.portraits import Portrait
from ..kit.reflow import Room
from ..kit.tiles import Tile, tiles_for_pair
from ..platform.frames import FRAME
from ..platform.keyboard import Key
from ..play import wording as play_wording
from ..play.reels import GameMachine
from ..play.scoreboard import Scoreboard
from ..play.screen import GUARD_SECONDS, PlayScreen
from ..theme.art import Box, Picture
from ..theme.palettes import Role
from ..theme.symbols import HEART
from . import wording
from .wording import called, standing

_ADMIRE_SECONDS = 0.5
"""Everyone should see the pair beside its word."""


class PartyScreen(PlayScreen):
    has_points = False

    def build(self) -> None:
        game = self.session.game
        assert isinstance(game, PartyGame)
        self.game = game
        listen(self, self.services.players.renamed, lambda *_: self.message.calm())
        self._go = self.step(actions.START_TURN, Step.STOP)
        self._pass = self.step(actions.PASS, Step.SKIP)
        self.submit = self.submit._replace(enabled=lambda: self._takes_letters)
        self.actions = [self._go, self.submit, self._pass]
        self.scoreboard = SeatCards(self.body, game, self.motion)
        heading = Frame(self.body)
        self._prompt = OneLine(heading, font="title", align="center")
        self._advice = Paragraph(heading, tone="quiet", align="center")
        heading.stack(self._prompt, self._advice, gap=0)
        heading.grid_anchor("center")
        self.confetti_board = self.machine = GameMachine(self, self._go.run, _ADMIRE_SECONDS)
        self.body.stack(self.scoreboard, heading, self.machine, gap=4, tall=heading)
        self.body.rowconfigure(self.machine.grid_info()["row"], weight=8)
        self.body.stack(self.word, self.message, self.keyboard, gap=2)
        self._buttons = self.game_buttons(self.pause, self._go, self._pass, main=self._go)
        self.message.set_words(list(filter(is_word, map(game.shown, game.table.played))))

    @property
    def puzzle(self) -> str:
        pair = formats.letters(self.game.puzzle().letters)
        return " · ".join(filter(None, (pair, self._seat.name)))

    def dress(self, text: str) -> Sequence[Tile]:
        pair = self.game.puzzle().letters
        return tiles_for_pair(text, pair, self.game.matches(text), self.word.refused)

    def follow(self, event: events.Event) -> None:
        match event:
            case events.ReelsLanded() if not self.game.opponent_plays:
                self.message.calm()
            case events.TurnMissed(seat, steal, answer=answer):
                news = wording.missed(event, self._seats[seat])
                self.message.mention(answer, news, "text" if steal else "bad")
            case events.Stolen(seat, won_life):
                word = self.game.shown(self.game.table.played[-1])
                news = wording.stolen(self._seats[seat], word, won_life)
                self.message.mention(word, news, "good")
            case events.GameOver(Ending.COMPLETED) if not self.game.opponent_plays:
                self.speaker.play(Effect.LEVEL_WON)

    def arrange(self, room: Room) -> None:
        super().arrange(room)
        self.machine.need(52 if room.short else 110)
        self.footer.hold(*self._buttons)
        self.main_button.configure(width=0 if room.slim else -14)
        self._prompt.set_font("strong" if room.slim else "heading" if room.short else "title")
        cramped = room.tiny and room.slim
        show(self.machine, not cramped)
        show(self._advice, cramped or not room.tiny)
        self._advice.set(self._advise())

    def refresh(self) -> None:
        game, table = self.game, self.game.table
        self.word.open = self._takes_letters
        super().refresh()
        self.machine.show_tier(game.tier)
        name = formats.shortened(self._seat.name, wording.BRIEF_NAME)
        self._prompt.set(play_wording.turn_of(replace(self._seat, name=name), table.stealing))
        self._advice.set(self._advise())
        offered = game.phase is Phase.OFFERED
        go = self._go.named("Steal It") if offered else self._go
        self.main_button.set(go if game.can(Step.STOP) else self.submit)
        self.refresh_buttons()

    def tick(self, seconds: float) -> float | None:
        game = self.game
        self.machine.tick(seconds)
        wait = super().tick(seconds)
        if game.ending:
            self.deaf_for = GUARD_SECONDS
            if game.counts:
                self.navigator.replace(routes.STANDINGS(self.session))
            else:
                self.navigator.home()
            return None
        if game.opponent_plays and game.opponent_text != self.word.text:
            self.word.set(game.opponent_text)
            self.speaker.play(Effect.KEY)
            self._advice.set(self._advise())
        return FRAME if self.machine.moving else wait

    def press(self, key: Key) -> bool:
        """Between turns no key types, since the last player may still be in mid-word."""
        return super().press(key) if self._takes_letters and key.name != "Space" else True

    @property
    def _seats(self) -> Sequence[Seat]:
        return self.session.game.setup.seats

    @property
    def _seat(self) -> Seat:
        return self._seats[self.game.table.seat]

    @property
    def _takes_letters(self) -> bool:
        return self.game.phase in (Phase.SLOWING, Phase.ANSWERING) and not self.game.opponent_plays

    def _advise(self) -> str:
        game, table, pair = self.game, self.game.table, self.game.puzzle().letters
        if self.machine.winfo_manager():  # Without the reels, this line must give the pair.
            if game.phase is Phase.OFFERED and not game.opponent_plays:
                prize = "A word wins back a life, and a" if table.can_win_back(table.seat) else "A"
                return f"Space starts your clock. {prize} miss costs nothing."
            if game.opponent_plays and game.phase is Phase.ANSWERING:
                return f"{self._seat.name} is {'typing' if game.opponent_text else 'thinking'}…"
        if pair:
            return formats.ends(*pair.upper())
        return "Press Space to stop the reels" if game.can(Step.STOP) else " "


LOW_SECONDS = 3
_FULL_WIDTH, _FACE_WIDTH, _LEAST_WIDTH = 250, 135, 54
"""What a card needs: for everything, for a face beside its name, and for the name alone."""
_WIDE_WIDTH = 330
"""Below this, the line under a name needs the room under the hearts too."""


def _heart(size: int, ground: str, color: str, full: bool) -> Picture:
    picture = Picture(size, size, ground)
    picture.polygon(picture.box, HEART, color)
    if not full:
        picture.polygon(picture.box.inset(max(2, round(size / 8))), HEART, ground)
    return picture


class Hearts(Board):
    """A lost life is an outline. The one that has just changed jumps."""

    def __init__(self, parent: tk.Misc, motion: Motion, lives: int) -> None:
        self.lives, self._motion = lives, motion
        self._jumping, self._lift = 0, 0.0
        super().__init__(parent, 22)

    def need(self, height: float) -> None:
        super().need(height)
        self.configure(width=LIVES * (self._size + self.theme.px(2)))

    def show(self, lives: int) -> None:
        def jump(progress: float) -> None:
            self._lift = hop(progress * 2 % 1)
            self.redraw()

        if lives != self.lives:
            self._jumping, self.lives = min(lives, self.lives), lives
            self._motion.start(self, 0.8, jump)

    def draw(self) -> None:
        size = self._size
        spare = self.box.height - size
        for life in range(LIVES):
            full, lift = life < self.lives, self._lift if life == self._jumping else 0
            color = self.theme["spinny" if full else "outline"]
            box = Box(life * (size + self.theme.px(2)), spare * 0.7 * (1 - lift), size, size)
            self.put(box, self.image(_heart, size, self.ground, color, full))

    @property
    def _size(self) -> int:
        return self.theme.text_px(self._least_height * 0.77)


class SeatCard(Card):
    def __init__(self, parent: tk.Misc, motion: Motion, seat: Seat, lives: int) -> None:
        super().__init__(parent)
        self.hearts = Hearts(self, motion, lives)
        self._portrait, self._seat = Portrait(self, seat), seat
        self._full_name = OneLine(self, called(seat), "strong")
        self._short_name = OneLine(self, called(seat), "small", align="center")
        self._standing = OneLine(self, font="small", tone="quiet")
        self._portrait.grid(row=0, column=0, rowspan=2, padx=(0, self.theme.px(10)))
        for name in (self._full_name, self._short_name):
            name.grid(row=0, column=1, sticky="ew")
        self._standing.grid(row=1, column=1, columnspan=2, sticky="ew")
        self.stretch(1)

    def spoken(self) -> list[str]:
        lives = f"{self.hearts.lives} of {LIVES} lives"
        return [f"{called(self._seat)}, {lives}, {self._standing['text']}"]

    def fit(self, width: float, short: bool) -> None:
        full, faced = width >= _FULL_WIDTH and not short, width >= _FACE_WIDTH
        beside = width >= _FULL_WIDTH
        self.configure(padding=(self.theme.px(13 if faced else 5), self.theme.px(9 if full else 5)))
        self._portrait.need(28 if short else 38)
        self.hearts.need(22 if beside else 17)
        if beside:
            level = short or width >= _WIDE_WIDTH
            self.hearts.grid(row=0, column=2, rowspan=1 + level, sticky="")
            self._standing.grid(columnspan=2 - level)
        else:
            self.hearts.grid(row=1, column=1, rowspan=1, sticky="w" if faced else "")
        self._full_name.grid(rowspan=1 + (beside and short))
        show(self._portrait, faced)
        show(self._full_name, faced)
        show(self._short_name, not faced)
        show(self._standing, full)

    def show(self, seat: Seat, lives: int, standing: str, playing: bool) -> None:
        self._seat = seat
        self.hearts.show(lives)
        self._portrait.show(self._seat, faded=not lives)
        for name in (self._full_name, self._short_name):
            name.set(called(self._seat), "text" if lives else "quiet")
        self._standing.set(standing)
        self.set_chosen(playing)


class SeatCards(Scoreboard):
    """A card for each seat, over the turn's clock."""

    def __init__(self, parent: tk.Misc, game: PartyGame, motion: Motion) -> None:
        super().__init__(parent)
        self._game = game
        self._row, clock = Frame(self), Frame(self)
        seats = zip(self._game.setup.seats, self._game.table.lives, strict=True)
        self._cards = [SeatCard(self._row, motion, *each) for each in seats]
        self._meter, self._seconds = Meter(clock), Label(clock, font="heading", align="right")
        self._seconds.configure(width=3)
        clock.line_up(self._meter, self._seconds, gap=0)
        clock.configure(padding=(self.theme.px(5), 0))
        self.stack(self._row, clock, gap=4)

    def spoken(self) -> list[str]:
        return [line for card in self._cards for line in card.spoken()]

    def refresh(self) -> None:
        game, table = self._game, self._game.table
        for number, seat in enumerate(self._game.setup.seats):
            word = game.shown("".join(table.words_of(number)[-1:]))
            line = standing(table, number, seat, game.seconds_for(number), word)
            self._cards[number].show(seat, table.lives[number], line, number == table.seat)
        self.show_time()

    def show_time(self) -> None:
        left, running = self._game.remaining or 0, self._game.phase is Phase.ANSWERING
        share, low = left / self._game.turn_seconds, running and left <= LOW_SECONDS
        tone: Role = "bad" if low else "good" if share > 0.4 else "accent"
        self._meter.show(share, tone if running else "outline")
        self._seconds.set(str(math.ceil(round(left, 3))), "bad" if low else None)

    def arrange(self, room: Room) -> None:
        """A second row is taken where there is height for it, and more only if there must be."""
        count, width = len(self._cards), room.width - 28
        across = count if room.short or width / count >= _FULL_WIDTH else math.ceil(count / 2)
        while across > 1 and width / across < _LEAST_WIDTH:
            across = math.ceil(across / 2)
        gap = self.theme.px(2 if width / across < _FACE_WIDTH else 5)
        for number, card in enumerate(self._cards):
            row, column = divmod(number, across)
            card.fit(width / across, room.tiny)
            above = 2 * gap if row else 0
            card.grid(row=row, column=column, sticky="nsew", padx=gap, pady=(above, 0))
            used = number < across
            self._row.columnconfigure(number, weight=int(used), uniform="seat" if used else "")
