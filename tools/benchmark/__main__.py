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
from itertools import chain
from pathlib import Path
from statistics import median

from spinny_letters.rules.game.modes import CLASSIC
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
    lexicon = load_lexicon().built_in  # Without ENABLE, which no download has.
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


def row(name: str, figure: float, unit: str, most: float = 0, least: float = 0) -> str:
    """A line of the table. With neither `most` nor `least`, it has no target."""
    target = f"{most or least:g}{unit}" if most or least else ""
    if figure < least or figure > most > 0:
        target += ": **missed**"
    digits = 0 if figure >= 100 else 1 if figure >= 10 else 2
    return f"| {name} | {figure:.{digits}f}{unit} | {target} |"


def starting(usual: Path, veteran: Path, launches: int, runs: int) -> Iterator[str]:
    unfinished = make_home(usual.with_name("unfinished"))
    services = large_journal.open_headless(DataFolder(unfinished / "spinny-letters"))
    session = services.games.start(CLASSIC)
    session.play(large_journal.next_word(session))
    services.close()
    starts = {
        "baseline": (usual, BASELINE),
        "usual": (usual, GAME),
        "unfinished": (unfinished, GAME),
        "large": (make_home(usual.with_name("large"), times=10), GAME),
        "veteran": (veteran, GAME),
    }
    for start in starts.values():
        launch(*start)  # The targets are for the second start on.
    samples = [{name: launch(*start) for name, start in starts.items()} for _ in range(launches)]

    def ratio(name: str, base: str) -> float:
        return median(sample[name][0] / sample[base][0] for sample in samples)

    ms, megabytes = (median(sample["baseline"][part] for sample in samples) for part in (0, 1))
    yield row("Bare Tk: launch", ms, " ms")
    yield row("Bare Tk: memory", megabytes, " MB")
    yield row("Launch, against bare Tk", ratio("usual", "baseline"), "×", 2.8)
    yield row("The same with an unfinished game", ratio("unfinished", "baseline"), "×", 2.8)
    yield row("Launch with ten times the words, against ours", ratio("large", "usual"), "×", 1.25)
    yield row("Launch with 50,000 games, against ours", ratio("veteran", "usual"), "×", 1.05)
    memory = {when: figure / megabytes for when, figure in probe("playing", usual, runs).items()}
    yield row("Memory on the start screen, against bare Tk", memory["start screen"], "×", 2)
    yield row("The same after a game", memory["after a game"], "×", 2.8)
    yield row("Growth over 1,000 rounds", probe("marathon", usual, 1)["growth"], " MB")


def drawing(usual: Path, runs: int) -> Iterator[str]:
    spin = probe("spinning", usual, runs)
    yield row("Frames a second, spinning", spin["frames a second"], "", least=59)
    yield row("Frame, 99th percentile", spin["99th percentile"], " ms", 20)
    yield row("Share of a core, spinning", spin["spinning CPU"], "%", 6)
    resting = max(spin["start screen CPU"], spin["paused CPU"])
    yield row("The same on the start screen, or paused", resting, "%", 0.2)
    with serving(words_times(3)) as url:
        download = probe("downloading", make_home(usual.with_name("new"), 0), runs, url)
    yield row("Longest frame in a download", download["longest frame"], " ms", 25)
    jackpot = probe("jackpot", usual, runs)
    yield row("Jackpot: frames a second", jackpot["frames a second"], "", least=59)
    yield row("Jackpot: scoring a word and dealing", jackpot["word"], " ms", 5)


def waiting(usual: Path, runs: int) -> Iterator[str]:
    fresh = make_home(usual.with_name("fresh"))
    first, later = probe("screens", fresh, 1), probe("screens", fresh, runs)
    yield row("Change of screen", median(later.values()), " ms", 100)
    for name, times in (("The slowest", later), ("The slowest in the very first start", first)):
        screen = max(times, key=times.__getitem__)
        yield row(f"{name} ({screen})", times[screen], " ms", 100)
    waits = probe("responding", usual, runs)
    yield row("From a key to its painted letter", waits["key"], " ms", 16)
    yield row("Redraw after a resize", waits["resize"], " ms", 100)
    deals = probe("dealing", usual, 1)
    yield row("Checking a word", deals["check"], " ms", 2)
    yield row("Scoring a word and dealing a pair", deals["deal"], " ms", 2)
    yield row("Dealing and solving a rack", deals["rack"], " ms", 5)
    for name, figure in clues_deals.measure().items():
        yield row(name, figure, " ms", 20)


def keeping(veteran: Path, runs: int) -> Iterator[str]:
    school = veteran.with_name("school")
    large_journal.fill_with_class(DataFolder(school / "spinny-letters"))
    for tab, figure in probe("marks", school, runs).items():
        yield row(f"A class of 200 with 40 weeks: {tab}", figure, " ms", 200)
    yield row("50,000 games: Progress", probe("progress", veteran, runs)["first"], " ms", 100)
    large = large_journal.measure(DataFolder(veteran / "spinny-letters"))
    yield row("50,000 games: playing and saving a word", large["word, ms"], " ms", 2)
    yield row("50,000 games: the end of a game", large["end of a game, ms"], " ms", 50)
    for job in ("migration", "backup", "import"):
        yield row(f"50,000 games: {job}", large[f"{job}, s"], " s", 10)
    yield row("That import, against a tenth of it", large["import, times a tenth"], "×", 11)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--launches", type=int, default=15, help="of each program, interleaved")
    parser.add_argument("--runs", type=int, default=3, help="of each other measurement")
    args = parser.parse_args()
    compileall.compile_dir(ROOT / "spinny_letters", quiet=1)
    with virtual_screen() as display, tempfile.TemporaryDirectory() as scratch:
        os.environ["DISPLAY"] = display
        usual = make_home(Path(scratch, "usual"))
        veteran = make_home(Path(scratch, "veteran"), games=50_000, players=500)
        print("| measure | figure | target |\n|---|---|---|")
        for line in chain(
            starting(usual, veteran, args.launches, args.runs),
            drawing(usual, args.runs),
            waiting(usual, args.runs),
            keeping(veteran, args.runs),
        ):
            print(line, flush=True)


if __name__ == "__main__":
    main()
