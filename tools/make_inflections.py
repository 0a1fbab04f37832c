"""Add the inflections of newly defined words to the table, and sort it.

Run it as `python -m tools.make_inflections 2of12id.txt`, with that file from the GitHub
repository en-wl/wordlist. A form that the table has already is left as it is, and so is
one with a definition of its own, since "number" is seldom the comparative of "numb".
"""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

from spinny_letters.storage.words.built_in import DEFINITIONS, INFLECTIONS, PARTS_OF, load_lexicon

ENTRY = re.compile(r"[-+]*([a-z]+) ([NVA]) ?: +(.*)")
COLUMNS = {
    ("N", 1): ("plural",),
    ("A", 2): ("comparative", "superlative"),
    ("V", 3): ("past tense", "present participle", "present tense"),
    ("V", 4): ("past tense", "past participle", "present participle", "present tense"),
}
"""What the columns of an entry hold, by its part of speech and their number."""

Row = tuple[str, str, str]


def inflections(source: Path) -> Iterator[Row]:
    """Each form with its base and its kind. Archaic forms, which have an @, are left out."""
    for line in source.read_text("latin-1").splitlines():
        if entry := ENTRY.fullmatch(re.sub(r" ?\{.*?\}|@[a-z]+", "", line).rstrip()):
            base, part, rest = entry.groups()
            columns = rest.split("  ")
            for kind, forms in zip(COLUMNS.get((part, len(columns)), ()), columns, strict=False):
                yield from ((f, base, kind) for f in re.findall("[a-z]+", forms) if f != base)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="the path of 2of12id.txt")
    source = parser.parse_args().source
    lexicon = load_lexicon()
    senses = (
        line.split("\t")
        for path in DEFINITIONS.glob("*.txt")
        for line in path.read_text("utf-8").splitlines()
    )
    defined = {(word, part.lstrip("+")) for word, part, _ in senses}
    lines = INFLECTIONS.read_text("utf-8").splitlines()
    header = [line for line in lines if line.startswith("#")]
    rows = [tuple(line.split("\t")) for line in lines[len(header) :]]
    known = {row[0] for row in rows} | {word for word, _ in defined}
    new = [
        (form, base, kind)
        for form, base, kind in dict.fromkeys(inflections(source))
        if form not in known
        and lexicon.accepts(form)
        and not (lexicon.is_rude(form) or lexicon.is_abbreviation(form))
        and any((base, part) in defined for part in PARTS_OF[kind])
    ]
    table = map("\t".join, sorted([*rows, *new], key=lambda row: row[0]))
    INFLECTIONS.write_text("\n".join([*header, *table, ""]), "utf-8", newline="\n")
    print(f"Added {len(new):,} lines to {INFLECTIONS}")


if __name__ == "__main__":
    main()
