"""Games for a newcomer with no files, made from the practice collection."""

import os
from pathlib import Path

from heroclix_solo.engine import api
from heroclix_solo.engine.battle.events import BattleBegan
from heroclix_solo.engine.campaign import opening
from heroclix_solo.engine.campaign.events.base import CampaignBegan
from heroclix_solo.engine.campaign.events.teams import RunnerChanged
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.figures import Roster
from heroclix_solo.engine.history import Step
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.collection import practice_collection
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.files.saves.framing import Header
from heroclix_solo.files.saves.shelf import write_new
from heroclix_solo.game import chance
from heroclix_solo.game.autoplay import Run
from heroclix_solo.game.figures import PRACTICE
from heroclix_solo.game.session import Game
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import battle_setup, new_campaign, start_game

# These are in the practice collection. Both forces come to a little under 200 points.
FORCES = {
    "Heroes": ("V Captain America", "R Spider-Man", "R Hawkeye", "E Wasp", "R Quicksilver"),
    "Villains": ("V Kingpin", "E Rhino", "E Bullseye", "E Electro", "R Thug", "R Thug"),
}
TITLE = "Demo Campaign"
TEAMS = 4
ROUND = 3  # The player takes a team over in this round.


def demo_battle(folder: Path) -> Game:
    by_label = {
        f"{entry.rank} {entry.name}": evolve(entry, copies=1) for entry in practice_collection()
    }
    rosters = [Roster(name, tuple(by_label[each] for each in FORCES[name])) for name in FORCES]
    settings = Settings(source=PRACTICE)
    began = BattleBegan(battle_setup(rosters, settings), settings.rules.charts)
    return start_game(folder, began, settings)


def demo_campaign(folder: Path, seed: int | None = None) -> Game:
    """The rivals begin a turf war, and the player takes over a team as it picks a mission."""
    plan = new_campaign(Settings(built_in_rules("turf")), TITLE, teams=TEAMS, rivals=TEAMS).plan
    began = opening.began(plan, os.urandom(6).hex())
    seed = chance.fresh_seed() if seed is None else seed
    while not (steps := _first_rounds(began, str(seed))):
        seed += 1
    header = Header("campaign", TITLE, str(seed), PRACTICE)
    return Game.open(write_new(folder, header, began, steps), folder)


def _first_rounds(began: CampaignBegan, seed: str) -> list[Step]:
    """Play up to the handover, or return no steps if no team is worth taking by then.

    The steps have no move of the player's, so undo stops at them.
    """
    catalogue = Catalogue(practice_collection)
    run = Run(began.begin(), catalogue, seed)
    steps = []

    def close_step() -> None:
        steps.append(Step("", tuple(run.events), 0, api.status(run.state)))
        run.events.clear()

    while prompt := api.prompt(run.state, catalogue):
        assert isinstance(run.state, Campaign)
        if run.state.round > ROUND:
            break
        if prompt.kind == "mission" and prompt.team and _is_worth_taking(run.state, prompt.team):
            run.add([RunnerChanged(prompt.team)])
            close_step()
            return steps
        if prompt.kind == "round":
            close_step()
        run.go_on(prompt)
    return []


def _is_worth_taking(campaign: Campaign, team_id: str) -> bool:
    team = campaign.teams[team_id]
    fit = {key: each for key, each in team.members.items() if each.can_fight(campaign.round)}
    points = sum(member.figure.cost for member in fit.values())
    healthy = team.leader in fit and points >= campaign.house.size
    # It must hold its share of the turf, or a newcomer could lose before learning the game.
    held = len(campaign.turf_of(team_id))
    return campaign.round == ROUND and healthy and held * TEAMS >= len(campaign.turf)
