"""Writes the manual's tables of keys from the registry: python -m tests.tools.key_tables"""

from pathlib import Path

from textual.keys import format_key

from heroclix_solo.ui import commands as c

PAGE = Path(__file__).parents[2] / "heroclix_solo" / "manual" / "keys.md"
SECTIONS = {
    "In a game": [*c.PROMPT[:3], *c.GAME, *c.EVERYWHERE],
    "In a battle": [*c.DECK, *c.SUMMARY],
    "In a campaign": [*c.MAP, *c.RECAP, *c.TEAMS],
    "In a war's plan": c.WAR_PLAN,
    "In the log": [*c.LOG, *c.LOG_STORY, *c.LOG_CAREERS],
    "Tonight's battle": c.TONIGHT,
    "Quick battle": c.QUICK_BATTLE,
    "New campaign": c.SETUP,
    "Collection": c.COLLECTION,
    "Saved games": c.SAVED_GAMES,
    "Manual": c.MANUAL,
}


def shown(binding):
    first = binding.key.split(",")[0]
    name = {"enter": "enter", "backspace": "backspace"}.get(first) or format_key(first)
    return binding.key_display or name.replace("ctrl+", "^")


def page():
    """The page's own words, down to its first heading, and then the tables."""
    lines, told = [PAGE.read_text(encoding="utf-8").partition("\n## ")[0]], set()
    for title, bindings in SECTIONS.items():
        rows = dict.fromkeys(f"| `{shown(b)}` | {b.tooltip} |" for b in bindings if b.tooltip)
        lines += [f"## {title}", "", "| Key | Does |", "|---|---|"]
        lines += [*(row for row in rows if row not in told), ""]
        told.update(rows)
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
