"""What a line's neighbours say of it: costs on other lines, headings, remarks and bearers."""

import re
from itertools import pairwise

from heroclix_solo.engine.notation import names
from heroclix_solo.engine.notation.names import LIKELY_EQUIPMENT
from heroclix_solo.files.dials import POSTED, is_another_starting_line, with_posted_dial
from heroclix_solo.files.lists.findings import Finding, most, points_in, those
from heroclix_solo.files.lists.titles import find_title


def settle(findings: list[Finding], team: bool) -> None:
    """Correct the findings in place. In a collection, bare names and indented lines are usual."""
    _pair_costs([each for each in findings if each.kind not in ("note", "remark")])
    _read_dials(findings)
    find_title(findings)
    _sort_amounts(findings)
    _find_headings(those(findings, "figure"))
    if team:
        _find_sum(findings)
        _find_parts(findings)
        _find_remarks(findings)
    _give_feats(findings)


def _pair_costs(findings: list[Finding]) -> None:
    """Team builders put each cost on the line above its figure, or on the line below."""

    def fits(number: Finding, owner: Finding) -> bool:
        can_cost = owner.is_figure or owner.kind == "feat"
        return number.kind == "points" and can_cost and not owner.priced

    # Each of these is a list of (number, owner), for one of the two layouts.
    above = [(upper, lower) for upper, lower in pairwise(findings) if fits(upper, lower)]
    below = [(lower, upper) for upper, lower in pairwise(findings) if fits(lower, upper)]
    pairs = max(above, below, key=len)
    if above and len(below) >= len(above):
        # Both layouts fit, so a number is left over at one end. That one is the total.
        costs, last = [number.points for number, _ in above], below[-1][0].points
        ends_in_sum = len(costs) > 1 and last == sum(costs)
        pairs = above if ends_in_sum or (len(below) == len(above) and last > costs[0]) else below
    figures = those(findings, "figure")
    unpriced = sum(not each.priced for each in figures)
    if len(pairs) < max(min(2, len(figures)), unpriced / 2):  # too few to be the list's layout
        pairs = [(number, owner) for number, owner in below if "Points:" in number.line.text]
    for number, owner in pairs:
        lower_costs = map(int, re.findall(r"/ *(\d{1,5})", number.line.text))
        owner.price(number.points, *lower_costs)
        number.become("cost", f"The cost of {owner.name}")


def _read_dials(findings: list[Finding]) -> None:
    """A posted dial lies between its figure's name and the next figure's."""
    posts: dict[Finding, list[str]] = {}
    for each in findings:
        if each.is_figure:
            post = posts[each] = []
        elif posts and POSTED.match(each.line.text):
            post.append(each.line.text)
    last = None
    for figure, post in posts.items():
        if all(text.startswith("Keyword") for text in post):  # which alone may be the theme
            continue
        figure.entry = with_posted_dial(figure.entry, "\n".join(post))
        if last and is_another_starting_line(last.entry, figure.entry):
            last.price(*last.entry.costs, *figure.entry.costs)
            figure.become("note", f"Another starting line of {last.name}")
        else:
            last = figure


def _sort_amounts(findings: list[Finding]) -> None:
    """Points alone on a line are the build total above the figures, and their sum below."""
    seen: set[str] = set()
    for each in findings:
        if each.kind == "points":
            each.kind = "total" if "figure" in seen or each.points % 50 else "build"
        if each.kind == "total" and {"sideline", "total"} <= seen:
            each.become("note", "The sideline's total")
        seen.add(each.kind)


def _find_headings(figures: list[Finding]) -> None:
    """Markup makes a heading only of a line that stands out by it."""
    markup_is_usual = most(each.line.heading for each in figures)
    for each in figures:
        line = each.line
        stands_out = line.heading and not markup_is_usual
        if each.is_bare and (line.text.endswith(":") or stands_out):
            each.become("heading")
        elif stands_out and line.raw.startswith("#") and not line.tag:
            each.become("note", "A note, since it begins with #")


def _find_sum(findings: list[Finding]) -> None:
    """A last line that costs what those above come to may be their sum, whatever it is called."""
    figures = those(findings, "figure")
    if len(figures) < 3 or those(findings, "total"):
        return
    last = figures[-1]
    if last.cost > 200 and 2 * last.cost == points_in(findings) and not last.marked:
        if names.is_group(last.name):
            last.become("total")
        else:
            last.warning = "It costs what the lines above come to. If it is their sum, write Total."


def _find_parts(findings: list[Finding]) -> None:
    """Lines under a figure or a resource are its parts, if they are cheap and show no rank."""
    # Where one line is dear, the others with its margin are figures too.
    dear = (each.line for each in those(findings, "figure") if each.cost > LIKELY_EQUIPMENT)
    margins = {line.margin for line in dear}
    head = None
    for each in those(findings, "figure", "feat", "heading"):
        is_name_alone = each.is_figure and not (each.priced or each.entry.rank or each.line.tag)
        if not head or head.kind == "heading" or not each.line.is_under(head.line):
            head = each
        elif head.kind == "feat" and head.line.text.endswith(":") and is_name_alone:
            each.become("note", f"A part of {head.name}: no card")
        elif each.line.margin in margins:
            head = each
        elif each.kind == "figure" and each.may_be_equipment:
            each.become("feat", attached=True)


def _find_remarks(findings: list[Finding]) -> None:
    """Among figures with costs, bare words are a figure only in the midst of them."""
    figures = those(findings, "figure")
    priced_lines = [each.line.number for each in figures if each.priced]
    if most(not each.priced for each in figures) or not figures:
        return
    has_title = those(findings, "title")
    past_the_total = False
    for each, following in pairwise([*findings, findings[-1]]):
        line = each.line
        past_the_total |= each.kind == "total" and line.number >= priced_lines[-1]
        if each.kind == "figure" and each.is_bare and not line.bullet:
            is_subtitle = has_title and line.number < priced_lines[0]
            heads_a_group = line.after_gap and following.priced
            is_heading = (is_subtitle or heads_a_group) and not names.PERSON.search(each.name)
            is_last_word = line.number > priced_lines[-1] or line.text[-1] in ".!"
            if past_the_total or is_heading or (is_last_word and each.is_phrase):
                each.become("remark")


def _give_feats(findings: list[Finding]) -> None:
    bearer: Finding | None = None
    for each in findings:
        if each.is_figure:
            bearer = each
        elif each.kind == "feat" and bearer and (each.attached or each.line.is_under(bearer.line)):
            # One feat below three copies has no single bearer.
            if bearer.entry.copies == 1 or bearer.line is each.line or bearer.kind == "sideline":
                leads = bearer.entry.leadership or each.entry.leadership
                bearer.change_entry(feats=bearer.entry.feats + each.points, leadership=leads)
                bearer.change_entry(powers=bearer.entry.powers or each.entry.powers)
                each.bearer = bearer.name
        elif each.kind not in ("cost", "feat"):
            bearer = None
