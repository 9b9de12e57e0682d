"""What a campaign would be like with a collection, for setup to say before the draft."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from heroclix_solo.engine.builder.pool import FEWEST, Pool
from heroclix_solo.engine.campaign import sizes
from heroclix_solo.engine.campaign.founding import size_for
from heroclix_solo.engine.campaign.house import HouseRules
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.campaign.showdown import EARLIEST
from heroclix_solo.engine.catalogue import Catalogue, Offer
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.text import counted

OPEN_ENDED = 5, 20  # Most campaigns that go to the last team standing take this many rounds.
ROSTER = 6  # A team needs this many figures, with those that it hires.
# These house rules cure what `book_warning` warns of. Each has its value as it would be typed.
FULLER_WAR = {"auto_size": "on", "hired_help": "on", "safe_rounds": "3"}


def book_warning(house: HouseRules) -> str:
    """Warn of what the book's own sizes lead to, unless a house rule has been set against it."""
    if house.turf or house.size or house.auto_size or house.hired_help or house.safe_rounds:
        return ""
    return (
        "By the book, most battles have a side of one figure, and a rush on a Headquarters can "
        "end the war in round 2."
    )


class Advice(NamedTuple):
    line: str  # how many battles a team would have, and of what size
    warning: str | None


def advise(rules: Rules, entries: Sequence[Entry], teams: int) -> Advice:
    house = rules.house
    offers = list(Catalogue(lambda: entries, factions=rules.factions).offers.values())
    size = house.size or (size_for(offers, teams) if house.auto_size else 0)

    if size:
        line = f"{_battles(house)}, of {size} points a side and up."
        return Advice(line, _too_small(offers, teams, size))
    streets = (m.attacker.points for m in rules.missions.values() if m.place == "open")
    usual = min(filter(None, streets), default=100)
    line = f"{_battles(house)}, most of {usual} points a side or less."
    return Advice(line, _unsuited(offers, rules, usual))


def _battles(house: HouseRules) -> str:
    """Say how many battles a team has. It attacks once a round, and is attacked as often."""
    if house.showdown:
        return f"{2 * min(EARLIEST, house.showdown)} to {2 * house.showdown + 3} battles"
    if house.end == "never":
        return "Endless battles"
    fewest, most = OPEN_ENDED
    if house.end == "rounds":
        fewest, most = min(fewest, house.rounds), house.rounds
    return f"{fewest * 3 // 2} to {2 * most} battles"


def _too_small(offers: list[Offer], teams: int, size: int) -> str | None:
    """Warn if the collection has too few figures for the size, or too dear."""
    costs = [most for _, most in Pool(offers, 0).costs()]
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
    """Warn if the figures are too dear for the book, which was written for the first sets."""
    costs = [offer.points for offer in offers if offer.points]
    if not costs or 2 * median(costs) <= street:
        return None
    return (
        f"Your usual figure costs {median(costs):.0f}. These rules start a team with "
        f"{rules.house.starting_rp} RP and fight at {street} points, so most forces will be one or "
        "two figures. Set a battle size, or play the turf war."
    )
