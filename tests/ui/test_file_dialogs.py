"""Tk's own file dialog, which X11 gets."""

import sys

import pytest

from spinny_letters.ui.platform.file_dialogs import ask_to_open, ask_to_save

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Others have their own dialogs.")
PARTS = ".__tk_filedialog.contents"
ICONS, NAME = f"{PARTS}.icons", f"{PARTS}.f2.ent"
FILES = f"{ICONS}.cHull.canvas"


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for name in (".cache", "Documents", "Music"):
        (tmp_path / "home" / name).mkdir(parents=True)
    return tmp_path / "home"


def once_open(root, act, button="cancel"):
    def look():
        if not str(root.tk.call("focus")).startswith(PARTS):
            root.after(10, look)
            return
        try:
            root.update_idletasks()
            act()
        finally:
            root.tk.call(f"{PARTS}.f2.{button}", "invoke")

    root.after(10, look)


def test_the_dialog_is_roomy_and_leaves_out_hidden_folders(player, home):
    root, seen = player.root, {}

    def look():
        seen["first"] = str(root.tk.call(ICONS, "get", 0))
        seen["width"] = root.tk.call("winfo", "reqwidth", ICONS)

    once_open(root, look)
    assert ask_to_open(root, "Open", [("All files", "*")]) is None
    assert seen["first"] == "Documents" and seen["width"] > root.winfo_width() / 2


def test_a_name_typed_after_ctrl_a_replaces_the_offered_one(player, home):
    def rename():
        for key in ("End", "Control-a", *"mine"):
            player.root.tk.call("event", "generate", NAME, f"<{key}>")

    once_open(player.root, rename, "ok")
    assert ask_to_save(player.root, "Save", "backup.zip") == home / "mine.zip"


def test_the_list_follows_the_theme_even_for_a_name_that_was_chosen(player, home):
    root, theme, seen = player.root, player.theme, []

    def look():
        for number in (0, 1):
            root.tk.call(ICONS, "selection", "clear", 0, "end")
            root.tk.call(ICONS, "selection", "set", number)
            root.update_idletasks()
        items = root.tk.splitlist(root.tk.call(FILES, "find", "all"))
        names = [item for item in items if root.tk.call(FILES, "type", item) == "text"]
        inks = [root.tk.call(FILES, "itemcget", name, "-fill") for name in names]
        seen.extend(map(str, (root.tk.call(FILES, "cget", "-background"), *inks)))

    for name in ("dark", "light"):
        theme.change(name, theme.zoom, theme.text_size)
        seen.clear()
        once_open(root, look)
        ask_to_open(root, "Open", [("All files", "*")])
        assert seen == [theme["well"], theme["text"], theme["ink"]]
