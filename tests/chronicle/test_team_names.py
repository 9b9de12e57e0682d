"""How a team is called within a sentence."""

import pytest

from heroclix_solo.chronicle.names import Names
from heroclix_solo.engine.builder.themes import team_in_prose


def named(*teams):
    names = Names()
    names.teams = {f"t{seat}": name for seat, name in enumerate(teams, 1)}
    return names


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("Avengers", "the Avengers"),
        ("The Cabal", "the Cabal"),
        ("Hydra", "Hydra"),
        ("The Usual Suspects", "The Usual Suspects"),
    ],
)
def test_only_a_team_that_we_know_gets_an_article(name, told):
    assert team_in_prose(name) == told


def test_a_text_is_cut_at_the_longest_name_that_fits():
    pieces = named("Red", "Red Scare").split("Red Scare met Red, not Reds.")
    assert [piece for piece in pieces if piece[1]] == [("Red Scare", "t2"), ("Red", "t1")]


def test_a_name_is_found_with_its_article_in_lower_case():
    assert ("the Cabal", "t1") in named("The Cabal").split("Victory for the Cabal.")
