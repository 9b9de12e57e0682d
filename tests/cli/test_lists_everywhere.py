"""Every command reads a team list against the player's collection."""

from heroclix_solo.engine.figures import Entry
from heroclix_solo.files.collection import collection_path, save_collection
from heroclix_solo.files.saves.reading import read_save
from tests.cli.running import answers, lists


def test_owned_names_bring_their_costs_with_or_without_an_opponent(tmp_path):
    save_collection(collection_path(tmp_path), [Entry("Ace", (150,)), Entry("Claw", (140,))])
    red, blue = lists(tmp_path, red="Ace\n", blue="Claw\n")
    assert answers("check", red, "--saves", tmp_path)[0]["total"] == 150
    for name, flags in (("alone", ()), ("opposed", ("--opponent", 2))):
        save = tmp_path / f"{name}.toml"
        answers("battle", red, blue, "--saves", tmp_path, "--save", save, *flags)
        forces = read_save(save).history.state.setup.forces
        assert [force.points for force in forces] == [150, 140]


def test_a_damaged_collection_stops_no_list_and_is_told_of(tmp_path):
    collection_path(tmp_path).write_text("[[")
    (report,) = answers("check", lists(tmp_path)[1], "--saves", tmp_path)
    assert report["total"] == 40
    assert "without your collection" in report["warnings"][0]
