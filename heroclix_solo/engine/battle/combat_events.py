"""The Combat Events that the app carries out: Reinforce and Rescue, which an evening caps."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from heroclix_solo.engine.battle.charts import Effect
from heroclix_solo.engine.battle.events import FigureArrived, FigureRescued, NobodyCame, WhyNobody
from heroclix_solo.engine.battle.forces import as_next_copy, listed_figure, new_ids
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.catalogue import Catalogue, typed_entry
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import Figure, lowered
from heroclix_solo.engine.prompts import (
    Choice,
    Menu,
    Move,
    Prompt,
    auto,
    choosing,
    gives,
    one_of,
    single,
)
from heroclix_solo.engine.text import identity, possessive


def event_prompt(battle: Battle, catalogue: Catalogue) -> Prompt | None:
    force, effect = battle.current.force, battle.current.effect
    if effect == "none":
        return None
    if battle.setup.is_evening and _has_brought_one(battle, force, effect):
        return auto(_nobody(battle, "spent"))
    return _rescue(battle, force) if effect == "rescue" else _reinforce(battle, force, catalogue)


def _has_brought_one(battle: Battle, force: str, effect: Effect) -> bool:
    if effect == "rescue":
        return any(fighter.rescued for fighter in battle.of(force))
    return battle.tallies[force].reinforced


def _nobody(battle: Battle, why: WhyNobody) -> NobodyCame:
    """In an evening's battle, an event that brings nobody is a Rally, if the chart has one."""
    rally = battle.setup.is_evening and any(row.clears == "all" for row in battle.charts.events)
    return NobodyCame(battle.current.force, "event", why, rally)


def _rescue(battle: Battle, force: str) -> Prompt:
    fallen = [fighter.figure for fighter in battle.of(force, "ko")]
    if not fallen:
        return auto(_nobody(battle, "nobody_ko"))
    highest = max(figure.cost for figure in fallen)
    tied = [figure for figure in fallen if figure.points is None or figure.cost == highest]
    if len(tied) == 1 or battle.forces[force].commander:
        return auto(FigureRescued(force, tied[0].id))
    text = f"Rescue: which of {possessive(battle.name(force))} costliest KO'd figures returns?"
    menu = one_of(
        "rescue", "Rescue", {f.id: _priced(f) for f in tied}, partial(FigureRescued, force)
    )
    return choosing("rescue", text, menu, team=force)


def reinforce_limit(battle: Battle, force: str) -> int:
    return battle.build(force) // 4


def _reinforce(battle: Battle, force: str, catalogue: Catalogue) -> Prompt:
    """The app decides for a force that it commands. Otherwise the player picks or declines."""
    limit, quick = reinforce_limit(battle, force), battle.setup.quick
    if not battle.forces[force].reinforce_event:
        return auto(_nobody(battle, "denied"))
    absent = sorted(battle.absent(force), key=lambda figure: -figure.cost)
    choices = [_arrival(f"reinforce {figure.id}", force, figure, limit) for figure in absent]
    best = next((choice for choice in choices if not choice.barred), None)
    commanded = battle.forces[force].commander
    if commanded and quick and best is None:
        best = _recruit(battle, force, catalogue, limit)
    if best is None and (commanded or not quick):
        return auto(_nobody(battle, "nobody"))
    if best and commanded:
        return auto(*best.act(()))
    declined = _nobody(battle, "declined")
    label = "Nobody comes: Rally instead" if declined.rally else "Nobody comes"
    decline = Choice("decline", label, gives(declined))
    menus = [Menu("reinforce", "From the sideline", lambda: choices)]
    if quick:
        menus += _newcomer_menus(battle, force, catalogue, limit)
    text = (
        f"One figure of {limit} points at most may join {battle.name(force)}, in the starting area."
    )
    default = decline if quick or best is None else best
    return choosing("reinforce", text, decline, *menus, default=default.move, team=force)


def _recruit(battle: Battle, force: str, catalogue: Catalogue, limit: int) -> Choice | None:
    """Pick the app's newcomer from the collection: on no list yet, and on theme if it can be."""
    own = battle.forces[force].figures
    tags, sides = {tag for f in own for tag in lowered(f.tags)}, {None, *(f.side for f in own)}
    listed = (f for each in battle.forces for f in battle.absent(each))
    taken = {identity(f.name) for f in (*listed, *(f.figure for f in battle.fighters.values()))}
    free = [
        offer
        for offer in catalogue.offers.values()
        if 0 < offer.cost <= limit
        and (offer.entry.side in sides or len(sides) == 1)
        and identity(offer.entry.name) not in taken
    ]
    best = max(
        free, key=lambda o: (not tags.isdisjoint(lowered(o.entry.tags)), o.points), default=None
    )
    return _arrival("summon", force, best.figure(next(new_ids(battle))), limit) if best else None


def _newcomer_menus(battle: Battle, force: str, catalogue: Catalogue, limit: int) -> list[Menu]:
    """Return the menus for a figure from the collection or typed in, which a quick battle has."""
    new_id, numbered = next(new_ids(battle)), partial(as_next_copy, battle)

    def from_collection() -> Iterator[Choice]:
        in_play = Counter((f.figure.name, f.figure.points) for f in battle.fighters.values())
        for offer in catalogue.offers.values():
            choice = _arrival(f"summon {offer.id}", force, numbered(offer.figure(new_id)), limit)
            choice.label, choice.subject = offer.label, offer.id
            used = in_play[offer.entry.name, offer.points] >= offer.entry.copies
            choice.detail = "in this battle already" if used else ""
            yield choice

    def typed(words: Move) -> list[Event]:
        figure = numbered(listed_figure(new_id, typed_entry(words, cost_needed=False)))
        if figure.cost > limit:
            raise Refused(
                f"{figure.name} costs more than {limit}. Bring someone cheaper, or decline."
            )
        return [FigureArrived(force, figure, "event")]

    return [
        Menu("summon", "From the collection", from_collection, folded=True),
        single(Choice("add", "Type a figure", typed, takes="text")),
    ]


def _arrival(move: str, force: str, figure: Figure, limit: int) -> Choice:
    barred = f"costs more than {limit}" if figure.cost > limit else None
    act = gives(FigureArrived(force, figure, "event"))
    return Choice(move, _priced(figure), act, barred=barred, subject=figure.id)


def _priced(figure: Figure) -> str:
    return f"{figure.label} ({figure.cost_text})"
