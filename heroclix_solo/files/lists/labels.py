"""The words and shapes that mark a line as something other than a figure."""

import re
from typing import Literal, cast

from heroclix_solo.engine.notation.names import EQUIPMENT_KINDS, GROUP, JOINING_WORDS, TELLING_WORDS
from heroclix_solo.engine.notation.tokens import UNIT

# A heading of "kinds", such as Bystanders, stays within the force or the sideline that it is in.
Section = Literal["title", "main", "kinds", "sideline", "feats", "other", "wanted"]

# The words that head each section, alone on a line or before a colon or a dash.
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
    r"|traits?(?= ?:)",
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
# What forums and team builders put around a list.
COMMENT = re.compile(
    r"(?i)//|https?://\S+$|www\.\S+$"
    r"|(?:originally |last )?(?:posted|edited|built|made|created|generated|exported)"
    r" (?:by|with|on|using|from|at)\b"
    r"|\d\d? (?:actions|figures|figs|characters|units)\b|actions \d\d?$|(?:vs?\.|vs|versus)$"
    rf"|\(?\d+ (?:{UNIT} )?(?:left(?: ?over)?|remaining|to spare|spare|under|over|unused|short)\W*$"
    rf"|(?:{UNIT} )?(?:left(?: ?over)?|remaining|unused|unspent)(?: {UNIT})?\W+\d"
    r"|good luck\W*$|top \d\d?\b"
    r"|\w+ of (?:cups|swords|wands|pentacles)$"
    r"|(?:modern|golden|silver|bronze)(?: age)?(?: format| legal)?$(?<!silver)"
)
# "Round 1", "Won 3", "Edit:", or a line that is wholly in brackets.
AFTERTHOUGHT = re.compile(
    r"(?i)(?:round|game|match|week) (?:\d\d?|one|two|three)\b|(?:won|lost) \d|(?:edit|p\.?s\.?) ?:"
    r"|\([^\d()]*\)$"
)
# What may stand before the figures in one line: "300 points. Avengers themed. Last night I ran".
LEAD_IN = re.compile(
    rf"(?i)^(?:(?:\d+ ?{UNIT}|[\w -]{{1,30}} themed?\.)(?<=\.) (?=\w.*,))*+"
    r"(?:(?:(?:(?:so|last night|last week|today|tonight|yesterday),? )*+(?:I|we|s?he|they) "
    r"(?:ran|played|used|took|fielded|brought|had|went with)"
    r"|(?:my|our|his|her|the) (?:team|force) (?:was|is|consisted of)) (?=.*(?:,| and )))?"
)
# "Team: Avengers" and "Force: Avengers (300)" give a title, which "Team: Thor 140" does not.
FORCE_NAMED = re.compile(
    r"(?i)(?:\w+ )?(?:team|force|army|list|build)\b[^:\t=–—-]*+.[^,+\d]*+(?:\d+00[^,+\d]*+)?$"
)
# Words that name no figure, so that nothing is lost when they are passed over.
SMALL_TALK = re.compile(
    rf"""(?ix)\b(?:[\w-]+\ themed? | {TELLING_WORDS} | {JOINING_WORDS} | (?-x:{EQUIPMENT_KINDS})
    | a|an|the|and|of|on|in|up|out|all|me|he|she|him|her|them|do|did|does|be|been|has|can|could|ve
    | ll|re|don|didn|how|who|why|very|really|pretty|more|most|much|one|new|good|great|best|fun|luck
    | last|first|night|today|tonight|week|think|like|love|let|know|go|goes|going|try|play|run|win
    | round|match|edit|ps|won|lost|losing|games?|turns?|ideas?|advice|help|comments?|suggestions?
    | top|upper|lower|low|full|half|captain|welcome|cheers | \w+\ re-?rolls?
    | teams?|force|list|build|army|points?|pts|cost|total|main|modern|golden|silver|bronze|age
    | sealed|constructed|standard|format|limit|max|maps?|bonus|rolls?|figures?|figs|actions?
    | starting|line|dial|click|version|equipped|assigned|attached|object|item|relic|terrain
    | attackers?|defenders?|support|taxi|tank|leader|range|damage|attack|defen[cs]e|speed
    | charge|flurry|sidestep|stealth|running\ shot|hypersonic|super\ (?:strength|senses)|outwit
    | perplex|prob(?:ability)?|telekinesis|tk|toughness|invulnerability|impervious|willpower
    )\b"""
)
# "vs." and "Team 2:"
ANOTHER_FORCE = re.compile(
    r"(?i)(?:vs?\.|vs|versus)$|(?:team|force|side|player) (?:2|b|two)(?::|$)"
)
# "+3 to map" and "Avengers +3"
MAP_BONUS = re.compile(rf"(?i)\+\d\d? (?:to )?(?:map|initiative)|[^\d+]*\b{GROUP} \(?\+\d\d?\)?$")
# What may follow a label and name nothing: "Sideline: none", "Objects: 3 light".
NOTHING = re.compile(r"(?i)(?:none|n/a|-)\.?$|\d (?:light|heavy|standard|normal|regular)\b")
ENDS_IN_A_COST = re.compile(rf"(?i)\b(?:[2-9]\d|\d{{3}})(?: ?{UNIT})?\W*$")
THEME = re.compile(r"(?i)\b(?:un)?themed?\b|\bre-?rolls?\b")
# "Avengers: Thor 100, Wasp 50", but neither "Thor: 100, Wasp: 50" nor "Avengers: a theme, +3".
NAME_AND_FIGURES = re.compile(rf'([^"(\[,:]+): (?!\d+(?i: ?{UNIT})?[,;]|.*(?i:theme|re-?roll))(.+)')
TITLE_WORD = re.compile(
    r"(?i)\b(?:team(?! titans| ?base)|build|list|army$|roster|modern|(?:golden|silver) age|sealed"
    r"|collection|heroclix)\b"
)
# "Hulk 200 (sideline)", but not where those words are within quotation marks.
SIDELINED = re.compile(
    r'(?i)(?:[(\[] ?(?:on )?side ?(?:line|board)d? ?[)\]]|[-–] side ?lined?$)(?![^"]*+")'
)
# A map or a card that says what it is.
NO_COST = re.compile(r"(?i)[ (\[](?:map|tarot(?: card)?|bfc|battlefield condition)[.)\]]?$")

_AMOUNT = r"(\d,\d{3}|\d{1,6})"
# What may stand between a word such as Total and its number.
_IS = r"(?:[\s:=,;|…–—-]|\.\.++)*+"
_FORMAT = (
    r"(?:modern|golden|silver|bronze|age|sealed|constructed|build|game|team|limit|list|army"
    r"|force|standard|format|total|max)"
)
# "Total: 290", "comes to 290", "150+140 = 290"
_TOTAL = re.compile(
    r"(?i)(?:(?:for )?(?:a )?(?:(?:grand|team|force|points?|pts|final|sub) ?)?"
    r"(?:total(?:l?ing|s)?|sum|ttl|tot\.?)(?: (?:points?|pts|cost|value|of|is|team|build))*"
    r"|(?:(?:that|which|it) )?(?:comes|adds up) to|that(?:['’]?s| is| makes)|altogether|in all"
    rf"|points? (?:used|spent)|(?:team|force) points"
    rf"|(?:\d++ ?\+ ?)*+\d*+ ?=){_IS}{_AMOUNT}(?![\d+*])"
)
# The end of "Thor 150, Wasp 40, totalling 190 points."
CLOSING_TOTAL = re.compile(
    r"(?i)(?:,? (?:for )?(?:a )?total(?:l?ing)?\b\D{1,9}|,? for (?=\d+ total)| ?= ?)"
    r"(?P<points>\d{1,6})[^\d=]{0,9}$"
)
# "Build total: 300", "Modern 300"
_BUILD = re.compile(
    r"(?i)(?:build(?: total| size| limit)?|points? (?:limit|cap|build)|limit|format|modern"
    rf"|(?:modern|golden|silver|bronze) age){_IS}{_AMOUNT}(?: ?/ ?\d+)?(?: ?{UNIT})?$"
)
# "290", "290/300", "300 Point Modern Age", "290 points and 3 re-rolls"
_POINTS = re.compile(
    rf"(?i)(?:(?:points?|pts|cost){_IS})?{_AMOUNT}(?: ?(?:/|of|out of) ?{_AMOUNT})?"
    rf"(?:[ -]?{UNIT})?(?:[ ,–(-]++{_FORMAT})*+(?:,? (?:and|with|exactly|even|on the (?:nose|dot)"
    r"|in total|used|\(?\d+ (?:actions|figures|figs|characters))\b.*)?"
)

# "Cosmic Rod (object)", "equipped to Thor", "avS101"
FEAT_MARK = re.compile(
    rf"(?i:(?:[(\[]|[-–\t] ?)(?:{EQUIPMENT_KINDS}|object|item|relic|equip|terrain)"
    r" ?(?:[)\]\t–-]|$))"
    r"|(?i:\b(?:equipped|assigned|attached) (?:to|on|by) )"
    # The collector's number of an object or a feat has a letter.
    r"|(?<!\S)(?:[a-z\d]{1,8}(?:S|F|R|BF)|#?[SsF]|ATA|\w*ID-)\d{3}\b|^ID\b"
)


def label_of(text: str) -> tuple[Section | None, str]:
    """The section that a line such as "Sideline: Chthon" names, and the rest of the line."""
    found = _LABEL.match(text)
    return (cast(Section, found.lastgroup), text[found.end() :].strip()) if found else (None, "")


def amount_of(text: str) -> tuple[Literal["total", "build", "points"], int] | None:
    """If the line has points and no figure, return what they are said to be, and how many."""
    plain = re.sub(r"^(\d+)[)\]]", r"\1", text.strip("^()[]{}.!*_ \t")[:200])
    if found := _TOTAL.match(plain):
        return "total", int(found[1].replace(",", ""))
    if found := _BUILD.match(plain):
        points = int(found[1].replace(",", ""))
        return "total" if points % 50 else "build", points
    if found := _POINTS.fullmatch(plain):
        # "290/300" is a total, but "Points: 100/50" gives a dial's costs.
        out_of = found[2] and not plain.startswith("Points:")
        stated = out_of or "total" in plain.lower()
        return "total" if stated else "points", int(found[1].replace(",", ""))
    return None
