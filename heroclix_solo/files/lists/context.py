"""What a line's neighbours say of it: the title, costs on other lines, remarks and bearers."""

import re
from itertools import pairwise

from heroclix_solo.engine.notation import names
from heroclix_solo.engine.notation.names import LIKELY_EQUIPMENT, SURE_EQUIPMENT
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.dials import POSTED, is_another_starting_line, with_posted_dial
from heroclix_solo.files.lists.items import NOTE, Item
from heroclix_solo.files.lists.labels import TITLE_WORD
from heroclix_solo.files.lists.reading import points_of

_SET_LINE = re.compile(r"(?i)(?:[^#]+# ?\d{1,3}|[a-z\d]+[0-2]\d\d)[a-z]?(?:\W+\d+(?: ?p\w*)?\W?)?")
_NO_THEME = re.compile(r"(?i)\d|\b(?:non|no|not|un)\b|unthemed")
_IN_WORDS = re.compile(r"(?i)\d ?p(?:oin)?ts?\b")
_TAKEN_FOR_A_TITLE = "It was taken for the title. If it is a figure, end it with [figure]."
_MAY_BE_A_TITLE = "“{}” gets a card. If it is the force's name, put Title: before it."


def settle(items: list[Item], team: bool) -> None:
    """In a collection, which is no `team`, bare names and indented lines are usual."""
    _join_set_lines(items)
    _pair_costs([item for item in items if item.kind != "note"])
    _read_dials(items)
    _find_title(items, team)
    _sort_amounts(items)
    _drop_headings(items)
    if team:
        _find_sum(items)
        _find_parts(items)
        _drop_remarks(items)
    _give_feats(items)


def figures_in(items: list[Item]) -> list[Item]:
    return [item for item in items if item.kind == "figure"]


def extras_in(items: list[Item]) -> int:
    """The points of the feats that have no bearer."""
    return sum(item.points for item in items if item.kind == "feat" and not item.says)


def points_in(items: list[Item], without: Item | None = None) -> int:
    return extras_in(items) + points_of(i.entry for i in figures_in(items) if i is not without)


def _join_set_lines(items: list[Item]) -> None:
    """Team builders may put a figure's set and number on the line below its name."""
    figures = figures_in(items)
    pairs = list(zip(figures[::2], figures[1::2], strict=False))
    alike = all(not a.piece.priced and _SET_LINE.fullmatch(b.line.text) for a, b in pairs)
    if alike and len(pairs) > 1 and not len(figures) % 2:
        for named, below in pairs:
            given = evolve(below.entry, name=named.entry.name)
            named.piece = below.piece
            named.piece.entry = evolve(given, set=given.set or below.entry.name)
            below.kind, below.says = "cost" if given.costs else "note", f"The set of {given.name}"


def _pair_costs(items: list[Item]) -> None:
    """Team builders put each cost on the line above its figure, or on the line below."""

    def fit(cost: Item, owner: Item) -> bool:
        named = owner.is_figure or owner.kind == "feat"
        return cost.kind == "points" and named and not owner.piece.priced

    above = [(a, b) for a, b in pairwise(items) if fit(a, b)]
    below = [(b, a) for a, b in pairwise(items) if fit(b, a)]
    pairs = max(above, below, key=len)
    if above and len(below) >= len(above):
        # A number is left over at one end. It is the total, and so the larger.
        first, last = above[0][0].points, below[-1][0].points
        adds_up = len(above) > 1 and last == sum(cost.points for cost, _ in above)
        pairs = above if adds_up or (len(below) == len(above) and first < last) else below
    unpriced = sum(not item.piece.priced for item in figures_in(items))
    if len(pairs) < min(2, len(figures_in(items))) or 2 * len(pairs) < unpriced:
        pairs = [(cost, owner) for cost, owner in below if cost.line.text.startswith("Points:")]
    for cost, owner in pairs:
        several = re.findall(r"(?<=/)\d{1,5}", cost.line.text.replace(" ", ""))
        owner.piece.price(*sorted({cost.points, *map(int, several)}, reverse=True))
        owner.points = cost.points
        cost.kind, cost.says = "cost", f"The cost of {owner.entry.name}"


def _read_dials(items: list[Item]) -> None:
    starts = [at for at, item in enumerate(items) if item.is_figure]
    posted: list[Item] = []
    for at, end in pairwise([*starts, len(items)]):
        post = [item.line.text for item in items[at + 1 : end] if POSTED.match(item.line.text)]
        if post[1:] or (post and not post[0].startswith("Keyword")):  # which may be the theme
            items[at].piece.entry = with_posted_dial(items[at].entry, "\n".join(post))
            if posted and is_another_starting_line(posted[-1].entry, items[at].entry):
                _add_starting_line(posted[-1], items[at])
            else:
                posted.append(items[at])


def _add_starting_line(figure: Item, line: Item) -> None:
    costs = sorted({*figure.entry.costs, *line.entry.costs}, reverse=True)
    figure.piece.entry = evolve(figure.entry, costs=tuple(costs))
    line.become("note", f"Another starting line of {figure.entry.name}")


def _find_title(items: list[Item], team: bool) -> None:
    figures = figures_in(items)
    if not figures or any(item.kind == "title" for item in items):
        return
    first, *rest = figures
    text, name = first.line.text, first.entry.name
    opening = next(item for item in items if item.kind in ("theme", "figure"))
    alone = rest and first.line is not rest[0].line and not first.line.tag
    weigh = _weigh_priced_title if first.piece.priced else _weigh_bare_title
    plain = alone and (first.line.heading or not first.piece.marked)
    titled, doubted = weigh(first, rest, items) if plain else (False, False)
    if titled:
        whole = first.piece.cost_first or TITLE_WORD.search(text.partition(name)[2])
        first.become("title", name if first.piece.priced and not whole else text.rstrip(":"))
    elif opening.kind == "theme" and not _NO_THEME.search(opening.line.text):
        opening.become("title", opening.line.text.rstrip(":"))
    if doubted and team:
        first.warning = _TAKEN_FOR_A_TITLE if titled else _MAY_BE_A_TITLE.format(name)


def _weigh_bare_title(first: Item, rest: list[Item], items: list[Item]) -> tuple[bool, bool]:
    """Whether it is the title, and whether that is in doubt: Storm Front, but Black Widow."""
    name, person = first.entry.name, names.PERSON.search(first.entry.name)
    priced = sum(item.piece.priced for item in rest)
    unlike = (
        (2 * priced > len(rest) and not person)
        or names.is_group(name)
        or (_is_phrase(name) and not any(_is_phrase(item.entry.name) for item in rest))
        or (len(rest) > 2 and not first.entry.set and all(item.entry.number for item in rest))
    )
    if any(_set_off(first, rest, items)) or (unlike and not first.line.bullet):
        return True, False
    odd = " " in name or not any(item.bare for item in rest)
    return False, odd and len(rest) > 1 and not (priced or person or first.line.bullet)


def _weigh_priced_title(first: Item, rest: list[Item], items: list[Item]) -> tuple[bool, bool]:
    """A line like "Avengers (300 points)" is the title if the figures come to about that."""
    points, below = first.entry.points or 0, points_in(items, without=first)
    stated = {item.points for item in items if item.kind in ("total", "points", "build")}
    said, apart = _set_off(first, rest, items)
    if points + below in stated:
        return False, False
    if said and ((points >= 100 and points % 50 == 0) or points > 1900):  # My Heroclix 2000
        return True, False
    near = points >= 200 and points % 50 == 0 and 0.75 * points <= below <= points
    if len(rest) < 2 or not (near or points == below):
        return False, False
    worded = [bool(_IN_WORDS.search(item.line.text)) for item in (first, rest[0])]
    full = points == below and points % 100 >= 85  # just under a build total
    shown = full or below in stated or worded == [True, False]
    if said or shown or names.is_group(first.entry.name):
        return True, False
    return apart, apart or (near and points >= 300 and points % 100 == 0)


def _set_off(first: Item, rest: list[Item], items: list[Item]) -> tuple[bool, bool]:
    """Whether a line says that it is a title, and whether it stands apart from the rest."""
    line, following = first.line, items[items.index(first) + 1]
    said = (line.heading and not rest[0].line.heading) or line.text.endswith(":")
    apart = following.kind in ("heading", "theme", "build", "points") or following.line.gap
    indented = all(item.line.is_under(line) for item in rest)
    return said or bool(TITLE_WORD.search(line.text)), apart or indented


def _is_phrase(name: str) -> bool:
    return name.endswith("!") or (name[0].isupper() and names.small_words(name) > 0)


def _sort_amounts(items: list[Item]) -> None:
    """Points alone on a line are the build total above the figures, and their sum below."""
    seen: set[str] = set()
    for item in items:
        if item.kind == "points":
            item.kind = "total" if "figure" in seen or item.points % 50 else "build"
        if item.kind == "total" and {"sideline", "total"} <= seen:
            item.become("note", "The sideline's total")
        seen.add(item.kind)


def _find_sum(items: list[Item]) -> None:
    """A last line that costs what those above come to may be their sum, whatever it is called."""
    figures = figures_in(items)
    if len(figures) < 3 or figures[-1].piece.marked or any(i.kind == "total" for i in items):
        return
    last = figures[-1]
    if last.entry.points == points_in(items, without=last) > 200:
        if names.is_group(last.entry.name) or re.match(r"(?i)for |\w+:", last.line.text):
            last.become("total")
        else:
            last.warning = "It costs what the lines above come to. If it is their sum, write Total."


def _drop_headings(items: list[Item]) -> None:
    figures = figures_in(items)
    unusual = 2 * sum(item.line.heading for item in figures) <= len(figures)
    for item in figures:
        line = item.line
        if item.bare and (line.text.endswith(":") or (line.heading and unusual)):
            item.become("heading", "A heading")
        elif line.heading and unusual and line.raw.startswith("#") and not line.tag:
            item.kind, item.says = "note", "A note, since it begins with #"


def _find_parts(items: list[Item]) -> None:
    """Lines under a figure or a resource are its parts, if they are cheap and show no rank."""
    named = [item for item in items if item.kind in ("figure", "feat", "heading")]
    # Where one line is dear, the others with its margin are figures too.
    dear = (item for item in figures_in(items) if (item.entry.points or 0) > LIKELY_EQUIPMENT)
    margins = {(item.line.indent, item.line.bullet) for item in dear}
    head = None
    for item in named:
        line = item.line
        if not head or head.kind == "heading" or not line.is_under(head.line):
            head = item
        elif head.kind == "feat" and head.line.text.endswith(":") and _unpriced(item):
            item.become("note", f"A part of {head.entry.name}: no card")
        elif (line.indent, line.bullet) in margins:
            head = item
        elif item.kind == "figure" and may_be_equipment(item):
            item.become_feat(borne=True)
    # So is a cheap line in a run of equipment.
    for before, item, after in zip(named, named[1:], named[2:], strict=False):
        cheap = item.kind == "figure" and 0 < (item.entry.points or 0) <= SURE_EQUIPMENT
        amid = all(other.kind == "feat" and not other.borne for other in (before, after))
        if cheap and amid and may_be_equipment(item):
            item.become_feat(borne=False)


def _unpriced(item: Item) -> bool:
    """A name alone, even one that is in the collection."""
    return item.is_figure and not (item.piece.priced or item.entry.rank or item.line.tag)


def may_be_equipment(item: Item) -> bool:
    return not (item.piece.marked or item.line.tag or names.PERSON.search(item.entry.name))


def _drop_remarks(items: list[Item]) -> None:
    """Among figures with costs, bare words are a figure only in the midst of them."""
    priced = [item.line.number for item in figures_in(items) if item.piece.priced]
    if not priced or 2 * len(priced) < len(figures_in(items)):
        return
    titled = any(item.kind == "title" for item in items)
    closed = False
    for item, following in pairwise([*items, items[-1]]):
        line, name = item.line, item.entry.name
        closed |= item.kind == "total" and line.number >= priced[-1]
        if item.kind == "figure" and item.bare and not line.bullet:
            heads = (line.gap and following.piece.priced) or (titled and line.number < priced[0])
            closes = line.number > priced[-1] or line.text[-1] in ".!"
            if closed or (heads and not names.PERSON.search(name)) or (closes and _is_phrase(name)):
                item.become("note", NOTE)


def _give_feats(items: list[Item]) -> None:
    bearer: Item | None = None
    for item in items:
        if item.is_figure:
            bearer = item
        elif item.kind == "feat" and bearer and (item.borne or item.line.is_under(bearer.line)):
            # One feat below three copies has no single bearer.
            if bearer.entry.copies == 1 or bearer.line is item.line or bearer.kind == "sideline":
                leads = bearer.entry.leadership or item.entry.leadership
                feats = bearer.entry.feats + item.points
                bearer.piece.entry = evolve(bearer.entry, feats=feats, leadership=leads)
                item.says = bearer.entry.name
        elif item.kind not in ("cost", "feat"):
            bearer = None
