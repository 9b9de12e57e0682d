"""The story that is posted: each battle's account, each figure's page, and the epilogue."""

import json
import re
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import pytest
from attrs import evolve

from heroclix_solo.chronicle.careers import careers
from heroclix_solo.chronicle.exports import FORMATS, export
from heroclix_solo.chronicle.phrases import cast
from heroclix_solo.chronicle.story import Story
from heroclix_solo.chronicle.story.accounts import account, headline
from heroclix_solo.chronicle.story.careers import career_page
from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.engine.battle.events import BattleBegan, KnockedOut
from heroclix_solo.engine.campaign.events.histories import Freed
from heroclix_solo.engine.campaign.events.members import MemberLeft
from heroclix_solo.engine.campaign.events.missions import BattleSettled
from heroclix_solo.engine.campaign.events.teams import TeamDisbanded
from heroclix_solo.engine.figures import Roster
from heroclix_solo.engine.history import Noted
from heroclix_solo.engine.war.events import GameEnded
from heroclix_solo.files.saves.reading import read_save
from heroclix_solo.game.settings import Settings
from heroclix_solo.game.starting import start_battle
from tests import support
from tests.chronicle.test_exports import Parsed
from tests.chronicle.wars import play_until, start_phased_war, start_war

pytestmark = pytest.mark.usefixtures("quick_disk")

TEAMS = ("Ace 50 leadership, Imp 20", "Boss 40 leadership, Cub 30")
KNOWN = ("Avengers", "Titans", "Fantastic Four")  # teams that take an article
RECORDED = sorted((Path(__file__).parents[1] / "game" / "fixtures").rglob("*.toml"))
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


def heist(folder):
    rosters = [Roster(name, support.entries(team)) for name, team in zip("AB", TEAMS, strict=True)]
    game = start_battle(folder, rosters, Settings(support.rules_with(), seed=1, scenario="heist"))
    while game.battle.deck or game.prompt.kind != "turn":
        game.play()
    return game


def at_the_table(folder, *lists):
    return support.battle(*lists, folder=folder, mustering=False, combat_events=False).roll(12, 3)


def test_every_battle_is_told_with_its_place_and_in_whole_sentences(finished):
    story = Story(finished)
    headings = [line for line in story if line.role == "battle"]
    assert len(headings) == len(story.fights) > 2
    for line, fight in zip(headings, story.fights, strict=True):
        text = f"{line.text}. {line.detail}".strip()
        assert fight.where and fight.where.rpartition("'s ")[2].lower() in text.lower()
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
    headlines = (line.text for line in Story(finished) if line.role == "battle")
    assert all(headline in Parsed(text).text for headline in headlines)


def test_a_place_has_its_article_and_no_capital_in_mid_sentence(finished):
    story = export(finished, "text").partition("Standings")[0]
    assert not re.search(r"(?<![Tt]he )Bronx|[a-z] The Cloisters", story)


def test_a_known_team_has_its_article_and_a_sentence_its_capital(finished):
    told = [p for p in Story(finished) if p.role in ("round", "battle")]
    story = re.sub("“.*?”", "“”", "\n".join(f"{p.text}\n{p.detail}" for p in told))
    assert not re.search(rf"(?<![Tt]he )({'|'.join(KNOWN)})", story)
    assert not re.search(r"(^|[a-z]\. |· )[a-z]", story, re.MULTILINE)


def test_a_battle_between_rivals_is_one_line_unless_somebody_or_some_team_ended(finished):
    story = Story(finished)
    headings = [line for line in story if line.role == "battle"]
    for line, fight in zip(headings, story.fights, strict=True):
        if "t1" in fight.teams or not fight.chosen:
            assert line.detail and not line.minor
        elif not (fight.all(MemberLeft) or fight.all(TeamDisbanded) or fight.all(Freed)):
            assert line.minor and not line.detail


def test_no_two_battles_at_the_table_with_a_ko_read_alike(finished):
    told = [account(fight) for fight in Story(finished).fights if fight.is_players and fight.ko]
    assert len(set(told)) == len(told) > 1


@pytest.mark.parametrize("kind", ["book", "turf", "phased"])
def test_an_earlier_battles_account_never_changes_as_the_game_goes_on(tmp_path, kind):
    game = start_phased_war(tmp_path, 4) if kind == "phased" else start_war(tmp_path, 4, 3, kind)
    story, first_told = Story(game.history), {}

    def compare(game):
        if game.battle is None and not (game.campaign and game.campaign.engagement):
            story.sync()
            for fight in story.fights:
                told = headline(fight), account(fight)
                assert first_told.setdefault(fight.key, told) == told
        return game.campaign and game.campaign.round > 7

    compare(play_until(game, compare, 4))
    assert len(first_told) >= 2


def test_training_leaves_an_earlier_account_alone_and_a_new_name_shows_in_it(tmp_path):
    table = support.campaign(*TEAMS, folder=tmp_path)
    table.attack("t1", "street-corner t2").result("t1").to_round(2)
    before = last_account(table).detail
    assert "Ace and Imp" in before
    assert last_account(table.play("set-cost @Imp 90")).detail == before
    assert last_account(table.play("rename @Imp Elf")).detail == before.replace("Imp", "Elf")


@pytest.mark.parametrize("save", RECORDED, ids=lambda save: f"{save.parent.name}/{save.stem}")
def test_the_story_of_a_released_save_tells_every_battle_and_note(save):
    history = read_save(save).history
    ends = Counter(type(event) for event in history.events)
    battles = ends[BattleSettled] or ends[GameEnded] or ends[BattleBegan]
    finished_or_quick = [f for f in Story(history).fights if f.outcome or not f.key]
    assert len(finished_or_quick) == battles > 0
    notes = [note.text for note in history.notes.values()]
    for format in ("text", "html"):
        text = Parsed(export(history, format)).text
        assert all(each in text for each in (*map(headline, finished_or_quick), *notes))


def test_the_epilogue_names_the_winner_and_a_champion_of_its_own(finished):
    story, state = Story(finished), finished.state
    ending = story.epilogue()
    assert story.names.team(state.winner) in ending.title
    assert ending.honours[0].title == "Champion" and ending.honours[0].team == state.winner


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


def test_a_battle_is_told_by_who_struck_whom_and_a_slip_is_not_told(tmp_path):
    table = at_the_table(tmp_path, "Ace 50, Imp 20", "Boss 40, Cub 10, Dot 30")
    table.play("roll 5 2", "ko @Imp @Boss", "lift @Imp", "ko @Cub @Ace", "ko @Dot", "next")
    table.play("roll 5 2", "ko @Imp @Boss", "struck @Dot @Ace", "give-up s2", "best @Imp")
    assert last_account(table.play("confirm")).detail == (
        "Blue gave up on turn 2. After two turns in all, nobody was left to face Red. "
        "For Red, Ace KO'd Dot and Cub. For Blue, Boss KO'd Imp; Boss fled. "
        "The best figure was Imp."
    )


def test_the_prize_is_followed_from_hand_to_hand_and_a_wrong_report_is_not_told(tmp_path):
    game = heist(tmp_path)
    turn = game.battle.turn_number
    moves = "carry f4, ko f4 f2, objective f3, objective-off s2, carry f1, objective f1, "
    for move in f"{moves} objective f2, confirm".split(","):
        game.play(*move.split())
    assert Story(game.history).last_battle().detail == (
        f"Cub picked up a marker on turn {turn} and was stopped by Imp on turn {turn}. "
        f"Ace picked up a marker on turn {turn} and carried a marker off on turn {turn}. "
        f"Imp carried a marker off on turn {turn}. That won it for A. For A, Imp KO'd Cub. "
        "The best figure was Imp."
    )


@pytest.mark.parametrize("format", ["text", "markdown", "html"])
@pytest.mark.parametrize("battle", [None, "1/t1"])
def test_the_players_own_line_leads_the_account_and_is_said_once(tmp_path, format, battle):
    table = support.campaign(*TEAMS, folder=tmp_path)
    table.attack("t1", "street-corner t2").result("t1").to_round(2)
    table.game.note("What a night", Noted(0, "", 1, "1/t1"))
    text = Parsed(export(table.game.history, format, battle=battle)).text
    assert text.index("Red beat Blue") < text.index("What a night") < text.index("Red fielded")
    assert text.count("What a night") == 1


def test_a_page_and_the_honours_credit_what_each_figure_did(tmp_path):
    table = support.campaign(*TEAMS, folder=tmp_path)
    for number in (1, 2):
        table.to_round(number).attack("t1", "street-corner t2")
        table.result("t1", "ko @Cub @Imp").roll(12)
    table.to_round(3).until("mission").play("set-rp t1 500", "finish")
    story = Story(table.game.history)
    honours = {honour.title: (honour.holder, honour.why) for honour in story.epilogue().honours}
    assert honours == {
        "Champion": ("Imp", "had a hand in two wins for the victors"),
        "Hero of the hour": ("Imp", "was the best figure in two battles"),
        "Hardest hitter": ("Imp", "struck two KOs"),
    }
    pages = {each.figure.name: career_page(each, story) for each in careers(story.timeline)}
    assert pages["Imp"].entries[0] == ("Round 1", "Imp joined Red.")
    assert pages["Imp"].entries[-1][1].endswith("won: KO'd Cub; was the best figure.")
    assert pages["Cub"].entries[1][1].endswith("lost: was KO'd by Imp.")
    assert "Two wins in two battles" in pages["Ace"].summary


def test_figures_with_the_same_news_in_a_row_share_a_sentence(tmp_path):
    table = support.campaign(*TEAMS, folder=tmp_path)
    table.attack("t1", "street-corner t2").result("t1", "ko @Cub", "ko @Imp").roll(2, 2)
    assert "\nCub and Imp did not survive." in last_account(table).detail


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


def test_a_new_name_after_a_swap_is_the_swapped_in_figures_alone(tmp_path):
    table = support.battle("Ace 50, Imp 9", "Cub 30", folder=tmp_path)
    ace = table.play("card @Ace", "card @Cub").id("Ace")
    table.play(f"swap {ace} 'Bnae 90'", f"rename {ace} Bane")
    table.play("roll 5 2", "next", "roll 5 2", f"ko {ace}")
    texts = [line.text for line in Story(table.game.history) if line.role == "line"]
    assert "Ace enters for Red." in texts
    assert texts[-1].startswith("Bane of Red is KO'd")


def test_a_wars_careers_count_its_fallen(tmp_path):
    game = play_until(start_phased_war(tmp_path, 5), lambda game: False)
    war, document = game.state, json.loads(export(game.history, "json"))
    lost = [f.label for g in war.games.values() for side in war.sides for f in war.fallen(g, side)]
    assert sorted(lost) == sorted(c["name"] for c in document["careers"] if c["fallen"]) != []


def test_a_former_member_who_is_hired_has_that_battle_in_the_career(tmp_path):
    table = support.campaign("Ace 40 leadership, Imp 30, Elf 30", TEAMS[1], folder=tmp_path)
    table.play("house size 100", "house hired_help on", "set-state @Cub quit").to_round(4)
    table.attack("t1", "street-corner t2").result("t1", "ko @Cub").until("aftermath_over")
    everyone = careers(Timeline(table.game.history))
    assert [(c.battles, c.kos) for c in everyone if c.figure.name == "Cub"] == [(1, 1)]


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
