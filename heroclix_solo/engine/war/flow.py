"""The sequence of a war: the plan, then each game with its reserve, battle and survivors."""

from heroclix_solo.engine.battle import flow as battle_flow
from heroclix_solo.engine.battle import scenarios
from heroclix_solo.engine.battle.briefing import Paragraph, battle_briefing, briefing_prompt
from heroclix_solo.engine.battle.events import DicingAsked
from heroclix_solo.engine.battle.setup import BattleOutcome, BattleSetup, Force
from heroclix_solo.engine.budget import Budget, Candidate
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import (
    Choice,
    Menu,
    Move,
    Prompt,
    answer,
    auto,
    choosing,
    gives,
    go_on,
    several,
)
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import listing
from heroclix_solo.engine.war.events import (
    GameClosed,
    GameEnded,
    GameJoined,
    GameOpened,
    HeldInReserve,
    WarEnded,
    WarPhaseBegan,
)
from heroclix_solo.engine.war.planning import plan_prompt
from heroclix_solo.engine.war.state import ENEMY, SIDES, PlannedGame, War

LIMIT = 1.5  # Survivors may make one side this many times the other, at most.


def prompt(war: War, catalogue: Catalogue) -> Prompt | None:
    if war.over:
        return None
    if not war.declared:
        return plan_prompt(war, catalogue)
    if war.opened is None:
        return _next_game(war)
    if war.battle is None:
        return _reserve(war, "s1") or _reserve(war, "s2") or _briefing(war)
    if war.battle.outcome is None:
        asked = battle_flow.prompt(war.battle, catalogue)
        if war.diced and asked and asked.kind == "summary":
            return auto(*answer(asked.menus, asked.default))
        return asked
    if war.opened not in war.results:
        return auto(_ended(war, war.battle.outcome))
    if war.game.tied_to is None:
        return auto(_verdict(war))
    text = f"The survivors make for {war.onward(war.game)}."
    return go_on("survivors", text, "go", "Go on", GameClosed())


def _next_game(war: War) -> Prompt:
    def choice(game: PlannedGame) -> Choice:
        names = (game.forces["s1"].name, game.forces["s2"].name)
        opened = gives(GameOpened(game.id, war.place(game), names))
        forces = " v ".join(f"{game.forces[s].name} {war.points(game, s)}" for s in SIDES)
        return Choice(f"play {game.id}", war.title(game), opened, detail=forces)

    if war.ready[0].phase != war.phase:
        return auto(WarPhaseBegan(war.ready[0].phase))
    choices = list(map(choice, war.ready))
    phase, menu = f"Phase {war.phase} of {war.phases}", Menu("play", "Play a game", choices.copy)
    if len(choices) > 1:
        return choosing("next_game", f"{phase}: which game comes next?", menu)
    text = f"{phase}: on to {war.place(war.ready[0])}."
    return Prompt("next_game", "go_on", text, (menu,), choices[0].move)


def _reserve(war: War, side: str) -> Prompt | None:
    """Ask which survivors fight, if all of them would make the side too large."""
    game = war.game
    arrived = [figure for figure in war.arrivals(game, side) if figure.id not in war.reserve]
    room = max(0, int(LIMIT * war.points(game, ENEMY[side])) - game.forces[side].points)
    if not war.limited or sum(figure.cost for figure in arrived) <= room:
        return None
    budget = Budget(
        tuple(Candidate(f.id, f.label, f.cost, f.cost) for f in arrived), room, fewest=0
    )

    def fielded(ids: Move) -> list[Event]:
        return [HeldInReserve(side, tuple(f.id for f in arrived if f.id not in ids))]

    if war.sides[side].commander or all(figure.cost > room for figure in arrived):
        return auto(*fielded(budget.proposal))
    text = (
        f"Survivors of {room} points at most may fight for {war.sides[side].name}. "
        "Who does? The rest wait in reserve."
    )
    return several("reserve", text, "field", budget, fielded, side)


def battle_setup(war: War, game: PlannedGame) -> BattleSetup:
    """Return the game's battle as it would be fought now."""
    forces = tuple(_force(war, game, side) for side in (game.attacker, ENEMY[game.attacker]))
    scenario = war.scenario(game)
    return BattleSetup(
        forces,
        max(force.build or 0 for force in forces),
        war.options,
        key=game.id,
        title=war.title(game),
        quick=False,
        may_call_time=True,
        # Survivors may have outgrown a boss, and then it is a plain fight.
        scenario=None if scenario and scenarios.why_unplayable(scenario, forces) else scenario,
        place=war.place(game),
        table_map=game.table_map,
    )


def _force(war: War, game: PlannedGame, side: str) -> Force:
    fresh = game.forces[side]
    everyone = [*war.army(game, side), *fresh.reserves]
    waiting = {*war.reserve, *(figure.id for figure in fresh.reserves)}
    return evolve(
        fresh,
        figures=tuple(figure for figure in everyone if figure.id not in waiting),
        reserves=tuple(figure for figure in everyone if figure.id in waiting),
        build=game.build + war.points(game, side) - fresh.points,
        commander=war.sides[side].commander,
        difficulty=war.sides[side].difficulty,
        may_withdraw=game.tied_to is not None,
    )


def _briefing(war: War) -> Prompt:
    joined = GameJoined(war.game.id, battle_setup(war, war.game))
    return briefing_prompt(joined.setup, joined, (evolve(joined, diced=True), DicingAsked()))


def briefing(war: War) -> list[Paragraph]:
    """Return the battle's briefing, with the reserves and the stakes."""
    game = war.game
    setup = battle_setup(war, game)
    reserves = [
        (force.name, f"In reserve: {listing(figure.fetch_label for figure in force.reserves)}.")
        for force in setup.forces
        if force.reserves
    ]
    stakes = "The war."
    if onward := war.onward(game):
        stakes = f"Whoever survives or retreats fights on at {onward}. The KO'd are out of the war."
    return battle_briefing(setup, *reserves, ("At stake", stakes))


def _ended(war: War, outcome: BattleOutcome) -> Event:
    """Record the game's survivors. A figure that is in no planned force leaves with the battle."""
    game = war.game
    army = [figure.id for side in SIDES for figure in war.army(game, side)]
    survivors = tuple(each for each in army if each not in outcome.ko)
    return GameEnded(game.id, outcome, survivors, war.onward(game))


def _verdict(war: War) -> Event:
    if winner := war.won_by(war.game):
        return WarEnded("last_battle", winner, war.sides[winner].name)
    if war.wins("s1") == war.wins("s2"):
        return WarEnded("drawn")
    winner = max(SIDES, key=war.wins)
    return WarEnded("more_games", winner, war.sides[winner].name)
