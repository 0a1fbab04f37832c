"""A run of Jackpot: eight stages, each a target to reach in four words, with charms between."""

import math
from enum import Enum, auto
from itertools import filterfalse
from typing import Annotated, NamedTuple

from msgspec import Meta, field

from ..game import events
from ..game.events import Event, Verdict
from ..game.moves import Choice, Step
from ..game.values import APair, Ending, Phase, Puzzle, Round
from ..reels.reels import ReelsGame
from ..words.letters import LONGEST_WORD, Pair, Word, fold, is_letters, is_word
from ..words.lexicon import Lexicon
from .bonuses import BONUSES, Bonus
from .cards import CHARMS, HOUSE_RULES, Card, Few, Held, Spin, banned, in_force, open_charms
from .deck import Deck, Terms
from .levels import LEVELS, STAGES, target_of
from .worth import Worth, hand_after, worth_of

WORDS = 4
MOST_CHARMS = 5
OFFERED = 3
JACKPOT_ODDS = 1 / 7


class Respin(Choice, frozen=True):
    reel: int
    """0 for the first letter, and 1 for the last."""


class Take(Choice, frozen=True):
    """Take one of the charms on offer, or none, and go on to the stage."""

    charm: str = ""
    drop: str = ""
    """The charm that makes way for it, which a full hand must name."""


class Respun(Event, frozen=True):
    reel: int
    new_bonus: bool


class Counted(Event, frozen=True):
    """Follows an accepted word."""

    worth: Worth


class StageWon(Event, frozen=True):
    stage: int
    spare: int
    """How many words it didn't need."""


class StageBegan(Event, frozen=True):
    stage: int


class Rescued(Event, frozen=True):
    charm: str


class Tip(Enum):
    """What a newcomer needs to be told next."""

    TYPE_A_WORD = auto()
    MEET_THE_BONUS = auto()
    RESPIN = auto()
    REACH_THE_TARGET = auto()
    TAKE_A_CHARM = auto()


class Scored(NamedTuple):
    word: str
    points: int


class JackpotGame(ReelsGame):
    stage: Annotated[int, Meta(ge=1, le=STAGES)] = 1
    """While charms are on offer, it is the stage to come."""
    left: Few = 0
    """Words. Those that a stage didn't need stay here until they become the next one's respins."""
    respins: Few = 0
    hand: tuple[Held, ...] = ()
    offer: tuple[str, ...] = ()
    spins: list[Spin] = field(default_factory=list)
    """One for each round."""
    seen: list[APair] = field(default_factory=list)
    """Every pair that the reels have shown. Its length numbers the next deal."""

    def start(self, lexicon: Lexicon, easy: bool = False, deck: Deck | None = None) -> None:
        """Words are judged in the shared view, but deals follow today's familiar or easy words."""
        self.deck = deck or Deck(lexicon, self.mode.shortest, self.mode.easy)
        super().start(lexicon, easy)

    @property
    def spin(self) -> Spin:
        return self.spins[-1]

    @property
    def bonus(self) -> Bonus:
        return BONUSES[self.spin.bonus]

    @property
    def target(self) -> int:
        return target_of(self.stage, self.setup.level, self.mode.easy)

    @property
    def stage_words(self) -> list[Scored]:
        """What this stage has had, fit to show. A pass has no letters."""
        return [
            Scored(self.shown(each.word or ""), each.points)
            for each in self._stage_rounds()
            if each.settled
        ]

    @property
    def stage_points(self) -> int:
        return sum(each.points for each in self._stage_rounds())

    @property
    def last_word(self) -> str:
        """The one that charms and house rules link to, fit to show."""
        return self.shown(self.spin.last)

    @property
    def house_rule(self) -> Card | None:
        return HOUSE_RULES.get(self._house(self.stage))

    @property
    def next_house_rule(self) -> Card | None:
        return HOUSE_RULES.get(self._house(self.stage + 1))

    @property
    def unlocked(self) -> list[Card]:
        """The charms that this run has opened, by being won."""
        won = self.ending is Ending.COMPLETED and not self.score.practice
        return [card for card in CHARMS.values() if won and card.wins == self.setup.wins + 1]

    @property
    def tip(self) -> Tip | None:
        """For a first run: one for each word of the first stage, and one for the first offer."""
        if self.ending or self.spin.stage > 1:
            return None
        return Tip.TAKE_A_CHARM if self.offer else list(Tip)[min(len(self.rounds), WORDS) - 1]

    def worth(self, text: str) -> Worth:
        """What the text would score if it were a word. Nothing, if it has a banned letter."""
        word = fold(text)
        if not is_letters(word) or len(word) > LONGEST_WORD or self._is_banned(word):
            return Worth()
        return worth_of(word, self.spin)

    def would_add(self, charm: str) -> Scored | None:
        """The most that a charm adds to one of this run's words, beside the charms held now."""
        hands, gains = ((*self.hand, _fresh(charm)), self.hand), []
        for each, spin in zip(self.rounds, self.spins, strict=True):
            if each.word and not self.lexicon.is_hidden(each.word):
                more, less = (worth_of(each.word, spin._replace(hand=h)).points for h in hands)
                if more > less:
                    gains.append(Scored(each.word, more - less))
        return max(gains, key=lambda gain: gain.points, default=None)

    def can_allow(self, refusal: events.WordRefused) -> bool:
        """Only the built-in words score."""
        return False

    def puzzle(self) -> Puzzle:
        shown = self.pair if self.phase is Phase.ANSWERING else ""
        return Puzzle(shown, round=self.stage, rounds=STAGES)

    def records(self) -> tuple[Round, ...]:
        """With the familiar word that was worth most in each round, where it beats the player's."""
        records = super().records()
        for record, spin in zip(records, self.spins, strict=False):
            word, points = self._best(spin)
            if points > record.points:
                record.best, record.best_points = word, points
            record.bonus, record.stage = spin.bonus, spin.stage
        return records

    def is_sound(self) -> bool:
        hands = [self.hand, *(spin.hand for spin in self.spins)]
        return (
            super().is_sound()
            and [spin.pair for spin in self.spins] == [each.letters for each in self.rounds]
            and all(spin.bonus in BONUSES for spin in self.spins)
            and all(spin.house in ("", *HOUSE_RULES) for spin in self.spins)
            and all(len(hand) <= MOST_CHARMS for hand in hands)
            and all(held.name in CHARMS for hand in hands for held in hand)
            and all(name in CHARMS for name in self.offer)
            and all(is_word(spin.last) for spin in self.spins if spin.last)
            and (bool(self.ending) or bool(self.offer) == (self.phase is Phase.BETWEEN_LEVELS))
            and bool(self.rounds or not self.offer)
            and self.phase not in (Phase.SPINNING, Phase.OFFERED)
            and bool(self.ending or self.offer or self.left or not self.rounds)
        )

    def _level(self) -> int:
        return self.setup.level

    def _can(self, move: Step | Choice) -> bool:
        if isinstance(move, Take):
            held = [each.name for each in self.hand]
            has_room = move.drop in held if move.drop else len(held) < MOST_CHARMS
            chosen = move == Take() or (move.charm in self.offer and has_room)
            return self.phase is Phase.BETWEEN_LEVELS and chosen
        if self.phase is not Phase.ANSWERING:
            return False
        if isinstance(move, Respin):
            has_one = self.respins > 0 and move.reel in (0, 1)
            return has_one and self.deck.can_respin(self._terms(self.spin), self.pair, move.reel)
        return move is Step.SKIP

    def _take(self, move: Step | Choice) -> None:
        if isinstance(move, Take):
            kept = tuple(held for held in self.hand if held.name != move.drop)
            self.hand, self.offer = (*kept, _fresh(move.charm)) if move.charm else kept, ()
            self._begin_stage()
        elif isinstance(move, Respin):
            self._respin(move.reel)
        else:
            answer = self._example(self.pair)
            self.round.skipped, self.round.missed = True, (answer,) if answer else ()
            self._tell(events.Skipped(answer=answer))
            self._spend_word()

    def _verdict(self, word: str) -> Verdict:
        verdict = super()._verdict(word)
        breaks_rule = verdict is Verdict.ACCEPTED and self._is_banned(word)
        return Verdict.HOUSE_RULE if breaks_rule else verdict

    def _answer(self, word: str) -> None:
        if self._judge(word):
            worth = worth_of(word, self.spin)
            self._accept(word, worth.points, self._praise(word))
            self._tell(Counted(worth))
            self.hand = hand_after(word, self.spin)
            self._spend_word()

    def _follow_words(self) -> None:
        """The reels stay as they are: blocking a word must not be a free respin."""
        self.deck.forget()

    def _deal(self) -> None:
        self._begin_stage()

    def _begin_stage(self) -> None:
        cards = [card for card, _ in in_force(Spin(house=self._house(self.stage), hand=self.hand))]
        respins = LEVELS[self.setup.level - 1].respins + self.left
        self.respins = max(0, respins + sum(card.respins for card in cards))
        self.left = WORDS + sum(card.words for card in cards)
        self._tell(StageBegan(self.stage))
        self._deal_word()

    def _deal_word(self) -> None:
        played = self.played
        spin = Spin(
            bonus=self.spin.bonus if self.spins else "",
            house=self._house(self.stage),
            hand=self.hand,
            last=played[-1] if played else "",
            stage=self.stage,
            number=len(self._stage_rounds()) + 1,
            left=self.left,
            respins=self.respins,
        )
        chains = any(card.chains for card, _ in in_force(spin))
        if dealt := self.deck.deal(self._terms(spin), spin.last[-1:] if chains else ""):
            pair, bonus = dealt
            self.spins.append(spin._replace(pair=pair, bonus=bonus))
            self.seen.append(pair)
            self._spin(pair)
            self._stop()
        else:
            self._finish(Ending.NOTHING_TO_DEAL)

    def _respin(self, reel: int) -> None:
        if dealt := self.deck.respin(self._terms(self.spin), self.pair, reel):
            pair, bonus = dealt
            self._tell(Respun(reel, bonus != self.spin.bonus))
            self.respins -= 1
            self.spins[-1] = self.spin._replace(
                pair=pair, bonus=bonus, respins=self.respins, respun=self.spin.respun + 1
            )
            self.seen.append(pair)
            self.round.letters, self.round.refused = pair, ()
            self._stop()

    def _spend_word(self) -> None:
        self.left -= 1
        if self.stage_points >= self.target:
            self._win_stage()
        elif self.left or self._rescue():
            self._deal_word()
        else:
            self._finish(Ending.FELL_SHORT)

    def _rescue(self) -> bool:
        for held in self.hand:
            if words := CHARMS[held.name].rescue:
                self.hand, self.left = tuple(each for each in self.hand if each != held), words
                self._tell(Rescued(held.name))
                return True
        return False

    def _win_stage(self) -> None:
        self._tell(StageWon(self.stage, self.left))
        if self.stage == STAGES:
            self._finish(Ending.COMPLETED)
            return
        held = {"", *(each.name for each in self.hand)}
        names = (c.name for c in open_charms(self.setup.wins) if c.needs in held)
        ranked = self.chance.ranked(f"offer/{self.stage}", set(names) - held)
        self.stage += 1
        self.offer, self.phase = tuple(ranked[:OFFERED]), Phase.BETWEEN_LEVELS

    def _stage_rounds(self) -> list[Round]:
        rounds = zip(self.rounds, self.spins, strict=True)
        return [each for each, spin in rounds if spin.stage == self.stage]

    def _house(self, stage: int) -> str:
        if stage % 2 or stage > STAGES:
            return ""
        return self.chance.ranked("house", HOUSE_RULES)[stage // 2 - 1]

    def _terms(self, spin: Spin) -> Terms:
        odds = JACKPOT_ODDS * math.prod(card.jackpots for card, _ in in_force(spin))
        # The first word of a run is there to learn from, so its bonus is one that can be met.
        jackpot = bool(self.seen) and self.chance.fraction(f"jackpot/{len(self.seen)}") < odds
        fewest = LEVELS[self.setup.level - 1].fewest
        return Terms(self.chance, self.seen, fewest, banned(spin), self.played, jackpot, spin.bonus)

    def _is_banned(self, word: str) -> bool:
        return any(letter in word for letter in banned(self.spin))

    def _example(self, pair: Pair) -> Word:
        """The commonest word that would meet the bonus of the round on the table."""
        meeting = self.deck.words(pair, banned(self.spin), self.spin.bonus)
        return next(filterfalse(self.stock.taken, meeting), "")

    def _best(self, spin: Spin) -> Scored:
        """Of equals the commonest. A word that the player used elsewhere is no news to them."""
        words = filterfalse(self.stock.taken, self.deck.words(spin.pair, banned(spin)))
        scored = (Scored(word, worth_of(word, spin).points) for word in words)
        return max(scored, key=lambda each: each.points, default=Scored("", 0))


def _fresh(charm: str) -> Held:
    return Held(charm, CHARMS[charm].start)
