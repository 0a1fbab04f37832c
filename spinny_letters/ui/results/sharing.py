"""A result for a friend."""

import tkinter as tk
from functools import partial

from ...rules.record.result import Result
from ...services.dailies import Dailies
from .. import actions
from ..actions import Action
from ..kit.dialogs import Dialog
from ..kit.formats import rank_name
from ..kit.labels import Paragraph
from ..kit.text_boxes import TextBox
from ..platform import clipboard

_CHALLENGE = (
    "Paste it into a message to a friend. It gives no word away, and its code lets them play "
    "the same letters against your score."
)
_REPLY = "Paste it into a message to {}. It says who won, and its code lets them compare."


def share_action(parent: tk.Misc, result: Result, dailies: Dailies) -> Action | None:
    """None for a game whose deals a friend can't be given."""
    if result.deals is None:
        return None
    action = actions.COPY_RESULT.does(partial(_share, parent, result, dailies))
    if result.lead is not None:
        return action.named("Send a reply")
    return action.named("Share result") if result.mode.daily else action


def _share(parent: tk.Misc, result: Result, dailies: Dailies) -> None:
    message = dailies.message(result, rank_name(result.mode, result.rank))
    clipboard.write(parent, message)
    advice = _CHALLENGE if result.lead is None else _REPLY.format(result.rival or "your friend")
    dialog = Dialog(parent, "Your result is copied", advice)
    line = TextBox(dialog.body, message.splitlines()[-1])
    line.state(["readonly"])
    note = Paragraph(dialog.body, "Its last line is enough by itself:", "small", "quiet")
    dialog.body.stack(note)
    dialog.body.stack(line, gap=6)
    dialog.offer(cancel="Done")
