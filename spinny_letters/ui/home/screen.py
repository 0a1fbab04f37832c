"""The start screen."""

from functools import partial

from msgspec.structs import replace

from ...rules.game.game import Game
from ...rules.game.modes import CLUES, GAMES, PARTY, Mode, at_level, board_of
from ...rules.record.challenge import is_early
from ...services.dailies import Today, daily_of
from ...wording import GAME_NAMES, name_of, plural
from .. import actions
from ..actions import Action
from ..daily import wording as daily_wording
from ..daily.cards import CLOCK_CHECK, DailyCard
from ..kit import formats, routes
from ..kit.buttons import Button, ChoiceCard
from ..kit.frames import Frame, show
from ..kit.labels import Paragraph
from ..kit.reflow import Columns, Panes, Room
from ..kit.routes import Home, load
from ..kit.screen import Screen, Stage
from ..kit.starting import SideCard, play_the_computer
from ..theme.palettes import Role
from .cards import GameOptions, Showcase, TopTen
from .wording import blurb_of, modes_offered

SIDE_WIDTH = 290
_SIDE_CARDS = {"clues": "learn.word_choice.WordChoice", "party": "party.seating.TableCard"}
"""Each is loaded when its mode is first chosen, which keeps the start quick."""


class HomeScreen(Screen):
    def __init__(self, stage: Stage, route: Home) -> None:
        super().__init__(stage)
        self._setup = route.setup
        self._daily = daily_of(route.mode.game)
        self._chosen, self._challenge = at_level(route.mode, False), route.challenge

        self._side_cards: dict[str, SideCard] = {}
        self._offer: Game | None = None
        start = actions.START.does(self._start)
        self._continue = actions.CONTINUE.does(self._carry_on, lambda: bool(self._offer))
        self._calendar = actions.CALENDAR.does(self.navigator.opens(routes.CALENDAR, self._daily))
        self.actions = [
            start,
            self._continue,
            self._calendar,
            actions.PREVIOUS_MODE.does(partial(self._step, -1)),
            actions.NEXT_MODE.does(partial(self._step, 1)),
            actions.PASTE_CHALLENGE.does(partial(self._ask_for_code, paste=True)),
            actions.BACK.does(self.focus_set),
        ]
        self.spoken_name = f"{GAME_NAMES[route.mode.game]}. Left and Right choose a mode"
        self._enter_code = Action("Play a challenge", self._ask_for_code)
        self._build(route.mode, start)
        self._build_bar(start)
        self.watch(self.services.record.changed, self.services.players.changed)

    @property
    def mode(self) -> Mode:
        return at_level(self._chosen, self.services.players.current.easy)

    @property
    def _side_card(self) -> SideCard | None:
        return self._side_cards.get(self._chosen.name)

    def arrange(self, room: Room) -> None:
        self._showcase.arrange(room)
        self._room = room
        if room.slim:
            self._continue_button.grid(row=2, column=0, sticky="ew", padx=0, pady=(self.gap, 0))
        else:
            self._continue_button.grid(row=1, column=1, sticky="ew", padx=(self.gap, 0), pady=0)
        side = 0 if room.narrow else self.theme.text_px(SIDE_WIDTH) + self.gap
        self._bar.columnconfigure(2, minsize=side)
        self._show_bar()

    def refresh(self) -> None:
        mode, name = self.mode, self.services.players.current.name
        unfinished = self.services.games.unfinished()
        own = [saved for saved in unfinished if saved.mode.game == mode.game]
        self._offer = max(
            reversed(own), key=lambda saved: saved.score.board == board_of(mode), default=None
        )
        self._game_options.show(mode)
        for each, card in self._cards.items():
            card.about.set(blurb_of(at_level(each, self.services.players.current.easy)))
            card.set_chosen(each == self._chosen)
        due = self.services.own_words.count_due()
        self._cards[CLUES[mode.game]].note.set(f"{due:,} to review" if due else "")
        practice = self._is_practice()
        self._show_daily(practice)
        self._show_side()
        self._top_ten.show(mode, self.services.journal.top_ten(board_of(mode)), name)
        if offer := self._offer:
            which = "" if offer.score.board == board_of(mode) else f" {name_of(offer.mode)}"
            so_far = "" if offer.setup.seats else f": {plural(offer.score.score, 'point')}"
            self._continue_button.rename(f"Continue{which}{so_far}")
        self._note.set(" ".join(self._notes(unfinished, practice)))
        self._show_bar()

    def tick(self, seconds: float) -> float:
        if self.services.dailies.now().replace(second=0, microsecond=0) != self._minute:
            self.refresh()
        return CLOCK_CHECK

    def _build(self, first: Mode, start: Action) -> None:
        game = first.game
        panes = Panes(self.body, SIDE_WIDTH, snug=False)
        self.body.fill_with(panes)
        self._showcase = Showcase(panes.main, game, start.run)
        cards = Columns(panes.main, 185, 3)
        self._cards = {
            mode: ChoiceCard(cards, name_of(mode), blurb_of(mode), partial(self._choose, mode))
            for mode in modes_offered(game)
        }
        cards.hold(*self._cards.values())
        if PARTY in self._cards:
            self._cards[PARTY].offer(play_the_computer(self, self.services.parties, self.navigator))
        self._game_options = GameOptions(
            panes.main, self.services.players, self.services.journal, self.refresh
        )
        panes.main.stack(self._showcase, cards, self._game_options, tall=self._showcase)

        self._top_ten = TopTen(panes.side)
        self._daily_card = DailyCard(panes.side, self._daily, self.services.dailies, self._calendar)
        self._challenge_button = Button(panes.side, self._enter_code)
        panes.side.stack(
            self._daily_card, self._top_ten, self._challenge_button, tall=self._top_ten
        )

    def _build_bar(self, start: Action) -> None:
        """It takes the footer's place, so that Start can stretch across."""
        self.footer.grid_remove()
        self._bar = bar = Frame(self)
        bar.grid(row=1, column=0, sticky="ew", pady=(self.gap // 2, 0))
        self._above_start = notes = Frame(bar)
        self._invitation = Paragraph(notes, font="heading", tone="good")
        self._note = Paragraph(notes, font="small", tone="quiet")
        notes.stack(self._invitation, self._note, gap=0)
        notes.grid(row=0, column=0, columnspan=3, sticky="ew", pady=(0, self.gap // 2))
        self.main_button = Button(bar, start, "main")
        self._continue_button = Button(bar, self._continue)
        self._side_button = Button(bar, self._enter_code, keyed=False)
        bar.line_up(self.main_button, self._continue_button, self._side_button)
        self._side_button.grid(sticky="ew")

    def _show_side(self) -> None:
        name = self._chosen.name
        if name in _SIDE_CARDS and not self._side_card:
            card = self._side_cards[name] = load(_SIDE_CARDS[name])(
                self._top_ten.master, self.stage
            )
            card.grid(row=0, column=0, rowspan=2, sticky="nsew")
            card.changed.connect(self.refresh)
        for card in self._side_cards.values():
            show(card, card is self._side_card)
        for usual in (self._daily_card, self._top_ten):
            show(usual, not self._side_card)
        if self._side_card:
            self._side_card.refresh()

    def _show_bar(self) -> None:
        """In a narrow window the side may be out of view, so its card's action comes down here."""
        room, side = self._room, self._side_card
        beside = (side and side.action) if room.narrow else self._enter_code
        if beside:
            self._side_button.set(beside)
        show(self._side_button, beside and not room.slim)
        show(self._challenge_button, room.narrow)
        show(self._continue_button, self._offer)
        # Where there is height, the note's line is kept, so that the cards don't shift.
        show(self._note, self._note["text"] or not room.short)
        show(self._above_start, self._note.winfo_manager() or self._challenge)

    def _show_daily(self, practice: bool) -> None:
        self._minute = self.services.dailies.now().replace(second=0, microsecond=0)
        state = self.services.dailies.state(self._daily)
        tone: Role = "good" if state is Today.READY else "quiet"
        self._cards[self._daily].note.set(daily_wording.STATES[state], tone)
        self._daily_card.show(state)
        self.main_button.rename("Start Practice" if practice else actions.START.label)
        if self._challenge:
            self._invitation.set(daily_wording.invitation(self._challenge, self._setup.rival))
        show(self._invitation, self._challenge)

    def _is_practice(self) -> bool:
        """Whether the Daily or the challenge that Start would begin doesn't count."""
        mode, challenge = self.mode, self._challenge
        known = bool(mode.daily or challenge)
        return known and self.services.games.would_be_practice(mode, challenge, self._setup)

    def _notes(self, unfinished: list[Game], practice: bool) -> list[str]:
        mode, notes = self.mode, []
        if (side := self._side_card) and side.note:
            notes.append(side.note)
        if practice:
            notes.append(
                daily_wording.why_practice(
                    mode, self._challenge, self._setup, self.services.dailies
                )
            )
        elif mode.daily:
            notes.append(
                f"This is your one try at {formats.daily_name(self.services.dailies.today)}."
            )
        if self._offer and self._offer.score.board == board_of(mode):
            notes.append("A new game ends your unfinished one.")
        others = (g for g in GAMES if g != mode.game and any(s.mode.game == g for s in unfinished))
        return notes or [f"An unfinished game is waiting in {GAME_NAMES[game]}." for game in others]

    def _ask_for_code(self, paste: bool = False) -> None:
        from ..daily.challenge import ChallengeDialog

        ChallengeDialog(self.stage, paste)

    def _forget_deals(self) -> None:
        """A challenge or a date holds for one game."""
        self._challenge, self._setup = None, replace(self._setup, day=0, rival="")

    def _choose(self, mode: Mode) -> None:
        if mode != self._chosen:
            self._chosen = mode
            self._forget_deals()
        self.focus_set()
        self.refresh()
        card = self._cards[mode]
        self.scroller.reveal(card.winfo_rooty(), card.winfo_height())

    def _step(self, step: int) -> None:
        modes = list(self._cards)
        self._choose(modes[(modes.index(self._chosen) + step) % len(modes)])

    def _start(self) -> None:
        if self._challenge and is_early(self._challenge, self.services.dailies.today):
            self.services.notices.say("That Daily isn't out yet. Its code will work on its day.")
            return
        challenge, setup = self._challenge, replace(self._setup, letters=self._game_options.letters)
        self._forget_deals()
        side = self._side_card
        if not (side and side.start()):
            session = self.services.games.start(self.mode, challenge, side.setup if side else setup)
            self.navigator.play(session)

    def _carry_on(self) -> None:
        """It chooses that game's mode too, so that the next player gets the same."""
        if (offer := self._offer) and (session := self.services.games.resume(offer)):
            modes = (mode for mode in self._cards if mode.name == offer.mode.name)
            self._choose(next(modes, self._chosen))
            if side := self._side_card:
                side.adopt(offer.setup)
            self.navigator.play(session, paused=True)
        else:
            self.refresh()
