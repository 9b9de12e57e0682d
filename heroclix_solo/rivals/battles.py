"""A rival's choices about who enters a battle, or returns to it."""

from heroclix_solo.engine.prompts import Prompt
from heroclix_solo.rivals.rival import Decision, Rival


def dice_out(rival: Rival, prompt: Prompt) -> Decision:
    return Decision(("dice-out",), "Battles between rivals are diced out.", routine=True)


def call_absent(rival: Rival, prompt: Prompt) -> Decision:
    assert prompt.budget
    if not prompt.budget.proposal:
        return Decision(prompt.default, "It has nobody absent to call.", routine=True)
    return Decision(prompt.default, f"Its strongest absent: {prompt.budget.strength} points.")


def rescue(rival: Rival, prompt: Prompt) -> Decision:
    """Break a tie for a Rescue in favour of the leader, and then of Leadership."""
    team = rival.team
    tied = [team.members[choice.subject].figure for choice in prompt.legal("rescue")]
    pick = max(tied, key=lambda figure: (figure.id == team.leader, figure.leadership))
    why = "it wants a leader back" if pick.id == team.leader or pick.leadership else "any will do"
    return Decision(("rescue", pick.id), f"Tied at {pick.cost} points, {why}.")
