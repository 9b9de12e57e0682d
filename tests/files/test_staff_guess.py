import pytest

from heroclix_solo.engine.staff import Faction, guess_faction

FACTIONS = (
    Faction("Goons", ("Thug", "Goon", "Henchman")),
    Faction("Hydra", ("Hydra",)),
    Faction("Skrulls", ("Skrull",)),
    Faction("Police", ("GCPD", "Gotham City Police")),
    Faction("Intergang", ("Intergang",)),
)


@pytest.mark.parametrize(
    ("name", "faction"),
    [
        ("The Joker’s Thug", "Goons"),
        ("HYDRA Footsoldier", "Hydra"),
        ("Bob, Agent of Hydra", None),
        ("Super Skrull", None),
        ("Suited Henchman", "Goons"),
        ("Maggia Goon", "Goons"),
        ("GCPD Motor Officer", "Police"),
        ("Gotham City Police", "Police"),
        ("Hydra Section Chief", "Hydra"),
        ("Hydra Thug", "Hydra"),
        ("Skrull Saboteur", "Skrulls"),
        ("Intergang Underboss", "Intergang"),
        ("The Hydra (Falcon)", None),
        ("Skrull Moon Knight", None),
        ("Madame Hydra", None),
        ("Motor Officer", None),
    ],
)
def test_an_imported_name_is_staff_only_if_it_is_no_named_character(name, faction):
    assert guess_faction(name, FACTIONS) == faction
