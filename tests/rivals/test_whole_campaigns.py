from pathlib import Path

import pytest

from heroclix_solo.engine import api
from heroclix_solo.engine.battle.charts import TEMPERAMENTS
from heroclix_solo.engine.campaign.events.members import MemberLeft
from heroclix_solo.engine.campaign.events.places import LocationDestroyed
from heroclix_solo.engine.campaign.events.rounds import (
    CampaignEnded,
    Decided,
    FigureAdded,
    RoundEnded,
)
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.collection import practice_collection
from heroclix_solo.files.rules import load_rules
from heroclix_solo.rivals.rival import NATURES
from heroclix_solo.simulate.playing import beginning, play
from tests.rivals.scenes import figure

EXAMPLE = Path(__file__).parents[2] / "assets" / "example-rules.toml"
ODD_COLLECTIONS = {
    "empty": [],
    "one leader": [figure("Chief", 30, leadership=True)],
    "no leaders": [figure(f"Super {n}", 20 + n) for n in range(5)],
    "only staff": [
        figure("Thug", 6, copies=9),
        figure("Thug Leader", 9, leadership=True, copies=9),
    ],
    "no costs": [Entry(f"Super {n}", leadership=True) for n in range(5)],
    "free": [figure(f"Super {n}", 0, leadership=n < 4) for n in range(9)] + [figure("Thug", 0)],
    "giants": [figure(f"Giant {n}", 400, leadership=n < 4) for n in range(9)],
    "several costs": [Entry(f"Super {n}", (90, 50, 20), leadership=n < 5) for n in range(12)],
}


def events_of(rules, teams, seed, rounds, entries=None):
    def checked(run, prompt):
        run.go_on(prompt)
        assert not list(api.faults(run.state))

    catalogue = Catalogue(practice_collection if entries is None else lambda: entries)
    played = play(beginning(rules, teams, seed), catalogue, seed, rounds, checked)
    assert (played.stuck, played.broken) == (None, None)
    return [event for step in played.steps for event in step.events]


@pytest.mark.parametrize("teams", [2, 3, 8])
@pytest.mark.parametrize("rules", ["book", "fast", "endless", EXAMPLE])
def test_rivals_play_by_the_rules_with_a_short_reason_for_everything(rules, teams):
    events = events_of(load_rules(rules), teams, "rules", 12)
    reasons = [event.reason for event in events if isinstance(event, Decided)]
    assert reasons and all(len(each) <= 80 and each.endswith(".") for each in reasons)
    assert not any(isinstance(e, FigureAdded | LocationDestroyed) for e in events)
    assert not any(e.why in ("dismissed", "travelled") for e in events if type(e) is MemberLeft)


@pytest.mark.parametrize("starting_rp", [0, 60, 5000])
@pytest.mark.parametrize("name", ODD_COLLECTIONS)
def test_rivals_cope_with_any_collection(name, starting_rp):
    rules = load_rules("endless")
    rules = evolve(rules, house=evolve(rules.house, starting_rp=starting_rp))
    assert RoundEnded(8) in events_of(rules, 3, "odd", 8, ODD_COLLECTIONS[name])


def test_rivals_cope_with_the_stricter_house_rules():
    rules = load_rules("fast")
    house = evolve(
        rules.house,
        sides_apart=True,
        permits_last="aftermath",
        wounded_sit_out="this_round_too",
        leaderless_rounds=0,
        end="rounds",
        rounds=6,
    )
    assert isinstance(events_of(evolve(rules, house=house), 5, "strict", 60)[-1], CampaignEnded)


def test_every_temperament_has_a_line_for_the_screens():
    assert tuple(NATURES) == TEMPERAMENTS
