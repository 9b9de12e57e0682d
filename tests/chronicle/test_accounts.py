"""The story that is posted: each battle's account, its memory, and the epilogue."""

import json
import re
from unittest.mock import patch

import pytest
from attrs import evolve

from heroclix_solo.chronicle.careers import careers
from heroclix_solo.chronicle.exports import FORMATS, export
from heroclix_solo.chronicle.phrases import cast
from heroclix_solo.chronicle.story import Story
from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.engine.battle.events import KnockedOut
from heroclix_solo.engine.figures import Roster
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import start_battle
from tests import support
from tests.chronicle.wars import play_until, start_phased_war, start_war

pytestmark = pytest.mark.usefixtures("quick_disk")

TEAMS = ("Ace 50 leadership, Imp 20", "Boss 40 leadership, Cub 30")
KNOWN = ("Avengers", "Titans", "Fantastic Four")  # teams that take an article
RAW = re.compile(
    r"\b[tsflnwg]\d+\b|None|Someone|another team|the location|[{}]|  |\.\.|nobody\b.*nobody"
)


@pytest.fixture(scope="module", params=["book", "turf", "phased"])
def finished(request, tmp_path_factory):
    folder, kind = tmp_path_factory.mktemp("story"), request.param
    with patch("os.fsync"):
        game = start_phased_war(folder, 2) if kind == "phased" else start_war(folder, 2, 3, kind)
        if game.campaign:
            play_until(game, lambda game: game.prompt.kind == "mission", 2)
            for team, name in zip(game.campaign.teams, KNOWN, strict=True):
                game.play("rename", team, name)
        play_until(game, lambda game: game.campaign and game.campaign.round > 7, 2)
        if game.prompt:
            play_until(game, lambda game: game.prompt.kind == "mission").play("finish")
    return game.history


def last_account(table):
    return Story(table.game.history).last_battle()


def turning_points(table):
    return [each for each in last_account(table).detail.split(". ") if "turning point" in each]


def at_the_table(folder, *lists):
    return support.battle(*lists, folder=folder, mustering=False, combat_events=False).roll(12, 3)


def test_every_battle_is_told_with_its_place_and_in_whole_sentences(finished):
    story = Story(finished)
    headings = [line for line in story if line.role == "battle"]
    assert len(headings) == len(story.fights) > 2
    for line, fight in zip(headings, story.fights, strict=True):
        text = f"{line.text}. {line.detail}"
        assert fight.site and fight.site.lower() in text.lower()
        assert not RAW.search(text) and not re.search(r"(^|[.”] )[a-z]", text), text


def test_an_account_names_only_figures_that_its_events_do(finished):
    story = Story(finished)
    supers = {figure.label for figure in story.names.figures.values() if not figure.staff}
    for line, fight in zip((n for n in story if n.role == "battle"), story.fights, strict=True):
        below = " ".join(each.text for each in story if each.battle == line.battle and each != line)
        there = {story.names.figure(each) for each in fight.fielded(fight.teams)}
        named = {name for name in supers if re.search(rf"\b{re.escape(name)}\b", line.detail)}
        assert all(name in below or name in " ".join(there) for name in named), line.detail


@pytest.mark.parametrize("format", ["text", "markdown"])
def test_the_posted_story_has_no_dice_sums_or_odds_and_the_full_history_has(finished, format):
    story = export(finished, format).partition("Standings")[0]
    assert not re.search(r"Standard Result|\brolls?\b|\bdice\b|\d%|\d RP", story)
    assert "Epilogue" in story and "Champion" in story
    assert "The dice for" in export(finished, format, full=True)


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_has_every_battle(finished, format):
    text = export(finished, format)
    sites = (fight.site.removeprefix("the ") for fight in Story(finished).fights)
    assert all(site.partition("'")[0] in text for site in sites)


def test_a_place_has_its_article_and_no_capital_in_mid_sentence(finished):
    story = export(finished, "text").partition("Standings")[0]
    assert not re.search(r"(?<![Tt]he )Bronx|[a-z] The Cloisters", story)


def test_a_known_team_has_its_article_and_a_sentence_its_capital(finished):
    told = [p for p in Story(finished) if p.role in ("round", "battle")]
    story = re.sub("“.*?”", "“”", "\n".join(f"{p.text}\n{p.detail}" for p in told))
    assert not re.search(rf"(?<![Tt]he )({'|'.join(KNOWN)})", story)
    assert not re.search(r"(^|[a-z]\. |· )[a-z]", story, re.MULTILINE)


def test_a_rivals_line_is_quoted_once(finished):
    quotes = re.findall("“.*?”", export(finished, "text"))
    assert len(set(quotes)) == len(quotes)
    assert quotes or not Story(finished).fights[0].chosen  # A phased war has no rivals.


def test_the_epilogue_names_the_winner_and_a_champion_of_its_own(finished):
    story, state = Story(finished), finished.state
    ending = story.epilogue()
    assert story.names.team(state.winner) in ending.title
    assert ending.honours[0].title == "Champion" and ending.honours[0].team == state.winner
    holders = [honour.holder for honour in ending.honours]
    assert len(set(holders)) == len(holders)


def test_a_story_that_follows_play_and_undo_is_the_one_written_afresh(tmp_path):
    game = start_phased_war(tmp_path, 3)
    story = Story(game.history)

    def follow(game):
        story.sync()
        story.chapter(len(story) - 1)

    play_until(game, follow)
    for _ in range(2):
        story.sync()
        assert [(n.text, n.detail) for n in story] == [
            (n.text, n.detail) for n in Story(game.history)
        ]
        game.play("undo")
    assert Story(game.history).epilogue() is None


def test_the_turning_point_is_the_ko_after_which_the_winners_always_led(tmp_path):
    table = at_the_table(tmp_path, "Ace 50, Imp 20", "Boss 40, Cub 10, Dot 30")
    table.play("roll 5 2", "ko @Imp", "next", "roll 5 2", "ko @Cub", "next", "roll 5 2", "ko @Dot")
    (turning,) = turning_points(table.play("give-up s2", "confirm"))
    assert turning == "The turning point came on turn 3, when Dot was KO'd"


def test_a_ko_that_was_lifted_is_not_told(tmp_path):
    table = at_the_table(tmp_path, "Ace 50, Imp 20", "Boss 40")
    table.play("roll 5 2", "ko @Imp", "lift @Imp", "ko @Boss", "next", "confirm")
    (turning,) = turning_points(table)
    assert "Boss" in turning and "Imp" not in turning


def test_a_result_that_was_only_entered_has_no_turning_point(tmp_path):
    table = support.campaign(*TEAMS, folder=tmp_path)
    assert not turning_points(table.attack("t1", "street-corner t2").result("t1", "ko @Cub"))


def test_it_remembers_a_losing_streak_and_a_revenge(tmp_path):
    table = support.campaign(*TEAMS, folder=tmp_path)
    for number, winner in enumerate(("t1", "t1", "t1", "t2"), 1):
        table.to_round(number).attack("t1", "street-corner t2").result(winner)
    assert "After three defeats in a row, Blue had a win at last." in last_account(table).detail
    table.to_round(5).attack("t1", "street-corner t2").result("t2")
    table.to_round(6).attack("t1", "street-corner t2").result("t1")
    assert "That avenged the defeat of round 5" in last_account(table).detail


def test_all_that_a_conqueror_seizes_is_told_in_one_sentence(tmp_path):
    holds = {"training_complex": "t2", "cryogenic_storage": "t2"}
    table = support.campaign(*TEAMS, "Czar 60 leadership", holds=holds, folder=tmp_path)
    told = last_account(table.attack("t1", "#t2").result("t1").until("aftermath_over")).detail
    assert "Red also seized the Cryogenic Storage and the Training Complex." in told


def test_it_remembers_a_place_that_was_lost(tmp_path):
    table = support.campaign(*TEAMS, holds={"training_complex": "t2"}, folder=tmp_path)
    table.attack("t1", "#training_complex").result("t1").to_round(2)
    table.attack("t2", "#training_complex").result("t2")
    assert re.search("The attackers had lost the place in round 1", last_account(table).detail)


def test_lines_before_a_swap_keep_the_old_name(tmp_path):
    table = support.battle("Ace 50, Imp 9", "Cub 30", folder=tmp_path).play(
        "card @Ace", "card @Cub"
    )
    ace = table.id("Ace")
    table.move(("swap", ace, "Super Ace 90"))
    table.play("roll 5 2", "next", "roll 5 2", f"ko {ace}")
    texts = [line.text for line in Story(table.game.history) if line.role == "line"]
    assert "Ace enters for Red." in texts and texts[-1].startswith("Super Ace of Red is KO'd")
    assert table.game.narrator.sentence(KnockedOut(ace)).startswith("Super Ace")


def test_a_wars_careers_count_its_fallen(tmp_path):
    game = play_until(start_phased_war(tmp_path, 5), lambda game: False)
    war, document = game.state, json.loads(export(game.history, "json"))
    lost = [f.label for g in war.games.values() for side in war.sides for f in war.fallen(g, side)]
    assert sorted(lost) == sorted(c["name"] for c in document["careers"] if c["fallen"]) != []


def test_the_deed_that_won_a_battle_is_told_after_its_losses(tmp_path):
    rosters = [Roster(name, support.entries(team)) for name, team in zip("AB", TEAMS, strict=True)]
    game = start_battle(tmp_path, rosters, Settings(support.rules_with(), seed=1, scenario="heist"))
    while game.battle.deck or game.prompt.kind != "turn":
        game.play()
    for move in ("retreat f4", "objective s1", "objective s1", "confirm"):
        game.play(*move.split())
    told = Story(game.history).last_battle().detail
    assert told.index("Cub fled") < told.index("carried a marker off")


def test_a_former_member_who_is_hired_has_that_battle_in_the_career(tmp_path):
    table = support.campaign("Ace 40 leadership, Imp 30, Elf 30", TEAMS[1], folder=tmp_path)
    table.play("house size 100", "house hired_help on", "set-state @Cub quit").to_round(4)
    table.attack("t1", "street-corner t2").result("t1", "ko @Cub").until("aftermath_over")
    everyone = careers(Timeline(table.game.history))
    assert [(c.battles, c.kos) for c in everyone if c.figure.name == "Cub"] == [(1, 1)]


def test_every_round_that_has_ended_has_a_title(finished):
    titles = [line.text.partition(" · ")[2] for line in Story(finished) if line.kind == "round"]
    assert all(titles[1:-1])


@pytest.mark.parametrize("leaving", ["quit", "dismissed"])
def test_a_figure_that_has_left_the_victors_is_not_their_champion(tmp_path, leaving):
    table = support.campaign("Ace 20 leadership, Imp 50", TEAMS[1], folder=tmp_path)
    table.attack("t1", "street-corner t2").result("t1").to_round(2).until("upkeep", "t1")
    table.play("set-state @Imp quit" if leaving == "quit" else "dismiss @Imp", "set-rp t1 500")
    table.until("mission").play("finish")
    champion = Story(table.game.history).epilogue().honours[0]
    assert (champion.title, champion.holder) == ("Champion", "Ace")


def test_a_ko_roll_of_12_is_always_told_as_a_recovery(tmp_path):
    table = support.campaign(*TEAMS, folder=tmp_path)
    for number in (1, 2):
        table.to_round(number).attack("t1", "street-corner t2").result("t1", "ko @Imp").roll(12)
        told = last_account(table).detail
        assert "Imp was KO'd" in told and "Imp got back up" in told and "lost" not in told


def test_staff_are_called_by_their_own_names_and_the_costliest_come_first(tmp_path):
    table = support.battle("Ace 50, Sentinel 150, Henchman 9 x2", "Cub 30", folder=tmp_path)
    names = table.game.narrator.names
    for figure in names.figures.values():
        if figure.name in ("Sentinel", "Henchman"):
            names.figures[figure.id] = evolve(figure, staff=figure.name)
    force = names.serving("s1", names.figures)
    assert cast(force, names) == "a Sentinel, Ace and two Henchmen"
    assert cast(force, names, most=2) == "a Sentinel and three others"
