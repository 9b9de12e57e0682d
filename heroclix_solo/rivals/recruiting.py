"""A rival's purchases: its draft, spending permits, and replacing a lost leader."""

from typing import NamedTuple

from heroclix_solo.engine.campaign.draft import at_odds, staff_move, staff_on_offer
from heroclix_solo.engine.campaign.recruiting import best_fit
from heroclix_solo.engine.prompts import Prompt
from heroclix_solo.rivals import shopping, worth
from heroclix_solo.rivals.rival import Decision, Rival

NEAR_ENOUGH = 0.05  # Leaders within this share of its RP from the best price are equally good.
MOST_SAVED = 0.1  # It keeps back this share of its starting RP at most.
LATER_STAFF_WORTH = 0.05  # A point of staff that it can only buy later counts this much.
ENOUGH_STAFF = 150  # More points of staff than this make an option no better.
STAFF_LIKING = 2.2  # A point of staff counts as this many points of a sidekick.
SIZED_LEADER = 3  # Times a leader's share, this comes to about one usual figure.


class StaffOption(NamedTuple):
    faction: str
    now: int  # the points that it could hire at once
    in_all: int  # the points that are free


def recruit(rival: Rival, prompt: Prompt) -> Decision | None:
    """Spend a permit. With no leader it buys nobody else, as every RP may be needed for one."""
    team = rival.team
    if team.leader is None:
        return _buy_leader(rival) or honorary_leader(rival, prompt)
    if team.permit("super") and (decision := buy_super(rival, prompt)):
        return decision
    return _buy_staff(rival, team.rp, team.permitted("staff"))


def _buy_leader(rival: Rival) -> Decision | None:
    rp = rival.team.rp
    pick = (
        best_fit(rival.market, rp, leading=True)
        or shopping.dearest(rival, shopping.leaders(rival, min(rp, rival.dearest_leader)))
        or shopping.dearest(rival, shopping.leaders(rival, rp))
    )
    reason = f"It has no leader, and this is the best that {rp} RP will buy."
    return Decision(("recruit", pick.id), reason) if pick else None


def honorary_leader(rival: Rival, prompt: Prompt) -> Decision | None:
    if prompt.menu("honorary") is None:
        return None
    team, ceiling = rival.team, rival.dearest_leader
    if own := [figure for figure in team.figures if not figure.staff]:
        heir = max(own, key=lambda figure: (figure.cost <= ceiling, figure.cost))
        reason = f"No leader is to be had, and this is its best super, at {heir.cost}."
        return Decision(("promote", heir.id), reason)
    pick = shopping.dearest(rival, shopping.supers(rival, min(team.rp, ceiling)))
    reason = f"No leader is to be had, and this is the best super for {team.rp} RP."
    return Decision(("honorary", pick.id), reason) if pick else None


def buy_super(rival: Rival, prompt: Prompt) -> Decision | None:
    rp = rival.team.rp
    pick = shopping.best_super(rival, rp)
    if pick is None:
        return None
    reason = f"The best super for the team that {rp} RP will buy."
    if pick.entry.leadership:
        reason = "A second leader, in case the first falls."
    return Decision(("recruit", pick.id), reason)


def _buy_staff(rival: Rival, rp: int, most: int = 99) -> Decision | None:
    """Buy the first of the best staff for that much. The rest follow at the next prompts."""
    basket = shopping.best_staff(rival, rival.team.staff, rp, most)
    if not basket:
        return None
    reason = f"The most staff it can get for {rp} RP."
    if len(basket) > 1:
        points = shopping.total_cost(basket)
        reason = f"With {len(basket) - 1} more, that makes {points} points for {rp} RP."
    return Decision(("recruit", basket[0].id), reason)


def keep_help(rival: Rival, prompt: Prompt) -> Decision | None:
    figures = [rival.team.members[choice.subject].figure for choice in prompt.legal("keep")]
    useful = [figure for figure in figures if figure.cost <= rival.room]
    if not useful or rival.team.leader is None:
        return None
    pick = max(useful, key=lambda figure: figure.cost)
    return Decision(("keep", pick.id), f"{pick.cost} more points, with no permit needed.")


def stop_recruiting(rival: Rival, prompt: Prompt) -> Decision:
    team = rival.team
    reason = f"Nobody that it needs and may recruit is free at {team.rp} RP."
    if team.leader is None and (price := shopping.cheapest_leader(rival)):
        reason = f"It is saving for a leader: {team.rp} RP of {price}."
    return Decision(("done",), reason, routine=True)


def _spendable(rival: Rival) -> int:
    """Return its RP for the draft, less a few if they would let one win pay for a second leader."""
    campaign, rp = rival.campaign, rival.team.rp
    price = shopping.cheapest_leader(rival)
    prizes = [row.rp for row in campaign.rules.results if row.to == "winner"]
    if not price or not prizes or campaign.house.size:
        return rp
    short = price - min(prizes)
    return rp - short if 0 < short <= min(rp, MOST_SAVED * campaign.house.starting_rp) else rp


def first_leader(rival: Rival, prompt: Prompt) -> Decision | None:
    rp, ceiling = rival.team.rp, rival.dearest_leader
    leaders = list(shopping.leaders(rival, min(rp, ceiling)))
    if not leaders:
        if any(shopping.leaders(rival, rp)):
            return Decision(prompt.default, f"No leader within {ceiling} points is free.")
        return None
    aim, reason = _leader_aim(rival)
    if len(leaders) == 1:
        reason = f"The only leader that {rp} RP will buy."
    spendable = _spendable(rival)
    leaders = [offer for offer in leaders if offer.cost <= spendable] or leaders
    margin = min(abs(offer.cost - aim) for offer in leaders) + rp * NEAR_ENOUGH
    pick = rival.any_of([offer for offer in leaders if abs(offer.cost - aim) <= margin])
    return Decision(("recruit", pick.id), reason)


def _leader_aim(rival: Rival) -> tuple[int, str]:
    """Return what it would like to spend on a leader, and why."""
    rp, nature = rival.team.rp, rival.nature
    if rival.campaign.house.size:
        aim = round(rival.campaign.usual_cost * nature.leader_share * SIZED_LEADER)
        return aim, f"A leader of about {aim} points leaves the RP for a full team."
    if nature.champion and rp < rival.street_defence:
        # Followers defend without their leader, but a leader with none defends in person.
        return rp, f"{rp} RP is too little to share out, so it backs one strong leader."
    share = min(round(rp * nature.leader_share), rival.dearest_leader)
    staff = _best_staff_option(rival)
    if staff and min(rp - staff.now, rival.dearest_leader) > share:
        reason = f"Staff can use only {staff.now} of its {rp} RP, which leaves plenty for a leader."
        return rp - staff.now, reason
    return share, f"{nature.title.capitalize()} puts about {share} of its {rp} RP into a leader."


def _best_staff_option(rival: Rival) -> StaffOption | None:
    taken = {team.staff for team in rival.others}
    spendable = _spendable(rival)
    # It spends as it earns, so it never saves up for staff that are dearer than this.
    ceiling = min(rival.largest_force, max(spendable, rival.campaign.purse, worth.PLENTY))
    options = []
    for faction in staff_on_offer(rival.market):
        free = shopping.free_staff(rival, faction, ceiling)
        in_all = sum(offer.cost * rival.market.copies_left(offer) for offer in free)
        if in_all and faction not in taken:
            now = shopping.total_cost(shopping.best_staff(rival, faction, spendable))
            options.append(StaffOption(faction, now, in_all))
    if not options:
        return None
    options = [each for each in options if not at_odds(rival.market, each.faction)] or options
    best = max(map(_score, options))
    return rival.any_of([each for each in options if _score(each) >= best - 1])


def _score(option: StaffOption) -> float:
    return option.now + LATER_STAFF_WORTH * min(option.in_all, ENOUGH_STAFF)


def staff_option(rival: Rival, prompt: Prompt) -> Decision:
    faction, now, in_all = _best_staff_option(rival) or ("", 0, 0)
    partner = prompt.menu("sidekick") and shopping.best_super(rival, rival.team.rp)
    if partner and shopping.appeal(rival, partner) > now * STAFF_LIKING:
        who = "second leader" if partner.entry.leadership else "super"
        reason = f"A {who} of {partner.cost} points beats the {now} it could get in staff."
        return Decision(("sidekick",), reason)
    if not faction:
        return Decision(("later",), "No staff that it could afford are free.")
    when = f"and it can hire {now} at once" if now else "for when it has the RP"
    return Decision(staff_move(faction), f"{in_all} points of them are free, {when}.")


def late_staff_option(rival: Rival, prompt: Prompt) -> Decision | None:
    if prompt.menu("staff") and (best := _best_staff_option(rival)):
        return Decision(staff_move(best.faction), f"{best.in_all} points of them are free now.")
    return None


def founding_super(rival: Rival, prompt: Prompt) -> Decision:
    reason = "The best fit for the team, at about the usual price."
    if prompt.default == ("done",):
        reason = f"Its {rival.team.rp} RP buys no more."
    return Decision(prompt.default, reason, routine=True)


def first_staff(rival: Rival, prompt: Prompt) -> Decision:
    team = rival.team
    if team.leader is None:
        return Decision(prompt.default, f"Its {team.rp} RP is kept for a leader.", routine=True)
    if decision := _buy_staff(rival, _spendable(rival)):
        return decision
    if _buy_staff(rival, team.rp):
        reason = f"It keeps {team.rp} RP, so that one win pays for a second leader."
        return Decision(prompt.default, reason)
    return Decision(prompt.default, f"Its {team.rp} RP buys no more that it needs.", routine=True)
