"""The city pushes back: Threat, how a rival makes up its force, and the price of backing down."""

import pytest

from heroclix_solo.engine.battle import dicing
from heroclix_solo.engine.campaign import forces, missions, turf
from heroclix_solo.engine.campaign.briefing import briefing
from heroclix_solo.engine.campaign.events.turf import HelpHired, ThreatMoved, WoundedCalled
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.collection import practice_collection
from heroclix_solo.simulate.playing import beginning, play
from tests.engine.campaign.test_turf import BLUE, RED, SPARE, hold, home, playing, points, street
from tests.support import rules_with

FIVE = "Ace 20 leadership, Bob 20, Cat 20, Dan 20, Eve 20"
FIFTEEN = "Zed 10 leadership, " + ", ".join(f"Foe{letter} 10" for letter in "ABCDEFGHIJKLMN")


def facing(rival=FIFTEEN, threat=100, *moves, rules=(), spare=SPARE):
    """Red, with 100 points, is at the briefing for its attack on a rival."""
    settings = ("size 100", "hired_help on", "opponent on", "difficulty rising", *rules)
    table = playing(*settings, teams=(FIVE, rival), spare=spare).until("mission", "t1")
    table.run.add([ThreatMoved("t1", 100, threat)])
    return table.play(*moves, "hand-back t2 builder", "attack street-corner t2").until("briefing")


@pytest.mark.parametrize("threat", [70, 100, 150])
def test_threat_is_the_rivals_points_as_a_share_of_the_players_ceiling(threat):
    table = facing(threat=threat)
    assert (points(table, "t1"), points(table, "t2")) == (100, threat)
    assert dict(briefing(table.state))["Threat"].startswith(f"{threat}. A win")


@pytest.mark.parametrize(
    ("moves", "threat", "highest"),
    [
        (["result t1", "confirm"], 130, 130),
        (["result t2", "confirm"], 105, 120),
        (["result tie", "confirm"], 120, 120),
        (["dice-out"], 120, 120),
    ],
)
def test_a_win_adds_ten_and_a_loss_takes_fifteen_unless_it_was_diced(moves, threat, highest):
    team = facing(threat=120).play(*moves).team("t1")
    assert (team.threat, team.highest_threat) == (threat, highest)


def test_a_fixed_difficulty_is_a_threat_that_never_moves():
    table = facing(rules=["difficulty hard"])
    assert points(table, "t2") == 120 and table.result("t1").team("t1").threat == 100


@pytest.mark.parametrize("preset", ["book", "fast", "endless"])
def test_den_warrens_presets_have_no_threat_and_passing_is_free(preset):
    table = playing(rules=rules_with(preset=preset)).until("mission", "t1")
    table.play("hand-back t2 raider")
    options = missions.targets(table.state, table.team("t1"), table.catalogue)
    assert {(each.threat, each.chosen.ceilings) for each in options} == {(None, ())}
    assert table.moves("pass")[0].warning == "" and table.play("pass").team("t1").forfeits == 0


def test_a_short_rival_calls_on_its_wounded_before_it_hires():
    table = facing(BLUE, 100, "set-state @Yan wounded")
    assert table.fielded("t2") == {"Zed", "Yan", "Xia"} and table.happened(HelpHired) == []
    assert facing(FIFTEEN, 100, "set-state @FoeA wounded").happened(WoundedCalled) == []


def test_a_rival_hires_a_fifth_of_its_force_and_then_the_players_ceiling_comes_down():
    table = facing(BLUE, 150, spare="Hal 25, Ivy 25, Jo 25")
    assert (points(table, "t2"), points(table, "t1")) == (125, 80)


def test_a_rival_hires_the_faces_that_it_had_before():
    names = ("Hal", "Ivy", "Jo", "Nat")
    for name in names:
        table = facing(BLUE, 130, spare=", ".join(f"{each} 25" for each in names))
        assert len(table.team("t2").regulars) == 1
        source = next(o.source for o in table.catalogue.offers.values() if o.entry.name == name)
        members = {member.id: member for member in table.team("t2").active}
        state = table.state.with_team(evolve(table.team("t2"), members=members, regulars=(source,)))
        target = next(missions.targets(state, state.teams["t1"], table.catalogue))
        assert [pick.label for pick in target.budgets[1].picks if pick.note == "hired"] == [name]


def test_a_rival_hires_on_its_theme():
    rival = "Cyclops 40 leadership, Storm 30, Beast 30"
    table = facing(rival, 130, spare="Joker 25, Superman 25, Iceman 25, Hal 25")
    assert table.fielded("t2") == {"Cyclops", "Storm", "Beast", "Iceman"}


def test_nobody_hires_another_teams_staff_or_a_figure_that_has_just_quit():
    teams = (f"{RED}, Dan 30, Thug 10", "Zed 40 leadership")
    table = playing("size 100", "hired_help on", teams=teams, spare="Thug 30 E x4, Hal 20")
    table.play("set-state @Dan quit").attack("t1", "street-corner t2").until("briefing")
    assert table.fielded("t2") == {"Zed", "Hal"}


@pytest.mark.parametrize("histories", [False, True])
def test_the_odds_on_the_map_are_those_of_the_briefing(histories):
    began = beginning(rules_with(preset="turf", histories=histories, showdown=4), 3, "odds")
    began = evolve(began, seats=(evolve(began.seats[0], runner=None), *began.seats[1:]))
    shown, compared = {}, []

    def answer(run, prompt):
        state = run.state
        if prompt.kind == "mission":
            options = missions.targets(state, state.teams[prompt.team], run.catalogue)
            shown.update({each.area.id: each for each in options})
        if prompt.kind == "briefing" and prompt.team == "t1" and state.engaged.neighbourhood:
            setup = forces.battle_setup(state)
            odds = dicing.odds(setup, dicing.starters(setup))["t1"]
            compared.append((odds, shown[state.engaged.neighbourhood].chance("t1")))
        if prompt.kind == "briefing" and prompt.team == "t1":
            run.play(("result", "t1"))
        else:
            run.go_on(prompt)

    game = play(began, Catalogue(practice_collection), "odds", 9, answer)
    assert (game.stuck, game.broken) == (None, None) and len(compared) >= 4
    assert all(briefed == pytest.approx(mapped) for briefed, mapped in compared)


def test_passing_is_warned_of_and_leaves_a_neighbourhood_empty_and_is_never_the_default():
    table = playing("turf on").until("mission", "t1")
    before, (passing,) = table.state.turf_of("t1"), table.moves("pass")
    assert table.prompt.default[0] == "attack"
    (lost,) = (area for area in table.play("pass").state.turf if area.holder is None)
    assert lost.id in [area.id for area in before] and f"lose {lost.name}" in passing.warning


def test_passing_never_costs_a_headquarters():
    table = playing("turf on").until("mission", "t1")
    hold(table, "t2", table.state.turf)
    assert table.play("pass").team("t1").forfeits == 1
    assert table.state.turf_of("t1") == [home(table, "t1")]


def test_a_team_that_cannot_attack_passes_for_nothing():
    table = playing("turf on", "showdown 5").to_round(1)
    table.play(*(f"set-state @{name} wounded" for name in ("Ace", "Bob", "Cat")))
    before = len(table.state.turf_of("t1"))
    assert len(table.to_round(2).state.turf_of("t1")) == before


@pytest.mark.parametrize(("marks", "cost"), [((), 1), (("ko @Bob",), 0)])
def test_giving_up_an_attack_costs_a_neighbourhood_until_someone_is_kod(marks, cost):
    table = playing("turf on", "mustering off")
    area = street(table)
    before = len(table.state.turf_of("t1"))
    table.play(f"attack {area.id}").fight().until("turn").play(*marks)
    warnings = {choice.subject: bool(choice.warning) for choice in table.moves("give-up")}
    assert warnings == {"t1": bool(cost), "t2": False}
    table.play("give-up t1", "confirm")
    assert len(table.state.turf_of("t1")) == before - cost


def test_a_neighbourhood_remembers_its_table_map():
    table = playing("turf on")
    area = street(table)
    assert not turf.is_home(table.state, area)
    table.play(f"set-map {area.id} Rooftops", f"attack {area.id}").until("briefing")
    assert dict(briefing(table.state))["Map"] == "Rooftops"
