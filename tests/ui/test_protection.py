"""What an Easy player, or any with Family on, is kept from on every screen."""

from datetime import datetime

import pytest
from msgspec.structs import replace

from spinny_letters.rules.game.modes import (
    BLITZ,
    PARTY,
    SPINNY_CLUES,
    TWIST_CLUES,
    TWIST_DAILY,
    in_version,
)
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.players import Seat
from spinny_letters.rules.learn.pack import Entry
from spinny_letters.rules.record.challenge import Challenge
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.lists.packs import PackStore
from spinny_letters.ui.kit import routes
from spinny_letters.ui.kit.meaning import clue_for

HEROIN_DAY = datetime(2026, 11, 24, 12)


def make_easy(player):
    players = player.services.players
    players.update(replace(players.current, easy=True))
    player.settle()


def turn_family_on(player):
    player.services.preferences.change(family=True)
    player.settle()


@pytest.mark.parametrize(
    ("mode", "protect"), [(SPINNY_CLUES, make_easy), (TWIST_CLUES, turn_family_on)]
)
def test_a_clue_loses_its_unsuitable_word_in_mid_game(launch, tmp_path, mode, protect):
    folder = DataFolder(tmp_path / "data")
    folder.prepare()
    PackStore(folder).add("Week 1", [Entry("holster")])
    player = launch(mode=mode, pack="Week 1")
    player.press("space")
    player.wait(1.2, frame=0.6)
    assert player.sees("pistol")
    protect(player)
    assert not player.sees("pistol") and player.sees("••••")
    assert "pistol" not in clue_for("holster", player.game.lexicon)


def test_one_easy_guest_keeps_the_tables_meanings_fit(launch):
    player = launch(mode=PARTY, seats=(Seat("Ann"), Seat("Ben", easy=True)))
    player.press("space")
    for word in ("holster", "latke", "heroin"):
        player.app.shell.screen.message.define(word)
        player.draw()
        assert player.sees(word.upper())
        assert not any(map(player.sees, ["pistol", "drug", "Wiktionary"]))


def test_my_words_leaves_out_what_was_added_before_protection(player):
    for word in ("heroin", "holster"):
        player.services.own_words.add(word)
    player.settle()
    player.app.navigator.push(routes.OWN_WORDS())
    player.draw()
    assert player.sees("heroin")
    turn_family_on(player)
    assert player.sees("holster") and not player.sees("heroin") and not player.sees("pistol")


def test_an_unsuitable_slot_is_as_a_blocked_words_and_the_top_rank_is_in_reach(launch):
    player = launch(mode=TWIST_DAILY, now=HEROIN_DAY, prefer={"family": True})
    player.press("space")
    game, session, refused = player.game, player.session, False
    while not game.ending:
        assert "heroin" not in game.slots
        if game.round.letters == "ehinor":
            player.type("heroin\n")
            refused = game.round.found == () and player.sees("isn't for family play")
            assert not any("heroin" in text.lower() for text in player.texts())
        for word in game.missing:
            session.play(Submit(word))
        if game.can(Step.NEXT):
            session.play(Step.NEXT)
    assert refused
    player.settle()
    assert player.services.dailies.own_result(game.deals).rank.to_next is None


def test_a_friends_mark_is_kept_with_the_game(launch):
    player = launch(mode=BLITZ, challenge=Challenge(in_version(BLITZ, 2), 7, 900, marked=True))
    player.press("space")
    player.play_word()
    deals = player.game.deals
    player.end_game()
    player.settle()
    player.app.navigator.home()
    player.app.navigator.push(routes.RESULTS(player.services.dailies.own_result(deals)))
    player.draw()
    assert player.sees("scored 900*") and player.sees("* Scored with their own words.")
