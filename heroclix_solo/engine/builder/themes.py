"""What makes figures look like a team, and the name that follows from it."""

from collections import Counter
from collections.abc import Container, Sequence
from functools import lru_cache
from string import capwords

from attrs import define

from heroclix_solo.engine.builder.comics import Theme, themes_of
from heroclix_solo.engine.figures import Alignment, Entry, Figure
from heroclix_solo.engine.text import identity, possessive

NAMED_SHARE = 0.6  # of a force's figures, for it to bear their team's name
_SIDES: dict[str, Alignment] = {"hero": "hero", "villain": "villain"}
_FOLLOWERS: dict[Alignment | None, tuple[str, ...]] = {
    "hero": ("Allies", "Irregulars", "Strike Team", "Patrol", "Volunteers"),
    "villain": ("Gang", "Crew", "Enforcers", "Hirelings", "Raiders"),
    None: ("Squad", "Company", "Band", "Outfit"),
}


@define(eq=False)
class Looks:
    """Shared by all figures that look alike, so that each likeness is judged once."""

    side: Alignment | None
    themes: tuple[Theme, ...]


def looks_of(who: Entry | Figure, staff: str | None) -> Looks:
    return _looks(themes_of(who.name) or themes_of(staff or ""), who.side, who.tags, staff)


@lru_cache(maxsize=8192)
def _looks(
    known: tuple[Theme, ...], side: Alignment | None, tags: tuple[str, ...], staff: str | None
) -> Looks:
    side = side or next((_SIDES[tag] for tag in tags if tag in _SIDES), None)
    side = side or (known[0].side if known else None)
    teams = [theme for theme in known if theme.side == side]
    words = [capwords(tag) for tag in tags if tag not in _SIDES]
    if staff and not known:
        words.append(staff)
    named = {identity(theme.name) for theme in teams}
    teams += [Theme(word) for word in words if identity(word) not in named]
    # One who has changed sides keeps the neighbourhood.
    return Looks(side, tuple(teams) or tuple(Theme("", side, t.world, t.corner) for t in known))


def distance(looks: Looks, theme: Theme) -> float:
    """From 0 for a member, through neighbours and strangers, to the enemy."""
    enemy = 7 if looks.side and theme.side and looks.side != theme.side else 0
    return enemy + min((_apart(own, theme) for own in looks.themes), default=2.5)


def _apart(own: Theme, theme: Theme) -> float:
    if own.name and identity(own.name) == identity(theme.name):
        return 0
    if not (own.world and theme.world):
        return 2.5
    if own.world != theme.world:
        return 5
    return 1.5 if own.corner == theme.corner else 2.2


def main_theme(figures: Sequence[Figure]) -> Theme:
    """The one that most of them share, with the side that most are on."""
    looks = [looks_of(figure, figure.staff) for figure in figures]
    themes = Counter(theme for each in looks for theme in each.themes)
    sides = Counter(each.side for each in looks if each.side)
    theme = max(themes, key=themes.__getitem__, default=Theme(""))
    side = max(sides, key=sides.__getitem__, default=None)
    return theme._replace(side=side)


def force_name(
    figures: Sequence[Figure],
    side: Alignment | None,
    taken: Container[str],
    luck: int,
    boss: bool = False,
) -> str:
    """Its team's name if it has earned that, and else its head's, who is the first figure."""
    if not figures:
        return "Nobody"
    head, team = figures[0], main_theme(figures)
    if len(figures) == 1:
        return head.name
    members = sum(distance(looks_of(figure, figure.staff), team) == 0 for figure in figures)
    if members >= NAMED_SHARE * len(figures) and not boss and team.name not in taken:
        return team.name
    nouns = _FOLLOWERS[side]
    return f"{possessive(head.staff or head.name)} {nouns[luck % len(nouns)]}"
