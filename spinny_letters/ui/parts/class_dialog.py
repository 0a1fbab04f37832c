"""Adding a whole class of players at once."""

import tkinter as tk

from ...services.players import Players
from ...storage.lists.names import Roster, read_names
from ...wording import plural
from ..actions import Action
from ..widgets.choices import Switch
from ..widgets.dialogs import Dialog
from ..widgets.labels import Paragraph
from ..widgets.text_area import TextArea

_NAMED = 3
_MOST_NOTES = 2


class ClassDialog(Dialog):
    def __init__(self, parent: tk.Misc, players: Players) -> None:
        super().__init__(parent, "Add a class", "Paste or type the names, one on each line.")
        self._players, self._roster = players, Roster()
        area = TextArea(self.body)
        self._lines = area.lines
        self._lines.configure(height=5)
        self._preview = Paragraph(self.body, font="small", tone="quiet")
        easy = Switch(self.body, "Set them all to Easy", False)
        self.body.stack(area, self._preview, easy, gap=6)

        def add() -> None:
            players.add_class(self._roster.names, easy.on.get())

        self.offer(Action("Add Players", add, lambda: bool(self._roster.names)))
        self._lines.edited.connect(self._read)
        self._read()
        self.give_focus(self._lines)

    def _read(self) -> None:
        self._roster = names, notes = read_names(self._lines.text)
        shown = ", ".join(names[:_NAMED]) + ("…" if names[_NAMED:] else ".")
        found = [f"{plural(len(names), 'name')}: {shown}"] if names else []
        if known := sum(bool(self._players.find(name)) for name in names):
            found.append(f"{known:,} {'is a player' if known == 1 else 'are players'} already.")
        text = "\n".join([*found, *notes[:_MOST_NOTES]]) or "Numbers and bullets are left out."
        self._preview.set(text, "highlight" if notes else None)
        self.buttons[-1].refresh()
