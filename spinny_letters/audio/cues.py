"""Which sound goes with what happens in a game."""

from ..rules.game import events
from ..rules.game.events import Verdict
from ..rules.game.values import Ending
from .sound import Effect


def effect_for(event: events.Event) -> Effect | None:
    """An accepted word has none, since it is counted out."""
    match event:
        case events.WordRefused(verdict=verdict) if verdict is not Verdict.ANOTHER_WORD:
            return Effect.REFUSED
        case events.Skipped() | events.Shuffled():
            return Effect.SHUFFLE
        case events.TurnMissed(steal=False):
            return Effect.GAME_OVER
        case events.Stolen(won_life=True):
            return Effect.LEVEL_WON
        case events.TimeLow():
            return Effect.LOW_TIME
        case events.TierReached() | events.LevelWon():
            return Effect.LEVEL_WON
        case events.BoardFilled():
            return Effect.BOARD_FULL
        case events.RankReached():
            return Effect.RANK_UP
        case events.BestPassed() | events.RivalPassed():
            return Effect.NEW_BEST
        case events.GameOver(Ending.TIME_UP | Ending.GAVE_UP):
            return Effect.GAME_OVER
    return None
