"""A run of events as sentences. Events that belong together share one, such as a KO roll and the
wound that it deals. An event that is not named here simply gets its own sentence.
"""

from collections.abc import Iterator, Sequence

from attrs import frozen

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import as_sentence, extra_action, pips, prose, rounds_out
from heroclix_solo.chronicle.topics import wording_of
from heroclix_solo.engine.battle.events.deeds import ObjectiveScored
from heroclix_solo.engine.battle.events.losses import KnockedOut
from heroclix_solo.engine.battle.events.opponent import CommandChanged, CountingSwitched
from heroclix_solo.engine.battle.events.turns import (
    BattleEnded,
    CardDrawn,
    DicedOut,
    DiceRolled,
    DicingAsked,
    LeadershipRolled,
    NextCardSeen,
    NobodyCame,
    OrderGiven,
    ReinforcementRolled,
    ReinforcementsCalled,
    TurnBegan,
)
from heroclix_solo.engine.campaign.events.histories import Captured, Scarred, Treated
from heroclix_solo.engine.campaign.events.members import (
    ConditionChanged,
    MemberChanged,
    MemberLeft,
    Recruited,
)
from heroclix_solo.engine.campaign.events.missions import BattleSettled, FateRolled, ResultRolled
from heroclix_solo.engine.campaign.events.places import (
    Asked,
    BenefitRolled,
    BenefitUsed,
)
from heroclix_solo.engine.campaign.events.rounds import Corrected, Decided
from heroclix_solo.engine.campaign.events.teams import LeaderNamed, PermitGranted, PointsChanged
from heroclix_solo.engine.campaign.events.turf import HelpKept
from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.events import Event, Rolled

CORRECTION = "Correction: "

# An event is left out when one of these comes next, since that one says it better.
_GIVES_WAY_TO: dict[type[Event], tuple[type[Event], ...]] = {
    TurnBegan: (CardDrawn, DiceRolled, ReinforcementsCalled),
    ReinforcementsCalled: (ReinforcementRolled,),
    CountingSwitched: (CommandChanged,),
    DicingAsked: (DicedOut,),
    Asked: (BenefitRolled,),
    BenefitUsed: (Asked, MemberChanged, PointsChanged),
}


@frozen
class Sentence:
    text: str
    team: str | None = None  # The team or force that it is mainly about.
    dice: Dice = ()
    index: int = 0  # The index of its first event.
    end: int = 1  # The index after its last event.
    decision: int | None = None  # The index of the rival's `Decided` that led to it.
    reason: str = ""  # The rival's reason, unless there was nothing worth choosing.
    says: str = ""  # The rival's words, in character.


def sentences(events: Sequence[Event], names: Names, offset: int = 0) -> Iterator[Sentence]:
    """Tells the events. The sentences' indexes count from `offset`."""
    end = corrected_until = 0
    for at, event in enumerate(events):
        names = names.after(event)
        if isinstance(event, Corrected):
            corrected_until = at + 1 + event.count
        if at < end or _is_left_out(events, at):
            continue
        end = _end_of_sentence(events, at)
        text = _text(event, events[at + 1 : end], names)
        decision = _decision_before(events, at)
        decided = None if decision is None else events[decision]
        reason = says = ""
        if isinstance(decided, Decided) and not decided.routine:
            reason, says = decided.reason, decided.says
            text = text or wording_of(event, names).if_silent
            text = text or f"The choice falls to {names.team(decided.team)}"
        if text:
            everyone_is_paid = isinstance(event, PointsChanged) and end > at + 1
            yield Sentence(
                (CORRECTION if at < corrected_until else "") + as_sentence(text),
                None if everyone_is_paid else _team_of(event, names),
                event.dice if isinstance(event, Rolled) else (),
                offset + at,
                offset + end,
                None if decision is None else offset + decision,
                reason,
                says,
            )


def _is_left_out(events: Sequence[Event], at: int) -> bool:
    if isinstance(events[at], (Decided, Corrected)):
        return True  # These are told as part of the events that they lead to.
    return at + 1 < len(events) and type(events[at + 1]) in _GIVES_WAY_TO.get(type(events[at]), ())


def _decision_before(events: Sequence[Event], at: int) -> int | None:
    """Returns the index of the `Decided` that led straight to the event at this index."""
    while at > 0 and _is_left_out(events, at - 1):
        at -= 1
        if isinstance(events[at], Decided):
            return at
    return None


def _end_of_sentence(events: Sequence[Event], start: int) -> int:
    end = start + 1
    while end < len(events) and _belongs_with(events[start], events[end]):
        end += 1
    if end > start + 1 and isinstance(events[end - 1], NextCardSeen):
        return end - 1  # After the last card of a run, the next one is news of its own.
    return end


def _belongs_with(first: Event, later: Event) -> bool:
    match first, later:
        case (
            (CardDrawn(), CardDrawn() | NextCardSeen())
            | (DiceRolled(), OrderGiven())
            | (DiceRolled() | OrderGiven(), LeadershipRolled())
            | (BattleEnded(), BattleSettled())
            | (ResultRolled(), PointsChanged(why="result"))
            | (ResultRolled() | BenefitUsed() | BenefitRolled(), PermitGranted())
            | (BenefitRolled(), PointsChanged() | ConditionChanged())
        ):
            return True
        case PointsChanged(why="start" | "income") as paid, PointsChanged() as also_paid:
            return (paid.why, paid.amount) == (also_paid.why, also_paid.amount)
        case Recruited() | MemberChanged() | HelpKept() | FateRolled() | Treated(), _:
            # What follows for the same figure belongs with it, such as its price or its wound.
            if isinstance(later, PointsChanged):
                return later.subject == figure_of(first)
            follows = isinstance(
                later, (LeaderNamed, ConditionChanged, MemberLeft, Captured, Scarred)
            )
            return follows and figure_of(later) == figure_of(first)
    return False


def _text(first: Event, later: Sequence[Event], names: Names) -> str:
    """Words an event together with those that belong with it."""
    text = wording_of(first, names).sentence
    if not later:
        return text
    last = later[-1]
    match first:
        case CardDrawn():
            cards = (card.figure for card in (first, *later) if isinstance(card, CardDrawn))
            return f"{names.group(cards)} enter for {names.team(first.force)}"
        case DiceRolled() if isinstance(later[0], OrderGiven):
            dice = f"The dice for {names.team(first.force)} show {pips(first.dice)}"
            doubles = f"doubles bring {first.event}, and " if first.event else ""
            text = f"{dice}: {doubles}the Order is {later[0].name}"
        case PointsChanged():
            verb = "starts with" if first.why == "start" else "draws an income of"
            return f"Each team {verb} {first.amount} RP"
        case FateRolled():
            effect = _effect_of_ko_roll(last, names)
            roll = f"{names.member(first.figure)} rolls {first.total}"
            return f"{roll} and {effect}" if effect else text
        case Recruited() | MemberChanged() | Treated():
            if isinstance(last, LeaderNamed):
                text += " as honorary leader" if last.why == "honorary" else " as leader"
            prices = (paid.amount for paid in later if isinstance(paid, PointsChanged))
            return text + "".join(f", for {-amount} RP" for amount in prices)
        case BenefitUsed() | BenefitRolled():
            return prose(wording_of(event, names).sentence for event in (first, *later))
    if isinstance(last, LeadershipRolled):
        text += f"; Leadership rolls {last.total}, for {extra_action(last.extra_action)}"
    return text


def _effect_of_ko_roll(effect: Event, names: Names) -> str:
    match effect:
        case PointsChanged():
            return f"is fit at once, an inspiration worth {effect.amount} RP"
        case Captured():
            return f"is captured, and held in {names.place(effect.place)}"
        case Scarred():
            return f"is wounded, with a scar: {effect.scar.name}"
        case ConditionChanged() if effect.sits_out:
            return f"sits out {rounds_out(effect.sits_out)}, wounded"
        case ConditionChanged() if effect.frozen_at:
            return f"is saved from death, frozen in {names.place(effect.frozen_at)}"
    return ""


def figure_of(event: Event) -> str:
    """Returns the id of the figure that an event is about, or "" if it is about none."""
    figure = getattr(event, "figure", None) or ""
    return figure if isinstance(figure, str) else figure.id


def _team_of(event: Event, names: Names) -> str | None:
    if isinstance(event, (BattleEnded, BattleSettled)):
        return event.outcome.winner
    fields = vars(getattr(event, "question", event))
    team: str | None = fields.get("team") or fields.get("force") or fields.get("winner")
    return team or names.team_of.get(figure_of(event))


def turn_summary(events: Sequence[Event], names: Names) -> str:
    """Sums up a turn, as in "placed Speedy, Kid Flash · 3+3 Reinforce, Advance · KO'd Thug 1"."""
    # A Leadership switch gives the Order again, and only the last one stands.
    order = next((event.name for event in reversed(events) if isinstance(event, OrderGiven)), "")
    rallied = any(isinstance(event, NobodyCame) and event.rally for event in events)
    mover = _team_of(events[0], names)
    deeds: dict[str, list[str]] = {}  # Each verb is said once, with all of its objects.
    for event in events:
        names = names.after(event)
        if isinstance(event, DiceRolled):
            deeds[pips(event.dice)] = ["Rally" if rallied else event.event, order]
            continue
        verb, what = wording_of(event, names).deed
        if isinstance(event, KnockedOut) and names.team_of.get(event.figure) == mover:
            verb = "lost"
        if isinstance(event, ObjectiveScored) and event.force != mover:
            verb = f"{names.team(event.force)} {verb}"
        if verb:
            deeds.setdefault(verb, []).append(what)
    phrases = (f"{verb} {', '.join(filter(None, objects))}" for verb, objects in deeds.items())
    return " · ".join(phrase.strip() for phrase in phrases)
