"""Records one whole battle and one whole campaign, for every later version to open.

Run it once for each new save format: python -m tests.tools.record_fixtures
The games of a format that has been released are never recorded again.
"""

import json
import shlex
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from heroclix_solo.engine.campaign import opening
from heroclix_solo.engine.figures import Roster
from heroclix_solo.files.city import new_york
from heroclix_solo.files.saves.upgrades import FORMAT
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import start_battle
from tests.support import SavedTable, entries, rules_with

FIXTURES = Path(__file__).parents[1] / "game" / "fixtures"
RECORDED = sorted(path.relative_to(FIXTURES).as_posix() for path in FIXTURES.glob("*/*.toml"))


def _histories(campaign):
    """Formats 1 and 2 had no histories, so their facts have no such key."""
    figures = [
        member.figure for team in campaign.teams.values() for member in team.members.values()
    ]
    histories = {
        figure.label: [figure.history.experience, *(each.name for each in figure.history.traits)]
        for figure in figures
    }
    return {"histories": histories} if campaign.house.histories else {}


def facts(game):
    """What a later version must read from the same file, in terms that no refactoring changes."""
    notes = [note.text for note in game.history.notes.values()]
    if campaign := game.campaign:
        teams = {
            team.name: [team.rp, *(member.figure.label for member in team.members.values())]
            for team in campaign.teams.values()
        }
        owners = {place.id: place.owner for place in campaign.locations.values()}
        found = {"winner": campaign.winner, "round": campaign.round, "locations": owners}
        return found | {"teams": teams, "notes": notes} | _histories(campaign)
    fight = game.battle
    strikers = {each.figure: each.striker for each in fight.strikes if each.striker}
    return ({"strikers": strikers} if strikers else {}) | {
        "winner": fight.outcome.winner,
        "turns": fight.turns,
        "points": {force: fight.victory_points(force) for force in fight.forces},
        "figures": {f.figure.label: f.state for f in fight.fighters.values()},
        "notes": notes,
    }


def record_battle(folder):
    """A scenario, with allies, the opponent and changes to the forces."""
    forces = {
        "Hydra": "Kingpin 24 R leadership, Thug 6 x3, Bullseye 40",
        "Gotham": "'Batman [V]' 116, Robin 20",
        'A/B: "É"': "Éclair 40, Imp 9",
    }
    rosters = [Roster(name, entries(figures)) for name, figures in forces.items()]
    how = {"scenario": "heist", "allies": [[1, 3]], "opponents": [2], "own_tokens": True}
    rules = rules_with(weather=True, combat_events=False, edition="modern", length="evening")
    game = start_battle(folder, rosters, Settings(rules, seed=1, **how))

    def turn_of(force, *lines):
        game.play()
        while game.battle.deck or game.prompt.kind != "turn" or game.battle.turn.force != force:
            game.play()
        for line in lines:
            game.play(*shlex.split(line))

    turn_of(
        "s1",
        "note 'The trap is set'",
        "acted f1",
        "ko f7 f1",
        "powers f6 outwit stealth",
        "bring s1 'R Toad 24'",
        "dice 2 1",
    )
    turn_of("s2", "role f6 brawler", "ko f2 f6", "pick 3", "return f7", "undo", "redo")
    turn_of("s3", "swap f9 'Elf 12'", "points s3 25", "mission-points s3 3", "carry f6", "drop f6")
    turn_of("s1", "carry f1", "objective f1", "retreat f3", "rename s2 Knights")
    turn_of("s1", "objective f5", "best f5")
    while game.prompt:
        game.play()
    return game


def record_campaign(folder, seed=2):
    """A turf war, to its showdown. The player's first battle gets some turns at the table."""
    rules = rules_with(preset="turf", showdown=8)
    plan = opening.CampaignPlan("Cloak & Dagger", opening.runners_for(3, 2), rules, new_york())
    table = SavedTable(opening.began(plan, "recorded"), folder, (), seed, False, source="practice")
    table.until("briefing").play("fight", "undo", "redo", "note 'Rain on the corner'")
    while table.battle.turn_number < 8 or table.prompt.kind != "turn":
        table.play("next")
    table.play(table.moves("ko")[-1].id, "dice 6 1")
    while table.prompt:
        table.play("dice-out" if table.prompt.kind == "turn" else "next")
    return table.game


def main():
    target = FIXTURES / f"format-{FORMAT}"
    if (target / "battle.toml").exists():
        sys.exit(f"{target} is recorded already.")
    target.mkdir(parents=True, exist_ok=True)
    for name, record in (("battle", record_battle), ("campaign", record_campaign)):
        with TemporaryDirectory() as folder:
            game = record(Path(folder))
            game.close()
            (target / f"{name}.toml").write_bytes(game.path.read_bytes())
            text = json.dumps(facts(game), indent=1, ensure_ascii=False)
            (target / f"{name}.json").write_bytes(f"{text}\n".encode())


if __name__ == "__main__":
    main()
