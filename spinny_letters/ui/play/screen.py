"""What every screen of a game in play does: it passes moves on, and shows what comes of them."""

import tkinter as tk
from collections.abc import Sequence
from functools import partial

from ...audio.cues import effect_for
from ...audio.sound import Effect
from ...rules.game import events
from ...rules.game.events import Verdict
from ...rules.game.moves import Step, Submit
from ...rules.game.praise import Praise
from ...rules.game.values import Ending, Phase
from ...rules.words.letters import fold, is_letters, is_word
from ...rules.words.spelling import Likeness
from ...services.session import Session
from ...wording import name_of
from .. import actions
from ..actions import Action, Shortcut
from ..kit import formats, routes
from ..kit.board import Board, throw_confetti
from ..kit.buttons import Button
from ..kit.frames import listen, show
from ..kit.labels import Paragraph
from ..kit.reflow import Room
from ..kit.screen import Stage
from ..kit.tiles import Tile
from ..kit.word_box import WordBox
from ..narration.commentary import RESTING, GameScreen, milestone
from ..platform.keyboard import Key
from . import payoff, wanted_word, wording
from .keyboard import ScreenKeyboard
from .message_line import MessageLine
from .scoreboard import Scoreboard

CLOCK_FRAME = 0.1
"""Seconds between frames when only the clock moves."""
GUARD_SECONDS = 1.0
"""Keys are ignored this long after a time-out, for a player who was in mid-word."""
_SHORT_KEYBOARD = 84
"""The on-screen keyboard's height in a short window."""
_BIG_LETTERS, _HUGE_LETTERS = 7, 10
"""From these lengths a word gets a fuller chime, and then confetti."""


class PlayScreen(GameScreen):
    """Makes the parts that every game has. Each face lays them out among its own."""

    has_top_bar = False
    footer_align = "center"
    scoreboard: Scoreboard
    message: MessageLine
    confetti_board: Board
    """Where points fly and confetti falls."""

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self.session = session
        self.pause = actions.PAUSE.does(self._pause, lambda: not session.game.ending)
        self.submit = actions.SUBMIT.does(self.submit_word)
        self._as_written = bool(session.game.puzzle().length)
        self.word = WordBox(self.body, self.motion, self.dress, self.click_letter, self._as_written)
        self.count = payoff.Count(self.word.row, self.motion, self.speaker)
        self._banner = payoff.Banner(self, self.motion)
        self.message = MessageLine(self.body, self.services.own_words, session.game.lexicon)
        self.guide = Paragraph(self.body, font="strong", tone="highlight", align="center")
        """A line that stays while the player types: a lesson, or a clue."""
        self.keyboard = ScreenKeyboard(self.body, self.press)
        self._steps: dict[str, Step] = {}
        self._short = False
        self._submitted_early = False
        self.cramped = False
        """Whether there is height only for the clock, the puzzle and the word."""
        self._played = 0.0
        self.spoken_name = name_of(session.mode)
        self.speaker.open()
        self.build()
        self.actions = [self.pause, actions.ALLOW.does(self._take_offer), *self.actions]
        listen(self, session.happened, self._happened)
        self.bind("<Destroy>", lambda _: session.leave(), add=True)
        self.word.edited.connect(self._edited)
        self.watch(session.changed, self.services.preferences.changed)

    @property
    def puzzle(self) -> str:
        game = self.session.game
        return formats.letters(game.puzzle().letters) if game.phase is Phase.ANSWERING else ""

    @property
    def has_keyboard(self) -> bool:
        return (
            self.services.preferences.now.screen_keyboard
            or self.services.preferences.now.finger_guide
        )

    def build(self) -> None:
        """Add this face's scoreboard, parts and actions, and lay everything out."""
        raise NotImplementedError

    def dress(self, text: str) -> Sequence[Tile]:
        """The tiles for what has been typed."""
        raise NotImplementedError

    def follow(self, event: events.Event) -> None:
        """Show an event in this face's own way. `refresh` comes after."""

    def count_word(self, event: events.WordAccepted) -> None:
        self.count.run([Tile(letter) for letter in event.word], done=partial(self.pay, event))

    def pay(self, event: events.WordAccepted) -> None:
        """How a count ends. The bigger the word, the bigger the show."""
        letters, board = len(event.word), self.confetti_board
        big = letters >= _BIG_LETTERS or event.praise in (Praise.RARE, Praise.FULL_LENGTH)
        self.speaker.play(Effect.BIG_WORD if big else Effect.CORRECT)
        if letters >= _HUGE_LETTERS:
            throw_confetti(board, self.motion)
        if self.has_points:
            size = min(self.theme.px(22 + 4 * min(letters, 14)), board.box.height / 2)
            payoff.fly(board, self.motion, wording.gain(event), size, "highlight", -1)
        if event.seconds:
            payoff.fly(board, self.motion, wording.time_gain(event), self.theme.px(28), "good", 1)

    def mark(self, event: events.Event) -> None:
        """A rank or a score has been passed."""
        self.proclaim(milestone(event))

    def proclaim(self, news: str) -> None:
        """On a banner, with confetti. The latest news takes the place of any before it."""
        self._banner.drop(news, self.scoreboard.news_spot)
        throw_confetti(self.confetti_board, self.motion)

    def click_letter(self, place: int) -> None:
        self.word.put_caret(place + 1)
        self.offer_keyboard()

    def offer_keyboard(self) -> None:
        """A player who clicks on the word may have no keys to type it with."""

        def accept() -> None:
            self.message.say("")
            self.services.preferences.change(screen_keyboard=True)

        if self.word.open and not self.has_keyboard:
            self.message.say(
                "Type the word, or", offer=Action("Use the On-Screen Keyboard", accept)
            )

    def step(self, shortcut: Shortcut, step: Step) -> Action:
        session = self.session
        self._steps |= dict.fromkeys(shortcut.keys, step)
        return shortcut.does(partial(session.play, step), lambda: session.game.can(step))

    def show_guide(self, text: str) -> None:
        """In a short window it shares the message line."""
        self.guide.set(text)
        show(self.guide, text and not self._short)
        self.message.stand(text if self._short else "")

    def lesson(self) -> str:
        return wording.lesson_text(self.session.lesson, self.session.game.puzzle().letters)

    def submit_word(self) -> None:
        """A word that is ready before the puzzle is, waits for it."""
        self._submitted_early = self.session.game.phase is Phase.SLOWING and bool(self.word.text)
        self.session.play(Submit(self.word.text))

    def show_results(self) -> None:
        if result := self.session.result:
            self.navigator.replace(routes.RESULTS(result))

    def arrange(self, room: Room) -> None:
        self._short = room.short
        self.cramped = room.tiny and (room.slim or self.has_keyboard)
        self.show_guide(str(self.guide["text"]))
        self.scoreboard.arrange(room)
        self._banner.set_font("figure" if room.slim else "heading" if room.narrow else "title")
        self.word.row.need(36 if self.cramped else 50 if room.short else 70)
        self.keyboard.need(_SHORT_KEYBOARD if room.short else 108)

    def space_out(self, room: Room, *parts: tk.Widget) -> None:
        """Leave room above each, where there is any to spare."""
        for part in parts:
            tight = 10 if part is self.footer else 2
            spare = 0 if room.short or self.has_keyboard else 6
            part.grid(pady=(self.theme.px(tight + spare), 0))

    def game_buttons(self, *offered: Action, main: Action) -> list[Button]:
        """Make these the footer's buttons. `main` is one of them."""
        buttons = [Button(self.footer, a, "main" if a is main else "plain") for a in offered]
        self.main_button = buttons[offered.index(main)]
        self.footer.hold(*buttons)
        return buttons

    def fit_buttons(self, room: Room, *buttons: Button) -> None:
        """Keep them to one row, which leaves the height to the game."""
        tight = room.slim
        self.main_button.configure(width=0 if tight else -14)
        for button in buttons:
            button.show_key(not (tight and buttons[1:]))

    def refresh(self) -> None:
        self.scoreboard.refresh()
        self.word.refresh()
        show(self.keyboard, self.has_keyboard and self.word.winfo_manager())
        if self.has_keyboard:
            self.keyboard.show(self.services.preferences.now.finger_guide, self.word.last_letter)

    def enter(self) -> None:
        self.word.entry.focus_set()

    def leave(self) -> None:
        self.session.keep()

    def interrupt(self) -> None:
        if self.session.game.phase not in RESTING:
            self._pause()

    def tick(self, seconds: float) -> float | None:
        self._played += seconds
        self._banner.advance(seconds)
        self.session.advance(seconds)
        if self._submitted_early and self.session.game.phase is Phase.ANSWERING:
            self.submit_word()
        self.scoreboard.show_time()
        game = self.session.game
        if game.phase in RESTING:
            return self._banner.seconds_left or None
        return 1.0 if game.remaining is None else CLOCK_FRAME

    def press(self, key: Key) -> bool:
        if key.foreign or (key.char.isalpha() and not is_letters(fold(key.char))):
            self.message.say(wording.NOT_LATIN, "highlight")
        elif key.name == "Space" and self.wants_space():
            return self._type(key)
        elif key.name in ("Space", "Tab", "Up", "Down", "+", "?", "/"):
            # None of them types, and the focus stays with the word.
            step = self._steps.get(key.name)
            if reason := step and wording.why_not(step, self.session.game):
                self.message.say(reason)
        else:
            return self._type(key)
        return True

    def wants_space(self) -> bool:
        """Whether the wanted item has a space next, as "a lot" has."""
        shape = self.session.game.puzzle().shape
        return not self.word.refused and shape.startswith(" ", self.word.entry.span()[0])

    def as_clicked(self, text: str) -> str:
        """Tiles and keys on the screen are capitals, and have no marks, so those are filled in."""
        return (
            wanted_word.as_clicked(self.session.game.puzzle(), text) if self._as_written else text
        )

    def _edited(self, by_key: bool) -> None:
        self.session.game.typed(self.word.text, self._played, by_key)
        if self.word.text:
            self.count.finish()

    def _type(self, key: Key) -> bool:
        before = self.word.text, self.word.refused
        used = self.word.press(key)
        if key.clicked and key.char and self._as_written:
            self.word.set(self.as_clicked(self.word.text))
        if (self.word.text, self.word.refused) != before:
            self.speaker.play(Effect.KEY)
            self.message.say("")
            self.refresh()
            if not key.clicked:  # The keys mustn't slide from under the pointer.
                self.scroller.reveal(self.word.winfo_rooty(), self.word.winfo_height())
        return used

    def _happened(self, event: events.Event) -> None:
        cheered = self.session.mode.easy and isinstance(event, events.GameOver)
        self.speaker.play(Effect.LEVEL_WON if cheered else effect_for(event))
        match event:
            case events.Dealt() | events.TurnBegan():
                self._submitted_early = False
                self.word.set("")
            case events.WordAccepted():
                self._accepted(event)
            case events.WordRefused(word, Verdict.ANOTHER_WORD):
                self.word.set("")
                self.message.say(wording.another_word(word), "highlight")
            case events.WordRefused(likeness=Likeness() as likeness):
                self.message.say(wording.near_miss(likeness), "highlight")
                self.word.refuse(likeness.right, likeness.gaps)
            case events.Skipped(answer=answer, comes_again=again) if again is not None:
                self.message.calm()
                self.message.say(wording.skipped(answer, again), "highlight")
            case events.WordRefused():
                self._refused(event)
            case events.GameOver(Ending.TIME_UP) | events.LevelClosed(timed_out=True):
                self.deaf_for = GUARD_SECONDS
        if self.has_points and milestone(event):
            self.mark(event)
        self.follow(event)
        self.refresh()

    def _accepted(self, event: events.WordAccepted) -> None:
        self.word.set("")
        self.scoreboard.reward(event)
        if event.praise is not Praise.NONE:
            self.message.add_word(
                event.word, wording.praise(event, self.session.mode, self.has_points)
            )
            self.count_word(event)
        elif is_word(event.word):  # A rude word comes hidden.
            self.message.add_word(event.word, "")
        else:
            self.message.calm()

    def _refused(self, event: events.WordRefused) -> None:
        session, offer = self.session, None
        if session.game.can_allow(event):
            offer = actions.ALLOW.does(partial(session.allow, event.word))
        elif event.verdict is Verdict.BRITISH:
            offer = actions.ALLOW.does(self._accept_british).named("Accept British Spellings")
        text = wording.refusal(event, session.mode, session.game.puzzle().letters)
        self.message.calm()
        self.message.say(text, "bad", offer)
        self.word.refuse()

    def _accept_british(self) -> None:
        self.services.preferences.change(british=True)
        self.submit_word()

    def _take_offer(self) -> None:
        if self.message.offer and self.message.offer.keys:
            self.message.offer.run()
        elif self.word.refused and self.session.mode.shared:
            self.message.say(wording.NO_ALLOWING, "highlight")

    def _pause(self) -> None:
        self.navigator.push(routes.PAUSE(self.session))
