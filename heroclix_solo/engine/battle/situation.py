"""What a commander knows as its turn comes: no more than the player, and nothing of the table."""

from collections.abc import Iterable
from functools import cached_property

from heroclix_solo.engine.battle.charts import Temperament
from heroclix_solo.engine.battle.dicing import UNKNOWN_COST
from heroclix_solo.engine.battle.orders import current_order
from heroclix_solo.engine.battle.state import Battle, Fighter, Plan

# Forces that start apart have usually met after this many turns each.
TURNS_TO_MEET = 3
_NO_PLAN = Plan("", "hunt", "", streak=0)


def weight(fighter: Fighter) -> int:
    return UNKNOWN_COST if fighter.figure.points is None else fighter.figure.cost


def ids(fighters: Iterable[Fighter]) -> tuple[str, ...]:
    return tuple(fighter.figure.id for fighter in fighters)


class Situation:
    def __init__(self, battle: Battle) -> None:
        self.battle, self.turn = battle, battle.current
        self.force = battle.forces[self.turn.force]
        self.temperament: Temperament = self.force.commander or "raider"
        self.modern = battle.setup.options.edition == "modern"
        self.part = battle.setup.part(self.force.id)
        self.last = battle.tallies[self.force.id].plan or _NO_PLAN
        order = current_order(battle)
        self.pushing = order.pushing if order else "any"
        self.allies = battle.allies(self.force.id)
        self.enemies = [f for f in battle.forces if f not in self.allies and f not in battle.beaten]
        self.own = battle.of(self.force.id, "map")
        self.foes = [f for f in battle.of(None, "map") if f.force in self.enemies]

    def left(self, forces: Iterable[str]) -> int:
        """Points on the map and in the deck."""
        return sum(weight(f) for force in forces for f in self.battle.of(force, "map", "deck"))

    @cached_property
    def losses(self) -> list[Fighter]:
        return self.battle.of(self.force.id, "ko")

    @cached_property
    def engaged(self) -> bool:
        """Whether blows have been struck, as far as it can tell."""
        turns = self.battle.turns
        theirs = max((turns[foe.force] for foe in self.foes), default=0)
        met = turns[self.force.id] > TURNS_TO_MEET and theirs >= TURNS_TO_MEET
        return bool(self.foes) and (met or bool(self.battle.of(None, "ko")))

    @cached_property
    def winded(self) -> bool:
        """Every figure has a token."""
        return all(fighter.tokens for fighter in self.own)

    @cached_property
    def ward(self) -> Fighter | None:
        """Whom it would close round: its side's marked figure, or else its leader."""
        marked = self.battle.marked(self.force.id)
        if marked and marked.state == "map":
            return marked
        return max((f for f in self.own if f.showing), key=weight, default=None)

    @cached_property
    def sturdiest(self) -> list[Fighter]:
        """Those that a weaker friend would stay behind, best first."""
        fighters = (fighter for fighter in self.own if fighter.figure.role != "support")
        return sorted(fighters, key=lambda f: (f.figure.role != "brawler", -weight(f)))

    def turns_to_hold(self, force: str) -> int | None:
        """The turns until this force wins if nothing changes, at the soonest."""
        battle, setup = self.battle, self.battle.setup
        limits = [setup.part(force).wins_after, battle.forces[force].wins_after]
        if setup.turn_limit and self._wins_on_time(force):
            limits.append(setup.turn_limit)
        return min((limit - battle.lasted(force) for limit in limits if limit), default=None)

    def _wins_on_time(self, force: str) -> bool:
        battle = self.battle
        if battle.setup.wins_on_time:
            return battle.setup.wins_on_time == force
        others = (each for each in battle.forces if each not in battle.allies(force))
        points = battle.side_total(force, battle.victory_points)
        return all(points > battle.side_total(each, battle.victory_points) for each in others)

    @cached_property
    def deadline(self) -> int | None:
        """The turns that it has left, if the clock is against it."""
        own = self.turns_to_hold(self.force.id)
        theirs = (self.turns_to_hold(enemy) for enemy in self.enemies)
        soonest = min((turns for turns in theirs if turns is not None), default=None)
        return None if own is not None and soonest is not None and own < soonest else soonest

    @cached_property
    def has_the_clock(self) -> bool:
        return self.deadline is None and self.turns_to_hold(self.force.id) is not None

    @cached_property
    def behind(self) -> bool:
        """On the scenario's objectives."""
        battle = self.battle
        own = battle.side_total(self.force.id, battle.objectives)
        return any(battle.side_total(enemy, battle.objectives) > own for enemy in self.enemies)

    @cached_property
    def lost(self) -> bool:
        """It is down to a third of the enemy's strength, with no other win in sight."""
        battle, force = self.battle, self.force.id
        to_hold = self.turns_to_hold(force)
        scored = battle.side_total(force, battle.objectives)
        near = (to_hold is not None and to_hold <= 2) or 0 < scored == self.part.objective_count - 1
        hopeful = near or self.part.task == "escape" or battle.of(force, "deck")
        strongest = max((self.left(battle.allies(enemy)) for enemy in self.enemies), default=0)
        return bool(self.losses) and not hopeful and 3 * self.left(self.allies) <= strongest
