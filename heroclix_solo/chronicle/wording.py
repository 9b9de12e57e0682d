"""How an event is put into words: by a row in `data/wordings/`, or by a function in `topics/`.

A row has the event's name in saves, and the fields of `Wording`:

    [card_returned]
    sentence = "The card of {figure} goes back in the deck"
    kind = "losses"
    why = ["In this scenario the cheaper half come back, once each."]

- A gap takes a field of the event. In `{force:whose}`, that method of `Names` or that one of
  the `PHRASES` words it. The ids in `_USUAL_NAMING` are always given their names.
- `why` is a list of lines, or the name of a shared one in `why.toml`. Its `source` is ours unless
  the row gives one. A row with no `why` has a function that `explains` it from the game's state.
- `[event.with.FIELD]` has the keys that differ when that field is set. With `by = "FIELD"`,
  `[event.cases.VALUE]` has those that differ for one value, and has the last word.

An event whose words have to be worked out has a function that `tells` it instead.

A sentence is in the present tense, and has no full stop. A team's name may be singular or plural,
so a team is never the subject of a verb that would have to agree with it. A possessive, as in
"the Titans' target is", needs no agreement.
"""

import re
from collections.abc import Callable, Iterable
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple, get_args

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import dice_sum, pips, rise_or_fall, rounds_out
from heroclix_solo.data import shipped
from heroclix_solo.engine import api
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign.house import HouseRules
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.history import kind_of
from heroclix_solo.engine.text import counted, one_line

Reasons = tuple[list[str], str]  # The lines of an explanation, and whose rule it is.

SOLO = "Solo Nexus, Solo Wargaming Rules"
GAME = "Standard Heroclix"
OURS = "Ours: a ruling made for this app"
WARREN = "Den Warren's campaign rules, section"
HOUSE = "A house rule of yours"
PLAYER = "Your decision"
YOUR_CHANGE = "You made this change. Undo takes it back."
YOURS: Reasons = ([YOUR_CHANGE], PLAYER)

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
    ledger: str = ""  # For a change of RP, this is what the ledger calls it.


Teller = Callable[[Any, Names], Wording]
Explainer = Callable[[Any, "Scene"], Reasons]

# These hold the functions in `topics/`, by the name of their event.
TELLERS: dict[str, Teller] = {}
EXPLAINERS: dict[str, Explainer] = {}
ROWS = {
    **shipped("wordings/battle.toml"),
    **shipped("wordings/campaign.toml"),
    **shipped("wordings/teams.toml"),
    **shipped("wordings/war.toml"),
}

GAP = re.compile(r"\{([\w.]+):?(\w*)\}")
_USUAL_NAMING = {
    "team": "team",
    "force": "team",
    "figure": "figure",
    "location": "place",
    "neighbourhood": "place",
}

PHRASES: dict[str, Callable[[Any], object]] = {
    "abs": abs,
    "dice_sum": dice_sum,
    "pips": pips,
    "in_prose": in_prose,
    "one_line": one_line,
    "rise_or_fall": rise_or_fall,
    "rounds_out": rounds_out,
    "turns": partial(counted, noun="turn"),
}
_TEXTS = ("sentence", "kind", "undo", "news", "if_silent", "ledger")


def _kinds(function: Teller | Explainer) -> Iterable[str]:
    """Names the events of the type, or the union of types, of the function's `event` parameter."""
    hint = function.__annotations__["event"]
    return map(kind_of, get_args(hint) or [hint])


def tells(teller: Teller) -> Teller:
    TELLERS.update(dict.fromkeys(_kinds(teller), teller))
    return teller


def explains(explainer: Explainer) -> Explainer:
    EXPLAINERS.update(dict.fromkeys(_kinds(explainer), explainer))
    return explainer


def _source(row: dict[str, Any]) -> str:
    source: str = row.get("source", OURS)
    return source.format(warren=WARREN, solo=SOLO, game=GAME, house=HOUSE, player=PLAYER)


WHY = {name: (row["why"], _source(row)) for name, row in shipped("wordings/why.toml").items()}
WHY["yours"] = YOURS


def from_row(event: Event, names: Names) -> Wording:
    """Words an event by its row, with the parts of the row that apply to it."""
    kind = kind_of(type(event))
    row = ROWS[kind]
    for field, changes in row.get("with", {}).items():
        if attrgetter(field)(event):
            row = row | changes
    if "by" in row:
        row = row | row["cases"].get(attrgetter(row["by"])(event), {})

    def named(gap: re.Match[str]) -> str:
        value, naming = attrgetter(gap[1])(event), gap[2] or _USUAL_NAMING.get(gap[1])
        if naming in PHRASES:
            return str(PHRASES[naming](value))
        return str(getattr(names, naming)(value) if naming else value)

    def why(scene: Scene) -> Reasons:
        if "why" not in row:
            return EXPLAINERS[kind](event, scene)
        if isinstance(row["why"], str):
            return WHY[row["why"]]
        return [GAP.sub(named, line) for line in row["why"]], _source(row)

    words = {key: GAP.sub(named, row[key]) for key in _TEXTS if key in row}
    verb, what = row.get("deed", ("", ""))
    return Wording(why=why, deed=(verb, GAP.sub(named, what)), **words)


def warren(section: str, ours: str = "") -> str:
    """Cites the campaign rules. `ours` names the part of a rule that the section does not cover."""
    return f"{WARREN} {section}" + (f"; {ours} is ours" if ours else "")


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
