"""What a screen would have in view, as plain lines: the briefing, the forces, the map."""

from collections.abc import Iterator

from heroclix_solo.engine import api
from heroclix_solo.engine.api import State
from heroclix_solo.engine.battle import credit, histories, objectives, prizes, tokens
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign.roster import (
    experience_text,
    history_lines,
    member_state,
    permit_lines,
)
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.prompts import Prompt
from heroclix_solo.engine.text import counted, listing
from heroclix_solo.engine.war.state import War
from heroclix_solo.game.session import Game


def before(game: Game, prompt: Prompt) -> Iterator[str]:
    """Yield what the player needs in order to answer the prompt."""
    if game.battle and prompt.kind == "turn":
        yield from _scores(game.battle)
    elif game.battle and prompt.kind == "summary":
        if best := credit.best(game.battle):
            yield f"The best figure is {game.battle.fighters[best].figure.label}."
    elif game.campaign and prompt.kind == "mission":
        for team in game.campaign.standing:
            yield from (f"{team.name}: {line}" for line in _turf(game.campaign, team.id))
    elif prompt.kind == "briefing":
        yield from briefing(game.state)
    elif game.war and prompt.kind == "war_plan":
        yield from _war(game.war)


def show(game: Game) -> Iterator[str]:
    """Answer `show`: where the game stands, and then the battle in hand or else the whole game."""
    yield f"{api.title(game.state)}: {api.status(game.state).removesuffix('.')}."
    if game.battle:
        if not (game.prompt and game.prompt.kind == "turn"):  # A turn's own prompt has the scores.
            yield from _scores(game.battle)
        yield from _battle(game.battle)
    elif game.campaign:
        yield from _campaign(game.campaign)
    elif game.war:
        yield from _war(game.war)


def briefing(state: State) -> Iterator[str]:
    return (f"{heading}: {text}" for heading, text in api.game_kind(state).briefing(state))


def _scores(battle: Battle) -> Iterator[str]:
    for force, *_ in battle.setup.sides.values():
        if score := objectives.score(battle, force.id):
            yield f"{battle.name(force.id)}: {score}. To win: {objectives.to_win(battle, force.id)}"
    if carriers := prizes.carriers(battle):
        yield f"Carrying: {listing(each.figure.label for each in carriers)}."


def _turf(campaign: Campaign, team: str) -> Iterator[str]:
    if turf := campaign.turf_of(team):
        yield f"turf of {listing(f'{area.id} {area.name}' for area in turf)}."


def _battle(battle: Battle) -> Iterator[str]:
    for force in battle.forces:
        yield f"{force} {battle.name(force)}, {battle.victory_points(force)} victory points:"
        for fighter in battle.of(force):
            figure, held = fighter.figure, tokens.shown(battle, fighter)
            notes = [figure.label, figure.cost_text, fighter.state]
            notes += [objectives.note(battle, figure.id), counted(held, "token") if held else ""]
            notes += [trait.name for trait in histories.unused(battle, figure.id)]
            yield f"  {figure.id} {', '.join(filter(None, notes))}"


def _campaign(campaign: Campaign) -> Iterator[str]:
    for team in campaign.standing:
        places = listing(f"{p.id} {campaign.label(p)}" for p in campaign.held_by(team.id))
        yield f"{team.id} {team.name}: {counted(team.points, 'point')}, {team.rp} RP, {places}."
        yield from (f"  {line}" for line in (*_turf(campaign, team.id), *permit_lines(team)))
        for each, m in team.members.items():
            yield f"  {each} {m.figure.label}, {m.figure.cost}, {member_state(campaign, team, m)}"
            if campaign.house.histories:
                experience = f"Experience {experience_text(m.figure)}."
                yield f"    {' '.join([experience, *history_lines(m.figure)])}"


def _war(war: War) -> Iterator[str]:
    for game in war.games.values():
        notes = [f"phase {game.phase}", f"build {game.build}", game.table_map]
        notes.append(f"tied to {game.tied_to}" if game.tied_to else "the last game")
        if game.id in war.results:
            winner = war.won_by(game)
            notes.append(f"won by {war.sides[winner].name}" if winner else "a tie")
        yield f"{game.id} {war.title(game)}: {', '.join(filter(None, notes))}."
        for side, force in game.forces.items():
            figures = ", ".join(f.fetch_label for f in war.army(game, side)) or "nobody"
            yield f"  {side} {force.name}, {counted(war.points(game, side), 'point')}: {figures}"
