"""A battle, told once: a headline, and an account in the past tense.

The events never say who struck a blow or where anyone stood, so neither does the account.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from heroclix_solo.chronicle.fights import Fall, Fight
from heroclix_solo.chronicle.phrases import capital, few, in_words, stop, times
from heroclix_solo.chronicle.story import feuds, openings
from heroclix_solo.chronicle.story.pen import NEEDED, SPARE, WANTED, Pen, Sentence
from heroclix_solo.chronicle.story.rounds import happenings
from heroclix_solo.chronicle.wording import news
from heroclix_solo.engine.battle import events as b
from heroclix_solo.engine.battle.setup import BattleOutcome
from heroclix_solo.engine.campaign import events as c
from heroclix_solo.engine.city.city import in_prose
from heroclix_solo.engine.war import events as w

# With the headline. What is spare only fills out a short account.
MOST_WORDS = {NEEDED: 99, WANTED: 99, SPARE: 85}

# Each implies the KO, which so needs no sentence of its own.
_LASTING = {
    "eliminated": (
        "{who} never got up again",
        "For {who} it was the last fight",
        "{who} fell, and did not survive",
        "{team} lost {who} for good",
        "It cost {team} the life of {one}",
    ),
    "frozen": (
        "At death's door, {who} went into the ice",
        "Only the ice kept {who} alive",
        "{who} had to be frozen, more dead than alive",
    ),
    "quits": (
        "A KO was enough for {who}, who quit",
        "{who} came round, and walked out on {team}",
        "Battered, {who} left {team}",
        "{who} took a beating, and quit",
        "Once back on their feet, {several} deserted {team}",
        "{who} woke up with no more stomach for {team}, and left",
    ),
}
_ENDINGS = {
    "together": ("The last fighters of every side went down together",),
    "points": ("When time was called, {lead}",),
    "time": ("Time ran out with the feud unsettled",),
    "lasted": ("{holders} held on to the end", "{holders} had only to last, and did"),
    "objective": ("{deed}, and that won it", "It was over when {deed}", "The end came as {deed}"),
    "marked": (
        "It ended on turn {turn}, when the target, {target}, went down",
        "Everything hung on {target}, whose fall settled it",
        "It ended when the target, {runaway}, fled the field",
    ),
    "mission_points": ("{won} won it on mission points",),
    "stalemate": ("Twice the fighting ground to a halt, and there it ended",),
    "walkover": ("{won} found nobody at {site} to stop them",),
}


def account(fight: Fight, pen: Pen) -> tuple[str, str]:
    """The headline and the text."""
    pen.facts = {
        "won": fight.called(fight.winners),
        "lost": fight.called(fight.losers),
        "attackers": fight.called(fight.teams[:1]),
        "defenders": fight.called(fight.teams[1:]),
        "prize": fight.names.place(fight.prize),
    }
    headline = capital(openings.headline(fight, pen))
    parts = [*openings.opening(fight, pen), *openings.old_scores(fight, pen)]
    if fight.outcome:
        parts += _Result(fight, fight.outcome, pen).sentences()
    else:
        parts.append((NEEDED, "The battle is under way"))
    pen.alternate({})
    parts = [(rank, stop(fight.names.familiar(text))) for rank, text in parts if text]
    while parts:
        last = max(range(len(parts)), key=lambda at: (parts[at][0], at))
        words = " ".join([headline, *(text for _, text in parts)]).split()
        if len(words) <= MOST_WORDS[parts[last][0]]:
            break
        del parts[last]
    return headline, " ".join(text for _, text in parts)


class _Result:
    def __init__(self, fight: Fight, outcome: BattleOutcome, pen: Pen) -> None:
        self.fight, self.outcome, self.pen = fight, outcome, pen
        self.n = fight.names.after(*fight.all(b.Swapped))
        self.rolls = [e for e in fight.all(c.FateRolled) if not self.n.figures[e.figure].staff]
        marked = fight.all(b.FigureMarked) if outcome.how == "marked" else ()
        self.targets = [e.figure for e in marked if e.figure in fight.ko]
        self.runaways = [e.figure for e in marked if e.figure in fight.fled]
        self.told: set[str] = set()  # the figures whose fall is part of the turning point
        self.winning_deed = f"{fight.called(fight.winners)} took the objective"

    def sentences(self) -> Iterator[Sentence]:
        yield from self.turning_points()
        if self.fight.winners:
            yield NEEDED, self.losses()
            yield self.price()
            own = self.fight.fielded(self.fight.winners)
            left = [each for each in own if each in self.fight.fled]
            yield SPARE, self.pen.say("{who} had pulled out before the end", who=self.who(*left))
        elif self.fight.ko:
            yield NEEDED, f"{self.who(*self.fight.ko)} fell"
        yield from self.ending()
        self.n = self.fight.names  # whoever was swapped in has gone again
        self.pen.alternate({})  # the aftermath befalls teams, not sides
        yield from self.fates()
        yield from self.streaks()
        yield from self.survivors()
        aftermath = [event for event in self.fight.events if not isinstance(event, b.InBattle)]
        yield from happenings(aftermath, self.n, self.pen)

    def who(self, *figures: str) -> str:
        who = few(figures, self.n) if figures else ""
        alone = figures in self.fight.forces.values()  # a whole force, so the opening has named it
        return re.sub(r"^an? ", "the ", who) if alone else who

    def turning_points(self) -> list[Sentence]:
        """In the order of their turns."""
        fight, n = self.fight, self.n
        falls = [fall for fall in fight.falls if fall.figure not in self.targets]
        moments = [self.tide(falls)] if falls and fight.winners else []
        comings: list[tuple[int, str]] = []
        deeds: list[tuple[int, str]] = []
        for turn, event in fight.in_turns():
            if isinstance(event, b.FigureRescued) and self.lasted(event.figure):
                rescue = f"{self.who(event.figure)} fell, but was rescued"
                comings.append((turn, f"{rescue} on turn {turn}"))
            elif isinstance(event, b.FigureArrived) and self.lasted(event.figure.id):
                arrival = f"{n.figure(event.figure)} arrived for {n.team(event.force)}"
                comings.append((turn, f"On turn {turn} {arrival}"))
            elif (
                isinstance(event, b.ForceBeaten)
                and fight.is_final
                and fight.sides[2:]
                and not deeds
            ):
                deeds.append((turn, f"{n.team(event.force)} went out first, on turn {turn}"))
            elif deed := news(event, n):
                deeds.append((turn, f"{deed} on turn {turn}"))
        if deeds and self.outcome.how == "objective":  # it is told last, as it happened
            self.winning_deed = deeds[-1][1]
        else:
            moments += deeds[-1:]
        ordered = sorted(moments + comings[:1], key=lambda moment: moment[0])
        return [(NEEDED if moment in moments else WANTED, moment[1]) for moment in ordered]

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
            turn, worst, _ = max((fall for fall in falls if fall.team in winners), key=weight)
            self.told.add(worst)
            return turn, self.pen.say(
                "{won} lost {who} on turn {turn}, and fought on",
                "Even the fall of {who} on turn {turn} did not stop {won}",
                "{won} had the worst of the blows, with {who} down on turn {turn}",
                who=self.who(worst),
                turn=turn,
            )
        at = max((at + 1 for at, ahead in enumerate(lead) if ahead <= 0), default=0)
        if not at:
            heaviest = max((fall for fall in falls if fall.team not in winners), key=weight)
            if self.n.figures[heaviest.figure].staff:  # then no blow was a great one
                heaviest = falls[0]
            return falls[0].turn, self.from_the_front(falls[0], heaviest, len(falls) == 1)
        down = [fall.figure for fall in falls[:at] if fall.team in winners]
        self.told.update(down, [falls[at].figure])
        return falls[at].turn, self.pen.say(
            "{won} had lost {down} when the tide turned: on turn {turn}, {who} fell",
            "With {down} down it looked bad for {won}, until {who} fell on turn {turn}",
            "{won} lost {down}, but from turn {turn}, when {who} fell, never looked back",
            "The fall of {down} gave {lost} hope, and that of {who}, on turn {turn}, ended it",
            "{down} went down for {won} before it all changed on turn {turn}, when {who} fell",
            down=self.who(*down),
            who=self.who(falls[at].figure),
            turn=falls[at].turn,
        )

    def from_the_front(self, first: Fall, heaviest: Fall, only: bool) -> str:
        self.told.update((first.figure, heaviest.figure))
        ways: tuple[str, ...] = (
            "{who} fell on turn {turn}, but the great blow came {later}, when {big} went down",
            "First blood came on turn {turn}, when {who} went down; {big} followed {later}",
            "{who} hit the pavement on turn {turn}, and {later} so did {big}",
            "{won} led from the fall of {who} on turn {turn}, and {big} went down {later}",
        )
        if only:
            ways = (
                "{who} lasted until turn {turn}",
                "On turn {turn} {who} hit the pavement",
                "The one KO that counted came on turn {turn}, when {who} fell",
                "{who} went down on turn {turn}",
            )
        elif self.n.figures[heaviest.figure].staff:
            ways = (
                "First blood came on turn {turn}, when {who} went down",
                "{won} led from turn {turn}, when {who} fell",
            )
        elif heaviest is first:
            ways = (
                "{who} fell first, on turn {turn}, and {team} never recovered",
                "The first blow was the worst: {who} went down on turn {turn}",
                "{won} led from turn {turn}, when {who} fell",
            )
        # If one of them came back from a KO, the winners may not have led all the way.
        steady = set(self.outcome.rescued).isdisjoint(self.fight.fielded(self.fight.winners))
        return self.pen.say(
            *ways,
            who=self.who(first.figure),
            turn=first.turn,
            team=steady and self.n.team(first.team),
            won=steady and self.fight.called(self.fight.winners),
            big=self.who(heaviest.figure),
            later="that same turn" if heaviest.turn == first.turn else f"on turn {heaviest.turn}",
        )

    def untold(self, figures: Sequence[str]) -> list[str]:
        """Those KO'd whose fall no other sentence tells."""
        told = {*self.told, *self.targets, *(e.figure for e in self.rolls if e.fate in _LASTING)}
        return [each for each in figures if each in self.fight.ko and each not in told]

    def rest(self, figures: Sequence[str]) -> str:
        """As `who`, after the turning point may have told of their like."""
        who = self.who(*figures)
        return "another" if who in map(self.who, self.told) else who

    def losses(self) -> str:
        fight = self.fight
        theirs = fight.fielded(fight.losers)
        down, more = self.untold(theirs), not self.told.isdisjoint(theirs)
        if theirs[2:] and set(theirs) <= set(fight.ko):
            return self.pen.say(
                "{lost} went down to the last fighter",
                "All {count} on the losing side ended on the ground",
                "Nobody was left standing for {lost}",
                "The losers had not one fighter left on their feet",
                count=in_words(len(theirs)),
            )
        # Staff who run are not worth a word, unless there is nothing else to tell.
        fled = [each for each in theirs if each in fight.fled and not fight.all(b.GaveUp)]
        fled = [each for each in fled if each not in self.runaways]
        fled = [each for each in fled if not (down or more) or not self.n.figures[each].staff]
        ran = self.pen.say(
            *(f"{{who}} {verb}" for verb in ("fled", "got away", "ran for it", "pulled out")),
            who=self.who(*fled),
        )
        ways = ("{team} lost {who}", "{who} went down", "{who} fell")
        if more:
            ways = ("{who} went down too", "{team} also lost {who}", "{who} fell as well")
        team = "" if fight.losers[1:] else fight.called(fight.losers)
        fell = self.pen.say(*ways, who=self.rest(down), team=team)
        return ("; " if " and " in fell + ran else ", and ").join(filter(None, (fell, ran)))

    def price(self) -> Sentence:
        fight = self.fight
        own = fight.fielded(fight.winners)
        paid = self.untold(own)
        standing = [each for each in own if each not in (*fight.ko, *fight.fled)]
        if len(standing) == 1 and own[2:]:
            ways = (
                "Of the winners, only {who} came through",
                "At the end {who} stood alone",
                "The win left {won} with only {who} still in the fight",
            )
            return NEEDED, self.pen.say(*ways, who=self.who(*standing))
        unscathed = standing == own and set(own).isdisjoint(self.outcome.rescued)
        if unscathed and fight.fielded(fight.losers)[2:]:
            return SPARE, self.pen.once("{won} lost nobody", "Not one of the winners fell")
        rank = SPARE if all(self.n.figures[each].staff for each in paid) else NEEDED
        return rank, self.pen.say(
            "{won} paid for the win with {who}",
            "The winners had to carry {who} home",
            "Victory came at the cost of {who}",
            "{who} fell on the winning side",
            who=self.rest(paid),
        )

    def ending(self) -> Iterator[Sentence]:
        fight, won = self.fight, self.fight.called(self.fight.winners)
        if gave_up := [surrender.force for surrender in fight.all(b.GaveUp)]:
            yield NEEDED, f"{fight.called(gave_up)} gave up the fight"
        alarm = any(e.alarm for e in fight.all(b.ClockChecked))  # then the clock has said it
        facts = {
            "lead": f"{won} led on points" if fight.winners else "the scores were level",
            "site": fight.site,
            "deed": self.winning_deed,
            "holders": "" if alarm else won,
            "target": self.n.group(self.targets) if self.targets else "",
            "runaway": "" if self.targets else self.who(*self.runaways),
            "turn": next((f.turn for f in fight.falls if f.figure in self.targets), 0),
        }
        yield NEEDED, self.pen.say(*_ENDINGS.get(self.outcome.how, ()), **facts)
        if feuds.is_upset(fight):
            ways = (
                "On paper, {won} had no business winning",
                "{won} had won with the weaker force",
            )
            yield SPARE, self.pen.once(*ways)

    def fates(self) -> Iterator[Sentence]:
        """Those of the supers that outlast the next round."""
        for fate, team in dict.fromkeys((roll.fate, roll.team) for roll in self.rolls):
            figures = [e.figure for e in self.rolls if (e.fate, e.team) == (fate, team)]
            who = self.who(*figures)
            one, several = ("", who) if figures[1:] else (who, "")
            facts = {"who": who, "one": one, "several": several, "team": self.n.team(team)}
            yield NEEDED, self.pen.say(*_LASTING.get(fate, ()), **facts)
            if fate == "inspires":
                yield SPARE, self.pen.once("{who} got back up, an example to the rest", **facts)

    def streaks(self) -> Iterator[Sentence]:
        fight, say, once = self.fight, self.pen.say, self.pen.once
        if not fight.chosen or len(fight.winners) != 1 or len(fight.losers) != 1:
            return
        (winner,), (loser,) = fight.winners, fight.losers
        met = list(feuds.meetings(fight))
        if (run := feuds.run_of(winner, fight, won=False)) >= feuds.STREAK:
            ways = (
                "After {run} defeats in a row, {won} had a win at last",
                "{won} had waited through {run} defeats for this",
            )
            yield WANTED, say(*ways, run=in_words(run))
        elif (run := feuds.run_of(loser, fight, won=True)) >= feuds.STREAK:
            ways = ("So ended a run of {run} wins for {lost}", "It halted {lost} after {run} wins")
            yield WANTED, say(*ways, run=in_words(run))
        elif (last := feuds.avenged(fight)) and not feuds.lost_here(fight):
            dead = (e for e in last.all(c.FateRolled) if e.fate == "eliminated")
            who = self.who(*(e.figure for e in dead if e.team == winner))
            when = f"at {last.site}" if last.site not in ("", fight.site) else fight.since(last)
            ways = ("That paid {lost} back for the defeat {when}", "The defeat {when} was avenged")
            yield WANTED, say("{who} had been avenged", who=who) or say(*ways, when=when)
        elif (run := feuds.run_of(winner, fight, won=True) + 1) in (3, 5, 10):
            ways = ("That made {run} wins running for {won}", "{won} had now won {run} in a row")
            yield SPARE, once(*ways, run=in_words(run))
        elif met[1:] and all(each.winners == fight.winners for each in met):
            yield SPARE, once("{won} had now beaten {lost} {often}", often=times(len(met) + 1))
        if any(roll.result.to == "losers" for roll in fight.all(c.ResultRolled)):
            yield SPARE, once("The win backfired, and the spoils went to {lost}")

    def survivors(self) -> Iterator[Sentence]:
        """In a war, those who go on to the tied game."""
        n = self.n
        for ended in (ended for ended in self.fight.all(w.GameEnded) if ended.bound_for):
            left = {s: [f for f in ended.survivors if n.served[f] == s] for s in self.fight.teams}
            parties = ", and ".join(
                f"{in_words(len(party)) if party[2:] else self.who(*party)} for {n.team(side)}"
                for side, party in left.items()
                if party
            )
            ways = (
                "The survivors made for {place}: {parties}",
                "Bound for {place}: {parties}",
                "What was left went on to {place}: {parties}",
            )
            yield NEEDED, self.pen.say(*ways, place=in_prose(ended.bound_for), parties=parties)
