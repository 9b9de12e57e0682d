"""The teams that the app runs. They choose among the legal moves, and see no dice or cards to come.

`decide` is the way in. `rival.py` has the temperaments, `worth.py` and `prospects.py` put a value
on things and on fights, and the other modules each answer one family of prompts.
"""

from collections.abc import Callable

from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.prompts import Prompt
from heroclix_solo.rivals import battles, benefits, histories, missions, recruiting, upkeep, voice
from heroclix_solo.rivals.rival import NATURES, Decision, Rival

# A tactic returns None when it sees nothing to do, and the next one is tried.
Tactic = Callable[[Rival, Prompt], Decision | None]

# A turf war has no Upkeep, so these are tried at a mission too.
_CHORES = (
    recruiting.late_staff_option,
    recruiting.recruit,
    histories.treat,
    upkeep.new_leader,
    upkeep.captives,
)
_TACTICS_BY_PROMPT: dict[str, tuple[Tactic, ...]] = {
    "leader": (recruiting.first_leader, recruiting.honorary_leader),
    "staff": (recruiting.staff_option,),
    "sidekick": (recruiting.buy_super,),
    "super": (recruiting.founding_super,),
    "name": (voice.team_name,),
    "hire": (recruiting.first_staff,),
    "upkeep": (*_CHORES, upkeep.lend),
    "loan": (upkeep.answer_loan,),
    "benefit": (benefits.use_benefit,),
    "mission": (*_CHORES, missions.choose_mission),
    "call_out": (missions.answer_call,),
    "force": (missions.field_force,),
    "edge": (histories.pick_edge,),
    "briefing": (battles.dice_out,),
    "call": (battles.call_absent,),
    "stalemate": (battles.call_absent,),
    "rescue": (battles.rescue,),
    "recruit": (
        recruiting.recruit,
        recruiting.keep_help,
        histories.treat,
        recruiting.stop_recruiting,
    ),
}
# At these prompts a rival always takes the default, for this reason.
_REASONS = {
    "arrival": "One more figure can only help its chances.",
    "reinforce": "This is the strongest who may come.",
}


def decide(campaign: Campaign, prompt: Prompt, catalogue: Catalogue, tie_break: int) -> Decision:
    """Choose the move of the team that is asked. `tie_break` is any number, to settle near ties."""
    if prompt.kind in _REASONS:
        return Decision(prompt.default, _REASONS[prompt.kind])
    team = campaign.teams[prompt.team or ""]
    rival = Rival(campaign, team, NATURES[team.runner or "builder"], catalogue, tie_break)
    for tactic in _TACTICS_BY_PROMPT.get(prompt.kind, ()):
        if decision := tactic(rival, prompt):
            return decision
    return Decision(prompt.default, "Nothing else is worth doing.", routine=True)
