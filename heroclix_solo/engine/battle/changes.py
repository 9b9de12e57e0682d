"""Changes in mid-battle: figures that come and go, scores given by hand, and corrections."""

from collections.abc import Iterator
from functools import partial

from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import histories, victory
from heroclix_solo.engine.battle.forces import as_next_copy, listed_figure, new_ids
from heroclix_solo.engine.battle.setup import MOST_FIGURES
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.catalogue import typed_entry
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import MOST_POINTS, ROLES, Figure
from heroclix_solo.engine.powers import typed_powers
from heroclix_solo.engine.prompts import Choice, Menu, Move, gives, one_of, typed_for
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import identity, valid_name, whole_number


def renaming(things: dict[str, str], distinct: dict[str, str]) -> Menu:
    """Offer to rename any of `things`, by id. Those also in `distinct` may not share a name."""

    def renamed(subject: str, words: Move) -> list[Event]:
        name = valid_name(" ".join(words))
        taken = [other.casefold() for each, other in distinct.items() if each != subject]
        if subject in distinct and name.casefold() in taken:
            raise Refused(f"There is already a side called {name}. Choose another name.")
        return [ev.Renamed(subject, name, things[subject])]

    return typed_for("rename", "Rename", things, renamed)


def rename_menu(battle: Battle) -> Menu:
    figures = {each: fighter.figure.name for each, fighter in battle.fighters.items()}
    return renaming(battle.names | figures, battle.names)


def menus(battle: Battle) -> list[Menu]:
    """Return the menus for figures that come and go, for scores, and for corrections."""
    forces, figures, fallen = battle.names, battle.labels(), battle.labels("ko")
    score, mission = partial(_add_points, battle, False), partial(_add_points, battle, True)
    offered = [
        typed_for("bring", "Bring a figure in", forces, partial(_bring, battle)),
        typed_for("swap", "Swap a figure", battle.labels("map"), partial(_swap, battle)),
        one_of("return", "Return from a KO by its own power", fallen, ev.Returned, listed=False),
        typed_for("points", "Add victory points", forces, score, "number"),
        typed_for("mission-points", "Add mission points", forces, mission, "number"),
        histories.use_menu(battle),
        typed_for("powers", "Set a figure's powers", figures, partial(_set_powers, battle)),
        Menu("role", "Set a role", partial(_roles, battle), listed=False),
    ]
    if battle.setup.quick:
        offered += [
            typed_for("cost", "Correct a cost", figures, _correct_cost, "number"),
            Menu("leader", "Correct who has Leadership", partial(_leaders, battle), listed=False),
            typed_for("build", "Correct a build total", forces, _correct_build, "number"),
        ]
    return offered


def _on_sideline(battle: Battle, force: str, words: Move) -> Figure | None:
    """Return the absent figure that the words name, by its id or its bare name, if any."""
    text = " ".join(words)
    for figure in battle.absent(force):
        if text == figure.id or identity(text) in (identity(figure.label), identity(figure.name)):
            return figure
    if text in battle.fighters:
        raise Refused(f"{battle.fighters[text].figure.label} is in the battle already.")
    if any(text == figure.id for each in battle.forces for figure in battle.absent(each)):
        raise Refused(f"{text} is on another force's sideline. Type the figure's name and cost.")
    return None


def _bring(battle: Battle, force: str, words: Move) -> list[Event]:
    if waiting := _on_sideline(battle, force, words):
        return [ev.BroughtIn(force, waiting)]
    entry, ids = typed_entry(words, cost_needed=False), new_ids(battle)
    if len(battle.fighters) + entry.copies > MOST_FIGURES:
        raise Refused(f"A battle takes {MOST_FIGURES:,} figures at most. Bring fewer.")
    events: list[Event] = []
    for _ in range(entry.copies):
        event = ev.BroughtIn(force, as_next_copy(battle, listed_figure(next(ids), entry)))
        events.append(event)
        battle = event.apply(battle)
    return events


def _swap(battle: Battle, figure: str, words: Move) -> list[Event]:
    old = battle.fighters[figure]
    # In a campaign or a war, the member who started bears the fate, and so stays off the sideline.
    if waiting := _on_sideline(battle, old.force, words):
        place = waiting.id if battle.setup.quick else None
        return [ev.Swapped(evolve(waiting, id=figure), old.figure.label, place)]
    entry = typed_entry(words, cost_needed=False)
    if entry.copies > 1:
        raise Refused("A swap is one figure for one. Bring the others in.")
    new = as_next_copy(battle, listed_figure(figure, entry))
    return [ev.Swapped(new, old.figure.label)]


def _add_points(battle: Battle, mission: bool, force: str, words: Move) -> list[Event]:
    has = battle.mission_points(force) if mission else battle.victory_points(force)
    amount = whole_number(" ".join(words).removeprefix("+"), "Points", -has, MOST_POINTS)
    return victory.ending_at_once(battle, ev.PointsScored(force, amount, mission))


def _roles(battle: Battle) -> Iterator[Choice]:
    for each, f in battle.fighters.items():
        for role in (*ROLES, None):
            label = f"{f.figure.label}: {role or 'no role'}"
            yield Choice(f"role {each} {role or 'none'}", label, gives(ev.RoleSet(each, role)))


def _set_powers(battle: Battle, figure: str, words: Move) -> list[Event]:
    if not words:
        raise Refused(f"Name its powers, or none, as in: powers {figure} charge outwit")
    powers, old = typed_powers(" ".join(words)), battle.fighters[figure].figure
    events: list[Event] = [ev.PowersSet(figure, powers)]
    if "leadership" in powers and not (old.leadership or "leadership" in old.powers):
        if not battle.setup.quick:
            raise Refused("Who has Leadership cannot change in this battle. Leave it out.")
        events.append(ev.LeadershipCorrected(figure, True))
    return events


def _correct_cost(figure: str, words: Move) -> list[Event]:
    return [ev.CostCorrected(figure, whole_number(" ".join(words), "A cost", 0, MOST_POINTS))]


def _leaders(battle: Battle) -> Iterator[Choice]:
    for each, f in battle.fighters.items():
        label = f"{f.figure.label} has {'no ' if f.figure.leadership else ''}Leadership"
        act = gives(ev.LeadershipCorrected(each, not f.figure.leadership))
        yield Choice(f"leader {each}", label, act, detail="if its list was wrong")


def _correct_build(force: str, words: Move) -> list[Event]:
    total = whole_number(" ".join(words), "A build total", 1, MOST_POINTS)
    return [ev.BuildCorrected(force, total)]
