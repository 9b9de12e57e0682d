"""What makes figures look like a team, and the name that follows from it.

The player's own sides and keywords come first. Who runs with whom in the comics is listed here, so
that a collection with neither still makes teams. A name that is not here is nobody's friend.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from attrs import define, evolve, field, frozen

from heroclix_solo.engine.figures import Alignment, Entry, Figure, lowered
from heroclix_solo.engine.text import identity, possessive

NAMED_SHARE = 0.6  # A force bears a team's name only if this share of its figures are members.
_SIDES: tuple[Alignment, ...] = ("hero", "villain")
_FOLLOWERS: dict[Alignment | None, tuple[str, ...]] = {
    "hero": ("Allies", "Irregulars", "Strike Team", "Patrol", "Volunteers"),
    "villain": ("Gang", "Crew", "Enforcers", "Hirelings", "Raiders"),
    None: ("Squad", "Company", "Band", "Outfit"),
}


@frozen(cache_hash=True)
class Theme:
    """A team from the comics, a keyword or a staff faction: whatever a force may be built on."""

    name: str = field(eq=str.lower)  # "AIM" and "aim" are one theme.
    side: Alignment | None = None
    world: str = ""  # Marvel or DC, if it is known
    corner: str = ""  # of its world: where its friends and its usual enemies are


# The members of each team, by its side, world and corner. A staff faction counts as one member.
_TEAMS: dict[tuple[Alignment, str, str], dict[str, str]] = {
    ("hero", "Marvel", "world"): {
        "Avengers": """Captain America, Iron Man, Thor, Hulk, Wasp, Ant-Man, Giant-Man, Hawkeye,
            Black Widow, Black Panther, Vision, Scarlet Witch, Quicksilver, Falcon, Captain Marvel,
            Ms. Marvel, She-Hulk, War Machine, Wonder Man, Hercules, Mantis, Beast, Yellowjacket,
            Spider-Woman, Winter Soldier""",
        "S.H.I.E.L.D.": """Nick Fury, Maria Hill, Black Widow, Captain America, Hawkeye,
            Winter Soldier, Falcon, Mockingbird, Iron Man, War Machine, Shield""",
    },
    ("hero", "Marvel", "street"): {
        "Marvel Knights": """Daredevil, Elektra, Punisher, Moon Knight, Blade, Luke Cage, Iron Fist,
            Spider-Man, Black Cat, Black Widow, Black Panther, Ghost Rider, Shang-Chi,
            Jessica Jones, Wolverine, Police""",
        "Web Warriors": """Spider-Man, Miles Morales, Ghost-Spider, Black Cat, Spider-Woman, Silk,
            Scarlet Spider, Spider-Girl""",
        "Midnight Sons": """Doctor Strange, Wong, Blade, Ghost Rider, Moon Knight, Magik,
            Scarlet Witch, Morbius, Iron Fist""",
    },
    ("hero", "Marvel", "mutant"): {
        "X-Men": """Professor X, Cyclops, Jean Grey, Wolverine, Storm, Beast, Iceman, Angel,
            Nightcrawler, Colossus, Rogue, Gambit, Jubilee, Bishop, Psylocke, Magik, Emma Frost,
            Shadowcat, Kitty Pryde, Havok, Phoenix, Northstar""",
        "X-Force": """Cable, Deadpool, X-23, Wolverine, Psylocke, Domino, Bishop, Colossus,
            Archangel, Cannonball, Wolfsbane""",
        "Alpha Flight": """Guardian, Vindicator, Aurora, Northstar, Puck, Shaman, Sasquatch,
            Snowbird, Wolverine""",
    },
    ("hero", "Marvel", "space"): {
        "Fantastic Four": """Mr. Fantastic, Invisible Woman, Invisible Girl, Human Torch, Thing,
            She-Hulk, Namor, Silver Surfer, Ant-Man""",
        "Guardians of the Galaxy": """Star-Lord, Gamora, Drax, Rocket Raccoon, Groot, Mantis, Nova,
            Adam Warlock, Captain Marvel, Silver Surfer, Firelord""",
    },
    ("hero", "DC", "world"): {
        "Justice League": """Superman, Batman, Wonder Woman, Flash, Green Lantern, Aquaman, Cyborg,
            Martian Manhunter, Green Arrow, Black Canary, Shazam, Zatanna, Hawkman, Hawkgirl,
            Mister Miracle, Supergirl, Atom, Plastic Man, Steel, Booster Gold, Huntress""",
        "Justice League Dark": """John Constantine, Zatanna, Swamp Thing, Raven, Doctor Fate,
            Deadman, Etrigan, Wonder Woman""",
        "Titans": """Nightwing, Robin, Raven, Starfire, Beast Boy, Changeling, Cyborg, Kid Flash,
            Wonder Girl, Superboy, Arsenal, Supergirl, Flash""",
        "Checkmate": "Amanda Waller, Mister Terrific, Huntress, Checkmate",
    },
    ("hero", "DC", "street"): {
        "Gotham Knights": """Batman, Robin, Nightwing, Batgirl, Batwoman, Red Hood, Huntress,
            Catwoman, Commissioner Gordon, Oracle, Black Canary, Police, GCPD Officer""",
    },
    ("villain", "Marvel", "street"): {
        "Sinister Syndicate": """Doctor Octopus, Green Goblin, Hobgoblin, Kraven, Mysterio, Electro,
            Sandman, Rhino, Scorpion, Vulture, Lizard, Venom, Carnage, Shocker, Boomerang,
            Constrictor, Chameleon""",
        "The Underworld": """Kingpin, Bullseye, Elektra, Boomerang, Constrictor, Taskmaster,
            Tombstone, Hammerhead, Hobgoblin, Hand Ninja, Goons""",
    },
    ("villain", "Marvel", "world"): {
        "Hydra": """Red Skull, Baron Zemo, Baron Strucker, Viper, Madame Hydra, Crossbones,
            Arnim Zola, Taskmaster, M.O.D.O.K., A.I.M. Soldier, A.I.M. Agent, Hydra""",
        "Masters of Evil": """Baron Zemo, Ultron, Loki, Kang, Enchantress, Klaw, Absorbing Man,
            Abomination, Whirlwind, Blizzard, Boomerang, Doctor Octopus, Taskmaster""",
        "The Cabal": "Doctor Doom, Loki, Red Skull, Green Goblin, Kang, Doombot",
    },
    ("villain", "Marvel", "mutant"): {
        "The Brotherhood": """Magneto, Mystique, Sabretooth, Juggernaut, Toad, Pyro, Blob,
            Avalanche, Quicksilver, Scarlet Witch, Apocalypse, Mr. Sinister""",
        "Project Wideawake": "Master Mold, Nimrod, Bastion, Sentinels",
    },
    ("villain", "Marvel", "space"): {
        "The Invasion": "Super Skrull, Thanos, Annihilus, Ronan, Galactus, Terrax, Kang, Skrulls",
    },
    ("villain", "DC", "street"): {
        "Arkham Inmates": """Joker, Harley Quinn, Poison Ivy, Bane, Two-Face, Riddler, Scarecrow,
            Mr. Freeze, Killer Croc, Clayface, Penguin, Man-Bat, Joker Goon""",
        "Gotham Underworld": """Penguin, Two-Face, Black Mask, Catwoman, Riddler, Bane,
            Ra's al Ghul, Deathstroke, Deadshot, Goons""",
    },
    ("villain", "DC", "world"): {
        "Legion of Doom": """Lex Luthor, Brainiac, Bizarro, Cheetah, Sinestro, Black Manta,
            Gorilla Grodd, Captain Cold, Black Adam, Solomon Grundy, Deathstroke, Riddler,
            Scarecrow, Joker, Intergang""",
        "Apokolips": "Darkseid, Desaad, Kalibak, Steppenwolf, Parademon, Intergang",
    },
}


_NO_ARTICLE = {
    "S.H.I.E.L.D.", "X-Force", "Alpha Flight", "Justice League Dark", "Checkmate", "Hydra",
    "Project Wideawake", "Apokolips",
}  # fmt: skip
_WITH_ARTICLE = {"Heroes", "Villains"}.union(*_TEAMS.values()) - _NO_ARTICLE


def team_in_prose(name: str) -> str:
    """Return "the Avengers" for Avengers. A name that is not one of ours stays as it was typed."""
    return f"the {name.removeprefix('The ')}" if name in _WITH_ARTICLE else name


def _key(name: str) -> str:
    """Return one key for "The Joker" and "Joker (Arkham)", or for "Dr. Doom" and "Doctor Doom"."""
    plain = name.casefold().partition("(")[0].removeprefix("the ")
    return identity(plain.replace("doctor ", "dr").replace("mister ", "mr"))


@cache
def _themes_by_member() -> dict[str, list[Theme]]:
    themes: dict[str, list[Theme]] = {}
    for (side, world, corner), teams in _TEAMS.items():
        for name, members in teams.items():
            theme = Theme(name, side, world, corner)
            for member in members.split(","):
                themes.setdefault(_key(member.strip()), []).append(theme)
    return themes


@lru_cache(maxsize=8192)
def themes_of(name: str) -> tuple[Theme, ...]:
    """Return the teams that a character belongs to in the comics."""
    return tuple(_themes_by_member().get(_key(name), ()))


@define(eq=False)
class Loyalties:
    """A figure's side and themes. Figures with the same ones share one object."""

    side: Alignment | None
    themes: tuple[Theme, ...]


def loyalties_of(who: Entry | Figure, staff: str | None) -> Loyalties:
    return _loyalties(themes_of(who.name) or themes_of(staff or ""), who.side, who.tags, staff)


@lru_cache(maxsize=8192)
def _loyalties(
    known: tuple[Theme, ...], side: Alignment | None, tags: tuple[str, ...], staff: str | None
) -> Loyalties:
    """`known` has the figure's teams in the comics. The player's side and keywords outrank them."""
    tagged_side = next((each for each in _SIDES if each in lowered(tags)), None)
    side = side or tagged_side or (known[0].side if known else None)
    themes = [theme for theme in known if theme.side == side]
    keywords = [tag for tag in tags if tag.lower() not in _SIDES]
    if staff and not known:
        keywords.append(staff)
    named = {identity(theme.name) for theme in themes}
    themes += [Theme(keyword) for keyword in keywords if identity(keyword) not in named]
    if not themes:
        # A figure that has changed sides is in no team, but stays in its corner of the comics.
        themes = [Theme("", side, team.world, team.corner) for team in known]
    return Loyalties(side, tuple(themes))


@lru_cache(maxsize=1024)
def distance(loyalties: Loyalties, theme: Theme) -> float:
    """Return how badly a figure fits a theme: 0 for a member, and 7 or more for an enemy."""
    enemy = 7 if loyalties.side and theme.side and loyalties.side != theme.side else 0
    return enemy + min((_apart(own, theme) for own in loyalties.themes), default=2.5)


def _apart(own: Theme, theme: Theme) -> float:
    """Return 0 for the same team, and more for the same corner, the same world or another."""
    if own.name and identity(own.name) == identity(theme.name):
        return 0
    if not (own.world and theme.world):
        return 2.5
    if own.world != theme.world:
        return 5
    return 1.5 if own.corner == theme.corner else 2.2


def commonest_side(loyalties: Iterable[Loyalties]) -> Alignment | None:
    sides = Counter(each.side for each in loyalties if each.side)
    return max(sides, key=sides.__getitem__, default=None)


def main_theme(figures: Sequence[Figure]) -> Theme:
    """Return the theme that most of the figures share, with the side that most are on."""
    loyalties = [loyalties_of(figure, figure.staff) for figure in figures]
    themes = Counter(theme for each in loyalties for theme in each.themes)
    theme = max(themes, key=themes.__getitem__, default=Theme(""))
    return evolve(theme, side=commonest_side(loyalties))


def force_name(
    figures: Sequence[Figure],
    side: Alignment | None,
    taken: Iterable[str],
    luck: int,
    boss: bool = False,
) -> str:
    """Name a force for its team, or else for its first figure, as in "Kingpin's Gang".

    The team's name must be true of most of the figures, and of the costliest. `luck` is any
    number, and picks the noun.
    """
    if not figures:
        return "Nobody"
    head, team = figures[0], main_theme(figures)
    if len(figures) == 1:
        return head.name
    members = [each for each in figures if distance(loyalties_of(each, each.staff), team) == 0]
    costliest = max(figures, key=lambda figure: figure.cost)
    name_fits = len(members) >= NAMED_SHARE * len(figures) and costliest in members
    if name_fits and not boss and team.name.lower() not in lowered(taken):
        return team.name
    nouns = _FOLLOWERS[side]
    return f"{possessive(head.staff or head.name)} {nouns[luck % len(nouns)]}"
