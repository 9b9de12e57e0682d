"""Battles with scenarios, allies and commanders, for the tests of this folder."""

from heroclix_solo.engine.battle.charts import Options
from heroclix_solo.engine.battle.events import BattleBegan
from heroclix_solo.engine.battle.forces import quick_setup
from heroclix_solo.engine.battle.scenarios import scenario_named
from heroclix_solo.engine.battle.victory import verdict
from heroclix_solo.engine.figures import Roster
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.rules import built_in_rules
from tests.support import COLOURS, Table, entries

SCENARIOS = built_in_rules().charts.scenarios


def beginning(
    *forces, scenario=None, build=None, turns=None, sideline="", rules=None, options=None, **how
):
    """Red v Blue and so on, with everyone on the map unless the options say otherwise."""
    charts = (rules or built_in_rules()).charts
    rosters = [Roster(name, entries(f)) for name, f in zip(COLOURS, forces, strict=False)]
    rosters[0] = evolve(rosters[0], sideline=entries(sideline))
    chosen = scenario and scenario_named(charts.scenarios, scenario)
    options = Options(**{"mustering": False, **(options or {})})
    return BattleBegan(quick_setup(rosters, options, build, turns, scenario=chosen, **how), charts)


def with_force(began, index, **changes):
    forces = list(began.setup.forces)
    forces[index] = evolve(forces[index], **changes)
    return evolve(began, setup=evolve(began.setup, forces=tuple(forces)))


def seated(began, seed=1, dice="6 1", collection=""):
    """In Red's first turn."""
    table = Table(began, entries(collection), str(seed))
    return table.roll(12, *[2] * (len(began.setup.forces) - 1)).play(f"roll {dice}")


def started(*forces, seed=1, dice="6 1", **how):
    return seated(beginning(*forces, **how), seed, dice)


def mustering(*forces, seed=1, **how):
    """Before the first card, with the app's own deck and dice."""
    options = {"mustering": True, "combat_events": False}
    return Table(beginning(*forces, options=options, **how), (), str(seed), False)


def pass_turns(table, turns, dice="6 1"):
    """`dice` are those of the last turn that it begins."""
    for turn in range(turns, 0, -1):
        if table.play("end-turn").prompt.kind == "scored":
            table.play("end-turn")
        table.play(f"roll {dice if turn == 1 else '6 1'}")
        if table.prompt.kind == "leadership":
            table.play("roll 1")
    return table


def result(table):
    found = verdict(table.battle)
    return found and (found.winner, found.how)


def points(table):
    return [table.battle.victory_points(force) for force in table.battle.forces]


def fighter(table, label):
    return table.battle.fighters[table.id(label)]
