"""The way into the engine, for a battle, a campaign and a war alike.

Play is three pure functions: `prompt` asks, `decide` turns an answer into events, and `apply` turns
an event into the next state. Whatever differs between the games comes from `game_kind`.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import Any

from heroclix_solo.engine.battle import marks
from heroclix_solo.engine.battle.events import BattleBegan
from heroclix_solo.engine.battle.kind import BATTLE
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign.events.base import CampaignBegan
from heroclix_solo.engine.campaign.events.rounds import Corrected
from heroclix_solo.engine.campaign.kind import CAMPAIGN
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.events import Event, Obsolete
from heroclix_solo.engine.kinds import GameKind
from heroclix_solo.engine.prompts import Menu, Move, Prompt, answer, find_choice
from heroclix_solo.engine.war.events import WarBegan
from heroclix_solo.engine.war.kind import WAR
from heroclix_solo.engine.war.state import War

State = Battle | Campaign | War
GAME_OVER = "The game is over. Undo to go back into it."

_KINDS: dict[type, GameKind[Any]] = {Battle: BATTLE, Campaign: CAMPAIGN, War: WAR}


def game_kind(state: State) -> GameKind[State]:
    return _KINDS[type(state)]


def begin(event: Event) -> State:
    """Return the state in which a game's first event leaves it."""
    if isinstance(event, BattleBegan | CampaignBegan | WarBegan):
        return event.begin()
    raise ValueError("a game starts with a battle, a campaign or a war beginning")


def prompt(state: State, catalogue: Catalogue) -> Prompt | None:
    """Return what is asked now, or None once the game is over."""
    return game_kind(state).prompt(state, catalogue)


def decide(state: State, move: Move, catalogue: Catalogue) -> list[Event]:
    """Return the events that the move brings about, or raise `Refused` with the reason."""
    asked = prompt(state, catalogue)
    if asked is None:
        raise Refused(GAME_OVER)
    if find_choice(asked.menus, move):
        return answer(asked.menus, move)
    corrections = correction_menus(state, catalogue)
    events = answer([*asked.menus, *table_menus(state), *corrections], move)
    if isinstance(state, Campaign) and find_choice(corrections, move):
        return corrected(state, events)
    return events


def apply(state: State, event: Event) -> State:
    """Do an event's bookkeeping. One that does not fit raises `LookupError` or `ValueError`."""
    return state if isinstance(event, Obsolete) else game_kind(state).apply(state, event)


def after(state: State, events: Iterable[Event]) -> State:
    return reduce(apply, events, state)


def title(state: State) -> str:
    return game_kind(state).title(state)


def status(state: State) -> str:
    """Say where the game stands, in a few words."""
    return game_kind(state).status(state)


def sides(state: State) -> list[str]:
    """Return the ids of a battle's forces, a campaign's teams or a war's sides."""
    return list(game_kind(state).sides(state))


def faults(state: State) -> Iterator[str]:
    """Name whatever is impossible about a state that waits for the player. Play leads to none."""
    return game_kind(state).faults(state)


def battle_of(state: State) -> Battle | None:
    return state if isinstance(state, Battle) else state.battle


def table_menus(state: State) -> list[Menu]:
    """Return the KOs, retreats and other reports that are open at any prompt of a battle."""
    battle = battle_of(state)
    return marks.open_menus(battle) if battle and not battle.over else []


def correction_menus(state: State, catalogue: Catalogue) -> list[Menu]:
    return [] if state.over else game_kind(state).corrections(state, catalogue)


def corrected(campaign: Campaign, events: Sequence[Event]) -> list[Event]:
    """Mark the events as the referee's, or refuse them if they would make an impossible state."""
    if fault := next(faults(after(campaign, events)), None):
        raise Refused(f"That cannot be: {fault}.")
    return [Corrected(len(events)), *events]
