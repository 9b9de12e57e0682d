"""How an event is put into words. Each event has one function in `topics/`, such as:

    @tells
    def _retreated(event: Retreated, names: Names) -> Wording:
        return Wording(f"{names.member(event.figure)} retreats", (["It scores nothing."], OURS))

A sentence is in the present tense, and has no full stop. A team's name may be singular or plural,
so a team is never the subject of a verb that would have to agree with it. A possessive, as in
"the Titans' target is", needs no agreement.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, get_args

from heroclix_solo.chronicle.names import Names
from heroclix_solo.engine import api
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign.house import HouseRules
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.events import Event

Reasons = tuple[list[str], str]  # The lines of an explanation, and whose rule it is.

SOLO = "Solo Nexus, Solo Wargaming Rules"
GAME = "Standard Heroclix"
OURS = "Ours: a ruling made for this app"
HOUSE = "A house rule of yours"
PLAYER = "Your decision"
YOUR_CHANGE = "You made this change. Undo takes it back."
YOURS: Reasons = ([YOUR_CHANGE], PLAYER)
BOOKKEEPING: Reasons = (["The app keeps track of this by itself."], OURS)

# These are the kinds of line that the log can be filtered by.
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


class Wording(NamedTuple):
    """All that is said of one event."""

    sentence: str  # It is empty for an event that is not worth a line.
    why: "Reasons | Callable[[Scene], Reasons]"  # A function is called only if the player asks.
    kind: str = ""  # One of `KINDS`, if a filter should find the event.
    undo: str | None = None  # What follows "Undid: ". By default it is the sentence.
    deed: tuple[str, str] = ("", "")  # A verb and its object, for the summary of a turn.
    news: str = ""  # A sentence in the past tense, if the story should have one.
    if_silent: str = ""  # With no sentence, this is what a rival's reason is shown under.


Teller = Callable[[Any, Names], Wording]
TELLERS: dict[type[Event], Teller] = {}


def tells(teller: Teller) -> Teller:
    """Registers the function for the type, or the union of types, of its `event` parameter."""
    hint = teller.__annotations__["event"]
    for kind in get_args(hint) or [hint]:
        TELLERS[kind] = teller
    return teller


def warren(section: str, ours: str = "") -> str:
    """Cites the campaign rules. `ours` names the part of a rule that the section does not cover."""
    return f"Den Warren's campaign rules, section {section}" + (f"; {ours} is ours" if ours else "")


class Scene(NamedTuple):
    """The game just before an event, from which an explanation takes its numbers and its source."""

    state: api.State
    built_in: Rules | None  # With these, the player's own charts and tables can be told from ours.

    @property
    def in_campaign(self) -> bool:
        return isinstance(self.state, Campaign)

    @property
    def campaign(self) -> Campaign:
        assert isinstance(self.state, Campaign)
        return self.state

    @property
    def battle(self) -> Battle:
        battle = api.battle_of(self.state)
        assert battle
        return battle

    def house_source(self, setting: str, usual_source: str) -> str:
        """Returns the usual source, unless a house rule has changed this setting."""
        same = getattr(self.campaign.house, setting) == getattr(HouseRules(), setting)
        return usual_source if same else HOUSE

    def chart_source(self, name: str) -> str:
        """Solo Nexus published its charts as pictures that we do not have."""
        used = getattr(self.battle.charts, name)
        own = self.built_in and getattr(self.built_in.charts, name) != used
        return f"{SOLO}; the chart is {'your own' if own else 'ours'}"

    def table_source(self, name: str, section: str) -> str:
        own = self.built_in and getattr(self.built_in, name) != getattr(self.campaign.rules, name)
        return "A table of your own" if own else warren(section)

    @property
    def ko_table_source(self) -> str:
        if not self.campaign.house.histories:
            return self.table_source("fates", "3.6")
        own = self.built_in and self.built_in.history_fates != self.campaign.rules.history_fates
        return "A table of your own" if own else OURS

    def mission_source(self, key: str = "") -> str:
        """Says whose rule a mission is. With no key, it is the mission under way."""
        if not self.in_campaign or not (key or self.campaign.engagement):
            return OURS
        key = key or self.campaign.engaged.mission
        mission = self.campaign.rules.missions.get(key)
        if mission is None:  # The showdown is in no rule file.
            return OURS
        changed = self.built_in and self.built_in.missions.get(key) != mission
        if mission.rule == "House" or changed:
            return HOUSE
        return OURS if mission.rule == "Ours" else warren(mission.rule)

    def location_source(self, location: str) -> str:
        return self.mission_source(self.campaign.locations[location].kind)
