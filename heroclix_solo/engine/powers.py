"""A figure's powers: reading their names, and the role and habits that they give it."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.standard_powers import POWERS as POWERS
from heroclix_solo.engine.standard_powers import Role, Timing
from heroclix_solo.engine.text import identity

_KEYS_BY_SPELLING = {
    # Either half of a name such as Leap/Climb will do.
    **{identity(part): key for key in POWERS for part in (key, *POWERS[key].name.split("/"))},
    **dict.fromkeys(("prob", "probcontrol", "pc"), "probability_control"),
    **dict.fromkeys(("hypersonic", "hss"), "hypersonic_speed"),
    **dict.fromkeys(("penetratingblast", "penblast"), "penetrating_psychic_blast"),
    "bcf": "blades_claws_fangs",
    "cce": "close_combat_expert",
    "esd": "energy_shield_deflection",
    "invulnerable": "invulnerability",
    "rce": "ranged_combat_expert",
    "regen": "regeneration",
    "tk": "telekinesis",
}
_MOST_WORDS = 3  # in a power's name
_HABITS_BY_ROLE = {
    "brawler": "Get in close and hit",
    "shooter": "Shoot, and keep back",
    "support": "Stay behind a friend",
    None: "Use its best attack",
}


def known_powers(names: Iterable[str]) -> tuple[str, ...]:
    """Returns the keys of those names that are standard powers, once each and in dial order."""
    keys = {_KEYS_BY_SPELLING.get(identity(name)) for name in names}
    return tuple(key for key in POWERS if key in keys)


def read_powers(text: str) -> tuple[tuple[str, ...], list[str]]:
    """Returns the powers that a player's text names, and a complaint for each other phrase.

    Commas are optional, so "running shot outwit" names two.
    """
    names, complaints = [], []
    for phrase in re.split(r"(?i)[,;|+&.]\s|[,;|+&]|\band\b", text):
        words = re.findall(r"[^\W_]+", phrase)
        found = _names_in(words)
        if found is not None:
            names += found
        elif identity(phrase) != "none":
            complaints.append(_unknown(phrase.strip()[:40]))
    return known_powers(names), complaints


def typed_powers(text: str) -> tuple[str, ...]:
    """Reads powers where the player can correct them at once, so an unknown one is refused."""
    powers, complaints = read_powers(text)
    if complaints:
        raise Refused(complaints[0])
    return powers


def _names_in(words: list[str]) -> list[str] | None:
    """Groups the words into names of powers, the longest first. None means that some are left."""
    names = []
    while words:
        for length in range(_MOST_WORDS, 0, -1):
            name = identity("".join(words[:length]))
            if name in _KEYS_BY_SPELLING:
                break
        else:
            return None
        names.append(name)
        words = words[length:]
    return names


def _unknown(phrase: str) -> str:
    nearest = known_powers(get_close_matches(identity(phrase), _KEYS_BY_SPELLING, n=1))
    cure = f"Did you mean {names_of(nearest)}?" if nearest else "The manual's Powers lists them."
    return f"“{phrase}” is no standard power. {cure}"


def names_of(powers: Iterable[str]) -> str:
    return ", ".join(POWERS[key].name for key in powers)


def powers_detail(powers: tuple[str, ...]) -> str:
    """Writes the powers as a line of a list gives them."""
    return f"[powers: {names_of(powers)}]" if powers else ""


def suggested_role(powers: Iterable[str]) -> Role | None:
    """A figure that has a way to fight does so, and any other helps if it can."""
    roles = {POWERS[key].role for key in powers}
    preferred: tuple[Role, ...] = ("shooter", "brawler", "support")
    return next((role for role in preferred if role in roles), None)


def habits(powers: Iterable[str], role: Role | None = None) -> list[str]:
    """Returns the one or two habits that matter most in a figure's own turn."""
    return _weightiest(powers, "action", "free", "any turn") or [_HABITS_BY_ROLE[role]]


def habits_in_your_turn(powers: Iterable[str]) -> list[str]:
    """Returns up to two habits that apply while the player acts. Most figures have none."""
    return _weightiest(powers, "defending", "any turn")


def _weightiest(powers: Iterable[str], *timings: Timing) -> list[str]:
    found = [POWERS[key] for key in powers if POWERS[key].habit and POWERS[key].timing in timings]
    found.sort(key=lambda power: -power.weight)
    return [power.habit for power in found[:2]]
