"""A turn: Deployment Dice, Combat Events, Orders, Leadership and weather."""

import pytest

from heroclix_solo.engine.battle import orders
from heroclix_solo.engine.battle.events import OrderGiven, WeatherRolled
from tests.support import battle, rules_with

LEADERS = [f"Chief{n} 10 leadership" for n in range(4)]


def reds_turn(red="Ace 20, Bolt 30, Cog 10", blue="Zed 10", **options):
    """Everyone is on the map, and Red is about to roll."""
    return battle(red, blue, mustering=False, **options).roll(12, 2)


def states(table):
    return {f.figure.label: f.state for f in table.battle.fighters.values()}


@pytest.mark.parametrize(
    ("die", "name"),
    [(1, "Rally"), (2, "Rally"), (3, "Reinforce"), (4, "Reinforce"), (5, "Rescue"), (6, "Rescue")],
)
def test_doubles_bring_their_combat_event(die, name):
    assert reds_turn().play(f"roll {die} {die}").battle.turn.event == name


def test_there_is_no_event_without_doubles_or_with_events_off():
    assert reds_turn().play("roll 3 4").battle.turn.event == ""
    assert reds_turn(combat_events=False).play("roll 3 3").battle.turn.event == ""


@pytest.mark.parametrize(
    ("dice", "leaders", "order", "name", "actions"),
    [
        ("1 1", 0, 1, "Pinned", 1),
        ("1 2", 0, 2, "Steady", 3),
        ("3 2", 0, 3, "Reckless", 3),
        ("3 1", 1, 4, "Frontline Finesse", 3),
        ("5 4", 0, 5, "Frontline Firepower", 3),
        ("2 6", 0, 6, "Unrestricted Operations", 3),
        ("6 5", 1, 7, "Unrestricted Operations", 3),
        ("6 1", 2, 8, "Inspired", 3),
        ("6 1", 3, 9, "Masterstroke", 4),
        ("6 1", 4, 9, "Masterstroke", 4),
        ("2 1", 4, 5, "Frontline Firepower", 3),
    ],
)
def test_the_order_is_the_higher_die_plus_three_leaders_at_most(
    dice, leaders, order, name, actions
):
    table = reds_turn(["Ace 10", *LEADERS[:leaders]], build=300).play(f"roll {dice}")
    table.play(*["roll 1"] * bool(leaders))
    (given,) = table.happened(OrderGiven)
    assert (given.order, given.name, orders.actions(table.battle)) == (order, name, actions)


@pytest.mark.parametrize(("die", "listed"), [(4, "(Cog, Ace, Bolt)"), (5, "(Bolt, Ace, Cog)")])
def test_orders_four_and_five_list_the_figures_by_cost(die, listed):
    assert reds_turn().play(f"roll {die} 1").prompt.text.endswith(listed)


def test_a_leader_still_in_the_deck_gives_no_bonus():
    table = battle("Ace 10, Chief 10 leadership", "Zed 10").play("card @Ace", "card @Zed")
    assert table.play("roll 5 1").battle.turn.order == 5
    assert table.prompt.kind == "turn"


@pytest.mark.parametrize(("build", "actions"), [(50, 1), (199, 1), (200, 2), (450, 4)])
def test_there_is_one_action_for_each_full_hundred_of_the_build_total(build, actions):
    assert orders.actions(reds_turn(build=build).play("roll 6 1").battle) == actions


@pytest.mark.parametrize(
    ("edition", "base", "action_on", "token_on"),
    [("classic", 1, 4, 7), ("middle", 1, 5, 5), ("revised", 1, 1, 5), ("modern", 2, 1, 5)],
)
@pytest.mark.parametrize("die", range(1, 7))
def test_every_edition_rolls_one_die_for_leadership(edition, base, action_on, token_on, die):
    table = reds_turn(LEADERS[:2], edition=edition).play("roll 4 1", f"roll {die}")
    assert orders.actions(table.battle) == base + (die >= action_on)
    assert ("take a token off an adjacent" in table.prompt.text) == (die >= token_on)
    assert ("shares a keyword" in table.prompt.text) == (die >= token_on and edition == "modern")


@pytest.mark.parametrize(
    ("edition", "dice", "actions", "pushing"),
    [
        ("revised", "1 1", 1, "never"),
        ("revised", "2 1", 3, "never"),
        ("modern", "1 1", 1, "any"),
        ("modern", "2 1", 2, "any"),
    ],
)
def test_in_modern_pinned_and_steady_limit_actions_and_not_pushing(edition, dice, actions, pushing):
    battle = reds_turn(build=300, edition=edition).play(f"roll {dice}").battle
    assert (orders.actions(battle), orders.current_order(battle).pushing) == (actions, pushing)


def test_a_row_copied_from_release_2_plays_as_it_did():
    rules = rules_with(
        '[[orders]]\nroll = "1-9"\nname = "Steady"\ntext = "Act in any order, but push nobody."\n'
        'modern_text = "Let nobody act two turns running."\npushing = "never"'
    )
    battle = reds_turn(rules=rules, build=300, edition="modern").play("roll 2 1").battle
    assert (orders.actions(battle), orders.current_order(battle).pushing) == (3, "never")


def test_a_leadership_switch_corrects_the_order_and_leaves_the_dice():
    table = reds_turn("Chief 10 leadership, Ace 10").play("roll 4 2", "roll 6")
    turn = table.play("leadership @Chief").battle.turn
    assert (turn.dice, turn.order, orders.actions(table.battle)) == ((4, 2), 4, 1)
    turn = table.play("leadership @Ace").battle.turn
    assert (turn.dice, turn.order, orders.actions(table.battle)) == ((4, 2), 5, 2)


def test_a_leader_who_falls_in_mid_turn_leaves_the_order_as_it_is():
    table = reds_turn("Chief 10 leadership, Ace 10").play("roll 4 2", "roll 1", "ko @Chief")
    assert table.battle.turn.order == 5


def test_an_order_may_allow_no_actions():
    rules = rules_with('[[orders]]\nroll = "1-9"\nname = "Halt"\ntext = "Wait."\nmost_actions = 0')
    table = reds_turn(rules=rules, edition="modern").play("roll 6 1")
    assert orders.actions(table.battle) == 0
    assert "0 actions" in table.prompt.text


def test_rescue_brings_back_the_costliest_and_takes_back_its_points():
    table = reds_turn("Ace 20, Bolt 30, Cog 10, Titan 90").play("roll 6 1", "end-turn", "roll 6 1")
    table.play("ko @Ace", "ko @Bolt", "retreat @Titan", "end-turn", "roll 5 5")
    assert states(table) == {
        "Ace": "ko", "Bolt": "map", "Cog": "map", "Titan": "retreated", "Zed": "map",
    }  # fmt: skip
    assert table.battle.victory_points("s2") == 20


def test_rescue_with_nobody_knocked_out_does_nothing():
    table = reds_turn().play("retreat @Ace", "roll 6 6")
    assert (table.prompt.kind, states(table)["Ace"]) == ("turn", "retreated")


@pytest.mark.parametrize("second", ["Bolt 20", "Bolt ?"])
def test_the_player_picks_whom_to_rescue_on_a_tie_or_an_unknown_cost(second):
    table = reds_turn(f"Ace 20, {second}, Cog 10, Dart 1").play("ko @Ace", "ko @Bolt", "ko @Cog")
    table.play("roll 6 6")
    assert {choice.subject for choice in table.moves("rescue")} == {"f1", "f2"}
    assert states(table.play("rescue @Bolt"))["Bolt"] == "map"


def test_a_rescued_leader_counts_toward_this_turns_order_on_a_fresh_dial():
    table = reds_turn("Chief 20 leadership, Ace 10").play("leadership @Chief", "ko @Chief")
    assert table.play("roll 5 5").battle.turn.order == 6


def test_reinforce_allows_a_quarter_of_the_build_total_rounded_down():
    table = reds_turn(build=250, sideline="Fits 62, Over 63").play("roll 3 3")
    assert "more than 62" in table.refusal("reinforce @Over")
    assert "more than 62" in table.refusal("add Giant 63")
    table.play("reinforce @Fits")
    assert states(table)["Fits"] == "map"
    assert (table.battle.setup.build, orders.actions(table.battle)) == (250, 2)


@pytest.mark.parametrize("move", ["summon $Imp", "add Imp 25"])
def test_reinforce_takes_a_figure_from_the_collection_or_typed_in(move):
    table = reds_turn(collection="Imp 25").play("roll 4 4", move)
    assert table.battle.fighters[table.id("Imp")].force == "s1"


def test_a_newcomer_never_takes_the_number_of_one_on_the_sideline():
    table = reds_turn("Thug 6", sideline="Thug 6").play("roll 4 4", "add Thug 6")
    assert set(states(table)) == {"Thug 1", "Thug 3", "Zed"}


def test_nobody_reinforces_a_quick_battle_by_default():
    table = reds_turn(sideline="Fits 5").play("roll 3 3", "next")
    assert "Fits" not in states(table)


@pytest.mark.parametrize(
    ("dice", "names"),
    [
        ("1 2", ("Clear",)),
        ("3 3", ("High Winds",)),
        ("4 5", ("Snowstorm", "Downpour")),
        ("6 3", ("Fog", "High Winds")),
    ],
)
def test_weather_is_rolled_twice_before_the_first_card_and_a_repeat_counts_once(dice, names):
    table = battle("A 1", "B 1", weather=True).play(f"roll {dice}")
    assert table.happened(WeatherRolled)[0].names == names
    assert table.prompt.kind == "card"


def test_weather_is_off_by_default_and_may_be_picked():
    assert battle("A 1", "B 1").prompt.kind == "card"
    table = battle("A 1", "B 1", weather=True).play("weather 6")
    assert table.happened(WeatherRolled)[0].names == ("Fog",)


@pytest.mark.parametrize("dice", ["0 3", "7 1", "3", "1 2 3", "a b", "2.5 1"])
def test_impossible_dice_are_refused(dice):
    assert "di" in reds_turn().refusal(f"roll {dice}")
