"""One declaration gives a setting its flag, its row and its key in a rule file."""

import json

import pytest

from heroclix_solo.cli.arguments import parse
from heroclix_solo.cli.new_games import NewGameCommand
from heroclix_solo.engine.campaign.house import HOUSE_RULES
from heroclix_solo.engine.settings import Number, Switch
from heroclix_solo.files.rules import read_rules
from heroclix_solo.game.settings import SETTINGS, Settings
from heroclix_solo.ui.screens.base.settings import row_order
from tests.cli.running import answers, lists, run


def unusual(key):
    """Return text for a value that is not the setting's default."""
    declared = SETTINGS[key]
    texts = [str(declared.high)] if isinstance(declared, Number) else declared.choices or ["heist"]
    return next(text for text in texts if text != Settings().written(key))


@pytest.mark.parametrize("key", SETTINGS)
def test_a_setting_means_the_same_on_screen_as_a_flag_and_in_a_rule_file(tmp_path, key):
    declared, text = SETTINGS[key], unusual(key)
    wanted = Settings().changed(key, text)
    assert wanted.written(key) == text
    for game in declared.games:
        assert key in row_order(game)
        if declared.flag:
            words = [declared.flag] if isinstance(declared, Switch) else [declared.flag, text]
            assert NewGameCommand(parse([game, *words]), tmp_path)._settings().value(
                key
            ) == wanted.value(key)
    if key in HOUSE_RULES and key != "rounds":  # `rounds` needs `end` beside it.
        assert read_rules(f"[house]\n{key} = {json.dumps(wanted.value(key))}", "r") == wanted.rules


@pytest.mark.parametrize(("flag", "percent"), [([], 140), (["--difficulty", "easy"], 80)])
def test_a_rule_files_difficulty_holds_unless_a_flag_is_given(tmp_path, flag, percent):
    (file := tmp_path / "rules.txt").write_text('[house]\ndifficulty = "brutal"\n')
    how = ["--surprise", "--seed", "1", "--build", "300", "--scenario", "brawl", "--opponent", "2"]
    enemy = answers("battle", *how, "--rules", file, *flag)[0]["battle"]["forces"][1]
    assert 2.7 * percent <= sum(figure["points"] for figure in enemy["figures"]) <= 3 * percent


def test_a_bad_value_names_its_flag(tmp_path):
    done = run("battle", *lists(tmp_path), "--plain", "--turns", "0")
    assert done.status == 2
    assert "--turns: Turn limit must be a whole number from 1" in done.err


def test_a_battle_is_announced_at_its_real_size(tmp_path):
    files = lists(tmp_path, red="Ace 148\n", blue="Claw 145\n")
    assert "A battle of 148 v 145 points" in run("battle", *files, "--plain").out
