"""What only a quick battle has among its options: who commands each force, and its allies."""

from collections.abc import Iterator, Sequence
from functools import partial

from heroclix_solo.engine.text import listing
from heroclix_solo.ui.dialogs.pick import Pick
from heroclix_solo.ui.screens.battle_options import RANDOM, Options, OptionsPage
from heroclix_solo.ui.screens.menu import MenuItem, setting
from heroclix_solo.ui.screens.quick.force_box import ForceBox
from heroclix_solo.ui.theme import side_style
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.text import shortened, styled

BUILD = "Each force has one action a turn per full 100 points."
COMMAND = "The app gives its forces their orders, and you carry them out."
ALLIES = "Allies take turns apart, and win together."


class QuickOptions(OptionsPage):
    TITLE = "Quick battle · options"

    def __init__(self, options: Options, boxes: Sequence[ForceBox]) -> None:
        super().__init__(options)
        self._boxes = boxes

    def first_items(self) -> Sequence[MenuItem]:
        return [
            self.number_item("build", "Build total", "from the lists", BUILD),
            self.scenario_item(
                Item("", "none", note="A plain fight."),
                Item(RANDOM, "a random one", note="Any that suits the forces."),
            ),
            *(item for box in self._boxes for item in self._force_items(box)),
        ]

    def _force_items(self, box: ForceBox) -> Iterator[MenuItem]:
        name = styled(shortened(box.called, 18), side_style(f"s{box.number}"))
        commander = "the app" if box.opponent else "you"
        yield setting(name + ": commander", commander, partial(self._hand_over, box), COMMAND)
        if len(self._boxes) > 2:
            allies = listing(b.called for b in self._boxes if b.side is box.side and b is not box)
            yield setting(name + ": allies", allies or "none", partial(self._ally, box), ALLIES)

    def _hand_over(self, box: ForceBox) -> None:
        """Only the second force's commander is remembered, as the next battle may have no third."""
        box.opponent = not box.opponent
        self.change("opponent", "on" if self._boxes[1].opponent else "off")

    def _ally(self, box: ForceBox) -> None:
        others = (Item(other.side, other.called) for other in self._boxes if other is not box)
        dialog = Pick(f"{box.called} fights beside", [Item(object(), "nobody"), *others], ALLIES)
        self.ask(dialog, partial(setattr, box, "side"))
