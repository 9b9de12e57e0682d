"""What battles make of figures: experience, grudges, edges, scars and treatment. All are ours."""

from collections.abc import Iterator
from math import ceil

from heroclix_solo.engine.battle.setup import BattleOutcome
from heroclix_solo.engine.campaign.events.histories import (
    EdgeEarned,
    EdgesOffered,
    ExperienceEarned,
    GrudgeSettled,
    GrudgeTaken,
    Scarred,
    Treated,
)
from heroclix_solo.engine.campaign.events.teams import PointsChanged
from heroclix_solo.engine.campaign.state import Campaign, Member, Side, Team
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.prompts import Choice, Menu, Prompt, auto, by_lot, choosing, gives
from heroclix_solo.engine.traits import MOST_SCARS, Trait

EDGES_AT = (9, 18)  # the experience at which a figure picks its first edge, and its second
FOR_TAKING_PART, FOR_A_WIN = 1, 2  # The best figure earns 1 more experience than these.
TREATMENT = 0.5  # Treatment takes this share of the figure's cost, in RP.


def next_edge_at(figure: Figure) -> int | None:
    """Return the experience at which the figure picks its next edge, or None if it has both."""
    edges = len(figure.history.edges)
    return EDGES_AT[edges] if edges < len(EDGES_AT) else None


def reckoning_prompt(campaign: Campaign, outcome: BattleOutcome) -> Prompt | None:
    """Write the battle into the histories of those who fought it."""
    if not campaign.house.histories or campaign.engaged.reckoned:
        return None
    earned = (_experience(campaign, outcome, side) for side in campaign.engaged.sides)
    return auto(*earned, *_grudges(campaign, outcome))


def _experience(campaign: Campaign, outcome: BattleOutcome, side: Side) -> ExperienceEarned:
    usual = FOR_A_WIN if side.team in outcome.winners else FOR_TAKING_PART
    gains = {
        member.id: usual + 1 if member.id == outcome.best else usual
        for member in campaign.teams[side.team].active
        if member.id in (*side.figures, *outcome.arrived)
    }
    return ExperienceEarned(side.team, gains)


def _grudges(campaign: Campaign, outcome: BattleOutcome) -> Iterator[Event]:
    """Follow the KOs in order. Only a figure that came back can settle a new grudge at once."""
    stayed_down = set()
    for strike in outcome.strikes:
        if strike.striker is None:
            continue
        victim, striker = (campaign.member(each).figure for each in (strike.figure, strike.striker))
        events: list[GrudgeSettled | GrudgeTaken] = []
        if striker.history.grudge == victim.label and striker.id not in stayed_down:
            events.append(GrudgeSettled(striker.id, victim.id))
        if victim.id not in outcome.rescued:
            stayed_down.add(victim.id)
        if not victim.hired:
            events.append(GrudgeTaken(victim.id, striker.id, striker.label))
        for event in events:
            campaign = event.apply(campaign)
            yield event


def can_be_scarred(campaign: Campaign, member: Member) -> bool:
    has_room = len(member.figure.history.scars) < MOST_SCARS
    return campaign.house.histories and has_room and bool(campaign.rules.scars)


def scar_prompt(campaign: Campaign, outcome: BattleOutcome) -> Prompt | None:
    """Draw the scar that the latest KO roll has dealt, if it dealt one."""
    figure, scars = campaign.engaged.to_scar, campaign.rules.scars
    if figure is None:
        return None
    team = campaign.team_of(figure).id
    striker = next((s.striker for s in reversed(outcome.strikes) if s.figure == figure), None)
    return by_lot(
        "scar",
        "Draw a scar.",
        f"{campaign.round}/scar/{figure}",
        lambda luck: [Scarred(team, figure, scars[luck % len(scars)], striker)],
    )


def edge_prompt(campaign: Campaign) -> Prompt | None:
    """Let the next figure that has earned an edge pick one of two."""
    if not campaign.house.histories:
        return None
    for team in (campaign.teams[each] for each in campaign.engaged.teams):
        for figure in team.figures:
            due = next_edge_at(figure)
            if due is None or figure.history.experience < due:
                continue
            known = {each.key for each in figure.history.edges}
            if new := [each for each in campaign.rules.edges if each.key not in known]:
                offered = campaign.engaged.edges_offered
                return _picking(team, figure, offered) if offered else _offering(figure, new)
    return None


def _offering(figure: Figure, edges: list[Trait]) -> Prompt:
    def drawn(luck: int) -> list[Event]:
        left = list(edges)
        luck, first = divmod(luck, len(left))
        offered = [left.pop(first)]
        if left:
            offered.append(left[luck % len(left)])
        return [EdgesOffered(figure.id, tuple(offered))]

    return by_lot("edges", "Draw two edges.", f"edge/{figure.id}/{next_edge_at(figure)}", drawn)


def _picking(team: Team, figure: Figure, edges: tuple[Trait, ...]) -> Prompt:
    earned = [EdgeEarned(team.id, figure.id, edge) for edge in edges]
    if len(earned) == 1:
        return auto(*earned)
    choices = [
        Choice(f"edge {each.edge.key}", each.edge.name, gives(each), detail=each.edge.rule)
        for each in earned
    ]
    text = f"{figure.label} has {figure.history.experience} experience, and earns an edge."
    return choosing("edge", text, Menu("edge", "Pick an edge", lambda: choices), team=team.id)


def treatment_price(figure: Figure) -> int:
    return ceil(TREATMENT * figure.cost)


def treatment_menu(campaign: Campaign, team: Team) -> Menu:
    """Offer to end each wound and each scar. A wound is no bar to the showdown."""

    def choice(member: Member, scar: Trait | None) -> Choice:
        figure = member.figure
        price = treatment_price(figure)
        paid = PointsChanged(team.id, -price, "treatment", figure.id)
        return Choice(
            f"treat {figure.id} {'scar' if scar else 'wound'}",
            f"Treat {figure.label}: {scar.name if scar else 'wound'}, for {price} RP",
            gives(Treated(team.id, figure.id, scar), paid),
            barred=f"costs {price}, with {team.rp} RP to spend" if price > team.rp else None,
            detail=scar.rule
            if scar
            else f"Untreated, it is back in round {member.sits_out[-1] + 1}.",
        )

    def choices() -> Iterator[Choice]:
        for member in team.active if campaign.house.histories else ():
            if member.condition(campaign.round) == "wounded" and campaign.phase != "showdown":
                yield choice(member, None)
            for scar in member.figure.history.scars:
                yield choice(member, scar)

    return Menu("treat", "Treat a wound or a scar", choices, folded=True)
