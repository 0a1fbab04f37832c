"""Run it as `python -m tools.benchmark`, where the game's dependencies are installed."""

import argparse
import compileall
import gzip
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from statistics import median

from spinny_letters.rules.words.letters import pack
from spinny_letters.storage import settings
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.words import dictionary
from spinny_letters.storage.words.built_in import load_lexicon
from tools import clues_deals, large_journal
from tools.virtual_screen import virtual_screen

ROOT = Path(__file__).resolve().parents[2]
# Both programs are timed by this: it reports once the X server has drawn the first frame.
STOPWATCH = """
import os, time, tkinter
def mainloop(root, run=tkinter.Tk.mainloop):
    def drawn():
        for _ in range(2):
            root.update()
            root.winfo_pointerx()
        now = time.monotonic()
        print(now, open("/proc/self/status").read().split("VmRSS:")[1].split()[0], flush=True)
        os._exit(0)
    def exposed(_):
        root.unbind("<Expose>")
        root.after_idle(drawn)
    root.bind("<Expose>", exposed)
    run(root)
tkinter.Tk.mainloop = mainloop
"""
BASELINE = "root = tkinter.Tk(); tkinter.Label(root, text='Hello').pack(); root.mainloop()"
GAME = "from spinny_letters.cli import main; main(['--offline'])"


def words_times(times: int) -> dictionary.Download:
    """The built-in words, with made-up ones to reach that multiple of their number."""
    lexicon = load_lexicon()
    infixes = ["", *(f"q{letter}" for letter in "abcdefghi")][:times]
    words = {
        pair: pack(sorted({w[0] + i + w[1:] for w in lexicon.words(pair) for i in infixes}))
        for pair in filter(lexicon.count, lexicon.pairs())
    }
    return dictionary.Download.of(words, dictionary.SIZES[0])


def make_home(home: Path, times: int = 1, games: int = 10, players: int = 3) -> Path:
    """A player's data, with the default settings, under a folder to use as XDG_DATA_HOME."""
    folder = DataFolder(home / "spinny-letters")
    large_journal.fill(folder, games, players)
    settings.update(folder.settings, {"name": next(large_journal.made_up_scores(1, players)).name})
    if times:
        dictionary.save(folder.dictionary, words_times(times))
    return home


def python(home: Path, *arguments: str) -> str:
    environment = {**os.environ, "XDG_DATA_HOME": str(home), "XDG_CACHE_HOME": str(home / "cache")}
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, cwd=ROOT, env=environment, text=True, timeout=300)


def launch(home: Path, program: str) -> tuple[float, float]:
    """Milliseconds to the first frame, and resident megabytes then."""
    began = time.monotonic()
    drawn, kilobytes = python(home, "-c", STOPWATCH + program).split()
    return 1000 * (float(drawn) - began), int(kilobytes) / 1024


def probe(name: str, home: Path, runs: int, url: str = "") -> dict[str, float]:
    """The median of each of a probe's figures."""
    results = []
    for _ in range(runs):
        options = ["--dictionary-url", url] if url else ["--offline"]
        output = python(home, "-m", "tools.benchmark.probes", name, "--seed", "1", *options)
        results.append(json.loads(output))
        if url:
            DataFolder(home / "spinny-letters").dictionary.unlink()
    return {key: median(result[key] for result in results) for key in results[0]}


@contextmanager
def serving(download: dictionary.Download) -> Iterator[str]:
    body = gzip.compress("\n".join(sorted("".join(download.words.values()).split())).encode())

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            time.sleep(0.5)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, format: str, *args: object) -> None:
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/words.gz"
        server.shutdown()


def measure(scratch: Path, launches: int, runs: int) -> Iterator[tuple[str, str, str]]:
    """Each measure, its figure and its target."""
    usual = make_home(scratch / "usual")
    starts = {
        "baseline": (usual, BASELINE),
        "usual": (usual, GAME),
        "large": (make_home(scratch / "large", times=10), GAME),
        "veteran": (make_home(scratch / "veteran", games=50_000, players=500), GAME),
    }
    for start in starts.values():
        launch(*start)  # The targets are for the second start on.
    samples = [{name: launch(*start) for name, start in starts.items()} for _ in range(launches)]
    ms = {name: median(sample[name][0] for sample in samples) for name in starts}
    bare = median(sample["baseline"][1] for sample in samples)

    def against(value: float, base: float, unit: str) -> str:
        return f"{value:.1f} {unit}, {value / base:.2f}×"

    yield "baseline", f"{ms['baseline']:.1f} ms, {bare:.1f} MB", ""
    yield "launch", against(ms["usual"], ms["baseline"], "ms"), "2× the baseline"
    yield "launch, ten times the words", against(ms["large"], ms["usual"], "ms"), "1.25× ours"
    yield "launch, 50,000 games", against(ms["veteran"], ms["usual"], "ms"), ""
    memory = probe("playing", usual, runs)["memory"]
    yield "memory after a whole game", against(memory, bare, "MB"), "2.75× the baseline"
    spin = probe("spinning", usual, runs)
    yield "frames a second", f"{spin['frames a second']:.1f}", "59 or more"
    yield "frame, 99th percentile", f"{spin['99th percentile']:.1f} ms", "20 ms"
    with serving(words_times(3)) as url:
        longest = probe("downloading", make_home(scratch / "new", 0), runs, url)["longest frame"]
    yield "longest frame in a download", f"{longest:.1f} ms", "25 ms"
    yield "CPU, spinning", f"{spin['spinning CPU']:.1f}%", "8%"
    yield "CPU, start screen", f"{spin['start screen CPU']:.3f}%", "0.2%"
    yield "CPU, paused", f"{spin['paused CPU']:.3f}%", "0.2%"
    waits = probe("responding", usual, runs)
    yield "key to painted letter", f"{waits['key']:.1f} ms", "16 ms"
    yield "change of screen", f"{waits['screen']:.0f} ms", "60 ms"
    yield "the slowest change of screen", f"{waits['slowest screen']:.0f} ms", ""
    yield "redraw after a resize", f"{waits['resize']:.0f} ms", "100 ms"
    opens = probe("progress", starts["veteran"][0], runs)
    yield (
        "Progress, 50,000 games",
        f"{opens['first']:.0f} ms, then {opens['later']:.0f} ms",
        "100 ms",
    )
    deals = probe("dealing", usual, runs)
    yield "checking a word", f"{deals['check']:.2f} ms", "2 ms"
    yield "scoring a word and dealing a pair", f"{deals['deal']:.2f} ms", "2 ms"
    yield "dealing and solving a rack", f"{deals['rack']:.1f} ms", "5 ms"
    yield "the slowest rack", f"{deals['slowest rack']:.1f} ms", ""
    long = probe("marathon", usual, 1)
    after = f"after {long['rounds']:,} rounds"
    yield f"memory {after}", f"{long['memory after'] - long['memory before']:+.1f} MB", "the words"
    for name, figure in large_journal.measure().items():
        yield name, figure, ""
    for name, figure in clues_deals.measure().items():
        yield name, figure, "20 ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--launches", type=int, default=21, help="of each program, interleaved")
    parser.add_argument("--runs", type=int, default=3, help="of each other measurement")
    args = parser.parse_args()
    compileall.compile_dir(ROOT / "spinny_letters", quiet=1)
    with virtual_screen() as display, tempfile.TemporaryDirectory() as scratch:
        os.environ["DISPLAY"] = display
        print("| measure | median | target |\n|---|---|---|")
        for row in measure(Path(scratch), args.launches, args.runs):
            print("| {} | {} | {} |".format(*row), flush=True)


if __name__ == "__main__":
    main()
