from heroclix_solo.engine.figures import Entry
from heroclix_solo.files.collection import collection_path, load_collection, save_collection
from heroclix_solo.files.tables.reading import read_collection_file
from tests.ui.screens.driving import AWKWARD, driven, playing

OWNED = (*(Entry(name, (10,)) for name in AWKWARD), Entry("S.H.I.E.L.D. Médic", (12,), "V"))


def owned(folder):
    return load_collection(collection_path(folder))


@driven
async def test_typing_searches_whatever_the_case_accents_or_full_stops(tmp_path):
    save_collection(collection_path(tmp_path), OWNED)
    async with playing(tmp_path, "f") as player:
        assert all(name in player.text for name in AWKWARD)
        await player.squeeze()
        await player.paste("shield")
        await player.press(*" med")
        assert "1 found" in player.text
        await player.press("q")
        assert "Nothing matches" in player.text
        await player.press("escape", "escape")
        assert player.screen == "HomeScreen"


@driven
async def test_a_figure_is_added_once_edited_and_deleted_only_after_asking(tmp_path):
    async with playing(tmp_path, "f") as player:
        assert "Ctrl+O" in player.text
        await player.press("ctrl+n", "X", "enter", "ctrl+n", "x", "enter")
        assert "You already have x" in player.words
        await player.press("escape", "enter", "tab", "5", "enter", "ctrl+d", "enter")
        assert owned(tmp_path) == (Entry("X", (5,)),)
        await player.press("delete", "y")
        assert owned(tmp_path) == ()


@driven
async def test_the_preview_names_unread_rows_and_its_columns_can_be_changed(tmp_path):
    async with playing(tmp_path, "f") as player:
        await player.paste("Figure\tPts\tShelf\nA [/\t116\ttop\nThug\tlots\tbox\nPyro\t54\tbox\n")
        assert "1 row could not be read" in player.text
        assert "Row 3 “lots” is not a cost" in player.words
        await player.squeeze()
        await player.choose("Shelf")
        await player.press(*"set", "enter")
        assert owned(tmp_path) == ()
        await player.press("home", "enter")
        assert [(e.name, e.set) for e in owned(tmp_path)] == [("A [/", "top"), ("Pyro", "box")]
        assert "Pyro" in player.text


@driven
async def test_an_export_reads_back_and_never_replaces_a_file(tmp_path):
    save_collection(collection_path(tmp_path), OWNED)
    async with playing(tmp_path, "f", "ctrl+e") as player:
        await player.answer(collection_path(tmp_path))
        assert "already exists" in player.words
        await player.press("escape", "ctrl+e", "enter")
    assert read_collection_file(tmp_path / "exports" / "my-figures.csv").entries == OWNED


@driven
async def test_a_damaged_collection_is_left_alone_until_a_backup_is_restored(tmp_path):
    path = collection_path(tmp_path)
    save_collection(path, OWNED)
    save_collection(path, ())
    path.write_text("[[")
    async with playing(tmp_path, "f", "ctrl+n", "X", "enter", "escape") as player:
        assert "is damaged" in player.words
        assert path.read_text() == "[["
        await player.press("ctrl+r", "enter")
        assert "Batman [V]" in player.text
    assert owned(tmp_path) == OWNED


@driven
async def test_importing_nothing_is_refused_before_any_preview(tmp_path):
    async with playing(tmp_path, "f", "ctrl+l", "space", "enter") as player:
        assert "holds no figures" in player.words
        assert player.screen == "Write"


@driven
async def test_columns_fit_what_they_hold_and_are_cut_between_words(tmp_path):
    tags = ("avengers", "soldier", "past", "invaders", "spy")
    save_collection(
        collection_path(tmp_path),
        [Entry("Captain America", (125, 80), set="Origin", number="068", tags=tags)],
    )
    async with playing(tmp_path, "f") as player:
        assert "Rank" not in player.text
        assert "ORI 068 avengers, soldier, past…" in player.words
        assert ", ".join(tags) in player.words
        assert "Restore" not in player.text


@driven
async def test_each_backup_says_how_many_figures_it_holds(tmp_path):
    for entries in (OWNED, OWNED[:1], ()):
        save_collection(collection_path(tmp_path), entries)
    async with playing(tmp_path, "f", "ctrl+r") as player:
        assert player.words.index("1 figure ") < player.words.index("3 figures")


@driven
async def test_a_search_is_blind_to_apostrophes_accents_and_hyphens(tmp_path):
    sought = {"ra's": "Ra’s al Ghul", "tchalla": "T'Challa", "arana": "Araña"}
    sought["spiderman"] = "Spider-Man"
    save_collection(collection_path(tmp_path), map(Entry, sought.values()))
    async with playing(tmp_path, "f") as player:
        for typed, name in sought.items():
            await player.paste(typed)
            assert [each for each in sought.values() if each in player.text] == [name]
            await player.press("escape")


@driven
async def test_powers_are_ticked_in_the_form(tmp_path):
    save_collection(collection_path(tmp_path), OWNED)
    async with playing(tmp_path, "f", "enter", *["down"] * 6, "space") as player:
        await player.press("enter", *"tk", "enter", "escape", "enter")
        ticked = [entry.powers for entry in owned(tmp_path) if entry.powers]
        assert ticked == [("telekinesis", "outwit")]


@driven
async def test_a_role_is_edited_shown_and_found(tmp_path):
    save_collection(collection_path(tmp_path), OWNED)
    async with playing(tmp_path, "f", "enter", *["down"] * 5, "s", "enter") as player:
        assert [entry.name for entry in owned(tmp_path) if entry.role == "shooter"] == ["A [/"]
        await player.paste("shooter")
        assert "1 found" in player.text and "Role" in player.text


@driven
async def test_a_table_pasted_as_keys_is_previewed_whole(tmp_path):
    save_collection(collection_path(tmp_path), OWNED)
    keys = [*"Name", "tab", *"Pts", "enter", *"Hulk", "tab", "9", "enter", *"Toad", "tab", "2"]
    async with playing(tmp_path, "f") as player:
        await player.burst(*keys)
        await player.press("enter")
        assert owned(tmp_path)[3:] == (Entry("Hulk", (9,)), Entry("Toad", (2,)))


@driven
async def test_the_preview_offers_marks_and_makes_only_those_that_are_accepted(tmp_path):
    async with playing(tmp_path, "f") as player:
        await player.paste("4x Hand Ninja 9\nPyro 54\nMr. Freeze 45\n")
        await player.choose("Hand Ninja staff")
        await player.choose("as fire")
        assert "[ ] Mark Mr. Freeze as cold" in player.text
        await player.choose("Import")
    marks = [(bool(entry.staff), entry.tags) for entry in owned(tmp_path)]
    assert marks == [(True, ()), (False, ("fire",)), (False, ())]


@driven
async def test_one_choice_imports_with_every_suggestion_and_no_detail_is_told_twice(tmp_path):
    rows = ("Name,Points,Side,Keywords", "Human Torch,70,hero,Hero", "Mr. Freeze,50,,")
    async with playing(tmp_path, "f") as player:
        await player.paste("\n".join(rows))
        await player.choose("accept every suggestion")
        assert "hero, fire" in player.text and "hero, hero" not in player.text.lower()
    assert [set(e.tags) - {"Hero"} for e in owned(tmp_path)] == [{"fire"}, {"cold"}]


@driven
async def test_a_file_is_imported_with_no_question_before_its_name(tmp_path):
    (tmp_path / "mine.csv").write_text("Name,Points\nHulk,147\n")
    async with playing(tmp_path, "f", "ctrl+o") as player:
        await player.answer(tmp_path / "mine.csv")
        assert owned(tmp_path) == ()
        await player.press("enter")
    assert owned(tmp_path) == (Entry("Hulk", (147,)),)


@driven
async def test_the_cursor_stays_on_a_figure_that_was_found_and_edited(tmp_path):
    save_collection(collection_path(tmp_path), [Entry(n, (9,)) for n in ("Ace", "Bane", "Cub")])
    async with playing(tmp_path, "f", *"ban", "enter", "tab", "5", "enter") as player:
        assert "▌ Bane 5" in player.words


@driven
async def test_the_preview_shows_every_change_to_a_figure_that_is_owned(tmp_path):
    before = [Entry("Thor", (150, 75), role="brawler"), Entry("Wasp", (40, 20))]
    save_collection(collection_path(tmp_path), before)
    async with playing(tmp_path, "f") as player:
        await player.paste("Name,Points,Role\nThor,200,shooter\nWasp,40,")
        assert "It changes 1 figure that you own" in player.words
        assert "Thor: Points 150 or 75 → 200 or 150 or 75, Role brawler → shooter" in player.words
        await player.choose("Import")
    assert [entry.costs for entry in owned(tmp_path)] == [(200, 150, 75), (40, 20)]


@driven
async def test_rows_that_were_cut_short_are_whole_in_a_wider_terminal(tmp_path):
    tags = ("Masters of Evil", "Sinister Syndicate", "Thunderbolts", "Frightful Four")
    save_collection(collection_path(tmp_path), [Entry(name, (9,), tags=tags) for name in "ABC"])
    async with playing(tmp_path, "f") as player:
        assert "Frightful Four" not in player.words.partition("─")[0]
        await player.pilot.resize_terminal(108, 24)
        await player.press()
        assert player.words.partition("─")[0].count("Frightful Four") == 3
