"""What the app knows when it commands a force: no more than the player, and no positions."""

from collections.abc import Iterable
from functools import cached_property

from heroclix_solo.engine.battle import length, prizes
from heroclix_solo.engine.battle.charts import Temperament
from heroclix_solo.engine.battle.dicing import UNKNOWN_COST
from heroclix_solo.engine.battle.state import Battle, Fighter, Plan

TURNS_TO_MEET = 3  # Forces that start apart have usually met after so many turns each.
TURNS_TO_CROSS = 6  # A figure that rests between moves crosses a map in so many turns.
_NO_PLAN = Plan("", "hunt", "", streak=0)


def weight(fighter: Fighter) -> int:
    return UNKNOWN_COST if fighter.figure.points is None else fighter.figure.cost


def ids(fighters: Iterable[Fighter]) -> tuple[str, ...]:
    return tuple(fighter.figure.id for fighter in fighters)


class Situation:
    """The battle as the moving force sees it."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.force = battle.forces[battle.current.force]
        self.temperament: Temperament = self.force.commander or "raider"
        self.part = battle.setup.part(self.force.id)
        self.fights_for_ground = self.part.task in ("hold", "work", "guard")
        self.last = battle.tallies[self.force.id].plan or _NO_PLAN
        self.allies = battle.allies(self.force.id)
        # Whoever moves soonest comes first.
        others = (force for force in battle.rotation if force not in self.allies)
        self.enemies = [force for force in others if force not in battle.beaten]
        self.own = battle.of(self.force.id, "map")
        self.foes = [foe for force in self.enemies for foe in battle.of(force, "map")]
        self.losses = battle.of(self.force.id, "ko")

    def left(self, forces: Iterable[str]) -> int:
        """Return the points that these forces have on the map and in the deck."""
        return sum(weight(f) for force in forces for f in self.battle.of(force, "map", "deck"))

    @cached_property
    def engaged(self) -> bool:
        """Whether blows have been struck, as far as it can tell."""
        turns = self.battle.turns
        theirs = max((turns[foe.force] for foe in self.foes), default=0)
        met = turns[self.force.id] > TURNS_TO_MEET and theirs >= TURNS_TO_MEET
        return bool(self.foes) and (met or bool(self.battle.of(None, "ko")))

    @cached_property
    def ward(self) -> Fighter | None:
        """Whom it would protect: a carrier, its side's marked figure, or else its leader."""
        friends = (f for f in self.battle.of(None, "map") if f.force in self.allies)
        precious = [f for f in friends if f.carrying or f.marked]
        return max(precious or [f for f in self.own if f.showing], key=weight, default=None)

    @cached_property
    def runner(self) -> Fighter | None:
        """Its figure that must get away, once the way is clear or it can wait no longer."""
        marked = next((fighter for fighter in self.own if fighter.marked), None)
        if marked is None or self.part.task != "escape":
            return None
        turns = length.turns_left(self.battle, self.force.id)
        is_late = turns is not None and turns < TURNS_TO_CROSS
        is_clear = 2 * self.left(self.enemies) <= self.left(self.allies)
        return marked if is_clear or is_late or len(self.own) == 1 else None

    @cached_property
    def threatened(self) -> bool:
        """Whether an enemy that is on the map is a step from winning."""
        present = {foe.force for foe in self.foes}
        return any(prizes.is_a_step_from_winning(self.battle, enemy) for enemy in present)

    @cached_property
    def threat(self) -> Fighter | None:
        """The foe by which an enemy is a step from winning, if the app can name one."""
        threats = (foe for each in self.enemies for foe in prizes.about_to_win(self.battle, each))
        return next(threats, None)

    def _turns_to_hold(self, force: str) -> int | None:
        """Count the turns until this force wins if nothing changes, at the soonest."""
        battle, turns = self.battle, []
        if goal := battle.setup.part(force).wins_after:
            turns.append(goal - battle.lasted(force))
        left = length.turns_left(battle, force)
        if left is not None and self._wins_on_time(force, left):
            turns.append(left)
        return min(turns, default=None)

    def _wins_on_time(self, force: str, turns_left: int) -> bool:
        """A lead counts only in the last few turns, so that nobody sits on an early one."""
        battle = self.battle
        if battle.setup.wins_on_time:
            return battle.setup.wins_on_time == force
        others = (each for each in battle.forces if each not in battle.allies(force))
        is_late = turns_left < length.COUNTDOWN
        return is_late and all(self.score(force) > self.score(each) for each in others)

    def score(self, force: str) -> tuple[int, int]:
        """Return the objectives and the victory points of this force's side."""
        battle = self.battle
        objectives = battle.side_total(force, battle.objectives)
        return objectives, battle.side_total(force, battle.victory_points)

    @cached_property
    def deadline(self) -> int | None:
        """The turns that it has left, if the clock is against it."""
        own = self._turns_to_hold(self.force.id)
        theirs = (self._turns_to_hold(enemy) for enemy in self.enemies)
        soonest = min((turns for turns in theirs if turns is not None), default=None)
        return None if own is not None and soonest is not None and own < soonest else soonest

    @cached_property
    def has_the_clock(self) -> bool:
        return self.deadline is None and self._turns_to_hold(self.force.id) is not None

    @cached_property
    def behind(self) -> bool:
        """Whether an enemy is ahead on the scenario's objective."""
        own = self.score(self.force.id)[0]
        return self.threatened or any(self.score(enemy)[0] > own for enemy in self.enemies)

    @cached_property
    def must_chase(self) -> bool:
        """Whether an enemy is ahead in a plain fight, and so could win it by running."""
        own = self.score(self.force.id)
        return self.part.task == "fight" and any(self.score(each) > own for each in self.enemies)

    @cached_property
    def lost(self) -> bool:
        """Whether it is down to a third of the enemy's strength, with no other win in sight."""
        battle, force = self.battle, self.force.id
        to_hold = self._turns_to_hold(force)
        nearly_lasted = to_hold is not None and to_hold <= 2
        if nearly_lasted or prizes.is_a_step_from_winning(battle, force):
            return False
        strongest = max((self.left(battle.allies(enemy)) for enemy in self.enemies), default=0)
        outweighed = 3 * self.left(self.allies) <= strongest
        return outweighed and bool(self.losses) and not battle.of(force, "deck")
