"""Events as tables."""

import attrs
import pytest

from heroclix_solo.engine.battle.events import KnockedOut
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.history import Step, Undone
from heroclix_solo.engine.records import Signed, record
from heroclix_solo.files.saves.codec import EVENTS, as_table, from_plain, plain
from heroclix_solo.files.saves.framing import step_text


@record
class Novel:
    winner: str | None
    change: Signed = 0
    pair: tuple[str, int] = ("", 0)
    names: tuple[str, ...] = ()
    marks: frozenset[str] = frozenset()
    counts: dict[str, int] = attrs.Factory(dict)


def test_a_new_record_needs_no_code_and_its_defaults_are_not_written():
    full = Novel("s1", -3, ("a", 1), ("b",), frozenset("yx"), {"c": 2})
    assert plain(full)["marks"] == ["x", "y"]
    assert from_plain(plain(full), Novel) == full
    assert (plain(Novel(None)), from_plain({}, Novel)) == ({}, Novel(None))


@pytest.mark.parametrize(
    ("table", "says"),
    [
        ({"names": "abc"}, "not a list"),
        ({"names": [1]}, "not text"),
        ({"pair": ["a"]}, "shorter|longer"),
        ({"counts": [1]}, "not a table"),
        ({"counts": {"a": -1}}, "whole number"),
        ({"change": "1"}, "whole number"),
        ({"change": -(10**9)}, "sensible size"),
        ({"chance": 1}, "“chance” does not belong in novel"),
    ],
)
def test_nothing_is_coerced(table, says):
    with pytest.raises(ValueError, match=says):
        from_plain(table, Novel)


def test_a_missing_field_is_named():
    with pytest.raises(ValueError, match="knocked_out lacks “figure”"):
        from_plain({}, KnockedOut)


def test_every_event_is_known_by_a_name_of_its_own():
    def kinds(base):
        return {each for kind in base.__subclasses__() for each in (kind, *kinds(kind))}

    ours = {kind for kind in kinds(Event) if kind.__module__.startswith("heroclix_solo")}
    leaves = {kind for kind in ours if not kind.__subclasses__()}
    assert leaves == set(EVENTS.values())


def test_an_event_that_could_not_be_read_back_never_reaches_a_save():
    assert as_table(KnockedOut("f1")) == {"kind": "knocked_out", "figure": "f1"}
    with pytest.raises(ValueError, match="whole number"):
        step_text(Step("ko", (KnockedOut("f1", points=-1),)))


def test_the_shortest_step_is_a_table_that_can_be_appended():
    text = step_text(Step("", (Undone(),)))
    assert text.startswith("\n[[step]]\n") and text.endswith("\n[step.end]\n")


def test_a_step_that_would_be_written_inline_never_reaches_a_save():
    with pytest.raises(ValueError, match="appended"):
        step_text(Step("next", ()))
