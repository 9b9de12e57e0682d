"""Starting a quick battle, a rematch, a campaign or a war."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from heroclix_solo.engine.battle.charts import TEMPERAMENTS, Difficulty, Temperament
from heroclix_solo.engine.battle.events import BattleBegan
from heroclix_solo.engine.battle.forces import quick_setup, rematch_setup
from heroclix_solo.engine.battle.scenarios import scenario_named, suited
from heroclix_solo.engine.battle.setup import BattleSetup
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.city.city import City
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Roster
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.engine.text import LONGEST_NAME
from heroclix_solo.files.memory import keep, recall
from heroclix_solo.game import chance, figures
from heroclix_solo.game.session import Game

if TYPE_CHECKING:  # a quick battle starts sooner without the campaign's rules
    from heroclix_solo.engine.campaign.opening import Plan


@record
class NewCampaign:
    """All that the setup screen settles."""

    plan: "Plan"
    source: str  # of the figures: "collection", "practice" or a file
    seed: int | None = None
    path: Path | None = None
    own_dice: bool = False
    own_cards: bool = False


def default_name(city: City) -> str:
    from heroclix_solo.engine.campaign.opening import DEFAULT_NAME
    from heroclix_solo.files.city import new_york

    return DEFAULT_NAME if city == new_york() else f"The War for {city.name}"[:LONGEST_NAME]


def commanders(seed: int, positions: Iterable[int]) -> dict[int, Temperament]:
    """A temperament for each force that the app commands."""
    return {at: chance.pick(str(seed), f"commander/{at}", TEMPERAMENTS) for at in positions}


def start_battle(
    folder: Path,
    rosters: Sequence[Roster],
    rules: Rules,
    build: int | None = None,
    turn_limit: int | None = None,
    seed: int | None = None,
    path: Path | None = None,
    *,
    scenario: str | None = None,
    allies: Sequence[Sequence[int]] = (),
    opponents: Iterable[int] = (),
    difficulty: Difficulty = "normal",
    counts_tokens: bool = False,
    after: Game | None = None,
) -> Game:
    """Forces go by position, from 1. `scenario` may be "random". `after` keeps its series."""
    seed = chance.fresh_seed() if seed is None else seed
    options, scenarios = rules.house.options, rules.charts.scenarios
    if scenario == "random":
        forces = quick_setup(rosters, options, allies=allies).forces
        if not (offered := suited(scenarios, forces)):
            raise Refused("No scenario suits these forces. Name one, or play without.")
        scenario = chance.pick(str(seed), "scenario", offered).key
    setup = quick_setup(
        rosters,
        options,
        build,
        turn_limit,
        scenario=scenario_named(scenarios, scenario) if scenario else None,
        allies=allies,
        commanders=commanders(seed, opponents),
        difficulty=difficulty,
        counts_tokens=counts_tokens,
    )
    game = start_setup(folder, setup, rules, rosters, seed, path)
    if after:
        _extend_series(after, game)
    return game


def start_setup(
    folder: Path,
    setup: BattleSetup,
    rules: Rules,
    rosters: Sequence[Roster],
    seed: int,
    path: Path | None = None,
    source: str = figures.COLLECTION,
) -> Game:
    """The rosters that the setup was made from are remembered as recent forces."""
    beginning = BattleBegan(setup, evolve(rules.charts, scenarios=()))
    game = Game.start(beginning, folder, seed, path, source)
    memory = recall(folder)
    named = [evolve(r, name=force.name) for r, force in zip(rosters, setup.forces, strict=True)]
    memory.recent = list(dict.fromkeys([*named, *memory.recent]))
    keep(folder, memory)
    return game


def start_campaign(folder: Path, new: NewCampaign) -> Game:
    from heroclix_solo.engine.campaign.opening import began

    game = Game.start(began(new.plan, os.urandom(4).hex()), folder, new.seed, new.path, new.source)
    game.prefer(new.own_dice, new.own_cards)
    return game


def rematch(game: Game) -> Game:
    """The same forces as corrected, and the same options, with a new shuffle and a new save."""
    beginning = game.history.start
    if isinstance(game.state, Battle):
        beginning = BattleBegan(rematch_setup(game.state), game.state.charts)
    again = Game.start(beginning, game.folder, source=game.header.figures)
    again.prefer(game.history.preferred.own_dice, game.history.preferred.own_cards)
    _extend_series(game, again)
    return again


def series(game: Game) -> dict[str, int]:
    """Each force's wins over a run of rematches, by name. Empty for a battle that stands alone."""
    earlier = recall(game.folder).series.get(game.header.seed)
    if earlier is None or not isinstance(game.state, Battle):
        return {}
    wins = Counter(force for winners in (*earlier, _winners(game)) for force in winners)
    return {force.name: wins[force.id] for force in game.state.forces.values()}


def _winners(game: Game) -> list[str]:
    return list(game.battle.outcome.winners) if game.battle and game.battle.outcome else []


def _extend_series(last: Game, game: Game) -> None:
    memory = recall(last.folder)
    memory.series[game.header.seed] = [*memory.series.get(last.header.seed, []), _winners(last)]
    keep(last.folder, memory)
