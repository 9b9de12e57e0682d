"""Games for a newcomer with no files, made from the practice collection."""

import os
from itertools import count
from pathlib import Path

from heroclix_solo.engine import api
from heroclix_solo.engine.battle.events import BattleBegan
from heroclix_solo.engine.campaign import opening
from heroclix_solo.engine.campaign.events import CampaignBegan, RunnerChanged
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.figures import Roster
from heroclix_solo.engine.history import History, Step
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.city import new_york
from heroclix_solo.files.collection import practice_collection
from heroclix_solo.files.folders import free_path
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.files.saves.framing import Header, save_text
from heroclix_solo.files.saves.writing import SaveFile
from heroclix_solo.game.autoplay import Run
from heroclix_solo.game.figures import PRACTICE
from heroclix_solo.game.session import Game
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import battle_setup, start_game

# Each figure's name, rank and copies. Both forces come to a little under 200 points.
FORCES = {
    "Heroes": (
        ("Captain America", "V", 1), ("Spider-Man", "R", 1), ("Hawkeye", "R", 1),
        ("Wasp", "E", 1), ("Quicksilver", "R", 1),
    ),
    "Villains": (
        ("Kingpin", "V", 1), ("Rhino", "E", 1), ("Bullseye", "E", 1), ("Electro", "E", 1),
        ("Thug", "R", 2),
    ),
}  # fmt: skip
TITLE = "Demo Campaign"
TEAMS = 4
ROUND = 3  # in which the player takes over


def demo_battle(folder: Path) -> Game:
    owned = {(entry.name, str(entry.rank)): entry for entry in practice_collection()}
    rosters = [
        Roster(force, tuple(evolve(owned[name, rank], copies=n) for name, rank, n in figures))
        for force, figures in FORCES.items()
    ]
    settings = Settings(source=PRACTICE)
    began = BattleBegan(battle_setup(rosters, settings), settings.rules.charts)
    return start_game(folder, began, settings)


def demo_campaign(folder: Path, seed: int | None = None) -> Game:
    """The rivals begin a turf war, and the player takes over a team as it picks a mission."""
    runners = opening.runners_for(TEAMS, TEAMS)
    plan = opening.Plan(TITLE, runners, built_in_rules("turf"), new_york())
    began = opening.began(plan, os.urandom(6).hex())
    catalogue = Catalogue(practice_collection)
    seeds = map(str, count(int.from_bytes(os.urandom(6)) if seed is None else seed))
    chosen, steps = next((s, steps) for s in seeds if (steps := _first_rounds(began, catalogue, s)))
    header, history = Header("campaign", TITLE, chosen, PRACTICE), History(began)
    for step in steps:
        history.record(step)
    save = SaveFile.create(free_path(folder, TITLE), save_text(header, began, steps))
    return Game(save, header, history, folder)


def _first_rounds(began: CampaignBegan, catalogue: Catalogue, seed: str) -> list[Step]:
    """Nothing if no team is healthy in time. The steps have no move, so undo stops at them."""
    run, steps = Run(began.begin(), catalogue, seed), []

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
    fit = {each: m for each, m in team.members.items() if m.can_fight(campaign.round)}
    points = sum(member.figure.cost for member in fit.values())
    healthy = team.leader in fit and points >= campaign.house.size
    # Not the underdog, which a newcomer could lose before learning the ropes.
    held = len(campaign.turf_of(team_id))
    return campaign.round == ROUND and healthy and held * TEAMS >= len(campaign.turf)
