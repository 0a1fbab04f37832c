"""The commands. Each returns its lines of output and its exit code."""

import json
import unicodedata
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from .rules import racks
from .rules.chance import Chance
from .rules.leaderboard import LONGEST_NAME, Score
from .rules.lexicon import Lexicon, Standing
from .rules.modes import MODES, TIMED
from .rules.words import fold, is_letters
from .storage import dictionary, download, settings
from .storage.documents import LaterReleaseError
from .storage.files import StorageError
from .storage.folder import DataFolder, shipped_wordlist
from .storage.log import warn
from .storage.scores import ScoreStore
from .storage.seeds import seeds
from .storage.vocabulary import Vocabulary
from .wording import MARK_NOTE, SIZE_NAMES, plural, title_of

Output = tuple[Iterable[str], int]

_REASONS = {
    Standing.IN_DICTIONARY: "in the dictionary",
    Standing.ALLOWED: "allowed by the word list",
    Standing.BLOCKED: "blocked by the word list",
    Standing.SLUR: "blocked as a slur",
    Standing.UNKNOWN: "not in the dictionary",
}


def check(args: Namespace, folder: DataFolder) -> Output:
    lexicon = _lexicon(folder)

    def line(text: str) -> str:
        word = fold(text)
        standing = lexicon.standing(word)
        reason = _REASONS[standing]
        if not is_letters(word):
            reason = "not made of letters only"
        elif len(word) < 2:
            reason = "shorter than two letters"
        shown = " ".join(text.split())
        return f"{shown}\t{'accepted' if standing.accepted else 'rejected'}\t{reason}"

    return map(line, args.words), int(not all(lexicon.accepts(fold(text)) for text in args.words))


def words(args: Namespace, folder: DataFolder) -> Output:
    lexicon = _lexicon(folder)
    pairs = [args.first + args.last] if args.first else lexicon.pairs()
    if args.familiar:
        return sorted(word for pair in pairs for _, word in lexicon.familiar(pair)), 0
    return sorted(word for pair in pairs for word in lexicon.words(pair)), 0


def solve(args: Namespace, folder: DataFolder) -> Output:
    solver = racks.familiar_answers if args.familiar else racks.answers
    return solver(args.letters, _lexicon(folder)), 0


def puzzle(args: Namespace, folder: DataFolder) -> Output:
    lexicon = _lexicon(folder)
    chance = Chance(next(seeds(args.seed)))
    dealer = racks.RackDealer(lexicon, chance)
    stage = racks.stage_of(TIMED.stages, args.level)
    dealt = islice(iter(lambda: dealer.deal(stage), None), args.count)
    lines = [racks.spell(rack, racks.scramble(rack, lexicon, chance)) for rack in dealt]
    if len(lines) < args.count:
        warn(f"Level {args.level} has only {plural(len(lines), 'different rack')}.")
    return lines, int(not lines)


def scores(args: Namespace, folder: DataFolder) -> Output:
    boards, warnings, _ = ScoreStore(folder).load()
    _warn_all(warnings)
    if args.json:
        public = {board: [_public(row) for row in boards.get(board, [])] for board in MODES}
        return [json.dumps(public, indent=2)], 0
    tables = [_table(board, boards[board]) for board in MODES if board in boards]
    return ["\n\n".join(map("\n".join, tables)) or "No scores yet."], 0


def import_scores(args: Namespace, folder: DataFolder) -> Output:
    outcome = ScoreStore(folder).import_file(args.file)
    _warn_all(outcome.warnings)
    return [f"Added {plural(len(outcome.added), 'row')}."], 0


def fetch_dictionary(args: Namespace, folder: DataFolder) -> Output:
    if args.offline:
        raise StorageError("The dictionary can't be downloaded with --offline.")
    size = args.size or _chosen_size(folder) or dictionary.SIZES[0]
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


def paths(args: Namespace, folder: DataFolder) -> Output:
    places = {
        "data folder": folder.path,
        "dictionary": folder.dictionary,
        "word list": folder.wordlist,
        "shipped word list": shipped_wordlist(),
        "high scores": folder.scores,
        "last good scores": folder.last_good_scores,
        "history": folder.history,
        "settings": folder.settings,
        "games in progress": folder.saved_games,
        "log": folder.log,
    }
    return [f"{name}\t{path}" for name, path in places.items()], 0


def shortcut(args: Namespace, folder: DataFolder) -> Output:
    from . import desktop  # Slow to import.

    if not args.remove:
        return [f"Added {desktop.add_shortcut(folder.options)}"], 0
    removed = desktop.remove_shortcut()
    return [f"Removed {removed}" if removed else "There was no launcher to remove."], 0


COMMANDS: dict[str, Callable[[Namespace, DataFolder], Output]] = {
    "check": check,
    "words": words,
    "solve": solve,
    "puzzle": puzzle,
    "scores": scores,
    "import": import_scores,
    "download": fetch_dictionary,
    "paths": paths,
    "shortcut": shortcut,
}


def _lexicon(folder: DataFolder) -> Lexicon:
    vocabulary = Vocabulary(folder)
    vocabulary.refresh()
    _warn_all(vocabulary.warnings())
    try:
        if cached := vocabulary.read_cache(_chosen_size(folder)):
            vocabulary.lexicon.set_download(cached.words)
    except StorageError as error:
        warn(f"{error} The built-in words are used until it is downloaded again.")
    return vocabulary.lexicon


def _chosen_size(folder: DataFolder) -> int | None:
    chosen, warnings = settings.load(folder.settings)
    _warn_all(warnings)
    return chosen.dictionary_size


def _warn_all(warnings: Iterable[str]) -> None:
    for warning in warnings:
        warn(warning)


def _public(row: Score) -> dict[str, object]:
    """All of a row, so that `import` knows the same game again. What is unknown is null."""
    fields = row._asdict().items()
    return {k: None if v == "" else v for k, v in fields if k not in ("board", "practice")}


def _table(board: str, rows: list[Score]) -> Iterator[str]:
    yield title_of(MODES[board])
    column = max(LONGEST_NAME, *(_width(row.name) for row in rows))
    for place, row in enumerate(rows, 1):
        name = row.name + " " * (column - _width(row.name))
        level = f"level {row.level}" if row.level else ""
        mark = "*" if row.marked else " "
        yield f"{place:2}. {name} {row.score:9}{mark} {row.date:10}  {level}".rstrip()
    if any(row.marked for row in rows):
        yield MARK_NOTE


def _width(text: str) -> int:
    """Columns in a terminal: none for an accent, and two for a Chinese character or an emoji."""
    spacing = (each for each in text if unicodedata.category(each) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(each) in ("W", "F") else 1 for each in spacing)
