"""The shapes of a battle's charts, scenarios and options. The rows themselves are data."""

from typing import Literal

from heroclix_solo.engine.dice import ChartRow
from heroclix_solo.engine.records import Signed, record

Edition = Literal["classic", "middle", "revised", "modern"]
Effect = Literal["none", "reinforce", "rescue"]
Temperament = Literal["raider", "builder", "avenger"]
Difficulty = Literal["easy", "normal", "hard", "brutal", "rising"]
Length = Literal["evening", "full"]
Arrival = Literal["cards", "whole", "edges"]
Marking = Literal["leader", "costliest", "cheap"]
Clears = Literal["none", "one", "all"]  # the figures that lose an action token
Pushing = Literal["any", "never", "first"]
TacticKind = Literal[
    "hunt", "behead", "cull", "finish", "pincer", "hold", "guard", "seize", "regroup", "withdraw"
]
Task = Literal["fight", "hold", "fetch", "work", "guard", "escape"]

TEMPERAMENTS: tuple[Temperament, ...] = ("raider", "builder", "avenger")
# The size of a force that the app builds for itself, in percent. "rising" is then scaled by Threat.
DIFFICULTIES: dict[Difficulty, int] = {
    "easy": 80,
    "normal": 100,
    "hard": 120,
    "brutal": 140,
    "rising": 100,
}


@record
class EditionRules:
    """An edition of Heroclix, and what the die for its Leadership power does."""

    years: str
    leadership_roll: int  # The die succeeds on this or more.
    sure_action: bool = False  # The extra action comes whatever the die shows.
    friend: str = ""  # A success takes a token off this figure, if one is named.


EDITIONS: dict[Edition, EditionRules] = {
    "classic": EditionRules("from 2002", 4),
    "middle": EditionRules("to 2016", 5, friend="an adjacent cheaper friend"),
    "revised": EditionRules("2017–2020", 5, True, "an adjacent cheaper friend"),
    "modern": EditionRules(
        "from 2021", 5, True, "an adjacent friend that is cheaper or shares a keyword"
    ),
}


@record
class CombatEvent(ChartRow):
    """A row that is found by the number on the doubles. The app carries out only its effect."""

    name: str
    text: str
    effect: Effect = "none"
    clears: Clears = "none"


@record
class Order(ChartRow):
    """A row that is found by the higher die plus Leadership, from 1 to 9."""

    name: str
    text: str
    extra_actions: Signed = 0
    most_actions: int | None = None
    sequence: Literal["any", "cheapest", "costliest"] = "any"
    pushing: Pushing = "any"
    clears: Clears = "none"
    # The Modern edition has no pushing damage, so a row may play differently there.
    modern_text: str = ""
    modern_pushing: Pushing | None = None
    modern_extra_actions: Signed = 0  # These come on top of `extra_actions`.


@record
class Weather(ChartRow):
    """A row that is found by one die."""

    name: str
    text: str


@record
class Tactic:
    """A row of the opponent's chart, with its weight for each temperament."""

    name: str
    kind: TacticKind
    raider: int = 1
    builder: int = 1
    avenger: int = 1


@record
class Part:
    """The attacker's or the defender's part in a scenario."""

    share: int = 1  # of the points, against the other part's
    arrives: Arrival = "cards"  # "whole" starts on the map, and "edges" names one for each card
    returns: bool = False  # its cheaper half come back as cards when KO'd, once each
    marked: Marking | None = None  # the side is out if this figure falls
    marked_share: int = 0  # the least that it holds of the side's points, in percent
    marked_last: bool = False  # its card is the last
    objective: str = ""  # another way to win, which the player reports
    objective_count: int = 1  # reports that it takes
    objective_turns: int = 0  # own turns that must pass before it can be reported
    once_a_turn: bool = False  # a second report in one turn does not count
    deed: str = ""  # what one report says, such as "carried a marker off"
    wins_after: int | None = None  # it wins by lasting this many of its own turns
    wins_by: int | None = None  # makes that a secret number, of this many at most
    task: Task = "fight"  # what an app-run force does about the prize


@record
class Scenario:
    """How a battle is set up and won. A mission's own scenario has no key and no name."""

    key: str = ""
    name: str = ""
    attacker: Part = Part()
    defender: Part = Part()
    peacekeeper: Part = Part()  # the third side of a three-sided mission
    about: str = ""
    deployment: str = ""
    contest: str = ""  # the rules by which its prize is fought for
    diagram: tuple[str, ...] = ()
    prize: str = "the objective"  # as plans name it
    markers: int = 0  # on the table, each of which is reported once
    decoys: bool = False  # only one marker is real, and searching finds out which
    alarm: str = "time runs out"  # what happens after a secret number of turns
    showdown: bool = False  # a campaign's last battle is fought under it

    @property
    def parts(self) -> tuple[Part, ...]:
        return (self.attacker, self.defender, self.peacekeeper)

    @property
    def is_plain(self) -> bool:
        """Return whether beating the other side is the only way to win it."""
        return not any(part.objective or part.marked or part.wins_after for part in self.parts)

    @property
    def treats_all_alike(self) -> bool:
        return self.attacker == self.defender

    @property
    def ratio(self) -> float:
        """Return the attacker's points divided by the defender's."""
        return self.attacker.share / self.defender.share


@record
class Charts:
    events: tuple[CombatEvent, ...]
    orders: tuple[Order, ...]
    weather: tuple[Weather, ...]
    scenarios: tuple[Scenario, ...] = ()  # to choose from; a battle's own is in its setup
    tactics: tuple[Tactic, ...] = ()


@record
class Options:
    """The optional rules that a battle is played with."""

    mustering: bool = True
    combat_events: bool = True
    weather: bool = False
    edition: Edition = "classic"
    length: Length = "full"
