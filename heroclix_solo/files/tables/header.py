"""Finding a table's header, and what its headings mean."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from heroclix_solo.files.tables.table import ABOVE, Outcome, Row, Table
from heroclix_solo.files.tables.values import is_number

Cells = tuple[str, ...]

# For each field, groups of headings from the surest to the least sure.
_HEADINGS = {
    "name": (
        "name figurename charactername unitname clixname heroname modelname nom nombre nome naam",
        "figure character unit fig mini miniature model clix heroclix piece figur figura figurine "
        "personnage personaje charakter codename",
        "hero item title who card description",
    ),
    "points": (
        "points point pts pt pv pointvalue pointcost pointscost pointsvalue ptvalue ptcost "
        "pointvalues pointseach punkte puntos pontos punti punten",
        "cost costs costeach kosten cout coste costo",
        "value values",
    ),
    "rank": ("rank rev revu rang rango", "version experience exp level lvl ring grade", "rarity"),
    "copies": (
        "copies quantity qty qnty quant count amount numberowned noowned numowned howmany anzahl "
        "menge quantite cantidad aantal numberofcopies noofcopies",
        "owned own have got stock instock haves",
    ),
    "leadership": ("leadership hasleadership", "leader lead ldr isleader", "powers abilities"),
    "staff": ("staff stafffaction staffoption",),
    "tags": ("tags tag", "keywords keyword"),
    "side": ("side alignment herovillain heroorvillain",),
    "set": ("set setname expansion series edition", "setabbreviation setcode setabbr setid"),
    "number": (
        "setnumber setno collectornumber collectorsnumber collectorno figurenumber figureno figno",
        "number no num nr # code id figureid unitid",
    ),
    "person": ("person identity",),
    "role": ("role battlerole combatrole",),
    "feats": ("featpoints featcost featpts equipmentpoints equipmentcost", "feats feat equipment"),
    "use": ("type status kind category section unittype cardtype elementtype sideline",),
    "R": ("rookie r rookiepoints rookiecost",),
    "E": ("experienced e experiencedpoints experiencedcost",),
    "V": ("veteran vet v veteranpoints veterancost",),
    "U": ("uniquepoints uniquecost", "unique u"),
}
_KNOWN = {
    heading: (field, doubt)
    for field, groups in _HEADINGS.items()
    for doubt, group in enumerate(groups)
    for heading in group.split()
}
_TELLING = ("copies", "leadership", "points", "rank", "set", "name")
_MISLEADING = re.compile(
    r"\b(total|sum|real|secret|price|paid|market|usd|eur|team|player|owner|want\w*|trade|need\w*"
    r"|attack|defen[cs]e|speed|damage|range|victory|hit|click)\b"
)
_ASIDE = re.compile(
    r"(?i)\b(notes?|comments?|remarks?|team|faction|affiliation|universe|condition|location|box"
    r"|shelf|owner|player)\b"
)
_LOOSE = 5


@lru_cache(maxsize=1024)
def meaning(heading: str) -> tuple[str, int] | None:
    """The field that a heading names, and how much doubt there is of it."""
    if len(heading) > 50 or re.search("[$€£]", heading):
        return None
    plain = unicodedata.normalize("NFKD", re.sub("(?<=[a-z])(?=[A-Z])", " ", heading)).casefold()
    words = re.findall("[a-z]+", re.sub(r"(?<=.)\(.*|[\u0300-\u036f]", "", plain))
    joined = "".join(words)
    if "#" in heading and joined in ("", "set", "figure", "fig", "collector", "unit"):
        return "number", 0
    if joined in _KNOWN or _MISLEADING.search(" ".join(words)):
        return _KNOWN.get(joined)
    fields = {_KNOWN[word][0] for word in words if word in _KNOWN and len(words) <= 4}
    return next(((field, _LOOSE) for field in _TELLING if field in fields), None)


def holds_no_names(heading: str) -> bool:
    """Whether a heading is known for something else, such as Set or Notes."""
    meant = meaning(heading)
    return meant[0] != "name" if meant else bool(_ASIDE.search(heading))


def is_header(cells: Sequence[str]) -> bool:
    found = [meant for cell in cells if (meant := meaning(cell))]
    if not found or any(is_number(cell) or '"' in cell for cell in cells):
        return False
    sure = {field for field, doubt in found if doubt < _LOOSE and len(field) > 1}
    fields = {field for field, _ in found}
    return len(sure) > 1 or {"name", "points"} <= fields or ("name" in sure and len(fields) > 2)


def header_place(rows: Sequence[Row]) -> int | None:
    return next((at for at, row in enumerate(rows[:50]) if is_header(row.cells)), None)


def as_table(rows: Sequence[Row], source: str) -> Table:
    """Rows that are not empty, with the header and what stands above it set apart."""
    width = max((len(row.cells) for row in rows), default=0)
    rows = [
        Row(r.number, r.cells + ("",) * gap) if (gap := width - len(r.cells)) else r for r in rows
    ]
    at = header_place(rows)
    if at is None:
        at = _unknown_header(rows)
    if at is None:
        titled = (
            width > 1 and len(rows) > 1 and not any(rows[0].cells[1:]) and any(rows[1].cells[1:])
        )
        if titled:
            return Table(source, (), tuple(rows[1:]), (Outcome(rows[0], ABOVE),))
        return Table(source, (), tuple(rows))
    above = [Outcome(row, ABOVE) for row in rows[:at]]
    header = Outcome(rows[at], "The header")
    return Table(source, *_stacked(rows[at].cells, rows[at + 1 :]), (*above, header))


def _stacked(header: Cells, rows: Sequence[Row]) -> tuple[Cells, tuple[Row, ...]]:
    """Blocks that stand side by side under the same headings are put one below another."""
    first = next(at for at, heading in enumerate(header) if heading)
    starts = [at for at, heading in enumerate(header) if heading == header[first]]
    block = tuple(takewhile(bool, header[first : (*starts, len(header))[1]]))
    alike = all(header[at : at + len(block)] == block for at in starts)
    if len(starts) < 2 or len(block) < 2 or not alike:
        return header, tuple(rows)
    parts = (Row(row.number, row.cells[at : at + len(block)]) for at in starts for row in rows)
    return block, tuple(row for row in parts if any(row.cells))


def _unknown_header(rows: Sequence[Row]) -> int | None:
    """A header in words that we do not know has text above a column of numbers."""
    first = next((at for at, row in enumerate(rows[:50]) if any(map(is_number, row.cells))), None)
    if first is None:
        named = rows and any(meaning(cell) in (("name", 0), ("name", 1)) for cell in rows[0].cells)
        return 0 if named else None
    if first and sum(map(bool, rows[first - 1].cells)) > 1:
        pairs = zip(rows[first - 1].cells, rows[first].cells, strict=True)
        if any(len(above) > 1 and is_number(below) for above, below in pairs):
            return first - 1
    return None
