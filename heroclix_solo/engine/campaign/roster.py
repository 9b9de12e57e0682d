"""A team's members and permits in words, for the screens and for line mode."""

from heroclix_solo.engine.campaign.recruiting import permit_text
from heroclix_solo.engine.campaign.state import Campaign, Member, Team
from heroclix_solo.engine.text import listing


def member_state(campaign: Campaign, team: Team, member: Member) -> str:
    parts = []
    if member.id == team.leader:
        parts.append("leader" if member.figure.leadership else "honorary leader")
    missed = [str(number) for number in member.sits_out if number >= campaign.round]
    if member.figure.hired:
        parts.append("hired for this battle")
    elif member.held_at:
        parts.append(f"frozen in {campaign.locations[member.held_at].name}")
    elif missed and campaign.phase == "showdown":  # Nobody sits it out, and no round follows it.
        parts.append("wounded")
    elif missed:
        parts.append(f"sits out {'rounds' if len(missed) > 1 else 'round'} {listing(missed)}")
    return ", ".join(parts) or "fit"


def permit_lines(team: Team) -> list[str]:
    return [
        f"Permit for {permit_text(permit.kind, permit.count)}, "
        + ("for now only" if permit.until is None else f"through round {permit.until}")
        for permit in team.permits
    ]
