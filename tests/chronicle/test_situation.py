from heroclix_solo.chronicle.situation import coming_back, where_things_stand
from heroclix_solo.game.session import Game
from tests import support
from tests.chronicle.wars import play_until, start_phased_war

TEAMS = ("Ace 50 leadership, Bolt 40", "Claw 40 leadership, Dart 20", "Elm 60 leadership")


def told(game):
    return [str(fact) for fact in coming_back(game.narrator, game.prompt)]


def attacking(folder):
    table = support.campaign(*TEAMS, folder=folder, holds={"training_complex": "t2"})
    return table.attack("t1", "#training_complex")


def test_a_campaign_says_whose_team_it_is_how_it_fared_and_who_is_out(tmp_path):
    table = attacking(tmp_path).result("t1", "ko @Bolt").roll(8).play("note Buy dice")
    table.play("hand-back t2 raider", "hand-back t3 raider")
    you, last, note, out, *_ = told(table.game)
    assert you.startswith("You: Red, led by Ace: 2 figures, 90 points")
    assert last.startswith("Last battle: Red took the Training Complex from Blue. Your KO'd: Bolt.")
    assert note == "Your note: Buy dice"
    assert out == "Out: Bolt, wounded for round 2."


def test_a_note_on_an_earlier_battle_is_not_passed_off_as_one_on_the_last(tmp_path):
    table = attacking(tmp_path).result("t1").play("note Old news")
    table.attack("t1", "street-corner t2").result("t2")
    assert "Old news" not in " ".join(told(table.game))


def test_a_chosen_battle_says_what_to_fetch_and_one_under_way_its_last_turn(tmp_path):
    table = attacking(tmp_path).until("briefing")
    *_, ours, theirs, table_map = told(table.game)
    assert ours.startswith("Fetch: Red: Ace") and theirs.startswith("Fetch: Blue: ")
    assert table_map.startswith("Map: ")
    assert any(
        line.startswith("Turn 1: Red") for line in told(table.fight().play("card @Ace").game)
    )


def test_a_turf_war_has_turf_threat_the_showdown_and_the_rivals_battles(tmp_path):
    beginning = support.campaign_beginning(3, 2, support.rules_with(preset="turf"))
    game = Game.start(beginning, tmp_path, 1, source="practice")
    while game.campaign.round < 4 or game.prompt.kind != "mission":
        game.play("dice-out" if game.prompt.kind == "briefing" else "next")
    facts, own = dict(coming_back(game.narrator, game.prompt)), game.campaign.teams["t1"]
    assert f"{own.name} {len(game.campaign.turf_of('t1'))}," in facts["Turf"]
    assert facts["Threat"].startswith(f"{own.threat},")
    assert all(team.name in facts["Showdown"] for team in game.campaign.standing)
    assert own.name not in facts["Rivals"]
    assert facts["Next"].startswith("Choose a mission")
    for member in own.members.values():
        figure, is_fit = member.figure, member.condition(4) == "fit"
        assert (f"{figure.label}," in facts["Out"].replace(" and", ",")) != is_fit
        # A win earns 2 experience, and the first edge takes 9.
        if not member.held_at and figure.history.experience in (7, 8):
            assert f"{figure.label} {figure.history.experience}/9" in facts["Edge soon"]


def test_a_phased_war_has_its_score_and_its_next_game(tmp_path):
    game = start_phased_war(tmp_path, 1)
    assert where_things_stand(game.narrator.timeline) == []
    play_until(game, lambda game: game.state.results and game.prompt.kind == "next_game")
    facts = dict(coming_back(game.narrator, game.prompt))
    assert "with 2 battles left" in facts["Wins"]
    assert game.war.place(game.war.ready[0]) in facts["Next"]


def test_a_quick_battle_has_its_last_turns_and_then_its_result(tmp_path):
    table = support.battle("Ace 50", "Cub 30", folder=tmp_path).play("card @Ace", "roll 5 2")
    assert told(table.game)[-1].startswith("Turn 1: Red")
    table.play("give-up s2", "confirm")
    assert told(table.game)[-1].startswith("Result: Victory goes to Red")
