import pytest

from heroclix_solo.chronicle.careers import careers, fallen, traveller_career
from heroclix_solo.chronicle.ledger import ledger
from heroclix_solo.chronicle.search import Query, shown
from heroclix_solo.chronicle.standings import changed_hands, snapshots
from heroclix_solo.chronicle.story import Story
from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.engine.catalogue import Traveller
from heroclix_solo.engine.history import Noted
from heroclix_solo.files.rules import built_in_rules
from tests import support
from tests.chronicle.wars import play_until, start_phased_war, start_war

pytestmark = pytest.mark.usefixtures("quick_disk")

TEAMS = ("Ace 50 leadership, Imp 20", "Boss 40 leadership, Cub 30", "Czar 60 leadership, Dot 35")


@pytest.fixture
def table(tmp_path):
    holds = {"training_complex": "t2"}
    return support.campaign(*TEAMS, spare="Dart 18", holds=holds, folder=tmp_path)


def texts(table, query=None, full=False):
    return [line.text for line in shown(list(Story(table.game.history, full)), query or Query())[0]]


def battles(table):
    return [line for line in Story(table.game.history) if line.role == "battle"]


def career_of(table, name):
    everyone = careers(Timeline(table.game.history))
    (own,) = [career for career in everyone if career.figure.name == name]
    return own


def test_a_headline_says_who_where_who_won_and_who_fell(table):
    table.attack("t1", "#training_complex").result("t1", "ko @Imp", "ko @Cub").roll(7, 2)
    (battle,) = battles(table)
    assert battle.text == "Red took the Training Complex from Blue"
    assert battle.detail == (
        "Red fielded Ace and Imp. Blue fielded Boss and Cub. For Red, Imp was KO'd. "
        "For Blue, Cub was KO'd; Boss fled.\nCub did not survive."
    )


def test_a_refused_call_to_peacekeeping_is_no_battle(table):
    table.attack("t1", "peacekeeping t2 t3").play("refuse", "attack street-corner t2").result("t1")
    assert [line.text.partition(":")[0] for line in battles(table)] == ["Street Corner"]


def test_a_battle_opens_turn_by_turn(table):
    table.attack("t1", "#training_complex").fight()
    table.play("card @Ace", "card @Cub", "roll 5 2", "roll 1", "next")
    lines = list(Story(table.game.history))
    turns = [line for line in lines if line.role == "turn"]
    assert [turn.text for turn in turns] == ["Turn 1 · Red", "Turn 2 · Blue"]
    assert next(line.text for line in lines if line.parent is turns[1]) == "Cub enters for Blue."
    folded, _ = shown(lines, Query(), is_open=lambda line: line.role == "round")
    assert folded[-1].role == "battle"


def with_battles_folded(lines):
    rows, _ = shown(lines, Query(), True, is_open=lambda line: line.role != "battle")
    return [(row.key, row.text, row.detail, row.depth, row.decision) for row in rows]


@pytest.mark.parametrize("preset", ["turf", "fast", "book", "phased"])
@pytest.mark.parametrize("seed", [1, 2])
def test_an_outline_shows_all_that_its_chapter_does_with_the_battles_folded(tmp_path, preset, seed):
    if preset == "phased":
        game = start_phased_war(tmp_path, seed)
    else:
        game = start_war(tmp_path, seed, preset=preset)
    for events in (150, 700):
        play_until(game, lambda game, events=events: len(game.history.events) >= events, seed)
        story = Story(game.history)
        for number in range(len(story)):
            outline, whole = story.outline(number), story.chapter(number)
            assert with_battles_folded(outline) == with_battles_folded(whole)
    assert sum(len(story.outline(number)) for number in range(len(story))) < len(list(story))


def test_undone_moves_are_only_in_the_full_history(table):
    table.attack("t1", "#training_complex").play("undo")
    attack = "Red's target is the Training Complex, held by Blue."
    assert attack not in texts(table)
    assert attack in texts(table, full=True)
    table.play("redo")
    assert texts(table, full=True).count(attack) == 1


def test_an_undone_recruit_keeps_its_name_when_its_id_is_used_again(tmp_path):
    table = support.campaign(*TEAMS, spare="Dart 18, Eel 19", folder=tmp_path)
    table.attack("t1", "street-corner t2").result("t1").roll(8)
    table.play("recruit $Dart", "undo", "recruit $Eel")
    joined = [text for text in texts(table, full=True) if "for 1" in text and "joins" in text]
    assert joined == ["Dart joins Red, for 18 RP.", "Eel joins Red, for 19 RP."]


def test_a_note_stands_at_its_moment_and_outlives_an_undo(table):
    table.attack("t1", "street-corner t2").result("t1").play("note Close one").roll(8)
    lines = texts(table)
    assert lines[lines.index("Close one") - 1] == "Victory goes to Red."
    table.play("undo", "undo")
    lines = texts(table)
    assert lines[lines.index("Close one") - 1].startswith("Street Corner")
    while table.state.round:
        table.play("undo")
    assert texts(table)[-1] == "Close one"


def test_a_note_on_a_past_round_can_be_edited_and_removed(table):
    game, story = table.to_round(3).game, Story(table.game.history)
    for text, about in (("First", Noted(0, "", 1)), ("Second", Noted(1, "", 1))):
        game.note(text, about)
        story.sync()
        assert story.chapter(1)[1].text == text
    game.note("", Noted(1, "", 1))
    story.sync()
    assert not any(line.note for line in story)


def test_a_team_that_starts_again_keeps_its_old_name_in_the_old_rounds(tmp_path):
    table = support.campaign(*TEAMS, folder=tmp_path, end="never")
    table.attack("t1", "#t2").result("t1").until("name").play("name Phoenix")
    story = Story(table.game.history)
    assert story.last_battle().text == "Red took Blue's Headquarters"
    assert "Phoenix began again" in story.chapter(2)[1].text


def test_a_search_wants_every_word_in_any_case_and_keeps_the_headings(table):
    table.attack("t1", "street-corner t2").result("t1", "ko @Cub").roll(7)
    round_, battle, line = texts(table, Query("WOUNDED cub"))
    assert round_.startswith("Round 1") and battle.startswith("Street Corner")
    assert line == "Cub of Blue rolls 7 and sits out round 2, wounded."


def test_filters_narrow_by_team_figure_location_and_kind(table):
    cub, place = table.id("Cub"), table.location("training_complex").id
    table.attack("t1", "#training_complex").result("t2", "ko @Cub").roll(7)
    table.attack("t3", "street-corner t1").result("t3")

    def found(**part):
        return " ".join(texts(table, Query(**part)))

    assert "Street Corner" not in found(team="t2") and "Ace and Imp take" in found(team="t2")
    assert "Cub of Blue rolls 7" in found(figures=frozenset({cub}))
    assert "Ace and Imp take" not in found(figures=frozenset({cub}))
    assert "Blue held" in found(place=place) and "Czar takes" not in found(place=place)
    assert "beat Red" in found(place="street_corner")
    assert "Cub of Blue rolls 7" in found(kind="losses") and "field" not in found(kind="losses")


def test_the_ledger_runs_to_each_teams_balance(table):
    table.attack("t1", "street-corner t2").result("t1").roll(8).play("recruit $Dart")
    postings = ledger(Timeline(table.game.history), "t1")
    assert [(p.round, p.what, p.amount, p.balance) for p in postings] == [
        (0, "Starting RP", 60, 60),
        (1, "Correction", -60, 0),
        (1, "Standard Result", 20, 20),
        (1, "Recruited Dart", -18, 2),
    ]


def test_a_super_keeps_one_career_from_team_to_team(table):
    table.play("set-rp t1 50").attack("t1", "street-corner t2").result("t1", "ko @Cub").roll(4, 8)
    table.play("recruit $Cub").to_round(2).attack("t1", "street-corner t3").result("t1")
    cub = career_of(table, "Cub")
    assert (cub.teams, cub.battles, cub.wins, cub.kos) == (["Blue", "Red"], 2, 1, 1)


def test_a_rescued_figure_counts_its_ko_and_its_rescue(tmp_path):
    table = support.battle("Ace 50, Imp 9", "Cub 30", folder=tmp_path, mustering=False)
    table.play("ko @Imp").roll(12, 3).play("roll 6 6", "give-up s2", "confirm")
    imp = career_of(table, "Imp")
    assert (imp.battles, imp.wins, imp.kos, imp.rescues) == (1, 1, 1, 1)


def test_the_roll_of_the_fallen_has_the_dead_and_not_those_who_quit(table):
    table.attack("t1", "#training_complex").result("t1", "ko @Imp", "ko @Cub").roll(4, 2)
    (dead,) = fallen(careers(Timeline(table.game.history)))
    assert (dead.figure.name, dead.left, dead.where) == ("Cub", 1, "The Training Complex")


def test_a_travellers_career_carries_on_in_the_next_campaign(tmp_path):
    rules, holds = built_in_rules("fast"), {"dimension_door": "t1"}
    home = support.campaign(*TEAMS[:2], holds=holds, rules=rules, folder=tmp_path, uid="home")
    home.attack("t1", "street-corner t2").result("t1").to_round(2).until("benefit", "t1")
    home.play("send #dimension_door @Imp")
    away = support.campaign(
        "Czar 60 leadership", "Boss 40 leadership", holds=holds, rules=rules, rp=50, folder=tmp_path
    )
    away.play("rename t1 Far").until("benefit", "t1")
    away.move(away.moves("receive")[0].move)
    away.attack("t1", "street-corner t2").result("t2")
    figure = away.state.member(away.id("Imp")).figure
    career = traveller_career(away.game.history, Traveller("x", figure, "imp", "imp", "Away"))
    assert (career.teams, career.battles, career.wins) == (("Red", "Far"), 2, 1)


def test_each_rounds_end_keeps_its_strengths_and_its_map(table):
    table.to_round(2).attack("t1", "#training_complex").result("t1", "ko @Cub").roll(2).to_round(3)
    timeline = Timeline(table.game.history)
    _, first, second, now = snapshots(timeline)
    assert (first.strength("t2"), second.strength("t2")) == (70, 40)
    assert changed_hands(first, second) == [table.location("training_complex").id]
    assert now.title == "Now, in round 3"
