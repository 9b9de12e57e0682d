"""Whatever state random play reaches, its screen shows it whole."""

import random
import re

import pytest

from heroclix_solo.engine import api
from heroclix_solo.game.session import Game
from heroclix_solo.ui.messages import Show
from heroclix_solo.ui.widgets.choice_list import ChoiceList
from tests.support import battle_beginning, campaign_beginning, rules_with
from tests.ui.play.seated import seated
from tests.ui.screens.driving import driven

SIZES = [(80, 24), (80, 24), (100, 32), (140, 45)]
LONG = "'The Extraordinarily Long-Named 東京 League of Gentlemen and Ladies' 40 leadership"
NAMES = ("Team Commissioner Gordon", "The Sinister Syndicate", "Gotham City Police", "Hydra")


def beginning(seed, luck):
    sides = 2 + seed // 2 % 7
    if seed % 2:
        rules = rules_with(
            preset=luck.choice(["book", "fast", "endless", "turf"]), weather=seed % 3 == 0
        )
        return campaign_beginning(sides, luck.randrange(sides), rules)
    forces = [f"{LONG}, Thug 6 x{luck.choice([1, 3, 12, 40])}, Who ?" for _ in range(sides)]
    return battle_beginning(*forces, turns=luck.choice([None, 3]), mustering=seed % 4 == 0)


def random_move(game, luck):
    menus = [m for m in (*game.prompt.menus, *api.table_menus(game.state)) if m.listed]
    moves = [c.move for c in luck.choice(menus).legal() if not c.takes] if menus else []
    return luck.choice(moves) if moves and luck.random() < 0.3 else ()


async def views(player, luck, moves):
    """Stops at each screen that play brings up, and now and then at the teams."""
    router = player.app.router
    for _ in range(moves):
        for tab in [None, "teams"] if luck.random() < 0.15 else [None]:
            player.app.post_message(Show(tab))
            await player.app.settled()
            await player.app.wait_for_refresh()
            yield player.screen, router.game.prompt and router.game.prompt.kind, player.text
        for _ in range(luck.randint(1, 5)):
            if router.game.prompt is None:
                return
            router.game.play(*random_move(router.game, luck))


@pytest.mark.parametrize("seed", range(14))
@driven
async def test_every_screen_fits_the_terminal_and_shows_its_cursor(tmp_path, quick_disk, seed):
    luck = random.Random(seed)
    game = Game.start(beginning(seed, luck), tmp_path, seed, source="practice")
    async with seated(game, size=luck.choice(SIZES)) as player:
        async for where in views(player, luck, 25):
            assert player.app.screen.query_one("#window").max_scroll_y == 0, where
            assert "? Help" in player.lines[-1], where
            if isinstance(player.app.focused, ChoiceList):
                assert "▌" in player.text, where


@pytest.mark.parametrize("sides", [2, 3, 4])
@pytest.mark.parametrize("kind", ["battle", "campaign"])
@driven
async def test_no_word_is_cut_short(tmp_path, quick_disk, kind, sides):
    """With names such as real figures have, and the teams that are named after them."""
    police = "'Commissioner Gordon' 25 leadership, 'Gotham Policeman' 12 x3, 'Checkmate Medic' 17"
    start = (
        battle_beginning(*[police] * sides)
        if kind == "battle"
        else campaign_beginning(sides, sides - 1)
    )
    game = Game.start(start, tmp_path, sides, source="practice")
    for side, name in zip(api.sides(game.state), NAMES, strict=False):
        game.play("rename", side, name)
    async with seated(game) as player:
        async for where in views(player, random.Random(1), 20):
            # In a list, an ellipsis says that the row leads to another.
            items = (item for each in player.app.screen.query(ChoiceList) for item in each.items)
            leading_on = {word for item in items for word in str(item.label).split()}
            assert set(re.findall(r"\S+…", player.text)) <= leading_on, where
