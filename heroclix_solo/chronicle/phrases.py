"""Pieces that several sentences share."""

from collections.abc import Iterable, Sequence

from heroclix_solo.chronicle.names import Names
from heroclix_solo.engine.campaign.rules import FateKind, PermitKind, StandardResult
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.dice import ChartRow, Dice
from heroclix_solo.engine.figures import RANKS, Figure
from heroclix_solo.engine.text import counted, listing

MOST_NAMED = 5
FATES: dict[FateKind, str] = {  # the rows of the KO table
    "eliminated": "eliminated, unless frozen",
    "quits": "quits the team",
    "wavers": "quits if beaten or unled",
    "wounded": "wounded, and sits out",
    "inspires": "fit, and earns its cost in RP",
    "fit": "fit at once",
}
_NUMBERS = (  # noqa: SIM905
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
).split()
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_OUR_OPENINGS = {*_NUMBERS, "a", "an", "another", "the", "nobody"}
_OUR_OPENINGS |= {"deadlock", "order", "revenge", "victory"}


def capital(text: str) -> str:
    """Fit to start a line. Only our own words are capitalised, as a name stays as typed."""
    ours = text.partition(" ")[0] in _OUR_OPENINGS
    return text[0].upper() + text[1:] if ours else text


def stop(text: str) -> str:
    """As a sentence: with one full stop, also after a name such as "S.H.I.E.L.D."."""
    text = capital(text)
    return text if not text or text.endswith((".", "!", "?", ".”", "!”", "?”")) else f"{text}."


def prose(texts: Iterable[str]) -> str:
    return " ".join(stop(text) for text in texts if text)


def in_words(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else f"{number:,}"


def ordinal(number: int) -> str:
    """Empty past the tenth, which is no longer worth a word."""
    return "".join(_ORDINALS[number - 1 : number])


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or f"{in_words(number)} times"


def spelled(number: int, noun: str, plural: str = "") -> str:
    """As in "two battles"."""
    return f"{in_words(number)} {agreeing(number, noun, plural or f'{noun}s')}"


def pips(dice: Dice) -> str:
    return "+".join(map(str, dice))


def dice_sum(dice: Dice) -> str:
    return f"{' + '.join(map(str, dice))} = {sum(dice)}" if dice[1:] else str(dice[0])


def span(row: ChartRow) -> str:
    return str(row.low) if row.low == row.high else f"{row.low}–{row.high}"


def extra_action(won: bool) -> str:
    return "one more action" if won else "no extra action"


def agreeing(count: int, one: str, several: str) -> str:
    return one if count == 1 else several


def rounds(numbers: tuple[int, ...]) -> str:
    """Those that somebody sits out."""
    return f"until round {numbers[-1] + 1}" if numbers[1:] else f"round {numbers[0]}"


def ranked(figure: Figure, names: Names) -> str:
    return names.figure(figure) + (f" ({RANKS[figure.rank]})" if figure.rank else "")


def cast_of(figures: Iterable[str], names: Names) -> list[str]:
    """The supers by name, the costliest first, and then the staff in one phrase."""
    known = sorted(filter(None, map(names.figures.get, figures)), key=lambda each: -each.cost)
    staff = [figure for figure in known if figure.staff]
    supers = [figure.label for figure in known if not figure.staff]
    return [*supers, _crew(staff)] if staff else supers


def few(figures: Sequence[str], names: Names, most: int = MOST_NAMED) -> str:
    cast = cast_of(figures, names)
    if len(cast) > most:
        cast = [*cast[: most - 2], f"{in_words(len(figures) - most + 2)} others"]
    return listing(cast)


def _crew(staff: Sequence[Figure]) -> str:
    """As in "a Thug", "two Thugs", or for several kinds, "two Goons"."""
    name, faction, count = staff[0].name, f"{staff[0].staff}", in_words(len(staff))
    if len(staff) == 1:
        return f"{'an' if name[0] in 'AEIOU' else 'a'} {name}"
    if any(figure.staff != faction for figure in staff):
        return f"{count} foot soldiers"
    if any(figure.name != name for figure in staff) or name.endswith(("s", "y", "ce")):
        return f"{count} {faction}{'' if faction.endswith(('s', 'ce')) else ' troops'}"
    return f"{count} {name[:-3]}men" if name.endswith("man") else f"{count} {name}s"


def permit(kind: PermitKind, count: int) -> str:
    return f"a permit for {spelled(count, kind, 'supers' if kind == 'super' else kind)}"


def reward(result: StandardResult) -> str:
    gains = [f"{result.rp} RP"] if result.rp else []
    gains += [permit(result.permit, result.count)] if result.permit else []
    return " and ".join(gains) or "nothing"


def rolled_on(campaign: Campaign, kind: str) -> tuple[str, dict[str, str]] | None:
    """The title and the rows of the table that a prompt of this kind rolls on."""
    if kind == "ko_roll":
        return "KO table", {span(row): FATES[row.fate] for row in campaign.rules.fates}
    if kind == "standard_result":
        rows = campaign.rules.results
        return "Standard Results", {span(row): _prize(row, campaign.scaled(row.rp)) for row in rows}
    return None


def _prize(row: StandardResult, rp: int) -> str:
    """`reward`, short enough for a row."""
    permit = row.permit and counted(row.count, f"{row.permit} permit")
    gains = ", ".join(filter(None, [f"{rp} RP" if rp else "", permit])) or "nothing"
    return f"losers: {gains}" if row.to == "losers" else gains
