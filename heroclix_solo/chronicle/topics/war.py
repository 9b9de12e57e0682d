"""A phased war, outside its battles."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import spelled
from heroclix_solo.chronicle.wording import WHY, YOURS, Wording, tells
from heroclix_solo.engine.builder.themes import team_in_prose
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.text import listing
from heroclix_solo.engine.war.events import (
    GameEnded,
    PlanChanged,
    WarBegan,
    WarDeclared,
    WarEnded,
)
from heroclix_solo.engine.war.state import SIDES

SOLO_WAR = "Solo Nexus, the war on New York"
_PARTLY_OURS = f"{SOLO_WAR}; the second line is ours"


@tells
def _began(event: WarBegan, names: Names) -> Wording:
    sides = listing(side.name for side in event.sides)
    return Wording(f"War comes to {event.city.name}, between {sides}", WHY["war_plan"])


@tells
def _plan_changed(event: PlanChanged, names: Names) -> Wording:
    if event.games:
        sentence = f"The plan changes at {listing(names.site(game.site) for game in event.games)}"
    else:
        sentence = "A game leaves the plan" if event.dropped else "The plan stays as it is"
    return Wording(sentence, YOURS, undo="a change of plan")


@tells
def _declared(event: WarDeclared, names: Names) -> Wording:
    size = f"{spelled(event.games, 'game')} in {spelled(event.phases, 'phase')}"
    return Wording(f"The plan is set: {size}", WHY["war_plan"], undo="the start of the war")


@tells
def _game_ended(event: GameEnded, names: Names) -> Wording:
    rules = [
        "Whoever is still on the battlefield joins their own side's force in the tied game.",
        "So does a figure that retreated, or whose card was never turned. The KO'd are out.",
    ]
    parties = "; ".join(
        f"for {names.team(side)}, {names.force(names.serving(side, event.survivors))}"
        for side in SIDES
    )
    sentence = f"Bound for {in_prose(event.bound_for)}: {parties}" if event.bound_for else ""
    return Wording(sentence, (rules, _PARTLY_OURS), "battles", news=sentence)


@tells
def _ended(event: WarEnded, names: Names) -> Wording:
    rules = [
        "The last game decides the war.",
        "If it is a tie, the side that won more games wins, or else the war is drawn.",
    ]
    sentence = f"The war goes to {team_in_prose(event.name)}"
    if event.ending == "more_games":
        sentence += ", for winning more of its games"
    elif event.ending == "drawn":
        sentence = "The war is drawn"
    return Wording(sentence, (rules, _PARTLY_OURS))
