"""Rebuild the word lists that are selected from other people's.

`python -m tools.make_words scowl` makes words.txt from Debian's `scowl` package. Shared deals
depend on that list, so a test pins it: this shows how it was made, and new words go in added.txt.

`python -m tools.make_words enable enable1.txt` makes enable.txt, from that file of the GitHub
repository dolph/dictionary. Run it after a change to added.txt, british.txt or abbreviations.txt.
"""

import argparse
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from spinny_letters.rules.words.letters import Word, by_pair, is_word, pair_of, strip_accents
from spinny_letters.storage.folder import DATA
from spinny_letters.storage.words.built_in import ENABLE, WORDS, read_words

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
LARGEST_SIZE = 60
SPELLINGS = ("english", "american", "variant_1", "variant_2")
PLAIN_LISTS = ("english-words", "american-words")

HEADER = """\
# A changed selection from SCOWL, by Kevin Atkinson and contributors: see SCOWL-NOTICE.txt.
# American spelling with common variants, up to size 60. Only lowercase entries of two letters
# or more are kept, and their accents are folded. Made by tools/make_words.py.
# A line holds a first and last letter, then after each tab a SCOWL size, a kind and its words.
# The kind is "w" for plain words, and "x" for abbreviations, contractions and variant spellings.
"""
CHANGED = """\
Spinny Letters holds a changed version of SCOWL, not SCOWL itself. Names, possessives and the larger
sizes are left out, accents are folded, and other words are added. SCOWL's own notice follows.

"""

ENABLE_SHORTEST = 4
ENABLE_HEADER = """\
# A changed selection from ENABLE, by Alan Beale and M. Cooper: see ENABLE-NOTICE.txt.
# Its words of four letters or more, less the built-in ones, abbreviations, British spellings and
# those that are mostly typed as misspellings.
# A line holds a first and last letter, a tab and its words. Made by tools/make_words.py.
"""
RESPELLINGS = {
    "(?<=[iy])s(?=e|ing|a[bnt])": "z",
    "(?<=..)our": "or",
    "(?<=[bcghtv])re": "er",
    "(?<=[bcghtv])r(?=ed|ing)": "er",
    "ae(?!$)": "e",
    "oe(?!s?$|d$|thane|thyl)": "e",
    "ll(?=ed|ing|er|or|ist|ous)": "l",
    "(?<=.[cf]en)c(?=e)": "s",
    "(?<=gra)mme": "m",
    "(?<=m)ou(?=l[dt])": "o",
    "sulph": "sulf",
    "plough": "plow",
    "scept(?=ic)": "skept",
    "(?<=re)flexion": "flection",
}
"""A word is British if one of these changes makes another word of it."""
ALSO_BRITISH = re.compile(
    "aluminium|annexe$|.*barbitone|carcase|cosiness|councillor|cyder|hullo|jeweller|liquorice"
    "|neurones?$|paedo|storeyed|sulphur|tyr(ed|ing)$|waggon"
)
"""How the British words begin that those changes miss."""
NOT_BRITISH = """
accoutrement adonises aedile aediles aegises aeolian aesthetical aesthetician aestheticians
aestheticisms aestheticize aestheticized aestheticizes aestheticizing amoeban amoebean amoebocyte
amoebocytes amoeboid appriser apprisers archaeoastronomies archaeoastronomy archaeologies asafoetida
asafoetidas athenaeum athenaeums autocatalyses autolysate autolysates bartisan bartisans bimetallist
bimetallistic bise bises brailled brailling bree brees bren cadastre cadastres caesar caesural
camise chimaeric coelom coelomata coeloms concretist concretize concretized concretizes concretizing
creatin creatins cryptanalyses daedal dialysate dialysates digitalises dioecious dracaena dracaenas
eagre eagres electrodialyses electrolyses emprise emprises exorciser exorcisers expertises frise
frises frisette frisettes gaed gaen glamourless gourmandise gourmandises gree gynoecia gynoecium
haed haen haes haet haets hemolyses hydrolysate hydrolysates idyllist idyllists increate ipomoea
livre livres loess loesses maenad maenadic maenads maes maigre merchandisings misadvise mise
monoecious monometallist mythopoeic nonaesthetic ombre ombres outwilled outwilling overanalyses
paeon paeons pharmacopoeial photolyses plasmolyses poller pollers polychaete polychaetes praenomen
praenomens praenomina praetorial praetorians praetorship prefilled previse proem proemial pyrolysate
pyrolysates pyrolyses quaestor quaestors quatres rilled rilling scourings shoer siller sillers
solleret sollerets spaed stour stoure stoures stoury syphilises tabouret tabourets tael taels taenia
taeniae taenias threap toea tref trets undoer untilled vetoer weftwise zoea zoeal zoeas
"""
"""American words that those changes would take for British."""
MISSPELLINGS = """
advertize advertized advertizement advertizements advertizes advertizing alow apostacy appel appels
armer ballon baned bitting brocoli burd burds calender cannister captan caried cheeper chickory
choses cocain comprize conferrence conferrences continuos corse corses crepy curred dandriff distent
dors eger fantom feal fixt flite flites guid hance herry idealogy kreep lader laking lier maill mixt
mony mugg murry naled nickle nickles outdoer pensil practic prase readding reding riped sailer
sanitorium scarey scarry seel sherif shott shuting sleave sliped sord spicey staned stoped stoping
strang studdies sunn surprize surprized surprizes surprizing sweer toped toping tunned visiter
visiters watter weel wether whish wich widder wite woful yett
"""
"""Obscure words that are nearly always typed by mistake, and so should get the right spelling."""


def entries() -> Iterator[tuple[Word, bool, int]]:
    """Each word, whether it is a plain one, and its size, once for every list that has it."""
    for path in SCOWL.iterdir():
        size = int(path.suffix[1:])
        if size <= LARGEST_SIZE and path.stem.split("-")[0] in SPELLINGS:
            for word in filter(is_word, strip_accents(path.read_text("utf-8")).split()):
                yield word, path.stem in PLAIN_LISTS, size


def make_scowl() -> None:
    if not SCOWL.is_dir():
        sys.exit("SCOWL is missing. Install it with: sudo apt-get install scowl")
    grades: dict[Word, tuple[int, str]] = {}
    for word, plain, size in entries():
        grade = (size, "w" if plain else "x")
        grades[word] = min(grade, grades.get(word, grade))
    pairs: dict[str, dict[tuple[int, str], list[Word]]] = defaultdict(lambda: defaultdict(list))
    for word, grade in sorted(grades.items()):
        pairs[pair_of(word)][grade].append(word)
    lines = []
    for pair, shelves in sorted(pairs.items()):
        groups = (
            f"{size} {kind} {' '.join(shelves[size, kind])}" for size, kind in sorted(shelves)
        )
        lines.append("\t".join((pair, *groups)) + "\n")
    WORDS.write_text(HEADER + "".join(lines), "ascii", newline="\n")
    (DATA / "SCOWL-NOTICE.txt").write_text(
        CHANGED + NOTICE.read_text("utf-8"), "utf-8", newline="\n"
    )
    print(f"{len(grades):,} words in {WORDS}")


def respellings(word: Word) -> Iterator[Word]:
    for british, american in RESPELLINGS.items():
        for found in re.finditer(british, word):
            yield word[: found.start()] + american + word[found.end() :]


def make_enable(source: Path) -> None:
    listed = set(source.read_text("ascii").split())
    others = (WORDS, DATA / "added.txt", DATA / "british.txt", DATA / "abbreviations.txt")
    # Each line of words.txt also holds a pair, sizes and kinds, all too short to matter here.
    known = {word for path in others for word in read_words(path)}
    spellings, exceptions = listed | known, set(NOT_BRITISH.split())
    words = [
        word
        for word in sorted(listed - known - set(MISSPELLINGS.split()))
        if len(word) >= ENABLE_SHORTEST
        and not ALSO_BRITISH.match(word)
        and (word in exceptions or spellings.isdisjoint(respellings(word)))
    ]
    lines = (f"{pair}\t{' '.join(group)}\n" for pair, group in sorted(by_pair(words).items()))
    ENABLE.write_text(ENABLE_HEADER + "".join(lines), "ascii", newline="\n")
    print(f"{len(words):,} words in {ENABLE}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    lists = parser.add_subparsers(dest="list", required=True)
    lists.add_parser("scowl")
    lists.add_parser("enable").add_argument("source", type=Path, help="the path of enable1.txt")
    arguments = parser.parse_args()
    if arguments.list == "scowl":
        make_scowl()
    else:
        make_enable(arguments.source)


if __name__ == "__main__":
    main()
