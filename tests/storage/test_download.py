import gzip
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import tracemalloc
from importlib.util import find_spec
from pathlib import Path

import pytest

from spinny_letters.storage.files import MEGABYTE, StorageError
from spinny_letters.storage.words import download
from spinny_letters.storage.words.dictionary import MINIMUM_WORDS, SIZES
from spinny_letters.storage.words.download import default_url, fetch
from tests.dictionary_server import body, endless, many_words, plain, raw, serving, stall, zipped

WORDS = many_words()
PLAIN = plain(WORDS)
ZIPPED = zipped(WORDS)
OK = b"HTTP/1.0 200 OK\r\n"
GZIP = {"Content-Encoding": "gzip"}
MEGABYTE_ZIPPED = gzip.compress(b"cat\n" * (MEGABYTE // 4))


def fetch_from(reply, progress=lambda *_: None):
    with serving(reply) as server:
        return fetch(server.url, 70, progress)


def cause_at(url):
    with pytest.raises(StorageError) as caught:
        fetch(url, 60, lambda *_: None)
    return str(caught.value)


def cause_of(reply):
    with serving(reply) as server:
        return cause_at(server.url)


def redirecting_to(reply, redirect):
    return lambda handler: (reply if handler.path == "/moved" else redirect)(handler)


def test_each_size_has_its_own_secure_address():
    names = [default_url(size).rpartition("/")[2] for size in SIZES]
    assert names == ["scowl.txt.gz", "scowl-70.txt.gz", "scowl-80.txt.gz"]
    assert default_url(60).startswith("https://")


GOOD = {
    "zipped": body(zipped([*WORDS, "Hiromasa", "cat's", "a", "aaaa"])),
    "unzipped": body(PLAIN),
    "unzipped, but said to be zipped": body(PLAIN, headers=GZIP),
    "zipped by the server": body(ZIPPED, headers=GZIP),
    "zipped twice": body(gzip.compress(ZIPPED), headers=GZIP),
    "in two members": body(gzip.compress(PLAIN[:1002]) + gzip.compress(PLAIN[1002:])),
    "of no stated length": raw(OK + b"\r\n" + ZIPPED),
    "chunked": raw(
        OK + b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%b\r\n0\r\n\r\n" % (len(ZIPPED), ZIPPED)
    ),
    "moved": redirecting_to(body(ZIPPED), body(b"", 302, {"Location": "/moved"})),
    "moved, with an endless body": redirecting_to(
        body(ZIPPED),
        endless(b"x", b"HTTP/1.0 302 Found\r\nLocation: /moved\r\n\r\n", pause=0.01),
    ),
}


@pytest.mark.parametrize("name", GOOD)
def test_a_good_download(name):
    words, size, total = fetch_from(GOOD[name])
    assert sorted("".join(words.values()).split()) == WORDS
    assert (size, total) == (70, len(WORDS))


@pytest.mark.parametrize(
    ("name", "total"), [("zipped by the server", len(ZIPPED)), ("chunked", None)]
)
def test_progress_rises_to_the_whole_in_the_callers_thread(name, total):
    reports = []
    fetch_from(GOOD[name], lambda *report: reports.append((*report, threading.get_ident())))
    assert reports == sorted(reports)
    assert reports[0] == (0, total, threading.get_ident())
    assert reports[-1] == (len(ZIPPED), total, threading.get_ident())


BAD = {
    "404": (body(b"", 404), "no such file (HTTP 404)"),
    "429": (body(b"", 429), "try again later (HTTP 429)"),
    "500": (body(ZIPPED, 500), "fault (HTTP 500)"),
    "part": (body(ZIPPED, 206), "HTTP 206"),
    "hotel": (body(b"\n<!DOCTYPE html>\n" + PLAIN), "web page"),
    "short": (body(PLAIN, headers={"Content-Length": len(PLAIN) + 9}), "cut short"),
    "short gzip": (body(ZIPPED[:-20]), "cut short"),
    "bad gzip": (body(ZIPPED[:10] + b"\xff" * 99), "damaged"),
    "bad checksum": (body(ZIPPED[:-8] + bytes(8)), "damaged"),
    "loop": (body(b"", 302, {"Location": "/again"}), "loop"),
    "bad redirect": (body(b"", 302, {"Location": "http://["}), "not a valid"),
    "small": (body(zipped(WORDS[: MINIMUM_WORDS - 1])), "too few words"),
    "repetitive": (body(zipped(["cat"] * MINIMUM_WORDS)), "too few words"),
    "empty": (body(b""), "too few words"),
    "huge": (body(b"", headers={"Content-Length": 65 * MEGABYTE}), "64 MB"),
    "hang-up": (raw(b""), "hung up"),
    "not HTTP": (raw(b"hello\r\n"), "garbled"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_download_names_its_cause(name):
    reply, cause = BAD[name]
    assert cause in cause_of(reply)


SLOW = {
    "stall before the headers": stall(),
    "stall in the body": stall(OK + b"\r\n" + ZIPPED[:5000]),
    "drip in the headers": endless(b"x", OK + b"Drip: ", pause=0.01),
    "drip in the body": endless(b"x", pause=0.01),
}


@pytest.mark.parametrize("limit", ["STALL_SECONDS", "DEADLINE_SECONDS"])
@pytest.mark.parametrize("name", SLOW)
def test_either_time_limit_ends_a_slow_download(name, limit, monkeypatch):
    monkeypatch.setattr(download, limit, 0.15)
    assert "too slow" in cause_of(SLOW[name])


def test_the_deadline_ends_a_download_that_never_stalls(monkeypatch):
    monkeypatch.setattr(download, "DEADLINE_SECONDS", 0.2)
    assert "too slow" in cause_of(endless(b"cat\n" * 2048, pause=0.01))


ENDLESS = {
    "plain": endless(b"cat\n" * 16384),
    "unzipping": body(MEGABYTE_ZIPPED * 1000),
    "by the server": body(MEGABYTE_ZIPPED * 1000, headers=GZIP),
    "twice": body(gzip.compress(MEGABYTE_ZIPPED * 500), headers={"Content-Encoding": "gzip, gzip"}),
}


@pytest.mark.parametrize("name", ENDLESS)
def test_a_body_without_end_is_refused_in_little_memory(name, monkeypatch):
    monkeypatch.setattr(download, "LIMIT", 12 * MEGABYTE)
    cause_of(body(b""))  # The imports are not what is being measured.
    tracemalloc.start()
    try:
        assert "limit of 12 MB" in cause_of(ENDLESS[name])
        assert tracemalloc.get_traced_memory()[1] < 8 * MEGABYTE
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("url", ["", "scowl.txt", "file:///scowl.txt", "http://", "http://["])
def test_a_bad_address(url):
    assert "not a valid" in cause_at(url)


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (socket.gaierror(), "wasn't found"),
        (ConnectionRefusedError(), "refused"),
        (OSError("Network is unreachable"), "can't be reached"),
    ],
)
def test_a_server_out_of_reach(error, cause, monkeypatch):
    def fail(*_):
        raise error

    with serving(body(ZIPPED)) as server:
        monkeypatch.setattr(socket, "getaddrinfo", fail)
        assert cause in cause_at(server.url)


def test_a_failed_secure_connection():
    def answer_in_plain_text():
        with listener.accept()[0] as connection:
            connection.recv(65536)
            connection.sendall(OK)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=answer_in_plain_text, daemon=True).start()
        assert "TLS" in cause_at(f"https://127.0.0.1:{listener.getsockname()[1]}/")


def test_this_computer_is_not_reached_through_a_proxy(monkeypatch):
    with serving(body(b"", 500)) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        assert fetch_from(body(ZIPPED)).total == len(WORDS)
    assert proxy.requests == []


def test_a_socks_proxy_is_named(monkeypatch):
    if find_spec("socks"):
        pytest.skip("With PySocks, requests can use the proxy.")
    with serving(body(b"", 500)) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.replace("http", "socks5"))
        monkeypatch.setenv("no_proxy", "")
        # The usual spellings of this computer's address bypass the proxy.
        assert "SOCKS proxy" in cause_at(proxy.url.replace("127.0.0.1", "127.1"))


def test_nowhere_to_put_a_large_download(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    assert "couldn't be stored" in cause_of(body(MEGABYTE_ZIPPED * 5))


def test_requests_is_imported_late_and_a_transfer_left_behind_does_not_delay_the_exit():
    script = """
import sys
from spinny_letters.storage.words import download
assert "requests" not in sys.modules
download.DEADLINE_SECONDS = 0.5
download.fetch(sys.argv[1], 60, print)
"""
    with serving(SLOW["drip in the headers"]) as server:
        result = subprocess.run(
            [sys.executable, "-c", script, server.url],
            cwd=Path(download.__file__).parents[3],
            capture_output=True,
            text=True,
            timeout=60,
        )
    assert "too slow" in result.stderr


@pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("openssl"),
    reason="It needs openssl, and a system whose certificates a variable can name.",
)
def test_a_certificate_that_only_the_system_trusts_will_do(tmp_path):
    both = tmp_path / "school.pem"
    options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=school"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", both, "-out", both]
    subprocess.run(["openssl", *options.split(), *names], check=True, capture_output=True)
    script = """
import os, ssl, sys
from spinny_letters.storage.files import StorageError
from spinny_letters.storage.words.download import fetch
from tests.dictionary_server import body, many_words, serving, zipped
tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
tls.load_cert_chain(sys.argv[1])
with serving(body(zipped(many_words())), tls) as server:
    try:
        fetch(server.url, 60, lambda *_: None)
    except StorageError as error:
        print(error)
    os.environ["SSL_CERT_FILE"] = sys.argv[1]
    print(fetch(server.url, 60, lambda *_: None).total)
"""
    top = Path(download.__file__).parents[3]
    said = subprocess.check_output([sys.executable, "-c", script, both], cwd=top, timeout=60)
    untrusted, trusted = said.decode().splitlines()
    assert "TLS" in untrusted and trusted == str(len(WORDS))
