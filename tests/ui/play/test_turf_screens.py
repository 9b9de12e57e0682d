"""A turf war on the screens: what the player must get to see, and no press beyond that."""

from heroclix_solo.chronicle.meanwhile import reports
from heroclix_solo.engine.campaign.briefing import briefing
from heroclix_solo.engine.campaign.events.missions import FateRolled
from heroclix_solo.ui.theme import TALL, WIDE
from tests.support import campaign
from tests.ui.play.seated import seated
from tests.ui.screens.driving import driven

TEAMS = ("Ace 40 leadership, Bob 30, Cat 30", "Zed 40 leadership, Yan 30, Xia 30")


def at_war(folder, *settings, **how):
    table = campaign(*TEAMS, spare="Hal 10, Ivy 10", folder=folder, **how)
    return table.play(*(f"house {each}" for each in settings))


def won_a_street(folder, *marks):
    table = at_war(folder, "turf on").play("hand-back t2 raider").until("mission", "t1")
    return table.play(table.moves("attack")[0].id).result("t1", *marks)


@driven
async def test_the_players_last_ko_roll_is_told_in_full(tmp_path):
    table = won_a_street(tmp_path, "ko @Ace", "ko @Yan", "ko @Xia").roll(6, 6, 6, 8)
    async with seated(table.game) as player:
        assert "Wounded: Yan and Xia" in player.words
        assert "Ace of Red rolls 6" in player.words


def test_leaving_the_shop_ends_the_aftermath_but_a_roll_is_waited_for(tmp_path):
    table = won_a_street(tmp_path / "super").roll(8)
    assert table.prompt.kind == "recruit"
    assert table.play("done").prompt.kind != "aftermath_over"
    assert won_a_street(tmp_path / "staff").roll(5).prompt.kind == "aftermath_over"


@driven
async def test_the_players_own_roll_to_revive_is_not_folded_away(tmp_path):
    table = at_war(tmp_path, holds={"cryogenic_storage": "t1"}).play("set-state @Cat frozen")
    table.play("hand-back t2 raider").until("benefit", "t1").play("own-dice off")
    async with seated(table.game) as player:
        await player.choose("Try to revive Cat")
        assert "The roll to revive Cat" in player.words


@driven
async def test_the_showdown_is_shopped_for_with_its_terms_in_view_and_ends_cleanly(tmp_path):
    table = at_war(tmp_path, "turf on", "size 100", "showdown 1", "length evening").play(
        "set-rp t1 50"
    )
    table.until("recruit", "t1")
    assert "Red 200 against Blue 200" in table.prompt.text
    table.until("briefing")
    leader = table.team(table.state.engaged.defender).name
    assert f"If level, {leader} wins." in dict(briefing(table.state))["Time"]
    async with seated(table.play("result t1").game) as player:
        summary = player.app.screen
        await player.press("enter")
        assert player.screen == "EndingScreen"
        assert not summary.check_action("next_battle", ())  # Its key bar may ask this late.


@driven
async def test_a_rivals_ko_roll_is_not_shown_as_the_players_dice(tmp_path):
    table = at_war(tmp_path, "turf on").play("hand-back t2 raider").until("mission", "t1")
    table.play(table.moves("attack")[0].id, "own-dice off").result("t1", "ko @Ace", "ko @Yan")
    while not table.happened(FateRolled):
        table.game.play()
    async with seated(table.game) as player:
        is_to_roll = "Roll for Ace" in player.words
        assert is_to_roll and "│   ?   │" in player.text and "●" not in player.text


def test_the_news_is_told_in_the_order_that_it_happened(tmp_path):
    table = won_a_street(tmp_path)
    told = [report.line.index for report in reports(table.game.narrator.timeline, 0)]
    assert len(told) > 2 and told == sorted(told)


@driven
async def test_a_long_briefing_does_not_push_the_standings_off_the_screen(tmp_path):
    table = at_war(tmp_path, "turf on", "length evening").until("mission", "t1")
    table.play(table.moves("attack")[0].id).until("briefing")
    async with seated(table.game, size=(WIDE, TALL)) as player:
        assert "scroll" in player.text
        assert player.app.screen.standings.display and "Red " in player.lines[-3] + player.lines[-2]
