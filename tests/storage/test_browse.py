from pathlib import Path

import pytest

from spinny_letters.storage import browse
from spinny_letters.storage.files import StorageError


def test_a_tilde_is_the_home_folder():
    assert browse.typed_path("~/scores.json") == Path.home() / "scores.json"


def test_the_wanted_files_come_before_the_folders(tmp_path):
    for name in ("B.JSON", "a.json", ".hidden.json", "notes.txt"):
        (tmp_path / name).touch()
    (tmp_path / "Archive").mkdir()
    found = [(path.name, nested) for path, nested in browse.entries(tmp_path, ".json")]
    assert found == [("a.json", False), ("B.JSON", False), ("Archive", True)]


def test_a_folder_that_cannot_be_opened_is_explained(tmp_path):
    with pytest.raises(StorageError, match="Couldn't open"):
        browse.entries(tmp_path / "missing", ".json")
