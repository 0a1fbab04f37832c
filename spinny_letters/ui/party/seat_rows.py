"""Who is at the table, a row each."""

import tkinter as tk

from ...rules.game.players import Seat
from ..kit.frames import Frame, show
from ..kit.labels import OneLine
from ..kit.portraits import Portrait
from .wording import called


class SeatRows(Frame):
    """Row 0 is free for titles. The names take whatever width the other cells leave."""

    NAMES = 2
    """Their column."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.stretch(self.NAMES)
        self._faces: list[Portrait] = []
        self._face_size = 36

    def add(self, seat: Seat, *cells: tk.Widget, lead: tk.Widget | None = None) -> None:
        """The cells follow the name, and `lead` comes before the face."""
        face, name = Portrait(self, seat), OneLine(self, called(seat), "strong")
        self._faces.append(face)
        row, gap = len(self._faces), self.theme.px(4)
        for column, cell in enumerate((lead, face, name, *cells)):
            if cell:
                cell.grid(row=row, column=column, padx=gap, pady=gap)
        name.grid(sticky="ew")
        self.size_faces(self._face_size)

    def size_faces(self, size: int) -> None:
        """At 0 they leave their room to the names."""
        self._face_size = size
        for face in self._faces:
            face.need(max(1, size))
            show(face, size)

    def clear(self) -> None:
        super().clear()
        self._faces = []
