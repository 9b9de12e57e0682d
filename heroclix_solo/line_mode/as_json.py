"""A game as one JSON object. Scripts rely on these fields: add to them, and rename nothing."""

from collections.abc import Iterator, Sequence
from typing import Any

from heroclix_solo.engine import api
from heroclix_solo.engine.battle import credit, length, lines, orders, plans, tokens
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign import captives, pressure, showdown
from heroclix_solo.engine.campaign.state import Campaign, Team
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.history import kind_of
from heroclix_solo.engine.prompts import Choice, Menu, Prompt, gives
from heroclix_solo.engine.war.state import War
from heroclix_solo.game.session import Game

Json = dict[str, Any]


def answer(game: Game, events: Sequence[Event], error: str | None, info: Sequence[str]) -> Json:
    told = ((event, game.narrator.sentence(event)) for event in events)
    return {
        "error": error,
        "save": str(game.path),
        "events": [{"kind": kind_of(type(event)), "text": text} for event, text in told if text],
        "prompt": game.prompt and _prompt(game, game.prompt),
        "battle": game.battle and _battle(game.battle, game.war),
        "campaign": game.campaign and _campaign(game.campaign),
        "war": game.war and _war(game.war),
        "info": list(info),
        "warnings": game.take_notices(),
    }


def listed_menus(game: Game, prompt: Prompt) -> Iterator[Menu]:
    """Yield the prompt's own moves, then those that are open at any prompt."""
    if prompt.roll or prompt.cards:
        label = "Roll" if prompt.roll else "Turn the card"
        yield Menu("next", label, lambda: [Choice("next", label, gives())])
    # The moves that give a real roll or card are listed only for a player who has asked for that.
    by_hand = game.waits_for_own_hands
    yield from (m for m in prompt.menus if m.listed or (by_hand and m.verb != "peek"))
    yield from (menu for menu in api.table_menus(game.state) if menu.listed)


def _prompt(game: Game, prompt: Prompt) -> Json:
    moves = (choice for menu in listed_menus(game, prompt) for choice in menu.legal())
    attacks = prompt.menu("attack")
    barred = [choice for choice in attacks.choices() if choice.barred] if attacks else []
    budget = prompt.budget
    return {
        "kind": prompt.kind,
        "text": prompt.text,
        "team": prompt.team,
        "default": list(prompt.default) or ["next"],
        "moves": [
            {"id": c.id, "label": c.label, "takes": c.takes, "detail": c.warning or c.detail}
            for c in moves
        ],
        "barred": [{"id": c.id, "label": c.label, "reason": c.barred} for c in barred],
        "budget": budget
        and {
            "ceiling": budget.ceiling,
            "floor": budget.floor,
            "most": budget.most,
            "figures": [
                {"id": p.id, "name": p.label, "cost": p.cost, "required": p.required}
                for p in budget.open
            ],
        },
    }


def _battle(battle: Battle, war: War | None) -> Json:
    turn, setup, order = battle.turn, battle.setup, orders.current_order(battle)
    winners = list(map(battle.name, battle.outcome.winners)) if battle.outcome else []
    return {
        "turn_of": turn and battle.name(turn.force),
        "dice": list(turn.dice) if turn and turn.dice else None,
        "order": turn and turn.order,
        "order_name": order and order.name,
        "actions": orders.actions(battle),
        "over": battle.over,
        "winner": winners[0] if winners else None,
        "winners": winners,
        "build": setup.build,
        "scenario": setup.terms.key or None,
        "place": setup.place or None,
        "length": setup.options.length,
        "threat": setup.threat and setup.threat.percent,
        "turn_limit": length.turn_limit(battle),
        "best": credit.best(battle),
        "plan": _plan(battle),
        "forces": [
            {
                "id": force.id,
                "name": force.name,
                "side": war.sides[force.id].name if war else setup.side(force.id),
                "build": battle.build(force.id),
                "commander": force.commander or "player",
                "objectives": battle.objectives(force.id),
                "mission_points": battle.mission_points(force.id),
                "favour": force.favour and force.favour.name,
                "turns": battle.turns[force.id],
                "turns_left": length.turns_left(battle, force.id),
                "victory_points": battle.victory_points(force.id),
                "figures": [
                    {
                        **_figure(fighter.figure),
                        "state": fighter.state,
                        "leadership": fighter.showing,
                        "tokens": tokens.shown(battle, fighter),
                        "marked": fighter.marked,
                        "carrying": fighter.carrying,
                        "struck_by": battle.struck_by(fighter.figure.id),
                        "role": fighter.figure.fights_as,
                        "powers": fighter.figure.powers,
                        "hired": fighter.figure.hired,
                        **_history(fighter.figure),
                    }
                    for fighter in battle.of(force.id)
                ],
            }
            for force in battle.forces.values()
        ],
    }


def _plan(battle: Battle) -> Json | None:
    plan = battle.turn.plan if battle.turn else None
    if plan is None:
        return None
    found = lines.lines(battle)
    return {
        "tactic": plan.tactic,
        "headline": plans.headline(battle),
        "opening": plans.opening(battle) or None,
        "lines": [
            {
                "name": line.name,
                "text": plans.words(battle, line),
                "push": line.push,
                "do": line.do,
                "target": line.target,
                "only": list(line.only),
                "ward": line.ward,
            }
            for line in found
        ],
        "activations": [
            {
                "figure": fighter.figure.id,
                "target": found[0].target,
                "push": found[0].push,
                "text": plans.habits(battle, fighter),
            }
            for fighter in lines.queue(battle)
        ],
    }


def _showdown(campaign: Campaign) -> Json | None:
    agreed, teams = showdown.terms(campaign), campaign.teams
    if agreed is None:
        return None
    return {
        "leader": teams[agreed.leader].name,
        "allies": [teams[team].name for team in agreed.allies],
        "ceilings": {teams[team].name: most for team, most in agreed.ceilings.items()},
        "scenario": agreed.scenario.key if agreed.scenario else None,
    }


def _campaign(campaign: Campaign) -> Json:
    def name(team: str | None) -> str | None:
        return campaign.teams[team].name if team else None

    threats = (pressure.threat_of(campaign, team) for team in campaign.standing)
    return {
        "name": campaign.name,
        "threat": next(filter(None, threats), None) if pressure.is_rising(campaign) else None,
        "showdown": _showdown(campaign),
        "round": campaign.round,
        "over": campaign.over,
        "winner": name(campaign.winner),
        "locations": [
            {
                "id": place.id,
                "name": campaign.label(place),
                "held_by": name(place.holder),
                "owner": name(place.owner),
                "kind": place.kind,
            }
            for place in campaign.locations.values()
        ],
        "teams": [_team(campaign, team) for team in campaign.teams.values()],
        "turf": [
            {
                "id": area.id,
                "name": area.name,
                "held_by": name(area.holder),
                "neighbours": list(area.neighbours),
                "scenario": area.scenario,
                "borough": area.borough,
                "favour": area.favour and area.favour.name,
                "captives": [member.id for _, member in captives.held_in(campaign, area)],
                "table_map": area.table_map or None,
            }
            for area in campaign.turf
        ]
        or None,
    }


def _war(war: War) -> Json:
    def name(side: str | None) -> str | None:
        return war.sides[side].name if side else None

    return {
        "name": war.name,
        "over": war.over,
        "winner": name(war.winner),
        "sides": [side.name for side in war.sides.values()],
        "playing": war.opened,
        "games": [
            {
                "id": game.id,
                "phase": game.phase,
                "place": war.place(game),
                "tied_to": game.tied_to,
                "over": game.id in war.results,
                "winner": name(war.won_by(game)),
                "build": game.build,
                "scenario": game.scenario,
                "table_map": game.table_map or None,
                "forces": [
                    {
                        "side": name(side),
                        "name": force.name,
                        "figures": list(map(_figure, force.figures)),
                        "joined_by": list(map(_figure, war.arrivals(game, side))),
                    }
                    for side, force in game.forces.items()
                ],
            }
            for game in war.games.values()
        ],
    }


def _figure(figure: Figure) -> Json:
    points = None if figure.points is None else figure.cost
    return {"id": figure.id, "name": figure.label, "points": points}


def _history(figure: Figure) -> Json:
    history = figure.history
    return {
        "experience": history.experience,
        "edges": [edge.name for edge in history.edges],
        "scars": [scar.name for scar in history.scars],
        "grudge": history.grudge or None,
    }


def _team(campaign: Campaign, team: Team) -> Json:
    return {
        "id": team.id,
        "name": team.name,
        "resource_points": team.rp,
        "disbanded": team.disbanded,
        "run_by": team.runner or "player",
        "leader": team.leader,
        "staff": team.staff,
        "permits": [{"kind": p.kind, "count": p.count, "until": p.until} for p in team.permits],
        "members": [
            {
                "id": each,
                "name": member.figure.name,
                "label": member.figure.label,
                "rank": member.figure.rank,
                "points": member.figure.points,
                "staff": member.figure.staff,
                "leadership": member.figure.leadership,
                "state": member.condition(campaign.round),
                "held_at": member.held_at,
                **_history(member.figure),
            }
            for each, member in team.members.items()
        ],
    }
