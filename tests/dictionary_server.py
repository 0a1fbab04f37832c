"""A loopback web server that hands out a dictionary, well or badly.

A reply is a function that is given the request's `Handler`:

    with serving(body(zipped(many_words()))) as server:
        fetch(server.url, ...)
"""

import gzip
import itertools
import string
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def many_words(count=12_000):
    """Made-up words in alphabetical order, by default enough to pass for a dictionary."""
    spellings = itertools.product(string.ascii_lowercase, repeat=4)
    return ["".join(letters) for letters in itertools.islice(spellings, count)]


def plain(words):
    return "".join(f"{word}\n" for word in words).encode()


def zipped(words):
    return gzip.compress(plain(words))


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        with suppress(OSError):  # The client is free to hang up.
            self.server.reply(self)

    def begin(self, status=200, headers=None):
        self.send_response(status)
        for name, value in (headers or {}).items():
            self.send_header(name, str(value))
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving(reply, tls=None):
    """Yield a server with its `url`, the paths of its `requests`, and a `reply` to replace."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.reply = reply
        server.requests = []
        server.closing = threading.Event()
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        scheme = "https" if tls else "http"
        server.url = f"{scheme}://127.0.0.1:{server.server_port}/scowl.txt.gz"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()


def body(data, status=200, headers=None):
    def reply(handler):
        handler.begin(status, {"Content-Length": len(data), **(headers or {})})
        handler.wfile.write(data)

    return reply


def raw(data):
    """These bytes and no others: no status line and no headers."""
    return lambda handler: handler.wfile.write(data)


def stall(opening=b""):
    """Send these raw bytes, then nothing until the server closes."""

    def reply(handler):
        handler.wfile.write(opening)
        handler.server.closing.wait()

    return reply


def endless(data, opening=b"HTTP/1.0 200 OK\r\n\r\n", pause=0):
    """Send the raw opening, then the data again and again. With a pause, this is a drip."""

    def reply(handler):
        handler.wfile.write(opening)
        while not handler.server.closing.wait(pause):
            handler.wfile.write(data)

    return reply
