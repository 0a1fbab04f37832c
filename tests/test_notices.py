"""Every shared library in a standalone program has a notice, or is named as having none."""

import json
import sys
from importlib.metadata import Distribution
from pathlib import Path
from types import SimpleNamespace

import pytest

from tools import build_standalone, notices


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path.resolve()


@pytest.fixture(autouse=True)
def debian(tmp_path, monkeypatch):
    """A system with one package, which dpkg knows to own libglibmm."""
    library = write(tmp_path / "lib" / "libglibmm-2.68.so.1")
    notice = write(tmp_path / "doc" / "glibmm" / "copyright", "See /common-licenses/LGPL-2.1.")
    licence = write(tmp_path / "common-licenses" / "LGPL-2.1")

    def search(command, **_):
        return SimpleNamespace(stdout=f"glibmm:amd64: {library}" * (str(library) in command))

    monkeypatch.setattr(notices, "_SYSTEM_LIBRARIES", library.parent)
    monkeypatch.setattr(notices, "_DEBIAN_DOCS", notice.parents[1])
    monkeypatch.setattr(notices, "_DEBIAN_LICENCES", licence.parent)
    monkeypatch.setattr(notices, "shutil", SimpleNamespace(which=bool))
    monkeypatch.setattr(notices, "subprocess", SimpleNamespace(run=search))
    expected = {"glibmm": [notice], "The text of LGPL-2.1": [licence]}
    return SimpleNamespace(library=library, notices=expected)


def of_wheel(folder, *names):
    record = write(folder / "wheel-1.dist-info" / "RECORD", "\n".join(f"{n},," for n in names))
    libraries = [write(folder / name) for name in names]
    return notices.of_libraries(libraries, [Distribution.at(record.parent)], folder / "python")


def of_conda(folder, licence, *files):
    library = write(folder / "python" / "Library" / "bin" / "ffi-8.dll")
    for name in files:
        write(folder / "cache" / "info" / "licenses" / name)
    record = {
        "name": "libffi",
        "version": "3",
        "license": licence,
        "files": ["Library/bin/ffi-8.dll"],
        "extracted_package_dir": str(folder / "cache"),
    }
    write(folder / "python" / "conda-meta" / "libffi.json", json.dumps(record))
    return notices.of_libraries([library], [], folder / "python")


def test_a_system_library_brings_its_notice_and_the_licence_that_it_points_to(debian, tmp_path):
    assert notices.of_libraries([debian.library], [], tmp_path) == (debian.notices, [])


@pytest.mark.parametrize("has_dpkg", [True, False])
def test_a_library_from_nowhere_is_named(tmp_path, monkeypatch, has_dpkg):
    monkeypatch.setattr(notices.shutil, "which", lambda _: has_dpkg)
    stray = write(tmp_path / "lib" / "libstray.so.1")
    assert notices.of_libraries([stray], [], tmp_path) == ({}, ["libstray.so.1"])


def test_a_wheels_own_libraries_and_pillows_guests_need_nothing_more(tmp_path):
    names = "prism/libprism.so", "pillow.libs/libtiff-20b7e810.so.6", "PIL/.dylibs/libtiff.6.dylib"
    assert of_wheel(tmp_path, *names) == ({}, [])


def test_another_wheels_guest_takes_its_namesakes_notice_or_is_named(debian, tmp_path):
    known, unknown = "libglibmm-2-762b934a.68.so.1.3.0", "libsigc-3-1259bf1e.0.so.0"
    found = of_wheel(tmp_path, f"prismatoid.libs/{known}", f"prismatoid.libs/{unknown}")
    assert found == (debian.notices, [unknown])


def test_a_conda_library_brings_the_licences_that_are_text(tmp_path):
    found, uncovered = of_conda(tmp_path, "MIT", "LICENSE.TXT", "LICENSE.RTF")
    assert ([path.name for path in found["libffi 3"]], uncovered) == (["LICENSE.TXT"], [])


def test_a_conda_library_with_no_licence_file_is_named_unless_it_needs_none(tmp_path):
    assert of_conda(tmp_path, "MIT") == ({}, ["ffi-8.dll"])
    assert of_conda(tmp_path, "blessing") == ({}, [])


def test_pythons_licence_covers_the_libraries_beside_it_only_on_windows(tmp_path):
    names = "lib-dynload/_ssl.so", "libpython3.13.so.1.0", "DLLs/libssl-3.dll"
    libraries = [write(tmp_path / name) for name in names]
    uncovered = [] if sys.platform == "win32" else ["libssl-3.dll"]
    assert notices.of_libraries(libraries, [], tmp_path) == ({}, uncovered)


def test_tk_and_every_dependency_have_their_terms(monkeypatch):
    monkeypatch.setattr(notices, "_of_python", lambda: [Path(__file__)])
    installed = notices.distribution
    monkeypatch.setattr(  # PyInstaller is there only for a build.
        notices, "distribution", lambda name: installed(name.replace("pyinstaller", "pytest"))
    )
    text, _ = notices.gather([])
    assert "Tcl/Tk: licenses/tcl.txt" in text and "Tcl/Tk: licenses/tk.txt" in text
    for name in ("pillow", "requests", "charset-normalizer"):  # The last comes with requests.
        assert f"\n{name} " in text.replace("charset_", "charset-")


def test_the_packed_libraries_are_read_from_pyinstallers_table(tmp_path):
    kinds = "BINARY", "EXTENSION", "DATA", "SYMLINK", "EXECUTABLE"
    table = write(tmp_path / "toc", repr(([("name", f"é/{kind}", kind) for kind in kinds],)))
    assert build_standalone.packed_libraries(table) == [Path("é/BINARY"), Path("é/EXTENSION")]


@pytest.mark.parametrize("uncovered", [[], ["libstray.so.1"]])
def test_a_gap_is_told_to_the_builder_and_in_the_file(tmp_path, monkeypatch, capsys, uncovered):
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr(notices, "gather", lambda _: ("Terms", uncovered))
    build_standalone.add_notices(tmp_path, [])
    text, errors = (tmp_path / "NOTICES.txt").read_text("utf-8"), capsys.readouterr().err
    if uncovered:
        assert "libstray.so.1" in errors
        assert "libstray.so.1" in text.splitlines()[0]
    else:
        assert errors == ""
    assert text.endswith("Terms")
