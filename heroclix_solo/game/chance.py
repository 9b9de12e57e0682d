"""The seeded answer to every roll and card: a hash of the seed and the roll's place.

So undoing, or doing something else first, never gives new dice or a new deck.
"""

import os
from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

from heroclix_solo.engine.dice import Dice
from heroclix_solo.engine.prompts import Cards, Roll

T = TypeVar("T")


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(6))


def number(seed: str, place: str) -> int:
    """Return a large number that is always the same for this seed and this moment of the game."""
    return int.from_bytes(blake2b(f"{seed}|{place}".encode(), digest_size=8).digest())


def pick(seed: str, place: str, choices: Sequence[T]) -> T:
    return choices[number(seed, place) % len(choices)]


def roll(seed: str, wanted: Roll) -> Dice:
    places = (f"{wanted.place}|{die}" for die in range(wanted.count))
    return tuple(number(seed, place) % wanted.sides + 1 for place in places)


def top_card(seed: str, cards: Cards) -> str:
    """Each card has a number of its own, and the lowest that is left is on top."""
    return min(cards.candidates, key=lambda card: number(seed, f"{cards.place}|card|{card}"))
