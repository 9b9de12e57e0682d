"""Random sides, scenarios, commanders and changes: plans are legal, and secrets are kept."""

import random
from contextlib import suppress
from itertools import takewhile

from hypothesis import given, settings
from hypothesis import strategies as st

from heroclix_solo.chronicle.exports import export
from heroclix_solo.engine import api
from heroclix_solo.engine.battle import objectives, orders, plans
from heroclix_solo.engine.battle.charts import DIFFICULTIES, TEMPERAMENTS
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import ROLES, Entry
from heroclix_solo.files.saves.reading import read_save
from heroclix_solo.game.session import Game
from tests.engine.battle.tables import SCENARIOS, beginning
from tests.engine.random_play import risky_move
from tests.support import Table, rules_with

# The steps that a figure can always take, if only by staying where it is.
MOVES = set(takewhile(lambda step: step != "escape", reversed(plans.WORDS)))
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
    verbs = "ko ko ko skip skip acted acted retreat lift return leadership objective role commander"
    verb = rng.choice([*verbs.split(), "tokens", "bring", "swap"])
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
    lines = turn.plan.activations
    open_ = [(line, battle.fighters[line.figure]) for line in lines if not line.done]
    assert len({line.figure for line in lines}) == len(lines)
    assert len(open_) <= max(0, orders.actions(battle) - len(turn.acted) - len(turn.plan.fallen))
    for line, actor in open_:
        assert (actor.force, actor.state) == (turn.force, "map")
        assert actor.tokens == line.push and line.figure not in (*turn.skipped, *turn.acted)
        assert not (line.push and order.pushing == "never")
        assert 1 <= len(line.steps) <= 3 and line.steps[-1] in MOVES
        assert not plans.words(battle, line).endswith(" .")  # as a missing name would leave it
        for other, friendly in ((line.target, False), (line.friend, True)):
            if other:
                assert battle.fighters[other].state == "map" and other != line.figure
                assert (battle.fighters[other].force in battle.allies(turn.force)) == friendly
    untouched = not (turn.acted or turn.skipped or turn.plan.fallen)
    own = battle.of(turn.force, "map")
    opens = order.pushing == "first" and any(each.tokens == 1 for each in own)
    if untouched and opens and lines:
        assert lines[0].push
    if untouched and battle.forces[turn.force].difficulty != "easy":
        assert len(lines) >= min(orders.actions(battle), sum(not each.tokens for each in own))
    rest = open_[1:] if order.pushing == "first" else open_
    costs = [actor.figure.cost for _, actor in rest if actor.figure.points is not None]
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
            game.play("undo")
            assert game.play(*move).events == step.events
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
