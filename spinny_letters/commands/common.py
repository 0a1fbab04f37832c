"""What several commands need."""

from collections.abc import Iterable

from ..rules.words.lexicon import Lexicon
from ..storage import settings
from ..storage.files import StorageError
from ..storage.folder import DataFolder
from ..storage.log import warn
from ..storage.words.vocabulary import Vocabulary

Output = tuple[Iterable[str] | bytes, int]
"""Lines, or a file's exact bytes; and the exit code."""


def load_lexicon(folder: DataFolder) -> Lexicon:
    vocabulary = Vocabulary(folder)
    vocabulary.refresh()
    warn_all(vocabulary.warnings())
    chosen = load_settings(folder)
    vocabulary.lexicon.set_switches(british=chosen.british, family=chosen.family)
    try:
        if cached := vocabulary.read_cache(chosen.dictionary_size):
            vocabulary.lexicon.set_download(cached.words)
    except StorageError as error:
        warn(f"{error} The built-in words are used until it is downloaded again.")
    return vocabulary.lexicon


def load_settings(folder: DataFolder) -> settings.Settings:
    chosen, warnings = settings.load(folder.settings)
    warn_all(warnings)
    return chosen


def warn_all(warnings: Iterable[str]) -> None:
    for warning in warnings:
        warn(warning)
