from importlib import import_module
from pkgutil import walk_packages
from typing import get_args

import pytest
from attrs import fields_dict, has

from heroclix_solo import engine
from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.topics import wording_of
from heroclix_solo.chronicle.wording import (
    EXPLAINERS,
    GAP,
    KINDS,
    PHRASES,
    ROWS,
    TELLERS,
    WHY,
    Scene,
    Wording,
)
from heroclix_solo.engine.battle.events import ClockChecked
from heroclix_solo.engine.campaign.events.teams import Account, PointsChanged, TeamDropped
from heroclix_solo.engine.campaign.state import SIDEKICK
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.history import kind_of
from tests.support import campaign


def kinds_of_event(base=Event):
    for kind in base.__subclasses__():
        yield from kinds_of_event(kind) if kind.__subclasses__() else [kind]


def every_event():
    for module in walk_packages(engine.__path__, f"{engine.__name__}."):
        import_module(module.name)
    events = {kind for kind in kinds_of_event() if kind.__module__.startswith(engine.__name__)}
    assert len(events) > 70
    return events


EVENTS = every_event()


def test_every_event_is_worded():
    assert set(map(kind_of, EVENTS)) == TELLERS.keys() | ROWS.keys()


def type_at(kind, path):
    """The type of a field or a property, such as "question.kind". An unknown one raises."""
    for name in path.split("."):
        kind = next(filter(has, (kind, *get_args(kind))))
        field = fields_dict(kind).get(name)
        kind = field.type if field else getattr(kind, name).fget.__annotations__["return"]
    return kind


def values_of(kind):
    """Those of a Literal, which may be optional."""
    return [value for each in get_args(kind) for value in get_args(each) or [each]]


@pytest.mark.parametrize("name", ROWS)
def test_a_row_is_complete_and_names_only_what_exists(name):
    event, row = next(e for e in EVENTS if kind_of(e) == name), ROWS[name]
    cases, extras = row.get("cases", {}), row.get("with", {})
    assert all(type_at(event, field) for field in extras)
    assert all(value in (*values_of(type_at(event, row["by"])), SIDEKICK) for value in cases)
    for part in [row | changes for changes in (*cases.values(), *extras.values())] or [row]:
        assert part.keys() <= {*Wording._fields, "source", "by", "cases", "with"}
        assert "sentence" in part and part.get("kind") in (None, *KINDS)
        why = part.get("why")
        assert why in WHY if isinstance(why, str) else why or name in EXPLAINERS
        for path, naming in GAP.findall(str([part.get(key) for key in Wording._fields])):
            assert type_at(event, path)
            assert not naming or naming in PHRASES or hasattr(Names, naming)


def test_a_name_is_told_as_it_was_typed():
    names = Names()
    names.teams["s1"] = "The {Titans}"
    wording = wording_of(ClockChecked("s1", 2, "a|b"), names)
    assert wording.sentence == "After 2 turns for The {Titans}, a|b"


def test_a_row_leaves_the_players_braces_alone():
    names = Names()
    names.teams["t1"] = "The {team}"
    assert "for The {team}, and" in wording_of(TeamDropped("t1"), names).sentence


@pytest.mark.parametrize("account", get_args(Account))
def test_every_account_of_rp_has_a_sentence_a_ledger_entry_and_a_rule(account):
    table = campaign("Ace 50 leadership", "Zed 50 leadership", rp=7)
    wording = wording_of(PointsChanged("t1", 5, account, "l1"), Names())
    lines, source = wording.why(Scene(table.state, None))
    assert "5 RP" in wording.sentence and wording.ledger and source
    assert len(lines) == 2 and lines[1] == "RP: 7 + 5 = 12."
