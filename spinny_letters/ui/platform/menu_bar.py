"""The menus at the top of a Mac's screen, where Tk would otherwise put its own."""

import re
import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ..actions import Action


def add_menu_bar(
    root: tk.Tk, menus: Mapping[str, Sequence[Action]], run: Callable[[Action], object]
) -> None:
    """The keys beside the entries are for show: Tk leaves those to the window's own bindings."""
    # An older Tk runs the entry as well as the binding, so a switch would undo itself.
    version = re.findall(r"\d+", str(root.tk.call("package", "present", "Tk")))
    show_keys = tuple(map(int, version)) >= (8, 6, 13)
    bar = tk.Menu(root, tearoff=False)
    bar.add_cascade(menu=tk.Menu(bar, name="apple", tearoff=False))  # Tk adds Hide and Quit.
    for title, actions in menus.items():
        menu = tk.Menu(bar, tearoff=False)
        for action in actions:
            keys = (key.replace("Ctrl+", "Command-") for key in action.keys if "Ctrl+" in key)
            shown = next(keys, "").replace("Enter", "Return") if show_keys else ""
            menu.add_command(
                label=action.label.title(), accelerator=shown, command=partial(run, action)
            )
        bar.add_cascade(label=title, menu=menu)
    bar.add_cascade(label="Window", menu=tk.Menu(bar, name="window", tearoff=False))
    root.configure(menu=bar)
