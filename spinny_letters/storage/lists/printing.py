"""Pages to print on Letter or A4, each as one HTML file that needs no other."""

import os
import sys
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from .. import files
from ..folder import DataFolder

MARKS_PAGE = "marks.print.html"
"""No list's worksheet can have that name."""


class Html(str):
    """Markup. Any other text that is given to this module is escaped."""

    __slots__ = ()


_STYLE = """
@page { margin: 14mm; }
* { box-sizing: border-box; }
body { font: 12pt/1.2 Verdana, "DejaVu Sans", sans-serif; color: #111; margin: 0; }
section + section { break-before: page; }
header { display: flex; gap: 5mm; align-items: end; border-bottom: 2pt solid; padding-bottom: 2mm; }
h1 { font-size: 15pt; margin: 0; flex: 1; overflow-wrap: anywhere; }
header span { flex: none; width: 34mm; padding-top: 5mm; border-bottom: .6pt solid; }
header h1 + span { width: 58mm; }
h2 { font-size: 13pt; margin: 3mm 0 1mm; }
h2 small { font-size: 11pt; font-weight: normal; margin-left: 2mm; }
table { width: 100%; border-collapse: collapse; }
tr { break-inside: avoid; border-bottom: .4pt solid #bbb; }
th, td { padding: .4mm 3mm .4mm 0; text-align: left; }
@media screen { body { max-width: 188mm; margin: auto; } section { margin: 14mm 0 24mm; } }
"""


def place_for(folder: DataFolder) -> Path:
    """Where a browser can read a page. Ubuntu's is a snap, and can't see into ~/.local."""
    home = Path.home()
    hidden = folder.path.is_relative_to(home / ".local") and sys.platform == "linux"
    has_documents = hidden and (home / "Documents").is_dir()
    return home / "Documents" / "Spinny Letters" if has_documents else folder.worksheets


def remove_marks_page(folder: DataFolder) -> None:
    if os.path.lexists(page := place_for(folder) / MARKS_PAGE):  # The folder may be read-only.
        files.remove(page)


def document(title: str, sections: Iterable[Html], style: str = "") -> str:
    """`style` is CSS, on top of that which every page has."""
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head><meta charset="utf-8">'
        f"<title>{escape(title)}</title><style>{_STYLE}{style}</style></head>\n"
        f"<body>\n{''.join(sections)}</body>\n</html>\n"
    )


def section(title: str, *parts: str, to_fill_in: Sequence[str] = (), style: str = "") -> Html:
    """It starts a new page. `to_fill_in` labels the lines beside the title, such as "Name"."""
    header = tag("header", tag("h1", title), *(tag("span", label) for label in to_fill_in))
    return Html(tag("section", header, *parts, style=style) + "\n")


def table(rows: Iterable[Iterable[str]], headings: Sequence[str] = (), kind: str = "") -> Html:
    """The headings are repeated on each page."""
    head = [tag("thead", tag("tr", *(tag("th", each) for each in headings)))] if headings else []
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    return tag("table", *head, *body, kind=kind)


def tag(name: str, *content: str, kind: str = "", style: str = "") -> Html:
    """`kind` is the element's class."""
    given = {"class": kind, "style": style}
    attributes = "".join(f' {key}="{escape(value)}"' for key, value in given.items() if value)
    inside = "".join(each if isinstance(each, Html) else escape(each, False) for each in content)
    return Html(f"<{name}{attributes}>{inside}</{name}>")
