"""Own dice in place of a roll, after any of the moves that can be made in a turn."""

import random
from contextlib import suppress

import pytest

from heroclix_solo.engine import api
from heroclix_solo.engine.battle.events import DiceRolled
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Roster
from heroclix_solo.files.saves.reading import read_save
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import start_battle
from tests.support import entries, rules_with

FORCES = ("Ace 60 leadership, Imp 9 x3, Orc 30", "Zed 70 leadership, Elf 12 x3, Ogre 25")
MAY_END_IT = {"give-up", "call-time", "dice-out", "objective", "mission-points"}
WORDS = [("2",), ("Bat 20",), ("Bat", "20"), ("s2",)]


def table_move(game, rng, late):
    menus = [*api.table_menus(game.state), *api.correction_menus(game.state, game.catalogue)]
    menu = rng.choice([menu for menu in menus if late or menu.verb not in MAY_END_IT])
    for choice in rng.sample(choices := list(menu.legal()), len(choices))[:1]:
        with suppress(Refused):
            game.play(*choice.move, *(rng.choice(WORDS) if choice.takes else ()))


@pytest.mark.parametrize("seed", range(6))
def test_the_same_dice_change_nothing_and_others_leave_a_sound_game(tmp_path, quick_disk, seed):
    rng, rosters = random.Random(seed), [Roster(f[:3], entries(f)) for f in FORCES]
    rules, how = rules_with(combat_events=False), {"scenario": "random", "opponents": [2]}
    game, compared = start_battle(tmp_path, rosters, Settings(rules, seed=seed, **how)), 0
    for move in range(25):
        if game.prompt and game.prompt.kind == "turn":
            for _ in range(4):
                table_move(game, rng, move > 15)
        if game.prompt and game.prompt.kind == "turn":
            before, (rolled, *_) = game.state, game.history.since(DiceRolled)
            game.play("dice", *map(str, rolled.dice))
            assert (game.state, game.take_notices()) == (before, [])
            game.play("dice", str(rng.randint(1, 6)), str(rng.randint(1, 6)))
            assert not list(api.faults(game.state))
            compared += 1
            game.take_notices()
        if game.prompt:
            game.play("next")
    assert compared
    assert read_save(game.path).history.state == game.state
