"""The starter rule file, made from the built-in one so that the two cannot drift apart."""

import json
import re
from pathlib import Path

from heroclix_solo.engine.campaign.house import HOUSE_RULES, HouseRules
from heroclix_solo.files.atomic import must_be_new, write_whole
from heroclix_solo.files.rules import BUILT_IN, PRESETS
from heroclix_solo.files.rules.charts import CHARTS

_TEMPLATE = """\
# House rules for Heroclix Solo. As it stands, this file changes nothing.
# A line that starts with # is a note. Remove the # from an example to use it.
# Save as plain text, then run `heroclix-solo check` on the file to hear of any mistakes.

# The rules to start from:
{presets}
preset = "book"

# ===== Battle charts =====
# The names of Orders 4, 5 and 6 are Solo Nexus's, and their meanings are inferred. The other rows
# are ours. If you have Solo Nexus's original charts, type them over these.
# Add and delete rows freely: each result needs exactly one, as roll = 3 or roll = "3-4".
# Delete a whole chart to keep the built-in one.
#
# The app shows a row's name and text. It also acts on these, if you give them:
#   an event:  effect = "reinforce" or "rescue", clears = "all" or "one" (whose token comes off)
#   an Order:  extra_actions = 1, most_actions = 1, sequence = "cheapest" or "costliest",
#              pushing = "never" or "first", clears
#   in Modern: modern_text, modern_pushing = "any", modern_extra_actions = -1

{combat_events}

{orders}

{weather}

# ===== The opponent =====
# To change its chart, remove the # from all the rows. A weight of 0 rules a Tactic out.

{tactics}

# ===== Scenarios =====
# Give only what changes, or make a new one. The manual's Scenarios page lists the keys.

# [scenarios.centre]
# both = {{ objective = "End 6 turns as the only side on the centre.", objective_count = 6 }}

# ===== Campaign tables =====
# To change one, remove the # from all its rows.

{ko_table}

{standard_results}

# ===== Histories =====
# These count under the setting `histories`. Your rows of a kind replace all the built-in ones.

{history_ko_table}

{edges}

{scars}

{favours}

# ===== Settings =====

[house]
{settings}

# ===== Staff factions =====
# A new faction and the names that belong to it, or more names for a built-in one.

[staff]
# "A.I.M." = ["AIM"]
# Goons = ["Mook"]

# ===== Missions =====
# The built-in ones are headquarters, street_corner, cryogenic_storage, training_complex,
# peacekeeping, mall and dimension_door. Give only what changes:

# [missions.street_corner]
# attacker.points = 150

# Any other key makes a new mission. The manual's House rules page lists what it can have.

# [missions.bank]
# name = "Bank"
# place = "location"
# deployment = "The defender starts in the vault."
# attacker = {{ points = 200, leader = "required" }}
# defender = {{ points = 150, wins_after = 8, reinforcements = {{ roll = 10 }} }}
# benefits = [{{ rp = 15 }}]
"""


def write_starter(path: Path) -> None:
    """Write a commented rule file that changes nothing until it is edited."""
    blocks = BUILT_IN.read_text(encoding="utf-8").split("\n\n")

    def chart(key: str) -> str:
        """Return a built-in chart's title and rows. Most charts' rows are made into notes."""
        mark = "" if key in ("combat_events", "orders", "weather") else "# "
        rows = [at for at, block in enumerate(blocks) if block.startswith(f"[[{key}]]")]
        title = blocks[rows[0] - 1].splitlines()[0]
        return "\n\n".join([title, *(re.sub("(?m)^", mark, blocks[at]) for at in rows)])

    text = _TEMPLATE.format(
        presets="\n".join(f"#   {name:8} {about}" for name, about in PRESETS.items()),
        settings="\n\n".join(map(_example, HOUSE_RULES)),
        **{key: chart(key) for key in CHARTS},
    )
    must_be_new(path)
    write_whole(path, text)


def _example(key: str) -> str:
    """Return the notes on one house rule. JSON writes these values just as TOML does."""
    rule, usual = HOUSE_RULES[key], getattr(HouseRules(), key)
    choices = ", ".join(map(json.dumps, rule.choices))
    allowed = f"# One of {choices}.\n" if isinstance(usual, str) else ""
    return f"# {rule.about}\n{allowed}# {key} = {json.dumps(usual)}"
