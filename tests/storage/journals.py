"""Games to put in a data folder, and what its files then hold."""

import io
import json
import zipfile

from msgspec.structs import replace

from spinny_letters.rules.game.values import Details, Round, Score
from spinny_letters.storage import files, importing, public_files
from spinny_letters.storage.journal import changes, entries
from spinny_letters.storage.journal.upkeep import Upkeep

ROUNDS = Details(7, "TIME_UP", (Round("ct", "cat", 2.5, 100, ("cat",), ("cxt",)), Round("dg")))


def game(points, name="Ada", **fields):
    usual = Score(name, points, "2026-12-25", "10:00:00+00:00", board="spinny/classic")
    return replace(usual, **{"id": f"g{points}", **fields})


def opened(folder):
    upkeep = Upkeep(folder)
    upkeep.settle()
    return upkeep


def change(folder, work, *arguments):
    """Returns the warnings."""
    upkeep = Upkeep(folder)
    upkeep.change(lambda: work(upkeep.journal, *arguments))
    return upkeep.take_warnings()


def finish(folder, *scores, details=ROUNDS):
    return change(folder, changes.record, [entries.finished(each, details) for each in scores])


def rename(folder, old, new):
    change(folder, changes.rename_player, old, new)


def bring(folder, path):
    """What an import says that it did."""
    news, warnings = importing.import_path(Upkeep(folder), path)
    assert warnings == []
    return " ".join(news)


def counts(folder):
    return opened(folder).journal.counts_by_player()


def add_to_history(folder, *scores):
    files.append_lines(folder.history, public_files.history_lines(scores))


def history_of(folder):
    return public_files.read_history(folder.history.read_bytes(), folder.history).scores


def ranked(folder):
    """As another program reads the score file."""
    boards = json.loads(folder.scores.read_bytes())["boards"] if folder.scores.exists() else {}
    return [(row["name"], row["score"]) for rows in boards.values() for row in rows]


def files_naming(folder, name):
    """Judged by the bytes of every file, and of every file in a zip."""

    def holds(data):
        if not data.startswith(b"PK"):
            forms = name.encode(), name.casefold().encode(), json.dumps(name)[1:-1].encode()
            return any(form.lower() in data.lower() for form in forms)
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return any(holds(archive.read(member)) for member in archive.namelist())

    paths = (path for path in folder.path.rglob("*") if path.is_file())
    return sorted(path.name for path in paths if holds(path.read_bytes()))
