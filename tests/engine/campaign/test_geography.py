from collections import Counter

import pytest

from heroclix_solo.engine.city.city import City, Site, in_prose
from heroclix_solo.engine.city.geography import raster, site_pixels, spread
from heroclix_solo.files.city import new_york


def box(left, top, right, bottom):
    return (left, top, right, top, right, bottom, left, bottom)


def city(*land, sites=(), height=1000):
    return City("Test", 1000, height, land, tuple(Site("Site", x, y) for x, y in sites))


def drawn(picture):
    return ["".join("#" if land else "." for land in line) for line in picture.land]


def island(picture, start):
    """The pixels that can be walked to, diagonally too."""
    land = {(x, y) for y, line in enumerate(picture.land) for x, dry in enumerate(line) if dry}
    found, edge = set(), {start} & land
    while edge:
        found |= edge
        near = {(x + dx, y + dy) for x, y in edge for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        edge = near & land - found
    return found


STREET = city((box(0, 0, 1000, 1000),), sites=[(x, 500) for x in (0, 100, 500, 900, 1000)])


def test_each_site_is_as_far_as_can_be_from_those_before_it():
    assert spread(STREET, 3) == (0, 4, 2)


def test_sites_keep_away_from_those_taken():
    assert spread(STREET, 2, taken=[4]) == (0, 2)


def test_a_site_is_reused_only_when_all_are_taken_and_then_evenly():
    assert sorted(spread(STREET, 3, taken=[0, 2])) == [1, 3, 4]
    assert sorted(Counter(spread(STREET, 12)).values()) == [2, 2, 2, 3, 3]
    assert spread(STREET, 1, taken=[0, 1, 2, 3, 4, 0]) == (4,)


def test_two_sites_on_one_spot_are_both_used():
    assert spread(city(sites=[(5, 5), (5, 5)]), 2) == (0, 1)


def test_a_city_keeps_its_shape_and_is_centred():
    wide = city((box(0, 0, 1000, 500),), sites=[(0, 0), (1000, 499)], height=500)
    picture = raster(wide, 4, 3)
    assert drawn(picture) == ["....", "....", "####", "####", "....", "...."]
    assert picture.cells == ((0, 1), (3, 1))


def test_a_hole_is_water():
    ring = city((box(0, 0, 1000, 1000), box(250, 250, 750, 750)))
    assert drawn(raster(ring, 4, 2)) == ["####", "#..#", "#..#", "####"]


def test_a_river_narrower_than_a_pixel_shows_and_the_larger_bank_gives_way():
    banks = city((box(0, 0, 298, 1000),), (box(302, 0, 1000, 1000),))
    assert drawn(raster(banks, 10, 5)) == ["###.######"] * 10


def test_no_river_runs_between_districts_that_touch():
    blocks = [(box(x, y, x + 500, y + 500),) for x in (0, 500) for y in (0, 500)]
    assert drawn(raster(city(*blocks), 10, 5)) == ["#" * 10] * 10


def test_land_goes_to_the_nearest_site_and_water_to_none():
    ring = city((box(0, 0, 1000, 1000), box(250, 250, 750, 750)), sites=[(9, 9), (990, 9)])
    assert site_pixels(ring, 4, 2)[:2] == ((0, 0, 1, 1), (0, None, None, 1))


@pytest.mark.parametrize("size", [(42, 20), (60, 30), (100, 45)])
def test_manhattan_is_an_island_and_brooklyn_adjoins_queens(size):
    picture = raster(new_york(), *size)
    at = {site.name: pixel for site, pixel in zip(new_york().sites, picture.pixels, strict=True)}
    manhattan, brooklyn = island(picture, at["Times Square"]), island(picture, at["Prospect Park"])
    assert at["Harlem"] in manhattan
    assert at["Jamaica"] in brooklyn
    assert not manhattan & brooklyn
    for elsewhere in ("Bronx Zoo", "Fresh Kills"):
        assert island(picture, at[elsewhere])
        assert at[elsewhere] not in manhattan | brooklyn


@pytest.mark.parametrize(("columns", "rows"), [(0, 0), (1, 1), (3, 40), (200, 2)])
def test_every_site_has_a_cell_in_any_terminal(columns, rows):
    cells = raster(new_york(), columns, rows).cells
    assert all(0 <= x < max(columns, 1) and 0 <= y < max(rows, 1) for x, y in cells)


def test_only_the_bronx_takes_an_article():
    boroughs = {in_prose(site.district) for site in new_york().sites}
    assert boroughs == {"the Bronx", "Brooklyn", "Manhattan", "Queens", "Staten Island"}
