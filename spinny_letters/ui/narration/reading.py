"""Reads any widget aloud, as a screen reader would if Tk let it."""

import re
import tkinter as tk
from collections.abc import Iterator
from itertools import pairwise
from string import ascii_uppercase
from tkinter import ttk
from typing import NamedTuple

from ..actions import with_key
from ..kit.buttons import Button, ChoiceRow
from ..kit.frames import Spoken
from ..kit.reflow import Flow
from ..kit.rows import Rows
from ..kit.text_boxes import Lines, TextBox


class Line(NamedTuple):
    text: str
    widget: tk.Misc


def lines_of(widget: tk.Misc, *, everything: bool) -> Iterator[Line]:
    """What it shows, in reading order. Only `everything` has the controls and the quiet parts."""
    if isinstance(widget, Spoken) and widget.quiet and not everything:
        return
    if isinstance(widget, Rows) and everything:
        yield from (Line(widget.read(row), widget.view) for row in range(widget.count))
    elif isinstance(widget, Spoken) and (spoken := widget.spoken()) is not None:
        yield from (Line(text, widget) for text in spoken if text)
    elif isinstance(widget, ttk.Label):
        if text := str(widget["text"]):
            yield Line(text, widget)
    elif isinstance(widget, ttk.Frame):
        for before, child in pairwise([widget, *_children_on_show(widget)]):
            if everything or not _is_note(child, before):
                yield from lines_of(child, everything=everything)
    elif everything and (text := ", ".join(filter(None, (_name(widget), state_of(widget))))):
        yield Line(text, widget)


def texts_of(widget: tk.Misc, *, everything: bool) -> list[str]:
    return [line.text for line in lines_of(widget, everything=everything)]


def introduce(control: tk.Misc, within: tk.Misc) -> str:
    """The control that has taken the focus, with the label before it and the note after it."""
    if not (name := _name(control)):
        return ""
    lines = list(lines_of(within, everything=True))
    place = next((n for n, line in enumerate(lines) if line.widget is control), 0)
    labels = [line for line in lines[:place] if isinstance(line.widget, ttk.Label)]
    if isinstance(control, TextBox | Lines | ttk.Scale) or isinstance(control.master, ChoiceRow):
        labels = labels[-1:]
    else:  # Such as the name in a row that ends in Remove.
        labels = [line for line in labels if _share_a_row(line.widget, control)][:1]
    notes = [line for line in lines[place + 1 : place + 2] if _is_note(line.widget, control)]
    before, after = ([line.text.rstrip(".:") for line in part] for part in (labels, notes))
    return ", ".join(filter(None, (*before, name, state_of(control), *after)))


def state_of(control: tk.Misc) -> str:
    """The part of a control that a key can change."""
    match control:
        case TextBox():
            return control.text
        case Lines():
            return control.get("insert linestart", "insert lineend")
        case tk.Canvas(master=Rows() as rows):
            return "".join(rows.spoken())
        case ttk.Scale():
            return f"{round(100 * control.get() / float(control['to']))} percent"
        case ttk.Checkbutton():
            return "on" if control.instate(["selected"]) else "off"
        case ttk.Radiobutton():
            return "chosen" if control.instate(["selected"]) else ""
        case ttk.Button():
            return "unavailable" if control.instate(["disabled"]) else ""
    return ""


def offers(widget: tk.Misc) -> Iterator[str]:
    """The buttons on show that have a key, which the player may as well be told at once."""
    if isinstance(widget, Button) and widget.action.keys and widget.action.enabled():
        yield with_key(widget.action)
    for child in _children_on_show(widget):
        yield from offers(child)


def _name(control: tk.Misc) -> str:
    match control:
        case TextBox() | Lines():
            return "text box"
        case tk.Canvas(master=Rows()):
            return "table"
        case ttk.Scale():
            return "slider"
        case ttk.Checkbutton():
            return f"{control['text']}, switch"
        case ttk.Button() | ttk.Radiobutton():
            return f"{control['text']}, button"
    return ""


def _is_note(widget: tk.Misc, before: tk.Misc) -> bool:
    """A label after a switch explains it, and would mislead if it were read alone."""
    beside = widget.master is before.master
    return beside and isinstance(before, ttk.Checkbutton) and isinstance(widget, ttk.Label)


def _share_a_row(one: tk.Misc, other: tk.Misc) -> bool:
    rows = [each.grid_info().get("row") for each in (one, other) if isinstance(each, tk.Widget)]
    return one.master is other.master and rows[0] == rows[-1] and rows[0] is not None


def _children_on_show(widget: tk.Misc) -> list[tk.Widget]:
    """A grid's by row and column, and any others in the order in which Tab reaches them."""

    def cell(child: tk.Widget) -> tuple[int, int]:
        place = child.grid_info()
        if place and isinstance(host := place["in"], tk.Widget) and host is not widget:
            return cell(host)
        return (place["row"], place["column"]) if place else (0, 0)

    if isinstance(widget, Flow):  # It places them only once the window is idle.
        return list(filter(tk.Misc.winfo_exists, widget.items))
    children = (child for child in widget.winfo_children() if isinstance(child, tk.Widget))
    return sorted(filter(tk.Misc.winfo_manager, children), key=cell)


_ALPHABET = (
    "apple boy cat dog egg fish goat house ice juice king lion moon "
    "nose orange pig queen rabbit sun tiger umbrella violin water x-ray yellow zebra"
)
_AS_IN = dict(zip(ascii_uppercase, _ALPHABET.split(), strict=True))
# Most voices skip a sign that stands alone.
_SIGNS = {
    "_": "blank",
    "?": "question mark",
    "+": "plus",
    "-": "minus",
    "=": "equals",
    "/": "slash",
}
_SHAPE = re.compile(r"(?<!\S)[A-Z_]( [A-Z_]){2,}(?!\S)")
"""A hint, such as G _ _ N."""
_REWRITES = (
    (r"[\x00-\x09\x0b-\x1f<>\ud800-\udfff]", " "),  # Some voices would take these for markup.
    (r"\b([A-Z])…([A-Z])\b", r"\1 to \2"),
    (r"\bCtrl\+", "Control "),
    (r"\bCmd\+", "Command "),
    (r"\bEsc\b", "Escape"),
    (r"__+", "blank"),
    (r"•+", "a hidden word"),
    (r"(?<![\d.,])1 s\b", "1 second"),
    (r"(?<=\d) s\b", " seconds"),
    (r"(?<=\d)\*", " with your own words"),
    (r"\(!\)", ", needs attention"),
    (r"\s+·\s+", ", "),
    (r"(?<![.!?:])\n+", ". "),
)


def sentence(text: str) -> str:
    """With a stop at its end, so that the voice takes a breath before the next."""
    text = _SHAPE.sub(lambda shape: spelled(shape[0][::2]), text)
    for pattern, words in _REWRITES:
        text = re.sub(pattern, words, text.strip())
    text = " ".join(_SIGNS.get(word, word) for word in text.split())
    return text if not text or text[-1] in ".!?:…" else f"{text}."


def spelled(letters: str, *, clearly: bool = False) -> str:
    """B, D, P and T sound alike, so `clearly` gives each letter a word."""
    names = ("space" if letter == " " else _SIGNS.get(letter, letter) for letter in letters.upper())
    return ", ".join(f"{n} as in {_AS_IN[n]}" if clearly and n in _AS_IN else n for n in names)
