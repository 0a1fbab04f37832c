"""Where the player's files are, and the game's own."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from . import files
from .log import warn

DATA = Path(__file__).parent.parent / "data"
"""What comes with the game."""
_WORDLIST = "spinny_letters_wordlist.txt"
_FOLDER = "spinny-letters"


class DataFolder:
    def __init__(self, path: Path | None = None) -> None:
        """The given folder, or the system's usual place."""
        place = path or _usual_place()
        with files.explained("find", place):
            self.path = Path(os.path.realpath(place))
        self.options = ["--data-dir", str(self.path)]
        """For a launcher. Even the usual place depends on variables that a launcher may lack."""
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
    usual = platformdirs.user_data_path(_FOLDER, appauthor=False)
    # For the Microsoft Store's Python, Windows redirects that to a folder which it deletes when
    # Python is uninstalled. Once this other one exists, every Python uses it.
    with suppress(OSError, RuntimeError):  # An account may have no home that it can read.
        lasting = Path.home() / "Saved Games" / _FOLDER
        if not lasting.is_dir():
            if not usual.is_dir():
                return lasting if "WindowsApps" in Path(sys.base_prefix).parts else usual
            if is_private_to_store(usual):
                _copy_whole(usual, lasting)
        if lasting.is_dir():
            return lasting
    return usual


def _copy_whole(old: Path, new: Path) -> None:
    """All of the folder or none of it. The old one stays, and serves until a copy has worked."""
    import shutil  # Slow to import, and needed once.

    draft = new.with_name(f".{new.name}.{os.urandom(4).hex()}")
    try:
        shutil.copytree(old, draft, ignore=shutil.ignore_patterns(".*.lock"))
        draft.rename(new)
    except OSError as error:
        shutil.rmtree(draft, ignore_errors=True)
        warn(f"Couldn't copy {old} to {new}, so it is tried again at the next start: {error}")
