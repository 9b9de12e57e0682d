"""The docs point at things that exist, and their examples work."""

import re
from pathlib import Path

import pytest

from heroclix_solo.cli.arguments import parser
from tests.files.lists import read_list
from tests.tools import key_tables

ROOT = Path(__file__).parents[1]
MANUAL = ROOT / "heroclix_solo" / "manual"
PAGES = [
    ROOT / "README.md",
    ROOT / "heroclix_solo" / "README.md",
    ROOT / "tests" / "benchmarks" / "README.md",
    *sorted(MANUAL.glob("*.md")),
]


def read(path):
    return path.read_text(encoding="utf-8")


def test_every_link_leads_to_a_file():
    links = [(page, to) for page in PAGES for to in re.findall(r"\]\(([^)#:]+)[)#]", read(page))]
    assert links
    assert [(page.name, to) for page, to in links if not (page.parent / to).exists()] == []


@pytest.mark.parametrize("page", sorted(MANUAL.glob("*.md")), ids=lambda page: page.stem)
def test_the_readme_lists_each_page_of_the_manual(page):
    assert f"manual/{page.name})" in read(ROOT / "README.md")


def test_the_tour_names_only_files_that_exist():
    package = ROOT / "heroclix_solo"
    named = re.findall(r"`([\w/]+(?:\.py|\.toml|/))`", read(package / "README.md"))
    assert named
    assert [n for n in named if not (ROOT / n).exists() and not any(package.rglob(n))] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .*pytest$", read(ROOT / "README.md"), re.MULTILINE)
    assert command in read(ROOT / ".ci" / "run").splitlines()


def test_every_option_and_key_is_in_the_manual():
    commands = parser()._subparsers._group_actions[0].choices.values()
    options = {o for command in commands for o in re.findall(r"--[a-z-]+", command.format_usage())}
    assert [each for each in options if each not in read(MANUAL / "command-line.md")] == []
    assert read(MANUAL / "keys.md") == key_tables.page()


def test_the_first_battles_list_reads_as_it_looks():
    reading = read_list(read(MANUAL / "first-battle.md").split("```")[-2])
    assert (reading.title, reading.cards, reading.total) == ("Hydra", 3, 24 + 2 * 16)
