"""The sequence of a campaign [3.1]: what is asked next."""

from typing import assert_never

from heroclix_solo.engine.battle import flow as battle_flow
from heroclix_solo.engine.campaign import (
    aftermath,
    benefits,
    briefing,
    dealing,
    draft,
    ending,
    leaders,
    missions,
    recruiting,
    upkeep,
)
from heroclix_solo.engine.campaign import events as ev
from heroclix_solo.engine.campaign.market import Market
from heroclix_solo.engine.campaign.state import Campaign, Phase
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.prompts import Prompt, auto


def prompt(campaign: Campaign, catalogue: Catalogue) -> Prompt | None:
    if campaign.over:
        return None
    return (
        leaders.succession_prompt(campaign)
        or _question(campaign)
        or _shopping(campaign, catalogue)
        or _engagement(campaign, catalogue)
        or ending.end_prompt(campaign)
        or _phase(campaign, catalogue)
    )


def _question(campaign: Campaign) -> Prompt | None:
    if campaign.question is None:
        return None
    ask = {
        "loan": upkeep.loan_prompt,
        "destroy": upkeep.destroy_prompt,
        "benefit": benefits.roll_prompt,
    }
    return ask[campaign.question.kind](campaign, campaign.question)


def _shopping(campaign: Campaign, catalogue: Catalogue) -> Prompt | None:
    if not campaign.shoppers:
        return None
    team = campaign.teams[campaign.shoppers[0]]
    if not recruiting.may_recruit(team):
        return auto(ev.RecruitingEnded(team.id))
    market = Market(campaign, team, catalogue)
    return recruiting.recruiting_prompt(market, upkeep.captives_menu(campaign, team))


def _engagement(campaign: Campaign, catalogue: Catalogue) -> Prompt | None:
    engaged, battle = campaign.engagement, campaign.battle
    if engaged is None:
        return None
    if engaged.outcome:
        return aftermath.aftermath_prompt(campaign, engaged.outcome)
    if battle is None:
        return briefing.preparation_prompt(campaign)
    if battle.outcome:
        return auto(ev.BattleSettled(battle.outcome))
    return battle_flow.prompt(battle, catalogue)


def _phase(campaign: Campaign, catalogue: Catalogue) -> Prompt:
    waiting = campaign.waiting
    market = Market(campaign, campaign.teams[waiting[0]], catalogue) if waiting else None

    def then(phase: Phase, order: tuple[str, ...] | None = None) -> Prompt:
        standing = tuple(team.id for team in campaign.standing)
        return auto(ev.PhaseBegan(phase, standing if order is None else order))

    match campaign.phase:
        case "opening":
            return dealing.opening_prompt(campaign, catalogue)
        case "draft_order":
            return draft.order_prompt(campaign, dict.fromkeys(campaign.order, 0), "leaders")
        case "leaders":
            return draft.leader_prompt(market) if market else then("staff", campaign.order[::-1])
        case "staff":
            return draft.staff_prompt(market) if market else then("founding", campaign.order)
        case "founding":
            after: Phase = "restarts" if campaign.round else "between_rounds"
            return draft.founding_prompt(market) if market else then(after, ())
        case "between_rounds":
            return ending.new_round_prompt(campaign)
        case "restarts":
            return ending.restart_prompt(campaign) or then("upkeep")
        case "upkeep":
            restart = ending.restart_menu(campaign)
            return upkeep.upkeep_prompt(market, restart) if market else then("benefits")
        case "benefits":
            return benefits.benefit_prompt(market) if market else then("mission_order")
        case "mission_order":
            lowest_first = {team.id: -team.points for team in campaign.standing}
            return draft.order_prompt(campaign, lowest_first, "missions")
        case "missions":
            return missions.mission_prompt(market) if market else ending.round_end_prompt(campaign)
        case "rosters" | "supers" | "showdown":
            return then("between_rounds", ())
        case _:
            assert_never(campaign.phase)
