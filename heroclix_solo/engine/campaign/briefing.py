"""From a chosen mission to its battle: the call, the forces, and how it is to be fought."""

from collections.abc import Iterator
from itertools import product

from heroclix_solo.engine.battle import dicing, scenarios
from heroclix_solo.engine.battle.setup import BattleOutcome, BattleSetup, Reinforcements
from heroclix_solo.engine.campaign import events as ev
from heroclix_solo.engine.campaign import forces
from heroclix_solo.engine.campaign.missions import under_way
from heroclix_solo.engine.campaign.sizes import SHOWDOWN
from heroclix_solo.engine.campaign.stakes import forecast
from heroclix_solo.engine.campaign.state import Campaign, Side
from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import (
    Choice,
    Menu,
    Move,
    Prompt,
    auto,
    choosing,
    gives,
    rolling,
    several,
)
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import counted, listing, possessive


def preparation_prompt(campaign: Campaign) -> Prompt:
    engaged = campaign.engaged
    mission = campaign.mission(engaged.mission)
    if engaged.invited:
        return _call(campaign, engaged.invited[0])
    # Where the attacker chooses the defenders, it does so before its own force [4.02].
    sides = engaged.sides[::-1] if mission.defender.at_least is not None else engaged.sides
    if side := next((side for side in sides if not side.figures), None):
        return _fielding(campaign, side)
    return _dicing(campaign) if engaged.dicing else _briefing(campaign)


def _call(campaign: Campaign, team: str) -> Prompt:
    engaged = campaign.engaged
    attacker, defender, keeper = (campaign.teams[each].name for each in engaged.teams)
    text = f"{attacker} calls {keeper} to keep the peace in its fight with {defender}."
    if team == engaged.defender:
        text = f"{attacker} calls {defender} out, with {keeper} to keep the peace."
    odds = forecast(campaign, under_way(campaign), team)
    accept = Choice("accept", "Accept", gives(ev.CallAnswered(team, True)), detail=odds)
    refuse = Choice("refuse", "Refuse", gives(ev.CallAnswered(team, False)))
    return choosing("call_out", text, accept, refuse, team=team)


def _fielding(campaign: Campaign, side: Side) -> Prompt:
    engaged, team = campaign.engaged, campaign.teams[side.team]
    budget = forces.side_budget(campaign, side)

    def fielded(ids: Move) -> list[Event]:
        return [ev.ForceFielded(team.id, ids, budget.points(ids))]

    offered = [pick.id for pick in budget.open]
    if not offered:  # it counted on help, and none was free
        winner = next(other for other in engaged.teams if other != team.id)
        return auto(ev.BattleSettled(BattleOutcome(winner, "walkover")))
    if len(offered) == 1 or budget.total(offered) < (budget.floor or 0):
        return auto(*fielded(budget.proposal))
    # A team that needs help, or has only three, has nobody to spare.
    needy = len(offered) == budget.fewest or any(m.figure.hired for m in team.members.values())
    if needy and len(budget.proposal) == len(offered):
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
    """Where fire or cold changes a cost [4.03], for a figure that the collection has not marked."""
    tags = [tag for tag, _ in campaign.mission(campaign.engaged.mission).costs]

    def choices() -> Iterator[Choice]:
        for team in (campaign.teams[each] for each in campaign.engaged.teams):
            for member, tag in product(team.active, tags):
                old = member.figure
                marked = tag in old.tags
                new = tuple(t for t in old.tags if t != tag) if marked else (*old.tags, tag)
                figure, who = evolve(old, tags=new), (member.identity, member.source)
                act = gives(ev.MemberChanged(team.id, figure, *who, "tag"))
                label = f"{old.label} is {'no' if marked else 'a'} {tag} figure"
                yield Choice(f"mark {old.id} {tag}", label, act)

    title = f"Mark a figure as {listing(tags, 'or')}"
    return (Menu("mark", title, choices, folded=True),) if tags else ()


def _dicing(campaign: Campaign) -> Prompt:
    setup = forces.battle_setup(campaign)
    sides = {force.id: force.figures for force in setup.forces}

    def settled(luck: Dice) -> list[Event]:
        return [ev.BattleSettled(*dicing.settle(sides, luck, setup))]

    return rolling("dicing", "Dice the battle out.", dicing.luck_needed(setup.key, sides), settled)


def _briefing(campaign: Campaign) -> Prompt:
    teams, setup = campaign.engaged.teams, forces.battle_setup(campaign)
    asked = next((team for team in teams if campaign.teams[team].runner is None), teams[0])
    joined, diced = ev.BattleJoined(setup), [ev.BattleJoined()]
    return dicing.briefing_prompt(setup, joined, diced, *_marking_menus(campaign), team=asked)


def briefing(campaign: Campaign) -> list[tuple[str, str]]:
    """Headings and lines: whom to fetch, the map, the deployment, and how to win."""
    engaged = campaign.engaged
    mission, final = campaign.mission(engaged.mission), engaged.mission == SHOWDOWN
    location = campaign.locations.get(engaged.location or "")
    scenario = campaign.scenario(engaged.scenario)
    lines, help_ = [], []
    for side in engaged.sides:
        figures = [campaign.member(each).figure for each in side.figures]
        name, rules = campaign.teams[side.team].name, forces.side_rules(mission, side.role)
        force = dicing.fetching(figures, dicing.strength(figures))
        role = f"ceiling {side.ceiling}, " if final else "" if scenario else f"{side.role}, "
        lines.append((name, role + (force if figures else "not chosen yet.")))
        members = campaign.teams[side.team].members.values()
        able = sum(forces.able(campaign, rules, member) for member in members)
        if rules.reinforcements and able > len(figures):
            help_.append(f"{name} rolls {_schedule(rules.reinforcements)}.")
    if not scenario:  # which works on any map
        lines.append(("Map", (location and location.table_map) or mission.table_map or "Any."))
    if mission.costs:
        rates = (f"a {tag} figure counts {forces.rate(percent)}" for tag, percent in mission.costs)
        lines.append(("Costs", f"Toward a force here, {listing(rates)}. Mark any that is one."))
    if rulings := _our_rulings(campaign):
        lines.append(("Our rulings", " ".join(rulings)))
    reinforcements = ("Reinforcements", " ".join(help_) or "None.")
    if scenario and (setup := _likely_setup(campaign)):
        return [*lines, *scenarios.briefing(setup), *([reinforcements] if help_ else [])]
    deployment = mission.deployment or "Each force in its own starting area."
    return [*lines, ("Deployment", deployment), reinforcements, ("To win", _to_win(campaign))]


def _likely_setup(campaign: Campaign) -> BattleSetup | None:
    """With its proposed force for each side that has yet to choose."""
    for side in campaign.engaged.sides:
        figures = side.figures or forces.side_budget(campaign, side).proposal
        if not figures:
            return None
        campaign = campaign.with_side(evolve(side, figures=figures))
    return forces.battle_setup(campaign)


def _to_win(campaign: Campaign) -> str:
    engaged = campaign.engaged
    if engaged.mission == SHOWDOWN:
        return "The last force standing wins the campaign."
    mission = campaign.mission(engaged.mission)
    names = [campaign.teams[team].name for team in engaged.teams]
    either = f"{names[0]} or {names[1]}" if mission.peacekeeper else "A side"
    ways = [f"{either} wins when the other has nobody left.", mission.objective]
    for name, side in zip(names, engaged.sides, strict=True):
        if turns := forces.side_rules(mission, side.role).wins_after:
            ways.append(f"{name} also wins by lasting {counted(turns, 'turn')}.")
    if mission.turn_limit:
        timed = f"{names[2]} wins" if mission.peacekeeper else "victory points decide"
        ways.append(f"After {counted(mission.turn_limit, 'turn')}, {timed}.")
    if forces.allows_stalemate(mission):
        ways.append("If it stalls, declare a stalemate: a second one is a tie.")
    return " ".join(filter(None, ways))


def _schedule(schedule: Reinforcements) -> str:
    who = f"up to {counted(schedule.most, 'absent member')}" if schedule.most else ""
    noun = "turns" if len(schedule.turns) > 1 else "turn"
    when = (
        f"in its own {noun} {listing(map(str, schedule.turns))}" if schedule.turns else "every turn"
    )
    return f"for {who or 'each absent member'} {when}, needing {schedule.roll}+"


def _our_rulings(campaign: Campaign) -> list[str]:
    """Say where this battle departs from Den Warren's rules."""
    engaged = campaign.engaged
    chosen = [side for side in engaged.sides if side.figures]
    lines = [line for side in chosen for line in forces.rulings(campaign, side)]
    if any(campaign.freezer_of(team) for team in engaged.teams):
        lines.append("Whoever holds Cryogenic Storage afterwards freezes its eliminated unasked.")
    return lines
