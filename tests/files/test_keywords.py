"""A keyword is kept as the player wrote it, and compared without case."""

from heroclix_solo.check import check
from heroclix_solo.engine.builder.pool import Pool, Wanted
from heroclix_solo.engine.campaign.forces import cost_in
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.figures import Entry
from heroclix_solo.files.collection import load_collection, merged, read_any_file, save_collection
from heroclix_solo.files.lists.team_list import read_list
from heroclix_solo.files.rules import built_in_rules


def spreadsheet(folder):
    path = folder / "figures.csv"
    path.write_text("Name,Points,Keywords\nAda,50,AIM\nBo,50,AIM; Villain\nCy,50,AIM\n")
    return path


def test_a_force_from_a_stored_collection_has_its_keyword_as_written(tmp_path):
    save_collection(tmp_path / "kept.toml", read_any_file(spreadsheet(tmp_path)).entries)
    offers = Catalogue(lambda: load_collection(tmp_path / "kept.toml")).offers.values()
    force = Pool(offers, 1).build(Wanted(150))
    assert (force.name, force.wanted.side) == ("AIM", "villain")


def test_a_list_keeps_a_tag_as_written():
    assert read_list("Ada 50 [tag: AIM]", {}).entries[0].tags == ("AIM",)


def test_importing_again_respells_a_keyword_that_was_stored_in_lower_case():
    (entry,) = merged([Entry("Ada", tags=("aim", "spy"))], [Entry("Ada", tags=("AIM",))])
    assert entry.tags == ("AIM", "spy")


def test_the_json_of_check_has_tags_in_lower_case(tmp_path):
    figures = check(spreadsheet(tmp_path), tmp_path).fields["figures"]
    assert figures[1]["tags"] == ["aim", "villain"]


def test_a_fire_figure_counts_double_in_the_cold_however_it_is_spelt():
    mission = built_in_rules().missions["cryogenic_storage"]
    cost, _ = cost_in(mission, Entry("Pyro", (40,), tags=("FIRE",)).figure("f1"))
    assert cost == 80
