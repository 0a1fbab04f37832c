import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinny_letters.rules.learn.pack import is_item
from spinny_letters.storage.files import StorageError
from spinny_letters.storage.lists import reader as list_reader
from spinny_letters.storage.lists.reader import LONGEST_CLUE, Why, read_list, text_of
from spinny_letters.storage.words.built_in import load_lexicon

WORDS = ["ocean", "Tuesday", "café"]
CLUES = ["salt water, and lots of it", "the day after Monday", "diner"]


def items(text, **choices):
    return [entry.text for entry in read_list(text, **choices).entries]


def remarks(text):
    return [(each.why, each.text) for each in read_list(text).remarks]


def each(form, between="\n"):
    rows = zip(WORDS, CLUES, strict=True)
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
        *map(each, ["- [ ] **{word}**", "\t{n}.\xa0{word}", '"{word}",,', "+{word} # a, b"]),
        *map(each, ["\u200b{word} \n", "“{word}”;", ",{word},", '"{n}. {word}"']),
        *map(
            each,
            ["{word} n., v. B1", "‘{word}’", "\x1b[1;31m{word}\x1b[0m", "\x1b]0;title\a{word}"],
        ),
        *(each("{word}", between) for between in [", ", ";", " ", "\t", "   ", " | ", "\r"]),
        each("{n}. {word}", "  "),
        each("• {word}", " "),
        each('"•","{word}"'),
        "ocean, Tuesday, and café",
        "ocean, Tuesday,\ncafé, ",
        "I. ocean\nII. Tuesday\nIII. café",
        "1. ocean\t2. Tuesday\n3. café",
        "ocean\n2. Tuesday\n3. café",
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
        *map(each, ["{word},{clue}", "* {word}\n    * Meaning: {clue}", "{word}\n\t{clue}"]),
        "Word, Definition\n" + each("{word}, {clue}"),
        "Word,Definition\n" + each("{word},{clue}"),
        "Word - Meaning\n" + each("{word} - {clue}"),
        "Spelling words\tClue\n" + each("{word}\t{clue}"),
        "Front\tBack\n" + each("{word}\t{clue}"),
        "Clue,Word\n" + each('"{clue}",{word}'),
        "```csv\nWord,Clue\n" + each('{word},"{clue}"') + "\n```",
        "Word,Clue\n"
        + each('{word},"{clue}"').replace('"the day after ', "the day after\t").replace('y"', "y"),
        "Clue;Word\n" + each("{clue};{word}"),
        "rank,word,example\n" + each('{n},{word},"{clue}"'),
        "#separator:Pipe\n#guid column:1\n#tags column:4\n" + each("x{n}|{word}|{clue}|a::b"),
        "#separator:;\n#html:true\n" + each('"<b>{word}</b>&nbsp;";"<p>{clue}</p>[sound:a.mp3]"'),
        "#separator:comma\n#deck column:1\n" + each('"A::B","{word}","{clue}"') + "\n# note",
        each("{word},{clue}", ";") + ";",
        "word,clue\n" + each('{word},"{clue}"').replace("salt water", "salt\twater"),
        "sep=;\nterm;meaning\n\n" + each("{word};{clue}"),
        "Clue\tAnswer word\n" + each("{clue}\t{word}"),
        "#,Word,Part of speech,What it means\n" + each('{n},{word},noun,"{clue}"'),
        "No.\tSpelling word\tSentence\n" + each("{n}\t{word}\t{clue}"),
        "| Word | Meaning |\n|---|---|\n" + each("| {word} | {clue} |"),
    ],
)
def test_a_second_column_is_the_clue_and_a_header_is_no_word(text):
    assert read_list(text).entries == tuple(zip(WORDS, CLUES, strict=True))
    assert {why for why, _ in remarks(text)} <= {Why.HEADING, Why.EXTRA}


@pytest.mark.parametrize(
    ("title", "form"),
    [
        ("Week 3 words", "{word}"),
        ("My favorite things\n", "{word}"),
        ("Things to learn:", "{word}"),
        ("Animals", "{n}. {word}"),
        ("Name: ______\nUnit 4, Mrs. Oak", "- {word}"),
        ("Spelling Words", "{word}"),
        ("Spelling - Week 14", "{word} - {clue}"),
        ("# Autumn", "{word}"),
        ("Grade 2 - Autumn", "{word} - {clue}"),
        ("Autumn,\n,\nWord,Clue", '{word},"{clue}"'),
    ],
)
def test_a_title_is_left_out_with_a_note(title, form):
    listing = read_list(f"{title}\n{each(form)}\n")
    assert [entry.text for entry in listing.entries] == WORDS
    assert listing.title[:4] == title.strip("# ")[:4]
    assert listing.notes[0].startswith(f'The title "{title[:4]}')


@pytest.mark.parametrize(
    "text", ["Week 3: ocean, Tuesday, café", "Week 3 words\nocean Tuesday café"]
)
def test_words_on_one_line_may_have_a_title(text):
    assert items(text) == WORDS and "Week 3" in read_list(text).notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "word, work, world\nworm, worth, worse",
        "Tuesday\nFriday\nMonday",
        "back, front, side",
        "front\nback\nleft\nright",
        "Front, back\nleft, right",
        "words\n\nlist\nweek",
        "cat, dog, ice cream\nhot dog, pig, a lot\nfox, hen, cow",
        "because, a lot",
        "ice cream\n\nspelling bee\na lot",
        "a, I, don’t, 'tis, dogs', Mrs., a.m., twenty-one, a lot",
    ],
)
def test_what_could_be_an_item_is_one_as_written(text):
    assert items(text) == re.split(", |\n+", text) and remarks(text) == []


def test_words_that_head_a_form_are_items_if_they_have_meanings():
    assert items("name - what you are called\ndate - the day\nword - a unit") == [
        "name",
        "date",
        "word",
    ]


def test_a_first_row_in_capitals_is_still_an_entry():
    assert items("OCEAN\tSALT WATER\nwave\ta ridge\nsand\tgrit")[0] == "OCEAN"


@pytest.mark.parametrize(
    ("first", "form"), [("Word", "{word}"), ("Animals\n", "{word}"), ("Animals", "{word} - {clue}")]
)
def test_a_word_that_may_be_a_title_is_kept_and_named(first, form):
    text = f"{first}\n{each(form)}"
    assert items(text) == [first.strip(), *WORDS]
    assert remarks(text) == [(Why.MAYBE_TITLE, first.strip())]


@pytest.mark.parametrize(
    ("first", "form", "named"),
    [
        ("Values", "{}", True),
        ("Values\tNotes", "{}\tsaid of a thing", True),
        ("February", "{}", False),
        ("Mrs.", "{}", False),
    ],
)
def test_a_header_of_unknown_names_is_kept_and_named(first, form, named):
    text = "\n".join([first, *map(form.format, WORDS)])
    assert items(text) == [first.split()[0], *WORDS]
    assert [why for why, _ in remarks(text)] == [Why.MAYBE_TITLE] * named


def test_a_sentence_may_have_its_gap_already():
    assert items("March - It is ____ now.\nI: Sam and ____") == ["March", "I"]


def test_a_garbled_letter_makes_no_new_word():
    assert remarks("cafŽ\ndonÕt\nMcCoy") == [(Why.NO_ITEM, "cafŽ"), (Why.NO_ITEM, "donÕt")]


def test_a_header_alone_gives_no_word():
    assert items("Word,Definition\n") == []


def test_what_is_left_out_is_named():
    listing = read_list("ocean, a, ice cream, R2D2, I, don't, Ocean, cafe").only_words()
    assert listing.entries == (("ocean", ""), ("cafe", ""))
    assert [note.partition(": ")[2] for note in listing.notes] == [
        '"R2D2".',
        '"Ocean".',
        '"a", "ice cream", "I", "don\'t".',
    ]


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Animals\n1. cat\n2. dog", "Animals"),
        ("New York\n\nBoston\nDallas", "New York"),
        ("- cat\n  - a small pet\n  - kitten\n- dog", "kitten"),
        ("cat\ta pet\nnoun\ndog\ta pal\nSee: pup", "noun"),
        ("1. cat\nChallenge words\n2. dog", "Challenge words"),
        ("Gov.\nMrs.", "Gov."),
    ],
)
def test_what_was_left_out_can_be_put_back(text, left_out):
    offered = [each.text for each in read_list(text).remarks if each.can_put_back]
    assert left_out in offered and left_out not in items(text)
    assert left_out in items(text, put_back={left_out})


def test_a_word_with_no_tab_among_cards_is_kept_and_named():
    text = "cat\ta pet\nMarch\ndog\ta pal"
    assert items(text) == ["cat", "March", "dog"] and remarks(text) == [(Why.NO_TAB_KEPT, "March")]


def test_endings_give_words_and_never_clues():
    listing = read_list("slow(ly)\ncolo(u)r\nfoot/feet\nlabel (-led, -ling)\ncat (n.)")
    words = ["slow", "slowly", "color", "colour", "foot", "feet", "label", "cat"]
    assert listing.entries == tuple((word, "") for word in words)


@pytest.mark.parametrize(
    ("form", "columns"),
    [
        ("{word}\t/x/\t{clue}\tfrom long ago", (1, 3)),
        ("{clue}\t{word}", (2, 1)),
        ('{word},noun,"{clue}",easy', (1, 3)),
        ("{n}\t{word}\tnoun\t{clue}", (2, 4)),
    ],
)
def test_columns_in_doubt_are_noted_and_can_be_chosen(form, columns):
    listing = read_list(each(form))
    assert "--columns" in listing.notes[0] and len(listing.sample) >= max(columns)
    assert read_list(each(form), columns)[:2] == (tuple(zip(WORDS, CLUES, strict=True)), ())
    assert read_list(each(form), (1, 9)).notes == ['The list has no column "9".']


def test_a_guess_about_two_columns_of_words_is_noted():
    listing = read_list("big,large\nhot,warm")
    assert listing.entries == (("big", "large"), ("hot", "warm")) and "columns" in listing.notes[0]


@pytest.mark.parametrize(
    "line",
    [
        "{}\n{}\n{}\n{}",
        "{}, {}, {}, {}",
        "{} {} {} {}",
        "{},{},{},{}",
        "{}\t{}\t{}\t{}",
        "### Set\n{}, {} | {}, {}\n",
        "- {}\n  - {}\n  - {}\n  - {}",
        "{}/{}\n{}, {}",
    ],
)
def test_thousands_of_real_words_lose_none(line):
    lexicon = load_lexicon()
    common = [w for pair in sorted(lexicon.pairs()) for _, w in lexicon.familiar(pair, largest=20)]
    words = list(dict.fromkeys(["word", "meaning", "front", "back", "name", "and", *common]))[:3000]
    text = "\n".join(line.format(*words[n : n + 4]) for n in range(0, 3000, 4))
    assert items(text) == words


def test_a_list_that_both_allows_and_blocks_is_not_flattened():
    listing = read_list("+ocean\n-cafe\n")
    assert listing.entries == () and "signs" in listing.notes[0]


def test_a_clue_is_one_short_line():
    listing = read_list("ocean - wet\tand\x1b[2J\x07 " + "wide " * 100_000)
    [(_, clue)] = listing.entries
    assert clue.startswith("wet and wide") and len(clue) == LONGEST_CLUE
    assert listing.remarks == ((Why.CUT, "ocean", False),)


def test_slurs_are_counted_and_shown_nowhere():
    text = "Foo week 1\nocean\ta foo\nfoo\ta b\nFoo\ta b\nbar none\ta b\nbar2\ta b"
    listing = read_list(text).without_slurs({"foo", "bar"})
    assert listing.entries == (("ocean", "a ••••"),)
    assert listing.notes[-1] == "2 slurs were left out."
    assert not re.search("(?i)foo|bar", repr(listing))


@pytest.mark.parametrize(
    ("text", "capitals"),
    [("cat\nMarch", True), ("cat\ndog", False), ("Cat\nDog", False), ("CAT\nDOG", False)],
)
def test_capitals_count_if_the_list_mixes_cases(text, capitals):
    assert read_list(text).capitals is capitals


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"PK\x03\x04\x14\0\0\0\x08\0\x81\x8f" + bytes(20), "Save it as plain text"),
        (b"{\\rtf1 ocean}", "rich text"),
        (b"ocean\n" + "café\n".encode("utf-16-le"), "UTF-8"),
        (b"ocean\n" * 20, "limit"),
    ],
)
def test_a_file_that_is_no_text_list_gets_advice(tmp_path, monkeypatch, data, advice):
    monkeypatch.setattr(list_reader, "LIMIT", 100)
    (tmp_path / "list").write_bytes(data)
    with pytest.raises(StorageError, match=advice):
        text_of(tmp_path / "list")


PIECES = ["ab", "Word", "clue", "1", ".", ",", "\t", " ", "\n", '"', "-", ":", "(", ")", "•", "\0"]
PIECES += ["#", "#html:true\n", "#separator:", "sep=", ";", "|", "/", "  ", "&#13;", "É"]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_only_items_each_once(text):
    entries = read_list(text).entries
    assert all(is_item(entry.text) for entry in entries)
    assert len({entry.word for entry in entries}) == len(entries)
