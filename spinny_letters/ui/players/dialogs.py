"""Adding a class, and renaming, merging or removing a player."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from ...rules.game.players import COLORS, LONGEST_NAME, Player, clean_name, same_player
from ...services.players import Players
from ...storage.files import StorageError
from ...storage.journal.journal import Journal
from ...storage.lists.reader import read_names
from ...wording import plural
from .. import actions
from ..actions import Action
from ..kit.buttons import Button, Switch
from ..kit.dialogs import Dialog, confirm, tell
from ..kit.formats import shortened
from ..kit.labels import Label, Paragraph
from ..kit.reflow import Flow
from ..kit.text_boxes import TextArea, TextBox
from ..theme.art import Picture
from ..theme.palettes import PLAYER_COLORS

_COLOR_NAMES = ("Yellow", "Green", "Blue", "Pink", "Orange", "Teal", "Purple", "Lime")
_LONGEST_IN_TITLE = 18
_WITH_BACKUP = "Importing it undoes this. The name and the games stay in that file."
_NO_BACKUP = "This can't be undone: the name and the games are erased for good."


def name_box(parent: tk.Misc, text: str = "") -> TextBox:
    return TextBox(parent, text, lambda typed: typed[:LONGEST_NAME])


def tell_failure(parent: tk.Misc, title: str) -> Callable[[StorageError], None]:
    """For a job that may fail after the screen that asked for it has gone."""
    window = parent.winfo_toplevel()
    return lambda error: tell(window, title, str(error))


def rename(parent: tk.Misc, players: Players, journal: Journal, old: str, new: str) -> None:
    """If the name is another player's, this offers to merge the two."""
    failed = tell_failure(parent, "The name could not be changed")
    go = partial(players.rename, old, new, failed=failed)
    other = players.find(new)
    if other is None or same_player(other.name, old):
        go()
        return
    moving, theirs = (plural(journal.counts(name).total(), "game") for name in (old, other.name))
    text = (
        f"{old} ({moving}) and {other.name} ({theirs}) will become one player, called "
        f"{other.name}. A backup is made first, with the two of them as they are now."
    )
    confirm(
        parent, f"Merge with {shortened(other.name, _LONGEST_IN_TITLE)}?", text, Action("Merge", go)
    )


class PlayerEditor(Dialog):
    def __init__(self, parent: tk.Misc, players: Players, journal: Journal, player: Player) -> None:
        super().__init__(parent, "Edit player")
        self._players, self._journal, self._player = players, journal, player
        body = self.body
        self._name_box = name_box(body, player.name)
        colors = Flow(body, gap=2)
        self._swatches = [_Swatch(colors, n, partial(self._set_color, n)) for n in range(COLORS)]
        colors.hold(*self._swatches)
        self._easy = Switch(body, "Easy level", player.easy)
        about = "Easier words and twice the time, with top 10s of its own."
        for title, control in (("Name", self._name_box), ("Color", colors)):
            body.stack(Label(body, title, "strong"))
            body.stack(control, gap=4)
        body.stack(self._easy)
        body.stack(Paragraph(body, about, "small", "quiet"), gap=0)
        save = actions.CONFIRM.does(self._save, lambda: bool(self._name_box.text.strip()))
        self.offer(Action("Remove…", self._ask_to_remove), save.named("Save"))
        self._name_box.edited.connect(self.refresh_buttons)
        self._set_color(player.color)
        self.give_focus(self._name_box)
        self._name_box.select_all()

    def _set_color(self, color: int) -> None:
        self._color = color
        for number, swatch in enumerate(self._swatches):
            swatch.set_chosen(number == color)

    def _save(self) -> None:
        name = clean_name(self._name_box.text)
        edited = replace(self._player, color=self._color, easy=self._easy.on.get())
        if edited != self._player:
            self._players.update(edited)
        if name != self._player.name:
            rename(self.master, self._players, self._journal, self._player.name, name)

    def _ask_to_remove(self) -> None:
        window, name = self.master, self._player.name

        def removed(backup: Path | None) -> None:
            undo = f"To bring {name} back, choose Import in Settings, and pick {backup}"
            tell(window, "Player removed", undo if backup else "No backup was kept.")

        def explain(keep: bool) -> None:
            meaning.set(_WITH_BACKUP if keep else _NO_BACKUP, None if keep else "highlight")

        def remove() -> None:
            failed = tell_failure(window, "The player could not be removed")
            self._players.remove(name, with_backup.on.get(), removed, failed)

        text = (
            f"{plural(self._journal.counts(name).total(), 'game')} will go, with {name}'s places "
            "in the top 10s, streaks, unfinished games and words to practice."
        )
        dialog = Dialog(window, f"Remove {shortened(name, _LONGEST_IN_TITLE)}?", text)
        with_backup = Switch(dialog.body, "Keep a backup", True, explain)
        meaning = Paragraph(dialog.body, _WITH_BACKUP, "small", "quiet")
        dialog.body.stack(with_backup)
        dialog.body.stack(meaning, gap=0)
        dialog.offer(Action("Remove", remove), look="danger")


class _Swatch(Button):
    """The chosen one has a ring round it."""

    def __init__(self, parent: tk.Misc, color: int, choose: Callable[[], object]) -> None:
        self._color, self._chosen = PLAYER_COLORS[color], False
        super().__init__(parent, Action(_COLOR_NAMES[color], choose), "link")
        self.configure(compound="image", padding=self.theme.px(5))

    def set_chosen(self, chosen: bool) -> None:
        self._chosen = chosen
        self._draw_images()

    def picture(self, ink: str, fill: str) -> tk.PhotoImage:
        ring = ink if self._chosen else fill
        return self.theme.image(_swatch, self.theme.text_px(20), self._color, ring, fill)


def _swatch(radius: int, color: str, ring: str, ground: str) -> Picture:
    picture = Picture(2 * radius, 2 * radius, ground)
    for share, paint in ((1, ring), (0.86, ground), (0.74, color)):
        picture.disc(radius, radius, radius * share, paint)
    return picture


_NAMED = 3
_MOST_NOTES = 2


class ClassDialog(Dialog):
    def __init__(self, parent: tk.Misc, players: Players) -> None:
        super().__init__(parent, "Add a class", "Paste or type the names, one on each line.")
        self._players = players
        self._names: list[str] = []
        area = TextArea(self.body)
        self._lines = area.lines
        self._lines.configure(height=5)
        self._preview = Paragraph(self.body, font="small", tone="quiet")
        easy = Switch(self.body, "Set them all to Easy", False)
        self.body.stack(area, self._preview, easy, gap=6)

        def add() -> None:
            players.add_class(self._names, easy.on.get())

        self.offer(Action("Add Players", add, lambda: bool(self._names)))
        self._lines.edited.connect(self._read)
        self._read()
        self.give_focus(self._lines)

    def _read(self) -> None:
        listing = read_names(self._lines.text)
        self._names = names = [entry.text for entry in listing.entries]
        notes = listing.notes
        shown = ", ".join(names[:_NAMED]) + ("…" if names[_NAMED:] else ".")
        found = [f"{plural(len(names), 'name')}: {shown}"] if names else []
        if known := sum(bool(self._players.find(name)) for name in names):
            found.append(f"{known:,} {'is a player' if known == 1 else 'are players'} already.")
        text = "\n".join([*found, *notes[:_MOST_NOTES]]) or "Numbers and bullets are left out."
        self._preview.set(text, "highlight" if notes else None)
        self.refresh_buttons()
