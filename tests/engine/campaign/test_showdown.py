"""The showdown: its two sides, its terms, and who has the city after it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from heroclix_solo.engine.campaign import forces, showdown, turf
from heroclix_solo.engine.campaign.briefing import briefing
from heroclix_solo.engine.records import evolve
from tests.engine.campaign.test_turf import BLUE, GREEN, RED, home, playing


def holding(*counts, rules=()):
    """Three teams of the player's in round 1, with so many of the twelve neighbourhoods each."""
    table = playing("size 100", "turf on", "showdown 1", *rules, teams=(RED, BLUE, GREEN))
    streets = [area for area in table.state.turf if not turf.is_home(table.state, area)]
    owners = [f"t{at}" for at, count in enumerate(counts, 1) for _ in range(count - 1)]
    for area, owner in zip(streets, owners, strict=True):
        table.play(f"set-owner {area.id} {owner}")
    return table


def changed(state, team, **changes):
    return state.with_team(evolve(state.teams[team], **changes))


def against_rivals(state, highest):
    state = changed(changed(state, "t2", runner="raider"), "t3", runner="builder")
    house = evolve(state.house, opponent=True, difficulty="rising")
    state = evolve(state, rules=evolve(state.rules, house=house))
    return changed(state, "t1", threat=70, highest_threat=highest)


def test_each_neighbourhood_of_the_lead_is_worth_five_percent_and_allies_share_by_turf():
    terms = showdown.terms(holding(1, 8, 3).state)
    # A lead of 5 is 25%, so the allies have 200 / 1.25 = 160 between them.
    assert (terms.leader, terms.allies) == ("t2", ("t3", "t1"))
    assert terms.ceilings == {"t2": 200, "t3": 120, "t1": 40}


def test_equal_turf_goes_by_battles_won():
    state = changed(changed(holding(4, 4, 4).state, "t3", wins=2), "t2", wins=1)
    assert showdown.terms(state).ceilings == {"t3": 200, "t2": 100, "t1": 100}


@pytest.mark.parametrize(
    ("counts", "highest", "ceilings"),
    [
        ((8, 3, 1), 150, {"t1": 167, "t2": 150, "t3": 50}),  # 1.25 against 1.5
        ((3, 8, 1), 110, {"t2": 200, "t1": 105, "t3": 40}),  # 1.25 times 1.1, and Max costs 40
        ((3, 8, 1), 150, {"t2": 200, "t1": 93, "t3": 40}),  # held to 3 : 2
    ],
)
def test_the_highest_threat_of_the_war_scales_the_side_against_the_player(
    counts, highest, ceilings
):
    assert showdown.terms(against_rivals(holding(*counts).state, highest)).ceilings == ceilings


@pytest.mark.parametrize(("wins", "threat"), [(1, 110), (7, 135), (12, 150)])
def test_each_win_counts_five_at_least_so_that_losses_between_them_hide_nothing(wins, threat):
    state = changed(against_rivals(holding(4, 4, 4).state, 110), "t1", wins=wins)
    assert showdown.terms(state).threat == threat


@pytest.fixture(scope="module")
def city():
    return holding(4, 4, 4).state


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(["t1", "t2", "t3", None]), min_size=12), st.integers(100, 150))
def test_the_sides_stay_within_two_to_three_and_the_least_turf_never_takes_the_city(
    city, holders, highest
):
    areas = tuple(evolve(area, holder=who) for area, who in zip(city.turf, holders, strict=False))
    state = against_rivals(evolve(city, turf=areas), highest)
    terms, held = showdown.terms(state), showdown.holdings(state)
    sides = terms.ceilings[terms.leader], sum(terms.ceilings[team] for team in terms.allies)
    assert max(sides) == 200 and min(sides) >= 133
    assert held[terms.leader] >= held[terms.allies[0]] >= held[terms.allies[1]]


def at_the_briefing(table):
    while not (table.state.phase == "showdown" and table.prompt.kind == "briefing"):
        table.play("result tie" if table.prompt.kind == "briefing" else "next")
    return table


@pytest.mark.parametrize(("won", "has_the_city"), [("t2", "t2"), ("t3", "t3"), ("t1", "t3")])
def test_the_leader_has_the_city_if_it_wins_and_if_not_the_ally_with_most_turf(won, has_the_city):
    table = at_the_briefing(holding(2, 6, 4).play("set-state @Max wounded"))
    assert "Max" in table.fielded("t3") and "tie" in table.refusal("result tie")
    assert table.result(won).state.winner == has_the_city and table.prompt is None


def test_it_is_fought_at_the_leaders_home_on_the_terms_that_were_shown_a_round_ahead():
    table = holding(2, 6, 4, rules=["showdown 2"])
    while (table.state.round, table.prompt.kind) != (2, "mission"):
        table.play("result tie" if table.prompt.kind == "briefing" else "next")
    shown, terms = table.prompt.text, showdown.terms(table.state)
    assert f"{terms.scenario.name}, Blue 200 against Green 121 and Red 61." in shown
    table.play(f"set-map {home(table, 't2').id} The Docks")
    setup = forces.battle_setup(at_the_briefing(table).state)
    assert (setup.place, setup.scenario.key) == (home(table, "t2").name, terms.scenario.key)
    assert [[force.id for force in side] for side in setup.sides.values()] == [["t3", "t1"], ["t2"]]
    said = dict(briefing(table.state))
    assert said["Map"] == "The Docks" and "Green has it if not" in said["At stake"]


def test_a_team_that_cannot_take_the_city_is_told_what_would_change_that():
    table = holding(2, 6, 4)
    told = "cannot take the city unless it overtakes Green, which has 4 neighbourhoods to its 2"
    assert told in showdown.outlook(table.state, table.team("t1"))
    assert "cannot" not in showdown.outlook(table.state, table.team("t3"))
    assert showdown.outlook(table.play("house showdown 3").state, table.team("t1")) == (
        "The showdown follows round 3."
    )


def test_two_thirds_of_the_city_brings_the_showdown_after_round_four():
    assert at_the_briefing(holding(8, 2, 2, rules=["showdown 9"])).state.round == 5


def test_a_team_that_backs_down_three_times_cannot_take_the_city():
    table = playing("size 100", "turf on", "showdown 3")
    while table.prompt:
        passes = (table.prompt.kind, table.prompt.team) == ("mission", "t1")
        usual = "result tie" if table.prompt.kind == "briefing" else "next"
        table.play("pass" if passes else usual)
    assert (table.team("t1").forfeits, table.state.winner) == (3, "t2")
