"""Tonight's battle: two forces from the collection, a scenario, a place and the weather."""

from collections.abc import Callable, Iterator

from attrs import evolve
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from heroclix_solo.engine.battle import threat
from heroclix_solo.engine.battle.scenarios import how_to_win
from heroclix_solo.engine.battle.weather import notable_weather
from heroclix_solo.engine.catalogue import Offer
from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.figures import RANKS, Roster
from heroclix_solo.files.city import new_york
from heroclix_solo.files.lists.team_list import write_list
from heroclix_solo.game import figures
from heroclix_solo.game.record import recall_record
from heroclix_solo.game.remembered import TONIGHT, recall_settings
from heroclix_solo.game.settings import Settings, settings_for
from heroclix_solo.game.starting import read_offers
from heroclix_solo.game.surprise import Deal, deal_battle, with_force_rebuilt, with_sides_swapped
from heroclix_solo.ui.commands import CLOSE, key
from heroclix_solo.ui.messages import Play
from heroclix_solo.ui.page import Page
from heroclix_solo.ui.screens.base.menu import Empty
from heroclix_solo.ui.screens.start.force_box import ForceBox, listed_name
from heroclix_solo.ui.screens.start.forces import ForcesScreen
from heroclix_solo.ui.screens.start.options import OptionsPage
from heroclix_solo.ui.theme import ACCENT, MUTED, set_border, side_style
from heroclix_solo.ui.widgets.city_map import CityMap, MapView, Marker
from heroclix_solo.ui.widgets.columns import Cell, Table
from heroclix_solo.ui.widgets.fitted import Words
from heroclix_solo.ui.widgets.letters import Banner, BigText
from heroclix_solo.ui.widgets.scenario import ScenarioSheet
from heroclix_solo.ui.widgets.text import initials, joined, shortened, styled

# Changing one of these settings deals new forces. Any other leaves the forces as they are.
DEALT_BY = ("build", "scenario", "difficulty", "opponent")
PRACTICE = "These are practice figures, with made-up costs. Collection takes your own."


class Lineup(Vertical):
    """One force of a deal: the figures to fetch, and how it wins."""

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
        part = "To win: "
        if scenario and not scenario.treats_all_alike:
            part = "Attack: " if index == 0 else "Defend: "
        aim = styled(part, side_style(force.id)) + how_to_win(deal.setup, force.id)
        self.query_one("#aim", Static).update(aim)

    def _rows(self, deal: Deal, index: int) -> Iterator[list[Cell]]:
        wide = self.screen.has_class("-wide")
        for entry in deal.rosters[index].entries:
            rank = RANKS[entry.rank] if wide and entry.rank else entry.rank
            number = entry.number and f"#{entry.number}"
            origin = f"{entry.set if wide else initials(entry.set)} {number}".strip()
            yield [
                listed_name(entry).stylize("bold"),
                styled(rank or "", MUTED),
                entry.figure("").cost_text,
                styled(origin, MUTED),
                entry.role if wide and entry.role else "",
            ]


def _short_list(roster: Roster) -> str:
    """Write a built force as a list, without the details that only served to build it."""
    entries = (evolve(entry, side=None, tags=(), staff=None) for entry in roster.entries)
    return write_list(evolve(roster, entries=tuple(entries)))


class DealEditor(ForcesScreen):
    """The two forces of a deal, in boxes as for a quick battle. `then` takes the changed deal."""

    TITLE = "Tonight's battle · forces"
    BUTTON, FOCUSED_BUTTON = "^s Done", "▸ Enter takes these forces"

    def __init__(self, deal: Deal, then: Callable[[Deal], None]) -> None:
        super().__init__([_short_list(roster) for roster in deal.rosters])
        self._deal, self._then = deal, then

    def _edited(self) -> Deal:
        """Return the deal with the boxes' forces, unless they cannot play its scenario."""
        pairs = zip(self.filled_boxes(), self._deal.rosters, strict=True)
        rosters = tuple(old if box.area.text == box.given else box.roster() for box, old in pairs)
        return evolve(self._deal, rosters=rosters, shortfall="", edited=True)

    def summary(self) -> str:
        return self._edited().setup.size

    def finish(self) -> None:
        self._then(self._edited())
        self.dismiss()

    async def add_box(self) -> ForceBox:
        raise Problem("This battle has two forces. Ctrl+O can empty a box for another list.")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("add", "options")


class TonightScreen(Page):
    BINDINGS = [
        key("enter,space", "start", "Start", "Start the battle"),
        key("d", "deal", "Deal again", "Deal other forces and another scenario"),
        key("1", "rebuild(0)", "", "Build another force on the left"),
        key("2", "rebuild(1)", "", "Build another force on the right"),
        key("e", "edit", "Edit", "Edit a force, or bring one of your own"),
        key("o,ctrl+t", "options", "Options", "Size, scenario, opponent and difficulty"),
        key("s", "swap", "Swap", "Take the other force, and give the app yours"),
        key("u", "undo", "Undo", "Go back to the deal before"),
        CLOSE,
    ]
    MANUAL_PAGE, TITLE = "scenarios", "Tonight's battle"
    DEFAULT_CSS = """
    TonightScreen {
        #deal > BigText { height: 1fr; max-height: 7; color: $primary; }
        #pitch { text-align: center; text-style: italic; }
        #threat { text-align: center; color: $accent; }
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

    def __init__(self, source: str = "") -> None:
        """`source` says where the figures come from, if not from the usual place."""
        super().__init__()
        self._source = source
        self._score = ""  # the player's record, in words
        self.deals: list[Deal] = []  # The one on show is last, and Undo goes back through the rest.
        self._notices: list[str] = []
        self._settings = recall_settings(self.folder, TONIGHT, self._notices)
        self._offers: list[Offer] = []  # the figures, which the first deal reads

    def body(self) -> ComposeResult:
        yield Empty()
        with Vertical(id="deal"):
            yield BigText()
            yield Words(id="pitch")
            yield Words(id="threat")
            yield Horizontal(Lineup(classes="box"), Lineup(classes="box"), id="lineups")
            with Horizontal(id="table"):
                yield ScenarioSheet()
                yield CityMap()
            yield Words(id="short")

    def on_mount(self) -> None:
        self.action_deal()

    def on_resize(self) -> None:
        self.call_later(self._show)

    def action_deal(self) -> None:
        try:
            if not self._offers:
                self._settings = evolve(
                    self._settings, source=self._source or figures.default_source(self.folder)
                )
                self._offers = read_offers(self.folder, self._settings, self._notices)
            self.deals.append(deal_battle(self.folder, self._offers, self._settings, self._notices))
            self._score = recall_record(self.folder, self._notices).score
            self.query_one(Empty).show("")
        except Problem as problem:
            self.query_one(Empty).show("No battle yet", problem.told())
            self.deals.clear()
        self.warn(self._notices)
        self._notices.clear()
        self._show()

    def _show(self) -> None:
        self.refresh_bindings()
        if not self.deals:
            return
        deal = self.deals[-1]
        setup, scenario = deal.setup, deal.setup.scenario
        assert scenario  # Every deal has one.
        self.title = f"Tonight's battle · {scenario.name} at {setup.place}"
        difficulty: list[str] = [force.difficulty for force in setup.forces if force.commander]
        if setup.threat:
            difficulty = [f"Threat {setup.threat.percent}"]
        self.sub_title = " · ".join([setup.size, *difficulty])
        self.write(
            "threat", f"Threat {threat.described(setup)} {self._score}" if setup.threat else ""
        )
        self.query_one("#deal > BigText", BigText).text = scenario.name
        attacker, defender = scenario.attacker.share, scenario.defender.share
        odds = f"\nIt is fought at {attacker} points to {defender}." if attacker != defender else ""
        self.write("pitch", scenario.about + odds)

        rows = max(len(roster.entries) for roster in deal.rosters)
        # A lineup needs 4 more lines for its border and its aim, and 4 for its name in large.
        self.query_one("#lineups").styles.height = rows + (8 if self.tall else 4)
        for index, lineup in enumerate(self.query(Lineup)):
            lineup.show(deal, index)

        weather = notable_weather(deal.settings.rules.charts, setup.weather)
        lines = [
            ("Set-up", scenario.deployment or "Starting areas."),
            *((each.name, each.text) for each in weather),
        ]
        self.query_one(ScenarioSheet).show(lines, setup.forces, scenario)
        site = [site.name for site in new_york().sites].index(setup.place)
        marker = Marker("", site, None, (setup.place,))
        self.query_one(CityMap).view = MapView(new_york(), (marker,))

        practice = PRACTICE if deal.settings.source == figures.PRACTICE else ""
        self.write("short", joined("\n", (deal.shortfall, practice)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "undo":
            return len(self.deals) > 1
        if not self.deals:
            return action not in ("start", "rebuild", "edit", "swap")
        return action != "swap" or any(force.commander for force in self.deals[-1].setup.forces)

    def _turn_to(self, deal: Deal) -> None:
        self.deals.append(deal)
        self._show()

    def action_rebuild(self, index: int) -> None:
        with self.problems_shown():
            self._turn_to(with_force_rebuilt(self.deals[-1], index, self.folder, self._offers))

    def action_swap(self) -> None:
        with self.problems_shown():
            self._turn_to(with_sides_swapped(self.deals[-1], self._offers))

    def action_edit(self) -> None:
        self.app.push_screen(DealEditor(self.deals[-1], self._turn_to))

    def action_undo(self) -> None:
        self.deals.pop()
        self._show()

    def action_options(self) -> None:
        page = OptionsPage(self._settings)
        self.app.push_screen(page, lambda _: self._adopt(page.settings))

    def _adopt(self, new: Settings) -> None:
        """Apply changed settings to the deals, and deal again if the forces depend on them."""
        old, self._settings = self._settings, new
        deals_again = not self.deals or old.rules.charts != new.rules.charts
        for name in settings_for("battle"):
            if old.value(name) != new.value(name):
                if name in DEALT_BY:
                    deals_again = True
                else:
                    text = new.written(name)
                    self.deals = [
                        evolve(deal, settings=deal.settings.changed(name, text))
                        for deal in self.deals
                    ]
        if deals_again or old.rules.factions != new.rules.factions:
            self._offers = []
            self.action_deal()
        self._show()

    def action_start(self) -> None:
        with self.problems_shown():
            self.post_message(Play(self.deals[-1].start(self.folder)))
