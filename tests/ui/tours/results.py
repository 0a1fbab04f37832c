"""The results of each kind of game, and of one that a friend's code is set against."""

from msgspec.structs import replace

from spinny_letters.rules.game.modes import BLITZ, JACKPOT, SPINNY_DAILY, TIMED, board_of
from spinny_letters.rules.game.values import Details, Round, Score, Setup
from spinny_letters.rules.record.challenge import Challenge, encode
from spinny_letters.rules.record.result import Result
from spinny_letters.ui.kit import routes

OPTIONS = {"mode": BLITZ}
WORDS = {"tidy": 80, "answers": 140, "wander": 120, "gargoyle": 320, "validated": 180}
PAIRS = (
    *(Round(w[0] + w[-1], w, 4.2, points, (w,)) for w, points in WORDS.items()),
    Round("kn", seconds=11, skipped=True, missed=("kitchen",), refused=("kitchin", "kzorbn")),
    Round("pt", "peppermint", 6.3, 300, ("peppermint",)),
)
RUN = tuple(
    replace(each, stage=1 + n // 2, bonus="two vowels side by side", best_points=1_480, best=best)
    for n, (each, best) in enumerate(zip(PAIRS, ["treacherously", "", "weaker"] * 3, strict=False))
)
RACKS = (Round("gginre", "ginger", 75, 900, ("ginger", "ring"), missed=("reign",), slots=3),)


def show(player, mode, rounds, points=1_140, best=None, marked=False, **details):
    """Opens the results of a game that needn't be played."""
    name, level = player.services.players.current.name, 1 if mode in (JACKPOT, TIMED) else None
    score = Score(
        name, points, "2026-12-25", "", level, len(rounds), "", marked, False, board_of(mode), "a"
    )
    result = Result(score, Details(7, rounds=tuple(rounds), **details), best)
    player.app.navigator.home()
    player.app.navigator.push(routes.RESULTS(result))
    player.draw()


def tour(player):
    player.services.players.add("Ben")
    show(player, BLITZ, PAIRS, 3_140, best=2_720)
    player.press("Down")
    yield "results"
    player.press("a")
    yield "all words"
    player.press("Escape")
    show(player, BLITZ, PAIRS, to_beat=2_000, setup=Setup(rival="Zoë"))
    player.press("Down", "Down", "plus")
    yield "a lost challenge"
    show(player, JACKPOT, RUN, ending="FELL_SHORT")
    yield "a run"
    show(player, TIMED, RACKS)
    yield "racks"
    player.start(SPINNY_DAILY)
    player.play_word()
    deals = player.game.deals
    player.end_game()
    player.press("Control-c")
    yield "shared"
    player.press("Escape", "Escape")
    player.paste(f"Challenge from Zoë: {encode(Challenge(*deals, 2_000))}")
    yield "a friend's code"
