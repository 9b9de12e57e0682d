"""Random forces in random mixes of notations: each reads back right, or names a line in doubt."""

import os

from attrs import define
from hypothesis import given, settings
from hypothesis import strategies as st

from heroclix_solo.engine.figures import RANKS, Entry
from heroclix_solo.files.lists.reading import by_name
from tests.files.lists import read_list

seeded = settings(
    derandomize=True, deadline=None, max_examples=int(os.environ.get("FUZZ_EXAMPLES", "150"))
)

NAMES = [
    *("Thor", "Iron Man", "Ms. Marvel", "Spider-Man 2099", "Ra's al Ghul", "3-D Man", "X-23"),
    *("Professor X", "Red Skull", "S.H.I.E.L.D. Agent", "AIM Agent", "Cloak & Dagger", "Araña"),
    *("Bob, Agent of Hydra", "Iron Man Mk 42", "Thug", "The Leader", "Superboy Prime"),
]
HARD_NAMES = ["Brainiac 5", "Agent 47", "KC Flash", "Amanda, Spymaster", "Earth 2 Flash"]
FIGURES = [
    "{name} {cost}",
    "{name} ({cost})",
    "{name} - {cost} pts",
    "{name}, {cost} points.",
    "{name} @ {cost}",
    "{name} [Origin 042] {cost}",
    "{name} (Armor Wars) {cost}",
    "av012b {name} {cost}",
    "AVAS 031 {name} - {cost}",
    "{cost} {name}",
    "{cost} pts - {name}",
    "**{name}** {cost}",
]
RANKED = ["{rank} {name}", "{word} {name}", "{name} ({rank})", "{name} [{word}]"]
COPIES = ["{copies}x {line}", "{line} x{copies}", "{line} (x{copies})"]
FEATS = ["{line} + {feat}", "{line} w/ {feat}", "{line}\n+ {feat}", "{line}\n      {feat}"]
FEAT_COSTS = {"Protected": 8, "Cosmic Rod": 12, "Godslayer": 10, "Utility Belt": 14}
OPENINGS = [
    "Title: Night Shift",
    "Night Shift\n",
    "May 2, 2010",
    "Here is what I ran:",
    "300 Modern",
]
SIDELINES = [
    "Sideline: Hulk, Toad",
    "\nSideline\n- Hulk 200\n- Toad 22",
    "Sideline: Hulk 200 and Toad 22",
]
CLOSINGS = ["Map: Bridge", "Tarot: The Star, 3 of Cups", "\nAny thoughts?", "Avengers theme +3"]
TOTALS = ["= {} points", "Total: {}", "({} points.)"]
HARD_FEATS = {"Sky Sled": 20, "Omnibot": 30}


@define
class Written:
    text: str
    figures: list[tuple]
    total: int
    sideline: list[str]


@st.composite
def lists(draw, names=NAMES, feats=FEAT_COSTS, mixed=False):
    def pick(options):
        return draw(st.sampled_from(options))

    def maybe(options):
        return [pick(options)] if draw(st.booleans()) else []

    notation, bullet = pick(FIGURES), pick(["", "", "- ", "• "])
    lines, figures, total = maybe(OPENINGS), [], 0
    for _ in range(draw(st.integers(2, 7))):
        name, cost = pick(names), draw(st.integers(16, 199))
        rank, copies, borne = pick([None, None, *RANKS]), pick([1, 1, 1, 2, 3]), 0
        ranked = pick(RANKED).format(name=name, rank=rank, word=RANKS[rank]) if rank else name
        line = (pick(FIGURES) if mixed else notation).format(name=ranked, cost=cost)
        if copies > 1:
            line = pick(COPIES).format(line=line, copies=copies)
        elif cost > 30 and draw(st.booleans()):
            feat = pick(list(feats))
            borne = feats[feat]
            line = pick(FEATS).format(line=line, feat=f"{feat} {borne}")
        lines.append(bullet + line)
        figures.append((name, rank, cost, copies, borne))
        total += (cost + borne) * copies
    lines += (line.format(total) for line in maybe(TOTALS))
    sideline = maybe(SIDELINES)
    text = "\n".join(lines + sideline + maybe(CLOSINGS))
    return Written(text, figures, total, ["Hulk", "Toad"] if sideline else [])


def as_read(text, reading):
    figures = [(e.name, e.rank, e.points, e.copies, e.feats) for e in reading.entries]
    return Written(text, figures, reading.total, [entry.name for entry in reading.sideline])


@seeded
@given(lists())
def test_a_clean_list_reads_right_with_no_warning(written):
    reading = read_list(written.text)
    assert (as_read(written.text, reading), reading.warnings) == (written, ())


@seeded
@given(lists(NAMES + HARD_NAMES, FEAT_COSTS | HARD_FEATS, mixed=True))
def test_any_mix_reads_right_or_names_a_line(written):
    reading = read_list(written.text)
    assert as_read(written.text, reading) == written or any(line.warning for line in reading.lines)


@seeded
@given(lists(NAMES + HARD_NAMES, mixed=True))
def test_the_collection_settles_every_name(written):
    reading = read_list(written.text, owned=by_name(map(Entry, NAMES + HARD_NAMES)))
    assert (as_read(written.text, reading), reading.warnings) == (written, ())


def test_a_total_does_not_settle_a_name_that_ends_in_its_own_cost():
    reading = read_list("Thor 16\nAgent 47 (47)\n= 63 points")
    assert [bool(line.warning) for line in reading.lines] == [False, True, False]
