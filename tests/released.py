"""The frozen samples, laid out as a player has them, and what the release made of them."""

import json
import shutil
import zipfile
from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"
NAMES = sorted(
    {path.name for path in SAMPLES.glob("[!.]*")} - {"README.md", "expected", "messages"}
)
_PLACES = {
    "older-scores.json": "spinny_letters_high_scores.json",
    "packs": "packs",
    "party": "games_in_progress",
}
"""Where a sample that is less than a whole data folder belongs in one."""


def lay_out(name, folder):
    """Make a data folder that holds the sample, and return it."""
    sample, place = SAMPLES / name, folder / _PLACES.get(name, "")
    folder.mkdir(parents=True, exist_ok=True)
    if sample.suffix == ".zip":
        with zipfile.ZipFile(sample) as archive:
            archive.extractall(place)
    elif sample.is_dir():
        shutil.copytree(sample, place, dirs_exist_ok=True)
    else:
        shutil.copy(sample, place)
    return folder


def expected(name):
    """What each command printed for the sample: its lines, or its JSON."""
    return json.loads((SAMPLES / "expected" / f"{Path(name).stem}.json").read_bytes())


def known_part(got, released):
    """`got`, less the fields that rows have gained since the release."""
    if isinstance(got, dict) and isinstance(released, dict):
        return {key: known_part(got[key], released[key]) for key in released if key in got}
    if isinstance(got, list) and isinstance(released, list):
        return [*map(known_part, got, released), *got[len(released) :]]
    return got
