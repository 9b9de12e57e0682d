"""Wars to test with."""

import shlex
from pathlib import Path

from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import planned_war
from tests.support import SQUARE, Table, rules_with


def offered(seed=1, source="practice", games=None, city=None, difficulty="normal", **how):
    settings = Settings(rules_with(difficulty=difficulty), str(source), seed=seed, **how)
    return planned_war(Path(), settings, [], city=city, games=games)


class WarTable(Table):
    def id(self, label):
        return next(each for each, f in self.battle.fighters.items() if f.figure.label == label)


def planned(*games):
    """A ready-made shape of brawls, with each game's two forces given as "Ace 50, Imp 9"."""
    table = WarTable(offered(games=len(games), build=100, city=SQUARE))
    for number, forces in enumerate(games, 1):
        table.play(f"scenario g{number} brawl", f"attacker g{number} s1")
        for side, force in zip(("s1", "s2"), forces, strict=True):
            table.play(f"force g{number} {side} {shlex.join(force.split(', '))}")
    return table


def on_the_field(table, side):
    return {fighter.figure.label for fighter in table.battle.of(side)}
