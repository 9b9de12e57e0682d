"""The Careers tab, with the roll of the fallen."""

from collections.abc import Callable, Sequence

from heroclix_solo.chronicle.careers import Career, careers, fallen
from heroclix_solo.chronicle.phrases import ranked
from heroclix_solo.chronicle.search import Query
from heroclix_solo.engine.text import counted
from heroclix_solo.ui.kit.bars import Hint
from heroclix_solo.ui.kit.columns import Column
from heroclix_solo.ui.kit.ink import PLAIN, Line, Span
from heroclix_solo.ui.kit.names import Name
from heroclix_solo.ui.kit.palette import Palette
from heroclix_solo.ui.log.pane import Log
from heroclix_solo.ui.log.table import TablePane

_SORTS: dict[str, Callable[[Career], tuple[int | str, ...]]] = {
    "battles": lambda career: (-career.battles, -career.wins),
    "wins": lambda career: (-career.wins, career.battles),
    "KOs": lambda career: (-career.kos,),
    "name": lambda career: (career.figure.name.casefold(), career.figure.copy),
    "team": lambda career: (career.team, -career.figure.cost),
}
SERVING, FALLEN = 1, 2


class CareersPane(TablePane[Career]):
    title = "Careers"

    def __init__(self, log: Log) -> None:
        super().__init__(log)
        self._sort = list(_SORTS).index("team" if log.story.quick else "battles")

    def sync(self) -> None:
        self.everything = careers(self.log.story.history, self.log.story.names)
        self.refill()

    def views(self) -> Sequence[str]:
        return ["Everyone"] if self.log.story.quick else ["Everyone", "Serving", "The fallen"]

    def listed(self) -> Sequence[Career]:
        if self.view == FALLEN:
            return fallen(list(self.everything))
        chosen = (career for career in self.everything if self.view != SERVING or not career.fate)
        return sorted(chosen, key=list(_SORTS.values())[self._sort])

    def words(self, row: Career) -> str:
        return " ".join((row.figure.label, *row.teams, row.standing, row.where))

    def columns(self) -> Sequence[Column]:
        side, counts, last = "Team", ["Battles", "Wins", "KO'd"], "Fate"
        if self.log.story.quick:
            side, counts = "Force", ["Points", "KO'd", "Rescues"]
        elif self.view == FALLEN:
            counts, last = ["Round", "Battles"], "Where or how"
        numbers = (Column(title, numeric=True) for title in counts)
        return Column("Figure"), Column(side), *numbers, Column(last)

    def cells(self, palette: Palette, row: Career) -> Line:
        who = [
            Span(Name(row.figure.label + " †" * row.fallen), palette.bold),
            Span(Name(row.teams[-1]), palette.side(row.team)),
        ]
        if self.view == FALLEN:
            return [
                *who,
                Span(str(row.left)),
                Span(str(row.battles)),
                Span(Name(row.where) or row.fate),
            ]
        fate = palette.bad if row.fallen else palette.dim if row.fate else PLAIN
        in_battle, in_war = (
            (row.figure.cost_text, row.kos, row.rescues),
            (row.battles, row.wins, row.kos),
        )
        counts = (Span(str(count)) for count in (in_battle if self.log.story.quick else in_war))
        return [*who, *counts, Span(row.fate or row.condition, fate)]

    def footer(self, row: Career) -> str:
        facts = [
            f"{ranked(row.figure, self.log.story.names)}, {row.figure.cost_text} points",
            ", then ".join(row.teams),
            *[counted(row.rescues, "rescue")] * bool(row.rescues),
            *[counted(row.upgrades, "upgrade")] * bool(row.upgrades),
            row.standing,
            *[row.where] * bool(row.where),
        ]
        return " · ".join(facts)

    def hints(self) -> Sequence[Hint]:
        views = [("left", "Who")] * (not self.log.story.quick)
        sort = [("s", f"By {list(_SORTS)[self._sort]}")] * (self.view != FALLEN)
        return [("enter", "Story"), *views, *sort, ("slash", "Search")]

    def key(self, key: str) -> bool:
        if key != "s":
            return super().key(key)
        self._sort = (self._sort + 1) % len(_SORTS)
        self.refill()
        return True

    def choose(self, row: Career) -> None:
        self.log.read(Query(figures=frozenset(row.ids)), None)
