"""The commands that ask about words, and the one that downloads more."""

from argparse import Namespace
from collections.abc import Iterable
from itertools import islice
from string import ascii_lowercase

from ..rules.game.chance import Chance
from ..rules.game.modes import EASY_TIMED, TIMED
from ..rules.rack import racks
from ..rules.words.letters import fold, is_letters
from ..rules.words.lexicon import Lexicon, Standing
from ..rules.words.meanings import Meaning
from ..storage import settings
from ..storage.files import LaterReleaseError, StorageError
from ..storage.folder import DataFolder
from ..storage.log import warn
from ..storage.seeds import seeds
from ..storage.words import dictionary, download
from ..storage.words.built_in import look_up
from ..wording import SIZE_NAMES, definition, plural
from .common import Output, load_lexicon, load_settings

_ALL_PAIRS = [first + last for first in ascii_lowercase for last in ascii_lowercase]
_REASONS = {
    Standing.IN_DICTIONARY: "in the dictionary",
    Standing.ALLOWED: "allowed by the word list",
    Standing.BLOCKED: "blocked by the word list",
    Standing.SLUR: "blocked as a slur",
    Standing.UNKNOWN: "not in the dictionary",
    Standing.RUDE: "refused by the Family setting",
    Standing.BRITISH: "a British spelling of {american}, and British spellings are off",
    Standing.ABBREVIATION: "an abbreviation",
}


def check(args: Namespace, folder: DataFolder) -> Output:
    lexicon = _lexicon(args, folder)

    def line(text: str) -> str:
        word = fold(text)
        standing = lexicon.standing(word)
        reason = _REASONS[standing].format(american=lexicon.american(word))
        if not is_letters(word):
            reason = "not made of letters only"
        elif len(word) < 2:
            reason = "shorter than two letters"
        shown = " ".join(text.split())
        return f"{shown}\t{'accepted' if standing.accepted else 'rejected'}\t{reason}"

    return map(line, args.words), int(not all(lexicon.accepts(fold(text)) for text in args.words))


def define(args: Namespace, folder: DataFolder) -> Output:
    lexicon = _lexicon(args, folder)

    def meaning_of(text: str) -> Meaning | None:
        return None if lexicon.family and lexicon.is_hidden(fold(text)) else look_up(text, lexicon)

    meanings = [(" ".join(text.split()), meaning_of(text)) for text in args.words]
    for text, meaning in meanings:
        if meaning is None:
            warn(f'There is no built-in definition of "{text}".')
    lines = [
        f"{text}\t{meaning.base}\t{definition(meaning)}" if meaning else f"{text}\t\t"
        for text, meaning in meanings
    ]
    return lines, int(not all(meaning for _, meaning in meanings))


def words(args: Namespace, folder: DataFolder) -> Output:
    lexicon = _lexicon(args, folder)
    pairs = [args.first + args.last] if args.first else _ALL_PAIRS
    if args.familiar or args.easy:
        return sorted(word for pair in pairs for _, word in lexicon.familiar(pair)), 0
    return sorted(_fit((word for pair in pairs for word in lexicon.words(pair)), lexicon)), 0


def solve(args: Namespace, folder: DataFolder) -> Output:
    solver = racks.familiar_answers if args.familiar or args.easy else racks.answers
    lexicon = _lexicon(args, folder)
    return _fit(solver(args.letters, lexicon), lexicon), 0


def puzzle(args: Namespace, folder: DataFolder) -> Output:
    lexicon = _lexicon(args, folder)
    chance = Chance(next(seeds(args.seed)))
    mode = EASY_TIMED if args.easy else TIMED
    dealer = racks.RackDealer(lexicon, chance, fewest=mode.fewest_slots)
    stage = racks.stage_of(mode.stages, args.level)
    dealt = islice(iter(lambda: dealer.deal(stage), None), args.count)
    lines = [racks.spell(rack, racks.scramble(rack, lexicon, chance)) for rack in dealt]
    if len(lines) < args.count:
        warn(f"Level {args.level} has only {plural(len(lines), 'different rack')}.")
    return lines, int(not lines)


def _fit(words: Iterable[str], lexicon: Lexicon) -> list[str]:
    """A protected player is shown no unsuitable word, though it may score."""
    return [word for word in words if not (lexicon.family and lexicon.is_hidden(word))]


def _lexicon(args: Namespace, folder: DataFolder) -> Lexicon:
    lexicon = load_lexicon(folder)
    return lexicon.easy if args.easy else lexicon


def fetch_dictionary(args: Namespace, folder: DataFolder) -> Output:
    if args.offline:
        raise StorageError("The dictionary can't be downloaded with --offline.")
    size = args.size or load_settings(folder).dictionary_size or dictionary.SIZES[0]
    url = args.dictionary_url or download.default_url(size)
    try:
        fetched = download.fetch(url, size, lambda done, total: None)
    except StorageError as cause:
        raise StorageError(f"Couldn't download the dictionary. {cause}") from cause
    dictionary.save(folder.dictionary, fetched)
    if args.size:
        try:
            settings.update(folder.settings, {"dictionary_size": size})
        except LaterReleaseError as error:
            warn(str(error))  # With no size chosen, the one downloaded applies.
    return [f"The {SIZE_NAMES[size]} dictionary (size {size}) has {fetched.total} words."], 0
