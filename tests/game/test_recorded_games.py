"""Games from every earlier save format still open, play on and save."""

import json
import shutil
from pathlib import Path

import pytest

from heroclix_solo.chronicle.exports import export
from heroclix_solo.engine.battle.events import CardDrawn
from heroclix_solo.engine.events import Rolled
from heroclix_solo.files.backups import backups_of
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.files.saves import upgrades
from heroclix_solo.files.saves.codec import as_event
from heroclix_solo.files.saves.listing import check_format
from heroclix_solo.files.saves.reading import read_save
from heroclix_solo.files.saves.upgrades import upgraded
from heroclix_solo.game.session import Game
from tests.tools.record_fixtures import FIXTURES, facts

RELEASED = sorted(path.name.removeprefix("format-") for path in FIXTURES.glob("format-*"))


@pytest.mark.parametrize("kind", ["battle", "campaign"])
@pytest.mark.parametrize("number", RELEASED)
def test_a_recorded_game_opens_plays_on_saves_and_opens_again(tmp_path, quick_disk, number, kind):
    recorded = FIXTURES / f"format-{number}" / f"{kind}.toml"
    game = Game.open(Path(shutil.copy(recorded, tmp_path)), tmp_path)
    assert game.prompt is None
    assert facts(game) == json.loads(recorded.with_suffix(".json").read_text("utf-8"))
    assert facts(game)["notes"][0] in export(game.history, "text")
    for _ in range(5):
        game.play("undo")
    for _ in range(30):
        game.play("next")
        if game.prompt is None:  # An evening's battle ends by itself.
            break
    game.close()
    assert Game.open(game.path, tmp_path).state == game.state


@pytest.mark.parametrize("kind", ["battle", "campaign"])
@pytest.mark.parametrize("number", [1, 2])
def test_an_old_save_is_backed_up_and_upgraded_at_its_first_move(
    tmp_path, quick_disk, number, kind
):
    recorded = FIXTURES / f"format-{number}" / f"{kind}.toml"
    game = Game.open(Path(shutil.copy(recorded, tmp_path)), tmp_path)
    assert game.path.read_bytes() == recorded.read_bytes()
    game.play("undo")
    game.play("redo")
    game.close()
    assert [each.read_bytes() for each in backups_of(game.path)] == [recorded.read_bytes()]
    # Every release refuses a save whose first lines give a later format than its own.
    assert check_format(game.path, game.path.read_bytes()) == upgrades.FORMAT
    assert read_save(game.path).history.journal[:-2] == read_save(recorded).history.journal


def test_a_save_that_stopped_in_the_middle_of_a_plan_plays_on_by_lines(tmp_path, quick_disk):
    """In release 2, Baron had acted and KO'd Captain, and Brute had been given a substitute."""
    recorded = FIXTURES / "format-2" / "mid-plan.toml"
    game = Game.open(Path(shutil.copy(recorded, tmp_path)), tmp_path)
    assert game.state.fighters["f1"].state == "ko"
    assert "1. HUNT: Attack Archer." in game.prompt.text
    for move in ["undo"] * 3 + ["redo"] * 3 + ["next"] * 10:
        game.play(move)
    game.close()
    assert game.state.turns["s2"] > 5
    assert Game.open(game.path, tmp_path).state == game.state


def test_a_seed_gives_the_cards_and_dice_that_it_gave_in_release_2(tmp_path, quick_disk):
    def cards_and_dice(history):
        return [each for each in history.events if isinstance(each, CardDrawn | Rolled)]

    recorded = read_save(FIXTURES / "format-2" / "mid-plan.toml").history
    game = Game.start(next(iter(recorded.events)), tmp_path, 11)
    for _ in range(15):
        game.play("next")
    game.close()
    assert len(cards_and_dice(recorded)) > 15
    assert cards_and_dice(game.history) == cards_and_dice(recorded)


def test_a_step_whose_events_are_all_dropped_keeps_its_place(tmp_path, quick_disk, monkeypatch):
    recorded = FIXTURES / "format-2" / "battle.toml"
    before = read_save(recorded).history
    upgrade = upgrades._UPGRADES[3]

    def without_renaming(event):
        return [] if event["kind"] == "renamed" else upgrade(event)

    monkeypatch.setitem(upgrades._UPGRADES, 3, without_renaming)
    game = Game.open(Path(shutil.copy(recorded, tmp_path)), tmp_path)
    game.play("undo")
    game.close()
    after = read_save(game.path).history
    assert [step.move for step in after.journal[:-1]] == [step.move for step in before.journal]
    assert (before.state.name("s2"), after.state.name("s2")) == ("Knights", "Gotham")
    assert "The trap is set" in export(after, "text")


@pytest.mark.parametrize("number", [1, 2])
def test_an_old_campaign_has_todays_missions_and_its_own_orders(tmp_path, quick_disk, number):
    recorded = FIXTURES / f"format-{number}" / "campaign.toml"
    game = Game.open(Path(shutil.copy(recorded, tmp_path)), tmp_path)
    rules = game.state.rules
    for key in ("mall", "dimension_door", "peacekeeping"):
        assert rules.missions[key] == built_in_rules().missions[key]
    assert rules.charts.orders[2].name == "Minions first"
    showdowns = [each.key for each in rules.charts.scenarios if each.showdown]
    assert showdowns == ([] if number == 1 else ["centre"])
    setups = [event.setup for event in game.history.events if getattr(event, "setup", None)]
    assert not any(setup.quick for setup in setups)
    if number == 1:
        assert {each.terms.defender.wins_after for each in setups if "Mall" in each.title} == {10}


def test_an_old_battle_at_the_door_keeps_its_ways_to_win():
    forces = [
        {"id": "t1", "name": "Red", "figures": []},
        {"id": "t2", "name": "Blue", "figures": [], "wins_after": 12},
    ]
    old = {"forces": forces, "build": 200, "objective": "Hold the door.", "objective_turns": 3}
    (table,) = upgraded([{"kind": "battle_joined", "setup": old}], 2)
    parts = map(as_event(table).setup.part, ("t1", "t2"))
    assert [(part.objective, part.objective_turns, part.wins_after) for part in parts] == [
        ("Hold the door.", 3, None),
        ("Hold the door.", 3, 12),
    ]


def test_an_old_campaign_keeps_its_frozen_and_can_take_up_histories(tmp_path, quick_disk):
    recorded = FIXTURES / "format-2" / "campaign.toml"
    game = Game.open(Path(shutil.copy(recorded, tmp_path)), tmp_path)

    def is_ready(state):
        return not (state.over or state.engagement) and any(m.frozen for _, m in state.members())

    while not is_ready(game.state):
        game.play("undo")
    assert not game.state.house.histories
    game.play("house", "histories", "on")
    game.close()
    state = Game.open(game.path, tmp_path).state
    assert state.rules.edges and any(row.fate == "captured" for row in state.rules.ko_table)
    assert "frozen" in [member.condition(state.round) for _, member in state.members()]
