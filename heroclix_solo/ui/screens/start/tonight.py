"""Tonight's battle: two forces from the collection, a scenario, a place and the weather."""

from collections.abc import Iterator
from functools import cached_property, partial
from math import ceil

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from heroclix_solo.engine.battle.scenarios import how_to_win
from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.figures import RANKS, Roster
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.city import new_york
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.lists.team_list import read_list, write_list
from heroclix_solo.game import figures
from heroclix_solo.game.figures import owned_figures
from heroclix_solo.game.surprise import Deal, Dealer
from heroclix_solo.ui import commands
from heroclix_solo.ui.dialogs.ask import Write
from heroclix_solo.ui.dialogs.pick import Action, Pick, run
from heroclix_solo.ui.messages import Play
from heroclix_solo.ui.page import Page
from heroclix_solo.ui.screens.base.menu import Empty
from heroclix_solo.ui.screens.start.battle_options import RANDOM, Options, OptionsPage
from heroclix_solo.ui.screens.start.editing import force_items, known_forces
from heroclix_solo.ui.screens.start.force_box import listed_name
from heroclix_solo.ui.theme import ACCENT, MUTED, colour_of, set_border, side_style
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.city_map import CityMap, MapView, Marker
from heroclix_solo.ui.widgets.columns import Cell, Table
from heroclix_solo.ui.widgets.letters import Banner, BigText
from heroclix_solo.ui.widgets.scenario import ScenarioSheet
from heroclix_solo.ui.widgets.text import initials, joined, shortened, styled

DEALT_BY = {"build", "scenario", "difficulty", "opponent", "weather", "rule_file"}
PRACTICE = "These are practice figures, with made-up costs. Collection takes your own."


class Lineup(Vertical):
    """A force: whom to fetch, and how it wins."""

    DEFAULT_CSS = """
    Lineup {
        width: 1fr;
        height: 100%;
        Banner { margin-bottom: 1; }
        Table { height: 1fr; }
    }
    """

    def compose(self) -> ComposeResult:
        yield Banner(classes="if-tall")
        yield Table()
        yield Static(id="aim")

    def show(self, deal: Deal, index: int) -> None:
        force = deal.setup.forces[index]
        self.query_one(Banner).show(force.name, force.id)
        set_border(self, force.id)
        name = shortened(force.name, max(80, self.app.size.width) // 2 - 14)
        self.border_title = styled(name, side_style(force.id)) + f" · {force.points}"
        who = f"the app ({force.commander})" if force.commander else "you"
        self.border_subtitle = Content.assemble(f"{who} · ", (str(index + 1), ACCENT), " New force")
        self.query_one(Table).rows = list(self._rows(deal, index))
        scenario = deal.setup.scenario
        alike = not scenario or scenario.treats_all_alike
        part = styled(
            "To win: " if alike else ("Attack: ", "Defend: ")[index], side_style(force.id)
        )
        self.query_one("#aim", Static).update(part + how_to_win(deal.setup, force.id))

    def _rows(self, deal: Deal, index: int) -> Iterator[list[Cell]]:
        """Bars show who the heavy hitters are, unless sets are needed to tell figures apart."""
        wide = self.screen.has_class("-wide")
        everyone = [entry for roster in deal.rosters for entry in roster.entries]
        dearest = max(1, *(entry.figure("").cost for entry in everyone))
        for entry in deal.rosters[index].entries:
            figure = entry.figure("")
            if any(each.set or each.number for each in everyone):
                number = entry.number and f"#{entry.number}"
                name = entry.set if wide else initials(entry.set)
                last = styled(f"{name} {number}".strip(), MUTED)
            else:
                bar = "▬" * ceil((16 if wide else 6) * figure.cost / dearest)
                last = styled(bar, colour_of(deal.setup.forces[index].id))
            rank = styled(RANKS[entry.rank] if wide and entry.rank else entry.rank or "", MUTED)
            role = entry.role if wide and entry.role else ""
            yield [listed_name(entry).stylize("bold"), rank, figure.cost_text, last, role]


class TonightScreen(Page):
    BINDINGS = commands.TONIGHT
    MANUAL_PAGE, TITLE = "scenarios", "Tonight's battle"
    DEFAULT_CSS = """
    TonightScreen {
        #deal > BigText { height: 1fr; max-height: 7; color: $primary; }
        #pitch { text-align: center; text-style: italic; }
        #deal { overflow-y: auto; }
        #table { height: auto; padding: 0 1; }
        #table ScenarioSheet { width: 1fr; }
        CityMap { display: none; }
        #short { padding: 0 1; color: $warning; }

        &.-tall #deal > BigText { height: 5; margin: 1 0; }
        &.-tall #pitch { margin-bottom: 1; }
        &.-tall #table { height: 1fr; min-height: 7; }
        &.-tall ScenarioSheet { margin-top: 1; }
        &.-tall.-wide CityMap { display: block; width: 44; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self.deals: list[Deal] = []  # the one on show is last
        usual = {"scenario": RANDOM, "weather": "on", "opponent": "on"}
        self.options = Options("tonight").recalled(self.folder, **usual)

    @cached_property
    def _dealer(self) -> Dealer:
        return Dealer(self.folder, self.options.rules, figures.default_source(self.folder))

    def body(self) -> ComposeResult:
        yield Empty()
        with Vertical(id="deal"):
            yield BigText()
            yield Static(id="pitch", markup=False)
            yield Horizontal(Lineup(classes="box"), Lineup(classes="box"), id="lineups")
            with Horizontal(id="table"):
                yield ScenarioSheet()
                yield CityMap()
            yield Static(id="short", markup=False)

    def on_mount(self) -> None:
        self.action_deal()

    def on_resize(self) -> None:
        self.call_later(self._show)

    def _dealer_as_set(self) -> Dealer:
        dealer, options, house = self._dealer, self.options, self.options.rules.house
        dealer.rules, dealer.size = options.rules, options.build
        dealer.scenario, dealer.turn_limit = options.scenario or None, options.turn_limit
        dealer.difficulty, dealer.weather = house.difficulty, house.weather
        dealer.opponents = None if house.opponent else ()
        dealer.counts_tokens = options.own_tokens
        return dealer

    def action_deal(self) -> None:
        try:
            self.deals.append(self._dealer_as_set().deal())
            self.query_one(Empty).show("")
        except Problem as problem:
            told = problem.told() if isinstance(problem, BadFile) else str(problem)
            self.query_one(Empty).show("No battle yet", told)
            self.deals.clear()
        self._show()

    def _show(self) -> None:
        self.refresh_bindings()
        if not self.deals or not (scenario := self.deals[-1].setup.scenario):
            return
        deal, setup = self.deals[-1], self.deals[-1].setup
        self.title = f"Tonight's battle · {scenario.name} at {setup.place}"
        difficulty = [force.difficulty for force in setup.forces if force.commander]
        self.sub_title = " · ".join([f"build total {setup.build:,}", *difficulty])
        self.query_one("#deal > BigText", BigText).text = scenario.name
        self.query_one("#pitch", Static).update(scenario.about)

        rows = max(len(roster.entries) for roster in deal.rosters)
        # With its border and how to win, and in a tall terminal its name.
        self.query_one("#lineups").styles.height = rows + (8 if self.has_class("-tall") else 4)
        for index, lineup in enumerate(self.query(Lineup)):
            lineup.show(deal, index)

        weather = [each for each in deal.weather if each.name != "Clear"] or deal.weather
        lines = [
            ("Set-up", scenario.deployment or "Starting areas."),
            *((each.name, each.text) for each in weather),
        ]
        self.query_one(ScenarioSheet).brief(lines, {f.name: f.id for f in setup.forces}, scenario)
        site = [site.name for site in new_york().sites].index(setup.place)
        marker = Marker("", site, None, (setup.place,))
        self.query_one(CityMap).view = MapView(new_york(), (marker,))

        practice = PRACTICE if self._dealer.source == figures.PRACTICE else ""
        short = self.query_one("#short", Static)
        short.update(joined("\n", (deal.short, practice)))
        short.display = bool(deal.short or practice)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "undo":
            return len(self.deals) > 1
        if not self.deals:
            return action not in ("start", "rebuild", "edit", "swap")
        return action != "swap" or any(force.commander for force in self.deals[-1].setup.forces)

    def _turn_to(self, deal: Deal) -> None:
        self.deals.append(deal)
        self._show()

    def _put(self, index: int, roster: Roster) -> None:
        self._turn_to(self._dealer_as_set().replace(self.deals[-1], index, roster))

    def action_rebuild(self, index: int) -> None:
        with self.problems_shown():
            self._turn_to(self._dealer.rebuild(self.deals[-1], index))

    def action_swap(self) -> None:
        deal = self.deals[-1]
        pairs = zip(deal.setup.forces, reversed(deal.setup.forces), strict=True)
        forces = (evolve(f, commander=o.commander, difficulty=o.difficulty) for f, o in pairs)
        self._turn_to(evolve(deal, setup=evolve(deal.setup, forces=tuple(forces))))

    def action_edit(self) -> None:
        items: list[Item[Action]] = []
        for index, roster in enumerate(self.deals[-1].rosters):
            edit = partial(self._type, index, write_list(roster).strip())
            items.append(Item(edit, f"Edit {roster.name}"))
            items.append(Item(partial(self._replace, index), f"Replace {roster.name}"))
        self.ask(Pick("Change a force", items), run)

    def _replace(self, index: int) -> None:
        forces = known_forces(self.folder)
        paste = partial(self._type, index, "")
        if not forces:
            return paste()
        items = force_items(forces, partial(self._put, index))
        items.insert(0, Item(paste, "Paste a list…"))
        return self.ask(Pick("Recent and kept forces", items), run)

    def _type(self, index: int, text: str) -> None:
        name = self.deals[-1].rosters[index].name if text else "Your force"

        def put(typed: str) -> None:
            notices: list[str] = []
            reading = read_list(typed, owned_figures(self.folder, notices))
            self._put(index, reading.roster(reading.title or name))
            self.say(" ".join([*notices, *reading.warnings]), bad=True)

        self.app.push_screen(Write(name, put, "One figure a line, as in “V Batman 116”.", text))

    def action_undo(self) -> None:
        self.deals.pop()
        self._show()

    def action_options(self) -> None:
        """The forces stay, unless a setting that they were dealt by has changed."""
        before = self.options.written()

        def closed(_: None) -> None:
            changed = set(self.options.changed_since(before))
            if changed & DEALT_BY or not self.deals:
                self.action_deal()
            elif changed:
                self._put(0, self.deals[-1].rosters[0])

        self.app.push_screen(OptionsPage(self.options), closed)

    def action_start(self) -> None:
        with self.problems_shown():
            game = self._dealer.start(self.deals[-1])
            self.post_message(Play(game))
            game.prefer(self.options.own_dice, self.options.own_cards)
