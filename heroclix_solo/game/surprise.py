"""Tonight's battle: two built forces, a scenario, the weather and a place."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from attrs import define

from heroclix_solo.engine.battle.charts import DIFFICULTIES, Difficulty, Scenario, Weather
from heroclix_solo.engine.battle.forces import quick_setup
from heroclix_solo.engine.battle.scenarios import scenario_named
from heroclix_solo.engine.battle.setup import BattleSetup
from heroclix_solo.engine.builder.battles import ENEMY, build_match, suggested_size
from heroclix_solo.engine.builder.pool import FEWEST, Pool, Wanted
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.catalogue import Catalogue, Offer
from heroclix_solo.engine.dice import look_up
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Alignment, Roster
from heroclix_solo.engine.prompts import Roll
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.files.city import new_york
from heroclix_solo.files.memory import recall
from heroclix_solo.game import chance, figures, starting
from heroclix_solo.game.session import Game

LATELY = 6  # forces, whose figures are left in the box if others will do


@record
class Deal:
    seed: int
    rosters: tuple[Roster, ...]
    wanted: tuple[Wanted, ...]
    setup: BattleSetup  # with the scenario and the place
    weather: tuple[Weather, ...]
    short: str = ""  # what the collection could not do


@define(slots=False)
class Dealer:
    """Any setting may change between deals, except where the figures come from."""

    folder: Path
    rules: Rules
    source: str  # of the figures: "collection", "practice" or a file
    size: int | None = None  # None suits it to the collection
    scenario: str | None = None  # None draws one
    opponents: Sequence[int] | None = None  # by position; None gives the app the villains
    difficulty: Difficulty = "normal"
    weather: bool = True
    turn_limit: int | None = None
    counts_tokens: bool = False

    @cached_property
    def notices(self) -> list[str]:
        """About the figures. It is complete after the first deal."""
        return [figures.PRACTICE_NOTE] if self.source == figures.PRACTICE else []

    @cached_property
    def offers(self) -> list[Offer]:
        entries = figures.read_figures(self.source, self.folder, self.notices)
        return list(Catalogue(lambda: entries, factions=self.rules.factions).offers.values())

    def deal(self, seed: int | None = None) -> Deal:
        """With a seed it is always the same battle, whatever was played lately."""
        recent = self._lately() if seed is None else []
        seed = chance.fresh_seed() if seed is None else seed
        pool = Pool(self.offers, chance.number(str(seed), "forces"), recent)
        size = self.size or suggested_size(self.offers)
        scenario = self._scenario(pool, size)
        side: Alignment | None = None
        if pool.has_both_sides():
            side = "villain" if scenario.attacker.marked_share else pool.any_of(("hero", "villain"))
        villains = 1 if side == "villain" or scenario.attacker.marked_share else 2
        opponents = [villains] if self.opponents is None else self.opponents
        parts = (scenario.attacker, scenario.defender)
        wanted = []
        for at, part in enumerate(parts, 1):
            percent = DIFFICULTIES[self.difficulty] if at in opponents else 100
            points = size * part.share * percent // max(each.share for each in parts) // 100
            fewest = 1 if part.marked_share else FEWEST
            wanted.append(Wanted(max(1, points), side, fewest, boss=part.marked_share))
            side = ENEMY[side]
        match = build_match(pool, wanted)
        rosters = tuple(force.roster for force in match.forces)
        scaled = tuple(
            evolve(each, points=round(each.points * match.scale), side=force.wanted.side)
            for each, force in zip(wanted, match.forces, strict=True)
        )
        setup = self._setup(seed, rosters, scenario, opponents, match.scale)
        weather = dict.fromkeys(look_up(self.rules.charts.weather, die) for die in setup.weather)
        return Deal(seed, rosters, scaled, setup, tuple(weather), match.shortfall)

    def rebuild(self, deal: Deal, index: int) -> Deal:
        """Another force in place of one, counted from 0."""
        old, other = deal.setup.forces[index], deal.setup.forces[1 - index]
        recent = [*self._lately(), *(figure.name for figure in old.figures)]
        pool = Pool(self.offers, chance.fresh_seed(), recent)
        pool.set_aside(other.name, other.figures)
        pool.set_aside(old.name, ())
        built = pool.build(evolve(deal.wanted[index], against=other.figures))
        if not built.offers:
            raise Refused("The collection has no other figures that fit. Deal again.")
        return self.replace(deal, index, built.roster)

    def replace(self, deal: Deal, index: int, roster: Roster) -> Deal:
        """The player's own force in place of one. A scenario that it cannot meet refuses it."""
        rosters = (*deal.rosters[:index], roster, *deal.rosters[index + 1 :])
        opponents = [at for at, force in enumerate(deal.setup.forces, 1) if force.commander]
        setup = self._setup(deal.seed, rosters, deal.setup.scenario, opponents)
        return evolve(deal, rosters=rosters, setup=setup, short="")

    def start(self, deal: Deal, path: Path | None = None) -> Game:
        return starting.start_setup(
            self.folder, deal.setup, self.rules, deal.rosters, deal.seed, path, self.source
        )

    def _lately(self) -> list[str]:
        return [e.name for roster in recall(self.folder).recent[:LATELY] for e in roster.entries]

    def _scenario(self, pool: Pool, size: int) -> Scenario:
        scenarios = self.rules.charts.scenarios
        if self.scenario not in (None, "random"):
            return scenario_named(scenarios, self.scenario or "")
        costs = [offer.points for offer in self.offers if offer.points]

        def has_its_boss(scenario: Scenario) -> bool:
            share = max(scenario.attacker.marked_share, scenario.defender.marked_share)
            return not share or any(share * size <= 100 * cost <= 90 * size for cost in costs)

        return pool.any_of(list(filter(has_its_boss, scenarios)) or scenarios)

    def _setup(
        self,
        seed: int,
        rosters: Sequence[Roster],
        scenario: Scenario | None,
        opponents: Sequence[int],
        scale: float = 1,
    ) -> BattleSetup:
        city = new_york()
        setup = quick_setup(
            rosters,
            evolve(self.rules.house.options, weather=self.weather),
            self.size if scale == 1 else None,
            self.turn_limit,
            scenario=scenario,
            commanders=starting.commanders(seed, opponents),
            difficulty=self.difficulty,
            counts_tokens=self.counts_tokens,
            place=city.sites[chance.pick(str(seed), "place", city.landmarks)].name,
        )
        return evolve(setup, weather=chance.roll(str(seed), Roll("sky")) if self.weather else ())
