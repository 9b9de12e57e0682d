"""Rematches, and the score of a series of them."""

from collections import Counter

from attrs import asdict

from heroclix_solo.engine.battle.events import BattleBegan
from heroclix_solo.engine.battle.forces import build_total, rematch_setup
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.memory import keep, recall
from heroclix_solo.game.session import Game
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import start_game


def rematch(game: Game) -> Game:
    """Start the same battle again, with its forces as corrected, a new shuffle and a new save."""
    assert game.battle
    beginning = BattleBegan(rematch_setup(game.battle), game.battle.charts)
    again = start_game(game.folder, beginning, rematch_settings(game))
    extend_series(game, again)
    return again


def rematch_settings(game: Game) -> Settings:
    """Return the settings that would give this battle again, with its charts and its scenario."""
    assert game.battle
    setup, preferred, usual = rematch_setup(game.battle), game.history.preferred, Settings().rules
    scenarios = {each.key: each for each in (*usual.charts.scenarios, setup.scenario) if each}
    house = evolve(usual.house, **asdict(setup.options))
    for force in setup.forces:
        if force.commander:
            house = evolve(house, difficulty=force.difficulty)
    charts = evolve(game.battle.charts, scenarios=tuple(scenarios.values()))
    return Settings(
        evolve(usual, house=house, charts=charts),
        game.header.figures,
        build=None if setup.build == build_total(setup.forces) else setup.build,
        scenario=setup.scenario.key if setup.scenario else "",
        turn_limit=setup.turn_limit,
        own_dice=preferred.own_dice,
        own_cards=preferred.own_cards,
        own_tokens=any(force.counts_tokens for force in setup.forces),
    )


def extend_series(last: Game, game: Game) -> None:
    """Count the game as the next in the last one's series."""
    memory = recall(last.folder)
    memory.series[game.header.seed] = [*memory.series.get(last.header.seed, []), _winners(last)]
    keep(last.folder, memory)


def series(game: Game) -> dict[str, int]:
    """Return each force's wins so far, by its name, or nothing for a battle that stands alone."""
    earlier = recall(game.folder).series.get(game.header.seed)
    if earlier is None or not isinstance(game.state, Battle):
        return {}
    wins = Counter(force for winners in (*earlier, _winners(game)) for force in winners)
    return {force.name: wins[force.id] for force in game.state.forces.values()}


def _winners(game: Game) -> list[str]:
    return list(game.battle.outcome.winners) if game.battle and game.battle.outcome else []
