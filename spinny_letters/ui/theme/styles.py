"""Recipes for ttk styles. Each is given the theme, its style's name, and the roles to use.

`ground` is the role of whatever lies behind the widget.
"""

import tkinter as tk
from typing import Any, Literal, NamedTuple

from .art import Picture, Plate, plate_picture
from .fonts import Font
from .palettes import Role, mix
from .theme import Theme

ButtonKind = Literal["main", "plain", "small", "link", "good", "yes", "danger", "chip"]


class ButtonLook(NamedTuple):
    font: Font
    ink: Role
    fill: Role
    padding: tuple[int, int]
    radius: int
    edge: Role = "shadow"
    depth: int = 0


def button_look(look: ButtonKind, ground: Role) -> ButtonLook:
    face = face_on(ground)
    return {
        "main": ButtonLook("heading", "ink", "accent", (26, 10), 14, "accent_edge", 5),
        "plain": ButtonLook("strong", "text", face, (16, 9), 13, depth=3),
        "small": ButtonLook("small", "text", face, (11, 4), 10, depth=2),
        "link": ButtonLook("strong", "text", ground, (10, 7), 10),
        "good": ButtonLook("strong", "on_color", "good", (12, 4), 14),
        "yes": ButtonLook("strong", "on_color", "good", (16, 9), 13, depth=3),
        "danger": ButtonLook("strong", "on_color", "bad", (16, 9), 13, depth=3),
        "chip": ButtonLook("strong", "text", face, (12, 4), 14),
    }[look]


def face_on(ground: Role) -> Role:
    """The fill that stands out from a ground."""
    return "raised" if ground == "surface" else "surface"


def button_colors(theme: Theme, look: ButtonLook, ground: Role) -> dict[str, tuple[str, str]]:
    """A button's ink and fill, by state."""
    ink, fill = theme[look.ink], theme[look.fill]
    lit = mix(fill, theme["text" if look.ink == "text" else "tile"], 0.1)
    return {
        "disabled": (mix(theme["quiet"], theme[ground], 0.35), mix(fill, theme[ground], 0.85)),
        "active": (ink, lit),
        "": (ink, fill),
    }


def base(theme: Theme, name: str) -> None:
    """What stock widgets get, such as those of the file dialog on X11."""
    text, back, face = theme["text"], theme["background"], theme["surface"]
    theme.ttk.configure(
        ".",
        background=back,
        foreground=text,
        fieldbackground=theme["well"],
        troughcolor=theme["well"],
        bordercolor=theme["outline"],
        lightcolor=face,
        darkcolor=face,
        arrowcolor=text,
        insertcolor=text,
        selectbackground=theme["accent"],
        selectforeground=theme["ink"],
        font=theme.font("body"),
    )
    theme.ttk.map(".", background=[])  # Or every style below would have to undo it.
    for style in ("TButton", "TMenubutton", "TCheckbutton", "TScrollbar"):
        theme.ttk.map(style, background=[("disabled", back), ("active", theme["raised"])])
    theme.ttk.map("TButton", bordercolor=[("alternate", theme["highlight"])])


def frame(theme: Theme, name: str, ground: Role) -> None:
    _lay_out(theme, name, "background")
    theme.ttk.configure(name, background=theme[ground])


def card(theme: Theme, name: str, ground: Role) -> None:
    plate = Plate(theme[ground], theme["surface"], theme.px(16), border=theme["border"])
    chosen = plate._replace(border=theme["highlight"], border_width=theme.px(3))
    hover = plate._replace(border=theme["outline"], border_width=theme.px(2))
    plates = {"selected": chosen, "active": hover, "": plate}
    _lay_out(theme, name, _plates(theme, plates, (200, 120)))
    theme.ttk.configure(name, background=theme["surface"])


def label(theme: Theme, name: str, font: Font, tone: Role, ground: Role) -> None:
    _lay_out(theme, name, "Label.label")
    theme.ttk.configure(
        name, font=theme.font(font), foreground=theme[tone], background=theme[ground]
    )


def badge(theme: Theme, name: str, font: Font, fill: Role, ground: Role) -> None:
    plate = Plate(theme[ground], theme[fill], theme.px(13))
    _lay_out(theme, name, _plates(theme, {"": plate}), "Label.padding", "Label.label")
    theme.ttk.configure(
        name,
        font=theme.font(font),
        foreground=theme["ink" if fill == "accent" else "on_color"],
        background=theme[fill],
        padding=(theme.px(12), theme.px(4)),
    )


def button(theme: Theme, name: str, kind: ButtonKind, ground: Role) -> None:
    look = button_look(kind, ground)
    colors = button_colors(theme, look, ground)
    ink, fill = colors[""]
    depth, (across, down) = theme.px(look.depth), map(theme.px, look.padding)
    border = theme["border"] if look.ink == "text" and kind != "link" else ""
    plate = Plate(theme[ground], fill, theme.px(look.radius), theme[look.edge], depth, border)
    plate = plate._replace(border_width=theme.px(2))
    lit = plate._replace(fill=colors["active"][1])
    plates = {
        "disabled": plate._replace(fill=colors["disabled"][1], depth=0),
        "pressed": lit._replace(depth=0),
        "focus active": lit._replace(ring=ink),
        "focus": plate._replace(ring=ink),
        "active": lit,
        "": plate,
    }
    _lay_out(theme, name, _plates(theme, plates), "Button.padding", "Button.label")
    theme.ttk.configure(
        name,
        font=theme.font(look.font),
        foreground=ink,
        background=fill,
        padding=(across, down, across, down + depth),
        anchor="center",
        justify="center",
        space=theme.px(8),
    )
    selected = theme["highlight"] if kind == "link" else ink
    theme.ttk.map(
        name,
        foreground=[("disabled", colors["disabled"][0]), ("selected", selected)],
        padding=[("pressed", (across, down + depth, across, down))],
    )


def tab(theme: Theme, name: str, font: Font, chosen: Role, resting: Role, ground: Role) -> None:
    """One of a row of choices: a radio button."""
    ink = theme["ink" if chosen == "accent" else "on_color"]
    rest = theme["quiet" if resting == ground else "text"]
    plate = Plate(theme[ground], theme[resting], theme.px(12), border_width=theme.px(2))
    plates = {
        "selected focus": plate._replace(fill=theme[chosen], ring=ink),
        "selected": plate._replace(fill=theme[chosen]),
        "focus": plate._replace(ring=rest),
        "active": plate._replace(fill=mix(theme[resting], theme["text"], 0.1)),
        "": plate,
    }
    _lay_out(theme, name, _plates(theme, plates), "Button.padding", "Button.label")
    theme.ttk.configure(
        name,
        font=theme.font(font),
        foreground=rest,
        background=theme[resting],
        padding=(theme.px(15 if font == "heading" else 10), theme.px(7)),
        anchor="center",
    )
    theme.ttk.map(name, foreground=[("selected", ink)], background=[("selected", theme[chosen])])


def switch(theme: Theme, name: str, ground: Role, side: str) -> None:
    def image(on: bool, focus: bool) -> tk.PhotoImage:
        track, knob = theme["good" if on else "well"], theme["on_color" if on else "quiet"]
        border = theme["text" if focus else "good" if on else "outline"]
        size = theme.text_px(28)
        plate = Plate(theme[ground], track, size // 2, border=border)
        return theme.image(_switch, plate._replace(border_width=theme.px(2 + focus)), knob, on)

    images = {
        "selected focus": image(True, True),
        "selected": image(True, False),
        "focus": image(False, True),
        "": image(False, False),
    }
    knob = theme.element(images)
    text = {"side": "left", "children": [("Checkbutton.label", {"side": "left"})]}
    parts = [(knob, {"side": side}), ("Checkbutton.padding", text)]
    theme.ttk.layout(name, parts)  # type: ignore[arg-type]
    theme.ttk.configure(
        name,
        padding=(theme.px(12 if side == "left" else 0), 0, 0, 0),
        font=theme.font("strong"),
        foreground=theme["text"],
        background=theme[ground],
        wraplength=theme.text_px(190),
    )


def field(theme: Theme, name: str, ground: Role) -> None:
    """A text box, or the frame round a text area."""
    plate = Plate(theme[ground], theme["well"], theme.px(11), border=theme["outline"])
    plate = plate._replace(border_width=theme.px(2))
    plates = {"focus": plate._replace(border=theme["highlight"]), "": plate}
    _lay_out(theme, name, _plates(theme, plates, (200, 80)), "Entry.padding", "Entry.textarea")
    theme.ttk.configure(
        name,
        foreground=theme["text"],
        background=theme["well"],
        padding=(theme.px(12), theme.px(9)),
        insertwidth=theme.px(2),
    )
    theme.ttk.map(name, selectbackground=[("!focus", theme["quiet"])], selectforeground=[])


def answer(theme: Theme, name: str, ground: Role) -> None:
    """The spelling test's box, which looks like one long tile."""
    plate = Plate(theme[ground], theme["tile"], theme.px(20), theme["tile_edge"], theme.px(6))
    plates = {"": plate._replace(border=theme["tile_border"], border_width=theme.px(2))}
    _lay_out(theme, name, _plates(theme, plates, (200, 80)), "Entry.padding", "Entry.textarea")
    theme.ttk.configure(
        name,
        foreground=theme["ink"],
        background=theme["tile"],
        padding=tuple(map(theme.px, (20, 14, 20, 20))),
        insertcolor=theme["accent_edge"],
        insertwidth=theme.px(3),
    )


def slider(theme: Theme, name: str, ground: Role) -> None:
    size = theme.text_px(24)
    back, line = theme[ground], theme["outline"]
    knob = Plate(back, theme["accent"], size // 2, border=theme["highlight"])
    knobs = {
        "focus": theme.image(plate_picture, knob._replace(ring=theme["ink"]), size, size),
        "": theme.image(plate_picture, knob, size, size),
    }
    rail = theme.image(plate_picture, Plate(back, line, 0), 64, size // 5)
    track = theme.element({"": rail}, "trough", sticky="ew")
    slides = theme.element(knobs, part="slider")
    theme.ttk.layout(name, [(track, {"sticky": "nsew"}), (slides, {"side": "left", "sticky": ""})])
    theme.ttk.configure(name, background=back)


def scrollbar(theme: Theme, name: str, ground: Role) -> None:
    width, back = theme.px(10), theme[ground]
    thumb = theme.image(plate_picture, Plate(back, theme["outline"], width // 2), width, 80)
    element = theme.element(
        {"": thumb}, part="thumb", border=(0, width // 2), padding=0, height=3 * width, sticky="ns"
    )
    trough: Any = {"sticky": "ns", "children": [(element, {"sticky": "ns"})]}
    theme.ttk.layout(name, [("Vertical.Scrollbar.trough", trough)])
    theme.ttk.configure(name, background=back, troughcolor=back, bordercolor=back)


def _plates(theme: Theme, plates: dict[str, Plate], size: tuple[int, int] = (120, 52)) -> str:
    """An element that stretches. Tk tiles its middle, so a larger picture redraws sooner."""
    width, height = map(theme.px, size)
    images = {s: theme.image(plate_picture, plate, width, height) for s, plate in plates.items()}
    corner, depth = plates[""].radius, plates[""].depth
    border = (corner, corner, corner, corner + depth)
    return theme.element(images, border=border, padding=0, width=2 * corner, height=2 * corner)


def _lay_out(theme: Theme, name: str, *elements: str) -> None:
    """Each element fills the one before it."""
    layout: list[Any] = []
    for element in reversed(elements):
        layout = [(element, {"sticky": "nsew", **({"children": layout} if layout else {})})]
    theme.ttk.layout(name, layout)


def _switch(track: Plate, knob: str, on: bool) -> Picture:
    half = track.radius
    picture = Picture(3.7 * half, 2 * half, track.ground)
    picture.plate(picture.box, track)
    picture.disc(picture.box.width - half if on else half, half, 0.64 * half, knob)
    return picture
