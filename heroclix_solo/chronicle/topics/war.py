"""A phased war, outside its battles."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import spelled
from heroclix_solo.chronicle.wording import KEPT, OURS, YOURS, word
from heroclix_solo.engine.builder.themes import team_in_prose
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.text import listing
from heroclix_solo.engine.war import events as ev
from heroclix_solo.engine.war.state import SIDES

SOLO_WAR = "Solo Nexus, the war on New York"
_PARTLY_OURS = f"{SOLO_WAR}; the second line is ours"
_PLANNING = [
    "Every game is planned beforehand, in phases. Those of one phase do not affect each other.",
    "The last phase is a single game, and decides the war.",
]
_PLAN = _PLANNING, f"{SOLO_WAR}; the sites and scenarios are ours"
_RESERVE = [
    "Survivors may not make one side more than 1.5 times the other.",
    "Those over the limit wait for a Reinforce event, or else for the next tied game.",
]
_SURVIVING = [
    "Whoever is still on the battlefield joins their own side's force in the tied game.",
    "So does a figure that retreated, or whose card was never turned. The KO'd are out.",
]
_DECIDING = [
    "The last game decides the war.",
    "If it is a tie, the side that won more games wins, or else the war is drawn.",
]


def _enter_forces(e: ev.WarBegan | ev.PlanChanged, n: Names) -> None:
    for force in (force for game in e.games for force in game.forces.values()):
        n.add_figure(force.id, *force.everyone)


def _enter_war(e: ev.WarBegan, n: Names) -> None:
    n.teams |= {side.id: side.name for side in e.sides}
    n.sites = [site.name for site in e.city.sites]
    _enter_forces(e, n)


word(
    ev.WarBegan,
    lambda e, n: f"War comes to {e.city.name}, between {listing(side.name for side in e.sides)}",
    _PLAN,
    names=_enter_war,
)


def _changed(e: ev.PlanChanged, n: Names) -> str:
    if e.games:
        return f"The plan changes at {listing(n.site(game.site) for game in e.games)}"
    return "A game leaves the plan" if e.dropped else "The plan stays as it is"


word(ev.PlanChanged, _changed, YOURS, undo="a change of plan", names=_enter_forces)
word(
    ev.SideChanged,
    "The {side.commander:{side.commander}|player} commands {side.name}"
    "{side.commander:, on {side.difficulty}|}",
    YOURS,
    "corrections",
)
word(
    ev.LimitSwitched,
    "{limited:The survivors are limited|Every survivor may fight}",
    YOURS,
    "corrections",
)
word(
    ev.WarDeclared,
    lambda e, n: f"The plan is set: {spelled(e.games, 'game')} in {spelled(e.phases, 'phase')}",
    _PLAN,
    undo="the start of the war",
)
word(ev.WarPhaseBegan, "Phase {phase} begins", _PLAN)
word(
    ev.GameOpened,
    "The war comes to {place:in_prose}",
    _PLAN,
    undo="the choice of {place:in_prose}",
    names=lambda e, n: n.teams.update(zip(SIDES, e.forces, strict=True)),
)
word(
    ev.HeldInReserve,
    "The reserve of {force} is {figures}",
    (_RESERVE, OURS),
    "battles",
    undo="the choice of a reserve",
)
word(
    ev.GameJoined,
    "Battle is joined at {setup.place:in_prose}",
    (["Survivors come on fresh dials, with their cards in the deck, and add to the build."], OURS),
    "battles",
    names=lambda e, n: n.add_forces(e.setup),
)


def _survivors(e: ev.GameEnded, n: Names) -> str:
    left = {side: [each for each in e.survivors if n.served.get(each) == side] for side in SIDES}
    parties = "; ".join(f"for {n.team(side)}, {n.force(party)}" for side, party in left.items())
    return f"Bound for {in_prose(e.bound_for)}: {parties}" if e.bound_for else ""


word(ev.GameEnded, _survivors, (_SURVIVING, _PARTLY_OURS), "battles")
word(ev.GameClosed, "", KEPT, undo="leaving the battlefield")


def _ended(e: ev.WarEnded, n: Names) -> str:
    reason = ", for winning more of its games" if e.ending == "more_games" else ""
    name = team_in_prose(e.name)
    return "The war is drawn" if e.ending == "drawn" else f"The war goes to {name}{reason}"


word(ev.WarEnded, _ended, (_DECIDING, _PARTLY_OURS))
