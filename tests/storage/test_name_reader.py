import pytest

from spinny_letters.rules.game.players import LONGEST_NAME
from spinny_letters.storage.lists.reader import MOST_NAMES, Why, read_names

CLASS = ("Ada King", "Zoë O'Neil", "Jean-Luc Li")


def names(text):
    return tuple(entry.text for entry in read_names(text).entries)


@pytest.mark.parametrize(
    "text",
    [
        "Ada King\nZoë O'Neil\nJean-Luc Li",
        "\ufeff1. Ada King\r\n\r\n2) Zoë  O'Neil \r\n3 Jean-Luc Li\r\n",
        "Room 4:\n• Ada King\n• Zoë O'Neil\n- Jean-Luc Li",
        "Names\n1.\tAda King\n2.\tZoë O'Neil\n•\tJean-Luc Li",
        "Students:\nAda\tKing\nZoë\tO'Neil\nJean-Luc\tLi",
        "Ada King, Zoë O'Neil; Jean-Luc Li",
        "1. Ada King 2. Zoë O'Neil 3. Jean-Luc Li",
        "Class 4B\nNo.\tFirst name\tLast name\n1\tAda\tKing\n2\tZoë\tO'Neil\n3\tJean-Luc\tLi",
        "Surname;Forename;Notes\nKing;Ada;new\nO'Neil;Zoë\nLi;Jean-Luc;left-handed",
        'Name,Email\n"Ada King",ada@example.org\nZoë O\'Neil,\n,\nJean-Luc Li,jl@example.org',
    ],
)
def test_a_class_reads_the_same_however_it_was_written(text):
    assert names(text) == CLASS
    assert {each.why for each in read_names(text).remarks} <= {Why.HEADING}


def test_an_initial_and_any_script_are_kept():
    assert names("J. Smith\nK. Jones\n李明\nAda K.") == ("J. Smith", "K. Jones", "李明", "Ada K.")


def test_two_of_one_name_and_a_long_name_are_pointed_out():
    long = "Maximiliana" * 5
    text = f"Emma\nemma\n{long}"
    assert names(text) == ("Emma", long[:LONGEST_NAME])
    assert [each[:2] for each in read_names(text).remarks] == [
        (Why.CUT, long),
        (Why.SAME_NAME, "emma"),
    ]


def test_too_many_are_refused_whole():
    listing = read_names("Al\n" * (MOST_NAMES + 1))
    assert listing.entries == () and "more than 200 names" in listing.notes[0]
