"""Reports by figure, carriers, who is a step from winning, and who is credited."""

from collections import Counter

import pytest

from heroclix_solo.engine.battle import credit, dicing, prizes
from heroclix_solo.engine.battle.briefing import battle_briefing
from heroclix_solo.engine.battle.events import MarkerSearched
from heroclix_solo.engine.prompts import LUCK, Roll
from heroclix_solo.game import chance
from tests.engine.battle.tables import beginning, fighter, pass_turns, points, result, started

RED, BLUE = "Ace 60, Bat 40, Cub 20", "Xen 50, Yak 40, Zed 30"


def labels(fighters):
    return [each.figure.label for each in fighters]


def carrying(table):
    return labels(prizes.carriers(table.battle))


def close(table, force):
    return labels(prizes.about_to_win(table.battle, force))


def found_by(label):
    table = started(RED, BLUE, scenario="search")
    while not table.battle.discovered:
        table.play(f"objective @{label}")
    return table


def confirmed(table):
    return table.play("call-time", "confirm").battle.outcome


def test_the_finder_carries_the_real_marker_and_wins_with_it_in_anyones_turn():
    table = found_by("Bat")
    assert table.happened(MarkerSearched)[0].marker == 1
    assert carrying(table) == close(table, "s1") == ["Bat"] and close(table, "s2") == []
    assert result(pass_turns(table, 1).play("objective @Bat")) == ("s1", "objective")
    outcome = table.play("confirm").battle.outcome
    assert [(deed.figure, deed.text) for deed in outcome.deeds] == [
        ("f2", "found the real marker"),
        ("f2", "brought the marker home"),
    ]
    assert outcome.best == "f2"


def test_every_listed_report_names_a_figure_and_only_the_carriers_goes_unquestioned():
    table = pass_turns(found_by("Bat"), 1)
    reports = {choice.subject: choice.warning for choice in table.moves("objective")}
    assert list(reports) == list(table.battle.fighters)
    assert [figure for figure, warning in reports.items() if not warning] == ["f2"]


def test_nothing_can_be_grabbed_before_it_is_found_or_where_nothing_is_carried():
    for scenario in ("search", "countdown", "brawl"):
        assert "a prize that is there" in started(RED, BLUE, scenario=scenario).refusal("carry f1")


def test_the_only_prize_passes_from_hand_to_hand():
    table = found_by("Bat").play("carry @Zed")
    assert carrying(table) == close(table, "s2") == ["Zed"]
    assert carrying(table.play("drop @Zed")) == []


@pytest.mark.parametrize("mark", ["ko", "retreat"])
def test_leaving_the_map_drops_the_prize_and_lifting_the_mark_gives_it_back_if_loose(mark):
    table = found_by("Bat").play(f"{mark} @Bat")
    assert carrying(table) == []
    assert carrying(table.play("lift @Bat")) == ["Bat"]
    assert carrying(table.play(f"{mark} @Bat", "carry @Zed", "lift @Bat")) == ["Zed"]


def test_a_heist_has_no_more_carriers_than_markers_and_two_are_needed():
    table = started(RED, BLUE, scenario="heist").play("carry @Ace")
    assert not prizes.is_a_step_from_winning(table.battle, "s1")
    assert close(table.play("carry @Bat", "carry @Xen"), "s1") == ["Ace", "Bat"]
    assert "every prize is being carried" in table.refusal("carry @Yak")
    table.play("objective s1")
    assert carrying(table) == ["Bat", "Xen"] and close(table, "s1") == ["Bat"]
    assert close(table, "s2") == []


def test_a_prize_brought_home_by_another_is_no_longer_carried():
    table = started(RED, BLUE, scenario="heist").play("carry @Xen", "carry @Ace", "carry @Yak")
    assert carrying(table.play("objective @Cub")) == ["Xen", "Yak"]


def test_the_workers_are_a_step_from_winning_with_one_report_to_go():
    table = started(RED, BLUE, scenario="countdown")
    needed = table.battle.setup.part("s1").objective_count
    for _ in range(needed - 1):
        assert close(table, "s1") == []
        pass_turns(table.play("objective @Cub"), 2)
    assert close(table, "s1") == ["Cub"]
    assert close(table.play("objective-off s1"), "s1") == []
    assert len(table.battle.deeds) == needed - 2


def test_only_the_marked_figure_can_get_away():
    table = started(RED, BLUE, scenario="getaway")
    assert [choice.id for choice in table.moves("objective")] == ["objective f6"]
    assert close(table, "s2") == ["Zed"] and close(table, "s1") == []


def test_a_ko_alone_is_never_a_step_from_winning():
    table = started(RED, BLUE, scenario="decapitation").play("ko @Yak", "ko @Zed")
    assert not prizes.is_a_step_from_winning(table.battle, "s1")


def test_ending_a_turn_asks_about_the_centre_once_and_the_default_is_no():
    table = started(RED, BLUE, scenario="centre").play("end-turn")
    assert table.prompt.text == "Has Red held the centre this turn?"
    table.play("next", "roll 6 1", "end-turn", "yes", "roll 6 1")
    assert [table.battle.objectives(force) for force in ("s1", "s2")] == [0, 1]
    assert table.play("objective @Ace", "end-turn").prompt.kind == "deployment"


@pytest.mark.parametrize("scenario", ["heist", "search", "countdown", "getaway"])
def test_the_briefing_gives_the_contest_rules(scenario):
    briefing = dict(battle_briefing(beginning(RED, BLUE, scenario=scenario).setup))
    assert "next to a foe" in briefing["Contest"]


def test_a_striker_is_credited_only_if_named_and_can_be_changed_or_removed():
    table = started(RED, BLUE).play("ko @Xen", "ko @Yak @Bat", "ko @Zed @Ace")
    assert [table.battle.struck_by(each) for each in ("f4", "f5", "f6")] == [None, "f2", "f1"]
    table.play("end-turn", "ko @Xen @Cub", "struck @Yak @Cub", "struck @Zed none")
    outcome = table.play("confirm").battle.outcome
    assert [(each.figure, each.striker) for each in outcome.strikes] == [("f4", "f3"), ("f5", "f3")]
    assert outcome.best == "f3"


def test_a_friend_is_no_striker():
    assert "only a foe" in started(RED, BLUE).refusal("ko @Ace @Bat")


def test_the_points_follow_the_blow():
    table = started(RED, BLUE, "Imp 10").play("ko @Xen @Imp", "ko @Yak")
    assert points(table) == [40, 0, 50]
    assert points(table.play("struck @Yak @Imp")) == [0, 0, 90]


def test_a_strike_survives_a_rescue_but_not_a_lifted_mark():
    table = started(RED, BLUE).play("ko @Xen @Ace", "ko @Zed @Bat", "lift @Zed")
    assert fighter(pass_turns(table, 1, "6 6"), "Xen").state == "map"
    assert [(each.figure, each.striker) for each in confirmed(table).strikes] == [("f4", "f1")]


def test_the_striker_has_acted_where_tokens_are_counted_and_only_in_the_kos_turn():
    assert started(RED, BLUE).play("ko @Xen @Ace").battle.turn.acted == ()
    table = started(RED, BLUE, counts_tokens=True)
    table.play("ko @Xen @Ace", "ko @Yak", "struck @Yak @Ace")
    assert table.battle.turn.acted == ("f1",)
    assert pass_turns(table, 2).play("struck @Yak @Bat").battle.turn.acted == ()


def test_the_best_figure_is_the_players_pick_or_whoever_did_most_or_nobody():
    table = started(RED, BLUE).play("ko @Yak")
    assert credit.best(table.battle) is None
    assert credit.best(table.play("ko @Zed @Ace", "ko @Bat @Xen").battle) == "f4"
    assert confirmed(table.play("best @Cub")).best == "f3"


def test_dicing_out_draws_a_foe_for_each_ko_in_proportion_to_its_cost():
    setup = beginning(RED, BLUE).setup
    red, strikers = {"f1", "f2", "f3"}, Counter()
    for seed in range(1500):
        luck = chance.roll(str(seed), Roll("diced", 7, LUCK))
        outcome, _ = dicing.settle(setup, dicing.starters(setup), luck)
        assert tuple(strike.figure for strike in outcome.strikes) == outcome.ko
        assert all((each.figure in red) != (each.striker in red) for each in outcome.strikes)
        strikers.update(each.striker for each in outcome.strikes if each.striker in red)
    shares = [strikers[figure] / strikers.total() for figure in sorted(red)]
    assert shares == pytest.approx([3 / 6, 2 / 6, 1 / 6], abs=0.035)


def test_the_device_is_worked_on_once_a_turn_even_if_that_is_reported_late():
    table = started(RED, BLUE, scenario="countdown").play("objective @Cub")
    assert "one report a turn" in table.refusal("objective @Ace")
    assert "one report a turn" in pass_turns(table, 1).refusal("objective @Ace")
    pass_turns(table, 2).play("objective @Ace")
    assert pass_turns(table, 1).play("objective @Ace").battle.objectives("s1") == 3
