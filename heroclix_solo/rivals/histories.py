"""A rival's choice of edges and treatment."""

from heroclix_solo.engine.campaign.histories import treatment_price
from heroclix_solo.engine.campaign.sizes import BOOK_WIN
from heroclix_solo.engine.prompts import Prompt
from heroclix_solo.rivals.rival import Decision, Rival


def pick_edge(rival: Rival, prompt: Prompt) -> Decision:
    edges = rival.campaign.engaged.edges_offered
    most = max(edge.worth for edge in edges)
    best = [edge for edge in edges if edge.worth == most]
    compared = "the most on offer" if len(best) == 1 else "and nothing on offer is worth more"
    pick = rival.any_of(best)
    return Decision(("edge", pick.key), f"{pick.name} is worth {most}% in the odds, {compared}.")


def treat(rival: Rival, prompt: Prompt) -> Decision | None:
    """Heal a wound if it is short of a force. Heal a scar with RP that no recruit will need."""
    campaign, team = rival.campaign, rival.team
    if team.leader is None:
        return None  # It saves up for one.
    fit = sum(member.figure.cost for member in team.active if member.can_fight(campaign.round))
    reserve = 0 if campaign.phase == "showdown" else campaign.scaled(BOOK_WIN)
    for choice in sorted(prompt.legal("treat"), key=lambda c: -team.members[c.subject].figure.cost):
        member = team.members[choice.subject]
        if choice.move[-1] == "scar":
            if team.rp - treatment_price(member.figure) >= reserve:
                harm = -sum(scar.worth for scar in member.figure.history.scars)
                reason = f"The scar takes {harm}% off the figure, and there are RP to spare."
                return Decision(choice.move, reason)
        elif fit < rival.smallest_force and not member.can_fight(campaign.round):
            reason = f"It has {fit} points fit, and a force takes {rival.smallest_force}."
            return Decision(choice.move, reason)
    return None
