"""Cutting a line into the figures and feats that it names."""

import re

from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import MOST_COPIES, MOST_POINTS, Entry
from heroclix_solo.engine.notation import names
from heroclix_solo.engine.notation.names import DEAREST_EQUIPMENT, SURE_COST, SURE_EQUIPMENT
from heroclix_solo.engine.notation.piece import ADDED, Habits, Joint, Piece, read_piece
from heroclix_solo.engine.notation.tokens import NAMING, NUMERIC, UNIT, Token, has, tokens_of
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import valid_name, whole_number

Group = list[Token]

_JOINING = ("and", "&", "/", "|")
_HYPHENED_COST = re.compile(r"(?<=[^\W\d]{2})-(?=\d{1,4}$)")
_HYPHENED_RANK = re.compile(r"(?<=[a-z]{2})-(R|V|(?i:rookie|exp|vet|veteran))(?:-(?=\d)|(?= |$))")
_BRACKETED_SUM = re.compile(rf"[(\[](\d++(?: ?\+ ?\d++)++(?: ?{UNIT})?)[)\]]")
_SIGNS_AND_COST = re.compile(r"([=@\[][^\s\]]++) (\d{1,5})")  # a name with no word in it


def read_line(text: str, habits: Habits, listing: bool = False) -> list[Piece]:
    """In a `listing`, even a single comma parts two names."""
    if '"' not in text:
        text = _SIGNS_AND_COST.sub(r'"\1" \2', text) if _SIGNS_AND_COST.fullmatch(text) else text
        text = _HYPHENED_RANK.sub(r" \1 ", text)
        if not text[:1].isdigit():  # in "2 Medics (16 + 15)" both are costs
            text = _BRACKETED_SUM.sub(r" \1", text)
    pieces: list[Piece] = []
    for group in _merged(text, _groups(tokens_of(text, habits.owned)), listing):
        joint = _joint(group, first=not pieces)
        while group and (group[0].sort in (*ADDED, "comma") or group[0].value in _JOINING):
            group = group[1:]
        group, bracketed = _without_feats(text, group)
        pieces += [read_piece(text, group, joint, habits), *bracketed]
    _give_cost_to_bearer(pieces)
    # The hyphen of "Thor-150" is a name's, as in "Earth-2", only if the cost is elsewhere.
    if not (pieces[0].priced or habits.unpriced or pieces[0].sure) and _HYPHENED_COST.search(text):
        return read_line(_HYPHENED_COST.sub(" - ", text), habits, listing)
    return pieces


def one_figure(text: str) -> Entry | None:
    """A line that the player typed for one figure. What a list would only doubt is refused."""
    first, *added = read_line(text[:1000], Habits())
    entry = first.entry
    if not entry.name:
        return None
    left = [first.remark, *map(str, first.spare), *(p.text for p in added if p.joint not in ADDED)]
    if extra := next(filter(None, left), ""):
        cure = 'Put the name in quotes, as in: "Jean Grey" 31 R leadership'
        raise Refused(f"“{extra[:40]}” is no rank or mark. {cure}")
    feats = sum(piece.as_equipment for piece in added)
    whole_number(str(max(entry.points or 0, feats)), "A cost", 0, MOST_POINTS)
    whole_number(str(entry.copies), "Copies", 1, MOST_COPIES)
    return evolve(entry, name=valid_name(entry.name), feats=feats)


def _groups(tokens: list[Token]) -> list[Group]:
    """Cut wherever another piece might begin."""
    groups: list[Group] = [[]]
    for token in tokens:
        last = groups[-1]
        solid = [t for t in last[-3:] if t.sort != "break" and t.value != "."][-1:]
        closed = has(solid, *NUMERIC, "copies") and has(last, *NAMING)
        sure = closed and (solid[0].sort == "cost" or solid[0].amount >= SURE_COST)
        opens = token.sort in (*NAMING, "rank") and not token.value[0].islower()
        parts = token.value in (",", ";") or token.sort in ADDED
        parts |= (closed and token.value in _JOINING) or (sure and opens)
        if last and parts and not token.bracketed:
            groups.append([])
        groups[-1].append(token)
    return groups


def _merged(text: str, groups: list[Group], listing: bool) -> list[Group]:
    """A piece runs on until it has a name and a cost, and the next one brings its own."""
    priced = sum(has(group, *NUMERIC) and not _is_remark(group, text) for group in groups)
    named = [group for group in groups if _words(group) and group[0].sort not in ADDED]
    marked = len(named) > 1 and all(has(group, "rank", "code") for group in named)
    by_names = priced < 2 and (listing or marked or (not priced and len(named) > 2))
    parts = groups[:1]
    for group in groups[1:]:
        last, epithet = parts[-1], names.EPITHET.match(text[group[0].end : group[-1].end].strip())
        if group[0].sort in ADDED:
            pair = _joint(group) == "plus" and has(group, *NUMERIC) and not has(last, *NUMERIC)
            pair &= len(parts) == 1 and last[0].sort not in ADDED  # Cloak + Dagger 100
            apart = not pair or names.is_equipment(_words(group))
        elif not (_words(group) and _words(last)) or (epithet and not has(group, *NUMERIC)):
            apart = False
        elif by_names:
            apart = _joint(group) == "comma" and not epithet
        else:
            apart = (has(last, *NUMERIC) or last[0].sort in ADDED) and not _is_remark(group, text)
        if apart:
            parts.append(group)
        else:
            parts[-1] = last + group
    end = parts[-1]
    # In "A, B and C" the last two are apart. In "A, B, and Cloak and Dagger" they are not.
    join = next((at for at, token in enumerate(end) if token.value == "and"), 0)
    remark = not has(end, *NUMERIC, *ADDED) and (len(parts) == 2 or _joint(end) == "space")
    if len(parts) > 1 and by_names and join > 1:
        parts[-1:] = end[:join], end[join:]
    elif len(parts) > 1 and not by_names and remark:
        parts[-2:] = [parts[-2] + end]
    return parts


def _joint(group: Group, first: bool = False) -> Joint:
    if has(group[:1], "plus"):
        return "plus"
    if has(group[:2], "with"):
        return "with"
    if first:
        return "first"
    return "comma" if any(t.sort == "comma" or t.value in _JOINING for t in group[:1]) else "space"


def _words(group: Group) -> str:
    return " ".join(token.value for token in group if token.sort in NAMING and token.value != "and")


def _is_remark(group: Group, text: str) -> bool:
    """As in "Thor 150, my main attacker" and "Thor 150 - Outwit on click 1"."""
    words = _words(group)
    if words.islower() and not text.islower():
        return True
    slight = group[0].start > 0 and 0 < max(token.amount for token in group) < 5
    return slight and _joint(group) == "space" and not names.is_equipment(words)


def _without_feats(text: str, group: Group) -> tuple[Group, list[Piece]]:
    """Feats in brackets: "Thor (+ Mjolnir 10) 150", "Batman 75 (Utility Belt - 14)"."""
    own: Group = []
    feats: dict[int, list[Piece]] = {}
    cost = 0
    for token in group:
        inner = text[token.start + 1 : token.end - 1]
        if token.sort == "aside" and token.bracketed and len(inner) < 200:
            costed = cost and re.search(r"\d", inner)
            if costed or re.match(r"(?i)\+|w/|with |equipped ", inner):
                first, *more = read_line(inner, Habits())
                name = first.entry.name
                told = names.is_equipment(name) or re.search(rf" [-–] |\d ?{UNIT}", inner)
                cheap = 0 < first.as_equipment < min(cost, DEAREST_EQUIPMENT)
                if first.joint in ADDED or (told and cheap and not name.islower()):
                    first.joint = "with"
                    feats[token.start] = [first, *more]
        elif token.sort in NUMERIC and token.start not in feats:
            cost = max(cost, token.amount)
        if token.start not in feats:
            own.append(token)
    return own, [piece for pieces in feats.values() for piece in pieces]


def _give_cost_to_bearer(pieces: list[Piece]) -> None:
    """In "Ka-Zar w/ Space Gem 60", the cost is for both."""
    bearer = pieces[0]
    for piece in pieces[1:]:
        if piece.joint not in ADDED:
            bearer = piece
        elif not bearer.priced and bearer.entry.name and bearer.joint not in ADDED:
            least = SURE_EQUIPMENT if piece.joint == "with" else DEAREST_EQUIPMENT
            if (piece.entry.points or 0) > least and not pieces[0].cost_first:
                bearer.price(*piece.entry.costs)
                piece.price()
