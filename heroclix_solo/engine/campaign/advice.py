"""What a campaign would be like with a collection, for setup to say before the draft."""

from collections.abc import Sequence
from statistics import median

from heroclix_solo.engine.builder.box import FEWEST, Box
from heroclix_solo.engine.campaign import sizes
from heroclix_solo.engine.campaign.founding import size_for
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.campaign.showdown import EARLIEST
from heroclix_solo.engine.catalogue import Catalogue, Offer
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.records import record
from heroclix_solo.engine.text import counted

OPEN_ENDED = 5, 20  # rounds, in most campaigns that go to the last team standing
ROSTER = 6  # figures that a team needs, with those that it hires


@record
class Advice:
    size: int  # the points a side of a usual battle
    battles: tuple[int, int] | None  # about the fewest and the most for one team; None has no end
    line: str
    warning: str | None = None


def advise(rules: Rules, entries: Sequence[Entry], teams: int) -> Advice:
    house = rules.house
    offers = list(Catalogue(lambda: entries, factions=rules.factions).offers.values())
    size = house.size or (size_for(offers, teams) if house.auto_size else 0)
    streets = (m.attacker.points for m in rules.missions.values() if m.place == "open")
    usual = size or min(filter(None, streets), default=100)
    battles = _battles(rules)
    count = f"{battles[0]} to {battles[1]} battles" if battles else "Endless battles"
    if size:
        line = f"{count}, of {size} points a side and up."
        return Advice(size, battles, line, _too_small(offers, teams, size))
    line = f"{count}, most of {usual} points a side or less."
    return Advice(usual, battles, line, _unsuited(offers, rules, usual))


def _battles(rules: Rules) -> tuple[int, int] | None:
    """A team attacks once a round, and is attacked about as often."""
    house = rules.house
    if house.showdown:
        return 2 * min(EARLIEST, house.showdown), 2 * house.showdown + 3
    if house.end == "never":
        return None
    fewest, most = OPEN_ENDED
    if house.end == "rounds":
        fewest, most = min(fewest, house.rounds), house.rounds
    return fewest * 3 // 2, 2 * most


def _too_small(offers: list[Offer], teams: int, size: int) -> str | None:
    costs = [most for _, most in Box(offers, 0).costs()]
    if not costs:
        return None
    if len(costs) < ROSTER * teams or sum(costs) < sizes.PURSE * size * teams:
        return (
            f"{counted(len(costs), 'figure')} of {sum(costs):,} points in all are too few for "
            f"{teams} teams at {size} points. Play with fewer teams or a smaller size, or add some."
        )
    if FEWEST * median(costs) > 1.25 * size:
        return f"At {size} points, few forces will have three figures. Choose a larger size."
    return None


def _unsuited(offers: list[Offer], rules: Rules, street: int) -> str | None:
    """The book's RP and ceilings were written for the cheap figures of the first sets."""
    costs = [offer.points for offer in offers if offer.points]
    if not costs or 2 * median(costs) <= street:
        return None
    return (
        f"Your usual figure costs {median(costs):.0f}. These rules start a team with "
        f"{rules.house.starting_rp} RP and fight at {street} points, so most forces will be one or "
        "two figures. Set a battle size, or play the turf war."
    )
