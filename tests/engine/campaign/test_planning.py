import pytest

from heroclix_solo.engine.campaign import opening, planning
from heroclix_solo.files.city import new_york
from heroclix_solo.files.rules import built_in_rules


@pytest.fixture
def plan():
    return opening.CampaignPlan("War", opening.runners_for(3, 2), built_in_rules(), new_york())


def locations(plan):
    return list(planning.preview(plan).locations.values())


def sites(plan):
    return [location.site for location in locations(plan)]


def test_moving_a_place_shifts_only_the_one_that_stood_there(plan):
    before = sites(plan)
    for at, was in enumerate(before):
        for site in range(len(plan.city.sites)):
            wanted = [was if each == site else each for each in before]
            wanted[at] = site
            assert sites(planning.moved(plan, at, site)) == wanted


def test_adding_or_removing_a_place_shifts_no_other(plan):
    before = sites(plan)
    assert sites(planning.with_place(plan, "training_complex"))[:-1] == before
    assert sites(planning.without_place(plan, 3)) == before[:3] + before[4:]


def test_a_headquarters_stays_with_its_team_as_others_come_and_go(plan):
    plan = planning.without_team(planning.named(plan, 2, "The Keep"), 0)
    homes = locations(planning.with_runner(plan, 2, "avenger"))[:3]
    assert [(home.owner, home.name) for home in homes] == [
        ("t1", ""),
        ("t2", "The Keep"),
        ("t3", ""),
    ]


def test_two_headquarters_never_share_a_name(plan):
    plan = planning.named(planning.named(plan, 0, "The Keep"), 1, "The Keep")
    assert [home.name for home in locations(plan)[:2]] == ["The Keep", "The Keep 2"]
