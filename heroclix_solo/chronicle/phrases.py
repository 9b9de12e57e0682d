"""Pieces that several sentences share."""

from collections.abc import Iterable, Sequence

from heroclix_solo.chronicle.names import UNKNOWN_TEAM, Names
from heroclix_solo.engine.battle.setup import BattleOutcome
from heroclix_solo.engine.battle.victory import HOW
from heroclix_solo.engine.campaign.rules import PermitKind, Result
from heroclix_solo.engine.dice import Dice, Row
from heroclix_solo.engine.figures import RANKS, Figure
from heroclix_solo.engine.text import listing

MOST_NAMED = 4
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_OUR_OPENINGS = {*_NUMBERS, "a", "an", "all", "the", "nobody", "not", "of", "deadlock", "order"}
_OUR_OPENINGS |= {"revenge", "victory"}


def opening(text: str) -> str:
    """Fit to start a line. Only our own words are capitalised, as a name stays as typed."""
    return text[0].upper() + text[1:] if text.startswith(("the ", UNKNOWN_TEAM)) else text


def capital(text: str) -> str:
    """`opening` for the story, whose sentences begin in more ways."""
    ours = text.partition(" ")[0] in _OUR_OPENINGS
    return text[0].upper() + text[1:] if ours else text


def stop(text: str) -> str:
    """As a sentence: with one full stop, also after a name such as "S.H.I.E.L.D."."""
    text = opening(text)
    return text if not text or text.endswith((".", "!", "?", ".”", "!”", "?”")) else f"{text}."


def prose(texts: Iterable[str]) -> str:
    return " ".join(stop(capital(text)) for text in texts if text)


def in_words(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else f"{number:,}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or f"{in_words(number)} times"


def spelled(number: int, noun: str, plural: str = "") -> str:
    """As in "two battles"."""
    return f"{in_words(number)} {agreeing(number, noun, plural or f'{noun}s')}"


def pips(dice: Dice) -> str:
    return "+".join(map(str, dice))


def dice_sum(dice: Dice) -> str:
    total = f" = {sum(dice)}" if len(dice) > 1 else ""
    return f"Dice: {' + '.join(map(str, dice))}{total}."


def span(row: Row) -> str:
    return str(row.low) if row.low == row.high else f"{row.low}–{row.high}"


def extra_action(won: bool) -> str:
    return "one more action" if won else "no extra action"


def agreeing(count: int, one: str, several: str) -> str:
    return one if count == 1 else several


def rounds(numbers: tuple[int, ...]) -> str:
    return f"{agreeing(len(numbers), 'round', 'rounds')} {listing(map(str, numbers))}"


def ranked(figure: Figure, names: Names) -> str:
    return names.label(figure) + (f" ({RANKS[figure.rank]})" if figure.rank else "")


def few(figures: Iterable[str], names: Names) -> str:
    """The costliest few by name. Staff are only counted."""
    known = sorted(filter(None, map(names.figures.get, figures)), key=lambda each: -each.cost)
    staff = [figure for figure in known if figure.staff]
    supers = [figure.label for figure in known if not figure.staff]
    if len(supers) + bool(staff) > MOST_NAMED:
        return listing([*supers[: MOST_NAMED - 1], f"{in_words(len(known) - MOST_NAMED + 1)} more"])
    if len(staff) > 1:
        return listing([*supers, f"{in_words(len(staff))} {_crew(staff)}"])
    return listing([*supers, *(_one(figure.name) for figure in staff)])


def _one(name: str) -> str:
    return f"{'an' if name[0] in 'AEIOU' else 'a'} {name}"


def _crew(staff: Sequence[Figure]) -> str:
    """As in "Thugs", or for several kinds, "Goons"."""
    name, faction = staff[0].name, staff[0].staff
    if any(figure.staff != faction for figure in staff):
        return "foot soldiers"
    if any(figure.name != name for figure in staff) or name.endswith(("s", "y", "ce")):
        return f"{faction}" if f"{faction}".endswith(("s", "ce")) else f"{faction} troops"
    return f"{name[:-3]}men" if name.endswith("man") else f"{name}s"


def permit(kind: PermitKind, count: int) -> str:
    return f"a permit for {spelled(count, kind, 'supers' if kind == 'super' else kind)}"


def reward(result: Result) -> str:
    gains = [f"{result.rp} RP"] if result.rp else []
    gains += [permit(result.permit, result.count)] if result.permit else []
    return " and ".join(gains) or "nothing"


def verdict(outcome: BattleOutcome, names: Names) -> str:
    winners = listing(map(names.team, outcome.winners))
    who = f"Victory goes to {winners}" if outcome.winner else "It is a tie"
    if outcome.how == "entered":
        return who
    return f"{who}{' ' if outcome.how in ('diced', 'points') else ', '}{HOW[outcome.how]}"
