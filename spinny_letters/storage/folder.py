"""Where the player's files are."""

import os
from pathlib import Path

from . import files
from .words.built_in import DATA

_WORDLIST = "spinny_letters_wordlist.txt"
GOES_WITH_PYTHON = (
    "This Python is from the Microsoft Store, and uninstalling it would delete your scores. "
    "Use Back Up, under Progress, before you do."
)


class DataFolder:
    def __init__(self, path: Path | None = None) -> None:
        """The given folder, or the system's usual place."""
        place = path or _usual_place()
        with files.explained("find", place):
            # The real path, since the Microsoft Store's Python redirects the usual one.
            self.path = Path(os.path.realpath(place))
        self.options = ["--data-dir", str(self.path)]
        """For a launcher. Even the usual place depends on variables that a launcher may lack."""
        self.goes_with_python = is_private_to_store(self.path)
        self.dictionary = self.path / "spinny_letters_dictionary.txt"
        self.wordlist = self.path / _WORDLIST
        self.scores = self.path / "spinny_letters_high_scores.json"
        self.last_good_scores = self.scores.with_suffix(".last-good.json")
        self.history = self.path / "spinny_letters_history.jsonl"
        self.journal = self.path / "spinny_letters_journal.sqlite3"
        self.last_good_journal = self.journal.with_suffix(".last-good.sqlite3")
        self.backups = self.path / "backups"
        self.settings = self.path / "spinny_letters_settings.json"
        self.saved_games = self.path / "games_in_progress"
        self.packs = self.path / "packs"
        self.worksheets = self.path / "worksheets"
        self.log = self.path / "spinny_letters.log"

    def own_files(self) -> list[Path]:
        return [place for place in vars(self).values() if isinstance(place, Path)]

    def prepare(self) -> None:
        """Make the folder if it is missing, and clear away what crashes have left in it."""
        files.make_folder(self.path)
        for folder in (self.path, self.saved_games, self.backups):
            files.sweep_drafts(folder)


def is_private_to_store(path: Path) -> bool:
    """Whether it really lies in the folder that Windows keeps for one app of the Store."""
    return {"Packages", "LocalCache"} <= set(Path(os.path.realpath(path)).parts)


def shipped_wordlist() -> Path:
    """Inside an installed package, or at the top of a checkout."""
    packaged = DATA / _WORDLIST
    return packaged if packaged.exists() else DATA.parent.parent / _WORDLIST


def _usual_place() -> Path:
    import platformdirs  # Slow to import, and not needed with --data-dir.

    # Without appauthor=False, Windows doubles the folder.
    return platformdirs.user_data_path("spinny-letters", appauthor=False)
