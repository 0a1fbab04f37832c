import json
import os
import plistlib
import shutil
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from spinny_letters import shortcut as desktop
from spinny_letters.shortcut import add_shortcut, remove_shortcut
from spinny_letters.storage.files import StorageError
from spinny_letters.storage.folder import DataFolder

AWKWARD = [
    "two words",
    "100% %f %% %PATH%",
    'it\'s "quoted"',
    "$HOME `id` $(id); a & b",
    "Игры",
    "C:\\back\\%slash\\",
    '\\"',
    "",
]
RECORDER = """\
import json, pathlib, sys
draft = pathlib.Path(__file__).with_name("draft")
draft.write_text(json.dumps(sys.argv[1:]))
draft.rename(draft.with_name("seen"))
"""

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    home = tmp_path / "home"
    for variable in ("HOME", "USERPROFILE", "APPDATA"):
        monkeypatch.setenv(variable, str(home))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    return home


@pytest.fixture
def system(monkeypatch):
    """What the module is told about the Python that it runs on."""
    system = SimpleNamespace(platform=sys.platform, executable=sys.executable)
    monkeypatch.setattr(desktop, "sys", system)
    return system


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A checkout with an awkward name, whose run.py records its arguments."""
    root = tmp_path / "Игры 100% a=b $HOME it's"
    (root / "tools" / "bootstrap").mkdir(parents=True)
    (root / "run.py").write_text(RECORDER)
    monkeypatch.setattr(desktop, "_PACKAGE", root / "spinny_letters")
    return root


def arguments_seen(checkout):
    deadline = time.monotonic() + 60
    while not (checkout / "seen").exists():
        assert time.monotonic() < deadline, "the shortcut started nothing"
        time.sleep(0.02)
    return json.loads((checkout / "seen").read_text())


def tool(name):
    return shutil.which(name) or pytest.skip(f"needs {name}")


def entry(path):
    return dict(line.split("=", 1) for line in path.read_text("utf-8").splitlines()[1:])


@pytest.mark.parametrize("platform", sorted({"linux", "darwin", sys.platform}))
def test_a_shortcut_is_added_renewed_and_removed(system, home, platform):
    system.platform = platform
    assert remove_shortcut() is None
    path = add_shortcut()
    assert path.is_relative_to(home)
    assert add_shortcut(["--offline"]) == path
    assert list(path.parent.iterdir()) == [path]
    assert remove_shortcut() == path
    assert list(path.parent.iterdir()) == []


@pytest.mark.parametrize("platform", sorted({"linux", "darwin", sys.platform}))
def test_a_menu_that_cannot_be_written_is_explained(system, home, platform):
    system.platform = platform
    home.touch()
    with pytest.raises(StorageError, match="Couldn't make the folder"):
        add_shortcut()


@pytest.mark.parametrize("option", ["a\nExec=other", "not text \udcff"], ids=["newline", "bytes"])
def test_what_a_shortcut_cannot_hold_is_refused(home, option):
    with pytest.raises(StorageError, match="can't hold"):
        add_shortcut(["--data-dir", option])
    assert not home.exists()


def test_the_entry_goes_where_xdg_says_unless_that_is_relative(system, home, monkeypatch):
    system.platform = "linux"
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    assert add_shortcut().parent == home / "data" / "applications"
    monkeypatch.setenv("XDG_DATA_HOME", "data")
    assert add_shortcut().parent == home / ".local" / "share" / "applications"


@posix_only
def test_each_kind_of_copy_is_started_in_its_own_way(system, tmp_path, monkeypatch):
    system.platform, system.executable = "linux", "/opt/program"
    fields = entry(add_shortcut())
    assert fields["Exec"].endswith('/run.py" "--no-terminal"')
    assert Path(fields["Icon"]).is_file()

    monkeypatch.setattr(desktop, "_PACKAGE", tmp_path / "site-packages" / "spinny_letters")
    assert entry(add_shortcut())["Exec"] == '"/opt/program" "-m" "spinny_letters"'

    system.frozen = True
    assert entry(add_shortcut(["--offline"]))["Exec"] == '"/opt/program" "--offline"'


@pytest.mark.skipif(sys.platform != "linux", reason="a Linux launcher")
@pytest.mark.parametrize("python", ["python", "my 100% a=b python"])
def test_the_entry_is_valid_and_passes_awkward_text_on(system, checkout, tmp_path, python):
    (tmp_path / python).symlink_to(os.path.realpath(sys.executable))
    system.executable = str(tmp_path / python)
    path = add_shortcut(AWKWARD)
    verdict = subprocess.run([tool("desktop-file-validate"), path], capture_output=True, text=True)
    assert (verdict.returncode, verdict.stdout) == (0, "")
    subprocess.run([tool("gio"), "launch", path], check=True)
    assert arguments_seen(checkout) == ["--no-terminal", *AWKWARD]


@posix_only
def test_the_app_is_whole_and_passes_awkward_text_on(system, checkout):
    system.platform = "darwin"
    contents = add_shortcut(AWKWARD) / "Contents"
    details = plistlib.loads((contents / "Info.plist").read_bytes())
    assert (contents / "Resources" / details["CFBundleIconFile"]).read_bytes()[:4] == b"icns"
    subprocess.run([contents / "MacOS" / details["CFBundleExecutable"]], check=True)
    assert arguments_seen(checkout) == ["--no-terminal", *AWKWARD]


@pytest.mark.parametrize("guarded", ["Desktop", "Documents", "Downloads"])
def test_no_app_is_made_that_macos_would_keep_from_the_game(system, home, guarded):
    system.platform, system.executable = "darwin", str(home / guarded / "game" / "python")
    with pytest.raises(StorageError, match=f"anything in {guarded}.* Move that folder"):
        add_shortcut()
    assert not home.exists()


@posix_only
def test_a_shortcut_that_the_stores_python_redirects_is_explained(system, home, tmp_path):
    system.platform = "linux"
    private = tmp_path / "Packages" / "PythonSoftwareFoundation.Python.3.13" / "LocalCache"
    private.mkdir(parents=True)
    home.symlink_to(private)
    with pytest.raises(StorageError, match="Microsoft Store"):
        add_shortcut()
    assert not list(private.rglob("*.desktop"))


def test_a_shortcut_names_even_the_usual_data_folder():
    folder = DataFolder()
    assert folder.options == ["--data-dir", str(folder.path)]


def test_the_standalone_app_is_never_replaced_or_removed(system, home):
    system.platform = "darwin"
    details = home / "Applications" / "Spinny Letters.app" / "Contents" / "Info.plist"
    details.parent.mkdir(parents=True)
    details.write_text("the real program")
    with pytest.raises(StorageError, match="left as it is"):
        add_shortcut()
    assert remove_shortcut() is None
    assert details.read_text() == "the real program"


@pytest.mark.skipif(sys.platform != "win32", reason="a Windows launcher")
def test_the_link_has_no_console_and_passes_awkward_text_on(checkout):
    path = add_shortcut(AWKWARD)
    assert "pythonw.exe".encode("utf-16-le") in path.read_bytes() or (
        b"pythonw.exe" in path.read_bytes()
    )
    os.startfile(path)
    assert arguments_seen(checkout) == ["--no-terminal", *AWKWARD]
