"""run.py, in a copy of the project that has a tiny game and installs tiny wheels from a folder."""

import ast
import json
import os
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tools.bootstrap import environment, installer

PROJECT = Path(__file__).parents[1]
LAUNCHERS = ["run.py", "play-windows.pyw", "play-mac-linux.command"]

PYPROJECT = """\
dependencies = [
    "miniaudio>=1",
    "pebble",
]
test = ["pytest"]
"""
GAME = """\
import json, os, sys
from importlib.util import find_spec

def main(arguments):
    import pebble
    if "fail" in arguments:
        print("No display.", file=sys.stderr)
        return 3
    print(json.dumps({"arguments": arguments, "cwd": os.getcwd(), "pip": find_spec("pip").origin}))
    return 0
"""
ANOTHER_PYTHON = "import importlib.machinery as m; m.EXTENSION_SUFFIXES.insert(0, '.cp399.pyd')"
PRINT_DIALOGS = """\
sys.path.insert(0, os.path.dirname(sys.argv[0]))
from tools.bootstrap import dialogs
dialogs.alert = lambda text: print("alert:", text)
dialogs.Progress.show = lambda self, text: print("progress:", text)
"""


def make_wheel(folder, name, code=""):
    with zipfile.ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", code)
        info = f"{name}-1.dist-info"
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")


class Checkout:
    def __init__(self, parent):
        self.root = parent / "my 100% игра"
        self.venv = self.root / ".venv"
        self.wheels = parent / "wheels"
        for folder in (self.root / "spinny_letters", self.wheels):
            folder.mkdir(parents=True)
        shutil.copytree(PROJECT / "tools", self.root / "tools")
        for name in LAUNCHERS:
            shutil.copy(PROJECT / name, self.root / name)
        (self.root / "pyproject.toml").write_text(PYPROJECT)
        (self.root / "spinny_letters" / "__init__.py").touch()
        (self.root / "spinny_letters" / "cli.py").write_text(GAME)
        make_wheel(self.wheels, "pebble")
        make_wheel(self.wheels, "pytest", "import sys; print(*sys.argv[1:]); sys.exit(5)")

    def start(self, *arguments, before="", file="run.py"):
        """Start a launcher from another folder, after running the code `before` in its Python."""
        script = (
            f"import os, runpy, sys\ndel sys.argv[0]\n{before}\n"
            "runpy.run_path(sys.argv[0], run_name='__main__')"
        )
        variables = {key: value for key, value in os.environ.items() if not key.startswith("PIP_")}
        variables |= {
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": self.wheels.as_uri(),
            "PYTHONIOENCODING": "utf-8",
        }
        return subprocess.Popen(
            [sys.executable, "-c", script, str(self.root / file), *arguments],
            cwd=self.wheels,
            env=variables,
            encoding="utf-8",
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )

    def run(self, *arguments, **options):
        return finish(self.start(*arguments, **options))


def finish(process):
    output, errors = process.communicate(timeout=300)
    return subprocess.CompletedProcess(process.args, process.returncode, output, errors)


@contextmanager
def changed(path, text):
    original = path.read_bytes()
    path.write_text(text)
    try:
        yield
    finally:
        path.write_bytes(original)


@pytest.fixture
def fresh(tmp_path):
    return Checkout(tmp_path)


@pytest.fixture(scope="module")
def ready(tmp_path_factory):
    """A checkout whose set-up was cut off, and which was then started twice at once."""
    checkout = Checkout(tmp_path_factory.mktemp("ready"))
    (checkout.venv / "lib").mkdir(parents=True)
    (checkout.venv / "lib" / "half-copied").touch()
    checkout.first_starts = [finish(process) for process in [checkout.start(), checkout.start()]]
    return checkout


def test_two_first_starts_at_once_both_play_and_only_one_sets_up(ready):
    for start in ready.first_starts:
        assert start.returncode == 0, start.stderr
    assert sum("Setting up" in start.stderr for start in ready.first_starts) == 1


def test_what_an_interrupted_set_up_left_is_cleared(ready):
    assert not (ready.venv / "lib" / "half-copied").exists()


def test_set_up_keeps_standard_output_for_the_game(ready):
    assert [json.loads(start.stdout)["arguments"] for start in ready.first_starts] == [[], []]


def test_the_game_plays_without_sound_if_that_will_not_install(ready):
    assert any("without sound" in start.stderr for start in ready.first_starts)


def test_a_later_start_is_quiet_and_passes_everything_on(ready):
    arguments = ["check", "test", "two words", "", "--no-terminal", "é"]
    result = ready.run(*arguments)
    seen = json.loads(result.stdout)
    assert (result.returncode, result.stderr, seen["arguments"]) == (0, "", arguments)
    assert ready.wheels.samefile(seen["cwd"])
    assert ready.run("fail").returncode == 3


def test_the_game_gets_the_private_packages_and_not_the_systems(ready):
    assert Path(json.loads(ready.run().stdout)["pip"]).is_relative_to(ready.venv.resolve())


def test_a_later_start_imports_nothing_slow(ready):
    slow = {"tools.bootstrap.installer", "subprocess", "tkinter"}
    game = f"import sys\ndef main(_): print(*{slow} & {{*sys.modules}})"
    with changed(ready.root / "spinny_letters" / "cli.py", game):
        assert ready.run().stdout == "\n"


def test_the_test_command_runs_pytest_and_a_failed_install_costs_nothing(ready):
    with changed(ready.wheels / "pytest-1-py3-none-any.whl", "damaged"):
        failed = ready.run("test")
    assert failed.returncode == 1
    assert failed.stderr.splitlines()[-1].startswith("Couldn't install pytest: ")
    assert ready.run().stderr == ""

    result = ready.run("test", "-k", "reels")
    assert (result.returncode, result.stdout) == (
        5,
        "--numprocesses=auto --dist=worksteal -k reels\n",
    )
    assert "Setting up" not in result.stderr


def test_a_new_dependency_is_asked_for_and_a_failed_download_is_explained(ready):
    with changed(ready.root / "pyproject.toml", PYPROJECT.replace("pebble", "absent")):
        result = ready.run()
    assert (result.returncode, result.stdout) == (1, "")
    assert "check the internet connection" in result.stderr.splitlines()[-1]
    assert "absent" in (ready.venv / "setup.log").read_text("utf-8")


def test_a_patched_or_moved_python_plays_on_with_no_set_up(ready):
    result = ready.run(before="sys.version += ' rebuilt'; sys.base_prefix += '-patched'")
    assert (result.returncode, result.stderr) == (0, "")


def test_a_moved_folder_plays_on_with_no_set_up(ready, fresh):
    shutil.copytree(ready.venv, fresh.venv, symlinks=True, ignore=shutil.ignore_patterns("_vendor"))
    result = fresh.run()
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("trouble", ["cut off", "its python is gone"])
def test_an_environment_that_cannot_be_updated_is_remade(ready, fresh, trouble):
    shutil.copytree(ready.venv, fresh.venv, symlinks=True, ignore=shutil.ignore_patterns("_vendor"))
    (fresh.root / "pyproject.toml").write_text(PYPROJECT + "# newer")
    if trouble == "cut off":
        (fresh.venv / "setup.unfinished").touch()
    else:
        environment.python_in(fresh.venv).unlink()
    # With no venv module, the attempt to remake it shows at once.
    assert "lacks its venv module" in fresh.run(before="sys.modules['venv'] = None").stderr


def test_another_python_replaces_the_environment_only_once_it_has_the_libraries(ready, fresh):
    shutil.copytree(ready.venv, fresh.venv, symlinks=True, ignore=shutil.ignore_patterns("_vendor"))
    with changed(fresh.wheels / "pebble-1-py3-none-any.whl", "damaged"):
        assert fresh.run(before=ANOTHER_PYTHON).returncode == 1
    before = fresh.run()
    assert (before.returncode, before.stderr) == (0, "")

    (fresh.venv / "old").touch()
    after = fresh.run(before=ANOTHER_PYTHON)
    assert (after.returncode, (fresh.venv / "old").exists()) == (0, False), after.stderr
    assert fresh.run(before=ANOTHER_PYTHON).stderr == ""


def test_an_environment_with_the_released_stamp_is_updated_in_place(ready, fresh):
    shutil.copytree(ready.venv, fresh.venv, symlinks=True)
    released = ascii(("3.11.2 (main, Apr 28 2025)", "/usr", str(fresh.venv)))
    (fresh.venv / "dependencies.stamp").write_text(f"{released}\n{PYPROJECT}")
    (fresh.wheels / "pebble-1-py3-none-any.whl").unlink()
    make_wheel(fresh.wheels, "shell")
    (fresh.root / "pyproject.toml").write_text('dependencies = ["pebble", "shell"]')
    (fresh.root / "spinny_letters" / "cli.py").write_text(f"import shell\n{GAME}")
    result = fresh.run()
    assert (result.returncode, "Setting up" in result.stderr) == (0, False), result.stderr


def test_a_missing_venv_module_gets_one_sentence(fresh):
    result = fresh.run(before="sys.modules['ensurepip'] = None")
    [sentence] = result.stderr.splitlines()
    assert result.returncode == 1
    assert f"sudo apt install python3.{sys.version_info.minor}-venv" in sentence


def test_a_folder_that_cannot_be_written_gets_one_sentence(fresh):
    fresh.venv.touch()
    [sentence] = fresh.run().stderr.splitlines()
    assert sentence.startswith("Couldn't set up")


def test_an_old_python_gets_one_sentence(fresh):
    result = fresh.run(before="sys.version_info = (3, 9, 0)")
    [sentence] = result.stderr.splitlines()
    assert result.returncode == 1
    assert "needs Python 3.10 or newer, and this is 3.9" in sentence


def test_32_bit_windows_gets_one_sentence_and_nothing_is_changed(fresh):
    result = fresh.run(before="sys.platform, sys.maxsize = 'win32', 2**31 - 1")
    [sentence] = result.stderr.splitlines()
    assert (result.returncode, fresh.venv.exists()) == (1, False)
    assert "needs 64-bit Python" in sentence


@pytest.mark.parametrize("name", ["run.py", "play-windows.pyw"])
def test_the_first_files_to_run_have_no_new_syntax(name):
    tree = ast.parse((PROJECT / name).read_bytes().decode("ascii"))
    new = (ast.JoinedStr, ast.AnnAssign, ast.FunctionDef, ast.NamedExpr, ast.Starred)
    assert [node for node in ast.walk(tree) if isinstance(node, new)] == []


@pytest.mark.parametrize(
    ("trouble", "advice"),
    [("sys.modules['venv'] = None", "venv module"), ("sys.version_info = (3, 9)", "Python 3.10")],
)
def test_a_double_click_shows_a_failed_set_up_in_a_dialog(fresh, trouble, advice):
    result = fresh.run(file="play-windows.pyw", before=PRINT_DIALOGS + trouble)
    assert result.returncode == 1
    assert result.stdout.startswith("alert:")
    assert advice in result.stdout


def test_a_double_click_shows_the_games_own_failure_in_a_dialog(ready):
    before = PRINT_DIALOGS + "sys.stderr = None"
    result = ready.run("fail", file="play-windows.pyw", before=before)
    assert (result.returncode, result.stdout) == (3, "alert: No display.\n")


@pytest.mark.skipif(sys.platform == "win32", reason="a shell script")
def test_the_shell_launcher_finds_run_py_from_any_folder(fresh, tmp_path):
    (fresh.root / "run.py").write_text("import sys; print(*sys.argv[1:])")
    (tmp_path / "python3").symlink_to(os.path.realpath(sys.executable))
    variables = os.environ | {"PATH": f"{tmp_path}:{os.defpath}"}
    command = ["sh", fresh.root / "play-mac-linux.command"]
    result = subprocess.run(command, cwd="/", env=variables, capture_output=True, text=True)
    assert result.stdout == "--no-terminal\n"

    (tmp_path / "python3").unlink()
    (tmp_path / "python3").symlink_to(shutil.which("false"))  # As Apple's stand-in behaves.
    result = subprocess.run(command, cwd="/", env=variables, capture_output=True, text=True)
    assert (result.returncode, "needs Python" in result.stderr) == (1, True)


def test_requirements_are_read_as_a_toml_reader_would():
    toml = pytest.importorskip("tomllib" if sys.version_info >= (3, 11) else "tomli")
    project = toml.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    lists = {"dependencies": project["dependencies"], **project["optional-dependencies"]}
    for name, expected in lists.items():
        found = installer.requirements(name)
        assert [line.split() for line in found] == [line.split() for line in expected]
