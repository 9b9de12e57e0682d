"""Wars to test with."""

import shlex
from pathlib import Path

from heroclix_solo.game.wars import NewWar, offered_war
from tests.support import SQUARE, SavedTable, Table, rules_with


def offered(seed=1, source="practice", **how):
    return offered_war(Path(), NewWar(rules_with(), str(source), **how), seed, [])


def planned(*games, folder=None):
    """A ready-made shape of brawls, with each game's two forces given as "Ace 50, Imp 9"."""
    beginning = offered(games=len(games), build=100, city=SQUARE)
    table = SavedTable(beginning, folder, own_hands=False) if folder else Table(beginning)
    for number, forces in enumerate(games, 1):
        table.play(f"scenario g{number} brawl", f"attacker g{number} s1")
        for side, force in zip(("s1", "s2"), forces, strict=True):
            table.play(f"force g{number} {side} {shlex.join(force.split(', '))}")
    return table


def on_the_field(table, side):
    return {fighter.figure.label for fighter in table.battle.of(side)}
