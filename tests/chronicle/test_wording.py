from importlib import import_module
from pkgutil import walk_packages

from heroclix_solo import engine
from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.topics import wording_of
from heroclix_solo.chronicle.wording import TELLERS
from heroclix_solo.engine.battle.events import ClockChecked
from heroclix_solo.engine.events import Event


def kinds_of_event(base=Event):
    for kind in base.__subclasses__():
        yield from kinds_of_event(kind) if kind.__subclasses__() else [kind]


def every_event():
    for module in walk_packages(engine.__path__, f"{engine.__name__}."):
        import_module(module.name)
    events = {kind for kind in kinds_of_event() if kind.__module__.startswith(engine.__name__)}
    assert len(events) > 70
    return events


def test_every_event_is_worded():
    assert every_event() == set(TELLERS)


def test_a_name_is_told_as_it_was_typed():
    names = Names()
    names.teams["s1"] = "The {Titans}"
    wording = wording_of(ClockChecked("s1", 2, "a|b"), names)
    assert wording.sentence == "After 2 turns for The {Titans}, a|b"
