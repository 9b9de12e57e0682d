"""What happens at the locations, and to a turf war's neighbourhoods."""

from collections.abc import Sequence

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import dice_sum, spelled
from heroclix_solo.chronicle.wording import (
    OURS,
    YOURS,
    Reasons,
    Scene,
    fill,
    sentence,
    warren,
    word,
)
from heroclix_solo.engine.campaign import events as ev
from heroclix_solo.engine.campaign import turf
from heroclix_solo.engine.campaign.benefits import benefit_text, benefits_at
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import listing

_CHOSEN = ["The players choose the locations and their maps."], warren("2.2")
_ONE_BENEFIT = "Each team may use one location that it holds, each round."
_LENDING = "An owner may lend a location for one round. The borrower uses it, and may lose it."
_LOANS = [_LENDING], warren("4.0", "the length of a loan")
# Of a location or a neighbourhood.
_TAKEN = {
    "dealt": "{place} is dealt to {team}",
    "won": "{place} falls to {team}",
    "claimed": "{place} is claimed by {team}",
    "spoils": "{place} goes to {team} as the spoils of war",
    "abandoned": "{place} is left empty by {previous}",
    "founded": "{place} becomes the home of {team}",
    "countered": "{place} falls to {team} in the counterattack",
    "correction": "{place} now belongs to {team}",
}

word(
    ev.LocationAdded,
    "{location.id:place} appears on the map, at {location.site:site}",
    _CHOSEN,
    "places",
    names=lambda e, n: n.places.update({e.location.id: e.location}),
)
word(
    ev.LocationEdited,
    "{location} now stands at {site:site}{table_map:, played on “{table_map}”|}",
    _CHOSEN,
    "places",
    names=lambda e, n: n.places.update({e.location: evolve(n.places[e.location], site=e.site)}),
)


def _why_taken(e: ev.LocationTaken, s: Scene) -> Reasons:
    if s.campaign.turf:
        return ["A location goes with its neighbourhood."], OURS
    if e.why == "dealt":
        return ["The locations are dealt out at random."], warren("2.2")
    if e.why == "won":
        return ["The winner of a battle takes its location."], warren("3.5")
    rule = "A fallen team's locations go to its conqueror. With none, they stand empty."
    return [rule, "A team claims an empty location by spending its mission."], OURS


word(
    ev.LocationTaken,
    lambda e, n: fill(_TAKEN[e.why], e, n, place=n.place(e.location)),
    _why_taken,
    "places",
    news={"claimed": "{team} moved into {location}", "spoils": "{team} also seized {location}"},
)


def _dealt(e: ev.TurfDealt, n: Names) -> str:
    if not e.turf:
        return "The neighbourhoods are no longer fought over"
    return f"The city is carved into {spelled(len(e.turf), 'neighbourhood')}"


word(
    ev.TurfDealt,
    _dealt,
    (["Each team is dealt turf in one piece around its Headquarters."], OURS),
    "places",
    names=lambda e, n: n.areas.update({area.id: area.name for area in e.turf}),
)


def _turf_taken(e: ev.TurfTaken, later: Sequence[Event], n: Names) -> str:
    text = fill(_TAKEN[e.why], e, n, place=n.place(e.neighbourhood))
    text += f", and with it all of {in_prose(e.borough)}" if e.borough else ""
    inside = [n.place(each.location) for each in later if isinstance(each, ev.LocationTaken)]
    return f"{text}. So does {listing(inside)}" if inside else text


def _turf_news(e: ev.TurfTaken, n: Names) -> str:
    if e.why == "countered":
        return f"In the counterattack, {n.team(e.team)} took {n.place(e.neighbourhood)}"
    if e.borough:
        return f"That gave {n.team(e.team)} all of {in_prose(e.borough)}"
    return f"{n.team(e.team)} moved into {n.place(e.neighbourhood)}" if e.why == "claimed" else ""


def _why_turf_taken(e: ev.TurfTaken, s: Scene) -> Reasons:
    siege = "A Headquarters that holds out takes the turf beside it, until the siege is lifted."
    rule = {
        "won": "The winner of a battle holds its neighbourhood.",
        "claimed": "Claiming empty turf spends a team's mission.",
        "founded": "A team holds its Headquarters' turf.",
        "countered": siege,
        "correction": YOURS[0][0],
    }.get(e.why, "A fallen team's turf goes to its conqueror. With none, it stands empty.")
    rent, more = s.campaign.scaled(turf.RENT), s.campaign.scaled(turf.BOROUGH_RENT)
    return [rule, f"It pays {rent} RP a round, or {more} in a whole borough."], OURS


word(
    ev.TurfTaken,
    lambda e, n: _turf_taken(e, (), n),
    _why_turf_taken,
    "places",
    news=_turf_news,
    absorbs=lambda e, later: isinstance(later, ev.LocationTaken) and later.why == e.why == "won",
    merged=_turf_taken,
)
word(ev.ScenarioDrawn, "", (["A street's scenario is drawn again after a battle there."], OURS))

_ASKED = {
    "loan": "{location} is offered on loan to {subject:team} by {team}",
    "destroy": "The fate of {location} lies with {team}",
}


def _withdrawn(e: ev.Withdrawn, n: Names) -> str:
    refused = "The loan of {location} is refused by {subject:team}"
    return fill(
        refused if e.question.kind == "loan" else "{location} is left standing", e.question, n
    )


def _why_asked(e: ev.Asked | ev.Withdrawn, s: Scene) -> Reasons:
    if e.question.kind == "benefit":
        return [_ONE_BENEFIT], warren("3.12")
    if e.question.kind == "destroy":
        return ["Anyone frozen inside dies with the location."], OURS
    return _LOANS


word(
    ev.Asked,
    lambda e, n: fill(_ASKED.get(e.question.kind, ""), e.question, n),
    _why_asked,
    leads_to=(ev.BenefitRolled,),
)
word(ev.Withdrawn, _withdrawn, _why_asked, "places")
word(
    ev.LocationLent,
    "{location} is lent to {borrower} by {team}",
    _LOANS,
    "places",
    news="{team} lent {location} to {borrower}",
)
word(ev.LoanEnded, "{location} returns to {team}", _LOANS, "places")
word(
    ev.LocationDestroyed,
    "{location} is destroyed by {team}",
    (["An owner may destroy a location, for good."], warren("4.0")),
    "places",
    news="{team} destroyed {location}",
)


def _why_used(e: ev.BenefitUsed, s: Scene) -> Reasons:
    offers = benefits_at(s.campaign, s.campaign.locations[e.location])
    offered = f"This one offers {listing(map(benefit_text, offers), 'or')}."
    return [_ONE_BENEFIT, offered], s.place(e.location)


def _in_a_row(e: Event, later: Sequence[Event], n: Names) -> str:
    return " ".join(sentence(each, n) for each in (e, *later))


word(
    ev.BenefitUsed,
    "{location} is put to use by {team}",
    _why_used,
    "places",
    undo="",
    leads_to=(ev.Asked, ev.MemberChanged, ev.PointsChanged),
    absorbs=(ev.PermitGranted,),
    merged=_in_a_row,
)
word(
    ev.BenefitRolled,
    "The roll {figure:to revive {figure:member}|for {team}} at {location} "
    "{succeeded:succeeds|fails}: {total}, needing {needed}",
    lambda e, s: (
        [f"Dice: {dice_sum(e.dice)}.", f"It takes {e.needed} or more."],
        s.place(e.location),
    ),
    "places",
    news=lambda e, n: (
        f"{n.member(e.figure)} came out of the ice" if e.figure and e.succeeded else ""
    ),
    absorbs=(ev.PointsChanged, ev.PermitGranted, ev.ConditionChanged),
    merged=_in_a_row,
)
word(
    ev.BenefitSkipped,
    {
        "no_location": "No location offers {team} a benefit",
        "nothing_usable": "No benefit is of use to {team} this round",
        "declined": "No benefit for {team} this round",
    },
    ([_ONE_BENEFIT], warren("3.12")),
)
