"""The edges, scars, favours and grudges that are brought to a battle."""

from collections.abc import Iterator

from heroclix_solo.engine.battle.events.deeds import TraitUsed
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.prompts import Choice, Menu, gives
from heroclix_solo.engine.traits import Trait


def traits(battle: Battle, owner: str) -> tuple[Trait, ...]:
    """Return a figure's edges and scar, or a force's favour, by the id of either."""
    if owner in battle.fighters:
        return battle.fighters[owner].figure.history.traits
    favour = battle.forces[owner].favour
    return (favour,) if favour else ()


def unused(battle: Battle, owner: str) -> list[Trait]:
    """Return those of its traits that have not been ticked off."""
    return [each for each in traits(battle, owner) if (owner, each.key) not in battle.used]


def grudge(battle: Battle, figure: str) -> str | None:
    """Return the id of the foe that this figure has a score to settle with, if it is here."""
    own = battle.fighters[figure]
    for each, foe in battle.fighters.items():
        is_foe = foe.force not in battle.allies(own.force)
        if is_foe and foe.figure.label == own.figure.history.grudge:
            settled = any(s.figure == each and s.striker == figure for s in battle.strikes)
            return None if settled else each
    return None


def use_menu(battle: Battle) -> Menu:
    """Offer to tick off each trait that works once a battle."""

    def choices() -> Iterator[Choice]:
        for owner, name in (battle.names | battle.labels("map")).items():
            for trait in unused(battle, owner):
                if trait.once:
                    move, act = f"use {owner} {trait.key}", gives(TraitUsed(owner, trait))
                    yield Choice(move, f"{name}: {trait.name}", act, detail=trait.text)

    return Menu("use", "Tick off an edge or a favour", choices)
