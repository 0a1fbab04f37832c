import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinny_letters.rules.words.letters import LONGEST_WORD, is_word
from spinny_letters.storage.text import decode
from spinny_letters.storage.words.wordlist_syntax import MOST_PROBLEMS, read, without


def parse(text):
    return read(text)[:2]


@pytest.mark.parametrize(
    "text",
    [
        "+zen\n-yak\ncafe\n# mine\n",
        "\n  + Zen  \n\n- YAK   # too easy\n\tCafé#no space\n",
        "+zen, cafe\n-yak",
        "zen; -yak; +cafe\u0301",
        "“+zen”\n-‘yak’\n«\xa0cafe\xa0»",
        "\ufeff+\u200bzen\u2060\n\u200e-\u202fyak\nca\xadfe\u3000\n\x1a",
        "＋ｚｅｎ，cafe\n--yak",
        '"+zen",,\r\n"-yak",,\r\n,cafe,\r\n,,\r\n"# mine, all mine",,\r\n',
        "'+zen\t\tcafe\n'-yak\t",
        '=+zen\n=-yak\n="+cafe"',
        "+\tzen\n-\tyak\n+,cafe",
        "# mine\u2028+zen # soft\v-yak\x85cafe",
        "#TODO!\n-zen\n+yak\ncafe\n-yak\nZEN",
    ],
)
def test_every_dress_of_a_list_means_the_same(text):
    assert parse(text) == ({"zen": True, "yak": False, "cafe": True}, [])


@pytest.mark.parametrize("dash", "-‐‑‒–—―−﹣－⁃➖")
def test_every_dash_blocks(dash):
    assert parse(f"{dash}yak") == ({"yak": False}, [])


def test_a_sign_carries_on_to_the_end_of_its_line_only():
    overrides, _ = parse("aa, -bb, cc; +dd, ee, -ff\ngg")
    assert [word for word, allowed in overrides.items() if not allowed] == ["bb", "cc", "ff"]
    assert len(overrides) == 7


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ice cream", "space"),
        ("ice\xa0cream", "space"),
        ("r2d2", "letters a to z"),
        ("don’t", "letters a to z"),
        ("x-ray", "letters a to z"),
        ("слово", "letters a to z"),
        ("+-gnu", "letters a to z"),
        ("• gnu", "bullets"),
        ("gnu, r2d2", "r2d2"),
        ("a", "too short"),
        ("a" * (LONGEST_WORD + 1), "too long"),
        ("a" * 1000, "too long"),
        ("-", "no word"),
        ("gnu, + # soon", "no word"),
        ("#NAME?", "spreadsheet"),
        ('gnu,"#REF!"', "spreadsheet"),
        ("caf\ufffd", "lost"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_bad_line_is_named_and_the_others_apply(line, cause):
    overrides, [problem] = parse(f"+zen\n\n{line}\n-yak\n")
    assert overrides == {"zen": True, "yak": False}
    assert problem.line == 3
    assert cause in problem.cause


def test_a_cause_is_short_and_safe_to_show():
    _, [problem] = parse("\x1b[2J🙂" + "x" * 10_000)
    assert problem.cause.startswith('"?[2J?xxx')
    assert len(problem.cause) < 120


@pytest.mark.parametrize("marker", ["{}. ", "{})", "({}) ", "{}\t", "{},", "• ", "*", "\uf0b7\t"])
def test_numbers_or_bullets_get_one_message(marker):
    items = (marker.format(n) + word for n, word in enumerate(["gnu", "yak", "emu"], 1))
    reading = read("Week 3 words\n" + "\n".join(items) + "\n+zen")
    [problem] = reading.problems
    assert "numbers or bullets" in problem.cause and "Import List" in problem.cause
    assert (reading.overrides, reading.bad_lines) == ({"zen": True}, [1, 2, 3, 4])


@pytest.mark.parametrize("row", ["{},an ox", '{},"big, hairy ox"', "{}\tan ox", "{} – an ox"])
def test_a_table_gets_one_message_and_its_usable_lines_apply(row):
    overrides, [problem] = parse("zen,calm\n" + "\n".join([row.format("yak")] * 400))
    assert overrides == {"zen": True, "calm": True}
    assert "table" in problem.cause and "Import List" in problem.cause


def test_dashes_that_may_be_bullets_block_with_advice():
    reading = read("# week 3\n- gnu\n– yak\n")
    assert reading.overrides == {"gnu": False, "yak": False}
    assert "dashes block" in reading.advice[0] and "Import List" in reading.advice[0]
    assert read("-gnu\n-yak").advice == read("- gnu\n+ yak").advice == []


def test_only_a_plus_sign_allows_a_slur():
    reading = read("darn\nfoo\nbar, +zen\n＋baz\n-qux\nqux", {"foo", "bar", "baz", "qux"})
    assert reading.overrides == {"darn": True, "zen": True, "baz": True, "qux": False}
    [advice] = reading.advice
    assert "no sign (2 in all)" in advice and "Block" in advice and "foo" not in advice


def test_removing_a_word_gives_no_sign_to_its_neighbor():
    assert without("foo, yak, -gnu", {"yak"}) == "foo, -gnu"


def test_removing_words_leaves_the_other_lines_and_words():
    text = "# yak\nYak # hairy\n-gnu, yak; +emu # zoo\nyak yak\n Zen \n"
    assert without(text, {"yak"}) == "# yak\n-gnu, +emu  # zoo\nyak yak\n Zen \n"


def spreadsheet():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as file:
        file.writestr("sheet.xml", "\nzen\n")
    return archive.getvalue()


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"{\\rtf1\\ansi\n\\f0 +ramen\\\nzen\n}", "rich text"),
        (spreadsheet(), "spreadsheet"),
        (b"%PDF-1.7\nzen\n", "PDF"),
        (b"<!DOCTYPE html>\nzen\n", "web page"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(16) + b">\0\3\0\xfe\xff", "not text"),
        (bytes(512), "not text"),
    ],
    ids=["rtf", "xlsx", "pdf", "html", "doc", "zeros"],
)
def test_another_format_gets_one_problem_and_no_entries(data, kind):
    overrides, [problem] = parse(decode(data))
    assert (overrides, problem.line) == ({}, 0)
    assert kind in problem.cause
    assert "Save it as plain text" in problem.cause


def test_problems_past_the_cap_are_counted():
    overrides, problems = parse("r2d2\n" * (MOST_PROBLEMS + 51) + "zen")
    assert overrides == {"zen": True}
    assert [problem.line for problem in problems] == list(range(1, MOST_PROBLEMS + 2))
    assert "50 more" in problems[-1].cause


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.binary().map(decode) | st.text() | st.text("ab+-–=#,;'\" \t\né\u0301"))
def test_anything_gives_only_words_and_real_line_numbers(text):
    overrides, problems = parse(text)
    assert all(map(is_word, overrides))
    assert all(0 <= problem.line <= text.count("\n") + 1 for problem in problems)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text("ab2+-–=,;'\" \té"), st.text("ab2+-–=,;'\" \té"))
def test_no_line_with_a_letter_is_ignored_in_silence(before, after):
    overrides, problems = parse(f"{before}z{after}")
    assert problems or any("z" in word for word in overrides)
