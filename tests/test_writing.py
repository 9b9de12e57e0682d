"""No command or screen replaces a player's file unasked.

The first test fails when a module begins to write files. List it here, and if the player can name
the file that it writes, add that command or screen to the walks below.
"""

import ast
import re
from pathlib import Path

import pytest

import heroclix_solo
from heroclix_solo.engine.figures import Entry
from heroclix_solo.files.collection import collection_path, save_collection
from heroclix_solo.files.kept_forces import kept_forces
from heroclix_solo.files.saves.listing import save_paths
from heroclix_solo.ui.app import HeroclixApp
from tests.cli.running import lists, run
from tests.support import battle
from tests.ui.screens.driving import driven, playing

MINE = b"Name,Points\nThor,150\n"
WRITING_CALL = re.compile(
    r"""(write_(whole|bytes|text|export|starter)|SaveFile\.create|keep_force|shutil\.\w+)\("""
    r"""|(\w+\.)*open\((\w+, )?'([wax]|r\+)"""
)
WRITE_THEIR_OWN_FILES = {
    "cli/crash.py",
    "files/atomic.py",
    "files/backups.py",
    "files/collection.py",
    "files/kept_forces.py",
    "files/memory.py",
    "files/played.py",
    "files/record.py",
    "files/saves/cache.py",
    "files/saves/writing.py",
    "files/travellers.py",
    "ui/app.py",
}
WRITE_WHERE_THE_PLAYER_SAYS = {
    "cli/commands.py",
    "files/rules/starter.py",
    "files/saves/shelf.py",
    "game/exporting.py",
    "game/session.py",
    "simulate/__init__.py",
    "ui/screens/base/settings.py",
    "ui/screens/library/collection.py",
    "ui/screens/log/screen.py",
    "ui/screens/start/editing.py",
}


def writes(path):
    calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
    names = ((ast.unparse(call.func), call) for call in calls)
    return any(
        WRITING_CALL.search(ast.unparse(call) if name.endswith("open") else f"{name}(")
        for name, call in names
    )


def test_every_module_that_writes_a_file_is_accounted_for():
    package = Path(heroclix_solo.__file__).parent
    found = {path.relative_to(package).as_posix() for path in package.rglob("*.py") if writes(path)}
    assert found == WRITE_THEIR_OWN_FILES | WRITE_WHERE_THE_PLAYER_SAYS


@pytest.fixture
def mine(tmp_path):
    """A file of the player's, which must come through unchanged."""
    (path := tmp_path / "mine.csv").write_bytes(MINE)
    yield path
    assert path.read_bytes() == MINE


@pytest.fixture
def save(tmp_path):
    game = battle("Ace 30", "Zed 40", folder=tmp_path, own_hands=False).game
    game.close()
    return game.path


@pytest.mark.parametrize(
    "command",
    [
        "battle RED BLUE --plain --save",
        "battle --surprise --plain --save",
        "campaign --plain --save",
        "war --plain --save",
        "simulate --save",
        "log SAVE --format csv --output",
    ],
)
def test_a_command_refuses_a_file_that_is_there(tmp_path, mine, save, command):
    red, blue = lists(tmp_path)
    words = [{"RED": red, "BLUE": blue, "SAVE": save}.get(word, word) for word in command.split()]
    done = run(*words, mine)
    assert done.status != 0
    assert "already" in done.err


async def refuses(player, path):
    await player.answer(path)
    return "already exists" in player.words


@driven
async def test_the_collections_export_refuses_a_file_that_is_there(tmp_path, mine):
    save_collection(collection_path(tmp_path), [Entry("Wasp", (40,))])
    async with playing(tmp_path, "f", "ctrl+e") as player:
        assert await refuses(player, mine)


@driven
async def test_the_logs_export_refuses_a_file_that_is_there(tmp_path, mine, save):
    async with playing(tmp_path, "enter", "4", "e", app=HeroclixApp) as player:
        while player.screen == "Pick":
            await player.press("enter")
        assert await refuses(player, mine)


@driven
async def test_a_starter_rule_file_refuses_a_file_that_is_there(tmp_path, mine):
    async with playing(tmp_path, "b", "ctrl+t") as player:
        await player.choose("Starter file")
        assert await refuses(player, mine)


@driven
async def test_a_kept_force_is_replaced_only_after_asking(tmp_path):
    async with playing(tmp_path, "b") as player:
        for figures in ("Hulk 147\nToad 20", "Wasp 40\nImp 9"):
            await player.paste(figures)
            await player.press("shift+tab", "ctrl+o", "k")
            await player.answer("Gang")
        assert "already kept" in player.words
    (force,) = kept_forces(tmp_path, [])
    assert [entry.name for entry in force.entries] == ["Hulk", "Toad"]


@driven
async def test_a_game_that_is_copied_or_renamed_takes_no_other_files_place(tmp_path, save):
    (taken := tmp_path / "mine.toml").write_bytes(MINE)
    async with playing(tmp_path, "s") as player:
        for key in ("r", "c"):
            await player.press(key)
            await player.answer("Mine")
    assert taken.read_bytes() == MINE
    assert {path.stem for path in save_paths(tmp_path)} == {"mine", "mine-2", "mine-3"}
