"""Random moves through whole campaigns, with every invariant checked after each one."""

import os
import random
from collections import Counter

import pytest

from heroclix_solo.engine import api
from heroclix_solo.engine.campaign.events.histories import Captured, ExperienceEarned, FavourTaken
from heroclix_solo.engine.campaign.events.members import (
    MemberChanged,
    MemberLeft,
    Pardoned,
    Recruited,
)
from heroclix_solo.engine.campaign.events.missions import ForceFielded, MissionChosen
from heroclix_solo.engine.campaign.events.teams import PointsChanged
from heroclix_solo.engine.campaign.events.turf import (
    HelpHired,
    ThreatMoved,
    TurfTaken,
    WoundedCalled,
)
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.history import Aside
from heroclix_solo.files.collection import practice_collection
from heroclix_solo.files.saves.reading import read_save
from tests.engine.random_play import listed_move, risky_move
from tests.support import SavedTable, campaign_beginning, entries, rules_with

MOVES, ROUNDS = 400, 15  # after either, a campaign that has not ended is finished
ODD_MISSIONS = """
preset = "fast"
[house]
safe_rounds = 0
leaderless_rounds = 1
permits_last = "aftermath"
wounded_sit_out = "this_round_too"
[missions.headquarters]
defender = { at_least = 40, leader = "barred" }
[missions.vault]
name = "Vault"
place = "location"
freezes = true
turn_limit = 2
attacker = { points = 30, leader = "barred", wins_after = 2 }
defender = { at_least = 30, leader = "required", wounded_fight = true, reinforcements = true }
benefits = [{ kind = "revive" }, { rp = 5, permit = "super", count = 3 }]
[missions.peacekeeping]
defender = { at_least = 20, leader = "optional" }
peacekeeper = { wins_after = 1, leader = "barred", reinforcements = { roll = 2, most = 1 } }
"""
RULES = [
    rules_with(preset="fast", safe_rounds=2, starting_rp=400, income=150),
    rules_with(),
    rules_with(preset="endless", safe_rounds=0, mustering=False, weather=True),
    rules_with(ODD_MISSIONS),
    rules_with(preset="fast", end="rounds", rounds=3, sides_apart=True),
]
TURF_RULES = [
    rules_with(preset="turf"),
    rules_with(size=120),
    rules_with(hired_help=True),
    rules_with(preset="endless", turf=True, safe_rounds=0),
    rules_with(preset="fast", showdown=2),
    rules_with(ODD_MISSIONS, size=60, hired_help=True, turf=True, showdown=4, opponent=True),
    rules_with(opponent=True, difficulty="rising"),
    rules_with(preset="turf", histories=False, hired_help=False, showdown=2),
]
# Nearly every KO leaves a scar, a captive or someone frozen.
HARSH = """
preset = "fast"
history_ko_table = [
    { roll = "2-4", fate = "eliminated" },
    { roll = "5-6", fate = "scarred" },
    { roll = "7+", fate = "captured" },
]
"""
HISTORY_RULES = [
    rules_with(histories=True),
    rules_with(HARSH, histories=True),
    rules_with(HARSH, histories=True, turf=True, hired_help=True, size=90, showdown=4),
]
SMALL = practice_collection()[::3]
TINY = entries("Boss 20 R leadership, Boss 30 E, Imp 0, Giant 400 leadership, Thug 6 x2, Who")
COLLECTIONS = [SMALL, practice_collection(), TINY, ()]


class Auditor:
    """Follows one line of play event by event, trusting none of the engine's own checks."""

    def __init__(self, game):
        self.game, root = game, game.history.line()[0]
        self.seen = [(root, api.begin(game.history.start), Counter(), frozenset())]

    def audit(self):
        line = self.game.history.line()
        while len(self.seen) > len(line) or self.seen[-1][0] is not line[len(self.seen) - 1]:
            self.seen.pop()
        for node in line[len(self.seen) :]:
            _, state, ledger, dead = self.seen[-1]
            ledger, dead = Counter(ledger), set(dead)
            for event in node.step.events:
                self.check_event(state, event, ledger, dead)
                state = api.apply(state, event)
                self.check_state(state, ledger, dead)
            self.seen.append((node, state, ledger, dead))
        assert self.seen[-1][1] == self.game.state

    def check_event(self, state, event, ledger, dead):
        match event:
            case PointsChanged():
                ledger[event.team] += event.amount
            case MemberLeft(why="eliminated" | "destroyed" | "travelled"):
                member = state.member(event.figure)
                dead.update([] if member.figure.staff else [member.identity])
            case Pardoned():
                dead.discard(event.identity)
            case Recruited(traveller=None) | MemberChanged(why="upgrade"):
                known = (*self.game.catalogue.entries, *state.added)
                owned = max(entry.copies for entry in known if entry.key == event.source)
                members = (m for team in state.teams.values() for m in team.members.values())
                assert sum(member.source == event.source for member in members) < owned
            case HelpHired():
                others = (team for team in state.standing if team.id != event.team)
                options = {team.staff for team in others} - {None}
                assert options.isdisjoint(member.figure.staff for member in event.help)
                quit_ = {q.member.identity for q in state.quitters if not q.member.figure.staff}
                assert quit_.isdisjoint(member.identity for member in event.help)
                serving = [m for team in state.teams.values() for m in team.members.values()]
                copies = Counter(member.source for member in (*serving, *event.help))
                known = (*self.game.catalogue.entries, *state.added)
                for source in (member.source for member in event.help):
                    assert copies[source] <= max(e.copies for e in known if e.key == source)
            case ExperienceEarned():
                assert set(event.gains.values()) <= {1, 2, 3}
            case Captured() if state.engagement:
                assert event.captor == state.engaged.outcome.winner != event.team
                assert not state.member(event.figure).figure.staff
            case FavourTaken():
                area = state.neighbourhood(event.neighbourhood)
                assert (area.holder, area.favour) == (event.team, event.favour)
            case WoundedCalled():
                assert state.teams[event.team].runner
            case ThreatMoved():
                team = state.teams[event.team]
                assert team.runner is None and state.engaged.outcome.how != "diced"
                assert event.threat in (min(150, team.threat + 10), max(70, team.threat - 15))
            case TurfTaken(why="forfeited"):
                homes = {
                    each.site for each in state.locations.values() if state.is_headquarters(each)
                }
                assert homes.isdisjoint(state.neighbourhood(event.neighbourhood).sites)
            case MissionChosen(mission="showdown"):
                attackers, leader = event.ceilings[0] + sum(event.ceilings[2:]), event.ceilings[1]
                assert event.allied and 0.64 <= attackers / leader <= 1.55  # with rounding
            case ForceFielded():
                self.check_force(state, event)

    def check_state(self, state, ledger, dead):
        supers = []
        for team in state.teams.values():
            assert 0 <= team.rp == ledger[team.id]
            awake = [member for member in team.members.values() if not member.held_at]
            assert sum(member.figure.leadership for member in awake) <= 2
            for history in (member.figure.history for member in team.members.values()):
                assert len(set(history.edges)) == len(history.edges) <= 2
                assert len(history.scars) <= 1
            supers += [m.identity for m in team.members.values() if not m.figure.staff]
        assert len(set(supers)) == len(supers)
        assert dead.isdisjoint(supers)

    def check_force(self, state, event):
        mission, team = state.mission(state.engaged.mission), state.teams[event.team]
        role = next(side.role for side in state.engaged.sides if side.team == team.id)
        side, cornered = getattr(mission, role), role == "defender" and not mission.peacekeeper
        wounded_fight = side.wounded_fight or state.engaged.side(team.id).wounded_fight
        able = {
            each: member.figure
            for each, member in team.members.items()
            if not member.held_at and (wounded_fight or state.round not in member.sits_out)
        }

        def cost(each):
            rates = [rate for tag, rate in mission.costs if tag in able[each].tags] or [100]
            return (able[each].cost * rates[0] + 99) // 100

        chosen = set(event.figures)
        assert chosen
        assert chosen <= able.keys()
        hired = {each for each, figure in able.items() if figure.hired}
        assert hired <= chosen
        # An attacker too brings whom it can if it has no other fight, or is marked as fire late.
        cornered |= bool(state.turf or mission.costs) or state.phase == "showdown"
        total, alone = sum(map(cost, chosen)), cornered and len(chosen - hired) <= 1
        if side.points:
            assert total <= (state.engaged.side(team.id).ceiling or side.points) or alone
        else:
            eligible = able.keys() - {team.leader if side.leader == "barred" else None}
            assert total >= side.at_least or chosen >= eligible
        if side.leader == "required":
            assert team.leader in chosen or (cornered and team.leader not in able)
        if side.leader == "barred":
            assert team.leader not in chosen or alone


def play(game, auditor, rng, move, may_be_refused):
    before, steps = game.state, len(game.history.journal)
    try:
        step = game.play(*move)
    except Refused:
        if not may_be_refused:
            raise
        assert (game.state, len(game.history.journal)) == (before, steps)
        return
    assert not list(api.faults(game.state))
    auditor.audit()
    if any(not isinstance(event, Aside) for event in step.events) and rng.random() < 0.3:
        after = game.state
        game.play("undo")
        assert game.state == before
        game.play("redo")
        assert game.state == after


@pytest.mark.parametrize("seed", range(int(os.environ.get("CAMPAIGNS", "35"))))
def test_random_moves_through_a_whole_campaign_keep_every_invariant(tmp_path, quick_disk, seed):
    """Every 35 seeds pair each number of teams with each set of rules. Set CAMPAIGNS for more."""
    play_at_random(tmp_path, seed, RULES[seed % 5])


@pytest.mark.parametrize("seed", range(int(os.environ.get("CAMPAIGNS", "12"))))
def test_so_do_they_under_each_rule_of_the_turf_war_and_under_all(tmp_path, quick_disk, seed):
    play_at_random(tmp_path, seed, TURF_RULES[seed % len(TURF_RULES)])


@pytest.mark.parametrize("seed", range(int(os.environ.get("CAMPAIGNS", "6"))))
def test_so_do_they_with_histories(tmp_path, quick_disk, seed):
    play_at_random(tmp_path, seed, HISTORY_RULES[seed % 3])


def play_at_random(tmp_path, seed, rules):
    rng, teams = random.Random(seed), 2 + seed % 7
    rivals = rng.choice([0, 0, 0, 1, teams - 1, teams])
    collection = rng.choices(COLLECTIONS, weights=[5, 2, 2, 1])[0]
    beginning = campaign_beginning(teams, rivals, rules)
    game = SavedTable(beginning, tmp_path, collection, seed, own_hands=False).game
    auditor, risk = Auditor(game), rng.choice([0, 0.1, 0.3])
    for _ in range(MOVES):
        if game.prompt is None or game.state.round > ROUNDS:
            break
        luck = rng.random()
        if risky := luck < (0.7 if game.prompt.budget else risk):
            move = risky_move(game, rng)
        else:
            move = listed_move(game, rng) if luck < 0.8 else ("next",)
        play(game, auditor, rng, move, may_be_refused=risky)
    while game.prompt:
        busy = game.state.engagement or game.state.question
        way_out = [choice.move for menu in api.table_menus(game.state) for choice in menu.legal()]
        move = next((move for move in way_out if move[0] == "give-up"), ("next",))
        play(game, auditor, rng, move if busy else ("finish",), may_be_refused=False)
    game.close()
    assert read_save(game.path).history.state == game.state
