"""A war's plan, to accept as it is offered or to change game by game."""

from collections.abc import Iterator
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from heroclix_solo.engine.figures import Roster
from heroclix_solo.engine.history import Step
from heroclix_solo.engine.prompts import Move
from heroclix_solo.engine.text import counted
from heroclix_solo.engine.war import planning
from heroclix_solo.engine.war.drafting import SHAPES
from heroclix_solo.engine.war.state import ENEMY, SIDES, PlannedGame, War
from heroclix_solo.game.figures import PRACTICE
from heroclix_solo.ui.commands import (
    GAME,
    key,
)
from heroclix_solo.ui.dialogs.pick import Action, Pick, run
from heroclix_solo.ui.screens.base.game import GameScreen
from heroclix_solo.ui.theme import ACCENT, BAD, MUTED, side_style
from heroclix_solo.ui.widgets.bracket import Bracket, war_view
from heroclix_solo.ui.widgets.choice_list import ChoiceList, Item
from heroclix_solo.ui.widgets.city_map import CityMap
from heroclix_solo.ui.widgets.columns import Cell
from heroclix_solo.ui.widgets.containers import Horizontal, Vertical
from heroclix_solo.ui.widgets.fitted import Notes
from heroclix_solo.ui.widgets.text import joined, styled

_SHAPES = {2: "one, then the last", 3: "two, then the last", 7: "four, two, then the last"}


class WarPlanScreen(GameScreen):
    BINDINGS = [
        key("g", "games", "Games", "Plan anew, with two, three or seven games"),
        key("s", "size", "Size", "Plan anew, at another size"),
        key("a", "add", "Add", "Add a game"),
        key("o", "opponent", "Opponent", "Have the app command a side"),
        *GAME,
    ]
    MANUAL_PAGE = "war"
    DEFAULT_CSS = """
    WarPlanScreen {
        ChoiceList { height: auto; max-height: 50%; }
        #left { width: 4fr; padding: 0 1; }
        Notes { height: 1fr; }
        &.-tall Notes { height: 8; }
        &.-short Bracket { display: none; }
        CityMap { width: 3fr; }
        &.-wide CityMap { width: 4fr; }
    }
    """

    @property
    def war(self) -> War:
        assert self.game.war
        return self.game.war

    def body(self) -> ComposeResult:
        self.games = ChoiceList[str]()
        yield self.games
        with Horizontal(classes="ruled"):
            with Vertical(id="left"):
                yield Notes()
                yield Bracket()
            yield CityMap()

    def show(self) -> None:
        war = self.war
        items = [Item("", styled("Start the war", ACCENT))]
        for game in war.games.values():
            scenario = war.scenario(game)
            sizes = (styled(str(game.forces[s].points), side_style(s)) for s in SIDES)
            onward = war.onward(game) or "the end"
            cells: list[Cell] = [
                war.place(game),
                scenario.name if scenario else "",
                joined(" v ", sizes),
            ]
            items.append(Item(game.id, f"Phase {game.phase}", [*cells, f"→ {onward}"]))
        self.games.show(items)
        self.games.focus()
        self.city_map.view = war_view(war)
        self.query_one(Bracket).war = war
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        selected = self.games.current.value if self.games.current else ""
        self.city_map.selected = self.query_one(Bracket).selected = selected
        game = self.war.games.get(selected)
        lines = _about_game(self.war, game) if game else self._about_war()
        self.query_one(Notes).notes = [(Content(), line) for line in lines]

    def _about_war(self) -> Iterator[Content]:
        war = self.war
        if fault := next(planning.faults(war), None):
            yield styled(f"It cannot start yet: {fault}.", BAD)
        sides = (
            styled(side.name, side_style(side.id)) + (" (the app)" if side.commander else "")
            for side in war.sides.values()
        )
        yield joined(" v ", sides) + f", in {counted(len(war.games), 'game')}."
        limit = ", up to half again the enemy's points" if war.limited else ""
        yield Content(f"Whoever survives a game, or retreats, joins the next{limit}.")
        yield Content("The last game decides the war.")
        yield styled("Enter on a game changes its forces, site, map or tie.", ACCENT)
        if self.game.header.figures == PRACTICE:
            yield styled("These figures are from the practice collection.", MUTED)
        yield styled("The war is Solo Nexus's. The rules for survivors are partly ours.", MUTED)

    def on_city_map_picked(self, event: CityMap.Picked) -> None:
        self.games.highlighted = [item.value for item in self.games.items].index(event.marker)

    def on_choice_list_chosen(self, event: ChoiceList.Chosen) -> None:
        if game := self.war.games.get(event.value):
            self.ask(Pick(self.war.title(game), list(self._edits(game)), search=False), run)
        else:
            self.play("accept")

    def _edits(self, game: PlannedGame) -> Iterator[Item[Action]]:
        """Yield every way to change a game, each beside the value that it has now."""
        war = self.war

        def picking(verb: str, label: str, now: str, options: dict[str, str]) -> Item[Action]:
            pick = partial(self._pick, label, (verb, game.id), options, now)
            return Item(pick, f"{label}…", [now])

        def typing(verb: str, label: str, now: str) -> Item[Action]:
            return Item(partial(self.type_move, label, (verb, game.id)), f"{label}…", [now])

        for side in SIDES:
            name = war.sides[side].name
            yield Item(partial(self._paste_force, game, side), f"Paste {name}…")
            yield Item(partial(self.play, "rebuild", game.id, side), f"Build {name} again")
        yield picking("site", "Site", war.place(game), {s.name: s.name for s in war.city.sites})
        yield typing("table-map", "Table map", game.table_map or "any")
        scenario, scenarios = war.scenario(game), {s.key: s.name for s in war.charts.scenarios}
        yield picking("scenario", "Scenario", scenario.name if scenario else "", scenarios)
        swap = partial(self.play, "attacker", game.id, ENEMY[game.attacker])
        yield Item(swap, "Switch the attacker", [war.sides[game.attacker].name])
        yield typing("build", "Build total", str(game.build))
        if game.tied_to:
            later = {g.id: war.place(g) for g in war.games.values() if g.phase > game.phase}
            yield picking("tie", "Survivors go to", later[game.tied_to], later)
        yield picking("move-game", "Move to", f"Phase {game.phase}", self._phases())
        yield Item(partial(self.play, "remove-game", game.id), "Remove this game")

    def _phases(self) -> dict[str, str]:
        last = self.war.phases
        phases = {str(phase): f"Phase {phase}" for phase in range(1, last + 1)}
        return phases | {"0": "A new first phase", str(last + 1): "A new last phase"}

    def _pick(self, title: str, move: Move, options: dict[str, str], now: str = "") -> None:
        """`options` has a label for each last word that the move may take."""
        items = [Item(word, label) for word, label in options.items()]
        cursor = next((at for at, item in enumerate(items) if item.label == now), 0)
        self.ask(Pick(title, items, cursor=cursor), partial(self.play, *move))

    def _paste_force(self, game: PlannedGame, side: str) -> None:
        from heroclix_solo.files.lists.team_list import write_list  # late, as in `paste_list`

        def play(roster: Roster) -> Step:
            return self.game.play("force", game.id, side, *write_list(roster).splitlines())

        self.paste_list(f"{self.war.sides[side].name} at {self.war.place(game)}", play)

    def action_games(self) -> None:
        shapes = {str(n): f"{n} games: {_SHAPES[n]}" for n in sorted(SHAPES)}
        self._pick("Plan anew, with new forces", ("games",), shapes)

    def action_size(self) -> None:
        now = str(next(iter(self.war.games.values())).build)
        text = "The points a side in the first games. All forces are built again."
        self.type_move("Plan anew", ("size",), text, now)

    def action_add(self) -> None:
        self._pick("Add a game to", ("add-game",), self._phases())

    def action_opponent(self) -> None:
        menus = (menu for menu in self.menus() if menu.verb in ("commander", "difficulty"))
        self.pick("Who commands?", (choice for menu in menus for choice in menu.choices()))


def _about_game(war: War, game: PlannedGame) -> Iterator[Content]:
    for side, force in game.forces.items():
        figures = ", ".join(f"{each.label} {each.cost_text}" for each in force.figures) or "nobody"
        joining = " and the survivors" if war.feeders(game) else ""
        yield styled(f"{force.name}: ", side_style(side)) + f"{figures}{joining}."
    if scenario := war.scenario(game):
        yield styled(f"{scenario.name}: ", ACCENT) + scenario.about
        if not scenario.treats_all_alike:
            yield styled("Attacker: ", ACCENT) + game.forces[game.attacker].name
    yield styled("Map: ", ACCENT) + (game.table_map or "any")
