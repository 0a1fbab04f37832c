"""Fetches a SCOWL list and makes sure that it is one, or names the cause, in a bounded time."""

from __future__ import annotations

import gzip
import queue
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import IO, TYPE_CHECKING
from urllib.parse import urlsplit

from ..files import MEGABYTE, StorageError
from .dictionary import LIMIT, MINIMUM_WORDS, Download, pieces, words_by_pair

if TYPE_CHECKING:
    from requests import Response

STALL_SECONDS = 20.0
"""The longest wait for the answer, and then for each further 4 KB of it."""

DEADLINE_SECONDS = 300.0
"""The longest that a whole transfer may take: the largest list at 3 KB a second."""

Progress = Callable[[int, int | None], None]
"""Is told the bytes so far, and the total if the server gave it."""

_FOLDER = (
    "https://raw.githubusercontent.com/BartMassey/wordlists/"
    "af52415c13af809bd8757a40f17f46e79d09583c/"
)
_NAMES = {60: "scowl.txt.gz", 70: "scowl-70.txt.gz", 80: "scowl-80.txt.gz"}

_GZIP_SIGNATURE = b"\x1f\x8b"
_MOST_LAYERS = 2  # The file's own, and one that a server or proxy adds.
_BLOCK = 16 * 1024
_IN_MEMORY = 4 * MEGABYTE  # Room for any real list, so that a full disk doesn't stop a download.

_CHUNK = 4096
_STALLED = "The server stopped answering, or the connection is too slow."
_CUT_SHORT = "The download was cut short."
_BAD_ADDRESS = "The dictionary's address is not a valid http or https address."
_STATUSES = {
    404: "The server has no such file",
    429: "The server has had too many requests, so try again later",
    511: "The network wants you to sign in first",
}


def default_url(size: int) -> str:
    return _FOLDER + _NAMES[size]


def fetch(url: str, size: int, progress: Progress) -> Download:
    """Download and clean a list, zipped or not. It blocks, and saves nothing.

    A StorageError's text is the cause alone, as a short sentence.
    """
    try:
        with ExitStack() as stack:
            body = stack.enter_context(SpooledTemporaryFile(_IN_MEMORY))
            _receive(url, body, progress)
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
                    raise _too_large()
    except EOFError as error:
        raise StorageError("The download was cut short, and can't be unzipped.") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise StorageError("The download is damaged, and can't be unzipped.") from error


def _cleaned(body: IO[bytes], size: int) -> Download:
    if _opening(body).decode("utf-8-sig", "replace").lstrip().startswith("<"):
        raise StorageError(
            "A web page came instead of the dictionary. The network may want you to sign in."
        )
    download = Download.of(words_by_pair(pieces(body)), size)
    if download.total < MINIMUM_WORDS:
        raise StorageError(
            f"The download has too few words to be the dictionary: only {download.total:,}."
        )
    return download


def _receive(url: str, into: IO[bytes], progress: Progress) -> None:
    """Write the body as it was sent, zipped or not. `progress` is called in the caller's thread.

    A socket's timeout starts afresh with each byte, and doesn't cover finding the server. So a
    daemon thread does the waiting, and is left behind if time runs out. It ends at its next
    write, once the caller has closed the file.
    """
    news: queue.SimpleQueue[tuple[int, int | None] | Exception | None] = queue.SimpleQueue()

    def work() -> None:
        try:
            for report in _copy(url, into):
                news.put(report)
        except Exception as error:
            news.put(error)
        else:
            news.put(None)

    deadline = time.monotonic() + DEADLINE_SECONDS
    threading.Thread(target=work, name="transfer", daemon=True).start()
    while time.monotonic() < deadline:
        try:
            item = news.get(timeout=min(STALL_SECONDS, max(0, deadline - time.monotonic())))
        except queue.Empty:
            if time.monotonic() < deadline:
                raise StorageError(_STALLED) from None
            break
        if item is None:
            return
        if isinstance(item, Exception):
            raise item
        progress(*item)
    raise StorageError("The connection is too slow: the download took too long.")


def _too_large() -> StorageError:
    return StorageError(f"The download is over the limit of {LIMIT / MEGABYTE:g} MB.")


def _copy(url: str, into: IO[bytes]) -> Iterator[tuple[int, int | None]]:
    with _get(url) as response:
        if response.status_code != 200:
            raise StorageError(_explain_status(response.status_code))
        length = response.headers.get("Content-Length", "")
        total = int(length) if length.isdecimal() and len(length) < 20 else None
        if total is not None and total > LIMIT:
            raise _too_large()
        received = 0
        yield received, total
        for chunk in _chunks(response):
            received += len(chunk)
            if received > LIMIT:
                raise _too_large()
            into.write(chunk)
            yield received, total
    if total is not None and received < total:  # urllib3 before 2 doesn't notice.
        raise StorageError(_CUT_SHORT)


def _get(url: str) -> Response:
    import truststore  # These are slow to import, and most starts download nothing.

    # A school's filter signs with a certificate that the system trusts and certifi doesn't.
    truststore.inject_into_ssl()
    import requests
    import urllib3

    try:
        with requests.Session() as session:
            # A proxy can't reach this computer's own addresses.
            session.trust_env = urlsplit(url).hostname not in ("localhost", "127.0.0.1", "::1")
            return session.get(
                url,
                headers={"Accept-Encoding": "identity"},
                hooks={"response": _drop_redirect_body},
                stream=True,
                timeout=STALL_SECONDS,
            )
    except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
        raise StorageError(_explain_failure(error)) from error


def _drop_redirect_body(response: Response, **_: object) -> None:
    # requests would read and unzip all of it, however long.
    if response.is_redirect:
        response.close()


def _chunks(response: Response) -> Iterator[bytes]:
    from urllib3.exceptions import HTTPError, ReadTimeoutError

    try:
        # The caller unzips, within a limit. Older releases of urllib3 would do it without one.
        yield from response.raw.stream(_CHUNK, decode_content=False)
    except ReadTimeoutError as error:
        raise StorageError(_STALLED) from error
    except HTTPError as error:
        raise StorageError(_CUT_SHORT) from error


def _explain_status(status: int) -> str:
    usual = "The server has a fault" if status >= 500 else "The server didn't send the file"
    return f"{_STATUSES.get(status, usual)} (HTTP {status})."


def _explain_failure(error: BaseException) -> str:
    import http.client
    import socket

    from requests import exceptions

    if isinstance(error, exceptions.InvalidSchema) and "SOCKS" in str(error):
        return "This computer is set to use a SOCKS proxy, which the game can't download through."
    explanations = (
        (exceptions.TooManyRedirects, "The server redirects in a loop."),
        (exceptions.ProxyError, "The proxy server can't be reached, or refused the request."),
        (exceptions.SSLError, "A secure connection couldn't be made (TLS error)."),
        (exceptions.Timeout, _STALLED),
        (ConnectionRefusedError, "The server refused the connection."),
        (socket.gaierror, "The server wasn't found. Is this computer online?"),
        (ConnectionResetError, "The server hung up without answering."),
        ((http.client.HTTPException, exceptions.InvalidHeader), "The server's answer is garbled."),
        (exceptions.ConnectionError, "The server can't be reached. Is this computer online?"),
        (ValueError, _BAD_ADDRESS),
    )
    causes = list(_causes(error))
    for kind, sentence in explanations:
        if any(isinstance(cause, kind) for cause in causes):
            return sentence
    return f"The connection failed: {error}."


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__context__
