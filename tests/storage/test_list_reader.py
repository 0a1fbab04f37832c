import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinny_letters.rules.words.letters import is_word
from spinny_letters.storage.files import StorageError
from spinny_letters.storage.lists import reader as list_reader
from spinny_letters.storage.lists.reader import LONGEST_CLUE, read_list, text_of

WORDS = ["ocean", "tuesday", "cafe"]
CLUES = ["salt water, and lots of it", "the day after Monday", "diner"]


def each(form, between="\n"):
    rows = zip(["ocean", "Tuesday", "café"], CLUES, strict=True)
    return between.join(
        form.format(n=n, a="abc"[n - 1], word=word, clue=clue)
        for n, (word, clue) in enumerate(rows, 1)
    )


@pytest.mark.parametrize(
    "text",
    [
        *map(each, ["{word}", "{n}. {word}", "{n}){word}", "({n}) {word}", "{n} {word}"]),
        *map(each, ["{n}\t{word}", "{n},{word}", "{n} - {word}", "#{n} {word}", "{a}) {word}"]),
        *map(each, ["- {word}", "–{word}", "•\t{word}", "\uf0b7\t{word}", "o\t{word}"]),
        *map(each, ["- [ ] **{word}**", "\t{n}.\xa0{word}.", '"{word}",,', "+{word} # a, b"]),
        *map(each, ["\u200b{word} \n", "“{word}”;", ",{word},", '"{n}. {word}"']),
        *(each("{word}", between) for between in [", ", ";", " ", "\t", "   ", " | ", "\r"]),
        each("{n}. {word}", "  "),
        each("• {word}", " "),
        each('"•","{word}"'),
        "ocean, Tuesday, and café.",
        "ocean, Tuesday,\ncafé, ",
        "I. ocean\nII. Tuesday\nIII. café",
        "1. ocean\t2. Tuesday\n3. café",
    ],
)
def test_every_dress_of_a_list_gives_its_words_and_nothing_to_note(text):
    assert read_list(text)[:2] == (tuple((word, "") for word in WORDS), ())


@pytest.mark.parametrize(
    "text",
    [
        *map(each, ["{word}\t{clue}", "{word} – {clue}", "{word}: {clue}", "{word} = {clue}"]),
        *map(each, ["{n}. {word} - {clue}", "{word} ({clue})", "{word} (n.) — {clue}"]),
        *map(each, ["{word}, {clue}", '{word},"{clue}",,', "{word};{clue}", "{word}    {clue}"]),
        "Word,Definition\n" + each('{word},"{clue}"').replace("water, ", "water,\n"),
        *map(each, ["{clue}\t{word}", '{word},noun,"{clue}",easy']),
        "word,clue\n" + each('{word},"{clue}"').replace("salt water", "salt\twater"),
        "sep=;\nterm;meaning\n\n" + each("{word};{clue}"),
        "Clue\tAnswer word\n" + each("{clue}\t{word}"),
        "#,Word,Part of speech,What it means\n" + each('{n},{word},noun,"{clue}"'),
        "No.\tSpelling word\tSentence\n" + each("{n}\t{word}\t{clue}"),
        "| Word | Meaning |\n|---|---|\n" + each("| {word} | {clue} |"),
    ],
)
def test_a_second_column_is_the_clue_and_a_header_is_no_word(text):
    assert read_list(text)[:2] == (tuple(zip(WORDS, CLUES, strict=True)), ())


@pytest.mark.parametrize(
    ("title", "form"),
    [
        ("Week 3 words", "{word}"),
        ("My favorite things\n", "{word}"),
        ("Things to learn:", "{word}"),
        ("Animals\n", "{word}"),
        ("Animals", "{n}. {word}"),
        ("Words", "{word}"),
        ("Name: ______\nUnit 4, Mrs. Oak", "- {word}"),
        ("Animals", "{word} - {clue}"),
        ("Wort;Bedeutung", "{word};{clue}"),
        ("Grade 2 - Autumn", "{word} - {clue}"),
        ("Autumn,\n,\nWord,Clue", '{word},"{clue}"'),
    ],
)
def test_a_title_is_left_out_with_a_note(title, form):
    listing = read_list(f"{title}\n{each(form)}\n")
    assert listing.words == WORDS
    [note] = listing.notes
    assert listing.title[:4] == title[:4]
    assert note.startswith(f'The title "{title[:4]}')


@pytest.mark.parametrize(
    "text", ["Week 3: ocean, Tuesday, cafe", "Week 3 words\nocean Tuesday cafe"]
)
def test_words_on_one_line_may_have_a_title(text):
    listing = read_list(text)
    assert listing.words == WORDS and "Week 3" in listing.notes[0]


@pytest.mark.parametrize(
    "text",
    ["word, work, world\nworm, worth, worse", "Tuesday\nFriday\nMonday", "back, front, side"],
)
def test_a_first_word_is_not_taken_for_a_heading(text):
    assert read_list(text).words == text.lower().replace(",", "").split()


def test_a_first_row_in_capitals_is_still_an_entry():
    assert read_list("OCEAN\tSALT WATER\nwave\ta ridge\nsand\tgrit").words[0] == "ocean"


def test_a_header_alone_gives_no_word():
    assert read_list("Word,Definition\n").words == []


def test_what_is_left_out_is_named():
    listing = read_list("ocean, a, ice cream, I, don't, Ocean, cafe")
    assert listing.words == ["ocean", "cafe"]
    assert [note.partition(": ")[2] for note in listing.notes] == [
        '"a" and "I".',
        '"ice cream" and "don\'t".',
        '"ocean".',
    ]


def test_a_guess_about_two_columns_of_words_is_noted():
    entries, [note], _ = read_list("big,large\nhot,warm")
    assert entries == (("big", "large"), ("hot", "warm")) and "second column" in note


def test_a_list_that_both_allows_and_blocks_is_not_flattened():
    entries, [note], _ = read_list("+ocean\n-cafe\n")
    assert entries == () and "signs" in note


def test_a_clue_is_one_short_line():
    [(_, clue)], [note], _ = read_list("ocean - wet\tand\x1b " + "wide " * 100_000)
    assert clue.startswith("wet and wide") and len(clue) == LONGEST_CLUE and "cut" in note


def test_slurs_are_counted_and_not_repeated():
    listing = read_list("ocean\nfoo\nbar").without_slurs({"foo", "bar"})
    assert listing[:2] == ((("ocean", ""),), ("2 slurs were left out.",))


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"PK\x03\x04\x14\0\0\0\x08\0\x81\x8f" + bytes(20), "Save it as plain text"),
        (b"{\\rtf1 ocean}", "rich text"),
        ("café\n".encode("mac-roman"), "UTF-8"),
        (b"ocean\n" * 20, "limit"),
    ],
)
def test_a_file_that_is_no_text_list_gets_advice(tmp_path, monkeypatch, data, advice):
    monkeypatch.setattr(list_reader, "LIMIT", 100)
    (tmp_path / "list").write_bytes(data)
    with pytest.raises(StorageError, match=advice):
        text_of(tmp_path / "list")


PIECES = ["ab", "Word", "clue", "1", ".", ",", "\t", " ", "\n", '"', "-", ":", "(", ")", "•", "\0"]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_only_words_each_once(text):
    words = read_list(text).words
    assert all(map(is_word, words)) and len(set(words)) == len(words)
