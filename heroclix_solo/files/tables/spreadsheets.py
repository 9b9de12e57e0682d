"""XLSX and ODS workbooks, which python-calamine reads.

The library builds every cell between the first and the last, and gives each its own copy of a
shared text, so one stray cell in a tiny file could take gigabytes. So the XML inside the workbook
is measured first, and a workbook that would be too large is refused.
"""

import io
import re
import zlib
from collections.abc import Iterator
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import listing, one_line
from heroclix_solo.files.errors import BadContent
from heroclix_solo.files.tables.columns import guess_mapping
from heroclix_solo.files.tables.headings import as_table, is_header
from heroclix_solo.files.tables.table import FigureTable, TableRow, check_size, clean_cells
from heroclix_solo.files.text_file import MEGABYTE

LARGEST_UNPACKED = 100 * MEGABYTE
_MOST_PARTS = 2_000
_TIGHTEST_PACKING = 400  # real sheets shrink 10 to 100 times, and plain filler 1,000
_TOO_MUCH = "unpacks to far more than any collection needs. Save the sheet of figures as CSV."
_DAMAGE = (BadZipFile, CalamineError, zlib.error, EOFError, OSError, RuntimeError, ValueError)

# A shared text begins with <si>. A row or cell may say where it is, as in <c r="B7"><v>12</v>.
_XLSX_TEXT = re.compile(rb"<(?:\w{1,20}:)?si\b")
_XLSX_TAG = re.compile(
    rb"""<(?:\w{1,20}:)?(row|c)(?=[\s/>])(?:[^<>]{0,200}?\sr=["']([A-Za-z]{0,9})(\d{1,12}))?"""
    rb"([^<>]*+)>\s*+(<(?:\w{1,20}:)?(?:v|is|f)\b[^<>]*+>(\d{0,9}))?"
)
# In ODS, a row or cell says only how many times it is repeated.
_ODS_SHEET = re.compile(rb"<table:table[\s>]")
_ODS_TAG = re.compile(
    rb"<table:(?:covered-)?table-(row|cell)(?=[\s/>])([^<>]*+)>((?:[^<]++|</?text:)*+)"
)
_ODS_REPEAT = re.compile(rb"""-repeated=["'](\d{1,12})""")
_HUGE_COUNT = re.compile(rb"""uniqueCount=["']\d{8}|text:c=["']\d{4}""")  # of texts, or of spaces
_NOT_OWNED = re.compile(r"(?i)wish|want|need|sold|trade|backup|\bcopy\b|\bold\b|\(\d\)")


def read_workbook(data: bytes) -> FigureTable:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if not {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
                raise BadContent("is not a spreadsheet. Save the figures as XLSX, ODS or CSV.")
            _size_up(_unpacked(archive))
        sheets = _sheets(data)
    except _DAMAGE as error:
        cure = "Open it in your spreadsheet, and save it again as XLSX, ODS or CSV."
        raise BadContent(f"is damaged, or locked with a password. {cure}") from error
    return _together(sheets) if sheets else FigureTable((), ())


def _sheets(data: bytes) -> dict[str, FigureTable]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = {}
    for sheet in book.sheets_metadata:
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
            grid = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            cleaned = (clean_cells(map(_text, cells)) for cells in grid)
            if rows := [
                TableRow(number, cells) for number, cells in enumerate(cleaned, 1) if cells
            ]:
                sheets[one_line(sheet.name)] = as_table(rows)
    return sheets


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _together(sheets: dict[str, FigureTable]) -> FigureTable:
    """Joins the main sheet and any with its header, as when each set has its own."""
    owned = [name for name in sheets if not _NOT_OWNED.search(name)] or list(sheets)
    main = max((sheets[name] for name in owned), key=_merit)
    if len(sheets) == 1:
        return main
    alike = [
        name
        for name in owned
        if sheets[name] is main or (main.header and sheets[name].header == main.header)
    ]
    warning = f"Sheets read: {listing(alike)}."
    if others := [name for name in sheets if name not in alike]:
        warning += f" Not read: {listing(others)}. To import one of those, save it as CSV."
    if len(alike) > 1:
        rows = tuple(evolve(row, sheet=name) for name in alike for row in sheets[name].rows)
        main = evolve(main, rows=rows)
    return evolve(main, warnings=(warning,))


def _merit(table: FigureTable) -> tuple[bool, bool, int]:
    return is_header(table.header), "points" in guess_mapping(table).fields, len(table.rows)


def _unpacked(book: ZipFile) -> dict[str, bytes]:
    parts, unpacked = book.infolist(), {}
    if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > LARGEST_UNPACKED:
        raise BadContent(_TOO_MUCH)
    for part in parts:
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile("packed in an unusual way")
        most = min(part.file_size, MEGABYTE + _TIGHTEST_PACKING * part.compress_size)
        part.file_size += 1  # the stated size may be false, so read past it to see
        with book.open(part) as file:
            xml = unpacked[part.filename] = file.read(most + 1)
        if len(xml) > most or _HUGE_COUNT.search(xml):
            raise BadContent(_TOO_MUCH)
    return unpacked


def _size_up(parts: dict[str, bytes]) -> None:
    """Refuses a workbook whose sheets would have too many cells, or too much text."""
    texts = (xml for name, xml in parts.items() if name.lower().endswith("sharedstrings.xml"))
    shared = [len(text) for xml in texts for text in _XLSX_TEXT.split(xml)[1:]]
    sheets = [_xlsx_cells(xml, shared) for name, xml in parts.items() if name != "content.xml"]
    sheets += map(_ods_cells, _ODS_SHEET.split(parts.get("content.xml", b""), _MOST_PARTS))
    cells = text = 0
    for sheet in sheets:
        height = width = 0
        for row, column, length in sheet:
            height, width, text = max(height, row), max(width, column), text + length
        cells += height * width
        check_size(height, width, cells)
    if text > LARGEST_UNPACKED or len(sheets) > _MOST_PARTS:
        raise BadContent(_TOO_MUCH)


def _xlsx_cells(xml: bytes, shared: list[int]) -> Iterator[tuple[int, int, int]]:
    """Yields each filled cell's row, column and length. One with no place follows the last."""
    row = column = 0
    for tag in _XLSX_TAG.finditer(xml):
        kind, letters, digits, attributes, filled, value = tag.groups()
        if kind == b"row":
            row, column = int(digits or row + 1), 0
            continue
        column = _column(letters) if letters else column + 1
        if filled:
            is_shared = value and b't="s"' in attributes and int(value) < len(shared)
            yield int(digits or row), column, shared[int(value)] if is_shared else 0


def _column(letters: bytes) -> int:
    """A is column 1, and AA is 27."""
    return sum((letter - 64) * 26**at for at, letter in enumerate(reversed(letters.upper())))


def _ods_cells(xml: bytes) -> Iterator[tuple[int, int, int]]:
    """Empty rows and cells repeat to the sheet's edge in ordinary files, and cost nothing."""
    rows = row = column = 0
    for tag in _ODS_TAG.finditer(xml):
        kind, attributes, _ = tag.groups()
        times = int(repeat[1]) if (repeat := _ODS_REPEAT.search(attributes)) else 1
        if kind == b"row":
            rows, row, column = times, row + times, 0
            continue
        column += times
        if b"value" in attributes or b"formula" in attributes:
            yield row, column, len(tag[0]) * times * rows
