"""A terminal companion for playing Heroclix against yourself."""

import gc

__version__ = "2.0.0"

# Imports and a long save make many objects and no garbage. Python would search them for garbage
# after every 700 new objects, which costs a game's start 0.1 s, and a long one's 0.3 s.
gc.set_threshold(50_000, 25)
