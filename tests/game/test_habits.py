"""Habits, their page in the manual, and setting a figure's powers in a battle."""

from pathlib import Path

import pytest

import heroclix_solo
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.powers import POWERS, habits_in_your_turn
from heroclix_solo.files.collection import collection_path, load_collection
from tests.support import battle, campaign

RED, BLUE = "Ace 30 leadership, Thug 6 x2", "Zed 40 leadership"


def test_the_manual_gives_every_habit_and_no_other():
    page = (Path(heroclix_solo.__file__).parent / "manual" / "powers.md").read_text("utf-8")
    rows = {f"| {p.name} | **{p.habit}.** {p.advice} |" for p in POWERS.values() if p.habit}
    assert {line for line in page.splitlines() if "| **" in line} == rows
    assert all(power.name in page and len(power.habit) <= 26 for power in POWERS.values())


def test_the_two_habits_that_matter_most_are_shown_each_in_its_own_turn():
    powers = ("leap_climb", "charge", "super_senses", "toughness", "outwit")
    shown = [POWERS[key].habit for key in ("outwit", "charge")]
    assert Figure("f1", "Moth", powers=powers).habits == shown
    assert habits_in_your_turn(powers) == [POWERS["super_senses"].habit]
    assert habits_in_your_turn(["probability_control"])
    assert Figure("f1", "Moth", powers=("toughness",)).habits == Figure("f2", "Thug").habits != []


@pytest.mark.parametrize(
    ("powers", "given", "role"),
    [
        (("charge", "perplex"), None, "brawler"),
        (("running_shot", "quake"), None, "shooter"),
        (("support",), None, "support"),
        (("stealth",), None, None),
        (("charge",), "support", "support"),
    ],
)
def test_powers_give_the_role_where_none_is_set(powers, given, role):
    assert Figure("f1", "Moth", role=given, powers=powers).fights_as == role


def test_powers_set_in_a_battle_reach_its_copies_and_the_collection(tmp_path):
    table = battle(RED, BLUE, folder=tmp_path, collection=RED)
    table.play("powers f2 Outwit running shot")
    table.reopen()
    both = ("running_shot", "outwit")
    assert [each.figure.powers for each in table.state.fighters.values()] == [(), both, both, ()]
    assert [entry.powers for entry in load_collection(collection_path(tmp_path))] == [(), both]
    with pytest.raises(Refused, match="Did you mean Charge"):
        table.play("powers f2 chrge")
    assert table.play("powers f3 none").state.fighters["f2"].figure.powers == ()
    assert table.play("powers f3 leadership").state.fighters["f3"].figure.leadership


def test_a_team_keeps_the_powers_that_were_set_in_one_of_its_battles(tmp_path):
    table = campaign(RED, BLUE, folder=tmp_path, holds={"cryogenic_storage": "t2"})
    table.attack("t1", "#cryogenic_storage")
    table.until("briefing").play("fight", "powers @Zed perplex")
    assert [each.figure.powers for each in table.team("t2").members.values()] == [("perplex",)]
