"""What the numbers of one piece mean: its cost, its copies, or a part of its name.

`name_start` is where the name begins in the line's text.
"""

import re
from itertools import permutations

from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.notation.habits import Habits
from heroclix_solo.engine.notation.names import SURE_COST
from heroclix_solo.engine.notation.tokens import NAMING, NUMERIC, Token, has, of_kind

MOST_USUAL_COPIES = 30


def numbers_in(tokens: list[Token]) -> list[Token]:
    """No more than twelve are weighed, so that a line of nothing but numbers is read quickly."""
    return of_kind(tokens, *NUMERIC)[:12]


def mark_product(tokens: list[Token]) -> None:
    """Some lines give the cost of all copies too: "Thug 6 x 3 (18)", "3x Thug 18 (6 each)"."""
    copies = max((token.amount for token in of_kind(tokens, "copies")), default=1)
    for cost, product in permutations(numbers_in(tokens), 2):
        if copies > 1 and cost.amount * copies == product.amount:
            cost.kind = "cost"
            # In "Brainiac 5 10 x2" it may be a coincidence, so that 10 stays a spare number.
            set_off = cost.after.kind == "copies" or cost.bracketed or product.bracketed
            if set_off or has(tokens, "each", "equals"):
                product.kind = "product"
            return


def mark_count(tokens: list[Token], name_start: int, habits: Habits) -> list[int]:
    """A lone digit counts copies: "3 Thug 6", "Thug (3) 6", "Thug 6 3".

    The last of these is only a guess, so it is returned as a spare number, to be warned of.
    """
    if habits.points_first or has(tokens, "copies", "each"):
        return []
    numbers = numbers_in(tokens)
    for number in numbers:
        if not re.fullmatch("[1-9]", number.value):
            continue
        has_cost = any(other.amount > number.amount for other in numbers)
        if number.start < name_start or (number.bracketed and (has_cost or habits.unpriced)):
            number.kind = "copies"
            break
        if has_cost and number is not numbers[0] and number.before.kind != "word":
            number.kind = "copies"
            return [number.amount] if number.amount > 1 else []
    return []


def find_cost(tokens: list[Token], name_start: int, habits: Habits) -> Token | None:
    numbers = numbers_in(tokens)
    leading = [number for number in numbers if number.start < name_start]
    trailing = numbers[len(leading) :]
    # A number after an equals sign is a sum, unless it is the only one.
    trailing = [number for number in trailing if number.before.kind != "equals"] or trailing
    marked = [number for number in numbers if number.after.kind == "each"]
    marked += of_kind(leading + trailing, "cost")
    if habits.points_first and leading:
        return max(reversed(leading), key=lambda number: number in marked)
    if marked:
        return marked[0]
    none_needed = habits.unpriced or any(number.amount > MOST_USUAL_COPIES for number in leading)
    for at, number in enumerate(trailing):
        if not _is_no_cost(number, trailing[at + 1 :], none_needed):
            return number
    return leading[-1] if leading else None


def _is_no_cost(number: Token, later: list[Token], none_needed: bool) -> bool:
    """True of the first number in "Brainiac 5 - 40", "Earth 2 Flash 90" and "Agent 355 55"."""
    another_stands_apart = any(other.before.kind != "word" for other in later)
    if number.amount < SURE_COST and number.before.kind in NAMING:
        within_name = bool(later) and number.after.kind == "word"
        return none_needed or within_name or another_stands_apart
    two_in_a_row = number.after.kind == "number" and not number.after.bracketed
    return another_stands_apart and (two_in_a_row or number.bracketed)


def costs_of_one(tokens: list[Token], cost: Token, copies: int, habits: Habits) -> list[int]:
    """A cost that is given for all the copies is shared among them."""
    costs = cost.numbers
    called_total = cost.before.kind == "equals" or any(t.value.lower() == "total" for t in tokens)
    only_number = len(costs) == len(of_kind(tokens, *NUMERIC, "each", "product")) == 1
    if only_number and copies and costs[0] % copies == 0 and (called_total or habits.line_totals):
        return [costs[0] // copies]
    return costs


def equipment_points(tokens: list[Token], cost: Token, entry: Entry) -> int:
    """What the piece adds to the force, should it turn out to be equipment."""
    says_each = has(tokens, "each")
    if says_each and entry.copies == 1:  # Avengers ATA (4 each) 12
        return max(number.amount for number in numbers_in(tokens))
    if not says_each and cost.before.value.startswith("x"):  # Protected x2 16
        return cost.amount
    return (entry.points or 0) * entry.copies
