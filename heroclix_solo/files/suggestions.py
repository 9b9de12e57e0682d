"""What an import offers to mark, where a table is silent. The player accepts each, or does not."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from heroclix_solo.data import shipped
from heroclix_solo.engine.figures import Entry, distinct_tags, lowered
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.engine.staff import Faction, guess_faction, mentions
from heroclix_solo.engine.text import identity, listing

_NAMED = shipped("named-figures.toml")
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
    leaders = [each for each in _among(entries, _NAMED["leaders"]) if not each.leadership]
    offer(leaders, "Give Leadership to {}", reason, partial(evolve, leadership=True))
    for tag, named in _NAMED["tags"].items():
        untagged = [
            each for each in _among(entries, named["names"]) if tag not in lowered(each.tags)
        ]
        offer(untagged, f"Mark {{}} as {tag}", named["reason"], partial(_with_tag, tag))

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


def _among(entries: Sequence[Entry], names: list[str]) -> list[Entry]:
    """Return the entries that have one of these names, alone or after their rank."""
    wanted = set(map(identity, names))
    return [e for e in entries if wanted & {identity(e.name), identity(f"{e.rank} {e.name}")}]


def _with_tag(tag: str, entry: Entry) -> Entry:
    return evolve(entry, tags=distinct_tags((*entry.tags, tag)))


def accepted(entries: Iterable[Entry], chosen: Iterable[Suggestion]) -> tuple[Entry, ...]:
    """Return the entries as the chosen suggestions change them."""
    for each in chosen:
        entries = [each.change(entry) if entry.key in each.keys else entry for entry in entries]
    return tuple(entries)
