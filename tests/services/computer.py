"""A window's services with no window, and a player at them."""

from datetime import datetime, timedelta, timezone
from itertools import count

from spinny_letters.rules.game.modes import CLASSIC
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.services.assembly import Services

NOON = datetime(2026, 12, 25, 12, tzinfo=timezone.utc)


class Window(Services):
    def __init__(self, folder, player=None, now=NOON):
        folder.prepare()
        super().__init__(folder, count(1), self._tick)
        self.now = now
        if self.record.upkeep.is_behind:
            self.record.upgrade(lambda _: None)
        self.record.catch_up()
        if player:
            self.players.choose(player)
        self.wait()

    def wait(self):
        self.jobs.collect(20)
        assert not self.jobs.pending

    def play(self, words, mode=CLASSIC, *, end=True):
        """Start a game, and play that many words."""
        session = self.games.start(mode)
        answer(session, words)
        if end:
            session.play(Step.END)
        self.wait()
        return session

    def board(self, board="spinny/classic"):
        return [(row.name, row.score) for row in self.journal.top_ten(board)]

    def close(self):
        super().close()
        self.wait()

    def kill(self):
        """The system lets go of the locks, and nothing more is saved."""
        self.wait()
        for lock in self.games.claims._held.values():
            lock.close()

    def _tick(self):
        self.now += timedelta(minutes=1)
        return self.now


def answer(session, words=1):
    for _ in range(words):
        session.play(Step.STOP)
        session.advance(0.7)
        session.play(Submit(session.game.examples[0]))
