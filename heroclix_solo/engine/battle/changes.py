"""Changes in mid-battle, open at any prompt: figures that come and go, scores, corrections."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count
from typing import get_args

from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import victory
from heroclix_solo.engine.battle.forces import listed_figure
from heroclix_solo.engine.battle.setup import MOST_FIGURES
from heroclix_solo.engine.battle.state import Battle, Fighter
from heroclix_solo.engine.catalogue import typed_entry
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import MOST_POINTS, Figure, Role
from heroclix_solo.engine.prompts import Choice, Menu, Move, gives
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import identity, whole_number


def menus(battle: Battle) -> list[Menu]:
    offered: list[tuple[str, str, Callable[[Battle], Iterable[Choice]]]] = [
        ("bring", "Bring a figure in", _bringing),
        ("swap", "Swap a figure", _swapping),
        ("return", "Return from a KO by its own power", _returning),
        ("points", "Add victory points", _scoring),
        ("mission-points", "Add mission points", lambda battle: _scoring(battle, mission=True)),
        ("role", "Set a role", _roles),
    ]
    if battle.setup.friendly:
        offered += [
            ("cost", "Correct a cost", _costs),
            ("leader", "Correct who has Leadership", _leaders),
            ("build", "Correct a build total", _builds),
        ]
    return [Menu(verb, title, partial(each, battle), listed=False) for verb, title, each in offered]


def new_ids(battle: Battle) -> Iterator[str]:
    """For newcomers. Outside a quick battle they must differ from those of its other battles."""
    reserves = (figure.id for force in battle.forces.values() for figure in force.reserves)
    known = {*battle.fighters, *reserves}
    prefix = "f" if battle.setup.friendly else f"b{re.sub(r'[^0-9A-Za-z]', '', battle.setup.key)}n"
    numbers = (each.removeprefix(prefix) for each in known if each.startswith(prefix))
    last = max((int(number) for number in numbers if number.isdecimal()), default=0)
    return (f"{prefix}{number}" for number in count(last + 1))


def as_next_copy(battle: Battle, force: str, figure: Figure) -> Figure:
    """Numbered, if the force has others of that name."""
    own = (*(fighter.figure for fighter in battle.of(force)), *battle.absent(force))
    name = identity(figure.name)
    twins = [each.copy or 1 for each in own if identity(each.name) == name and each.id != figure.id]
    return evolve(figure, copy=max(len(twins), *twins) + 1) if twins else figure


def _on_sideline(battle: Battle, force: str, words: Move) -> Figure | None:
    """By its id, or by its bare name."""
    text = " ".join(words)
    for figure in battle.absent(force):
        if text == figure.id or identity(text) in (identity(figure.label), identity(figure.name)):
            return figure
    if text in battle.fighters:
        raise Refused(f"{battle.fighters[text].figure.label} is in the battle already.")
    if any(text == figure.id for each in battle.forces for figure in battle.absent(each)):
        raise Refused(f"{text} is on another force's sideline. Type the figure's name and cost.")
    return None


def _bringing(battle: Battle) -> Iterator[Choice]:
    def bring(force: str, words: Move) -> list[Event]:
        if waiting := _on_sideline(battle, force, words):
            return [ev.BroughtIn(force, waiting)]
        entry, ids, now = typed_entry(words, cost_needed=False), new_ids(battle), battle
        if len(battle.fighters) + entry.copies > MOST_FIGURES:
            raise Refused(f"A battle takes {MOST_FIGURES:,} figures at most. Bring fewer.")
        events: list[Event] = []
        for _ in range(entry.copies):
            event = ev.BroughtIn(force, as_next_copy(now, force, listed_figure(next(ids), entry)))
            events.append(event)
            now = event.apply(now)
        return events

    for force in battle.forces:
        act = partial(bring, force)
        yield Choice(f"bring {force}", battle.name(force), act, takes="text", subject=force)


def _swapping(battle: Battle) -> Iterator[Choice]:
    def swap(old: Fighter, words: Move) -> list[Event]:
        # Where figures outlive the battle, the one that started answers for the place.
        if waiting := _on_sideline(battle, old.force, words):
            place = waiting.id if battle.setup.friendly else None
            return [ev.Swapped(evolve(waiting, id=old.figure.id), old.figure.label, place)]
        entry = typed_entry(words, cost_needed=False)
        if entry.copies > 1:
            raise Refused("A swap is one figure for one. Bring the others in.")
        new = as_next_copy(battle, old.force, listed_figure(old.figure.id, entry))
        return [ev.Swapped(new, old.figure.label)]

    for f in battle.of(None, "map"):
        each = f.figure.id
        yield Choice(f"swap {each}", f.figure.label, partial(swap, f), takes="text", subject=each)


def _returning(battle: Battle) -> Iterator[Choice]:
    for f in battle.of(None, "ko"):
        each = f.figure.id
        yield Choice(f"return {each}", f.figure.label, gives(ev.Returned(each)), subject=each)


def _scoring(battle: Battle, mission: bool = False) -> Iterator[Choice]:
    def score(force: str, words: Move) -> list[Event]:
        has = battle.tallies[force].mission if mission else battle.victory_points(force)
        amount = whole_number(" ".join(words).removeprefix("+"), "Points", -has, MOST_POINTS)
        return victory.ending_at_once(battle, ev.PointsScored(force, amount, mission))

    verb = "mission-points" if mission else "points"
    for force in battle.forces:
        act = partial(score, force)
        yield Choice(f"{verb} {force}", battle.name(force), act, takes="number", subject=force)


def _roles(battle: Battle) -> Iterator[Choice]:
    for each, f in battle.fighters.items():
        for role in (*get_args(Role), None):
            label = f"{f.figure.label}: {role or 'no role'}"
            act = gives(ev.RoleSet(each, role))
            yield Choice(f"role {each} {role or 'none'}", label, act, subject=each)


def _costs(battle: Battle) -> Iterator[Choice]:
    def correct(figure: str, words: Move) -> list[Event]:
        return [ev.CostCorrected(figure, whole_number(" ".join(words), "A cost", 0, MOST_POINTS))]

    for each, f in battle.fighters.items():
        act = partial(correct, each)
        yield Choice(f"cost {each}", f.figure.label, act, takes="number", subject=each)


def _leaders(battle: Battle) -> Iterator[Choice]:
    for each, f in battle.fighters.items():
        label = f"{f.figure.label} has {'no ' if f.figure.leadership else ''}Leadership"
        act = gives(ev.LeadershipCorrected(each, not f.figure.leadership))
        yield Choice(f"leader {each}", label, act, subject=each)


def _builds(battle: Battle) -> Iterator[Choice]:
    def correct(force: str, words: Move) -> list[Event]:
        total = whole_number(" ".join(words), "A build total", 1, MOST_POINTS)
        return [ev.BuildCorrected(force, total)]

    for force in battle.forces:
        act = partial(correct, force)
        yield Choice(f"build {force}", battle.name(force), act, takes="number", subject=force)
