"""What run.py does: see that the private environment is ready, then start the game or the tests.

Every start comes through here, so anything that only set-up needs is imported when it is needed.
"""

import io
import sys
from collections.abc import Callable
from contextlib import redirect_stderr
from pathlib import Path

from . import environment

NO_TERMINAL = "--no-terminal"
"""As the first argument, says that nobody can see standard error, so dialogs are to be used."""

_INTERRUPTED = 130
_DIALOG_LINES = 12


def main(arguments: list[str]) -> int:
    """Run the game or the tests, and return the exit code."""
    try:
        if arguments[:1] == [NO_TERMINAL]:
            return _play_with_dialogs(arguments[1:])
        if arguments[:1] == ["test"]:
            return _test(arguments[1:])
        return _play(arguments) if _prepare(environment.GAME, _say) else 1
    except KeyboardInterrupt:
        return _INTERRUPTED


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _prepare(part: str, tell: Callable[[str], None]) -> bool:
    if environment.is_ready(part):
        return True
    from . import installer

    try:
        installer.set_up(part, tell)
    except installer.SetupError as error:
        _say(str(error))
        return False
    return True


def _play(arguments: list[str]) -> int:
    # Borrowing the environment's packages saves starting a second Python. Those of the system are
    # put out of reach, as they would be inside it.
    hidden = {"site-packages", "dist-packages"}
    standard = [entry for entry in sys.path if Path(entry).name not in hidden]
    sys.path[:] = [str(environment.PROJECT), *standard, *map(str, environment.package_folders())]
    from spinny_letters import cli

    return cli.main(arguments)


def _play_with_dialogs(arguments: list[str]) -> int:
    from . import dialogs

    with redirect_stderr(io.StringIO()) as errors:
        try:
            with dialogs.Progress() as progress:
                ready = _prepare(environment.GAME, progress.show)
            code = _play(arguments) if ready else 1
        except SystemExit as stop:
            code = 1 if stop.code else 0
        except Exception as error:
            _say(f"Spinny Letters stopped unexpectedly: {error!r}")
            code = 1
    if code and errors.getvalue():
        dialogs.alert("\n".join(errors.getvalue().splitlines()[-_DIALOG_LINES:]))
    return code


def _test(arguments: list[str]) -> int:
    import subprocess

    if not (_prepare(environment.GAME, _say) and _prepare(environment.TESTS, _say)):
        return 1
    command = [
        str(environment.python_in(environment.FOLDER)),
        "-m",
        "pytest",
        "--numprocesses=auto",
        "--dist=worksteal",
        *arguments,
    ]
    return subprocess.call(command, cwd=environment.PROJECT)
