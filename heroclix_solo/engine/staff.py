"""Staff factions, and guessing a figure's faction from its name."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.records import record
from heroclix_solo.engine.text import identity


@record
class Faction:
    name: str
    words: tuple[str, ...]  # a figure belongs if its name is one of these, alone or with a job


# What staff are called. Before one of these, a faction's word may have any other beside it.
_JOBS = """agent agents operative medic warrior soldier trooper officer commander commando sergeant
    lieutenant sniper spy scientist technician specialist infiltrator saboteur recruit guard gunner
    grunt pawn pilot enforcer chief boss underboss detective cop footsoldier infantry paratrooper
    engineer analyst cadet corporal patrolman drone assassin marksman tech goon goons thug thugs
    henchman henchmen lackey lackeys""".split()  # noqa: SIM905
# Words that describe staff, but that a character's name may have too, as Moon Knight does.
_DESCRIPTIONS = """general captain major private knight rook bishop elite heavy field senior squad
    leader unit city street common hired armed riot swat black white mark mk foot level patrol beat
    undercover plainclothes tactical i ii iii iv v vi vii viii ix x of the""".split()  # noqa: SIM905
_STAFF_WORDS = {*_JOBS, *_DESCRIPTIONS}
# One character, whatever faction is named: "Bob, Agent of Hydra", "Super Skrull", "The Hydra".
_CHARACTER = re.compile(r"(?i)(?:[^(\[]*, (?!m(?:ar)?k\b)|super\b|the \S+(?: [(\[]|$))")
_IN_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_WORD = re.compile(r"[^\s/-]*?[^\W_][^\s/-]*")


@lru_cache(maxsize=1024)
def _spaced(name: str) -> str:
    """The name's words in their plain form, each between spaces, so that one is found whole."""
    words = _WORD.findall(_IN_BRACKETS.sub(" ", name))
    return f" {' '.join(map(identity, words))} "


def mentions(name: str, factions: Iterable[Faction]) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each faction that a name may belong to, with the words before and after the faction's own."""
    if _CHARACTER.match(name):
        return
    spaced = _spaced(name)
    for faction in factions:
        for word in faction.words:
            before, found, after = spaced.partition(_spaced(word))
            if found:
                yield faction.name, before.split(), after.split()


def guess_faction(name: str, factions: Iterable[Faction]) -> str | None:
    """The faction of a name that is plainly staff's: Hydra Medic, Maggia Goon, Sentinel Mark II."""
    # Of two factions in one name, as in Hydra Thug, the earlier word decides.
    for faction, before, after in sorted(mentions(name, factions), key=lambda each: len(each[1])):
        only_staff_words = all(word in _STAFF_WORDS or word.isdigit() for word in before + after)
        ends_in_a_job = _spaced(name).split()[-1] in _JOBS
        if only_staff_words or (ends_in_a_job and not (before and after)):
            return faction
    return None


def faction_of(entry: Entry, factions: Iterable[Faction]) -> str | None:
    """Return the faction that the player gave, or else the guess. A super has None."""
    if entry.staff is None:
        return guess_faction(entry.name, factions)
    spellings = {identity(faction.name): faction.name for faction in factions}
    return spellings.get(identity(entry.staff), entry.staff) or None
