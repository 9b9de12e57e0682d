"""From a table's rows to entries. Every row gets an outcome, so none is dropped in silence."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from heroclix_solo.engine.figures import RANK_WORDS, RANKS, Entry, distinct_tags
from heroclix_solo.engine.powers import read_powers
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import LONGEST_NAME, counted, identity
from heroclix_solo.files.errors import MOST_WARNINGS
from heroclix_solo.files.tables import values
from heroclix_solo.files.tables.columns import Column, tallies_ranks
from heroclix_solo.files.tables.headings import LIKELY, meaning
from heroclix_solo.files.tables.table import (
    LATER,
    TOTAL,
    ColumnMapping,
    FigureTable,
    Import,
    Outcome,
    TableRow,
    Use,
)

# It matches "Total", "Grand total: 300", "Build total points", "Remaining" and the like.
_TOTAL = re.compile(
    r"(?i)(?!.{60})\W*(?:(?:grand|sub|team|set|build|force|points?)[ -]?)?"
    r"(?:totals?|totale|sum|summe|gesamt|average|remaining|left ?over|unspent)"
    r"(?: (?:points|pts|cost|figures|owned|count|copies|used|spent)){0,2}"
    r"\W*(?:\d+\W*(?:points|pts|figures)?)?"
)
_NOTE = re.compile(
    r"(?i)^(?:#|//|--|(?:notes?|source|(?:last )?updated|exported|generated)\b|[\W_]*$)|:$"
)
# Where no column holds them, a name may hold the rank, "V Thor" or "Thor (V)", or the copies.
_RANKED_NAME = re.compile(
    r"(?P<first>[REVU]|Rookie|Exp|Experienced|Vet|Veteran|Unique)(?:(?<=[pt])\.)? (?P<after>.+)"
    r"|(?P<before>.+) (?:[(\[]|[-–] )(?P<last>\w+)[)\]]?"
)
_COUNTED_NAME = re.compile(r"(\d{1,3}) ?[x×] (.+)|(.+) \(?[x×](\d{1,3})\)?")
_OWNED_SECTION = re.compile(
    "figures|characters|units|(main)?force|main|team|haves?|owned|collection"
)
_WHY_LEFT_OUT: dict[Use | None, str] = {
    "feat": "A feat or equipment: no card",
    "other": "A map or other card: no figure",
    "wanted": "Not owned: it is wanted, or gone",
}
_MOST_USUAL_COPIES = 40


def read_entries(table: FigureTable, mapping: ColumnMapping) -> Import:
    reader = _RowReader(table, mapping)
    outcomes = [*table.left_out, *map(reader.outcome, table.rows)]
    if not any(row.sheet for row in table.rows):
        outcomes.sort(key=lambda outcome: outcome.row.number)
    warnings = [*table.warnings, *list(reader.warnings.values())[:MOST_WARNINGS]]
    if table.rows:
        warnings += _about_columns(table, mapping)
    in_play = (entry for each in outcomes if each.use != "sideline" for entry in each.entries)
    if unpriced := sum(not entry.costs for entry in in_play):
        warnings.append(f"No cost is given for {counted(unpriced, 'figure')}.")
    if reader.not_owned:
        warnings.append(f"Left out as not owned: {counted(reader.not_owned, 'row')}.")
    entries = tuple(entry for outcome in outcomes for entry in outcome.entries)
    return Import(entries, tuple(outcomes), tuple(warnings))


def _about_columns(table: FigureTable, mapping: ColumnMapping) -> Iterator[str]:
    if "name" not in mapping.fields:
        yield "No column holds the names. Choose one, or head it “Name”."
    elif (names := Column(table, mapping.fields.index("name"))).heading and names.meant != "name":
        yield f"The names come from the column “{names.heading[:40]}”. Check that it holds them."
    if not table.header and "copies" not in mapping.fields:
        cure = "If it counts copies, give the table headings, such as Name, Points and Copies."
        for at in mapping.columns(None):
            if Column(table, at).holds_small_numbers():
                yield f"Column {at + 1} has no heading, and was not read. {cure}"
                break


def _is_note(row: TableRow) -> bool:
    """A note fills only the first of several columns, and is marked as one or is a sentence."""
    first, *rest = row.cells
    return bool(rest) and not any(rest) and bool(_NOTE.search(first) or first.count(" ") > 7)


class _RowReader:
    """Reads a table's rows in order, since a row may depend on those above it."""

    def __init__(self, table: FigureTable, mapping: ColumnMapping) -> None:
        self.table, self.mapping = table, mapping
        self.warnings: dict[str, str] = {}  # each is given once, at the first row that has it
        self.not_owned = 0
        self.section: Use | None = None
        self.above: TableRow | None = None  # the last row that named a figure
        self.ranks_are_tallies = tallies_ranks(table, mapping)
        headings = dict(zip(mapping.fields, table.headings, strict=True))
        # Under Notes, a word other than Leadership is no mistake.
        self.leadership_is_among_notes = not re.search(
            "(?i)lead|ldr", headings.get("leadership", "")
        ) and any("leader" in cell.casefold() for cell in self._column("leadership"))
        # In a checklist of a whole set, an empty cell under Owned or Have means none.
        is_headed_owned = meaning(headings.get("copies", "")) == ("copies", LIKELY)
        self.is_checklist = is_headed_owned and any(self._column("copies"))

    def _column(self, field: str) -> Iterator[str]:
        return (row.cells[at] for at in self.mapping.columns(field) for row in self.table.rows)

    def _by_field(self, row: TableRow) -> dict[str | None, str]:
        """Returns the row's cells by field. Of several columns for one field, it has the last."""
        return dict(zip(self.mapping.fields, row.cells, strict=True))

    def outcome(self, row: TableRow) -> Outcome:
        cells = self._by_field(row)
        name = cells.get("name", "")
        if self.above and self.above.sheet != row.sheet:
            self.section = self.above = None
        if row.cells == self.table.header:
            return Outcome(row, "The header again")
        is_bare_sum = (
            not name and row is self.table.rows[-1] and not re.search(r"[^\W\d]", row.text)
        )
        if is_bare_sum or _TOTAL.fullmatch(name or next(filter(None, row.cells), "")):
            return Outcome(row, TOTAL)
        if self._begins_section(row) or _is_note(row):
            return Outcome(row, "A heading or note")
        try:
            entries = self._entries(row, cells, name or self._name_above(cells))
        except ValueError as error:
            return Outcome(row, str(error), unread=True)
        if name:
            self.above = row
        use = self._use(row)
        if not entries or use == "wanted":
            self.not_owned += 1
        if not entries:
            return Outcome(row, "Not owned: it has no copies", use=use)
        if use in _WHY_LEFT_OUT:
            points = (entries[0].points or 0) * entries[0].copies if use == "feat" else 0
            return Outcome(row, _WHY_LEFT_OUT[use], use=use, feat_points=points)
        return Outcome(row, entries=entries, use=use)

    def _begins_section(self, row: TableRow) -> bool:
        """A row with only "Wishlist" heads the rows below, up to the next such row or sheet."""
        if len(row.cells) == 1 or sum(map(bool, row.cells)) > 1 or row.text == "Relic":
            return False  # Relic is a kind of card, but a character too
        use = values.use_in(row.text)
        if use or _OWNED_SECTION.fullmatch(identity(row.text)):
            self.section = use
            return True
        return False

    def _use(self, row: TableRow) -> Use | None:
        """The use is a word under Type or Status, or a tick under a heading such as Sideline."""
        for at in self.mapping.columns("use"):
            cell = row.cells[at]
            if use := values.use_in(self.table.headings[at] if values.is_yes(cell) else cell):
                return use
        return self.section

    def _name_above(self, cells: dict[str | None, str]) -> str:
        """A name that is merged over the rows of its ranks stands only in the first of them."""
        above = self._by_field(self.above) if self.above else {}
        is_next_rank = cells.get("rank", "") not in ("", above.get("rank"))
        return above.get("name", "") if is_next_rank else ""

    def _entries(self, row: TableRow, cells: dict[str | None, str], name: str) -> tuple[Entry, ...]:
        """Returns one entry for each rank that the row gives, or none if it is not owned."""
        if not name:
            raise ValueError("It has no name. Give it one, or choose another column for names.")
        if len(name) > LONGEST_NAME:
            raise ValueError(f"The name is too long. Keep it to {LONGEST_NAME} characters.")
        copies = values.copies_in(cells.get("copies", ""))
        if "copies" not in cells and (count := _COUNTED_NAME.fullmatch(name)):
            copies, name = int(count[1] or count[4]), count[2] or count[3]
        if copies == 0 or (copies is None and self.is_checklist):
            return ()
        if copies and copies > _MOST_USUAL_COPIES:
            self._warn(row, f"{name} has {copies} copies. Check that this is no cost.")
        entry = self._entry(row, cells, name, copies or 1)
        ranks = values.ranks_in(cells.get("rank", ""))
        if ranks and len(entry.costs) in (0, len(ranks)):  # as in R/E/V with 6/9/12
            pairs = zip_longest(ranks, [(cost,) for cost in reversed(entry.costs)])
            return tuple(evolve(entry, rank=rank, costs=costs or ()) for rank, costs in pairs)
        if "rank" in cells:
            entry = evolve(entry, rank=self._detail(row, cells, "rank"))
        elif ranked := _RANKED_NAME.fullmatch(name):
            rank = RANK_WORDS.get((ranked["first"] or ranked["last"]).casefold())
            if rank:
                entry = evolve(entry, rank=rank, name=ranked["after"] or ranked["before"])
        by_rank = {rank: cells[rank] for rank in RANKS if rank in cells}
        if self.ranks_are_tallies:
            owned = ((rank, values.copies_in(cell)) for rank, cell in by_rank.items())
            return tuple(evolve(entry, rank=rank, copies=count) for rank, count in owned if count)
        priced = ((rank, values.costs_in(cell)) for rank, cell in by_rank.items())
        return tuple(evolve(entry, rank=r, costs=costs) for r, costs in priced if costs) or (entry,)

    def _entry(self, row: TableRow, cells: dict[str | None, str], name: str, copies: int) -> Entry:
        """Returns all that the row says of its figure, but for the rank."""
        columns = self.mapping.columns
        costs = {cost for at in columns("points") for cost in values.costs_in(row.cells[at])}
        tags = (tag for at in columns("tags") for tag in values.tags_in(row.cells[at]))
        named = ", ".join(
            row.cells[at] for at in columns("powers") if not values.is_blank(row.cells[at])
        )
        powers, complaints = read_powers(named)
        for complaint in complaints:
            self._warn(row, complaint)
        return Entry(
            name,
            tuple(sorted(costs, reverse=True)),
            copies=copies,
            leadership=self._detail(row, cells, "leadership") or values.names_leadership(named),
            late_leadership=identity(cells.get("leadership", "")) == LATER,
            staff=values.staff_in(cells.get("staff", "")),
            tags=distinct_tags(tags),
            side=self._detail(row, cells, "side"),
            set=cells.get("set", ""),
            number=cells.get("number", ""),
            person=cells.get("person", ""),
            feats=values.feat_points_in(cells.get("feats", "")),
            role=self._detail(row, cells, "role"),
            powers=powers,
        )

    def _detail(self, row: TableRow, cells: dict[str | None, str], field: str) -> Any:
        """A detail that cannot be read costs a warning, and not the whole figure."""
        cell = cells.get(field, "")
        if field == "leadership" and self.leadership_is_among_notes:
            return values.names_leadership(cell)
        try:
            return values.detail_in(field, cell)
        except ValueError as error:
            self._warn(row, str(error))
            return None

    def _warn(self, row: TableRow, warning: str) -> None:
        self.warnings.setdefault(warning, f"{row.place}: {warning}")
