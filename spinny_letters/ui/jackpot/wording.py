"""What the window says during a run of Jackpot."""

from ...rules.jackpot.bonuses import Bonus
from ...rules.jackpot.cards import CHARMS, Card, Effect, Held
from ...rules.jackpot.game import JackpotGame, Tip
from ...rules.jackpot.levels import LEVELS
from ...wording import plural
from ..kit import formats

TIPS = {
    Tip.TYPE_A_WORD: "Type a word that starts and ends as the reels do. Rare letters score more.",
    Tip.MEET_THE_BONUS: "The third reel is a bonus. A word that meets it is multiplied.",
    Tip.RESPIN: "Don't like a letter? 1 respins the first, and 2 the last.",
    Tip.REACH_THE_TARGET: "Your final word must reach the target. Respin until one does!",
    Tip.TAKE_A_CHARM: "Choose a charm, to keep for the whole run.",
}
_GAINS = {Effect.LETTERS: "+{:g}", Effect.PLUS: "+{:g}×", Effect.TIMES: "×{:g}"}


def gain(effect: Effect, amount: float) -> str:
    return _GAINS[effect].format(amount)


def line_of(held: Held) -> str:
    card = CHARMS[held.name]
    return f"{card.line} Now {gain(card.effect, held.grown)}." if held.grown else card.line


def told(card: Card) -> str:
    return f"{card.name}. {card.line}"


def bonus(shown: Bonus) -> str:
    return f"{'Jackpot' if shown.jackpot else 'Bonus'} ×{shown.times}: {shown.line}"


def would_add(game: JackpotGame, charm: str) -> str:
    made = game.would_add(charm)
    return f"Would add {formats.points(made.points)} to {made.word.upper()}" if made else ""


def next_stage(game: JackpotGame, tip: str, brief: bool) -> str:
    target = f"Next target: {formats.points(game.target)}."
    spare = f" Your spare words bring {plural(game.left, 'more respin')}." if game.left else ""
    return f"Choose a charm. {target}" if brief else f"{tip or 'Choose a charm.'} {target}{spare}"


def house_rule_ahead(game: JackpotGame) -> str:
    if rule := game.house_rule:
        return f"The coming stage's house rule: {told(rule)}"
    rule = game.next_house_rule
    return f"Later, in stage {game.stage + 1}: {told(rule)}" if rule else ""


def fell_short(game: JackpotGame) -> str:
    short = formats.points(game.target - game.stage_points)
    return f"{short} short of the target!\nThe run ends at stage {game.stage}."


def opened(game: JackpotGame) -> str:
    level = game.setup.level
    won = f"Level {level} won, with {plural(game.points, 'point')}."
    if level == len(LEVELS):
        return f"{won} There is none higher."
    return f"{won} Level {level + 1} is open. {LEVELS[level].line}"
