"""Pieces of text that several sentences share."""

from collections import Counter
from collections.abc import Iterable, Sequence

from attrs import evolve

from heroclix_solo.chronicle.names import Names
from heroclix_solo.engine.campaign.rules import FateKind, StandardResult
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.dice import ChartRow, Dice
from heroclix_solo.engine.figures import RANKS, Figure
from heroclix_solo.engine.text import counted, listing

# These are the rows of the KO table.
FATES: dict[FateKind, str] = {
    "eliminated": "eliminated, unless frozen",
    "quits": "quits the team",
    "wavers": "quits if beaten or unled",
    "wounded": "wounded, and sits out",
    "inspires": "fit, and earns its cost in RP",
    "fit": "fit at once",
    "scarred": "wounded, with a scar",
    "captured": "a losing super is captured",
}
_NUMBERS = (  # noqa: SIM905
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
).split()
_OUR_OPENINGS = {*_NUMBERS, "a", "an", "another", "the", "nobody"}


def capital(text: str) -> str:
    """Capitalises the first word if it is one of ours. A name stays as the player typed it."""
    ours = text.partition(" ")[0] in _OUR_OPENINGS
    return text[0].upper() + text[1:] if ours else text


def as_sentence(text: str) -> str:
    """Adds a capital and a full stop. A name such as "S.H.I.E.L.D." gets no second stop."""
    text = capital(text)
    return text if not text or text.endswith((".", "!", "?", ".”", "!”", "?”")) else f"{text}."


def prose(texts: Iterable[str]) -> str:
    """Makes a paragraph of the texts that are not empty."""
    return " ".join(as_sentence(text) for text in texts if text)


def in_words(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else f"{number:,}"


def spelled(number: int, noun: str, plural: str = "") -> str:
    """Counts in words, as in "two battles"."""
    return f"{in_words(number)} {noun if number == 1 else plural or f'{noun}s'}"


def pips(dice: Dice) -> str:
    return "+".join(map(str, dice))


def dice_sum(dice: Dice) -> str:
    return f"{' + '.join(map(str, dice))} = {sum(dice)}" if len(dice) > 1 else str(dice[0])


def span(row: ChartRow) -> str:
    return str(row.low) if row.low == row.high else f"{row.low}–{row.high}"


def extra_action(won: bool) -> str:
    return "one more action" if won else "no extra action"


def rise_or_fall(amount: int) -> str:
    return "falls" if amount < 0 else "rises"


def rounds_out(rounds: tuple[int, ...]) -> str:
    """Says how long somebody sits out."""
    return f"until round {rounds[-1] + 1}" if len(rounds) > 1 else f"round {rounds[0]}"


def ranked(figure: Figure, names: Names) -> str:
    return names.figure(figure) + (f" ({RANKS[figure.rank]})" if figure.rank else "")


def cast(figures: Sequence[str], names: Names, most: int = 5) -> str:
    """Lists figures for the story, the costliest first, as in "a Sentinel, Bane and two Thugs".

    A list of more than `most` names is cut short with "and six others".
    """
    known = [names.figures[each] for each in sorted(figures, key=lambda f: -names.first_costs[f])]
    counts = Counter(figure.name if figure.staff else figure.label for figure in known)
    staff = {figure.name for figure in known if figure.staff}
    named = [*counts] if len(counts) <= most else [*counts][: most - 1]
    parts = [_staff(name, counts[name]) if name in staff else name for name in named]
    if others := len(figures) - sum(counts[name] for name in named):
        parts.append(spelled(others, "other"))
    return listing(parts)


def _staff(name: str, count: int) -> str:
    """Counts copies of a staff figure, as in "a Thug" or "two Henchmen"."""
    if count == 1:
        return f"{'an' if name[0] in 'AEIOU' else 'a'} {name}"
    if name.endswith("man"):
        return spelled(count, name, f"{name.removesuffix('man')}men")
    return spelled(count, name, name if name.endswith(("s", "Police")) else "")


def reward(result: StandardResult) -> str:
    """Says what a Standard Result brings, as in "20 RP and 2 staff permits"."""
    gains = [f"{result.rp} RP"] if result.rp else []
    if result.permit:
        gains.append(counted(result.count, f"{result.permit} permit"))
    return " and ".join(gains) or "nothing"


def rolled_on(campaign: Campaign, kind: str) -> tuple[str, dict[str, str]] | None:
    """Returns the title and the rows of the table that a prompt of this kind rolls on."""
    if kind == "ko_roll":
        fates = FATES.copy()
        if campaign.house.histories:
            fates["quits"] = "quits; a leader is scarred"
        return "KO table", {span(row): fates[row.fate] for row in campaign.rules.ko_table}
    if kind != "standard_result":
        return None
    rows = {}
    for row in campaign.rules.results:
        gains = reward(evolve(row, rp=campaign.scaled(row.rp))).replace(" and ", ", ")
        rows[span(row)] = f"losers: {gains}" if row.to == "losers" else gains
    return "Standard Results", rows
