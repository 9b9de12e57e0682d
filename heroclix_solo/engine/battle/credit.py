"""Who is credited with a battle's KOs and deeds, and who was its best figure."""

from collections import Counter
from collections.abc import Iterable

from heroclix_solo.engine.battle.setup import BattleOutcome, Deed, Strike
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.records import evolve


def creditable(battle: Battle) -> dict[str, str]:
    """Return the figures' labels. In a campaign or a war, a guest leaves and earns nothing."""
    return {
        figure: fighter.figure.label
        for figure, fighter in battle.fighters.items()
        if battle.setup.quick or not fighter.guest
    }


def _did_most(battle: Battle, strikes: Iterable[Strike], deeds: Iterable[Deed]) -> str | None:
    """Each KO and each deed counts as one. A tie goes to more deeds, then to costlier victims."""
    done = Counter(deed.figure for deed in deeds)
    struck: Counter[str | None] = Counter()
    points: Counter[str | None] = Counter()
    for strike in strikes:
        struck[strike.striker] += 1
        points[strike.striker] += battle.fighters[strike.figure].worth
    doers = [figure for figure in creditable(battle) if done[figure] or struck[figure]]
    return max(doers, key=lambda f: (done[f] + struck[f], done[f], points[f]), default=None)


def best(battle: Battle) -> str | None:
    """Return the player's pick, or else whoever did most, if anything has been credited."""
    return battle.best or _did_most(battle, battle.strikes, battle.deeds)


def credited(battle: Battle, outcome: BattleOutcome) -> BattleOutcome:
    """Add the battle's strikes, deeds and best figure to its outcome.

    The outcome of a diced battle comes with the strikes that were drawn for it.
    """
    named = creditable(battle)
    strikes = (*battle.strikes, *outcome.strikes)
    return evolve(
        outcome,
        strikes=tuple(each for each in strikes if each.figure in named and each.striker in named),
        deeds=tuple(deed for deed in battle.deeds if deed.figure in named),
        best=best(evolve(battle, strikes=strikes)),
    )
