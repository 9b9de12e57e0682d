"""Tonight's battle: two built forces, a scenario, the weather and a place."""

from collections.abc import Sequence
from pathlib import Path

from attrs import evolve, field, frozen

from heroclix_solo.engine.battle.charts import DIFFICULTIES, Scenario
from heroclix_solo.engine.battle.scenarios import scenario_named
from heroclix_solo.engine.battle.setup import BattleSetup
from heroclix_solo.engine.builder.battles import ENEMY, build_match, suggested_size
from heroclix_solo.engine.builder.pool import FEWEST, Pool, Wanted
from heroclix_solo.engine.catalogue import Offer
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Alignment, Roster
from heroclix_solo.engine.prompts import Roll
from heroclix_solo.files.city import new_york
from heroclix_solo.files.memory import recall
from heroclix_solo.game import chance
from heroclix_solo.game.session import Game
from heroclix_solo.game.settings import RANDOM, Settings
from heroclix_solo.game.starting import battle_setup, seeded, start_battle

RECENT_FORCES = 6  # The figures of this many recent forces are left out, if others will do.


@frozen
class Deal:
    """A battle on offer, not yet saved. A changed copy from `attrs.evolve` has a new `setup`."""

    settings: Settings  # with the seed, the scenario and the app's force as they were drawn
    rosters: tuple[Roster, ...]
    wanted: tuple[Wanted, ...]  # what each force was built to be
    shortfall: str  # what the collection could not do, if anything
    setup: BattleSetup = field(init=False)  # It follows from the settings and the rosters.

    @setup.default
    def _set_up(self) -> BattleSetup:
        seed, city = str(self.settings.seed), new_york()
        return evolve(
            battle_setup(self.rosters, self.settings),
            place=city.sites[chance.pick(seed, "place", city.landmarks)].name,
            weather=chance.roll(seed, Roll("sky")) if self.settings.rules.house.weather else (),
        )

    def start(self, folder: Path) -> Game:
        return start_battle(folder, self.rosters, self.settings, self.setup)


def deal_battle(folder: Path, offers: Sequence[Offer], settings: Settings) -> Deal:
    """Deal a battle. With a seed it is always the same one, whatever was played lately."""
    recent = _played_lately(folder) if settings.seed is None else []
    settings, house = seeded(settings), settings.rules.house
    pool = Pool(offers, chance.number(str(settings.seed), "forces"), recent)
    size = settings.build or suggested_size(offers)
    scenario = _scenario(settings, pool, offers, size)

    # The first force attacks. A boss is a villain, and the app takes the villains.
    boss_attacks = scenario.attacker.marked_share > 0
    side: Alignment | None = None
    if pool.has_both_sides():
        side = "villain" if boss_attacks else pool.any_of(("hero", "villain"))
    opponents = settings.opponents
    if opponents is None:
        villains = 1 if side == "villain" or boss_attacks else 2
        opponents = [villains] if house.opponent else []

    # The side with the larger share gets the full size, and the difficulty scales the app's.
    parts = (scenario.attacker, scenario.defender)
    wanted = []
    for at, part in enumerate(parts, 1):
        percent = DIFFICULTIES[house.difficulty] if at in opponents else 100
        points = size * part.share * percent // max(each.share for each in parts) // 100
        fewest = 1 if part.marked_share else FEWEST
        wanted.append(Wanted(max(1, points), side, fewest, boss=part.marked_share))
        side = ENEMY[side]
    match = build_match(pool, wanted)
    build = settings.build if match.scale == 1 else None
    return Deal(
        evolve(settings, scenario=scenario.key, opponents=opponents, build=build),
        tuple(force.roster for force in match.forces),
        tuple(force.wanted for force in match.forces),
        match.shortfall,
    )


def with_force_rebuilt(deal: Deal, index: int, folder: Path, offers: Sequence[Offer]) -> Deal:
    """Return the deal with a new force in place of the first (0) or the second (1)."""
    old, other = deal.setup.forces[index], deal.setup.forces[1 - index]
    recent = [*_played_lately(folder), *(figure.name for figure in old.figures)]
    pool = Pool(offers, chance.fresh_seed(), recent)
    pool.set_aside(other.name, other.figures)
    pool.set_aside(old.name, ())
    built = pool.build(evolve(deal.wanted[index], against=other.figures))
    if not built.offers:
        raise Refused("The collection has no other figures that fit. Deal again.")
    rosters = list(deal.rosters)
    rosters[index] = built.roster
    return evolve(deal, rosters=tuple(rosters), shortfall="")


def _scenario(settings: Settings, pool: Pool, offers: Sequence[Offer], size: int) -> Scenario:
    """Return the scenario that the player named, or else draw one that the figures can play."""
    scenarios = settings.rules.charts.scenarios
    if settings.scenario not in ("", RANDOM):
        return scenario_named(scenarios, settings.scenario)
    playable = [each for each in scenarios if _has_boss_for(each, offers, size)]
    return pool.any_of(playable or scenarios)


def _played_lately(folder: Path) -> list[str]:
    recent = recall(folder).recent[:RECENT_FORCES]
    return [entry.name for roster in recent for entry in roster.entries]


def _has_boss_for(scenario: Scenario, offers: Sequence[Offer], size: int) -> bool:
    """Say whether a figure is costly enough for the scenario's boss, if it has one.

    The boss must also leave a tenth of the points for its followers.
    """
    share = max(scenario.attacker.marked_share, scenario.defender.marked_share)
    costs = (offer.points or 0 for offer in offers)
    return not share or any(share * size <= 100 * cost <= 90 * size for cost in costs)
