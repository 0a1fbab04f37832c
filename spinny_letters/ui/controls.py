"""Routes the mouse and the keyboard focus to whatever can be pressed on the stage."""

from . import theme
from .keyboard import Key
from .stage import Box, Stage

_STEPS = {"Tab": 1, "Down": 1, "Right": 1, "Up": -1, "Left": -1}


class Control:
    """Something on the stage that can be clicked, or reached with Tab."""

    label: str
    box: Box
    typing = False
    """Whether it takes typed text while it has the focus."""

    def activate(self) -> None:
        raise NotImplementedError

    def hover(self, on: bool) -> None:
        pass

    def focus(self) -> None:
        pass

    def blur(self) -> None:
        pass

    def cancel(self) -> None:
        """Undo the typing since it took the focus."""


class Controls:
    """The controls on the stage, in Tab order.

    A click never takes the focus, so Space and Enter keep their meaning after one.
    """

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.all: list[Control] = []
        self.focused: Control | None = None
        self._hovered: Control | None = None

    def add(self, control: Control) -> None:
        self.all.append(control)

    def remove(self, control: Control) -> None:
        self.all = [each for each in self.all if each is not control]
        if control is self.focused:
            self.focus_on(None)
        if control is self._hovered:
            self.point_at(None)

    def clear(self) -> str | None:
        """Forget every control, and return the label of the one that had the focus."""
        label = self.focused.label if self.focused else None
        self.all, self.focused = [], None
        self.point_at(None)
        return label

    def named(self, label: str | None) -> Control | None:
        return next((control for control in self.all if control.label == label), None)

    def under(self, x: float, y: float) -> Control | None:
        """The control at a pixel."""
        point = self.stage.point(x, y)
        return next((each for each in reversed(self.all) if each.box.contains(*point)), None)

    def point_at(self, control: Control | None) -> None:
        if control is not self._hovered:
            for each, on in ((self._hovered, False), (control, True)):
                if each in self.all and each:
                    each.hover(on)
            self._hovered = control
            self.stage.configure(cursor="hand2" if control else "")

    def focus_on(self, control: Control | None) -> None:
        previous, self.focused = self.focused, control
        self.stage.delete("focus")
        if control:
            self.stage.plate(control.box.grown(4), "", theme.CREAM, "focus", theme.CORNER + 2)
            control.focus()
        if previous and previous is not control:
            if previous.typing and not (control and control.typing):
                self.stage.focus_set()
            previous.blur()  # Last, since it may redraw the stage.

    def key(self, key: Key) -> bool:
        """Move the focus, or press what has it. False if the key is for something else."""
        focused = self.focused
        if key.name in _STEPS and self.all and (key.name == "Tab" or not self.typing):
            step = -1 if key.shift else _STEPS[key.name]
            before_all = -1 if step > 0 else 0
            start = self.all.index(focused) if focused else before_all
            self.focus_on(self.all[(start + step) % len(self.all)])
            return True
        if focused and not focused.typing and key.name in ("Return", "space"):
            focused.activate()
            return True
        return False

    @property
    def typing(self) -> bool:
        return bool(self.focused and self.focused.typing)
