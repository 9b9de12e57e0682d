import pytest

from heroclix_solo.ui.screens.library import manual
from heroclix_solo.ui.screens.library.markdown import Document
from tests.ui.screens.driving import driven, playing


@pytest.fixture
def pages(tmp_path, monkeypatch):
    folder = tmp_path / "manual"
    folder.mkdir()
    filler = "Some words.\n\n" * 30
    (folder / "aside.md").write_text("# An aside\n\nLast of all.")
    (folder / "keys.md").write_text(f"# Keys\n\n{filler}## In battle\n\nPress k.\n\n{filler}")
    (folder / "first-battle.md").write_text("# A battle\n\nSee [the keys](keys.md#in-battle).")
    monkeypatch.setattr(manual, "FOLDER", folder)
    return folder


def test_pages_come_in_reading_order_and_then_any_other(pages):
    assert list(manual.read_pages(pages)) == ["", "first-battle", "keys", "aside"]


@driven
async def test_a_link_leads_to_its_heading_and_backspace_returns(tmp_path, pages):
    async with playing(tmp_path, "question_mark", "enter", "tab", "enter") as player:
        assert "Press k." in player.text
        await player.press("backspace")
        await player.click("the keys")
        assert "Press k." in player.text
        await player.squeeze()
        await player.press("right")
        assert "Last of all." in player.text
        await player.press("escape")
        assert player.screen == "HomeScreen"


def test_a_wide_table_wraps_and_loses_no_word():
    cells = ["a_long_key_of_a_setting", "one two three " * 9, "Batman [V] " * 6]
    table = f"| A | B | C |\n|-|-|-|\n| {' | '.join(cells)} |"
    lines = Document(table, 77).lines
    shown = " ".join(line.plain for line in lines[3:])
    assert max(line.cell_length for line in lines) <= 77
    assert sorted(shown.split()) == sorted(" ".join(cells).split())


@pytest.mark.parametrize("name", list(manual.read_pages(manual.FOLDER)))
def test_a_page_fits_80_columns_and_its_links_to_other_pages_lead_somewhere(name):
    pages = manual.read_pages(manual.FOLDER)
    page = Document(pages[name], 77)
    assert max(line.cell_length for line in page.lines) <= 77
    for link in (link for link in page.links if "/" not in link):
        file, _, anchor = link.partition("#")
        target = Document(pages[file.removesuffix(".md") or name], 77)
        assert not anchor or anchor in target.anchors
