"""A force that the player gives in one move, with a line of its list in each word."""

from collections.abc import Sequence

from heroclix_solo.engine.battle.setup import MOST_FIGURES
from heroclix_solo.engine.catalogue import typed_entry
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Entry, Roster
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.staff import Faction, faction_of
from heroclix_solo.engine.text import valid_name, whole_number


def typed_roster(lines: Sequence[str], factions: Sequence[Faction]) -> Roster:
    """Besides figures it takes `Title: NAME`, `Feats: N` and `Sideline:`."""
    name, extras = "", 0
    entries: list[Entry] = []
    sideline: list[Entry] = []
    listing = entries
    for line in filter(str.strip, lines):
        heading, colon, rest = line.partition(":")
        match colon and heading.strip().lower():
            case "title":
                name = valid_name(rest)
                if name[0] == name[-1] == '"':
                    name = name[1:-1].replace('""', '"')
            case "feats":
                extras = whole_number(rest.strip(), "The points of feats")
            case "sideline":
                listing = sideline
                listing += [typed_entry([rest], cost_needed=False)] if rest.strip() else []
            case _:
                entry = typed_entry([line], cost_needed=False)
                listing.append(evolve(entry, staff=faction_of(entry, factions) or ""))
    if not entries:
        raise Refused('Give each figure in quotes, as in: "Kingpin 36 Leadership" "Thug 6 x3"')
    if sum(entry.copies for entry in (*entries, *sideline)) > MOST_FIGURES // 10:
        raise Refused(f"A force takes {MOST_FIGURES // 10} figures at most. Shorten the list.")
    return Roster(name, tuple(entries), tuple(sideline), extras)
