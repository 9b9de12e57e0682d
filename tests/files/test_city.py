import json
from contextlib import suppress
from math import cos, sin, tau
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from heroclix_solo.engine.city.geography import raster, spread
from heroclix_solo.files.city import city_from, new_york, read_city
from heroclix_solo.files.errors import BadFile


def ring(x, y, width, height=None):
    right, top = x + width, y + (height or width)
    return [[x, y], [right, y], [right, top], [x, top], [x, y]]


def polygon(*rings):
    return {"type": "Polygon", "coordinates": list(rings)}


def point(x, y):
    return {"type": "Point", "coordinates": [x, y]}


def feature(geometry, **properties):
    return {"type": "Feature", "properties": properties or None, "geometry": geometry}


def collection(*features, **more):
    return {"type": "FeatureCollection", "features": list(features), **more}


def read(document):
    return city_from(json.dumps(document), Path("star-city.geojson"))


def corners(city):
    return sum(len(ring) for polygon in city.land for ring in polygon) // 2


def drawn(city, size=4):
    lines = raster(city, size, size // 2).land
    return ["".join("#" if land else "." for land in line) for line in lines]


RING = ring(0, -0.5, 1)
SQUARE = polygon(RING)


def test_new_york_has_its_name_its_credit_and_enough_sites():
    city = new_york()
    sites = {site.name: site for site in city.sites}
    assert (city.name, len(sites)) == ("New York City", 24)
    assert "Department of City Planning" in city.credit
    assert sites["Bronx Zoo"].y < sites["Times Square"].y < sites["Coney Island"].y
    assert sites["Tottenville"].x < sites["Wall Street"].x < sites["JFK Airport"].x
    assert 0.97 < city.width / city.height < 1.03  # it is about 47 km each way
    assert corners(city) <= 1500


@pytest.mark.parametrize(
    "document",
    [
        SQUARE,
        feature(SQUARE),
        [feature(SQUARE)],
        collection(feature(None), feature(SQUARE), feature(polygon())),
        {"type": "GeometryCollection", "geometries": [SQUARE, {"type": "LineString"}]},
        {"type": "MultiPolygon", "coordinates": [[RING]]},
        {"geometry": {"type": "POLYGON ", "coordinates": [RING]}},
        polygon([[x, y, 12.5] for x, y in RING]),
        polygon([[str(x), str(y)] for x, y in RING[:-1]]),
        collection(feature(polygon(ring(980_000, 190_000, 5000))), crs={"type": "name"}),
        collection(feature(SQUARE), feature(polygon(ring(-20, 0, 0.01)), name="")),
    ],
)
def test_every_form_of_geojson_gives_the_same_square(document):
    city = read(document)
    assert (city.name, city.width, city.height) == ("Star City", 1000, 1000)
    assert city.land == (((0, 1000, 1000, 1000, 1000, 0, 0, 0),),)


@pytest.mark.parametrize(
    "outline",
    [
        ring(10, 59.5, 1),
        [[y, x] for x, y in ring(150, 59.5, 1)],
        [[x if x < 180 else x - 360, y] for x, y in ring(179.5, 59.5, 1)],
    ],
    ids=["plain", "latitude first", "across the date line"],
)
def test_a_degree_of_longitude_is_half_as_long_at_sixty_north(outline):
    city = read(polygon(outline))
    assert (city.width, city.height) == (500, 1000)


@pytest.mark.parametrize("key", ["name", "NAME", "Title", "boro_name", "nom", "neighbourhood"])
def test_a_named_point_is_a_site_with_north_at_the_top(key):
    pier = feature(point(0.25, 0.4), id="7", **{key: " Pier\x1b 9 "})
    site = read(collection(feature(SQUARE), pier)).sites[0]
    assert (site.name, site.x, site.y) == ("Pier 9", 250, 100)


def test_sites_are_spread_over_the_land_and_not_in_its_holes():
    city = read(polygon(RING, ring(0.25, -0.25, 0.5)))
    assert drawn(city) == ["####", "#..#", "#..#", "####"]
    assert len({site.name for site in city.sites}) == 24
    assert not any(250 < site.x < 750 and 250 < site.y < 750 for site in city.sites)
    assert len({(site.x // 500, site.y // 500) for site in city.sites}) == 4


def test_added_sites_are_named_for_the_district_that_they_stand_in():
    west = feature(polygon(ring(0, 0, 1)), boro_name="Metro", ntaname="Narrows", ntacode="A1")
    east = feature(polygon(ring(1, 0, 1)), boro_name="Metro", ntaname="Bowery", ntacode="A2")
    sites = read(collection(west, east)).sites
    assert all(("Narrows" if site.x < 500 else "Bowery") in site.name for site in sites)
    assert all(site.y < 250 for site in sites if "North" in site.name)


def test_a_stray_point_stands_at_the_edge_and_does_not_shrink_the_map():
    city = read(collection(feature(SQUARE), feature(point(90, 0), name="Moon Base")))
    assert (city.height, city.sites[0].name, city.sites[0].x) == (1000, "Moon Base", 1000)


def test_hundreds_of_points_are_thinned_and_named_ones_are_kept():
    stops = [feature(point(x / 20, y / 50)) for x in range(20) for y in range(20)]
    sites = read(collection(feature(SQUARE), *stops, feature(point(0.5, 0.2), name="Zoo"))).sites
    assert len({site.name for site in sites}) == len(sites) == 100
    assert sites[0].name == "Zoo"


def test_a_detailed_coast_is_simplified_and_keeps_its_shape():
    def circle(radius):
        turns = (n / 4000 * tau for n in range(4000))
        return [[radius * cos(turn), radius * sin(turn)] for turn in turns]

    city = read(polygon(circle(1), circle(0.5)))
    assert corners(city) <= 1500
    assert drawn(city, 8)[4] == "##....##"


@pytest.mark.parametrize("side", [0.01, 0.007], ids=["tracts", "blocks between streets"])
def test_thousands_of_small_polygons_become_one_land_with_its_lake(side):
    plots = [(x, y) for x in range(48) for y in range(48) if not (12 <= x < 36 and 12 <= y < 36)]
    city = read(collection(*(feature(polygon(ring(x / 100, y / 100, side))) for x, y in plots)))
    assert corners(city) <= 1500
    assert drawn(city) == ["####", "#..#", "#..#", "####"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_map_reads_in_any_encoding(tmp_path, encoding):
    path = tmp_path / "map.json"
    text = json.dumps(feature(SQUARE, name="Montréal"), ensure_ascii=False)
    path.write_text(text, encoding=encoding)
    assert read_city(path, []).name == "Montréal"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n"type": ', "line 2: is not GeoJSON"),
        (json.dumps(feature(point(1, 2))), "has no polygons"),
        ('{"type": "Topology"}', "TopoJSON"),
        ('{"spatialReference": {}}', "Esri JSON"),
        (json.dumps(polygon([[0, 0], [1, 1], [0, 0]])), "too thin"),
        (json.dumps([feature(SQUARE), feature(polygon(*RING), name="Bay")]), r"feature 2 \(Bay\)"),
        (json.dumps(polygon(ring(0, 0, float("nan")))), "do not make a Polygon"),
        (json.dumps([SQUARE, {"type": "Poligon", "coordinates": [RING]}]), "type “Poligon”"),
        ("[" * 100_000, "nested too deep"),
    ],
    ids=lambda value: value[:20],
)
def test_a_map_that_cannot_be_used_is_refused_with_the_cause(text, cause):
    with pytest.raises(BadFile, match=f"map.json.*{cause}"):
        city_from(text, Path("map.json"))


NUMBERS = st.integers(-3, 3) | st.floats(-200, 200) | st.sampled_from([1e-9, 1e7, 1e300])
POSITIONS = st.lists(NUMBERS, min_size=2, max_size=3)
JUNK = st.recursive(st.none() | st.text(max_size=2) | NUMBERS, st.lists, max_leaves=6)
GEOMETRIES = st.one_of(
    st.lists(st.lists(POSITIONS, max_size=6), max_size=2).map(lambda rings: polygon(*rings)),
    st.lists(POSITIONS, min_size=3, max_size=6).map(polygon),
    st.builds(point, NUMBERS, NUMBERS),
    st.fixed_dictionaries({"type": st.just("MultiPolygon") | JUNK, "coordinates": JUNK}),
)


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(st.lists(st.builds(feature, GEOMETRIES, name=JUNK), min_size=1, max_size=3))
def test_any_drawing_is_refused_or_gives_a_city_to_play_in(features):
    with suppress(BadFile):
        city = read(collection(*features))
        assert len({site.name for site in city.sites}) >= 24
        assert all(0 <= s.x <= city.width and 0 <= s.y <= city.height for s in city.sites)
        assert len(set(spread(city, 8))) == 8
        raster(city, 42, 20)


def test_a_point_may_have_a_number_for_its_name():
    names = [{"name": 42}, {"Name": 7.0}, {"name": 1, "title": "Pier"}, {"name": True}, {"ward": 9}]
    points = (feature(point(0.1 * at, 0), **name) for at, name in enumerate(names, 1))
    sites = [site.name for site in read(collection(feature(SQUARE), *points)).sites]
    assert sites[:3] == ["42", "7", "Pier"]
    assert not {"True", "9"} & set(sites)


@pytest.mark.parametrize("outer", [1, -1])
@pytest.mark.parametrize("hole", [1, -1])
def test_rings_may_wind_either_way_as_rfc_7946_asks(outer, hole):
    city = read(polygon(RING[::outer], ring(0.25, -0.25, 0.5)[::hole]))
    assert drawn(city) == ["####", "#..#", "#..#", "####"]


def test_a_city_that_is_cut_in_two_at_the_date_line_is_joined_again():
    halves = [[ring(179.5, -0.5, 0.5, 1)], [ring(-180, -0.5, 0.5, 1)]]
    assert drawn(read({"type": "MultiPolygon", "coordinates": halves})) == ["####"] * 4
