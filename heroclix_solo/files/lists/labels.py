"""The words and shapes that mark a line as something other than a figure."""

import re
from typing import Literal, cast

from heroclix_solo.engine.notation.names import EQUIPMENT_KINDS, GROUP
from heroclix_solo.engine.notation.tokens import UNIT

# "kinds" of figure belong to the force or to the sideline, whichever they stand in.
Section = Literal["title", "main", "kinds", "sideline", "feats", "other", "wanted"]

_LABELS: dict[Section, str] = {
    "title": r"title|name|(?:team|force|army|build|list) ?(?:name|title)",
    "main": r"(?:(?:main|starting|my|the) )?(?:force|team|roster|line-?up|army|list|build)|main"
    r"|characters?|figures?|figs|units?|members|starters|leader(?=:)"
    r"|(?:team|force|side|player(?= \w+:)) (?:[1-4ab]|one|two)(?=:|$)|(?:my )?haves?",
    "kinds": r"bystanders?(?: tokens)?|pogs?|vehicles?|legacy cards?|constructs"
    r"|(?:(?:\w+ )?attackers?|support|taxi|tie-?up)(?=:)",
    "wanted": r"(?:my )?(?:wants?|needs)(?: list)?|wanted|wish ?list",
    "sideline": r"(?:on (?:the )?)?side[ -]?(?:line|board)[sd]?(?: (?:characters|figures|active))?"
    r"|side|s[lb]|reserves?|bench|reinforcements|call-?ins?|alternates|swaps|subs(?:titutes)?"
    r"|(?:other )?options",
    "feats": r"feats?(?: cards?)?|equip(?:ment|ped|s)?|gear|items?|resources?|relics|relic(?=:)"
    r"|atas?|extras|(?:(?:additional|alternate) )?team abilit(?:y|ies)|(?:special )?objects?"
    r"|ids?(?=:)|upgrades"
    r"|(?:id|team[ -]up) cards?|attachments?|(?:special )?terrain(?: markers?)?|locations?",
    "other": r"maps?(?: choices?| bonus)?|tarots?(?: cards?| deck)?|(?:mystery |event )?cards"
    r"|themed?(?: team)?(?: bonus)?|keywords?|bfcs?|battlefield(?: conditions?)?|notes?|strategy"
    r"|tactics|comments?|description|format|age|player|opponent|author|date|event|venue|record"
    r"|(?:leadership|range|rarity|real name|quote|posts|join date)(?= ?:)"
    r"|results?|actions|initiative|tokens?|source|created(?: by)?|(?:last )?updated"
    r"|(?:traits?|edit|p\.?s\.?)(?= ?:)",
}
_LABEL = re.compile(
    "(?:" + "|".join(f"(?P<{section}>{words})" for section, words in _LABELS.items()) + ")"
    r"(?: ?[(\[][^()\[\]]{0,30}[)\]])? ?(?:$|:|[-–—=](?= )|(?=\t))",
    re.IGNORECASE,
)

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
DATE = re.compile(
    r"(?i)(?:posted (?:on )?)?(?:\w{3,6}day,? )?"
    rf"(?:(?:{_MONTH} {_DAY}|{_DAY} (?:of )?{_MONTH}|{_MONTH}),? (?:19|20)\d\d"
    rf"|{_MONTH} \d\d?(?:st|nd|rd|th)|\d{{4}}-\d\d-\d\d|\d\d?[/.-]\d\d?[/.-]\d{{2,4}})"
    r"(?:\W{1,3}(?:at )?\d\d?:\d\d.{0,12})?\W?$"
)
COMMENT = re.compile(
    r"(?i)//|https?://\S+$|www\.\S+$|(?:round|game|match|week) (?:\d\d?|one|two|three)\b"
    r"|(?:originally |last )?(?:posted|edited|built|made|created|generated|exported)"
    r" (?:by|with|on|using|from|at)\b"
    r"|\d\d? (?:actions|figures|figs|characters|units)\b|actions \d\d?$|(?:vs?\.|vs|versus)$"
    rf"|\(?\d+ (?:{UNIT} )?(?:left(?: ?over)?|remaining|to spare|spare|under|over|unused|short)\W*$"
    rf"|(?:{UNIT} )?(?:left(?: ?over)?|remaining|unused|unspent)(?: {UNIT})?\W+\d"
    r"|good luck\W*$|top \d\d?\b|(?:won|lost) \d"
    r"|\w+ of (?:cups|swords|wands|pentacles)$"
    r"|(?:modern|golden|silver|bronze)(?: age)?(?: format| legal)?$(?<!silver)"
)
LEAD_IN = re.compile(
    r"(?:[\w ,]{1,30} )?(?:I|[Ww]e|[Ss]?[Hh]e|[Tt]hey) "
    r"(?:ran|played|used|took|fielded|brought|had|went with) "
    r"|\w+ (?:team|force) (?:was|is|consisted of) "
)
OPENING_SENTENCE = re.compile(rf"(?i)(.{{1,60}}?(?:\d ?{UNIT}|\bthemed?))(?:(?<=\.)|\.) (?=\w.*,)")
ANOTHER_FORCE = re.compile(
    r"(?i)(?:vs?\.|vs|versus)$|(?:team|force|side|player) (?:2|b|two)(?::|$)"
)
MAP_BONUS = re.compile(rf"(?i)\+\d\d? (?:to )?(?:map|initiative)|[^\d+]*\b{GROUP} \(?\+\d\d?\)?$")
NOTHING = re.compile(r"(?i)(?:none|n/a|-)\.?$|\d (?:light|heavy|standard|normal|regular)\b")
THEME = re.compile(r"(?i)\b(?:un)?themed?\b|\bre-?rolls?\b")
TITLE_WORD = re.compile(
    r"(?i)\b(?:team(?! titans| ?base)|build|list|army$|roster|modern|(?:golden|silver) age|sealed"
    r"|collection|heroclix)\b"
)
SIDELINED = re.compile(r"(?i)[(\[] ?(?:on )?side ?(?:line|board)d? ?[)\]]|[-–] side ?lined?$")
NO_COST = re.compile(
    r"(?i)[ (\[](?:map|tarot(?: card)?|bfc|battlefield condition)[.)\]]?$|^\(\D*\)$"
)

_AMOUNT = r"(\d,\d{3}|\d{1,6})"
_IS = r"(?:[\s:=,;|…–—-]|\.\.++)*+"
_FORMAT = (
    r"(?:modern|golden|silver|bronze|age|sealed|constructed|build|game|team|limit|list|army"
    r"|force|standard|format|total|max)"
)
_TOTAL = re.compile(
    r"(?i)(?:(?:for )?(?:a )?(?:(?:grand|team|force|points?|pts|final|sub) ?)?"
    r"(?:total(?:l?ing|s)?|sum|ttl|tot\.?)(?: (?:points?|pts|cost|value|of|is|team|build))*"
    r"|(?:(?:that|which|it) )?(?:comes|adds up) to|that(?:['’]?s| is| makes)|altogether|in all"
    rf"|points? (?:used|spent)|(?:team|force) points"
    rf"|(?:\d++ ?\+ ?)*+\d*+ ?=){_IS}{_AMOUNT}(?![\d+*])"
)
CLOSING_TOTAL = re.compile(
    r"(?i)(?:,? (?:for )?(?:a )?total(?:l?ing)?\b\D{1,9}|,? for (?=\d+ total)| ?= ?)"
    r"\d{1,6}[^\d=]{0,9}$"
)
_BUILD = re.compile(
    r"(?i)(?:build(?: total| size| limit)?|points? (?:limit|cap|build)|limit|format|modern"
    rf"|(?:modern|golden|silver|bronze) age){_IS}{_AMOUNT}(?: ?/ ?\d+)?(?: ?{UNIT})?$"
)
_POINTS = re.compile(
    rf"(?i)(?:(?:points?|pts|cost){_IS})?{_AMOUNT}(?: ?(?:/|of|out of) ?{_AMOUNT})?"
    rf"(?:[ -]?{UNIT})?(?:[ ,–(-]++{_FORMAT})*+(?:,? (?:and|with|exactly|even|on the (?:nose|dot)"
    r"|in total|used|\(?\d+ (?:actions|figures|figs|characters))\b.*)?"
)

FEAT_MARK = re.compile(
    rf"(?i:(?:[(\[]|[-–\t] ?)(?:{EQUIPMENT_KINDS}|object|item|relic|equip|terrain)"
    r" ?(?:[)\]\t–-]|$))"
    r"|(?i:\b(?:equipped|assigned|attached) (?:to|on|by) )"
    # Their collector's numbers have a letter.
    r"|(?<!\S)(?:[a-z\d]{1,8}(?:S|F|R|BF)|#?[SsF]|ATA|\w*ID-)\d{3}\b|^ID\b"
)


def label_of(text: str) -> tuple[Section, str] | None:
    """The section that a line such as "Sideline: Chthon" names, and the rest of the line."""
    found = _LABEL.match(text)
    return (cast(Section, found.lastgroup), text[found.end() :].strip()) if found else None


def amount_of(text: str) -> tuple[Literal["total", "build", "points"], int] | None:
    """What a line gives that has points and no figure."""
    plain = re.sub(r"^(\d+)[)\]]", r"\1", text.strip("^()[]{}.!*_ \t")[:200])
    if found := _TOTAL.match(plain):
        return "total", int(found[1].replace(",", ""))
    if found := _BUILD.match(plain):
        points = int(found[1].replace(",", ""))
        return "total" if points % 50 else "build", points
    if found := _POINTS.fullmatch(plain):
        out_of = found[2] and not plain.startswith("Points:")  # which gives a dial's costs
        stated = out_of or "total" in plain.lower()
        return "total" if stated else "points", int(found[1].replace(",", ""))
    return None
