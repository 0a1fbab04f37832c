import os
import sys
from pathlib import Path

import pytest

from spinny_letters.storage import files
from spinny_letters.storage.files import StorageError
from tests.storage.mishaps import contents, full_disk, read_only_disk

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "file.txt"
    path.write_bytes(b"old\n")
    return path


def test_a_missing_file_reads_as_none(path):
    assert files.read(path.with_name("other"), 10) is None
    assert files.read(path / "under a file", 10) is None


def test_a_file_is_read_up_to_its_limit(path):
    assert files.read(path, 4) == b"old\n"
    with pytest.raises(StorageError, match="over the limit"):
        files.read(path, 3)


def test_a_folder_is_not_read(tmp_path):
    with pytest.raises(StorageError, match="not a file"):
        files.read(tmp_path, 10_000)


@posix_only
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(StorageError, match="not a file"):
        files.read(tmp_path / "pipe", 10)


def test_writing_makes_the_folder_and_leaves_no_draft(tmp_path):
    files.write(tmp_path / "new" / "file", b"new")
    assert contents(tmp_path) == {"file": b"new"}


def test_a_file_stays_old_until_all_is_written(path):
    with files.replacing(path) as file:
        file.write(b"new\n")
        file.flush()
        assert path.read_bytes() == b"old\n"
    assert path.read_bytes() == b"new\n"


@pytest.mark.parametrize("save", [files.write, files.append_lines, files.keep_copy])
@pytest.mark.parametrize(("disk", "cause"), [(full_disk, "no space"), (read_only_disk, "read-")])
def test_a_failed_save_names_the_cause_and_changes_nothing(path, save, disk, cause):
    with disk(), pytest.raises(StorageError, match=f"Couldn't save .*: {cause}"):
        save(path, b"new\n")
    assert contents(path.parent) == {path.name: b"old\n"}


def test_a_read_only_file_is_not_replaced(path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(StorageError, match="it is read-only"):
        files.write(path, b"new\n")
    assert contents(path.parent) == {path.name: b"old\n"}


@posix_only
def test_a_link_and_its_file_s_permissions_survive_a_save(path):
    path.chmod(0o600)
    link = path.with_name("link")
    link.symlink_to(path)
    files.write(link, b"new\n")
    assert link.is_symlink()
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new\n", 0o600)


def test_a_save_outlasts_a_program_that_has_the_file_open(path, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def busy(draft, target):
        if refusals:
            raise refusals.pop()
        replace(draft, target)

    monkeypatch.setattr(Path, "replace", busy)
    files.write(path, b"new\n")
    assert path.read_bytes() == b"new\n"


def test_added_lines_stand_apart_from_half_a_line(path):
    path.write_bytes(b"ha")
    files.append_lines(path, b"one\n")
    files.append_lines(path, b"two\n")
    assert path.read_bytes() == b"ha\none\ntwo\n"


def test_each_different_copy_is_kept_once(path):
    names = [files.keep_copy(path, data).name for data in (b"a", b"b", b"a")]
    assert names == ["file.kept-1.txt", "file.kept-2.txt", "file.kept-1.txt"]
    assert path.with_name(names[1]).read_bytes() == b"b"


def test_a_held_lock_is_given_up_on_and_then_free(path, monkeypatch):
    monkeypatch.setattr(files, "LOCK_SECONDS", 0.01)
    held = pytest.raises(StorageError, match="another program")
    with files.locked(path), held, files.locked(path):
        files.write(path, b"never\n")
    with files.locked(path):
        assert path.read_bytes() == b"old\n"


def test_only_old_drafts_are_swept_away(path):
    old, fresh = (path.with_name(f".{name}.spinny-draft") for name in ("old", "fresh"))
    old.touch()
    fresh.touch()
    for each in (old, path):
        os.utime(each, (1e9, 1e9))
    files.sweep_drafts(path.parent)
    assert set(path.parent.iterdir()) == {path, fresh}


def test_a_tilde_is_the_home_folder():
    assert files.typed_path("~/scores.json") == Path.home() / "scores.json"
