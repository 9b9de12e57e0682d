"""After a battle: control, KO rolls [3.6], Standard Results [3.9], recruiting, disbanding."""

from heroclix_solo.engine.battle.setup import BattleOutcome
from heroclix_solo.engine.campaign import ending, hiring, histories, recruiting, turf
from heroclix_solo.engine.campaign.events.missions import MissionEnded, ResultRolled
from heroclix_solo.engine.campaign.events.rounds import CampaignEnded
from heroclix_solo.engine.campaign.events.teams import PointsChanged, RecruitingBegan
from heroclix_solo.engine.campaign.fates import fate_of, lost
from heroclix_solo.engine.campaign.forces import battle_key
from heroclix_solo.engine.campaign.sizes import SHOWDOWN
from heroclix_solo.engine.campaign.state import Campaign, Team
from heroclix_solo.engine.dice import Dice, look_up
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Prompt, Roll, auto, go_on, rolling
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import possessive


def aftermath_prompt(campaign: Campaign, outcome: BattleOutcome) -> Prompt:
    """Return the first step of the aftermath that is still to be done."""
    if campaign.engaged.mission == SHOWDOWN:
        ended = MissionEnded(campaign.engaged.attacker)
        return auto(ended, CampaignEnded("showdown", outcome.winner))
    return (
        _control(campaign, outcome)
        or _next_scenario(campaign)
        or histories.reckoning_prompt(campaign, outcome)
        or histories.edge_prompt(campaign)  # It comes first, so that a captive has its edge.
        or histories.scar_prompt(campaign, outcome)
        or _ko_roll(campaign, outcome)
        or _standard_result(campaign, outcome)
        or _recruiting(campaign, outcome)
        or _disbanding(campaign, outcome)
        or _closing(campaign)
    )


def watched(campaign: Campaign) -> bool:
    """Say whether the player had a part in the battle, or played it at the table."""
    teams = campaign.engaged.teams
    return bool(campaign.battle) or any(campaign.teams[team].runner is None for team in teams)


def _pauses(campaign: Campaign) -> bool:
    """Say whether each roll waits for the player. With turf, only their own KO rolls do."""
    return watched(campaign) and not campaign.turf


def _control(campaign: Campaign, outcome: BattleOutcome) -> Prompt | None:
    """Hand over the location or neighbourhood that was fought for."""
    engaged, attacker = campaign.engaged, campaign.engaged.attacker
    area = campaign.neighbourhood(engaged.neighbourhood) if engaged.neighbourhood else None
    place = area or campaign.locations.get(engaged.location or "")
    events: list[Event] = []
    if place and place.holder != attacker and outcome.winner == attacker:
        events = turf.taking(campaign, place, attacker, "won")
    elif area and lost(outcome, attacker):
        events = turf.counterattack(campaign, area, attacker)
    return auto(*events) if events else None


def _next_scenario(campaign: Campaign) -> Prompt | None:
    """Draw a new scenario for a neighbourhood whose scenario has just been played."""
    engaged = campaign.engaged
    if not (engaged.neighbourhood and engaged.scenario) or len(turf.street_scenarios(campaign)) < 2:
        return None
    area = campaign.neighbourhood(engaged.neighbourhood)
    return turf.drawing(campaign, [area]) if area.scenario == engaged.scenario else None


def _ko_roll(campaign: Campaign, outcome: BattleOutcome) -> Prompt | None:
    if not campaign.engaged.to_roll:
        return None
    figure = campaign.engaged.to_roll[0]
    if campaign.turf:  # The rivals' rolls need no key, so they are got out of the way first.
        figure = min(campaign.engaged.to_roll, key=lambda f: campaign.team_of(f).runner is None)
    team = campaign.team_of(figure)
    member = team.members[figure]
    return rolling(
        "ko_roll",
        f"Roll for {member.figure.label} of {team.name}, who was KO'd.",
        Roll(f"{battle_key(campaign)}/fate/{figure}"),
        lambda dice: fate_of(campaign, outcome, team, member, dice),
        pause=team.runner is None or _pauses(campaign),
    )


def _standard_result(campaign: Campaign, outcome: BattleOutcome) -> Prompt | None:
    engaged, winner = campaign.engaged, outcome.winner
    due = campaign.results_due(engaged.mission)
    if winner is None or outcome.how == "walkover" or engaged.results >= due:
        return None

    def rolled(dice: Dice) -> list[Event]:
        result = look_up(campaign.rules.results, sum(dice))
        result = evolve(result, rp=campaign.scaled(result.rp))
        events: list[Event] = [ResultRolled(dice, winner, result)]
        losers = [team for team in engaged.teams if team != winner]
        for team in [winner] if result.to == "winner" else losers:
            if result.rp:
                events.append(PointsChanged(team, result.rp, "result"))
            events += recruiting.grant(campaign, team, result.permit, result.count)
        return events

    return rolling(
        "standard_result",
        f"Roll {possessive(campaign.teams[winner].name)} Standard Result.",
        Roll(f"{battle_key(campaign)}/result/{engaged.results}"),
        rolled,
        pause=_pauses(campaign),
    )


def _conquered(campaign: Campaign, outcome: BattleOutcome) -> Team | None:
    """Return the team that has just lost its Headquarters, if one has."""
    engaged = campaign.engaged
    home = campaign.current_mission.place == "headquarters"
    return campaign.teams[engaged.defender] if home and outcome.winner == engaged.attacker else None


def may_shop(campaign: Campaign, team: Team) -> bool:
    return recruiting.may_recruit(team) or bool(hiring.for_sale(campaign, team))


def _recruiting(campaign: Campaign, outcome: BattleOutcome) -> Prompt | None:
    if campaign.engaged.recruited:
        return None
    doomed = _conquered(campaign, outcome)
    teams = (campaign.teams[each] for each in campaign.engaged.teams)
    able = [team.id for team in teams if team is not doomed and may_shop(campaign, team)]
    if campaign.turf:  # A loser has nothing new to spend, and can shop as it picks its mission.
        able = [each for each in able if each == outcome.winner or not campaign.teams[each].leader]
    able.sort(key=lambda team: team != outcome.winner)  # The winner shops first.
    return auto(RecruitingBegan(tuple(able)))


def _disbanding(campaign: Campaign, outcome: BattleOutcome) -> Prompt | None:
    team = _conquered(campaign, outcome)
    if team is None or team.disbanded:
        return None
    return auto(*ending.disbanding(campaign, team, campaign.engaged.attacker))


def _closing(campaign: Campaign) -> Prompt:
    ended = MissionEnded(campaign.engaged.attacker)
    if watched(campaign):
        return go_on("aftermath_over", "The aftermath is over.", "done", "Back to the map", ended)
    return auto(ended)
