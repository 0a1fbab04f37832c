"""What the commands keep from a child, and what they refuse to guess."""

import pytest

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
