"""Dicing a battle out. The model is ours.

A force's chance goes by the cube of its points, so twice the points wins eight times in nine.
Each loser is KO'd two times in three, and otherwise retreats. Each winner is KO'd four times in
ten against equal points, in proportion against more or fewer, and one always stays standing.
Each KO's striker is drawn from the other side, with a chance in proportion to its cost.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from itertools import accumulate
from math import prod

from heroclix_solo.engine.battle.events import DicedOut, KnockedOut, Retreated
from heroclix_solo.engine.battle.scenarios import markable
from heroclix_solo.engine.battle.setup import BattleOutcome, BattleSetup, Strike
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import Figure
from heroclix_solo.engine.prompts import LUCK, Prompt, Roll, rolling
from heroclix_solo.engine.traits import Trait, with_worth

LOSER_KO = 2 / 3
WINNER_KO = 0.4
MOST_WINNER_KO = 0.8
UNKNOWN_COST = 50

Standing = Mapping[str, Sequence[Figure]]  # each force's figures that are still in the fight


def starters(setup: BattleSetup) -> Standing:
    return {force.id: force.figures for force in setup.forces}


def still_standing(battle: Battle) -> Standing:
    left = {force: battle.of(force, "map", "deck") for force in battle.forces}
    return {force: [each.figure for each in own] for force, own in left.items() if own}


def strength(figures: Sequence[Figure]) -> int:
    return sum(UNKNOWN_COST if figure.points is None else figure.cost for figure in figures)


def might(figures: Sequence[Figure], favour: Trait | None = None) -> int:
    """Return a force's points for the odds, with the worth of its edges, scars and favour."""
    points = sum(with_worth(strength([figure]), figure.history.traits) for figure in figures)
    return with_worth(points, [favour] if favour else [])


def chances(points: Sequence[int]) -> list[float]:
    weights = [max(each, 1) ** 3 for each in points]
    return [weight / sum(weights) for weight in weights]


def in_percent(chance: float) -> int:
    """Round the chance to a percentage, which is 0 or 100 only for a certainty."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def winner_ko_chance(own: int, enemy: int) -> float:
    return min(MOST_WINNER_KO, WINNER_KO * enemy / max(own, 1))


def odds(setup: BattleSetup, standing: Standing) -> dict[str, float]:
    """Return each side's chance, by its first force. At a scenario's own ratio they are even."""
    points: Counter[str] = Counter()
    favours = {force.id: force.favour for force in setup.forces}
    for force, figures in standing.items():
        # Multiplying by the other part's share keeps the points whole.
        scale = prod(part.share for part in setup.terms.parts) // setup.part(force).share
        points[setup.side(force)] += might(figures, favours[force]) * scale
    return dict(zip(points, chances(list(points.values())), strict=True))


def _striker(foes: Sequence[Figure], number: int) -> str:
    """Draw a foe by the remainder of a victim's number, whose size alone decided its fate."""
    bounds = list(accumulate(max(1, strength([foe])) for foe in foes))
    return foes[bisect(bounds, number % bounds[-1])].id


def _strikes(
    standing: Standing, winners: Container[str], ko: Container[str], numbers: Iterator[int]
) -> Iterator[Strike]:
    for force, figures in standing.items():
        opposed = (each for each in standing if (each in winners) != (force in winners))
        foes = [foe for each in opposed for foe in standing[each]]
        for figure, number in zip(figures, numbers, strict=False):
            if figure.id in ko:
                yield Strike(figure.id, _striker(foes, number))


def settle(
    setup: BattleSetup, standing: Standing, luck: Dice, marked: Container[str] = ()
) -> tuple[BattleOutcome, int]:
    """Return the outcome, and the chance in percent that the winner had.

    `luck` has one number for the winner, and then one for each figure. The winner's marked figure
    never falls.
    """
    chance = odds(setup, standing)
    draws = iter((number - 0.5) / LUCK for number in luck)
    winner = list(chance)[bisect(list(accumulate(chance.values())), next(draws))]
    winners = [force.id for force in setup.allies(winner)]
    marked = marked or [figure.id for figure in markable(setup, winner)[:1]]
    own = sum(strength(figures) for force, figures in standing.items() if force in winners)
    risk = winner_ko_chance(own, sum(map(strength, standing.values())) - own)
    ko: list[str] = []
    retreated: list[str] = []
    for force, figures in standing.items():
        drawn = {figure.id: next(draws) for figure in figures}
        if force in winners:
            falls = min(risk, max(drawn.values()))  # The highest draw always stays standing.
            ko += [each for each, draw in drawn.items() if draw < falls and each not in marked]
        else:
            ko += [each for each, draw in drawn.items() if draw < LOSER_KO]
            retreated += [each for each, draw in drawn.items() if draw >= LOSER_KO]
    outcome = BattleOutcome(
        winner,
        "diced",
        tuple(ko),
        tuple(retreated),
        allies=tuple(winners[1:]),
        strikes=tuple(_strikes(standing, winners, ko, iter(luck[1:]))),
    )
    return outcome, in_percent(chance[winner])


def settling_prompt(battle: Battle, then: Callable[[BattleOutcome, int], list[Event]]) -> Prompt:
    """Dice out the battle as it stands. `then` turns what `settle` returns into events."""
    standing = still_standing(battle)
    marked = [each for each, fighter in battle.fighters.items() if fighter.marked]
    return rolling(
        "dicing",
        "Dice the battle out.",
        Roll(f"{battle.setup.key}/diced", 1 + sum(map(len, standing.values())), LUCK),
        lambda luck: then(*settle(battle.setup, standing, luck, marked)),
    )


def dicing_prompt(battle: Battle) -> Prompt | None:
    """Settle the battle figure by figure, once the player has asked for that."""
    if not battle.awaits_dicing:
        return None

    def told(outcome: BattleOutcome, chance: int) -> list[Event]:
        events: list[Event] = [DicedOut(outcome.winners[0], chance)]
        for strike in outcome.strikes:
            scorer = battle.fighters[strike.striker].force if strike.striker else None
            worth = battle.fighters[strike.figure].worth
            events.append(KnockedOut(strike.figure, scorer, worth, strike.striker))
        return [*events, *map(Retreated, outcome.retreated)]

    return settling_prompt(battle, told)
