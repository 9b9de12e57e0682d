"""The player's record in Tonight's battle. Threat, the best and grudges all follow from it."""

from pathlib import Path

from attrs import frozen

from heroclix_solo.engine.battle import threat
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.files.atomic import CannotWrite
from heroclix_solo.files.record import Fought, changing_battles, read_battles

GRUDGE_LASTS = 4  # A leader's win is forgotten once so many battles have followed it.


@frozen
class Record:
    battles: tuple[Fought, ...]  # those that were won or lost, the latest last

    @property
    def threat(self) -> int:
        return threat.after(each.result for each in self.battles)

    @property
    def grudge(self) -> str:
        """Name the enemy leader who is due back, if one is.

        That is one who beat the player before the latest battle, and has not been met since.
        """
        recent = self.battles[-GRUDGE_LASTS:]
        for at, battle in enumerate(recent[:-1]):
            met_since = [later.leader for later in recent[at + 1 :]]
            if battle.result == "lost" and battle.leader and battle.leader not in met_since:
                return battle.leader
        return ""

    @property
    def score(self) -> str:
        """Give the wins, the losses and the highest Threat beaten, or nothing for a newcomer."""
        beaten = [each.threat for each in self.battles if each.result == "won"]
        best = f", best win at Threat {max(beaten)}" if beaten else ""
        lost = len(self.battles) - len(beaten)
        return f"Won {len(beaten)}, lost {lost}{best}." if self.battles else ""

    @property
    def standing(self) -> str:
        return f"Threat is {self.threat}. {self.score}" if self.battles else ""


def recall_record(folder: Path, notices: list[str]) -> Record:
    return Record(tuple(each for each in read_battles(folder, notices).values() if each.result))


def count_battle(
    battle: Battle, seed: str, save: Path, folder: Path, notices: list[str], *, just_played: bool
) -> None:
    """Bring the record into step with a battle, if it is one that counts.

    This runs when a result is confirmed or undone, and whenever the game opens, so a crash in
    between loses nothing. Merely opening a copy of a save never overrules the original's result.
    """
    stake = battle.setup.threat
    if stake is None or not stake.counts:
        return
    enemy = next(force for force in battle.setup.forces if force.id != stake.player)
    leader = enemy.figures[0]
    result = threat.result_for(stake.player, battle.outcome) if battle.outcome else None
    fought = Fought(stake.percent, "" if leader.staff else leader.name, save.name, result)

    known = read_battles(folder, notices).get(seed)
    if result == (known.result if known else None):
        return
    if known and known.result and known.save != save.name and not just_played:
        return
    try:
        with changing_battles(folder, notices) as battles:
            battles[seed] = fought
    except CannotWrite as error:
        notices.append(f"{error.told()} Then open this battle again, to bring Threat up to date.")


def aftermath(battle: Battle, folder: Path, notices: list[str]) -> str:
    """Say where a single battle that is over has left Threat and the record."""
    stake = battle.setup.threat
    if stake is None or not stake.counts or battle.outcome is None:
        return ""
    record = recall_record(folder, notices)
    if threat.result_for(stake.player, battle.outcome) is None:
        return f"This result leaves Threat at {record.threat}. {record.score}".strip()
    return f"Threat was {stake.percent}, and is now {record.threat}. {record.score}"
