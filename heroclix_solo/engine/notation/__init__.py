"""How people write figures on one line: `2x V Hydra Medic (Origin 012) 16 + Protected 8`.

`tokens` cuts the line into words, numbers and signs, and `line` groups those into pieces, one for
each figure or feat. `piece` reads each, with `costs` for its numbers and `marks` for its rank, set
and the like. `names` knows what a name looks like.
"""
