"""Starting a battle, a campaign or a war from its `Settings`. Each ends in `start_game`."""

import os
from collections.abc import Sequence
from pathlib import Path

from heroclix_solo.engine.battle import threat
from heroclix_solo.engine.battle.charts import TEMPERAMENTS, Temperament
from heroclix_solo.engine.battle.events import BattleBegan
from heroclix_solo.engine.battle.forces import quick_setup
from heroclix_solo.engine.battle.scenarios import scenario_named, suited
from heroclix_solo.engine.battle.setup import BattleSetup, Threat
from heroclix_solo.engine.builder.pool import Pool
from heroclix_solo.engine.campaign import opening
from heroclix_solo.engine.catalogue import Catalogue, Offer
from heroclix_solo.engine.city.city import City
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import Roster
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.engine.text import LONGEST_NAME, counted, valid_name
from heroclix_solo.engine.war.drafting import draft
from heroclix_solo.engine.war.events import WarBegan
from heroclix_solo.engine.war.state import WarSide
from heroclix_solo.files.city import new_york
from heroclix_solo.files.memory import keep, recall
from heroclix_solo.game import chance, figures
from heroclix_solo.game.session import Game
from heroclix_solo.game.settings import RANDOM, Settings


def start_game(folder: Path, beginning: Event, settings: Settings) -> Game:
    game = Game.start(beginning, folder, settings.seed, settings.path, settings.source)
    game.prefer(own_dice=settings.own_dice, own_cards=settings.own_cards)
    return game


def seeded(settings: Settings) -> Settings:
    """Return the settings with a seed, for a game that needs chance before it starts."""
    return evolve(settings, seed=chance.fresh_seed()) if settings.seed is None else settings


def read_offers(folder: Path, settings: Settings, notices: list[str]) -> list[Offer]:
    """Return the figures that forces may be built from."""
    entries = figures.read_figures(settings.source, folder, notices)
    return list(Catalogue(lambda: entries, factions=settings.rules.factions).offers.values())


def _commanders(settings: Settings) -> dict[int, Temperament]:
    """Give a temperament to each force that the app commands, by the force's position."""
    choices = TEMPERAMENTS if settings.temperament == "any" else (settings.temperament,)
    seed = str(settings.seed)
    return {at: chance.pick(seed, f"commander/{at}", choices) for at in settings.opponents or ()}


def battle_setup(rosters: Sequence[Roster], settings: Settings) -> BattleSetup:
    house, scenarios, key = settings.rules.house, settings.rules.charts.scenarios, settings.scenario
    if key == RANDOM:
        offered = suited(scenarios, battle_setup(rosters, evolve(settings, scenario="")).forces)
        if not offered:
            raise Refused("No scenario suits these forces. Name one, or play without.")
        key = chance.pick(str(settings.seed), "scenario", offered).key
    setup = quick_setup(
        rosters,
        house.options,
        settings.build,
        settings.turn_limit,
        scenario=scenario_named(scenarios, key) if key else None,
        allies=settings.allies,
        commanders=_commanders(settings),
        difficulty=house.difficulty,
        counts_tokens=settings.own_tokens,
    )
    return evolve(setup, threat=_threat(setup, settings))


def _threat(setup: BattleSetup, settings: Settings) -> Threat | None:
    """Threat applies only where the player faces the app."""
    own = [force for force in setup.forces if not force.commander]
    enemies = [figure.name for force in setup.forces if force.commander for figure in force.figures]
    if settings.rules.house.difficulty != "rising" or not own or not enemies:
        if settings.threat and not settings.counts:
            raise Refused(
                "Threat needs the difficulty rising, a force of yours and one of the app's."
            )
        return None
    grudge = settings.grudge if settings.grudge in enemies else ""
    return Threat(settings.threat or threat.START, own[0].id, settings.counts, grudge)


def start_battle(
    folder: Path, rosters: Sequence[Roster], settings: Settings, setup: BattleSetup | None = None
) -> Game:
    """Start a battle, and remember its forces. Tonight's battle gives the `setup` it has shown."""
    settings = seeded(settings)
    setup = setup or battle_setup(rosters, settings)
    charts = evolve(settings.rules.charts, scenarios=())  # the setup has the one in play
    game = start_game(folder, BattleBegan(setup, charts), settings)
    memory = recall(folder)
    named = [
        evolve(roster, name=force.name) for roster, force in zip(rosters, setup.forces, strict=True)
    ]
    memory.recent = list(dict.fromkeys([*named, *memory.recent]))
    keep(folder, memory)
    return game


@record
class NewCampaign:
    """What the pages of setup settle. The plan has the same rules as the settings."""

    plan: opening.CampaignPlan
    settings: Settings


def new_campaign(
    settings: Settings,
    name: str = "",
    city: City | None = None,
    teams: int | None = None,
    rivals: int | None = None,
) -> NewCampaign:
    """Plan a campaign. Unless told otherwise, the app runs all the teams but one."""
    city = city or new_york()
    teams = teams or max(opening.DEFAULT_TEAMS, (rivals or 0) + 1)
    runners = opening.runners_for(teams, teams - 1 if rivals is None else rivals)
    plan = opening.CampaignPlan(name or default_name(city), runners, settings.rules, city)
    return NewCampaign(plan, settings)


def default_name(city: City) -> str:
    return opening.DEFAULT_NAME if city == new_york() else f"The War for {city.name}"[:LONGEST_NAME]


def start_campaign(folder: Path, new: NewCampaign) -> Game:
    return start_game(folder, opening.began(new.plan, os.urandom(4).hex()), new.settings)


def planned_war(
    folder: Path,
    settings: Settings,
    notices: list[str],
    name: str = "",
    city: City | None = None,
    games: int | None = None,
) -> WarBegan:
    """Return the first event of a war, with a plan for the player to accept or change.

    The settings need a seed. Without `games`, it has as many as the collection can fill.
    `notices` is told what the collection could not do.
    """
    rules, city = settings.rules, city or new_york()
    offers = read_offers(folder, settings, notices)
    sides = [WarSide("s1", "The Alliance"), WarSide("s2", "The Coalition")]
    if Pool(offers, 0).has_both_sides():
        sides = [WarSide("s1", "Heroes", "hero"), WarSide("s2", "Villains", "villain")]
    for at, commander in _commanders(settings).items():
        if at > len(sides):
            raise Refused("A war has two sides. Give the app side 1 or side 2.")
        sides[at - 1] = evolve(
            sides[at - 1], commander=commander, difficulty=rules.house.difficulty
        )
    began = WarBegan(
        valid_name(name or f"The War on {city.name}"[:LONGEST_NAME]),
        tuple(sides),
        (),
        rules.charts,
        evolve(rules.house.options, weather=True),
        rules.factions,
        city,
        chance.number(str(settings.seed), "war") % 10**8,
    )
    plan = tuple(draft(began.begin(), offers, games, settings.build).games.values())
    if not plan[0].forces["s1"].figures:
        notices.append("The collection is too small for a war. Paste forces, or add figures.")
    elif games not in (None, len(plan)) or settings.build not in (None, plan[0].build):
        fits = f"{counted(len(plan), 'game')}, from {plan[0].build} points"
        notices.append(f"The nearest war that the collection can fill has {fits}.")
    return evolve(began, games=plan)
