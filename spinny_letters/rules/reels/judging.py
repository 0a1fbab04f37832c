"""Whether a folded word answers a pair or a rack, and why not."""

from collections.abc import Container

from ..game.events import WordRefused
from ..game.modes import Mode, PartyMode, SpinnyMode
from ..game.praise import fit_to_show
from ..game.values import Verdict, verdict_on
from ..rack.racks import Rack, is_only_abbreviation, makes
from ..words.letters import LONGEST_WORD, Pair, Word, is_letters
from ..words.lexicon import Lexicon
from ..words.spelling import likely_spelling
from .pairs import Stock


def judge_for_pair(word: str, pair: Pair, stock: Stock, mode: Mode) -> Verdict:
    if not is_letters(word) or len(word) > LONGEST_WORD:
        return Verdict.NOT_LETTERS
    if word[0] != pair[0]:
        return Verdict.WRONG_START
    if word[-1] != pair[1]:
        return Verdict.WRONG_END
    if len(word) < mode.shortest:
        return Verdict.TOO_SHORT
    if stock.taken(word):
        return Verdict.ALREADY_PLAYED
    return verdict_on(word, stock.lexicon)


def judge_for_rack(
    word: str, rack: Rack, found: Container[Word], lexicon: Lexicon, mode: Mode
) -> Verdict:
    if not makes(rack, word):
        return Verdict.NOT_ON_RACK
    if len(word) < mode.shortest:
        return Verdict.TOO_SHORT
    if word in found:
        return Verdict.ALREADY_PLAYED
    verdict = verdict_on(word, lexicon)
    if verdict is Verdict.ACCEPTED and is_only_abbreviation(word, lexicon):
        return Verdict.ABBREVIATION
    return verdict


def refusal_for_pair(
    word: str, verdict: Verdict, pair: Pair, stock: Stock, mode: SpinnyMode | PartyMode
) -> WordRefused:
    """The refusal, with all that the mode lets the player know about it."""
    if verdict in (Verdict.WRONG_START, Verdict.WRONG_END) and _is_middle(word, pair, stock):
        verdict = Verdict.ONLY_MIDDLE

    def fits(guess: Word) -> bool:
        return judge_for_pair(guess, pair, stock, mode) is Verdict.ACCEPTED

    meant = likely_spelling(word, stock.lexicon, fits) if mode.helpful else None
    return WordRefused(fit_to_show(word, stock.lexicon), verdict, meant or "")


def _is_middle(text: str, pair: Pair, stock: Stock) -> bool:
    return stock.lexicon.accepts(pair[0] + text + pair[1])
