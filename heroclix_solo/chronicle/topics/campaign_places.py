"""What happens at the locations, and to a turf war's neighbourhoods."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import dice_sum, spelled
from heroclix_solo.chronicle.wording import (
    OURS,
    WHY,
    YOUR_CHANGE,
    Reasons,
    Scene,
    Wording,
    explains,
    from_row,
    tells,
    warren,
)
from heroclix_solo.engine.battle import threat
from heroclix_solo.engine.campaign import pressure, turf
from heroclix_solo.engine.campaign.benefits import benefit_text, benefits_at
from heroclix_solo.engine.campaign.events.places import (
    BenefitRolled,
    BenefitUsed,
    LocationTaken,
)
from heroclix_solo.engine.campaign.events.turf import (
    Forfeited,
    ThreatMoved,
    TurfDealt,
    TurfTaken,
)
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.text import listing

_BACKING_DOWN = (
    "A team that passes when it could attack, or gives up an attack before any KO, loses a "
    "neighbourhood, but never its Headquarters."
)


@explains
def _why_location_taken(event: LocationTaken, scene: Scene) -> Reasons:
    if scene.campaign.turf:
        return ["A location goes with its neighbourhood."], OURS
    if event.why == "dealt":
        return ["The locations are dealt out at random."], warren("2.2")
    if event.why == "won":
        return ["The winner of a battle takes its location."], warren("3.5")
    rule = "A fallen team's locations go to its conqueror. With none, they stand empty."
    return [rule, "A team claims an empty location by spending its mission."], OURS


@tells
def _turf_dealt(event: TurfDealt, names: Names) -> Wording:
    sentence = "The neighbourhoods are no longer fought over"
    if event.turf:
        sentence = f"The city is carved into {spelled(len(event.turf), 'neighbourhood')}"
    why = ["Each team is dealt turf in one piece around its Headquarters."], OURS
    return Wording(sentence, why, "places")


@explains
def _why_turf_taken(event: TurfTaken, scene: Scene) -> Reasons:
    siege = "A Headquarters that holds out takes the turf beside it, until the siege is lifted."
    rule = {
        "won": "The winner of a battle holds its neighbourhood.",
        "claimed": "Claiming empty turf spends a team's mission.",
        "founded": "A team holds its Headquarters' turf.",
        "countered": siege,
        "forfeited": _BACKING_DOWN,
        "correction": YOUR_CHANGE,
    }.get(event.why, "A fallen team's turf goes to its conqueror. With none, it stands empty.")
    rent, more = scene.campaign.scaled(turf.RENT), scene.campaign.scaled(turf.BOROUGH_RENT)
    return [rule, f"It pays {rent} RP a round, or {more} in a whole borough."], OURS


@tells
def _turf_taken(event: TurfTaken, names: Names) -> Wording:
    wording = from_row(event, names)
    if not event.borough:
        return wording
    borough = f"all of {in_prose(event.borough)}"
    news = f"{names.team(event.team)} now held {borough}"
    return wording._replace(
        sentence=f"{wording.sentence}, and with it {borough}",
        news=wording.news if event.why == "countered" else news,
    )


@tells
def _forfeited(event: Forfeited, names: Names) -> Wording:
    how = "without an attack" if event.how == "passed" else "before any KO"
    claim = f"One that backs down {pressure.MOST_FORFEITS} times cannot take the city."
    sentence = f"The city sees {names.team(event.team)} back down, {how}"
    return Wording(sentence, ([_BACKING_DOWN, claim], OURS), "places")


@tells
def _threat_moved(event: ThreatMoved, names: Names) -> Wording:
    moves = "rises" if event.threat > event.before else "falls"
    rule = (
        f"Threat is the size of a rival's force against you, in percent. A win adds {threat.RISE} "
        f"and a loss takes off {threat.FALL}, within {threat.LEAST} to {threat.MOST}."
    )
    return Wording(f"{names.whose(event.team)} Threat {moves} to {event.threat}", ([rule], OURS))


@explains
def _why_benefit_used(event: BenefitUsed, scene: Scene) -> Reasons:
    offers = benefits_at(scene.campaign, scene.campaign.locations[event.location])
    offered = f"This one offers {listing(map(benefit_text, offers), 'or')}."
    rules, _ = WHY["benefits"]
    return [*rules, offered], scene.location_source(event.location)


@tells
def _benefit_rolled(event: BenefitRolled, names: Names) -> Wording:
    member = names.member(event.figure)
    aim = f"to revive {member}" if event.figure else f"for {names.team(event.team)}"
    result = f"{'succeeds' if event.succeeded else 'fails'}: {event.total}, needing {event.needed}"
    lines = [f"Dice: {dice_sum(event.dice)}.", f"It takes {event.needed} or more."]
    return Wording(
        f"The roll {aim} at {names.place(event.location)} {result}",
        lambda scene: (lines, scene.location_source(event.location)),
        "places",
        news=f"{member} came out of the ice" if event.figure and event.succeeded else "",
    )
