"""The results and the review of a game, of any mode."""

from functools import partial

from ...audio.sound import Effect
from ...rules.game.modes import Kind
from ...rules.game.players import DEFAULT_NAME, same_player
from ...rules.record.result import Result
from ...rules.record.review import Answer, Review
from ...rules.record.scores import compare
from ...services import again
from ...services.again import Again, NextGame
from ...sharing import Invitation, against
from ...wording import plural
from .. import actions
from ..actions import Action
from ..daily.cards import CLOCK_CHECK, DailyLine
from ..kit import formats, routes
from ..kit.buttons import Button
from ..kit.dialogs import Dialog, tell
from ..kit.frames import Card, Frame, listen, show
from ..kit.meaning import MeaningPanel
from ..kit.reflow import Panes, Room, room_of
from ..kit.routes import Home
from ..kit.rows import Column
from ..kit.screen import Screen, Stage
from ..kit.starting import start_game
from ..kit.table import Table
from ..players.dialogs import name_box, rename
from .flourish import Flourish
from .review import MOST_REFUSALS, AnswersDialog, RoundsCard
from .sharing import share_action
from .summary import Background, Summary, triumph

_COMPARED = 100
"""A game is set beside at most this many of the player's latest."""
_BRIEFLY = {actions.NEXT_PLAYER.label: "Next", actions.COPY_RESULT.label: "Challenge"}
_AGAIN = {
    Again.SAME_MODE: actions.PLAY_AGAIN.label,
    Again.AFTER_A_WIN: "Play On",
    Again.REMATCH: "Rematch",
    Again.RETRY: "Retry as Practice",
    Again.TODAYS_DAILY: "Play Today's Daily",
    Again.DAILY_PRACTICE: "Start Practice",
}


class ResultsScreen(Screen):
    spoken_name = "Results"

    def __init__(
        self, stage: Stage, result: Result, sent: Invitation | None = None, past: bool = False
    ) -> None:
        """`sent` is a challenge on the deals that this game has used already."""
        super().__init__(stage)
        services, score = self.services, result.score
        own_code = bool(sent and _is_from(sent, result))
        self._result = result = against(result, sent) if sent and not own_code else result
        self._sent = sent
        easy = services.players.current.easy
        self._review = Review(result.dealt_mode, result.rounds, services.words.lexicon, easy)
        self._answers: list[Answer] = []
        self._allowable: list[str] = []
        self._ways: list[Action] = []
        background = Background(
            compare(score, services.journal.games(score.name, score.board, _COMPARED)),
            services.journal.is_marked(score.name, score.board, result.previous_best or 0),
            own_code,
        )
        self._summary = Summary(self.body, result, background)
        deals = result.deals if result.mode.daily else None
        self._daily = deals and DailyLine(self.body, deals, score, services.dailies)
        panes = Panes(self.body, 330)
        self.body.stack(*filter(None, (self._summary, self._daily, panes)), tall=panes)
        self._rounds = RoundsCard(panes.main, self._review, self._define)
        panes.hold(self._rounds, side := self._build_side(panes.side))
        show(side, result.rounds)
        self.paged = self._rounds.rows.bar
        self._flourish = Flourish(panes, triumph(result), self.motion)
        self._flourish_due = bool(triumph(result)) and not (past or sent)
        self._rounds.rows.view.bind("<FocusOut>", lambda _: self._flourish.stop(), add=True)
        self._rounds.open_on_best_word()

        self._owner = Owner(self, result, past)
        self.watch(services.words.changed, services.players.changed)
        if not sent:
            listen(self, services.record.changed, self._owner.follow)

    def refresh(self) -> None:
        can_allow = self.services.words.can_allow
        refusals = [
            each._replace(may_allow=each.may_allow and can_allow(each.typed))
            for each in self._review.latest_refusals(MOST_REFUSALS)
        ]
        self._allowable = [each.typed for each in refusals if each.may_allow]
        self._rounds.list_refusals(refusals)
        self._offer_to_allow()
        ways = self._owner.actions()
        if self._sent and (retry := again.retry(self._result, self.services.games)):
            ways.append(Action("Practice", partial(self._start, retry)))
        ways += filter(None, [share_action(self, self._result, self.services.dailies)])
        if [way.label for way in ways] != [way.label for way in self._ways]:
            self._ways = ways
            keys = [self._all_words, self._allow, self._owner.pass_the_turn, *self._rounds.actions]
            self.buttons(*ways, main=self._play_again(), keys=keys)
            self.arrange(room_of(self))

    def arrange(self, room: Room) -> None:
        self._summary.arrange(room)
        self._meaning.arrange(room)
        self._all_button.show_key(not room.narrow)
        # Another row of buttons would push the review out of sight.
        crowded = room.slim or len(self._ways) > (2 if room.narrow and room.short else 4)
        for button, way in zip(self.footer_buttons, self._ways, strict=False):
            button.show_key(not crowded)
            button.rename(_BRIEFLY.get(way.label, way.label) if room.slim else way.label)

    def tick(self, seconds: float) -> float | None:
        if not self._daily:
            return None
        self._daily.refresh()
        self.main_button.set(self._play_again())
        return CLOCK_CHECK

    def enter(self) -> None:
        (self._rounds.rows.view if self._result.rounds else self).focus_set()
        if self._flourish_due:
            self._flourish_due = False
            self.speaker.play(Effect.FLOURISH)
            self._flourish.play()

    def _build_side(self, parent: Frame) -> Card:
        card = Card(parent, (18, 12))
        self._meaning = MeaningPanel(
            card, self.services.own_words, lexicon=self.services.words.lexicon
        )
        self._allow = actions.ALLOW.does(self._allow_word, lambda: bool(self._allowable))
        self._all_words = actions.ALL_WORDS.does(self._list_words, lambda: bool(self._answers))
        self._allow_button = Button(card, self._allow)
        self._all_button = Button(card, self._all_words)
        card.stack(self._meaning, self._allow_button, self._all_button, gap=6, tall=self._meaning)
        return card

    def _define(self, word: str) -> None:
        self._flourish.stop()
        record = self._rounds.record
        clue = record.clue if record and word == record.target else ""
        self._meaning.show(word, clue, refused=word in self._allowable)
        self._offer_to_allow()
        if record:
            self._answers = [] if record.target else self._review.answers(record)
            brief = f"All {plural(len(self._answers), 'word')}"
            self._all_button.rename(brief if room_of(self).slim else self._answers_title())
            show(self._all_button, self._answers)

    def _offer_to_allow(self) -> None:
        show(self._allow_button, self._meaning.word in self._allowable)

    def _allow_word(self) -> None:
        """The key first shows a word, so that none is allowed unseen."""
        if (word := self._meaning.word) not in self._allowable:
            self._rounds.define(self._allowable[-1])
            return
        self.services.words.allow(word)
        self.services.notices.say(
            f"{word.upper()} is on your word list. Blitz, the Dailies and challenges "
            "still take only the built-in words."
        )

    def _answers_title(self) -> str:
        letters = self._rounds.record.letters if self._rounds.record else ""
        which = f" for {formats.letters(letters)}" if len(letters) == 2 else ""
        return f"All {plural(len(self._answers), 'familiar word')}{which}"

    def _list_words(self) -> None:
        counted = self._result.mode.kind is Kind.SPINNY
        possible = self._review.possible(self._rounds.row) if counted else None
        AnswersDialog(self, self._answers_title(), self._answers, possible, self.services)

    def _play_again(self) -> Action:
        result, games = self._result, self.services.games
        if game := again.rematch(result, games) if self._sent else again.next_game(result, games):
            return actions.PLAY_AGAIN.does(partial(self._start, game)).named(_AGAIN[game.kind])
        new_party = partial(self.navigator.home, Home(result.mode))
        return actions.PLAY_AGAIN.does(new_party).named("New Party")

    def _start(self, game: NextGame) -> None:
        start_game(self, self.services.games, game.mode, game.start, self.navigator)


def _is_from(sent: Invitation, own: Result) -> bool:
    same_name = same_player(sent.sender or DEFAULT_NAME, own.score.name)
    return same_name and sent.challenge.score == own.score.score


class Owner:
    """What can be done about whose game it is, and whose turn."""

    def __init__(self, screen: Screen, result: Result, past: bool) -> None:
        self._screen, self._result, self._past, self._score = screen, result, past, result.score
        self._players, self._record = screen.services.players, screen.services.record
        self._notices, self._navigator = screen.services.notices, screen.navigator
        self.pass_the_turn = actions.NEXT_PLAYER.does(self._pass_the_turn, lambda: not past)
        """With nobody to pass it to it has no button, and its key leads to adding someone."""

    def actions(self) -> list[Action]:
        back = actions.BACK.does(self._navigator.back)
        if self._past:
            return [back.named("Back"), Action("Move Game", self._ask_where)]
        ways = [back.named("Menu")]
        if self._players.next:
            ways.append(self.pass_the_turn)
        if (owner := self._players.find(self._score.name)) and owner.unnamed:
            ways.append(Action("Add Your Name", self._ask_name))
        return ways

    def _ask_name(self) -> None:
        def save() -> None:
            rename(self._screen, self._players, self._record.journal, self._score.name, box.text)

        dialog = Dialog(
            self._screen, "What's your name?", "Your games so far will be kept under it."
        )
        box = name_box(dialog.body)
        dialog.body.stack(box)
        answer = actions.CONFIRM.does(save, lambda: bool(box.text.strip())).named("Save")
        dialog.offer(answer, cancel="Not Now")
        box.edited.connect(dialog.refresh_buttons)
        dialog.give_focus(box)

    def _pass_the_turn(self) -> None:
        if following := self._players.next:
            self._players.choose(following.name)
            self._navigator.home()
            self._notices.say(f"{following.name}, it's your turn.")
        else:
            self._navigator.push(routes.PLAYERS())

    def _ask_where(self) -> None:
        score = self._score
        others = [p.name for p in self._players.all if not same_player(p.name, score.name)]
        if not others:
            text = "There is no other player yet. Add one with the button at the top right."
            tell(self._screen, "Move this game", text)
            return
        text = f"Who scored these {plural(score.score, 'point')}, if {score.name} didn't?"
        if self._result.mode.daily and not score.practice:
            text += " If they have had their own try at that Daily, it becomes practice."
        dialog, name = Dialog(self._screen, "Move this game", text), ""

        def choose(row: int) -> None:
            nonlocal name
            name = others[row]
            dialog.refresh_buttons()

        table = Table(dialog.body, [Column("", 200)], choose, least_rows=min(len(others), 5) - 1)
        table.fill([other] for other in others)
        dialog.body.stack(table)
        dialog.offer(Action("Move", lambda: self._move_to(name), lambda: bool(name)))

    def _move_to(self, name: str) -> None:
        self._navigator.back()
        self._record.move(self._score, name)
        self._notices.say(f"The game is now {name}'s.")

    def follow(self) -> None:
        """The results name the player, and say whether the game is practice."""
        if self._screen.on_show:
            result = self._record.journal.result(self._score)
            if result.score != self._score:
                self._navigator.replace((routes.REVIEW if self._past else routes.RESULTS)(result))
