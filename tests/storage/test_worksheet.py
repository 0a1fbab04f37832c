import re

from spinny_letters.rules.learn.pack import Entry, Pack
from spinny_letters.storage.lists import printing
from spinny_letters.storage.lists.worksheet import page
from tests.dictionary_server import many_words

WEEK = (
    Entry("Zorbing", "zorbing is <i>fun</i> & fast"),
    *map(Entry, ["banana", "ox", "don't", "a lot", "I", "Æsop"]),
)


def pages(pack):
    return page(pack).split("<section>")[1:]


def items(part):
    return re.findall(r"\d\.</td><td>(?:<div>)?(.*?)</", part)


def test_the_list_to_study_is_as_written_and_in_order():
    study, *_ = pages(Pack("Week", WEEK))
    assert items(study) == [entry.text for entry in WEEK]
    assert "<span>Name</span><span>Date</span>" in study


def test_the_puzzles_keep_text_as_text_and_the_answers_apart():
    _, scrambles, blanks, answers = pages(Pack("<b>3</b>", WEEK))
    for part in scrambles, blanks:
        assert "&lt;b&gt;3" in part and "____ is &lt;i&gt;fun&lt;/i&gt; &amp; fast" in part
        assert not re.search("(?i)zorbing|banana", part)
    mixed, solved = items(scrambles), items(answers)
    assert list(map(sorted, mixed)) == list(map(sorted, solved[:6]))
    assert "xo" in mixed and "I" not in mixed and not set(mixed) & set(solved)
    rows = (re.findall("<i[^>]*>(.?)</i>", row) for row in blanks.split("<tr>")[1:])
    boxes = dict(zip(solved[6:], ("".join(c or "_" for c in row) for row in rows), strict=True))
    assert [boxes[each] for each in ("Zorbing", "ox", "don't", "I")] == [
        "Z_____g",
        "o_",
        "d___t",
        "_",
    ]


def test_a_long_list_is_shared_evenly_between_pages():
    pack = Pack("Long", tuple(Entry(f"xy{word}") for word in many_words(30)))
    assert [len(items(each)) for each in pages(pack)] == [15] * 6 + [30] * 2
    assert page(pack) == page(pack)


def test_a_table_escapes_its_cells_and_headings():
    assert printing.table([["<b>"]], ["a & b"]) == (
        "<table><thead><tr><th>a &amp; b</th></tr></thead><tr><td>&lt;b&gt;</td></tr></table>"
    )
