"""Editing a list reaches its marks, its saved games and the words that children practice."""

import csv
import io

import pytest

from spinny_letters.rules.game.modes import SPINNY_CLUES
from spinny_letters.rules.game.moves import Submit
from spinny_letters.rules.game.values import Setup
from spinny_letters.rules.learn.pack import Entry, Pack
from spinny_letters.rules.marking.spelling_test import Answer
from spinny_letters.storage.lists.packs import PackStore
from tests.services.test_clues import WEEK, asking, edit, play_through, targets


def sit(window, pack, *answers):
    test = window.tests.sit(pack)
    for typed in answers:
        test.play(Answer(typed))
    window.wait()


@pytest.mark.parametrize(
    ("before", "after", "practiced"),
    [
        (Entry("lanturn"), Entry("lantern"), "lantern"),
        (Entry("form", "It came ____ afar."), Entry("from", "It came ____ afar."), "from"),
        (Entry("february"), Entry("February"), "February"),
        (Entry("piece"), Entry("peace"), "piece"),
        (Entry("lanturn"), Entry("meadow"), None),
    ],
)
def test_correcting_a_list_corrects_what_every_child_practices(ada, before, after, practiced):
    PackStore(ada.folder).add("Week 2", [before, *WEEK[1:]])
    session = ada.games.start(SPINNY_CLUES, setup=Setup(pack="Week 2"))
    play_through(ada, session, **{before.text: "zzz"})
    ada.players.choose("Teacher")
    edit(ada, "Week 2", Pack("Week 2", (after, *WEEK[1:])))
    own = [each.word for each in ada.journal.own_words("Ada")]
    assert own == ([practiced] if practiced else [])


def test_a_list_mended_as_a_file_reaches_a_word_that_does_not_know_its_list(ada):
    ada.own_words.add("lanturn")
    PackStore(ada.folder).add("Week 2", [Entry("lantern")])
    assert targets(ada.games.start(SPINNY_CLUES))[0] == "lantern"
    assert [own.word for own in ada.own_words.soonest(9)] == ["lantern"]


def test_an_unfinished_game_follows_the_correction_too(ada):
    asking(ada, "lanturn").leave()
    edit(ada, "One", Pack("One", (Entry("lantern", "A clue."),)))
    session = ada.games.resume(*ada.games.unfinished())
    session.advance(1.1)
    session.play(Submit("lantern"))
    assert session.result.right_first_time == (1, 1)


def test_mending_a_typo_gives_the_point_to_whoever_was_right(ada, run, tmp_path):
    pack = PackStore(ada.folder).add("Week 2", [Entry("lanturn"), Entry("meadow")])
    for name, typed in (("Ben", "lantern"), ("Cy", "lanturn"), ("Dee", "lantren")):
        ada.players.choose(name)
        sit(ada, pack, typed, "meadow")
    run("backup", tmp_path / "before.zip")
    edit(ada, "Week 2", Pack("Week 2", (Entry("lantern"), Entry("meadow"))))
    run("import", tmp_path / "before.zip")
    _, *rows = csv.reader(io.StringIO(run("pack", "marks", "Week 2").out))
    assert [(row[0], *row[2:]) for row in rows] == [
        ("Ben", "2", "2", "100", "lantern", "meadow", ""),
        ("Cy", "2", "2", "100", "", "meadow", "lanturn"),
        ("Dee", "1", "2", "50", "lantren", "meadow", ""),
    ]
    assert [game.score for game in ada.journal.games("Ben", "spinny/test")] == [2]


@pytest.mark.parametrize(
    ("before", "after", "typed", "right"),
    [
        ("wich|witch", "which|witch", "witch|witch", 1),
        ("wich|witch", "which|witch", "which|witch", 2),
        ("wich|witch|ox", "witch|ox", "witch|witch|ox", 2),
        ("wich|whitch", "which|witch", "which|which", 1),
        ("teh|wsa|did'nt|ice creem", "the|was|didn't|ice cream", "the|was|didn't|ice cream", 4),
        ("Febuary", "February", "February", 1),
        ("Because|Monday", "because|Monday", "because|monday", 1),
        ("quite - Be quite now.|ox|cow", "quiet - Be quiet now.|ox|cow", "quiet||", 1),
        ("quite - Be quiet now.|ox|cow", "quiet - Be quiet now.|ox|cow", "quiet||", 1),
        ("quite - It is quite hot.|ox|cow", "quiet - Be quiet now.|ox|cow", "quiet||", 0),
        ("piece|ox|cow", "peace|ox|cow", "peace||", 0),
        ("Austrlia|ox|cow", "Australia|ox|cow", "Australia||", 1),
        # The rest are filled with another week's words.
        ("cat - A cat.|dog - My dog.", "hat - A hat.|log - My log.", "hat|log", 0),
        ("March|April|June", "march|stamp|crawl", "march||", 0),
        ("Austria|Iceland", "Australia|Ireland", "Australia|Ireland", 0),
        ("wich|meadow", "witch|broom", "witch|", 0),
    ],
)
def test_only_a_words_own_correction_changes_a_mark(ada, before, after, typed, right):
    def entries(text):
        return tuple(Entry(*line.split(" - ")) for line in text.split("|"))

    sit(ada, PackStore(ada.folder).add("Week 2", entries(before), True), *typed.split("|"))
    edit(ada, "Week 2", Pack("Week 2", entries(after), capitals=True))
    assert [game.score for game in ada.journal.games("Ada", "spinny/test")] == [right]


def test_a_miss_follows_a_typo_that_is_mended_in_two_saves(ada):
    sit(ada, PackStore(ada.folder).add("Week 2", [Entry("lanturn")]), "x")
    edit(ada, "Week 2", Pack("Week 2", (Entry("lanturn"), Entry("lantern"))))
    edit(ada, "Week 2", Pack("Week 2", (Entry("lantern"),)))
    assert [own.word for own in ada.own_words.soonest(9)] == ["lantern"]


def test_last_weeks_misses_are_still_practiced_once_the_list_is_refilled(ada):
    pack = PackStore(ada.folder).add("Week 2", [Entry("Iceland"), Entry("cat", "A cat.")])
    sit(ada, pack, "x", "x")
    edit(ada, "Week 2", Pack("Week 2", (Entry("Ireland"), Entry("hat", "A hat."))))
    assert set(targets(ada.games.start(SPINNY_CLUES))[:2]) == {"Iceland", "cat"}


def test_a_child_who_was_right_all_along_has_nothing_to_practice(ada, run):
    pack = PackStore(ada.folder).add("Week 2", [Entry("wich"), Entry("Witch")], True)
    for name, typed in (("Ben", "which"), ("Cy", "whitch"), ("Cy", "which")):
        ada.players.choose(name)
        sit(ada, pack, typed, "Witch")
    edit(ada, "Week 2", Pack("Week 2", (Entry("which"), Entry("witch"))))
    own = {name: [each.word for each in ada.journal.own_words(name)] for name in ("Ben", "Cy")}
    assert own == {"Ben": [], "Cy": ["which"]}
    header, ben, *_ = csv.reader(io.StringIO(run("pack", "marks", "Week 2").out))
    assert (header[5:], ben[5:]) == (["which", "witch"], ["which", "Witch"])
