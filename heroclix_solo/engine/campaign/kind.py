"""A campaign, as a kind of game. The turf war is one too."""

from heroclix_solo.engine.battle.events import PowersSet, Renamed
from heroclix_solo.engine.battle.kind import apply_in_battle
from heroclix_solo.engine.campaign import briefing, flow, forces, invariants, referee
from heroclix_solo.engine.campaign.events.base import InCampaign
from heroclix_solo.engine.campaign.events.rounds import RoundEnded
from heroclix_solo.engine.campaign.state import Campaign, Phase
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.kinds import GameKind
from heroclix_solo.engine.records import evolve

_PHASE_NAMES: dict[Phase, str] = {  # Every other phase is part of a draft.
    "restarts": "Upkeep",
    "upkeep": "Upkeep",
    "benefits": "benefits",
    "mission_order": "missions",
    "missions": "missions",
    "between_rounds": "at its end",
    "showdown": "the showdown",
}


def _apply(campaign: Campaign, event: Event) -> Campaign:
    if isinstance(event, InCampaign):
        return event.apply(campaign)
    if isinstance(event, Renamed):
        battle = campaign.battle and event.apply(campaign.battle)
        return evolve(_renamed(campaign, event), battle=battle)
    if isinstance(event, PowersSet) and campaign.battle:  # The team keeps them for later battles.
        battle = campaign.battle
        for member in campaign.teams[battle.fighters[event.figure].force].members.values():
            taught = evolve(member, figure=event.of(member.figure, battle))
            campaign = campaign.with_member(campaign.team_of(member.id), taught)
    return evolve(campaign, battle=apply_in_battle(campaign.battle, event))


def _renamed(campaign: Campaign, event: Renamed) -> Campaign:
    subject, name = event.subject, event.name
    if subject == "campaign":
        return evolve(campaign, name=name)
    if subject in campaign.teams:
        return campaign.with_team(evolve(campaign.teams[subject], name=name))
    if subject in campaign.locations:
        return campaign.with_location(evolve(campaign.locations[subject], name=name))
    member = campaign.member(subject)
    named = evolve(member, figure=event.of(member.figure))
    for _, foe in campaign.members():  # A grudge goes by label, so it follows the new one.
        if foe.figure.history.grudge == member.figure.label and foe is not member:
            history = evolve(foe.figure.history, grudge=named.figure.label)
            campaign = campaign.with_history(foe.id, history)
    return campaign.with_member(campaign.team_of(subject), named)


def _status(campaign: Campaign) -> str:
    if campaign.over:
        end = f"won by {campaign.teams[campaign.winner].name}" if campaign.winner else "drawn"
        return f"{end} in round {campaign.round}"
    if not campaign.round:
        return "setup" if campaign.phase == "opening" else "the draft"
    doing = _PHASE_NAMES.get(campaign.phase, "the draft")
    if campaign.engagement:
        doing = "aftermath" if campaign.engagement.outcome else forces.where(campaign)
    return f"round {campaign.round} · {doing}"


def _milestone(_: Campaign, event: Event) -> str | None:
    return f"after-round-{event.round}" if isinstance(event, RoundEnded) else None


CAMPAIGN = GameKind[Campaign](
    name="campaign",
    apply=_apply,
    prompt=flow.prompt,
    corrections=referee.referee_menus,
    faults=invariants.faults,
    title=lambda campaign: campaign.name,
    status=_status,
    sides=lambda campaign: campaign.teams,
    briefing=briefing.briefing,
    chapter=lambda campaign: campaign.round,
    battle_key=lambda campaign: forces.battle_key(campaign) if campaign.engagement else "",
    milestone=_milestone,
)
