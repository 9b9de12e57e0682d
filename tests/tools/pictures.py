"""Makes the README's pictures from the running app: python -m tests.tools.pictures"""

import asyncio
import html
import os
import tempfile
from pathlib import Path

from heroclix_solo.game.demo import demo_campaign
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import read_offers
from heroclix_solo.game.surprise import deal_battle
from tests.support import rules_with
from tests.ui.play.seated import seated
from tests.ui.staging import STAGES

ASSETS = Path(__file__).parents[2] / "assets"
W, H = 10, 20
# Blocks and borders are drawn as shapes, so that no reader's font can leave gaps in them.
BLOCKS = {"█": (0, H), "▀": (0, H // 2), "▄": (H // 2, H // 2)}
BORDERS = {"─": "m0 10h10", "│": "m5 0v20", "╭": "m10 10q-5 0-5 5v5", "╮": "m0 10q5 0 5 5v5",
           "╰": "m5 0v5q0 5 5 5", "╯": "m5 0v5q0 5-5 5"}  # fmt: skip


def svg(strips):
    papers, shapes, lines, words = {}, {}, {}, []
    for row, strip in enumerate(strips):
        x, y = 0, row * H
        for text, style, _ in strip.simplify():
            colours = (style.color or style.bgcolor, style.bgcolor)
            ink, paper = (each.get_truecolor().hex for each in colours)
            width = W * len(text)
            papers.setdefault(paper, []).append(f"M{x} {y}h{width}v{H}h-{width}z")
            letters = []
            for at, letter in zip(range(x, x + width, W), text, strict=True):
                if letter in BLOCKS:
                    top, height = BLOCKS[letter]
                    shapes.setdefault(ink, []).append(f"M{at} {y + top}h{W}v{height}h-{W}z")
                elif letter in BORDERS:
                    lines.setdefault(ink, []).append(f"M{at} {y}{BORDERS[letter]}")
                elif letter != " ":
                    letters.append((str(at), html.escape(letter)))
            if letters:
                xs, shown = zip(*letters, strict=True)
                bold = ' font-weight="bold"' * bool(style.bold)
                place = f'x="{" ".join(xs)}" y="{y + 15}"'
                words.append(f'<text {place} fill="{ink}"{bold}>{"".join(shown)}</text>')
            x += width
    fills = [*papers.items(), *shapes.items()]
    size = f'width="{x}" height="{len(strips) * H}" viewBox="0 0 {x} {len(strips) * H}"'
    font = 'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16"'
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>',
        *(f'<path fill="{c}" shape-rendering="crispEdges" d="{"".join(d)}"/>' for c, d in fills),
        *(f'<path fill="none" stroke="{c}" d="{"".join(d)}"/>' for c, d in lines.items()),
        *words,
        "</svg>\n",
    ])  # fmt: skip


def against_the_app(folder):
    """A surprise battle, at a full plan of the app's."""
    settings = Settings(rules_with(opponent=True), "practice", seed=3, scenario="heist")
    game = deal_battle(folder, read_offers(folder, settings, []), settings).start(folder)
    while not (game.battle.turn and game.battle.turn.plan and game.battle.turn_number > 6):
        game.play()
    game.play("ko", game.battle.of("s1", "map")[-1].figure.id)
    game.play("objective", "s1")
    return game


PICTURES = {
    "deck": (STAGES["deck"], (80, 24)),
    "tracker": (against_the_app, (80, 24)),
    "map": (demo_campaign, (120, 36)),
}


async def main():
    for name, (stage, size) in PICTURES.items():
        with tempfile.TemporaryDirectory() as folder:
            async with seated(stage(Path(folder)), size=size) as player:
                picture = svg(player.app.screen._compositor.render_strips())
        (ASSETS / f"{name}.svg").write_text(picture, encoding="utf-8")


if __name__ == "__main__":
    os.environ["COLORTERM"] = "truecolor"
    asyncio.run(main())
