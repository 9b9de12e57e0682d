"""Which scenarios given forces can meet, whom a scenario marks, and how it is won."""

from collections.abc import Iterable, Sequence

from heroclix_solo.engine.battle.charts import Scenario
from heroclix_solo.engine.battle.setup import BattleSetup, Force, sides_of
from heroclix_solo.engine.battle.state import Battle, Fighter
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.text import counted, identity, listing, possessive

RATIO_TOLERANCE = 0.1
MARKED = "{marked}"  # in an objective, the side's own marked figure


def _figures(side: Iterable[Force]) -> list[Figure]:
    return [figure for force in side for figure in force.figures]


def scenario_named(scenarios: Sequence[Scenario], name: str) -> Scenario:
    """Return the scenario with this key or this name."""
    for scenario in scenarios:
        if identity(name) in (identity(scenario.key), identity(scenario.name)):
            return scenario
    keys = listing((scenario.key for scenario in scenarios), "or")
    raise Refused(f"There is no scenario called “{name[:40]}”. Use {keys}.")


def why_unplayable(scenario: Scenario, forces: Sequence[Force]) -> str | None:
    """Return why the forces cannot play it, or None. Missing its ratio of points is no reason."""
    sides = list(sides_of(forces).values())
    if len(sides) > 2 and not scenario.treats_all_alike:
        return f"{scenario.name} is for two sides, not {len(sides)}. Ally some, or pick another."
    for side in sides:
        needed = (scenario.attacker if side is sides[0] else scenario.defender).marked_share
        costs = [figure.cost for figure in _figures(side)]
        if len(costs) > 1 and 100 * max(costs) < needed * max(sum(costs), 1):
            return (
                f"{scenario.name} needs one figure with {needed}% of "
                f"{possessive(listing(force.name for force in side))} points. "
                "The first force attacks. Change the forces, or pick another scenario."
            )
    return None


def suited(scenarios: Iterable[Scenario], forces: Sequence[Force]) -> list[Scenario]:
    """Return the scenarios to offer. One with uneven sides needs forces near its ratio."""
    attack, defence, *_ = (sum(f.points for f in side) for side in sides_of(forces).values())

    def near(ratio: float) -> bool:
        return ratio == 1 or abs(attack / max(defence, 1) / ratio - 1) <= RATIO_TOLERANCE

    return [each for each in scenarios if near(each.ratio) and not why_unplayable(each, forces)]


def cheaper_half(figures: Iterable[Figure]) -> list[Figure]:
    """Return the cheaper half of the figures, rounded down. Equal costs go by list order."""
    by_cost = sorted(figures, key=lambda figure: figure.cost)
    return by_cost[: len(by_cost) // 2]


def owed_cards(battle: Battle) -> list[Fighter]:
    """Return the KO'd fighters who are due to come back as cards."""
    setup = battle.setup
    returning = (side for side in setup.sides if setup.part(side).returns)
    halves = (cheaper_half(_figures(setup.allies(side))) for side in returning)
    fighters = (battle.fighters[figure.id] for half in halves for figure in half)
    return [
        each
        for each in fighters
        if each.state == "ko" and not (each.recycled or each.marked or each.force in battle.beaten)
    ]


def markable(setup: BattleSetup, force: str) -> list[Figure]:
    """Return the figures of this force's side from which the marked one is chosen."""
    side, marking = setup.allies(force), setup.part(force).marked
    figures = _figures(side)
    if marking is None or not figures:
        return []
    if marking == "cheap":
        return cheaper_half(figures) or figures
    if marking == "leader":
        titled = [figure for figure in figures if any(figure.id == each.leader for each in side)]
        figures = titled or [figure for figure in figures if figure.leadership] or figures
    # A figure of unknown cost may be the costliest, and the player is then asked.
    costliest = max(figures, key=lambda figure: figure.cost)
    return [figure for figure in figures if figure is costliest or figure.points is None]


def how_to_win(setup: BattleSetup, force: str, marked: Iterable[tuple[str, str]] = ()) -> str:
    """Return one sentence. `marked` has each marked figure's force and label, once it is known."""
    known = {setup.side(each): label for each, label in marked}

    def marked_name(force: str) -> str:
        figures = markable(setup, force)
        foreseen = figures[0].label if len(figures) == 1 else "the marked figure"
        return known.get(setup.side(force), foreseen)

    part = setup.part(force)
    others = (side for side in setup.sides if side != setup.side(force))
    foes = [side for side in others if not setup.allies(side)[0].bystander]
    ways = []
    if objective := part.objective.rstrip("."):
        ways.append(objective.replace(MARKED, marked_name(force)))
    if targets := [marked_name(foe) for foe in foes if setup.part(foe).marked]:
        ways.append(f"KO {listing(targets)}")
    if part.wins_by:
        turns = f"{part.wins_after} to {part.wins_by} turns"
        ways.append(f"last until {setup.terms.alarm}, after {turns}")
    elif part.wins_after:
        ways.append(f"last {counted(part.wins_after, 'turn')}")
    if setup.wins_on_time == force and setup.turn_limit:
        ways.append(f"let nobody else win in {counted(setup.turn_limit, 'turn')}")
    enemy = "every other side" if len(foes) > 1 else "the other side"
    if len(foes) < len(setup.sides) - 1:  # A peacekeeper need not be beaten.
        enemy = "the other antagonist"
    line = ", or ".join(ways) or f"beat {enemy}"
    return f"{line[0].upper()}{line[1:]}."
