"""A battle, told once: a headline, and an account in the past tense.

The events never say who struck a blow or where anyone stood, so neither does the account.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from heroclix_solo.chronicle.phrases import capital, few, in_words, stop, times
from heroclix_solo.chronicle.story import feuds, openings
from heroclix_solo.chronicle.story.fights import Fall, Fight
from heroclix_solo.chronicle.story.openings import NEEDED, SPARE, WANTED, Sentence
from heroclix_solo.chronicle.wording import news
from heroclix_solo.engine.battle import events as b
from heroclix_solo.engine.battle.setup import BattleOutcome
from heroclix_solo.engine.campaign import events as c
from heroclix_solo.engine.war import events as w

MOST_WORDS = 99  # with the headline

# Each implies the KO, which so needs no sentence of its own.
_LASTING = {
    "eliminated": (
        "{who} never got up again",
        "For {who} it was the last fight",
        "{who} did not survive",
        "{team} lost {who} for good",
    ),
    "frozen": (
        "At death's door, {who} went into the ice",
        "Only the ice kept {who} alive",
        "{who} had to be frozen, more dead than alive",
    ),
    "quits": (
        "It was one KO too many for {who}, who quit",
        "{who} came round, and walked out on {team}",
        "Battered, {who} left {team}",
    ),
}


class Account(NamedTuple):
    headline: str
    text: str
    turning_points: list[str]  # those of its sentences that tell how it was won


def account(fight: Fight) -> Account:
    return _AccountWriter(fight).account()


class _AccountWriter:
    def __init__(self, fight: Fight) -> None:
        self.fight, self.n = fight, fight.names
        self.won, self.lost, self.one_of = fight.won, fight.lost, fight.one_of
        self.told: set[str] = set()  # the figures whose fall has been told

    def account(self) -> Account:
        headline, outcome = capital(openings.headline(self.fight)), self.fight.outcome
        parts = [*openings.opening(self.fight), *openings.old_scores(self.fight)]
        self.n = self.n.after(*self.fight.all(b.Swapped))
        turning = list(self.turning_points()) if outcome else []
        parts += turning
        if outcome:
            parts += self.ending(outcome)
            self.n = self.fight.names
            parts += [*self.fates(), *self.streaks(), *self.spoils()]
        else:
            parts.append((NEEDED, "The battle is under way"))
        parts = [(rank, stop(capital(text))) for rank, text in parts if text]
        while parts and len(" ".join([headline, *(p[1] for p in parts)]).split()) > MOST_WORDS:
            del parts[max(range(len(parts)), key=lambda at: (parts[at][0], at))]
        points = [stop(capital(text)) for _, text in turning]
        return Account(headline, " ".join(text for _, text in parts), points)

    def who(self, *figures: str) -> str:
        return few(figures, self.n)

    def turning_points(self) -> Iterator[Sentence]:
        """In the order of their turns."""
        fight, n = self.fight, self.n
        moments = [self.tide(fight.falls)] if fight.falls and fight.winners else []
        comings, deeds = [], []
        for turn, event in fight.in_turns():
            if isinstance(event, b.FigureRescued) and self.lasted(event.figure):
                comings.append((turn, f"{self.who(event.figure)} was rescued on turn {turn}"))
            elif isinstance(event, b.FigureArrived) and self.lasted(event.figure.id):
                arrival = f"{n.label(event.figure)} arrived for {n.team(event.force)}"
                comings.append((turn, f"On turn {turn} {arrival}"))
            elif deed := news(event, n):
                deeds.append((turn, f"{deed.removesuffix('.')} on turn {turn}"))
        moments += deeds[-1:]
        for moment in sorted(moments + comings[:1]):
            yield NEEDED if moment in moments else SPARE, moment[1]

    def lasted(self, figure: str) -> bool:
        """It is a super, and was not KO'd at the end."""
        return not self.n.figures[figure].staff and figure not in self.fight.ko

    def tide(self, falls: Sequence[Fall]) -> tuple[int, str]:
        """The fall after which the winners had always lost less, and what led up to it."""
        winners = self.fight.winners

        def weight(fall: Fall) -> int:
            return self.n.figures[fall.figure].cost or 1

        lead = list(accumulate(-weight(f) if f.team in winners else weight(f) for f in falls))
        if lead[-1] <= 0:
            turn, worst, team = max((fall for fall in falls if fall.team in winners), key=weight)
            self.told.add(worst)
            return turn, f"{self.n.team(team)} lost {self.who(worst)} on turn {turn}, and fought on"
        at = max((at + 1 for at, ahead in enumerate(lead) if ahead <= 0), default=0)
        heaviest = max((fall for fall in falls if fall.team not in winners), key=weight)
        if not at:
            return heaviest.turn, self.from_the_front(falls[0], heaviest)
        turn, who = falls[at].turn, self.who(falls[at].figure)
        down = [fall.figure for fall in falls[:at] if fall.team in winners]
        self.told.update(down, [falls[at].figure])
        won, fallen = self.won, self.who(*down)
        return turn, self.one_of(
            f"{won} had lost {fallen} when the tide turned: on turn {turn}, {who} fell",
            f"With {fallen} down it looked bad for {won}, until {who} fell on turn {turn}",
            f"{won} lost {fallen}, but from turn {turn}, when {who} fell, never looked back",
        )

    def from_the_front(self, first: Fall, heaviest: Fall) -> str:
        self.told.update((first.figure, heaviest.figure))
        who, turn, big = self.who(first.figure), first.turn, self.who(heaviest.figure)
        if not self.fight.falls[1:]:
            return self.one_of(
                f"{who} lasted until turn {turn}",
                f"On turn {turn} {who} hit the pavement",
                f"{who} went down on turn {turn}",
            )
        if heaviest is first:
            return self.one_of(
                f"{who} fell first, on turn {turn}, and {self.n.team(first.team)} never recovered",
                f"The first blow was the worst: {who} went down on turn {turn}",
                f"{self.won} led from turn {turn}, when {who} fell",
            )
        later = "that same turn" if heaviest.turn == turn else f"on turn {heaviest.turn}"
        return self.one_of(
            f"{who} fell on turn {turn}, but the great blow came {later}, when {big} went down",
            f"First blood came on turn {turn}, when {who} went down; {big} followed {later}",
            f"{who} hit the pavement on turn {turn}, and {later} so did {big}",
            f"{self.won} led from the fall of {who} on turn {turn}, and {big} went down {later}",
        )

    def ending(self, outcome: BattleOutcome) -> Iterator[Sentence]:
        fight, won = self.fight, self.won
        lead = f"{won} led on points" if fight.winners else "the scores were level"
        alarm = any(e.alarm for e in fight.all(b.ClockChecked))
        marked = [e.figure for e in fight.all(b.FigureMarked) if e.figure in outcome.ko]
        target = f"the target, {self.who(*marked)}," if marked else "the marked figure"
        how = {
            "together": "The last fighters of every side went down together",
            "points": f"When time was called, {lead}",
            "time": "Time ran out with the feud unsettled",
            "lasted": "" if alarm else f"{won} held on to the end",
            "objective": self.one_of(
                f"{won} had done what they came for", f"The job was done, and {won} had won"
            ),
            "marked": f"The loss of {target} ended it",
            "mission_points": f"{won} won it on mission points",
            "stalemate": "Twice the fighting ground to a halt, and there it ended",
            "walkover": "Nobody was there to stop them",
        }
        if gave_up := [surrender.force for surrender in fight.all(b.GaveUp)]:
            yield NEEDED, f"{fight.called(gave_up)} gave up the fight"
        if fight.winners:
            yield NEEDED, "; ".join(filter(None, (self.losses(outcome), self.price(outcome))))
        elif outcome.ko:
            yield NEEDED, f"{self.who(*outcome.ko)} fell"
        yield NEEDED, how.get(outcome.how, "")
        if feuds.is_upset(fight):
            paper = f"On paper, {won} had no business winning"
            yield SPARE, self.one_of(paper, f"{won} had done it with much the weaker force")

    def untold(self, figures: Sequence[str]) -> list[str]:
        """Those KO'd whose fall is told neither as a turning point nor with their fate."""
        lasting = (e.figure for e in self.fight.all(c.FateRolled) if e.fate in _LASTING)
        told = self.told | {each for each in lasting if not self.n.figures[each].staff}
        return [each for each in figures if each in self.fight.ko and each not in told]

    def losses(self, outcome: BattleOutcome) -> str:
        theirs = self.fight.fielded(self.fight.losers)
        down = self.untold(theirs)
        fled = [each for each in theirs if each in outcome.retreated]
        if theirs[2:] and set(theirs) <= set(outcome.ko):
            return self.one_of(
                f"{self.lost} went down to the last fighter",
                f"all {in_words(len(theirs))} who fought for {self.lost} ended on the ground",
                f"nobody was left standing for {self.lost}",
            )
        clauses = []
        if down:
            who, too = self.who(*down), " too" if self.told.intersection(theirs) else ""
            lost = f"{who} fell" if self.fight.losers[1:] else f"{self.lost} lost {who}"
            clauses.append(self.one_of(lost, f"{who} went down", f"{who} fell") + too)
        if fled and not self.fight.all(b.GaveUp):
            ran = self.one_of("fled", "got away", "ran for it", "pulled out")
            alike = down and self.who(*down) == self.who(*fled)
            more = f"{in_words(len(fled))} more" if fled[1:] else "another"
            clauses.append(f"{more if alike else self.who(*fled)} {ran}")
        return ", and ".join(clauses)

    def price(self, outcome: BattleOutcome) -> str:
        own = self.fight.fielded(self.fight.winners)
        paid = self.untold(own)
        standing = [each for each in own if each not in (*outcome.ko, *outcome.retreated)]
        if len(standing) == 1 and own[2:]:
            return f"of the winners, only {self.who(*standing)} came through"
        if paid and self.told.intersection(own):
            return f"{self.won} lost {self.who(*paid)} as well"
        if paid:
            who = self.who(*paid)
            return self.one_of(
                f"{self.won} paid for it with {who}",
                f"{self.won} had to carry {who} home",
                f"the winners lost {who}",
            )
        unscathed = len(standing) == len(own) and set(own).isdisjoint(outcome.rescued)
        if unscathed and own[1:] and self.fight.fielded(self.fight.losers)[2:]:
            return self.one_of(f"{self.won} lost nobody", "not one of the winners fell")
        return ""

    def fates(self) -> Iterator[Sentence]:
        """Those of the supers that outlast the next round."""
        n, groups = self.n, defaultdict(list)
        for roll in self.fight.all(c.FateRolled):
            if not n.figures[roll.figure].staff:
                groups[roll.fate, roll.team].append(roll.figure)
        for (fate, team), figures in groups.items():
            if fate in _LASTING:
                way = self.one_of(*_LASTING[fate])
                yield NEEDED, way.format(who=self.who(*figures), team=n.team(team))
            elif fate == "inspires":
                yield SPARE, f"{self.who(*figures)} got straight back up, an example to the rest"

    def streaks(self) -> Iterator[Sentence]:
        fight = self.fight
        if not fight.chosen or len(fight.winners) != 1 or len(fight.losers) != 1:
            return
        (winner,), (loser,) = fight.winners, fight.losers
        met = list(feuds.meetings(fight))
        if (run := feuds.run_of(winner, fight, won=False)) >= feuds.STREAK:
            yield WANTED, f"After {in_words(run)} defeats in a row, {self.won} had a win at last"
        elif (run := feuds.run_of(loser, fight, won=True)) >= feuds.STREAK:
            yield WANTED, f"So ended a run of {in_words(run)} wins for {self.lost}"
        elif (last := feuds.avenged(fight)) and not feuds.lost_here(fight):
            dead = [e.figure for e in last.all(c.FateRolled) if e.fate == "eliminated"]
            dead = [each for each in dead if each in last.fielded([winner])]
            when = "earlier that round" if last.round == fight.round else f"in round {last.round}"
            defeat = f"at {last.site}" if last.site and last.site != fight.site else when
            yield (
                WANTED,
                f"{self.who(*dead)} had been avenged"
                if dead
                else self.one_of(
                    f"That paid {self.lost} back for the defeat {defeat}",
                    f"The defeat {defeat} was avenged",
                ),
            )
        elif (run := feuds.run_of(winner, fight, won=True) + 1) in (3, 5, 10):
            yield SPARE, f"That made {in_words(run)} wins running for {self.won}"
        elif len(met) in (2, 4) and all(each.winners == fight.winners for each in met):
            yield SPARE, f"{self.won} had now beaten them {times(len(met) + 1)}"

    def spoils(self) -> Iterator[Sentence]:
        fight, n = self.fight, self.n
        if any(roll.result.to == "losers" for roll in fight.all(c.ResultRolled)):
            yield SPARE, f"The win backfired, and it was {self.lost} who gained by it"
        for team in fight.teams:
            joined = [e.figure for e in fight.all(c.Recruited) if e.team == team]
            if supers := [figure.id for figure in joined if not figure.staff]:
                who, name = self.who(*supers), n.team(team)
                yield (
                    WANTED,
                    self.one_of(
                        f"Afterwards {who} joined {name}",
                        f"{who} signed on with {name}",
                        f"{name} then took on {who}",
                    ),
                )
        for ended in fight.all(w.GameEnded):
            left = [[f for f in ended.survivors if n.served[f] == side] for side in fight.teams]
            parties = (
                f"{in_words(len(party)) if party[2:] else self.who(*party)} for {n.team(side)}"
                for side, party in zip(fight.teams, left, strict=True)
                if party
            )
            if ended.bound_for and ended.survivors:
                yield NEEDED, f"Bound for {ended.bound_for}: {', and '.join(parties)}"
        gone = {e.team for e in fight.all(c.TeamDisbanded)}
        for event in fight.events:
            dull = isinstance(event, c.LeaderNamed) and event.team in gone
            dull |= isinstance(event, c.HelpKept) and bool(n.figures[event.figure].staff)
            if not (dull or isinstance(event, (b.InBattle, c.MemberLeft))):
                yield NEEDED if isinstance(event, c.TeamDisbanded) else WANTED, news(event, n)
