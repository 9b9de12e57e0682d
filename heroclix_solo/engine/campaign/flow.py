"""The sequence of a campaign [3.1]: what is asked next."""

from typing import assert_never

from heroclix_solo.engine.battle import flow as battle_flow
from heroclix_solo.engine.campaign import (
    aftermath,
    benefits,
    briefing,
    captives,
    draft,
    ending,
    favours,
    founding,
    hiring,
    histories,
    leaders,
    matching,
    missions,
    pressure,
    recruiting,
    showdown,
    turf,
    upkeep,
)
from heroclix_solo.engine.campaign.events.missions import BattleSettled
from heroclix_solo.engine.campaign.events.rounds import PhaseBegan, TeamFinished
from heroclix_solo.engine.campaign.events.teams import RecruitingEnded
from heroclix_solo.engine.campaign.events.turf import ForcesMatched
from heroclix_solo.engine.campaign.market import Market
from heroclix_solo.engine.campaign.state import Campaign, Phase
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.prompts import Prompt, answer, auto


def prompt(campaign: Campaign, catalogue: Catalogue) -> Prompt | None:
    """Return what is asked now: the first of these that has anything to ask."""
    if campaign.over:
        return None
    asked = (
        captives.release_prompt(campaign)
        or leaders.succession_prompt(campaign)
        or _question(campaign)
        or _shopping(campaign, catalogue)
        or _engagement(campaign, catalogue)
        or ending.end_prompt(campaign)
        or founding.sizing_prompt(campaign, catalogue)
        or turf.tidying_prompt(campaign)
        or favours.dealing_prompt(campaign)
        or _phase(campaign, catalogue)
    )
    if _has_nothing_to_choose(campaign, asked):
        return auto(*answer(asked.menus, asked.default))
    return asked


def _has_nothing_to_choose(campaign: Campaign, asked: Prompt) -> bool:
    """Say whether a team of the player's could only decline, and so need not be asked."""
    if asked.kind not in ("staff", "hire", "super", "upkeep", "recruit", "mission"):
        return False
    team = campaign.teams[asked.team or ""]
    if team.runner or asked.default[0] not in ("done", "later", "pass"):
        return False
    # A lone figure has no Upkeep. If it may never fight again, only this prompt stops the rounds.
    wounded = any(member.condition(campaign.round) == "wounded" for member in team.active)
    is_asked_later = len(team.active) > 1 or wounded or campaign.house.showdown
    if asked.kind == "mission" and not is_asked_later:
        return False
    # Adding a figure is a real choice only while shopping, for a player who types figures in.
    may_add = campaign.added and asked.kind not in ("upkeep", "mission")
    menus = [menu for menu in asked.menus if may_add or menu.verb != "add"]
    if asked.kind == "recruit":  # Destroying the frozen can wait for the team's next prompt.
        menus = [menu for menu in menus if menu.verb != "destroy-frozen"]
    return all(choice.move == asked.default for menu in menus for choice in menu.legal())


def _question(campaign: Campaign) -> Prompt | None:
    """Go on with a move that is half made."""
    if campaign.question is None:
        return None
    ask = {
        "loan": upkeep.loan_prompt,
        "destroy": upkeep.destroy_prompt,
        "benefit": benefits.roll_prompt,
    }
    return ask[campaign.question.kind](campaign, campaign.question)


def _shopping(campaign: Campaign, catalogue: Catalogue) -> Prompt | None:
    """Let the next team recruit, if any has been given the chance."""
    if not campaign.shoppers:
        return None
    team = campaign.teams[campaign.shoppers[0]]
    if not aftermath.may_shop(campaign, team):
        return auto(RecruitingEnded(team.id))
    market = Market(campaign, team, catalogue)
    keep = [hiring.keep_menu(market)] if hiring.for_sale(campaign, team) else []
    asked = recruiting.recruiting_prompt(
        market,
        *keep,
        histories.treatment_menu(campaign, team),
        upkeep.captives_menu(campaign, team),
    )
    if campaign.phase == "showdown" and (agreed := showdown.terms(campaign)):
        asked.text += f" Next: {showdown.in_words(campaign, agreed)}"
    return recruiting.unusable_permit_prompt(market) or asked


def _engagement(campaign: Campaign, catalogue: Catalogue) -> Prompt | None:
    """Go on with the mission under way: its hired help, forces, battle or aftermath."""
    engaged, battle = campaign.engagement, campaign.battle
    if engaged is None:
        return None
    if engaged.outcome:
        return aftermath.aftermath_prompt(campaign, engaged.outcome)
    if matching.is_due(campaign) and not (engaged.invited or battle):
        return auto(*matching.Matching(campaign, catalogue).events, ForcesMatched())
    if battle is None:
        return briefing.preparation_prompt(campaign, catalogue)
    if battle.outcome:
        return auto(BattleSettled(battle.outcome), *pressure.after_battle(campaign, battle.outcome))
    return battle_flow.prompt(battle, catalogue)


def _phase(campaign: Campaign, catalogue: Catalogue) -> Prompt:
    """Ask the next team that is waiting in this phase, or else begin the next phase."""
    market = None  # It is the next team's, while any team is waiting.
    if campaign.waiting:
        market = Market(campaign, campaign.teams[campaign.waiting[0]], catalogue)

    def then(phase: Phase, order: tuple[str, ...] | None = None) -> Prompt:
        standing = tuple(team.id for team in campaign.standing)
        return auto(PhaseBegan(phase, standing if order is None else order))

    match campaign.phase:
        case "opening":
            return draft.opening_prompt(campaign, catalogue)
        case "rosters":
            return founding.rosters_prompt(campaign, catalogue)
        case "draft_order":
            return draft.order_prompt(campaign, dict.fromkeys(campaign.order, 0), "leaders")
        case "leaders":
            return draft.leader_prompt(market) if market else then("staff", campaign.order[::-1])
        case "staff":
            if market:
                return draft.staff_prompt(market)
            return then("supers" if campaign.house.size else "founding", campaign.order)
        case "supers":
            if market:
                return founding.supers_prompt(market)
            if campaign.order:  # The draft goes there and back, until every team has left it.
                return then("supers", campaign.order[::-1])
            return then("founding", tuple(team.id for team in campaign.standing if not team.named))
        case "founding":
            after: Phase = "restarts" if campaign.round else "between_rounds"
            return draft.founding_prompt(market) if market else then(after, ())
        case "between_rounds":
            return ending.new_round_prompt(campaign)
        case "restarts":
            return (
                ending.restart_prompt(campaign)
                or showdown.drawing_prompt(campaign)
                or showdown.call_prompt(campaign)
                or then("upkeep")
            )
        case "upkeep":
            return _upkeep(market) if market else then("benefits")
        case "benefits":
            return benefits.benefit_prompt(market) if market else then("mission_order")
        case "mission_order":
            lowest_first = {team.id: -team.points for team in campaign.standing}
            return draft.order_prompt(campaign, lowest_first, "missions")
        case "missions":
            return missions.mission_prompt(market) if market else ending.round_end_prompt(campaign)
        case "showdown":
            return showdown.drawing_prompt(campaign) or showdown.meeting_prompt(campaign)
        case _:
            assert_never(campaign.phase)


def _upkeep(market: Market) -> Prompt:
    """With turf there is no Upkeep, unless a team could start again."""
    restarts = ending.restart_menu(market.campaign, folded=True), ending.fresh_start_menu(market)
    if market.campaign.turf and not any(any(menu.legal()) for menu in restarts):
        return auto(TeamFinished(market.team.id))
    return upkeep.upkeep_prompt(market, *restarts)
