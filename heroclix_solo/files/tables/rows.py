"""From a table's rows to entries."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from heroclix_solo.engine.figures import RANK_WORDS, RANKS, Entry
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import LONGEST_NAME, counted, identity
from heroclix_solo.files.tables import values
from heroclix_solo.files.tables.columns import field_of, meaning, small_numbers, tallies_ranks
from heroclix_solo.files.tables.table import (
    FIELDS,
    LATER,
    TOTAL,
    Import,
    Mapping,
    Outcome,
    Row,
    Table,
    Use,
)

_TOTAL = re.compile(
    r"(?i)\W*(?:(?:grand|sub|team|set|build|force|points?)[ -]?)?"
    r"(?:totals?|totale|sum|summe|gesamt|average|remaining|left ?over|unspent)"
    r"(?: (?:points|pts|cost|figures|owned|count|copies|used|spent)){0,2}"
    r"\W*(?:\d+\W*(?:points|pts|figures)?)?"
)
_NOTE = re.compile(
    r"(?i)^(?:#|//|--|(?:notes?|source|(?:last )?updated|exported|generated)\b|[\W_]*$)|:$"
)
_RANKED_NAME = re.compile(
    r"(?P<first>[REVU]|Rookie|Exp|Experienced|Vet|Veteran|Unique)(?:(?<=[pt])\.)? (?P<after>.+)"
    r"|(?P<before>.+) (?:[(\[]|[-–] )(?P<last>\w+)[)\]]?"
)
_COUNTED_NAME = re.compile(r"(\d{1,3}) ?[x×] (.+)|(.+) \(?[x×](\d{1,3})\)?")
_LEFT_OUT = {
    "feat": "A feat or equipment: no card",
    "other": "A map or other card: no figure",
    "wanted": "Not owned: it is wanted, or gone",
}
_OWNED = "figures characters units force mainforce main team have haves owned collection"
_MOST_WARNINGS = 20
_MOST_USUAL_COPIES = 40


def read_entries(table: Table, mapping: Mapping) -> Import:
    reader = _Reader(table, mapping)
    outcomes = [*table.left_out, *map(reader.outcome, table.rows)]
    if not any(row.sheet for row in table.rows[:1]):
        outcomes.sort(key=lambda outcome: outcome.number)
    entries = tuple(entry for outcome in outcomes for entry in outcome.entries)
    warnings = [*table.warnings, *list(reader.warnings.values())[:_MOST_WARNINGS]]
    warnings += _about_columns(table, mapping) if table.rows else ()
    in_play = (entry for each in outcomes if each.use != "sideline" for entry in each.entries)
    if unpriced := sum(not entry.costs for entry in in_play):
        warnings.append(f"No cost is given for {counted(unpriced, 'figure')}.")
    if reader.not_owned:
        warnings.append(f"Left out as not owned: {counted(reader.not_owned, 'row')}.")
    return Import(entries, tuple(outcomes), tuple(warnings))


def _about_columns(table: Table, mapping: Mapping) -> Iterator[str]:
    names = mapping.columns("name")
    if not names:
        yield "No column holds the names. Choose one, or head it “Name”."
    elif table.header and (heading := table.header[names[0]]) and field_of(heading) != "name":
        yield f"The names come from the column “{heading[:40]}”. Check that it holds them."
    if not table.header and "copies" not in mapping.fields:
        for at in small_numbers(table, mapping.columns(None))[:1]:
            cure = "If it counts copies, give the table headings, such as Name, Points and Copies."
            yield f"Column {at + 1} has no heading, and was not read. {cure}"


def _is_note(row: Row) -> bool:
    first, *rest = row.cells
    return bool(rest) and not any(rest) and bool(_NOTE.search(first) or first.count(" ") > 7)


class _Reader:
    def __init__(self, table: Table, mapping: Mapping) -> None:
        self.table = table
        self.columns = {field: mapping.columns(field) for field in FIELDS}
        self.first = {field: found[0] for field, found in self.columns.items() if found}
        self.warnings: dict[str, str] = {}
        self.not_owned = 0
        self.tallies = tallies_ranks(table, mapping)
        self.section: Use | None = None
        self.above: Row | None = None
        # Under Powers or Notes, any other word is no mistake.
        at = self.first.get("leadership")
        self.among_notes = (
            at is not None
            and not re.search("(?i)lead|ldr", table.headings[at])
            and any("leader" in row.cells[at].casefold() for row in table.rows)
        )
        # In a checklist of a whole set, an empty "Owned" cell means none.
        at = self.first.get("copies")
        self.checklist = (
            at is not None
            and meaning(table.headings[at]) == ("copies", 1)
            and any(row.cells[at] for row in table.rows)
        )

    def outcome(self, row: Row) -> Outcome:
        name = row.cells[self.first["name"]] if "name" in self.first else ""
        if row.cells == self.table.header:
            return Outcome(row, "The header again")
        if self._is_total(row, name):
            return Outcome(row, TOTAL)
        if self._begins_section(row) or _is_note(row):
            return Outcome(row, "A heading or note")
        try:
            entries = self._entries(row, name or self._name_above(row))
        except ValueError as error:
            return Outcome(row, str(error), unread=True)
        self.above = row if name else self.above
        use = self._use(row)
        self.not_owned += not entries or use == "wanted"
        if entries and use and use in _LEFT_OUT:
            points = (entries[0].points or 0) * entries[0].copies if use == "feat" else 0
            return Outcome(row, _LEFT_OUT[use], use=use, feat_points=points)
        return Outcome(row, "" if entries else "Not owned: it has no copies", entries, use=use)

    def _begins_section(self, row: Row) -> bool:
        """A row with only "Wishlist" heads the rows below, up to the next such row or sheet."""
        if self.above and self.above.sheet != row.sheet:
            self.section = self.above = None
        if len(row.cells) == 1 or sum(map(bool, row.cells)) > 1:
            return False
        use = values.use_in(row.text) if row.text != "Relic" else None  # who is also a figure
        if begins := bool(use) or identity(row.text) in _OWNED.split():
            self.section = use
        return begins

    def _use(self, row: Row) -> Use | None:
        for at in self.columns["use"]:
            cell = row.cells[at]
            ticked = values.is_yes(cell) and values.use_in(self.table.headings[at])
            if use := values.use_in(cell) or ticked:
                return use
        return self.section

    def _name_above(self, row: Row) -> str:
        """A name that is merged over the rows of its ranks stands only in the first."""
        at = self.first.get("rank")
        if at is None or not self.above or row.cells[at] in ("", self.above.cells[at]):
            return ""
        return self.above.cells[self.first["name"]]

    def _is_total(self, row: Row, name: str) -> bool:
        if name:
            return len(name) < 60 and bool(_TOTAL.fullmatch(name))
        filled = [cell for cell in row.cells if cell]
        sums = row is self.table.rows[-1] and not any(map(str.isalpha, row.text))
        return sums or (len(filled[0]) < 60 and bool(_TOTAL.fullmatch(filled[0])))

    def _entries(self, row: Row, name: str) -> tuple[Entry, ...]:
        cell = {field: row.cells[at] for field, at in self.first.items()}
        if not name:
            raise ValueError("It has no name. Give it one, or choose another column for names.")
        if len(name) > LONGEST_NAME:
            raise ValueError(f"The name is too long. Keep it to {LONGEST_NAME} characters.")
        copies = values.copies_in(cell.get("copies", ""))
        if "copies" not in cell and (count := _COUNTED_NAME.fullmatch(name)):
            copies, name = int(count[1] or count[4]), count[2] or count[3]
        if copies == 0 or (copies is None and self.checklist):
            return ()
        if (copies or 0) > _MOST_USUAL_COPIES:
            self._warn(row, f"{name} has {copies} copies. Check that this is no cost.")
        costs = {cost for at in self.columns["points"] for cost in values.costs_in(row.cells[at])}
        ranks = values.ranks_in(cell.get("rank", ""))
        if len(costs) not in (0, len(ranks)):
            ranks = ()
        rank = None if ranks else self._detail(row, "rank")
        if "rank" not in cell and (ranked := _RANKED_NAME.fullmatch(name)):
            rank = RANK_WORDS.get((ranked["first"] or ranked["last"]).casefold())
            name = (ranked["after"] or ranked["before"]) if rank else name
        tags = (tag for at in self.columns["tags"] for tag in values.tags_in(row.cells[at]))
        entry = Entry(
            name,
            tuple(sorted(costs, reverse=True)),
            rank,
            copies or 1,
            bool(self._detail(row, "leadership")),
            values.staff_in(cell.get("staff", "")),
            tuple(dict.fromkeys(tags)),
            self._detail(row, "side"),
            cell.get("set", ""),
            cell.get("number", ""),
            cell.get("person", ""),
            values.feat_points_in(cell.get("feats", "")),
            self._detail(row, "role"),
            late_leadership=identity(cell.get("leadership", "")) == LATER,
        )
        if ranks:  # the cheapest cost is the lowest rank's
            pairs = zip_longest((rank for rank in RANKS if rank in ranks), sorted(costs))
            return tuple(evolve(entry, rank=r, costs=() if c is None else (c,)) for r, c in pairs)
        if self.tallies:
            owned = ((rank, values.copies_in(cell[rank])) for rank in RANKS if rank in cell)
            return tuple(evolve(entry, rank=rank, copies=n) for rank, n in owned if n)
        by_rank = ((rank, values.costs_in(cell[rank])) for rank in RANKS if rank in cell)
        return tuple(evolve(entry, rank=r, costs=c) for r, c in by_rank if c) or (entry,)

    def _detail(self, row: Row, field: str) -> Any:
        """One that cannot be read costs a warning, and not the figure."""
        cell = row.cells[self.first[field]] if field in self.first else ""
        if field == "leadership" and self.among_notes:
            return values.names_leadership(cell)
        try:
            return values.detail_in(field, cell) if cell else None
        except ValueError as error:
            self._warn(row, str(error))
            return None

    def _warn(self, row: Row, warning: str) -> None:
        self.warnings.setdefault(warning, f"{row.place}: {warning}")
