"""What happens at the locations."""

from collections.abc import Sequence

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import dice_sum
from heroclix_solo.chronicle.wording import OURS, Reasons, Scene, sentence, warren, word
from heroclix_solo.engine.campaign import events as ev
from heroclix_solo.engine.campaign.benefits import benefit_text, benefits_at
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import listing

_CHOSEN: Reasons = (["The players choose the locations and their maps."], warren("2.2"))
_ONE_BENEFIT = "Each team may use one location that it holds, each round."
_LOANS: Reasons = (
    ["An owner may lend a location for one round. The borrower uses it, and may lose it."],
    warren("4.0", "the length of a loan"),
)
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
_MOVED = {
    "claimed": "{team} moved into {place}",
    "spoils": "{place} went to {team} with the spoils",
}
_SKIPPED = {
    "no_location": "No location offers {} a benefit",
    "nothing_usable": "No benefit is of use to {} this round",
    "declined": "No benefit for {} this round",
}

word(
    ev.LocationAdded,
    lambda e, n: f"{n.place(e.location.id)} appears on the map, at {n.site(e.location.site)}",
    _CHOSEN,
    kind="places",
    names=lambda e, n: n.places.update({e.location.id: e.location}),
)


def _edited(e: ev.LocationEdited, n: Names) -> str:
    table = f", played on “{e.table_map}”" if e.table_map else ""
    return f"{n.place(e.location)} now stands at {n.site(e.site)}{table}"


def _moved(e: ev.LocationEdited, n: Names) -> None:
    n.places[e.location] = evolve(n.places[e.location], site=e.site)


word(ev.LocationEdited, _edited, _CHOSEN, "places", names=_moved)


def taken(e: ev.LocationTaken | ev.TurfTaken, place: str, n: Names) -> str:
    team, previous = n.team(e.team), n.team(e.previous)
    return _TAKEN[e.why].format(place=n.place(place), team=team, previous=previous)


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
    lambda e, n: taken(e, e.location, n),
    _why_taken,
    kind="places",
    news=lambda e, n: _MOVED.get(e.why, "").format(place=n.place(e.location), team=n.team(e.team)),
)


def _asked(e: ev.Asked, n: Names) -> str:
    q = e.question
    if q.kind == "loan":
        ally, lender = n.team(q.subject), n.team(q.team)
        return f"{n.place(q.location)} is offered on loan to {ally} by {lender}"
    if q.kind == "destroy":
        return f"The fate of {n.place(q.location)} lies with {n.team(q.team)}"
    return ""


def _withdrawn(e: ev.Withdrawn, n: Names) -> str:
    q = e.question
    if q.kind == "loan":
        return f"The loan of {n.place(q.location)} is refused by {n.team(q.subject)}"
    return f"{n.place(q.location)} is left standing"


def _why_asked(e: ev.Asked | ev.Withdrawn, s: Scene) -> Reasons:
    if e.question.kind == "benefit":
        return [_ONE_BENEFIT], warren("3.12")
    if e.question.kind == "destroy":
        return ["Anyone frozen inside dies with the location."], OURS
    return _LOANS


word(ev.Asked, _asked, _why_asked, leads_to=(ev.BenefitRolled,))
word(ev.Withdrawn, _withdrawn, _why_asked, "places")
word(
    ev.LocationLent,
    lambda e, n: f"{n.place(e.location)} is lent to {n.team(e.borrower)} by {n.team(e.team)}",
    _LOANS,
    kind="places",
    news=lambda e, n: f"{n.team(e.team)} lent {n.place(e.location)} to {n.team(e.borrower)}",
)
word(
    ev.LoanEnded,
    lambda e, n: f"{n.place(e.location)} returns to {n.team(e.team)}",
    _LOANS,
    "places",
)
word(
    ev.LocationDestroyed,
    lambda e, n: f"{n.place(e.location)} is destroyed by {n.team(e.team)}",
    (["An owner may destroy a location, for good."], warren("4.0")),
    kind="places",
    news=lambda e, n: f"{n.team(e.team)} destroyed {n.place(e.location)}",
)


def _why_used(e: ev.BenefitUsed, s: Scene) -> Reasons:
    offers = benefits_at(s.campaign, s.campaign.locations[e.location])
    offered = f"This one offers {listing(map(benefit_text, offers), 'or')}."
    return [_ONE_BENEFIT, offered], s.place(e.location)


def _in_a_row(e: Event, later: Sequence[Event], n: Names) -> str:
    return " ".join(sentence(each, n) for each in (e, *later))


word(
    ev.BenefitUsed,
    lambda e, n: f"{n.place(e.location)} is put to use by {n.team(e.team)}",
    _why_used,
    kind="places",
    undo="",
    leads_to=(ev.Asked, ev.MemberChanged, ev.PointsChanged),
    absorbs=lambda e, later: isinstance(later, ev.PermitGranted),
    merged=_in_a_row,
)


def _rolled(e: ev.BenefitRolled, n: Names) -> str:
    what = f"to revive {n.member(e.figure)}" if e.figure else f"for {n.team(e.team)}"
    end = "succeeds" if e.succeeded else "fails"
    return f"The roll {what} at {n.place(e.location)} {end}: {e.total}, needing {e.needed}"


def _revived(e: ev.BenefitRolled, n: Names) -> str:
    return f"{n.member(e.figure)} was brought back from the ice" if e.figure and e.succeeded else ""


_GAINS = (ev.PointsChanged, ev.PermitGranted, ev.ConditionChanged)
word(
    ev.BenefitRolled,
    _rolled,
    lambda e, s: ([dice_sum(e.dice), f"It takes {e.needed} or more."], s.place(e.location)),
    kind="places",
    news=_revived,
    absorbs=lambda e, later: isinstance(later, _GAINS),
    merged=_in_a_row,
)
word(
    ev.BenefitSkipped,
    lambda e, n: _SKIPPED[e.why].format(n.team(e.team)),
    ([_ONE_BENEFIT], warren("3.12")),
)
