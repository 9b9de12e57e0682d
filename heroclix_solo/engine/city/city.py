"""The city that a campaign is fought over, as the save keeps it."""

import re

from heroclix_solo.engine.records import Signed, record

SPAN = 1000
# The last words of names that English gives an article, as in "the Bronx Zoo".
_WITH_ARTICLE = re.compile(
    r"^The |^(?!the )(?=.*\b(Bronx|Zoo|Bridge|Building|Museum|River|Side|Tunnel|District)$)"
)


@record
class Site:
    """Somewhere a location can stand. Its id is its place in `City.sites`."""

    name: str
    x: Signed
    y: Signed
    district: str = ""  # such as a borough, if the map names them

    @property
    def point(self) -> tuple[int, int]:
        return self.x, self.y


@record
class City:
    """Projected onto a grid of squares, x east and y south, whose longer side is `SPAN`."""

    name: str
    width: int
    height: int
    # Polygons, each an outline and then its holes. A ring is flat: x, y, x, y...
    land: tuple[tuple[tuple[int, ...], ...], ...]
    sites: tuple[Site, ...]
    credit: str = ""

    def __hash__(self) -> int:
        return hash(self.name)  # it is the key of caches, and its outline is slow to hash

    @property
    def landmarks(self) -> list[int]:
        """The sites with a name of their own, rather than their district's. Failing that, all."""
        sites = enumerate(self.sites)
        named = [at for at, s in sites if not (s.district and s.name.endswith(s.district))]
        return named or list(range(len(self.sites)))


def in_prose(name: str) -> str:
    """A name from the map as it stands within a sentence."""
    return _WITH_ARTICLE.sub("the ", name)
