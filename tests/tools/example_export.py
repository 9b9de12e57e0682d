"""Writes the example exports in assets/. Run from the checkout:

python -m tests.tools.example_export
"""

import tempfile
from pathlib import Path

from heroclix_solo.chronicle.exports import export
from heroclix_solo.chronicle.story import Story
from heroclix_solo.engine.history import Noted
from tests.chronicle.wars import play_until, start_war

ASSETS = Path(__file__).parents[2] / "assets"
OPENING_NOTE = "An example: a turf war played from a seed, with the practice collection."
BATTLE_NOTE = "A note like this one can stand with any battle or round, and be edited later."


def _whole_war(folder):
    """From the first seed that brings all three teams to a showdown at the table."""
    for seed in range(1, 100):
        game = play_until(start_war(folder, seed, 3, "turf"), lambda game: False, seed)
        last = Story(game.history).fights[-1]
        if last.is_showdown and len(last.teams) == 3 and last.falls:
            return game
        game.close()
    raise SystemExit("No seed gives such a war.")


def main():
    with tempfile.TemporaryDirectory() as folder:
        game = _whole_war(Path(folder))
        played = (fight for fight in Story(game.history).fights if len(fight.falls) > 2)
        fought = min(played, key=lambda fight: fight.outcome.turns)
        game.note(OPENING_NOTE, Noted(0, "", 0))
        game.note(BATTLE_NOTE, Noted(0, "", fought.round, fought.key))
        game.close()
    for name, text in {
        "example-chronicle.html": export(game.history, "html"),
        "example-battle-report.md": export(game.history, "markdown", battle=fought.key),
    }.items():
        (ASSETS / name).write_text(text, encoding="utf-8", newline="\n")
        print(ASSETS / name)


if __name__ == "__main__":
    main()
