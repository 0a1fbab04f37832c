"""The start screen."""

from datetime import datetime
from functools import partial

from msgspec.structs import replace

from ...rules.game.game import Game
from ...rules.game.modes import BLITZ, CLUES, GAMES, RELAXED, Kind, Mode, at_level, board_of
from ...rules.party.seats import FEWEST_SEATS, MOST_SEATS
from ...services.dailies import daily_of
from ...services.offers import to_continue
from ...wording import GAME_NAMES, name_of, plural
from .. import actions
from ..actions import Action
from ..daily import wording as daily_wording
from ..daily.cards import CLOCK_CHECK, DailyCard
from ..kit import formats
from ..kit.buttons import Button, ChoiceCard
from ..kit.frames import Frame, show
from ..kit.labels import Paragraph
from ..kit.ranking import Ranking
from ..kit.reflow import Columns, Panes, Room
from ..kit.routes import Home, load
from ..kit.screen import Screen, Stage
from ..kit.starting import SideCard
from .cards import GameOptions, LearnCard, Showcase
from .wording import GAME_TEXTS, blurb_of, text_of

SIDE_WIDTH = 290
_SIDE_CARDS = {
    "clues": "learn.word_choice.WordChoice",
    "party": "party.seating.TableCard",
}
"""Each is loaded when its mode is first chosen, which keeps the start quick."""


def _card_for(mode: Mode) -> Mode:
    """Relaxed is Blitz with its clock switched off."""
    return BLITZ if mode == RELAXED else mode


class HomeScreen(Screen):
    def __init__(self, stage: Stage, route: Home) -> None:
        super().__init__(stage)
        self._chosen = at_level(route.mode, False)
        self._challenge, self._setup = route.challenge, route.setup
        self._text = GAME_TEXTS[route.mode.game]
        self._on_card = {mode: mode for mode in self._text.cards}
        """The mode that each card stands for now."""
        self._side_cards: dict[str, SideCard] = {}
        self._offer: Game | None = None
        start = actions.START.does(self._start, lambda: not self._is_waiting())
        self._continue = actions.CONTINUE.does(self._carry_on, lambda: bool(self._offer))
        self._challenges = Action("Challenges", self._open_challenges)
        self._build()
        self._build_bar(start)
        self.actions = [
            start,
            self._continue,
            self._daily_card.calendar,
            actions.PREVIOUS_MODE.does(partial(self._step, -1)),
            actions.NEXT_MODE.does(partial(self._step, 1)),
            actions.PASTE_CHALLENGE.does(partial(self._open_challenges, paste=True)),
            actions.BACK.does(self.focus_set),
        ]
        self.spoken_name = f"{GAME_NAMES[route.mode.game]}. Left and Right choose a mode"
        self.watch(self.services.record.changed, self.services.players.changed)

    @property
    def mode(self) -> Mode:
        return at_level(self._chosen, self.services.players.current.easy)

    @property
    def _side_card(self) -> SideCard | None:
        return self._side_cards.get(self._chosen.name)

    def arrange(self, room: Room) -> None:
        self._room, gap = room, self.gap
        self._showcase.arrange(room)
        self._invitation.set_font("small" if room.tiny else "heading")
        decorated = not (room.slim or room.tiny or (room.narrow and room.short))
        show(self._showcase, decorated)
        self._showcase.master.rowconfigure(0, weight=int(decorated))
        self._showcase.master.rowconfigure(2, minsize=0 if room.short else self.theme.text_px(48))
        pair, beside = self._learn.master, room.narrow and not room.slim
        pair.columnconfigure(0, weight=1, uniform="half")
        pair.columnconfigure(1, weight=int(beside), uniform="half" if beside else "")
        if beside:
            self._learn.grid(row=0, column=1, padx=(gap, 0), pady=0)
        else:
            self._learn.grid(row=1, column=0, padx=0, pady=(gap, 0))
        if room.slim:
            self._continue_button.grid(row=2, column=0, sticky="ew", padx=0, pady=(gap, 0))
        else:
            self._continue_button.grid(row=1, column=1, sticky="nsew", padx=(gap, 0), pady=0)
        side = 0 if room.narrow else self.theme.text_px(SIDE_WIDTH) + gap
        self._bar.columnconfigure(2, minsize=side)
        self._show_bar()

    def refresh(self) -> None:
        mode, dailies = self.mode, self.services.dailies
        self._minute = self._now()
        unfinished = self.services.games.unfinished()
        self._offer = to_continue(unfinished, mode)
        self._show_modes()
        self._show_side()
        if offer := self._offer:
            which = "" if offer.score.board == board_of(mode) else f" {name_of(offer.mode)}"
            unscored = offer.setup.seats or offer.mode.kind is Kind.TEST
            so_far = "" if unscored else f": {plural(offer.score.score, 'point')}"
            self._continue_button.rename(f"Continue{which}{so_far}")
        practice = dailies.is_practice(mode, self._challenge, self._setup)
        waiting = self._is_waiting()
        self.main_button.rename(
            "Not Out Yet" if waiting else "Start Practice" if practice else actions.START.label
        )
        if self._challenge:
            sender = self.services.offers.fit_to_show(self._setup.rival)
            self._invitation.set(daily_wording.invitation(self._challenge, sender))
        show(self._invitation, self._challenge)
        notes = " ".join(self._notes(unfinished, practice))
        for note in (self._note, self._pinned_note):
            note.set(notes)
        self._show_bar()

    def tick(self, seconds: float) -> float:
        if self._now() != self._minute:
            self.refresh()
        return CLOCK_CHECK

    def _now(self) -> datetime:
        return self.services.dailies.now().replace(second=0, microsecond=0)

    def _build(self) -> None:
        game = self._chosen.game
        panes = Panes(self.body, SIDE_WIDTH, snug=False)
        self.body.fill_with(panes)
        self._showcase = Showcase(panes.main, game, self._start)
        cards = Columns(panes.main, 140, 4)
        self._cards = {
            mode: ChoiceCard(cards, name_of(mode), blurb_of(mode), partial(self._click, mode))
            for mode in self._text.cards
        }
        cards.hold(*self._cards.values())
        self._game_options = GameOptions(panes.main, self.stage, self._choose)
        self._note = Paragraph(panes.main, font="small", tone="quiet")
        panes.main.stack(self._showcase, cards)
        panes.main.stack(self._game_options, gap=10, sticky="ew")
        panes.main.stack(self._note, gap=0)

        self._usual_side = pair = Frame(panes.side)
        daily = daily_of(game)
        self._daily_card = DailyCard(pair, self.stage, daily, partial(self._click, daily))
        self._learn = LearnCard(pair, self.stage, partial(self._click, CLUES[game]))
        pair.stack(self._daily_card, self._learn)
        self._top_ten = Ranking(panes.side)
        self._challenges_button = Button(panes.side, self._challenges)
        panes.side.stack(pair, self._top_ten, self._challenges_button)

    def _build_bar(self, start: Action) -> None:
        """It takes the footer's place, so that Start can stretch across."""
        self.footer.grid_remove()
        self._bar = bar = Frame(self)
        bar.grid(row=1, column=0, sticky="ew", pady=(self.theme.px(10), 0))
        self._above_start = notes = Frame(bar)
        self._invitation = Paragraph(notes, font="heading", tone="good")
        self._pinned_note = Paragraph(notes, font="small", tone="quiet")
        notes.stack(self._invitation, self._pinned_note, gap=0)
        notes.grid(row=0, column=0, columnspan=3, sticky="ew", pady=(0, self.gap // 2))
        self.main_button = Button(bar, start, "main")
        self._continue_button = Button(bar, self._continue)
        self._side_button = Button(bar, self._challenges, keyed=False)
        bar.line_up(self.main_button, self._continue_button, self._side_button)
        for button in (self._continue_button, self._side_button):
            button.grid(sticky="nsew")

    def _show_modes(self) -> None:
        if (on := _card_for(self._chosen)) in self._on_card:
            self._on_card[on] = self._chosen
        for key, card in self._cards.items():
            mode = at_level(self._on_card[key], self.services.players.current.easy)
            card.about.set(blurb_of(mode))
            card.note.set(self._standing_in(mode))
            card.set_chosen(key == on)
        self._showcase.slogan.set(text_of(self._chosen).slogan or self._text.slogan)
        self._game_options.show(self.mode, fixed=bool(self._challenge))

    def _standing_in(self, mode: Mode) -> str:
        if mode.kind is Kind.PARTY:
            return f"{FEWEST_SEATS} to {MOST_SEATS} players"
        if mode.kind is Kind.JACKPOT:
            return f"Level {self.services.offers.open_level(mode)}"
        best = self.services.offers.best(mode)
        return f"Best {formats.points(best.score, best.marked)}" if best and best.score else ""

    def _show_side(self) -> None:
        """A mode that is chosen at the side opens there. Any other leaves the Daily and Learn."""
        mode, side = self.mode, self._top_ten.master
        aside = mode.name in _SIDE_CARDS and self._chosen not in self._cards
        if mode.name in _SIDE_CARDS and not self._side_card:
            card = self._side_cards[mode.name] = load(_SIDE_CARDS[mode.name])(side, self.stage)
            row, gap = (0, 0) if aside else (1, self.gap)
            card.grid(row=row, column=0, sticky="nsew", pady=(gap, 0))
            card.lower(self._top_ten)  # Tab follows the stacking order.
            card.set_chosen(aside)
            card.changed.connect(self.refresh)
        for card in self._side_cards.values():
            show(card, card is self._side_card)
        show(self._usual_side, not aside)
        if self._side_card:
            self._side_card.refresh()
        if not aside:
            self._daily_card.refresh()
            self._daily_card.set_chosen(mode.daily)
            self._learn.refresh()
        show(self._top_ten, mode.top_ten)
        side.rowconfigure(0, weight=int(aside and not mode.top_ten))
        side.rowconfigure(1, weight=int(mode.top_ten or not aside))
        self._top_ten.show(
            f"Top 10 · {name_of(mode)}",
            self.services.journal.top_ten(board_of(mode)),
            self.services.players.current.name,
            "No scores yet. The first one could be yours.",
        )

    def _show_bar(self) -> None:
        """What a small window may scroll out of view comes down beside Start."""
        room, side = self._room, self._side_card
        beside = (room.narrow and side and side.action) or self._challenges
        self._side_button.set(beside)
        show(self._side_button, not room.slim)
        show(self._challenges_button, room.slim or beside is not self._challenges)
        show(self._continue_button, self._offer)
        pinned = room.narrow or room.short or self._challenge
        show(self._note, not pinned)  # Its line is kept when empty, so that the cards don't shift.
        show(self._pinned_note, pinned and self._pinned_note["text"])
        show(self._above_start, self._pinned_note.winfo_manager() or self._challenge)

    def _is_waiting(self) -> bool:
        return self.services.dailies.must_wait(self._challenge)

    def _notes(self, unfinished: list[Game], practice: bool) -> list[str]:
        mode, dailies, notes = self.mode, self.services.dailies, []
        if (side := self._side_card) and side.note:
            notes.append(side.note)
        if practice:
            notes.append(daily_wording.why_practice(mode, self._challenge, self._setup, dailies))
        elif mode.daily:
            notes.append(f"This is your one try at {formats.daily_name(dailies.today)}.")
        if self._offer and self._offer.score.board == board_of(mode) and not self._is_waiting():
            notes.append("A new game ends your unfinished one.")
        others = (g for g in GAMES if g != mode.game and any(s.mode.game == g for s in unfinished))
        waiting = [f"An unfinished game is waiting in {GAME_NAMES[game]}." for game in others]
        return notes or waiting or [self._game_options.note]

    def _open_challenges(self, paste: bool = False) -> None:
        from ..daily.challenge import ChallengeDialog

        ChallengeDialog(self.stage, paste)

    def _forget_deals(self) -> None:
        """A challenge or a date holds for one game."""
        self._challenge, self._setup = None, replace(self._setup, day=0, rival="")

    def _choose(self, mode: Mode) -> None:
        if mode != self._chosen:
            self._chosen = mode
            self._forget_deals()
        self.refresh()

    def _click(self, mode: Mode) -> None:
        """Choose what a card stands for, and have Space start it."""
        self.focus_set()
        self._choose(self._on_card.get(mode, mode))
        self.update_idletasks()
        at_side = self._side_card or (self._daily_card if mode.daily else self._top_ten)
        card = self._cards.get(mode, at_side)
        self.scroller.reveal(card.winfo_rooty(), card.winfo_height())

    def _step(self, step: int) -> None:
        modes = (*self._text.cards, *self._text.aside)
        self._click(modes[(modes.index(_card_for(self._chosen)) + step) % len(modes)])

    def _start(self) -> None:
        if self._is_waiting():
            return
        rival = self.services.offers.fit_to_show(self._setup.rival)
        setup = self._game_options.applied_to(replace(self._setup, rival=rival))
        challenge, side = self._challenge, self._side_card
        self._forget_deals()
        if not (side and side.start()):
            session = self.services.games.start(self.mode, challenge, side.setup if side else setup)
            self.navigator.play(session)

    def _carry_on(self) -> None:
        """It chooses that game's mode too, so that the next player gets the same."""
        if (offer := self._offer) and (session := self.services.games.resume(offer)):
            if offer.mode.kind is not Kind.TEST:
                self._choose(at_level(offer.mode, False))
                if side := self._side_card:
                    side.adopt(offer.setup)
            self.navigator.play(session, paused=True)
        else:
            self.refresh()
