"""The three temperaments, as the numbers by which they differ."""

from heroclix_solo.engine.campaign.state import Temperament
from heroclix_solo.engine.records import record

ABOUT: dict[Temperament, str] = {
    "raider": "Takes risks, goes for Headquarters early, and spares no captive.",
    "builder": "Picks safe fights, gathers locations and staff, and strikes late.",
    "avenger": "Remembers who attacked it, and pays them back.",
}


@record
class Nature:
    title: str  # as a reason names it
    leader_share: float  # of its starting RP
    staff_liking: float  # a point of staff against a point of sidekick
    heir_worth: int  # what a second leader is worth beyond its points
    caution: float  # the weight of its own losses
    malice: float  # the weight of the enemy's
    greed: float  # the weight of a location
    vengeance: float  # the worth of beating a team, for each of its recent attacks
    least_odds: float  # for any fight that it picks
    siege_odds: float  # for a Headquarters; 300 against 250 is 63%, so it must be less
    patience: int  # rounds that a new team's Headquarters is left alone
    champion: bool = False  # on a small purse it starts with a leader alone
    merciless: bool = False  # it destroys every captive
    lends: bool = False


NATURES: dict[Temperament, Nature] = {
    "raider": Nature(
        "a raider", leader_share=0.4, staff_liking=2.2, heir_worth=25, caution=0.7, malice=0.8,
        greed=0.8, vengeance=0, least_odds=0.25, siege_odds=0.55, patience=4, champion=True,
        merciless=True,
    ),
    "builder": Nature(
        "a builder", leader_share=0.35, staff_liking=2.2, heir_worth=25, caution=1.2, malice=0.2,
        greed=1.6, vengeance=0, least_odds=0.4, siege_odds=0.62, patience=7, lends=True,
    ),
    "avenger": Nature(
        "an avenger", leader_share=0.4, staff_liking=2.2, heir_worth=18, caution=1, malice=0.4,
        greed=1, vengeance=18, least_odds=0.3, siege_odds=0.6, patience=5, champion=True,
    ),
}  # fmt: skip
