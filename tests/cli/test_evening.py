"""An evening's length, strikers and carriers, as a script meets them."""

import pytest

from tests.cli.running import answers, lists, run

SURPRISE = ["--surprise", "--seed", 1, "--collection", "practice"]


@pytest.mark.parametrize(
    "built, flags, limit",
    [
        (True, [], 10),
        (True, ["--length", "full"], None),
        (False, [], None),
        (False, ["--length", "evening"], 10),
        (False, ["--length", "evening", "--turns", 4], 4),
    ],
)
def test_only_a_built_battle_is_an_evening_unless_asked(tmp_path, built, flags, limit):
    (said,) = answers("battle", *(SURPRISE if built else lists(tmp_path)), *flags)
    assert said["battle"]["turn_limit"] == limit


def test_an_unknown_length_is_refused_with_the_choices(tmp_path):
    done = run("battle", *lists(tmp_path), "--plain", "--length", "short")
    assert done.status == 2 and "evening or full" in done.err


def test_carriers_strikers_and_the_best_figure_are_in_the_json_and_the_save(tmp_path):
    how = ["--scenario", "heist", "--own-cards", "--save", tmp_path / "heist.toml"]
    cards = ["card f1", "card f2", "card f3", "roll 6 1", "end-turn", "next"]
    lines = [*cards, "carry f1", "carry f2", "ko f2 f4"]
    played = answers("battle", *lists(tmp_path), *how, lines=lines)
    assert [each["error"] for each in played if each["error"]] == []
    battle = played[-1]["battle"]
    red = [(each["carrying"], each["struck_by"]) for each in battle["forces"][0]["figures"]]
    assert red == [(True, None), (False, "f4"), (False, None)] and battle["best"] == "f4"
    assert answers("open", tmp_path / "heist.toml")[0]["battle"] == battle
