"""What an import offers to mark, where a table is silent. The player accepts each, or does not."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.engine.staff import Faction, faction_of
from heroclix_solo.engine.text import identity, listing

# Those that Den Warren's rules name, in 2.4 and 4.03, under any of their spellings.
_LEADERS = {
    **dict.fromkeys(("kingpin", "captainamerica", "magneto", "aquaman"), None),
    **dict.fromkeys(("professorx", "professorxavier"), None),
    **dict.fromkeys(("wasp", "commissionergordon"), "U"),
    **dict.fromkeys(("batman", "superman"), "V"),
    "nightwing": "R",
}
_TAGS = {
    "fire": ("firelord", "pyro", "humantorch", "thehumantorch"),
    "cold": ("blizzard", "drfreeze", "mrfreeze", "misterfreeze"),
}
_FEWEST_STAFF = 3  # copies; two of a super are only a duplicate


@record
class Suggestion:
    text: str  # such as "Make Hand Ninja staff"
    reason: str
    keys: frozenset[str]  # of the entries that it changes
    change: Callable[[Entry], Entry]


def suggestions(entries: Sequence[Entry], factions: tuple[Faction, ...]) -> list[Suggestion]:
    found: list[Suggestion] = []

    def offer(
        text: str, reason: str, chosen: list[Entry], change: Callable[[Entry], Entry]
    ) -> None:
        if chosen:
            names = listing(dict.fromkeys(entry.name for entry in chosen))
            found.append(
                Suggestion(text.format(names), reason, frozenset(e.key for e in chosen), change)
            )

    offer(
        "Give Leadership to {}",
        "The campaign rules name them as leaders. Check your own dials.",
        [
            e
            for e in entries
            if not e.leadership and _LEADERS.get(identity(e.name), "") in (None, e.rank)
        ],
        lambda entry: evolve(entry, leadership=True),
    )
    for tag, price in (("fire", "double"), ("cold", "half")):
        offer(
            f"Mark {{}} as {tag}",
            f"At Cryogenic Storage, {tag} figures cost {price}.",
            [e for e in entries if identity(e.name) in _TAGS[tag] and tag not in e.tags],
            _tagging(tag),
        )
    copies: Counter[str] = Counter()
    supers: dict[str, list[Entry]] = {}
    for entry in entries:
        copies[entry.key] += entry.copies
        if entry.staff is None:
            supers.setdefault(identity(entry.name), []).append(entry)
    for same in supers.values():
        most = max(copies[entry.key] for entry in same)
        if most >= _FEWEST_STAFF and not faction_of(same[0], factions):
            reason = (
                f"You own {most}. A campaign has only one of each super, but any number of staff."
            )
            offer("Make {} staff", reason, same, lambda entry: evolve(entry, staff=entry.name))
    return found


def accepted(entries: Iterable[Entry], chosen: Iterable[Suggestion]) -> tuple[Entry, ...]:
    """The entries, as the chosen suggestions change them."""
    changed = tuple(entries)
    for each in chosen:
        changed = tuple(each.change(e) if e.key in each.keys else e for e in changed)
    return changed


def _tagging(tag: str) -> Callable[[Entry], Entry]:
    return lambda entry: evolve(entry, tags=tuple(dict.fromkeys((*entry.tags, tag))))
