"""A rival's draft: its leader, its staff option, and whom it starts with."""

from heroclix_solo.engine.campaign.draft import staff_move
from heroclix_solo.engine.prompts import Prompt
from heroclix_solo.rivals import shopping, worth
from heroclix_solo.rivals.recruiting import why_this_staff, why_this_super
from heroclix_solo.rivals.rival import Decision, Rival
from heroclix_solo.rivals.shopping import price

NEAR_ENOUGH = 0.05  # of its RP: leaders this close to its aim are as good as each other
SMALL_CHANGE = 0.1  # of its starting RP: the most that it keeps back
DEPTH_WORTH = 0.05  # of staff that it can only buy later
DEEP_ENOUGH = 150
SIZED_LEADER = 3  # with its share, about a usual figure


def _nest_egg(rival: Rival) -> int:
    """The RP to keep back, if a few would let its first win pay for a second leader."""
    heir = shopping.cheapest(rival, shopping.shelves(rival).leaders)
    prizes = [row.rp for row in rival.campaign.rules.results if row.to == "winner"]
    short = price(heir) - min(prizes) if heir and prizes else 0
    most = min(rival.team.rp, SMALL_CHANGE * rival.campaign.house.starting_rp)
    saving = shopping.lacks_heir(rival.team) and not rival.campaign.house.size
    return short if saving and 0 < short <= most else 0


def leader(rival: Rival, prompt: Prompt) -> Decision | None:
    rp, ceiling, stock = rival.team.rp, rival.dearest_leader, shopping.shelves(rival).leaders
    leaders = list(shopping.joinable(rival, stock, min(rp, ceiling)))
    if not leaders:
        if any(shopping.joinable(rival, stock, rp)):
            return Decision(prompt.default, f"No leader within {ceiling} points is free.")
        return None
    aim, reason = _leader_aim(rival)
    if len(leaders) == 1:
        reason = f"The only leader that {rp} RP will buy."
    leaders = list(shopping.within(leaders, rp - _nest_egg(rival))) or leaders
    miss = min(abs(price(offer) - aim) for offer in leaders) + rp * NEAR_ENOUGH
    pick = rival.any_of([offer for offer in leaders if abs(price(offer) - aim) <= miss])
    return Decision(("recruit", pick.id), reason)


def _leader_aim(rival: Rival) -> tuple[int, str]:
    """What it would like to spend on a leader, and why."""
    rp, nature = rival.team.rp, rival.nature
    if rival.campaign.house.size:
        aim = round(rival.campaign.usual_cost * nature.leader_share * SIZED_LEADER)
        return aim, f"A leader of about {aim} points leaves the RP for a full team."
    if nature.champion and rp < rival.guard:
        # Followers defend without their leader, but a leader with none defends in person.
        return rp, f"{rp} RP is too little to share out, so it backs one strong leader."
    share = min(round(rp * nature.leader_share), rival.dearest_leader)
    _, staff, _ = best_faction(rival) or ("", rp, 0)
    if min(rp - staff, rival.dearest_leader) > share:
        reason = f"Staff can use only {staff} of its {rp} RP, which leaves plenty for a leader."
        return rp - staff, reason
    return share, f"{nature.title.capitalize()} puts about {share} of its {rp} RP into a leader."


def best_faction(rival: Rival) -> tuple[str, int, int] | None:
    """The free staff option to have, with the points that it gives now and in all."""
    taken = {team.staff for team in rival.others}
    purse = rival.team.rp - _nest_egg(rival)
    # It spends as it earns, so it never saves up for staff that are dearer than this.
    ceiling = min(rival.largest_force, max(purse, rival.campaign.purse, worth.PLENTY))
    options = []
    for faction in shopping.shelves(rival).staff:
        if faction not in taken:
            free = shopping.free_staff(rival, faction, ceiling)
            depth = sum(price(offer) * rival.market.copies_left(offer) for offer in free)
            now = sum(map(price, shopping.best_staff(rival, faction, purse)))
            if depth:
                options.append((faction, now, depth))
    scores = [now + DEPTH_WORTH * min(depth, DEEP_ENOUGH) for _, now, depth in options]
    best = [each for each, score in zip(options, scores, strict=True) if score >= max(scores) - 1]
    return rival.any_of(best) if best else None


def staff_option(rival: Rival, prompt: Prompt) -> Decision:
    rp = rival.team.rp
    faction, now, depth = best_faction(rival) or ("", 0, 0)
    partner = shopping.best_super(rival, rp) if prompt.menu("sidekick") else None
    if partner and shopping.appeal(rival, partner) > now * rival.nature.staff_liking:
        who = "second leader" if partner.entry.leadership else "super"
        reason = f"A {who} of {price(partner)} points beats the {now} it could get in staff."
        return Decision(("sidekick",), reason)
    if not faction:
        return Decision(("later",), "No staff that it could afford are free.")
    reason = f"{depth} points of them are free, and it can hire {now} at once."
    if not now:
        reason = f"{depth} points of them are free, for when it has the RP."
    return Decision(staff_move(faction), reason)


def sidekick(rival: Rival, prompt: Prompt) -> Decision | None:
    pick = shopping.best_super(rival, rival.team.rp)
    return Decision(("recruit", pick.id), why_this_super(rival, pick)) if pick else None


def founding_super(rival: Rival, prompt: Prompt) -> Decision:
    if prompt.default == ("done",):
        return Decision(prompt.default, f"Its {rival.team.rp} RP buys no more.", routine=True)
    return Decision(prompt.default, "The best fit for the team, at about the usual price.", True)


def first_staff(rival: Rival, prompt: Prompt) -> Decision:
    team, kept = rival.team, _nest_egg(rival)
    if team.leader is None:
        return Decision(prompt.default, f"Its {team.rp} RP is kept for a leader.", routine=True)
    if basket := shopping.best_staff(rival, team.staff, team.rp - kept):
        return Decision(("recruit", basket[0].id), why_this_staff(basket, team.rp - kept))
    if kept and shopping.best_staff(rival, team.staff, team.rp):
        reason = f"It keeps {team.rp} RP, so that one win pays for a second leader."
        return Decision(prompt.default, reason)
    return Decision(prompt.default, f"Its {team.rp} RP buys no more that it needs.", routine=True)
