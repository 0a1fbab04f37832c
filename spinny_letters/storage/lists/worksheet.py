"""A pack's worksheet, as one HTML file that prints on Letter or A4."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from ...rules.learn.pack import Entry, Pack
from ...rules.learn.worksheet import BLANK, Question, worksheet
from .. import files
from ..files import StorageError
from ..words import definitions
from ..words.built_in import load_lexicon

_DOCTYPE = "<!DOCTYPE html>"
_ROOM_FOR_ROWS, _LOWEST_ROW = 196, 8.6
"""In millimeters, such that 25 words fit one Letter page, which is shorter than A4."""
_STYLE = """
@page { margin: 14mm; }
* { box-sizing: border-box; }
body { font: 10.5pt/1.2 system-ui, sans-serif; color: #111; margin: 0; overflow-wrap: anywhere; }
section + section { break-before: page; }
header { display: flex; gap: 8mm; align-items: end; justify-content: space-between;
  border-bottom: 2pt solid; padding-bottom: 2.5mm; }
h1 { font-size: 17pt; margin: 0; }
header span { flex: none; width: 62mm; border-bottom: .6pt solid; }
h2 { font-size: 13pt; margin: 4mm 0 1mm; }
h2 small { font-size: 10.5pt; font-weight: normal; margin-left: 2mm; }
table { width: 100%; border-collapse: collapse; }
tr { break-inside: avoid; height: var(--row); border-bottom: .4pt solid #ccc; }
td { padding: .3mm 3mm .3mm 0; font-size: 10pt; line-height: 1.1; }
.number { width: 1%; text-align: right; white-space: nowrap; color: #555; }
.letters { width: 1%; font-size: 13pt; font-weight: bold; text-transform: uppercase; }
.letters div { width: max-content; max-width: 100mm; }
.letters .scramble { letter-spacing: .14em; max-width: 68mm; }
.letters i { display: inline-block; width: 7mm; height: 7.2mm; line-height: 7mm;
  margin-right: -.6pt; border: .6pt solid #555; vertical-align: middle; text-align: center;
  font-style: normal; }
.write { width: 52mm; padding-right: 0; vertical-align: bottom; }
.write div { border-bottom: .6pt solid; margin-bottom: 1.6mm; }
.answers { display: grid; grid-template-columns: 1fr 1fr; gap: 8mm; }
ol { text-transform: uppercase; font-size: 12pt; line-height: 1.7; margin: 0; padding-left: 14mm; }
@media screen { body { max-width: 190mm; margin: auto; } section { margin: 14mm 4mm 24mm; } }
"""


def write(pack: Pack, path: Path) -> None:
    """Replaces an earlier sheet, but no other kind of file, such as the list that it came from."""
    if path.suffix.lower() not in (".html", ".htm"):
        old = files.read(path, 64 * files.MEGABYTE)
        if old and not old.startswith(_DOCTYPE.encode()):
            raise StorageError(f"{path} is there already. Give a name that ends in .html.")
    files.write(path, page(pack).encode())


def page(pack: Pack) -> str:
    sheet = worksheet([_with_a_clue(entry) for entry in pack.entries], load_lexicon())
    name = escape(pack.name)
    row = min(14, max(_LOWEST_ROW, _ROOM_FOR_ROWS / len(pack.entries)))
    header = f"<header><h1>{name}</h1><span>Name</span></header>"
    return f"""{_DOCTYPE}
<html lang="en">
<head><meta charset="utf-8"><title>{name}</title><style>{_STYLE}</style></head>
<body style="--row: {row:.1f}mm">
<section>{header}
<h2>Scrambles <small>Put the letters in order, and write the word.</small></h2>
{_table([_scramble(each) for each in sheet.scrambles])}
</section>
<section>{header}
<h2>First and last letters <small>Fill in the letters between them.</small></h2>
{_table([_boxes(each) for each in sheet.blanks])}
</section>
<section><header><h1>{name}: answers</h1></header>
<div class="answers">
<div><h2>Scrambles</h2>{_answers(sheet.scrambles)}</div>
<div><h2>First and last letters</h2>{_answers(sheet.blanks)}</div>
</div>
</section>
</body>
</html>
"""


def _with_a_clue(entry: Entry) -> Entry:
    meaning = None if entry.clue else definitions.look_up(entry.word)
    if meaning is None:
        return entry
    form = f" ({meaning.inflection})" if meaning.inflection else ""
    return entry._replace(clue=meaning.senses[0].text + form)


def _table(rows: Sequence[str]) -> str:
    numbered = (f'<tr><td class="number">{n}.</td>{row}</tr>' for n, row in enumerate(rows, 1))
    return "<table>\n" + "\n".join(numbered) + "\n</table>"


def _scramble(question: Question) -> str:
    return (
        f'<td class="letters"><div class="scramble">{question.letters}</div></td>'
        f'<td>{escape(question.clue)}</td><td class="write"><div></div></td>'
    )


def _boxes(question: Question) -> str:
    boxes = "".join(f"<i>{letter.strip(BLANK)}</i>" for letter in question.letters)
    return f'<td class="letters"><div>{boxes}</div></td><td>{escape(question.clue)}</td>'


def _answers(questions: Sequence[Question]) -> str:
    return "<ol>" + "".join(f"<li>{each.answer}</li>" for each in questions) + "</ol>"
