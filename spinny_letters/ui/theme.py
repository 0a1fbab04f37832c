"""Every colour, the type scale and the shared sizes, in design units that the stage scales."""

from typing import NamedTuple

WIDTH, HEIGHT = 1024, 600
MARGIN = 40
HEADER = 46
FOOTER = 36
CORNER = 7
LIP = 4
"""The depth of a button or a tile."""

SMALLEST_WINDOW = (820, 480)
FIRST_SCALE = 1.125

NIGHT = "#140B0D"
BACKDROP = "#211315"
PANEL = "#301C1C"
RAISED = "#4E2E28"
RAISED_LIT = "#643B31"
EDGE = "#6B4236"
CREAM = "#FFF3DC"
SAND = "#C9A878"
MUTED = "#D2B49C"
AMBER = "#FFB52E"
AMBER_LIT = "#FFCB63"
AMBER_DEEP = "#A8620F"
ORANGE = "#FF8A3D"
RED = "#FF7F70"
GREEN = "#8FE3A1"
INK = "#241214"

SUNSET = ("#FFF0B8", "#FFDD7A", "#FFC845", AMBER, "#FF9C33", ORANGE, "#FF7147")
"""The rows of the marquee lettering, from the top."""
MARQUEE_SHADOW = "#6E1F24"

DARK_SURFACES = (NIGHT, BACKDROP, PANEL, RAISED)
TEXT_ON = {
    **dict.fromkeys(DARK_SURFACES, (CREAM, MUTED, AMBER, ORANGE, RED, GREEN)),
    RAISED_LIT: (CREAM, MUTED),
    **dict.fromkeys((CREAM, AMBER, AMBER_LIT, GREEN), (INK,)),
}
"""Which text colours may stand on which surface."""

FAMILIES = {"win32": "Segoe UI", "aqua": "Avenir Next", "x11": "Noto Sans"}
"""By windowing system. Where one is missing, the system's own sans serif stands in."""


class Font(NamedTuple):
    size: float
    style: str = ""


TINY = Font(11)
SMALL = Font(14)
LABEL = Font(14, "bold")
BODY = Font(17)
STRONG = Font(17, "bold")
LARGE = Font(26, "bold")
WORD = Font(40, "bold")
REEL = Font(104, "bold")


class Look(NamedTuple):
    """The colours of a button or a tile."""

    face: str
    hover: str
    lip: str
    text: str
    key: str


PRIMARY = Look(AMBER, AMBER_LIT, AMBER_DEEP, INK, INK)
PLAIN = Look(RAISED, RAISED_LIT, NIGHT, CREAM, MUTED)
GO = Look(GREEN, CREAM, "#3E8A55", INK, INK)
TILE = Look(CREAM, AMBER_LIT, SAND, INK, INK)


def blend(start: str, end: str, amount: float) -> str:
    """The colour that lies that far from one to the other."""
    channels = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in channels).hex()
