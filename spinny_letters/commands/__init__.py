"""The commands, a module a topic. Each returns its lines of output and its exit code."""

from argparse import Namespace
from collections.abc import Callable

from ..storage.folder import DataFolder
from . import journal, lists, system, words
from .common import Output

COMMANDS: dict[str, Callable[[Namespace, DataFolder], Output]] = {
    "check": words.check,
    "define": words.define,
    "words": words.words,
    "allow": lists.allow_or_block,
    "block": lists.allow_or_block,
    "pack": lists.pack,
    "solve": words.solve,
    "puzzle": words.puzzle,
    "scores": journal.scores,
    "players": journal.players,
    "games": journal.games,
    "backup": journal.back_up,
    "import": journal.import_path,
    "download": words.fetch_dictionary,
    "paths": system.paths,
    "shortcut": system.shortcut,
}
