"""What the engine asks, and how an answer becomes events.

Each choice carries the code that carries it out, so a move that is offered and a move that is
accepted are the same thing.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Literal

from attrs import define, field

from heroclix_solo.engine.budget import Budget
from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.text import counted, listing, whole_number

Move = tuple[str, ...]  # a verb and its arguments
Act = Callable[[Move], Sequence[Event]]  # It is given the words that follow the choice's id.
Takes = Literal["text", "number", "figures"]
# An "auto" prompt is bookkeeping with one answer, which nobody is asked for.
Shape = Literal["auto", "go_on", "one", "several", "text", "roll", "card"]

LUCK = 1_000_000  # The die behind a shuffle or a diced-out battle has this many sides.

# A refusal says what the move needs. Each key lists the verbs that need the same thing.
_NEEDS = {
    "ko": "a figure that is on the map, and may then name the foe that struck it",
    "retreat swap leadership": "a figure that is on the map",
    "lift": "a figure that is marked as KO'd or retreated",
    "return score struck": "a figure that has been KO'd",
    "acted": "a figure of the moving force, on the map, once its Order is known",
    "skip": "a figure that is in this turn's plan, or is marked as having acted",
    "objective": "a battle with an objective, a figure on the map, and any marker unsearched",
    "carry": "a prize that is there to be grabbed, and a figure on the map that has none",
    "drop": "a figure that is carrying a prize",
    "objective-off": "a force that has reported an objective",
    "difficulty": "a force that the app commands, and a level",
    "bring points mission-points give-up order": "a force in a battle that is under way",
    "role powers tokens best": "a figure in a battle that is under way",
    "pick ask dice-out": "a battle that is still to be decided",
    "cost leader": "a figure in a quick battle",
    "call-time": "a quick battle or a war's, that is still to be decided",
    "stalemate": "a campaign's battle of two sides, that is still to be decided",
    "winner arrived confirm": "a battle that has ended, and whose result waits to be confirmed",
    "end-turn": "a turn whose cards have been turned and whose dice have been rolled",
    "fight result": "a battle whose forces are chosen, and that has not begun",
    "attack claim": "a team that is choosing its mission, and a place on offer to it",
    "recruit": "a team that is drafting or may recruit, and a figure on offer to it",
    "lead lend destroy dismiss": "a team at its Upkeep, and a member or location of its own",
    "use": "a figure on the map or a force, and an edge or favour of its own that is still unused",
    "treat": "histories, a team between battles, and a member of its own with a wound or a scar",
    "play": "a war between its games, and a game that is left in this phase",
}


@define
class Choice:
    """One move that is on offer."""

    id: str  # This is the move as it is typed, or its first words if it `takes` more.
    label: str
    act: Act
    takes: Takes | None = None
    barred: str | None = None  # This says why it cannot be chosen.
    detail: str = ""
    warning: str = ""  # A screen shows this, and asks again, before the move is made.
    subject: str = ""  # The figure, team or location concerned. By default, the move's second word.
    group: str = ""  # The title that it shares with choices that differ only in their teams.
    explain: Callable[[], Iterable[str]] | None = None  # It says how the `detail` was worked out.

    def __attrs_post_init__(self) -> None:
        if not self.subject and len(self.move) > 1:
            self.subject = self.move[1]

    @property
    def move(self) -> Move:
        return tuple(self.id.split())


@define
class Menu:
    """The choices that share a verb, listed only when someone looks."""

    verb: str
    title: str
    choices: Callable[[], Iterable[Choice]]
    # A menu as long as the collection uses this to find a move's choices without listing them all.
    find: Callable[[Move], Iterable[Choice]] | None = None
    listed: bool = True  # Corrections and the answers to rolls are accepted, but not listed.
    folded: bool = False  # A screen gives it one row, which opens its list.

    def legal(self) -> Iterator[Choice]:
        return (choice for choice in self.choices() if choice.barred is None)


@define
class Roll:
    """The dice that a prompt waits for."""

    place: str  # It names the moment in the game. The same place always gets the same seeded dice.
    count: int = 2
    sides: int = 6


@define
class Cards:
    """The deck whose top card a prompt waits for."""

    place: str
    candidates: tuple[str, ...]
    verb: str  # The app's own deck answers with this verb, and a real card always with "card".


def _one_stop(text: str) -> str:
    """Drop the second full stop of a sentence that ends with a name such as S.H.I.E.L.D."""
    return re.sub(r"(?<=\w)\.\.(?!\.)", ".", text)


@define
class Prompt:
    """A question, with every answer to it."""

    kind: str  # It names the question, such as "mission".
    shape: Shape
    text: str = field(converter=_one_stop)
    menus: tuple[Menu, ...]
    default: Move = ()  # It is empty for a roll or a card, which chance answers.
    team: str | None = None  # The team or force that is asked. None is the player at the table.
    pause: bool = True  # Whether a roll or a card waits for the player to go on.
    roll: Roll | None = None
    cards: Cards | None = None
    budget: Budget | None = None

    def menu(self, verb: str) -> Menu | None:
        return next((menu for menu in self.menus if menu.verb == verb), None)

    def legal(self, verb: str) -> list[Choice]:
        menu = self.menu(verb)
        return list(menu.legal()) if menu else []


def gives(*events: Event) -> Act:
    """Make the action of a choice whose events are known in advance."""
    return lambda _: events


def single(choice: Choice, listed: bool = True) -> Menu:
    """Make a menu of one choice."""
    return Menu(choice.move[0], choice.label, lambda: (choice,), listed=listed)


def one_of(
    verb: str,
    title: str,
    names: Mapping[str, str],
    then: Callable[[str], Event],
    label: str = "{}",
    listed: bool = True,
    folded: bool = False,
) -> Menu:
    """Make a menu with a choice for each id in `names`. The name fills the {} in `label`."""

    def choice(each: str) -> Choice:
        return Choice(f"{verb} {each}", label.format(names[each]), lambda _: [then(each)])

    return Menu(verb, title, lambda: map(choice, names), listed=listed, folded=folded)


def typed_for(
    verb: str,
    title: str,
    names: Mapping[str, str],
    then: Callable[[str, Move], Sequence[Event]],
    takes: Takes = "text",
    listed: bool = False,
) -> Menu:
    """Make a menu like `one_of`, whose choices also take the words typed after the id."""

    def choice(each: str) -> Choice:
        return Choice(f"{verb} {each}", names[each], partial(then, each), takes)

    return Menu(verb, title, lambda: map(choice, names), listed=listed)


def choosing(
    kind: str, text: str, *answers: Choice | Menu, default: Move = (), team: str | None = None
) -> Prompt:
    """Ask for one of the answers. The first is the default, unless another is given."""
    menus = tuple(single(each) if isinstance(each, Choice) else each for each in answers)
    return Prompt(kind, "one", text, menus, default or next(menus[0].legal()).move, team)


def auto(*events: Event) -> Prompt:
    """Make a prompt that the game answers by itself, with these events."""
    menu = single(Choice("go", "Go on", gives(*events)))
    return Prompt("go_on", "auto", "Ready to go on.", (menu,), ("go",))


def go_on(kind: str, text: str, verb: str, label: str, *events: Event) -> Prompt:
    """Wait for the player to go on, which brings about these events."""
    return Prompt(kind, "go_on", text, (single(Choice(verb, label, gives(*events))),), (verb,))


def rolling(
    kind: str,
    text: str,
    roll: Roll,
    then: Callable[[Dice], Sequence[Event]],
    *others: Menu,
    team: str | None = None,
    pause: bool = False,
) -> Prompt:
    """Ask for a roll, which the seed or the player's own dice answer. `then` gets the dice."""

    def act(words: Move) -> Sequence[Event]:
        if len(words) != roll.count:
            wanted = counted(roll.count, "die", "dice")
            raise Refused(f"This roll takes {wanted}, not {len(words)}.")
        return then(tuple(whole_number(word, "A die", 1, roll.sides) for word in words))

    menu = single(Choice("roll", "Enter your own dice", act, takes="text"), listed=False)
    return Prompt(kind, "roll", text, (menu, *others), team=team, pause=pause, roll=roll)


def by_lot(kind: str, text: str, place: str, then: Callable[[int], Sequence[Event]]) -> Prompt:
    """Ask the seed for a number from 1 to `LUCK`. The player is never asked to roll it."""
    return rolling(kind, text, Roll(place, 1, LUCK), lambda luck: then(luck[0]))


def several(
    kind: str,
    text: str,
    verb: str,
    budget: Budget,
    then: Callable[[Move], Sequence[Event]],
    team: str,
) -> Prompt:
    """Ask for several figures within a budget. `then` gets their ids."""

    def act(words: Move) -> Sequence[Event]:
        if fault := budget.fault(words):
            raise Refused(fault)
        return then(tuple(pick.id for pick in budget.picks if pick.id in words))

    menu = single(Choice(verb, "Choose the figures", act, takes="figures"))
    return Prompt(kind, "several", text, (menu,), (verb, *budget.proposal), team, budget=budget)


def find_choice(menus: Iterable[Menu], move: Move) -> Choice | None:
    for menu in menus:
        if move and menu.verb == move[0]:
            for choice in menu.find(move) if menu.find else menu.choices():
                head = move[: len(choice.move)] if choice.takes else move
                if head == choice.move:
                    return choice
    return None


def answer(menus: Sequence[Menu], move: Move) -> list[Event]:
    """Return the events of a move, or raise `Refused` with the reason."""
    choice = find_choice(menus, move)
    if choice is None:
        raise Refused(_why_unknown(menus, move))
    if choice.barred:
        raise Refused(f"{choice.label}: {choice.barred}.")
    return list(choice.act(move[len(choice.move) :]))


def _why_unknown(menus: Sequence[Menu], move: Move) -> str:
    """Suggest the open moves with the same verb, or failing those, the open verbs."""
    verb = move[0] if move else ""
    instead = [choice.id for menu in menus if menu.verb == verb for choice in menu.legal()]
    if not instead:
        instead = list(dict.fromkeys(m.verb for m in menus if m.listed and any(m.legal())))
    needs = "".join(f" It needs {need}." for verbs, need in _NEEDS.items() if verb in verbs.split())
    hint = listing([*instead[:8], "next"], "or")
    return f"“{' '.join(move)[:60]}” is not a move now.{needs} Try {hint}."
