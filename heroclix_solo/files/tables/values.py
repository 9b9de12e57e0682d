"""What one cell means. A cell that means nothing raises ValueError, with the cause and cure."""

import re
from functools import lru_cache

from heroclix_solo.engine.figures import (
    MOST_COPIES,
    MOST_POINTS,
    RANK_WORDS,
    RARITIES,
    Alignment,
    Rank,
    Role,
)
from heroclix_solo.engine.text import identity
from heroclix_solo.files.tables.table import Use

_BLANK = frozenset(
    {"", "-", "--", "–", "—", "?", "??", "na", "none", "null", "nan", "unknown", "tbd"}
)
_YES = frozenset(
    """yes y x true t 1 10 l ✓ ✔ ✔️ ✅ ☑ * + leader leadership
    ja j oui si sí sim wahr vrai verdadero""".split()  # noqa: SIM905
)
_NO = frozenset("no n false f 0 00 ☐ ✗ ❌ nein non não falsch faux falso".split())  # noqa: SIM905
_SIDES: dict[str, Alignment] = {
    **dict.fromkeys(("hero", "heroes", "heroine", "superhero", "good", "h"), "hero"),
    **dict.fromkeys(("villain", "villains", "supervillain", "evil", "bad", "v"), "villain"),
}
_ROLES: dict[str, Role] = {
    **dict.fromkeys(
        ("brawler", "melee", "close", "closecombat", "brick", "tank", "tieup"), "brawler"
    ),
    **dict.fromkeys(("shooter", "ranged", "range", "rangedcombat", "sniper", "blaster"), "shooter"),
    **dict.fromkeys(("support", "healer", "medic"), "support"),
}
_USE_WORDS: dict[Use, str] = {
    "feat": "feat feats featcard equipment object objects specialobject relic resource ata "
    "teamability idcard legacycard terrain",
    "other": "map maps tarot tarotcard bfc battlefieldcondition eventdial",
    "sideline": "sideline sidelined sideboard",
    "wanted": "want wants wanted wantlist wish wishlist need needs needed missing notowned sold "
    "traded",
}
_USES = {word: use for use, words in _USE_WORDS.items() for word in words.split()}
_THOUSANDS = re.compile(r"\d([,. '’])\d{3}(?:(?!\1)[.,]0+)?")
_WHOLE = re.compile(r"(\d{1,18})(?:[.,]0{1,18})?")


def is_blank(cell: str) -> bool:
    return identity(cell) in _BLANK


def is_yes(cell: str) -> bool:
    return identity(cell) in _YES


def _whole(text: str) -> int | None:
    if re.fullmatch(r"\d(?:[.,]\d{1,17})?[eE]\+?0?\d", text):  # a cell in scientific format
        number = round(float(text.replace(",", ".")), 6)
        return int(number) if number.is_integer() else None
    if grouped := _THOUSANDS.fullmatch(text):
        return int(text[:5].replace(grouped[1], ""))
    return int(plain[1]) if (plain := _WHOLE.fullmatch(text)) else None


def _is_date(text: str) -> bool:
    """Three costs, as in 6/9/12, are in order."""
    found = re.match(r"(\d{1,4})[/.-](\d\d?)[/.-](\d{1,4})\b", text)
    parts = [int(part) for part in found.groups()] if found else [99]
    days = [part for part in parts if part not in range(1900, 2100)]
    return max(days) <= 31 and (len(days) < 3 or sorted(days) not in (days, days[::-1]))


@lru_cache(maxsize=4096)
def costs_in(cell: str) -> tuple[int, ...]:
    if is_blank(cell):
        return ()
    text = re.sub(r"(?i)p(?:oin)?ts?\.?|[*()\[\]]", "", cell).strip().lstrip("'+")
    if _is_date(text):
        cure = "A spreadsheet makes one of 10/5, so write 10 or 5."
        raise ValueError(f"“{cell[:40]}” is not a cost, but a date. {cure}")
    parts = [text]
    # No cost has a fraction, so "125,80" is two costs. "24,5" could only be a mistake.
    if _whole(text) is None and not re.fullmatch(r"\d+,\d|-.*", text):
        parts = re.findall(r"[^\s/;|,&–-]+", re.sub(r"\b(?:or|and)\b", "/", text))
    costs = [_whole(part) for part in parts]
    found = {cost for cost in costs if cost is not None and cost <= MOST_POINTS}
    if not costs or not found.issuperset(costs):
        raise ValueError(
            f"“{cell[:40]}” is not a cost. Write a whole number up to {MOST_POINTS:,}, "
            "or several, such as 125/80."
        )
    return tuple(sorted(found, reverse=True))


@lru_cache(maxsize=1024)
def copies_in(cell: str) -> int | None:
    if is_blank(cell):
        return None
    count = _whole(cell.strip("xX×'+ "))
    if count is None and identity(cell) in _YES | _NO and not re.search(r"\d", cell):
        return int(identity(cell) in _YES)
    if count is None or count > MOST_COPIES:
        raise ValueError(
            f"“{cell[:40]}” is not a number of copies. Write a whole number up to {MOST_COPIES}."
        )
    return count


def rank_in(cell: str) -> Rank | None:
    word = identity(cell)
    if word in RANK_WORDS or word in RARITIES or word in _BLANK:
        return RANK_WORDS.get(word)
    raise ValueError(f"“{cell[:40]}” is not a rank, so it was left out. Write R, E, V or U.")


def ranks_in(cell: str) -> tuple[Rank, ...]:
    """Several, as in "R/E/V" and "REV", or else none."""
    words = list(cell) if re.fullmatch("RE|EV|RV|REV", cell) else re.split(r"[\s/,;&+]+", cell)
    ranks = [RANK_WORDS[word] for word in map(str.casefold, words) if word in RANK_WORDS]
    return tuple(dict.fromkeys(ranks)) if len(ranks) == len(words) > 1 else ()


def feat_points_in(cell: str) -> int:
    """A number, or feats with their costs: "Protected 8, Loner 5"."""
    if re.search(r"[^\W\d]{4}", re.sub("(?i)points?", "", cell)):
        return min(MOST_POINTS, sum(map(int, re.findall(r"\b\d{1,2}(?!\d)", cell))))
    return max(costs_in(cell), default=0)


def leadership_in(cell: str) -> bool:
    word = identity(cell)
    if word in _NO or word in _BLANK or word == "noleadership":
        return False
    if word in _YES or "leadership" in word or cell.casefold().startswith("yes"):
        return True
    raise ValueError(f"“{cell[:40]}” under Leadership was taken for no. Write yes or no.")


def side_in(cell: str) -> Alignment | None:
    word = identity(cell)
    if word in _SIDES or word in _BLANK or word in ("neutral", "both", "antihero"):
        return _SIDES.get(word)
    raise ValueError(f"“{cell[:40]}” is not a side, so it was left out. Write hero or villain.")


def role_in(cell: str) -> Role | None:
    word = identity(cell)
    if word in _ROLES or word in _BLANK:
        return _ROLES.get(word)
    cure = "Write brawler, shooter or support."
    raise ValueError(f"“{cell[:40]}” is not a role, so it was left out. {cure}")


def names_leadership(cell: str) -> bool:
    """Among other powers or notes."""
    return bool(re.search(r"(?i)(?<!no )(?<!not )(?<!without )leadership|^leader$", cell))


def use_in(cell: str) -> Use | None:
    return _USES.get(identity(cell))


def staff_in(cell: str) -> str | None:
    """A faction's name, "" for a super, or None to leave it to the guess."""
    word = identity(cell)
    if word in _NO or word in ("super", "none"):
        return ""
    return None if word in _YES or word in _BLANK else cell


def tags_in(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, (tag.strip().lower() for tag in re.split("[,;|]", cell))))


def is_number(cell: str) -> bool:
    try:
        return cell[:1].isdigit() and bool(costs_in(cell))
    except ValueError:
        return False
