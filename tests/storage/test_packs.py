from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spinny_letters.rules.learn.pack import MOST_WORDS, Entry, Pack
from spinny_letters.storage.files import StorageError
from spinny_letters.storage.lists import packs
from spinny_letters.storage.lists.packs import PackStore
from spinny_letters.storage.lists.reader import read_list
from tests.dictionary_server import many_words

SAMPLE = Path(__file__).parent.parent / "samples" / "packs" / "version-1.txt"
SEA = (Entry("ocean", "salt water"), Entry("wave"))
WRITTEN = ["March", "don’t", "a lot", "and so on", "Mrs.", "Gov.", "a", "I", "v.", "'tis"]
SKY = (Entry("cloud"),)


@pytest.fixture
def store(folder):
    return PackStore(folder)


def own(store):
    return {pack.name: pack.entries for pack in store.load_all()[0] if not pack.built_in}


def test_a_stored_pack_opens_whole():
    assert packs.parse(SAMPLE.read_bytes(), SAMPLE, ()) == Pack(
        "Week 3: Zoë’s",
        (
            ("word", "a unit of language"),
            ("february", 'the second month - "Feb", for short'),
            ("island", ""),
        ),
    )


@settings(derandomize=True, deadline=None, max_examples=100)
@given(
    st.dictionaries(
        st.sampled_from(["word", "term", "name", "and", "iv", "sep", "ocean", *WRITTEN]),
        st.sampled_from(["clue", "1945"]) | st.text('ab1 ,;:"-–#=(.', max_size=9),
        min_size=1,
    ),
    st.booleans(),
)
def test_whatever_is_saved_comes_back(clues, capitals):
    pack = Pack("P", tuple(Entry(word, " ".join(clue.split())) for word, clue in clues.items()))
    pack = pack._replace(capitals=capitals)
    assert packs.parse(packs.dump(pack), SAMPLE, ()) == pack


@pytest.mark.parametrize("name", ["../../up", "CON", "a/b\\c: d?", ".", "単語", "<b>", "x" * 60])
def test_a_name_is_never_a_path(store, folder, name):
    store.add(name, SEA)
    assert store.load(name.upper()) == Pack(name, SEA)
    [file] = folder.path.parent.rglob("*.txt")
    assert file.parent == folder.packs and file.name.isascii()


@pytest.mark.parametrize(
    ("name", "entries", "cause"),
    [
        (" \n", SEA, "needs a name"),
        ("x" * 61, SEA, "60 characters"),
        ("New", (), "no usable word"),
        ("New", [Entry(word) for word in many_words(MOST_WORDS + 1)], "5,001 words"),
        ("SEA", SKY, 'already a pack called "Sea"'),
    ],
    ids=range(5),
)
def test_a_pack_that_cannot_be_made_says_why(store, name, entries, cause):
    store.add("Sea", SEA)
    with pytest.raises(StorageError, match=cause):
        store.add(name, entries)
    assert own(store) == {"Sea": SEA}


def test_packs_are_changed_renamed_and_removed(store):
    store.add("Week 10", SEA)
    store.add("Sky", SKY)
    store.change("week 10", "WEEK 10", SKY, True)
    assert store.load("week 10").capitals
    store.change("Sky", "Week 9", SEA, False)
    assert list(own(store).items()) == [("Week 9", SEA), ("WEEK 10", SKY)]
    with pytest.raises(StorageError, match="already"):
        store.change("Week 9", "Week 10", SEA, False)
    assert store.remove("week 9") == "Week 9"
    assert own(store) == {"WEEK 10": SKY}


def test_a_built_in_pack_stays_but_may_be_covered(store):
    with pytest.raises(StorageError, match="comes with the game"):
        store.remove("Animals")
    store.add("animals", SEA)
    assert store.load("Animals") == Pack("animals", SEA)
    store.remove("Animals")
    assert store.load("Animals").built_in


def test_a_pack_is_put_whether_or_not_one_has_its_name(store):
    assert store.own("Sea") is None and store.own("Animals") is None
    store.put(Pack("Sea", SEA))
    store.put(Pack("sea", SKY))
    assert own(store) == {"sea": SKY}
    assert store.own("SEA") == Pack("sea", SKY)


@pytest.mark.parametrize("damage", [b"", b"\0\xff", b"# Spinny Letters pack: Sea\n\xff"])
def test_a_damaged_pack_is_kept_when_another_is_put_over_it(store, folder, damage):
    store.add("Sea", SEA)
    [path] = folder.packs.glob("*.txt")
    path.write_bytes(damage)
    assert store.own("Sea") is None
    store.put(Pack("Sea", SKY))
    assert own(store) == {"Sea": SKY} and store.load_all()[1] == []
    assert [each.read_bytes() for each in folder.packs.glob("*.kept-*")] == [damage]


def test_a_file_put_in_the_folder_is_a_pack_or_a_warning(store, folder):
    folder.packs.mkdir()
    (folder.packs / "From Jo.txt").write_text(f"1. cloud\n2. {min(store.slurs)}\n")
    (folder.packs / "broken.txt").write_bytes(b"\xff")
    assert own(store) == {"From Jo": SKY}
    [warning] = store.load_all()[1]
    assert "broken.txt" in warning and "UTF-8" in warning


@pytest.mark.parametrize("path", sorted(packs.BUILT_IN.iterdir()), ids=lambda path: path.stem)
def test_a_built_in_pack_is_one_game_of_words_with_fair_clues(path):
    entries, notes, *_ = read_list(path.read_text("utf-8"))
    assert len(entries) == 25 and notes == ()
    assert all(3 <= len(word) <= 14 and clue and word not in clue.lower() for word, clue in entries)


@pytest.mark.parametrize("heading", ["# Spinny Letters pack: Old\n", ""])
def test_capitals_do_not_count_in_a_file_that_does_not_say_so(heading):
    pack = packs.parse(f"{heading}cat\n2. March: a month\n".encode(), SAMPLE, ())
    assert pack.entries == (("cat", ""), ("March", "a month")) and not pack.capitals


def test_a_name_keeps_nothing_of_a_terminal_escape(store):
    assert store.add("\x1b[31mSea\x1b[0m", SEA).name == "Sea"
