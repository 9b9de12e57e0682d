"""How people write figures on one line: `2x V Hydra Medic (Origin 012) 16 + Protected 8`.

`tokens` finds the costs, counts and marks, `line` cuts them into pieces, and `piece` reads each.
`names` knows what a name looks like.
"""
