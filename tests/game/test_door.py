"""Figures that go through the Dimension Door, from one saved campaign to another."""

import pytest

from heroclix_solo.engine.campaign.events.members import Recruited
from heroclix_solo.files.saves.shelf import copy_save
from heroclix_solo.files.travellers import read_travellers
from heroclix_solo.game import door
from heroclix_solo.game.session import Game
from tests.support import campaign, section

pytestmark = pytest.mark.usefixtures("quick_disk")
SEND = "send #dimension_door @Imp"


def at_the_door(folder, uid, red, blue="Zed 99 leadership", **how):
    holds = {"dimension_door": "t1"}
    return campaign(red, blue, folder=folder, uid=uid, holds=holds, dimension_door=True, **how)


@pytest.fixture
def home(tmp_path):
    """Imp has been KO'd in one battle, which its team won. It is fit, and may now be sent."""
    table = at_the_door(tmp_path, "home", "Ace 30 leadership, Imp 17 E", spare="Elf 5")
    return (
        table.attack("t1", "street-corner t2").result("t1", "ko @Imp").roll(12, 3).until("benefit")
    )


def waiting(folder):
    return sorted(traveller.figure.name for traveller in read_travellers(folder, []))


@section("4.05-door")
def test_a_traveller_is_received_elsewhere_with_its_career_at_full_cost_and_only_once(
    home, tmp_path
):
    home.play(SEND)
    away = at_the_door(tmp_path, "away", "Max 30 leadership", rp=40).until("benefit")
    (choice,) = away.moves("receive")
    career = away.play(choice.id).reopen().happened(Recruited)[-1].traveller
    assert (career.teams, career.battles, career.wins, career.kos) == (("Red",), 1, 1, 1)
    assert (away.roster("t1")["Imp"], away.team("t1").rp) == ("fit", 23)
    assert not away.to_round(2).play("dismiss @Imp").until("benefit").moves("receive")


@pytest.mark.parametrize(
    ("blue", "rp"), [("Zed 99 leadership, IMP 5", 40), ("Zed 9 leadership", 16)]
)
def test_a_traveller_must_be_unique_and_affordable(home, tmp_path, blue, rp):
    home.play(SEND)
    away = at_the_door(tmp_path, "away", "Max 30 leadership", blue, rp=rp).until("benefit")
    (choice,) = away.prompt.menu("receive").choices()
    assert choice.barred


def test_a_traveller_cannot_come_back(home):
    assert not home.play(SEND).to_round(3).until("benefit").moves("receive")


def test_undoing_a_sending_recalls_the_traveller_and_redoing_sends_it_again(home, tmp_path):
    assert home.play(SEND, "undo").roster("t1")["Imp"] == "fit"
    assert waiting(tmp_path) == []
    home.play("redo")
    assert waiting(tmp_path) == ["Imp"]


@pytest.mark.parametrize(("moves", "left"), [([SEND], ["Imp"]), ([SEND, "undo"], [])])
def test_a_crash_between_the_save_and_the_travellers_file_is_made_good_on_opening(
    home, tmp_path, monkeypatch, moves, left
):
    def crash(*_):
        raise KeyboardInterrupt

    home.play(*moves[:-1])
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(door, "reconcile", crash)
        home.play(moves[-1])
    assert waiting(tmp_path) != left
    home.reopen()
    assert waiting(tmp_path) == left


@pytest.mark.parametrize("how", ["copy", "fork"])
def test_two_branches_of_a_campaign_do_not_overwrite_each_others_travellers(home, tmp_path, how):
    branch = home.game.fork(1) if how == "fork" else copy_save(home.game.path, tmp_path, "Copy")
    home.play("enlist t1 $Elf", "send #dimension_door @Elf")
    home.game = Game.open(branch, tmp_path)
    home.until("benefit").play("set-state @Imp dismissed", "enlist t1 $Imp", SEND)
    assert waiting(tmp_path) == ["Elf", "Imp"]


@pytest.mark.parametrize(
    "damage", [("points = 17", "points = -17"), ("format = 2", "format = 3"), ("]", "")]
)
def test_a_damaged_traveller_file_is_reported_and_cannot_be_received(home, tmp_path, damage):
    home.play(SEND)
    (path,) = (tmp_path / "travellers").iterdir()
    path.write_text(path.read_text("utf-8").replace(*damage), "utf-8")
    away = at_the_door(tmp_path, "away", "Max 30 leadership", rp=40).until("benefit")
    assert not away.moves("receive")
    assert path.name in "".join(away.game.take_notices())
