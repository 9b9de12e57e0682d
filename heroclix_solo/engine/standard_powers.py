"""The standard powers, and the habit by which the app's figures use each.

The powers' names are WizKids'. The habits are our own advice, and never say what a power does.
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
    advice: str = ""  # This is the habit in full, as the manual gives it.
    weight: int = 0  # The higher it is, the more the habit matters.
    role: Role | None = None
    timing: Timing = "action"

    @property
    def key(self) -> str:
        """Files and JSON hold a power by this, as in "probability_control"."""
        return re.sub("[ /]", "_", self.name.lower())


# There are twelve for each of speed, attack, defence and damage, in the order of their colours.
_STANDARD = (
    Power(
        "Flurry",
        "Flurry the same foe",
        "Keep to one foe, and change only if it falls.",
        6,
        "brawler",
    ),
    Power(
        "Leap/Climb",
        "Leap past the front line",
        "Go over whatever is in the way, straight for the line's target.",
        2,
    ),
    Power(
        "Phasing/Teleport",
        "Phase straight to its goal",
        "Take the straight way to the line's goal, and end out of sight if that loses no ground.",
        3,
    ),
    Power("Earthbound/Neutralized"),
    Power(
        "Charge",
        "Charge whoever it reaches",
        "Never just walk up to a foe that a Charge would reach. With none so near, stop where "
        "it can Charge next turn.",
        6,
        "brawler",
    ),
    Power(
        "Mind Control",
        "Mind Control the strongest",
        "Take the foe in reach with the highest damage, and turn it on its most hurt friend. If "
        "it could hit nobody, attack as usual.",
        8,
    ),
    Power(
        "Plasticity",
        "Plasticity: pin a shooter",
        "End next to a carrier, or else the costliest foe with range, and stay there.",
        4,
        "brawler",
    ),
    Power(
        "Force Blast",
        "Force Blast a foe off",
        "Use it to shift a foe off an objective or a roof, or away from a friend who shoots.",
        2,
    ),
    Power(
        "Sidestep",
        "Sidestep into reach first",
        "Step to where it can attack. If it already can, save the step to reach cover afterwards.",
        5,
        timing="free",
    ),
    Power(
        "Hypersonic Speed",
        "Hypersonic: hit, then hide",
        "Strike from the farthest square that will do, then end where the fewest foes can see it.",
        8,
    ),
    Power(
        "Stealth",
        "End in cover, for Stealth",
        "End each move in hindering terrain, if that loses two squares or fewer.",
        5,
    ),
    Power(
        "Running Shot",
        "Running Shot from afar",
        "Move only as near as the shot needs, into cover if there is any.",
        6,
        "shooter",
    ),
    Power(
        "Blades/Claws/Fangs",
        "Blades if damage is 1 or 2",
        "Roll when its damage is 2 or less, or when its damage would not get through.",
        5,
        "brawler",
    ),
    Power(
        "Energy Explosion",
        "Energy Explosion on a pack",
        "Use it when the target has a friend beside it, and none of the shooter's own are there.",
        5,
        "shooter",
    ),
    Power(
        "Pulse Wave",
        "Pulse Wave if foes crowd",
        "Use it when it would catch more foes than friends, or one foe that nothing else can hurt.",
        7,
    ),
    Power(
        "Quake",
        "Quake if next to two foes",
        "Use it with two or more foes beside it. Against one, attack as usual.",
        4,
        "brawler",
    ),
    Power(
        "Super Strength",
        "Grab an object on the way",
        "Pick up an object that lies on its way, and spend it on the first attack.",
        3,
    ),
    Power(
        "Incapacitate",
        "Incapacitate a tired foe",
        "Use it on a carrier or a costlier foe that has one token, or on a foe that it cannot "
        "damage.",
        4,
    ),
    Power(
        "Penetrating/Psychic Blast",
        "Psychic Blast the armoured",
        "Of the foes that the line allows, shoot one that reduces damage.",
        5,
        "shooter",
    ),
    Power(
        "Smoke Cloud",
        "Smoke Cloud if no target",
        "With nobody in reach and a foe able to shoot its friends, put the smoke on the "
        "costliest of them.",
        2,
    ),
    Power(
        "Precision Strike",
        "Precision Strike a dodger",
        "Of the foes that the line allows, take one that evades attacks or passes them on.",
        2,
    ),
    Power(
        "Poison",
        "Poison before anyone moves",
        "Use it whenever a foe is beside it, and end moves next to as many foes as it can.",
        7,
        "brawler",
        "free",
    ),
    Power(
        "Steal Energy",
        "Steal Energy when hurt",
        "Once it is hurt, attack the adjacent foe that is easiest to hit.",
        3,
        "brawler",
    ),
    Power(
        "Telekinesis",
        "Telekinesis a hitter ahead",
        "Place the costliest friend who has yet to act where it can attack or reach the "
        "objective. Do so before that friend's line.",
        8,
        "support",
    ),
    Power("Super Senses", "Roll Super Senses when hit", "Always roll.", 3, timing="defending"),
    Power("Toughness"),
    Power(
        "Defend",
        "Defend: stay by a friend",
        "End next to the friend with the lowest defence, who always takes the better value.",
        4,
        "support",
        "any turn",
    ),
    Power(
        "Combat Reflexes", "Reflexes: get in close", "End next to a foe rather than in the open.", 1
    ),
    Power(
        "Energy Shield/Deflection",
        "Shield: keep its distance",
        "Stay out of close combat while it has a shot.",
        1,
    ),
    Power(
        "Barrier",
        "Barrier across your path",
        "With nobody in reach, wall off a foe's shortest way to the objective, or else to the "
        "most hurt friend.",
        5,
        "support",
    ),
    Power(
        "Mastermind",
        "Mastermind to the cheapest",
        "Keep a cheaper friend beside it, and pass every hit to the cheapest that is no carrier.",
        6,
        timing="any turn",
    ),
    Power(
        "Willpower",
        "Willpower: acts when tired",
        "With one token, it acts on any line. In Modern, always take its roll, before the lines.",
        2,
    ),
    Power("Invincible"),
    Power("Impervious", "Roll Impervious when hit", "Always roll.", 2, timing="defending"),
    Power(
        "Regeneration",
        "Regenerate if badly hurt",
        "Use it when half the dial is gone, unless it could stop a win or finish a foe.",
        5,
    ),
    Power("Invulnerability"),
    Power(
        "Ranged Combat Expert",
        "Expert: stand and shoot",
        "Stay put while it has a shot. Given the choice, add to attack if it needs 8 or more to "
        "hit, and otherwise to damage.",
        4,
        "shooter",
    ),
    Power(
        "Battle Fury",
        "Fury: go for the nearest",
        "Head for the nearest foe that the line allows, and ignore cover.",
        2,
        "brawler",
    ),
    Power(
        "Support",
        "Support the most hurt",
        "In place of its own attack or move, heal the friend who has lost most clicks, if two "
        "or more. Otherwise follow the costliest friend.",
        8,
        "support",
    ),
    Power(
        "Exploit Weakness",
        "Exploit an armoured foe",
        "Of the foes that the line allows, hit one that reduces damage.",
        4,
        "brawler",
    ),
    Power(
        "Enhancement",
        "Enhance: stay by a shooter",
        "End next to the costliest friend who shoots, before that friend fires if it can.",
        4,
        "support",
    ),
    Power(
        "Probability Control",
        "Prob. Control the key roll",
        "In your turn, reroll your first hit that would deal 3 or more, KO a figure or strike a "
        "carrier. In its own, reroll the first miss.",
        9,
        "support",
        "any turn",
    ),
    Power(
        "Shape Change",
        "Roll Shape Change first",
        "Always roll, as soon as you name it as a target.",
        3,
        timing="defending",
    ),
    Power(
        "Close Combat Expert",
        "Expert: stay toe to toe",
        "Stay next to its foe. Given the choice, add to attack if it needs 8 or more to hit, "
        "and otherwise to damage.",
        4,
        "brawler",
    ),
    Power(
        "Empower",
        "Empower: stay by a brawler",
        "End next to the costliest friend in close combat, before that friend strikes if it can.",
        4,
        "support",
    ),
    Power(
        "Perplex",
        "Perplex a friend's attack",
        "Raise the attack of the first friend who will attack. If nobody will, raise the "
        "defence of the friend nearest to a foe.",
        9,
        "support",
        "free",
    ),
    Power(
        "Outwit",
        "Outwit the target first",
        "Take the defence power of the first foe to be attacked. If there is none, take the "
        "power that gives the costliest foe in sight its reach, or else its damage power.",
        10,
        timing="free",
    ),
    Power("Leadership"),
)
POWERS = {power.key: power for power in _STANDARD}
