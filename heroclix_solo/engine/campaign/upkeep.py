"""Upkeep: changing leader, lending and destroying [4.0], and dismissing."""

from collections.abc import Iterator

from attrs import evolve

from heroclix_solo.engine.campaign import draft, histories, leaders, recruiting
from heroclix_solo.engine.campaign.events.members import MemberLeft
from heroclix_solo.engine.campaign.events.places import (
    Asked,
    LocationDestroyed,
    LocationLent,
    Withdrawn,
)
from heroclix_solo.engine.campaign.events.rounds import TeamFinished
from heroclix_solo.engine.campaign.market import Market
from heroclix_solo.engine.campaign.state import Campaign, Location, Question, Team
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Choice, Menu, Prompt, choosing, gives
from heroclix_solo.engine.text import listing

ALLIES_NEED = 3  # A loan takes this many teams still standing.


def upkeep_prompt(market: Market, *others: Menu) -> Prompt:
    campaign, team = market.campaign, market.team
    done = Choice("done", "Done with Upkeep", gives(TeamFinished(team.id)))
    menus = (*between_battles(market), *housekeeping(market), *others)
    text = f"Upkeep for {team.name}. All of it is optional.{leaders.warning(campaign, team)}"
    return choosing("upkeep", text, done, *menus, team=team.id)


def housekeeping(market: Market) -> list[Menu]:
    """List the chores of Upkeep. With turf, a team does them as it picks its mission."""
    campaign, team = market.campaign, market.team
    menus = [
        leaders.change_menu(campaign, team),
        Menu("lend", "Lend a location", lambda: () if campaign.turf else _loans(campaign, team)),
        Menu("destroy", "Destroy a location", lambda: _demolitions(campaign, team)),
        Menu("dismiss", "Dismiss a member", lambda: _dismissals(team)),
    ]
    if team.staff is None:
        menus.insert(0, draft.staff_menu(market))
    # Only a change of leader at Upkeep is common enough to be listed in full.
    return [evolve(menu, folded=menu.verb != "lead" or bool(campaign.turf)) for menu in menus]


def between_battles(market: Market) -> list[Menu]:
    """List what a team may do at any of its prompts outside a battle."""
    return [
        *recruiting.recruit_menus(market, folded=True),
        histories.treatment_menu(market.campaign, market.team),
        captives_menu(market.campaign, market.team),
    ]


def _at_its_disposal(campaign: Campaign, team: Team) -> list[Location]:
    return [location for location in campaign.owned_by(team.id) if not location.borrower]


def _loans(campaign: Campaign, team: Team) -> Iterator[Choice]:
    for location in _at_its_disposal(campaign, team):
        for ally in campaign.opponents(team):
            barred = None
            if len(campaign.standing) < ALLIES_NEED:
                barred = "with two teams left there are no allies"
            elif location.last_lent is not None and location.last_lent >= campaign.round - 1:
                barred = "it cannot be lent two rounds running"
            elif f"loan {location.id} {ally.id}" in campaign.tried:
                barred = "the offer was refused"
            act = gives(Asked(Question("loan", team.id, location.id, ally.id)))
            move, label = f"lend {location.id} {ally.id}", f"Lend {location.name} to {ally.name}"
            yield Choice(move, label, act, barred=barred)


def loan_prompt(campaign: Campaign, question: Question) -> Prompt:
    lender, borrower = campaign.teams[question.team], campaign.teams[question.subject]
    lent = LocationLent(question.location, lender.id, borrower.id)
    accept = Choice("accept", "Accept the loan", gives(lent))
    refuse = Choice("refuse", "Refuse", gives(Withdrawn(question)))
    place = campaign.locations[question.location].name
    text = f"{lender.name} offers {place} to {borrower.name} for this round."
    return choosing("loan", text, accept, refuse, team=borrower.id)


def _demolitions(campaign: Campaign, team: Team) -> Iterator[Choice]:
    for location in _at_its_disposal(campaign, team):
        asked: Event = Asked(Question("destroy", team.id, location.id))
        occupied = bool(campaign.frozen_in(location.id))
        yield Choice(
            f"destroy {location.id}",
            f"Destroy {location.name}",
            gives(asked if occupied else LocationDestroyed(location.id, team.id)),
            warning="" if occupied else "It leaves the campaign for good.",
        )


def destroy_prompt(campaign: Campaign, question: Question) -> Prompt:
    inside = campaign.frozen_in(question.location)
    deaths = (MemberLeft(team.id, member.id, "destroyed") for team, member in inside)
    razed = LocationDestroyed(question.location, question.team)
    spare = Choice("spare", "Leave it standing", gives(Withdrawn(question)))
    confirm = Choice("confirm", "Destroy it, and them", gives(*deaths, razed))
    place = campaign.locations[question.location].name
    text = f"Destroying {place} kills {listing(m.figure.label for _, m in inside)}, frozen inside."
    return choosing("destroy", text, spare, confirm, team=question.team)


def _dismissals(team: Team) -> Iterator[Choice]:
    for figure in team.figures:
        heirs = [member for member in team.leadership if member.id != figure.id]
        yield Choice(
            f"dismiss {figure.id}",
            f"Dismiss {figure.label}",
            gives(MemberLeft(team.id, figure.id, "dismissed")),
            barred="the only leader stays" if figure.id == team.leader and not heirs else None,
            warning="There is no refund.",
        )


def captives_menu(campaign: Campaign, team: Team) -> Menu:
    """Let a location's owner, but not a borrower, destroy anyone frozen inside [4.03]."""

    def choices() -> Iterator[Choice]:
        for location in campaign.held_by(team.id):
            for side, member in campaign.frozen_in(location.id):
                figure = member.figure
                yield Choice(
                    f"destroy-frozen {figure.id}",
                    f"Destroy the frozen {figure.label} of {side.name}",
                    gives(MemberLeft(side.id, figure.id, "destroyed")),
                    barred="a borrower cannot" if location.borrower else None,
                    warning=f"{figure.label} can never be revived.",
                )

    return Menu("destroy-frozen", "Destroy someone frozen", choices, folded=True)
