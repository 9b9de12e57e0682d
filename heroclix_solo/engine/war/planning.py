"""Changing a war's plan, and accepting it."""

from collections.abc import Callable, Iterator
from operator import attrgetter

from heroclix_solo.engine.battle.changes import renaming
from heroclix_solo.engine.battle.charts import Difficulty, Temperament
from heroclix_solo.engine.battle.forces import typed_roster
from heroclix_solo.engine.battle.opponent import command_menus
from heroclix_solo.engine.battle.scenarios import scenario_named, why_unplayable
from heroclix_solo.engine.battle.setup import Force
from heroclix_solo.engine.builder.pool import Pool
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import MOST_POINTS, Figure
from heroclix_solo.engine.prompts import (
    Choice,
    Menu,
    Move,
    Prompt,
    Takes,
    gives,
    one_of,
    single,
    typed_for,
)
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import counted, identity, one_line, valid_name, whole_number
from heroclix_solo.engine.war import drafting
from heroclix_solo.engine.war.events import LimitSwitched, PlanChanged, SideChanged, WarDeclared
from heroclix_solo.engine.war.invariants import bracket_faults
from heroclix_solo.engine.war.state import ENEMY, SIDES, PlannedGame, War, number_in

MOST_GAMES = 15

_miniature = attrgetter("rank", "points", "origin")  # These tell namesakes apart.

Edit = Callable[
    [War, PlannedGame, str], PlannedGame
]  # It returns the game, changed as the text says.


def plan_prompt(war: War, catalogue: Catalogue) -> Prompt:
    catalogue = catalogue.seen_with((), war.factions)

    def for_games(verb: str, title: str, takes: Takes, edit: Edit) -> Menu:
        def edited(game: str, words: Move) -> list[Event]:
            return [_changed(war, edit(war, war.games[game], " ".join(words)))]

        names = {game.id: f"{title}: {war.place(game)}" for game in war.games.values()}
        return typed_for(verb, title, names, edited, takes, listed=True)

    def pasted(force: str, words: Move) -> list[Event]:
        game, side = force.split()
        roster = typed_roster(words, war.factions)
        return [_changed(war, drafting.with_force(war, war.games[game], side, roster))]

    def rebuilt(force: str) -> Event:
        game, side = force.split()
        pool = _pool(war, catalogue, war.games[game].forces[side].figures)
        return _changed(war, drafting.built(war, pool, game, side))

    def attacking(force: str) -> Event:
        game, side = force.split()
        return _changed(war, evolve(war.games[game], attacker=side))

    declared = gives(WarDeclared(len(war.games), war.phases))
    # In a move, a force goes by its game and its side, as in "g1 s2".
    forces = {
        f"{game.id} {force.id}": f"{war.sides[force.id].name} at {war.place(game)}"
        for game, force in war.planned()
    }
    menus = (
        single(Choice("accept", "Start the war", declared, barred=next(faults(war), None))),
        *_whole_plan(war, catalogue),
        typed_for("force", "Paste a force", forces, pasted, listed=True),
        one_of("rebuild", "Build a force again", forces, rebuilt),
        for_games("site", "Site", "text", _site),
        for_games("table-map", "Table map", "text", _table_map),
        for_games("scenario", "Scenario", "text", _scenario),
        for_games("build", "Build total", "number", _build),
        for_games("move-game", "Phase", "number", _phase),
        one_of("attacker", "Attacker", forces, attacking),
        Menu("tie", "Tie a game to a later one", lambda: _ties(war)),
        single(_addition(war, catalogue)),
        Menu("remove-game", "Remove a game", lambda: _removals(war)),
    )
    text = f"The plan: {counted(len(war.games), 'game')} in {counted(war.phases, 'phase')}."
    return Prompt("war_plan", "go_on", text, menus, ("accept",))


def faults(war: War) -> Iterator[str]:
    """Say why the plan cannot be accepted."""
    yield from bracket_faults(war)
    seen: dict[
        str, list[tuple[Figure, PlannedGame, str]]
    ] = {}  # each super's games and sides so far
    for game, force in war.planned():
        for figure in (each for each in force.figures if not (each.staff or each.copy)):
            earlier = seen.setdefault(identity(figure.name), [])
            for twin, other, side in earlier:
                where = f"at {war.place(other)} and {war.place(game)}. Change one of the forces"
                if side != force.id:
                    yield f"{figure.name} is on both sides, {where}"
                elif _miniature(twin) == _miniature(figure):
                    yield f"one {figure.name} is in two forces, {where}"
            earlier.append((figure, game, force.id))
    for game in war.games.values():
        forces = [game.forces[side] for side in (game.attacker, ENEMY[game.attacker])]
        if (scenario := war.scenario(game)) and (fault := why_unplayable(scenario, forces)):
            yield f"at {war.place(game)}, {fault.removesuffix('.')}"


def setting_menus(war: War) -> list[Menu]:
    """List what may be changed at any time between battles."""
    names = {side.id: side.name for side in war.sides.values()}

    def limited(word: str) -> Event:
        return LimitSwitched(word == "on")

    def commanded(side: str, commander: Temperament | None, difficulty: Difficulty) -> Event:
        return SideChanged(evolve(war.sides[side], commander=commander, difficulty=difficulty))

    limits = {"on": "Limit the survivors", "off": "Let all survivors fight"}
    sides = [
        Force(side.id, side.name, (), commander=side.commander, difficulty=side.difficulty)
        for side in war.sides.values()
    ]
    return [
        renaming(names | {"war": war.name}, names),
        one_of("limit", "Switch the limit on survivors", limits, limited, listed=False),
        *command_menus(sides, commanded),
    ]


def _changed(war: War, *games: PlannedGame, dropped: tuple[str, ...] = ()) -> Event:
    """Change the plan, number its phases from 1 again, and tie each game that has lost its tie."""
    plan = PlanChanged(games, dropped).apply(war).games
    phases = sorted({game.phase for game in plan.values()})
    plan = {each: evolve(game, phase=phases.index(game.phase) + 1) for each, game in plan.items()}
    for game in list(plan.values()):
        tied = plan.get(game.tied_to or "")
        if tied is None or tied.phase <= game.phase:
            ties = [other.tied_to for other in plan.values()]
            later = [other.id for other in plan.values() if other.phase == game.phase + 1]
            plan[game.id] = evolve(game, tied_to=min(later, key=ties.count, default=None))
    return PlanChanged(tuple(g for g in plan.values() if g != war.games.get(g.id)), dropped)


def _whole_plan(war: War, catalogue: Catalogue) -> list[Menu]:
    """Offer to plan the war anew, with another number of games or another size."""
    build = next(iter(war.games.values())).build

    def drafted(games: int, points: int, exactly: bool = False) -> list[Event]:
        plan = drafting.draft(war, list(catalogue.offers.values()), games, points).games
        fits = plan["g1"].build
        if len(plan) < games or (exactly and fits < points):
            raise Refused(
                f"The nearest war that the collection can fill has {len(plan)} games, from {fits} "
                "points. Take that, and add games or forces of your own."
            )
        dropped = tuple(each for each in war.games if each not in plan)
        return [PlanChanged(tuple(plan.values()), dropped)]

    def shaped(words: Move) -> list[Event]:
        if " ".join(words) not in map(str, drafting.SHAPES):
            raise Refused("A ready-made war has 2, 3 or 7 games. Add or remove some afterwards.")
        return drafted(int(words[0]), build)

    def sized(words: Move) -> list[Event]:
        points = whole_number(" ".join(words), "A build total", 25, MOST_POINTS)
        games = max(number for number in drafting.SHAPES if number <= len(war.games))
        return drafted(games, points, exactly=True)

    return [
        single(Choice("games", "Plan anew, with 2, 3 or 7 games", shaped, "number")),
        single(Choice("size", "Plan anew, from this many points", sized, "number")),
    ]


def _pool(war: War, catalogue: Catalogue, freed: tuple[Figure, ...] = ()) -> Pool:
    """Return what the plan has left of the collection. Those `freed` are in it, but less liked."""
    pool = Pool(catalogue.offers.values(), war.luck, (figure.name for figure in freed))
    for _, force in war.planned():
        if force.figures is not freed:
            pool.set_aside(force.name, force.everyone)
    return pool


def _site(war: War, game: PlannedGame, name: str) -> PlannedGame:
    """Move the game to the site of that name, or to the only one whose name holds it."""
    names = [identity(site.name) for site in war.city.sites]
    near = [at for at, each in enumerate(names) if name and identity(name) in each]
    exact = [at for at in near if names[at] == identity(name)]
    if not exact and len(near) != 1:
        sites = [war.city.sites[at] for at in near] or war.city.sites
        known = ", ".join(site.name for site in sites[:30])
        raise Refused(f"“{name[:40]}” names no one site. Choose from {known}.")
    return drafting.at_site(war, game, (exact or near)[0])


def _table_map(_: War, game: PlannedGame, text: str) -> PlannedGame:
    return evolve(game, table_map=valid_name(text) if one_line(text) else "")


def _scenario(war: War, game: PlannedGame, name: str) -> PlannedGame:
    return evolve(game, scenario=scenario_named(war.charts.scenarios, name).key)


def _build(_: War, game: PlannedGame, text: str) -> PlannedGame:
    return evolve(game, build=whole_number(text, "A build total", 1, MOST_POINTS))


def _phase(war: War, game: PlannedGame, text: str) -> PlannedGame:
    """Move the game to another phase. Phase 0 is a new first one."""
    return evolve(game, phase=whole_number(text, "A phase", 0, war.phases + 1))


def _ties(war: War) -> Iterator[Choice]:
    for game in war.games.values():
        for other in war.games.values():
            yield Choice(
                f"tie {game.id} {other.id}",
                f"{war.place(game)} to {war.place(other)}",
                gives(PlanChanged((evolve(game, tied_to=other.id),))),
                barred=None if other.phase > game.phase else "survivors go only to a later phase",
                subject=other.id,
            )


def _addition(war: War, catalogue: Catalogue) -> Choice:
    def added(words: Move) -> list[Event]:
        build, phase = next(iter(war.games.values())).build, " ".join(words) or "1"
        game_id = f"g{1 + max(map(number_in, war.games))}"
        game = _phase(war, drafting.new_game(war, game_id, 1, build), phase)
        pool, used = _pool(war, catalogue), {each.site for each in war.games.values()}
        sites = war.city.landmarks
        site = pool.any_of([each for each in sites if each not in used] or sites)
        game = drafting.at_site(war, game, site)
        for side in SIDES:
            game = drafting.built(war.with_game(game), pool, game_id, side)
        return [_changed(war, game)]

    full = f"a war has {MOST_GAMES} games at most" if len(war.games) >= MOST_GAMES else None
    return Choice("add-game", "Add a game to a phase", added, "number", full)


def _removals(war: War) -> Iterator[Choice]:
    barred = "a war takes two games at least" if len(war.games) <= 2 else None
    for game in war.games.values():
        act = gives(_changed(war, dropped=(game.id,)))
        yield Choice(f"remove-game {game.id}", f"Remove {war.place(game)}", act, barred=barred)
