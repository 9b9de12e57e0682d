"""The turf war's rules, alone and together, on any map."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from heroclix_solo.engine.campaign import opening, turf
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.city import geography
from heroclix_solo.engine.city.city import City, Site
from heroclix_solo.files.city import new_york
from heroclix_solo.files.collection import practice_collection
from heroclix_solo.simulate.playing import beginning, play
from heroclix_solo.simulate.tally import tally
from tests.support import Table, rules_with

PRACTICE = Catalogue(practice_collection)
RULES = {"size": 150, "hired_help": True, "turf": True, "showdown": 2}


@st.composite
def cities(draw):
    """Up to three islands, with sites on them or in the sea, and some on one spot."""
    corners = st.tuples(st.integers(0, 700), st.integers(0, 700), st.integers(20, 300))
    islands = draw(st.lists(corners, min_size=1, max_size=3))
    land = tuple(((x, y, x + d, y, x + d, y + d, x, y + d),) for x, y, d in islands)
    spots = st.tuples(st.integers(0, 1000), st.integers(0, 1000), st.sampled_from(["", "N", "S"]))
    sites = draw(st.lists(spots, min_size=24, max_size=30))
    return City("Any", 1000, 1000, land, tuple(Site(f"Site {n}", *s) for n, s in enumerate(sites)))


def in_one_piece(areas):
    near = {area.id: area.neighbours for area in areas}
    reached = [areas[0].id]
    for each in reached:
        reached += [other for other in near[each] if other in near and other not in reached]
    return len(reached) == len(areas)


def dealt(city, teams, seed):
    plan = opening.CampaignPlan(
        "War", opening.runners_for(teams, 0), rules_with(preset="turf"), city
    )
    return Table(opening.began(plan, "test"), practice_collection(), str(seed)).state


@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(cities(), st.integers(2, 8), st.integers(0, 99))
def test_any_city_is_dealt_whole_in_one_piece_to_each_team(city, teams, seed):
    state = dealt(city, teams, seed)
    assert 3 * teams <= len(state.turf) <= 5 * teams and in_one_piece(state.turf)
    assert sum(len(state.turf_of(team)) for team in state.teams) == len(state.turf)
    for team in state.teams:
        assert in_one_piece(state.turf_of(team))
        assert sum(turf.is_home(state, area) for area in state.turf_of(team)) == 1
    for area in state.turf:
        assert all(area.id in state.neighbourhood(near).neighbours for near in area.neighbours)
        assert all(location.owner == area.holder for location in state.locations_in(area))
        assert bool(area.scenario) != bool(state.locations_in(area))


@pytest.mark.parametrize("teams", [2, 3, 4])
def test_new_york_is_shared_evenly_and_every_neighbourhood_is_on_the_map(teams):
    state = dealt(new_york(), teams, 1)
    held = [len(state.turf_of(team)) for team in state.teams]
    assert max(held) - min(held) <= 1
    assert len({area.borough for area in state.turf}) == 5
    drawn = {site for line in geography.site_pixels(state.city, 40, 18) for site in line}
    assert None in drawn and all(drawn.intersection(area.sites) for area in state.turf)


@pytest.mark.parametrize("on", list(product([False, True], repeat=4))[1:], ids=str)
def test_rivals_play_any_mix_of_the_four_rules_with_any_preset(on):
    house = {key: value for (key, value), wanted in zip(RULES.items(), on, strict=True) if wanted}
    number = sum(2**at for at, wanted in enumerate(on) if wanted)
    rules = rules_with(preset=("book", "fast", "endless")[number % 3], **house)
    game = play(beginning(rules, 2 + number % 4, "mix"), PRACTICE, str(number), 4)
    assert (game.stuck, game.broken) == (None, None) and tally(game).battles
    assert game.states[-1].over == ("showdown" in house)


@settings(max_examples=6, deadline=None, derandomize=True, database=None)
@given(cities(), st.integers(2, 5))
def test_a_turf_war_on_any_city_ends_with_a_winner(city, teams):
    plan = opening.CampaignPlan(
        "War", opening.runners_for(teams, teams), rules_with(preset="turf"), city
    )
    game = play(opening.began(plan, "test"), PRACTICE, "1", 9)
    assert (game.stuck, game.broken) == (None, None)
    assert game.states[-1].winner and game.states[-1].round <= 7


@pytest.mark.parametrize("preset", ["book", "fast", "endless"])
def test_rivals_play_any_preset_with_histories(preset):
    game = play(beginning(rules_with(preset=preset, histories=True), 3, "past"), PRACTICE, "1", 8)
    assert (game.stuck, game.broken) == (None, None)
    assert any(member.figure.history.experience for _, member in game.states[-1].members())
