import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from spinny_letters.rules.words.letters import is_word
from spinny_letters.storage.files import StorageError
from spinny_letters.storage.words.dictionary import LIMIT, Download, load, save

SMALL = Download({"ct": " cat cot ", "dg": " dog ", "ae": " ape axe "}, 70, 5)

quick = settings(
    derandomize=True,
    deadline=None,
    max_examples=200,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "dictionary.txt"


@pytest.fixture
def saved(path):
    save(path, SMALL)
    return path.read_bytes()


def load_bytes(path, data):
    path.write_bytes(data)
    return load(path)


def test_no_file_is_no_dictionary(path):
    assert load(path) is None


def test_the_file_is_a_header_with_credit_and_a_word_a_line(path, saved):
    lines = saved.decode().splitlines()
    assert all(line.startswith("#") for line in lines[:-5])
    assert sorted(lines[-5:]) == ["ape", "axe", "cat", "cot", "dog"]
    assert b"SCOWL" in saved
    assert load(path) == SMALL


def test_notepads_line_endings_and_mark_do_no_harm(path, saved):
    assert load_bytes(path, b"\xef\xbb\xbf" + saved.replace(b"\n", b"\r\n")) == SMALL


def test_a_file_cut_anywhere_is_noticed(path, saved):
    for length in range(len(saved) - 1):
        with pytest.raises(StorageError, match=r"empty|cut short|garbled"):
            load_bytes(path, saved[:length])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"dog\n", b"", "cut short: it has 4 of its 5 words"),
        (b"dog", b"dig", "garbled"),
        (b"dog", b"dog\ndig", "garbled"),
        (b"dog", b"dog\n\0\xff", "garbled"),
        (b"size 70", b"size 80", "garbled"),
        (b"crc32", b"crc", "garbled"),
        (b"format 1", b"format 2", "another release"),
    ],
)
def test_damage_is_named(path, saved, old, new, cause):
    with pytest.raises(StorageError, match=cause):
        load_bytes(path, saved.replace(old, new))


def test_a_plain_list_of_words_counts_as_the_standard_size(path):
    words = load_bytes(path, "# mine\ncot\n\na\ncafé\ncat".encode())
    assert words == Download({"ce": " cafe ", "ct": " cat cot "}, 60, 3)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (b"\n# none\n", "empty"), (b"cat\n<html>", "garbled"), (bytes(9), "garbled")],
)
def test_anything_else_without_our_header_is_refused(path, data, cause):
    with pytest.raises(StorageError, match=cause):
        load_bytes(path, data)


def test_a_file_over_the_limit_is_refused_and_left_as_it_is(path, saved):
    os.truncate(path, LIMIT + 1)
    with pytest.raises(StorageError, match="64 MB"):
        load(path)
    assert path.stat().st_size == LIMIT + 1


@quick
@given(data=st.binary() | st.text("ab#é\r\n").map(str.encode))
def test_any_bytes_give_words_or_a_cause(path, data):
    try:
        download = load_bytes(path, data)
    except StorageError as error:
        assert str(path) in str(error)
    else:
        words = "".join(download.words.values()).split()
        assert all(map(is_word, words))
        assert len(set(words)) == download.total


@quick
@given(position=st.integers(0, 400), junk=st.binary(min_size=1, max_size=3))
def test_no_damage_changes_the_words_unnoticed(path, saved, position, junk):
    position = len(saved) - 1 - position % len(saved)
    try:
        download = load_bytes(path, saved[:position] + junk + saved[position + 1 :])
    except StorageError as error:
        assert str(path) in str(error)
    else:
        assert download.words == SMALL.words
