import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spinny_letters.storage import files
from spinny_letters.storage.files import StorageError
from spinny_letters.storage.words import wordlist
from spinny_letters.storage.words.wordlist import MISSING_SECONDS, ChangedOutside, WordListFile
from tests.storage.mishaps import fuzzing, kept_copies

RICH_TEXT = b"{\\rtf1\\ansi +zen}"


@pytest.fixture
def clock():
    return SimpleNamespace(now=0.0)


@pytest.fixture
def listed(tmp_path, clock):
    return WordListFile(tmp_path / "list.txt", lambda: clock.now)


def holding(listed, data):
    listed.path.write_bytes(data)
    return listed.refresh()


def test_no_file_is_an_empty_list(listed):
    assert not listed.refresh()
    assert (listed.overrides, listed.warnings(), listed.read_text()) == ({}, [], "")


def test_refresh_tells_of_a_change_of_meaning_only(listed):
    assert holding(listed, b"+zen\n")
    assert not listed.refresh()
    assert not holding(listed, b"+zen # calm\n")
    assert holding(listed, "-zen\r\n".encode("utf-16"))
    assert listed.overrides == {"zen": False}
    assert holding(listed, b"")
    assert listed.overrides == {}


def test_a_warning_names_the_file_the_line_and_the_cause(listed):
    holding(listed, b"zen\nr2d2\n")
    [warning] = listed.warnings()
    assert warning.startswith(f'{listed.path}, line 2 was skipped. "r2d2"')
    holding(listed, RICH_TEXT)
    [warning] = listed.warnings()
    assert warning.startswith(f"{listed.path} was not used. The file is rich text")
    assert listed.overrides == {}


def test_an_edit_that_leaves_the_stamp_the_same_is_noticed(listed, clock, monkeypatch):
    holding(listed, b"+zen\n")
    status = listed.path.stat()
    monkeypatch.setattr(Path, "stat", lambda *_, **__: status)
    clock.now += 60
    assert holding(listed, b"-zen\n")
    assert listed.overrides == {"zen": False}


@pytest.mark.parametrize(("stamp", "wait"), [(1e9, 0), (2e9 + 1e8, 60)], ids=["past", "future"])
def test_a_settled_file_is_not_read_again(listed, clock, monkeypatch, stamp, wait):
    listed.path.write_bytes(b"+zen\n")
    os.utime(listed.path, (stamp, stamp))
    listed.refresh()
    clock.now += wait
    listed.refresh()
    monkeypatch.setattr(files, "read", lambda *_: pytest.fail("The file was read again."))
    assert not listed.refresh()


def test_a_file_missing_for_a_moment_disturbs_nothing(listed, clock):
    for _ in range(3):
        holding(listed, b"+zen\n")
        clock.now += 60
        listed.path.unlink()
        assert not listed.refresh()
        clock.now += MISSING_SECONDS / 2
        assert not listed.refresh()
        assert (listed.overrides, listed.problems) == ({"zen": True}, [])


def test_a_file_gone_for_good_loses_its_overrides_until_it_returns(listed, clock):
    holding(listed, b"+zen\nr2d2\n")
    listed.path.unlink()
    listed.refresh()
    clock.now += MISSING_SECONDS + 1
    assert listed.refresh()
    assert (listed.overrides, listed.problems) == ({}, [])
    assert holding(listed, b"+zen\nr2d2\n")


def test_an_unreadable_file_keeps_the_last_overrides_and_is_reported_once(listed):
    holding(listed, b"+zen\n")
    listed.path.unlink()
    listed.path.mkdir()
    assert listed.refresh()
    assert not listed.refresh()
    assert listed.overrides == {"zen": True}
    assert listed.warnings() == [f"Couldn't read {listed.path}: it is not a file."]
    listed.path.rmdir()
    assert holding(listed, b"+zen\n")
    assert listed.problems == []


def test_a_file_over_the_limit_is_refused_and_left_as_it_is(listed):
    holding(listed, b"+zen\n")
    os.truncate(listed.path, wordlist.LIMIT + 1)
    assert listed.refresh()
    assert listed.overrides == {"zen": True}
    assert "16 MB" in listed.warnings()[0]
    for job in listed.read_text, lambda: listed.allow("ok"), lambda: listed.save("", expected=None):
        with pytest.raises(StorageError, match="16 MB"):
            job()
    assert listed.path.stat().st_size == wordlist.LIMIT + 1


def test_a_list_is_not_saved_past_the_limit(listed, monkeypatch):
    monkeypatch.setattr(wordlist, "LIMIT", 8)
    holding(listed, b"+zen\n")
    with pytest.raises(StorageError, match="limit"):
        listed.allow("ramen")
    assert listed.read_text() == "+zen\n"


def test_saving_touches_the_disk_alone(listed):
    listed.save("# café\n+zen\n", expected="")
    assert listed.overrides == {}
    assert listed.read_text() == "# café\n+zen\n"
    assert listed.refresh()


def test_saving_keeps_windows_line_endings(listed):
    holding(listed, "+zen\r\n".encode("utf-16"))
    listed.save("+zen\n-yak\n", expected=listed.read_text())
    assert listed.path.read_bytes() == b"+zen\r\n-yak\r\n"
    assert kept_copies(listed.path.parent) == []


def test_a_change_made_outside_is_overwritten_only_when_asked(listed):
    holding(listed, b"+theirs\n")
    with pytest.raises(ChangedOutside):
        listed.save("+mine\n", expected="+zen\n")
    assert listed.read_text() == "+theirs\n"
    listed.save("+mine\n", expected=None)
    assert listed.read_text() == "+mine\n"


def test_a_list_in_two_encodings_gets_one_message_and_is_never_written_to(listed):
    old = b"-zen\n" + "+cafe\r\n".encode("utf-16-le")
    holding(listed, old)
    [warning] = listed.warnings()
    assert "UTF-8" in warning and listed.overrides == {"zen": False}
    jobs = [lambda: listed.allow("ok"), lambda: listed.remove(["zen"])]
    for job in *jobs, lambda: listed.save("", expected=None):
        with pytest.raises(StorageError, match="UTF-8"):
            job()
    assert listed.path.read_bytes() == old


def test_adding_counts_and_writes_only_what_is_new(listed):
    holding(listed, b"-zen\n+yak\n")
    assert listed.add(["zen", "yak", "gnu", "gnu"], allowed=False) == 2
    assert listed.read_text() == "-zen\n+yak\n-yak\n-gnu\n"


@pytest.mark.parametrize("old", [RICH_TEXT, "caf\ufffd".encode(), "# слова".encode("cp1251")])
def test_what_could_not_be_read_is_kept_before_saving(listed, old):
    holding(listed, old)
    listed.save("+zen\n", expected=listed.read_text())
    assert kept_copies(listed.path.parent) == [old]


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["", "\n", "\r\n", "\r"])
def test_allowing_adds_a_last_line_and_keeps_the_rest(listed, codec, ending):
    holding(listed, f"# café\n–zen{ending}".encode(codec))
    listed.allow("zen")
    listed.refresh()
    assert listed.read_text() == "# café\n–zen\n+zen\n"
    assert listed.overrides == {"zen": True}


def test_allowing_keeps_the_bytes_of_an_unknown_code_page(listed):
    old = "# слова\r\n".encode("cp1251")
    holding(listed, old)
    listed.allow("zen")
    assert listed.path.read_bytes() == old + b"+zen\r\n"


def test_allowing_leaves_rich_text_alone(listed):
    holding(listed, RICH_TEXT)
    with pytest.raises(StorageError, match="rich text"):
        listed.allow("zen")
    assert listed.path.read_bytes() == RICH_TEXT


def test_only_a_word_can_be_allowed(listed):
    with pytest.raises(StorageError, match="letters"):
        listed.allow("r2d2")
    assert not listed.path.exists()


def test_words_allowed_at_once_are_all_kept(listed):
    words = [letter * 2 for letter in "abcdef"]
    with ThreadPoolExecutor(len(words)) as pool:
        list(pool.map(listed.allow, words))
    listed.refresh()
    assert sorted(listed.overrides) == words


def test_allowing_keeps_an_old_macs_list_readable(listed):
    holding(listed, "+café\r–yak\r".encode("mac-roman"))
    listed.allow("zen")
    listed.refresh()
    assert (listed.overrides, listed.problems) == ({"cafe": True, "yak": False, "zen": True}, [])


def test_an_imported_allow_leaves_a_block_standing(listed):
    holding(listed, b"-yak\n+gnu\n")
    theirs = "# theirs\n+yak, zen\n-gnu\n"
    assert listed.merge(theirs) == (3, ["yak"])
    assert listed.merge(theirs) == (0, ["yak"])
    assert listed.read_text() == "-yak\n+gnu\n# theirs\n-gnu\n+zen\n"


entries = st.sampled_from([sign + word for sign in ("", "+", "-") for word in ("aa", "bb", "cc")])
texts = st.lists(st.lists(entries, max_size=3).map(", ".join), max_size=5).map("\n".join)


@fuzzing
@given(texts, texts)
def test_any_merge_keeps_both_sides_blocks_and_is_harmless_twice(listed, ours, theirs):
    holding(listed, theirs.encode())
    their_words = listed.overrides
    holding(listed, ours.encode())
    blocks = {word: False for word, allowed in listed.overrides.items() if not allowed}
    wanted = listed.overrides | their_words | blocks
    listed.merge(theirs)
    listed.refresh()
    assert listed.overrides == wanted
    assert listed.merge(theirs).lines == 0
