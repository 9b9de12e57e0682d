"""What an import offers to mark, where a table is silent. The player accepts each, or does not."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from heroclix_solo.engine.figures import Entry, lowered
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.engine.staff import Faction, guess_faction, mentions
from heroclix_solo.engine.text import identity, listing

# The figures that Den Warren's rules name, in 2.4 and 4.03, under any of their spellings.
_LEADERS = ("kingpin", "captainamerica", "magneto", "aquaman", "professorx", "professorxavier")
_LEADING_RANKS = {  # these lead at one rank only
    ("wasp", "U"),
    ("commissionergordon", "U"),
    ("batman", "V"),
    ("superman", "V"),
    ("nightwing", "R"),
}
_TAGS = (  # a tag, what it does to the price at Cryogenic Storage, and who has it
    ("fire", "double", ("firelord", "pyro", "humantorch", "thehumantorch")),
    ("cold", "half", ("blizzard", "drfreeze", "mrfreeze", "misterfreeze")),
)
_WHY_STAFF = "A campaign has only one of each super, but any number of staff."
_FEWEST_STAFF = 3  # copies; two of a super are only a duplicate

EntryChange = Callable[[Entry], Entry]


@record
class Suggestion:
    text: str  # such as "Make Hand Ninja staff"
    reason: str
    keys: frozenset[str]  # of the entries that it changes
    change: EntryChange


def suggestions(entries: Sequence[Entry], factions: tuple[Faction, ...]) -> list[Suggestion]:
    found: list[Suggestion] = []

    def offer(chosen: list[Entry], text: str, reason: str, change: EntryChange) -> None:
        if chosen:
            names = listing(dict.fromkeys(entry.name for entry in chosen))
            keys = frozenset(entry.key for entry in chosen)
            found.append(Suggestion(text.format(names), reason, keys, change))

    reason = "The campaign rules name them as leaders. Check your own dials."
    leaders = list(filter(_lacks_leadership, entries))
    offer(leaders, "Give Leadership to {}", reason, partial(evolve, leadership=True))
    for tag, price, named in _TAGS:
        untagged = [e for e in entries if identity(e.name) in named and tag not in lowered(e.tags)]
        reason = f"At Cryogenic Storage, {tag} figures cost {price}."
        offer(untagged, f"Mark {{}} as {tag}", reason, partial(_with_tag, tag))

    copies: Counter[str] = Counter()
    supers: dict[str, list[Entry]] = {}  # by name, unless the table itself calls them supers
    for entry in entries:
        if entry.staff is None and not guess_faction(entry.name, factions):
            copies[entry.key] += entry.copies
            supers.setdefault(identity(entry.name), []).append(entry)
    for namesakes in supers.values():
        name, owned = namesakes[0].name, max(copies[entry.key] for entry in namesakes)
        faction = next((each for each, _, _ in mentions(name, factions)), None)
        if faction or owned >= _FEWEST_STAFF:
            reason = f"Its name suggests {faction}." if faction else f"You own {owned}."
            change = partial(evolve, staff=faction or name)
            offer(namesakes, "Make {} staff", f"{reason} {_WHY_STAFF}", change)
    return found


def _lacks_leadership(entry: Entry) -> bool:
    name = identity(entry.name)
    return (name in _LEADERS or (name, entry.rank) in _LEADING_RANKS) and not entry.leadership


def _with_tag(tag: str, entry: Entry) -> Entry:
    return evolve(entry, tags=tuple(dict.fromkeys((*entry.tags, tag))))


def accepted(entries: Iterable[Entry], chosen: Iterable[Suggestion]) -> tuple[Entry, ...]:
    """Return the entries as the chosen suggestions change them."""
    for each in chosen:
        entries = [each.change(entry) if entry.key in each.keys else entry for entry in entries]
    return tuple(entries)
