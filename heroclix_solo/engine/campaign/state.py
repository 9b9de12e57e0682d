"""A campaign as it stands."""

from typing import Literal

from attrs import Factory

from heroclix_solo.engine.battle.charts import Scenario, Temperament
from heroclix_solo.engine.battle.setup import BattleOutcome
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign import sizes
from heroclix_solo.engine.campaign.house import HouseRules
from heroclix_solo.engine.campaign.rules import Mission, PermitKind, Role, Rules
from heroclix_solo.engine.city.city import City
from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.figures import Alignment, Entry, Figure
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.engine.text import possessive
from heroclix_solo.engine.traits import History, Trait

FEWEST_TEAMS, MOST_TEAMS = 2, 8
MOST_LEADERSHIP = 2
SIDEKICK = "Sidekick"

Phase = Literal[
    "opening", "rosters", "draft_order", "leaders", "staff", "supers", "founding",
    "between_rounds", "restarts", "upkeep", "benefits", "mission_order", "missions", "showdown",
]  # fmt: skip
_DRAFT = ("opening", "rosters", "draft_order", "leaders", "staff", "supers", "founding")
Condition = Literal["fit", "wounded", "frozen", "captured"]


@record
class Member:
    """A figure on a team."""

    figure: Figure
    identity: str  # who it is, for a super's uniqueness
    source: str  # the key of the collection's entry, by which copies are counted
    sits_out: tuple[int, ...] = ()  # the rounds that it misses, wounded
    held_at: str | None = None  # the neighbourhood or location where it is a captive
    frozen: bool = False  # It is held in the ice, and was not captured.
    honorary: bool = False  # It leads without having Leadership.

    @property
    def id(self) -> str:
        return self.figure.id

    def condition(self, round_number: int) -> Condition:
        """A member is wounded from its KO roll onward, although it may still fight that round."""
        if self.held_at:
            return "frozen" if self.frozen else "captured"
        return "wounded" if self.sits_out and self.sits_out[-1] >= round_number else "fit"

    def can_fight(self, round_number: int) -> bool:
        return not self.held_at and round_number not in self.sits_out


@record
class Permit:
    kind: PermitKind
    count: int
    until: int | None  # the last round; None lapses once this chance to recruit is over


@record
class Team:
    id: str
    name: str
    runner: Temperament | None  # None is the player
    members: dict[str, Member]
    rp: int = 0
    leader: str | None = None
    leader_lost: int = 0  # the round in which it lost its leader, while it has none
    staff: str | None = None
    permits: tuple[Permit, ...] = ()
    named: bool = False  # it has been given its name, which ends its draft
    safe_until: int = 0  # after a restart, the last round in which its Headquarters is safe
    attacked_by: tuple[tuple[str, int], ...] = ()  # the latest attackers, each with its round
    disbanded: bool = False
    mourned: bool = False  # the player has answered its fall
    returning: bool = False  # it will start again next round
    side: Alignment | None = None  # it takes only heroes, or only villains
    wins: int = 0  # battles won, which settle equal turf
    threat: int = 100  # the size of a rival's force against it, in percent
    highest_threat: int = 100
    regulars: tuple[str, ...] = ()  # the collection's keys of the help that it has hired before
    forfeits: int = 0  # times that it has passed, or given up an attack unfought

    @property
    def active(self) -> list[Member]:
        """These are its own members, without the captives and the hired."""
        return [m for m in self.members.values() if not (m.held_at or m.figure.hired)]

    @property
    def figures(self) -> list[Figure]:
        """These are the figures of the active members."""
        return [member.figure for member in self.active]

    @property
    def points(self) -> int:
        """This is the roster's printed cost, with the wounded."""
        return sum(figure.cost for figure in self.figures)

    @property
    def leadership(self) -> list[Member]:
        return [m for m in self.members.values() if m.figure.leadership and not m.held_at]

    @property
    def leadership_places(self) -> int:
        """Count the figures towards the limit on Leadership. A captured one keeps its place."""
        return sum(m.figure.leadership and not m.frozen for m in self.members.values())

    def permitted(self, kind: PermitKind) -> int:
        """Count the figures of that kind that its permits allow."""
        return sum(permit.count for permit in self.permits if permit.kind == kind)

    def permit(self, kind: PermitKind) -> Permit | None:
        """Return the permit of that kind that lapses first."""
        fitting = (permit for permit in self.permits if permit.kind == kind)
        return min(fitting, key=lambda permit: permit.until or 0, default=None)


@record
class Location:
    id: str
    kind: str  # the mission's key
    name: str  # empty for a Headquarters that goes by its team's name
    site: int
    table_map: str = ""
    owner: str | None = None
    borrower: str | None = None
    last_lent: int | None = None  # the round of its latest loan

    @property
    def holder(self) -> str | None:
        return self.borrower or self.owner


@record
class Neighbourhood:
    id: str
    name: str
    sites: tuple[int, ...]  # the first is the one that it is named for
    neighbours: tuple[str, ...]
    borough: str = ""
    holder: str | None = None
    scenario: str = ""  # the key of the scenario that a battle here would be
    table_map: str = ""
    favour: Trait | None = None

    @property
    def site(self) -> int:
        return self.sites[0]


@record
class Side:
    """One team's part in a mission."""

    team: str
    role: Role
    figures: tuple[str, ...] = ()
    leader: str | None = None
    ceiling: int | None = None  # in place of the mission's
    wounded_fight: bool = False  # It is short, and has called on them.
    favour: Trait | None = None


@record
class Engagement:
    """A mission, from the moment it is chosen to the end of its aftermath."""

    mission: str
    location: str | None
    sides: tuple[Side, ...]  # the attacker, the defender, then any peacekeeper or other team
    invited: tuple[str, ...] = ()  # teams that have yet to agree
    dicing: bool = False  # the battle is to be diced out
    outcome: BattleOutcome | None = None
    to_roll: tuple[str, ...] = ()  # KO'd figures
    results: int = 0  # Standard Results rolled so far
    recruited: bool = False  # the teams have been given their chance to recruit
    neighbourhood: str | None = None
    scenario: str = ""
    place: str = ""  # the name of the site
    matched: bool = False  # any help has been hired
    kept_help: bool = False  # the winner has bought one of its hired figures
    threat: int | None = None  # what the rival's ceiling was scaled by, if it faces the player
    reckoned: bool = False  # the battle has gone into its figures' histories
    to_scar: str | None = None  # the figure whose scar is still to be drawn
    edges_offered: tuple[Trait, ...] = ()  # to the next figure that has earned one

    @property
    def attacker(self) -> str:
        return self.sides[0].team

    @property
    def defender(self) -> str:
        return self.sides[1].team

    @property
    def teams(self) -> list[str]:
        return [side.team for side in self.sides]

    def side(self, team: str) -> Side:
        return self.sides[self.teams.index(team)]

    def allies(self, team: str) -> list[str]:
        """List the teams on this one's side, itself included. Only attackers are ever allied."""
        attackers = [side.team for side in self.sides if side.role == "attacker"]
        return attackers if team in attackers else [team]


@record
class Question:
    """A move that is half made: it waits for an answer or a roll."""

    kind: Literal["loan", "destroy", "benefit"]
    team: str
    location: str
    subject: str = ""  # the borrower, or the member to revive
    benefit: int = 0  # its index among the location's benefits


@record
class Quitter:
    team: str
    member: Member
    until: int  # the last round in which its old team cannot have it back


@record
class Campaign:
    uid: str
    name: str
    rules: Rules
    city: City
    teams: dict[str, Team]
    locations: dict[str, Location]
    roll_off: dict[str, Dice]  # each team's rolls so far for its place in an order
    gone: dict[str, str]  # supers that can never serve again, by identity, with their names
    round: int = 0
    phase: Phase = "opening"
    order: tuple[str, ...] = ()  # the teams, in their order for this phase
    waiting: tuple[str, ...] = ()  # those that have not finished it
    tried: frozenset[str] = frozenset()  # what the first waiting team has tried, and cannot again
    question: Question | None = None
    shoppers: tuple[str, ...] = ()  # teams that get a chance to recruit now
    engagement: Engagement | None = None
    battle: Battle | None = None
    quitters: tuple[Quitter, ...] = ()
    added: tuple[Entry, ...] = ()  # figures typed in here
    received: frozenset[str] = frozenset()  # the ids of the travellers who have come
    figures_made: int = 0  # how many ids have been given out
    locations_made: int = 0
    over: bool = False
    winner: str | None = None
    turf: tuple[Neighbourhood, ...] = ()
    usual_cost: int = 0  # what a usual figure of the collection costs, once there is a battle size
    showdown_scenario: str = ""  # its key, once it is drawn
    pasts: dict[str, History] = Factory(dict)  # each super's, by identity, for any new team

    @property
    def drafting(self) -> bool:
        """Teams are drafted at the start, and whenever one starts again."""
        return self.phase in _DRAFT

    @property
    def house(self) -> HouseRules:
        return self.rules.house

    @property
    def standing(self) -> list[Team]:
        return [team for team in self.teams.values() if not team.disbanded]

    @property
    def engaged(self) -> Engagement:
        """This is the engagement, for code that runs only while there is one."""
        if self.engagement is None:
            raise LookupError("no mission is under way")
        return self.engagement

    @property
    def current_mission(self) -> Mission:
        return self.mission(self.engaged.mission)

    @property
    def new_figure_id(self) -> str:
        return f"f{self.figures_made + 1}"

    @property
    def purse(self) -> int:
        """A new team starts with this many RP."""
        return max(self.house.starting_rp, round(sizes.PURSE * self.house.size))

    def scaled(self, rp: int) -> int:
        """Scale one of the book's rewards to the battle size.

        20 RP become `usual_cost`, or less with turf.
        """
        if not self.house.size:
            return rp
        share = sizes.TURF_REWARDS if self.house.turf else 1
        return round(share * rp * self.usual_cost / sizes.BOOK_WIN)

    def mission(self, key: str) -> Mission:
        """Return the mission as it is played here, at the battle size if there is one."""
        written = sizes.SHOWDOWN_MISSION if key == sizes.SHOWDOWN else self.rules.missions[key]
        return sizes.at_size(written, self.house.size) if self.house.size else written

    def results_due(self, mission: str) -> int:
        """Count the Standard Results that the winner of that mission rolls."""
        least = 1 if self.house.standard_results == "every_battle" else 0
        return max(least, self.mission(mission).results)

    def mission_at(self, location: Location) -> Mission:
        return self.mission(location.kind)

    def scenario(self, key: str) -> Scenario | None:
        return next((each for each in self.rules.charts.scenarios if each.key == key), None)

    def is_headquarters(self, location: Location) -> bool:
        return self.rules.missions[location.kind].place == "headquarters"

    def label(self, location: Location) -> str:
        """Name the location. A Headquarters with no name of its own goes by its team's."""
        name = location.name or self.mission_at(location).name
        if location.name or location.owner is None:
            return name
        return f"{possessive(self.teams[location.owner].name)} {name}"

    def opponents(self, team: Team) -> list[Team]:
        return [other for other in self.standing if other.id != team.id]

    def owned_by(self, team: str) -> list[Location]:
        """List the team's own locations, with those that it has lent but not its Headquarters."""
        places = self.locations.values()
        return [each for each in places if each.owner == team and not self.is_headquarters(each)]

    def held_by(self, team: str) -> list[Location]:
        """List the locations that the team can use: its own unless lent, and any borrowed."""
        return [location for location in self.locations.values() if location.holder == team]

    def freezer_of(self, team: str) -> Location | None:
        """Return the location where the team's eliminated members are frozen, if it holds one."""
        return next((each for each in self.held_by(team) if self.mission_at(each).freezes), None)

    def home_of(self, team: str) -> Location:
        return next(filter(self.is_headquarters, self.held_by(team)))

    def neighbourhood(self, id_: str) -> Neighbourhood:
        for each in self.turf:
            if each.id == id_:
                return each
        raise LookupError(f"there is no neighbourhood {id_}")

    def turf_of(self, team: str) -> list[Neighbourhood]:
        return [each for each in self.turf if each.holder == team]

    def locations_in(self, area: Neighbourhood) -> list[Location]:
        """List the locations in a neighbourhood, with any Headquarters first."""
        inside = [each for each in self.locations.values() if each.site in area.sites]
        return sorted(inside, key=lambda each: not self.is_headquarters(each))

    def members(self) -> list[tuple[Team, Member]]:
        return [(team, member) for team in self.teams.values() for member in team.members.values()]

    def team_of(self, figure: str) -> Team:
        for team in self.teams.values():
            if figure in team.members:
                return team
        raise LookupError(f"no team has a member {figure}")

    def member(self, figure: str) -> Member:
        return self.team_of(figure).members[figure]

    def frozen_in(self, location: str) -> list[tuple[Team, Member]]:
        return [
            (team, member)
            for team, member in self.members()
            if member.frozen and member.held_at == location
        ]

    def with_team(self, team: Team) -> "Campaign":
        """Put the changed team in. A leader who has left, or can no longer lead, is dropped."""
        leader = team.members.get(team.leader or "")
        can_lead = leader and not leader.held_at and (leader.figure.leadership or leader.honorary)
        if team.leader and not can_lead:
            team = evolve(team, leader=None, leader_lost=self.round)
        return evolve(self, teams=self.teams | {team.id: team})

    def with_member(self, team: Team, member: Member) -> "Campaign":
        return self.with_team(evolve(team, members=team.members | {member.id: member}))

    def with_history(self, figure: str, history: History) -> "Campaign":
        member = self.member(figure)
        changed = evolve(member, figure=evolve(member.figure, history=history))
        pasts = self.pasts if member.figure.staff else self.pasts | {member.identity: history}
        return evolve(self.with_member(self.team_of(figure), changed), pasts=pasts)

    def with_location(self, location: Location) -> "Campaign":
        return evolve(self, locations=self.locations | {location.id: location})

    def with_neighbourhood(self, area: Neighbourhood) -> "Campaign":
        return evolve(self, turf=tuple(area if old.id == area.id else old for old in self.turf))

    def with_side(self, side: Side) -> "Campaign":
        sides = tuple(side if old.team == side.team else old for old in self.engaged.sides)
        return evolve(self, engagement=evolve(self.engaged, sides=sides))

    def finished(self, team: str) -> "Campaign":
        """End the team's go in this phase."""
        waiting = tuple(other for other in self.waiting if other != team)
        return evolve(self, waiting=waiting, tried=frozenset())
