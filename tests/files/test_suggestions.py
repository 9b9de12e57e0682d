from heroclix_solo.engine.figures import Entry
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.files.suggestions import accepted, suggestions

OWNED = (
    Entry("Magneto", (100,)),
    Entry("Batman", (116,), "V"),
    Entry("Batman", (75,), "R"),
    Entry("Pyro", (40,)),
    Entry("Mr. Freeze", (60,)),
    Entry("Hand Ninja", (7,), "R", 4),
    Entry("Hand Ninja", (9,), "E"),
    Entry("Wolverine", (61,), copies=2),
    Entry("Thug", (6,), copies=5),
    Entry("Multiple Man", (20,), copies=5, staff=""),
)


def test_the_figures_that_the_rules_name_and_repeated_supers_are_offered():
    assert [each.text for each in suggestions(OWNED, built_in_rules().factions)] == [
        "Give Leadership to Magneto and Batman",
        "Mark Pyro as fire",
        "Mark Mr. Freeze as cold",
        "Make Hand Ninja staff",
    ]


def test_only_what_is_accepted_changes_and_is_not_offered_again():
    factions = built_in_rules().factions
    leaders, fire, _, staff = suggestions(OWNED, factions)
    now = accepted(OWNED, [leaders, fire, staff])
    assert [entry.leadership for entry in now[:3]] == [True, True, False]
    assert [entry.tags for entry in now[3:5]] == [("fire",), ()]
    assert [entry.staff for entry in now[5:8]] == ["Hand Ninja", "Hand Ninja", None]
    assert [each.text for each in suggestions(now, factions)] == ["Mark Mr. Freeze as cold"]


def test_a_doubtful_name_is_offered_to_its_faction_and_a_character_is_not():
    names = ("Skrull Emperor", "Super Skrull", "Bob, Agent of Hydra", "Hydra Section Chief")
    owned = [Entry(name, (30,)) for name in names]
    (offer,) = suggestions(owned, built_in_rules().factions)
    assert offer.text == "Make Skrull Emperor staff"
    assert [entry.staff for entry in accepted(owned, [offer])] == ["Skrulls", None, None, None]
