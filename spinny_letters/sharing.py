"""The message that carries a result to a friend, and the reading of one that has been pasted."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from .rules.game.modes import Deals, Face
from .rules.game.players import DEFAULT_NAME, LONGEST_NAME, clean_name, same_player
from .rules.game.values import Details, Round
from .rules.record.challenge import Challenge, Flaw, decode, encode
from .rules.record.daily import day_of, number_of
from .rules.record.result import Answered, Result, how_answered, slots_filled, used_every_letter
from .wording import plural, title_of

SYMBOLS = {
    Answered.BRILLIANTLY: "⭐",
    Answered.QUICKLY: "⚡",
    Answered.STEADILY: "🟩",
    Answered.SLOWLY: "🐢",
    Answered.WITH_HINT: "💡",
    Answered.NOT_AT_ALL: "⬛",
}
_ROW = 8
_BAR = 5
_CODE_ROOM = 40
_SIGNATURE = re.compile(f"(?:Challenge|Reply) from (.{{1,{LONGEST_NAME}}}?): (?=SPIN)", re.I)


class Invitation(NamedTuple):
    challenge: Challenge
    sender: str = ""
    """Empty for a bare code."""


def read(text: str) -> Invitation | Flaw:
    """The challenge in a code or a message, with the name that stands before that very code."""
    challenge = decode(text)
    if isinstance(challenge, Flaw):
        return challenge
    # A mail program wraps a long line, and quotes both its halves.
    line = " ".join(re.sub(r"(?m)^[> ]+", "", text).split())
    for found in reversed(list(_SIGNATURE.finditer(line))):
        if decode(line[found.end() : found.end() + _CODE_ROOM]) == challenge:
            return Invitation(challenge, clean_name(found[1]))
    return Invitation(challenge)


def signed(invitation: Invitation, kind: str = "Challenge") -> str:
    """The shortest text that `read` takes for the invitation."""
    code = encode(invitation.challenge)
    return f"{kind} from {invitation.sender}: {code}" if invitation.sender else code


def against(own: Result, invitation: Invitation) -> Result:
    """A game on the invitation's deals, as if it had been played in answer to it."""
    challenge, sender = invitation
    details = own.details or Details(challenge.seed)
    setup = replace(
        details.setup,
        rival=sender,
        rival_marked=challenge.marked,
        deals_version=challenge.mode.deals_version,
    )
    return own._replace(
        details=replace(details, seed=challenge.seed, to_beat=challenge.score, setup=setup)
    )


def message(result: Result, rank: str = "", streak: int = 0) -> str:
    """A few lines that tell how a shared game went, and name no letter or word of it."""
    score, deals = result.score, result.deals
    if deals is None:
        raise ValueError("only a game whose deals are known can be sent")
    sender = "" if same_player(score.name, DEFAULT_NAME) else score.name
    invitation = Invitation(Challenge(*deals, score.score, score.marked), sender)
    points = plural(score.score, "point") + " (with my own words)" * score.marked
    facts = [rank, points, plural(score.words, "word"), f"{streak}-day streak" * (streak > 1)]
    rows = _pair_rows if result.mode.face is Face.REELS else _rack_rows
    lines = (
        _title(deals) + " (practice)" * score.practice,
        " · ".join(filter(None, facts)),
        *rows(result.rounds),
        _outcome(result, sender),
        signed(invitation, "Challenge" if result.lead is None else "Reply"),
    )
    return "\n".join(lines)


def _title(deals: Deals) -> str:
    if not deals.mode.daily:
        return title_of(deals.mode)
    day = day_of(deals.seed)
    number = number_of(day)
    return f"{title_of(deals.mode)} {f'#{number} · ' if number else ''}{day}"


def _outcome(result: Result, sender: str) -> str:
    if (lead := result.lead) is None:
        return "Can you beat it?"
    own, theirs = result.score.score, result.score.score - lead
    if not lead:
        return f"It's a tie, at {own:,} each."
    winner = (sender or "I") if lead > 0 else (result.rival or "You")
    trophy = "" if result.score.practice else "🏆 "
    note = " (my game was practice)" * result.score.practice
    return f"{trophy}{winner} won, {max(own, theirs):,} to {min(own, theirs):,}{note}."


def _pair_rows(rounds: Sequence[Round]) -> Iterator[str]:
    symbols = [SYMBOLS[how_answered(each)] for each in rounds]
    return ("".join(symbols[start : start + _ROW]) for start in range(0, len(symbols), _ROW))


def _rack_rows(rounds: Sequence[Round]) -> Iterator[str]:
    for rack in rounds:
        filled = slots_filled(rack)
        # Only an empty board has an empty bar, and only a full one a full bar.
        lit = max(bool(filled), _BAR * filled // max(rack.slots, 1))
        star = " ⭐" * used_every_letter(rack)
        yield f"{'🟩' * lit}{'⬛' * (_BAR - lit)} {filled}/{rack.slots}{star}"
