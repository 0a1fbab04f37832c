"""The manual's links lead somewhere, and it names every option, command and mode."""

import re
from pathlib import Path

import pytest

from spinny_letters import __version__
from spinny_letters.arguments import parse
from spinny_letters.rules.game.modes import MODES

ROOT = Path(__file__).parent.parent
README, DOCS = ROOT / "README.md", ROOT / "docs"
PAGES = [README, *sorted(DOCS.glob("*.md"))]


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


def links(page):
    """Each link within the project, as its file and its anchor."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page_and_picture():
    kept = {file.resolve() for file in DOCS.rglob("[!.]*") if file.is_file()}
    assert kept - {file for file, _ in links(README)} == set()


def test_the_changelog_has_this_version():
    assert f"## {__version__}\n" in prose(DOCS / "changelog.md")


def test_every_option_command_and_mode_is_documented(capsys):
    def named_in_help(*command):
        with pytest.raises(SystemExit):
            parse([*command, "--help"])
        text = capsys.readouterr().out
        yield from re.findall(r"--[a-z-]+", text.partition("\n\n")[0])
        for name in re.findall(r"(?m)^ {4}([a-z]+)", text):
            yield " ".join([*command, name])
            yield from named_in_help(*command, name)

    names = {*named_in_help(), *(mode.name for mode in MODES.values())}
    page = prose(DOCS / "command-line.md")
    assert {"pack marks", "--no-backup"} <= names
    assert [name for name in names if not re.search(rf"[`\[ ]{name}[`\] ]", page)] == []
