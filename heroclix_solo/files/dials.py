"""What a figure's dial tells the app: the powers it starts with, its Leadership and its role.

Dials come in two forms: as HCRealms' forum posts them, and as HCUnits stores them in JSON.
"""

import re
from itertools import product

from heroclix_solo.engine.figures import Entry, Role, distinct_tags
from heroclix_solo.engine.powers import POWERS, known_powers, suggested_role
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.engine.text import one_line

SLOTS = ("speed", "attack", "defense", "damage")
# This matches each line of a post that belongs to the dial, and so names no figure.
POSTED = re.compile(
    r"(?i)\[(?:dial|click|slot)[\]=]|Range ?:|Keywords? ?:"
    r"|\((?:special|trait|speed|attack|defense|damage)\) "
)

# A posted dial shows a power by its slot and colour. `POWERS` lists them in this order.
_COLOURS = "red orange yellow lime green blue dblue purple pink brown black gray"
_POWERS_BY_COLOUR = dict(zip(product(SLOTS, _COLOURS.split()), POWERS, strict=True))
_SHOOTING_RANGE = 4
# From such a word to the end of its sentence, a special power speaks of what others can use.
_ABOUT_OTHERS = re.compile(r"(?i)\b(?:can[’']?t|cannot|opposing|friendly|other)\b[^.]*")


@record
class Dial:
    clicks: list[dict[str, str]]  # the power in each slot of each click, which may be "special"
    specials: list[tuple[str, str]]  # each special power's slot, or "trait", and its text
    reach: int | None  # its range
    damage: int  # on its first click

    def powers_on(self, click: dict[str, str]) -> tuple[str, ...]:
        """Returns the standard powers shown, with those that traits and special powers grant."""
        powers = set(click.values())
        for slot, text in self.specials:
            if slot not in SLOTS or click.get(slot) == "special":
                powers |= _granted_by(text)
        return known_powers(powers)

    @property
    def starting_powers(self) -> tuple[str, ...]:
        return self.powers_on(self.clicks[0] if self.clicks else {})

    @property
    def has_leadership(self) -> bool:
        clicks = [*self.clicks, dict.fromkeys(SLOTS, "special")]
        return any("leadership" in self.powers_on(click) for click in clicks)

    @property
    def has_late_leadership(self) -> bool:
        return self.has_leadership and "leadership" not in self.starting_powers

    @property
    def role(self) -> Role | None:
        powers = self.starting_powers
        helps = any(POWERS[key].role == "support" for key in powers)
        if "support" in powers or (helps and self.damage < 2):
            return "support"
        if self.reach is None:
            return None
        prefers_close = suggested_role(powers) == "brawler"
        return "shooter" if self.reach >= _SHOOTING_RANGE and not prefers_close else "brawler"


def _granted_by(text: str) -> set[str]:
    """Returns the powers that a text lists, as in "Charge, Flurry." or "He can use Charge"."""
    return set(re.split(r"[,.:;(]|\b(?:and|use|but)\b", _ABOUT_OTHERS.sub("", text)))


def with_posted_dial(entry: Entry, post: str) -> Entry:
    """Returns the entry with what the lines of the post below its name say."""
    keywords = ",".join([*entry.tags, *re.findall(r"(?im)^keywords? ?:(.*)", post)])
    post = post.lower().replace("grey", "gray")
    clicks, damages = [], []
    for click in post.split("[click]")[1:]:
        slots = re.findall(r"\[slot(?:=(\w{1,20}))?\](\d{0,2})", click)
        if len(slots) == len(SLOTS):
            colours, values = zip(*slots, strict=True)
            pairs = zip(SLOTS, colours, strict=True)
            clicks.append({slot: _POWERS_BY_COLOUR.get((slot, c), c) for slot, c in pairs})
            damages.append(int(values[-1] or 0))
    reach = re.search(r"(?m)^range ?: *(\d{1,2})", post)
    specials = re.findall(r"(?m)^\((\w+)\) [^:\n]*:(.*)", post)
    dial = Dial(clicks, specials, int(reach[1]) if reach else None, damages[0] if damages else 0)
    tags = map(one_line, re.split("[,;]", keywords))
    return evolve(
        entry,
        tags=distinct_tags(tag for tag in tags if tag.lower() not in ("", "none")),
        leadership=entry.leadership or dial.has_leadership,
        late_leadership=dial.has_late_leadership,
        role=entry.role or dial.role,
        powers=entry.powers or dial.starting_powers,
    )


def is_another_starting_line(first: Entry, second: Entry) -> bool:
    """The forum posts each cheaper start of a dial by itself: 011 is followed by 011v or 011e."""
    same_name = (first.name, first.set) == (second.name, second.set)
    return same_name and first.number.rstrip("rev") == second.number.rstrip("rev") != second.number
