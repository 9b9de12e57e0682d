"""Choosing what the story is narrowed to."""

from collections.abc import Callable, Iterator
from functools import partial

from heroclix_solo.chronicle.careers import careers
from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import opening
from heroclix_solo.chronicle.search import Query
from heroclix_solo.chronicle.wording import KINDS
from heroclix_solo.engine.records import evolve
from heroclix_solo.ui.kit.chooser import Row
from heroclix_solo.ui.kit.dialogs import Picker
from heroclix_solo.ui.log.pane import Log

_IN_A_BATTLE = ("losses", "rolls", "corrections", "notes")


def _places(names: Names) -> dict[str, str]:
    missions = names.rules.missions.items() if names.rules else ()
    open_ground = {key: mission.name for key, mission in missions if mission.place == "open"}
    return open_ground | {each: opening(names.place(each)) for each in names.places}


def _chosen(query: Query, names: Names) -> dict[str, str]:
    return {
        "team": query.team and names.team(query.team),
        "figures": names.figure(max(query.figures)) if query.figures else "",
        "place": query.place and _places(names).get(query.place, "a location"),
        "kind": KINDS.get(query.kind, ""),
    }


def described(query: Query, names: Names) -> str:
    return " · ".join(filter(None, _chosen(query, names).values()))


def choose(
    log: Log, query: Query, ask: Callable[[Query], None], switch_history: Callable[[], None]
) -> None:
    story, names = log.story, log.story.names

    def only(**part: object) -> Callable[[], None]:
        return partial(ask, evolve(query, **part))  # type: ignore[arg-type]

    def teams() -> Iterator[Row]:
        return (Row(name, only(team=each), side=each) for each, name in names.teams.items())

    def figures() -> Iterator[Row]:
        everyone = careers(story.history, names)
        for career in sorted(everyone, key=lambda career: career.figure.label.casefold()):
            run, note = (
                only(figures=frozenset(career.ids)),
                f"{career.teams[-1]}, {career.standing}",
            )
            yield Row(career.figure.label, run, note)

    def places() -> Iterator[Row]:
        return (Row(name, only(place=each)) for each, name in _places(names).items())

    def kinds() -> Iterator[Row]:
        return (Row(KINDS[k], only(kind=k)) for k in (_IN_A_BATTLE if story.quick else KINDS))

    def pick(title: str, field: str, rows: Callable[[], Iterator[Row]]) -> None:
        anything = Row("Any", only(**{field: getattr(Query(), field)}))
        log.desk.open(Picker(title, [anything, *rows()], cursor=1))

    chosen = _chosen(query, names)
    parts = [
        ("t", "Force" if story.quick else "Team", "team", teams),
        ("f", "Figure", "figures", figures),
        *[("l", "Location", "place", places)] * (not story.quick),
        ("k", "Kind", "kind", kinds),
    ]
    rows = [
        Row(f"{title}…", partial(pick, title, field, listed), chosen[field] or "any", key=key)
        for key, title, field, listed in parts
    ]
    full = "Full history, with undone moves and routine lines"
    rows.append(Row(full, switch_history, "on" if story.full else "off", key="h"))
    rows += [Row("Clear the filters", partial(ask, Query()), key="c")] * query.narrows
    log.desk.open(Picker("Filter the story", rows))
