"""The one way in for all that comes from outside play. It loses nothing, and is harmless twice."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from time import time
from typing import NamedTuple

from msgspec.structs import replace

from ...rules.game.modes import MODES, Kind
from ...rules.game.players import LONGEST_NAME
from ...rules.game.values import Score
from ...rules.learn.own_words import OwnWord
from ...wording import plural
from ..progress import Progress, counted
from ..words.built_in import load_lexicon
from . import changes
from .entries import Entry, Stage, digest, new_id
from .journal import GAMES, SCORE, Journal, score_in

_UNDONE = "A player who had been removed is back."


class Person(NamedTuple):
    name: str
    color: int
    easy: bool
    changed: float
    ids: tuple[str, ...]
    text_size: int = 0


class PackRow(NamedTuple):
    id: str
    folded: str | None
    name: str
    versions: str = ""
    changed: float = 0


@dataclass
class Arrivals:
    """What a file holds. Its games and words go by the names that their players have in it."""

    games: list[Entry] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)
    words: list[tuple[str, OwnWord, bool, float]] = field(default_factory=list)
    """Each with its player, whether it is removed, and when it was changed."""
    packs: list[PackRow] = field(default_factory=list)
    removals: list[tuple[str, bool, float]] = field(default_factory=list)
    on_top_tens: bool = False
    """Whether its games go back on the top 10s, if those have been started afresh."""


@dataclass
class Report:
    added: Counter[str] = field(default_factory=Counter)
    """By kind, such as "game"."""
    updated: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)
    """A sentence for each other change."""


def merge(
    journal: Journal,
    arrivals: Arrivals,
    asked: Report | None = None,
    progress: Progress = lambda _: None,
) -> None:
    """Take it all in, inside a transaction.

    An import that the player has `asked` for brings its report, and may undo a removal. Without
    one, this is a file that turned up in the data folder, which may be older than the journal.
    """
    _Merge(journal, arrivals, asked).run(progress)


def packs_like(journal: Journal, theirs: list[PackRow]) -> list[PackRow]:
    """All our rows of each pack that has one of those ids."""
    query = "SELECT * FROM packs WHERE folded = (SELECT folded FROM packs WHERE id = ?)"
    return [PackRow(*own) for row in theirs for own in journal.run(query, row.id)]


def adopt_packs(journal: Journal, name: str, theirs: list[PackRow]) -> None:
    """Make their ids, and so their results, those of our pack with that name."""
    query = """
        INSERT INTO packs VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
        SET folded = ?2, name = ?3, versions = ?4, changed = max(?5, changed + (folded IS NULL))
    """
    with journal.transaction():
        for row in theirs:
            ours = journal.value("SELECT versions FROM packs WHERE id = ?", row.id) or ""
            versions = " ".join(dict.fromkeys(f"{ours} {row.versions}".split()))
            journal.run(query, row.id, name.casefold(), name, versions, row.changed)


class _Ours(NamedTuple):
    entry: Entry
    """Without its document."""
    player: int


class _Merge:
    def __init__(self, journal: Journal, arrivals: Arrivals, asked: Report | None) -> None:
        self.journal, self.theirs = journal, arrivals
        self.asked, self.report = asked is not None, asked or Report()
        self.removed: set[str] = set()
        self.ours: defaultdict[str, list[_Ours]] = defaultdict(list)
        """By the id that a game began with: one that went two ways has a record of each."""
        self.keys: dict[str, int | None] = {}
        """Who each of their players is here, by folded name. None is one who stays removed."""
        self.parted: set[int] = set()
        """Players who had been merged, and whose games are theirs again."""
        self.days: set[tuple[int, str, str]] = set()
        self.forks = 0

    def run(self, progress: Progress) -> None:
        if not self.asked:
            self._take_removals()
        self.removed = {
            each for (each,) in self.journal.run("SELECT digest FROM removals WHERE stands")
        }
        self._take_packs()
        self._match_players()
        is_rude = load_lexicon().is_rude
        for entry in counted(self.theirs.games, progress):
            if is_rude(entry.score.longest):  # The first release let one stand.
                entry = entry._replace(score=replace(entry.score, longest=""))
            self._take_game(entry)
        for day in self.days:
            changes.settle_daily(self.journal, *day)
        for name, own, removed, changed in self.theirs.words:
            key = self.keys.get(name.casefold())
            if key and changes.offer_word(self.journal, key, own, removed, changed):
                self.report.updated["own word"] += 1
        if self.forks:
            games = plural(self.forks, "game")
            self.report.notes.append(f"Kept both results of {games} played on in two places.")

    def _take_removals(self) -> None:
        """The automatic copy knows of removals that an older journal doesn't."""
        journal, new = self.journal, set()
        for mark, stands, changed in self.theirs.removals:
            if not journal.run(
                "SELECT 1 FROM removals WHERE digest = ? AND changed >= ?", mark, changed
            ):
                journal.run("REPLACE INTO removals VALUES (?, ?, ?)", mark, stands, changed)
                if stands:
                    new.add(mark)
        if new:
            self._remove(new)

    def _remove(self, marks: set[str]) -> None:
        journal = self.journal
        ids = journal.run("SELECT id, player FROM ids")
        leaving = {key for id_, key in ids if digest(id_) in marks}
        kept = {entry.score.id for entry in self.theirs.games}
        bereft = set()
        for game_id, key in journal.run("SELECT id, player FROM games"):
            if digest(game_id) in marks:
                changes.remove_game(journal, game_id)
                bereft.add(key)
            elif key in leaving and game_id in kept:  # It was given away first, and comes back.
                journal.run("DELETE FROM games WHERE id = ?", game_id)
        for key in leaving:
            changes.remove_player(journal, key)
        # A player who was removed before there were ids is known by their games alone.
        staying = {id_ for person in self.theirs.people for id_ in person.ids}
        for key in bereft - {key for id_, key in ids if id_ in staying}:
            query = "DELETE FROM players WHERE key = ?1 AND ?1 NOT IN (SELECT player FROM games)"
            journal.run(query, key)

    def _take_packs(self) -> None:
        """An import has settled the packs that came with their files, which alone it can change."""
        for row in self.theirs.packs:
            changed = self.journal.value("SELECT changed FROM packs WHERE id = ?", row.id)
            if changed is None or (row.changed > changed and not self.asked):
                self.journal.run("REPLACE INTO packs VALUES (?, ?, ?, ?, ?)", *row)

    def _read_our_games(self) -> None:
        columns = f"{SCORE}, stage, checksum, listed, ranked, games.changed, player"
        for row in self.journal.run(f"SELECT {columns} FROM {GAMES}"):
            ours = _Ours(Entry(score_in(row[:11]), *row[11:-1]), row[-1])
            self.ours[_origin(ours.entry.score)].append(ours)

    def _match_players(self) -> None:
        """By id, then by name, and then by the games that they are known to have played."""
        by_id: dict[int, Person] = {}
        for person in self.theirs.people:
            self._match_by_id(person, by_id)
        for _ in range(2):  # One rename may free the name for another.
            for key, person in by_id.items():
                self._update(key, person, is_same=True)
        if self.theirs.games:
            self._read_our_games()
        people = {person.name.casefold(): person for person in self.theirs.people}
        games: defaultdict[str, list[Entry]] = defaultdict(list)
        for entry in self.theirs.games:
            games[entry.score.name.casefold()].append(entry)
        unmatched = [name for name in {**people, **games} if name not in self.keys]
        for name in unmatched:
            if (namesake := changes.key_of(self.journal, name)) and namesake not in by_id:
                self.keys[name] = namesake
        taken = set(self.keys.values())
        for name in unmatched:
            if name not in self.keys:
                self._match_by_games(name, games[name], taken)
            if name in people:
                self._meet(people[name])

    def _match_by_id(self, person: Person, matched: dict[int, Person]) -> None:
        journal, name = self.journal, person.name.casefold()
        if not (keys := journal.keys_with(person.ids)):
            if self._stays_removed(*person.ids):
                self.keys[name] = None
            return
        key, *others = keys
        if self.asked and (other := matched.get(key)):
            first = journal.ids_of(key)[0]
            stays, leaves = (person, other) if first in person.ids else (other, person)
            new = changes.add_player(journal, self._free(leaves.name), leaves.ids)
            for each, who in ((key, stays), (new, leaves)):
                matched[each], self.keys[who.name.casefold()] = who, each
                self.parted.add(each)
            self._dress(new, leaves)
            changes.touch_player(journal, key)
            self.report.notes.append(f"{leaves.name} and {stays.name} are two players again.")
            return
        if not self.asked and person.changed > self._changed(key):
            for each in set(others) - matched.keys():
                changes.join_players(journal, each, key)
        matched.setdefault(key, person)
        self.keys[name] = key

    def _match_by_games(self, name: str, games: list[Entry], taken: set[int | None]) -> None:
        """A file with no ids, or none in common, still has games under a player's old name."""
        owners = Counter(
            ours.player
            for entry in games
            for ours in self.ours.get(_origin(entry.score), ())
            if entry.changed <= ours.entry.changed and ours.player not in taken
        )
        if owners:
            self.keys[name] = owners.most_common(1)[0][0]
            taken.add(self.keys[name])
        elif not self.asked and any(self._stays_removed(entry.score.id) for entry in games):
            self.keys[name] = None

    def _meet(self, person: Person) -> None:
        """One of their players, whose ids are new here."""
        name = person.name.casefold()
        if name not in self.keys:
            self.keys[name] = new = changes.add_player(
                self.journal, self._free(person.name), person.ids
            )
            self._dress(new, person)
            self.report.added["player"] += 1
        elif key := self.keys[name]:
            self._update(key, person, is_same=False)

    def _update(self, key: int, person: Person, is_same: bool) -> None:
        """The newer name and color stand. An import may make a player Easy, but never not."""
        journal = self.journal
        for each in person.ids:
            journal.run("INSERT OR IGNORE INTO ids VALUES (?, ?)", each, key)
        ((name, easy),) = journal.run("SELECT name, easy FROM players WHERE key = ?", key)
        is_strict = self.asked or not is_same
        is_newer = person.changed > self._changed(key)
        if is_newer and changes.key_of(journal, person.name) in (None, key):
            if person.name != name and (is_same or person.name.casefold() != name.casefold()):
                changes.set_name(journal, key, person.name)
                self.report.notes.append(f"{name} is now called {person.name}.")
            self._dress(key, person._replace(easy=person.easy or (easy and is_strict)))
        if is_strict and person.easy and not easy:
            journal.run("UPDATE players SET easy = TRUE WHERE key = ?", key)
            changes.touch_player(journal, key)
            self.report.notes.append(f"{name} now plays at the Easy level.")

    def _dress(self, key: int, person: Person) -> None:
        query = "UPDATE players SET color = ?, easy = ?, text_size = ?, changed = ? WHERE key = ?"
        self.journal.run(query, person.color, person.easy, person.text_size, person.changed, key)

    def _changed(self, key: int) -> float:
        return float(self.journal.value("SELECT changed FROM players WHERE key = ?", key))

    def _free(self, name: str) -> str:
        numbered = (f"{name[: LONGEST_NAME - 4].strip()} {n}" if n > 1 else name for n in count(1))
        return next(each for each in numbered if not changes.key_of(self.journal, each))

    def _stays_removed(self, *ids: str) -> bool:
        """An import undoes the removal instead."""
        gone = [each for each in ids if self.removed and digest(each) in self.removed]
        if self.asked:
            changes.remember_removal(self.journal, gone, stands=False)
            if gone and _UNDONE not in self.report.notes:
                self.report.notes.append(_UNDONE)
        return bool(gone) and not self.asked

    def _player(self, name: str) -> int | None:
        """A player who comes with no id is added only with their first new game."""
        if name.casefold() not in self.keys:
            self.keys[name.casefold()] = changes.add_player(self.journal, name, [new_id()])
            self.report.added["player"] += 1
        return self.keys[name.casefold()]

    def _take_game(self, theirs: Entry) -> None:
        records = self.ours[_origin(theirs.score)]
        same = [ours for ours in records if _is_same(ours.entry, theirs)]
        if same:
            ours = max(same, key=lambda each: _likeness(each.entry, theirs))
            records[records.index(ours)] = self._combine(ours, theirs)
        elif not self._stays_removed(theirs.score.id) and (
            player := self._player(theirs.score.name)
        ):
            if self.removed and digest(theirs.score.id) in self.removed:
                theirs = theirs._replace(changed=time())  # It outranks a file from before.
            if records:
                theirs = theirs._replace(
                    score=replace(theirs.score, id=self._fork_id(theirs, records))
                )
                self.forks += 1
            records.append(self._put(theirs, player))
            self.report.added["game"] += theirs.listed
            self.report.added["unfinished game"] += theirs.stage == Stage.SAVED

    def _combine(self, known: _Ours, theirs: Entry) -> _Ours:
        """The record that went further stands, in the hands of whoever had the game last."""
        ours, player = known
        is_parted = self.keys.get(theirs.score.name.casefold()) in self.parted
        is_newer = theirs.changed > ours.changed
        further = _reach(theirs) > _reach(ours)
        rises = self.theirs.on_top_tens and not ours.ranked
        if not (is_newer or is_parted or further or rises):
            return known
        new = theirs if further or (is_newer and _reach(theirs) == _reach(ours)) else ours
        practice = ours.score.practice
        if (is_newer or is_parted) and (owner := self._player(theirs.score.name)):
            player, practice = owner, theirs.score.practice
        score = replace(new.score, id=ours.score.id, name=ours.score.name, practice=practice)
        entry = new._replace(
            score=score,
            listed=ours.listed or theirs.listed,
            ranked=ours.ranked or rises or theirs.score.score > ours.score.score,
            changed=max(ours.changed + 0.001 * is_parted, theirs.changed),
        )
        differs = (score, player) != (ours.score, known.player)
        self.report.updated["game"] += differs or further or rises
        return self._put(entry, player)

    def _put(self, entry: Entry, player: int) -> _Ours:
        changes.put_game(self.journal, entry, player)
        if MODES[entry.score.board].daily and not entry.score.practice:
            self.days.add((player, entry.score.board, entry.score.date))
        return _Ours(entry._replace(document=None), player)

    def _fork_id(self, theirs: Entry, records: list[_Ours]) -> str:
        def ids() -> Iterator[str]:
            yield theirs.score.id
            yield from (f"{_origin(theirs.score)}~{n}" for n in count(2))

        used = {ours.entry.score.id for ours in records}
        return next(each for each in ids() if each not in used and digest(each) not in self.removed)


def _origin(score: Score) -> str:
    first, _, number = score.id.rpartition("~")
    return first if first and number.isdecimal() else score.id


def _reach(entry: Entry) -> tuple[int, int]:
    return entry.score.score, entry.stage


def _is_same(one: Entry, other: Entry) -> bool:
    """Whether two records of a game can be moments of one playing. A finished one is the last."""
    behind, ahead = sorted((one, other), key=_reach)
    if behind.stage <= Stage.SAVED:
        return True
    may_be_remarked = MODES[one.score.board].kind is Kind.TEST
    is_level = may_be_remarked or behind.score.score == ahead.score.score
    return is_level and behind.checksum == ahead.checksum


def _likeness(ours: Entry, theirs: Entry) -> tuple[bool, bool]:
    return ours.score.score == theirs.score.score, ours.score.id == theirs.score.id
