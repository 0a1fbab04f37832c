"""The start screen."""

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial

from ...rules.game.modes import CLUES, GAMES, PARTY, Mode, at_level, board_of, modes_of
from ...rules.record.match import SavedMatch
from ...services.dailies import Dailies, Today, daily_of
from ...services.games import Games
from ...services.own_words import OwnWords
from ...services.players import Players
from ...services.scores import Scores
from ...wording import GAME_NAMES, name_of, plural
from .. import actions
from ..actions import Action
from ..navigation import Calendar, ChallengeEntry, Home, Navigator
from ..parts.daily_cards import CLOCK_CHECK, DailyCard
from ..parts.game_options import GameOptions
from ..parts.showcase import Showcase
from ..parts.side_card import SideCard
from ..parts.top_ten import TopTen
from ..texts import daily_texts
from ..texts.mode_texts import blurb_of
from ..theme.palettes import Role
from ..widgets.buttons import Button
from ..widgets.choices import ChoiceCard
from ..widgets.frames import Frame, show
from ..widgets.labels import Paragraph
from ..widgets.reflow import Columns, Panes
from ..widgets.screen import Room, Screen

SIDE_WIDTH = 290


class HomeScreen(Screen):
    def __init__(
        self,
        parent: tk.Misc,
        route: Home,
        navigator: Navigator,
        games: Games,
        scores: Scores,
        players: Players,
        dailies: Dailies,
        own_words: OwnWords,
        duel: Action,
        side_cards: Mapping[str, Callable[[tk.Misc], SideCard]],
    ) -> None:
        """`side_cards` makes a mode's card when it is first chosen, which keeps the start quick."""
        super().__init__(parent)
        self._navigator, self._games = navigator, games
        self._scores, self._players, self._own_words = scores, players, own_words
        self._dailies, self._setup = dailies, route.setup
        self._daily = daily_of(route.mode.game)
        self._chosen, self._challenge = at_level(route.mode, False), route.challenge
        self._make_side_card = side_cards
        self._side_cards: dict[str, SideCard] = {}
        self._offer: SavedMatch | None = None
        start = actions.START.does(self._start)
        self._continue = actions.CONTINUE.does(self._carry_on, lambda: bool(self._offer))
        self._calendar = actions.CALENDAR.does(partial(navigator.push, Calendar(self._daily)))
        self.actions = [
            start,
            self._continue,
            self._calendar,
            actions.PREVIOUS_MODE.does(partial(self._step, -1)),
            actions.NEXT_MODE.does(partial(self._step, 1)),
            actions.PASTE_CHALLENGE.does(partial(navigator.push, ChallengeEntry(paste=True))),
            actions.BACK.does(self.focus_set),
        ]
        self.spoken_name = f"{GAME_NAMES[route.mode.game]}. Left and Right choose a mode"
        self._enter_code = Action("Play a challenge", partial(navigator.push, ChallengeEntry()))
        self._build(route.mode, start, duel)
        self._build_bar(start)
        self.watch(scores.changed, players.changed)

    @property
    def mode(self) -> Mode:
        return at_level(self._chosen, self._game_options.easy)

    @property
    def _side_card(self) -> SideCard | None:
        return self._side_cards.get(self._chosen.name)

    def arrange(self, room: Room) -> None:
        self._showcase.arrange(room)
        self._room = room
        if room.width < 560:
            self._continue_button.grid(row=2, column=0, sticky="ew", padx=0, pady=(self.gap, 0))
        else:
            self._continue_button.grid(row=1, column=1, sticky="ew", padx=(self.gap, 0), pady=0)
        side = 0 if room.narrow else self.theme.text_px(SIDE_WIDTH) + self.gap
        self._bar.columnconfigure(2, minsize=side)
        self._show_bar()

    def refresh(self) -> None:
        mode, name = self.mode, self._players.current.name
        unfinished = self._games.unfinished()
        own = [saved for saved in unfinished if saved.mode.game == mode.game]
        self._offer = max(reversed(own), key=lambda saved: saved.mode == mode, default=None)
        self._game_options.show(mode)
        for each, card in self._cards.items():
            card.about.set(blurb_of(at_level(each, self._game_options.easy)))
            card.set_chosen(each == self._chosen)
        due = self._own_words.count_due()
        self._cards[CLUES[mode.game]].note.set(f"{due:,} to review" if due else "")
        practice = self._is_practice()
        self._show_daily(practice)
        self._show_side()
        self._top_ten.show(mode, self._scores.top_ten(board_of(mode)), name)
        if offer := self._offer:
            which = "" if offer.mode == mode else f" {name_of(offer.mode)}"
            so_far = "" if offer.setup.seats else f": {plural(offer.score.score, 'point')}"
            self._continue_button.rename(f"Continue{which}{so_far}")
        self._note.set(" ".join(self._notes(unfinished, practice)))
        self._show_bar()

    def tick(self, seconds: float) -> float:
        if self._dailies.now().replace(second=0, microsecond=0) != self._minute:
            self.refresh()
        return CLOCK_CHECK

    def _build(self, first: Mode, start: Action, duel: Action) -> None:
        game = first.game
        panes = Panes(self.body, SIDE_WIDTH)
        self.body.fill_with(panes)
        self._showcase = Showcase(panes.main, game, start.run)
        cards = Columns(panes.main, 185, 3)
        self._cards = {
            mode: ChoiceCard(cards, name_of(mode), blurb_of(mode), partial(self._choose, mode))
            for mode in modes_of(game)
        }
        cards.hold(*self._cards.values())
        if PARTY in self._cards:
            self._cards[PARTY].offer(duel)
        self._game_options = GameOptions(
            panes.main, self._players, self._scores, first.easy, self.refresh
        )
        panes.main.stack(self._showcase, cards, self._game_options, tall=self._showcase)

        self._top_ten = TopTen(panes.side)
        self._daily_card = DailyCard(panes.side, self._daily, self._dailies, self._calendar)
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
        if name in self._make_side_card and not self._side_card:
            card = self._side_cards[name] = self._make_side_card[name](self._top_ten.master)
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
        show(self._side_button, beside and room.width >= 560)
        show(self._challenge_button, room.narrow)
        show(self._continue_button, self._offer)
        # Where there is height, the note's line is kept, so that the cards don't shift.
        show(self._note, self._note["text"] or not room.short)
        show(self._above_start, self._note.winfo_manager() or self._challenge)

    def _show_daily(self, practice: bool) -> None:
        self._minute = self._dailies.now().replace(second=0, microsecond=0)
        state = self._dailies.state(self._daily)
        tone: Role = "good" if state is Today.READY else "quiet"
        self._cards[self._daily].note.set(daily_texts.STATES[state], tone)
        self._daily_card.show(state)
        self.main_button.rename("Start Practice" if practice else actions.START.label)
        if self._challenge:
            self._invitation.set(daily_texts.invitation(self._challenge, self._setup.rival))
        show(self._invitation, self._challenge)

    def _is_practice(self) -> bool:
        """Whether the Daily or the challenge that Start would begin doesn't count."""
        mode, challenge = self.mode, self._challenge
        known = bool(mode.daily or challenge)
        return known and self._games.would_be_practice(mode, challenge, self._setup)

    def _notes(self, unfinished: list[SavedMatch], practice: bool) -> list[str]:
        mode, notes = self.mode, []
        if (side := self._side_card) and side.note:
            notes.append(side.note)
        if practice:
            notes.append(
                daily_texts.why_practice(mode, self._challenge, self._setup, self._dailies)
            )
        elif mode.daily:
            notes.append(f"This is your one try at {daily_texts.daily_name(self._dailies.today)}.")
        if self._offer and self._offer.mode == mode:
            notes.append("A new game ends your unfinished one.")
        others = (g for g in GAMES if g != mode.game and any(s.mode.game == g for s in unfinished))
        return notes or [f"An unfinished game is waiting in {GAME_NAMES[game]}." for game in others]

    def _forget_deals(self) -> None:
        """A challenge or a date holds for one game."""
        self._challenge, self._setup = None, self._setup._replace(day=0, rival="")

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
        challenge, setup = self._challenge, self._setup._replace(letters=self._game_options.letters)
        self._forget_deals()
        side = self._side_card
        if not (side and side.start()):
            session = self._games.start(self.mode, challenge, side.setup if side else setup)
            self._navigator.play(session)

    def _carry_on(self) -> None:
        """It chooses that game's mode too, so that the next player gets the same."""
        if (offer := self._offer) and (session := self._games.resume(offer)):
            modes = (mode for mode in self._cards if mode.name == offer.mode.name)
            self._choose(next(modes, self._chosen))
            if side := self._side_card:
                side.adopt(offer.setup)
            self._navigator.play(session, paused=True)
        else:
            self.refresh()
