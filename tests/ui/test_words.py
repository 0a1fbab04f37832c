"""The word list editor and the dictionary's download, in the window."""

import pytest

from spinny_letters.storage import dictionary
from tests.dictionary_server import body, many_words, serving, stall, zipped


@pytest.fixture
def editor(player):
    player.folder.wordlist.write_text("# mine \U0001f34c\n-banana\n", "utf-8")
    player.click("Edit Word List")
    return player


def on_disk(player):
    player.settle()
    return player.folder.wordlist.read_text("utf-8")


def test_the_editor_marks_bad_lines_and_keeps_comments_and_order(editor, capsys):
    editor.type("ice cream\n+zorbing\n")
    lines = editor.root.focus_get()
    assert list(map(str, lines.tag_ranges("bad"))) == ["3.0", "3.9"]
    assert editor.sees("Line 3:")
    editor.click("Save")
    assert on_disk(editor) == "# mine \U0001f34c\n-banana\nice cream\n+zorbing\n"
    assert editor.app.words.lexicon.accepts("zorbing")
    assert editor.sees("line 3") and "line 3" in capsys.readouterr().err


@pytest.mark.parametrize(("answer", "kept"), [("Keep Mine", "+mine"), ("Load Theirs", "+theirs")])
def test_a_change_made_outside_is_not_overwritten_unasked(editor, answer, kept):
    editor.type("+mine")
    editor.folder.wordlist.write_text("+theirs")
    editor.click("Save", times=2)
    assert on_disk(editor) == "+theirs"
    editor.click(answer)
    assert on_disk(editor).endswith(kept)


def test_new_words_go_on_a_line_of_their_own(player):
    player.folder.wordlist.write_text("zzyzx")
    player.press("F4", "a", "b", "Control-s")
    assert on_disk(player) == "zzyzx\nab"


def test_unsaved_edits_are_not_thrown_away_by_one_slip(editor):
    editor.type("+mine")
    editor.app.close()
    assert not editor.app.closed and editor.sees("aren't saved")
    editor.click("Word Twist", times=2)
    assert editor.screen == "WordListEditor"
    editor.click("Cancel")
    assert editor.screen == "StartScreen"


def test_warnings_can_be_read_in_full_and_dismissed(launch, tmp_path):
    (tmp_path / "spinny_letters_wordlist.txt").write_text("r2d2\nice cream\n")
    player = launch(tmp_path)
    assert player.sees("F8: 1 more")
    player.press("F8")
    assert player.sees("line 2")
    player.press("Return")
    assert not player.sees("line 1")


def test_the_dictionary_is_downloaded_once(launch):
    with serving(body(zipped(many_words()))) as server:
        first = launch(url=server.url)
        assert first.app.words.lexicon.accepts("aaaa") and first.sees("is ready")
        first.app.close()
        assert launch(url=server.url).app.words.lexicon.accepts("aaaa")
        assert len(server.requests) == 1


def test_a_failed_download_is_named_and_tried_at_the_next_start(launch):
    with serving(body(b"", status=404)) as server:
        player = launch(url=server.url)
        assert player.sees("404")
        player.press("space")
        player.play_word()
        assert player.game.score == 100
        launch(url=server.url)
        assert len(server.requests) == 2


def test_a_stalled_download_holds_up_neither_play_nor_closing(launch):
    with serving(stall()) as server:
        player = launch(url=server.url, settle=False)
        player.until(lambda: player.sees("Downloading"))
        player.press("space")
        player.play_word()
        player.app.close()
        assert player.app.words.lane.busy and player.stored()[0].score == 100


def test_a_damaged_cache_is_fetched_again(launch, tmp_path):
    (tmp_path / "spinny_letters_dictionary.txt").write_bytes(b"\0\xff garbled")
    with serving(body(zipped(many_words()))) as server:
        player = launch(tmp_path, url=server.url)
    assert dictionary.load(player.folder.dictionary).total == len(many_words())


def test_the_size_goes_up_and_comes_back_down(launch):
    with serving(body(zipped(many_words()))) as server:
        player = launch(url=server.url)
        player.press("F5")
        server.reply = body(zipped([*many_words(), "quokka"]))
        player.click("Huge (80)")
        player.settle()
        assert player.app.words.lexicon.accepts("quokka") and player.sees("In use now: Huge")
        server.reply = body(b"", status=500)
        player.click("Standard (60)")
        player.settle()
        assert not player.app.words.lexicon.accepts("quokka")


def test_pasted_emoji_are_saved_whole_and_never_drawn_on_x11(editor):
    editor.root.clipboard_clear()
    editor.root.clipboard_append("# \u2705")
    lines = editor.root.focus_get()
    lines.event_generate("<<Paste>>")
    assert ("\u2705" in lines.get("1.0", "end")) == (editor.app.stage.system != "x11")
    editor.click("Save")
    assert on_disk(editor).endswith("\U0001f34c\n-banana\n# \u2705")
