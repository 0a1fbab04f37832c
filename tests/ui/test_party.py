from tkinter import ttk

import pytest

from spinny_letters.rules.game.modes import PARTY
from spinny_letters.rules.game.moves import Step, Submit
from spinny_letters.rules.game.values import Details, Setup
from spinny_letters.rules.party.seats import read_seat
from spinny_letters.ui.party.wording import placing
from spinny_letters.ui.play.machine import Machine
from tests.ui.inspection import flaws


@pytest.fixture
def table(launch):
    def table(*names, **options):
        return launch(mode=PARTY, seats=tuple(map(read_seat, names)), **options)

    return table


def word_for(player):
    game = player.game
    return next(w for _, w in player.lexicon.familiar(game.pair) if w not in game.table.played)


def pass_time(player, seconds):
    """At once, since drawing each moment would be slow."""
    player.session.advance(seconds)


def lose(player):
    """Everyone passes until the game is over."""
    session = player.session
    while not session.game.ending:
        session.play(Step.STOP)
        pass_time(player, 60)
    player.wait(2, frame=1)


def test_a_family_sets_the_table_plays_steals_and_has_a_rematch(launch):
    player = launch()
    player.click("Party")
    player.click("Choose Players")
    player.click("Remove")
    player.click("Remove")
    player.press("Return")
    assert player.sees("A party needs 2 players or more")
    player.type("Ada\nBen\nada\n")
    assert player.sees("ada is at the table already")
    player.press("BackSpace")
    player.click("Easy")
    player.press("Return")
    assert player.sees("Ada’s turn") and player.sees("Easy: 30 s a turn")

    player.lock()
    assert player.title == f"{'…'.join(player.reels.upper())} · Ada · Spinny Letters"
    player.type(f"{player.reels[0]}qq{player.reels[1]}\n")
    assert player.sees("not in the dictionary") and "Allow This Word" not in player.buttons()
    pass_time(player, 31)
    player.type("late\n")
    assert player.sees("Ada ran out of time") and player.sees("Ben, can you steal it?")
    assert (player.typed, player.game.remaining) == ("", player.game.turn_seconds)
    word = word_for(player)
    player.type(f" {word}\n\n")
    assert player.sees(f"Ben stole it with {word.upper()}!")
    assert player.sees("Press Space to stop the reels")

    lose(player)
    assert player.sees("Ben wins!")
    player.click(word)
    assert player.sees(f"{word.upper()} (")
    player.press("space")
    assert player.title == "Ben · Spinny Letters"


def test_the_computer_is_under_party_and_types_a_word_that_can_be_looked_up(launch):
    player = launch(seed=2)
    player.click("Party")
    player.click("Play the computer")
    assert player.sees("Your turn")
    player.lock()
    player.type(word_for(player) + "\n")
    assert player.sees("Bolt’s turn")
    while player.game.opponent_plays and not player.typed:
        player.type("x ")
        player.wait(0.4, frame=0.4)
    begun = player.typed
    player.wait(4, frame=1)
    word = player.game.table.played[1]
    assert word.startswith(begun) and player.sees(f"played “{word}”")
    player.click(next(label for label in player.buttons() if label.startswith(word)))
    assert player.sees(f"{word.upper()} (")
    lose(player)
    assert player.sees("Bolt wins!")
    player.click("Play Pip (Gentle)")
    assert player.sees("Pip")


def test_closing_keeps_the_turn_and_nobody_else_ends_it_unasked(table, launch):
    first = table("Ada", "Ben")
    first.press("space")
    first.lock()
    first.press("Tab", "space")
    first.wait(2, frame=1)
    title, left = first.title, first.game.remaining
    first.close()
    player = launch(mode=PARTY, player="Cy")
    player.press("space")
    assert player.sees("That ends the party that was left unfinished")
    player.press("Escape", "c")
    player.take_focus()
    player.press("space")
    assert (player.title, player.game.remaining) == (title, left)


@pytest.mark.parametrize(
    ("ending", "seat", "text"),
    [("COMPLETED", 0, "4th of 4"), ("COMPLETED", 1, "1st of 4"), ("ENDED", 1, "Ended early")],
)
def test_a_review_says_where_the_player_came(ending, seat, text):
    assert placing(Details(1, ending, setup=Setup(seat=seat), places=(4, 1, 2, 3))) == text


def test_a_full_table_fits_the_smallest_window(table):
    names = "Grandma Josephine", "Wilhelmina", "Zoë", "Max", "Ada", "Ben", "Cy", "computer:3"
    player = table(*names)
    player.resize(640, 480)
    found = list(flaws(player))
    for step in (lambda: player.click("Choose Players"), lambda: player.press("Return")):
        step()
        found += flaws(player)
    player.lock()
    player.type(f"{word_for(player)}\n")
    player.session.play(Step.END)
    player.wait(0.1)
    assert (player.screen, [*found, *flaws(player)]) == ("Standings", [])


def test_a_guests_progress_has_the_party_as_unfinished_and_then_their_place(table):
    player = table("Ada", "Ben")
    player.press("space")
    for _ in range(2):
        player.lock()
        player.type(f"{word_for(player)}\n")

    def rank_of_bens_game():
        player.press("F6")
        player.type("Ben\n")
        player.press("F3")
        player.settle()
        return player.rows()[0][1]

    assert rank_of_bens_game() == "Unfinished"
    player.press("Escape", "F6")
    player.type("Ada\n")
    player.settle()
    player.press("c")
    player.press("Escape")
    lose(player)
    assert rank_of_bens_game() == "1st of 2"


def players_of(player):
    return [each.name for each in player.services.players.all if not each.unnamed]


def remove(player, name):
    player.press("F6")
    player.type(name)
    for label in ("Edit", "Remove…", "Remove"):
        player.click(label)
    player.settle()
    player.press("Return", "Escape")


def test_the_first_word_of_a_name_offers_that_player(launch):
    player = launch(mode=PARTY, player="Cy", prefer={"players": ["Ada Lovelace"]})
    player.click("Choose Players")
    player.type("ada")
    assert player.sees("Enter adds Ada Lovelace")
    player.type("\nAda\n")
    assert player.sees("Ada Lovelace is at the table already") and player.sees("3 of 8")
    player.click("Add as New")
    assert {"Ada", "Ada Lovelace"} <= set(player.texts()) and player.sees("4 of 8")


def test_a_name_is_kept_only_once_it_plays(table, launch):
    first = table("Ada", "Bne", easy=True)
    first.click("Choose Players")
    first.type("Typo\n")
    assert first.sees("3 of 8")
    first.close()
    assert "Bne" not in first.folder.settings.read_text()
    second = table("Ada", "Ben", easy=True)
    assert players_of(second) == []
    second.press("space")
    assert second.texts().count("Easy: 30 s a turn") == 2
    second.close()
    third = launch(mode=PARTY)
    assert players_of(third) == ["Ada", "Ben"] and third.sees("Ben")
    assert not any(each.easy for each in third.services.players.all)


def test_a_party_ended_before_any_word_has_no_podium_and_no_game(table):
    player = table("Ada", "Ben")
    player.press("space")
    player.lock()
    player.press("Tab")
    player.end_game()
    player.settle()
    assert player.screen == "Home" and not player.sees("Continue")
    assert player.services.journal.every_game() == []


@pytest.mark.parametrize("names", [("Cy", "Bne"), ("Ada", "Bne")])
def test_a_new_name_is_not_kept_by_a_party_that_ends_before_any_word(table, launch, names):
    first = launch(player="Cy")
    first.services.players.add("Cy")
    first.close()
    player = table(*names)
    player.press("space", "Escape")
    player.click("Menu")
    player.press("c")
    player.press("Escape")
    player.end_game()
    player.wait(2, frame=1)
    player.settle()
    assert players_of(player) == ["Cy"] and player.services.players.current.name == "Cy"
    assert "Bne" not in player.folder.settings.read_text()
    assert player.sees(f"At the table: {', '.join(names)}.")
    player.press("space")
    player.lock()
    player.type(f"{word_for(player)}\n")
    player.end_game()
    player.settle()
    assert players_of(player) == sorted({"Cy", *names})


def test_a_name_comes_before_a_long_best_word(table):
    player = table("Wilhelmina", "Ben")
    player.resize(640, 480)
    player.press("space")
    player.lock()
    word = max(filter(player.lexicon.accepts, player.lexicon.words(player.game.pair)), key=len)
    player.type(f"{word}\n")
    player.end_game()
    player.wait(2, frame=1)
    assert {"Wilhelmina", "Ben"} <= set(player.texts()) and flaws(player) == []
    (cut,) = (label for label in player.buttons() if label.startswith(word[:4]))
    assert cut.endswith("…") and word.startswith(cut[:-1])


@pytest.mark.parametrize("closed", [False, True])
def test_an_opponent_takes_over_from_a_removed_player(table, launch, closed):
    player = table("Ada", "Ben", "Cy")
    player.press("space")
    player.lock()
    player.type(f"{word_for(player)}\n")
    player.lock()
    player.press("Tab")
    assert player.sees("Ben passed")
    remove(player, "Ben")
    if closed:
        player.close()
        player = launch(mode=PARTY)
        assert not player.sees("Ben")
        player.press("c")
    player.take_focus()
    player.press("Escape")
    assert player.screen == "Party" and player.sees("Bolt") and not player.sees("Ben")


@pytest.mark.parametrize(("gone", "seats"), [("Ben", ["Ada", "Bolt"]), ("Ada", ["Ben", "Bolt"])])
def test_the_podium_forgets_a_removed_player_and_rematch_works(table, gone, seats):
    player = table("Ada", "Ben")
    player.press("space")
    lose(player)
    remove(player, gone)
    assert player.screen == "Standings" and player.sees("Former player") and not player.sees(gone)
    player.click("Rematch")
    assert [seat.name for seat in player.game.setup.seats] == seats == [*players_of(player), "Bolt"]


def test_the_machine_changes_as_the_pairs_harden(table):
    player = table("Ada", "Ben")
    player.press("space")
    (machine,), session = player.widgets(Machine), player.session
    assert machine.tier == 0
    for _ in range(40):
        session.play(Step.STOP)
        pass_time(player, 1)
        session.play(Submit(word_for(player)))
        if machine.tier:
            break
    assert machine.tier == 1


def test_a_full_table_fits_on_the_start_screen(table):
    player = table(*(f"Guest {letter}" for letter in "ABCDEFGH"))
    player.resize(1120, 660)
    assert player.sees("Guest H") and not player.widgets(ttk.Scrollbar)
