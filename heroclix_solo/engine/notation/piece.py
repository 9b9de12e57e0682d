"""Reading one figure or feat: where its name lies, and what the rest of its tokens say."""

import re
import sys
from typing import Any, Literal

from attrs import Factory, define

from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.notation import costs, marks, names
from heroclix_solo.engine.notation.habits import Habits, SetPlace
from heroclix_solo.engine.notation.tokens import (
    NAMING,
    NUMERIC,
    Token,
    has,
    link,
    of_kind,
    text_under,
    unquoted,
)
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import identity, one_line

Joint = Literal["first", "comma", "plus", "with", "space"]
ADDED = ("plus", "with")  # the joints that add a feat to its bearer

_PLURAL = re.compile(r"(?:[^suoi]s|men)$")
_ABBREVIATED = re.compile(r"(?i)(?:\.\w|\b[js]r|\binc)\.$")  # S.H.I.E.L.D., Jr.


@define(eq=False, kw_only=True)
class Piece:
    """One of the things that a line names. In "Storm 71+8", the second has no name."""

    entry: Entry = Factory(lambda: Entry(""))
    text: str = ""
    joint: Joint = "first"  # what stands between it and the piece before
    priced: bool = False  # it has a cost, or a question mark for one
    marked: bool = False  # it has a rank, set code or count, as only figures do
    sure: bool = False  # its name is in quotation marks, or in the collection
    cost_first: bool = False
    points: int = 0  # what it adds to the force, if it turns out to be equipment
    spare: list[int] = Factory(list)  # numbers that nothing explains
    dropped: list[Token] = Factory(list)  # words that nothing explains
    complaint: str = ""  # of powers that are not known
    set_place: SetPlace | None = None

    def change_entry(self, **changes: Any) -> None:
        self.entry = evolve(self.entry, **changes)

    def price(self, *costs: int) -> None:
        self.change_entry(costs=tuple(sorted(set(costs), reverse=True)))
        self.priced = True
        self.points = max(costs, default=0)


def read_piece(tokens: list[Token], joint: Joint, habits: Habits) -> Piece:
    link(tokens)
    set_place = marks.mark_set_title(tokens, habits)
    marks.mark_set_prefix(tokens, habits)
    costs.mark_product(tokens)
    first = _first_of_name(tokens)
    name_start = first.start if first else sys.maxsize
    spare = costs.mark_count(tokens, name_start, habits) if first and joint not in ADDED else []
    cost = costs.find_cost(tokens, name_start, habits)
    in_name = _name_tokens(tokens[tokens.index(first) :], cost) if first else []
    name = _name(text_under(in_name))
    outside = [token for token in tokens if token not in in_name]
    cost_first = cost is not None and cost.start < name_start

    # Words outside the name are a set's title if they lie before the cost and look like one.
    words = of_kind(outside, *NAMING)
    title = [word for word in words if cost and (cost_first or word.start < cost.start)]
    for word in words:
        if word not in title and word.value.lower() in marks.DETAIL_WORDS:  # Rhino 57 brawler
            word.kind = "aside"
    fields = marks.fields_of(outside)
    if "set" not in fields and not has(title, "name") and names.is_title(text_under(title)):
        fields["set"] = " ".join(word.value for word in title)
        outside = [token for token in outside if token not in title]

    for number in costs.numbers_in(outside):
        leads = number.start < name_start
        if number is cost:
            continue
        if leads and number.amount <= costs.MOST_USUAL_COPIES and _PLURAL.search(name):
            fields.setdefault("copies", number.amount)  # 12 Thugs 6
        elif cost and number.start < cost.start and (leads or number.bracketed):
            fields.setdefault("number", number.value)  # 112 Thor 150
        elif _is_spare(number, cost):
            spare.append(number.amount)

    sure = len(in_name) == 1 and has(in_name, "name")
    piece = Piece(
        entry=Entry(name, **fields),
        text=text_under(tokens),
        joint=joint,
        marked=sure or has(outside, "rank", "code", "copies", "detail", "leadership"),
        sure=sure,
        cost_first=cost_first,
        spare=spare,
        complaint=" ".join(marks.unknown_powers(outside)[:3]),
        dropped=[token for token in outside if token.kind in NAMING or marks.is_remark(token)],
    )
    if cost:
        piece.price(*costs.costs_of_one(tokens, cost, piece.entry.copies, habits))
        piece.points = costs.equipment_points(tokens, cost, piece.entry)
        piece.set_place = None if sure else set_place
    return piece


def _is_spare(number: Token, cost: Token | None) -> bool:
    """A sum, a small number in a remark, and the costs of "100/60 (starting at 60)" are not."""
    in_remark = number.before.kind == "word" and number.amount < names.SURE_COST
    chosen_from = cost is not None and cost.amount in number.numbers and len(number.numbers) > 1
    return not (number.before.kind == "equals" or in_remark or chosen_from)


def _first_of_name(tokens: list[Token]) -> Token | None:
    words = of_kind(tokens, *NAMING)
    if not words:  # a figure may be called V, Prime or T-100
        others = of_kind(reversed(tokens), "rank", "rarity", "code")
        return next((t for t in others if t.value[0].isalpha() and not t.bracketed), None)
    # A name that is known, or that follows a collector's number, may have its set before it.
    for token in tokens:
        is_known = token.kind == "name" and token.value[0] != '"'
        before = token.before
        numbered = before.kind == "code" and before.value[0] in "#0" and not before.bracketed
        if is_known or (numbered and token.kind == "word" and token.value.istitle()):
            return token
        if token.kind == "name" or (token.kind in NUMERIC and tokens[0].kind == "word"):
            break
    first = words[0]
    rarity_is_name = f"{first.before.value} {first.value}".lower() in names.OPENING_WITH_A_RARITY
    return first.before if rarity_is_name else first


def _name_tokens(tokens: list[Token], cost: Token | None) -> list[Token]:
    """The name begins with the first token, and runs to its last word before a cost or a break."""
    length = 1
    for at, token in enumerate(tokens[1:], 1):
        closes = token.kind in ("break", "equals", "copies", "detail", "cost") or token.bracketed
        is_code = token.kind == "code" and (token.value[0] in "#0" or " " in token.value)
        after_quotes = token.before.kind == "name" and token.before.value[0] == '"'
        if token is cost or closes or is_code or after_quotes:
            break
        if token.kind in NAMING or (at == length and _may_end_a_name(token)):
            length = at + 1
    return tokens[:length]


def _may_end_a_name(token: Token) -> bool:
    """Brainiac 5, Superboy Prime and Mark V keep their last word."""
    if token.kind == "rarity":
        return token.value.casefold() in ("prime", "chase")
    if token.kind == "rank":
        return identity(token.before.value) in names.BEFORE_A_LETTER
    if token.kind == "symbol":
        return token.start == token.before.end or token.value not in "/&*."
    return token.kind == "number" and len(token.numbers) == 1


def _name(written: str) -> str:
    if written != unquoted(written):
        return one_line(unquoted(written))
    if not _ABBREVIATED.search(written):
        written = written.removesuffix(".")
    return one_line(written.strip("*_"))
