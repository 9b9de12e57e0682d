"""A figure in play, and an entry in the player's collection."""

from collections.abc import Iterable
from typing import Literal

from heroclix_solo.engine.powers import habits, suggested_role
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.engine.standard_powers import PowerKey
from heroclix_solo.engine.standard_powers import Role as Role
from heroclix_solo.engine.text import identity
from heroclix_solo.engine.traits import History

Rank = Literal["R", "E", "V", "U"]
Alignment = Literal["hero", "villain"]

RANKS: dict[Rank, str] = {"R": "Rookie", "E": "Experienced", "V": "Veteran", "U": "Unique"}
RANK_WORDS: dict[str, Rank] = {
    **dict.fromkeys(("r", "rookie", "yellow"), "R"),
    **dict.fromkeys(("e", "ex", "exp", "experienced", "blue"), "E"),
    **dict.fromkeys(("v", "vet", "veteran", "red"), "V"),
    **dict.fromkeys(("u", "uni", "unique", "silver"), "U"),
}
RARITIES = frozenset(
    """le sr ch c uc p ff common uncommon rare superrare ultrarare chase ultrachase prime promo
    limited limitededition starter fastforces""".split()  # noqa: SIM905
)
ROLES: tuple[Role, ...] = ("brawler", "shooter", "support")
MOST_POINTS = 99_999
MOST_COPIES = 999


def distinct_tags(tags: Iterable[str]) -> tuple[str, ...]:
    """Returns each tag once. Of two that differ only in case, the later spelling is kept."""
    return tuple({tag.lower(): tag for tag in tags}.values())


def lowered(tags: Iterable[str]) -> list[str]:
    """Returns the tags in the form in which they are compared."""
    return [tag.lower() for tag in tags]


@record
class Figure:
    """One physical figure in a battle or on a team."""

    id: str
    name: str
    points: int | None = None
    rank: Rank | None = None
    leadership: bool = False
    staff: str | None = None  # the faction's name
    tags: tuple[str, ...] = ()
    side: Alignment | None = None
    feats: int = 0  # points of feats and equipment that it bears
    copy: int = 0  # 2 in "Thug 2"; 0 for no number
    role: Role | None = None
    hired: bool = False  # for one battle only
    origin: str = ""  # its set and number, where another figure shares its name
    late_leadership: bool = False  # its dial has Leadership, but not on the first click
    powers: tuple[PowerKey, ...] = ()  # the standard ones that it starts with

    @property
    def fights_as(self) -> Role | None:
        """This is the role that it was given, or else the one that its powers suggest."""
        return self.role or suggested_role(self.powers)

    @property
    def habits(self) -> list[str]:
        return habits(self.powers, self.fights_as)

    history: History = History()

    @property
    def starts_with_leadership(self) -> bool:
        return self.leadership and not self.late_leadership

    @property
    def label(self) -> str:
        return f"{self.name} {self.copy}" if self.copy else self.name

    @property
    def fetch_label(self) -> str:
        """This says what to find in the box: "Wolverine (R 44, Infinity Challenge 012)"."""
        dial = f"{self.rank} {self.cost_text}" if self.rank else self.cost_text
        notes = [dial, self.origin, "hired" if self.hired else ""]
        return f"{self.label} ({', '.join(filter(None, notes))})"

    @property
    def cost(self) -> int:
        """The figure counts and scores this much. An unknown cost scores nothing."""
        return 0 if self.points is None else self.points + self.feats

    @property
    def cost_text(self) -> str:
        return "?" if self.points is None else str(self.cost)


@record
class Entry:
    """One line of a collection or a team list: a kind of figure, and how many there are."""

    name: str
    costs: tuple[int, ...] = ()  # highest first; empty when unknown
    rank: Rank | None = None
    copies: int = 1
    leadership: bool = False
    staff: str | None = None  # None leaves it to be guessed from the name; "" is a super
    tags: tuple[str, ...] = ()  # keywords as the player wrote them, such as "AIM" or "fire"
    side: Alignment | None = None
    set: str = ""
    number: str = ""  # within its set
    person: str = ""  # tells apart two people who share a code name
    feats: int = 0  # in a team list only
    role: Role | None = None
    late_leadership: bool = False  # its dial has Leadership, but not on the first click
    former_keys: tuple[str, ...] = ()  # its keys before it was edited, which open games still hold
    powers: tuple[PowerKey, ...] = ()  # the standard ones that it starts with

    @property
    def points(self) -> int | None:
        return max(self.costs, default=None)

    @property
    def identity(self) -> str:
        return identity(self.person or self.name)

    def figure(self, figure_id: str) -> Figure:
        """Returns one copy, at its highest cost."""
        return Figure(
            figure_id,
            self.name,
            self.points,
            self.rank,
            self.leadership,
            self.staff or None,
            self.tags,
            self.side,
            self.feats,
            role=self.role,
            late_leadership=self.late_leadership,
            powers=self.powers,
        )

    @property
    def key(self) -> str:
        """Two lines that mean one miniature share this key. Saves hold it, so it is fixed."""
        parts = (identity(self.name), self.rank or "", identity(self.set), identity(self.number))
        return "|".join((*parts, identity(self.person))).rstrip("|")

    @property
    def names(self) -> frozenset[str]:
        """These are its name and those that it had before any edit, as `identity` gives them."""
        return frozenset([identity(self.name), *(key.split("|")[0] for key in self.former_keys)])

    def in_place_of(self, old: "Entry") -> "Entry":
        """Returns this entry as an edit of the old one, so that open games can still find it."""
        keys = {*old.former_keys, old.key} - {self.key}
        return evolve(self, former_keys=tuple(sorted(keys)))

    def widened_by(self, other: "Entry") -> "Entry":
        """Returns this entry with the costs, copies and Leadership of both, and any powers."""
        return evolve(
            self,
            costs=tuple(sorted({*self.costs, *other.costs}, reverse=True)),
            copies=max(self.copies, other.copies),
            leadership=self.leadership or other.leadership,
            powers=self.powers or other.powers,
        )


def identity_in(key: str) -> str:
    """Returns the identity of the entry that has, or once had, this key."""
    name, *others = key.split("|")
    return others[-1] if len(others) == 4 else name  # only a key with a person has five parts


@record
class Roster:
    """A force as the player lists it, before its figures are given ids."""

    name: str
    entries: tuple[Entry, ...]
    sideline: tuple[Entry, ...] = ()
    extras: int = 0  # points of feats and equipment with no bearer
