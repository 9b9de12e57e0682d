"""Which location a rival uses, and how. It never sends a member through the Dimension Door."""

from collections.abc import Callable

from heroclix_solo.engine.campaign.benefits import benefits_at
from heroclix_solo.engine.campaign.rules import Benefit
from heroclix_solo.engine.prompts import Choice, Prompt
from heroclix_solo.rivals import shopping, worth
from heroclix_solo.rivals.rival import Decision, Rival

Appraisal = tuple[float, str]  # what a choice is worth, and why

HOPED_FOR = 0.1  # A permit that it cannot pay for yet counts this much of one that it can.
NO_LEADER = 5  # Leadership is worth this many times more to a team that has no leader.


def use_benefit(rival: Rival, prompt: Prompt) -> Decision:
    reason = f"With {rival.team.rp} RP, nothing on offer would strengthen it."
    best, most = Decision(("pass",), reason, routine=True), 0.0
    for menu in (menu for menu in prompt.menus if menu.verb in _APPRAISALS):
        for choice in menu.legal():
            value, reason = _APPRAISALS[menu.verb](rival, choice)
            if value > most:
                best, most = Decision(choice.move, reason), value
    return best


def _benefits(rival: Rival, choice: Choice) -> list[Benefit]:
    """List the benefits of the location that the choice's move names."""
    return benefits_at(rival.campaign, rival.campaign.locations[choice.move[1]])


def _gain(rival: Rival, choice: Choice) -> Appraisal:
    number, rp = int(choice.move[-1]), rival.team.rp  # The move is "gain LOCATION NUMBER".
    benefit = _benefits(rival, choice)[number - 1]
    chance = worth.chance_to_roll(benefit.roll)
    # A permit that lasts can be spent with the winnings of this round's mission.
    lasting = rival.campaign.house.permits_last == "next_round"
    value = worth.of_gain(rival, benefit, rp)
    if benefit.permit and not value and lasting:
        hoped = worth.of_gain(rival, benefit, rp + rival.campaign.scaled(worth.PLENTY // 2))
        return hoped * HOPED_FOR, f"Its {rp} RP buys nobody yet, but a permit keeps for a round."
    if benefit.permit:
        points = shopping.permit_buys(rival, benefit.permit, benefit.count, rp + benefit.rp)
        lead = f"A {chance:.0%} chance to turn" if benefit.roll else "A sure way to turn"
        return value, f"{lead} {points} of its {rp + benefit.rp} idle RP into figures."
    if rival.team.leader is None:
        return value, f"It has {rp} RP, and is saving for a leader."
    return value, f"With {rp} RP in hand, {benefit.rp} more is the best gain on offer."


def _revival(rival: Rival, choice: Choice) -> Appraisal:
    figure = rival.team.members[choice.subject].figure
    needed = next(each.roll for each in _benefits(rival, choice) if each.kind == "revive")
    chance = worth.chance_to_roll(needed)
    value = figure.cost
    if figure.leadership:
        value += rival.nature.heir_worth * (1 if rival.team.leader else NO_LEADER)
    return chance * value, f"A {chance:.0%} chance to get {figure.cost} points back."


def _training(rival: Rival, choice: Choice) -> Appraisal:
    member = rival.team.members[choice.subject]
    offer = rival.market.catalogue.offers[choice.move[-1]]
    reason = f"Its best step up: {member.figure.cost} to {offer.points} points, with no permit."
    if offer.entry.leadership and not member.figure.leadership:
        reason = "The new rank has Leadership, which it is short of."
    elif rival.team.leader is None:
        return 0, ""
    return worth.of_training(rival, member, offer), reason


def _arrival(rival: Rival, choice: Choice) -> Appraisal:
    travellers = rival.market.catalogue.travellers()
    figure = next((each.figure for each in travellers if each.id == choice.subject), None)
    if figure is None or not (rival.team.leader or figure.leadership):
        return 0, ""
    usable = figure.cost <= min(rival.room, rival.largest_force)
    value = worth.SPENDING * figure.cost if usable else 0
    if figure.leadership:
        value += rival.nature.heir_worth
    return value, f"A sure {figure.cost} points, with no permit needed."


_APPRAISALS: dict[str, Callable[[Rival, Choice], Appraisal]] = {
    "gain": _gain,
    "revive": _revival,
    "train": _training,
    "receive": _arrival,
}
