import os

import pytest

from heroclix_solo.engine.errors import Problem
from heroclix_solo.engine.figures import Entry, Roster
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.backups import KEPT, backups_of, occasion_of
from heroclix_solo.files.collection import (
    collection_path,
    import_entries,
    load_collection,
    merged,
    practice_collection,
    remember,
    replace_entry,
    save_collection,
)
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.kept_forces import (
    forget_force,
    keep_force,
    kept_forces,
)

THUG = Entry("Thug", (6,), "R", 3)
ODD = Entry('A/B: "É"', (90, 40), "U", 2, True, "", ("fire",), "hero", "Origin", "007", "Ann")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "collection.toml"


def test_a_collection_starts_empty_and_keeps_every_field(path):
    assert load_collection(path) == ()
    save_collection(path, [THUG, ODD])
    assert load_collection(path) == (THUG, ODD)


def test_a_change_leaves_a_backup_of_what_was_there(path):
    for entries in ([THUG], [THUG], [ODD]):
        save_collection(path, entries)
    assert [load_collection(backup) for backup in backups_of(path)] == [(THUG,)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("format = 1\n[[figure]\n", "damaged"),
        ("", "no format number"),
        ("format = 3\n", "newer version"),
        ("format = 1\n[[figures]]\nname = 'Thug'", "figures"),
        ("format = 1\n[[figure]]\nname = 'Thug'\ncosts = [6.5]", "figure 1 has a wrong “costs”"),
        ("format = 1\n[[figure]]\nname = 'Thug'\ncopies = true", "wrong “copies”"),
    ],
)
def test_a_damaged_or_newer_collection_is_refused_and_left_alone(path, content, cause):
    path.write_text(content)
    with pytest.raises(BadFile, match=cause):
        load_collection(path)
    with pytest.raises(BadFile, match=cause):
        save_collection(path, [THUG])
    assert path.read_text() == content


def test_repeated_rows_add_up_and_a_second_import_adds_nothing():
    rows = [THUG, ODD, Entry("THUG", (6,), "R", 2)]
    once = merged([], rows)
    assert [(entry.name, entry.copies) for entry in once] == [("Thug", 5), (ODD.name, 2)]
    assert merged(once, rows) == once


def test_an_import_adds_costs_and_keeps_what_the_player_corrected():
    mine = Entry("Robin", (27,), copies=2, leadership=True, staff="", person="Tim Drake")
    (robin, _) = merged([mine, THUG], [Entry("Robin", (30,))])
    assert robin == evolve(mine, costs=(30, 27))


def test_another_rank_or_person_is_another_figure():
    others = [Entry("Thug", (8,), "E"), Entry("Thug", (6,), "R", person="Sam")]
    assert merged([THUG], others) == (THUG, *others)


def test_the_practice_collection_has_the_figures_of_the_worked_example():
    found = {(e.name, e.rank): (e.points, e.leadership) for e in practice_collection()}
    assert (found["Kingpin", "R"], found["Boomerang", "R"]) == ((24, True), (24, False))


def test_forces_of_any_name_are_kept_apart_under_safe_file_names(tmp_path):
    names = ["../up", "A/B", "A:B", "CON", "x" * 200, "孫悟空"]
    forces = [Roster(name, (ODD,), (THUG,), 8) for name in names]
    for force in forces:
        keep_force(tmp_path, force)
    assert kept_forces(tmp_path, []) == forces
    files = list((tmp_path / "forces").iterdir())
    assert all(file.stem.replace("-", "").isalnum() for file in files)


def test_a_force_is_replaced_and_forgotten_by_name(tmp_path):
    keep_force(tmp_path, Roster("Gang", (THUG,)))
    keep_force(tmp_path, Roster("GANG", (ODD,)))
    assert kept_forces(tmp_path, []) == [Roster("GANG", (ODD,))]
    forget_force(tmp_path, "gang")
    assert kept_forces(tmp_path, []) == []


def test_a_damaged_force_hides_no_other(tmp_path):
    keep_force(tmp_path, Roster("Gang", (THUG,)))
    (tmp_path / "forces" / "torn.toml").write_text("name = ")
    notices = []
    assert [force.name for force in kept_forces(tmp_path, notices)] == ["Gang"]
    assert "torn.toml is damaged" in notices[0]


def test_numbers_with_and_without_their_zeros_are_one_figure():
    first = Entry("Hulk", (123,), set="Origin", number="001")
    assert merged([first], [evolve(first, number="1", costs=(125,))]) == (
        evolve(first, costs=(125, 123)),
    )
    assert len(merged([first], [evolve(first, number="10"), evolve(first, number="100")])) == 3


def test_a_figure_edited_in_two_windows_stays_one_with_both_edits(tmp_path):
    path, thor = collection_path(tmp_path), Entry("Thor", (150,))
    save_collection(path, [thor])
    replace_entry(path, thor, evolve(thor, costs=(175,)))
    assert replace_entry(path, thor, evolve(thor, copies=2)) == [Entry("Thor", (175,), copies=2)]
    replace_entry(path, thor, evolve(thor, name="Thor Girl"))
    with pytest.raises(Problem, match="another window"):
        replace_entry(path, thor, evolve(thor, copies=3))
    assert load_collection(path) == (Entry("Thor Girl", (175,), copies=2, former_keys=("thor",)),)


def test_a_role_is_remembered_for_that_dial_alone_and_outlasts_an_import(tmp_path):
    path, owned = collection_path(tmp_path), [Entry("Toad", (22,), "R"), Entry("Toad", (30,), "V")]
    save_collection(path, owned)
    remember(path, owned[1].figure("f1"), role="brawler")
    remember(path, Entry("Thor").figure("f2"), role="shooter")
    assert [entry.role for entry in import_entries(path, owned)] == [None, "brawler"]


def test_small_changes_never_push_out_the_backup_before_a_deletion_or_an_import(path, quick_disk):
    save_collection(path, [THUG, ODD])
    replace_entry(path, ODD, None)
    import_entries(path, [Entry("Thor", (150,))])
    for role in ("brawler", "shooter") * KEPT:
        remember(path, THUG.figure("f1"), role=role)
    kept = {occasion_of(backup): load_collection(backup) for backup in backups_of(path)}
    assert (kept["before a deletion"], kept["before an import"]) == ((THUG, ODD), (THUG,))
    assert len(backups_of(path)) == KEPT + 2


def test_a_change_is_seen_though_the_size_and_the_times_are_the_same(tmp_path):
    path = collection_path(tmp_path)
    save_collection(path, [Entry("Thor", (145,))])
    assert load_collection(path) == (Entry("Thor", (145,)),)
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"145", b"154"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert load_collection(path) == (Entry("Thor", (154,)),)
