"""Rebuild the built-in word list, and its notice, from Debian's `scowl` package.

Run it as `python -m tools.make_words`. Shared deals depend on the list, so a test pins it:
this shows how it was made, and new words belong in added.txt.
"""

import shutil
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from spinny_letters.rules.words.letters import Word, is_word, pair_of, strip_accents
from spinny_letters.storage.words.built_in import DATA, WORDS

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


def entries() -> Iterator[tuple[Word, bool, int]]:
    """Each word, whether it is a plain one, and its size, once for every list that has it."""
    for path in SCOWL.iterdir():
        size = int(path.suffix[1:])
        if size <= LARGEST_SIZE and path.stem.split("-")[0] in SPELLINGS:
            for word in filter(is_word, strip_accents(path.read_text("utf-8")).split()):
                yield word, path.stem in PLAIN_LISTS, size


def main() -> None:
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
    shutil.copyfile(NOTICE, DATA / "SCOWL-NOTICE.txt")
    print(f"{len(grades):,} words in {WORDS}")


if __name__ == "__main__":
    main()
