"""Writes the example exports in assets/. Run from the checkout:

python -m tests.tools.example_export
"""

import tempfile
from pathlib import Path

from heroclix_solo.chronicle.exports import export
from heroclix_solo.chronicle.story import Story
from heroclix_solo.engine.campaign.events.histories import Freed
from heroclix_solo.engine.history import Noted
from tests.chronicle.wars import play_until, start_war

ASSETS = Path(__file__).parents[2] / "assets"
OPENING_NOTE = (
    "An example: a turf war with the practice collection, whose table was played by a script."
)
OWN_LINE = "Your own line on a battle stands here, and leads its account."


def _whole_war(folder):
    """From the first seed in which the player frees a captive, and wins the showdown."""
    for seed in range(1, 100):
        game = play_until(start_war(folder, seed, 3, "turf"), lambda game: False, seed)
        freed = (event for event in game.history.events if isinstance(event, Freed))
        if game.state.winner == "t1" and any((f.team, f.why) == ("t1", "won") for f in freed):
            return game
        game.close()
    raise SystemExit("No seed gives such a war.")


def main():
    with tempfile.TemporaryDirectory() as folder:
        game = _whole_war(Path(folder))
        played = (fight for fight in Story(game.history).fights if fight.setup)
        fought = max(played, key=lambda fight: ("t1" in fight.winners, len(fight.outcome.deeds)))
        game.note(OPENING_NOTE, Noted(0, "", 0))
        game.note(OWN_LINE, Noted(0, "", fought.round, fought.key))
        game.close()
    for name, text in {
        "example-chronicle.html": export(game.history, "html"),
        "example-battle-report.md": export(game.history, "markdown", battle=fought.key),
    }.items():
        (ASSETS / name).write_text(text, encoding="utf-8", newline="\n")
        print(ASSETS / name)


if __name__ == "__main__":
    main()
