"""A run of Jackpot, in play."""

import tkinter as tk
from collections.abc import Sequence
from functools import partial

from ...audio.sound import Effect
from ...rules.game import events
from ...rules.game.moves import Step
from ...rules.game.values import Ending, Phase
from ...rules.jackpot.cards import VALUES, banned
from ...rules.jackpot.game import (
    Counted,
    JackpotGame,
    Rescued,
    Respin,
    Respun,
    StageBegan,
    Take,
)
from ...rules.jackpot.worth import Beat, Worth
from ...rules.words.letters import fold, is_word
from ...wording import plural
from .. import actions
from ..kit import formats
from ..kit.board import throw_confetti
from ..kit.buttons import Button
from ..kit.frames import Frame
from ..kit.labels import Paragraph
from ..kit.reflow import Room
from ..kit.tiles import Tile, tiles_for_pair
from ..platform.frames import FRAME
from ..platform.keyboard import Key
from ..play.reels import GameMachine
from ..play.screen import PlayScreen
from . import wording
from .boards import Hand, Sum
from .panels import RunBar, StagePanel
from .spread import Spread

LINGER_SECONDS = 1.3
"""For which a beaten stage stays on show after its count, unless a key is pressed."""
_FILL_SECONDS = 0.5
_SIDE_WIDTH = 244


class JackpotScreen(PlayScreen):
    """The game moves on at once, and the panels hold still until its word has been counted."""

    scoreboard: RunBar

    def build(self) -> None:
        game = self.session.game
        assert isinstance(game, JackpotGame)
        self.game, body = game, self.body
        self._room = Room(0, 0)
        self._layout: object = None
        self._counting, self._lingering = False, 0.0
        self._was_jackpot = False
        self._marks: list[events.Event] = []
        self._typed: Sequence[Tile] = ()
        self._told, self._warned, self._hailed = -1, False, False

        self.scoreboard = RunBar(body, game, self.pause)
        self.confetti_board = self.machine = GameMachine(self, lambda: None, 0, bonus=True)
        self.scoreboard.grid(row=0, column=0, columnspan=3, sticky="ew", pady=(0, self.theme.px(4)))
        self._panel = StagePanel(body, game, self.motion)
        self._spread = Spread(body, game, self.motion, self.session.play, self.refresh)
        self._loss = Paragraph(body, font="title", tone="highlight", align="center")
        self._sum, self._hand = Sum(body, self.motion), Hand(body, self.motion, self._tell)
        self._prompt = Paragraph(body, font="strong", align="center")
        self._under_reels = Frame(body)

        respins = [
            shortcut.does(partial(self.session.play, move), partial(game.can, move))
            for shortcut, move in zip(actions.RESPINS, map(Respin, (0, 1)), strict=True)
        ]
        self._respin_buttons = [
            Button(self._under_reels, a.named("Respin"), "small") for a in respins
        ]
        for reel, button in zip(self.machine.reels, self._respin_buttons, strict=False):
            reel.bind("<Configure>", partial(self._place_under, button), add=True)
        passing = actions.PASS.does(self._pass, partial(game.can, Step.SKIP))
        self.submit = self.submit._replace(enabled=lambda: self.word.open)
        self._playing = self.game_buttons(*respins, self.submit, passing, main=self.submit)
        results = actions.SEE_RESULTS.does(self.show_results, self._has_ended)
        none = actions.NO_CHARM.does(partial(self.session.play, Take()), self._is_offering)
        back = actions.BACK.does(self._spread.go_back, lambda: bool(self._spread.taking))
        self._results = Button(self.footer, results, "main")
        self._none, self._back = Button(self.footer, none), Button(self.footer, back)
        self.pause = self.pause._replace(enabled=lambda: not (game.ending or self._spread.taking))
        browse = actions.on_keys(self._browse, {"Up": -1, "Down": 1}, lambda: bool(game.hand))
        self.actions = [*respins, self.submit, passing, results, none, back, *browse]
        self.message.set_words([word for word in game.played[-4:] if game.shown(word) == word])

    def dress(self, text: str) -> Sequence[Tile]:
        game = self.game
        tiles = tiles_for_pair(text, game.puzzle().letters, game.matches(text), self.word.refused)
        met = game.bonus.pattern.search(text) if game.phase is Phase.ANSWERING else None
        for place, letter in enumerate(map(fold, text)):
            kind = tiles[place].kind
            if letter and letter in banned(game.spin):
                kind = "wrong"
            elif met and met.start() <= place < met.end() and kind == "plain":
                kind = "chosen"
            tiles[place] = Tile(tiles[place].letter, kind, str(VALUES.get(letter, "")))
        return tiles

    def submit_word(self) -> None:
        if self.game.phase is Phase.ANSWERING and self.word.text:
            self._catch_up()
            self._typed, self._was_jackpot = self.dress(self.word.text), self.game.bonus.jackpot
        super().submit_word()

    def count_word(self, event: events.WordAccepted) -> None:
        """It waits for the word's worth, which comes next."""

    def mark(self, event: events.Event) -> None:
        """The news waits for the end of the count that brought it."""
        if self._counting:
            self._marks.append(event)
        else:
            super().mark(event)

    def follow(self, event: events.Event) -> None:
        match event:
            case events.WordAccepted(word):
                self._counting = True
                if not is_word(word):  # A rude word comes hidden.
                    self._typed = [Tile("•") for _ in self._typed]
            case Counted(worth):
                self._count(worth)
            case events.Skipped(answer=answer):
                self._catch_up()
                self.message.calm()
                self.message.say("Passed." + (f" {answer.upper()} was there." if answer else ""))
            case Respun(new_bonus=new):
                self._catch_up()
                self._hailed &= not new
                self._warned = False
                self.word.set("")
                self.message.say("")
            case events.Dealt():
                self._warned = self._hailed = False
            case events.GameOver(Ending.FELL_SHORT) if not self.game.mode.easy:
                self.speaker.play(Effect.GAME_OVER)
            case Rescued(charm):
                self.message.say(f"{charm} saves the run, and is spent!", "good")
            case StageBegan():
                self.speaker.play(Effect.CHARM)
                self.message.calm()
                self.refresh()
                self.update_idletasks()  # Only a widget on show can take the focus.
                self.enter()

    def arrange(self, room: Room) -> None:
        super().arrange(room)
        self._room, self._layout = room, None
        self._panel.arrange(room)
        self._spread.arrange(room)
        self._loss.set_font("heading" if room.short else "title")
        self.machine.need(76 if room.short else 120)
        self._sum.need(30 if room.tiny else 36 if room.short or self.has_keyboard else 56)
        self.fit_buttons(room, *self._playing)
        for reel, (button, respin) in enumerate(zip(self._playing, actions.RESPINS, strict=False)):
            button.rename(f"Spin {reel + 1}" if room.slim else respin.label)
        self.main_button.configure(width=0 if room.narrow else -14)
        height = self._respin_buttons[0].winfo_reqheight()
        self._under_reels.configure(height=height + self.theme.px(4))
        self.refresh()

    def refresh(self) -> None:
        game, self.scoreboard.held = self.game, self._is_held
        self.word.open = game.phase in (Phase.SLOWING, Phase.ANSWERING)
        self._lay_out()
        self._show_buttons()
        if self._has_spread:
            self.scoreboard.refresh()
            self._hand.show(game.hand, {})
            self.word.row.cover(())
            if self._spread.refresh(self.lesson()):
                self.enter()
            return
        super().refresh()
        bonus = game.bonus
        self.machine.show_bonus(f"×{bonus.times}", bonus.line, bonus.jackpot)
        pair = formats.letters(game.puzzle().letters)
        self._prompt.set(pair and f"{pair} · {wording.bonus(bonus)}")
        self._loss.set(wording.fell_short(game) if game.ending else "")
        if not self._is_held:
            self.machine.show_tier(game.stage - 1)
            self._panel.refresh()
            self.show_guide(self.lesson())
        if not self._counting and (self.word.text or not self._lingering):
            self._show_worth(game.worth(self.word.text))

    def lesson(self) -> str:
        is_first_run = self.session.best_before is None
        return wording.TIPS[self.game.tip] if self.game.tip and is_first_run else ""

    def enter(self) -> None:
        (self if self._has_spread else self.word.entry).focus_set()

    def tick(self, seconds: float) -> float | None:
        game, phase = self.game, self.game.phase
        self.machine.tick(seconds)
        wait = super().tick(seconds)
        if self._lingering:
            self._lingering = max(0.0, self._lingering - seconds)
        if phase is not game.phase or self.scoreboard.held != self._is_held:
            self.refresh()
        landed = game.phase is Phase.ANSWERING and not self._is_held
        if landed and game.bonus.jackpot and not self._hailed:
            self._hailed = True
            self.speaker.play(Effect.RANK_UP)
            self.proclaim(f"Jackpot chance: ×{game.bonus.times}")
        if game.ending not in (None, Ending.COMPLETED, Ending.FELL_SHORT):
            self.show_results()
        return (
            FRAME if self.machine.moving or game.phase is Phase.SLOWING else self._lingering or wait
        )

    def press(self, key: Key) -> bool:
        if not self.word.open:
            if self._is_held:  # No charm is ever chosen unseen.
                self._catch_up()
                return True
            return self._has_spread and actions.run_key(self._spread.choices, key.name, key.repeat)
        if any(key.name in shortcut.keys for shortcut in actions.RESPINS):
            if self.game.phase is Phase.ANSWERING:
                reason = (
                    "No other letter would do there" if self.game.respins else "No respins left"
                )
                self.message.say(reason, "highlight")
            return True
        return key.name == "Enter" or super().press(key)

    @property
    def _is_held(self) -> bool:
        return self._counting or bool(self._lingering)

    @property
    def _has_spread(self) -> bool:
        return not self._is_held and bool(self.game.offer or self.game.ending is Ending.COMPLETED)

    def _is_offering(self) -> bool:
        return self._has_spread and bool(self.game.offer) and not self._spread.taking

    def _has_ended(self) -> bool:
        return bool(self.game.ending) and not self._is_held

    def _lay_out(self) -> None:
        """Three columns in a wide window, and one in a narrow one or between stages."""
        room, body, spread = self._room, self.body, self._has_spread
        wide = not (room.narrow or spread)
        roomy = wide and not (room.short or self.has_keyboard)
        middle = self._middle(roomy) if wide or spread else [self._panel, *self._middle(roomy)]
        if self.game.hand and not (wide or self._spread.taking or (spread and room.tiny)):
            middle.append(self._hand)
        if (middle, wide) == self._layout:
            return
        self._layout = middle, wide
        for part in body.winfo_children():
            if isinstance(part, tk.Widget) and part not in (self.scoreboard, *middle):
                part.grid_remove()
        body.rowconfigure(tuple(range(body.grid_size()[1])), weight=0)
        for row, part in enumerate(middle, 1):
            gap = self.theme.px(6 if roomy else 2)
            part.grid(row=row, column=1, rowspan=1, sticky="nsew", padx=0, pady=(gap, 0))
            body.rowconfigure(row, weight=int(part in (self.machine, self._spread, self._prompt)))
        side = self.theme.text_px(_SIDE_WIDTH) + body.gap if wide else 0
        body.columnconfigure((0, 2), minsize=side, weight=0)
        body.stretch(1)
        self._hand.down = wide
        self._hand.need(2 if wide else 40 if room.short or room.narrow else 92)
        self._hand.redraw()
        self._panel.grid_propagate(not wide)
        if wide:
            cell = {"row": 1, "rowspan": len(middle), "sticky": "nsew"}
            self._panel.grid(cell, column=0, padx=(0, body.gap), pady=(self.theme.px(8), 0))
            self._hand.grid(cell, column=2, padx=(body.gap, 0), pady=0)
        self.show_guide(str(self.guide["text"]))

    def _middle(self, roomy: bool) -> list[tk.Widget]:
        if self._has_spread:
            return [self._spread]
        crowded = self._room.tiny or (self._room.short and self.has_keyboard)
        top = [self.guide, self._prompt if crowded else self.machine]
        if self._has_ended():
            return [*top, self._loss, self.message]
        respins = [self._under_reels] if roomy else []
        return [*top, *respins, self.word, self._sum, self.message, self.keyboard]

    def _show_buttons(self) -> None:
        if self._has_ended():
            self.footer.hold(self._results)
        elif self._has_spread:
            self.footer.hold(self._back if self._spread.taking else self._none)
        else:
            self.footer.hold(*self._playing[2 if self._under_reels.winfo_manager() else 0 :])
        for button in (*self._respin_buttons, *self.footer_buttons):
            button.refresh()

    def show_guide(self, text: str) -> None:
        super().show_guide(text)
        if self._has_spread:
            self.guide.grid_remove()

    def _place_under(self, button: Button, reel: "tk.Event[tk.Misc]") -> None:
        button.place(x=reel.x + reel.width // 2, y=0, anchor="n")

    def _show_worth(self, worth: Worth) -> None:
        """It is the same for a word and for nonsense, so it tells nothing and is never green."""
        fits = all(self.game.matches(self.word.text)) and not self.word.refused
        self._panel.hope(worth.points * fits)
        gains, rule = _gains(worth.beats), self.game.house_rule
        note = plural(len(self.word.text), "letter") if self.word.text else ""
        if rule and rule.name in gains:
            note += f"\nHouse rule {gains[rule.name]}"
        self._sum.show(worth, "highlight" if fits else "quiet", note)
        self._sum.read_as = [f"Worth {worth.points}"] if fits else []
        self._hand.show(self.game.hand, gains)

    def _count(self, worth: Worth) -> None:
        def beat(number: int) -> None:
            source, effect, amount, letters, multiplier = worth.beats[number]
            note = f"{source}\n{wording.gain(effect, amount)}" if isinstance(source, str) else ""
            self._sum.show(Worth(letters, multiplier), "highlight", note)
            self._hand.light(_gains(worth.beats[: number + 1]))
            if isinstance(source, str):
                self._hand.jump(source)

        tiles, self._sum.read_as = self._typed, []
        self.count.run(tiles, len(worth.beats) - len(tiles), beat, partial(self._pay, worth))

    def _pay(self, worth: Worth) -> None:
        game, beaten = self.game, self._panel.hope(worth.points)
        big = worth.points * 2 >= self._panel.target
        self._counting = False
        self._lingering = _FILL_SECONDS if self.word.open else LINGER_SECONDS
        self._panel.add(worth.points)
        self._sum.show(worth, "good" if beaten else "highlight")
        self._sum.swell(0.45 if big else 0.2)
        while self._marks:
            super().mark(self._marks.pop(0))
        if worth.meets and self._was_jackpot:
            self.speaker.play(Effect.JACKPOT)
            self.proclaim(f"JACKPOT! +{formats.points(worth.points)}")
            throw_confetti(self.machine.reels[-1], self.motion)
        elif beaten:
            self.speaker.play(Effect.FLOURISH if game.ending else Effect.STAGE_CLEARED)
            throw_confetti(self.machine, self.motion)
        else:
            self.speaker.play(Effect.BIG_WORD if big else Effect.CORRECT)
        if not self.word.open:
            self.word.row.cover([tile._replace(kind="good") for tile in self._typed])

    def _catch_up(self) -> None:
        self.count.finish()
        self._lingering = 0
        self.refresh()

    def _pass(self) -> None:
        if self.game.left == 1 and self.game.respins and not self._warned:
            self._warned = True
            self.message.say("Final word! Try a respin first, or pass again", "bad")
        else:
            self.session.play(Step.SKIP)

    def _browse(self, step: int) -> None:
        self._tell((self._told + step) % len(self.game.hand))

    def _tell(self, place: int) -> None:
        """A small window has no room for a charm's line, and a listener can't glance at it."""
        self._told = place
        for held in self.game.hand[place : place + 1]:
            self._hand.jump(held.name)
            self.message.say(f"{held.name}: {wording.line_of(held)}", "text")


def _gains(beats: Sequence[Beat]) -> dict[str, str]:
    return {b.source: wording.gain(b.effect, b.amount) for b in beats if isinstance(b.source, str)}
