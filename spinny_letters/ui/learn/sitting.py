"""What a child sees of a spelling test: a sentence with a blank, and one empty box."""

import re
import tkinter as tk
from collections.abc import Callable, Sequence

from ...audio.sound import Effect
from ...rules.game.players import Seat
from ...rules.learn.pack import GAP
from ...rules.marking.spelling_test import Answer, SpellingTest
from ...rules.words.letters import LONGEST_WORD
from ...services.session import Session
from .. import actions
from ..actions import Action
from ..kit.board import Meter
from ..kit.buttons import Button
from ..kit.dialogs import Dialog
from ..kit.frames import Frame, show
from ..kit.labels import Label, OneLine, Paragraph
from ..kit.portraits import Portrait
from ..kit.reflow import Flow, Room, room_of
from ..kit.screen import REPEAT, Screen, Stage
from ..kit.text_boxes import TextBox
from ..platform.keyboard import Key
from ..play.keyboard import SpellingKeyboard
from ..theme import styles
from ..theme.fonts import Font

VOICE_SECONDS = 5
"""A voice that takes longer to open may be stuck, so the test goes on as if there were none."""
_MOST_BARS = 30
_BLANK = " " * 16


class ClosedBox(TextBox):
    """Only the keys can fill it, and nothing can be copied out of it."""

    def paste(self) -> None:
        self.bell()

    def _copy(self) -> None:
        self.bell()

    def _offer_menu(self, event: "tk.Event[tk.Misc]") -> None:
        self.focus_set()


class _Sentence(Flow):
    """Its blank is one solid line, since a row of underscores would look like a length."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, "center", gap=0)
        self._shown: tuple[str, Font] = "", "sentence"

    def set(self, text: str) -> None:
        self._show(text, self._shown[1])

    def set_font(self, font: Font) -> None:
        self._show(self._shown[0], font)

    def _show(self, text: str, font: Font) -> None:
        if (text, font) != self._shown:
            self._shown, self.read_as = (text, font), [text]
            self.clear()
            parts = re.findall(rf"{GAP}|(?:(?!{GAP})\S)+ ?| ", text)
            labels = [Label(self, _BLANK if part == GAP else part, font) for part in parts]
            for part, label in zip(parts, labels, strict=True):
                if part == GAP:
                    Frame(label, "highlight").place(relwidth=1, rely=0.8, relheight=0.08)
            self.hold(*labels)


class TestPages(Screen):
    """A screen of a test. It shows one page at a time, and nothing leads away by itself."""

    has_top_bar = False
    is_test = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.page = Frame(self.body)
        self.voiced: bool | None = None
        """None until a voice has been looked for."""
        self.once_voiced: Callable[[], object] | None = None
        """To be done if one is found."""
        self._waited = 0.0

    @property
    def puzzle(self) -> str:
        return "Spelling test"

    def tick(self, seconds: float) -> float | None:
        self._waited += seconds
        if self.voiced is None and self._waited >= VOICE_SECONDS:
            self.dictation(False)
        return None

    def dictation(self, voiced: bool) -> str:
        if voiced != self.voiced:
            self.voiced = voiced
            self.refresh()
            waiting, self.once_voiced = self.once_voiced, None
            if waiting and voiced:
                waiting()
        return self.page.dictation if isinstance(self.page, Sitting) and voiced else ""

    def refresh(self) -> None:
        if isinstance(self.page, Sitting):
            self.page.refresh()

    def arrange(self, room: Room) -> None:
        if isinstance(self.page, Sitting):
            self.page.arrange(room)

    def enter(self) -> None:
        (self.page.box if isinstance(self.page, Sitting) else self).focus_set()

    def press(self, key: Key) -> bool:
        """A child who has strayed onto a button with Tab can still just type."""
        if not (isinstance(self.page, Sitting) and key.char):
            return False
        self.page.box.focus_set()
        return self.page.box.press(key)

    def turn_to(self, page: Frame) -> None:
        self.page.destroy()
        self.page = page
        self.body.fill_with(page)
        if self.on_show:
            self.arrange(room_of(self))
            self.update_idletasks()  # Only a widget on show can take the focus.
            self.enter()

    def announce(self, title: str, lines: Sequence[str], go: Action, *others: Action) -> None:
        """Turn to a page that says a few things in the middle."""
        page = Frame(self.body)
        middle = Frame(page)
        page.stack(middle, sticky="ew", tall=middle)
        middle.stack(Paragraph(middle, title, "title", align="center"))
        middle.stack(*(Paragraph(middle, line, align="center") for line in lines if line))
        row = Flow(middle, "center")
        row.hold(Button(row, go, "main"))
        middle.stack(row, gap=24)
        self.buttons(*others, keys=[go])
        self.turn_to(page)

    def sit(self, session: Session, left: Callable[[], object], done: Callable[[], object]) -> None:
        page = Sitting(self, session, left, done)
        self.buttons(keys=page.actions)
        self.turn_to(page)


class Sitting(Frame):
    def __init__(
        self,
        screen: TestPages,
        session: Session,
        left: Callable[[], object],
        done: Callable[[], object],
    ) -> None:
        super().__init__(screen.body)
        assert isinstance(session.game, SpellingTest)
        self._screen, self._session, self._test = screen, session, session.game
        self._left, self._done = left, done
        self._onward = actions.CONFIRM.does(self._submit).named("Next Word")
        self.actions = [pause := actions.PAUSE.does(self._pause), self._onward]
        screen.speaker.open()

        top, player = Frame(self), screen.services.players.current
        self._portrait = Portrait(top, Seat(player.name, color=player.color), 42)
        who = OneLine(top, f"{player.name} · {self._test.setup.pack}", "heading")
        self._place = Label(top, font="strong")
        self._pause_button = Button(top, pause)
        top.line_up(self._portrait, who, self._place, self._pause_button, wide=who)
        count = self._test.puzzle().rounds or 1
        self._meter = Meter(self, 10, count if count <= _MOST_BARS else 1)
        self._meter.quiet = True

        self._middle = middle = Frame(self)
        again = actions.SAY_AGAIN.does(lambda: self.event_generate(REPEAT))
        self._again = Button(middle, again)
        self._sentence = _Sentence(middle)
        self.box = ClosedBox(middle, tidy=lambda text: text.lstrip()[:LONGEST_WORD])
        self.box.configure(style=self.theme.style(styles.answer, self.ground), justify="center")
        self._next = Button(middle, self._onward, "main")
        middle.stack(self._again, self._sentence, self.box, self._next, sticky="")
        self._sentence.grid(sticky="ew")
        self.keyboard = SpellingKeyboard(self, self._click_key)
        self.stack(top, self._meter, middle, self.keyboard, tall=middle)
        self._has_keyboard = screen.services.preferences.now.screen_keyboard
        show(self.keyboard, self._has_keyboard)
        middle.grid(sticky="ew")
        self.bind("<Destroy>", lambda _: session.leave(), add=True)
        self.refresh()

    @property
    def dictation(self) -> str:
        """As a teacher gives it: the sentence in the middle tells THEIR from THERE."""
        if self._test.ending or self._screen.stage.dialog:
            return ""
        word, use = self._test.round.target, self._test.question.said
        parts = f"Word {self._test.puzzle().round}", word, use, word
        return " ".join(part if part[-1] in ".!?" else f"{part}." for part in parts if part)

    def arrange(self, room: Room) -> None:
        tight = room.tiny or (self._has_keyboard and room.short)
        self.keyboard.need(84 if room.short else 132)
        self._sentence.set_font("body" if room.slim else "heading" if tight else "sentence")
        font = self.theme.font("heading" if room.slim else "title" if tight else "answer")
        self.box.configure(font=font, width=16 if room.narrow else 20)
        show(self._portrait, not room.slim)
        self._pause_button.show_key(not room.slim)
        for part in (self._sentence, self.box, self._next):
            part.grid(
                pady=(
                    self.theme.px(4 if tight else 12 if room.short or self._has_keyboard else 30),
                    0,
                )
            )

    def refresh(self) -> None:
        if self._test.ending:
            return
        puzzle, voiced = self._test.puzzle(), self._screen.voiced
        count = puzzle.rounds or 1
        self._place.set(f"Word {puzzle.round:,} of {count:,}")
        self._meter.show(puzzle.round / count, "accent")
        unsaid = "This word has no sentence. Ask your teacher to say it."
        bare = "Listen, and spell the word." if voiced is not False else unsaid
        self._sentence.set(puzzle.text or bare)
        show(self._again, voiced)
        self._next.rename("Finish" if puzzle.round == count else "Next Word")

    def _click_key(self, key: Key) -> None:
        self.box.focus_set()
        if not key.char and not self.box.selected():
            self.box.event_generate("<<SelectPrevChar>>")
        self.box.type(key.char)

    def _submit(self) -> None:
        if self.box.text.strip():
            self._answer()
        else:
            blank = Action("Leave It Blank", self._answer)
            self._ask("Leave this word blank?", "You can't come back to it.", blank, "Go Back")

    def _answer(self) -> None:
        self._session.play(Answer(self.box.text))
        self._screen.speaker.play(Effect.KEY)
        if self._test.ending:
            self._done()
        else:
            self.box.set("")
            self.refresh()

    def _pause(self) -> None:
        kept = "Your answers are kept, even if you leave the test for now."
        self._ask("Paused", kept, Action("Leave for Now", self._left), "Resume")

    def _ask(self, title: str, text: str, answer: Action, stay: str) -> None:
        """Enter goes back to the word, so that pressing it once too often costs nothing."""
        dialog = Dialog(self, title, text)

        def run() -> None:
            dialog.close()
            answer.run()

        back = Action(stay, dialog.close, keys=("Enter", "Esc", "Space"))
        dialog.buttons(answer._replace(run=run), main=back)
