"""All that follows a move by itself: bookkeeping, rolls, cards and the rivals' moves."""

from collections.abc import Iterable
from typing import cast

from attrs import Factory, define

from heroclix_solo import rivals
from heroclix_solo.engine import api
from heroclix_solo.engine.api import State
from heroclix_solo.engine.campaign.events.missions import BattleSettled
from heroclix_solo.engine.campaign.events.rounds import Decided
from heroclix_solo.engine.campaign.events.teams import RecruitingEnded
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.events import Event, Rolled
from heroclix_solo.engine.history import Preferred
from heroclix_solo.engine.prompts import Move, Prompt, answer
from heroclix_solo.game import chance


def is_for_rival(state: State, prompt: Prompt) -> bool:
    return isinstance(state, Campaign) and bool(prompt.team and state.teams[prompt.team].runner)


def is_for_own_hands(prompt: Prompt, preferred: Preferred) -> bool:
    """Say whether the player has asked to roll this, or to turn this card, at the table."""
    if prompt.roll:
        return preferred.own_dice and prompt.roll.sides == 6
    return bool(prompt.cards and preferred.own_cards and len(prompt.cards.candidates) > 1)


@define
class Run:
    """Events that are gathered into one step, and the state that they lead to."""

    state: State
    catalogue: Catalogue
    seed: str
    preferred: Preferred = Factory(Preferred)
    events: list[Event] = Factory(list)
    known: dict[str, Dice] = Factory(dict)  # These dice stand already, by their place.

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            self.state = api.apply(self.state, event)
            self.events.append(event)

    def play(self, move: Move) -> None:
        self.add(api.decide(self.state, move, self.catalogue))

    def go_on(self, prompt: Prompt) -> None:
        """Answer as chance, the rival or the default would."""
        move = prompt.default
        if prompt.roll:
            dice = self.known.get(prompt.roll.place) or chance.roll(self.seed, prompt.roll)
            move = ("roll", *map(str, dice))
        elif prompt.cards:
            move = (prompt.cards.verb, chance.top_card(self.seed, prompt.cards))
        elif prompt.team and is_for_rival(self.state, prompt):
            move = self._rival_move(cast(Campaign, self.state), prompt, prompt.team)
        self.add(answer(prompt.menus, move))

    def settle(self) -> Prompt | None:
        """Go on until the player is needed. Return what they are asked."""
        while (prompt := api.prompt(self.state, self.catalogue)) and not self._waits(prompt):
            self.go_on(prompt)
        return prompt

    def _waits(self, prompt: Prompt) -> bool:
        if prompt.roll or prompt.cards:
            known = prompt.roll and prompt.roll.place in self.known
            return prompt.pause or (not known and is_for_own_hands(prompt, self.preferred))
        if prompt.kind == "aftermath_over":
            return not self._has_only_shopped()
        return prompt.shape != "auto" and not is_for_rival(self.state, prompt)

    def _has_only_shopped(self) -> bool:
        """Say whether, with turf, the player has just left the shop, and has no news to read."""
        left = self.events and isinstance(self.events[-1], RecruitingEnded)
        news = any(isinstance(event, Rolled | Decided | BattleSettled) for event in self.events)
        return bool(cast(Campaign, self.state).turf and left and not news)

    def _rival_move(self, campaign: Campaign, prompt: Prompt, team: str) -> Move:
        """Record a rival's decision with its reason, and return its move."""
        # The rival breaks ties with this number. No die or card can be worked out from it.
        tie_break = chance.number(self.seed, f"whim/{campaign.round}/{team}/{prompt.kind}")
        decision = rivals.decide(campaign, prompt, self.catalogue, tie_break)
        self.add([Decided(team, decision.reason, decision.routine, decision.says)])
        return decision.move
