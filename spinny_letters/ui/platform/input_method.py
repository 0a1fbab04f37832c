"""Keeps X11's input method, which types accents and Chinese, for when a text box has the focus.

While it is on, Tk registers every widget that it draws. With IBus, as on Ubuntu and Fedora, each
is a slow exchange with another program, and a screen takes several times as long to open.
"""

import tkinter as tk


def keep_for_text_boxes(root: tk.Tk) -> None:
    def turn_on(box: tk.Misc | str) -> None:
        if str(root.tk.call("focus")) == str(box) and not _is_on(root):
            root.tk.call("tk", "useinputmethods", True)
            if _is_on(root):  # It hears of the focus only by this event.
                root.tk.call("event", "generate", box, "<FocusIn>")

    def focused(event: "tk.Event[tk.Misc]") -> None:
        if root.tk.call("winfo", "class", event.widget) in ("TEntry", "Text"):
            root.after_idle(turn_on, event.widget)  # By then the box's screen is drawn.
        else:
            turn_off(root)

    turn_off(root)
    root.bind_all("<FocusIn>", focused, add=True)


def turn_off(widget: tk.Misc) -> None:
    """Until a text box next takes the focus."""
    widget.tk.call("tk", "useinputmethods", False)


def _is_on(widget: tk.Misc) -> bool:
    return bool(widget.tk.call("tk", "useinputmethods"))
