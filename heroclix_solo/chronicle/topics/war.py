"""A phased war, outside its battles."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import spelled
from heroclix_solo.chronicle.wording import KEPT, OURS, YOURS, Reasons, word
from heroclix_solo.engine.text import listing
from heroclix_solo.engine.war import events as ev
from heroclix_solo.engine.war.state import SIDES

SOLO_WAR = "Solo Nexus, the war on New York"
_PLAN: Reasons = ([
    "Every game is planned beforehand, in phases. Those of one phase do not affect each other.",
    "The last phase is a single game, and decides the war.",
], f"{SOLO_WAR}; the sites and scenarios are ours")  # fmt: skip


def _enter_forces(e: ev.WarBegan | ev.PlanChanged, n: Names) -> None:
    for force in (force for game in e.games for force in game.forces.values()):
        for figure in force.everyone:
            n.add_figure(force.id, figure)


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
    lambda e, n: (
        f"The {e.side.commander or 'player'} commands {e.side.name}"
        + (f", on {e.side.difficulty}" if e.side.commander else "")
    ),
    YOURS,
    kind="corrections",
)
word(
    ev.LimitSwitched,
    lambda e, n: "The survivors are limited" if e.limited else "Every survivor may fight",
    YOURS,
    kind="corrections",
)
word(
    ev.WarDeclared,
    lambda e, n: f"The plan is set: {spelled(e.games, 'game')} in {spelled(e.phases, 'phase')}",
    _PLAN,
    undo="the start of the war",
)
word(ev.WarPhaseBegan, lambda e, n: f"Phase {e.phase} begins", _PLAN)
word(
    ev.GameOpened,
    lambda e, n: f"The war comes to {e.place}",
    _PLAN,
    undo=lambda e, n: f"the choice of {e.place}",
    names=lambda e, n: n.teams.update(zip(SIDES, e.forces, strict=True)),
)
word(
    ev.HeldInReserve,
    lambda e, n: f"The reserve of {n.team(e.force)} is {n.force(e.figures)}",
    ([
        "Survivors may not make one side more than 1.5 times the other.",
        "Those over the limit wait for a Reinforce event, or else for the next tied game.",
    ], OURS),
    kind="battles",
    undo="the choice of a reserve",
)  # fmt: skip
word(
    ev.GameJoined,
    lambda e, n: f"Battle is joined at {e.setup.place}",
    (["Survivors come on fresh dials, with their cards in the deck, and add to the build."], OURS),
    kind="battles",
    names=lambda e, n: n.add_forces(e.setup),
)


def _survivors(e: ev.GameEnded, n: Names) -> str:
    if not e.bound_for:
        return ""
    sides = ([each for each in e.survivors if n.served.get(each) == side] for side in SIDES)
    parties = [
        f"for {n.team(side)}, {n.force(left)}" for side, left in zip(SIDES, sides, strict=True)
    ]
    return f"Bound for {e.bound_for}: {'; '.join(parties)}"


word(
    ev.GameEnded,
    _survivors,
    ([
        "Whoever is still on the battlefield joins their own side's force in the tied game.",
        "So does a figure that retreated, or whose card was never turned. The KO'd are out.",
    ], f"{SOLO_WAR}; the second line is ours"),
    kind="battles",
)  # fmt: skip
word(ev.GameClosed, "", KEPT, undo="leaving the battlefield")


def _ended(e: ev.WarEnded, n: Names) -> str:
    if e.ending == "drawn":
        return "The war is drawn"
    reason = ", for winning more of its games" if e.ending == "more_games" else ""
    return f"The war goes to {e.name}{reason}"


word(
    ev.WarEnded,
    _ended,
    ([
        "The last game decides the war.",
        "If it is a tie, the side that won more games wins, or else the war is drawn.",
    ], f"{SOLO_WAR}; the second line is ours"),
)  # fmt: skip
