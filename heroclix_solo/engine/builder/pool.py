"""The pool of miniatures that are still free, and building one force from them.

To build a force, the pool draws a theme, such as the X-Men, and gives each free figure a
*penalty*: how badly it would fit. It then fills the force many times over, taking the figures
with the least penalty give or take some chance, and keeps the attempt with the fewest flaws.
"""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from copy import copy
from typing import TypeVar

from attrs import define, evolve

from heroclix_solo.engine.builder.themes import (
    Loyalties,
    Theme,
    commonest_side,
    distance,
    force_name,
    loyalties_of,
    main_theme,
)
from heroclix_solo.engine.catalogue import Offer
from heroclix_solo.engine.figures import Alignment, Figure, Roster, lowered
from heroclix_solo.engine.records import record
from heroclix_solo.engine.text import identity

FEWEST, USUAL, MOST_SUPERS, MOST = 3, 5, 8, 12  # figures in a force
FULL = 0.92  # Two forces with this share of their points are within 10% of each other.
ATTEMPTS = 24
SHORTLIST = 16
PLENTY = 1500  # Each seed looks at a different part of a collection that is larger than this.
# These are on the scale of `themes.distance`, where a team's neighbour is 1.5 from it.
MOST_RANDOM_PENALTY = 2.0  # so that forces vary
PLAYED_LATELY_PENALTY = 2.0
# An attempt at a force is scored on the same scale, so a broken rule outweighs any bad looks.
BROKEN_RULE, NO_BOSS = 100, 500
UNSPENT_POINTS = 2.0  # for all of them, and in proportion for fewer
NO_LEADER, ONLY_STAFF, EACH_FROM_USUAL_NUMBER = 0.3, 0.6, 0.3
# A theme's chance of being drawn is multiplied by each of these that applies to it.
WITHOUT_LEADER, WITHOUT_BOSS = 0.8, 0.001
OTHER_WORLD, SAME_CORNER = 0.05, 3  # as the foe's
NAME_TAKEN_OR_HERO_BOSS = 0.1
STALE_MEMBER = 0.3  # what a member who was played lately counts as

T = TypeVar("T")


@record
class Wanted:
    """What a force is to be built as."""

    points: int  # the most that it may cost, without the figures that it is `joining`
    side: Alignment | None = None
    fewest: int = FEWEST
    usual: int = USUAL
    boss: int = 0  # the percentage of its points that one figure is to hold
    joining: tuple[Figure, ...] = ()  # the force that it adds to, which sets the theme
    against: tuple[Figure, ...] = ()  # its enemies, from whose corner of the comics it comes
    most: int = MOST
    leader: str = ""  # the name of a figure to build it round, if that one is free and fits


@define
class Built:
    name: str
    offers: tuple[Offer, ...]  # the leader first, and staff once for each copy
    wanted: Wanted  # with the side that the force turned out to be on
    namesakes: Container[str]  # the names that more than one miniature has

    @property
    def points(self) -> int:
        return sum(offer.cost for offer in self.offers)

    @property
    def roster(self) -> Roster:
        """The force as a list. A figure has its set and number only if they help to find it."""
        entries = []
        for offer in {each.id: each for each in self.offers}.values():
            staff, copies = offer.staff or offer.entry.staff, self.offers.count(offer)
            entry = evolve(offer.entry, costs=(offer.cost,), staff=staff, copies=copies)
            if entry.name not in self.namesakes:
                entry = evolve(entry, set="", number="")
            entries.append(entry)
        return Roster(self.name, tuple(entries))


@define(eq=False)
class _Candidate:
    offer: Offer
    cost: int
    loyalties: Loyalties
    played_lately: bool
    own_penalty: float  # whatever the theme

    def is_named(self, wanted: Wanted) -> bool:
        return self.offer.entry.name == wanted.leader

    def may_lead(self, wanted: Wanted) -> bool:
        if wanted.boss:
            return 100 * self.cost >= wanted.boss * wanted.points
        return self.offer.entry.leadership


Penalties = dict[_Candidate, float]


class Pool:
    """Each force that is built leaves the pool, so no miniature or super serves twice."""

    def __init__(
        self,
        offers: Iterable[Offer],
        seed: int,
        recent: Iterable[str] = (),
        in_use: Mapping[str, int] | None = None,
        due: Container[str] = (),
    ) -> None:
        """`recent` names who fought lately, and `due` any who will be asked for as leaders.

        `in_use` counts copies by `Offer.source`.
        """
        self._seed = seed
        self._used = Counter(in_use)
        self._supers_used = frozenset[str]()
        self._names_used = frozenset[str]()
        offers = [offer for offer in offers if offer.points]
        names = Counter({offer.source: offer.entry.name for offer in offers}.values())
        self._namesakes = {name for name, miniatures in names.items() if miniatures > 1}
        if len(offers) >= PLENTY:
            step = 1 + len(offers) // PLENTY
            part = self.any_of(range(step))
            offers = [
                each
                for at, each in enumerate(offers)
                if at % step == part or each.entry.name in due
            ]
        recent = set(map(identity, recent))
        self._candidates = []
        for offer in offers:
            lately = offer.identity in recent
            penalty = MOST_RANDOM_PENALTY * self._random()
            if lately:
                penalty += PLAYED_LATELY_PENALTY
            loyalties = loyalties_of(offer.entry, offer.staff)
            self._candidates.append(_Candidate(offer, offer.cost, loyalties, lately, penalty))

    def copy(self) -> "Pool":
        """Return a pool to try something with, which leaves this one as it is."""
        other = copy(self)
        other._used = self._used.copy()
        return other

    def any_of(self, choices: Sequence[T], weights: Sequence[float] | None = None) -> T:
        weights = weights or [1.0] * len(choices)
        left = self._random() * sum(weights)
        for choice, weight in zip(choices, weights, strict=True):
            left -= weight
            if left < 0:
                return choice
        return choices[-1]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self._random())

    def costs(self) -> list[tuple[int, int]]:
        """Return the least and the most that each figure which can still serve may cost."""
        supers: dict[str, list[int]] = {}
        staff = []
        for each in self._free():
            if each.offer.staff:
                staff += [(each.cost, each.cost)] * min(MOST, self._copies_left(each.offer))
            else:
                supers.setdefault(each.offer.identity, []).append(each.cost)
        return [*staff, *((min(costs), max(costs)) for costs in supers.values())]

    def has_both_sides(self) -> bool:
        """Say whether heroes and villains each make up a fifth of the pool, and so can fight."""
        sides = Counter(each.loyalties.side for each in self._candidates)
        return 5 * min(sides["hero"], sides["villain"]) >= len(self._candidates) > 0

    def side_of(self, name: str) -> Alignment | None:
        return commonest_side(
            each.loyalties for each in self._candidates if each.offer.entry.name == name
        )

    def set_aside(self, name: str, figures: Iterable[Figure]) -> None:
        """Take out a force that is settled already, whether it was built or pasted."""
        self._names_used |= {name}
        copies = Counter((identity(figure.name), figure.rank) for figure in figures)
        names = {name for name, _ in copies}
        # Each copy uses up one miniature of that name, or of a former name, and of that rank.
        for offer in (each.offer for each in self._candidates):
            for known_as in names & offer.entry.names:
                figure = (known_as, offer.entry.rank)
                self._supers_used |= {offer.identity}
                taken = min(copies[figure], self._copies_left(offer))
                self._used[offer.source] += taken
                copies[figure] -= taken

    def build(self, wanted: Wanted, barred: Iterable[str] = ()) -> Built:
        """Take out the nearest force to what is wanted. It may be short, or even empty.

        `barred` names figures that are kept for another force.
        """
        kept = set(map(identity, barred))
        free = [
            each
            for each in self._free()
            if each.cost <= wanted.points and each.offer.identity not in kept
        ]
        named = [each for each in free if each.is_named(wanted)]
        theme = self._draw_theme(free, wanted, named)
        distances = {kind: distance(kind, theme) for kind in {each.loyalties for each in free}}
        penalties = {each: distances[each.loyalties] + each.own_penalty for each in free}
        shortlist = _shortlist(penalties, wanted)
        spreads = (1 + number / 6 for number in range(ATTEMPTS))
        attempts = [self._attempt(shortlist, wanted, spread) for spread in spreads]
        chosen = min(attempts, key=lambda attempt: _flaws(attempt, penalties, wanted))
        # The costliest leader comes first, or with a boss the costliest figure. A leader who was
        # asked for goes before either.
        chosen.sort(key=lambda each: (not (each.offer.entry.leadership or wanted.boss), -each.cost))
        chosen.sort(key=lambda each: not each.is_named(wanted))
        offers = tuple(each.offer for each in chosen)
        figures = [*wanted.joining, *(offer.figure("") for offer in offers)]
        luck = self.any_of(range(60))
        name = force_name(figures, theme.side, self._names_used, luck, wanted.boss > 0)
        self._names_used |= {name}
        self._supers_used |= {offer.identity for offer in offers}
        self._used.update(offer.source for offer in offers)
        return Built(name, offers, evolve(wanted, side=theme.side), self._namesakes)

    def _random(self) -> float:
        """Return the next number from 0 to 1. The engine may not import `random`.

        This is Knuth's 64-bit linear congruential generator, with the high bits mixed in.
        """
        self._seed = (self._seed * 6364136223846793005 + 1442695040888963407) % 2**64
        self._seed ^= self._seed >> 29
        return self._seed / 2**64

    def _copies_left(self, offer: Offer) -> int:
        return offer.entry.copies - self._used[offer.source]

    def _free(self) -> list[_Candidate]:
        return [
            each
            for each in self._candidates
            if self._copies_left(each.offer) > 0
            and (each.offer.staff or each.offer.identity not in self._supers_used)
        ]

    def _draw_theme(
        self, free: Sequence[_Candidate], wanted: Wanted, named: Sequence[_Candidate]
    ) -> Theme:
        """Pick the theme of a new force, unless those whom it joins or its leader have set it."""
        if settled := wanted.joining or [each.offer.figure("") for each in named]:
            theme = main_theme(settled)
            return evolve(theme, side=wanted.side or theme.side)
        sides = (wanted.side, None) if wanted.side else ("hero", "villain", None)
        members: dict[Theme, list[_Candidate]] = {}
        for each in free:
            for theme in each.loyalties.themes:
                if each.loyalties.side in sides and theme.side in sides:
                    members.setdefault(theme, []).append(each)
        if not members:
            return Theme("", wanted.side)
        foe = main_theme(wanted.against)
        weights = [self._weight(theme, members[theme], wanted, foe) for theme in members]
        theme = self.any_of(list(members), weights)
        side = commonest_side(each.loyalties for each in members[theme])
        return evolve(theme, side=wanted.side or side)

    def _weight(self, theme: Theme, members: list[_Candidate], wanted: Wanted, foe: Theme) -> float:
        """Return how likely a theme is to be drawn.

        The likeliest has figures that were not played lately, can fill the force, has a leader,
        and comes from the foe's corner of the comics.
        """
        people = {each.offer.identity: each for each in members}.values()
        fresh = sum(STALE_MEMBER if each.played_lately else 1 for each in people)
        filled = min(1, sum(each.cost for each in people) / wanted.points)
        weight: float = min(fresh, USUAL) ** 1.5 * filled**2
        if not any(each.may_lead(wanted) for each in members):
            weight *= WITHOUT_BOSS if wanted.boss else WITHOUT_LEADER
        if foe.world and theme.world:
            if theme.world != foe.world:
                weight *= OTHER_WORLD
            elif theme.corner == foe.corner:
                weight *= SAME_CORNER
        is_taken = theme.name.lower() in lowered(self._names_used)
        if is_taken or (wanted.boss and theme.side == "hero"):
            weight *= NAME_TAKEN_OR_HERO_BOSS
        return weight

    def _attempt(self, penalties: Penalties, wanted: Wanted, spread: float) -> list[_Candidate]:
        """Fill a force once. The greater the `spread`, the more is left to chance."""
        # Each attempt has its own dislike of figures that cost more, or less, than the usual.
        usual_cost = wanted.points / wanted.usual
        against_costly = 2 * self._random()
        against_cheap = 2 * (spread - 1) * self._random()

        def rank(candidate: _Candidate) -> float:
            excess = candidate.cost / usual_cost - 1
            for_cost = max(against_costly * excess, -against_cheap * excess)
            return penalties[candidate] + for_cost + spread * self._random()

        order = sorted(penalties, key=rank)
        # A force with a boss always starts from its leader, and any other does half the time.
        if not wanted.joining and (wanted.boss or self._random() < 0.5):
            leaders = [each for each in order if each.may_lead(wanted)]
            order = leaders[:1] + order
        order = [each for each in order if each.is_named(wanted)][:1] + order
        # Figures are taken in that order, each leaving room for the fewest that are still needed.
        cheapest = min((each.cost for each in order), default=0)
        chosen: list[_Candidate] = []
        room = wanted.points
        for each in order:
            copies = self.any_of((1, 2, 3)) if each.offer.staff else 1
            for _ in range(copies):
                if room <= (1 - FULL) / 2 * wanted.points and len(chosen) >= wanted.fewest:
                    return chosen
                for_the_rest = cheapest * max(0, wanted.fewest - len(chosen) - 1)
                fits = each.cost <= room - for_the_rest and len(chosen) < wanted.most
                if fits and self._may_join(each.offer, chosen):
                    chosen.append(each)
                    room -= each.cost
        if not chosen and order and wanted.fewest > 1:
            return self._attempt(penalties, evolve(wanted, fewest=wanted.fewest - 1), spread)
        return chosen

    def _may_join(self, offer: Offer, chosen: list[_Candidate]) -> bool:
        if offer.staff:
            copies = [each for each in chosen if each.offer.source == offer.source]
            return len(copies) < self._copies_left(offer)
        supers = [each.offer.identity for each in chosen if not each.offer.staff]
        return offer.identity not in supers and len(supers) < MOST_SUPERS


def _shortlist(penalties: Penalties, wanted: Wanted) -> Penalties:
    """Keep the best fitting candidates, with enough of every cost to fill any force."""
    ranked = sorted(penalties, key=penalties.__getitem__)
    usual_cost = wanted.points / max(wanted.usual, wanted.fewest, 1)
    kept = (
        ranked[: 2 * SHORTLIST]
        + [each for each in ranked if each.cost <= usual_cost][:SHORTLIST]
        + [each for each in ranked if each.cost > usual_cost][:SHORTLIST]
        + [each for each in ranked if each.may_lead(wanted)][:3]
        + [each for each in ranked if each.is_named(wanted)]
        + sorted(ranked, key=lambda each: each.cost)[:FEWEST]
        + sorted(ranked, key=lambda each: -each.cost)[:MOST_SUPERS]
    )
    return {each: penalties[each] for each in kept}


def _flaws(chosen: list[_Candidate], penalties: Penalties, wanted: Wanted) -> float:
    """Score an attempt, where less is better."""
    unspent = 1 - sum(each.cost for each in chosen) / max(wanted.points, 1)
    is_led = any(each.may_lead(wanted) for each in chosen)

    # The rules are broken by too few figures, too few points, or the lack of a boss.
    broken: float = BROKEN_RULE * max(0, wanted.fewest - len(chosen))
    if unspent > 1 - FULL:
        broken += BROKEN_RULE * (1 + unspent)
    if wanted.boss and not is_led:
        broken += NO_BOSS

    # The rest says how little the figures look like a team that someone chose.
    looks = sum(penalties[each] for each in chosen) / max(len(chosen), 1)
    looks += UNSPENT_POINTS * unspent
    looks += EACH_FROM_USUAL_NUMBER * abs(len(chosen) - wanted.usual)
    if not wanted.joining and not is_led:
        looks += NO_LEADER
    if all(each.offer.staff for each in chosen):
        looks += ONLY_STAFF
    return broken + looks
