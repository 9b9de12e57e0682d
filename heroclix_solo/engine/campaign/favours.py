"""Each neighbourhood's favour, and the one that a team takes into a battle. They are ours."""

from collections.abc import Iterator

from heroclix_solo.engine.campaign.events.histories import FavoursDealt, FavourTaken
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import (
    LUCK,
    Choice,
    Menu,
    Prompt,
    Roll,
    auto,
    gives,
    rolling,
)
from heroclix_solo.engine.text import listing
from heroclix_solo.engine.traits import Trait


def dealing_prompt(campaign: Campaign) -> Prompt | None:
    """Give each neighbourhood a favour. None is dealt twice until all have been."""
    bare = [area.id for area in campaign.turf if area.favour is None]
    if not (bare and campaign.house.histories and campaign.rules.favours):
        return None

    def dealt(luck: Dice) -> list[Event]:
        deck: list[Trait] = []
        favours = {}
        for area, die in zip(bare, luck, strict=True):
            deck = deck or list(campaign.rules.favours)
            favours[area] = deck.pop(die % len(deck))
        return [FavoursDealt(favours)]

    return rolling("favours", "Deal the favours.", Roll("favours", len(bare), LUCK), dealt)


def on_offer(campaign: Campaign, team: str) -> list[FavourTaken]:
    """List each favour of the team's turf once, with the one that is worth most first."""
    held = campaign.turf_of(team) if campaign.house.histories else []
    offers = {a.favour.key: FavourTaken(team, a.id, a.favour) for a in held if a.favour}
    return sorted(offers.values(), key=lambda offer: -offer.favour.worth)


def best(campaign: Campaign, team: str) -> Trait | None:
    """Return the favour that is worth most to the team, which the map's odds count on."""
    offers = on_offer(campaign, team)
    return offers[0].favour if offers else None


def taking_prompt(campaign: Campaign) -> Prompt | None:
    """Give each team of the mission its best favour. The player may change it at the briefing."""
    waiting = (on_offer(campaign, s.team) for s in campaign.engaged.sides if s.favour is None)
    taken = [offers[0] for offers in waiting if offers]
    return auto(*taken) if taken else None


def change_menu(campaign: Campaign) -> Menu:
    """Offer the favours of each team of the player's that has a choice of them."""
    own = [side for side in campaign.engaged.sides if campaign.teams[side.team].runner is None]

    def choices() -> Iterator[Choice]:
        for offers in (on_offer(campaign, side.team) for side in own):
            for each in offers if len(offers) > 1 else ():
                favour = each.favour
                yield Choice(f"favour {favour.key}", favour.name, gives(each), detail=favour.rule)

    in_hand = listing(side.favour.name for side in own if side.favour)
    return Menu("favour", f"Swap {in_hand} for another favour", choices, folded=True)
