import random
import re

import pytest

from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.phrases import as_sentence
from heroclix_solo.chronicle.story import Story
from heroclix_solo.chronicle.topics import wording_of
from heroclix_solo.chronicle.wording import KINDS
from heroclix_solo.engine.battle import events as b
from heroclix_solo.engine.campaign.events.missions import (
    FateRolled,
    ForceFielded,
    MissionChosen,
    MissionPassed,
)
from heroclix_solo.engine.campaign.events.places import LocationTaken
from heroclix_solo.engine.campaign.events.rounds import Decided, TeamFinished
from heroclix_solo.engine.campaign.events.teams import PointsChanged
from heroclix_solo.engine.errors import Problem
from heroclix_solo.files.rules import built_in_rules
from heroclix_solo.game.session import Game
from tests import support
from tests.chronicle.wars import play_until, start_phased_war, start_war
from tests.engine.random_play import listed_move, risky_move

pytestmark = pytest.mark.usefixtures("quick_disk")

RAW_ID = re.compile(r"\b[tsfl]\d+\b|None|(?<!“)Someone|another team|[{}]")


def last_told(table):
    return table.game.narrator.tell(table.game.history.head.step.events)


def why_of(game, kind, built_in=None):
    spots = ((n, at, e) for n in game.history.backwards() for at, e in enumerate(n.step.events))
    node, at, _ = next(spot for spot in spots if isinstance(spot[2], kind))
    return game.narrator.why(node, at, built_in)


def duel(folder, **how):
    table = support.campaign(
        "Ace 50 leadership, Imp 20", "Boss 40 leadership, Cub 30", folder=folder, **how
    )
    return table.attack("t1", "street-corner t2")


def at_random(game, seed, moves):
    rng = random.Random(seed)
    for _ in range(moves):
        if game.prompt:
            try:
                move = (risky_move if rng.random() < 0.3 else listed_move)(game, rng)
                # A random name may look like an id.
                game.play(*((*move[:2], "New name") if move[0] in ("rename", "set-map") else move))
            except Problem:
                continue
            yield game.history.journal[-1]


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_played_is_told_in_whole_sentences_without_ids(tmp_path, seed):
    game = start_war(tmp_path, seed, preset="endless")
    if seed == 0:
        began = support.battle_beginning("Ace 50 leadership, Imp 9 x4", "Cub 30 x5", weather=True)
        game = Game.start(began, tmp_path, seed)
    narrator, story = game.narrator, Story(game.history, full=True)
    for step in at_random(game, seed, 120):
        texts = [
            *map(narrator.sentence, step.events),
            *(t.text for t in narrator.tell(step.events)),
        ]
        for text in filter(None, texts):
            assert text.endswith((".", "!", ".”", "!”", "?”")) and not text.endswith(".."), text
            assert not text[0].islower() and not RAW_ID.search(text), text
        for event in step.events:
            wording = wording_of(event, narrator.names)
            assert not RAW_ID.search(wording.undo or "") and wording.kind in ("", *KINDS)
        story.sync()
        assert all(line.text for line in story.chapter(len(story) - 1))
    fresh = Story(game.history, full=True)
    assert [(n.text, n.detail) for n in story] == [(n.text, n.detail) for n in fresh]
    firsts = {type(spot.event): spot for line in fresh for spot in fresh.spots(line)}
    for spot in firsts.values():
        why = narrator.why(spot.node, spot.index, built_in_rules())
        assert why.source and why.lines and not RAW_ID.search(" ".join((why.what, *why.lines)))


def test_a_team_is_never_the_subject_of_a_verb_that_must_agree_with_it(tmp_path):
    game = start_war(tmp_path, 2)
    list(at_random(game, 2, 80))
    teams = "|".join(map(re.escape, game.narrator.names.teams.values()))
    for line in Story(game.history):
        if line.role == "line":
            assert not re.search(rf"(^|\. )({teams}) ", line.text), line.text


def test_an_unknown_id_gets_a_stand_in():
    events = (
        b.CardDrawn("s9", "f99"),
        b.KnockedOut("f99", "s9", 5),
        LocationTaken("l99", "won", "t9"),
        MissionChosen("t9", "lair", "Lair", "House", "t8", "l99"),
        ForceFielded("t9", ("f98", "f99"), 10),
    )
    for event in events:
        assert re.fullmatch(r"[A-Z][^9]*\.", as_sentence(wording_of(event, Names()).sentence))


def test_a_name_that_ends_in_a_full_stop_gets_no_second(tmp_path):
    table = support.battle("Ace 50", "Cub 30", folder=tmp_path)
    table.play("rename s1 S.H.I.E.L.D.", "card @Ace")
    assert last_told(table)[0].text == "Ace enters for S.H.I.E.L.D."


def test_a_card_in_the_deck_is_never_named(tmp_path):
    table = support.battle("Ace 50, Imp 9", "Cub 30", folder=tmp_path).play(
        "card @Ace", "card @Cub"
    )
    assert [told.text for told in last_told(table)] == ["The next card belongs to Blue."]
    assert "Cub" not in str(why_of(table.game, b.NextCardSeen))
    assert not any(table.id("Cub") in line.about for line in Story(table.game.history))
    table.play("undo")
    said = table.game.narrator.sentence(table.game.play("undo").events[0])
    assert said == "Undid: a card for Red."
    assert not any(re.search("Ace|Cub", line.text) for line in Story(table.game.history, full=True))


def test_undo_and_redo_say_what_they_took_back_and_restored(tmp_path):
    table = support.battle("Ace 50", "Cub 30, Imp 9", folder=tmp_path, mustering=False)
    game = table.play("ko @Cub").game
    assert game.narrator.sentence(game.play("undo").events[0]) == "Undid: the KO of Cub."
    assert game.narrator.sentence(game.play("redo").events[0]) == "Redid: the KO of Cub."


def test_names_follow_a_renaming_and_its_undoing_however_far_back(tmp_path):
    table = support.battle("Ace 50", "Cub 30", folder=tmp_path, mustering=False)
    game, ko = table.game, b.Retreated(table.id("Cub"))
    for number in range(5):
        game.play("rename", ko.figure, f"Bear {number}")
    assert game.narrator.sentence(ko) == "Bear 4 of Blue retreats."
    game.play("undo")
    assert game.narrator.sentence(ko) == "Bear 3 of Blue retreats."
    for _ in range(4):
        game.play("undo")
    assert game.narrator.sentence(ko) == "Cub of Blue retreats."


@pytest.mark.parametrize(
    ("total", "told"),
    [
        (2, "is eliminated"),
        (4, "quits the team"),
        (7, "sits out round 2, wounded"),
        (12, "is fit at once, an inspiration worth 30 RP"),
    ],
)
def test_a_ko_roll_and_its_effect_are_one_line(tmp_path, total, told):
    table = duel(tmp_path).result("t1", "ko @Cub").roll(total)
    (line,) = last_told(table)
    assert line.text == f"Cub of Blue rolls {total} and {told}."
    assert (line.team, sum(line.dice), line.index) == ("t2", total, 0)


def test_a_recruit_and_its_price_are_one_line(tmp_path):
    table = duel(tmp_path, spare="Dart 18 R").result("t1").roll(8).play("recruit $Dart")
    assert [told.text for told in last_told(table)] == ["Dart (Rookie) joins Red, for 18 RP."]


def test_a_rivals_reason_goes_with_its_move_unless_it_was_routine(tmp_path):
    narrator = duel(tmp_path).game.narrator
    events = [
        Decided("t1", "Nothing to do.", routine=True),
        TeamFinished("t1"),
        Decided("t2", "Too weak."),
        MissionPassed("t2"),
    ]
    (told,) = narrator.tell(events)
    assert (told.reason, told.team, told.index, told.decision) == ("Too weak.", "t2", 3, 2)


def test_recent_turns_are_numbered_oldest_first(tmp_path):
    table = support.battle("Ace 50, Imp 9", "Cub 30", folder=tmp_path)
    table.play("card @Ace", "card @Cub", "roll 5 2", "next", "roll 1 1", "ko @Ace")
    assert table.game.narrator.recent_turns(5) == [
        (1, "s1", "placed Ace · 5+2 Frontline Firepower"),
        (2, "s2", "placed Cub · 1+1 Rally, Pinned · KO'd Ace"),
    ]
    assert [turn.number for turn in table.game.narrator.recent_turns(1)] == [2]


def test_recent_turns_begin_afresh_with_each_game_of_a_war(tmp_path):
    game = start_phased_war(tmp_path, 1)
    play_until(game, lambda game: game.state.results and game.prompt.kind == "turn")
    assert [turn.number for turn in game.narrator.recent_turns(5)] == [1]


def test_why_gives_the_sum_behind_an_order_and_whose_chart_it_is(tmp_path):
    table = support.battle("Ace 50 leadership", "Cub 30", folder=tmp_path)
    game = table.play("card @Ace", "roll 3 1").game
    why = why_of(game, b.OrderGiven, built_in_rules())
    assert why.lines[0] == "Higher die 3 + 1 for Leadership = 4."
    assert "the name is Solo Nexus's, and its meaning is inferred" in why.source
    game = support.battle("Ace 50", "Cub 30", folder=tmp_path).play("card @Ace", "roll 3 1").game
    assert why_of(game, b.OrderGiven, built_in_rules()).source.endswith("; the chart is ours")
    assert why_of(game, b.CardDrawn).source.endswith("M3")


def test_a_chart_that_differs_from_the_built_in_one_is_the_players(tmp_path):
    own = support.rules_with('[[orders]]\nroll = "1-9"\nname = "Charge"\ntext = "Run."')
    table = support.battle("Ace 50", "Cub 30", folder=tmp_path, rules=own)
    game = table.play("card @Ace", "roll 3 1").game
    assert why_of(game, b.OrderGiven, built_in_rules()).source.endswith("the chart is your own")


def test_why_cites_the_section_and_says_what_made_a_figure_quit(tmp_path):
    game = duel(tmp_path).result("t1", "ko @Cub").roll(5).game
    why = why_of(game, FateRolled, built_in_rules())
    assert why.lines[-1] == "The team lost."
    assert why.source == "Den Warren's campaign rules, section 3.6"
    assert why_of(game, MissionChosen, built_in_rules()).source.endswith("4.02")
    assert why_of(game, PointsChanged).source == "Your decision"


def test_a_force_does_not_seem_to_have_knocked_out_its_own(tmp_path):
    table = support.battle("Ace 50, Imp 9", "Cub 30, Boss 9", folder=tmp_path, mustering=False)
    game = table.roll(11, 3).play("roll 4 1", "ko @Cub", "ko @Imp").game
    assert game.narrator.recent_turns(1)[0].text.endswith("KO'd Cub · lost Imp")


def test_a_turn_before_a_swap_keeps_the_old_name(tmp_path):
    table = support.battle("Ace 50", "Cub 30", folder=tmp_path)
    table.play("card @Ace", "roll 5 2", "next", "next", "swap @Ace 'Bane 60'")
    assert table.game.narrator.recent_turns(2)[0].text.startswith("placed Ace")


def test_a_failed_leadership_die_still_gives_the_action_where_the_edition_does(tmp_path):
    narrator = support.battle("Ace 50", "Cub 30", folder=tmp_path).game.narrator
    order = b.OrderGiven("s1", 4, "Advance", 4)
    (told,) = narrator.tell([order, b.LeadershipRolled((1,), "s1", 5, sure_action=True)])
    assert told.text.endswith("Leadership rolls 1, for one more action.")


def test_why_marks_a_lone_leader_and_freezing_unasked_as_our_rulings(tmp_path):
    teams = ("Ace 50 leadership, Imp 20", "Zed 40 leadership")
    table = support.campaign(*teams, holds={"cryogenic_storage": "t1"}, folder=tmp_path)
    table.attack("t1", "street-corner t2")
    assert (
        "Our ruling: The leader of Blue defends alone" in why_of(table.game, ForceFielded).lines[-1]
    )
    table.result("t1", "ko @Imp").roll(2)
    assert why_of(table.game, FateRolled).lines[-1].startswith("Our ruling: freezing")
