import attrs
import pytest

from heroclix_solo.engine.campaign.house import HOUSE_RULES, HouseRules
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.settings import Number

BOOK = HouseRules()


def test_every_house_rule_has_a_setting_with_a_label_and_one_line():
    assert list(HOUSE_RULES) == [field.name for field in attrs.fields(HouseRules)]
    assert all(setting.label and 0 < len(setting.about) <= 70 for setting in HOUSE_RULES.values())


@pytest.mark.parametrize("key", HOUSE_RULES)
def test_every_value_reads_back_as_written_and_as_shown(key):
    setting = HOUSE_RULES[key]
    texts = list(setting.choices) or ["all", "Hypertime, Clobberin' Time", '"Smash, Bang", "All"']
    if isinstance(setting, Number):
        texts = [str(setting.low), str(setting.high)]
    for text in texts:
        house = BOOK.changed(key, text)
        assert setting.write(getattr(house, key)) == text
        assert BOOK.changed(key, house.shown(key)) == house


@pytest.mark.parametrize(
    ("key", "text", "value"),
    [
        ("starting_rp", " 150 ", 150),
        ("mall", "In", True),
        ("mustering", "no", False),
        ("weather", "TRUE", True),
        ("standard_results", "every battle", "every_battle"),
        ("sets", "Hypertime,, Xplosion , Hypertime", ("Hypertime", "Xplosion")),
        ("sets", "", ()),
    ],
)
def test_a_setting_takes_what_a_player_would_type_and_changes_nothing_else(key, text, value):
    assert BOOK.changed(key, text) == attrs.evolve(BOOK, **{key: value})


def test_values_are_shown_in_the_words_of_the_rules():
    assert BOOK.shown("mall") == "out"
    assert BOOK.shown("end") == "last team standing"
    assert BOOK.shown("permits_last") == "through next round"


@pytest.mark.parametrize(
    ("key", "text", "cure"),
    [
        ("starting_rp", "-1", "whole number from 0"),
        ("rounds", "0", "whole number from 1"),
        ("income", "ten", "whole number"),
        ("edition", "golden", "classic, middle, revised or modern"),
        ("mall", "", "on or off"),
        ("sets", ",".join(map(str, range(201))), "200 at most"),
    ],
)
def test_a_bad_setting_is_refused_with_the_cure(key, text, cure):
    with pytest.raises(Refused, match=cure):
        BOOK.changed(key, text)
