"""The plan that the app offers: a ready-made shape, at landmarks, with built forces."""

from collections.abc import Iterator, Sequence
from itertools import count, product
from math import atan2, ceil

from heroclix_solo.engine.battle.forces import listed_figures, numbered
from heroclix_solo.engine.battle.setup import Force
from heroclix_solo.engine.builder.battles import EVEN, STEP, suggested_size
from heroclix_solo.engine.builder.pool import FEWEST, USUAL, Pool, Wanted
from heroclix_solo.engine.builder.themes import loyalties_of
from heroclix_solo.engine.catalogue import Offer
from heroclix_solo.engine.city.geography import central_site, farthest_sites
from heroclix_solo.engine.figures import Roster
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.war.state import ENEMY, SIDES, PlannedGame, War, number_in

# The phase of each game, by the number of games.
SHAPES = {7: (1, 1, 1, 1, 2, 2, 3), 3: (1, 1, 2), 2: (1, 2)}
# The size of each later phase's fresh forces, against the first games' size. About 47% of a
# force's points survive, so with its survivors the last game comes to twice the first.
LATER_SIZES = {7: {2: 0.56, 3: 0.59}, 3: {2: 1.06}, 2: {2: 1.53}}
TURNCOATS = 0.15  # This share of a side's figures may belong with the other, if need be.
_MAPS = {"Airport": "An airport map", "Park": "A park map", "Zoo": "An outdoor map"}


def draft(war: War, offers: Sequence[Offer], games: int | None, build: int | None) -> War:
    """Give the war a whole new plan: the largest that fits, of that many games at most.

    If not even the smallest does, its forces are left empty, to be pasted.
    """
    pool, usual = Pool(offers, war.luck), suggested_size(offers)
    supply = sum(most for _, most in pool.costs())
    for number, size, fewest, turncoats in _attempts(games, build, usual):
        plan = _laid_out(war, pool, number, size)
        needed = 2 * sum(game.build for game in plan.games.values())
        if 0.9 * needed <= supply:  # Building is slow, so what cannot fit is not tried.
            filled = _filled(plan, pool.copy(), fewest)
            if filled and _keeps_sides(filled, turncoats):
                return filled
    return _laid_out(war, pool, 2, build or usual)


def _attempts(
    games: int | None, build: int | None, usual: int
) -> Iterator[tuple[int, int, int, float]]:
    """Yield what to try, the best first. Some come twice, as the builder's luck differs.

    Each is a number of games, the first games' size, the fewest figures in one of their forces, and
    the share of turncoats that is allowed.
    """
    largest = build or usual
    sizes = [largest, *range(min(largest - 1, 3 * usual) // STEP * STEP, 0, -STEP)]
    if build and not games:  # The size that was asked for matters more than the number of games.
        for number in sorted([*SHAPES] * 2, reverse=True):
            yield number, build, FEWEST, TURNCOATS
    worthwhile = [size for size in sizes if size >= usual / 2 or size == build]
    for number, size in product(SHAPES, worthwhile):
        if games is None or number <= games:
            last_resort = TURNCOATS if size in (build, worthwhile[-1]) else 0
            for turncoats in (0, 0, last_resort):
                yield number, size, FEWEST, turncoats
    for size in sizes:  # At worst, any figures at all will do.
        yield 2, size, 1, 1


def _laid_out(war: War, pool: Pool, number: int, build: int) -> War:
    """Plan that many games, each with its size, scenario, tie and site, but no figures."""
    phases = SHAPES[number]
    builds = {1: build}
    for phase, share in LATER_SIZES[number].items():
        builds[phase] = max(25, round(build * share / 25) * 25)
    even = [s.key for s in war.charts.scenarios if s.ratio == 1 and not s.attacker.marked_share]
    # The last battle is no place for an errand, and nobody should win it by waiting.
    duels = [s.key for s in war.charts.scenarios if s.treats_all_alike and not s.markers]
    last = pool.any_of(duels) if duels else None
    keys = pool.shuffled([key for key in even if key != last] or even)
    games = []
    for n, phase in enumerate(phases, 1):
        game = new_game(war, f"g{n}", phase, builds[phase])
        game = evolve(game, scenario=last, attacker=SIDES[n % 2])
        if n < number:  # Each pair of neighbours feeds one game of the next phase.
            scenario = keys[n % len(keys)] if keys else None
            game = evolve(game, scenario=scenario, tied_to=f"g{phases.count(1) + ceil(n / 2)}")
        games.append(game)
    war = evolve(war, games={game.id: game for game in games})
    landmarks = war.city.landmarks
    drawn = pool.shuffled(landmarks if len(landmarks) >= number else range(len(war.city.sites)))
    sites = farthest_sites(war.city, drawn[: 2 * number], number)
    sites = (sites * number)[:number]  # A city with too few sites has some twice.
    for game, site in _sited(war, games[-1], sites):
        war = war.with_game(at_site(war, game, site))
    return war


def new_game(war: War, game_id: str, phase: int, build: int) -> PlannedGame:
    return PlannedGame(
        game_id, phase, 0, build, {s: Force(s, war.sides[s].name, ()) for s in SIDES}
    )


def at_site(war: War, game: PlannedGame, site: int) -> PlannedGame:
    """Move the game to a site, with a table map to suit unless the player has named one."""
    words = war.city.sites[site].name.split()
    suited = next((_MAPS[word] for word in words if word in _MAPS), "")
    own = "" if game.table_map in _MAPS.values() else game.table_map
    return evolve(game, site=site, table_map=own or suited)


def _sited(war: War, game: PlannedGame, sites: list[int]) -> Iterator[tuple[PlannedGame, int]]:
    """Give a game the middle site. The games that feed it share the rest by direction."""
    middle = central_site(war.city, sites)
    yield game, middle

    def direction(site: int) -> float:
        here, there = war.city.sites[middle], war.city.sites[site]
        return atan2(there.y - here.y, there.x - here.x)

    sites.remove(middle)
    sites.sort(key=direction)
    feeders = war.feeders(game)
    for at, feeder in enumerate(feeders):
        each = len(sites) // len(feeders)
        yield from _sited(war, feeder, sites[at * each : (at + 1) * each])


def _filled(war: War, pool: Pool, fewest: int) -> War | None:
    """Build every force. Return None if some game would be short of figures, or uneven."""
    for game_id in list(war.games):
        for side in SIDES:
            war = war.with_game(built(war, pool, game_id, side, fewest))
        game = war.games[game_id]
        needed = fewest if game.phase == 1 else 1
        if any(len(force.figures) < needed for force in game.forces.values()):
            return None
        low, high = sorted(force.points for force in game.forces.values())
        slack = EVEN if needed > 1 else 1.3  # A force of one or two cannot be matched as closely.
        if slack * low < max(high, 0.95 * game.build):
            return None
    return war


def _keeps_sides(war: War, turncoats: float) -> bool:
    """Say whether no more than that share of each side's figures belongs with the enemy."""
    for side in SIDES:
        figures = [f for game in war.games.values() for f in game.forces[side].figures]
        enemy = war.sides[ENEMY[side]].alignment
        turned = sum(loyalties_of(figure, figure.staff).side == enemy for figure in figures)
        if enemy and turned > turncoats * len(figures):
            return False
    return True


def built(war: War, pool: Pool, game_id: str, side: str, fewest: int = FEWEST) -> PlannedGame:
    """Return the game with a built force for one side. If survivors join it, it has no own name."""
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
    """Return the game with this roster as one side's force."""
    planned = (f for _, force in war.planned() for f in force.everyone)
    ids = (f"w{n}" for n in count(1 + max((number_in(f.id) for f in planned), default=0)))
    figures = numbered(listed_figures(roster.entries, ids))
    sideline = tuple(listed_figures(roster.sideline, ids))
    force = Force(side, roster.name or war.sides[side].name, figures, sideline, roster.extras)
    return game.with_force(force)
