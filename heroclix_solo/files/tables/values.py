"""What one cell means. A cell that means nothing raises ValueError, with the cause and cure."""

import re
from functools import lru_cache
from typing import Any

from heroclix_solo.data import shipped
from heroclix_solo.engine.figures import MOST_COPIES, MOST_POINTS, RANK_WORDS, RANKS, RARITIES, Rank
from heroclix_solo.engine.text import identity
from heroclix_solo.files.tables.table import LATER, Use

WORDS = shipped("table-words.toml")


def _by_word(topic: str) -> dict[str, Any]:
    """Returns what each of the topic's words means."""
    return {word: value for value, words in WORDS[topic].items() for word in words}


_BLANK, _YES, _NO = set(WORDS["blank"]), set(WORDS["yes"]), set(WORDS["no"])
_TICKS = _YES | _NO
_USES = _by_word("use")
# For each detail, what its words mean, and what to write.
_DETAILS = {
    "rank": (dict.fromkeys(RARITIES) | RANK_WORDS, "R, E, V or U"),
    "side": (dict.fromkeys(WORDS["neutral"]) | _by_word("side"), "hero or villain"),
    "role": (_by_word("role"), "brawler, shooter or support"),
}
_THOUSANDS = re.compile(r"(\d)([,. '’])(\d{3})(?:(?!\2)[.,]0+)?")
_WHOLE = re.compile(r"(\d{1,18})(?:[.,]0{1,18})?")


def is_blank(cell: str) -> bool:
    return identity(cell) in _BLANK


def is_yes(cell: str) -> bool:
    return identity(cell) in _YES


def _whole(text: str) -> int | None:
    """Reads a whole number as a spreadsheet may show it: 1200, 1,200, 1200.00 or 1.2E+03."""
    if re.fullmatch(r"\d(?:[.,]\d{1,17})?[eE]\+?0?\d", text):
        number = round(float(text.replace(",", ".")), 6)
        return int(number) if number.is_integer() else None
    if grouped := _THOUSANDS.fullmatch(text):
        return int(grouped[1] + grouped[3])
    return int(plain[1]) if (plain := _WHOLE.fullmatch(text)) else None


def _is_date(text: str) -> bool:
    """Three small numbers are costs if they are in order, as 6/9/12 is, and else a date."""
    found = re.match(r"(\d{1,4})[/.-](\d\d?)[/.-](\d{1,4})\b", text)
    if not found:
        return False
    days = [part for part in map(int, found.groups()) if part not in range(1900, 2100)]
    return max(days, default=0) <= 31 and (len(days) < 3 or sorted(days) not in (days, days[::-1]))


@lru_cache(maxsize=4096)
def costs_in(cell: str) -> tuple[int, ...]:
    """Reads one cost or several, and returns them with the highest first."""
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
        cure = f"Write a whole number up to {MOST_POINTS:,}, or several, such as 125/80."
        raise ValueError(f"“{cell[:40]}” is not a cost. {cure}")
    return tuple(sorted(found, reverse=True))


@lru_cache(maxsize=1024)
def copies_in(cell: str) -> int | None:
    if is_blank(cell):
        return None
    count = _whole(cell.strip("xX×'+ "))
    if count is None and identity(cell) in _TICKS and not re.search(r"\d", cell):
        return int(is_yes(cell))
    if count is None or count > MOST_COPIES:
        cure = f"Write a whole number up to {MOST_COPIES}."
        raise ValueError(f"“{cell[:40]}” is not a number of copies. {cure}")
    return count


def detail_in(field: str, cell: str) -> Any:
    """Reads a rank, a side, a role, or whether the figure has Leadership."""
    if field == "leadership":
        return _leadership_in(cell)
    words, cure = _DETAILS[field]
    if identity(cell) in words or is_blank(cell):
        return words.get(identity(cell))
    raise ValueError(f"“{cell[:40]}” is not a {field}, so it was left out. Write {cure}.")


def ranks_in(cell: str) -> tuple[Rank, ...]:
    """Reads several ranks, as in "R/E/V" or "REV", the lowest first. One alone gives none."""
    words = list(cell) if re.fullmatch("RE|EV|RV|REV", cell) else re.split(r"[\s/,;&+]+", cell)
    ranks = [RANK_WORDS[word] for word in map(str.casefold, words) if word in RANK_WORDS]
    return tuple(rank for rank in RANKS if rank in ranks) if len(ranks) == len(words) > 1 else ()


def feat_points_in(cell: str) -> int:
    """Reads a number, or adds up several feats: "Protected 8, Loner 5" or "8; 5"."""
    if re.search(r"[^\W\d]{4}|;", re.sub("(?i)points?", "", cell)):
        return min(MOST_POINTS, sum(map(int, re.findall(r"\b\d{1,2}(?!\d)", cell))))
    return max(costs_in(cell), default=0)


def _leadership_in(cell: str) -> bool:
    word = identity(cell)
    if word in _TICKS or word in _BLANK or word == "noleadership":
        return is_yes(cell)
    if "leadership" in word or word == LATER or cell.casefold().startswith("yes"):
        return True
    raise ValueError(f"“{cell[:40]}” under Leadership was taken for no. Write yes or no.")


def names_leadership(cell: str) -> bool:
    """Looks for Leadership among other powers or notes."""
    return bool(re.search(r"(?i)(?<!no )(?<!not )(?<!without )leadership|^leader$", cell))


def use_in(cell: str) -> Use | None:
    return _USES.get(identity(cell))


def staff_in(cell: str) -> str | None:
    """Returns a faction's name, "" for a super, or None to leave it to the guess."""
    word = identity(cell)
    if word in _NO or word in ("super", "none"):
        return ""
    return None if word in _TICKS or word in _BLANK else cell


def tags_in(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, (tag.strip() for tag in re.split("[,;|]", cell))))


def is_number(cell: str) -> bool:
    try:
        return cell[:1].isdigit() and bool(costs_in(cell))
    except ValueError:
        return False
