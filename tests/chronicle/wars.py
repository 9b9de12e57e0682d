"""Whole games from a seed, with a stand-in for the player who fights at the table."""

import random

from heroclix_solo import rivals
from heroclix_solo.engine.campaign import opening
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.city import new_york
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.game.session import Game
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import planned_war, start_game

KO_CHANCE = 0.4  # in a turn, between forces of equal points


def start_war(folder, seed, teams=4, preset="fast", name=opening.DEFAULT_NAME):
    plan = opening.CampaignPlan(
        name, opening.runners_for(teams, teams - 1), built_in_rules(preset), new_york()
    )
    return Game.start(opening.began(plan, "war"), folder, seed, source="practice")


def play_until(game, done, seed=0):
    luck = random.Random(seed)
    while game.prompt and not done(game):
        if game.prompt.kind == "turn":
            _fight(game, luck)
        game.play(*_choice(game, luck))
    return game


def _choice(game, luck):
    """As a raider would choose."""
    prompt, campaign = game.prompt, game.campaign
    if not (campaign and prompt.team) or prompt.kind == "briefing":
        return ("next",)
    raiding = campaign.with_team(evolve(campaign.teams[prompt.team], runner="raider"))
    return rivals.decide(raiding, prompt, game.catalogue, luck.randrange(10**9)).move


def _fight(game, luck):
    battle = game.battle
    on_map = battle.of(None, "map")
    own = sum(f.figure.cost for f in on_map if f.force == battle.turn.force)
    enemies = [f.figure for f in on_map if f.force != battle.turn.force]
    theirs = sum(figure.cost for figure in enemies)
    if enemies and luck.random() < 2 * KO_CHANCE * (own + 1) / (own + theirs + 1):
        (victim,) = luck.choices(enemies, [1 / (figure.cost + 20) for figure in enemies])
        game.play("ko" if luck.random() < 0.85 else "retreat", victim.id)


def start_phased_war(folder, seed, games=3):
    settings = Settings(source="practice", seed=seed)
    return start_game(folder, planned_war(folder, settings, [], games=games), settings)
