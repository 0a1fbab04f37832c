"""What can go wrong with a disk or with a file's contents."""

import copy
import errno
import json
import os
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

RELEASED = Path(__file__).parent.parent / "samples" / "version-1"
NESTED = b"[" * 1_000_000

fuzzing = settings(
    derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)

ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2**25, 99_999_999, 999_999_999, 10**28, 10**400),
    *(0.5, -0.5, 1e308, float("inf"), float("nan")),
    *("", "a", "zz", "aaaaaa", "../up", "\ud800", "\0\n\x1b", "x" * 300, "12"),
    *("2026-02-30", "0001-01-01", "9999-12-31", "23:59:59-23:59", "spinny/daily", "twist/daily"),
    *([], [[]], [None], [0, 0], ["zz"], {}, {"version": 1}),
]
json_values = st.recursive(
    st.sampled_from(ODD_VALUES) | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


def spoiled(data):
    """Any bytes, any JSON, and this JSON with some of its bytes or one of its values replaced."""
    document = json.loads(data)
    cuts = st.integers(0, len(data))
    spliced = st.builds(lambda at, new: data[:at] + new + data[at + 1 :], cuts, st.binary())
    edited = st.builds(replaced, st.just(document), st.sampled_from(places(document)), json_values)
    as_bytes = (json_values | edited).map(lambda value: json.dumps(value).encode())
    return st.binary() | cuts.map(lambda at: data[:at]) | spliced | as_bytes


def with_each_odd_value(data):
    """This JSON, with each odd value in each place in turn."""
    document = json.loads(data)
    for place in places(document):
        for value in ODD_VALUES:
            yield json.dumps(replaced(document, place, value)).encode()


def places(value):
    """The way to each value inside a JSON value."""
    if not isinstance(value, dict | list):
        return []
    keys = value if isinstance(value, dict) else range(len(value))
    return [(key, *rest) for key in keys for rest in [(), *places(value[key])]]


def replaced(document, place, value):
    if not place:
        return value
    changed = copy.copy(document)
    changed[place[0]] = replaced(document[place[0]], place[1:], value)
    return changed


def full_disk():
    """Writes seem to work, and fail as they reach the disk."""
    return patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device"))


@contextmanager
def read_only_disk():
    """Permissions wouldn't stop root, so opening a file to write is made to fail."""
    real_open, real_os_open = Path.open, os.open
    refusal = OSError(errno.EROFS, "Read-only file system")

    def path_open(path, mode="r", *args, **options):
        if not mode.startswith("r"):
            raise refusal
        return real_open(path, mode, *args, **options)

    def os_open(path, flags, *args, **options):
        if flags & (os.O_WRONLY | os.O_RDWR):
            raise refusal
        return real_os_open(path, flags, *args, **options)

    with patch.object(Path, "open", path_open), patch("os.open", os_open):
        yield


def contents(folder):
    """Every file under a folder, other than locks."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.name: path.read_bytes() for path in paths}


def kept_copies(folder):
    return [path.read_bytes() for path in sorted(folder.rglob("*.kept-*"))]
