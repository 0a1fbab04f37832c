"""Edit Word List, and Import List."""

import tkinter as tk
from tkinter import filedialog

import pytest

from spinny_letters.storage.words.built_in import load_lexicon
from spinny_letters.ui.word_list.file_text import LARGEST, LineNumbers
from tests.ui.inspection import flaws

MINE = "# mine \U0001f34c\n-banana\n"


@pytest.fixture
def editor(player):
    player.folder.wordlist.write_text(MINE, "utf-8")
    player.press("F4")
    return player


def on_disk(player):
    player.settle()
    return player.folder.wordlist.read_text("utf-8")


def click(player, *labels):
    for label in labels:
        player.click(label)
        player.settle()


def test_the_box_says_what_a_word_is_and_allows_blocks_and_removes_it(editor):
    editor.type("zorbing")
    assert editor.sees("ZORBING is refused: it isn't in the dictionary")
    editor.press("Return")
    assert editor.sees("ZORBING is accepted")
    editor.type("apple")
    click(editor, "Block")
    assert editor.sees("APPLE is refused") and editor.rows() == [["zorbing"], ["apple"], ["banana"]]
    editor.type("zorbing")
    click(editor, "Remove")
    assert editor.sees("ZORBING is refused") and on_disk(editor) == MINE + "-apple\n"


def test_the_text_marks_bad_lines_and_is_saved_as_typed(editor):
    click(editor, "Text")
    editor.type("ice cream\n+zorbing\n")
    assert list(map(str, editor.focus.tag_ranges("bad"))) == ["3.0", "3.9"]
    assert editor.sees("Line 3:")
    [numbers] = editor.widgets(LineNumbers)
    assert [numbers.itemcget(each, "text") for each in numbers.find_all()] == list("12345")
    editor.press("Control-s")
    assert on_disk(editor) == MINE + "ice cream\n+zorbing\n"
    click(editor, "Words")
    assert editor.sees("See 1 problem") and ["zorbing"] in editor.rows()
    editor.resize(640, 480)
    assert flaws(editor) == []


def test_neither_an_unsaved_edit_nor_another_program_s_is_lost_unasked(editor):
    click(editor, "Text")
    editor.type("+mine")
    editor.folder.wordlist.write_text("+theirs")
    editor.press("F2")
    click(editor, "Cancel", "Save")
    assert on_disk(editor) == "+theirs"
    click(editor, "Keep Mine")
    assert on_disk(editor) == MINE + "+mine"
    editor.type("r")
    editor.folder.wordlist.write_text("+theirs")
    click(editor, "Save", "Load Theirs")
    assert editor.typed == "+theirs\n"
    editor.type("+more")
    click(editor, "Back", "Don't Save")
    assert editor.screen == "Home" and on_disk(editor) == "+theirs"


def test_a_file_that_the_text_tab_cannot_edit_says_why(editor):
    for data, cause in [
        (b"zen\n" * (LARGEST // 4 + 1), "too long to edit here"),
        (b"zen\0\n", "UTF-8"),
        (b"{\\rtf1 zen}", "start afresh"),
    ]:
        editor.folder.wordlist.write_bytes(data)
        click(editor, "Text")
        assert editor.sees(cause)
        click(editor, "Words")
        assert editor.folder.wordlist.read_bytes() == data


def test_a_list_is_previewed_and_then_allowed_or_blocked(editor, tmp_path, monkeypatch):
    slur = min(load_lexicon().labels.slurs)
    click(editor, "Import List")
    editor.paste(f"Our words:\n1. Zorbing\n2. frob\n3. {slur}\n")
    editor.settle()
    assert editor.sees("3 words found") and editor.sees("Not shown: 1 slur")
    assert editor.widgets(tk.Text)[-1].get("1.0", "end").split() == ["Zorbing", "frob"]
    click(editor, "Allow All")
    assert editor.screen == "WordList" and on_disk(editor) == MINE + "+zorbing\n+frob\n"

    path = tmp_path / "ban.csv"
    monkeypatch.setattr(filedialog, "askopenfilename", lambda **_: str(path))
    path.write_bytes(b"%PDF-1.7")
    click(editor, "Import List", "Open File")
    assert editor.sees("Save it as plain text")
    path.write_text(f"Word,Meaning\napple,a fruit\n{slur},a slur\n")
    click(editor, "Open File", "Block All")
    assert on_disk(editor).endswith(f"+frob\n-apple\n-{slur}\n")


@pytest.mark.parametrize("options", [{"easy": True}, {"prefer": {"family": True}}])
def test_a_protected_player_is_shown_no_obscenity_nor_told_that_it_counts(launch, options):
    labels = load_lexicon().labels
    rude = min(labels.offensive - labels.slurs)
    player = launch(**options)
    player.folder.wordlist.write_text(f"+{rude}\n+zorbing\n")
    player.press("F4")
    player.settle()
    assert player.rows() == [["zorbing"], ["••••"]]
    player.type(rude)
    assert player.sees("That is a rude word") and not player.sees("is accepted")
    assert not player.sees(rude.upper())
    click(player, "Text")
    assert player.sees("aren't shown") and not player.widgets(tk.Text)
    click(player, "Words", "Remove")
    assert player.rows() == [["zorbing"]] and player.typed == ""
    click(player, "Import List")
    player.paste(f"1. frob\n2. {rude}\n")
    player.settle()
    assert player.widgets(tk.Text)[-1].get("1.0", "end").split() == ["frob"]
