"""Which property names a map's districts, and what the map is called."""

import json

import pytest

from heroclix_solo.check import check
from heroclix_solo.files.city import namings, read_city
from heroclix_solo.files.errors import BadFile


def written(path, above="", **top):
    features = [
        {
            "type": "Feature",
            "properties": {"k1": f"{n}e arr.", "k2": name, "k3": n, "fill": "#aabbcc"},
            "geometry": {
                "type": "Polygon",
                "coordinates": [[[n, 0], [n + 1, 0], [n + 1, 1], [n, 1]]],
            },
        }
        for n, name in enumerate(["Les Quais", "Belle-Vue", "Montroc"])
    ]
    path.write_text(above + json.dumps({"type": "FeatureCollection", "features": features, **top}))
    return path


def test_the_property_that_looks_like_names_is_used_and_another_can_be_chosen(tmp_path):
    path = written(tmp_path / "town.geojson")
    assert {site.district for site in read_city(path, []).sites} == {
        "Les Quais",
        "Belle-Vue",
        "Montroc",
    }
    assert list(namings(path)) == ["k2", "k1", "fill"]
    assert {site.district for site in read_city(path, [], "k1").sites} == set(namings(path)["k1"])


@pytest.mark.parametrize(
    ("name", "title"),
    [("0907_Barris_ADM", "Old Town"), ("new_port", "New Port"), ("berlin", "Berlin")],
)
def test_a_layers_id_is_no_title(tmp_path, name, title):
    assert read_city(written(tmp_path / "old-town.geojson", name=name), []).name == title


@pytest.mark.parametrize("above", ["// mine\n", "/* two\nlines */ ", "# mine\n"])
def test_a_comment_above_a_map_is_passed_over(tmp_path, above):
    assert check(written(tmp_path / "town", above), tmp_path).fields["kind"] == "city"


def test_rules_in_capitals_are_not_taken_for_a_team_list(tmp_path):
    (tmp_path / "mine").write_text("[HOUSE]\nIncome = 10\n")
    with pytest.raises(BadFile, match="house"):
        check(tmp_path / "mine", tmp_path)
