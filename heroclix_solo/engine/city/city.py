"""The city that a campaign or a war is fought over, as the save keeps it."""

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
    """A map, on a grid whose longer side is `SPAN`. East is higher x, and south is higher y."""

    name: str
    width: int
    height: int
    # Each polygon is an outline and then its holes, and each of those is x, y, x, y...
    land: tuple[tuple[tuple[int, ...], ...], ...]
    sites: tuple[Site, ...]
    credit: str = ""

    def __hash__(self) -> int:
        return hash(self.name)  # A city is the key of caches, and its outline is slow to hash.

    @property
    def landmarks(self) -> list[int]:
        """These are the sites not named for their district, or all sites if there are none."""
        named = [
            at
            for at, site in enumerate(self.sites)
            if not (site.district and site.name.endswith(site.district))
        ]
        return named or list(range(len(self.sites)))


def in_prose(name: str) -> str:
    """Write a name from the map as it stands within a sentence."""
    return _WITH_ARTICLE.sub("the ", name)
