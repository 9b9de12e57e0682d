"""The shapes of tables and missions. The built-in ones are data, like a player's."""

from typing import Literal

from heroclix_solo.engine.battle.charts import Charts, Scenario
from heroclix_solo.engine.battle.setup import Reinforcements
from heroclix_solo.engine.campaign.house import HouseRules
from heroclix_solo.engine.dice import ChartRow
from heroclix_solo.engine.records import record
from heroclix_solo.engine.staff import Faction
from heroclix_solo.engine.traits import Trait

PermitKind = Literal["super", "staff"]
Role = Literal["attacker", "defender", "peacekeeper"]
FateKind = Literal[
    "eliminated", "quits", "wavers", "wounded", "inspires", "fit", "scarred", "captured"
]


@record
class Fate(ChartRow):
    """A row of the KO table, 2 to 12. One who wavers quits a beaten or unled team."""

    fate: FateKind


@record
class StandardResult(ChartRow):
    """A row of the Standard Results, 2 to 12."""

    to: Literal["winner", "losers"] = "winner"
    rp: int = 0
    permit: PermitKind | None = None
    count: int = 1  # figures on the permit


@record
class SideRules:
    """What one side of a mission may field, and what helps it."""

    points: int | None = None  # the ceiling
    at_least: int | None = None  # instead of a ceiling: the attacker picks up to this total
    leader: Literal["required", "optional", "barred"] = "optional"
    wounded_fight: bool = False
    reinforcements: Reinforcements | None = None
    reinforce_event: bool = True


@record
class Benefit:
    """One use of a location. A `gain` pays its RP and permit. `roll` is the 2d6 that it needs."""

    kind: Literal["gain", "revive", "train", "send", "receive"]
    roll: int | None = None
    rp: int = 0
    permit: PermitKind | None = None
    count: int = 1


@record
class Mission:
    name: str
    # A "location" is owned and changes hands. An "open" mission is fought on nobody's ground.
    place: Literal["headquarters", "location", "open"]
    attacker: SideRules
    defender: SideRules
    peacekeeper: SideRules | None = None  # a third team, which wins unless another does
    rule: str = "House"  # whose rule it is: a section of the source, "Ours" or "House"
    table_map: str = ""
    scenario: Scenario = Scenario()  # how it is set up and won
    results: int = 0  # Standard Results for the winner
    turn_limit: int | None = None  # then the peacekeeper wins, or else victory points decide
    costs: tuple[tuple[str, int], ...] = ()  # a tag, and its cost here in percent
    freezes: bool = False  # its holder's eliminated members are frozen there instead
    benefits: tuple[Benefit, ...] = ()
    setting: Literal["mall", "dimension_door"] | None = None  # the house rule that lets it in

    def __hash__(self) -> int:
        return hash(self.name)  # it is the key of a cache, and all of it is slow to hash


@record
class Rules:
    house: HouseRules
    charts: Charts
    fates: tuple[Fate, ...]
    results: tuple[StandardResult, ...]
    factions: tuple[Faction, ...]
    missions: dict[str, Mission]  # by key, such as "street_corner"
    # These count only under the house rule `histories`.
    history_fates: tuple[Fate, ...] = ()
    edges: tuple[Trait, ...] = ()
    scars: tuple[Trait, ...] = ()
    favours: tuple[Trait, ...] = ()

    @property
    def ko_table(self) -> tuple[Fate, ...]:
        return self.history_fates if self.house.histories else self.fates

    def in_play(self, key: str) -> bool:
        setting = self.missions[key].setting
        return setting is None or bool(getattr(self.house, setting))
