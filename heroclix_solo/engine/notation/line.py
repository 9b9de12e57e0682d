"""Cutting a line into pieces, one for each figure or feat that it names."""

import re

from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import MOST_COPIES, MOST_POINTS, Entry
from heroclix_solo.engine.notation import names
from heroclix_solo.engine.notation.habits import Habits
from heroclix_solo.engine.notation.names import DEAREST_EQUIPMENT, SURE_COST, SURE_EQUIPMENT
from heroclix_solo.engine.notation.piece import ADDED, Joint, Piece, read_piece
from heroclix_solo.engine.notation.tokens import (
    NAMING,
    NUMERIC,
    UNIT,
    Token,
    has,
    of_kind,
    text_under,
    tokens_of,
)
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import valid_name, whole_number

_JOINERS = ("and", "&", "/", "|")
_HYPHENED_COST = re.compile(r"(?<=[^\W\d]{2})-(?=\d{1,4}$)")  # Thor-150
_RESPELLINGS = {
    r"^([=@\[][^\s\]]++) (\d{1,5})$": r'"\1" \2',  # a name of signs alone gets quotation marks
    r"(?<=[a-z]{2})-(R|V|(?i:rookie|exp|vet|veteran))(?:-(?=\d)|(?= |$))": r" \1 ",  # Thor-Vet-150
    # "Storm (71+8)" loses its brackets. "2 Medics (16 + 15)" keeps them, as both are costs.
    rf"^(\D.*?)[(\[](\d++(?: ?\+ ?\d++)++(?: ?{UNIT})?)[)\]]": r"\1 \2",
}


def read_line(text: str, habits: Habits, is_listing: bool = False) -> list[Piece]:
    """In a listing, such as what follows "Sideline:", even a single comma parts two names."""
    if '"' not in text:
        for pattern, respelled in _RESPELLINGS.items():
            text = re.sub(pattern, respelled, text)
    pieces: list[Piece] = []
    for tokens in _rejoin(_cut(tokens_of(text, habits.owned)), is_listing):
        joint = _joint(tokens, is_first=not pieces)
        while tokens and (tokens[0].kind in ADDED or _is_separator(tokens[0])):
            tokens.pop(0)
        feats = _take_bracketed_feats(tokens)
        pieces += [read_piece(tokens, joint, habits), *feats]
    _give_cost_to_bearer(pieces)
    # The hyphen of "Thor-150" is a name's, as in "Earth-2", only if the cost is elsewhere.
    if not (pieces[0].priced or habits.unpriced or pieces[0].sure) and _HYPHENED_COST.search(text):
        return read_line(_HYPHENED_COST.sub(" - ", text), habits, is_listing)
    return pieces


def one_figure(text: str) -> Entry | None:
    """Read a line that the player typed for one figure. What a list would warn of is refused."""
    first, *others = read_line(text[:1000], Habits())
    entry = first.entry
    if not entry.name:
        return None
    if first.complaint:
        raise Refused(first.complaint)
    unexplained = [token.value for token in first.dropped if not token.bracketed]
    unexplained += map(str, first.spare)
    unexplained += (piece.text for piece in others if piece.text and piece.joint not in ADDED)
    if unexplained:
        cure = 'Put the name in quotes, as in: "Jean Grey" 31 R leadership'
        raise Refused(f"“{' '.join(unexplained)[:40]}” is no rank or mark. {cure}")
    feats = sum(piece.points for piece in others)
    whole_number(str(max(entry.points or 0, feats)), "A cost", 0, MOST_POINTS)
    whole_number(str(entry.copies), "Copies", 1, MOST_COPIES)
    return evolve(entry, name=valid_name(entry.name), feats=feats)


def _cut(tokens: list[Token]) -> list[list[Token]]:
    """Cut wherever another piece might begin. `_rejoin` then undoes the cuts that were wrong."""
    runs: list[list[Token]] = [[]]
    for token in tokens:
        if runs[-1] and not token.bracketed and _may_begin_a_piece(token, runs[-1]):
            runs.append([])
        runs[-1].append(token)
    return runs


def _may_begin_a_piece(token: Token, run: list[Token]) -> bool:
    if token.value in (",", ";") or token.kind in ADDED:
        return True
    # Any other token begins one only after a name that has ended in a number.
    last = next((t for t in reversed(run) if t.kind != "break" and t.value != "."), run[0])
    if last.kind not in (*NUMERIC, "copies") or not has(run, *NAMING):
        return False
    opens_a_name = token.kind in (*NAMING, "rank") and not token.value[0].islower()
    is_cost = last.kind == "cost" or last.amount >= SURE_COST
    return token.value in _JOINERS or (is_cost and opens_a_name)


def _rejoin(runs: list[list[Token]], is_listing: bool) -> list[list[Token]]:
    """A piece runs on until it has a name and a cost, and the next one brings its own."""
    names_only = _is_list_of_names(runs, is_listing)
    pieces = runs[:1]
    for run in runs[1:]:
        last = pieces[-1]
        is_epithet = names.EPITHET.match(text_under(run[1:]))  # Bob, Agent of Hydra
        if run[0].kind in ADDED:
            # "Cloak + Dagger 100" is one figure.
            costs_both = _joint(run) == "plus" and has(run, *NUMERIC) and not has(last, *NUMERIC)
            is_duo = costs_both and len(pieces) == 1 and last[0].kind not in ADDED
            apart = not is_duo or names.is_equipment(_words(run))
        elif not (_words(run) and _words(last)) or (is_epithet and not has(run, *NUMERIC)):
            apart = False
        elif names_only:
            apart = _joint(run) == "comma" and not is_epithet
        else:
            apart = (has(last, *NUMERIC) or last[0].kind in ADDED) and not _is_remark(run)
        if apart:
            pieces.append(run)
        else:
            pieces[-1] = last + run
    if len(pieces) == 1:
        return pieces
    *others, last = pieces
    if names_only:
        # In "A, B and C" the last two are apart. In "A, B, and Cloak and Dagger" they are not.
        at = next((at for at, token in enumerate(last) if token.value == "and"), 0)
        return [*others, last[:at], last[at:]] if at > 1 else pieces
    # Among pieces with costs, closing words with none are a remark on the piece before them.
    if not has(last, *NUMERIC, *ADDED) and (len(others) == 1 or _joint(last) == "space"):
        others[-1] += last
        return others
    return pieces


def _is_list_of_names(runs: list[list[Token]], is_listing: bool) -> bool:
    """Whether commas part the figures, since there are no costs to end them."""
    priced = sum(has(run, *NUMERIC) and not _is_remark(run) for run in runs)
    named = [run for run in runs if _words(run) and run[0].kind not in ADDED]
    all_marked = len(named) > 1 and all(has(run, "rank", "code") for run in named)
    return priced < 2 and (is_listing or all_marked or (not priced and len(named) > 2))


def _is_separator(token: Token) -> bool:
    return token.kind == "comma" or token.value in _JOINERS


def _joint(run: list[Token], is_first: bool = False) -> Joint:
    if has(run[:1], "plus"):
        return "plus"
    if has(run[:2], "with"):
        return "with"
    if is_first:
        return "first"
    return "comma" if _is_separator(run[0]) else "space"


def _words(run: list[Token]) -> str:
    return " ".join(token.value for token in of_kind(run, *NAMING) if token.value != "and")


def _is_remark(run: list[Token]) -> bool:
    """True of the ends of "Thor 150, my main attacker" and "Thor 150 - Outwit on click 1"."""
    words = _words(run)
    if words.islower() and not run[0].line.islower():
        return True
    too_small_for_a_cost = run[0].start > 0 and 0 < max(token.amount for token in run) < 5
    return too_small_for_a_cost and _joint(run) == "space" and not names.is_equipment(words)


def _take_bracketed_feats(tokens: list[Token]) -> list[Piece]:
    """Remove and read the feats of "Thor (+ Mjolnir 10) 150" and "Batman 75 (Belt - 14)"."""
    feats: list[Piece] = []
    # All the tokens of one pair of brackets have the same start and end.
    brackets = {token.start: text_under([token])[1:-1] for token in of_kind(tokens, "aside")}
    for start, inner in brackets.items():
        cost = max((t.amount for t in of_kind(tokens, *NUMERIC) if t.start < start), default=0)
        if len(inner) < 200 and (cost or re.match(r"(?i)\+|w/|with |equipped ", inner)):
            first, *more = read_line(inner, Habits())
            name = first.entry.name
            like_a_feat = names.is_equipment(name) or re.search(rf" [-–] |\d ?{UNIT}", inner)
            cheap = 0 < first.points < min(cost, DEAREST_EQUIPMENT)
            if first.joint in ADDED or (like_a_feat and cheap and not name.islower()):
                first.joint = "with"
                feats += [first, *more]
                tokens[:] = [token for token in tokens if token.start != start]
    return feats


def _give_cost_to_bearer(pieces: list[Piece]) -> None:
    """In "Ka-Zar w/ Space Gem 60", the cost is for both."""
    bearer = pieces[0]
    for piece in pieces[1:]:
        if piece.joint not in ADDED:
            bearer = piece
        elif not bearer.priced and bearer.entry.name and bearer.joint not in ADDED:
            most_for_a_feat = SURE_EQUIPMENT if piece.joint == "with" else DEAREST_EQUIPMENT
            if (piece.entry.points or 0) > most_for_a_feat and not pieces[0].cost_first:
                bearer.price(*piece.entry.costs)
                piece.price()
