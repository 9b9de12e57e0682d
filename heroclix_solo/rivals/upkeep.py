"""A rival's Upkeep. It never dismisses a member or destroys a location."""

from heroclix_solo.engine.battle.dicing import chances
from heroclix_solo.engine.campaign.forces import budget, why_cannot_field
from heroclix_solo.engine.campaign.stakes import percent
from heroclix_solo.engine.campaign.state import Location, Member, Team
from heroclix_solo.engine.prompts import Prompt
from heroclix_solo.rivals import worth
from heroclix_solo.rivals.rival import Decision, Rival

AS_GOOD_AS_LOST = 0.9  # It lends a location that an attacker has this chance to take,
SAFE_HANDS = 0.5  # if the loan brings that chance down to this.


def new_leader(rival: Rival, prompt: Prompt) -> Decision | None:
    """Pass the title if the leader holds the team back, or would do more as a follower."""
    team, now = rival.team, rival.campaign.round
    ceiling = rival.dearest_leader

    def hindrance(member: Member) -> str | None:
        if not member.can_fight(now):
            return "sits out this round"
        return f"costs more than {ceiling}" if member.figure.cost > ceiling else None

    fit = (c for c in prompt.legal("lead") if not hindrance(team.members[c.subject]))
    if team.leader is None or (choice := next(fit, None)) is None:
        return None
    old, heir = team.members[team.leader], team.members[choice.subject]
    if why := hindrance(old):
        return Decision(choice.move, f"{old.figure.label} {why}, and attacks need a leader.")
    followers = sum(m.figure.cost for m in team.active if m is not old and m.can_fight(now))
    if followers < rival.street_defence and old.figure.cost > heir.figure.cost:
        reason = f"That frees its {old.figure.cost}-point leader to defend a Street Corner."
        return Decision(choice.move, reason)
    return None


def captives(rival: Rival, prompt: Prompt) -> Decision | None:
    """Destroy another team's frozen member, if its temperament is so inclined."""
    for choice in prompt.legal("destroy-frozen"):
        side = rival.campaign.team_of(choice.subject)
        if side.id == rival.team.id:
            continue
        if rival.nature.merciless:
            points = side.members[choice.subject].figure.cost
            return Decision(choice.move, f"That is {points} points its team will never get back.")
        if rival.nature.vengeance and (attacks := rival.attacks_by(side.id)):
            return Decision(choice.move, f"Payback for the attack in round {attacks[-1]}.")
    return None


def _danger(rival: Rival, location: Location, holder: Team) -> float:
    """Return the best chance that another team would have to take the location from this holder."""
    campaign, mission = rival.campaign, rival.campaign.mission_at(location)
    threats = [
        budget(campaign, mission, "attacker", team).strength
        for team in rival.others
        if team.id != holder.id
        and team.leader
        and not why_cannot_field(campaign, mission, "attacker", team)
    ]
    defence = budget(campaign, mission, "defender", holder).strength
    return chances([max(threats), defence])[0] if threats else 0


def lend(rival: Rival, prompt: Prompt) -> Decision | None:
    """Lend a location that it can neither use nor hold this round to a stronger team."""
    campaign, team = rival.campaign, rival.team
    was_refused = any(tried.startswith("loan") for tried in campaign.tried)
    if not rival.nature.lends or was_refused:
        return None
    legal = {choice.move for choice in prompt.legal("lend")}
    friends = [other for other in rival.others if not rival.attacks_by(other.id)]
    for location in campaign.owned_by(team.id):
        allies = [ally for ally in friends if ("lend", location.id, ally.id) in legal]
        if not allies or worth.of_a_round_at(rival, location, team.rp) > 0:
            continue
        ally = max(allies, key=lambda other: other.points)
        kept, lent = _danger(rival, location, team), _danger(rival, location, ally)
        if kept >= AS_GOOD_AS_LOST and lent <= SAFE_HANDS:
            reason = f"An attacker's odds there drop from {percent(kept)} to {percent(lent)}."
            return Decision(("lend", location.id, ally.id), reason)
    return None


def answer_loan(rival: Rival, prompt: Prompt) -> Decision | None:
    campaign, asked = rival.campaign, rival.campaign.question
    if asked is None:
        return None
    location = campaign.locations[asked.location]
    if rival.nature.vengeance and (attacks := rival.attacks_by(asked.team)):
        return Decision(("refuse",), f"No favours after the attack in round {attacks[-1]}.")
    if worth.of_a_round_at(rival, location, rival.team.rp) > 0:
        return Decision(("accept",), "It can use the benefit this round.")
    safe = _danger(rival, location, rival.team) <= 1 - AS_GOOD_AS_LOST
    if campaign.mission_at(location).freezes and safe:
        return Decision(("accept",), "Anyone it loses this round is frozen, not eliminated.")
    return Decision(("refuse",), "It would have to defend a place that it cannot use.")
