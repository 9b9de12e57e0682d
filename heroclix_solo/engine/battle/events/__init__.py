"""What can happen in a battle, each with its bookkeeping."""

# ruff: noqa: F403
from heroclix_solo.engine.battle.events.changes import *
from heroclix_solo.engine.battle.events.deeds import *
from heroclix_solo.engine.battle.events.losses import *
from heroclix_solo.engine.battle.events.opponent import *
from heroclix_solo.engine.battle.events.turns import *
