import pytest

from spinny_letters.storage.words import dictionary, vocabulary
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


def test_the_shipped_list_is_utf8_and_says_so_if_it_is_saved_otherwise(words, shipped):
    shipped.write_bytes("+zorbé\r\n".encode("utf-8-sig"))
    assert accepted(words, "zorbe") == ["zorbe"]
    shipped.write_bytes("+zorb\r\n".encode("utf-16"))
    words.refresh()
    [warning] = words.warnings()
    assert "save it as UTF-8" in warning
