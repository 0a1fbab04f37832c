"""Who shares this computer, and who is playing."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from ..rules.game.players import DEFAULT_NAME, Player, clean_name, free_color, same_player
from ..rules.words.letters import fold
from ..storage.journal import changes
from ..storage.journal.entries import new_id
from .jobs import Failed
from .notices import Notices
from .preferences import Preferences
from .record import Record, Write
from .signal import Signal

Done = Callable[[Path | None], object]
"""Is told where the backup is that undoes a change, if one was made."""


class Players:
    """The one place that knows who plays at the Easy level."""

    def __init__(self, record: Record, preferences: Preferences, notices: Notices) -> None:
        self.changed: Signal[[]] = Signal()
        self.changing: Signal[[]] = Signal()
        """Before a rename or a removal, so that its backup has the games in play."""
        self.renamed: Signal[[str, str | None]] = Signal()
        """With the old name and the new, or None for a removal, before `changed`."""
        self._record, self._preferences, self._notices = record, preferences, notices
        self._stored: dict[str, Player] = {}
        self._known: dict[str, Player] = {}
        self._easy_this_time: set[str] = set()
        self.current = Player(preferences.now.name, id=new_id())
        self._refresh()
        if self._stored and self.current.name.casefold() not in self._stored:
            self._become(DEFAULT_NAME)  # Older settings name someone since removed or renamed.
        record.changed.connect(self._refresh)

    @property
    def all(self) -> list[Player]:
        """In the order of the alphabet. The current player is always among them."""
        return sorted(self._known.values(), key=lambda each: (fold(each.name), each.name))

    @property
    def next(self) -> Player | None:
        """Whose turn comes next, going round the list. None if nobody else has a name."""
        circle = [each for each in self.all if each == self.current or not each.unnamed]
        return circle[circle.index(self.current) + 1 - len(circle)] if circle[1:] else None

    def find(self, name: str) -> Player | None:
        return self._known.get(clean_name(name).casefold())

    def add(self, name: str) -> Player:
        """A new player, or the one who has that name already. Either is in the journal after."""
        player = self.find(name) or self._newcomer(name, self.all)
        if player.name.casefold() not in self._stored:
            self._save([replace(player, easy=False)])
        return self.find(name) or player

    def add_class(self, names: Sequence[str], easy: bool) -> None:
        """Add those who are new, set all to Easy if asked, and give the first of them the turn."""
        pupils: list[Player] = []
        for name in names:
            known = self._stored.get(clean_name(name).casefold())
            pupil = known or self._newcomer(name, [*self._known.values(), *pupils])
            pupils.append(replace(pupil, easy=easy or pupil.easy))
        self._save(pupils)
        self._become(min((pupil.name for pupil in pupils), key=str.casefold))

    def choose(self, name: str) -> None:
        """Make someone the current player, adding them if they are new."""
        self._become(self.add(name).name)

    def update(self, player: Player) -> None:
        """Store a player's color, level and text size: `update(replace(player, easy=True))`."""
        key = player.name.casefold()
        if not player.easy:
            self._easy_this_time.discard(key)
        elif key in self._easy_this_time:
            player = replace(player, easy=key in self._stored and self._stored[key].easy)
        self._save([player])

    def make_easy_this_time(self, names: Iterable[str]) -> None:
        """Until the window closes, or their Easy is switched off."""
        self._easy_this_time |= {name.casefold() for name in names}
        self._refresh()

    def rename(
        self, old: str, new: str, then: Done | None = None, failed: Failed | None = None
    ) -> None:
        """If `find` knows the new name as someone else's, this merges the two: ask first."""
        upkeep, other = self._record.upkeep, self.find(new)
        merging = other is not None and not same_player(other.name, old)
        name = other.name if other and merging else clean_name(new)

        def work() -> Path | None:
            from ..storage.backup import back_up_before

            backup = back_up_before(upkeep, "merge") if merging else None
            upkeep.change(partial(changes.rename_player, upkeep.journal, old, name))
            return backup

        self._change(old, name, work, then, failed)

    def remove(
        self,
        name: str,
        with_backup: bool = True,
        then: Done | None = None,
        failed: Failed | None = None,
    ) -> None:
        """Remove a player and all their games."""
        warnings: list[str] = []

        def work() -> Path | None:
            from ..storage.removal import remove_player

            removed = remove_player(self._record.upkeep, name, with_backup)
            warnings.extend(removed.warnings)
            return removed.backup

        def done(backup: Path | None) -> None:
            self._notices.report("removal", warnings)
            if then:
                then(backup)

        self._change(name, None, work, done, failed)

    def drop_if_unplayed(self, names: Sequence[str], heir: str) -> None:
        """If the current player goes, the turn passes to `heir`."""
        journal = self._record.journal
        for name in names:
            drop = partial(changes.drop_if_unplayed, journal, name)
            self._record.write(("drop", name), Write(drop))
        if self.current.name.casefold() not in self._stored and self.current.name in names:
            self._become(heir if heir.casefold() in self._stored else DEFAULT_NAME)

    def _change(
        self,
        old: str,
        new: str | None,
        work: Callable[[], Path | None],
        then: Done | None,
        failed: Failed | None,
    ) -> None:
        def done(backup: Path | None) -> None:
            if old.casefold() in self._easy_this_time:
                self._easy_this_time.remove(old.casefold())
                self._easy_this_time.update([new.casefold()] if new else [])
            self.renamed.emit(old, new)
            heir = self.next.name if self.next else DEFAULT_NAME
            is_current = same_player(self.current.name, old)
            self._become((new or heir) if is_current else self.current.name)
            self._record.catch_up(copy_after=0)
            if then:
                then(backup)

        self.add(old)
        self.changing.emit()
        self._record.run(work, done, failed)

    def _newcomer(self, name: str, others: Iterable[Player]) -> Player:
        return Player(clean_name(name), free_color(each.color for each in others), id=new_id())

    def _become(self, name: str) -> None:
        self._preferences.change(name=name)
        self._refresh()

    def _save(self, players: Sequence[Player]) -> None:
        """They count at once, even if the disk refuses them."""
        self._stored |= {player.name.casefold(): player for player in players}
        put = partial(changes.put_players, self._record.journal, players)
        self._record.write(("players", *(player.id for player in players)), Write(put))

    def _refresh(self) -> None:
        stored = {each.name.casefold(): each for each in self._record.journal.players()}
        self._stored = stored | self._stored if self._record.is_refusing else stored
        name, known = self._preferences.now.name, dict(self._stored)
        if name.casefold() not in known:
            was = next((each for each in known.values() if each.id == self.current.id), None)
            if was and same_player(self.current.name, name):  # An import has renamed them.
                self._become(was.name)
                return
            is_same = same_player(self.current.name, name) and not self.current.easy
            known[name.casefold()] = (
                self.current if is_same else self._newcomer(name, known.values())
            )
        for key in self._easy_this_time & known.keys():
            known[key] = replace(known[key], easy=True)
        if (known, known[name.casefold()]) != (self._known, self.current):
            self._known, self.current = known, known[name.casefold()]
            self.changed.emit()
