import os
import shutil
import sys
from typing import NamedTuple

import pytest

from spinny_letters import cli
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.words.built_in import load_lexicon


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Each worker needs a screen of its own. On a shared one, they would take each other's keys."""
    private_screens = sys.platform == "linux" and shutil.which("Xvfb")
    return min(4, os.cpu_count() or 1) if private_screens else 0


@pytest.fixture(scope="session", autouse=True)
def _scratch_cache(tmp_path_factory):
    """For a game that a test starts on a usual data folder of its own making."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session", autouse=True)
def _no_waiting_for_the_disk():
    """No test cuts the power. Asking about the file still fails if it isn't open."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", os.fstat)
        yield


class Result(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def folder(tmp_path):
    folder = DataFolder(tmp_path / "data")
    folder.prepare()
    return folder


@pytest.fixture
def run(folder, capsys):
    def run(*arguments):
        try:
            code = cli.main(["--data-dir", str(folder.path), *map(str, arguments)])
        except SystemExit as stop:
            code = stop.code
        return Result(code, *capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def lexicon():
    return load_lexicon()


@pytest.fixture(scope="module")
def familiar(lexicon):
    return {word for pair in lexicon.pairs() for _, word in lexicon.familiar(pair)}
