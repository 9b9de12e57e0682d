"""Going back: overruling a rival, and a new save from a past round."""

from functools import partial

from heroclix_solo.chronicle.story.passages import Passage as Line
from heroclix_solo.engine.campaign.events import Decided
from heroclix_solo.engine.text import counted
from heroclix_solo.game.session import Game
from heroclix_solo.ui.kit.chooser import Row
from heroclix_solo.ui.kit.dialogs import Picker, confirming
from heroclix_solo.ui.kit.page import app_of, problems_shown
from heroclix_solo.ui.log.pane import Log


def overrule(log: Log, line: Line) -> None:
    if line.decision is None:
        log.desk.screen.notify("That is no rival's decision. Those give their reason in quotes.")
        return
    annals = log.story.annals
    spot = annals.history.spot(line.decision)
    decided = spot.event
    assert isinstance(decided, Decided)
    later = annals.history.steps_after(spot) or 0
    text = f"{annals.names.in_round(line.round).team(decided.team)}: “{decided.reason}”"
    text += "\n\nThe game goes back to that moment, for you to choose."
    text += f" That takes back {counted(later, 'later move')}." * bool(later)
    go = partial(log.desk.do, partial(log.desk.game.overrule, spot))
    log.desk.open(confirming("Overrule this?", f"{text} Undo returns here.", "overrule it", go))


def branch(log: Log, number: int | None) -> None:
    """The cursor starts on the round that the player is looking at, or the last that has ended."""
    game, screen, ended = log.desk.game, log.desk.screen, list(log.story.history.round_ends())

    def fork(after: int) -> None:
        with problems_shown(screen):
            path = game.fork(after)

            def go() -> None:
                with problems_shown(screen):
                    app_of(screen).play(Game.open(path, game.folder), resumed=True)

            rows = [Row("Play it now", go, key="p"), Row("Stay here", lambda: None, key="s")]
            text = f"{path.name} goes on from the end of round {after}. It is in Saved games."
            log.desk.open(Picker("The new save is made", rows, text))

    if not ended:
        screen.notify("No round has ended yet, so there is none to go back to.")
        return
    rows = [Row(f"After round {each}", partial(fork, each)) for each in ended]
    cursor = len(ended) - 1 if number is None else max(0, min(number, len(ended)) - 1)
    text = "This game is left as it is."
    log.desk.open(Picker("A new save from a past round", rows, text, cursor=cursor))
