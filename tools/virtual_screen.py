"""A private X display, for the tests, the benchmark and the pictures."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def virtual_screen(width: int = 1366, height: int = 768, dpi: int = 96) -> Iterator[str]:
    """Run Xvfb on a free display number, and give the value for DISPLAY."""
    heard, spoken = os.pipe()
    screen = ["-screen", "0", f"{width}x{height}x24", "-dpi", str(dpi)]
    command = ["Xvfb", "-displayfd", str(spoken), "-nolisten", "tcp", "-noreset", *screen]
    with subprocess.Popen(command, pass_fds=[spoken], stderr=subprocess.DEVNULL) as server:
        os.close(spoken)
        try:
            with os.fdopen(heard) as pipe:
                number = pipe.readline().strip()
            if not number:
                raise RuntimeError("Xvfb didn't start.")
            yield f":{number}"
        finally:
            server.terminate()
