import pytest

from spinny_letters.storage.lists.names import MOST_NAMES, read_names

CLASS = ("Ada King", "Zoë O'Neil", "Jean-Luc Li")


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
    assert read_names(text) == (CLASS, ())


def test_two_of_one_name_and_a_long_name_are_pointed_out():
    names, notes = read_names("Emma\nemma\nMaximiliana Featherstone")
    assert names == ("Emma", "Maximiliana Feathe")
    assert notes == (
        "Emma is there 2 times. Add an initial to tell them apart.",
        "A name is cut short after 18 characters.",
    )


@pytest.mark.parametrize("text", ["Al\n" * (MOST_NAMES + 1), "x" * 200_000])
def test_too_much_is_refused_whole(text):
    assert read_names(text) == ((), ("That is more than 200 names. Paste one class at a time.",))


def test_names_that_differ_only_past_the_cut_are_to_be_shortened():
    _, notes = read_names("Muhammad Abdul-Rahman Khan\nMuhammad Abdul-Rahman Ali")
    assert notes[0] == "Muhammad Abdul-Rah is there 2 times. Shorten them to tell them apart."
