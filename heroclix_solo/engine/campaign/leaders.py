"""Who leads a team: succession, passing the title, and having no leader [2.42]–[2.44]."""

from collections.abc import Iterator

from heroclix_solo.engine.campaign.events.teams import LeaderNamed
from heroclix_solo.engine.campaign.state import Campaign, Team
from heroclix_solo.engine.prompts import Choice, Menu, Prompt, auto, gives


def succession_prompt(campaign: Campaign) -> Prompt | None:
    """Let a figure with Leadership take over at once from a lost or honorary leader."""
    for team in campaign.teams.values():
        led = team.leader and team.members[team.leader].figure.leadership
        if not led and (heirs := team.leadership):
            heir = heirs[0].id
            return auto(LeaderNamed(team.id, heir, "succession" if team.named else "first"))
    return None


def change_menu(campaign: Campaign, team: Team) -> Menu:
    def choices() -> Iterator[Choice]:
        barred = "the title passes only once a round" if "leader" in campaign.tried else None
        for figure in (member.figure for member in team.leadership):
            if figure.id != team.leader:
                act = gives(LeaderNamed(team.id, figure.id, "chosen"))
                label = f"Make {figure.label} the leader"
                yield Choice(f"lead {figure.id}", label, act, barred=barred)

    return Menu("lead", "Change leader", choices)


def last_round_unled(campaign: Campaign, team: Team) -> int | None:
    """Return the round at whose end the team disbands, if it has no leader."""
    return None if team.leader else team.leader_lost + campaign.house.leaderless_rounds


def warning(campaign: Campaign, team: Team) -> str:
    """Return a sentence to follow the team's prompts, so that it never disbands unawares."""
    last = last_round_unled(campaign, team)
    return "" if last is None else f" With no leader, it disbands after round {last}."
