"""Many campaigns added up. The report is the object that `--json` prints."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from statistics import fmean, median
from typing import Any

from heroclix_solo.engine.battle.charts import TEMPERAMENTS
from heroclix_solo.engine.campaign.opening import location_kinds
from heroclix_solo.engine.campaign.sizes import SHOWDOWN, SHOWDOWN_MISSION
from heroclix_solo.simulate.playing import Trial
from heroclix_solo.simulate.tally import Tally

Report = dict[str, Any]

MOST_PROBLEMS = 5
_OF_MISSIONS = ("battles", "attacker_won", "walkovers")
_OF_LOCATIONS = ("changed_hands", "used", "dealt_to_winner")


def report(trial: Trial, tallies: Sequence[Tally]) -> Report:
    rules = trial.rules
    counts = sum((each.counts for each in tallies), Counter[tuple[str, str]]())
    endings = Counter(each.ending for each in tallies)
    problems = [
        {"campaign": number, "round": each.rounds, "text": each.stuck or each.broken}
        for number, each in enumerate(tallies, 1)
        if each.stuck or each.broken
    ]
    battles = [battle for each in tallies for battle in each.battles]
    ways_to_end = ["last_standing", "standings", "draw", "unfinished"]
    missions = {key: each.name for key, each in rules.missions.items() if rules.in_play(key)}
    if rules.house.showdown:
        ways_to_end.insert(0, "showdown")
        missions[SHOWDOWN] = SHOWDOWN_MISSION.name
    names = {scenario.key: scenario.name for scenario in rules.charts.scenarios} | missions

    def row(key: str, topics: Sequence[str]) -> Report:
        return {"name": names[key]} | {topic: counts[topic, key] for topic in topics}

    return {
        "campaigns": len(tallies),
        "teams": trial.teams,
        "round_limit": trial.rounds,
        "seed": trial.seed,
        "battles": len(battles),
        "worth_setting_up": _share([each.worth_setting_up for each in battles]),
        "sizes": {  # of one side's force
            "points": _spread([points for each in battles for points in each.points]),
            "figures": _spread([figures for each in battles for figures in each.figures]),
            "with_hired_help": _share([each.hired for each in battles]),
        },
        "kinds": {
            kind: {"name": names.get(kind, kind), "share": round(count / len(battles), 3)}
            for kind, count in Counter(each.kind for each in battles).most_common()
        },
        "events": sum(each.events for each in tallies),
        "passes": counts["passes", ""],
        "stuck": sum(bool(each.stuck) for each in tallies),
        "broken": sum(bool(each.broken) for each in tallies),
        "problems": problems[:MOST_PROBLEMS],
        "endings": {how: endings[how] for how in ways_to_end},
        "length": _spread([each.rounds for each in tallies if each.ending != "unfinished"]),
        "growth": _growth(tallies),
        "falls": {
            **{why: counts["falls", why] for why in ("conquered", "leaderless")},
            "first": _spread([each.falls[0] for each in tallies if each.falls]),
        },
        "figures": {k: counts["figures", k] for k in ("recruited", "quit", "eliminated")},
        "missions": {key: row(key, _OF_MISSIONS) for key in missions},
        "locations": {key: row(key, _OF_LOCATIONS) for key in location_kinds(rules)},
        "temperaments": {
            each: {k: counts[k, each] for k in ("seated", "standing", "won")}
            for each in TEMPERAMENTS
        },
    }


def _share(answers: list[bool]) -> float:
    return round(fmean(answers), 3) if answers else 0.0


def _spread(numbers: list[int]) -> dict[str, float] | None:
    if not numbers:
        return None
    ordered = sorted(numbers)
    return {
        "least": ordered[0],
        "median": median(ordered),
        "mean": round(fmean(ordered), 1),
        "nine_in_ten": ordered[ceil(len(ordered) * 9 / 10) - 1],
        "most": ordered[-1],
    }


def _growth(tallies: Sequence[Tally]) -> list[dict[str, float]]:
    """Average the teams' strength in each round, over the campaigns that reached it."""
    rows = []
    for now in range(max(len(each.strength) for each in tallies)):
        reached = [each.strength[now] for each in tallies if now < len(each.strength)]
        teams, points, rp = map(sum, zip(*reached, strict=True))
        rows.append(
            {
                "round": now,
                "campaigns": len(reached),
                "teams": round(teams / len(reached), 1),
                "points": round(points / max(teams, 1), 1),
                "resource_points": round(rp / max(teams, 1), 1),
            }
        )
    return rows
