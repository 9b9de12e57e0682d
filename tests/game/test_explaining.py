"""The answer to "why?" is the same on screen and in line mode, and after reopening."""

from heroclix_solo.engine.records import evolve
from heroclix_solo.game.explaining import explain_now
from heroclix_solo.line_mode.as_text import QUESTIONS
from tests.support import battle, campaign, rules_with


def test_line_mode_gives_the_players_own_chart_its_due(tmp_path, quick_disk):
    rules = rules_with()
    orders = tuple(evolve(order, text="Dance.") for order in rules.charts.orders)
    rules = evolve(rules, charts=evolve(rules.charts, orders=orders))
    table = battle("Ace 50", "Zed 40", folder=tmp_path, rules=rules, combat_events=False)
    lines = list(QUESTIONS["why"](table.until("turn").game))
    assert any(line.endswith("the chart is your own") for line in lines)
    assert lines == [
        line for why in explain_now(table.game) for line in (why.what, *why.lines, why.source)
    ]


def test_a_missions_odds_are_explained_after_reopening(tmp_path, quick_disk):
    table = campaign("Ace 60", "Zed 30", folder=tmp_path).until("mission", "t1").reopen()
    odds, latest, *_ = explain_now(table.game, table.moves("attack")[0])
    assert "60 against 30, 89% to win" in odds.lines[0]  # Twice the points wins eight in nine.
    assert "cube" in odds.lines[-1]
    assert latest.what
