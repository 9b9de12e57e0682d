"""What a kind of game supplies, so that no other code has to ask which kind it is playing.

There are three, in `battle/kind.py`, `campaign/kind.py` and `war/kind.py`. A game's setup is its
first event, whose `begin` returns the first state, and the type of the state tells the kind.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, Literal, TypeVar

from attrs import frozen

from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Menu, Prompt

S = TypeVar("S")  # The state of a game of this kind.
KindName = Literal["battle", "campaign", "war"]


@frozen(kw_only=True)
class GameKind(Generic[S]):
    name: KindName

    # How it is played.
    apply: Callable[[S, Event], S]
    prompt: Callable[[S, Catalogue], Prompt | None]
    corrections: Callable[[S, Catalogue], list[Menu]]  # These moves are open at any prompt.
    faults: Callable[[S], Iterator[str]]  # It names whatever is impossible about a state.

    # How it is described.
    title: Callable[[S], str]
    status: Callable[[S], str]  # It says where the game stands, as in "round 3 · Upkeep".
    sides: Callable[[S], Iterable[str]]  # It gives the ids of the forces, teams or sides.
    briefing: Callable[[S], list[tuple[str, str]]]  # It gives headings, each with its text.

    # How its log is divided. A quick battle is all one chapter.
    chapter_word: str = "round"
    chapter: Callable[[S], int] = lambda _: 0
    battle_key: Callable[[S], str] = lambda _: ""  # It names the battle in hand, if there is one.
    # A save is backed up after any event to which this gives a name, such as "after-round-3".
    milestone: Callable[[S, Event], str | None]
