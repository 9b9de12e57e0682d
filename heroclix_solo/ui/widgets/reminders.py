"""What the player must keep in mind about a figure: its habits, edges and scars, and any favour."""

from collections.abc import Iterator

from textual.content import Content

from heroclix_solo.engine.battle import histories, lines, plans
from heroclix_solo.engine.battle.state import Battle, Fighter
from heroclix_solo.engine.powers import POWERS, habits_in_your_turn
from heroclix_solo.engine.standard_powers import Power
from heroclix_solo.engine.text import listing
from heroclix_solo.engine.traits import Trait
from heroclix_solo.ui.theme import GOOD, MUTED, WARNING
from heroclix_solo.ui.widgets.fitted import Note
from heroclix_solo.ui.widgets.text import joined, styled

MOST = 2  # reminders for one figure, where room is short


def queue_of(battle: Battle, force: str) -> list[Fighter]:
    """Return who goes first, if this force is the app's and has its lines."""
    return lines.queue(battle) if battle.turn and battle.turn.force == force else []


def has_reminders(battle: Battle, force: str) -> bool:
    """Return whether the force's roster needs room for reminders, on this turn or another."""
    if battle.forces[force].commander:
        return True
    return any(fighter.figure.history.traits for fighter in battle.of(force))


def reminders(battle: Battle, fighter: Fighter, brief: bool) -> tuple[Content, ...]:
    """Return what stands beside a figure on the roster, the most pressing first."""
    figure, turn = fighter.figure, battle.turn
    if fighter.state != "map" or turn is None:
        return ()
    unused = histories.unused(battle, figure.id)
    traits = [trait_words(battle, figure.id, each, brief) for each in unused]
    if not battle.forces[fighter.force].commander:
        return tuple(traits)
    if turn.force != fighter.force:
        answers = habits_in_your_turn(figure.powers)
        found = [styled(f"! {habit}", f"bold {WARNING}") for habit in answers] + traits
    elif figure.powers:
        found = traits + [Content(habit) for habit in figure.habits]
    elif figure.fights_as and not traits:
        found = [styled(habit, MUTED) for habit in figure.habits]
    else:
        found = traits
    return tuple(found[:MOST] if brief else found)


def trait_words(battle: Battle, owner: str, trait: Trait, brief: bool = False) -> Content:
    """Name a figure's or a force's trait. A box shows that it is there to be ticked off."""
    force = battle.fighters[owner].force if owner in battle.fighters else owner
    colour = GOOD if trait.worth >= 0 else "$error"
    box = "☐ " if trait.once else ""
    if not battle.forces[force].commander:
        name = styled(box + trait.name, colour)
        return name if brief else name + f"{', once' if trait.once else ''}: {trait.text}"
    # In your turn, you need a standing rule itself, and not how the app plays round it.
    is_its_turn = battle.turn is not None and battle.turn.force == force
    words = trait.habit if trait.habit and (trait.once or is_its_turn) else trait.text
    if brief:
        return styled(box + words, colour)
    return styled(box + trait.name, colour) + f": {words}"


def favour_words(battle: Battle, force: str) -> Content:
    """Return the force's favour, unless it has none or has used it."""
    favours = [trait_words(battle, force, each) for each in histories.unused(battle, force)]
    return joined(" ", ["Favour:", *favours]) if favours else Content()


def advice(battle: Battle) -> list[Note]:
    """Give the habit of each power in the queue in full, the weightiest first."""
    users: dict[Power, list[str]] = {}
    for fighter in lines.queue(battle):
        for power in (POWERS[key] for key in fighter.figure.powers):
            if power.advice and power.timing != "defending":
                users.setdefault(power, []).append(fighter.figure.label)
    width = max((len(power.name) for power in users), default=0) + 2
    return [
        (
            styled(power.name.ljust(width), "bold"),
            Content.assemble(f"{listing(users[power])}: ", (power.advice, MUTED)),
        )
        for power in sorted(users, key=lambda power: -power.weight)
    ]


def spelled_out(battle: Battle) -> Iterator[tuple[str, str]]:
    """Yield, each under its heading, what the rosters say in brief or have no room for."""
    figures = battle.labels("map", "deck")
    for owner, name in (battle.names | figures).items():
        for trait in histories.traits(battle, owner):
            is_unused = trait in histories.unused(battle, owner)
            yield f"{name}, {trait.name}", trait.rule if is_unused else "It is used up."
    for figure, name in figures.items():
        fighter = battle.fighters[figure]
        if foe := histories.grudge(battle, figure):
            yield name, f"It has a grudge against {battle.fighters[foe].figure.label}."
        if battle.forces[fighter.force].commander and fighter.figure.powers:
            yield name, f"{plans.habits(battle, fighter)}."
