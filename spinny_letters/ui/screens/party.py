"""A Party in play."""

from collections.abc import Sequence

from ...audio.sound import Effect
from ...rules.game import events
from ...rules.game.moves import Step
from ...rules.game.values import Ending, Phase
from ...rules.party.table import Seat
from ...rules.words.letters import is_word
from .. import actions, formats
from ..boards.tiles import Tile, tiles_for_pair
from ..navigation import Standings
from ..parts.machine_screen import MachineScreen
from ..parts.play_screen import GUARD_SECONDS
from ..parts.seat_cards import SeatCards
from ..platform.keyboard import Key
from ..texts import party_texts, play_texts
from ..widgets.frames import Frame, show
from ..widgets.labels import Paragraph
from ..widgets.one_line import OneLine
from ..widgets.screen import Room


class PartyScreen(MachineScreen):
    admire_seconds = 0.5
    """Everyone should see the pair beside its word."""

    def build(self) -> None:
        self.game = game = self.session.match.party
        self._go = self.step(actions.START_TURN, Step.STOP)
        self._pass = self.step(actions.PASS, Step.SKIP)
        self.submit = self.submit._replace(enabled=lambda: self._takes_letters)
        self.actions = [self._go, self.submit, self._pass]
        self.scoreboard = SeatCards(self.body, self.session, self.motion)
        heading = Frame(self.body)
        self._prompt = OneLine(heading, font="title", align="center")
        self._advice = Paragraph(heading, tone="quiet", align="center")
        heading.stack(self._prompt, self._advice, gap=0)
        heading.grid_anchor("center")
        self.build_machine(self._go.run)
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
        super().follow(event)
        match event:
            case events.ReelsLanded() if not self.game.opponent_plays:
                self.message.calm()
            case events.TurnMissed(turn, answer=answer):
                news = party_texts.missed(event, self._seats[turn.seat])
                self.message.mention(answer, news, "text" if turn.steal else "bad")
            case events.Stolen(seat, won_life):
                word = self.game.shown(self.game.table.played[-1])
                news = party_texts.stolen(self._seats[seat], word, won_life)
                self.message.mention(word, news, "good")
            case events.GameOver(Ending.COMPLETED) if not self.game.opponent_plays:
                self.speaker.play(Effect.LEVEL_WON)

    def arrange(self, room: Room) -> None:
        super().arrange(room)
        self.machine.need(52 if room.short else 110)
        pause, main, give_up = self._buttons
        in_a_row = room.width >= 460
        self.footer.hold(*((pause, main) if in_a_row else (main, pause)), give_up)
        main.configure(width=-14 if room.width >= 560 or not in_a_row else 0)
        self._prompt.set_font("heading" if room.short else "title")
        show(self._advice, room.height >= 440)

    def refresh(self) -> None:
        game, table = self.game, self.game.table
        self.word.open = self._takes_letters
        super().refresh()
        self._prompt.set(party_texts.turn_of(self._seat, table.stealing))
        self._advice.set(self._advise())
        offered = game.phase is Phase.OFFERED
        go = self._go.named("Steal It") if offered else self._go
        self.main_button.set(go if game.can(Step.STOP) else self.submit)
        self.refresh_buttons()

    def tick(self, seconds: float) -> float | None:
        game = self.game
        wait = super().tick(seconds)
        if game.ending:
            self.deaf_for = GUARD_SECONDS
            self.navigator.replace(Standings(self.session))
            return None
        if game.opponent_plays and game.typed != self.word.text:
            self.word.set(game.typed)
            self.speaker.play(Effect.KEY)
            self._advice.set(self._advise())
        return wait

    def press(self, key: Key) -> bool:
        """Between turns no key types, since the last player may still be in mid-word."""
        return super().press(key) if self._takes_letters and key.name != "Space" else True

    @property
    def _seats(self) -> Sequence[Seat]:
        return self.session.match.setup.seats

    @property
    def _seat(self) -> Seat:
        return self._seats[self.game.table.seat]

    @property
    def _takes_letters(self) -> bool:
        return self.game.phase in (Phase.SLOWING, Phase.ANSWERING) and not self.game.opponent_plays

    def _advise(self) -> str:
        game, table = self.game, self.game.table
        if game.phase is Phase.OFFERED and not game.opponent_plays:
            prize = "A word wins back a life, and a" if table.can_win_back(table.seat) else "A"
            return f"Space starts your clock. {prize} miss costs nothing."
        if game.opponent_plays and game.phase is Phase.ANSWERING:
            return f"{self._seat.name} is {'typing' if game.typed else 'thinking'}…"
        if pair := game.puzzle().letters:
            return play_texts.ends(*pair.upper())
        return "Press Space to stop the reels" if game.can(Step.STOP) else " "
