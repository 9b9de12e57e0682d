"""The turf war's four rules, and the ways out of a dead end."""

import pytest

from heroclix_solo.engine.battle.scenarios import cheaper_half
from heroclix_solo.engine.campaign import forces, missions, turf
from heroclix_solo.engine.campaign.advice import advise
from heroclix_solo.engine.campaign.briefing import briefing
from heroclix_solo.engine.campaign.events.missions import FateRolled
from heroclix_solo.engine.campaign.events.turf import HelpHired
from heroclix_solo.engine.campaign.state import Neighbourhood
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.collection import practice_collection
from tests.support import Table, campaign, campaign_beginning, entries, rules_with

RED = "Ace 40 leadership, Bob 30, Cat 30"
BLUE = "Zed 40 leadership, Yan 30, Xia 30"
GREEN = "Max 40 leadership, Lou 30, Kim 30"
SPARE = "Hal 30, Ivy 30, Jo 25, Nat 25, Oz 20, Pip 20"


def playing(*settings, teams=(RED, BLUE), spare=SPARE, **how):
    return campaign(*teams, spare=spare, **how).play(*(f"house {each}" for each in settings))


def points(table, team):
    return sum(
        table.state.member(each).figure.cost for each in table.state.engaged.side(team).figures
    )


def drafting(collection=None, teams=2, **house):
    beginning = campaign_beginning(teams, rules=rules_with(preset="turf", **house))
    return Table(beginning, collection or practice_collection(), own_hands=False)


def hold(table, team, areas):
    for area in areas:
        if not turf.is_home(table.state, area):
            table.play(f"set-owner {area.id} {team}")


def home(table, team):
    return next(a for a in table.state.turf_of(team) if turf.is_home(table.state, a))


def bars(table, team):
    targets = missions.targets(table.state, table.team(team), table.catalogue)
    return {target.move[1]: missions.why_barred(target) for target in targets}


def street(table, team="t1"):
    """One that the team can attack."""
    state = table.until("mission", team).state
    return next(a for a in state.turf if a.scenario and bars(table, team).get(a.id, 1) is None)


def test_a_street_corner_is_the_size_and_a_location_half_as_much_again_at_six_to_five():
    state = playing("size 200").state
    corner, storage = state.mission("street_corner"), state.mission("cryogenic_storage")
    assert (corner.attacker.points, corner.defender.points) == (200, 200)
    assert (corner.defender.leader, corner.defender.at_least) == ("optional", None)
    assert (storage.attacker.points, storage.defender.points) == (300, 250)


def test_a_usual_win_buys_a_usual_figure():
    table = playing("size 200").attack("t1", "street-corner t2").result("t1").roll(8)
    assert table.team("t1").rp == 30


def test_with_turf_it_buys_half_of_one():
    assert playing("size 200", "turf on").state.scaled(20) == 15


def test_a_staff_permit_that_is_of_no_use_becomes_rp():
    table = playing("size 200").attack("t1", "street-corner t2").result("t1").roll(5)
    assert table.team("t1").permits == () and table.team("t1").rp > 30


@pytest.mark.parametrize("size", [0, 200])
def test_a_figure_with_no_rank_trains_to_its_next_cost(size):
    (bob,) = entries("Bob 30")
    table = playing(f"size {size}", holds={"training_complex": "t1"}, rp=50, spare=[
        evolve(bob, costs=(90, 50), set="Later")
    ])  # fmt: skip
    (choice,) = table.until("benefit", "t1").moves("train")
    table.move(choice.move)
    assert (table.state.member(table.id("Bob")).figure.cost, table.team("t1").rp) == (50, 30)


@pytest.mark.parametrize(("teams", "size"), [(2, 200), (4, 100)])
def test_the_size_suits_the_collection_and_leaves_a_third_of_it_free(teams, size):
    owned = entries([f"Hero{chr(97 + n)} 40 leadership" for n in range(23)])
    beginning = campaign_beginning(teams, rules=rules_with(starting_rp=0))
    table = Table(beginning, owned).play("house auto_size on")
    assert table.state.house.size == size
    assert drafting(owned, teams).team("t1").rp == 1.5 * size


def test_the_founding_draft_goes_there_and_back():
    table, picks = drafting(teams=3).until("super"), []
    for _ in range(7):
        picks.append(table.prompt.team)
        table.play("next")
    a, b, c = picks[:3]
    assert picks == [a, b, c, c, b, a, a] and len({a, b, c}) == 3


def test_a_pasted_roster_joins_with_its_leader_and_staff_and_what_is_not_owned():
    table = drafting(size=200).play('paste t1 "R Kingpin 24" "Thug 6 x2" "Squirrel Girl 55"')
    team = table.until("super").team("t1")
    assert set(table.roster("t1")) == {"Kingpin", "Thug 1", "Thug 2", "Squirrel Girl"}
    assert (team.leader, team.staff, team.rp) == (table.id("Kingpin"), "Goons", 300 - 91)


def test_a_pasted_roster_cannot_take_a_figure_that_serves():
    table = drafting().play('paste t1 "R Kingpin 24"')
    assert "serves Team 1" in table.refusal('paste t2 "V Kingpin 36"')


@pytest.mark.parametrize("side", ["hero", "villain"])
def test_a_built_roster_keeps_to_its_side_and_its_rp(side):
    team = drafting(size=200).play(f"side t1 {side}", "build t1").team("t1")
    assert team.leader and 270 <= team.points <= 300 and team.rp == 300 - team.points
    assert {member.figure.side for member in team.active} <= {side, None}


def outmatched(*settings, **how):
    teams = (RED, "Zed 40 leadership")
    table = playing("size 100", "hired_help on", *settings, teams=teams, **how)
    return table.attack("t1", "street-corner t2").until("briefing")


def test_a_small_force_is_made_up_to_three_figures_and_four_fifths():
    table = outmatched()
    assert len(table.fielded("t2")) == 3 and 80 <= points(table, "t2") <= 100
    assert table.team("t2").points == 40


def test_with_nobody_free_the_larger_force_comes_down():
    teams = (f"{RED}, Dan 40, Eve 40", BLUE)
    table = playing("size 200", "hired_help on", teams=teams, spare="")
    table.attack("t1", "street-corner t2").until("briefing")
    assert 100 <= points(table, "t1") <= 125


def test_holding_figures_back_earns_no_help():
    teams = (f"{RED}, Dan 5, Eve 5, Fay 5", BLUE)
    table = playing("size 100", "hired_help on", teams=teams).attack("t1", "street-corner t2")
    assert "at least 3" in table.until("force", "t1").refusal("field @Dan")
    assert table.play("field @Dan @Eve @Fay").until("briefing").happened(HelpHired) == []


def test_hired_help_makes_no_ko_roll_and_leaves_with_the_battle():
    table = outmatched()
    table.result("t1", *(f"ko {each}" for each in table.team("t2").members))
    table.until("aftermath_over").play("done")
    assert [each.figure for each in table.happened(FateRolled)] == ["f2"]
    assert not any(member.figure.hired for member in table.team("t2").members.values())


def test_a_winner_may_buy_one_survivor_with_no_permit():
    table = outmatched(rp=200).result("t2").roll(3)
    first, second = table.moves("keep")
    table.move(first.move)
    cost = table.state.member(first.subject).figure.cost
    table.until("aftermath_over").play("done")
    assert (table.team("t2").points, table.team("t2").rp) == (40 + cost, 200 - cost)
    assert second.subject not in table.team("t2").members


def test_the_winner_holds_the_neighbourhood_and_its_scenario_is_drawn_again():
    table = playing("turf on")
    area = street(table)
    table.play(f"attack {area.id}")
    assert table.prompt.kind == "force"
    assert table.state.scenario(area.scenario).name in dict(briefing(table.state))
    table.until("briefing").play("result t1")
    assert (table.battle.setup.scenario.key, table.battle.setup.place) == (area.scenario, area.name)
    now = table.play("confirm").state.neighbourhood(area.id)
    assert now.holder == "t1" and now.scenario not in ("", area.scenario)


def test_only_touching_turf_can_be_attacked():
    table = playing("turf on", teams=(RED, BLUE, GREEN))
    own = {near for area in table.state.turf_of("t1") for near in area.neighbours}
    far = [bar for area, bar in bars(table, "t1").items() if area not in own]
    assert far and all("does not touch" in bar for bar in far)


def test_a_location_goes_with_its_neighbourhood():
    table = playing("turf on")
    area = next(a for a in table.state.turf if table.location("training_complex").site in a.sites)
    for team in ("t1", "t2"):
        assert table.play(f"set-owner {area.id} {team}").location("training_complex").owner == team


FOUR = (RED, BLUE, GREEN, "Una 40 leadership")  # with fewer, a home has only one neighbour


def besieged(round_number=3, **how):
    table = playing("turf on", rp=101, **how).to_round(round_number)
    hold(table, "t1", table.state.turf)
    return table, home(table, "t2")


def test_a_headquarters_is_safe_before_round_three_and_takes_a_siege():
    table, area = besieged(2, teams=FOUR)
    assert bars(table, "t1")[area.id] == "safe through round 2"
    assert bars(table.to_round(3), "t1")[area.id] is None
    hold(table, "t2", map(table.state.neighbourhood, area.neighbours[1:]))
    assert "two neighbourhoods" in bars(table, "t1")[area.id]


def test_a_conqueror_takes_half_the_rp_and_all_the_turf():
    table, area = besieged()
    table.attack("t1", area.id).play("set-rp t1 0", "set-rp t2 101").result("t1")
    table.until("aftermath_over")
    assert table.team("t1").rp == 50 and table.state.turf_of("t1") == list(table.state.turf)


def test_a_headquarters_that_holds_out_lifts_the_siege():
    table, area = besieged(teams=FOUR)
    table.attack("t1", area.id).result("t2")
    assert len(turf.footholds(table.state, area, "t1")) == 1


def test_a_team_is_attacked_twice_a_round_at_most():
    table = playing("turf on", teams=(RED, BLUE, GREEN))
    hit = evolve(table.team("t2"), attacked_by=(("t3", 1), ("t3", 1)))
    options = list(missions.targets(table.state.with_team(hit), table.team("t1"), table.catalogue))
    assert all(missions.why_barred(each) for each in options if each.defender.id == "t2")
    assert not all(map(missions.why_barred, options))


def test_turf_pays_and_a_whole_borough_pays_double():
    state = playing("turf on").state
    own = state.turf_of("t1")
    assert turf.rent(state, "t1") == 2 * len(own)
    for area in own[:2]:
        state = state.with_neighbourhood(evolve(area, borough="Docks"))
    assert turf.rent(state, "t1") == 2 * len(own) + 4


def test_the_team_with_the_least_turf_gets_a_permit_and_a_wins_rp():
    table, _ = besieged(1)
    assert table.to_round(2).team("t2").permit("super") and not table.team("t1").permits
    assert table.team("t2").rp == 101 + 2 + 20


def test_a_rival_brings_its_temperament_and_grudge_to_the_table_only_by_the_house_rule():
    for settings, commander in (((), None), (("opponent on", "difficulty hard"), "avenger")):
        table = playing(*settings).attack("t1", "street-corner t2").play("hand-back t2 avenger")
        own, rival = forces.battle_setup(table.until("briefing").state).forces
        assert (own.commander, rival.commander, rival.grudge) == (None, commander, "t1")


def test_a_team_with_no_way_back_may_start_again_at_once():
    table = campaign(RED, BLUE, spare="Sam 50 leadership")
    assert table.moves("restart") == []
    table.play(*(f"set-state @{name} eliminated" for name in ("Bob", "Cat", "Ace")))
    assert table.prompt.kind == "upkeep"
    table.play("restart t1").until("upkeep", "t1")
    assert (table.state.round, table.roster("t1"), table.team("t1").rp) == (1, {"Sam": "fit"}, 10)


@pytest.mark.parametrize(("roll", "asked"), [(5, "aftermath_over"), (8, "recruit")])
def test_a_permit_that_buys_nobody_is_not_asked_about(roll, asked):
    table = playing().attack("t1", "street-corner t2").result("t1").roll(roll)
    assert table.prompt.kind == asked


def test_the_frozen_do_not_keep_a_shop_open_that_has_nobody_to_sell():
    table = playing(holds={"cryogenic_storage": "t1"}).play("set-state @Cat frozen")
    table.attack("t1", "street-corner t2").result("t1").roll(5)
    assert table.prompt.kind == "aftermath_over"


def test_a_frozen_leader_is_not_shut_out_by_the_suggested_recruit():
    teams = ("Ace 40 leadership, Bob 30 leadership, Cat 30", BLUE)
    spare, holds = "Hal 25 leadership, Ivy 20", {"cryogenic_storage": "t1"}
    table = playing("size 100", teams=teams, spare=spare, holds=holds)
    table.play("set-state @Bob frozen").attack("t1", "street-corner t2").result("t1").roll(8)
    assert table.prompt.default == table.words("recruit $Ivy")


def test_a_team_that_has_upkeep_is_not_asked_to_pass():
    teams = ("Ace 400 leadership, Bob 400", "Zed 400 leadership, Yan 400")
    table = campaign(*teams, holds={"training_complex": "t1", "cryogenic_storage": "t2"})
    kinds = {table.idle().prompt.kind for _ in range(12)}
    assert table.state.round > 1 and "upkeep" in kinds and "mission" not in kinds


def test_a_team_that_can_only_ever_pass_is_still_asked_each_round():
    table = campaign("Ace 400 leadership", "Zed 400 leadership").until("mission")
    assert (table.state.round, table.moves("attack")) == (1, [])


def test_at_cryogenic_storage_the_briefing_gives_the_rule_and_one_move_marks_a_figure():
    teams = ("Ace 100 leadership, Pyro 110, Bob 80", BLUE)
    table = campaign(*teams, holds={"cryogenic_storage": "t2"})
    table.attack("t1", "#cryogenic_storage").until("briefing")
    assert "fire figure counts double" in dict(briefing(table.state))["Costs"]
    assert table.play("mark @Pyro fire").until("briefing").fielded("t1") == {"Ace", "Bob"}


def test_with_too_few_leaders_an_owned_figure_can_be_marked_as_one():
    table = Table(campaign_beginning(), entries("Ace 30 leadership, Zed 30"))
    assert table.prompt.kind == "shortage"
    assert table.play("mark-leader $Zed").prompt.kind == "order"


def test_setup_is_told_when_a_collection_does_not_suit_the_book_or_is_too_small():
    modern = entries([f"Hero{chr(97 + n)} 70" for n in range(26)])
    assert "turf war" in advise(rules_with(), modern, 3).warning
    assert advise(rules_with(), practice_collection(), 3).warning is None
    assert "too few" in advise(rules_with(preset="turf"), modern[:9], 3).warning
    fine = advise(rules_with(preset="turf"), modern, 2)
    assert "of 350 points a side" in fine.line and fine.warning is None


def test_leaving_the_draft_with_a_lone_leader_is_warned_of():
    (done,) = drafting(size=200).until("super").moves("done")
    assert done.warning == "It has only 1 figure, for battles of 200 points."


@pytest.mark.parametrize(
    ("leader", "friend", "foe", "staff"),
    [
        ("Batman", "Police Officer", "Hydra Agent", "police"),
        ("Joker", "Hydra Agent", "Police Officer", "hydra"),
    ],
)
def test_the_staff_that_is_suggested_is_on_the_leaders_side(leader, friend, foe, staff):
    owned = entries(f"{leader} 50 leadership, '{friend}' 9 x2, '{foe}' 9 x9")
    table = drafting(owned, size=200).until("leader")
    team = table.prompt.team
    table.play(f"recruit ${leader}").until("staff")
    if table.prompt.team != team:
        table.play("later")
    assert table.prompt.default == ("staff", staff)


def test_hired_help_who_was_kod_cannot_be_bought():
    table = playing("size 200", "hired_help on", teams=("Ace 40 leadership", BLUE), rp=100)
    table.attack("t1", "street-corner t2").until("briefing")
    fallen, *standing = (each for each, m in table.team("t1").members.items() if m.figure.hired)
    table.result("t1", f"ko {fallen}").roll(8)
    assert standing and [choice.subject for choice in table.moves("keep")] == standing


def test_a_borough_of_one_neighbourhood_is_never_whole():
    boroughs = ("Isle", "Heights", "Heights")
    areas = [Neighbourhood(f"n{n}", "", (n,), (), name, "t1") for n, name in enumerate(boroughs)]
    state = evolve(campaign_beginning().begin(), turf=tuple(areas))
    assert [turf.completes(state, area, "t1") for area in areas] == [False, True, True]
    assert turf.rent(state, "t1") == 2 + 4 + 4


def test_hired_staff_never_share_a_label_with_the_enemys():
    teams = ("Ace 40 leadership", "Zed 40 leadership")
    table = playing("hired_help on", "size 100", teams=teams, spare="Thug 30 x4")
    table.attack("t1", "street-corner t2").until("briefing")
    assert table.fielded("t1") == {"Ace", "Thug 1", "Thug 2"}
    assert table.fielded("t2") == {"Zed", "Thug 3", "Thug 4"}


@pytest.mark.parametrize(("costs", "half"), [((30, 10, 20), [10]), ((5, 4, 3, 2, 1), [1, 2])])
def test_the_cheaper_half_of_an_odd_force_is_rounded_down(costs, half):
    figures = [Figure(f"f{cost}", "Imp", cost) for cost in costs]
    assert [figure.cost for figure in cheaper_half(figures)] == half
