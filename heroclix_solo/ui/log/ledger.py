"""The Ledger tab."""

from collections.abc import Sequence

from heroclix_solo.chronicle.ledger import Posting, ledger
from heroclix_solo.ui.kit.bars import Hint
from heroclix_solo.ui.kit.columns import Column
from heroclix_solo.ui.kit.ink import Line, Span
from heroclix_solo.ui.kit.names import Name
from heroclix_solo.ui.kit.palette import Palette
from heroclix_solo.ui.log.pane import STEPS
from heroclix_solo.ui.log.table import TablePane
from heroclix_solo.ui.log.why import why_events


class LedgerPane(TablePane[Posting]):
    title = "Ledger"
    starts_at = STEPS["end"]

    def sync(self) -> None:
        self.everything = ledger(self.log.story.annals)
        self.refill()

    def views(self) -> Sequence[str]:
        return ["All teams", *self.log.story.names.teams.values()]

    def listed(self) -> Sequence[Posting]:
        team = [None, *self.log.story.names.teams][self.view]
        return [posting for posting in self.everything if team in (None, posting.team)]

    def words(self, row: Posting) -> str:
        return f"{row.name} {row.what}"

    def columns(self) -> Sequence[Column]:
        sums = Column("RP", numeric=True), Column("Balance", numeric=True)
        return Column("Round", numeric=True), Column("Team"), Column("For"), *sums

    def cells(self, palette: Palette, row: Posting) -> Line:
        return [
            Span(str(row.round or "draft"), palette.dim),
            Span(Name(row.name), palette.side(row.team)),
            Span(row.what),
            Span(f"{row.amount:+,}", palette.bad if row.amount < 0 else palette.good),
            Span(f"{row.balance:,}", palette.bold),
        ]

    def footer(self, row: Posting) -> str:
        amounts = [posting.amount for posting in self.everything if posting.team == row.team]
        gained = sum(amount for amount in amounts if amount > 0)
        totals = f"{gained:,} RP gained, {gained - sum(amounts):,} spent or lost"
        return f"{row.name}, in all: {totals}, {sum(amounts):,} in hand."

    def where(self) -> tuple[int | None, str]:
        return self.rows[self.cursor].round if self.rows else None, ""

    def hints(self) -> Sequence[Hint]:
        return [("left", "Team"), ("slash", "Search"), ("w", "Why")]

    def key(self, key: str) -> bool:
        return super().key("enter" if key == "w" else key)

    def choose(self, row: Posting) -> None:
        desk = self.log.desk
        spot = desk.game.history.spot(row.at)
        desk.open(why_events(desk.game, [(spot.node, spot.index)]))
