"""What happens at the locations, and to a turf war's neighbourhoods."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import dice_sum, spelled
from heroclix_solo.chronicle.wording import (
    OURS,
    YOUR_CHANGE,
    Reasons,
    Scene,
    Wording,
    tells,
    warren,
)
from heroclix_solo.engine.battle import threat
from heroclix_solo.engine.campaign import pressure, turf
from heroclix_solo.engine.campaign.benefits import benefit_text, benefits_at
from heroclix_solo.engine.campaign.events.places import (
    Asked,
    BenefitRolled,
    BenefitSkipped,
    BenefitUsed,
    LoanEnded,
    LocationAdded,
    LocationDestroyed,
    LocationEdited,
    LocationLent,
    LocationTaken,
    Withdrawn,
)
from heroclix_solo.engine.campaign.events.turf import (
    Forfeited,
    ScenarioDrawn,
    TableMapNoted,
    ThreatMoved,
    TurfDealt,
    TurfTaken,
)
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.text import listing

_CHOSEN = ["The players choose the locations and their maps."], warren("2.2")
_ONE_BENEFIT = "Each team may use one location that it holds, each round."
_BENEFITS = [_ONE_BENEFIT], warren("3.12")
_LENDING = "An owner may lend a location for one round. The borrower uses it, and may lose it."
_LOANS = [_LENDING], warren("4.0", "the length of a loan")
_BACKING_DOWN = (
    "A team that passes when it could attack, or gives up an attack before any KO, loses a "
    "neighbourhood, but never its Headquarters."
)
_DESTROYING = ["Anyone frozen inside dies with the location."], OURS


@tells
def _added(event: LocationAdded, names: Names) -> Wording:
    place, site = names.place(event.location.id), names.site(event.location.site)
    return Wording(f"{place} appears on the map, at {site}", _CHOSEN, "places")


@tells
def _edited(event: LocationEdited, names: Names) -> Wording:
    sentence = f"{names.place(event.location)} now stands at {names.site(event.site)}"
    if event.table_map:
        sentence += f", played on “{event.table_map}”"
    return Wording(sentence, _CHOSEN, "places")


def _changes_hands(place: str, event: LocationTaken | TurfTaken, names: Names) -> str:
    team = names.team(event.team)
    return {
        "dealt": f"{place} is dealt to {team}",
        "won": f"{place} falls to {team}",
        "claimed": f"{place} is claimed by {team}",
        "spoils": f"{place} goes to {team} as the spoils of war",
        "abandoned": f"{place} is left empty by {names.team(event.previous)}",
        "forfeited": f"{place} slips from {names.team(event.previous)}, and stands empty",
        "founded": f"{place} becomes the home of {team}",
        "countered": f"{place} falls to {team} in the counterattack",
        "correction": f"{place} now belongs to {team}",
    }[event.why]


@tells
def _location_taken(event: LocationTaken, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        if scene.campaign.turf:
            return ["A location goes with its neighbourhood."], OURS
        if event.why == "dealt":
            return ["The locations are dealt out at random."], warren("2.2")
        if event.why == "won":
            return ["The winner of a battle takes its location."], warren("3.5")
        rule = "A fallen team's locations go to its conqueror. With none, they stand empty."
        return [rule, "A team claims an empty location by spending its mission."], OURS

    place = names.place(event.location)
    news = f"{names.team(event.team)} moved into {place}" if event.why == "claimed" else ""
    if event.why == "spoils":
        news = f"{names.team(event.team)} also seized {place}"
    return Wording(_changes_hands(place, event, names), why, "places", news=news)


@tells
def _turf_dealt(event: TurfDealt, names: Names) -> Wording:
    sentence = "The neighbourhoods are no longer fought over"
    if event.turf:
        sentence = f"The city is carved into {spelled(len(event.turf), 'neighbourhood')}"
    why = ["Each team is dealt turf in one piece around its Headquarters."], OURS
    return Wording(sentence, why, "places")


@tells
def _turf_taken(event: TurfTaken, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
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

    place, team = names.place(event.neighbourhood), names.team(event.team)
    sentence = _changes_hands(place, event, names)
    news = f"{team} moved into {place}" if event.why == "claimed" else ""
    if event.borough:
        sentence += f", and with it all of {in_prose(event.borough)}"
        news = f"That gave {team} all of {in_prose(event.borough)}"
    if event.why == "countered":
        news = f"In the counterattack, {team} took {place}"
    return Wording(sentence, why, "places", news=news)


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


@tells
def _table_map_noted(event: TableMapNoted, names: Names) -> Wording:
    table_map = f"“{event.table_map}”" if event.table_map else "any map"
    sentence = f"{names.place(event.neighbourhood)} is played on {table_map}"
    return Wording(sentence, ([YOUR_CHANGE], OURS), "places")


@tells
def _scenario_drawn(event: ScenarioDrawn, names: Names) -> Wording:
    return Wording("", (["A street's scenario is drawn again after a battle there."], OURS))


@tells
def _asked(event: Asked, names: Names) -> Wording:
    question = event.question
    place, team = names.place(question.location), names.team(question.team)
    if question.kind == "loan":
        borrower = names.team(question.subject)
        return Wording(f"{place} is offered on loan to {borrower} by {team}", _LOANS)
    if question.kind == "destroy":
        return Wording(f"The fate of {place} lies with {team}", _DESTROYING)
    return Wording("", _BENEFITS)


@tells
def _withdrawn(event: Withdrawn, names: Names) -> Wording:
    place = names.place(event.question.location)
    if event.question.kind == "loan":
        borrower = names.team(event.question.subject)
        return Wording(f"The loan of {place} is refused by {borrower}", _LOANS, "places")
    return Wording(f"{place} is left standing", _DESTROYING, "places")


@tells
def _lent(event: LocationLent, names: Names) -> Wording:
    place, team = names.place(event.location), names.team(event.team)
    borrower = names.team(event.borrower)
    news = f"{team} lent {place} to {borrower}"
    return Wording(f"{place} is lent to {borrower} by {team}", _LOANS, "places", news=news)


@tells
def _loan_ended(event: LoanEnded, names: Names) -> Wording:
    sentence = f"{names.place(event.location)} returns to {names.team(event.team)}"
    return Wording(sentence, _LOANS, "places")


@tells
def _destroyed(event: LocationDestroyed, names: Names) -> Wording:
    place, team = names.place(event.location), names.team(event.team)
    why = ["An owner may destroy a location, for good."], warren("4.0")
    news = f"{team} destroyed {place}"
    return Wording(f"{place} is destroyed by {team}", why, "places", news=news)


@tells
def _benefit_used(event: BenefitUsed, names: Names) -> Wording:
    def why(scene: Scene) -> Reasons:
        offers = benefits_at(scene.campaign, scene.campaign.locations[event.location])
        offered = f"This one offers {listing(map(benefit_text, offers), 'or')}."
        return [_ONE_BENEFIT, offered], scene.location_source(event.location)

    sentence = f"{names.place(event.location)} is put to use by {names.team(event.team)}"
    return Wording(sentence, why, "places", undo="")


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


@tells
def _benefit_skipped(event: BenefitSkipped, names: Names) -> Wording:
    team = names.team(event.team)
    sentences = {
        "no_location": f"No location offers {team} a benefit",
        "nothing_usable": f"No benefit is of use to {team} this round",
        "declined": f"No benefit for {team} this round",
    }
    return Wording(sentences[event.why], _BENEFITS)
