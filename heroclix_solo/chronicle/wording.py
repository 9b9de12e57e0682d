"""How an event is put into words. Each file of `topics/` calls `word` for its own events.

Words are a template, a function of the event and the names, or a dict of either by the event's
`why`. A template names the event's fields, and the id of a team, figure or place reads as its name:

    {figure:member}           through a method of `Names`, or one of `_FORMATS`
    {turns:turn}              a number with its noun
    {real:the one|a decoy}    by whether the field is true

Sentences are in the present tense, without their full stop. A team's name may be singular or
plural, so a team is never the subject of a verb that would have to agree with it. A possessive,
as in "the Titans' target is", needs no agreement.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from operator import attrgetter
from pkgutil import iter_modules
from string import Formatter
from typing import Any, Generic, NamedTuple, TypeVar

from attrs import define

from heroclix_solo.chronicle import topics
from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import dice_sum, pips, stop
from heroclix_solo.engine import api
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign.house import HouseRules
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.text import counted, listing

E = TypeVar("E", bound=Event)
Reasons = tuple[list[str], str]  # the lines of an explanation, and whose rule it is
Words = str | Callable[[E, Names], str]
Standing = tuple[list[str], "str | Callable[[Scene], str]"]  # reasons, with templates for lines

SOLO = "Solo Nexus, Solo Wargaming Rules"
GAME = "Standard Heroclix"
OURS = "Ours: a ruling made for this app"
HOUSE = "A house rule of yours"
PLAYER = "Your decision"
YOURS: Reasons = (["You made this change. Undo takes it back."], PLAYER)
KEPT: Reasons = (["The app keeps track of this by itself."], OURS)

# What the log can be filtered by.
KINDS = {
    "battles": "Battles",
    "losses": "KOs and losses",
    "recruits": "Recruits and training",
    "leaders": "Leaders",
    "places": "Locations",
    "rp": "RP and permits",
    "rolls": "Dice",
    "decisions": "Rivals' decisions",
    "corrections": "Corrections",
    "notes": "Notes",
}


def warren(section: str, ours: str = "") -> str:
    """`ours` names the part of the rule that the section does not cover."""
    return f"Den Warren's campaign rules, section {section}" + (f"; {ours} is ours" if ours else "")


class Scene(NamedTuple):
    """The moment before an event, and whose rules were in force then."""

    state: api.State
    names: Names
    built_in: Rules | None  # to tell the player's own charts and tables from ours

    @property
    def in_campaign(self) -> bool:
        return isinstance(self.state, Campaign)

    @property
    def campaign(self) -> Campaign:
        if not isinstance(self.state, Campaign):
            raise LookupError("this game is no campaign")
        return self.state

    @property
    def battle(self) -> Battle:
        battle = api.battle_of(self.state)
        if battle is None:
            raise LookupError("no battle is under way")
        return battle

    def house(self, setting: str, otherwise: str) -> str:
        """The source, unless a house rule has changed this setting."""
        same = getattr(self.campaign.house, setting) == getattr(HouseRules(), setting)
        return otherwise if same else HOUSE

    def chart(self, name: str) -> str:
        """Solo Nexus published its charts as pictures that we do not have."""
        used = getattr(self.battle.charts, name)
        own = self.built_in and getattr(self.built_in.charts, name) != used
        return f"{SOLO}; the chart is {'your own' if own else 'ours'}"

    def table(self, name: str, section: str) -> str:
        own = self.built_in and getattr(self.built_in, name) != getattr(self.campaign.rules, name)
        return "A table of your own" if own else warren(section)

    def mission(self, key: str = "") -> str:
        """Whose rule a mission is: by default, the one under way."""
        if not self.in_campaign or not (key or self.campaign.engagement):
            return OURS
        key = key or self.campaign.engaged.mission
        mission = self.campaign.rules.missions.get(key)
        if mission is None:  # the showdown is in no rule file
            return OURS
        changed = self.built_in and self.built_in.missions.get(key) != mission
        if mission.rule == "House" or changed:
            return HOUSE
        return OURS if mission.rule == "Ours" else warren(mission.rule)

    def place(self, location: str | None) -> str:
        known = self.names.places.get(location or "")
        return self.mission(known.kind) if known else OURS


@define
class Wording(Generic[E]):
    """All that is said of one kind of event."""

    event: type[E]
    sentence: Words[E] | Mapping[str, Words[E]]  # empty for pure bookkeeping
    why: Callable[[E, Scene], Reasons] | Standing | Mapping[str, Standing]
    kind: str = ""  # a key of `KINDS`
    undo: Words[E] | None = None  # after "Undid: "; by default the sentence
    deed: tuple[Words[E], Words[E]] = ("", "")  # verb and object, in a turn's line
    news: Words[E] | Mapping[str, Words[E]] = ""  # for the story, in the past tense
    names: Callable[[E, Names], None] | None = None  # enters the names that it brings
    idle: str = "The choice falls to {team}"  # a line for a rival's reason, with no sentence
    leads_to: tuple[type[Event], ...] = ()  # it is left out when one of these comes next
    absorbs: tuple[type[Event], ...] | Callable[[E, Event], bool] = ()  # what shares its line
    merged: str | Callable[[E, Sequence[Event], Names], str] = ""  # that line, of {all} figures

    def __attrs_post_init__(self) -> None:
        _WORDINGS[self.event] = self

    def together(self, event: E, later: Sequence[Event], names: Names) -> str:
        if callable(self.merged):
            return self.merged(event, later, names)
        figures = (vars(each)["figure"] for each in (event, *later) if "figure" in vars(each))
        return self.merged and fill(self.merged, event, names, all=names.group(figures))

    def takes_in(self, event: E, later: Event) -> bool:
        return self.absorbs(event, later) if callable(self.absorbs) else type(later) in self.absorbs


word = Wording  # making one registers it
_WORDINGS: dict[type[Event], Wording[Any]] = {}


def wording_of(event: type[Event]) -> Wording[Any]:
    """Topics are loaded only until it is found, so that a quick battle starts sooner."""
    if event not in _WORDINGS:
        for topic in iter_modules(topics.__path__, f"{topics.__name__}."):
            import_module(topic.name)
            if event in _WORDINGS:
                break
    return _WORDINGS[event]


_TEAMS = ("team", "force", "winner", "scored_by", "borrower", "previous", "conqueror")
_NAMED = dict.fromkeys(_TEAMS, "team") | {
    "figure": "figure",
    "figures": "force",
    "location": "place",
}
_FORMATS: dict[str, Callable[[Any], str]] = {"sum": dice_sum, "pips": pips, "in_prose": in_prose}


def fill(
    words: Words[Any] | Mapping[str, Words[Any]], event: Any, names: Names, **more: str
) -> str:
    """`more` are fields that the event lacks."""
    if callable(words):
        return words(event, names)
    if not isinstance(words, str):
        return fill(words.get(event.why, ""), event, names, **more)
    text = ""
    for before, field, how, _ in parts_of(words):
        text += before + (
            more.get(field) or _field(event, field, how or "", names) if field else ""
        )
    return text


@cache
def parts_of(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


def _field(event: object, field: str, how: str, names: Names) -> str:
    value, how = attrgetter(field)(event), how or _NAMED.get(field, "")
    if "|" in how:
        return fill(how.split("|")[not value], event, names)
    if not how:
        return listing(map(str, value)) if isinstance(value, tuple) else str(value)
    way = _FORMATS.get(how) or getattr(names, how, None)
    return way(value) if way else counted(value, how)


def sentence(event: Event, names: Names) -> str:
    return stop(fill(wording_of(type(event)).sentence, event, names))


def news(event: Event, names: Names, **more: str) -> str:
    """What befalls staff is none."""
    figure = getattr(event, "figure", None)
    known = names.figures.get(figure) if isinstance(figure, str) else figure
    return "" if known and known.staff else fill(wording_of(type(event)).news, event, names, **more)


def undo_words(event: Event, names: Names) -> str:
    words = wording_of(type(event)).undo
    return sentence(event, names).removesuffix(".") if words is None else fill(words, event, names)


def reasons(event: Any, scene: Scene) -> Reasons:
    why = wording_of(type(event)).why
    if callable(why):
        return why(event, scene)
    lines, source = why if isinstance(why, tuple) else why[event.why]
    filled = [fill(line, event, scene.names) for line in lines]
    return filled, source(scene) if callable(source) else source


def learn_names(events: Iterable[Event], names: Names) -> Names:
    for event in events:
        if learn := wording_of(type(event)).names:
            learn(event, names)
    return names
