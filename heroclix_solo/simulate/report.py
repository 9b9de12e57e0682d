"""Many campaigns added up. The report is the object that `--json` prints."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, median
from typing import Any

from heroclix_solo.engine.campaign.opening import location_kinds
from heroclix_solo.engine.campaign.rules import Mission
from heroclix_solo.engine.campaign.sizes import SHOWDOWN, SHOWDOWN_MISSION
from heroclix_solo.engine.campaign.state import TEMPERAMENTS
from heroclix_solo.simulate.pool import Trial
from heroclix_solo.simulate.tally import Fought, Tally

Report = dict[str, Any]
Counts = Counter[tuple[str, str]]

MOST_PROBLEMS = 5


def report(trial: Trial, tallies: Sequence[Tally]) -> Report:
    counts: Counts = Counter()
    for each in tallies:
        counts.update(each.counts)
    endings = Counter(each.ending for each in tallies)
    problems = [
        {"campaign": number, "round": each.rounds, "text": each.stuck or each.broken}
        for number, each in enumerate(tallies, 1)
        if each.stuck or each.broken
    ]
    battles = [battle for each in tallies for battle in each.battles]
    hows = ["last_standing", "standings", "draw", "unfinished"]
    if trial.rules.house.showdown:
        hows.insert(0, "showdown")
    return {
        "campaigns": len(tallies),
        "teams": trial.teams,
        "round_limit": trial.rounds,
        "seed": trial.seed,
        "battles": sum(n for (topic, _), n in counts.items() if topic == "battles"),
        "worth_setting_up": _share(sum(each.worth_setting_up for each in battles), battles),
        "sizes": _sizes(battles),
        "kinds": _kinds(trial, battles),
        "events": sum(each.events for each in tallies),
        "passes": counts["passes", ""],
        "stuck": sum(bool(each.stuck) for each in tallies),
        "broken": sum(bool(each.broken) for each in tallies),
        "problems": problems[:MOST_PROBLEMS],
        "endings": {how: endings[how] for how in hows},
        "length": _spread([each.rounds for each in tallies if each.ending != "unfinished"]),
        "growth": _growth(tallies),
        "falls": _falls(tallies),
        "figures": {k: counts["figures", k] for k in ("recruited", "quit", "eliminated")},
        "missions": _missions(trial, counts),
        "locations": _locations(trial, counts),
        "temperaments": {
            each: {k: counts[k, each] for k in ("seated", "standing", "won")}
            for each in TEMPERAMENTS
        },
    }


def _share(count: int, battles: Sequence[Fought]) -> float:
    return round(count / max(1, len(battles)), 3)


def _sizes(battles: Sequence[Fought]) -> Report:
    """Of one side's force."""
    return {
        "points": _spread([points for each in battles for points in each.points]),
        "figures": _spread([figures for each in battles for figures in each.figures]),
        "with_hired_help": _share(sum(each.hired > 0 for each in battles), battles),
    }


def _kinds(trial: Trial, battles: Sequence[Fought]) -> Report:
    """A battle goes by its scenario, or else by its mission. The commonest comes first."""
    names = {scenario.key: scenario.name for scenario in trial.rules.charts.scenarios}
    names |= {key: mission.name for key, mission in _in_play(trial).items()}
    return {
        kind: {"name": names.get(kind, kind), "share": _share(count, battles)}
        for kind, count in Counter(each.kind for each in battles).most_common()
    }


def _in_play(trial: Trial) -> dict[str, Mission]:
    rules = trial.rules
    missions = {key: mission for key, mission in rules.missions.items() if rules.in_play(key)}
    return missions | {SHOWDOWN: SHOWDOWN_MISSION} if rules.house.showdown else missions


def _spread(numbers: list[int]) -> dict[str, float] | None:
    if not numbers:
        return None
    ordered = sorted(numbers)
    return {
        "least": ordered[0],
        "median": median(ordered),
        "mean": round(fmean(ordered), 1),
        "nine_in_ten": ordered[-(-9 * len(ordered) // 10) - 1],
        "most": ordered[-1],
    }


def _growth(tallies: Sequence[Tally]) -> list[dict[str, float]]:
    """Averages over the campaigns that reached each round, and the teams still in them."""
    rows = []
    for now in range(max((len(each.strength) for each in tallies), default=0)):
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


def _falls(tallies: Sequence[Tally]) -> Report:
    whys = Counter(why for each in tallies for why, _ in each.falls)
    return {
        "conquered": whys["conquered"],
        "leaderless": whys["leaderless"],
        "first": _spread([each.falls[0][1] for each in tallies if each.falls]),
    }


def _missions(trial: Trial, counts: Counts) -> Report:
    topics = ("battles", "attacker_won", "walkovers")
    return {
        key: {"name": mission.name} | {topic: counts[topic, key] for topic in topics}
        for key, mission in _in_play(trial).items()
    }


def _locations(trial: Trial, counts: Counts) -> Report:
    return {
        key: {
            "name": trial.rules.missions[key].name,
            "changed_hands": counts["changed_hands", key],
            "used": counts["used", key],
            "dealt_to_winner": counts["champion_dealt", key],
        }
        for key in location_kinds(trial.rules)
    }
