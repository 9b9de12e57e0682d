"""A game as plain lines, for screen readers and dumb terminals."""

import shlex
from collections.abc import Callable, Iterable, Iterator, Sequence

from heroclix_solo.chronicle.phrases import as_sentence
from heroclix_solo.chronicle.situation import coming_back
from heroclix_solo.engine import api
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Choice, Menu, Prompt, find_choice
from heroclix_solo.game.explaining import explain_now
from heroclix_solo.game.session import Game
from heroclix_solo.line_mode import overview
from heroclix_solo.line_mode.as_json import listed_menus

FEW = 12  # So many choices of one kind are read out unasked.
HELP = """\
next, or an empty line: the default. undo, redo: one step back or forward.
moves: every move, with its id. corrections: the referee's moves. show: where things stand.
dice 3 4: replace the roll just shown. why: explain the last result. note TEXT: add a note.
ko f3 f7: f3 is KO'd, by f7 if you name it. best f7: the battle's best figure.
objective f3, carry f3, drop f3: it did what the scenario counts, grabbed the prize, or lost it.
bring s1 "Toad 24", swap, return, points, powers f3 charge: change a force in mid-battle.
acted f3, skip f3, tokens f3 1: your figure acted, it did not after all, or correct its tokens.
own-dice on, own-cards on: be asked for each roll or card. overrule: redo a rival's decision.
next-battle: once a single battle is over, deal the next one.
quit, or the end of input: stop. Every move is already saved."""


def answer(
    game: Game, events: Sequence[Event], error: str | None, info: Sequence[str]
) -> Iterator[str]:
    yield from (f"Warning: {notice}" for notice in game.take_notices())
    for told in game.narrator.tell(events):
        remark = f"“{told.says}”" if told.says else told.reason
        yield f"{told.text} {remark}".strip()
    yield from info
    if error:
        yield f"Refused: {error}"
    elif game.prompt is None:
        yield as_sentence(f"The game is over: {api.status(game.state)}")
    else:
        yield from _asked(game, game.prompt)


def opening(game: Game, new: bool) -> list[str]:
    """Return a new game's briefing, or how things stand in an old one."""
    if not new:
        return [str(fact) for fact in coming_back(game.narrator, game.prompt)]
    # A quick battle has no briefing prompt, so its scenario is read out at the start.
    return list(overview.briefing(game.state)) if game.battle and game.battle.setup.scenario else []


def _asked(game: Game, prompt: Prompt) -> Iterator[str]:
    yield from overview.before(game, prompt)
    yield prompt.text
    for pick in prompt.budget.picks if prompt.budget else ():
        note = pick.barred or ("must come" if pick.required else pick.note)
        yield f"  {pick.id}: {pick.label}, {pick.cost}" + (f", {note}" if note else "")
    if prompt.shape in ("one", "text") or game.waits_for_own_hands:
        verbs = {menu.verb for menu in prompt.menus}
        for menu in (menu for menu in listed_menus(game, prompt) if menu.verb in verbs):
            choices = list(menu.choices() if menu.verb == "attack" else menu.legal())
            yield from map(_choice, choices[:FEW])
            if len(choices) > FEW:
                yield f"  and {len(choices) - FEW} more: type moves"
    default = shlex.join(prompt.default) if prompt.shape in ("one", "several", "text") else ""
    yield f"(Enter: {default or 'go on'}. Also: moves, help)"


def _choice(choice: Choice) -> str:
    move = f"{choice.id} {choice.takes.upper()}" if choice.takes else choice.id
    notes = [f"Barred: {choice.barred}"] if choice.barred else [choice.detail, choice.warning]
    return f"  {move}: {'. '.join(filter(None, [choice.label, *notes]))}"


def _all(menus: Iterable[Menu]) -> Iterator[str]:
    return (_choice(choice) for menu in menus for choice in menu.legal())


def _moves(game: Game) -> Iterable[str]:
    return _all(listed_menus(game, game.prompt)) if game.prompt else ()


def _corrections(game: Game) -> Iterator[str]:
    menus = [*api.table_menus(game.state), *api.correction_menus(game.state, game.catalogue)]
    for menu in (menu for menu in menus if not menu.listed):
        if example := next(menu.legal(), None):
            yield f"{menu.title}, as in {_choice(example).strip()}"


def _why(game: Game) -> Iterator[str]:
    """The choice that is explained is the default, where a screen's cursor starts."""
    default = find_choice(game.prompt.menus, game.prompt.default) if game.prompt else None
    for why in explain_now(game, default):
        yield from (why.what, *why.lines, why.source)


QUESTIONS: dict[str, Callable[[Game], Iterable[str]]] = {
    "help": lambda _: HELP.splitlines(),
    "moves": _moves,
    "corrections": _corrections,
    "why": _why,
    "show": overview.show,
}
