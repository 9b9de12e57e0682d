"""One campaign, played from its seed to its end with nobody at the table."""

from collections.abc import Callable

from attrs import define

from heroclix_solo.engine import api
from heroclix_solo.engine.battle.charts import TEMPERAMENTS
from heroclix_solo.engine.campaign import opening
from heroclix_solo.engine.campaign.events.base import CampaignBegan
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Entry
from heroclix_solo.engine.history import Step
from heroclix_solo.engine.prompts import Prompt
from heroclix_solo.engine.records import record
from heroclix_solo.files.city import new_york
from heroclix_solo.game import chance
from heroclix_solo.game.autoplay import Run

MOST_PROMPTS = 20_000  # A round with more prompts than this is going in circles.


@define
class Played:
    """One campaign's course, and anything that went wrong in it."""

    seed: str
    beginning: CampaignBegan
    steps: list[Step]  # the draft, then one for each round
    states: list[Campaign]  # after each step
    stuck: str | None = None  # why it could not go on
    broken: str | None = None  # the first rule that it broke


@record
class Trial:
    """What to simulate: so many campaigns of so many teams, each of `rounds` at most."""

    entries: tuple[Entry, ...]
    rules: Rules
    teams: int
    campaigns: int
    rounds: int
    seed: int

    def play(self, number: int) -> Played:
        seed = f"{self.seed}/{number}"
        began = beginning(self.rules, self.teams, seed)
        return play(began, Catalogue(lambda: self.entries), seed, self.rounds)


def beginning(rules: Rules, teams: int, seed: str) -> CampaignBegan:
    """Seat the teams. The seed picks the first temperament, so none is seated more often."""
    number = chance.number(seed, "simulation")
    runners = tuple(TEMPERAMENTS[(number + seat) % len(TEMPERAMENTS)] for seat in range(teams))
    plan = opening.CampaignPlan("Simulated War", runners, rules, new_york())
    return opening.began(plan, f"{number:016x}")


def play(
    began: CampaignBegan,
    catalogue: Catalogue,
    seed: str,
    rounds: int,
    answer: Callable[[Run, Prompt], None] = Run.go_on,
) -> Played:
    """Play to the end or for that many rounds. Benchmarks give an `answer` that models a player."""
    played = Played(seed, began, [], [])
    campaign = began.begin()
    while True:
        run = Run(campaign, catalogue, seed)
        _play_round(run, played, answer)
        assert isinstance(run.state, Campaign)
        campaign = run.state
        if run.events:
            move = "next" if played.steps else ""
            played.steps.append(Step(move, tuple(run.events), 0, api.status(campaign)))
            played.states.append(campaign)
        if campaign.over or campaign.round >= rounds or played.stuck:
            return played


def _play_round(run: Run, played: Played, answer: Callable[[Run, Prompt], None]) -> None:
    """Play to the start of the next round, checking the campaign's invariants on the way."""
    for _ in range(MOST_PROMPTS):
        prompt = api.prompt(run.state, run.catalogue)
        if prompt is None or prompt.kind in ("mission", "round"):
            played.broken = played.broken or next(api.faults(run.state), None)
        if prompt is None or (prompt.kind == "round" and run.events):
            return
        state, length = run.state, len(run.events)
        try:
            answer(run, prompt)
        except (Refused, ValueError) as error:
            run.state, run.events = state, run.events[:length]
            played.stuck = f"{prompt.text} {error}"
            if not isinstance(error, Refused):  # An event did not fit the campaign.
                played.broken = played.broken or str(error)
            return
    played.stuck = "The round never ends."
