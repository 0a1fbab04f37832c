"""The commands about where the game is on this computer."""

from argparse import Namespace

from ..storage.folder import DataFolder, shipped_wordlist
from .common import Output


def paths(args: Namespace, folder: DataFolder) -> Output:
    places = {
        "data folder": folder.path,
        "dictionary": folder.dictionary,
        "word list": folder.wordlist,
        "shipped word list": shipped_wordlist(),
        "packs": folder.packs,
        "high scores": folder.scores,
        "last good scores": folder.last_good_scores,
        "history": folder.history,
        "journal": folder.journal,
        "last good journal": folder.last_good_journal,
        "backups": folder.backups,
        "settings": folder.settings,
        "games in progress": folder.saved_games,
        "log": folder.log,
    }
    return [f"{name}\t{path}" for name, path in places.items()], 0


def shortcut(args: Namespace, folder: DataFolder) -> Output:
    from .. import shortcut as desktop  # Slow to import.

    if not args.remove:
        return [f"Added {desktop.add_shortcut(folder.options)}"], 0
    removed = desktop.remove_shortcut()
    return [f"Removed {removed}" if removed else "There was no launcher to remove."], 0
