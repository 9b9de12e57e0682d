"""The whole engine as three pure functions, for a battle, a campaign and a war alike."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

from heroclix_solo.engine.battle import flow as battle_flow
from heroclix_solo.engine.battle import invariants as battle_invariants
from heroclix_solo.engine.battle import marks
from heroclix_solo.engine.battle.events import BattleBegan, InBattle, Renamed
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign import invariants
from heroclix_solo.engine.campaign.events import CampaignBegan, Corrected, InCampaign
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.events import Event, Obsolete
from heroclix_solo.engine.prompts import Menu, Move, Prompt, answer, find_choice
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.war import invariants as war_invariants
from heroclix_solo.engine.war.events import InWar, WarBegan
from heroclix_solo.engine.war.state import War

State = Battle | Campaign | War


def prompt(state: State, catalogue: Catalogue) -> Prompt | None:
    """What is asked now. None once the game is over."""
    if isinstance(state, Battle):
        return battle_flow.prompt(state, catalogue)
    # A game starts sooner without the rules of the other kinds.
    if isinstance(state, War):
        from heroclix_solo.engine.war import flow as war_flow

        return war_flow.prompt(state, catalogue)
    from heroclix_solo.engine.campaign import flow

    return flow.prompt(state, catalogue)


def decide(state: State, move: Move, catalogue: Catalogue) -> list[Event]:
    """What the move brings about, or `Refused` with the reason."""
    asked = prompt(state, catalogue)
    if asked is None:
        raise Refused("The game is over. Undo to go back into it.")
    if find_choice(asked.menus, move):
        return answer(asked.menus, move)
    corrections = correction_menus(state, catalogue)
    events = answer([*asked.menus, *table_menus(state), *corrections], move)
    if isinstance(state, Campaign) and any(menu.verb == move[0] for menu in corrections):
        return corrected(state, events)
    return events


def apply(state: State, event: Event) -> State:
    """Bookkeeping only. An event that does not fit raises `LookupError` or `ValueError`."""
    if isinstance(event, Obsolete):
        return state
    if isinstance(state, Battle):
        if isinstance(event, InBattle):
            return event.apply(state)
    elif isinstance(event, InCampaign):
        if isinstance(state, Campaign):
            return event.apply(state)
    elif isinstance(event, InWar):
        if isinstance(state, War):
            return event.apply(state)
    elif isinstance(event, Renamed):
        if isinstance(state, War):
            return state.renamed(event.subject, event.name)
        return evolve(_renamed(state, event), battle=state.battle and event.apply(state.battle))
    elif isinstance(event, InBattle) and state.battle:
        return evolve(state, battle=event.apply(state.battle))
    raise ValueError(f"{type(event).__name__} cannot happen here")


def begin(event: Event) -> State:
    if isinstance(event, BattleBegan):
        return Battle.begin(event.setup, event.charts)
    if isinstance(event, CampaignBegan | WarBegan):
        return event.begin()
    raise ValueError("a game starts with a battle, a campaign or a war beginning")


def after(state: State, events: Iterable[Event]) -> State:
    return reduce(apply, events, state)


def battle_of(state: State) -> Battle | None:
    return state if isinstance(state, Battle) else state.battle


def sides(state: State) -> list[str]:
    """The ids of a battle's forces, a campaign's teams or a war's sides."""
    if isinstance(state, Battle):
        return list(state.forces)
    return list(state.sides if isinstance(state, War) else state.teams)


def table_menus(state: State) -> list[Menu]:
    """KOs, retreats and the like, which are open at any prompt of a battle."""
    battle = battle_of(state)
    return marks.open_menus(battle) if battle and not battle.over else []


def correction_menus(state: State, catalogue: Catalogue) -> list[Menu]:
    if state.over:
        return []
    if isinstance(state, Battle):
        return [marks.rename_menu(state)]
    if isinstance(state, War):
        from heroclix_solo.engine.war.planning import setting_menus

        return [] if state.battle else setting_menus(state)
    from heroclix_solo.engine.campaign import referee

    return referee.referee_menus(state, catalogue)


def corrected(campaign: Campaign, events: Sequence[Event]) -> list[Event]:
    """The events as a correction, unless they would leave the campaign in an impossible state."""
    if fault := next(faults(after(campaign, events)), None):
        raise Refused(f"That cannot be: {fault}.")
    return [Corrected(len(events)), *events]


def faults(state: State) -> Iterator[str]:
    """What is impossible about a state that waits for the player. Play never leads to any."""
    if isinstance(state, Battle):
        return battle_invariants.faults(state)
    return war_invariants.faults(state) if isinstance(state, War) else invariants.faults(state)


def _renamed(campaign: Campaign, event: Renamed) -> Campaign:
    subject, name = event.subject, event.name
    if subject == "campaign":
        return evolve(campaign, name=name)
    if subject in campaign.teams:
        return campaign.with_team(evolve(campaign.teams[subject], name=name))
    if subject in campaign.locations:
        return campaign.with_location(evolve(campaign.locations[subject], name=name))
    member = campaign.member(subject)
    named = evolve(member, figure=event.of(member.figure))
    return campaign.with_member(campaign.team_of(subject), named)
