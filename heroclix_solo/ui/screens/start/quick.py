"""A quick battle from two to eight team lists. Paste, paste, Enter starts it."""

from collections.abc import Iterator, Sequence
from functools import partial

from heroclix_solo.engine.battle.forces import rematch_setup
from heroclix_solo.engine.figures import Roster
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import counted, listing, one_line
from heroclix_solo.game.remembered import QUICK, recall_settings
from heroclix_solo.game.series import extend_series, rematch_settings
from heroclix_solo.game.session import Game
from heroclix_solo.game.settings import RANDOM, SETTINGS, Settings, settings_for
from heroclix_solo.game.starting import battle_setup, start_battle
from heroclix_solo.ui.dialogs.pick import Pick
from heroclix_solo.ui.messages import Play
from heroclix_solo.ui.screens.base.menu import MenuItem, setting_item
from heroclix_solo.ui.screens.start.force_box import ForceBox, as_list
from heroclix_solo.ui.screens.start.forces import ForcesScreen
from heroclix_solo.ui.screens.start.options import OptionsPage
from heroclix_solo.ui.theme import side_style
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.text import shortened, styled

COMMAND = "The app gives its forces their orders, and you carry them out."
ALLIES = "Allies take turns apart, and win together."


class QuickOptions(OptionsPage):
    """In place of one opponent, each force has its own commander, and may have allies."""

    TITLE, KIND = "Quick battle · options", QUICK
    NO_SCENARIO = [
        Item("", "none", note="A plain fight."),
        Item(RANDOM, "a random one", note="Any that suits the forces."),
    ]

    def __init__(self, settings: Settings, boxes: Sequence[ForceBox]) -> None:
        super().__init__(settings)
        self._boxes = boxes

    def opponent_rows(self) -> Iterator[MenuItem]:
        for box in self._boxes:
            name = styled(shortened(box.called, 18), side_style(f"s{box.number}"))
            commander = "the app" if box.opponent else "you"
            yield setting_item(
                name + ": commander", commander, partial(self._hand_over, box), COMMAND
            )
            if len(self._boxes) > 2:
                allies = listing(
                    each.called for each in self._boxes if each.side == box.side and each != box
                )
                yield setting_item(name + ": allies", allies, partial(self._ally, box), ALLIES)

    def _hand_over(self, box: ForceBox) -> None:
        """Only the second force's commander is remembered, as the next battle may have no third."""
        box.opponent = not box.opponent
        self.change("opponent", "on" if self._boxes[1].opponent else "off")

    def _ally(self, box: ForceBox) -> None:
        """Ask whose side the force joins. A new object is a side of its own."""
        others = (Item(other.side, other.called) for other in self._boxes if other is not box)
        dialog = Pick(f"{box.called} fights beside", [Item(object(), "nobody"), *others], ALLIES)
        self.ask(dialog, partial(setattr, box, "side"))


class QuickBattleScreen(ForcesScreen):
    TITLE = "Quick battle"

    def __init__(self, last_game: Game | None = None) -> None:
        """A rematch starts with the last game's forces and options, and keeps the series' score."""
        self._last_game = last_game
        if last_game and last_game.battle:
            setup = rematch_setup(last_game.battle)
            super().__init__([as_list(force) for force in setup.forces])
            self.title, self._settings = "Rematch", rematch_settings(last_game)
            for box, force in zip(self.boxes, setup.forces, strict=True):
                box.opponent, box.side = bool(force.commander), setup.side(force.id)
        else:
            super().__init__(["", ""])
            self._settings = recall_settings(self.folder, QUICK, self.notices)
            self.boxes[1].opponent = self._settings.rules.house.opponent

    def _battle(self) -> tuple[list[Roster], Settings]:
        """Return the forces in the boxes, and the settings with their commanders and allies."""
        boxes = self.filled_boxes()
        sides: dict[object, list[int]] = {}
        opponents = []
        for position, box in enumerate(boxes, 1):
            sides.setdefault(box.side, []).append(position)
            if box.opponent:
                opponents.append(position)
        allies = [side for side in sides.values() if len(side) > 1]
        settings = evolve(self._settings, allies=allies, opponents=opponents)
        return [box.roster() for box in boxes], settings

    def summary(self) -> str:
        setup, settings = battle_setup(*self._battle()), self._settings
        forces = counted(len(setup.forces), "force")
        if len(setup.sides) < len(setup.forces):
            forces += f" on {len(setup.sides)} sides"
        parts = [forces, f"build total {setup.build:,}"]
        if setup.scenario:
            parts.append(
                "a random scenario" if settings.scenario == RANDOM else setup.scenario.name
            )
        for key in settings_for("battle"):
            is_changed = settings.value(key) != Settings().value(key)
            if is_changed and key not in ("build", "scenario", "opponent"):
                parts.append(f"{SETTINGS[key].label} {settings.shown(key)}")
        if settings.rule_file:
            parts.append(one_line(settings.rule_file.name))
        return " · ".join(parts)

    def finish(self) -> None:
        game = start_battle(self.folder, *self._battle())
        if self._last_game:
            extend_series(self._last_game, game)
        self.post_message(Play(game))

    def action_options(self) -> None:
        def closed(_: None) -> None:
            self._settings = page.settings
            self.show()

        page = QuickOptions(self._settings, self.boxes)
        self.app.push_screen(page, closed)
