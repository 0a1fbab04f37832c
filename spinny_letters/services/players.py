"""Who shares this computer, and who is playing."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from ..rules.record.players import Player, free_color
from ..rules.record.scores import DEFAULT_NAME, clean_name, same_player
from ..rules.words.letters import fold
from ..storage.journal import players
from .jobs import Callback, Failed
from .preferences import Preferences
from .records import Records
from .signal import Signal


class Players:
    def __init__(self, records: Records, preferences: Preferences) -> None:
        self.changed: Signal[[]] = Signal()
        self.renamed: Signal[[str, str]] = Signal()
        """With the old name and the new, before `changed`."""
        self.removing: Signal[[str]] = Signal()
        """The last moment to save anything of that player's: a later save would bring them back."""
        self._records, self._preferences = records, preferences
        self._unsaved: dict[str, Player] = {}
        self._known: dict[str, Player] = {}
        self.current = Player(preferences.now.name)
        self._refresh()
        records.changed.connect(self._refresh)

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
        """A new player, or the one who has that name already."""
        if known := self.find(name):
            return known
        player = Player(clean_name(name), free_color(each.color for each in self.all))
        self._save([player], lambda db: players.add(db, player))
        return player

    def add_class(self, names: Sequence[str], easy: bool) -> None:
        """Add those who are new, set all to Easy if asked, and give the first of them the turn."""
        pupils: list[Player] = []
        for name in names:
            color = free_color(each.color for each in [*self._known.values(), *pupils])
            pupil = self.find(name) or Player(clean_name(name), color)
            pupils.append(pupil._replace(easy=easy or pupil.easy))
        self._save(pupils, lambda db: players.put_all(db, pupils))
        self._become(min((pupil.name for pupil in pupils), key=str.casefold))

    def choose(self, name: str) -> None:
        """Make someone the current player, adding them if they are new."""
        self._become(self.add(name).name)

    def update(self, player: Player) -> None:
        """Store a player's color and Easy flag: `update(player._replace(easy=True))`."""
        self._save([player], lambda db: players.put(db, player))

    def rename(
        self, old: str, new: str, then: Callback | None = None, failed: Failed | None = None
    ) -> None:
        """If `find` knows the new name as someone else's, this merges the two: ask first."""
        other = self.find(new)
        name = other.name if other and not same_player(other.name, old) else clean_name(new)

        def renamed(_: None) -> None:
            self._drop_unsaved(old)
            self.renamed.emit(old, name)
            self._become(name if same_player(self.current.name, old) else self.current.name)
            if then:
                then()

        self._records.retry()
        self._records.run(partial(self._records.journal.rename_player, old, name), renamed, failed)

    def remove(
        self, name: str, then: Callable[[Path], object] | None = None, failed: Failed | None = None
    ) -> None:
        """Remove a player and all their games. `then` is told where the backup is."""
        from ..storage.backup import back_up_before_removal

        journal = self._records.journal
        self.removing.emit(name)
        self.changed.emit()

        def work() -> Path:
            backup = back_up_before_removal(journal)
            journal.remove_player(name)
            return backup

        def removed(backup: Path) -> None:
            self._drop_unsaved(name)
            heir = self.next if same_player(self.current.name, name) else self.current
            self._become(heir.name if heir else DEFAULT_NAME)
            if then:
                then(backup)

        self._records.retry()
        self._records.run(work, removed, failed)

    def _become(self, name: str) -> None:
        self._preferences.change(name=name)
        self._refresh()

    def _save(self, changed: Sequence[Player], change: Callable[[Connection], None]) -> None:
        keyed = {player.name.casefold(): player for player in changed}

        def saved() -> None:
            self._unsaved = {k: v for k, v in self._unsaved.items() if keyed.get(k) is not v}

        self._unsaved |= keyed
        self._records.save(("player", *keyed), partial(self._records.journal.write, change), saved)
        self._refresh()

    def _drop_unsaved(self, name: str) -> None:
        self._unsaved.pop(name.casefold(), None)
        self._records.forget(("player", name.casefold()))

    def _refresh(self) -> None:
        stored = {each.name.casefold(): each for each in self._records.read(players.everyone)}
        known = stored | self._unsaved
        name = self._preferences.now.name
        color = free_color(each.color for each in known.values())
        current = known.setdefault(name.casefold(), Player(name, color))
        if (known, current) != (self._known, self.current):
            self._known, self.current = known, current
            self.changed.emit()
