import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.color import ColorSystem
from textual.color import Color
from textual.content import Content

from heroclix_solo.ui.theme import DARK, LIGHT, colours
from heroclix_solo.ui.widgets.columns import Columns
from heroclix_solo.ui.widgets.dice import die
from heroclix_solo.ui.widgets.letters import big, lettering
from heroclix_solo.ui.widgets.text import details, hanging, initials, shortened

texts = st.text("ab c東é[1", max_size=20)


def text_of(lines):
    return "".join(line.plain for line in lines)


@given(st.lists(st.tuples(texts, texts, texts), min_size=1, max_size=4), st.integers(4, 60))
def test_the_lines_of_a_table_are_equally_wide_and_fit(rows, width):
    columns = Columns(rows)
    widths = {columns.line(row, width).cell_length for row in rows}
    assert len(widths) == 1
    assert max(widths) <= width


@given(st.text("ab c東é[1", max_size=80), st.integers(8, 40), st.integers(0, 4))
def test_wrapping_loses_no_letter_and_overruns_no_edge(text, width, indent):
    lines = hanging(Content.blank(indent), Content(text), width)
    assert text_of(lines).replace(" ", "") == text.replace(" ", "")
    assert max(line.rstrip().cell_length for line in lines) <= width


def test_a_die_has_as_many_pips_as_its_face():
    assert [text_of(die(face, "")).count("●") for face in range(1, 7)] == [1, 2, 3, 4, 5, 6]


def test_no_two_block_letters_look_alike():
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
    assert len(set(map(lettering, letters))) == len(letters)


def test_a_name_that_the_font_cannot_draw_is_shown_as_typed():
    assert text_of(big("東京 Team", "", 60, 5)).strip() == "東京 Team"


@pytest.mark.parametrize(
    ("name", "width", "shown"),
    [
        ("Team Commissioner Gordon", 20, "Commissioner Gordon"),
        ("Team Commissioner Gordon", 18, "C. Gordon"),
        ("Gotham Policeman 12 ★", 18, "G. Policeman 12 ★"),
        ('400 Modern - "Web Slingers" (a theme team)', 18, "Web Slingers"),
        ("Guardians of the Galaxy", 18, "Guardians"),
        ("Sentinelissimo 2", 12, "Sentineli… 2"),
    ],
)
def test_a_long_name_gives_way_by_whole_words_and_keeps_its_number(name, width, shown):
    line = Columns([(name, "KO")]).line((name, "KO"), width + 4)
    assert line.plain.split() == [*shown.split(), "KO"]


def test_a_title_leaves_out_a_whole_detail_that_has_no_room():
    assert details(f"Battle · {'Long v ' * 9}Longer · 300 points", 33) == "Battle · 300 points"


def contrast(*colours):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = Color.parse(colour).normalized
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    darker, lighter = sorted(map(luminance, colours))
    return lighter / darker


@pytest.mark.parametrize("theme", [DARK, LIGHT], ids=["dark", "light"])
def test_every_ink_can_be_read_on_the_page_the_bars_and_the_cursor(theme):
    found = colours(theme)
    sides = (found[f"side-{seat}"] for seat in range(8))
    for ink in (found["muted"], theme.primary, theme.success, theme.error, theme.warning, *sides):
        assert contrast(ink, theme.background) >= 4.5
        for paper in (found["footer-background"], found["cursor"]):
            assert contrast(ink, paper) >= (4.5 if ink == found["muted"] else 3)


@pytest.mark.parametrize("theme", [DARK, LIGHT], ids=["dark", "light"])
@pytest.mark.parametrize(
    ("name", "system"), [("standard", ColorSystem.STANDARD), ("256", ColorSystem.EIGHT_BIT)]
)
def test_territories_are_told_apart_with_few_colours(theme, name, system):
    found = colours(theme, name)
    shown = [theme.background, found["land"], *(found[f"turf-{seat}"] for seat in range(8))]
    assert len({Color.parse(each).rich_color.downgrade(system).number for each in shown}) == 10


def test_initials_are_those_that_players_write():
    names = ("Wheels of Vengeance", "Avengers 60th", "Notorious", "IC", "Zemo's Gang")
    assert [*map(initials, names)] == ["WoV", "A60", "NOT", "IC", "ZG"]


def test_a_name_is_not_made_an_initial_for_the_sake_of_its_brackets():
    assert shortened("Spider-Man (Miles Morales)", 18) == "Spider-Man (Miles…"
    assert shortened("Doctor Octopus (Otto Octavius)", 26) == "D. Octopus (Otto Octavius)"
