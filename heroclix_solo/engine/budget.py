"""Choosing several figures under a limit."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from attrs import define

from heroclix_solo.engine.text import counted


@define
class Candidate:
    """A figure that may be chosen."""

    id: str
    label: str
    cost: int  # This is what it counts against the budget.
    points: int  # This is what it is worth in a fight.
    note: str = ""
    barred: str | None = None
    required: bool = False


@define
class Budget:
    """The figures on offer, with the limits on their cost and on their number."""

    picks: tuple[Candidate, ...]
    ceiling: int | None = None
    floor: int | None = None  # the least that the choice must come to
    fewest: int = 1
    most: int | None = None

    def total(self, ids: Iterable[str]) -> int:
        """Add up what these figures cost."""
        chosen = set(ids)
        return sum(pick.cost for pick in self.picks if pick.id in chosen)

    def points(self, ids: Iterable[str]) -> int:
        chosen = set(ids)
        return sum(pick.points for pick in self.picks if pick.id in chosen)

    @property
    def open(self) -> list[Candidate]:
        return [pick for pick in self.picks if pick.barred is None]

    def least(self, count: int) -> int:
        """Return the cost of the cheapest choice of that many figures."""
        required = [pick.cost for pick in self.open if pick.required]
        spare = sorted(pick.cost for pick in self.open if not pick.required)
        return sum(required) + sum(spare[: max(0, count - len(required))])

    def fault(self, ids: Sequence[str]) -> str | None:
        """Say why these figures will not do, or return None if they will."""
        known = {pick.id: pick for pick in self.picks}
        for each in ids:
            if each not in known:
                return f"“{each[:40]}” is not on offer. Choose from {', '.join(known)}."
            if known[each].barred:
                return f"{known[each].label} cannot come: {known[each].barred}."
        if len(set(ids)) < len(ids):
            return "A figure is named twice. Name each one once."
        for pick in self.picks:
            if pick.required and pick.id not in ids:
                return f"{pick.label} must come."
        if len(ids) < self.fewest:
            return f"Choose at least {counted(self.fewest, 'figure')}."
        if self.most is not None and len(ids) > self.most:
            return f"Choose {counted(self.most, 'figure')} at most."
        return self._points_fault([known[each] for each in ids])

    def _points_fault(self, chosen: list[Candidate]) -> str | None:
        total = _cost(chosen)
        spare = [pick.cost for pick in chosen if not pick.required]
        if self.ceiling is not None and total > self.ceiling and spare:
            return f"That is {total - self.ceiling} over the limit of {self.ceiling}."
        if self.floor is not None and total < self.floor and len(chosen) < len(self.open):
            return f"That is {self.floor - total} short of {self.floor}."

        return None

    @property
    def strength(self) -> int:
        """The points of the proposal."""
        return self.points(self.proposal)

    @cached_property
    def proposal(self) -> tuple[str, ...]:
        """The strongest legal choice. Under a floor the enemy chooses, so it is the weakest."""
        chosen = [pick for pick in self.open if pick.required]
        spare = sorted((p for p in self.open if not p.required), key=lambda p: -p.points)
        used = _cost(chosen)
        if self.floor is not None:
            # The fewest points that reach the floor leave the most points at home.
            home = {pick.id for pick in _best(spare, used + _cost(spare) - self.floor)}
            chosen += [pick for pick in spare if pick.id not in home]
        elif self.ceiling is not None:
            chosen += _best(spare, self.ceiling - used, self.fewest - len(chosen))
        else:
            chosen += spare[: self.most]
        if not chosen:  # Nobody fits, so the weakest go.
            chosen = spare[len(spare) - self.fewest :]
        ids = {pick.id for pick in chosen}
        return tuple(pick.id for pick in self.picks if pick.id in ids)


def _cost(picks: list[Candidate]) -> int:
    return sum(pick.cost for pick in picks)


def _best(picks: list[Candidate], room: int, fewest: int = 0) -> list[Candidate]:
    """Return the picks that are worth most within `room`, and at least `fewest` if they fit."""
    if room < 0:
        return []
    if _cost(picks) <= room:
        return picks
    items = tuple((pick.cost, pick.points) for pick in picks)
    best = _knapsack(items, room, 0)
    if len(best) < fewest:
        best = _knapsack(items, room, fewest)
    return [picks[at] for at in best]


@lru_cache(maxsize=1024)
def _knapsack(items: tuple[tuple[int, int], ...], room: int, fewest: int) -> tuple[int, ...]:
    """Return the indexes of the (cost, points) items that are worth most within `room`.

    Having `fewest` items comes before points. Earlier items win ties.
    """
    # For each total cost and number of items (counted up to `fewest`), the best points and items.
    best: dict[tuple[int, int], tuple[int, tuple[int, ...]]] = {(0, 0): (0, ())}
    for at, (cost, points) in enumerate(items):
        for (spent, count), (worth, taken) in list(best.items()):
            key = spent + cost, min(count + 1, fewest)
            if key[0] <= room and (key not in best or best[key][0] < worth + points or not cost):
                best[key] = (worth + points, (*taken, at))
    ranked = [(count, worth, 0 in taken, taken) for (_, count), (worth, taken) in best.items()]
    return max(ranked, key=lambda each: each[:-1])[-1]
