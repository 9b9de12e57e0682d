from importlib import import_module
from pkgutil import walk_packages

from heroclix_solo import engine
from heroclix_solo.chronicle.wording import KINDS, wording_of
from heroclix_solo.engine.events import Event


def kinds_of_event(base=Event):
    for kind in base.__subclasses__():
        yield from kinds_of_event(kind) if kind.__subclasses__() else [kind]


def test_every_event_is_worded():
    for module in walk_packages(engine.__path__, f"{engine.__name__}."):
        import_module(module.name)
    events = {kind for kind in kinds_of_event() if kind.__module__.startswith(engine.__name__)}
    assert len(events) > 70
    for event in events:
        assert wording_of(event).kind in ("", *KINDS), event
