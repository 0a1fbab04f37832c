"""One list: its words, its marks and its practice, and the ways to test and to print it."""

from collections.abc import Callable
from functools import partial

from ...rules.game.values import Setup
from ...rules.learn.clue_deals import barred
from ...rules.learn.pack import Entry, Pack, hide_words
from ...services.list_reading import CLUES_PREVIEWED
from ...storage.lists.clues import clue_for
from ...storage.lists.packs import plain_stem
from ...wording import plural
from .. import actions
from ..actions import Action
from ..kit import routes
from ..kit.buttons import Button, Tabs
from ..kit.dialogs import confirm
from ..kit.frames import Card, Frame, listen
from ..kit.labels import OneLine, Paragraph
from ..kit.reflow import Flow, Room
from ..kit.screen import Screen, Stage
from ..kit.starting import offer_clues
from ..platform.file_dialogs import ask_to_save
from .editor import Glossary
from .lists import add_class
from .marks import EveryWeekTab, MarksTab, PracticeTab, Tab


class WordsTab(Tab):
    def __init__(self, screen: Screen, pack: Pack) -> None:
        super().__init__(screen, pack)
        navigator, tests = screen.navigator, self.services.tests
        words, card = Card(self.main, (18, 12)), Card(self.side, (18, 12))
        glossary = Glossary(words)
        lexicon = self.services.words.lexicon
        cover = partial(hide_words, words=barred(lexicon))
        clues = [cover(clue_for(each, lexicon)) for each in pack.entries[:CLUES_PREVIEWED]]
        glossary.show([Entry(*map(cover, each)) for each in pack.entries], clues)
        words.fill_with(glossary)
        screen.paged = glossary.bar
        self.hold(words, card)

        copy = pack._replace(name=f"My {pack.name}", built_in=False)
        edit = Action("Edit List", navigator.opens(routes.LIST_EDITOR, pack, False))
        if pack.built_in:
            edit = Action("Copy List", navigator.opens(routes.LIST_EDITOR, copy, True))
        sheet = Action("Print Worksheet", partial(tests.write_worksheet, pack, self.show_page))
        tools = [edit, sheet, Action("Save as File", self._save_as_file)]
        if not pack.built_in:
            tools.append(Action("Remove List", self._ask_to_remove))
        card.stack(Paragraph(card, "This list", "heading"))
        card.stack(*(Button(card, tool) for tool in tools), gap=8)

        self.facts = ["capitals count"] * pack.capitals + ["comes with the game"] * pack.built_in
        practice = partial(offer_clues, screen.stage, Setup(pack=pack.name))
        self.tools = [
            Action("Practice It", practice, keys=("Space",)),
            Action("Take the Test", navigator.opens(routes.TEST, pack)),
        ]

    def _save_as_file(self) -> None:
        name = f"{plain_stem(self.shown.name)}.txt"
        if path := ask_to_save(self, "Save the list, to send to someone", name):
            self.services.packs.export(self.shown, path)

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self.services.packs.remove(pack)
            self.screen.navigator.back()

        pack, tests = self.shown, len(self.services.tests.marks(self.shown).papers)
        marks = (
            f"The marks of its {plural(tests, 'test')} will leave Marks and Every Week, so export "
            "them first if you need them. Each child keeps their own in Progress."
        )
        loss = f"Its {plural(len(pack.entries), 'word')} will be gone for good."
        text = f"{loss} {marks if tests else 'It has no marks.'}"
        confirm(self, f"Remove {pack.name}?", text, Action("Remove", remove))


_TABS_WIDTH = 350
_TABS: dict[Callable[[Screen, Pack], Tab], str] = {
    WordsTab: "Words",
    MarksTab: "Marks",
    PracticeTab: "Practice",
    EveryWeekTab: "Every Week",
}


class ListScreen(Screen):
    def __init__(self, stage: Stage, pack: Pack) -> None:
        super().__init__(stage)
        self._pack = pack
        self._kind: Callable[[Screen, Pack], Tab] = WordsTab
        self._tab: Tab | None = None
        self._top = top = Frame(self.body)
        self._title, self._about = OneLine(top, font="title"), Paragraph(top, tone="quiet")
        self._row = Flow(top, "right", gap=8)
        self._tabs = Tabs(self._row, _TABS, self._turn_to)
        self._row.hold(*self._tabs.all)
        top.stack(self._title, self._about, gap=0)
        self.body.stack(top)
        self.body.stretch(0, 1)
        self.watch(self.services.record.changed, self.services.packs.changed)
        listen(self, self.services.packs.saved, self._follow)

    def arrange(self, room: Room) -> None:
        row, column, rows = (2, 0, 1) if room.slim else (0, 1, 2)
        self._row.grid(row=row, column=column, rowspan=rows, sticky="ew")
        self._top.columnconfigure(1, minsize=0 if room.slim else self.theme.text_px(_TABS_WIDTH))
        self._title.set_font("heading" if room.narrow else "title")
        self._about.set_font("small" if room.narrow else "body")

    def refresh(self) -> None:
        old, pack = self._tab, self._pack
        self._tab = tab = self._kind(self, pack)
        tab.grid(row=1, column=0, sticky="nsew", pady=(self.gap, 0))
        if tab.rows:
            self.paged = tab.rows.bar
            tab.rows.select(old.rows.selection if old and old.rows else tab.first_row)
        if old:
            if str(self.focus_lastfor()).startswith(f"{old}."):
                self.enter()
            old.destroy()
        self._tabs.set(self._kind)
        self._title.set(pack.name)
        self._about.set(" · ".join([plural(len(pack.entries), "word"), *tab.facts]))
        main = Action("Test the Class", self.navigator.opens(routes.CLASS_TEST, pack))
        if all(player.unnamed for player in self.services.players.all):
            main = Action("Add a Class", partial(add_class, self))
        self.buttons(actions.BACK.does(self.navigator.back), *tab.tools, main=main)

    def enter(self) -> None:
        self.update_idletasks()  # Only a widget on show can take the focus.
        (self._tab.rows.view if self._tab and self._tab.rows else self).focus_set()

    def _turn_to(self, kind: Callable[[Screen, Pack], Tab]) -> None:
        self._kind, self.paged = kind, None
        self.refresh()
        if self.focus_lastfor() not in self._tabs.all:
            self.enter()

    def _follow(self, saved: Pack) -> None:
        self._pack = saved
