"""Looks over the window for what a player would see as a flaw."""

from itertools import combinations
from tkinter import ttk

from spinny_letters.ui.kit.labels import Paragraph
from spinny_letters.ui.kit.scrolling import scrollers_of
from spinny_letters.ui.theme.theme import theme_of
from tests.ui.player import WITH_TEXT


def contrast(one, other):
    """WCAG's ratio, for two colors written #rrggbb."""

    def luminance(color):
        levels = (level / 255 for level in bytes.fromhex(color[1:]))
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in levels
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def flaws(player):
    """Text that is cut off, lies on other text or is too faint, and a body with no room."""
    labels = [w for w in player.widgets(WITH_TEXT) if str(w["text"]) and w is not player.app.toast]
    found = [f"{w['text']!r} is cut off" for w in labels if _is_cut_off(w)]
    found += [f"{w['text']!r} is faint" for w in labels if _is_faint(w)]
    scrollers, boxes = {w: scrollers_of(w) for w in labels}, {w: box_of(w) for w in labels}
    for one, other in combinations(labels, 2):
        if scrollers[one] == scrollers[other] and _overlap(boxes[one], boxes[other]):
            found.append(f"{one['text']!r} lies on {other['text']!r}")
    front = player.app.shell.dialog or player.app.shell.screen
    if front.scroller.room < min(player.root.winfo_height() / 4, front.body.winfo_reqheight()):
        found.append(f"the body has only {front.scroller.room} pixels")
    return found


def box_of(widget):
    x, y = widget.winfo_rootx(), widget.winfo_rooty()
    return x, y, x + widget.winfo_width(), y + widget.winfo_height()


def _overlap(one, other):
    return all(one[axis] < other[axis + 2] and other[axis] < one[axis + 2] for axis in (0, 1))


def _is_cut_off(widget):
    if widget.winfo_height() < widget.winfo_reqheight():
        return True
    if isinstance(widget, Paragraph):
        font = ttk.Style(widget).lookup(widget["style"], "font")
        longest = max(str(widget["text"]).split() or [""], key=len)
        # A path may break anywhere. A word may not.
        if (
            longest.isalpha()
            and widget.tk.call("font", "measure", font, longest) > widget.winfo_width()
        ):
            return True
    elif widget.winfo_width() < widget.winfo_reqwidth():
        return True
    left, top, right, bottom = box_of(widget)
    outer = widget.master
    while outer:
        bounds = box_of(outer)
        if left < bounds[0] or right > bounds[2]:
            return True
        if not scrollers_of(widget) and (top < bounds[1] or bottom > bounds[3]):
            return True
        outer = outer.master
    return False


def _is_faint(widget):
    if widget.instate(["disabled"]):
        return False
    style = theme_of(widget).ttk
    ink, fill = (
        str(style.lookup(widget["style"], part, widget.state()))
        for part in ("foreground", "background")
    )
    return contrast(ink, fill) < 4.5
