"""What an export holds, whatever its format."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from heroclix_solo.chronicle.careers import Career, careers, fallen, fallen_columns
from heroclix_solo.chronicle.ledger import LEDGER_COLUMNS, ledger
from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import prose, spelled
from heroclix_solo.chronicle.search import Query, shown
from heroclix_solo.chronicle.situation import where_things_stand
from heroclix_solo.chronicle.standings import snapshots
from heroclix_solo.chronicle.story import Story
from heroclix_solo.chronicle.story.passages import Passage
from heroclix_solo.engine import api
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.history import History
from heroclix_solo.engine.text import listing, one_line
from heroclix_solo.engine.war.state import War

BATTLE_CREDIT = "Battles follow Solo Nexus's Solo Wargaming Rules and Random Mustering Rules."
OTHER_CREDITS = {
    Campaign: "The campaign follows Archvillain's Modular Heroclix Campaign Rules by Den Warren.",
    War: "The war follows Solo Nexus's phased war on New York. How survivors fare is ours.",
}
APP_CREDIT = "Chronicled by Heroclix Solo, an unofficial companion. Heroclix belongs to WizKids."

MOST_CAREERS = 15  # A story for posting lists no more than this.


class ReportTable(NamedTuple):
    """A table in an export."""

    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str | int]]

    def is_numeric(self, column: int) -> bool:
        return all(isinstance(row[column], int) for row in self.rows)


class Report:
    """The whole game, one team's part in it, or one battle."""

    def __init__(self, history: History, team: str | None, battle: str | None, full: bool) -> None:
        self.story = story = Story(history, full)
        self.state, self.names = history.state, story.names
        self.team = None if team is None else _team_called(team, self.names)
        self.is_battle = story.quick or battle is not None
        # These are all of the lines, with the routine ones.
        self.lines, _ = shown(list(story), Query(team=self.team or ""), routine=True)
        # One battle of a longer game comes with no tables.
        self.has_tables = story.quick or battle is None
        self.snapshots = snapshots(story.timeline) if self.has_tables else []
        self.postings = ledger(story.timeline, self.team) if self.has_tables else []
        self.careers = careers(story.timeline) if self.has_tables else []
        if team_id := self.team:
            self.careers = [each for each in self.careers if self.names.serving(team_id, each.ids)]
        self.credits = [
            *filter(None, (BATTLE_CREDIT, OTHER_CREDITS.get(type(self.state)), APP_CREDIT))
        ]

        if isinstance(self.state, Battle):
            self.title = self.lines[0].text
            self.subtitle = prose([story.whose, self.lines[0].detail])
        elif battle is not None:
            self.lines = [line for line in self.lines if line.battle == battle]
            if not self.lines:
                raise Problem(
                    f"There is no battle “{battle[:40]}” to report. Choose one in the log."
                )
            heading = self.lines[0]
            self.title = heading.text
            when = f"{self.state.name}, {story.chapter_word} {heading.round}"
            self.subtitle = prose([when, story.whose, heading.detail])
        else:
            self.title, self.subtitle = self.state.name, _outline(self.state, story)
            if self.team:
                self.title += f": the story of {self.names.team(self.team)}"
        self.own_line = self.lines[0].says if self.is_battle else ""

    def passages(self, turns: bool = False) -> list[Passage]:
        """Returns the lines that are worth reading. With `turns`, battles come with their turns."""
        lines = self.lines
        if self.is_battle:
            lines = lines[1:]  # The battle's heading has become the title.
        if self.story.full:
            return lines

        own = {fight.key for fight in self.story.fights if fight.is_players}

        def is_worth_reading(line: Passage) -> bool:
            if line.routine or (line.role == "line" and line.turn):
                return False  # A turn's heading sums up its lines.
            if line.role in ("line", "turn"):
                return self.is_battle or (turns and line.battle in own)
            return True

        lines = [line for line in lines if is_worth_reading(line)]
        # A chapter in which nothing is told needs no heading.
        told = {line.round for line in lines if line.kind != "round" or line.detail}
        return [line for line in lines if line.round in told]

    def words(self, line: Passage) -> tuple[str, str]:
        """Returns a line's text and its detail.

        The full history has a rival's reasons, and has a turn's lines in place of their summary.
        """
        if line.note:
            return "", line.text
        text = f"Undone: {line.text}" if line.role == "undone" else line.text
        without_detail = "turn" if self.story.full else "line"
        return text, "" if line.role == without_detail else line.detail

    @property
    def situation(self) -> list[str]:
        """The story of a game that goes on ends with this. Each line is one fact."""
        return [str(fact) for fact in where_things_stand(self.story.timeline)]

    @property
    def standings(self) -> ReportTable:
        state = self.state
        if isinstance(state, Battle):
            scores = [
                (force.name, force.points, state.turns[each], state.victory_points(each))
                for each, force in state.forces.items()
            ]
            return ReportTable("The forces", ("Force", "Points", "Turns", "Victory points"), scores)
        if not self.has_tables:
            return ReportTable("Standings", (), ())
        wins = Counter(team for fight in self.story.fights for team in fight.winners)
        if isinstance(state, War):
            lost = Counter(career.team for career in fallen(self.careers))
            sides = [(name, wins[side], lost[side]) for side, name in self.names.teams.items()]
            return ReportTable("Standings", ("Team", "Wins", "Fallen"), sides)
        headers = ["Team", "Leader", "Points", "RP", "Wins", "Places"]
        rows: list[list[str | int]] = []
        for team in self.snapshots[-1].ranking:
            leaderless = "fallen" if team.disbanded else "none"
            leader = self.names.figure(team.leader) if team.leader else leaderless
            places = sum(place.owner == team.id for place in state.locations.values())
            turf = [len(state.turf_of(team.id))] if state.turf else []
            rows.append([team.name, leader, team.points, team.rp, wins[team.id], places, *turf])
        return ReportTable("Standings", [*headers, "Turf"] if state.turf else headers, rows)

    def sheets(self, whole: bool = False) -> Iterator[ReportTable]:
        """Yields the tables that have rows. Only `whole` ones have the staff and the ledger."""
        whole = whole or self.story.full or self.story.quick
        everyone = [career for career in self.careers if whole or not career.figure.staff]
        columns = fallen_columns(self.story.chapter_word)
        dead = ReportTable(
            "Roll of the fallen", columns, [each.cells(columns) for each in fallen(everyone)]
        )
        sheets = [self.standings, dead, self._careers(everyone, whole)]
        if whole:
            postings = sorted(self.postings, key=lambda posting: posting.team)
            sheets.append(ReportTable("Ledger", LEDGER_COLUMNS, [each.cells for each in postings]))
        return (sheet for sheet in sheets if sheet.rows)

    def _careers(self, everyone: list[Career], whole: bool) -> ReportTable:
        if self.story.quick:
            title, counts = "The figures", ["KOs", "KO'd", "Rescues"]
        else:
            title, counts = "Careers", ["Battles", "Wins", "KOs", "KO'd", "Best"]
            own = [self.team] if self.team else self.story.timeline.players
            everyone = sorted(everyone, key=lambda each: (each.team not in own, -each.battles))
        if not whole:
            everyone = everyone[:MOST_CAREERS]
        # A count that is 0 for everyone is left out.
        counts = [count for count in counts if any(each.cells([count]) != [0] for each in everyone)]
        columns = ["Figure", "Teams", "Points", "Fate", *counts]
        return ReportTable(title, columns, [career.cells(columns) for career in everyone])


def _team_called(name: str, names: Names) -> str:
    teams = {called.casefold(): team for called, team in names.teams_by_name.items()}
    if team := teams.get(one_line(name).casefold()):
        return team
    choices = listing(names.teams.values(), "or")
    raise Problem(f"There is no team called “{one_line(name)[:60]}”. Choose {choices}.")


def _outline(state: Campaign | War, story: Story) -> str:
    """Says whose story it is, who fights, and how it stands."""
    names = story.timeline.prose_names(len(story))
    teams = listing(map(names.team, api.sides(state)))
    battles = spelled(sum(fight.outcome is not None for fight in story.fights), "battle")
    result = f"victory went to {names.team(state.winner)}" if state.winner else "it was a draw"
    ending = f"After {battles}, {result if state.over else 'the war goes on'}"
    return prose([story.whose, f"{teams} fought for {state.city.name}", ending])
