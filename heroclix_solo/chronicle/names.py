"""What each id is called, also long after its figure, team or location has gone."""

import re
from collections.abc import Iterable, Iterator
from copy import copy

from heroclix_solo.engine.battle.events import BattleEnded, Swapped
from heroclix_solo.engine.battle.setup import BattleOutcome, BattleSetup
from heroclix_solo.engine.battle.victory import HOW
from heroclix_solo.engine.builder.themes import nickname
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.campaign.state import Location, Member
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import listing, possessive


class Names:
    """Events enter their names here. An id that it does not know gets a plain stand-in."""

    def __init__(self) -> None:
        self.teams: dict[str, str] = {}
        self.figures: dict[str, Figure] = {}
        self.served: dict[str, str] = {}  # a figure's team or force
        self.old_teams: dict[str, tuple[str, ...]] = {}  # that a super served before, by its id
        self._teams_of: dict[str, tuple[str, ...]] = {}  # so far, by its identity
        self.places: dict[str, Location] = {}
        self.areas: dict[str, str] = {}  # the neighbourhoods
        self.sites: list[str] = []
        # A team that starts again may take a new name: each round in which it did, and its old one.
        self.former: dict[str, tuple[tuple[int, str], ...]] = {}
        self.rules: Rules | None = None
        self.round = 0
        self.renamings = 0
        self.unswapped: Names | None = None

    def add_figure(self, team: str, *figures: Figure) -> None:
        for figure in figures:
            self.renamings += self.figure(figure) != figure.label  # as copies are numbered afresh
            self.figures[figure.id], self.served[figure.id] = figure, team

    def enlist(self, team: str, figure: Figure, identity: str) -> None:
        self.add_figure(team, figure)
        if not figure.staff:
            self.old_teams[figure.id] = self._teams_of.get(identity, ())
            self._teams_of[identity] = (*self.old_teams[figure.id], team)

    def hire(self, team: str, help_: Iterable[Member]) -> None:
        for member in help_:
            self.add_figure(team, member.figure)
            self.old_teams[member.figure.id] = self._teams_of.get(member.identity, ())

    def add_forces(self, setup: BattleSetup) -> None:
        for force in setup.forces:
            self.teams[force.id] = force.name
            self.add_figure(force.id, *force.everyone)

    def rename(self, subject: str, name: str) -> None:
        self.renamings += 1
        if subject in self.teams:
            self.teams[subject] = name
        elif subject in self.figures:
            self.figures[subject] = evolve(self.figures[subject], name=name, copy=0)
        elif subject in self.places:
            self.places[subject] = evolve(self.places[subject], name=name)

    def restart(self, team: str) -> None:
        self.former[team] = (*self.former.get(team, ()), (self.round, self.team(team)))
        for identity, teams in self._teams_of.items():  # it is a new team
            self._teams_of[identity] = tuple(each for each in teams if each != team)

    def in_round(self, number: int) -> "Names":
        """With each team under the name that it had before any later restart. For reading only."""
        if not self.former:
            return self
        then = copy(self)
        then.teams = {
            team: next((old for at, old in self.former.get(team, ()) if number < at), name)
            for team, name in self.teams.items()
        }
        return then

    def after(self, *events: Event) -> "Names":
        """A figure that is swapped in has the old one's id, until its battle is over."""
        names = self
        for event in events:
            if isinstance(event, Swapped):
                names, old = copy(names), names
                names.figures = old.figures | {event.figure.id: event.figure}
                names.unswapped = old.unswapped or old
            elif isinstance(event, BattleEnded):
                names = names.unswapped or names
        return names

    def split(self, text: str) -> Iterator[tuple[str, str | None]]:
        """The text in pieces, each with the team that it names, if it does."""
        teams = {old: team for team, eras in self.former.items() for _, old in eras}
        teams |= {name: team for team, name in self.teams.items()}
        teams |= {name.removeprefix("the "): team for name, team in teams.items()}
        teams |= {short.removeprefix("the "): team for team, short in self._nicknames().items()}
        either = "|".join(map(re.escape, sorted(teams, key=len, reverse=True)))
        for at, piece in enumerate(re.split(rf"(?<!\w)({either})(?!\w)", text)):
            if piece:
                yield piece, teams.get(piece) if at % 2 else None

    def _nicknames(self) -> dict[str, str]:
        """Of the teams that have one to themselves."""
        found = {team: nickname(name) for team, name in self.teams.items()}
        return {team: n for team, n in found.items() if n and [*found.values()].count(n) == 1}

    def familiar(self, text: str) -> str:
        """With teams under their nicknames, but for what is said in quotes."""
        for team, short in self._nicknames().items():
            text = re.sub(rf"{re.escape(self.teams[team])}(?![^“]*”)", short, text)
        return text

    def team(self, team: str | None) -> str:
        return self.teams.get(team, "another team") if team else "nobody"

    def whose(self, team: str | None) -> str:
        return possessive(self.team(team))

    def in_order(self, teams: Iterable[str]) -> str:
        return ", then ".join(map(self.team, teams))

    def verdict(self, outcome: BattleOutcome) -> str:
        winners = listing(map(self.team, outcome.winners))
        who = f"Victory goes to {winners}" if outcome.winner else "It is a tie"
        if outcome.how == "entered":
            return who
        return f"{who}{' ' if outcome.how in ('diced', 'points') else ', '}{HOW[outcome.how]}"

    def figure(self, figure: str | Figure) -> str:
        if isinstance(figure, Figure):
            return self.figures.get(figure.id, figure).label
        return self.figures[figure].label if figure in self.figures else "Someone"

    def group(self, figures: Iterable[str]) -> str:
        return listing(map(self.figure, figures))

    def force(self, figures: Iterable[str]) -> str:
        """With copies counted, as in "Kingpin and Thug ×3"."""
        alike: dict[str, list[str]] = {}
        for each in figures:
            known = self.figures.get(each)
            alike.setdefault(known.name if known else each, []).append(each)
        return listing(
            f"{name} ×{len(ids)}" if ids[1:] else self.figure(ids[0]) for name, ids in alike.items()
        )

    def member(self, figure: str) -> str:
        """With its team, as in "Puck of Precinct 9"."""
        team = self.served.get(figure)
        return f"{self.figure(figure)} of {self.team(team)}" if team else self.figure(figure)

    def place(self, location: str | None) -> str:
        known = self.places.get(location or "")
        if known is None:
            return in_prose(self.areas.get(location or "", "the location"))
        mission = self.rules.missions.get(known.kind) if self.rules else None
        kind = mission.name if mission else "Headquarters"
        if not known.name:
            return f"{self.whose(known.owner)} {kind}"
        # One of ours reads as "the Mall". A name that the player gave is left as it is.
        common = mission and mission.rule != "House" and known.name == kind
        return f"the {kind}" if common else known.name

    def home(self, team: str) -> str:
        """The site of its latest Headquarters, if it has had one."""
        kinds = self.rules.missions if self.rules else {}
        homes = (p for p in reversed(self.places.values()) if p.owner == team and p.kind in kinds)
        return next((self.site(p.site) for p in homes if kinds[p.kind].place == "headquarters"), "")

    def site(self, site: int) -> str:
        return in_prose(self.sites[site]) if 0 <= site < len(self.sites) else "the city"
