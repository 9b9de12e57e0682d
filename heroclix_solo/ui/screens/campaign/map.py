"""The campaign map, beside whatever is asked."""

from textual.app import ComposeResult
from textual.content import Content

from heroclix_solo.engine.campaign.benefits import benefit_text
from heroclix_solo.engine.campaign.captives import Place, held_in
from heroclix_solo.engine.campaign.pressure import threat_of
from heroclix_solo.engine.campaign.state import Campaign, Neighbourhood
from heroclix_solo.engine.campaign.turf import footholds
from heroclix_solo.engine.prompts import Choice, Prompt
from heroclix_solo.engine.text import listing
from heroclix_solo.ui import news
from heroclix_solo.ui.commands import (
    GO_ON,
    PROMPT,
    arrows,
    key,
)
from heroclix_solo.ui.listings import Listing, prompt_listing
from heroclix_solo.ui.messages import Pointed
from heroclix_solo.ui.screens.campaign.base import CampaignScreen
from heroclix_solo.ui.theme import MUTED, side_style
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.city_map import CAPTIVE, LOCATION, CityMap, campaign_view
from heroclix_solo.ui.widgets.containers import Horizontal, Vertical
from heroclix_solo.ui.widgets.fitted import Notes, Words
from heroclix_solo.ui.widgets.prompt import PromptPanel
from heroclix_solo.ui.widgets.teams import MemberTable, Standings
from heroclix_solo.ui.widgets.text import joined, styled


class MapScreen(CampaignScreen):
    BINDINGS = [
        GO_ON,
        key("left", "point(-1)"),
        arrows(
            key("right", "point(1)", "Places", "Move between the places on the map", priority=True)
        ),
        key("enter", "open_place", "", priority=True),
        *PROMPT,
    ]
    DEFAULT_CSS = """
    MapScreen {
        #caption, #mission { height: 3; padding: 0 1; }
        #legend { height: 1; padding: 0 1; color: $muted; }
        #right { border-left: solid $faint; padding: 0 0 0 1; }
        #asked { height: 1fr; }
        Standings { dock: bottom; max-height: 6; }
        MemberTable, #lately { margin: 1 0; }
        MemberTable { height: 1fr; max-height: 11; }
        &.-tall Standings { max-height: 9; }
        &.-wide #left { width: 5fr; }
        &.-wide #right { width: 4fr; }
    }
    """

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="left"):
                yield CityMap()
                yield Words(id="legend")
                yield Words(id="caption")
                yield Words(id="mission", classes="if-tall")
            with Vertical(id="right"):
                with Vertical(id="asked"):
                    yield PromptPanel()
                    yield MemberTable().add_class("if-tall")
                    yield Notes(latest=True, title="Lately", id="lately", classes="spare")
                yield Standings()

    def titles(self) -> tuple[str, str]:
        title, saved = super().titles()
        threats = (threat_of(self.campaign, team) for team in self.campaign.standing)
        shown = ", ".join(str(threat) for threat in threats if threat)
        return title, f"Threat {shown} · {saved}" if shown else saved

    def show(self) -> None:
        campaign, prompt = self.campaign, self.game.prompt
        if self.due:
            self.prompt_panel.show(
                self.game, self._within_reach(prompt) if prompt and campaign.turf else None
            )
        else:
            self.prompt_panel.show(self.game, Listing([]), "Press Space to go back.")
        self.city_map.view = campaign_view(campaign, self._places_listed())
        legend = self.query_one("#legend", Words)
        legend.update(f"Bright: attack  {LOCATION} location  {CAPTIVE} captive")
        legend.display = bool(campaign.turf)
        asked = campaign.teams.get(prompt.team or "") if prompt else None
        self.query_one(MemberTable).show(campaign, asked or next(iter(campaign.teams.values())))
        self.query_one("#lately", Notes).notes = news.lately(self.game)
        self.standings.show(campaign)
        self._follow_list()

    def _within_reach(self, prompt: Prompt) -> Listing | None:
        """Return the missions without the turf that is too far off, which the map shows."""
        if prompt.kind != "mission" or prompt.team is None:
            return None
        campaign, items = self.campaign, prompt_listing(self.game, prompt).items
        far = {area.id for area in campaign.turf if not footholds(campaign, area, prompt.team)}
        return Listing([i for i in items if not (i.barred and _subject(i) in far)])

    def _places_listed(self) -> dict[str, int]:
        """Return each place that an open choice concerns, with that choice's row."""
        rows = enumerate(self.prompt_panel.choices.items)
        return {_subject(i): at for at, i in rows if _subject(i) in self._places and not i.barred}

    @property
    def _places(self) -> list[str]:
        return [area.id for area in self.campaign.turf] or list(self.campaign.locations)

    def on_option_list_option_highlighted(self) -> None:
        self._follow_list()

    def _follow_list(self) -> None:
        """Mark the place of the choice at the cursor, and describe its mission."""
        item = self.prompt_panel.choices.current
        self._select(_subject(item))
        detail = item.value.detail if item and item.cells and isinstance(item.value, Choice) else ""
        self.query_one("#mission", Words).update(detail, layout=False)

    def _select(self, place: str) -> None:
        """Mark a place on the map, and describe it below."""
        self.city_map.selected = place
        hint = styled("Press ← or → to name each place.", MUTED)
        listed = place == _subject(self.prompt_panel.choices.current)
        caption = _about(self.campaign, place, listed) if place in self._places else hint
        self.query_one("#caption", Words).update(caption, layout=False)

    def _point_at(self, place: str) -> None:
        """Mark a place, and move the list's cursor to it if it is listed."""
        self._select(place)
        if place in self._places_listed():
            self.prompt_panel.choices.highlighted = self._places_listed()[place]

    def action_point(self, step: int) -> None:
        places, here = self._places, self.city_map.selected
        self._point_at(places[(places.index(here) + step) % len(places) if here in places else 0])

    def on_city_map_picked(self, event: CityMap.Picked) -> None:
        """The first click points at a place, and the second acts there."""
        if event.marker != self.city_map.selected:
            self._point_at(event.marker)
            self.post_message(Pointed())
        elif event.marker in self._places_listed():
            self.prompt_panel.choices.action_select()
        else:
            self.action_open_place()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action != "open_place":
            return super().check_action(action, parameters)
        if not self.query_one_optional(CityMap):  # the key bar asks before it is composed
            return False
        place, item = self.city_map.selected, self.prompt_panel.choices.current
        # Enter opens a place only where it would not choose the same one from the list.
        return place in self._places and place != _subject(item)

    def action_open_place(self) -> None:
        place = self.city_map.selected or ""
        self.about(place, _about(self.campaign, place).plain.partition(" · ")[0])


def _subject(item: Item[object] | None) -> str:
    return item.value.subject if item and isinstance(item.value, Choice) else ""


def _about(campaign: Campaign, id_: str, listed: bool = False) -> Content:
    """Return a line that names a place, and what it offers. A `listed` one's row has the rest."""
    place: Place
    if id_ in campaign.locations:
        place = campaign.locations[id_]
        name, locations = campaign.label(place), [place]
        facts = [campaign.city.sites[place.site].name]
    else:
        place = campaign.neighbourhood(id_)
        name, locations = place.name, campaign.locations_in(place)
        facts = ["" if place.borough in name else place.borough, *map(campaign.label, locations)]
    if not listed:
        facts.append(f"held by {campaign.teams[place.holder].name}" if place.holder else "empty")
    if not listed and (captives := held_in(campaign, place)):
        facts.append(f"captive: {listing(member.figure.label for _, member in captives)}")
    if isinstance(place, Neighbourhood) and place.favour:
        facts.append(f"{place.favour.name}: {place.favour.rule}")
    for location in locations:
        if location.borrower:
            facts.append("on loan")
        if benefits := campaign.mission_at(location).benefits:
            facts.append(f"offers {listing(map(benefit_text, benefits), 'or')}")
    title = styled(name, side_style(place.holder))
    return joined(" · ", [title, *(styled(fact, MUTED) for fact in facts)])
