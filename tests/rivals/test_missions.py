import pytest

from heroclix_solo.engine.battle.charts import TEMPERAMENTS
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.rules import built_in_rules, read_rules
from tests.rivals.scenes import Scene, member, team

every_temperament = pytest.mark.parametrize("runner", TEMPERAMENTS)
ENDLESS = built_in_rules("endless")
HEADQUARTERS_OF_T2 = ("attack", "l2")


def corner(victim):
    return ("attack", "street-corner", victim)


def test_it_picks_the_weaker_defence_and_gives_the_odds():
    decision = Scene(team(30, 30, runner="builder"), team(30, 70), team(30, 30)).decide()
    assert decision.move == corner("t3")
    assert "89%" in decision.reason  # twice the points wins eight times in nine


@every_temperament
def test_it_passes_rather_than_fight_at_hopeless_odds(runner):
    decision = Scene(team(25, runner=runner), team(30, 75)).decide()
    assert decision.move == ("pass",)
    assert "4%" in decision.reason  # a third of the points wins one time in 28


@every_temperament
@pytest.mark.parametrize("round_number", [1, 2, 3])
def test_it_leaves_a_headquarters_alone_in_the_first_rounds(runner, round_number):
    scene = Scene(team(100, 100, 100, runner=runner), team(20, 10), round=round_number)
    assert scene.decide().move == corner("t2")


@every_temperament
def test_it_gives_a_restarted_team_its_first_rounds_too(runner):
    restarted = team(100, 130, safe_until=21)  # it began again in round 20
    scene = Scene(team(100, 100, 100, runner=runner), restarted, round=22, rules=ENDLESS)
    assert scene.decide().move != HEADQUARTERS_OF_T2


def test_in_an_endless_campaign_it_storms_only_a_team_with_something_to_lose():
    def storms(*victim):
        scene = Scene(team(100, 100, 100, 300), team(*victim), round=20, rules=ENDLESS)
        return scene.decide().move == HEADQUARTERS_OF_T2

    assert storms(100, 130) and not storms(50, 50)


@every_temperament
def test_it_presses_a_clear_advantage(runner):
    decision = Scene(team(100, 100, runner=runner), team(50, 50), round=10).decide()
    assert decision.move == HEADQUARTERS_OF_T2
    assert "200 points against 100" in decision.reason


@every_temperament
def test_two_full_strength_teams_do_not_stall(runner):
    full = (100, 100, 50, 50, 100)
    scene = Scene(team(*full, runner=runner), team(*full), round=30)
    assert scene.decide().move == HEADQUARTERS_OF_T2


@every_temperament
def test_it_never_throws_itself_at_a_stronger_headquarters(runner):
    scene = Scene(team(50, 50, runner=runner), team(50, 55), round=59)
    assert scene.decide().move != HEADQUARTERS_OF_T2


def test_a_raider_storms_a_headquarters_sooner_than_a_builder():
    def storms(runner):
        scene = Scene(team(100, 100, runner=runner), team(50, 50), round=5)
        return scene.decide().move == HEADQUARTERS_OF_T2

    assert storms("raider") and not storms("builder")


def test_an_avenger_goes_for_its_attacker_where_a_builder_takes_the_easier_fight():
    def decision(runner):
        wronged = team(40, 40, runner=runner, attacked_by=(("t2", 2),))
        return Scene(wronged, team(30, 45), team(30, 35), round=3).decide()

    assert decision("builder").move == corner("t3")
    assert decision("avenger").move == corner("t2")
    assert "round 2" in decision("avenger").reason


def test_a_grudge_fades():
    wronged = team(40, 40, runner="avenger", attacked_by=(("t2", 1),))
    assert Scene(wronged, team(150, 45), team(150, 35), round=9).decide().move == corner("t3")


def test_the_player_is_picked_on_exactly_as_a_rival_would_be():
    def decision(runner):
        return Scene(team(40, 40), team(30, 20, runner=runner), team(30, 60)).decide()

    assert decision(None) == decision("builder")


def test_it_looks_elsewhere_once_another_rival_has_attacked_the_player():
    player = team(30, 20, runner=None, attacked_by=(("t3", 2),))
    decision = Scene(team(40, 40), player, team(30, 50)).decide()
    assert decision.move == corner("t3")
    assert "Team 2 has been attacked enough" in decision.reason


def test_the_player_is_never_attacked_three_times_in_a_round():
    player = team(30, 20, runner=None, attacked_by=(("t3", 2), ("t4", 2)))
    scene = Scene(team(20, 20), player, team(100, 100), team(100, 100))
    assert scene.decide().move == ("pass",)


def test_it_walks_into_an_undefended_location():
    laid_up = team(member(30, True, sits_out=(2,)))
    scene = Scene(team(30), laid_up, places={"training_complex": "t2"})
    assert scene.decide().move == ("attack", scene.place["training_complex"])


def test_it_claims_an_empty_location_when_no_fight_is_good():
    scene = Scene(team(25), team(30, 75), places={"training_complex": None})
    assert scene.decide().move == ("claim", scene.place["training_complex"])


def test_it_wants_a_players_own_location_for_what_it_gives():
    def attacks(rp):
        text = f"""
            [missions.vault]
            name = "Vault"
            place = "location"
            attacker = {{ points = 100 }}
            defender = {{ points = 100 }}
            benefits = [{{ rp = {rp} }}]
        """
        rules = read_rules(text, "test")
        scene = Scene(team(50, 50), team(30, 30), places={"vault": "t2"}, rules=rules)
        return scene.decide().move == ("attack", scene.place["vault"])

    assert attacks(40) and not attacks(1)


def test_renaming_every_missions_key_changes_no_choice():
    book = built_in_rules()
    keys = {key: f"m{number}" for number, key in enumerate(book.missions)}
    renamed = evolve(book, missions={keys[key]: each for key, each in book.missions.items()})
    plain, coded = (Scene(team(50, 50), team(30, 30), rules=r).decide() for r in (book, renamed))
    assert coded.move == ("attack", keys["street_corner"], "t2")
    assert coded.reason == plain.reason


@pytest.mark.parametrize(("points", "answer"), [(70, "accept"), (20, "refuse")])
def test_it_answers_a_call_by_its_chances(points, answer):
    scene = Scene(team(30, 30, runner=None), team(points), team(30, 30))
    assert scene.play("attack", "peacekeeping", "t2", "t3").decide().move == (answer,)


def test_it_picks_the_weakest_legal_defence_and_then_a_full_force():
    scene = Scene(team(20, 60, 40), team(20, 50, 40, 35, 30)).play(*corner("t2"))
    scene.decide()
    scene.decide()
    attack, defence = (
        sorted(scene.campaign.member(each).figure.cost for each in side.figures)
        for side in scene.campaign.engaged.sides
    )
    assert (attack, defence) == ([40, 60], [35, 40])


def test_an_only_leader_stays_home_from_an_easy_fight():
    own = team(20, 60)
    scene = Scene(own, team(30, 15)).play(*corner("t2"))
    decision = scene.decide()
    assert own.leader not in decision.move and "60 points" in decision.reason


def test_two_rivals_dice_their_battle_out():
    scene = Scene(team(30), team(30)).play(*corner("t2"))
    assert scene.decide().move == ("dice-out",)


@every_temperament
@pytest.mark.parametrize(("defence", "storms"), [(100, True), (105, False)])
def test_even_odds_will_do_at_the_last_headquarters(runner, defence, storms):
    fallen = team(None, disbanded=True, mourned=True)
    scene = Scene(team(50, 50, runner=runner), team(50, defence - 50), fallen, round=9)
    assert (scene.decide().move == HEADQUARTERS_OF_T2) == storms
