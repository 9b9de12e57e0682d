"""Corrections."""

import pytest

from heroclix_solo.engine.campaign.events.rounds import Corrected
from tests.support import campaign

RED, BLUE = "Ace 30 leadership, Two 5 leadership, Imp 9", "Zed 40 leadership"


def test_rp_a_state_a_cost_a_name_and_an_owner_can_be_corrected_and_each_is_logged():
    table = campaign(RED, BLUE)
    before = len(table.happened(Corrected))
    table.play("set-rp t1 12", "set-state @Imp wounded", "set-cost @Imp 11", "rename @Imp Elf")
    red = table.play("set-owner #training_complex t1").team("t1")
    assert (red.rp, red.points, table.roster("t1")["Elf"]) == (12, 46, "wounded")
    assert table.location("training_complex").owner == "t1"
    assert len(table.happened(Corrected)) == before + 5


@pytest.mark.parametrize(
    ("correction", "why"),
    [
        ("set-rp t1 -1", "from 0"),
        ("set-cost @Imp -1", "from 0"),
        ("set-leadership @Imp", "three figures"),
        ("set-identity @Imp Zed", "serve twice"),
        ("set-owner #t2 t1", "not a move"),
        ("rename t1 BLUE", "already"),
    ],
)
def test_a_correction_cannot_make_an_impossible_state(correction, why):
    assert why in campaign(RED, BLUE).refusal(correction)


def test_thawing_by_correction_cannot_make_a_third_figure_with_leadership():
    table = campaign(RED, BLUE).play("set-state @Two frozen", "set-leadership @Imp")
    assert "three figures" in table.refusal("set-state @Two fit")


def test_during_a_battle_its_figures_can_be_renamed_but_not_otherwise_corrected():
    table = campaign(RED, BLUE).attack("t1", "street-corner t2").fight()
    assert "finish the mission" in table.refusal("set-state @Imp eliminated")
    assert "Elf" in [card.figure.name for card in table.play("rename @Imp Elf").battle.deck]
