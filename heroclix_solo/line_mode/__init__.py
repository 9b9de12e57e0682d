"""The same game as lines of plain text or JSON: one line in, one answer out."""

import json
import re
import shlex
from collections.abc import Sequence
from typing import TextIO

from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.errors import Problem, Refused
from heroclix_solo.engine.events import Event
from heroclix_solo.files.atomic import CannotWrite
from heroclix_solo.files.folders import given_path
from heroclix_solo.files.saves.writing import SaveChanged
from heroclix_solo.game.record import aftermath
from heroclix_solo.game.session import Game
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.surprise import next_battle
from heroclix_solo.line_mode import as_json, as_text

LONGEST_LINE = 100_000
TAKE_A_PATH = ("save-in", "rules")


def run(
    game: Game,
    lines: TextIO,
    out: TextIO,
    use_json: bool,
    new: bool,
    dealt_by: Settings | None = None,
) -> None:
    """Play until the input ends or says quit. `new` is false for a game that was opened again.

    `dealt_by` has the settings of a surprise battle, by which the next one is dealt too.
    """

    def show(events: Sequence[Event], error: str | None = None, info: Sequence[str] = ()) -> None:
        if events and isinstance(game.state, Battle):
            info = [*info, *_after_the_battle(game, game.state)]
        if use_json:
            shown = json.dumps(as_json.answer(game, events, error, info))
        else:
            shown = "\n".join(as_text.answer(game, events, error, info))
        print(shown, file=out, flush=True)

    show(game.history.events if new else [], info=[] if use_json else as_text.opening(game, new))
    for line in lines:
        try:
            words = _words(line)
            if words == ["quit"]:
                break
            if words and words[0] == "save-in":
                game.save_elsewhere(given_path(" ".join(words[1:])))
                show([], info=[f"The game is now saved in {game.path}."])
            elif words == ["next-battle"]:
                last, notices = game, list[str]()
                game = next_battle(last, dealt_by, notices)
                last.close()
                game.notices += notices
                show(game.history.events, info=[] if use_json else as_text.opening(game, True))
            elif len(words) == 1 and words[0] in as_text.QUESTIONS:
                show([], info=list(as_text.QUESTIONS[words[0]](game)))
            else:
                show(game.play(*words).events)
        except SaveChanged as problem:
            show([], f"{problem} The move was not made. Type reopen, or: save-in FOLDER")
        except CannotWrite as problem:
            show([], f"{problem} The move was not made. Try it again, or: save-in FOLDER")
        except Problem as problem:
            show([], str(problem))
    game.close()  # It may be a later battle than the one that the caller opened.


def _after_the_battle(game: Game, battle: Battle) -> list[str]:
    told = aftermath(battle, game.folder, game.notices)
    return [f"{told} To deal the next, type: next-battle"] if told else []


def _words(line: str) -> list[str]:
    """Split a line as a shell would, but leave the backslashes in a Windows path."""
    if len(line) > LONGEST_LINE:
        raise Refused(f"That line is too long. Keep it under {LONGEST_LINE:,} characters.")
    line = line.lstrip("\ufeff")
    verb, _, rest = line.strip().partition(" ")
    if verb.lower() in TAKE_A_PATH and re.search(r"\\\w", rest):  # as in C:\Games
        return [verb.lower(), rest.strip().strip("'\"")]
    try:
        words = shlex.split(line)
    except ValueError:
        raise Refused('A quote is left open. Put the text in quotes: name "Ra\'s Men"') from None
    return [words[0].lower(), *words[1:]] if words else []
