"""What the commands keep from a child, and what they refuse to guess."""

import pytest

from spinny_letters.storage import settings
from spinny_letters.storage.words.built_in import look_up


def test_define_names_no_unsuitable_word_at_easy(run):
    assert "pistol" in run("define", "holster")[1]
    code, out, _ = run("--easy", "define", "holster", "heroin")
    assert code == 1 and "••••" in out and "pistol" not in out and "drug" not in out


def test_an_easy_words_definition_needs_no_cover(lexicon):
    view = lexicon.easy
    words = (word for pair in view.pairs() for _, word in view.familiar(pair))
    assert not [word for word in words if "•" in look_up(word, view).senses[0].text]


@pytest.mark.parametrize(
    ("word", "misread"), [("café", "cafz"), ("über", "yber"), ("rôle", "rtmle")]
)
def test_a_misread_accent_is_named_and_allows_nothing(run, folder, word, misread):
    folder.prepare()
    folder.wordlist.write_bytes(f"zorbing\n{word}\n".encode("mac_roman"))
    _, out, err = run("check", "zorbing", misread)
    assert [line.split("\t")[1] for line in out.splitlines()] == ["accepted", "rejected"]
    assert "misread accent" in err and "UTF-8" in err


def test_allowing_a_file_leaves_out_a_misread_word(run, tmp_path):
    path = tmp_path / "week.txt"
    path.write_bytes("zorbing\ncafé\n".encode("mac_roman"))
    code, out, err = run("allow", "--file", path)
    assert (code, out) == (0, "Allowed 1 word.\n") and "cafŽ" in err


@pytest.mark.parametrize("command", ["solve ehinor", "words h n"])
def test_family_lists_no_unsuitable_word(run, folder, command):
    assert "heroin" in run(*command.split())[1].split()
    settings.update(folder.settings, {"family": True})
    listed = run(*command.split())[1].split()
    assert "heron" in listed and "heroin" not in listed
