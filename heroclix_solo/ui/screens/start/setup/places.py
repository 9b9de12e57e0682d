"""The city, and the locations on it."""

import asyncio
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from textual.app import ComposeResult

from heroclix_solo.engine.campaign import opening, planning
from heroclix_solo.engine.campaign.benefits import benefit_text
from heroclix_solo.engine.campaign.state import Campaign, Location
from heroclix_solo.engine.city.city import City
from heroclix_solo.engine.text import listing, one_line
from heroclix_solo.files.city import namings, new_york, read_city
from heroclix_solo.game.starting import default_name
from heroclix_solo.ui.dialogs.ask import Ask
from heroclix_solo.ui.dialogs.choose_file import ChooseFile
from heroclix_solo.ui.dialogs.figure_form import optional_name
from heroclix_solo.ui.dialogs.pick import Action, Pick, run
from heroclix_solo.ui.screens.base.menu import MenuItem
from heroclix_solo.ui.screens.start.setup.page import MapFile, SetupPage, plan_view
from heroclix_solo.ui.theme import side_style
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.city_map import CityMap
from heroclix_solo.ui.widgets.text import styled


class MapPage(SetupPage):
    NAME = "Map"
    ABOUT = "Each team has a Headquarters. The other locations are dealt at random."
    DEFAULT_CSS = "MapPage #panes #menu { max-width: 36; }"

    # While a place is being moved, this is its index, and the menu lists the city's sites.
    _moving: int | None = None
    _reading = ""  # While a map is being read, this is its file's name.

    def aside(self) -> ComposeResult:
        yield CityMap(id="aside")

    def items(self) -> Sequence[MenuItem]:
        if self._reading:
            about = "A large map takes a while."
            return [MenuItem(self.show, f"Reading {self._reading}…", barred=True, about=about)]
        if self._moving is None:
            return super().items()
        return self._site_items(self._moving)

    def _site_items(self, moving: int) -> list[MenuItem]:
        """Return a row for each site that the place could move to."""
        campaign = planning.preview(self.setup.plan)
        name = campaign.label(list(campaign.locations.values())[moving])
        about = f"Enter puts {name} here. Esc leaves it where it was."

        def put(site: int) -> None:
            self.setup.change(planning.moved, moving, site)
            self.action_back()

        sites = enumerate(campaign.city.sites)
        return [MenuItem(partial(put, at), site.name, about=about) for at, site in sites]

    def choices(self) -> Sequence[MenuItem]:
        campaign = planning.preview(self.setup.plan)
        city, locations = campaign.city, campaign.locations.values()
        about = f"Enter loads your own map from GeoJSON. {city.credit}"
        return [
            MenuItem(
                self._pick_city, f"City: {city.name}", note="or a map of your own", about=about
            ),
            *self._naming_items(),
            *(self._place_item(campaign, at, place) for at, place in enumerate(locations)),
            MenuItem(self._pick_kind, "Add a location", about="Any kind can appear many times."),
        ]

    def _naming_items(self) -> list[MenuItem]:
        """Return a row that chooses which property names the districts, if the file has any."""
        file = self.setup.map_file
        if file is None or not file.namings:
            return []
        samples = {key: one_line(", ".join(values)) for key, values in file.namings.items()}
        items = [Item(key, one_line(key), [values]) for key, values in samples.items()]

        def pick() -> None:
            dialog = Pick("Name the districts by", items, cursor=[*samples].index(file.named_by))
            self.ask(dialog, partial(self._read, file.path))

        about = f"{samples[file.named_by]}\nEnter takes the names from another property."
        return [MenuItem(pick, f"Districts named by: {one_line(file.named_by)}", about=about)]

    def _place_item(self, campaign: Campaign, at: int, place: Location) -> MenuItem:
        site = campaign.city.sites[place.site].name
        table = f", on the table map {place.table_map}" if place.table_map else ""
        more = " or moves it" if campaign.is_headquarters(place) else ", moves it or removes it"
        return MenuItem(
            partial(self._edit, campaign, at, place),
            styled(campaign.label(place), side_style(place.owner)),
            note=" · ".join(filter(None, [site, place.table_map])),
            about=f"{campaign.mission_at(place).name} at {site}{table}.\n"
            f"Enter names it, notes its table map{more}.",
        )

    def _row(self, place: int) -> int:
        """Return a place's row in the list. The places come last, just above "Add a location"."""
        return len(self.items()) - 1 - len(self.setup.plan.every_place) + place

    def explain(self) -> None:
        """Mark the cursor's place on the map. A place that is being moved follows the cursor."""
        super().explain()
        plan, cursor = self.setup.plan, self.menu.highlighted or 0
        if self._moving is None:
            chosen = cursor - self._row(0)
        else:
            plan, chosen = planning.moved(plan, self._moving, cursor), self._moving
        picture = self.query_one(CityMap)
        picture.view = plan_view(plan)
        # Nothing is selected while the cursor is on a row that is no place.
        places = list(planning.preview(plan).locations)
        picture.selected = places[chosen] if 0 <= chosen < len(places) else None

    def on_city_map_picked(self, event: CityMap.Picked) -> None:
        if self._moving is None:
            places = list(planning.preview(self.setup.plan).locations)
            self.show(self._row(places.index(event.marker)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Stay on the page while a map is being read, since leaving would lose it."""
        waits = bool(self._reading) and action in ("turn", "start")
        return not waits and super().check_action(action, parameters)

    def action_back(self) -> None:
        """While a place is being moved, Esc only goes back to the list of places."""
        moving, self._moving = self._moving, None
        if moving is None:
            super().action_back()
        else:
            self.show(self._row(moving))

    def _edit(self, campaign: Campaign, at: int, place: Location) -> None:
        """Offer what can be done with a place. `at` is its index among the plan's places."""
        change = self.setup.change

        def move() -> None:
            self._moving = at
            self.show(place.site)

        def name() -> None:
            text = "Left empty, it has its usual name."
            dialog = Ask("The location's name", optional_name, text, place.name)
            self.ask(dialog, lambda typed: change(planning.named, at, typed))

        def table() -> None:
            text = "The printed map that you lay out for its battles."
            dialog = Ask("Table map", optional_name, text, place.table_map)
            self.ask(dialog, lambda typed: change(planning.with_table_map, at, typed))

        items: list[Item[Action]] = [
            Item(name, "Name it", key="n"),
            Item(table, "Note its table map", note=place.table_map or "the printed one", key="t"),
            Item(move, "Move it", note=campaign.city.sites[place.site].name, key="m"),
        ]
        if not campaign.is_headquarters(place):
            items.append(Item(partial(change, planning.without_place, at), "Remove it", key="r"))
        self.ask(Pick(campaign.label(place), items), run)

    def _pick_kind(self) -> None:
        rules = self.setup.plan.rules
        items = []
        for kind in opening.location_kinds(rules):
            gains = listing(map(benefit_text, rules.missions[kind].benefits), "or")
            items.append(
                Item(kind, rules.missions[kind].name, note=f"for {gains}" if gains else "")
            )
        text = "The house rules can bring in more kinds, such as the Mall."
        dialog = Pick("Add a location", items, text)
        self.ask(dialog, lambda kind: self.setup.change(planning.with_place, kind))

    def _pick_city(self) -> None:
        def choose() -> None:
            text = "A GeoJSON file with polygons. Its named points become sites."
            self.ask(ChooseFile("Your own map", Path, text), self._read)

        if self.setup.plan.city == new_york():
            choose()
            return
        items: list[Item[Action]] = [
            Item(choose, "Another map of your own"),
            Item(partial(self._adopt, new_york()), "New York"),
        ]
        self.ask(Pick("City", items), run)

    def _read(self, path: Path, named_by: str | None = None) -> None:
        """Read a map in a thread, since a large one takes seconds."""

        async def read() -> None:
            with self.problems_shown():
                warnings: list[str] = []
                city = await asyncio.to_thread(read_city, path, warnings, named_by)
                self.warn(warnings)
                found = await asyncio.to_thread(namings, path)
                self._adopt(city, MapFile(path, found, named_by or next(iter(found), "")))
            self._reading = ""
            self.show(1)  # The cursor goes to the city's row.

        self._reading = one_line(path.name)
        self.run_worker(read(), exclusive=True)

    def _adopt(self, city: City, file: MapFile | None = None) -> None:
        """Move the campaign to a city, and rename it unless the player chose its name."""
        self.setup.map_file = file
        plan = self.setup.plan
        if plan.name.rstrip(" 0123456789") == default_name(plan.city):
            self.setup.rename(default_name(city))
        self.setup.change(planning.with_city, city)
