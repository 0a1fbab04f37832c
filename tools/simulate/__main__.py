"""Play the games with simulated players. Run it as `python -m tools.simulate`."""

import argparse
import sys

from spinny_letters.storage.words.built_in import load_lexicon

from . import blitz, deals, jackpot, ladders, party, schedule

JOBS = {
    "blitz": blitz.report,
    "deals": deals.report,
    "jackpot": jackpot.report,
    "ladders": ladders.report,
    "party": party.report,
    "schedule": schedule.report,
}
"""Each takes the lexicon and a number of games, prints its tables and returns its faults."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", nargs="?", choices=JOBS, default="blitz", help="(default: blitz)")
    parser.add_argument("--games", type=int, default=300, help="for each player (default: 300)")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be 1 or more")
    sys.exit("\n".join(JOBS[args.job](load_lexicon(), args.games)) or None)


if __name__ == "__main__":
    main()
