"""Tonight's battle: two built forces, a scenario, the weather and a place."""

from collections.abc import Sequence
from pathlib import Path

from attrs import evolve, field, frozen

from heroclix_solo.engine.battle import threat
from heroclix_solo.engine.battle.charts import DIFFICULTIES, Part, Scenario
from heroclix_solo.engine.battle.scenarios import scenario_named
from heroclix_solo.engine.battle.setup import BattleSetup
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.builder.battles import ENEMY, EVEN, build_match, suggested_size
from heroclix_solo.engine.builder.pool import FEWEST, Pool, Wanted
from heroclix_solo.engine.catalogue import Offer
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Alignment, Roster
from heroclix_solo.engine.prompts import Roll
from heroclix_solo.files.city import new_york
from heroclix_solo.files.memory import recall
from heroclix_solo.game import chance
from heroclix_solo.game.record import recall_record
from heroclix_solo.game.remembered import TONIGHT, recall_settings
from heroclix_solo.game.session import Game
from heroclix_solo.game.settings import RANDOM, Settings
from heroclix_solo.game.starting import battle_setup, read_offers, seeded, start_battle

RECENT_FORCES = 6  # The figures of this many recent forces are left out, if others will do.


@frozen
class Deal:
    """A battle on offer, not yet saved. A changed copy from `attrs.evolve` has a new `setup`."""

    settings: Settings  # with the seed, the scenario and the app's force as they were drawn
    rosters: tuple[Roster, ...]
    wanted: tuple[Wanted, ...]  # what each force was built to be
    shortfall: str  # what the collection could not do, if anything
    edited: bool = False  # The player has changed a list by hand.
    setup: BattleSetup = field(init=False)  # It follows from the settings and the rosters.

    @setup.default
    def _set_up(self) -> BattleSetup:
        seed, city = str(self.settings.seed), new_york()
        setup = battle_setup(self.rosters, self.settings)
        if setup.threat and self.edited and self._favours_the_player(setup):
            setup = evolve(setup, threat=evolve(setup.threat, counts=False))
        return evolve(
            setup,
            place=city.sites[chance.pick(seed, "place", city.landmarks)].name,
            weather=chance.roll(seed, Roll("sky")) if self.settings.rules.house.weather else (),
        )

    def _favours_the_player(self, setup: BattleSetup) -> bool:
        """Say whether the player has over 10% more than Threat allows against this enemy."""
        forces = zip(setup.forces, self.wanted, strict=True)
        fullness = {bool(force.commander): force.points / each.points for force, each in forces}
        own, enemy = fullness[False], fullness[True]
        return own > EVEN * enemy

    def start(self, folder: Path) -> Game:
        return start_battle(folder, self.rosters, self.settings, self.setup)


def deal_battle(
    folder: Path, offers: Sequence[Offer], settings: Settings, notices: list[str] | None = None
) -> Deal:
    """Deal a battle. With a seed it is always the same one, whatever was played before."""
    house, recent = settings.rules.house, []
    if settings.seed is None:
        recent = _played_lately(folder)
        if house.difficulty == "rising" and settings.threat is None:
            record = recall_record(folder, [] if notices is None else notices)
            settings = evolve(settings, threat=record.threat, counts=True, grudge=record.grudge)
    settings = seeded(settings)
    pool = Pool(offers, chance.number(str(settings.seed), "forces"), recent, due=[settings.grudge])
    size = settings.build or suggested_size(offers)
    scenario = _scenario(settings, pool, offers, size)

    # The first force attacks. A boss is a villain, and the app takes the villains, unless it is
    # a hero who is due back.
    boss_attacks = scenario.attacker.marked_share > 0
    side: Alignment | None = None
    if pool.has_both_sides():
        side = "villain" if boss_attacks else pool.any_of(("hero", "villain"))
    opponents = settings.opponents
    if opponents is None:
        apps_side = pool.side_of(settings.grudge) or "villain"
        app_attacks = side == apps_side if side else boss_attacks
        opponents = [1 if app_attacks else 2] if house.opponent else []
    settings = evolve(settings, scenario=scenario.key, opponents=opponents)

    wanted = []
    for at, (part, points) in enumerate(
        zip(_parts(scenario), _points(settings, scenario, size), strict=True), 1
    ):
        fewest = 1 if part.marked_share else FEWEST
        leader = settings.grudge if at in opponents else ""
        wanted.append(Wanted(points, side, fewest, boss=part.marked_share, leader=leader))
        side = ENEMY[side]
    return _matched(settings, pool, wanted)


def _parts(scenario: Scenario) -> tuple[Part, Part]:
    return scenario.attacker, scenario.defender


def _points(settings: Settings, scenario: Scenario, size: int) -> list[int]:
    """Return each force's ceiling.

    The part with the larger share gets the full size. Threat or the difficulty scales the app's.
    """
    largest = max(part.share for part in _parts(scenario))
    enemy = settings.threat or DIFFICULTIES[settings.rules.house.difficulty]
    ceilings = []
    for at, part in enumerate(_parts(scenario), 1):
        percent = enemy if at in (settings.opponents or ()) else 100
        ceilings.append(max(1, size * part.share * percent // largest // 100))
    return ceilings


def _matched(settings: Settings, pool: Pool, wanted: Sequence[Wanted]) -> Deal:
    match = build_match(pool, wanted)
    return Deal(
        evolve(settings, build=settings.build if match.scale == 1 else None),
        tuple(force.roster for force in match.forces),
        tuple(force.wanted for force in match.forces),
        match.shortfall,
    )


def with_sides_swapped(deal: Deal, offers: Sequence[Offer]) -> Deal:
    """Return the deal with the player in the app's place.

    If Threat has made the forces uneven, each is built again round its leader, at its new size.
    """
    own = [at for at, force in enumerate(deal.setup.forces, 1) if not force.commander]
    settings = evolve(deal.settings, opponents=own)
    if settings.threat in (None, threat.START):
        return evolve(deal, settings=settings)
    leaders = [roster.entries[0].name for roster in deal.rosters]
    ceilings = _points(settings, deal.setup.terms, settings.build or suggested_size(offers))
    wanted = [
        evolve(each, points=points, leader=leader)
        for each, points, leader in zip(deal.wanted, ceilings, leaders, strict=True)
    ]
    return _matched(settings, Pool(offers, chance.fresh_seed(), due=leaders), wanted)


def next_battle(last: Game, settings: Settings | None, notices: list[str]) -> Game:
    """Start the battle that follows one that is over, by these settings or the remembered ones.

    Where nothing is remembered, the seed and Threat follow from the last battle's.
    """
    battle, folder = last.state, last.folder
    if not (isinstance(battle, Battle) and battle.outcome):
        raise Refused("The next battle is dealt once a single battle's result is confirmed.")
    if settings is None:
        settings = evolve(recall_settings(folder, TONIGHT, notices), source=last.header.figures)
    stake = battle.setup.threat
    if stake and (settings.seed is not None or settings.threat):
        result = threat.result_for(stake.player, battle.outcome)
        settings = evolve(settings, threat=threat.moved(stake.percent, result))
    if settings.seed is not None:
        settings = evolve(settings, seed=chance.number(last.header.seed, "next") % 10**9)
    return deal_from_source(folder, evolve(settings, path=None), notices).start(folder)


def deal_from_source(folder: Path, settings: Settings, notices: list[str]) -> Deal:
    """Read the figures and deal a battle, where no screen will show what they could not do."""
    deal = deal_battle(folder, read_offers(folder, settings, notices), settings, notices)
    if deal.shortfall:
        notices.append(deal.shortfall)
    return deal


def with_force_rebuilt(deal: Deal, index: int, folder: Path, offers: Sequence[Offer]) -> Deal:
    """Return the deal with a new force in place of the first (0) or the second (1)."""
    old, other = deal.setup.forces[index], deal.setup.forces[1 - index]
    recent = [*_played_lately(folder), *(figure.name for figure in old.figures)]
    pool = Pool(offers, chance.fresh_seed(), recent)
    pool.set_aside(other.name, other.figures)
    pool.set_aside(old.name, ())
    built = pool.build(evolve(deal.wanted[index], against=other.figures, leader=""))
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
    if settings.grudge:  # A boss would take the returning leader's place.
        playable = [each for each in playable if not each.attacker.marked_share]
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
