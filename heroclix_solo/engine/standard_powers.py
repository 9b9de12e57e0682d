"""The standard powers, and the habit by which the app's figures use each.

The powers' names are WizKids'. The habits are our own advice, and never say what a power does.
The manual's page of powers has each habit in full.
"""

import re
from typing import Annotated, Literal, NamedTuple

PowerKey = Annotated[str, "power"]  # A save refuses one that is no key of `POWERS`.
Role = Literal["brawler", "shooter", "support"]
# A power is used with the figure's action, for free, in the player's turn, or in either turn.
Timing = Literal["action", "free", "defending", "any turn"]


class Power(NamedTuple):
    name: str
    habit: str = ""  # It fits a roster's row. A power that takes no decision has none.
    weight: int = 0  # The higher it is, the more the habit matters.
    role: Role | None = None
    timing: Timing = "action"

    @property
    def key(self) -> str:
        """Files and JSON hold a power by this, as in "probability_control"."""
        return re.sub("[ /]", "_", self.name.lower())


# There are twelve for each of speed, attack, defence and damage, in the order of their colours.
_STANDARD = (
    Power("Flurry", "Flurry the same foe", 6, "brawler"),
    Power("Leap/Climb", "Leap past the front line", 2),
    Power("Phasing/Teleport", "Phase straight to its goal", 3),
    Power("Earthbound/Neutralized"),
    Power("Charge", "Charge whoever it reaches", 6, "brawler"),
    Power("Mind Control", "Mind Control the strongest", 8),
    Power("Plasticity", "Plasticity: pin a shooter", 4, "brawler"),
    Power("Force Blast", "Force Blast a foe off", 2),
    Power("Sidestep", "Sidestep into reach first", 5, timing="free"),
    Power("Hypersonic Speed", "Hypersonic: hit, then hide", 8),
    Power("Stealth", "End in cover, for Stealth", 5),
    Power("Running Shot", "Running Shot from afar", 6, "shooter"),
    Power("Blades/Claws/Fangs", "Blades if damage is 1 or 2", 5, "brawler"),
    Power("Energy Explosion", "Energy Explosion on a pack", 5, "shooter"),
    Power("Pulse Wave", "Pulse Wave if foes crowd", 7),
    Power("Quake", "Quake if next to two foes", 4, "brawler"),
    Power("Super Strength", "Grab an object on the way", 3),
    Power("Incapacitate", "Incapacitate a tired foe", 4),
    Power("Penetrating/Psychic Blast", "Psychic Blast the armoured", 5, "shooter"),
    Power("Smoke Cloud", "Smoke Cloud if no target", 2),
    Power("Precision Strike", "Precision Strike a dodger", 2),
    Power("Poison", "Poison before anyone moves", 7, "brawler", "free"),
    Power("Steal Energy", "Steal Energy when hurt", 3, "brawler"),
    Power("Telekinesis", "Telekinesis a hitter ahead", 8, "support"),
    Power("Super Senses", "Roll Super Senses when hit", 3, timing="defending"),
    Power("Toughness"),
    Power("Defend", "Defend: stay by a friend", 4, "support", "any turn"),
    Power("Combat Reflexes", "Reflexes: get in close", 1),
    Power("Energy Shield/Deflection", "Shield: keep its distance", 1),
    Power("Barrier", "Barrier across your path", 5, "support"),
    Power("Mastermind", "Mastermind to the cheapest", 6, timing="any turn"),
    Power("Willpower", "Willpower: acts when tired", 2),
    Power("Invincible"),
    Power("Impervious", "Roll Impervious when hit", 2, timing="defending"),
    Power("Regeneration", "Regenerate if badly hurt", 5),
    Power("Invulnerability"),
    Power("Ranged Combat Expert", "Expert: stand and shoot", 4, "shooter"),
    Power("Battle Fury", "Fury: go for the nearest", 2, "brawler"),
    Power("Support", "Support the most hurt", 8, "support"),
    Power("Exploit Weakness", "Exploit an armoured foe", 4, "brawler"),
    Power("Enhancement", "Enhance: stay by a shooter", 4, "support"),
    Power("Probability Control", "Prob. Control the key roll", 9, "support", "any turn"),
    Power("Shape Change", "Roll Shape Change first", 3, timing="defending"),
    Power("Close Combat Expert", "Expert: stay toe to toe", 4, "brawler"),
    Power("Empower", "Empower: stay by a brawler", 4, "support"),
    Power("Perplex", "Perplex a friend's attack", 9, "support", "free"),
    Power("Outwit", "Outwit the target first", 10, timing="free"),
    Power("Leadership"),
)
POWERS = {power.key: power for power in _STANDARD}
