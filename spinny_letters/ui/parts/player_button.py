"""Who is playing, and the way to the list of players."""

import tkinter as tk

from ...services.players import Players
from .. import formats
from ..actions import Action
from ..widgets.frames import Card, listen
from ..widgets.labels import Avatar
from ..widgets.menu_button import MenuButton

_LONGEST = 10


class PlayerButton(Card):
    def __init__(self, parent: tk.Misc, players: Players, open_list: Action) -> None:
        super().__init__(parent, (7, 4))
        self._players, self._open_list = players, open_list
        self._avatar, self._button = Avatar(self, "", 0), MenuButton(self, open_list, "link")
        self.line_up(self._avatar, self._button, gap=0)
        self.make_clickable(open_list.run)
        self._refresh()
        listen(self, players.changed, self._refresh)

    def _refresh(self) -> None:
        player = self._players.current
        self._avatar.show(player.name, player.color)
        self._button.set(self._open_list.named(formats.shortened(player.name, _LONGEST)))
