import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from spinny_letters.rules.game.game import Fingerprints
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.values import Phase, Puzzle, Score
from spinny_letters.storage.journal.old_saves import read_old_save

SAMPLES = Path(__file__).parents[1] / "samples"
BLITZ_SAVE = SAMPLES / "version-1/games_in_progress/00000000000000b1.json"
TWIST_SAVE = SAMPLES / "version-1/games_in_progress/00000000000000b2.json"
PARTY_SAVE = SAMPLES / "party/0123456789abcdef.json"


def edited(path, part, **changes):
    document = json.loads(path.read_bytes())
    document[part] |= changes
    return json.dumps(document).encode()


def started(data, lexicon):
    game = read_old_save(data)
    game.start(lexicon)
    return game


@pytest.mark.parametrize("sample", ["household-1.zip", "every-mode-1.zip"])
def test_a_save_of_every_mode_keeps_its_scores_and_its_clock(sample, lexicon, tmp_path):
    with zipfile.ZipFile(SAMPLES / sample) as archive:
        journal = archive.extract("spinny_letters_journal.sqlite3", tmp_path)
    with closing(sqlite3.connect(journal)) as db:
        documents = [text for (text,) in db.execute("SELECT document FROM unfinished")]
    assert len(documents) >= 11
    for text in documents:
        old, game = json.loads(text), started(text.encode(), lexicon)
        scores = [Score(**row) for row in (old["score"], *old.get("others", ()))]
        assert [game.score, *game.others().values()] == scores
        assert game.remaining == old[game.mode.kind.name.lower()].get("remaining")
        assert (game.seed, game.to_beat) == (old["seed"], old.get("to_beat"))
        assert len(game.typing.keys) == len(old.get("typing", {}).get("keys", ()))
        assert game.play(Step.END) and game.results()[0][0] == scores[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_releases_hint_still_shows_and_halves_the_points(lexicon, encoding):
    game = started(BLITZ_SAVE.read_text("utf-8").encode(encoding), lexicon)
    assert (game.pair, game.remaining, game.round.seconds, game.to_beat) == ("hd", 51.5, 0.9, 1200)
    assert "_" in game.puzzle().shape and not game.can(Step.HINT)
    assert game.play(Submit("hand"))[0].points == 40
    assert [(each.word, each.skipped, each.hints) for each in game.records()] == [
        ("religion", False, 0),
        (None, True, 0),
        ("hand", False, 1),
    ]


def test_the_reels_keep_their_hints_refusals_and_mark(lexicon):
    notes = {
        "hints": [{"round": 1, "word": "answers"}],
        "refused": [{"round": 0, "word": "relijion"}, {"round": 2, "word": "hxd"}],
        "mark": {"marked": True, "fingerprint": 5, "shipped": 6},
    }
    game = started(edited(BLITZ_SAVE, "spinny", stopped=False, hinted=False, **notes), lexicon)
    first, skipped = game.records()
    assert (first.refused, game.round.refused) == (("relijion",), ("hxd",))
    assert (skipped.hints, skipped.missed) == (1, ("answers",))
    assert (game.score.marked, game.word_lists) == (True, Fingerprints(5, 6))
    assert (game.phase, game.dealt) == (Phase.SPINNING, ["rn", "as", "hd"])


def test_a_hint_stays_with_its_word(lexicon):
    game = started(edited(BLITZ_SAVE, "spinny", hints=[{"round": 2, "word": "hand"}]), lexicon)
    assert game.puzzle().shape == "ha_d"


def test_the_rack_keeps_its_order_and_its_hints(lexicon):
    hints = [{"round": 0, "word": "sieved"}, *[{"round": 1, "word": "slowly"}] * 2]
    game = started(edited(TWIST_SAVE, "twist", hints=hints), lexicon)
    assert game.puzzle() == Puzzle("wllyso", "s_____", "slowly", 2, hints_left=0)
    assert (game.points, game.remaining, game.found) == (37 + 30, 107.5, ["low"])


def test_a_party_keeps_its_steal_and_its_turns_clock(lexicon):
    game = started(PARTY_SAVE.read_bytes(), lexicon)
    assert (game.phase, game.table.seat, game.table.lives) == (Phase.OFFERED, 2, [3, 2, 3])
    game = started(edited(PARTY_SAVE, "party", started=True, remaining=10), lexicon)
    assert (game.phase, game.remaining, game.round.seconds) == (Phase.ANSWERING, 10, 4)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xff\xfe\xfd",
        b"[" * 100_000,
        BLITZ_SAVE.read_bytes().replace(b'"version": 1', b'"version": 2'),
        edited(BLITZ_SAVE, "score", board="twist/timed"),
        edited(BLITZ_SAVE, "score", board="chess"),
        edited(BLITZ_SAVE, "score", date="yesterday"),
        edited(BLITZ_SAVE, "spinny", pair="H"),
        edited(BLITZ_SAVE, "spinny", remaining=float("nan")),
        edited(TWIST_SAVE, "twist", order=[0, 0]),
        edited(TWIST_SAVE, "twist", levels=[]),
        edited(PARTY_SAVE, "setup", seats=[]),
        edited(PARTY_SAVE, "party", turns=[{"seat": 0, "pair": "ct"}] * 40),
    ],
    ids=range(13),
)
def test_what_is_no_game_is_refused(data):
    with pytest.raises(ValueError, match=r"\w"):
        read_old_save(data)
