"""Missions at the size that the house rules ask for, and the showdown's. All of it is ours."""

from functools import lru_cache

from heroclix_solo.engine.battle.charts import Scenario
from heroclix_solo.engine.campaign.rules import Mission, SideRules
from heroclix_solo.engine.records import evolve

# Each is a multiple of the battle size.
LOCATION_ATTACK, LOCATION_DEFENCE = 1.5, 1.25
THREE_SIDED = 1.25  # the largest side of a mission with a peacekeeper
PURSE = 1.5  # a new team's RP
FINALE = 2  # the showdown

BOOK_WIN = 20  # the RP of a usual Standard Result
TURF_REWARDS = 0.5  # With turf, every battle and street pays, so each pays this share.

SHOWDOWN = "showdown"  # its key, which is in no rule file
_ALL_IN = SideRules(300, leader="required", wounded_fight=True, reinforce_event=False)
SHOWDOWN_MISSION = Mission(
    "Showdown",
    "open",
    _ALL_IN,
    _ALL_IN,
    rule="Ours",
    table_map="Your best map",
    scenario=Scenario(deployment="The two sides start on facing edges, with allies together."),
)


@lru_cache(maxsize=256)
def at_size(mission: Mission, size: int) -> Mission:
    """Scale a mission's point limits to the battle size."""
    if mission is SHOWDOWN_MISSION:
        return _limited(mission, FINALE * size, FINALE * size)
    if mission.place != "open":
        return _limited(mission, LOCATION_ATTACK * size, LOCATION_DEFENCE * size)
    sides = (mission.attacker, mission.defender, mission.peacekeeper or mission.defender)
    if mission.defender.at_least and not mission.peacekeeper:
        # A Street Corner: each side picks its own force, leader or not.
        mission = evolve(mission, defender=evolve(mission.defender, leader="optional"))
        return _limited(mission, size, size)
    limits = [side.points or side.at_least or 1 for side in sides]
    scale = size * (THREE_SIDED if mission.peacekeeper else 1) / max(limits)
    return _limited(mission, *(limit * scale for limit in limits))


def _limited(mission: Mission, attacker: float, defender: float, keeper: float = 1) -> Mission:
    def within(side: SideRules, points: float) -> SideRules:
        return evolve(side, points=max(1, round(points)), at_least=None)

    return evolve(
        mission,
        attacker=within(mission.attacker, attacker),
        defender=within(mission.defender, defender),
        peacekeeper=mission.peacekeeper and within(mission.peacekeeper, keeper),
    )
