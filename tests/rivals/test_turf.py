"""Rivals play for turf, and speak in character."""

import re
from itertools import pairwise

import pytest

from heroclix_solo import rivals
from heroclix_solo.engine.campaign.events.missions import MissionChosen
from heroclix_solo.engine.campaign.state import Neighbourhood
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.collection import practice_collection
from heroclix_solo.simulate.playing import beginning, play
from tests.rivals.scenes import Scene, team
from tests.support import rules_with


def choice(streets, runner="builder"):
    """Among equal teams. Each street is (holder, what it touches, borough), and touches n4.

    n1 to n3 are the Headquarters of t1 to t3, and n4 is t1's way to the streets, which are n5 on.
    """
    teams = (team(50, 50, 50, 50, runner=runner) for _ in range(3))
    scene = Scene(*teams, rules=rules_with(preset="turf", size=200, histories=False))
    homes = [scene.campaign.home_of(each).site for each in scene.campaign.teams]
    sites = [*homes, *(site for site in range(len(scene.campaign.city.sites)) if site not in homes)]
    areas = [("t1", "n4", ""), ("t2", "", ""), ("t3", "", ""), ("t1", "", "Docks")]
    areas += [(holder, f"n4 {near}", borough) for holder, near, borough in streets]
    borders = {(f"n{n}", near) for n, area in enumerate(areas, 1) for near in area[1].split()}
    borders |= {(b, a) for a, b in borders}
    turf = tuple(
        Neighbourhood(
            f"n{n}", f"Street {n}", (sites[n - 1],), tuple(b for a, b in borders if a == f"n{n}"),
            borough, holder, "brawl" if n > 3 else "",
        )
        for n, (holder, _, borough) in enumerate(areas, 1)
    )  # fmt: skip
    state = evolve(scene.campaign, turf=turf, usual_cost=50)
    scene.campaign = state
    return {rivals.decide(state, scene.prompt, scene.catalogue, n).move[1] for n in range(4)}


@pytest.mark.parametrize("runner", ["raider", "builder", "avenger"])
def test_a_rival_guards_its_door_completes_a_borough_and_closes_in(runner):
    assert choice([("t2", "", ""), ("t3", "n1", "")], runner) == {"n6"}
    assert choice([("t2", "", ""), ("t3", "", "Docks")], runner) == {"n6"}
    assert choice([("t2", "", ""), ("t3", "n3", "")], runner) == {"n6"}


def test_a_rival_turns_on_whoever_leads():
    assert choice([("t2", "", ""), *[("t3", "", "")] * 3]) <= {"n6", "n7", "n8"}


def test_every_attack_has_words_with_no_odds_and_a_reason_with_them():
    began = beginning(rules_with(preset="turf"), 3, "voice")
    game = play(began, Catalogue(practice_collection), "voice", 9)
    events = [event for step in game.steps for event in step.events]
    attacks = [a for a, b in pairwise(events) if isinstance(b, MissionChosen) and b.neighbourhood]
    assert len({each.says for each in attacks}) > len(attacks) / 2
    for each in attacks:
        assert each.says and not re.search(r"[\d{]", each.says) and re.search(r"\d%", each.reason)
