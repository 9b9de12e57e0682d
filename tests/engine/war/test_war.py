import pytest

from heroclix_solo.engine.battle import orders
from heroclix_solo.engine.war import planning
from heroclix_solo.files.collection import practice_collection
from tests.engine.war.wars import offered, on_the_field, planned
from tests.support import Table

TWO = [("Ace 50, Bolt 50", "Claw 50, Dart 50"), ("Elf 100", "Fang 100")]
THREE = [TWO[0], ("Gale 60, Hex 40", "Imp 60, Jinx 40"), TWO[1]]


def entered(table, game, winner, *marks):
    return table.play(f"play {game}", f"result {winner}", *marks, "confirm")


@pytest.mark.parametrize(
    ("games", "ties"),
    [(2, "g2 None"), (3, "g3 g3 None"), (7, "g5 g5 g6 g6 g7 g7 None")],
)
def test_a_ready_made_war_has_its_shape_at_different_sites(games, ties):
    war = offered(games=games).begin()
    assert " ".join(str(game.tied_to) for game in war.games.values()) == ties
    assert len({game.site for game in war.games.values()}) == games
    assert {game.site for game in war.games.values()} <= set(war.city.landmarks)
    assert not list(planning.faults(war))
    assert all(len(f.figures) >= 3 for game, f in war.planned() if game.phase == 1)


def test_a_small_collection_gets_the_largest_war_that_fits(tmp_path):
    file = tmp_path / "few.csv"
    file.write_text("Name,Points\n" + "".join(f"Hero {chr(65 + n)},30\n" for n in range(19)))
    war = offered(source=file, games=7).begin()
    names = [figure.name for _, force in war.planned() for figure in force.figures]
    assert len(war.games) == 3
    assert len(set(names)) == len(names)


def test_a_size_that_was_asked_for_is_kept_before_the_number_of_games():
    games = offered(build=300).games
    assert (len(games), games[0].build) == (3, 300)


def test_planning_anew_replaces_the_plan_or_says_what_fits():
    table = Table(offered(games=7), practice_collection()).play("games 3", "size 200")
    assert [game.build for game in table.state.games.values()][:2] == [200, 200]
    assert not list(planning.faults(table.state))
    assert "nearest war" in table.refusal("size 2000")


def test_with_no_costs_the_forces_are_left_to_be_pasted(tmp_path):
    (tmp_path / "few.csv").write_text("Name,Points\nAce,50\n")
    assert "Paste or build" in Table(offered(source=tmp_path / "few.csv")).refusal("accept")


@pytest.mark.parametrize(
    ("edits", "move", "reason"),
    [
        ([], "tie g1 g2", "later phase"),
        ([], "tie g3 g1", "later phase"),
        (["remove-game g1"], "remove-game g2", "two games at least"),
        (["move-game g1 2"], "accept", "last phase has 2 games"),
        (["force g1 s1 'Imp 60'"], "accept", "Imp is on both sides"),
        (["force g1 s1 'Elf 100'"], "accept", "Elf is in two forces"),
        (["scenario g1 boss"], "accept", "60%"),
        ([], "site g1 Atlantis", "Block 1"),
        ([], "force g1 s1", "in quotes"),
        ([], "games 5", "2, 3 or 7"),
    ],
)
def test_an_impossible_plan_is_refused_with_the_reason(edits, move, reason):
    assert reason in planned(*THREE).play(*edits).refusal(move)


def test_staff_may_serve_in_several_forces():
    assert planned(("Ace 50, Thug 6", "Claw 50, Thug 6"), TWO[1]).play("accept").state.declared


def test_games_can_be_added_moved_tied_and_placed():
    table = planned(*THREE).play("add-game 0", "tie g4 g3", "site g4 'block 16'")
    table.play("table-map g4 'The Docks'", "force g4 s1 'Kit 9'", "force g4 s2 'Lux 9'", "accept")
    assert [(g.id, g.phase, g.tied_to) for g in table.state.games.values()] == [
        ("g4", 1, "g3"), ("g1", 2, "g3"), ("g2", 2, "g3"), ("g3", 3, None),
    ]  # fmt: skip
    setup = table.play("play g4", "fight").battle.setup
    assert (setup.place, setup.table_map) == ("Block 16", "The Docks")


def test_a_later_phase_waits_for_the_whole_of_this_one():
    table = entered(planned(*THREE).play("accept"), "g2", "s1").play("go")
    assert [choice.id for choice in table.moves("play")] == ["play g1"]


def test_those_who_stand_or_retreat_fight_on_and_add_to_the_build():
    table = planned(*TWO).play("build g2 100", "accept")
    entered(table, "g1", "s1", "ko @Bolt", "ko @Claw", "retreat @Dart")
    table.play("go", "play g2", "fight")
    assert on_the_field(table, "s1") == {"Elf", "Ace"}
    assert on_the_field(table, "s2") == {"Fang", "Dart"}
    assert {fighter.state for fighter in table.battle.of()} == {"deck"}
    assert table.battle.build("s1") == 150


def test_cards_that_were_never_turned_survive_giving_up():
    table = planned(*TWO).play("accept", "play g1", "fight", "give-up s2", "confirm", "go")
    assert on_the_field(table.play("play g2", "fight"), "s2") == {"Fang", "Claw", "Dart"}


def test_survivors_over_half_again_wait_for_a_reinforce_event():
    table = planned(("Ace 50, Bolt 25", "Claw 50"), TWO[1]).play("build g2 100", "accept")
    entered(table, "g1", "s1", "ko @Claw").play("go", "play g2")
    ace, bolt = (pick.id for pick in table.prompt.budget.picks)
    assert "25 over" in table.refusal(f"field {ace} {bolt}")
    table.play(f"field {ace}", "fight", "weather 1", f"card {ace}", "card @Fang", "roll 3 3")
    assert table.prompt.default == ("reinforce", bolt)
    table.play("next").until("turn")
    assert on_the_field(table, "s1") == {"Elf", "Ace", "Bolt"}
    assert orders.actions(table.battle) == 1


def test_a_reserve_that_never_came_goes_on_to_the_next_tied_game():
    table = planned(*THREE).play("move-game g1 0", "tie g1 g2", "accept")
    entered(table, "g1", "s1", "ko @Claw", "ko @Dart").play("go", "play g2")
    table.play("field", "result s2", "ko @Gale", "ko @Hex", "confirm", "go", "play g3", "fight")
    assert on_the_field(table, "s1") == {"Elf", "Ace", "Bolt"}


def test_a_setting_lifts_the_limit():
    table = planned(*TWO).play("limit off", "accept")
    entered(table, "g1", "s1", "ko @Claw", "ko @Dart").play("go", "play g2", "fight")
    assert on_the_field(table, "s1") == {"Elf", "Ace", "Bolt"}


@pytest.mark.parametrize(
    ("results", "winner"),
    [("s1 s1 s2", "s2"), ("s2 s2 tie", "s2"), ("s1 tie tie", "s1"), ("s1 s2 tie", None)],
)
def test_the_last_game_decides_and_a_tie_goes_to_more_games(results, winner):
    table = planned(*THREE).play("limit off", "accept")
    for game, result in zip(("g1", "g2", "g3"), results.split(), strict=True):
        entered(table, game, result)
        if table.prompt:
            table.play("go")
    assert (table.state.over, table.state.winner) == (True, winner)


def test_a_renamed_side_renames_the_forces_that_bear_its_name():
    war = planned(*TWO).play("force g1 s1 'Title: Vanguard' 'Ace 9'", "rename s1 Knights").state
    assert [game.forces["s1"].name for game in war.games.values()] == ["Vanguard", "Knights"]


def test_a_game_diced_out_from_its_briefing_needs_no_confirming_and_one_from_the_table_does():
    table = planned(*[(f"Ace{n} 50", f"Imp{n} 50") for n in "abc"]).play("accept")
    table.play("play g1", "dice-out")
    assert table.prompt.kind == "survivors" and table.state.results["g1"].outcome.how == "diced"
    assert table.play("go", "play g2", "fight", "dice-out").prompt.kind == "summary"


def test_a_figure_keeps_its_label_all_war_and_no_two_on_a_table_share_one():
    table = planned(("Thug 10 x2, Ace 80", "Thug 10, Claw 90"), ("Thug 10, Elf 90", "Fang 200"))
    table.play("accept", "play g1", "result s1")
    first = {each: fighter.figure.label for each, fighter in table.battle.fighters.items()}
    assert len(set(first.values())) == 5
    table.play("ko '@Thug 1'", "retreat '@Thug 2'", "retreat '@Thug 3'", "confirm")
    table.until("briefing").play("fight", "bring s2 Thug 10")
    second = {each: fighter.figure.label for each, fighter in table.battle.fighters.items()}
    assert all(second[each] == first[each] for each in first.keys() & second.keys())
    thugs = sorted(label for label in second.values() if label.startswith("Thug"))
    assert thugs == ["Thug 2", "Thug 3", "Thug 4", "Thug 5"]
