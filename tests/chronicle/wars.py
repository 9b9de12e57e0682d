"""Whole games from a seed, with a stand-in for the player who fights at the table."""

import random

from heroclix_solo import rivals
from heroclix_solo.engine.battle import reports
from heroclix_solo.engine.campaign import opening
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.city import new_york
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.game.session import Game
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import planned_war, start_game

KO_CHANCE = 0.4  # in a turn, between forces of equal points
OBJECTIVE_CHANCE = 0.45


def start_war(folder, seed, teams=4, preset="fast", name=opening.DEFAULT_NAME):
    plan = opening.CampaignPlan(
        name, opening.runners_for(teams, teams - 1), built_in_rules(preset), new_york()
    )
    return Game.start(opening.began(plan, "war"), folder, seed, source="practice")


def play_until(game, done, seed=0):
    for move in moves(game, done, seed):
        game.play(*move)
    return game


def moves(game, done, seed=0):
    """Yields each move once the last has been played."""
    luck = random.Random(seed)
    while game.prompt and not done(game):
        if game.prompt.kind == "turn":
            yield from _fight(game, luck)
        if game.prompt.kind == "turn":
            yield from _go_for_the_objective(game, luck)
        yield _choice(game, luck)


def _choice(game, luck):
    """As a raider would choose."""
    prompt, campaign = game.prompt, game.campaign
    if prompt.kind == "scored" and luck.random() < OBJECTIVE_CHANCE:
        return ("yes",)
    if not (campaign and prompt.team) or prompt.kind == "briefing":
        return ("next",)
    raiding = campaign.with_team(evolve(campaign.teams[prompt.team], runner="raider"))
    return rivals.decide(raiding, prompt, game.catalogue, luck.randrange(10**9)).move


def _fight(game, luck):
    battle = game.battle
    on_map = battle.of(None, "map")
    own = sum(f.figure.cost for f in on_map if f.force == battle.turn.force)
    enemies = [f.figure for f in on_map if f.force not in battle.allies(battle.turn.force)]
    theirs = sum(figure.cost for figure in enemies)
    if enemies and luck.random() < 2 * KO_CHANCE * (own + 1) / (own + theirs + 1):
        (victim,) = luck.choices(enemies, [1 / (figure.cost + 20) for figure in enemies])
        friends = [f.figure for f in on_map if f.force == battle.turn.force]
        if friends and luck.random() < 0.9:
            (striker,) = luck.choices(friends, [figure.cost + 1 for figure in friends])
            yield "ko", victim.id, striker.id
        else:
            yield "retreat", victim.id


def _go_for_the_objective(game, luck):
    """A carrier scores. With none, a figure grabs a prize, or does what the scenario asks."""
    battle = game.battle
    own = {f.figure.id: f for f in battle.of(battle.turn.force, "map")}
    task = battle.setup.part(battle.turn.force).task
    offered = [
        choice.move
        for menu in reports.menus(battle)
        for choice in menu.choices()
        if choice.move[1] in own and not (choice.barred or choice.warning)
    ]
    scores = [move for move in offered if move[0] == "objective" and task != "hold"]
    grabs = [move for move in offered if move[0] == "carry"]
    if (scores or grabs) and battle.turn_number > 2 and luck.random() < OBJECTIVE_CHANCE:
        yield luck.choice(scores or grabs)


def start_phased_war(folder, seed, games=3):
    settings = Settings(source="practice", seed=seed)
    return start_game(folder, planned_war(folder, settings, [], games=games), settings)
