"""What each id is called, even long after its figure, team or location has gone."""

import re
from collections.abc import Iterable, Iterator
from copy import copy

from attrs import evolve

from heroclix_solo.engine.battle.events.changes import BroughtIn, Renamed, Swapped
from heroclix_solo.engine.battle.events.turns import BattleBegan, BattleEnded, FigureArrived
from heroclix_solo.engine.battle.setup import BattleOutcome, Force
from heroclix_solo.engine.battle.victory import HOW
from heroclix_solo.engine.campaign.events.base import CampaignBegan
from heroclix_solo.engine.campaign.events.members import MemberChanged, Recruited
from heroclix_solo.engine.campaign.events.places import LocationAdded, LocationEdited
from heroclix_solo.engine.campaign.events.rounds import RoundBegan, RulesReplaced
from heroclix_solo.engine.campaign.events.teams import TeamNamed, TeamRestarted
from heroclix_solo.engine.campaign.events.turf import HelpHired, TurfDealt
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.campaign.state import Location
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.text import listing, possessive
from heroclix_solo.engine.war.events import GameJoined, GameOpened, PlanChanged, WarBegan
from heroclix_solo.engine.war.state import SIDES

# These are the events that `Names.learn` has a case for. It passes over the rest at once.
NAMING = frozenset({
    BattleBegan, FigureArrived, BroughtIn, Swapped, BattleEnded, Renamed,
    CampaignBegan, RulesReplaced, RoundBegan, TeamNamed, TeamRestarted, Recruited,
    MemberChanged, HelpHired, LocationAdded, LocationEdited, TurfDealt,
    WarBegan, PlanChanged, GameOpened, GameJoined,
})  # fmt: skip


class Names:
    """It learns names from the events. An id that it does not know gets a plain stand-in."""

    def __init__(self) -> None:
        self.teams: dict[str, str] = {}
        self.figures: dict[str, Figure] = {}
        self.team_of: dict[str, str] = {}  # Each figure's team or force.
        # Lists go by these, so that training a figure reorders no earlier account.
        self.first_costs: dict[str, int] = {}
        self.places: dict[str, Location] = {}
        self.neighbourhoods: dict[str, str] = {}
        self.sites: list[str] = []
        # A team that starts again may take a new name. This has each such round, and the old name.
        self.former: dict[str, list[tuple[int, str]]] = {}
        self.rules: Rules | None = None
        self._round = 0
        self._before_swaps: Names | None = None
        self._swapped_in: dict[str, Figure] = {}  # These are the latest battle's, by id.
        self._renamed_swaps: dict[Figure, Figure] = {}

    def learn(self, event: Event) -> None:
        if type(event) not in NAMING:
            return
        match event:
            case BattleBegan() | GameJoined():
                self.teams |= {force.id: force.name for force in event.setup.forces}
                self._add_forces(event.setup.forces)
            case FigureArrived():
                self._add_figure(event.force, self.figures.get(event.figure.id, event.figure))
            case BroughtIn():
                self._add_figure(event.force, event.figure)
            case Swapped():
                self._swapped_in[event.figure.id] = event.figure
            case BattleEnded():
                self._swapped_in.clear()
            case Renamed():
                self._rename(event.subject, event.name)
            case CampaignBegan():
                self.teams = {seat.id: seat.name for seat in event.seats}
                self.places = {location.id: location for location in event.locations}
                self.sites = [site.name for site in event.city.sites]
                self.rules = event.rules
            case RulesReplaced():
                self.rules = event.rules
            case RoundBegan():
                self._round = event.round
            case TeamNamed():
                self.teams[event.team] = event.name
            case TeamRestarted():
                self.former.setdefault(event.team, []).append((self._round, self.team(event.team)))
            case Recruited() | MemberChanged():
                self._add_figure(event.team, event.figure)
            case HelpHired():
                for member in event.help:
                    self._add_figure(event.team, member.figure)
            case LocationAdded():
                self.places[event.location.id] = event.location
            case LocationEdited():
                self.places[event.location] = evolve(self.places[event.location], site=event.site)
            case TurfDealt():
                self.neighbourhoods |= {area.id: area.name for area in event.turf}
            case WarBegan() | PlanChanged():
                if isinstance(event, WarBegan):
                    self.teams = {side.id: side.name for side in event.sides}
                    self.sites = [site.name for site in event.city.sites]
                for game in event.games:
                    self._add_forces(game.forces.values())
            case GameOpened():
                self.teams.update(zip(SIDES, event.forces, strict=True))

    def _add_figure(self, team: str, figure: Figure) -> None:
        self.figures[figure.id] = figure
        self.team_of[figure.id] = team
        self.first_costs.setdefault(figure.id, figure.cost)

    def _add_forces(self, forces: Iterable[Force]) -> None:
        for force in forces:
            for figure in force.everyone:
                self._add_figure(force.id, figure)

    def _rename(self, subject: str, name: str) -> None:
        if subject in self.teams:
            self.teams[subject] = name
        elif figure := self._swapped_in.get(subject):
            self._renamed_swaps[figure] = evolve(figure, name=name, copy=0)
        elif subject in self.figures:
            self.figures[subject] = evolve(self.figures[subject], name=name, copy=0)
        elif subject in self.places:
            self.places[subject] = evolve(self.places[subject], name=name)

    def in_round(self, number: int) -> "Names":
        """Returns a copy in which each team has the name that it had before any later restart."""
        then = copy(self)
        then.teams = {
            team: next((old for at, old in self.former.get(team, ()) if number < at), name)
            for team, name in self.teams.items()
        }
        return then

    def after(self, *events: Event) -> "Names":
        """Follows swaps. A figure swapped in has the old one's id, until its battle ends."""
        names = self
        for event in events:
            if isinstance(event, Swapped):
                swapped = copy(names)
                figure = self._renamed_swaps.get(event.figure, event.figure)
                swapped.figures = names.figures | {figure.id: figure}
                swapped._before_swaps = names._before_swaps or names
                names = swapped
            elif isinstance(event, BattleEnded):
                names = names._before_swaps or names
        return names

    @property
    def teams_by_name(self) -> dict[str, str]:
        """Each team's id under every name that it has had."""
        former = {old: team for team, restarts in self.former.items() for _, old in restarts}
        return former | {name: team for team, name in self.teams.items()}

    def split(self, text: str) -> Iterator[tuple[str, str | None]]:
        """Cuts a text at the teams' names. Each piece comes with the team that it names, if any."""
        teams = self.teams_by_name
        # Within a sentence, "The Cabal" is written "the Cabal".
        teams |= {name.replace("The ", "the ", 1): team for name, team in teams.items()}
        any_name = "|".join(map(re.escape, sorted(teams, key=len, reverse=True)))
        for piece in re.split(rf"(?<!\w)({any_name})(?!\w)", text):
            yield piece, teams.get(piece)

    def team(self, team: str | None) -> str:
        return self.teams.get(team, "another team") if team else "nobody"

    def whose(self, team: str | None) -> str:
        return possessive(self.team(team))

    def in_order(self, teams: Iterable[str]) -> str:
        return ", then ".join(map(self.team, teams))

    def verdict(self, outcome: BattleOutcome) -> str:
        winners = listing(map(self.team, outcome.winners))
        verdict = f"Victory goes to {winners}" if outcome.winner else "It is a tie"
        if outcome.how == "entered":
            return verdict
        comma = "" if outcome.how in ("diced", "points") else ","
        return f"{verdict}{comma} {HOW[outcome.how]}"

    def figure(self, figure: str | Figure) -> str:
        if isinstance(figure, Figure):
            return self.figures.get(figure.id, figure).label
        return self.figures[figure].label if figure in self.figures else "Someone"

    def group(self, figures: Iterable[str]) -> str:
        return listing(map(self.figure, figures))

    def force(self, figures: Iterable[str]) -> str:
        """Lists the figures with their copies counted, as in "Kingpin and Thug ×3"."""
        copies: dict[str, list[str]] = {}
        for figure in figures:
            known = self.figures.get(figure)
            copies.setdefault(known.name if known else figure, []).append(figure)
        return listing(
            f"{name} ×{len(ids)}" if len(ids) > 1 else self.figure(ids[0])
            for name, ids in copies.items()
        )

    def member(self, figure: str) -> str:
        """Names a figure with its team, as in "Puck of Precinct 9"."""
        team = self.team_of.get(figure)
        return f"{self.figure(figure)} of {self.team(team)}" if team else self.figure(figure)

    def serving(self, team: str, figures: Iterable[str]) -> list[str]:
        """Returns those of the figures that belong to the team."""
        return [figure for figure in figures if self.team_of.get(figure) == team]

    def place(self, location: str | None) -> str:
        """Names a location or a neighbourhood."""
        known = self.places.get(location or "")
        if known is None:
            return in_prose(self.neighbourhoods.get(location or "", "the location"))
        mission = self.rules.missions.get(known.kind) if self.rules else None
        kind = mission.name if mission else "Headquarters"
        if not known.name:
            return f"{self.whose(known.owner)} {kind}"
        # One of ours reads as "the Mall". A name that the player gave is left as it is.
        common = mission and mission.rule != "House" and known.name == kind
        return f"the {kind}" if common else known.name

    def site(self, site: int) -> str:
        return in_prose(self.sites[site])
