"""Games from every earlier save format still open, play on and save."""

import json
import shutil
from pathlib import Path

import pytest

from heroclix_solo.chronicle.exports import export
from heroclix_solo.files.saves.framing import FORMAT
from heroclix_solo.game.session import Game
from tests.tools.record_fixtures import FIXTURES, facts


@pytest.mark.parametrize("kind", ["battle", "campaign"])
@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_a_recorded_game_opens_plays_on_saves_and_opens_again(tmp_path, quick_disk, number, kind):
    recorded = FIXTURES / f"format-{number}" / f"{kind}.toml"
    game = Game.open(Path(shutil.copy(recorded, tmp_path)), tmp_path)
    assert game.prompt is None
    assert facts(game) == json.loads(recorded.with_suffix(".json").read_text("utf-8"))
    assert facts(game)["notes"][0] in export(game.history, "text")
    for move in ["undo"] * 5 + ["next"] * 30:
        game.play(move)
    game.close()
    assert Game.open(game.path, tmp_path).state == game.state


@pytest.mark.parametrize("kind", ["battle", "campaign"])
def test_an_old_save_is_only_ever_added_to(tmp_path, quick_disk, kind):
    recorded = FIXTURES / "format-1" / f"{kind}.toml"
    game = Game.open(Path(shutil.copy(recorded, tmp_path)), tmp_path)
    game.play("undo")
    assert game.path.read_bytes().startswith(recorded.read_bytes())
