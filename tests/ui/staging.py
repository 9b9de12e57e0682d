"""Games set up at the main screens, for the snapshots and the README's pictures.

Every card, die and move is given, so that they change only when a screen does.
"""

from heroclix_solo.engine.campaign import opening
from heroclix_solo.files.city import new_york
from heroclix_solo.files.collection import practice_collection
from tests.support import SavedTable, battle, rules_with

TITANS = "Nightwing 42 R leadership, Robin 17 R, Huntress 29 E, Hawkeye 47 E, Wasp 33 V"
HYDRA = "Kingpin 24 R leadership, 'Hydra Medic' 16 V x2, Boomerang 24 R, Rhino 57 E"
LEADERS = {"t1": "Kingpin:R", "t2": "Nightwing:R", "t3": "Magneto:R"}
STAFF = {"t1": "hydra", "t2": "police", "t3": "skrulls"}
NAMES = {"t1": "Red Scare", "t2": "Precinct 9", "t3": "Skrull Cell"}
HIRED = {
    "t1": ["Hydra_Medic:V", "Boomerang:R", "Pyro:E", "Rhino:R"],
    "t2": ["Gotham_Policeman:E", "Gotham_Policeman:R", "Huntress:E", "Daredevil:R"],
    "t3": ["Skrull_Warrior:E", "Skrull_Agent:R", "Super_Skrull:R"],
}


def _mustering(folder):
    table = battle(TITANS, HYDRA, folder=folder, build=200)
    table.play("rename s1 'Night Watch'", "rename s2 Hydra", "card @Boomerang", "card @Robin")
    return table.play("roll 5 2", "next", "card @Hawkeye", "card @Rhino", "roll 1 1", "next")


def _in_battle(folder):
    table = _mustering(folder).play("card @Kingpin", "card @Wasp", "roll 3 2", "roll 5")
    table.play("ko @Robin", "next", "card @Huntress", "card @Nightwing", "card @Hydra_Medic_1")
    table.play("roll 6 2", "roll 1", "ko @Boomerang", "next", "next")
    return table.play("roll 3 1", "roll 6")


def _drafting(folder):
    plan = opening.CampaignPlan(opening.DEFAULT_NAME, (None,) * 3, rules_with(), new_york())
    return SavedTable(opening.began(plan, "staged"), folder, practice_collection()).roll(9, 7, 4)


def _on_the_map(folder):
    table = _drafting(folder)
    while table.state.round == 0:
        team = table.prompt.team
        moves = {
            "leader": f"recruit ${LEADERS[team]}",
            "staff": f"staff {STAFF[team]}",
            "name": f"name '{NAMES[team]}'",
        }
        table.play(moves.get(table.prompt.kind, "done"))
    table.play(*(f"enlist {team} ${each}" for team in HIRED for each in HIRED[team]))
    table.play("set-owner #cryogenic_storage t2", "set-owner #training_complex t1")
    return table.until("mission", "t1")


def _fielding(folder):
    return _on_the_map(folder).play("attack #cryogenic_storage")


def _aftermath(folder):
    return (
        _fielding(folder).result("t1", "ko @Boomerang", "ko @Huntress", "ko @Daredevil").roll(7, 4)
    )


def _game(stage):
    return lambda folder: stage(folder).play("own-dice off", "own-cards off").game


STAGES = {
    "deck": _game(lambda folder: _mustering(folder).play("card @Kingpin", "card @Wasp")),
    "tracker": _game(_in_battle),
    "summary": _game(lambda folder: _in_battle(folder).play("give-up s1")),
    "draft": _game(_drafting),
    "map": _game(_on_the_map),
    "builder": _game(_fielding),
    "briefing": _game(lambda folder: _fielding(folder).until("briefing")),
    "aftermath": _game(_aftermath),
}
