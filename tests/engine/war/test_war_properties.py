"""Random plans, and random results."""

import random
from contextlib import suppress
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from heroclix_solo.engine import api
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.war import events as ev
from heroclix_solo.files.collection import practice_collection
from heroclix_solo.files.saves.reading import read_save
from tests.engine.random_play import listed_move
from tests.engine.war.wars import offered
from tests.support import SavedTable, Table

SEEDS = st.integers(0, 10**6)
shape = cache(lambda games: offered(games=games, build=100))


def random_plan(table, rng):
    for _ in range(rng.randrange(8)):
        one, other = (rng.choice(list(table.state.games)) for _ in range(2))
        edits = [f"tie {one} {other}", f"remove-game {one}", f"rebuild {one} s2", "limit off"]
        edits += [f"move-game {one} {rng.randrange(4)}", f"add-game {rng.randrange(3)}"]
        with suppress(Refused):
            table.play(rng.choice(edits))
    while not table.moves("accept"):
        reason = table.refusal("accept")
        assert "last phase" in reason, reason
        table.play(f"move-game {list(table.state.games)[-1]} {table.state.phases + 1}")
    return table.play("accept")


def play_out(table, rng, order=min):
    """Each game is diced, entered or fought, by chance that follows from the game alone."""
    seed = rng.random()
    for _ in range(3000):
        assert not list(api.faults(table.state))
        if table.prompt is None:
            return table.state
        if table.prompt.kind == "next_game":
            game = order(choice.subject for choice in table.moves("play"))
            table.play(f"play {game}")
            rng = random.Random(f"{seed}{game}")
        elif table.moves("dice-out") and rng.random() < 0.15:
            table.play("dice-out")
        else:
            table.move(listed_move(table, rng))
    raise AssertionError("the war did not end")


def random_war(games, seed, order=min):
    rng = random.Random(seed)
    table = Table(shape(games), practice_collection(), str(seed), own_hands=False)
    play_out(random_plan(table, rng), rng, order)
    return table


@settings(max_examples=40)
@given(st.sampled_from([2, 3, 7]), SEEDS)
def test_each_survivor_goes_to_one_tied_game_on_its_own_side_and_the_fallen_stay(games, seed):
    table = random_war(games, seed)
    war = table.state
    expected = {(g.id, f.id): {figure.id for figure in f.figures} for g, f in war.planned()}
    joined = table.happened(ev.GameJoined)
    assert sorted(event.game for event in joined) == sorted(war.games)
    for event in joined:
        game, ko = war.games[event.game], war.results[event.game].outcome.ko
        for force in event.setup.forces:
            came = [figure.id for figure in (*force.figures, *force.reserves)]
            assert sorted(came) == sorted(expected[game.id, force.id])
            if game.tied_to:
                expected[game.tied_to, force.id] |= set(came) - set(ko)
        small, large = sorted(event.setup.forces, key=lambda force: force.points)
        if war.limited and large.points > game.forces[large.id].points:
            assert large.points <= 1.5 * small.points


@settings(max_examples=15)
@given(st.sampled_from([3, 7]), SEEDS)
def test_the_games_of_one_phase_commute(games, seed):
    assert random_war(games, seed, min).state == random_war(games, seed, max).state


@settings(max_examples=8)
@given(st.sampled_from([2, 3]), SEEDS)
def test_the_save_reloads_to_the_same_state(tmp_path_factory, quick_disk, games, seed):
    rng, folder = random.Random(seed), tmp_path_factory.mktemp("war")
    table = SavedTable(shape(games), folder, seed=seed, own_hands=False, source="practice")
    play_out(random_plan(table, rng), rng)
    for undos in (0, rng.randrange(1, 8)):
        table.play(*["undo"] * undos)
        assert read_save(table.game.path).history.state == table.state
    table.game.close()
