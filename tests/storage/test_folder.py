"""Replays what Windows does for the Microsoft Store's Python, with a link for its redirection."""

import shutil
import sys
from contextlib import suppress

import platformdirs
import pytest

from spinny_letters.storage.folder import DataFolder

STORE = "PythonSoftwareFoundation.Python.3.13_qbz5n2kfra8p0"
FILES = {"spinny_letters_history.jsonl": "{}", "packs/week.txt": "cat"}


@pytest.fixture
def home(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / "Local").mkdir()
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, **_: tmp_path / "Local" / name)
    return tmp_path.resolve()


@pytest.fixture
def store_python(monkeypatch):
    monkeypatch.setattr(sys, "base_prefix", f"/Program Files/WindowsApps/{STORE}")


@pytest.fixture
def redirected(home, store_python):
    private = home / "Local/Packages" / STORE / "LocalCache/Local/spinny-letters"
    (private / "packs").mkdir(parents=True)
    for name, text in FILES.items():
        (private / name).write_text(text)
    link = home / "Local/spinny-letters"
    with suppress(OSError):
        link.symlink_to(private, target_is_directory=True)
    if not link.is_symlink():
        pytest.skip("This account can't make links.")
    return private


def contents(path):
    files = (file for file in path.rglob("*") if file.is_file())
    return {file.relative_to(path).as_posix(): file.read_text() for file in files}


def test_any_other_python_uses_the_usual_place(home):
    assert DataFolder().path == home / "Local/spinny-letters"


def test_the_stores_python_starts_where_nothing_is_redirected(home, store_python):
    assert DataFolder().path == home / "Saved Games/spinny-letters"


def test_the_stores_python_keeps_to_a_real_folder_that_another_python_made(home, store_python):
    (home / "Local/spinny-letters").mkdir()
    assert DataFolder().path == home / "Local/spinny-letters"


def test_what_exists_comes_over_once_and_outlives_python(home, redirected, monkeypatch):
    assert contents(DataFolder().path) == contents(redirected) == FILES
    DataFolder().history.write_text("newer")
    assert DataFolder().history.read_text() == "newer"
    shutil.rmtree(home / "Local/Packages")
    monkeypatch.setattr(sys, "base_prefix", "/Python313")
    assert contents(DataFolder().path) == FILES | {"spinny_letters_history.jsonl": "newer"}


def test_a_copy_that_fails_leaves_the_old_folder_in_use(home, redirected, monkeypatch, capsys):
    def half_a_copy(old, new, **_):
        (new / "packs").mkdir(parents=True)
        raise OSError("No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copytree", half_a_copy)
        assert DataFolder().path == redirected
    assert "No space" in capsys.readouterr().err and not any((home / "Saved Games").iterdir())
    assert DataFolder().path != redirected and contents(DataFolder().path) == FILES
