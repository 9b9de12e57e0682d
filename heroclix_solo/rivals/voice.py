"""What a rival calls itself and what it says, each in its own temperament."""

import re
from typing import Literal

from heroclix_solo.engine.battle.charts import Temperament
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.prompts import Prompt
from heroclix_solo.engine.text import unused
from heroclix_solo.rivals.rival import Decision, Rival

Motive = Literal[
    "ground", "leader", "borough", "spoil", "guard", "approach", "location", "headquarters",
    "payback", "brawl", "empty", "desperate", "waiting", "rescue", "favour",
]  # fmt: skip

# A team's name may be singular or plural, so it is never the subject of a verb.
_LINES: dict[Temperament, dict[Motive, tuple[str, ...]]] = {
    "raider": {
        "ground": (
            "We like the look of {place}. We'll take it.",
            "{place} by midnight, and don't wipe your feet.",
            "Somebody left {place} lying around.",
        ),
        "leader": (
            "The bigger they get, the more there is to steal. Start with {place}.",
            "Top of the heap, {enemy}? Long way down.",
        ),
        "borough": (
            "One more door to kick in, and we own {borough}.",
            "All of {borough}. Tonight.",
        ),
        "spoil": ("Nobody gets {borough} to themselves.", "Too quiet in {borough}. Fix that."),
        "guard": ("Get them off our porch.", "I can smell them from here. Clear out {place}."),
        "approach": (
            "From {place} we can see their front door.",
            "{place} first. Then we go knocking.",
        ),
        "location": (
            "We want {place}, and everything that isn't nailed down.",
            "Crack {place} open.",
        ),
        "headquarters": (
            "Kick the door in, and burn what's behind it.",
            "No more nibbling. Go for the throat.",
        ),
        "brawl": (
            "Find {enemy}, and hit them until something falls out.",
            "Slow night. Let's go and visit {enemy}.",
            "Pockets out, {enemy}.",
        ),
        "rescue": ("Nobody locks up one of ours. Tear {place} apart.",),
        "favour": ("They have toys in {place}. We want them.",),
        "empty": ("Nobody home at {place}? Finders keepers.",),
        "desperate": ("Nothing left to lose. Best kind of night.",),
        "waiting": ("Sharpen something. We go soon.", "Even we have to sleep."),
    },
    "builder": {
        "ground": (
            "{place} would round off our holdings nicely.",
            "We have plans for {place}. The present tenants are not in them.",
            "One block at a time. Today it is {place}.",
        ),
        "leader": (
            "Too much of this city pays rent to {enemy}. A correction is due.",
            "We cannot allow a monopoly that is not ours.",
        ),
        "borough": (
            "With {place}, all of {borough} is under one management.",
            "We dislike a gap in {borough}.",
        ),
        "spoil": ("A little competition will be good for {borough}.",),
        "guard": ("Good fences first. {place} is too close to home.", "Secure the perimeter."),
        "approach": ("{place} is a long-term investment. Note who lives next door.",),
        "location": ("We could run {place} so much better.", "Consider {place} acquired."),
        "headquarters": (
            "The accounts are in order. It is time to close theirs.",
            "This is a foreclosure.",
        ),
        "brawl": (
            "Nothing personal, {enemy}. We need the revenue.",
            "A small collection from {enemy} is overdue.",
            "A modest risk, for a fair return.",
        ),
        "rescue": ("You are holding one of our assets, {enemy}.",),
        "favour": ("There are useful people in {place}.",),
        "empty": ("Vacant possession of {place}. How civilised.",),
        "desperate": ("The books will not survive another quiet week.",),
        "waiting": ("Patience costs nothing.", "Let the others bleed for a while."),
    },
    "avenger": {
        "ground": (
            "{place} has waited long enough for us.",
            "We know what goes on in {place}. It stops tonight.",
            "Tell {place} that we are coming.",
        ),
        "leader": (
            "Someone has to stand up to {enemy}.",
            "No crown in this city sits safe. Ask them in {place}.",
        ),
        "borough": ("We swore to hold {borough}. All of it.",),
        "spoil": ("They will not sleep easy in {borough}.",),
        "guard": ("This far, and no farther.", "They came too near our door."),
        "approach": ("Let them watch us come, street by street.",),
        "location": ("They have not earned {place}.", "We will hold {place} to a better purpose."),
        "headquarters": ("Every debt falls due tonight.", "It ends where they live."),
        "payback": (
            "Did you think we had forgotten, {enemy}?",
            "You started this, {enemy}.",
            "We wrote down every name. Yours is next, {enemy}.",
        ),
        "brawl": ("We have been watching you, {enemy}.", "Call it a warning, {enemy}."),
        "rescue": ("We leave nobody behind. Not in {place}.",),
        "favour": ("We have friends in {place}, and we will need them.",),
        "empty": ("Someone must keep watch over {place}.",),
        "desperate": ("If this is our last night, they will remember it.",),
        "waiting": ("We can wait. We do not forget.", "Not yet."),
    },
}

# A team's name is one of these and a noun. There is one to a letter, so
# that teams differ even where there is room only for an initial.
_ADJECTIVES = (
    "Ashen", "Brass", "Cobalt", "Dusk", "Ember", "Flint", "Granite", "Harbor", "Iron", "Jade",
    "Lantern", "Midnight", "Neon", "Onyx", "Pale", "Rust", "Scarlet", "Thunder", "Uptown",
    "Velvet", "Winter",
)  # fmt: skip
# The nouns are all singular, as the log says "attacks" of every team.
_NOUNS: dict[Temperament, tuple[str, ...]] = {
    "raider": ("Pack", "Horde", "Mob", "Storm", "Fang", "Riot"),
    "builder": ("Guild", "Combine", "Foundry", "Union", "Bastion", "Trust"),
    "avenger": ("Vigil", "Oath", "Watch", "Verdict", "Tribunal", "Pact"),
}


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
    nouns = _NOUNS[team.runner or "builder"]
    unused_nouns = [word for word in nouns if word not in words] or nouns
    name = f"{rival.any_of(adjectives)} {rival.any_of(unused_nouns)}"
    return Decision(("name", unused(name, others)), f"A name fit for {rival.nature.title}.")


def says(rival: Rival, motive: Motive, place: str = "", enemy: str = "", borough: str = "") -> str:
    """Return a line for the motive. The lines take turns by round, so that none repeats."""
    lines = _LINES[rival.team.runner or "builder"]
    fitting = lines.get(motive, lines["brawl"])
    line = fitting[(rival.campaign.round + len(rival.team.name)) % len(fitting)]
    line = line.format(place=in_prose(place), enemy=enemy, borough=in_prose(borough))
    # A place such as "the Bronx" may begin a sentence.
    return re.sub(r"(^|[.?] )the ", r"\1The ", line)
