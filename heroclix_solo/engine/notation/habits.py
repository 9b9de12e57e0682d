"""What a whole list shows, which settles what one line leaves open."""

from collections.abc import Mapping, Sequence
from typing import Literal

from attrs import Factory

from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.records import record

Owned = Mapping[str, Sequence[Entry]]  # the player's collection, by the identity of each name
# A set's title is "first" in "Origin - Thor - 150", and "second" in "Thor - Origin - 150".
SetPlace = Literal["first", "second", "unclear"]


@record
class Habits:
    owned: Owned = Factory(dict)
    points_first: bool = False  # 40 Brainiac 5
    unpriced: bool = False  # Brainiac 5, among names with no costs
    set_prefixes: bool = False  # ZQ Wolverine
    set_place: SetPlace = "unclear"
    line_totals: bool = False  # 3x Thug 18
