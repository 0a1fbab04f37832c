"""Set-up's progress and failures, for a player who has no terminal.

`alert` also tells of a Python that is too old or has no Tk, so it uses the system's own dialogs,
and this file must load on Python 3.7.
"""

from __future__ import annotations

import sys
from contextlib import AbstractContextManager, suppress
from pathlib import Path

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from subprocess import Popen

TITLE = "Spinny Letters"
_ICON = Path(__file__).resolve().parents[2] / "spinny_letters" / "data" / "icon-64.png"
_DARK, _WARM, _CREAM, _AMBER = "#1E1214", "#33201F", "#FFF3DC", "#FFB52E"


def alert(text: str) -> None:
    """Show an error, and wait until the player has dismissed it."""
    if sys.platform == "win32":
        import ctypes

        error_icon, in_front = 0x10, 0x10000
        ctypes.windll.user32.MessageBoxW(None, text, TITLE, error_icon | in_front)
    else:
        import subprocess

        for command in _alert_commands(text):
            with suppress(OSError):
                subprocess.call(command)
                return
        _alert_with_tk(text)


def _alert_commands(text: str) -> list[list[str]]:
    if sys.platform == "darwin":
        script = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run"
        commands = [["osascript", "-e", script, TITLE, text]]
    else:
        commands = [
            ["zenity", "--error", "--no-markup", "--title", TITLE, "--text", text],
            ["kdialog", "--title", TITLE, "--error", text],
        ]
    return commands


def _alert_with_tk(text: str) -> None:
    with suppress(ImportError):
        from tkinter import TclError, Tk, messagebox

        with suppress(TclError):
            Tk().withdraw()
            messagebox.showerror(TITLE, text)


class Progress(AbstractContextManager):  # type: ignore[type-arg]  # Not generic in 3.7.
    """A window that opens at the first `show`, and closes at the end of the `with` block.

    It is a program of its own, so that it moves while set-up blocks, and so that the game is
    still the first to start Tk here, which it must be to look sharp on Windows.
    """

    def __init__(self) -> None:
        self._window: Popen[bytes] | None = None

    def show(self, text: str) -> None:
        from subprocess import DEVNULL, PIPE, Popen

        with suppress(OSError):  # With no Tk or no display, set-up goes on unseen.
            if self._window is None:
                command = [sys.executable, __file__]
                self._window = Popen(command, bufsize=0, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL)
            assert self._window.stdin
            self._window.stdin.write(f"{text}\n".encode(errors="replace"))

    def __exit__(self, *error: object) -> None:
        if self._window is not None:
            self._window.communicate()


def _show_progress() -> None:
    """Show the latest line of standard input, until it ends."""
    import threading
    import tkinter as tk
    from tkinter import ttk

    lines = [""]
    reader = threading.Thread(target=lines.extend, args=[map(bytes.decode, sys.stdin.buffer)])
    reader.start()

    root = tk.Tk()
    root.title(f"Setting up {TITLE}")
    root.resizable(False, False)
    root.configure(background=_DARK, padx="18p", pady="18p")
    icon = tk.PhotoImage(file=_ICON)
    root.iconphoto(True, icon)
    style = ttk.Style()
    style.theme_use("default")
    style.configure("TProgressbar", background=_AMBER, troughcolor=_WARM, borderwidth=0)
    tk.Label(root, image=icon, background=_DARK).pack()
    label = tk.Label(root, background=_DARK, foreground=_CREAM, height=4, wraplength="300p")
    label.pack()
    bar = ttk.Progressbar(root, mode="indeterminate", length="300p")
    bar.pack()
    bar.start(20)

    def refresh() -> None:
        label.configure(text=lines[-1].strip())
        root.after(50, refresh if reader.is_alive() else root.destroy)

    refresh()
    root.eval("tk::PlaceWindow . center")
    root.mainloop()


if __name__ == "__main__":
    _show_progress()
