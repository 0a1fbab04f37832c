"""Gathers the licence of everything that goes into a standalone program."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path

from packaging.requirements import Requirement

from tools.bootstrap.environment import GAME, PROJECT
from tools.bootstrap.installer import requirements

Notices = dict[str, list[Path]]
"""Licence files, by what they are for."""

_SIGNS = ("licen", "copying", "notice", "ofl.txt")
_NOT_TEXT = (".py", ".pyc", ".rtf", ".docx")
_RULE = "=" * 79
_DEBIAN_DOCS = Path("/usr/share/doc")
_DEBIAN_LICENCES = Path("/usr/share/common-licenses")
_SYSTEM_LIBRARIES = Path("/usr/lib", sysconfig.get_config_var("MULTIARCH") or "")
_PYTHON_ITSELF = re.compile(r"libpython3.*|Python")
_PUBLIC_DOMAIN = "blessing"
"""conda's name for SQLite's terms, which ask for no notice."""


def gather(libraries: Iterable[Path]) -> tuple[str, list[str]]:
    """The notices as one text, and the names of the libraries that it doesn't cover.

    `libraries` are the originals of the shared libraries that were packed. Exits if Python, Tk or
    a package has no notice.
    """
    wheels = packages()
    notices = {
        "The word lists": sorted((PROJECT / "spinny_letters" / "data").glob("*-NOTICE.txt")),
        f"Python {sys.version.split()[0]}": _of_python(),
        # Our own copies, since Tk 9 may keep its library, and its terms with it, inside a zip.
        "Tcl/Tk": sorted((PROJECT / "tools" / "licenses").glob("*.txt")),
        "PyInstaller's loader": _of_package(distribution("pyinstaller")),
        **{f"{each.name} {each.version}": _of_package(each) for each in wheels},
    }
    if missing := [name for name, paths in notices.items() if not paths]:
        sys.exit(f"No licence was found for {', '.join(missing)}.")
    further, uncovered = of_libraries(libraries, wheels, Path(sys.base_prefix))
    text = "\n\n".join(
        f"{_RULE}\n{name}: {path.parent.name}/{path.name}\n{_RULE}\n\n"
        + path.read_text("utf-8", "replace")
        for name, paths in (notices | further).items()
        for path in paths
    )
    return text, uncovered


def of_libraries(
    libraries: Iterable[Path], wheels: Iterable[Distribution], python: Path
) -> tuple[Notices, list[str]]:
    """What libraries need beyond the wheels' notices and Python's, and which have none."""
    of_wheels = {Path(file.locate()).resolve() for wheel in wheels for file in wheel.files or ()}
    of_conda = dict(_conda_files(python))
    notices: Notices = {}
    uncovered = []
    for library in sorted({library.resolve() for library in libraries}):
        if library in of_wheels:
            found = _of_namesake(library) if _is_guest(library) else {}
        elif library in of_conda:
            found = _of_conda_package(of_conda[library])
        elif _comes_with_python(library, python):
            found = {}
        else:
            found = _of_debian_package(library)
        if found is None:
            uncovered.append(library.name)
        else:
            notices |= found
    return notices, uncovered


def packages() -> list[Distribution]:
    """The game's dependencies that are installed, and theirs in turn."""
    found: dict[str, Distribution] = {}
    for package in _installed(requirements(GAME)):
        found.setdefault(package.name.lower(), package)
    return [found[name] for name in sorted(found)]


def _installed(lines: Iterable[str]) -> Iterator[Distribution]:
    for wanted in map(Requirement, lines):
        if not wanted.marker or wanted.marker.evaluate({"extra": ""}):
            try:
                package = distribution(wanted.name)
            except PackageNotFoundError:
                continue  # Sound and speech may be left out.
            yield package
            yield from _installed(package.requires or ())


def _of_package(package: Distribution) -> list[Path]:
    texts = (file for file in package.files or () if file.suffix not in _NOT_TEXT)
    return [Path(file.locate()) for file in texts if any(s in str(file).lower() for s in _SIGNS)]


def _of_python() -> list[Path]:
    folders = sysconfig.get_path("stdlib"), sys.base_prefix
    return [path for folder in folders for path in Path(folder).glob("LICENSE*.txt")]


def _is_guest(library: Path) -> bool:
    """Whether a wheel brings it from another project. Pillow's licence file has all of its own."""
    folder = library.parent
    of_pillow = folder.name.lower() == "pillow.libs" or folder.parent.name == "PIL"
    return folder.name.endswith((".libs", ".dylibs")) and not of_pillow


def _comes_with_python(library: Path, python: Path) -> bool:
    """Whether Python's licence file covers it. Only on Windows does that have other projects'."""
    if sys.platform == "win32" and library.parent in (python.resolve(), python.resolve() / "DLLs"):
        return True
    return library.parent.name == "lib-dynload" or bool(_PYTHON_ITSELF.fullmatch(library.name))


def _conda_files(python: Path) -> Iterator[tuple[Path, Path]]:
    """Each file that conda installed, with the record of its package."""
    for record in python.glob("conda-meta/*.json"):
        for name in json.loads(record.read_bytes())["files"]:
            yield python.resolve() / name, record


def _of_conda_package(record: Path) -> Notices | None:
    """conda leaves the licences in its cache of packages."""
    package = json.loads(record.read_bytes())
    if package.get("license") == _PUBLIC_DOMAIN:
        return {}
    files = sorted(Path(package["extracted_package_dir"]).glob("info/licenses/**/*"))
    texts = [path for path in files if path.is_file() and path.suffix.lower() not in _NOT_TEXT]
    return {f"{package['name']} {package['version']}": texts} if texts else None


def _of_namesake(library: Path) -> Notices | None:
    """The notice of the system's copy of a library. A wheel's copy has a checksum in its name."""
    name = re.sub(r"-[0-9a-f]{8}|\.so.*", "", library.name)
    namesake = min(_SYSTEM_LIBRARIES.glob(f"{name}.so.*"), default=None)
    return _of_debian_package(namesake.resolve()) if namesake else None


def _of_debian_package(library: Path) -> Notices | None:
    if not shutil.which("dpkg-query"):
        return None
    # /lib is a link to /usr/lib, and a package may have used either name.
    command = ["dpkg-query", "--search", str(library), str(library).removeprefix("/usr")]
    package = subprocess.run(command, capture_output=True, text=True).stdout.partition(":")[0]
    notice = _DEBIAN_DOCS / package / "copyright"
    if not notice.is_file():
        return None
    # It only points to the long licences, which a player's computer may not have.
    names = re.findall(r"common-licenses/([\w.-]*\w)", notice.read_text("utf-8", "replace"))
    texts = [path.resolve() for name in names if (path := _DEBIAN_LICENCES / name).is_file()]
    return {package: [notice], **{f"The text of {path.name}": [path] for path in texts}}
