"""Campaigns set up by hand, with a rival about to decide."""

from itertools import count

from heroclix_solo import rivals
from heroclix_solo.engine import api
from heroclix_solo.engine.campaign import opening
from heroclix_solo.engine.campaign.state import Member, Team
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.figures import Entry, Figure
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import identity
from heroclix_solo.files.city import new_york
from heroclix_solo.files.rules import built_in_rules

_ids = count(1000)


def member(points, leadership=False, name=None, rank=None, **state):
    number = next(_ids)
    figure = Figure(f"f{number}", name or f"Figure {number}", points, rank, leadership)
    return Member(figure, identity(figure.name), f"owned {number}", **state)


def team(leader, *others, runner="raider", **state):
    """Each figure is a member or its points. A leader of None is no leader."""
    first = [member(leader, True) if isinstance(leader, int) else leader] if leader else []
    members = [*first, *(member(each) if isinstance(each, int) else each for each in others)]
    state = {"named": True, "leader": first[0].figure.id if first else None, **state}
    return Team("", "", runner, {each.figure.id: each for each in members}, **state)


def figure(name, points, rank=None, **marks):
    return Entry(name, (points,), rank, **marks)


class Scene:
    """Team t1 is about to act. `places` gives the owner of each kind of location."""

    def __init__(self, *teams, phase="missions", round=2, places=None, rules=None, stock=(),
                 travellers=()):  # fmt: skip
        places = places or {}
        runners = tuple(each.runner for each in teams)
        kinds = tuple(map(opening.Place, places))
        plan = opening.CampaignPlan("Test", runners, rules or built_in_rules(), new_york(), kinds)
        campaign = opening.began(plan, "scene").begin()
        seats = zip(campaign.teams.values(), teams, strict=True)
        seated = {seat.id: evolve(each, id=seat.id, name=seat.name) for seat, each in seats}
        self.place = {each.kind: each.id for each in campaign.locations.values() if not each.owner}
        for kind, owner in places.items():
            location = campaign.locations[self.place[kind]]
            campaign = campaign.with_location(evolve(location, owner=owner))
        order = tuple(key for key, each in seated.items() if not each.disbanded)
        left = {key: at for key, at in campaign.locations.items() if at.owner in (None, *order)}
        campaign = evolve(campaign, locations=left)
        self.campaign = evolve(
            campaign, teams=seated, round=round, phase=phase, order=order, waiting=order
        )
        self.catalogue = Catalogue(lambda: stock, lambda: travellers)

    @property
    def prompt(self):
        while (prompt := api.prompt(self.campaign, self.catalogue)).shape == "auto":
            self.play(*prompt.default)
        return prompt

    def play(self, *move):
        self.campaign = api.after(self.campaign, api.decide(self.campaign, move, self.catalogue))
        return self

    def decide(self, whim=0):
        """The rival's decision, which is then played, and so must be legal."""
        prompt = self.prompt
        decision = rivals.decide(self.campaign, prompt, self.catalogue, whim)
        self.play(*decision.move)
        return decision

    @property
    def roster(self):
        return [each.figure.name for each in self.campaign.teams["t1"].members.values()]
