"""The saved games of format 1, which the first two releases wrote."""

import json
from collections.abc import Sequence
from typing import Literal

import msgspec
from msgspec import Struct

from ...rules.game.game import Fingerprints, Game
from ...rules.game.keystrokes import NO_TYPING, Typing
from ...rules.game.modes import MODES, Face, Kind
from ...rules.game.values import NO_SETUP, Phase, Round, Score, Setup
from ...rules.learn.clue_deals import Target
from ...rules.learn.clues import RackClues, ReelsClues
from ...rules.party.party import OPPONENT_WAITS, POINTS, PartyGame
from ...rules.party.seats import entry_id
from ...rules.rack.twist import TwistGame, points
from ...rules.record.games import read_game, write_game
from ...rules.reels.reels import AUTO_STOP_SECONDS
from ...rules.reels.spinny import SpinnyGame


class _Mark(Struct):
    marked: bool
    fingerprint: int
    shipped: int = 0


class _Note(Struct):
    round: int
    word: str


class _Snapshot(Struct, kw_only=True):
    remaining: float | None
    mark: _Mark
    refused: tuple[_Note, ...] = ()
    hints: tuple[_Note, ...] = ()


class _Spinny(_Snapshot):
    pair: str
    stopped: bool
    hinted: bool
    thinking: float
    rounds: list[Round]
    dealt: list[str]


class _Level(Struct):
    rack: str
    found: tuple[str, ...]
    seconds: float


class _Twist(_Snapshot):
    levels: list[_Level]
    order: tuple[int, ...]
    playing: bool


class _Turn(Struct):
    pair: str
    word: str | None = None
    seconds: float = 0
    passed: bool = False


class _Party(_Snapshot):
    pair: str
    started: bool
    turns: list[_Turn]


class _Clues(Struct):
    targets: tuple[Target, ...]
    rounds: list[Round] = []


class _Save(Struct):
    version: Literal[1]
    score: Score
    seed: int
    to_beat: int | None = None
    setup: Setup = NO_SETUP
    typing: Typing = NO_TYPING
    others: tuple[Score, ...] = ()
    spinny: _Spinny | None = None
    twist: _Twist | None = None
    clues: _Clues | None = None
    party: _Party | None = None


def read_old_save(data: bytes) -> Game:
    """The same game as it is saved today. Raises ValueError if it is none that can be played."""
    try:
        # Unlike msgspec's, this parser takes a file that an editor gave a BOM or UTF-16.
        save = msgspec.convert(json.loads(data), _Save, strict=False)
    except RecursionError:
        raise ValueError("it is nested absurdly deep") from None
    kind = MODES[save.score.board].kind if save.score.board in MODES else None
    game: Game
    if kind is Kind.SPINNY and save.spinny:
        game = _spinny(save, save.spinny)
    elif kind is Kind.TWIST and save.twist and save.twist.levels:
        game = _twist(save, save.twist)
    elif kind is Kind.CLUES and save.clues and save.clues.rounds:
        game = _clues(save, save.clues)
    elif kind is Kind.PARTY and save.party:
        game = _party(save, save.party)
    else:
        raise ValueError("it holds no game")
    game.to_beat, game.typing = save.to_beat, save.typing
    return _checked(game)


def _spinny(save: _Save, old: _Spinny) -> Game:
    rounds = [*old.rounds, Round(old.pair, seconds=old.thinking)]
    for number, each in enumerate(rounds):
        hints = _words(old.hints, number)
        each.hints = len(hints)
        each.found, each.missed = ((each.word,), ()) if each.word else ((), hints[-1:])
        each.skipped = not each.word and number < len(old.rounds)
    # The first release noted only that the pair on the table had had its hint.
    rounds[-1].hints = max(rounds[-1].hints, int(old.hinted))
    game = SpinnyGame(save.score, save.seed, save.setup, rounds=rounds, dealt=old.dealt)
    if not old.stopped:
        game.phase, game.wait = Phase.SPINNING, AUTO_STOP_SECONDS
    return _with_notes(game, old)


def _twist(save: _Save, old: _Twist) -> Game:
    game = TwistGame(save.score, save.seed, save.setup, order=old.order)
    for number, level in enumerate(old.levels):
        game.hint_words = hints = list(_words(old.hints, number))
        earned = sum(points(word, word in hints) for word in level.found)
        game.rounds.append(
            Round(level.rack, None, level.seconds, earned, level.found, hints=len(hints))
        )
    game.phase = Phase.ANSWERING if old.playing else Phase.BETWEEN_LEVELS
    return _with_notes(game, old)


def _clues(save: _Save, old: _Clues) -> Game:
    rules = ReelsClues if MODES[save.score.board].face is Face.REELS else RackClues
    return rules(save.score, save.seed, save.setup, rounds=old.rounds, targets=old.targets)


def _party(save: _Save, old: _Party) -> Game:
    game = PartyGame(save.score, save.seed, save.setup)
    for turn in old.turns:
        earned, found = (POINTS, (turn.word,)) if turn.word else (0, ())
        game.rounds.append(
            Round(turn.pair, turn.word, turn.seconds, earned, found, skipped=turn.passed)
        )
    game.rounds.append(Round(old.pair))
    longest = {score.id: score.longest for score in (save.score, *save.others)}
    for seat in range(len(save.setup.seats)):
        entry = save.score.id if seat == save.setup.seat else entry_id(save.score.id, seat)
        if longest.get(entry):
            game.longest[seat] = longest[entry]
    _checked(_with_notes(game, old))  # Only sound turns can tell whose turn it is.
    game.remaining = (
        min(old.remaining or 0, game.turn_seconds) if old.started else game.turn_seconds
    )
    game.round.seconds = game.turn_seconds - game.remaining
    if not old.started:
        game.phase = Phase.OFFERED if game.table.stealing else Phase.SPINNING
        game.wait = OPPONENT_WAITS
    return game


def _with_notes(game: Game, old: _Snapshot) -> Game:
    game.remaining = old.remaining
    game.score = msgspec.structs.replace(game.score, marked=old.mark.marked)
    game.word_lists = Fingerprints(old.mark.fingerprint, old.mark.shipped)
    for note in old.refused:
        if 0 <= note.round < len(game.rounds):
            game.rounds[note.round].refused += (note.word,)
    return game


def _words(notes: Sequence[_Note], number: int) -> tuple[str, ...]:
    return tuple(note.word for note in notes if note.round == number)


def _checked(game: Game) -> Game:
    return read_game(write_game(game))
