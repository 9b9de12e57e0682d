"""The KO table and the Standard Results, in words short enough for a line to each row."""

from heroclix_solo.chronicle.phrases import span
from heroclix_solo.engine.campaign.rules import FateKind, Result, Rules
from heroclix_solo.engine.text import counted

_FATES: dict[FateKind, str] = {
    "eliminated": "eliminated, unless frozen",
    "quits": "quits the team",
    "wavers": "quits if beaten or unled",
    "wounded": "wounded, and sits out",
    "inspires": "fit, and earns its cost in RP",
    "fit": "fit at once",
}


def rolled_on(rules: Rules, kind: str) -> tuple[str, dict[str, str]] | None:
    """The title and the rows of the table that a prompt of this kind rolls on."""
    if kind == "ko_roll":
        return "KO table", {span(row): _FATES[row.fate] for row in rules.fates}
    if kind == "standard_result":
        return "Standard Results", {span(row): _prize(row) for row in rules.results}
    return None


def _prize(row: Result) -> str:
    permit = row.permit and counted(row.count, f"{row.permit} permit")
    gains = ", ".join(filter(None, [f"{row.rp} RP" if row.rp else "", permit])) or "nothing"
    return f"losers: {gains}" if row.to == "losers" else gains
