"""A war as it was first saved. Like any released save, it is never recorded again."""

import shutil
from pathlib import Path

from heroclix_solo.chronicle.exports import export
from heroclix_solo.game.session import Game

RECORDED = Path(__file__).parent / "fixtures" / "war-1" / "war.toml"


def test_a_recorded_war_opens_plays_on_saves_and_opens_again(tmp_path, quick_disk):
    game = Game.open(Path(shutil.copy(RECORDED, tmp_path)), tmp_path)
    war, last = game.war, game.war.games["g3"]
    assert (war.over, war.sides[war.winner].name) == (True, "Heroes")
    assert [war.won_by(each) for each in war.games.values()] == ["s2", "s1", "s1"]
    assert "Ace" in {figure.name for figure in war.survivors(last, "s1")}
    assert "Ace lives to fight again" in export(game.history, "text")
    for move in ["undo"] * 5 + ["next"] * 30:
        game.play(move)
    game.close()
    again = Game.open(game.path, tmp_path)
    assert again.state == game.state
    again.close()
