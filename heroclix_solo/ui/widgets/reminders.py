"""What stands beside a figure's name, for the player to apply at the table."""

from textual.content import Content

from heroclix_solo.engine.battle.state import Battle, Fighter


def queue_of(battle: Battle, force: str) -> list[Fighter]:
    """Return who goes first, if this force is the app's and has its lines."""
    return []


def has_reminders(battle: Battle, force: str) -> bool:
    """Return whether the force's roster needs room for reminders, on this turn or another."""
    return False


def reminders(battle: Battle, fighter: Fighter) -> list[Content]:
    return []


def spelled_out(battle: Battle, fighter: Fighter) -> str:
    return ""
