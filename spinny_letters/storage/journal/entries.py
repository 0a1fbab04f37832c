"""A game as the journal keeps it: a row of columns, and a document that names no player."""

import os
from copy import copy
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

import msgspec
from msgspec.structs import replace

from ...rules.game.values import Details, Score, Setup
from ...rules.record.scores import worth_recording

if TYPE_CHECKING:
    from ...rules.game.game import Game


class Stage(IntEnum):
    """How much is known of a game."""

    SCORE = 0
    SAVED = 1
    """It can be continued."""
    ROUNDS = 2
    """It is finished, but its rounds came without their deals, as `games --json` gives them."""
    WHOLE = 3


class Document(NamedTuple):
    """The JSON, after those parts of it that are queried."""

    seed: int | None
    ending: str
    pack: str
    rival: str
    played: str
    json: bytes


class Entry(NamedTuple):
    score: Score
    stage: Stage = Stage.SCORE
    checksum: int = 0
    """Of a finished game's rounds. It tells two endings of one game apart."""
    listed: bool = True
    ranked: bool = True
    changed: float = 0
    document: Document | None = None


def finished(score: Score, details: Details) -> Entry:
    setup = _nameless(details.setup)
    json = msgspec.json.encode(replace(details, setup=setup))
    played = " ".join(details.played)
    rival = setup.rival.casefold()
    document = Document(details.seed, details.ending, setup.pack_id, rival, played, json)
    rounds = [(r.letters, r.word or r.typed, float(r.seconds)) for r in details.rounds]
    stage = Stage.ROUNDS if details.seed is None else Stage.WHOLE
    return Entry(score, stage, crc32(msgspec.json.encode(rounds)), document=document)


def unfinished(game: "Game") -> list[Entry]:
    """The game as it stands, and the scores so far of the other people at its table."""
    from ...rules.record.games import write_game

    stored = copy(game)
    stored.score, stored.setup = replace(game.score, name=""), _nameless(game.setup)
    pack, rival = game.setup.pack_id, game.setup.rival.casefold()
    document = Document(game.seed, "", pack, rival, "", write_game(stored))
    return [
        Entry(game.score, Stage.SAVED, listed=worth_recording(game.score), document=document),
        *(Entry(score, listed=worth_recording(score)) for score in game.others().values()),
    ]


def new_id() -> str:
    return os.urandom(8).hex()


def digest(text: str) -> str:
    from hashlib import blake2b  # It loads OpenSSL, which most starts do without.

    return blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()


def _nameless(setup: Setup) -> Setup:
    """People sit by their ids, so that a rename or a removal needs no document changed."""
    if not setup.seats:
        return setup
    seats = (seat if seat.strength else replace(seat, name="") for seat in setup.seats)
    return replace(setup, seats=tuple(seats))
