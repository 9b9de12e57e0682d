"""From a chosen mission to its battle: the call, the forces, and how it is to be fought."""

from collections.abc import Iterator
from itertools import product

from heroclix_solo.engine.battle.briefing import Paragraph, battle_briefing, briefing_prompt
from heroclix_solo.engine.battle.credit import credited
from heroclix_solo.engine.battle.dicing import settling_prompt
from heroclix_solo.engine.battle.setup import BattleOutcome
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign import captives, favours, forces, showdown
from heroclix_solo.engine.campaign.events.members import MemberChanged
from heroclix_solo.engine.campaign.events.missions import (
    BattleJoined,
    BattleSettled,
    CallAnswered,
    ForceFielded,
)
from heroclix_solo.engine.campaign.missions import under_way
from heroclix_solo.engine.campaign.sizes import SHOWDOWN
from heroclix_solo.engine.campaign.stakes import forecast
from heroclix_solo.engine.campaign.state import Campaign, Side
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import lowered
from heroclix_solo.engine.prompts import (
    Choice,
    Menu,
    Move,
    Prompt,
    auto,
    choosing,
    gives,
    several,
)
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import listing, possessive


def preparation_prompt(campaign: Campaign, catalogue: Catalogue) -> Prompt:
    """Ask the next thing that stands between the chosen mission and its battle."""
    engaged = campaign.engaged
    mission = campaign.current_mission
    if engaged.invited:
        return _call(campaign, catalogue, engaged.invited[0])
    # Where the attacker chooses the defenders, it does so before its own force [4.02].
    sides = engaged.sides[::-1] if mission.defender.at_least is not None else engaged.sides
    if side := next((side for side in sides if not side.figures), None):
        return _fielding(campaign, side)
    if engaged.dicing:
        return _dicing(campaign)
    return favours.taking_prompt(campaign) or _how_to_fight(campaign)


def _call(campaign: Campaign, catalogue: Catalogue, team: str) -> Prompt:
    """Ask a team whether it joins a three-sided mission."""
    engaged = campaign.engaged
    attacker, defender, keeper = (campaign.teams[each].name for each in engaged.teams)
    text = f"{attacker} calls {keeper} to keep the peace in its fight with {defender}."
    if team == engaged.defender:
        text = f"{attacker} calls {defender} out, with {keeper} to keep the peace."
    odds = forecast(under_way(campaign, catalogue), team)
    accept = Choice("accept", "Accept", gives(CallAnswered(team, True)), detail=odds)
    refuse = Choice("refuse", "Refuse", gives(CallAnswered(team, False)))
    return choosing("call_out", text, accept, refuse, team=team)


def _fielding(campaign: Campaign, side: Side) -> Prompt:
    """Ask for a side's force, unless there is only one that it can field."""
    engaged, team = campaign.engaged, campaign.teams[side.team]
    budget = forces.side_budget(campaign, side)

    def fielded(ids: Move) -> list[Event]:
        return [ForceFielded(team.id, ids, budget.points(ids))]

    offered = [pick.id for pick in budget.open]
    if not offered:  # The team counted on hired help, and none was free.
        winner = next(other for other in engaged.teams if other not in engaged.allies(team.id))
        return auto(BattleSettled(BattleOutcome(winner, "walkover")))
    if len(offered) == 1 or budget.total(offered) < (budget.floor or 0):
        return auto(*fielded(budget.proposal))
    # A team that has hired help, or has only the fewest allowed, fields everyone unasked.
    short_handed = len(offered) == budget.fewest or any(
        m.figure.hired for m in team.members.values()
    )
    if short_handed and len(budget.proposal) == len(offered):
        return auto(*fielded(budget.proposal))
    chooser = team
    text = f"Choose {possessive(team.name)} force, of {budget.ceiling} points at most."
    if budget.floor is not None:
        chooser = campaign.teams[engaged.attacker]
        text = f"{chooser.name} chooses who defends for {team.name}: {budget.floor} points or more."
    asked = several("force", text, "field", budget, fielded, chooser.id)
    asked.menus += _marking_menus(campaign)
    return asked


def _marking_menus(campaign: Campaign) -> tuple[Menu, ...]:
    """Offer to mark figures as fire or cold, in a mission where that changes their cost [4.03]."""
    tags = [tag for tag, _ in campaign.current_mission.costs]

    def choices() -> Iterator[Choice]:
        for team in (campaign.teams[each] for each in campaign.engaged.teams):
            for member, tag in product(team.active, tags):
                old = member.figure
                marked = tag in lowered(old.tags)
                others = tuple(each for each in old.tags if each.lower() != tag)
                new = others if marked else (*others, tag)
                figure, who = evolve(old, tags=new), (member.identity, member.source)
                act = gives(MemberChanged(team.id, figure, *who, "tag"))
                label = f"{old.label} is {'no' if marked else 'a'} {tag} figure"
                yield Choice(f"mark {old.id} {tag}", label, act)

    title = f"Mark a figure as {listing(tags, 'or')}"
    return (Menu("mark", title, choices, folded=True),) if tags else ()


def _dicing(campaign: Campaign) -> Prompt:
    """The campaign records only the outcome, as rivals dice out many battles."""
    battle = Battle.begin(forces.battle_setup(campaign), campaign.rules.charts)
    return settling_prompt(
        battle, lambda outcome, chance: [BattleSettled(credited(battle, outcome), chance)]
    )


def _how_to_fight(campaign: Campaign) -> Prompt:
    teams, setup = campaign.engaged.teams, forces.battle_setup(campaign)
    asked = next((team for team in teams if campaign.teams[team].runner is None), teams[0])
    joined, diced = BattleJoined(setup), [BattleJoined()]
    menus = favours.change_menu(campaign), *_marking_menus(campaign)
    return briefing_prompt(setup, joined, diced, *menus, team=asked)


def briefing(campaign: Campaign) -> list[Paragraph]:
    """Return the battle's briefing, with what only a campaign adds to it."""
    engaged, setup = campaign.engaged, forces.battle_setup(campaign)
    mission = campaign.current_mission
    favoured = [(force.name, force.favour) for force in setup.forces if force.favour]
    more = [(favour.name, f"For {name}. {favour.rule}") for name, favour in favoured]
    more += [("Captives", _captives(campaign, team)) for team in engaged.teams]
    setup = evolve(setup, table_map=table_map(campaign))
    if setup.stalemates and not engaged.scenario:  # A drawn scenario fills the page by itself.
        more.append(("Stalemate", "If it stalls, declare one. A second is a tie."))
    if engaged.mission == SHOWDOWN:
        return battle_briefing(setup, *more, ("At stake", _showdown_stakes(campaign)))
    if rates := [f"a {tag} figure counts {forces.rate(percent)}" for tag, percent in mission.costs]:
        more.append(("Costs", f"Toward a force here, {listing(rates)}. Mark any that is one."))
    return battle_briefing(setup, *more, ("Our rulings", " ".join(_our_rulings(campaign))))


def _captives(campaign: Campaign, team: str) -> str:
    held = captives.freed_by_winning(campaign, captives.battlefield(campaign), team)
    names = listing(member.figure.label for member in held)
    return f"A win for {campaign.teams[team].name} frees {names}." if held else ""


def table_map(campaign: Campaign) -> str:
    """Return the player's map, or else the mission's. A drawn scenario works on any."""
    suggested = "" if campaign.engaged.scenario else campaign.current_mission.table_map
    return _named_map(campaign) or suggested


def _named_map(campaign: Campaign) -> str:
    """Return the table map that the player has named for the location, or its neighbourhood."""
    engaged = campaign.engaged
    location = campaign.locations.get(engaged.location or "")
    if engaged.mission == SHOWDOWN:
        location = campaign.home_of(engaged.defender)
    if location and location.table_map:
        return location.table_map
    for area in campaign.turf:
        if area.id == engaged.neighbourhood or (location and location.site in area.sites):
            return area.table_map
    return ""


def _showdown_stakes(campaign: Campaign) -> str:
    engaged, agreed = campaign.engaged, showdown.terms(campaign)
    if agreed and list(agreed.allies) == engaged.allies(engaged.attacker):
        return " ".join(showdown.explained(campaign, agreed))
    return "The winner has the city."


def _our_rulings(campaign: Campaign) -> list[str]:
    """Say where this battle departs from Den Warren's rules."""
    engaged = campaign.engaged
    chosen = [side for side in engaged.sides if side.figures]
    lines = [line for side in chosen for line in forces.rulings(campaign, side)]
    if any(campaign.freezer_of(team) for team in engaged.teams):
        lines.append("A team with Cryogenic Storage always freezes its eliminated members.")
    return lines
