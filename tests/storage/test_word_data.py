"""The rules that the shipped lists and definitions must keep, whoever edits them."""

import calendar
import re
from collections import defaultdict

import pytest

from spinny_letters import cli
from spinny_letters.storage.words.built_in import (
    DATA,
    DEFINITIONS,
    INFLECTIONS,
    PARTS_OF,
    look_up,
    read_words,
)

LISTS = "abbreviations added easy everyday never_show slurs unfamiliar unsuitable well_known"
PARTS = "noun verb adjective adverb preposition conjunction pronoun interjection determiner"
SUFFIX = re.compile("(?<=....)(ly|ness|ment|ful|less|ish|ers?|ors?|ing|ed|able|ous|ist|ism|al|y)$")
PREFIX = re.compile("^(un|non|dis|mis|over|under)(?=.....)")
FRANK_WORDS = {"sex", "sexual", "foreskin"}
"""Never shown on their own, but some words can't be defined without them."""


def table(path):
    lines = path.read_text("ascii").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def shown(lexicon):
    return [word for pair in lexicon.pairs() for _, word in lexicon.familiar(pair)]


@pytest.fixture(scope="module")
def senses():
    return [row for path in sorted(DEFINITIONS.glob("*.txt")) for row in table(path)]


@pytest.fixture(scope="module")
def forms():
    return table(INFLECTIONS)


@pytest.fixture(scope="module")
def enable():
    return {word for _, words in table(DATA / "enable.txt") for word in words.split()}


@pytest.mark.parametrize("name", LISTS.split())
def test_a_list_is_sorted_and_has_no_word_twice(name):
    words = read_words(DATA / f"{name}.txt")
    assert words == sorted(set(words))
    assert re.fullmatch("[a-z]+", "".join(words))


def test_the_lists_agree(lexicon, familiar, enable):
    added, well_known, easy, unsuitable, abbreviations = (
        set(read_words(DATA / f"{name}.txt"))
        for name in ("added", "well_known", "easy", "unsuitable", "abbreviations")
    )
    scowl = {word for row in table(DATA / "words.txt") for word in " ".join(row[1:]).split()}
    british = {word for word, _ in table(DATA / "british.txt")}
    assert not added & scowl
    assert not british & (scowl | added)
    assert well_known <= scowl | added
    assert not well_known & (lexicon.labels.offensive | lexicon.labels.obscure)
    assert len(shown(lexicon)) == len(familiar)
    assert easy <= familiar
    assert unsuitable <= familiar.union(*(shown(lexicon.frozen(version)) for version in (1, 2)))
    assert not easy & unsuitable
    assert not abbreviations & (familiar | added)
    assert not enable & (scowl | added | british | abbreviations)


def test_everyday_words_are_accepted_with_their_inflections(lexicon):
    words = "seatbelt barcodes treehouse orca biome gamers positivity lockdowns teleported"
    assert all(map(lexicon.accepts, words.split()))
    assert not any(map(lexicon.accepts, ["gook", "coon", "colour", "maths"]))
    assert lexicon.american("maths") == "math"


def test_modern_words_and_american_variants_are_built_in():
    words = "noob outros cringy nerfed doomscrolling gochujang futsal hackathon ok dreamt burqa"
    assert set(read_words(DATA / "added.txt")) >= set(words.split())


def test_enable_has_one_sorted_line_for_each_pair():
    rows = table(DATA / "enable.txt")
    assert [pair for pair, _ in rows] == sorted({pair for pair, _ in rows})
    for pair, words in rows:
        assert re.fullmatch(f"({pair[0]}[a-z]{{2,}}{pair[1]} )+", f"{words} "), pair
        assert words.split() == sorted(set(words.split()))


def test_enable_adds_ordinary_words_and_no_british_ones(enable):
    assert len(enable) > 90_000
    assert enable >= {"latke", "bladderwort", "overpromise", "aesthetician", "prefilled"}
    british = "botanise botanising vapoured decolours dioptre haemal oestrone labeller sulphurise"
    assert enable.isdisjoint(british.split())


def test_enable_leaves_out_what_a_child_types_by_mistake(enable):
    assert enable.isdisjoint({"stoped", "wich", "calender", "scarey", "surprize"})


def test_enables_slurs_and_rude_words_are_labelled(lexicon, enable):
    slurs, rude = {"nitchie", "sheeneys", "shicksa"}, {"cathouse", "pizzles", "wiseass"}
    assert slurs <= enable & lexicon.labels.slurs
    assert rude <= enable & lexicon.labels.offensive


def test_abbreviations_are_listed_unless_they_are_said_as_words():
    listed = set(read_words(DATA / "abbreviations.txt"))
    assert listed >= {"cg", "ft", "lb", "std", "bbl", "rte", "kcal", "cpu"}
    assert listed.isdisjoint({"app", "ok", "intro", "ad", "hon", "guar"})


def test_the_labels_fit_their_examples(lexicon, familiar):
    assert familiar >= {"emu", "oat", "soy", "heist", "latte", "online", "laptop"}
    assert familiar >= {"blender", "popsicle", "overjoyed"}
    assert not familiar & {"bettor", "plaice", "emir", "awkwardest", "opuses"}
    assert not familiar & {"corpora", "tibiae", "foment", "doggerel", "provably", "brr", "hmm"}
    unsuitable = ["heroin", "murder", "racist", "morons", "savages", "handicapped"]
    assert all(map(lexicon.is_unsuitable, unsuitable))


def test_the_easy_words_are_a_childs(tmp_path, capsys):
    assert cli.main(["--offline", "--data-dir", str(tmp_path), "--easy", "words"]) == 0
    easy = set(capsys.readouterr().out.split())
    assert 8_000 <= len(easy) <= 12_000
    assert easy >= {"puppy", "puppies", "spoon", "hug", "hugged", "because", "went"}
    assert not easy & {"fiscal", "syntax", "beer", "drug", "kill", "gun", "sex", "torture"}


def test_every_word_that_is_shown_leads_to_a_definition(lexicon, familiar, senses, forms):
    parts = {(word, part.lstrip("+")) for word, part, _ in senses}
    assert not [f for f, base, kind in forms if not any((base, p) in parts for p in PARTS_OF[kind])]
    defined = {word for word, part, _ in senses if part[0] != "+"} | {form for form, _, _ in forms}
    assert not familiar - defined
    for version in (1, 2):
        assert not set(shown(lexicon.frozen(version))) - defined


def test_the_tables_are_sorted_and_each_word_is_in_its_letters_file(senses, forms):
    for rows in (senses, forms, table(DATA / "british.txt")):
        assert [row[0] for row in rows] == sorted(row[0] for row in rows)
    for path in DEFINITIONS.glob("*.txt"):
        assert set(re.findall("(?m)^.", path.read_text("ascii"))) == {path.stem}


def test_an_inflection_never_shows_the_sense_of_a_word_that_its_base_inflects(senses, forms):
    """The first verb of "wound" is the past of "wind", which "wounded" must not show."""
    inflected = {form for form, _, _ in forms}
    bases = {word for word, part, text in senses if part == "verb" and text[:3] != "To "}
    for form, base, kind in forms:
        if base in bases and base in inflected and "verb" in PARTS_OF[kind]:
            meaning = look_up(form)
            assert not meaning.inflection or meaning.senses[0].text.startswith("To "), form


def test_a_definition_is_one_short_sentence_with_a_part_of_speech(senses):
    assert {part.lstrip("+") for _, part, _ in senses} <= set(PARTS.split())
    assert not [word for word, _, text in senses if not re.fullmatch(r"[^a-z ].{1,88}\.", text)]


def test_no_two_words_share_a_definition(senses):
    owners = {text: word for word, _, text in senses}
    assert not [(word, owners[text]) for word, _, text in senses if owners[text] != word]


def test_no_definition_gives_its_word_away_or_is_crude(lexicon, senses, forms):
    family = defaultdict(set)
    for form, base, _ in forms:
        family[base].add(form)
    crude, faults = lexicon.labels.offensive - FRANK_WORDS, []
    for word, _, text in senses:
        stems = {SUFFIX.sub("", word), PREFIX.sub("", word)}
        used = set(re.findall("[a-z]+", text.lower()))
        if found := used & {word, *family[word], *stems} or used & crude:
            faults.append((word, found))
    assert not faults


@pytest.mark.parametrize(
    ("word", "base", "inflection", "part"),
    [
        ("geese", "goose", "plural", "noun"),
        ("ducked", "duck", "past tense", "verb"),
        ("went", "go", "past tense", "verb"),
        ("happiest", "happy", "superlative", "adjective"),
        ("rose", "rose", "", "noun"),
        ("building", "building", "", "noun"),
        ("news", "news", "", "noun"),
    ],
)
def test_a_word_leads_to_its_right_base(word, base, inflection, part):
    meaning = look_up(word)
    assert (meaning.base, meaning.inflection, meaning.senses[0].part) == (base, inflection, part)


@pytest.mark.parametrize(
    ("word", "hint"),
    [
        ("run", "machine"),
        ("head", "leader"),
        ("jam", "cars"),
        ("rock", "music"),
        ("date", "outing"),
        ("match", "contest"),
        ("spring", "jump"),
    ],
)
def test_a_common_word_has_its_other_everyday_senses(word, hint):
    assert any(hint in sense.text for sense in look_up(word).senses)


def test_each_day_and_month_has_a_clue_of_its_own():
    rows = table(DATA / "calendar.txt")
    names = sorted([*calendar.day_name, *calendar.month_name[1:]])
    assert [name for name, _, _ in rows] == names
    assert len({text for _, _, text in rows}) == len(names)
    assert not [text for _, _, text in rows if any(name in text for name in names)]
    assert ["March", "noun", "The third month of the year."] in rows
