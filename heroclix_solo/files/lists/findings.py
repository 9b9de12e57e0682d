"""What the reader has found on a line, while the neighbouring lines may still change it."""

from collections.abc import Iterable
from typing import Literal

from attrs import define

from heroclix_solo.engine.notation import names
from heroclix_solo.engine.notation.piece import Piece
from heroclix_solo.files.lists.lines import BareLine
from heroclix_solo.files.lists.reading import LineKind, points_of

FindingKind = (
    LineKind
    | Literal[
        "points",  # a number alone, which may yet be a cost, a total or the build total
        "build",
        "theme",
        "remark",  # words that the reader cannot explain, unlike those of a "note"
    ]
)


@define(eq=False)
class Finding(Piece):
    """A piece in its place in a list.

    A line that names no figure, such as a total, is a piece with no name. Its `points` are those
    that it states.
    """

    line: BareLine
    kind: FindingKind
    says: str = ""  # a title's text, or what a heading, a cost or a note is, for the player
    attached: bool = False  # a feat is written as belonging to the figure before it
    bearer: str = ""  # the figure to which a feat was given
    warning: str = ""

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def cost(self) -> int:
        """Its highest cost as a figure, or 0 if it has none."""
        return self.entry.points or 0

    @property
    def is_figure(self) -> bool:
        return self.kind in ("figure", "sideline")

    @property
    def is_bare(self) -> bool:
        """True of a figure that is only words, which could as well be a title or a remark."""
        return self.is_figure and not (self.priced or self.marked or self.line.tag)

    @property
    def is_phrase(self) -> bool:
        """True of "Sunday's game" and "Assemble!", which are not written as names are."""
        return self.name.endswith("!") or (self.name[0].isupper() and not names.is_title(self.name))

    @property
    def may_be_equipment(self) -> bool:
        return not (self.marked or self.line.tag or names.PERSON.search(self.name))

    def become(self, kind: FindingKind, says: str = "", attached: bool = False) -> None:
        self.kind, self.says, self.attached = kind, says, attached


def those(findings: Iterable[Finding], *kinds: FindingKind) -> list[Finding]:
    return [each for each in findings if each.kind in kinds]


def extras_in(findings: list[Finding]) -> int:
    """The points of the feats that have no bearer."""
    return sum(feat.points for feat in those(findings, "feat") if not feat.bearer)


def points_in(findings: list[Finding]) -> int:
    return extras_in(findings) + points_of(each.entry for each in those(findings, "figure"))


def most(answers: Iterable[object]) -> bool:
    """Like `any` and `all`, this is true if more than half of the answers are."""
    return sum(1 if answer else -1 for answer in answers) > 0
