"""Cutting a line into costs, counts, set codes, ranks and plain words."""

import re
from collections.abc import Container, Iterable, Iterator
from itertools import pairwise
from typing import Literal, cast

from attrs import define, field

from heroclix_solo.engine.figures import RANK_WORDS, RARITIES
from heroclix_solo.engine.text import identity

TokenKind = Literal[
    "word",
    "symbol",
    "name",  # in quotation marks, or known from the collection
    "number",  # bare, so perhaps a part of the name
    "cost",  # marked as one: 75 pts, @75, ?
    "product",  # the 18 of "Thug 6 x 3 = 18"
    "copies",
    "code",  # a set and number: av042
    "rank",
    "rarity",
    "leadership",
    "each",
    "detail",  # [staff: Hydra]
    "aside",  # anything else in brackets
    "comma",
    "break",  # a dash, bar or tab between parts
    "equals",
    "plus",
    "with",
]
NUMERIC = ("number", "cost")
NAMING = ("word", "name")
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@define(eq=False)
class Token:
    """Its kind is a first guess, which the reading of its piece may change."""

    kind: TokenKind
    value: str
    line: str  # the whole text, in which it lies from `start` to `end`
    start: int
    end: int
    bracketed: bool = False
    before: "Token" = field(init=False, repr=False)  # `link` sets both neighbours
    after: "Token" = field(init=False, repr=False)

    @property
    def numbers(self) -> list[int]:
        """The whole numbers in it. One too long to be anything but a mistake is cut short."""
        return [int(n[:18]) for n in re.findall(r"(?<![.\d])\d+", self.value.replace(",", ""))]

    @property
    def amount(self) -> int:
        """Its highest number, be that in digits or in a word."""
        word = self.value.lower()
        return _COUNTS.index(word) + 1 if word in _COUNTS else max(self.numbers, default=0)


# The patterns below are verbose, so a space is written "\ ", and ignore case but within (?-i:...).
UNIT = r"(?:points?|pnts?|pts?|p)\b\.?"
_QUOTED = r'"(?:[^"]|"")*+"'
_RANK = r"(?:rookie|experienced|veteran|unique)\b"
_END = r"(?=[\s,;:|=+()\[\]{}@×]|[.!]*+(?:\s|$)|[-–—](?:\s|$))"  # what may follow a whole token
_NUMBERS = r"""(?:
    (?:\d,\d{3}(?!\d) | \d++(?:\.0+(?!\d))?)    # 1,200 or 150 or 150.0
    (?:(?:\ ?/\ ? | \ or\ )\d++){0,9}           # and lower costs: /75, or 75
)"""
_DETAIL = rf"""
      \[(?:set|number|staff|tag|person|powers?):\ ?(?:{_QUOTED}|[^\[\]"]*+)\]
    | \[(?:side:\ ?(?:hero|villain)|role:\ ?(?:brawler|shooter|support))\]
"""
_COST = rf"""
      (?:@\ ? | (?:cost|points|pts)\ ?[:=]\ ?) {_NUMBERS} (?:\ ?{UNIT})?    # @75, Cost: 75
    | at\ (?=\d++(?:\ ?{UNIT}|[.,]|\ and\ |$)) {_NUMBERS} (?:\ ?{UNIT})?    # at 75
    | (?:(?:on|at)\ (?:his|her|its|the)\ )? {_NUMBERS} [\ -]?{UNIT}\**      # 75 pts
      (?:\ (?:dial|version|line|level)\b)?                                  # on his 75 point line
    | \?++ (?:\ {UNIT})? {_END}                                             # ?
"""
_COPIES = rf"""
      (?:(?-i:[x×*]\ ?|X) | X\ (?=[1-4]\b) | qty:?\ ?) \d++ {_END}  # x3, but not Professor X 67
    | \d++(?:[x×]|(?-i:\ [x×])) (?!\ ?\d++(?:{_END}|p))             # 3x, but not the 6x of 6x3
      (?:{_END} | (?=(?-i:[A-Z][a-z])))                             # alone, or as in 3xThug
    | ^\d\ ?[x×] (?=\ (?!\d++$))                                    # 3 X 40 Thug
    | (?=[2-4]\D++(?:[5-9]|\d\d) | \d\D++(?:[2-9]|[12]\d)\d\b)      # before a far larger number,
      \d(?:[x×*](?=\ ?\d) | \ [x×*](?=\ \d))                        # the 3 x of 3 x 6
    | \d++\ copies(?:\ of)?\b                                       # 3 copies of
    | (?:{"|".join(_COUNTS)})                                       # two Rookie Thugs, two Thugs 6
      (?=\ {_RANK} | \ (?!of\ )[a-z.\ -]{{2,40}}(?:[^suoi\W]s|men)\W++\d\d?\b)
"""
_CODE = rf"""(?:
      (?-i:(?![A-Z][a-z]*\ )[A-Za-z][A-Za-z&\d]{{1,6}})\ \#?        # a set's letters, as in AVAS,
      (?:0\d\d | [a-z]{{1,2}}\d{{0,2}}-?\d{{3}}                     # then 042, or M-014,
        | \d{{1,3}}(?=\w?\ (?-i:[A-Z]\w*[a-z]).*\d))[a-z]?          # or 127 if a cost comes later,
      (?=[\s:–-]++(?-i:[A-Z]))                                      # and then the name
    | (?-i:(?<=[a-z]\ )(?!I+\ )[A-Z]{{2,5}})\ (?:\#\d{{1,3}}|0\d\d)[a-z]?   # after the name: AV 042
    | \#\ ?[a-z]{{0,3}}-?\d{{1,4}}[a-z]{{0,2}}                      # after a number sign
    | 0\d{{1,3}}[a-z]{{0,2}} | \d{{3}}[a-z]                         # 042, 127b
    | (?!(?-i:[A-Z][a-z]+)-?[1-9])                                  # not Thor-150 or Thor150, but
      [a-z][a-z\d]{{0,9}}?[-\#_]?[0-2]\d\d(?:[a-z]{{1,2}}|\.\d)?    # av042, wkM15-001, ff061.1
    | \d{{1,4}}[a-z]{{1,6}}\d{{3}}[a-z]?                            # 10th042
){_END}"""
_RARITY = rf"""
      (?:super|ultra)[\ -](?:rare|chase)\b | limited\ edition\b
    | legacy(?:\ card\b | (?=\ [a-z]{{3}})(?!\ virus))
    | an?(?=\ {_RANK})                          # like a rarity, the a of "a Veteran" is passed over
"""
_WORD = rf"""(?:
      [^\s,;:|=+()\[\]{{}}@×–—….-]
    | \.(?!\.)                                  # a full stop, but not a row of them
    | -(?=\ [a-z])                              # a stray hyphen, which stays to be warned of
    | -(?!\s|\d++\ ?{UNIT})                     # a hyphen, but not that of Thor-150pts
)++"""
_PATTERNS: dict[TokenKind, str] = {  # the first that matches decides
    "detail": _DETAIL,
    "name": rf"{_QUOTED}(?=\s*+(?:$|[-–\d?(\[,;|@]))",
    "aside": r"\((?:[^()]|\([^()]*+\))*+\) | \[[^\[\]]*+\] | \{[^{}]*+\}",
    "cost": _COST,
    "copies": _COPIES,
    "number": rf"(?!0\d){_NUMBERS}(?:(?=[x*]\d)|\**{_END})",
    "code": _CODE,
    "rarity": _RARITY,
    "with": r"w/ | (?:equipped\ with | equipped(?!\ (?:to|on|by)\ ) | with)(?=[\s:])",
    "plus": r"\+",
    "equals": "=",
    "comma": "[,;:]",
    "break": r"[\t|] | [-~]{1,80}+>?(?=\s|$|\d) | [–—…]++ | \.{2,}+",
    "word": rf"{_WORD} | \S",
}
_TOKEN = re.compile(
    "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PATTERNS.items()),
    re.IGNORECASE | re.VERBOSE,
)

# Words that are marks. A colour is a rank only in a table, since Red Skull is no Veteran.
_MARK_WORDS: dict[str, TokenKind] = {
    **dict.fromkeys(RANK_WORDS.keys() - {"red", "blue", "yellow", "silver", "ex", "uni"}, "rank"),
    **dict.fromkeys(("LE", "SR", "CH", "UC", "C", "P", "common", "uncommon", "rare"), "rarity"),
    **dict.fromkeys(("chase", "prime", "promo"), "rarity"),
    **dict.fromkeys(("each", "ea", "apiece"), "each"),
    "leadership": "leadership",
}
# A number that counts things, or that is a model's, is a word: "2 more turns", "Iron Man Mk 42".
_WORDY_NUMBER = re.compile(r"\d (?:[a-z]+ )?[a-z]{3,}s\b|(?i:(?<=\bmk )|(?<=\b(?:mk|no)\. ))")
# As in Spider-Man 2099. The few dials that cost so much cost a multiple of 50.
_YEAR = re.compile(r"(?:1[5-9]|[2-9]\d)(?![05]0)\d\d")
_BRACKET_PARTS = re.compile(r"(?<!\d),|,(?!\d{3})|;| [-–] ")
_LONGEST_NAME = 8  # tokens


def tokens_of(text: str, known: Container[str] = ()) -> list[Token]:
    """`known` holds the identities of names that are sure to be figures."""
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text):
        kind, value = cast(TokenKind, match.lastgroup), match[0]
        if kind == "aside":
            tokens += (
                Token(*mark, text, *match.span(), True) for mark in _in_brackets(value[1:-1])
            )
            continue
        if kind == "word":
            kind = _kind_of_word(value)
        follows_word = kind == "number" and has(tokens[-1:], "word")
        if follows_word and (_WORDY_NUMBER.match(text, match.start()) or _YEAR.fullmatch(value)):
            kind = "word"
        tokens.append(Token(kind, value, text, *match.span()))
    return _join_known_names(tokens, known) if known else tokens


def of_kind(tokens: Iterable[Token], *kinds: str) -> list[Token]:
    return [token for token in tokens if token.kind in kinds]


def has(tokens: Iterable[Token], *kinds: str) -> bool:
    return any(token.kind in kinds for token in tokens)


def text_under(tokens: list[Token]) -> str:
    """The text from the first of the tokens to the last."""
    return tokens[0].line[tokens[0].start : tokens[-1].end] if tokens else ""


def link(tokens: list[Token]) -> None:
    """Tell each token its neighbours. Beyond both ends stands an empty break."""
    edge = Token("break", "", "", 0, 0)
    for left, right in pairwise([edge, *tokens, edge]):
        left.after, right.before = right, left


def unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, text) else text


def _kind_of_word(word: str) -> TokenKind:
    # "Vet." is a rank, but the "E." of "E. Nigma" is an initial.
    plain = word.casefold().rstrip(".") if len(word) > 2 else word.casefold()
    kind = _MARK_WORDS.get(word) or _MARK_WORDS.get(plain)
    return kind or ("word" if any(map(str.isalnum, word)) else "symbol")


def _in_brackets(text: str) -> Iterator[tuple[TokenKind, str]]:
    """What a pair of brackets holds: the marks that we know, and the rest as an aside."""
    for part in map(str.strip, _BRACKET_PARTS.split(text)[:12]):
        is_simple = re.fullmatch(r"[^(\[{]{1,79}", part)  # short, with no brackets of its own
        inner = tokens_of(part) if is_simple else []
        if identity(part) in ("leader", "l"):
            yield "leadership", "leadership"
        elif identity(part) in RARITIES | {"legacy"}:
            yield "rarity", part
        elif not inner or _YEAR.fullmatch(part) or has(inner, "plus", "with"):
            yield "aside", part
        elif not has(inner, *NAMING, "symbol"):
            yield from ((token.kind, token.value) for token in inner)
        elif (last := inner[-1]).kind in ("cost", "rank") and len(last.value) > 1:
            yield "aside", part[: last.start].strip()  # (Origin 64 points), (Origin Vet)
            yield last.kind, last.value
        else:
            yield "aside", part


def _join_known_names(tokens: list[Token], known: Container[str]) -> list[Token]:
    """Each known name becomes one token, unless other words make it a part of a longer name."""
    link(tokens)
    joined: list[Token] = []
    at = 0
    while at < len(tokens):
        run = tokens[at : at + _LONGEST_NAME]
        while run and not _is_known_name(run, known):
            run.pop()
        token = tokens[at]
        if run:
            token = Token("name", text_under(run), token.line, token.start, run[-1].end)
        joined.append(token)
        at += len(run) or 1
    return joined


def _is_known_name(run: list[Token], known: Container[str]) -> bool:
    first, last = run[0], run[-1]
    runs_on = any(word.value != "and" for word in of_kind([first.before, last.after], "word"))
    # After a colon, as in "Team-Up Card: Thor", the name is a card's.
    if runs_on or first.before.value == ":" or not first.value[:1].isalnum():
        return False
    if has([last], "comma", "break", "plus", "equals") or any(token.bracketed for token in run):
        return False
    return has(run, "word") and identity(text_under(run)) in known
