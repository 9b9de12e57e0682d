"""Histories in the aftermath and on the Teams screen."""

from tests.support import campaign
from tests.ui.play.seated import seated
from tests.ui.screens.driving import driven


@driven
async def test_the_ko_table_is_in_view_and_an_edge_is_picked_and_then_spelled_out(tmp_path):
    table = campaign(
        "Ace 30 leadership, Imp 17", "Zed 40 leadership", folder=tmp_path, histories=True
    )
    table.play("set-experience @Ace 8").attack("t1", "street-corner t2").play("field @Ace @Imp")
    table.result("t1", "ko @Imp").play("own-dice off")
    async with seated(table.game) as player:
        await player.press("space")
        assert table.prompt.kind == "edge"  # Space goes on, and never chooses.
        await player.press("enter")
        assert "quits; a leader is scarred" in player.text and "earns its cost" in player.text
        await player.press("3")
        (edge,) = table.state.member(table.id("Ace")).figure.history.edges
        assert edge.label in player.text
