"""Files that change behind a game's back, and a game that has to move."""

import os

import pytest

from heroclix_solo.files import played
from heroclix_solo.files.backups import backups_of, occasion_of
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.saves import shelf, writing
from heroclix_solo.files.saves.listing import deleted_games, latest, save_paths
from heroclix_solo.files.saves.reading import read_save
from heroclix_solo.files.saves.writing import SaveChanged
from heroclix_solo.game.figures import catalogue_for
from heroclix_solo.game.recap import recap
from heroclix_solo.game.session import Game
from tests.support import battle, battle_beginning


@pytest.fixture
def table(tmp_path, quick_disk, monkeypatch):
    monkeypatch.setattr(played, "user_state_path", lambda *_, **__: tmp_path / "state")
    folder = tmp_path / "saves"
    table = battle("Ace 30, Imp 9", "Zed 40", folder=folder, own_hands=False, combat_events=False)
    return table.play(*["next"] * 6, "note mine")


CHANGES = {
    "longer": lambda data: data.replace(b'"mine"', b'"theirs"'),
    "shorter": lambda data: data.replace(b'"mine"', b'"it"'),
    "as long": lambda data: data.replace(b'"mine"', b'"ours"'),
}


@pytest.mark.parametrize("long", [0, 2**20])
@pytest.mark.parametrize("change", CHANGES)
def test_a_swapped_save_is_noticed_and_can_be_reopened(table, monkeypatch, change, long):
    monkeypatch.setattr(writing, "LONG", long)
    game, path = table.game, table.game.path
    ours, times = path.read_bytes(), path.stat()
    (swap := path.with_name("swap")).write_bytes(theirs := CHANGES[change](ours))
    os.utime(swap, ns=(times.st_atime_ns, times.st_mtime_ns))
    swap.replace(path)
    with pytest.raises(SaveChanged, match=r"changed by another program.*Reopen"):
        table.play("next")
    assert path.read_bytes() == theirs
    table.play("reopen", "next")
    assert game.history.notes[1].text != "mine"
    assert game.narrator.history is game.history
    assert read_save(path).history.state == game.state
    assert ours in [backup.read_bytes() for backup in backups_of(path)]


def test_a_save_that_is_put_back_as_it_was_plays_on(table, monkeypatch):
    monkeypatch.setattr(writing, "LONG", 0)
    path = table.game.path
    (swap := path.with_name("swap")).write_bytes(path.read_bytes())
    swap.replace(path)
    assert table.play("next").state == read_save(path).history.state


def test_a_save_that_was_ruined_is_not_reopened_and_the_game_can_be_kept(table):
    table.game.path.write_bytes(b"ruined")
    with pytest.raises(BadFile, match="not a saved game"):
        table.game.reopen()
    table.game.save_elsewhere(table.game.folder)
    assert table.play("next").state == read_save(latest(table.game.folder).path).history.state


@pytest.mark.parametrize("unwritable", [[], ["saves"], ["saves", "state"]])
def test_continue_finds_a_game_that_went_on_in_another_folder(table, tmp_path, unwritable):
    game, folder = table.game, table.game.folder
    os.utime(game.path, (0, 0))
    if "saves" in unwritable:
        (folder / played.FILE_NAME).unlink()
        (folder / played.FILE_NAME).mkdir()
    if "state" in unwritable:
        (tmp_path / "state").touch()
    game.save_elsewhere(other := tmp_path / "other")
    (other / "settings.toml").write_bytes(b"no = 'save'")
    if "state" in unwritable:
        assert str(game.path) in game.take_notices()[0]
    else:
        assert folder not in played._unwritten  # so it holds on another day too
    assert latest(folder).path == game.path
    assert len(save_paths(folder)) == 2
    game.close()
    shelf.delete_save(game.path)
    assert [listing.path for listing in deleted_games(folder)] == [game.path]


def test_a_quick_battle_is_backed_up_as_it_goes_and_at_its_end(table):
    while table.battle.turn_number < 6:
        table.play("next")
    table.play("give-up s2", "confirm")
    backups = backups_of(table.game.path)
    assert list(map(occasion_of, backups)) == ["after the battle", "at turn 5", "at turn 1"]
    assert read_save(backups[0]).history.state == table.state


def test_a_row_that_goes_bad_is_named_and_its_figure_stays_until_it_is_mended(tmp_path):
    def evening(rows):
        source.write_bytes(f"Name,Points\nAce,30\n{rows}".encode())
        catalogue = catalogue_for(str(source), tmp_path, notices := [])
        return {o.entry.name: o.entry.points for o in catalogue.offers.values()}, " ".join(notices)

    source = tmp_path / "mine.csv"
    assert evening("Zed,50\nImp,9") == ({"Ace": 30, "Zed": 50, "Imp": 9}, "")
    for _ in range(2):
        figures, told = evening("Zed,5O\nImp,10")
        assert figures == {"Ace": 30, "Zed": 50, "Imp": 10}
        assert all(word in told for word in ("mine.csv", " 3 ", "5O", "Zed"))
    assert evening("Zed,55\nImp,10") == ({"Ace": 30, "Zed": 55, "Imp": 10}, "")
    assert evening("Imp,10") == ({"Ace": 30, "Imp": 10}, "mine.csv no longer has Zed.")


def test_a_file_cut_anywhere_loses_no_figure_until_the_player_accepts_it(tmp_path, quick_disk):
    def evening(text):
        source.write_text(text)
        entries = catalogue_for(str(source), tmp_path, notices := []).entries
        return {entry.name: entry.points for entry in entries}, " ".join(notices)

    source, whole = tmp_path / "mine.csv", "Name,Points\nAce,30\nZed,150\nImp,9\n"
    everyone, _ = evening(whole)
    for length in range(whole.index("Ace,"), whole.index("Imp")):
        figures, told = evening(whole[:length])
        assert (figures, "copy kept from before" in told) == (everyone, True)
    assert "lacks Imp" in told
    game = Game.start(battle_beginning("A 1", "B 1"), tmp_path, source=str(source))
    assert "lacks Imp" in game.take_notices()[0]
    assert len(game.catalogue.entries) == 3
    game.play("accept-collection")
    assert len(game.catalogue.entries) == 2
    assert game.take_notices()[-1] == "mine.csv is accepted as it now is, with 2 figures."
    game.close()
    assert evening(whole[:length]) == ({"Ace": 30, "Zed": 150}, "")


def test_a_file_cut_inside_its_last_row_changes_no_figure(tmp_path, quick_disk):
    def evening(text):
        source.write_text(text)
        return list(catalogue_for(str(source), tmp_path, notices := []).entries), " ".join(notices)

    source = tmp_path / "mine.csv"
    whole = "Name,Points,Copies,Set,Tags\nAce,30,1,,\nZed,75/150,12,Origin,Mystic\n"
    everyone, _ = evening(whole)
    for length in range(whole.index("Zed"), len(whole) - 1):
        figures, told = evening(whole[:length])
        assert figures == everyone
        assert "Zed" in told
    figures, told = evening(whole.replace("75/150", "15"))  # A row that is ended was edited.
    assert (figures[-1].costs, told) == ((15,), "")


def test_a_path_that_a_save_cannot_hold_is_refused_before_anything_is_written(tmp_path):
    with pytest.raises(BadFile, match="Rename it"):
        Game.start(battle_beginning("A 1", "B 1"), tmp_path, source="caf\udce9.csv")
    assert not list(tmp_path.iterdir())


def test_the_recap_of_an_open_game_has_its_latest_note_and_last_turns(table):
    note, lines = recap(table.play("ko @Imp", "note Ace is in the water").game.path)
    assert (note, len(lines)) == ("Ace is in the water", 2)
    assert "Imp" in lines[-1]
    assert recap(table.game.folder / "missing.toml") == ("", [])
