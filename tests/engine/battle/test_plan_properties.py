"""Random sides, scenarios, commanders and changes: plans are legal, and secrets are kept."""

import random
import re
from contextlib import suppress
from itertools import takewhile

from hypothesis import given, settings
from hypothesis import strategies as st

from heroclix_solo.chronicle.exports import export
from heroclix_solo.engine import api
from heroclix_solo.engine.battle import lines, objectives, orders, plans, prizes
from heroclix_solo.engine.battle.charts import DIFFICULTIES, TEMPERAMENTS
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import ROLES, Entry
from heroclix_solo.files.saves.reading import read_save
from heroclix_solo.game.session import Game
from tests.engine.battle.tables import SCENARIOS, beginning
from tests.engine.random_play import risky_move
from tests.support import Table, rules_with

OWN_ORDERS = rules_with("""
orders = [
    { roll = 1, name = "Frozen", most_actions = 0 },
    { roll = "2-3", name = "Wild", pushing = "first", sequence = "cheapest" },
    { roll = "4-5", name = "Calm", pushing = "never", sequence = "costliest", extra_actions = 2 },
    { roll = "6-9", name = "Rested", clears = "all" },
]""")
FIGURES = st.builds(
    Entry,
    name=st.sampled_from(["Ace", "Thug", "Batman [V]", "{target}"]),
    costs=st.lists(st.integers(0, 150), min_size=1, max_size=1).map(tuple) | st.just(()),
    copies=st.integers(1, 3),
    leadership=st.booleans(),
    role=st.none() | st.sampled_from(ROLES),
)
FORCES = st.lists(st.lists(FIGURES, min_size=1, max_size=3), min_size=2, max_size=4)
SEEDS = st.integers(0, 10**6)


def any_battle(forces, rng):
    while True:
        seats = range(1, len(forces) + 1)
        edition = rng.choice(["classic", "middle", "revised", "modern"])
        with suppress(Refused):
            return beginning(
                *forces,
                scenario=rng.choice([None, *(scenario.key for scenario in SCENARIOS)]),
                build=rng.choice([None, 200, 400]),
                turns=rng.choice([None, None, 6]),
                sideline="Imp 9",
                rules=rng.choice([None, None, OWN_ORDERS]),
                options={"mustering": rng.random() < 0.6, "edition": edition},
                allies=rng.choice([[], [rng.sample(seats, 2)], [seats[1:]]]),
                commanders={at: rng.choice(TEMPERAMENTS) for at in seats if rng.random() < 0.8},
                difficulty=rng.choice(list(DIFFICULTIES)),
            )


def table_move(state, rng):
    """A legal one, mostly of those that mend a plan."""
    verbs = "ko ko objective objective carry carry drop acted retreat lift return leadership role"
    verb = rng.choice([*verbs.split(), "commander", "tokens", "bring", "swap"])
    choices = [c for menu in api.table_menus(state) if menu.verb == verb for c in menu.legal()]
    if not choices:
        return ("next",)
    choice = rng.choice(choices)
    typed = {"number": [str(rng.randint(0, 2))], "text": ["R Toad 24"], None: []}
    return (*choice.move, *typed[choice.takes])


def check_plan(battle):
    turn, order = battle.turn, orders.current_order(battle)
    assert (turn.plan is not None) == bool(battle.forces[turn.force].commander)
    if turn.plan is None:
        return
    found, allies = lines.lines(battle), battle.allies(turn.force)
    assert 1 <= len(found) <= 5
    assert (found[-1].do, found[-1].only) == ("move", ())
    assert plans.headline(battle)
    for line in found:
        assert not plans.words(battle, line).endswith(" .")  # as a missing name would leave it
        assert plans.short_target(battle, line) or line.target == "cover"
        for each in line.only:
            assert battle.found(each, "map").force == turn.force
        if line.target not in plans.TARGETS:
            is_friend = battle.found(line.target, "map").force in allies
            assert is_friend == (line.name in ("ESCORT", "SHELTER"))
    check_order(battle, order, found)
    foes = [each for each in battle.of(None, "map") if each.force not in allies]
    enemies = {foe.force for foe in foes} - battle.beaten
    if winning := [each.figure.id for foe in enemies for each in prizes.about_to_win(battle, foe)]:
        assert found[0].do == "attack" and found[0].target in winning
    if enemies:
        # A figure that is pinned comes to an attack on any foe before it is told to move.
        excluded = re.compile("not next to a foe|unengaged")
        general = [line for line in found if not excluded.search(plans.words(battle, line))]
        attacks = [
            line
            for line in takewhile(lambda line: line.do != "move", general)
            if line.do == "attack"
        ]
        takes_any = attacks[-1].target in ("most_hurt", "nearest", "near_ward")
        assert takes_any or sum(foe.force in enemies for foe in foes) == 1


def check_order(battle, order, found):
    if order.pushing == "never":
        assert not any(line.push for line in found)
    elif battle.setup.options.edition == "modern":
        assert all(line.push for line in found)
    assert ("one token" in plans.opening(battle)) == (order.pushing == "first")
    assert ("loses one" in plans.opening(battle)) == (order.clears == "one")
    queue, own = lines.queue(battle), battle.of(battle.turn.force, "map")
    assert sorted(each.figure.id for each in queue) == sorted(each.figure.id for each in own)
    costs = [each.figure.cost for each in queue if each.figure.points is not None]
    if order.sequence != "any":
        assert costs == sorted(costs, reverse=order.sequence == "costliest")


@settings(max_examples=60)
@given(FORCES, SEEDS)
def test_every_plan_is_legal_whatever_happens_at_the_table(forces, seed):
    rng = random.Random(seed)
    table = Table(any_battle(forces, rng), (), str(seed), False)
    for _ in range(70):
        if table.prompt is None:
            break
        assert not list(api.faults(table.state))
        if table.prompt.kind == "turn":
            check_plan(table.battle)
        table.move(table_move(table.state, rng) if rng.random() < 0.45 else ("next",))


@settings(max_examples=20)
@given(FORCES, SEEDS)
def test_undo_changes_no_plan_or_secret_and_the_save_gives_the_same_state(
    tmp_path_factory, quick_disk, forces, seed
):
    rng = random.Random(seed)
    game = Game.start(any_battle(forces, rng), tmp_path_factory.mktemp("battle"), seed)
    for _ in range(45):
        if game.prompt is None:
            break
        luck = rng.random()
        if luck < 0.25:
            with suppress(Refused):
                game.play(*risky_move(game, rng))
        else:
            move = table_move(game.state, rng) if luck < 0.5 else ("next",)
            step = game.play(*move)
            given = lines.lines(game.state), lines.queue(game.state)
            game.play("undo")
            assert game.play(*move).events == step.events
            assert (lines.lines(game.state), lines.queue(game.state)) == given
        assert not list(api.faults(game.state))
        assert all(objectives.to_win(game.state, force) for force in game.state.forces)
    game.close()
    loaded = read_save(game.path).history
    assert (loaded.state, loaded.journal) == (game.state, game.history.journal)
    for node in game.history.line():
        for index in range(len(node.step.events)):
            assert game.narrator.why(node, index)


def all_that_shows(began, folder, seed, moves):
    """With every die in the player's hands, only a secret can tell one seed from another."""
    game = Game.start(began, folder, seed)
    for move in ["own-dice on", "roll 6 6", "roll 1 2", "roll 6 1", *moves]:
        game.play(*move.split())
    game.close()
    saved = game.path.read_text(encoding="utf-8")
    told = [export(game.history, kind, full=True) for kind in ("text", "json")]
    return game.state, game.prompt.text, saved[saved.index("[start") :], told


def test_a_secret_shows_nowhere_before_it_is_out(tmp_path_factory, quick_disk):
    turns = ["end-turn", "roll 6 1"]
    for key, moves in (("countdown", turns * 14), ("search", ["objective s1 1", *turns])):
        began = beginning("A 50", "B 50", scenario=key)
        kept = []
        for seed in range(10):
            with suppress(Refused):  # the device went off
                kept.append(all_that_shows(began, tmp_path_factory.mktemp("secret"), seed, moves))
        kept = [each for each in kept if not each[0].discovered]
        assert len(kept) > 4
        assert all(each == kept[0] for each in kept)
