import threading
from contextlib import suppress
from types import SimpleNamespace

import pytest

from spinny_letters.rules.words.lexicon import Standing
from spinny_letters.services.jobs import Jobs
from spinny_letters.services.notices import Notices
from spinny_letters.services.preferences import Preferences
from spinny_letters.services.words import ORDINARY_BYTES, Words
from spinny_letters.storage.words import dictionary, wordlist_syntax
from tests.dictionary_server import body, many_words, serving, stall, zipped


@pytest.fixture
def start(folder):
    def start(url=None, settle=True):
        jobs, notices, said = Jobs(), Notices(folder.path), []
        notices.said.connect(said.append)
        preferences = Preferences(folder.settings, jobs.disk, notices)
        words = Words(folder, jobs, notices, preferences, offline=not url, url=url)
        words.start()
        jobs.collect(10 if settle else 0)
        return words, SimpleNamespace(
            settle=lambda: jobs.collect(10),
            jobs=jobs,
            said=said,
            notices=notices,
            choose=preferences.change,
        )

    return start


def test_an_edit_to_an_ordinary_list_applies_to_the_very_next_word(start, folder):
    folder.wordlist.write_text("-banana\n")
    words, _ = start(settle=False)
    words.refresh()
    assert words.standing("Banana") is Standing.BLOCKED
    folder.wordlist.write_text("+zorbing\n")
    words.refresh()
    assert words.lexicon.accepts("banana") and words.entries == {"zorbing": True}


def test_nothing_waits_for_a_long_list(start, folder, monkeypatch):
    may_read, read = threading.Event(), wordlist_syntax.read
    monkeypatch.setattr(wordlist_syntax, "read", lambda *args: may_read.wait(10) and read(*args))
    folder.wordlist.write_text("+zorbing\n" * (ORDINARY_BYTES // 8))
    words, world = start(settle=False)
    monkeypatch.setattr(world.jobs, "collect", lambda *_: pytest.fail("It waited."))
    words.refresh()
    assert words.lexicon.accepts("cat") and not words.lexicon.accepts("zorbing")
    assert words.reading
    may_read.set()
    Jobs.collect(world.jobs, 10)
    assert words.lexicon.accepts("zorbing") and not words.reading


def test_bad_lines_give_one_notice_even_after_a_restart(start, folder, capsys):
    folder.wordlist.write_text("r2d2\nice cream\n")
    words, world = start()
    words.allow("zorbing")
    world.settle()
    [notice] = world.said
    assert notice.startswith("spinny_letters_wordlist.txt, line 1")
    assert words.has_problems and world.notices.warnings == []
    assert capsys.readouterr().err.count("line 2") == 1
    words, world = start()
    assert words.has_problems and world.said == []
    for text in "zen\n", "r2d2\nice cream\n":
        folder.wordlist.write_text(text)
        words.refresh()
        assert words.has_problems == ("r2d2" in text)
    assert world.said == [notice]


def test_a_link_to_a_missing_file_gets_a_notice(start, folder):
    with suppress(OSError):
        folder.wordlist.symlink_to(folder.path / "drive" / "list.txt")
    if not folder.wordlist.is_symlink():  # Wine only pretends to make one.
        pytest.skip("This account can't make links.")
    words, world = start()
    assert "is a link to" in world.said[0] and words.has_problems


def test_words_are_allowed_blocked_and_removed(start, folder):
    words, world = start()
    words.allow("zorbing")
    assert words.standing("zorbing") is Standing.ALLOWED
    words.block("banana")
    world.settle()
    assert words.entries == {"zorbing": True, "banana": False}
    words.remove("zorbing")
    world.settle()
    assert words.standing("zorbing") is Standing.UNKNOWN
    assert folder.wordlist.read_text() == "-banana\n"


def test_a_word_that_cannot_be_saved_counts_until_the_window_closes(start, folder):
    folder.wordlist.mkdir()
    words, world = start()
    words.allow("zorbing")
    world.settle()
    assert words.lexicon.accepts("zorbing")
    assert "ZORBING counts until the window closes" in world.notices.warnings[0]


def test_the_settings_apply_at_the_start_and_as_they_change(start):
    words, world = start()
    world.choose(british=True)
    assert words.lexicon.accepts("colour")
    world.choose(family=True)
    world.settle()
    words, _ = start()
    assert words.lexicon.accepts("colour") and words.standing("shit") is Standing.RUDE


def test_an_easy_player_is_protected_with_family_off_and_the_next_player_is_not(start):
    words, world = start()
    words.protect(True)
    world.choose(british=True)
    assert words.standing("shit") is Standing.RUDE and not words.can_allow("shit")
    assert not words.lexicon.frozen(2).accepts("shit")
    words.protect(False)
    assert words.standing("shit").accepted


def test_a_damaged_dictionary_is_downloaded_once(start, folder):
    folder.dictionary.write_bytes(b"\0\xff garbled")
    with serving(body(zipped(many_words()))) as server:
        words, world = start(server.url)
        assert words.lexicon.accepts("aaaa") and "is ready" in world.said[-1]
        assert world.notices.warnings == []
        assert start(server.url)[0].lexicon.accepts("aaaa")
        assert len(server.requests) == 1
    assert dictionary.load(folder.dictionary).total == len(many_words())


def test_the_size_goes_up_and_comes_back_down_though_the_server_fails(start):
    with serving(body(b"", status=404)) as server:
        words, world = start(server.url)
        assert "404" in world.said[0]
        server.reply = body(zipped([*many_words(), "zorbing"]))
        world.choose(dictionary_size=80)
        world.settle()
        assert words.lexicon.accepts("zorbing") and words.size == 80
        server.reply = body(b"", status=500)
        world.choose(dictionary_size=60)
        world.settle()
        assert not words.lexicon.accepts("zorbing") and words.size == 60


def test_a_stalled_download_holds_up_neither_the_lists_nor_another_size(start):
    with serving(stall()) as server:
        words, world = start(server.url, settle=False)
        while not server.requests:
            world.jobs.collect(0.01)
        assert words.downloading.startswith("Downloading the Standard")
        words.allow("zorbing")
        assert words.lexicon.accepts("zorbing")
        server.reply = body(zipped(many_words()))
        world.choose(dictionary_size=70)
        while not world.said:
            world.jobs.collect(0.01)
        assert (words.size, words.downloading) == (70, "")
        world.jobs.collect(10, world.jobs.disk)


def test_an_abbreviation_can_be_allowed_but_no_slur_and_no_accepted_word(start):
    words, _ = start()
    slur = min(words.lexicon.labels.slurs)
    assert list(filter(words.can_allow, ["cg", slur, "cat", "r2d2", "zorbing"])) == [
        "cg",
        "zorbing",
    ]


def test_the_commands_know_enable_abbreviations_and_easy(run):
    assert run("check", "latke", "cg").out.splitlines() == [
        "latke\taccepted\tin the dictionary",
        "cg\trejected\tan abbreviation",
    ]
    assert (run("check", "shit").code, run("--easy", "check", "shit").code) == (0, 1)
    assert "latke" in run("solve", "ektal").out.split()
    assert "latke" in run("words").out.split()
    assert "latke" not in run("words", "--familiar").out.split()
