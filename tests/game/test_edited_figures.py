"""An edit to the collection follows the miniature into the games that are open."""

import pytest

from heroclix_solo.engine.builder.pool import Pool, Wanted
from heroclix_solo.engine.campaign.market import Market
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.collection import collection_path, load_collection, replace_entry
from heroclix_solo.game.figures import catalogue_for
from tests.support import campaign


@pytest.fixture
def table(tmp_path, quick_disk):
    red = "Ace 30 leadership, Thug 6 x2, Batmna 70 R"
    return campaign(red, "Zed 40 leadership", spare="Batman 90 V", folder=tmp_path)


def edit(table, old_name, **changes):
    path = collection_path(table.game.folder)
    old = next(entry for entry in load_collection(path) if entry.name == old_name)
    replace_entry(path, old, evolve(old, **changes))
    table.reopen()


def reasons(table, name, catalogue=None):
    """Why Blue cannot have each figure of that name."""
    market = Market(table.state, table.team("t2"), catalogue or table.catalogue)
    return [market.why_not_free(offer) for offer in market.offers if offer.entry.name == name]


def test_staff_that_are_given_a_set_and_then_a_number_are_still_in_use(table):
    edit(table, "Thug", set="Hypertime")
    edit(table, "Thug", number="004")
    assert reasons(table, "Thug") == ["every copy is in use"]


def test_a_super_whose_name_is_mended_still_serves_at_every_rank(table):
    edit(table, "Batmna", name="Batman")
    assert reasons(table, "Batman") == ["serves Red"] * 2


def test_a_lost_super_whose_name_is_mended_is_still_gone(table):
    edit(table.play("set-state @Batmna eliminated"), "Batmna", name="Batman")
    assert reasons(table, "Batman") == ["gone for good"] * 2


def test_a_figure_typed_in_during_the_game_and_then_edited_stays_one(table):
    typed_in = Entry("Batmna", (70,), "R")
    edit(table, "Batmna", name="Batman")
    names = [entry.name for entry in table.catalogue.seen_with((typed_in,), ()).entries]
    assert (names.count("Batmna"), names.count("Batman")) == (0, 2)


def test_an_edit_to_a_file_of_the_players_own_is_followed_too(table, tmp_path):
    def evening(rows):
        (tmp_path / "mine.csv").write_text(f"Name,Points,Rank,Copies,Set\n{rows}")
        return catalogue_for(str(tmp_path / "mine.csv"), tmp_path, [])

    assert evening("Thug,6,,2,\nBatmna,70,R,1,").entries
    for _ in range(2):
        catalogue = evening("Thug,6,,2,Hypertime\nBatman,70,R,1,")
        assert reasons(table, "Thug", catalogue) == ["every copy is in use"]
        assert reasons(table, "Batman", catalogue) == ["serves Red"]


def test_a_war_does_not_draft_a_planned_figure_again_under_its_mended_name():
    old = Entry("Batmna", (70,))
    entries = [evolve(old, name="Batman").in_place_of(old), Entry("Robin", (30,))]
    pool = Pool(Catalogue(lambda: entries).offers.values(), 1)
    pool.set_aside("Heroes", [old.figure("f1")])
    assert [offer.entry.name for offer in pool.build(Wanted(100)).offers] == ["Robin"]
