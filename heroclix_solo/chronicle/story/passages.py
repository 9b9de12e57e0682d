"""A passage of the story, which is a heading or a line, and what it is about."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Literal

from attrs import define

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.topics import wording_of
from heroclix_solo.engine.campaign.state import Location
from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.events import Event, Rolled
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.history import Node, Noted

# A "round" heads any chapter, and a "group" heads what happened between two battles.
Role = Literal["round", "battle", "turn", "group", "line", "honour", "note", "undone"]
HEADINGS = ("round", "battle", "turn", "group")


@define(eq=False, slots=False)
class Passage:
    role: Role
    text: str
    detail: str = ""  # A heading's summary, or a rival's reason.
    at: int = 0  # The offset of its event, or of the event that it stands before.
    length: int = 0  # How many events it tells.
    parent: "Passage | None" = None  # The heading that it stands under.
    depth: int = 0  # How many headings it stands under, not counting the chapter's.
    round: int = 0
    battle: str = ""  # The key of its battle.
    turn: int = 0
    team: str | None = None
    kind: str = ""  # Its main event's kind, as saves name it.
    dice: Dice = ()
    topic: str = ""  # One of `KINDS`, besides those of its events.
    events: Sequence[Event] = ()  # Those that it tells.
    names: Names | None = None  # These tell what its events are about.
    setting: frozenset[str] = frozenset()  # The ids of the teams and the place of its battle.
    routine: bool = False  # It is shown only in the full history, or when searched for.
    spots: Sequence[int] = ()  # The offsets that explain it or, with `node`, indexes in that.
    decision: int | None = None  # The offset of a rival's `Decided`.
    node: Node | None = None  # The step of an undone move.
    note: Noted | None = None
    says: str = ""  # A rival's words in character, or the player's own line on a battle.
    own_line: Noted | None = None  # The note that a battle's heading quotes.
    minor: bool = False  # It is a battle between rivals, which gets little room.

    @cached_property
    def about(self) -> frozenset[str]:
        """A filter finds it by these ids and `KINDS`. They are worked out only for a filter."""
        found = subjects(self.events, self.names) if self.names else frozenset()
        return found | {self.topic}

    @property
    def words(self) -> str:
        """A search reads these. A turn's heading and a group's only repeat their lines."""
        return "" if self.role in ("turn", "group") else f"{self.text} {self.detail} {self.says}"

    @property
    def headings(self) -> list["Passage"]:
        """These are the headings that it stands under, the outermost first."""
        return [*self.parent.headings, self.parent] if self.parent else []

    @property
    def key(self) -> tuple[str, int, int]:
        """This stays the same when its chapter is written again."""
        return self.role, self.at, self.note.id if self.note else 0


def subjects(events: Iterable[Event], names: Names) -> frozenset[str]:
    """Returns the ids that the events name, the team of each such figure, and the events' kinds."""
    found: set[str] = set()
    for event in events:
        found.add(wording_of(event, names).kind)
        if isinstance(event, Rolled):
            found.add("rolls")
        fields = vars(getattr(event, "question", event)).copy()
        fields.pop("held", None)  # The next card's figure is a secret.
        # A text that is no id does no harm here, since no filter looks for it.
        for value in fields.values():
            for item in value if type(value) is tuple else [value]:
                if isinstance(item, str):
                    found.add(item)
                elif isinstance(item, (Figure, Location)):
                    found.add(item.id)
    return frozenset(found | {names.team_of[each] for each in found if each in names.team_of})
