"""Fetches a SCOWL list, and makes sure that it is one."""

import gzip
import zlib
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import IO

from ..files import MEGABYTE, StorageError
from . import cleaning, transfer
from .dictionary import LIMIT, MINIMUM_WORDS, Download

_FOLDER = (
    "https://raw.githubusercontent.com/BartMassey/wordlists/"
    "af52415c13af809bd8757a40f17f46e79d09583c/"
)
_NAMES = {60: "scowl.txt.gz", 70: "scowl-70.txt.gz", 80: "scowl-80.txt.gz"}

_GZIP_SIGNATURE = b"\x1f\x8b"
_MOST_LAYERS = 2  # The file's own, and one that a server or proxy adds.
_BLOCK = 16 * 1024
_IN_MEMORY = 4 * MEGABYTE  # Room for any real list, so that a full disk doesn't stop a download.


def default_url(size: int) -> str:
    return _FOLDER + _NAMES[size]


def fetch(url: str, size: int, progress: transfer.Progress) -> Download:
    """Download and clean a list, zipped or not. It blocks, and saves nothing.

    A StorageError's text is the cause alone, as a short sentence.
    """
    try:
        with ExitStack() as stack:
            body = stack.enter_context(SpooledTemporaryFile(_IN_MEMORY))
            transfer.receive(url, body, LIMIT, progress)
            for _ in range(_MOST_LAYERS):
                if _opening(body).startswith(_GZIP_SIGNATURE):
                    zipped, body = body, stack.enter_context(SpooledTemporaryFile(_IN_MEMORY))
                    _unzip(zipped, body)
            return _cleaned(body, size)
    except OSError as error:
        cause = error.strerror or error
        raise StorageError(f"The download couldn't be stored: {cause}.") from error


def _opening(file: IO[bytes]) -> bytes:
    """The first bytes of a file, which is left rewound."""
    file.seek(0)
    opening = file.read(256)
    file.seek(0)
    return opening


def _unzip(zipped: IO[bytes], into: IO[bytes]) -> None:
    try:
        with gzip.GzipFile(fileobj=zipped, mode="rb") as source:
            while block := source.read(_BLOCK):
                into.write(block)
                if into.tell() > LIMIT:
                    raise transfer.too_large(LIMIT)
    except EOFError as error:
        raise StorageError("The download was cut short, and can't be unzipped.") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise StorageError("The download is damaged, and can't be unzipped.") from error


def _cleaned(body: IO[bytes], size: int) -> Download:
    if _opening(body).decode("utf-8-sig", "replace").lstrip().startswith("<"):
        raise StorageError(
            "A web page came instead of the dictionary. The network may want you to sign in."
        )
    download = Download.of(cleaning.words_by_pair(cleaning.pieces(body)), size)
    if download.total < MINIMUM_WORDS:
        raise StorageError(
            f"The download has too few words to be the dictionary: only {download.total:,}."
        )
    return download
