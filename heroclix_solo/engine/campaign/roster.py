"""A team's members and permits in words, for the screens and for line mode."""

from heroclix_solo.engine.campaign.captives import place_of
from heroclix_solo.engine.campaign.histories import next_edge_at
from heroclix_solo.engine.campaign.recruiting import permit_text
from heroclix_solo.engine.campaign.state import Campaign, Location, Member, Team
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.text import listing


def member_state(campaign: Campaign, team: Team, member: Member) -> str:
    state = availability(campaign, member)
    if member.id != team.leader:
        return state or "fit"
    title = "leader" if member.figure.leadership else "honorary leader"
    return f"{title}, {state}" if state else title


def availability(campaign: Campaign, member: Member, wounded: str = "sits out") -> str:
    """Say that the member is hired or is out, if it is. `wounded` leads the rounds it misses."""
    missed = [str(number) for number in member.sits_out if number >= campaign.round]
    if member.figure.hired:
        return "hired for this battle"
    if member.held_at:
        return f"{'frozen' if member.frozen else 'held'} in {_prison(campaign, member)}"
    if not missed:
        return ""
    if campaign.phase == "showdown":  # Nobody sits it out, and no round follows it.
        return "wounded"
    return f"{wounded} {'rounds' if len(missed) > 1 else 'round'} {listing(missed)}"


def _prison(campaign: Campaign, member: Member) -> str:
    place = place_of(campaign, member.held_at)
    if isinstance(place, Location):
        return campaign.label(place)
    return in_prose(place.name) if place else "a place that is gone"


def experience_text(figure: Figure) -> str:
    """Give the figure's experience, out of what its next edge takes: "7/9"."""
    due = next_edge_at(figure)
    return f"{figure.history.experience}/{due}" if due else str(figure.history.experience)


def history_lines(figure: Figure) -> list[str]:
    """Spell out the figure's edges, scar and grudge."""
    lines = [f"{trait.label}. {trait.rule}" for trait in figure.history.traits]
    if figure.history.grudge:
        lines.append(f"It has a grudge against {figure.history.grudge}.")
    return lines


def permit_lines(team: Team) -> list[str]:
    return [
        f"Permit for {permit_text(permit.kind, permit.count)}, "
        + ("for now only" if permit.until is None else f"through round {permit.until}")
        for permit in team.permits
    ]
