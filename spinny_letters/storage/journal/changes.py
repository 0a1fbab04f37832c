"""The changes that are made to the journal. Each belongs inside a transaction."""

import time
from collections.abc import Iterable
from zlib import crc32

from msgspec.structs import astuple, replace

from ...rules.game.modes import MODES
from ...rules.game.players import COLORS, Player
from ...rules.game.values import Score
from ...rules.learn.own_words import OwnWord
from ...rules.learn.pack import Pack
from ...rules.record.daily import later_tries
from . import entries
from .entries import Entry, Stage, digest, new_id
from .journal import PLAYER, WORD, Journal

HISTORY = "history"
"""The name of the history's stamp."""
_NOW = "max(?, changed + 0.001)"
"""Later than the row's last change, even if the clock has been set back."""
_PUBLIC = ["player", *Score.__struct_fields__[1:]]
_COLUMNS = [*_PUBLIC, *Entry._fields[1:-1]]
# REPLACE would delete the old row first, and the game's document with it.
_PUT = f"""
    INSERT INTO games ({", ".join(_COLUMNS)}, in_history) VALUES ({"?, " * len(_COLUMNS)} FALSE)
    ON CONFLICT (id) DO UPDATE SET {", ".join(f"{c} = excluded.{c}" for c in _COLUMNS)},
    in_history = in_history AND {" AND ".join(f"{c} IS excluded.{c}" for c in _PUBLIC)}
"""


def key_of(journal: Journal, name: str) -> int | None:
    key: int | None = journal.value(f"SELECT {PLAYER}", name.casefold())
    return key


def enrol(journal: Journal, name: str) -> int:
    """The player's key. A new name becomes a player."""
    return key_of(journal, name) or add_player(journal, name, [new_id()])


def add_player(journal: Journal, name: str, ids: Iterable[str]) -> int:
    key: int = (journal.value("SELECT max(key) FROM players") or 0) + 1
    row = key, name.casefold(), name, (key - 1) % COLORS
    journal.run("INSERT INTO players VALUES (?, ?, ?, ?, FALSE, 0, 0)", *row)
    for each in ids:
        journal.run("REPLACE INTO ids VALUES (?, ?)", each, key)
    return key


def put_players(journal: Journal, players: Iterable[Player]) -> None:
    """Add each player, or change the color, level and text size of the one with that name."""
    for player in players:
        key = key_of(journal, player.name) or add_player(journal, player.name, [])
        journal.run("INSERT OR IGNORE INTO ids VALUES (?, ?)", player.id, key)
        query = f"UPDATE players SET color = ?, easy = ?, text_size = ?, changed = {_NOW}"
        query += " WHERE key = ?"
        journal.run(query, player.color, player.easy, player.text_size, time.time(), key)


def rename_player(journal: Journal, old: str, new: str) -> None:
    """If another player has the new name, the two become one."""
    key, other = enrol(journal, old), key_of(journal, new)
    if other and other != key:
        join_players(journal, key, other)
    else:
        set_name(journal, key, new)
    touch_player(journal, other or key)


def set_name(journal: Journal, key: int, name: str) -> None:
    journal.run("UPDATE players SET folded = ?, name = ? WHERE key = ?", name.casefold(), name, key)
    journal.run("UPDATE games SET in_history = FALSE WHERE player = ?", key)


def touch_player(journal: Journal, key: int) -> None:
    journal.run(f"UPDATE players SET changed = {_NOW} WHERE key = ?", time.time(), key)


def join_players(journal: Journal, leaving: int, staying: int) -> None:
    """The one who stays gets the other's ids after their own, and is Easy if either was."""
    query = f"UPDATE games SET player = ?, in_history = FALSE, changed = {_NOW} WHERE player = ?"
    journal.run(query, staying, time.time(), leaving)
    journal.run("REPLACE INTO ids SELECT id, ? FROM ids WHERE player = ?", staying, leaving)
    for row in journal.run(f"SELECT {WORD}, removed, changed FROM words WHERE player = ?", leaving):
        offer_word(journal, staying, OwnWord(*row[:-2]), *row[-2:])
    easy = "SELECT max(easy) FROM players WHERE key IN (?1, ?2)"
    journal.run(f"UPDATE players SET easy = ({easy}) WHERE key = ?1", staying, leaving)
    journal.run("DELETE FROM players WHERE key = ?", leaving)
    for board, day in journal.run(
        "SELECT DISTINCT board, date FROM games WHERE player = ?", staying
    ):
        settle_daily(journal, staying, board, day)


def remove_player(journal: Journal, key: int) -> None:
    """All that is the player's goes, and so does their name on the challenges that they sent."""
    query = "SELECT id FROM games WHERE player = ?1 UNION SELECT id FROM ids WHERE player = ?1"
    remember_removal(journal, (each for (each,) in journal.run(query, key)))
    sent = "rival = (SELECT folded FROM players WHERE key = ?) AND player != ?"
    unsigned = [
        entries.finished(score, replace(details, setup=replace(details.setup, rival="")))
        for score, details in journal.finished(sent, key, key)
    ]
    for game in journal.saves(sent, key, key):
        game.setup = replace(game.setup, rival="")
        unsigned.append(entries.unfinished(game)[0])
    for entry in unsigned:
        _put_document(journal, entry)
    journal.run("DELETE FROM players WHERE key = ?", key)
    erase_history(journal)


def drop_if_unplayed(journal: Journal, name: str) -> None:
    """Forget a player who has no game, finished or not, and no word."""
    query = """
        DELETE FROM players WHERE folded = ?
        AND NOT EXISTS (SELECT 1 FROM games WHERE player = key)
        AND NOT EXISTS (SELECT 1 FROM words WHERE player = key)
    """
    journal.run(query, name.casefold())


def remove_game(journal: Journal, game_id: str) -> None:
    remember_removal(journal, [game_id])
    journal.run("DELETE FROM games WHERE id = ?", game_id)
    erase_history(journal)


def remember_removal(journal: Journal, ids: Iterable[str], stands: bool = True) -> None:
    query = f"""
        INSERT INTO removals VALUES (?1, ?2, ?3)
        ON CONFLICT (digest) DO UPDATE SET stands = ?2, changed = {_NOW.replace("?", "?3")}
    """
    for each in ids:
        journal.run(query, digest(each), stands, time.time())


def is_removed(journal: Journal, any_id: str) -> bool:
    if not journal.run("SELECT 1 FROM removals LIMIT 1"):
        return False
    return bool(journal.value("SELECT stands FROM removals WHERE digest = ?", digest(any_id)))


def record(journal: Journal, played: Iterable[Entry]) -> None:
    """Keep games from play here. Who has a game, and its being practice, outlast a save."""
    for entry in played:
        score, now = entry.score, time.time()
        query = "SELECT player, stage, practice, score, changed FROM games WHERE id = ?"
        known = journal.run(query, score.id)
        if not known and is_removed(journal, score.id):
            continue
        (row,) = known or [(enrol(journal, score.name), Stage.SCORE, False, -1, 0)]
        player, stage, practice, points, changed = row
        if points > score.score or stage > max(entry.stage, Stage.SAVED):
            continue  # An import has brought the same game, played further.
        score = replace(score, practice=score.practice or bool(practice))
        entry = entry._replace(score=score, changed=max(now, changed + 0.001))
        put_game(journal, entry, player)
        settle_daily(journal, player, score.board, score.date)


def discard(journal: Journal, ids: Iterable[str]) -> None:
    """Forget a game that came to nothing."""
    for game_id in ids:
        journal.run("DELETE FROM games WHERE id = ? AND NOT listed", game_id)


def put_game(journal: Journal, entry: Entry, player: int) -> None:
    """An entry that leaves its stage's document out keeps the one that is there."""
    journal.run(_PUT, player, *astuple(entry.score)[1:], *entry[1:-1])
    _put_document(journal, entry)


def move_game(journal: Journal, game_id: str, name: str) -> None:
    """Give a game to another player. It never displaces a Daily try of that player's own."""
    for board, day in journal.run("SELECT board, date FROM games WHERE id = ?", game_id):
        player = enrol(journal, name)
        tried = any(each.id != game_id for each in _tries(journal, player, board, day))
        change = f"player = ?, practice = practice OR ?, in_history = FALSE, changed = {_NOW}"
        journal.run(f"UPDATE games SET {change} WHERE id = ?", player, tried, time.time(), game_id)


def settle_daily(journal: Journal, player: int, board: str, day: str) -> None:
    """Of a player's tries at one Daily, the earliest counts."""
    for later in later_tries(_tries(journal, player, board, day)):
        journal.run("UPDATE games SET practice = TRUE, in_history = FALSE WHERE id = ?", later.id)


def put_words(journal: Journal, name: str, words: Iterable[OwnWord], removed: bool = False) -> None:
    """A removed word leaves its row, lest an older journal bring it back."""
    for own in words:
        player = enrol(journal, name)
        query = f"SELECT {_NOW} FROM words WHERE player = ? AND word = ?"
        now = journal.value(query, time.time(), player, own.word) or time.time()
        offer_word(journal, player, own, removed, now)


def offer_word(journal: Journal, player: int, own: OwnWord, removed: bool, changed: float) -> bool:
    """Keep it unless the player's own is newer, and say whether it was kept."""
    query = "SELECT 1 FROM words WHERE player = ? AND word = ? AND changed >= ?"
    if journal.run(query, player, own.word, changed):
        return False
    query = f"REPLACE INTO words (player, {WORD}, removed, changed) VALUES ({', '.join('?' * 10)})"
    journal.run(query, player, *astuple(own), removed, changed)
    return True


def version_of(pack: Pack) -> str:
    """Tells one state of a pack's words and switch from another."""
    state = [tuple(entry) for entry in pack.entries], pack.capitals
    return f"{crc32(ascii(state).encode()):08x}"


def put_pack(journal: Journal, pack: Pack, pack_id: str, was: Pack | None = None) -> None:
    """Note a pack as it is now. Unless it `was` another, it has no results from before."""
    if was is None:
        remove_pack(journal, pack.name)
    old = (was or pack).name.casefold()
    if not journal.run("SELECT 1 FROM packs WHERE folded = ?", old):
        journal.run("REPLACE INTO packs VALUES (?, ?, '', '', 0)", pack_id, old)
    versions = f" {version_of(was or pack)} {version_of(pack)}"
    change = f"folded = ?, name = ?, versions = versions || ?, changed = {_NOW}"
    values = pack.name.casefold(), pack.name, versions, time.time(), old
    journal.run(f"UPDATE packs SET {change} WHERE folded = ?", *values)


def remove_pack(journal: Journal, name: str) -> None:
    query = f"UPDATE packs SET folded = NULL, changed = {_NOW} WHERE folded = ?"
    journal.run(query, time.time(), name.casefold())


def stamp(journal: Journal, file: str, new: str) -> None:
    if new != journal.stamp(file):  # A transaction that changes nothing doesn't touch the disk.
        journal.run("REPLACE INTO stamps VALUES (?, ?)", file, new)


def _put_document(journal: Journal, entry: Entry) -> None:
    if entry.document:
        query = "REPLACE INTO documents VALUES (?, ?, ?, ?, ?, ?, ?)"
        journal.run(query, entry.score.id, *entry.document)
    elif entry.stage == Stage.SCORE:
        journal.run("DELETE FROM documents WHERE game = ?", entry.score.id)


def _tries(journal: Journal, player: int, board: str, day: str) -> list[Score]:
    if not (day and MODES[board].daily):
        return []
    clauses = "player = ? AND board = ? AND date = ? AND NOT practice"
    return journal.scores(clauses, player, board, day)


def erase_history(journal: Journal) -> None:
    """With a stamp that fits no file, the history is written afresh."""
    stamp(journal, HISTORY, "0 -1 0")
