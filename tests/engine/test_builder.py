from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from heroclix_solo.engine.battle.forces import typed_roster
from heroclix_solo.engine.builder.battles import build_match, suggested_size
from heroclix_solo.engine.builder.pool import Pool, Wanted
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Entry
from heroclix_solo.files.collection import practice_collection
from tests.support import entries, rules_with

SEEDS = st.integers(0, 10**6)


def offers(figures):
    listed = entries(figures)
    return list(Catalogue(lambda: listed, factions=rules_with().factions).offers.values())


def club(tag, side, count=6):
    return [Entry(f"{tag} {chr(97 + n)}", (50,), tags=(tag,), side=side) for n in range(count)]


def names(force):
    return {offer.entry.name for offer in force.offers}


PRACTICE = offers(practice_collection())


@settings(max_examples=40)
@given(SEEDS, st.sampled_from([100, 150, 300, 500]))
def test_forces_are_full_even_and_of_opposite_sides(seed, points):
    match = build_match(Pool(PRACTICE, seed), [Wanted(points, "hero"), Wanted(points)])
    assert not match.shortfall
    for force, enemy in zip(match.forces, ("villain", "hero"), strict=True):
        assert 0.9 * points <= force.points <= points
        assert 3 <= len(force.offers) <= 12
        assert sum(not offer.staff for offer in force.offers) <= 8
        assert enemy not in {offer.entry.side for offer in force.offers}


ENTRIES = st.builds(
    Entry,
    name=st.sampled_from(["Ace", "Bolt", "Claw", "Dart", "Elf", "Fang", "Thug", "Hydra Agent"]),
    costs=st.lists(st.integers(0, 400), max_size=2, unique=True).map(tuple),
    rank=st.sampled_from([None, "R", "V"]),
    copies=st.integers(0, 4),
    leadership=st.booleans(),
)


@settings(max_examples=60)
@example([Entry("Ace", (5, 6), "R"), Entry("Bolt", (1,))], 0, 1)
@given(st.lists(ENTRIES, max_size=12, unique_by=lambda e: e.key), SEEDS, st.integers(1, 900))
def test_any_collection_gives_a_battle_or_a_reason_and_nobody_serves_twice(owned, seed, points):
    try:
        match = build_match(Pool(offers(owned), seed), [Wanted(points), Wanted(points)])
    except Refused:
        assert len({e.name for e in owned if e.copies and e.points}) < 2
        return
    used = [offer for force in match.forces for offer in force.offers]
    supers = [offer.identity for offer in used if not offer.staff]
    assert len(set(supers)) == len(supers)
    assert all(Counter(o.source for o in used)[o.source] <= o.entry.copies for o in used)
    as_asked = all(0.9 * points <= f.points <= points and len(f.offers) > 2 for f in match.forces)
    assert bool(match.shortfall) != as_asked


@pytest.mark.parametrize("seed", range(5))
def test_a_force_shares_a_keyword_and_is_named_for_it(seed):
    owned = offers([*club("AIM", "hero"), *club("de Bees", "hero"), *club("rats", "villain")])
    force = Pool(owned, seed).build(Wanted(200, "hero"))
    (tag,) = {tag for offer in force.offers for tag in offer.entry.tags}
    assert force.name == tag


@pytest.mark.parametrize("seed", range(5))
def test_two_spellings_of_a_keyword_are_one_team(seed):
    spellings = ("AIM", "aim", "Aim", "aIM")
    owned = offers([Entry(f"Beekeeper {n}", (50,), tags=(spellings[n % 4],)) for n in range(8)])
    pool = Pool(owned, seed)
    first, second = pool.build(Wanted(200)), pool.build(Wanted(200))
    assert first.name in spellings
    assert second.name not in spellings


def test_well_known_figures_find_their_teams_with_no_keywords_or_sides():
    owned = offers("Cyclops 50, 'The Joker' 50, Storm 50, Bane 50, Beast 50, 'Mister Freeze' 50")
    forces = build_match(Pool(owned, 1), [Wanted(150), Wanted(150)]).forces
    assert {force.name: names(force) for force in forces} == {
        "X-Men": {"Cyclops", "Storm", "Beast"},
        "Arkham Inmates": {"The Joker", "Bane", "Mister Freeze"},
    }


def test_hired_help_is_on_the_theme_of_the_force_that_it_joins():
    owned = offers([*club("owls", "hero"), *club("bees", "hero")])
    wanted = Wanted(100, fewest=2, usual=2, joining=(Entry("Queen", tags=("bees",)).figure("f1"),))
    assert [offer.entry.tags for offer in Pool(owned, 3).build(wanted).offers] == [("bees",)] * 2


def test_figures_that_fought_lately_stay_in_the_box():
    owned = offers(club("owls", "hero", 10))
    first = names(Pool(owned, 1).build(Wanted(250)))
    assert not first & names(Pool(owned, 1, recent=first).build(Wanted(250)))


@pytest.mark.parametrize("seed", range(5))
def test_a_boss_holds_its_share(seed):
    match = build_match(Pool(PRACTICE, seed), [Wanted(300, fewest=1, boss=60), Wanted(300)])
    assert match.forces[0].offers[0].points >= 0.6 * match.forces[0].points >= 0.6 * 270


def test_the_suggested_size_is_five_usual_figures_to_the_nearest_fifty():
    assert suggested_size(offers([Entry(f"A{n}", (57,)) for n in range(20)])) == 300


def test_set_and_number_are_given_only_where_two_share_a_name():
    owned = [Entry("Ace", (50,), set="One", number="1"), Entry("Bolt", (50,), set="One")]
    force = Pool(offers([*owned, Entry("Ace", (999,), set="Two")]), 1).build(Wanted(100))
    assert {e.name: e.set for e in force.roster.entries} == {"Ace": "One", "Bolt": ""}


def test_a_pasted_force_keeps_its_title_feats_and_sideline():
    lines = ["Title: The Mob", "R Kingpin 24", "Thug 6 x2", "Feats: 5", "Sideline:", "Imp 9"]
    roster = typed_roster(lines, rules_with().factions)
    assert (roster.name, roster.extras, [e.name for e in roster.sideline]) == (
        "The Mob",
        5,
        ["Imp"],
    )
    assert [(e.name, e.copies, e.staff) for e in roster.entries] == [
        ("Kingpin", 1, ""),
        ("Thug", 2, "Goons"),
    ]


@pytest.mark.parametrize(
    "keyword",
    ["S.H.I.E.L.D.", "A.I.M.", "X-Men", "Heroes for Hire", "The Hand", "GCPD", "Shi'ar", "Élite"],
)
def test_a_force_is_named_as_its_keyword_is_written(keyword):
    owned = offers(club(keyword, "hero"))
    assert Pool(owned, 1).build(Wanted(200)).name == keyword


@pytest.mark.parametrize(("cost", "is_named_for_them"), [(20, True), (200, False)])
def test_a_team_name_must_be_true_of_the_costliest_figure(cost, is_named_for_them):
    owned = offers(f"Joker 50, Bane 50, Riddler 50, 'Poison Ivy' 50, Darkseid {cost}")
    force = Pool(owned, 1).build(Wanted(200 + cost, fewest=5))
    assert len(force.offers) == 5
    assert (force.name == "Arkham Inmates") == is_named_for_them
