"""Diced seven-game wars. Arguments: collection files, by default the practice one."""

import sys
from pathlib import Path
from statistics import median

from heroclix_solo.engine.war.events import GameJoined, HeldInReserve
from tests.engine.war.wars import offered
from tests.support import Table

WARS = 500


def diced(seed, source):
    table = Table(offered(seed, source, games=7), seed=str(seed), own_hands=False)
    while table.prompt:
        table.play("dice-out" if table.prompt.kind == "briefing" else "next")
    return table


def measure(source, seeds=range(WARS)):
    ahead, growth, reserves, whole = [], [], 0, 0
    for seed in seeds:
        table = diced(seed, source)
        war, setups = table.state, [event.setup for event in table.happened(GameJoined)]
        early = [war.won_by(game) for game in war.games.values() if game.tied_to]
        if early.count("s1") != early.count("s2"):
            ahead.append(war.winner == max(("s1", "s2"), key=early.count))
        first, last = (sum(force.points for force in setups[at].forces) for at in (0, -1))
        growth.append(last / first)
        reserves += bool(table.happened(HeldInReserve))
        whole += len(war.games) == 7
    print(
        f"{Path(source).name}: {whole} of {len(seeds)} wars had seven games. A side won more of "
        f"the early ones in {len(ahead)}, and then won {100 * sum(ahead) / len(ahead):.1f}%. "
        f"The last battle was a median {median(growth):.2f} times the first. "
        f"{reserves} wars had a reserve."
    )


if __name__ == "__main__":
    for each in sys.argv[1:] or ["practice"]:
        measure(each)
