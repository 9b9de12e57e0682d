"""The KO roll: by the book's table [3.6], or with histories by ours."""

from functools import partial

from heroclix_solo.engine.battle.setup import BattleOutcome
from heroclix_solo.engine.campaign import captives, histories
from heroclix_solo.engine.campaign.events.members import ConditionChanged, MemberLeft
from heroclix_solo.engine.campaign.events.missions import FateRolled
from heroclix_solo.engine.campaign.events.teams import PointsChanged
from heroclix_solo.engine.campaign.rules import FateKind
from heroclix_solo.engine.campaign.state import Campaign, Member, Team
from heroclix_solo.engine.dice import Dice, look_up
from heroclix_solo.engine.events import Event


def lost(outcome: BattleOutcome, team: str) -> bool:
    return outcome.winner not in (None, team)


def fate_of(
    campaign: Campaign, outcome: BattleOutcome, team: Team, member: Member, dice: Dice
) -> list[Event]:
    """Look the roll up in the KO table, and return it with what it does to the member."""
    row = look_up(campaign.rules.ko_table, sum(dice)).fate
    fate = _as_it_applies(campaign, outcome, team, member, row)
    who = (team.id, member.id)
    rolled = partial(FateRolled, dice, *who, row)
    if fate == "eliminated":
        if freezer := campaign.freezer_of(team.id):
            return [rolled("frozen"), ConditionChanged(*who, frozen_at=freezer.id)]
        return [rolled("eliminated"), MemberLeft(*who, "eliminated")]
    if fate == "quits":
        return [rolled("quits"), MemberLeft(*who, "quit")]
    if fate == "captured":
        return [rolled("captured"), captives.capture(campaign, team, member, outcome.winners[0])]
    if fate in ("wounded", "scarred"):
        now = campaign.round
        misses_today = campaign.house.wounded_sit_out == "this_round_too" or now in member.sits_out
        rounds = (now, now + 1) if misses_today else (now + 1,)
        return [rolled(fate), ConditionChanged(*who, rounds)]
    healed = [] if member.condition(campaign.round) == "fit" else [ConditionChanged(*who)]
    if fate == "fit":
        return [rolled("fit"), *healed]
    reward = PointsChanged(team.id, member.figure.cost, "inspiration", member.id)
    return [rolled("inspires"), *healed, reward]


def _as_it_applies(
    campaign: Campaign, outcome: BattleOutcome, team: Team, member: Member, fate: FateKind
) -> FateKind:
    """Return what a row of the table comes to for this member."""
    if fate == "wavers":
        fate = "quits" if _disheartened(campaign, outcome, team) else "wounded"
    if fate == "quits" and campaign.house.histories and member.id == team.leader:
        fate = "scarred"
    if fate == "scarred" and not histories.can_be_scarred(campaign, member):
        return "wounded"
    if fate == "captured" and (member.figure.staff or not lost(outcome, team.id)):
        return "wounded"
    return fate


def _disheartened(campaign: Campaign, outcome: BattleOutcome, team: Team) -> bool:
    """Say whether the team lost, or its leader was not on the map from start to end."""
    side = campaign.engaged.side(team.id)
    fell = (*outcome.ko, *outcome.retreated, *outcome.rescued)
    return lost(outcome, team.id) or side.leader not in side.figures or side.leader in fell
