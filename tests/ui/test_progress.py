import csv
from tkinter import filedialog

from msgspec.structs import replace

from spinny_letters.rules.game.values import Score
from spinny_letters.storage import settings
from spinny_letters.storage.folder import DataFolder
from spinny_letters.storage.public_files import history_lines
from spinny_letters.ui.kit.rows import Rows
from spinny_letters.ui.players.charts import Chart
from tests.ui.inspection import flaws


def with_games(path, scores):
    folder = DataFolder(path)
    folder.prepare()
    game = Score("Ada", 0, "2026-12-24", "", words=3, longest="yacht", board="spinny/blitz")
    folder.history.write_bytes(
        history_lines(
            replace(
                game,
                score=abs(n),
                practice=n < 0,
                id=f"g{i}",
                time=f"10:{i // 60:02}:{i % 60:02}+00:00",
            )
            for i, n in enumerate(scores)
        ),
    )
    return path


def test_totals_and_a_chart_in_which_practice_is_never_the_best(launch, tmp_path):
    player = launch(with_games(tmp_path / "data", [*range(150), 700, -900, 300]), player="Ada")
    player.press("F3")
    player.settle()
    assert {"Blitz · 153 games", "700", "yacht"} <= set(player.texts()) and flaws(player) == []
    assert player.widgets(Chart)[0].marks()[-4:] == ["dot", "star", "ring", "dot"]
    assert "Practice" in player.rows()[1] and player.sees("Rings are practice")
    player.press("Down")
    for _ in range(3):
        player.widgets(Rows)[0].view.yview_moveto(1)
        player.draw()
    points = [row[2] for row in player.rows()]
    assert points == [*map(str, [300, 900, 700, *range(149, -1, -1)])]


def with_history(path, *games):
    folder = DataFolder(path)
    folder.prepare()
    noon = "12:00:00+00:00"
    numbered = (replace(g, id=f"{g.name}{n}", time=noon) for n, g in enumerate(games))
    folder.history.write_bytes(history_lines(numbered))
    return path


def test_the_bests_carry_their_marks_and_the_streak_is_the_longest(launch, tmp_path):
    daily = Score("Ada", 50, longest="cat", board="spinny/daily")
    days = [replace(daily, date=f"2026-12-{day}") for day in (10, 11, 12, 20, 24)]
    plain = Score("Ada", 900, "2026-12-25", longest="yacht", board="spinny/classic")
    marked = replace(plain, score=1200, longest="zorblefax", marked=True)
    player = launch(with_history(tmp_path / "data", *days, plain, marked), player="Ada")
    player.press("F3")
    assert {"1,200*", "zorblefax*", "3 days", "best streak · 1 now"} <= set(player.texts())
    assert player.sees("* scored with the player's own words")


def longest_word_drawn(player):
    view = player.widgets(Rows)[0].view
    texts = (view.itemcget(item, "text") for item in view.find_all() if view.type(item) == "text")
    return next(text for text in texts if text.startswith("pneu"))


def test_a_cell_that_is_too_long_ends_in_an_ellipsis_until_there_is_room(launch, tmp_path):
    word = "pneumonoultramicroscopicsilico"
    game = Score("Ada", 100, "2026-12-24", longest=word, board="spinny/classic")
    player = launch(with_history(tmp_path / "data", game), player="Ada")
    player.resize(960, 660)
    player.press("F3")
    cut = longest_word_drawn(player)
    assert cut.endswith("…") and word.startswith(cut[:-1])
    player.resize(1600, 660)
    assert longest_word_drawn(player) == word


def test_an_imported_family_setting_hides_an_unsuitable_word_at_once(launch, tmp_path, monkeypatch):
    game = Score("Ada", 100, "2026-12-24", longest="heroin", board="spinny/classic")
    folder = with_history(tmp_path / "data", game, replace(game, longest="cat"))
    other = DataFolder(with_history(tmp_path / "other", replace(game, name="Bob", score=300)))
    settings.update(other.settings, {"family": True})
    monkeypatch.setattr(filedialog, "askdirectory", lambda **_: str(other.path))
    player = launch(folder, player="Ada")
    player.services.own_words.add("heroin")
    player.press("F3")
    assert player.sees("heroin")
    player.press("F5")
    player.click("Import")
    player.click("Choose Folder")
    player.settle()
    assert player.sees("The Family setting is now on") and player.sees("Added ")
    player.press("Return", "F3")
    assert "cat" in player.texts() and not player.sees("heroin")


def test_a_game_opens_its_review_and_can_be_moved_from_there(launch):
    player = launch(player="Ada", prefer={"players": ["Bob"]})
    player.press("space")
    word = player.play_word()
    player.press("F3", "Down", "Return")
    assert player.sees("This game isn't over")
    player.press("Escape", "Escape")
    player.click("End Game")
    player.click("End Game")
    player.press("F3")
    player.settle()
    assert player.sees("You have played 1 different word.")
    player.press("Down", "Return")
    assert player.screen == "Results" and player.sees(word)
    player.click("Move Game")
    player.press("Tab")
    player.click("Move")
    assert [row.name for row in player.stored()] == ["Bob"]
    assert (player.screen, player.rows()) == ("Progress", [])


def test_export_back_up_and_import(launch, tmp_path, monkeypatch):
    def through_dialog(player, path, *labels):
        for ask in ("asksaveasfilename", "askopenfilename"):
            monkeypatch.setattr(filedialog, ask, lambda **_: str(path))
        for label in labels:
            player.click(label)
        player.settle()
        told = " ".join(player.texts())
        player.click("OK")
        return told

    old = launch(with_games(tmp_path / "old", [100, 200]), player="Ada")
    old.press("F3")
    through_dialog(old, tmp_path / "games.csv", "Export")
    rows = csv.DictReader((tmp_path / "games.csv").read_text("utf-8-sig").splitlines())
    assert [row["score"] for row in rows] == ["100", "200"]
    assert "Backed up" in through_dialog(old, tmp_path / "all.zip", "Back Up")
    old.close()
    new = launch(tmp_path / "new", player="Ada")
    new.press("F3")
    assert "There is no file" in through_dialog(new, tmp_path / "gone", "Import", "Choose File")
    assert "Added 2 games." in through_dialog(new, tmp_path / "all.zip", "Import", "Choose File")
    assert "Added 0 games." in through_dialog(new, tmp_path / "all.zip", "Import", "Choose File")
    assert len(new.rows()) == 2


def test_a_spelling_test_has_a_mark_and_the_best_is_the_highest_share(launch, tmp_path):
    test = Score("Ada", 12, "2026-12-20", level=20, board="spinny/test")
    tests = test, replace(test, score=9, level=10), replace(test, score=0, level=None)
    player = launch(with_history(tmp_path / "data", *tests), player="Ada")
    player.press("F3")
    assert [row[2] for row in player.rows()] == ["–", "9 of 10", "12 of 20"]
    assert "9 of 10" in player.texts() and player.widgets(Chart)[0].marks() == ["dot", "star"]
