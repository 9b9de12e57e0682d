"""Builders that set a game up through its public moves, with the dice in the test's hands.

A figure is written as it is typed in a game: "Ace 50 R leadership". In a move, `@Ace` stands for
that figure's id, `@Thug_2` for Thug 2, `$Ace` or `$Ace:E` for its offer in the collection, `#mall`
for the location of that kind, and `#t2` for that team's Headquarters.
"""

import re
import shlex

import pytest

from heroclix_solo.engine import api
from heroclix_solo.engine.battle import victory
from heroclix_solo.engine.battle.charts import Options
from heroclix_solo.engine.battle.events import BattleBegan
from heroclix_solo.engine.battle.forces import quick_setup
from heroclix_solo.engine.campaign import opening
from heroclix_solo.engine.catalogue import Catalogue, typed_entry
from heroclix_solo.engine.city.city import City, Site
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Entry, Roster
from heroclix_solo.engine.history import Preferred
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.staff import faction_of
from heroclix_solo.engine.text import identity
from heroclix_solo.files.collection import collection_path, save_collection
from heroclix_solo.files.rules import built_in_rules, read_rules
from heroclix_solo.game.autoplay import Run
from heroclix_solo.game.session import Game

section = pytest.mark.section

COLOURS = ("Red", "Blue", "Green", "Gold", "Grey", "Pink", "Teal", "Plum")
SQUARE = City(
    "Square",
    1000,
    1000,
    (((0, 0, 1000, 0, 1000, 1000, 0, 1000),),),
    tuple(Site(f"Block {n + 1}", 100 + n % 4 * 250, 100 + n // 4 * 250) for n in range(16)),
)


def entries(figures):
    """From "Ace 50 leadership, Thug 6 x3", or from a list of such figures and entries."""
    parts = figures.split(",") if isinstance(figures, str) else figures
    return tuple(
        part if isinstance(part, Entry) else typed_entry(shlex.split(part), cost_needed=False)
        for part in parts
        if part
    )


def rules_with(text="", preset="book", **house):
    rules = read_rules(text, "rules.toml") if text else built_in_rules(preset)
    return evolve(rules, house=evolve(rules.house, **house))


def battle_beginning(*forces, build=None, turns=None, sideline="", rules=None, **options):
    """Red v Blue and so on, as s1, s2... The sideline is Red's."""
    rosters = [Roster(name, entries(f)) for name, f in zip(COLOURS, forces, strict=False)]
    rosters[0] = evolve(rosters[0], sideline=entries(sideline))
    setup = quick_setup(rosters, Options(**options), build, turns)
    return BattleBegan(setup, (rules or built_in_rules()).charts)


def campaign_beginning(teams=2, rivals=0, rules=None, uid="test", name="Test War", places=None):
    runners = opening.runners_for(teams, rivals)
    return opening.began(
        opening.CampaignPlan(name, runners, rules or rules_with(), SQUARE, places), uid
    )


class Table:
    """A game in memory. It waits at every roll and card unless `own_hands` is off."""

    def __init__(self, beginning, collection=(), seed="1", own_hands=True):
        hands = Preferred(own_hands, own_hands)
        self.run = Run(api.begin(beginning), Catalogue(lambda: collection), seed, hands)
        self.prompt = self.run.settle()

    state = property(lambda self: self.run.state)
    catalogue = property(lambda self: self.run.catalogue)
    events = property(lambda self: self.run.events)
    battle = property(lambda self: api.battle_of(self.state))

    def move(self, words):
        if words == ("next",):
            self.run.go_on(self.prompt)
        else:
            self.run.play(words)
        self.prompt = self.run.settle()

    def play(self, *lines):
        for line in lines:
            self.move(self.words(line))
        return self

    def words(self, line):
        lookups = {"@": self.id, "$": self._offer, "#": lambda kind: self.location(kind).id}
        words = shlex.split(line)
        return tuple(lookups[w[0]](w[1:]) if re.match(r"[@$#]\w", w) else w for w in words)

    def refusal(self, line):
        """The reason why the move is refused."""
        before = self.state
        with pytest.raises(Refused) as refused:
            self.play(line)
        assert self.state is before
        return str(refused.value)

    def roll(self, *totals):
        """2d6 for each total, without doubles where that can be."""
        for total in totals:
            high = min(6, total - 1)
            self.play(f"roll {high} {total - high}")
        return self

    def until(self, kind, team=None):
        """Goes on, with every team doing as little as it can."""
        for _ in range(500):
            assert self.prompt, f"the game ended before a {kind} prompt"
            if self.prompt.kind == kind and team in (None, self.prompt.team):
                return self
            self.idle()
        raise AssertionError(f"no {kind} prompt came")

    def idle(self):
        quiet = {"mission": "pass", "benefit": "pass", "deployment": "roll 6 1"}
        return self.play(quiet.get(self.prompt.kind, "next"))

    def to_round(self, number):
        """To its first prompt, or to the campaign's end if that comes sooner."""
        while self.prompt and self.state.round < number:
            self.idle()
        return self

    def attack(self, team, target):
        return self.until("mission", team).play(f"attack {target}")

    def result(self, winner, *marks):
        """Fields the proposed forces, and enters the result. Unmarked losers retreat."""
        self.until("briefing").play(f"result {winner}", *marks)
        falling = victory.pending_kos(self.battle)
        return self.play(*(f"retreat {each.figure}" for each in falling), "confirm")

    def fight(self):
        return self.until("briefing").play("fight")

    def moves(self, verb):
        """The legal ones."""
        menus = [*self.prompt.menus, *api.table_menus(self.state)]
        return [choice for menu in menus if menu.verb == verb for choice in menu.legal()]

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def id(self, label):
        figures = [f.figure for f in self.battle.fighters.values()] if self.battle else []
        if self.battle is self.state:
            figures += [f for force in self.battle.forces.values() for f in force.reserves]
        else:
            figures += [m.figure for t in self.state.teams.values() for m in t.members.values()]
        return next(f.id for f in figures if f.label == label.replace("_", " "))

    def team(self, team):
        return self.state.teams[team]

    def roster(self, team):
        """Each member's condition, by name."""
        members = self.team(team).members.values()
        return {member.figure.label: member.condition(self.state.round) for member in members}

    def fielded(self, team):
        side = next(side for side in self.state.engaged.sides if side.team == team)
        return {self.state.member(each).figure.label for each in side.figures}

    def location(self, kind):
        for place in self.state.locations.values():
            if kind == (place.owner if self.state.is_headquarters(place) else place.kind):
                return place
        raise LookupError(kind)

    def _offer(self, text):
        name, _, rank = text.replace("_", " ").partition(":")
        catalogue = self.catalogue
        if self.battle is not self.state:
            catalogue = catalogue.seen_with(self.state.added, self.state.rules.factions)
        offers = catalogue.offers.values()
        return next(o.id for o in offers if o.entry.name == name and rank in ("", o.entry.rank))


class SavedTable(Table):
    """The same, on a `Game` and its save."""

    def __init__(self, beginning, folder, collection=(), seed=1, own_hands=True, **how):
        if collection:
            save_collection(collection_path(folder), collection)
        self.game = Game.start(beginning, folder, seed, **how)
        if own_hands:
            self.play("own-dice on", "own-cards on")

    state = property(lambda self: self.game.state)
    prompt = property(lambda self: self.game.prompt)
    catalogue = property(lambda self: self.game.catalogue)
    events = property(lambda self: [e for n in self.game.history.line() for e in n.step.events])

    def move(self, words):
        self.game.play(*words)

    def reopen(self):
        self.game.close()
        self.game = Game.open(self.game.path, self.game.folder)
        return self


def _table(beginning, collection, folder, **how):
    if folder is None:
        return Table(beginning, collection, **how)
    return SavedTable(beginning, folder, collection, **how)


def battle(*forces, folder=None, collection="", own_hands=True, **options):
    beginning = battle_beginning(*forces, **options)
    return _table(beginning, entries(collection), folder, own_hands=own_hands)


def campaign(*teams, spare="", holds=None, rp=0, rules=None, folder=None, uid="test", **house):
    """At the first Upkeep, with teams Red, Blue and so on as t1, t2...

    Each team's first figure is its leader. `holds` gives locations to teams, by kind, and the rest
    stand empty. `spare` is the rest of the collection. With a `folder`, the game is saved there.
    """
    rosters = {f"t{number}": entries(team) for number, team in enumerate(teams, 1)}
    collection = (*(entry for roster in rosters.values() for entry in roster), *entries(spare))
    rules = rules or rules_with(**house)
    table = _table(campaign_beginning(len(teams), rules=rules, uid=uid), collection, folder)

    def enlist(team, entry):
        table.move(("enlist", team, f"c{collection.index(entry) + 1}"))

    table.until("order")
    for team, roster in rosters.items():
        enlist(team, roster[0])
    while table.state.round == 0:
        kind, team = table.prompt.kind, table.prompt.team
        if kind == "staff":
            staff = next(filter(None, (faction_of(e, rules.factions) for e in rosters[team])), None)
            table.play(f"staff {identity(staff)}" if staff else "later")
        else:
            table.play(f"name {COLOURS[int(team[1]) - 1]}" if kind == "name" else "next")
    for team, roster in rosters.items():
        for entry in roster[1:]:
            for _ in range(entry.copies):
                enlist(team, entry)
        table.play(f"set-rp {team} {rp}")
    for place in table.state.locations.values():
        if not table.state.is_headquarters(place):
            table.play(f"set-owner {place.id} {(holds or {}).get(place.kind, 'none')}")
    return table
