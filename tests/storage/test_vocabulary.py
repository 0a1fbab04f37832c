import subprocess
import sys

import pytest

from spinny_letters.storage import settings
from spinny_letters.storage.words import dictionary, vocabulary
from spinny_letters.storage.words.built_in import DATA
from spinny_letters.storage.words.dictionary import Download
from spinny_letters.storage.words.vocabulary import Vocabulary


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    path = tmp_path / "shipped.txt"
    path.write_text("+zorb\n-banana\n")
    monkeypatch.setattr(vocabulary, "shipped_wordlist", lambda: path)
    return path


@pytest.fixture
def words(folder, shipped):
    words = Vocabulary(folder)
    words.refresh()
    return words


def accepted(words, text):
    words.refresh()
    return [word for word in text.split() if words.lexicon.accepts(word)]


def test_the_player_s_list_has_the_last_word(words, folder):
    assert accepted(words, "zorb banana cat") == ["zorb", "cat"]
    folder.wordlist.write_text("-zorb\n+banana\n")
    assert accepted(words, "zorb banana cat") == ["banana", "cat"]


def test_one_refresh_catches_up_with_both_lists(words, folder, shipped):
    shipped.write_text("+blorp\n?\n")
    folder.wordlist.write_text("?\n+frob\n")
    assert accepted(words, "zorb blorp frob") == ["blorp", "frob"]
    assert len(words.warnings()) == 2
    assert not words.refresh()


def test_an_unsaved_word_counts_until_the_player_s_list_rules_on_it(words, folder):
    words.allow_until_saved("frob")
    folder.wordlist.write_text("+blorp\n")
    assert accepted(words, "frob") == ["frob"]
    folder.wordlist.write_text("-frob\n")
    assert accepted(words, "frob") == []


def test_the_cache_gives_only_what_the_built_in_list_lacks(words, folder):
    assert words.read_cache(None) is None
    dictionary.save(folder.dictionary, Download.of({"ct": " cat czzt "}, 80))
    assert words.read_cache(None) == words.read_cache(80) == ({"ct": " czzt "}, 80, 2)


def test_going_back_to_standard_needs_no_download(words, folder):
    dictionary.save(folder.dictionary, Download.of({"ct": " czzt "}, 80))
    assert words.read_cache(60) is None


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_shipped_list_is_read_however_it_was_saved(words, shipped, codec):
    shipped.write_bytes("+zorbé\r\n".encode(codec))
    assert (accepted(words, "zorbe"), words.warnings()) == (["zorbe"], [])


def test_what_the_game_wrote_is_read_without_the_slow_libraries(folder):
    folder.wordlist.write_text("+zorb\n")
    settings.update(folder.settings, {"name": "ZOË"})
    script = """
import sys
from pathlib import Path
from spinny_letters.storage import folder, log, settings
from spinny_letters.storage.words.vocabulary import Vocabulary
place = folder.DataFolder(Path(sys.argv[1]))
words = Vocabulary(place)
words.refresh()
assert words.lexicon.accepts("zorb") and settings.load(place.settings)[0].name != "PLAYER"
assert not {"ftfy", "logging", "requests", "truststore"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script, folder.path], check=True, cwd=DATA.parents[1])
