"""Action tokens, and the plans of the forces that the app commands."""

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.wording import GAME, OURS, PLAYER, SOLO, YOURS, Reasons, Scene, word
from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.text import counted

_TOKENS: Reasons = ([
    "A figure that acts takes a token, and with two it cannot act.",
    "When its force's turn ends, a figure that did not act loses all of its tokens.",
], GAME)  # fmt: skip


def _command(e: ev.CommandChanged, n: Names) -> str:
    if e.commander is None:
        return f"The player takes command of {n.team(e.force)}"
    return f"The app commands {n.team(e.force)}: {e.commander}, {e.difficulty}"


word(ev.CommandChanged, _command, YOURS)
word(
    ev.CountingSwitched,
    lambda e, n: f"{n.whose(e.force)} tokens are {'' if e.counts_tokens else 'no longer '}counted",
    YOURS,
    leads_to=(ev.CommandChanged,),
)
word(
    ev.TokensCorrected,
    lambda e, n: f"{n.figure(e.figure)} had {counted(e.tokens, 'token')} before this turn",
    YOURS,
    kind="corrections",
)
word(
    ev.TokensShed,
    lambda e, n: f"A token comes off {n.group(e.figures)}" if e.figures else "",
    lambda e, s: (
        (["The Order says so."], OURS)
        if e.cause == "order"
        else (["The Combat Event says so."], SOLO)
    ),
)
word(ev.TokensTaken, "", _TOKENS, undo="")
word(ev.Acted, lambda e, n: f"{n.figure(e.figure)} has acted", _TOKENS)
word(
    ev.Skipped,
    lambda e, n: f"{n.figure(e.figure)} does not act",
    (["It takes no token. In a plan, another acts in its place if one can."], PLAYER),
)


def _plan(e: ev.PlanMade, n: Names) -> str:
    targets = dict.fromkeys(each.target for each in e.plan.activations if each.target)
    against = f", against {n.group(targets)}" if targets else ""
    if e.mended:
        actors = n.group(each.figure for each in e.plan.activations if not each.done)
        return f"{n.whose(e.force)} plan is mended, with {actors} still to act{against}"
    return f"{n.whose(e.force)} Tactic is {e.plan.tactic}{against}"


def _why_plan(e: ev.PlanMade, s: Scene) -> Reasons:
    plan = e.plan
    lines = [f"{plan.tactic}. {plan.reason}"]
    if any(each.target for each in plan.activations):
        lines.append(f"Its mark is {s.names.figure(plan.marks[0])}. {plan.mark_reason}")
        if plan.kind == "pincer" and plan.marks[1:]:
            lines.append(f"{s.names.figure(plan.marks[1])} was the costliest left to go for.")
    if plan.runners:
        lines.append(f"The objective is left to {s.names.group(plan.runners)}.")
    if plan.push_reason and any(each.push for each in plan.activations):
        lines.append(plan.push_reason)
    own = s.built_in and s.battle.charts.tactics not in ((), s.built_in.charts.tactics)
    return lines, f"{OURS}; the chart is your own" if own else OURS


word(
    ev.PlanMade,
    _plan,
    _why_plan,
    undo="",
    deed=lambda e, n: ("" if e.mended else e.plan.tactic, ""),
)

_PICK: Reasons = (["Each answer is as likely as the others, and undo gives the same one."], OURS)


def _picked(e: ev.Picked, n: Names) -> str:
    if e.options:
        return f"Of {e.options}, the app picks number {e.pick}"
    return f"The app says {'yes' if e.pick == 1 else 'no'}"


word(ev.PickAsked, "", _PICK, undo="the app's pick")
word(ev.Picked, _picked, _PICK, undo="the app's pick")
