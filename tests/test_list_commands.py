import pytest

from spinny_letters.storage.lists.packs import PackStore
from spinny_letters.storage.words.built_in import load_lexicon


@pytest.fixture
def week(tmp_path):
    path = tmp_path / "week.txt"
    path.write_text("Week 3\n1. Zorbing - zorbing is <i>fun</i> & fast\n2. banana\n3. ox\n")
    return path


def test_allow_and_block_add_to_the_list_and_say_how_many(run, folder, week):
    code, out, err = run("allow", "Frob", "--file", week)
    assert (code, out) == (0, "Allowed 4 words.\n") and "title" in err
    assert run("block", "banana", "cat") == (0, "Blocked 2 words.\n", "")
    assert run("block", "cat", "dog")[1] == "Blocked 1 word. Your list had the other 1 already.\n"
    assert run("check", "zorbing", "frob")[0] == 0 and run("check", "banana")[0] == 1


def test_a_slur_may_be_blocked_but_is_never_allowed(run, folder, week):
    slur = min(load_lexicon().labels.slurs)
    week.write_text(f"zorbing\n{slur}\n")
    assert run("allow", "--file", week) == (0, "Allowed 1 word.\n", "One slur was left out.\n")
    assert run("block", "--file", week)[1] == "Blocked 2 words.\n"
    assert f"-{slur}" in folder.wordlist.read_text()


@pytest.mark.parametrize(
    ("call", "code", "cause"),
    [
        ("allow", 2, "needs a word"),
        ("block cat r2d2", 2, "r2d2"),
        ("allow --file nowhere.txt", 1, "no such file"),
        ("pack add T list.txt --columns 2,2", 2, "two different columns"),
        ("pack add T list.txt --columns 0,1", 2, "from 1"),
        ("pack", 2, "ACTION"),
        ("pack show nothing", 1, 'no pack called "nothing"'),
    ],
)
def test_a_wrong_call_names_the_cause_and_changes_nothing(run, folder, call, code, cause):
    result = run(*call.split())
    assert result[:2] == (code, "") and cause in result[2]
    assert not folder.wordlist.exists()


def test_a_pack_is_added_shown_sent_and_removed(run, folder, week):
    assert run("pack", "add", "Week 3", week)[:2] == (0, 'Added the pack "Week 3", with 3 words.\n')
    shown = (0, "Zorbing\tzorbing is <i>fun</i> & fast\nbanana\t\nox\t\n", "")
    assert run("pack", "show", "week 3") == shown
    assert run("pack", "list")[1].startswith("Week 3\t3\nAnimals\t25\n")
    assert run("check", "zorbing")[0] == 1
    run("pack", "add", "Sent", *folder.packs.glob("*.txt"))
    assert run("pack", "remove", "Week 3")[0] == 0
    assert run("pack", "show", "Sent") == shown and "Week 3" not in run("pack", "list")[1]


def test_a_pack_keeps_what_was_written_and_takes_the_columns_chosen(run, folder, week):
    week.write_text("1\tMrs.\tnoun\tMrs. Oak teaches.\n2\ta lot\tadverb\tvery much\n")
    assert "--columns" in run("pack", "add", "Guessed", week)[2]
    assert run("pack", "add", "Chosen", week, "--columns", "2,4")[::2] == (0, "")
    assert run("pack", "show", "Chosen")[1] == "Mrs.\tMrs. Oak teaches.\na lot\tvery much\n"
    assert PackStore(folder).load("Chosen").capitals


def test_a_worksheet_is_written(run, tmp_path):
    assert run("pack", "sheet", "Animals", tmp_path / "sheet.html")[0] == 0
    assert "Animals: answers" in (tmp_path / "sheet.html").read_text("utf-8")


def test_a_worksheet_never_replaces_the_list(run, week):
    before = week.read_bytes()
    code, _, err = run("pack", "sheet", "Animals", week)
    assert code == 1 and ".html" in err and week.read_bytes() == before
