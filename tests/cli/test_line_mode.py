import html
import json
from pathlib import Path

import pytest

from heroclix_solo.chronicle.exports import FORMATS
from heroclix_solo.files.collection import collection_path, load_collection
from heroclix_solo.files.folders import saves_folder
from heroclix_solo.game.series import rematch
from heroclix_solo.game.session import Game
from tests.cli.running import answers, lists, run

RED_RED_BLUE = ["card f1", "card f2", "card f3"]


def test_there_is_one_object_at_the_start_and_one_for_each_line(tmp_path):
    lines = ["next", "", "nonsense", "undo", "help", 'name "open', "x" * 300_000]
    said = answers("battle", *lists(tmp_path), lines=lines)
    assert [bool(each["error"]) for each in said] == [0, 0, 0, 1, 0, 0, 1, 1]
    for each in said:
        assert {"error", "save", "events", "prompt", "battle", "campaign"} <= set(each)


def test_a_refused_line_changes_nothing(tmp_path):
    before, after = answers("battle", *lists(tmp_path), lines=["ko f1"])
    assert (after["events"], after["battle"]) == ([], before["battle"])


def test_the_battle_has_the_promised_fields(tmp_path):
    files = lists(tmp_path, red="Ace 50\nBolt 30\n")
    lines = [*RED_RED_BLUE, "roll 3 2", "ko f2"]
    battle = answers("battle", *files, "--own-cards", "--build", 300, lines=lines)[-1]["battle"]
    promised = {"turn_of": "Red", "dice": [3, 2], "order": 3, "actions": 3, "over": False}
    assert promised.items() <= battle.items()
    red = battle["forces"][0]
    assert (red["id"], red["name"], red["turns"], red["victory_points"]) == ("s1", "Red", 1, 0)
    assert [(f["id"], f["name"], f["points"], f["state"]) for f in red["figures"]] == [
        ("f1", "Ace", 50, "map"),
        ("f2", "Bolt", 30, "ko"),
    ]


def test_a_card_in_the_deck_is_never_named(tmp_path):
    for each in answers("battle", *lists(tmp_path), "--seed", 1, lines=["next"] * 6):
        hidden = [f for s in each["battle"]["forces"] for f in s["figures"] if f["state"] == "deck"]
        assert not [f for f in hidden if f["name"] in str([each["events"], each["prompt"]])]


def test_over_turns_true_only_once_the_summary_is_confirmed(tmp_path):
    _, summary, end, after = answers("battle", *lists(tmp_path), lines=["give-up s1", "", ""])
    assert (summary["battle"]["over"], summary["battle"]["winner"]) == (False, None)
    assert (end["battle"]["over"], end["battle"]["winner"], end["prompt"]) == (True, "Blue", None)
    assert "over" in after["error"]


def test_a_game_reopens_at_the_same_prompt(tmp_path):
    last = answers("battle", *lists(tmp_path), lines=["next"] * 3)[-1]
    (again,) = answers("open", last["save"])
    assert (again["prompt"], again["battle"]) == (last["prompt"], last["battle"])


def test_the_same_seed_gives_the_same_campaign():
    one, other = (answers("campaign", "--seed", 7, lines=["next"] * 25) for _ in range(2))
    assert [each["events"] for each in one] == [each["events"] for each in other]


@pytest.mark.parametrize(("options", "rivals"), [("", 2), ("--teams 5", 4), ("--rivals 0", 0)])
def test_by_default_the_app_runs_all_teams_but_one(options, rivals):
    teams = answers("campaign", *options.split())[0]["campaign"]["teams"]
    assert sum(team["run_by"] != "player" for team in teams) == rivals


def test_a_campaign_outlives_the_file_of_its_figures(tmp_path):
    file = tmp_path / "mine.csv"
    file.write_text("Name,Points,Leadership\nAce,24,yes\nClaw,30,yes\nDart,20,\n")
    last = answers(
        "campaign", "--collection", file, "--teams", 2, "--rivals", 0, "--seed", 1, lines=[""] * 2
    )[-1]
    file.unlink()
    (again,) = answers("open", last["save"])
    assert again["prompt"]["kind"] == "leader"
    assert again["prompt"] == last["prompt"]
    assert "mine.csv" in again["warnings"][0]


def test_defaults_and_listed_moves_carry_a_campaign_through_a_battle():
    save = answers("campaign", "--seed", 2, "--rivals", 0, lines=["next"] * 40)[0]["save"]
    (fighting,) = answers("open", save)
    loser = next(m["id"] for m in fighting["prompt"]["moves"] if m["id"].startswith("give-up"))
    said = answers("open", save, lines=[loser, *["next"] * 4])
    assert not any(each["error"] for each in said)
    assert "result_rolled" in [event["kind"] for each in said for event in each["events"]]
    member = said[-1]["campaign"]["teams"][0]["members"][0]
    assert {"id", "name", "rank", "points", "staff", "leadership", "state"} <= set(member)


def test_plain_mode_reads_out_what_happened_what_is_asked_and_why(tmp_path):
    lines = [
        *RED_RED_BLUE,
        "roll 5 2",
        "why",
        "moves",
        "show",
        "corrections",
        "jump",
        "quit",
        "undo",
    ]
    out = run(
        "battle", *lists(tmp_path, "Ace 50\nBolt 30\n"), "--plain", "--own-cards", lines=lines
    ).out
    for said in (
        "Frontline Firepower",
        "Solo Nexus",
        "ko f1: KO Ace",
        "f3 Claw, 40, deck",
        "rename s1",
        "Refused",
    ):
        assert said in out
    assert "Undid" not in out


def test_a_campaign_can_start_with_no_figures_and_those_typed_in_are_kept():
    start, added = answers("campaign", "--collection", "mine", lines=["add Ace 24 leadership"])
    assert (start["prompt"]["kind"], added["error"]) == ("shortage", None)
    kept = load_collection(collection_path(saves_folder()))
    assert [(entry.name, entry.costs, entry.leadership) for entry in kept] == [("Ace", (24,), True)]


def test_allies_share_a_side_and_a_win_and_keep_their_own_builds(tmp_path):
    boss, small = lists(tmp_path, red="Titan 900\n", blue="Claw 300\n")
    lines = ["give-up s1", "confirm"]
    battle = answers("battle", boss, small, small, "--allies", "2,3", lines=lines)[-1]["battle"]
    one, two, three = battle["forces"]
    assert one["side"] != two["side"] == three["side"]
    assert [force["build"] for force in battle["forces"]] == [900, 300, 300]
    assert (battle["winner"], battle["winners"]) == ("Blue", ["Blue", "Blue 2"])


def test_a_scenario_is_scored_in_both_kinds_of_line(tmp_path):
    start = ("battle", *lists(tmp_path), "--scenario", "heist", "--own-cards")
    lines = [*RED_RED_BLUE, "card f4", "roll 6 1", "objective s1"]
    battle = answers(*start, lines=lines)[-1]["battle"]
    assert (battle["scenario"], battle["place"]) == ("heist", None)
    assert [force["objectives"] for force in battle["forces"]] == [1, 0]
    assert (battle["order"], battle["order_name"]) == (6 + 1, "Unrestricted Operations")
    out = run(*start, "--plain", lines=lines).out
    assert "Set-up:" in out
    assert "Red: 1 of 2" in out


def test_the_opponent_has_lines_and_a_queue_and_no_count_of_tokens(tmp_path):
    said = answers("battle", *lists(tmp_path), "--opponent", 2, "--seed", 1, lines=["next"] * 16)
    turns = [each["battle"] for each in said if each["prompt"]["kind"] == "turn"]
    assert {(turn["turn_of"], bool(turn["plan"])) for turn in turns} == {
        ("Red", False),
        ("Blue", True),
    }
    plan = [turn["plan"] for turn in turns if turn["plan"]][-1]
    first, *_, last = plan["lines"]
    assert (first["do"], last["do"]) == ("attack", "move")
    assert first["text"].startswith("Attack") and first["name"].isupper()
    for each in plan["activations"]:
        assert (each["target"], each["push"]) == (first["target"], first["push"])
        assert each["text"]
    red, blue = turns[-1]["forces"]
    assert red["commander"] == "player" != blue["commander"]
    assert {each["figure"] for each in plan["activations"]} == {f["id"] for f in blue["figures"]}
    assert {figure["tokens"] for figure in red["figures"] + blue["figures"]} == {None}


@pytest.mark.parametrize("temperament", ["raider", "builder", "avenger"])
def test_the_player_may_pick_the_opponents_temperament(tmp_path, temperament):
    flags = ["--opponent", 2, "--seed", 1, "--temperament", temperament]
    said = answers("battle", *lists(tmp_path), *flags, lines=[])
    assert [force["commander"] for force in said[0]["battle"]["forces"]] == ["player", temperament]


def test_a_rematch_keeps_corrections(tmp_path):

    save = answers("battle", *lists(tmp_path), lines=["cost f1 55", "rename f4 Talon"])[0]["save"]
    game = Game.open(Path(save), saves_folder())
    again = rematch(game)
    figures = {f.figure.name: f.figure.cost for f in again.battle.fighters.values()}
    assert figures == {"Ace": 55, "Thug": 6, "Talon": 40}
    game.close()
    again.close()


def test_a_surprise_battle_with_no_collection_says_that_it_uses_the_practice_one():
    done = run("battle", "--surprise", "--build", 200, "--opponent", "none", "--json")
    battle = json.loads(done.out)["battle"]
    assert "practice collection" in done.err
    assert battle["scenario"]
    assert battle["place"]
    assert {force["commander"] for force in battle["forces"]} == {"player"}


def test_a_turf_war_lists_its_neighbourhoods_and_the_book_has_none():
    assert answers("campaign")[0]["campaign"]["turf"] is None
    said = answers("campaign", "--rules", "turf", "--size", 150, "--seed", 1, lines=["next"] * 30)
    campaign = said[-1]["campaign"]
    assert {area["held_by"] for area in campaign["turf"]} == {t["name"] for t in campaign["teams"]}
    ids = {area["id"] for area in campaign["turf"]}
    assert all(area["neighbours"] and ids >= set(area["neighbours"]) for area in campaign["turf"])


def test_a_wars_defaults_accept_the_plan_and_fight_the_first_game():
    last = answers("war", "--games", 3, "--opponent", 2, "--seed", 1, lines=["next"] * 3)[-1]
    war, battle = last["war"], last["battle"]
    assert [(g["id"], g["phase"], g["tied_to"], g["over"]) for g in war["games"]] == [
        ("g1", 1, "g3", False), ("g2", 1, "g3", False), ("g3", 2, None, False),
    ]  # fmt: skip
    assert battle["place"] == war["games"][0]["place"]
    runs = {force["side"]: force["commander"] == "player" for force in battle["forces"]}
    assert runs == dict(zip(war["sides"], (True, False), strict=True))
    assert answers("open", last["save"])[0]["war"] == war


def test_a_war_is_won_by_a_side_and_its_log_tells_it():
    game = ["next", "result s2", "confirm", "next"]
    last = answers("war", "--games", 2, "--seed", 1, lines=["limit off", "next", *game * 2])[-1]
    war = last["war"]
    assert (war["over"], war["winner"], last["prompt"]) == (True, "Villains", None)
    for form in FORMATS:
        story = run("log", last["save"], "--format", form).out
        assert all(html.escape(each["place"]) in story for each in war["games"]), form


def test_a_name_that_ends_in_a_full_stop_gets_no_second_one(tmp_path):
    lists = [tmp_path / "a.txt", tmp_path / "b.txt"]
    lists[0].write_text('Title: A.I.M.\n"M.O.D.O.K." 90\n')
    lists[1].write_text("Hawkeye 90\n")
    lines = ["give-up s2", "confirm", "show"]
    said = run("battle", *lists, "--plain", lines=lines).out.splitlines()
    assert "The game is over: won by A.I.M." in said
    assert "A.I.M. v b: won by A.I.M." in said


def test_show_gives_a_scenarios_scores_once_in_a_turn(tmp_path):
    battle = ("battle", *lists(tmp_path), "--scenario", "heist", "--seed", 1)
    turns = [each["prompt"]["kind"] for each in answers(*battle, lines=["next"] * 8)]
    done = run(*battle, "--plain", lines=[*["next"] * turns.index("turn"), "show"])
    shown = done.out.rpartition("Red v Blue: turn")[2]
    assert shown.count("Red: 0 of 2 markers") == 1
