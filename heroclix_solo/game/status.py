"""A game's title, and where it stands, in a few words."""

from typing import Literal

from heroclix_solo.engine.api import State
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign.forces import where
from heroclix_solo.engine.campaign.state import Campaign, Phase
from heroclix_solo.engine.text import counted, listing
from heroclix_solo.engine.war.state import War

PHASES: dict[Phase, str] = {  # of a round
    "restarts": "Upkeep",
    "upkeep": "Upkeep",
    "benefits": "benefits",
    "mission_order": "missions",
    "missions": "missions",
    "between_rounds": "at its end",
    "showdown": "the showdown",
}


def kind(state: State) -> Literal["battle", "campaign", "war"]:
    if isinstance(state, Battle):
        return "battle"
    return "war" if isinstance(state, War) else "campaign"


def title(state: State) -> str:
    return state.title if isinstance(state, Battle) else state.name


def stands(state: State) -> str:
    if isinstance(state, Battle):
        return _battle(state)
    return _war(state) if isinstance(state, War) else _campaign(state)


def _battle(battle: Battle) -> str:
    if battle.outcome:
        winners = [battle.name(force) for force in battle.outcome.winners]
        return f"won by {listing(winners)}" if winners else "ended in a tie"
    turn = f"turn {battle.turn_number}" if battle.turn_number else "not begun"
    return f"{turn} · {counted(len(battle.deck), 'card')} left" if battle.deck else turn


def _war(war: War) -> str:
    if war.over:
        return f"won by {war.sides[war.winner].name}" if war.winner else "drawn"
    if not war.declared:
        return "the plan"
    doing = war.place(war.game) if war.opened else f"{counted(len(war.ready), 'game')} to play"
    return f"phase {war.phase} of {war.phases} · {doing}"


def _campaign(campaign: Campaign) -> str:
    if campaign.over:
        winner = campaign.winner
        end = f"won by {campaign.teams[winner].name}" if winner else "drawn"
        return f"{end} in round {campaign.round}"
    if not campaign.round:
        return "setup" if campaign.phase == "opening" else "the draft"
    doing = PHASES.get(campaign.phase, "the draft")
    if campaign.engagement:
        doing = "aftermath" if campaign.engagement.outcome else where(campaign)
    return f"round {campaign.round} · {doing}"
