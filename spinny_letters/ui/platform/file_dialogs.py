"""The system's file dialogs. Each gives None if the player chooses nothing."""

import tkinter as tk
from collections.abc import Callable, Sequence
from pathlib import Path
from tkinter import filedialog, ttk

Kinds = Sequence[tuple[str, str]]
"""Each a name, and its patterns."""


def ask_to_open(parent: tk.Misc, title: str, kinds: Kinds) -> Path | None:
    return _ask(filedialog.askopenfilename, parent, title=title, filetypes=kinds)


def ask_for_folder(parent: tk.Misc, title: str) -> Path | None:
    return _ask(filedialog.askdirectory, parent, title=title, mustexist=True)


def ask_to_save(parent: tk.Misc, title: str, name: str, kinds: Kinds = ()) -> Path | None:
    options = {"initialfile": name, "defaultextension": Path(name).suffix, "filetypes": kinds}
    return _ask(filedialog.asksaveasfilename, parent, title=title, **options)


def _ask(dialog: Callable[..., object], parent: tk.Misc, **options: object) -> Path | None:
    window = parent.winfo_toplevel()
    if window.tk.call("tk", "windowingsystem") == "x11":
        _tidy(window)
    try:
        chosen = dialog(parent=window, initialdir=Path.home(), **options)
    except tk.TclError:
        if window.children:
            raise
        return None  # The window was closed under the dialog.
    return Path(str(chosen)) if chosen else None


def _tidy(window: tk.Misc) -> None:
    """X11 gets Tk's own dialog, which is small and white, and begins with the hidden folders."""
    tcl, style = window.tk, ttk.Style(window)
    tcl.call("auto_load", "::tk::dialog::file::")  # Loading it resets these two.
    tcl.call("set", "::tk::dialog::file::showHiddenVar", 0)
    tcl.call("set", "::tk::dialog::file::showHiddenBtn", 1)
    # Tk's Ctrl+A goes to the start of the line, so a new name would be joined to the old one.
    window.event_add("<<SelectAll>>", "<Control-Key-a>", "<Control-Lock-Key-A>")
    window.event_delete("<<LineStart>>", "<Control-Key-a>", "<Control-Lock-Key-A>")
    ink, ground = style.lookup(".", "foreground"), style.lookup(".", "fieldbackground") or "white"
    size = f"-width {window.winfo_width() * 2 // 3} -height {window.winfo_height() * 2 // 5}"
    for name in ("__tk_filedialog", "__tk_choosedir"):
        tcl.call("destroy", f".{name}")  # Tk would use the last one again, in its old colors.
        for option, value in (("foreground", ink), ("background", ground)):
            for kind in ("Canvas", "Menu"):
                window.option_add(f"*{name}*{kind}.{option}", value)
        icons = f".{name}.contents.icons"
        files = f"{icons}.cHull.canvas"
        # Tk turns a name black once it is no longer chosen, and leaves it with no tag.
        names = "!(icon||rect||selection||selectionText)"
        recolor = f"catch {{{files} itemconfigure {names} -fill {ink}}}"
        finish = f"""
            {files} configure {size} -background {ground}
            bind {icons} <<ListboxSelect>> {{+after idle {{{recolor}}}}}
        """
        tcl.call("after", "idle", f"catch {{{finish}}}")  # Built by then, and not yet centered.
