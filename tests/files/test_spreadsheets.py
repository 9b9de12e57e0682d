"""Collections kept as XLSX and ODS."""

import zipfile
from pathlib import Path

import openpyxl
import pytest

from heroclix_solo.engine.figures import Entry
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.tables.reading import kind_of, read_collection_file
from tests.files.lists import read_list_file

ROWS = [["Figure", "Pts", "Qty"], ["Kingpin", 24.0, 1], ["Thug", 6, 3]]
OWNED = (Entry("Kingpin", (24,)), Entry("Thug", (6,), copies=3))
ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"


def xlsx(folder: Path, **sheets: list) -> Path:
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(folder / "figures.xlsx")
    return folder / "figures.xlsx"


def ods_cell(value: object, times: int = 1) -> str:
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    return (
        f'<table:table-cell table:number-columns-repeated="{times}" office:value-type={kind}>'
        f"<text:p>{value}</text:p></table:table-cell>"
    )


def ods_row(cells: str, times: int = 1) -> str:
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'


def ods(folder: Path, more: str) -> Path:
    padding = '<table:table-cell table:number-columns-repeated="1000"/>'
    rows = "".join(ods_row("".join(map(ods_cell, row)) + padding) for row in ROWS)
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    with zipfile.ZipFile(folder / "figures.ods", "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("mimetype", ODS_TYPE)
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml",
            f"<office:document-content {names}><office:body><office:spreadsheet>"
            f'<table:table table:name="Shelf">{rows}{more}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return folder / "figures.ods"


def test_a_workbook_is_read_whatever_it_is_called(tmp_path):
    path = xlsx(tmp_path, Shelf=[["My figures"], [], *ROWS, ["Total", "=SUM(B4:B5)"]])
    path = path.rename(tmp_path / "figures.csv")
    assert (read_collection_file(path).entries, kind_of(path)) == (OWNED, "collection")


def test_a_workbook_serves_as_a_team_list(tmp_path):
    assert read_list_file(xlsx(tmp_path, Shelf=ROWS)).total == 24 + 3 * 6


def test_an_unread_row_has_the_number_that_the_spreadsheet_shows(tmp_path):
    found = read_collection_file(xlsx(tmp_path, Shelf=[[], [], *ROWS, ["Thor", "lots"]]))
    assert [outcome.row.number for outcome in found.unread] == [6]


def test_sheets_laid_out_alike_are_read_together_and_the_others_are_named(tmp_path):
    wanted = [ROWS[0], ["Thor", 150, 1]]
    path = xlsx(tmp_path, Notes=[["Hello"]], One=ROWS[:2], Two=ROWS[::2], Wishlist=wanted)
    found = read_collection_file(path)
    assert found.entries == OWNED
    assert "Not read: Notes and Wishlist" in found.warnings[0]


def test_empty_rows_to_the_edge_of_an_ods_sheet_are_ordinary(tmp_path):
    empty = ods_row('<table:table-cell table:number-columns-repeated="1024"/>', 1_048_000)
    assert read_collection_file(ods(tmp_path, empty)).entries == OWNED


@pytest.mark.parametrize("place", ["XFD1048576", "A1048576", "IV90000"])
def test_a_far_away_cell_is_refused(tmp_path, place):
    path = xlsx(tmp_path, Shelf=ROWS)
    book = openpyxl.load_workbook(path)
    book.active[place] = "stray"
    book.save(path)
    with pytest.raises(BadFile, match="stray cell"):
        read_collection_file(path)


@pytest.mark.parametrize(
    "more",
    [ods_row(ods_cell(1, 1000), 1_000_000), ods_row(ods_cell("x" * 30_000, 20), 50_000)],
    ids=["cells", "text"],
)
def test_ods_repeats_that_would_fill_the_memory_are_refused(tmp_path, more):
    with pytest.raises(BadFile, match=r"too large|unpacks"):
        read_collection_file(ods(tmp_path, more))


def test_a_workbook_that_unpacks_to_filler_is_refused(tmp_path):
    with pytest.raises(BadFile, match="unpacks"):
        read_collection_file(ods(tmp_path, " " * 10_000_000))


def test_a_workbook_that_is_cut_short_is_refused(tmp_path):
    path = xlsx(tmp_path, Shelf=ROWS)
    path.write_bytes(path.read_bytes()[:2000])
    with pytest.raises(BadFile, match="damaged"):
        read_collection_file(path)
