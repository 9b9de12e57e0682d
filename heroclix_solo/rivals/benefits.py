"""Which location to use, and how. A rival sends nobody through a Door: it would only lose them."""

from collections.abc import Callable, Iterator

from heroclix_solo.engine.campaign.benefits import benefits_at
from heroclix_solo.engine.campaign.rules import Benefit
from heroclix_solo.engine.prompts import Choice, Prompt
from heroclix_solo.rivals import shopping, worth
from heroclix_solo.rivals.rival import Decision, Rival

Appraisal = tuple[float, str]  # what it is worth, and why


def use_benefit(rival: Rival, prompt: Prompt) -> Decision:
    options = list(_options(rival, prompt))
    best = max(options, key=lambda option: option[0], default=None)
    if best is None or best[0] <= 0:
        reason = f"With {rival.team.rp} RP, nothing on offer would strengthen it."
        return Decision(("pass",), reason, routine=True)
    return best[1]


def _options(rival: Rival, prompt: Prompt) -> Iterator[tuple[float, Decision]]:
    for menu in prompt.menus:
        if appraise := _APPRAISALS.get(menu.verb):
            for choice in menu.legal():
                value, reason = appraise(rival, choice)
                yield value, Decision(choice.move, reason)


def _benefits(rival: Rival, choice: Choice) -> list[Benefit]:
    return benefits_at(rival.campaign, rival.campaign.locations[choice.move[1]])


def _gain(rival: Rival, choice: Choice) -> Appraisal:
    benefit, rp = _benefits(rival, choice)[int(choice.move[2]) - 1], rival.team.rp
    chance = worth.chance_to_roll(benefit.roll)
    # A permit that lasts can be spent with the winnings of this round's mission.
    lasting = rival.campaign.house.permits_last == "next_round"
    value = worth.of_gain(rival, benefit, rp)
    if benefit.permit and not value and lasting:
        hoped = worth.of_gain(rival, benefit, rp + rival.campaign.scaled(worth.PLENTY // 2))
        return hoped / 10, f"Its {rp} RP buys nobody yet, but a permit keeps for a round."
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
    heir = rival.nature.heir_worth * (1 if rival.team.leader else 5) if figure.leadership else 0
    return chance * (figure.cost + heir), f"A {chance:.0%} chance to get {figure.cost} points back."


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
