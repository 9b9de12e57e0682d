"""The figures that a game may draw on. It is read-only, and no part of the game's state."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache

from attrs import define

from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import RANKS, Entry, Figure
from heroclix_solo.engine.powers import powers_detail
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.engine.staff import Faction, faction_of
from heroclix_solo.engine.text import identity, one_line, valid_name


@record
class Traveller:
    """A figure that went through a Dimension Door, with its career so far."""

    id: str
    figure: Figure
    identity: str
    source: str
    origin: str  # the campaign's name
    teams: tuple[str, ...] = ()
    battles: int = 0
    wins: int = 0
    kos: int = 0
    rescues: int = 0
    upgrades: int = 0


@define
class Offer:
    """An entry at one of its costs."""

    id: str
    entry: Entry
    points: int | None
    staff: str | None
    identity: str
    source: str  # the entry's key, by which its copies are counted

    def figure(self, figure_id: str) -> Figure:
        return evolve(self.entry.figure(figure_id), points=self.points, staff=self.staff, feats=0)

    @property
    def cost(self) -> int:
        """An unknown cost counts as nothing."""
        return self.points or 0

    @property
    def label(self) -> str:
        entry = self.entry
        notes = [RANKS[entry.rank] if entry.rank else "", entry.set]
        cost = "no cost" if self.points is None else str(self.points)
        star = " ★" if entry.leadership else ""
        return f"{entry.name}{star} ({', '.join(filter(None, [*notes, cost]))})"


class Catalogue:
    def __init__(
        self,
        entries: Callable[[], Sequence[Entry]] = tuple,
        travellers: Callable[[], Sequence[Traveller]] = tuple,
        factions: tuple[Faction, ...] = (),
    ) -> None:
        """Both sources are read only when a prompt needs them."""
        self._entries, self.travellers, self.factions = entries, travellers, factions

    @cached_property
    def entries(self) -> Sequence[Entry]:
        return self._entries()

    @cached_property
    def offers(self) -> dict[str, Offer]:
        """The offers by id: `c12` is the twelfth entry at its highest cost, and `c12-80` at 80."""
        offers = {}
        spelt: dict[str, str] = {}  # a faction of the player's own goes by its first spelling
        for number, entry in enumerate(self.entries, 1):
            staff, who, key = faction_of(entry, self.factions), entry.identity, entry.key
            staff = staff and spelt.setdefault(identity(staff), staff)
            for cost in entry.costs or (None,):
                offer_id = f"c{number}" if cost == entry.points else f"c{number}-{cost}"
                offers[offer_id] = Offer(offer_id, entry, cost, staff, who, key)
        return offers

    @cached_property
    def by_identity(self) -> dict[str, list[Offer]]:
        found: dict[str, list[Offer]] = {}
        for offer in self.offers.values():
            found.setdefault(offer.identity, []).append(offer)
        return found

    @cached_property
    def edited(self) -> dict[str, Entry]:
        """The entries that were edited, by each former key that an open game may still hold."""
        return _edited(self.entries)

    def seen_with(self, added: tuple[Entry, ...], factions: tuple[Faction, ...]) -> "Catalogue":
        """Returns the catalogue with one campaign's typed-in figures and its staff factions."""
        return _widened(self, added, factions)


@lru_cache(maxsize=2)  # A catalogue's offers take time to make.
def _widened(own: Catalogue, added: tuple[Entry, ...], factions: tuple[Faction, ...]) -> Catalogue:
    return Catalogue(lambda: including(own.entries, added), own.travellers, factions)


def _edited(entries: Sequence[Entry]) -> dict[str, Entry]:
    """Returns the entries by their former keys, but for keys that another entry has now."""
    found = {key: entry for entry in entries for key in entry.former_keys}
    if found:  # most collections have no edit, and a key takes time to make
        for entry in entries:
            found.pop(entry.key, None)
    return found


def including(entries: Sequence[Entry], added: Iterable[Entry]) -> Sequence[Entry]:
    """Returns the entries, widened to hold each added one. Adding one again changes nothing."""
    edited = _edited(entries)
    extra = {edited.get(entry.key, entry).key: entry for entry in added}
    if not extra:
        return entries
    widened = [old.widened_by(extra.pop(old.key)) if old.key in extra else old for old in entries]
    return (*widened, *extra.values())


def typed_entry(words: Sequence[str], cost_needed: bool = True) -> Entry:
    """Reads a line of a list, such as `R Toad 24`, whole or word by word.

    In `NAME COST MARK...`, a name that is one of the words is taken as it stands.
    """
    from heroclix_solo.engine.notation.line import one_figure  # its patterns are slow to compile

    text = " ".join(words)
    if len(words) > 1 and (words[1].isdigit() or words[1] == "?"):
        name = valid_name(words[0]).replace('"', '""')
        if len(words) == 2 or not words[2].isdigit():  # or the name has a number: Agent 13 40
            text = " ".join([f'"{name}"', *words[1:]])
    entry = one_figure(one_line(text)) if words else None
    if entry is None or (cost_needed and not entry.costs):
        raise Refused('Give a name and a cost, as in: "Jean Grey" 31 R leadership')
    return entry


def typed_words(entry: Entry) -> list[str]:
    """Returns the words that `typed_entry` reads as this entry."""
    marks = [entry.rank, entry.leadership and "leadership", *entry.tags, entry.side, entry.role]
    marks.append(powers_detail(entry.powers))
    cost = "?" if entry.points is None else str(entry.points)
    return [entry.name, cost, f"x{entry.copies}", *(str(mark) for mark in marks if mark)]
