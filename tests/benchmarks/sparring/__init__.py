"""The sparring grid: a model table on which the opponent's lines and the scenarios are measured.

The grid is our own model, and not Heroclix. `board` is the map, `pieces` the figures, and `bout`
the rules, which drive the real engine. `obeying` reads the opponent's lines to the letter, `foes`
has the players who face them, and `matches` sets battles up. `__main__` says how to run it.
"""
