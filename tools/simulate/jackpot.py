"""Jackpot's balance, with players who know part of the words and think of a few each turn.

Their numbers are guesses at people, not measurements of any.
The targets are for `--games 1000`: with fewer, the charms' shares of the wins are mostly chance.
"""

import math
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from itertools import accumulate
from operator import add, mul
from random import Random
from statistics import fmean, median_low
from typing import NamedTuple
from zlib import crc32

from spinny_letters.rules.game.chance import SEEDS
from spinny_letters.rules.game.modes import EASY_JACKPOT, JACKPOT
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.values import Ending, Setup
from spinny_letters.rules.jackpot.bonuses import BONUSES
from spinny_letters.rules.jackpot.cards import (
    CHARMS,
    LETTERS,
    LINK,
    LONG,
    PLUS,
    RARE,
    SHORT,
    TIMES,
    VALUES,
    Held,
    Play,
    Spin,
    banned,
    in_force,
)
from spinny_letters.rules.jackpot.deck import Deck
from spinny_letters.rules.jackpot.game import MOST_CHARMS, WORDS, JackpotGame, Respin, Take
from spinny_letters.rules.jackpot.levels import STAGES
from spinny_letters.rules.jackpot.worth import play_of, worth_of
from spinny_letters.rules.record.games import new_game
from spinny_letters.rules.words.edition import COMMON
from spinny_letters.rules.words.letters import Pair, Word
from spinny_letters.rules.words.lexicon import Lexicon

NOW = datetime(2026, 1, 1)
COMMONER = 3
"""A common word comes to mind this many times as readily as a merely familiar one."""
FAVOR = 1.5
"""How much a player overrates a charm of the color that they collect."""
SAMPLE_TURNS, SAMPLE_WORDS = 64, 6
"""A player who chooses well judges a hand of charms on that many turns, of that many words."""


class Player(NamedTuple):
    name: str
    knows: float
    """The share of the familiar words."""
    fluency: float
    """How readily a word comes to mind, beside one that is a letter shorter."""
    blank: float
    """With a pair of that many words, their mind goes blank about one time in three."""
    ideas: int
    """How many words they think of with no aim in mind."""
    reach: int
    """How many they run through in search of one for the bonus, or for a charm."""
    aims: int
    """How many of the cards they search for."""
    longest: bool = False
    chooses: bool = True
    respins: bool = True
    """Whether they respin to do better. Otherwise they never do."""
    only_stuck: bool = False
    first_offer: tuple[str, ...] = ()
    """The charms that they are offered first, in place of the seed's."""
    favors: str = ""
    """The color of the charms that they set out to collect."""
    easy: bool = False


KEEN = Player("keen", 0.85, 0.85, 12, ideas=2, reach=10, aims=2)
NEWCOMER = Player("newcomer", 0.6, 0.7, 30, 1, 4, aims=1, chooses=False, only_stuck=True)
CHILD = NEWCOMER._replace(name="child, on Easy", knows=0.7, blank=15, reach=3, easy=True)
CARELESS = (
    KEEN._replace(name="always the longest word", longest=True),
    KEEN._replace(name="charms at random", chooses=False),
    KEEN._replace(name="never a respin", respins=False),
)
STYLES = (
    KEEN._replace(name="short words", favors=SHORT, fluency=0.6),
    KEEN._replace(name="long words", favors=LONG, fluency=1),
    KEEN._replace(name="rare letters", favors=RARE),
    KEEN._replace(name="linking words", favors=LINK),
)
UNLUCKY = KEEN._replace(name="the worst first offer", first_offer=("Magnet", "Mirror", "Hermit"))
"""Three of the charms that won least when each was tried as the only one in the first offer."""


class Run(NamedTuple):
    won: bool
    stage: int
    score: int
    looks: int
    """How many pairs they had to think about."""
    hand: list[str]
    offered: list[str]
    taken: list[str]


class Table:
    """One kind of player at one run after another."""

    def __init__(self, player: Player, lexicon: Lexicon) -> None:
        self._player, self._lexicon = player, lexicon
        self._mode = EASY_JACKPOT if player.easy else JACKPOT
        self._deck = Deck(lexicon, self._mode.shortest, player.easy)
        self._random, self._seed = Random(0), 0
        self._readiness = cache(self._readiness_of)
        self._amounts = cache(self._amounts_of)
        self._strength = cache(self._strength_of)
        self._sample = [play for turn in range(SAMPLE_TURNS) for play in self._sample_turn(turn)]

    def play(self, seed: int, level: int) -> Run:
        self._random, self._seed = Random(seed), seed
        game = self._game(seed, level)
        offered: list[str] = []
        taken = []
        while not game.ending:
            game.advance(1)
            if game.offer:
                if game.stage == 2:
                    game.offer = self._player.first_offer or game.offer
                offered += game.offer
                choice = self._choose(game)
                taken.append(choice.charm)
                game.play(choice)
            else:
                self._take_turn(game)
        won, hand = game.ending is Ending.COMPLETED, [held.name for held in game.hand]
        return Run(won, game.stage, game.points, len(game.seen), hand, offered, taken)

    def _game(self, seed: int, level: int) -> JackpotGame:
        game = new_game(self._mode, "", NOW, "", seed, setup=Setup(level=level, wins=level - 1))
        assert isinstance(game, JackpotGame)
        game.start(self._lexicon, deck=self._deck)
        return game

    def _take_turn(self, game: JackpotGame) -> None:
        player = self._player
        points = {word: worth_of(word, game.spin).points for word in self._think(game)}
        word = max(points, key=len if player.longest else points.__getitem__, default="")
        needed = (game.target - game.stage_points) / game.left
        # Respins don't keep, so a player with plenty is fussier.
        enough = needed * (1.3 if game.respins >= game.left > 1 else 1)
        if player.respins and (not word or (points[word] < enough and not player.only_stuck)):
            linked = game.pair[0] == game.spin.last[-1:]
            reel = 1 if linked else self._random.randrange(2)
            if game.play(Respin(reel)) or game.play(Respin(1 - reel)):
                return
        if not (word and game.play(Submit(word)) and word in game.played):
            game.play(Step.SKIP)

    def _think(self, game: JackpotGame) -> list[Word]:
        player, spin, played = self._player, game.spin, game.played
        if self._random.random() < math.exp(-len(self._deck.words(spin.pair)) / player.blank):
            return []
        plays = [
            play_of(word, spin)
            for word in self._recall(spin, round(player.reach / player.knows))
            if crc32(word.encode(), self._seed) % 100 < 100 * player.knows and word not in played
        ]
        ideas = plays[: player.ideas] + [play for play in plays if play.meets][:1]
        cards = [card for card, _ in in_force(spin)]
        for card in self._random.sample(cards, min(player.aims, len(cards))):
            ideas += sorted(plays, key=lambda play: card.amount(play) or card.effect is TIMES)[-1:]
        return [play.word for play in ideas]

    def _recall(self, spin: Spin, count: int) -> list[Word]:
        bans = banned(spin)
        words, weights = self._deck.words(spin.pair, bans), self._readiness(spin.pair, bans)
        return self._random.choices(words, cum_weights=weights, k=count)

    def _readiness_of(self, pair: Pair, bans: str) -> list[float]:
        common = {word for _, word in self._lexicon.familiar(pair, largest=COMMON)}
        return list(
            accumulate(
                self._player.fluency ** len(word) * (COMMONER if word in common else 1)
                for word in self._deck.words(pair, bans)
            )
        )

    def _choose(self, game: JackpotGame) -> Take:
        drops = [held.name for held in game.hand] if len(game.hand) == MOST_CHARMS else [""]
        choices = [Take(charm, drop) for charm in game.offer for drop in drops]
        if not self._player.chooses:
            return self._random.choice(choices)

        def strength(choice: Take) -> float:
            hand = [held for held in game.hand if held.name != choice.drop]
            hand += [Held(choice.charm, CHARMS[choice.charm].start)] if choice.charm else []
            return self._strength(tuple(sorted(self._grown(held, game.stage) for held in hand)))

        return max([Take(), *choices], key=strength)

    def _grown(self, held: Held, stage: int) -> Held:
        """As the charm may stand with two thirds of the run's remaining words gone."""
        if not CHARMS[held.name].grows:
            return held
        amounts = self._amounts(held.name, False, 0)
        rate = fmean(map(max, amounts[::SAMPLE_WORDS], amounts[1::SAMPLE_WORDS]))
        return Held(held.name, max(0, round(held.grown + rate * 2 * (STAGES + 1 - stage))))

    def _strength_of(self, hand: tuple[Held, ...]) -> float:
        """What a stage usually comes to, with rough guesses for the charms that bend a rule."""
        cards = [CHARMS[held.name] for held in hand]
        chains, respins = any(c.chains for c in cards), sum(c.respins for c in cards)
        parts = {effect: self._amounts(effect.name, False, 0) for effect in (LETTERS, PLUS, TIMES)}
        for card, (_, grown) in zip(cards, hand, strict=True):
            amounts = self._amounts(card.name, chains, respins)
            amounts = [grown] * len(amounts) if card.grows else amounts
            combine = mul if card.effect is TIMES else add
            parts[card.effect] = list(map(combine, parts[card.effect], amounts))
        points = map(mul, map(mul, parts[LETTERS], parts[PLUS]), parts[TIMES])
        turns = map(max, zip(*[points] * SAMPLE_WORDS, strict=True))
        stage = math.exp(fmean(map(math.log, map(sum, zip(*[turns] * WORDS, strict=True)))))
        stage *= FAVOR ** sum(card.color == self._player.favors for card in cards)
        return stage * math.prod(
            (1 + c.words / WORDS + c.rescue / 8 + c.respins / 12 + c.shields / 8) * c.jackpots**0.1
            for c in cards
        )

    def _amounts_of(self, name: str, chains: bool, respins: int) -> list[float]:
        """What a charm gives each word of the sample. An effect's name is for no charm at all."""
        if name not in CHARMS:
            return [_bare(play)[name] for play in self._sample]
        card, amounts = CHARMS[name], []
        for word, meets, spin in self._sample:
            last = spin.last[:-1] + word[0] if chains else spin.last
            spin = spin._replace(last=last, respins=spin.respins + respins)
            amounts.append(card.amount(Play(word, meets, spin)) or card.effect is TIMES)
        return amounts

    def _sample_turn(self, turn: int) -> list[Play]:
        before, spin = (self._game(SEEDS - turn - back, 1).spin for back in (1, 2))
        number = turn % WORDS + 1
        spin = spin._replace(
            last=self._recall(before, 1)[0],
            house="Rusty reels" * (turn // WORDS % 2),
            number=number,
            left=WORDS + 1 - number,
            respins=WORDS - number,
            respun=self._random.choice((0, 0, 1, 1, 2)),
        )
        return [play_of(word, spin) for word in self._recall(spin, SAMPLE_WORDS)]


def _bare(play: Play) -> dict[str, float]:
    times = BONUSES[play.spin.bonus].times if play.meets else 1
    return {LETTERS.name: sum(VALUES[c] for c in play.word), PLUS.name: 1, TIMES.name: times}


def runs_of(player: Player, lexicon: Lexicon, games: int, level: int = 1) -> list[Run]:
    """At each level, with the charms that the wins before it have unlocked. Prints its row."""
    table = Table(player, lexicon)
    runs = [table.play(seed, level) for seed in range(games)]
    reached = " | ".join(f"{reach(runs, stage):.0%}" for stage in range(2, STAGES + 1))
    score, looks = median_low(r.score for r in runs), median_low(r.looks for r in runs)
    print(f"| {player.name} | {level} | {reached} | {wins(runs):.1%} | {score:,} | {looks} |")
    return runs


def reach(runs: Sequence[Run], stage: int) -> float:
    return fmean(run.stage >= stage for run in runs)


def wins(runs: Sequence[Run]) -> float:
    return fmean(run.won for run in runs)


def shares_of_wins(runs: Sequence[Run]) -> dict[str, float]:
    won = [run for run in runs if run.won]
    held = Counter(name for run in won for name in run.hand)
    return {name: held[name] / max(1, len(won)) for name in CHARMS}


def shares_taken(runs: Sequence[Run]) -> dict[str, float]:
    """How often each charm is the best choice when it is on offer."""
    offered = Counter(name for run in runs for name in run.offered)
    taken = Counter(name for run in runs for name in run.taken)
    return {name: taken[name] / max(1, offered[name]) for name in CHARMS}


def report(lexicon: Lexicon, games: int) -> list[str]:
    """Prints Markdown: how far each player gets, and then each measure beside its target."""
    stages = " | ".join(f"stage {stage}" for stage in range(2, STAGES + 1))
    print(f"| player | level | {stages} | wins | median score | median pairs |")
    print("|---" * (STAGES + 4) + "|")
    new, child = (runs_of(player, lexicon, games) for player in (NEWCOMER, CHILD))
    first, last = (runs_of(KEEN, lexicon, games, level) for level in (1, 5))
    others = (*CARELESS, *STYLES, UNLUCKY)
    beside = {p: wins(runs_of(p, lexicon, games)) / (wins(first) or 1) for p in others}
    in_wins = max((n, name) for runs in (first, last) for name, n in shares_of_wins(runs).items())
    taken = min((share, name) for name, share in shares_taken(first + last).items())
    measures = [
        ("a newcomer passes stage 1", reach(new, 2), 0.9, 1),
        ("a newcomer reaches stage 4", reach(new, 4), 0.5, 1),
        ("a child on Easy passes stage 1", reach(child, 2), 0.9, 1),
        ("a child on Easy reaches stage 4", reach(child, 4), 0.5, 1),
        ("a keen player wins level 1", wins(first), 0.4, 0.6),
        ("a keen player wins level 5", wins(last), 0.05, 0.15),
        *((f"{p.name}, beside playing well", beside[p], 0, 2 / 3) for p in CARELESS),
        *((f"{p.name}, beside playing well", beside[p], 0.5, math.inf) for p in (*STYLES, UNLUCKY)),
        (f"the charm in most wins ({in_wins[1]})", in_wins[0], 0, 0.5),
        (f"the charm least often the best choice ({taken[1]})", taken[0], 0.02, 1),
    ]
    print("\n| measure | result | target |\n|---|---|---|")
    for name, value, low, high in measures:
        target = f"{low:.0%} or more" if high >= 1 else f"{low:.0%} to {high:.0%}"
        print(f"| {name} | {value:.1%} | {target} |")
    return [f"Missed: {name}." for name, value, low, high in measures if not low <= value <= high]
