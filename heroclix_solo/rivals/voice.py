"""What a rival calls itself and what it says, each in its own temperament."""

import re
from typing import Literal

from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.prompts import Prompt
from heroclix_solo.engine.text import unused
from heroclix_solo.rivals.rival import Decision, Rival

Motive = Literal[
    "ground", "leader", "borough", "spoil", "guard", "approach", "location", "headquarters",
    "payback", "brawl", "empty", "desperate", "waiting", "rescue", "favour",
]  # fmt: skip


# A team's name is one of these and a noun. There is one to a letter, so
# that teams differ even where there is room only for an initial.
_ADJECTIVES = (
    "Ashen", "Brass", "Cobalt", "Dusk", "Ember", "Flint", "Granite", "Harbor", "Iron", "Jade",
    "Lantern", "Midnight", "Neon", "Onyx", "Pale", "Rust", "Scarlet", "Thunder", "Uptown",
    "Velvet", "Winter",
)  # fmt: skip


def team_name(rival: Rival, prompt: Prompt) -> Decision:
    team = rival.team
    others = [other.name for other in rival.campaign.teams.values() if other.id != team.id]
    if team.safe_until:  # The team has started again.
        return Decision(("name", unused(team.name, others)), "It keeps its old name.", routine=True)
    if len(team.active) > 1:  # Several members have a theme, which names the team.
        return Decision(prompt.default, "A name that fits its members.", routine=True)
    initials = {name[0].upper() for name in others}
    words = {word for name in others for word in name.split()}
    adjectives = [word for word in _ADJECTIVES if word[0] not in initials]
    nouns = rival.nature.nouns
    unused_nouns = [word for word in nouns if word not in words] or nouns
    name = f"{rival.any_of(adjectives)} {rival.any_of(unused_nouns)}"
    return Decision(("name", unused(name, others)), f"A name fit for {rival.nature.title}.")


def says(rival: Rival, motive: Motive, place: str = "", enemy: str = "", borough: str = "") -> str:
    """Return a line for the motive. The lines take turns by round, so that none repeats."""
    lines = rival.nature.lines
    fitting = lines.get(motive, lines["brawl"])
    line = fitting[(rival.campaign.round + len(rival.team.name)) % len(fitting)]
    line = line.format(place=in_prose(place), enemy=enemy, borough=in_prose(borough))
    # A place such as "the Bronx" may begin a sentence.
    return re.sub(r"(^|[.?] )the ", r"\1The ", line)
