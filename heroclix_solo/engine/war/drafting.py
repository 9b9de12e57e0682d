"""The plan that the app offers: a ready-made shape, at landmarks, with built forces."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import atan2, dist

from heroclix_solo.engine.battle.forces import listed_figures, numbered
from heroclix_solo.engine.battle.setup import Force
from heroclix_solo.engine.builder.battles import EVEN, STEP, suggested_size
from heroclix_solo.engine.builder.pool import FEWEST, USUAL, Pool, Wanted
from heroclix_solo.engine.builder.themes import loyalties_of
from heroclix_solo.engine.catalogue import Offer
from heroclix_solo.engine.city.geography import farthest
from heroclix_solo.engine.figures import Roster
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.war.state import ENEMY, SIDES, PlannedGame, War

Shape = tuple[int, ...]  # how many games in each phase
SHAPES: dict[int, Shape] = {7: (4, 2, 1), 3: (2, 1), 2: (1, 1)}  # by the number of games
SURVIVING = 0.47  # of a force's points, as the dice have it
TURNCOATS = 0.15  # of a side's figures may belong with the other, if nothing else will do
_MAPS = {"Airport": "An airport map", "Park": "A park map", "Zoo": "An outdoor map"}


def draft(war: War, offers: Sequence[Offer], games: int | None, build: int | None) -> War:
    """The war with a whole new plan: the largest that fits, of that many games at most.

    If not even the smallest does, its forces are left empty, to be pasted.
    """
    pool, usual = Pool(offers, war.luck), suggested_size(offers)
    supply = pool.costs()
    for shape, size, fewest, turncoats in _tries(games, build, usual):
        plan = _laid_out(war, pool, shape, size)
        points = 2 * sum(game.build for game in plan.games.values())
        figures = 2 * (shape[0] * fewest + sum(shape[1:]))
        if figures <= len(supply) and 0.9 * points <= sum(most for _, most in supply):
            filled = _filled(plan, pool.copy(), fewest)
            if filled and _keeps_sides(filled, turncoats):
                return filled
    return _laid_out(war, pool, SHAPES[2], build or usual)


def _tries(
    games: int | None, build: int | None, usual: int
) -> Iterator[tuple[Shape, int, int, float]]:
    """The best first: a shape, a size, the fewest figures in a first force, and turncoats."""
    sizes = [build or usual, *range(min((build or usual) - 1, 3 * usual) // STEP * STEP, 0, -STEP)]
    if build and not games:
        yield from (
            (shape, build, FEWEST, TURNCOATS) for shape in SHAPES.values() for _ in range(2)
        )
    for shape in (shape for number, shape in SHAPES.items() if number <= (games or number)):
        for size in (size for size in sizes if size >= usual / 2 or size == build):
            # A size that was asked for matters more than a few figures on the wrong side.
            for turncoats in (0, 0, TURNCOATS if size == build or size - STEP < usual / 2 else 0):
                yield shape, size, FEWEST, turncoats
    yield from ((SHAPES[2], size, 1, 1) for size in sizes)


def _laid_out(war: War, pool: Pool, shape: Shape, build: int) -> War:
    """Each phase is to be larger than the last, up to twice the first."""
    builds, firsts = [build], [1]
    for phase in range(1, len(shape)):
        before, now = (build * (1 + each / (len(shape) - 1)) for each in (phase - 1, phase))
        fresh = now - SURVIVING * before * shape[phase - 1] / shape[phase]
        builds.append(max(25, round(fresh / 25) * 25))
        firsts.append(firsts[-1] + shape[phase - 1])
    even = [s.key for s in war.charts.scenarios if s.ratio == 1 and not s.attacker.marked_share]
    # The last battle is no place for an errand, and nobody should win it by waiting.
    duels = [s.key for s in war.charts.scenarios if s.treats_all_alike and not s.markers]
    last = pool.any_of(duels) if duels else None
    keys = pool.shuffled([key for key in even if key != last] or even)
    games = []
    for phase, number in enumerate(shape):
        for at in range(number):
            serial, tied = firsts[phase] + at, None
            scenario = keys[serial % len(keys)] if keys else None
            if shape[phase + 1 :]:
                tied = f"g{firsts[phase + 1] + at * shape[phase + 1] // number}"
            game = new_game(war, f"g{serial}", phase + 1, builds[phase])
            scenario, attacker = scenario if tied else last, SIDES[serial % 2]
            games.append(evolve(game, scenario=scenario, attacker=attacker, tied_to=tied))
    war = evolve(war, games={game.id: game for game in games})
    named, every = war.city.landmarks, range(len(war.city.sites))
    drawn = pool.shuffled(named if len(named) >= len(games) else every)[: 2 * len(games)]
    apart = farthest([war.city.sites[site].point for site in drawn], len(games))
    sites = [drawn[at] for at in apart] * len(games)  # a small city has some twice
    placed = dict(_sited(war, games[-1], sites[: len(games)]))
    return evolve(war, games={g.id: at_site(war, g, placed[g.id]) for g in games})


def new_game(war: War, game_id: str, phase: int, build: int) -> PlannedGame:
    return PlannedGame(
        game_id, phase, 0, build, {s: Force(s, war.sides[s].name, ()) for s in SIDES}
    )


def at_site(war: War, game: PlannedGame, site: int) -> PlannedGame:
    """With a table map to suit, unless the player has named one."""
    words = war.city.sites[site].name.split()
    suited = next((_MAPS[word] for word in words if word in _MAPS), "")
    own = "" if game.table_map in _MAPS.values() else game.table_map
    return evolve(game, site=site, table_map=own or suited)


def _sited(war: War, game: PlannedGame, sites: list[int]) -> Iterator[tuple[str, int]]:
    """A game takes the middle site, and those that feed it share the rest by direction."""
    points = {site: war.city.sites[site].point for site in sites}
    middle = min(sites, key=lambda site: sum(dist(points[site], points[other]) for other in sites))
    yield game.id, middle
    x, y = points[middle]
    sites.remove(middle)
    sites.sort(key=lambda site: atan2(points[site][1] - y, points[site][0] - x))
    feeders = war.feeders(game)
    for at, feeder in enumerate(feeders):
        each = len(sites) // len(feeders)
        yield from _sited(war, feeder, sites[at * each : (at + 1) * each])


def _filled(war: War, pool: Pool, fewest: int) -> War | None:
    """None if some game would be short, or uneven."""
    for game_id in list(war.games):
        for side in SIDES:
            war = evolve(war, games=war.games | {game_id: built(war, pool, game_id, side, fewest)})
        game = war.games[game_id]
        low, high = sorted(force.points for force in game.forces.values())
        few = min(len(force.figures) for force in game.forces.values())
        slack = EVEN if game.phase == 1 and fewest > 1 else 1.3
        if few < (fewest if game.phase == 1 else 1) or slack * low < max(high, 0.95 * game.build):
            return None
    return war


def _keeps_sides(war: War, turncoats: float) -> bool:
    for side in SIDES:
        figures = [f for game in war.games.values() for f in game.forces[side].figures]
        enemy = war.sides[ENEMY[side]].alignment
        turned = sum(loyalties_of(figure, figure.staff).side == enemy for figure in figures)
        if enemy and turned > turncoats * len(figures):
            return False
    return True


def built(war: War, pool: Pool, game_id: str, side: str, fewest: int = FEWEST) -> PlannedGame:
    """The game with a built force for one side. One that survivors join has the side's name."""
    game = war.games[game_id]
    first = not war.feeders(game)
    wanted = Wanted(
        game.build,
        war.sides[side].alignment,
        fewest=fewest if first else 1,
        usual=USUAL if first else FEWEST,
        against=game.forces[ENEMY[side]].figures,
    )
    roster = pool.build(wanted).roster
    own_name = first and roster.entries
    return with_force(war, game, side, roster if own_name else evolve(roster, name=""))


def with_force(war: War, game: PlannedGame, side: str, roster: Roster) -> PlannedGame:
    planned = (f for _, force in war.planned() for f in force.everyone)
    ids = (f"w{n}" for n in count(1 + max((int(f.id[1:]) for f in planned), default=0)))
    figures = numbered(listed_figures(roster.entries, ids))
    sideline = tuple(listed_figures(roster.sideline, ids))
    force = Force(side, roster.name or war.sides[side].name, figures, sideline, roster.extras)
    return evolve(game, forces=game.forces | {side: force})
