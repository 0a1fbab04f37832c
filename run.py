"""Play with `python run.py`, or run the tests with `python run.py test`.

The first start makes a private environment in .venv. Any other arguments go to the game.

This file must parse on every Python, however old, so that it can say what is needed. The work is
done in tools/bootstrap.
"""

import os
import sys

sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))

problem = None
if sys.version_info < (3, 10):
    problem = (
        "Spinny Letters needs Python 3.10 or newer, and this is %d.%d: "
        "install the latest from https://www.python.org/downloads/ and try again."
    ) % sys.version_info[:2]
elif sys.platform == "win32" and sys.maxsize < 2**32:  # msgspec has no wheel for it.
    problem = (
        "Spinny Letters needs 64-bit Python, and this one is 32-bit: uninstall it, install the "
        "64-bit one from https://www.python.org/downloads/windows/ and try again."
    )

if problem:
    if "--no-terminal" in sys.argv and sys.version_info >= (3, 7):
        from tools.bootstrap import dialogs

        dialogs.alert(problem)
    sys.exit(problem)

if __name__ == "__main__":
    from tools.bootstrap import launch

    sys.exit(launch.main(sys.argv[1:]))
