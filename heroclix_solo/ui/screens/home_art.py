"""The picture on the home screen: the muster deck, a turned card, and the dice."""

from collections.abc import Sequence

from textual.content import Content

from heroclix_solo.ui.theme import ACCENT, MUTED, side_style
from heroclix_solo.ui.widgets.dice import die
from heroclix_solo.ui.widgets.fitted import Fitted
from heroclix_solo.ui.widgets.letters import big
from heroclix_solo.ui.widgets.text import ends, styled

LARGE = 17  # lines


class HomeArt(Fitted):
    """39 by 10, or 60 by 17."""

    def lines(self, width: int, height: int) -> Sequence[Content]:
        five, three = (die(face, ACCENT) for face in (5, 3))
        if height < LARGE:
            return _beside(_deck(10, 10), _card(16, 10), [*five, *three])
        order: list[Content | str] = ["", styled("Order 6 · FREE HAND", ACCENT)]
        order += [styled("higher die 5, +1 Leadership", MUTED), "", ""]
        margin = ["   "] * 5
        cards = _beside(_deck(19, 12), [" "] * 12, _card(34, 12))
        return [*cards, *_beside(margin, five, three, [""] * 5, order)]


def _beside(*blocks: Sequence[Content | str]) -> list[Content]:
    return [Content(" ").join(parts) for parts in zip(*blocks, strict=True)]


def _deck(width: int, height: int) -> list[Content]:
    inside = width - 2
    back = ["░" * inside] * (height - 2)
    back[len(back) // 2] = " ★ ".center(inside, "░")
    rows = [f"╭{'─' * inside}╮╮╮", *(f"│{row}│││" for row in back), f"╰{'─' * inside}╯╯╯"]
    return [styled(row, side_style("s1")) for row in rows]


def _card(width: int, height: int) -> list[Content]:
    edge, inside = side_style("s2"), width - 4
    name = big("KINGPIN", edge, inside, 3)
    spare = height - 4 - len(name)
    face = [
        ends(styled("Rookie", MUTED), styled("24", edge), inside),
        *[Content()] * (spare // 2),
        *name,
        *[Content()] * (spare - spare // 2),
        styled("★ Leadership", ACCENT),
    ]
    return [
        styled(f"╭{'─' * (width - 2)}╮", edge),
        *(Content.assemble(("│ ", edge), _centred(row, inside), (" │", edge)) for row in face),
        styled(f"╰{'─' * (width - 2)}╯", edge),
    ]


def _centred(row: Content, width: int) -> Content:
    return row.pad_left((width - row.cell_length) // 2).truncate(width, pad=True)
