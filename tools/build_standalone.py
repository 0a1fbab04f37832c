"""Build a program that needs no Python, for the system that this runs on, into dist/.

Run it with a Python that has the game's dependencies and the `tools` extra:

    python -m pip install ".[tools]"
    python tools/build_standalone.py

The program is a folder, not one file, because one file would unpack itself at every start.
"""

import argparse
import ast
import platform
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
PACKAGE = PROJECT / "spinny_letters"
NAME = "spinny-letters" if sys.platform == "linux" else "Spinny Letters"
NEEDED = ["PyInstaller", "tkinter", "PIL", "font_fredoka_one", "platformdirs", "requests"]
# Optional imports of our dependencies, which would be packed just for being installed.
UNWANTED = ["numpy", "setuptools", "cffi", "pycparser", "cryptography", "OpenSSL"]
# The game only draws with Pillow. These would bring libraries for formats that it never opens.
UNWANTED += ["PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingtk"]


def pyinstaller_options(dist: Path, scratch: Path) -> list[str]:
    options = [
        f"--name={NAME}",
        "--windowed",
        "--noconfirm",
        "--noupx",
        "--log-level=WARN",
        f"--distpath={dist}",
        f"--workpath={scratch}",
        f"--specpath={scratch}",
        f"--paths={PROJECT}",
        f"--add-data={PACKAGE / 'data'}:spinny_letters/data",
        f"--add-data={PROJECT / 'spinny_letters_wordlist.txt'}:spinny_letters/data",
        "--collect-submodules=spinny_letters.ui",  # Screens are imported by name.
        "--collect-data=font_fredoka_one",
        "--collect-data=font_hanken_grotesk",
        *(f"--exclude-module={module}" for module in UNWANTED),
    ]
    if find_spec("miniaudio"):
        options.append("--hidden-import=_cffi_backend")  # Imported from C, where it isn't seen.
    else:
        print("miniaudio is not installed, so the program will be silent.", file=sys.stderr)
    if (speech := find_spec("prism")) and speech.origin:
        # It adds this folder to its own path as it starts, which PyInstaller can't follow.
        native = Path(speech.origin).with_name("_native")
        options += [f"--add-binary={native}:prism/_native", "--hidden-import=_cffi_backend"]
    else:
        print("prismatoid is not installed, so the program won't speak.", file=sys.stderr)
    if sys.platform == "win32":
        options.append(f"--icon={PACKAGE / 'data' / 'icon.ico'}")
    elif sys.platform == "darwin":
        options.append(f"--icon={PACKAGE / 'data' / 'icon.icns'}")
        options.append("--osx-bundle-identifier=games.spinny-letters")
    return options


def build(dist: Path) -> Path:
    """Build the program, and return its folder."""
    with tempfile.TemporaryDirectory() as scratch:
        options = pyinstaller_options(dist, Path(scratch))
        command = [sys.executable, "-m", "PyInstaller", *options, str(PACKAGE / "__main__.py")]
        if subprocess.call(command) != 0:
            sys.exit("The build failed: PyInstaller's reason is above.")
        libraries = packed_libraries(Path(scratch, NAME, "COLLECT-00.toc"))
    folder = dist / NAME
    if sys.platform == "darwin":  # The notices go beside the app, whose signature they would break.
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(dist / f"{NAME}.app", folder)
    add_notices(folder, libraries)
    return folder


def packed_libraries(contents: Path) -> list[Path]:
    """Where each shared library came from, by PyInstaller's table of contents."""
    [entries] = ast.literal_eval(contents.read_text("utf-8"))
    return [Path(source) for _, source, kind in entries if kind in ("BINARY", "EXTENSION")]


def add_notices(folder: Path, libraries: list[Path]) -> None:
    sys.path.insert(0, str(PROJECT))
    from tools.notices import gather

    text, uncovered = gather(libraries)
    if uncovered:
        gap = f"NOTICES.txt lacks the licences of these libraries: {', '.join(uncovered)}."
        print(f"{gap} See docs/architecture.md before you share the program.", file=sys.stderr)
        text = f"{gap}\n\n{text}"
    (folder / "NOTICES.txt").write_text(text, "utf-8")


def pack(program: Path) -> str:
    """Put the program in an archive beside it, and return the archive's path."""
    system = platform.system().replace("Darwin", "macOS")
    stem = program.with_name(f"spinny-letters-{system}-{platform.machine()}".lower())
    # Outside Windows the program has links and run bits, which Python's zip files would lose.
    kind = "zip" if sys.platform == "win32" else "gztar"
    return shutil.make_archive(str(stem), kind, program.parent, program.name)


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the game as a standalone program.")
    parser.add_argument("--dist", type=Path, default=PROJECT / "dist", help="where to put it")
    dist = parser.parse_args().dist.resolve()
    if missing := [module for module in NEEDED if not find_spec(module)]:
        sys.exit(f'This Python lacks {", ".join(missing)}: run `pip install ".[tools]"` first.')
    program = build(dist)
    print(program, pack(program), sep="\n")


if __name__ == "__main__":
    main()
