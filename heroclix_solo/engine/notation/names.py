"""What a name looks like: equipment, a person, a group, a phrase, or a set's abbreviation."""

import re

from heroclix_solo.engine.text import identity

# Costs, in points, by which equipment is told from a figure.
SURE_EQUIPMENT = 15  # few figures cost so little
LIKELY_EQUIPMENT = 25  # most equipment costs no more
DEAREST_EQUIPMENT = 40  # none costs more
SURE_COST = 20  # a smaller number may be a name's, as in Agent 13

EQUIPMENT_KINDS = (
    r"feats?(?: cards?)?|ata|(?:additional )?team abilit(?:y|ies)|(?:id|team[ -]up) cards?"
    r"|equipment|(?:special|heavy|light) object|resource(?! man)"
)
_EQUIPMENT = re.compile(
    rf"(?i)\b(?:{EQUIPMENT_KINDS}|utility belt|infinity gauntlet|power battery|power plant"
    r"|book of the skull|(?:soul|space|mind|time|power|reality) (?:gem|stone)|corps\.? ring)\b"
    r"|(?-i:(?<=\w )ID$)"
)
# Feats that lists often give with nothing to mark them, and that no figure is called.
_FEATS = frozenset(
    """protected unstoppable fortitude icwo incontactwithoracle armorpiercing pounce nanobots
    opportunist loner doubletime brillianttactician automaticregeneration trickshot submerged
    alias repulsorshield nanoarmor luckybreak movethrough stunningblow shakeoff saboteur
    heightenedreflexes inspiringcommand lifemodeldecoy largeobject flashbang extendedrange
    camouflage vendetta swingline dissent insideinfo insideinformation haymaker taunt ripitup
    toxicburst mentalblock mentalshields contingencyplan vampirism compel tactics passenger pummel
    entangle knockdown novablast divebomb coordination siphonpower telekineticreach sidestep
    thwart rally endurance damageshield forcefield runningstart elitesniper outsmart
    mjolnir exospex symbiote boxingring avengersroundtable""".split()  # noqa: SIM905
)
# Names that sound like an object: Cosmic Rod, Lasso of Truth.
_THING = re.compile(
    r"(?i)\w (?:ring|belt|gem|sword|blade|hammer|axe|bow|gun|rod|shield|armou?r|suit|cloak|cape"
    r"|helm(?:et)?|gloves?|gauntlets?|boots|arms?|legs?|torso|watch|cube|orb|serum|battery)s?$"
    r"|^(?:ring|sword|cloak|lasso|helm(?:et)?|eye|book|staff|wand|orb|lab) of "
)
# Names that can only be a person's: Doctor Doom, Iron Man, Agent 13.
PERSON = re.compile(
    r"(?i)^(?:captain|capt|doctor|dr|mister|mrs?|ms|miss|professor|lady|kid|agent|aunt)\b"
    r"|\b(?:man|woman|girl|boy|lad|lass|agent|thug|henchman|lackey|medic|trooper|soldier|officer"
    r"|operative|ninja|warrior|\d+)$"
)
# The word that makes a name a team's: Doom Patrol, Sinister Six, Birds of Prey.
GROUP = (
    r"(?:league|society|squad(?:ron)?|brotherhood|corps|crew|gang|family|patrol|club|syndicate"
    r"|alliance|cabal|flight|avengers|defenders|x-men|x-force|x-factor|titans|outsiders|knights"
    r"|guardians|heroes|villains|mutants|warriors|rogues|invaders|inhumans|champions"
    r"|thunderbolts|marauders|runaways|ultimates|allies|enemies|foes|friends|guys|jla|jsa"
    r"|(?<=\w )(?:four|five|six|seven)|(?:masters|legion|birds|agents|sons)(?= of))"
)
EPITHET = re.compile(  # what follows a comma within one name
    r"(?:[JS]r|Inc|I+)\b|the |(?:Agent|Son|Herald|Lord|King|Queen|God|Prince|Master) of |Sorcer"
)
OPENING_WITH_A_RARITY = ("prime sentinel", "chase stein")
BEFORE_A_LETTER = ("mk", "mark", "citizen", "mr", "mister", "dr", "doctor")  # Mark V is no Veteran

# The small words that a name may have: Ra's al Ghul, Man in Black.
_LINKS = "of|the|and|a|in|on|al|von|van|de|du|la|el|with|to"
_SMALL_WORD = re.compile(rf"(?<!\S)[“\"]?(?!(?:{_LINKS})(?!\S))[a-z][^\sA-Z]*+(?!\S)")
# Words that only a sentence has.
TELLING_WORDS = (
    "i|my|we|you|your|is|was|were|are|this|that|it|they|have|had|any|what|here|thanks|thoughts"
    "|will|would|should|used|played|went|please"
)
# Words that join a sentence together, and that no figure is called by.
JOINING_WORDS = (
    "also|then|plus|but|so|or|as|at|for|from|by|with|to|too|maybe|probably|finally|lastly|next"
    "|both|some|another|again|just|only|not|no|if|because|when|which|there|these|those|our|their"
    "|his|ran|took|got|pulled|added|using|running|playing|including|yes|ok|okay|oh|well|lol"
)
# Each line is a sign that a name was cut in the wrong place, or holds more than a name.
_NOT_PLAIN = re.compile(
    rf"""
      [!?;:…=<>{{}}\[\]()@*_~^%$\\] | ^[^\w"“] | [-,/&]$     # punctuation
    | \S[/&]\.?\ | -\ | ^\S+\ [/&-]\w                          # a join that is badly made
    | \b(?!Capt|Det|Prof|Corps|Mrs|Sgt|Gen|Col|Maj|Inc)[A-Za-z]{{3,}}\.(?:\ |$)   # a sentence's end
    | /.*/ | (?<!^Cloak)\ [Aa]nd\                           # several names
    | [A-Za-z][a-z]\d | ^[A-Za-z]{{2,6}}\d{{3}} | ^[A-Z]-\d{{3}}\     # a cost or a set's code
    | (?<!Mk)(?<!Mk\.)(?<!Mark)(?<!No\.)                    # a number that is no model's,
      \ (?:[2-9]\d|\d{{3}}|1\d(?=\ )|[5-9](?=\ ))\b         # and so perhaps a cost
    | \w\ [REV]\ [A-Z]                                      # the rank of another figure
    # a word of a sentence, though not the Will of Will Payton
    | (?i:(?<!\S)(?!will\ |it\b)(?:{TELLING_WORDS}|{JOINING_WORDS})(?![\w.-]))
    | (?:^|\ )(?i:{_LINKS})$ | ^(?:{_LINKS}|And|An?|On|In)\ (?<!the\ )    # a loose end
    | (?:\S+\ ){{6}} | (?:[A-Z][^\s,:]*\ ){{4}}[A-Z]          # too many words
    """,
    re.VERBOSE,
)
_MIXED_CASE = re.compile(r"[A-Z]{1,2}[a-z]{1,2}[A-Z]{1,2}|[A-Za-z]{2,6}\d\d")  # HoT, DC75
# Capitals before a name, unless they are an agency's or stand before a job.
_INITIALS = re.compile(
    r"(?!(?:AIM|SCU|GCPD|NYPD|DEO|HDC|HIVE|HYDRA|SWAT|SWORD|OMAC|MODOK|USA?|UNSC|DR|MR|MS) )"
    r"[A-Z][A-Z&]{1,4} (?!(?:Agent|Trooper|Soldier|Officer|Medic|Sniper|Guard|Marine|Ninja)$)"
    r"(?=[A-Z].*[a-z])"
)
# The abbreviations of sets that are written in capitals alone.
_SETS = frozenset(
    """IC HT CT XP CJ CM MM M&M UL LG FF AW CD SN SV SI AA AV JL CR BB WS GSX GG CW NML
    SLOSH DOFP AOU AVAS SMWW WF UXM TMT XXS ADW CAAV""".split()  # noqa: SIM905
)
_SET_TITLE = re.compile(  # sets are called after stories
    r"(?i)\w (?:wars?|challenge|invasion|mayhem|assault|asylum|forces|finest|justice)$"
    r"|^(?:war|age|days|rise|hammer|web|streets) of "
    r"|^(?:origin|hypertime|xplosion|unleashed|crisis)$"
)


def is_equipment(name: str, cheap: bool = False) -> bool:
    """A name such as Cosmic Rod is equipment's if it is `cheap`, as Power Ring the figure is not.

    Pass only a name: in "Thanos (Infinity Gauntlet)" the same words are a set's.
    """
    is_thing = cheap and _THING.search(name)
    return identity(name) in _FEATS or bool(is_thing or _EQUIPMENT.search(name))


def is_group(name: str) -> bool:
    """Justice Society and Masters of Evil are groups."""
    return bool(re.search(rf"(?i)(?<![\w-]){GROUP}(?: (?:of|for) .*)?$", name))


def is_set_title(name: str) -> bool:
    """Secret Wars is one. A group's name counts too, as it is seldom a figure's."""
    return name in _SETS or bool(_SET_TITLE.search(name)) or is_group(name)


def small_words(name: str) -> int:
    """How many words lack a capital, not counting the links that any name may have."""
    return len(_SMALL_WORD.findall(name))


def is_title(text: str) -> bool:
    return text[:1].isupper() and not small_words(text)


def is_plain(name: str) -> bool:
    """Whether it looks like one figure's name and nothing more, whatever its capitals."""
    has_second_name = ", " in name and not EPITHET.match(name.partition(", ")[2])
    return not (has_second_name or _NOT_PLAIN.search(name) or opens_with_initials(name))


def is_sentence(text: str) -> bool:
    small = small_words(text)
    if len(text.split()) > 12 or small > (4 if text.islower() else 2):
        return True
    return small > 0 and bool(re.search(rf"(?i)(?<!\S)(?:{TELLING_WORDS})(?![\w-])|\?$", text))


def opens_with_initials(name: str) -> bool:
    """The initials of IC Wolverine may be a set's. Those of AIM Agent are known not to be."""
    return bool(_INITIALS.match(name))


def opens_with_a_set(name: str) -> bool:
    word, _, rest = name.partition(" ")
    mixed = _MIXED_CASE.fullmatch(word) and rest[:1].isupper()
    return bool(mixed) or (word in _SETS and opens_with_initials(name))
