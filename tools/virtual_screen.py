"""A private desktop, for the tests, the benchmark and the pictures."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def virtual_screen(
    width: int = 1366, height: int = 768, dpi: int = 96, *, managed: bool = False
) -> Iterator[str]:
    """Run Xvfb on a free display number, and give the value for DISPLAY.

    With `managed`, Openbox moves the focus, frames the windows and answers a resize late, as
    every player's window manager does. A picture or a timing is better off without.
    """
    screen = ["-screen", "0", f"{width}x{height}x24", "-dpi", str(dpi)]
    with _running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen) as number:
        display = f":{number}"
        if not managed:
            yield display
            return
        # In a home of its own, it neither follows the user's settings nor leaves its log there.
        with tempfile.TemporaryDirectory() as home:
            private = {"DISPLAY": display, "XDG_CONFIG_HOME": home, "XDG_CACHE_HOME": home}
            with _running("openbox", "--sm-disable", "--startup", "echo ready", **private):
                yield display


@contextmanager
def _running(*command: str, **variables: str) -> Iterator[str]:
    """Run a program that prints a line once it is ready, and give that line."""
    with subprocess.Popen(
        command,
        env=os.environ | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as program:
        try:
            if not (program.stdout and (line := program.stdout.readline().strip())):
                raise RuntimeError(f"{command[0]} didn't start.")
            yield line
        finally:
            program.terminate()
