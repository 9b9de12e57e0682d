"""Random forces and random legal moves."""

import random
from contextlib import suppress
from itertools import groupby

from hypothesis import given, settings
from hypothesis import strategies as st

from heroclix_solo.engine import api
from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.figures import Entry
from heroclix_solo.files.saves.reading import read_save
from tests.engine.random_play import listed_move, risky_move
from tests.support import SavedTable, Table, battle_beginning

FIGURES = st.builds(
    Entry,
    name=st.sampled_from(["Ace", "Thug", "Batman [V]", 'A/B: "É"']),
    costs=st.lists(st.integers(0, 150), max_size=1).map(tuple),
    copies=st.integers(1, 3),
    leadership=st.booleans(),
)
FORCES = st.lists(st.lists(FIGURES, min_size=1, max_size=3), min_size=2, max_size=8)
OPTIONS = st.fixed_dictionaries(
    {
        "mustering": st.booleans(),
        "weather": st.booleans(),
        "combat_events": st.booleans(),
        "edition": st.sampled_from(["classic", "middle", "revised", "modern"]),
        "turns": st.none() | st.integers(1, 5),
    }
)
SEEDS = st.integers(0, 10**6)


def turns_of(events):
    """Each turn's force, and the cards that were turned for it."""
    turns, cards = [], []
    for event in events:
        if isinstance(event, ev.CardDrawn):
            cards.append(event)
        elif isinstance(event, ev.DiceRolled):
            turns.append((event.force, cards))
            cards = []
    return turns


@settings(max_examples=80)
@given(FORCES, SEEDS, st.booleans())
def test_each_card_is_turned_once_each_run_gets_one_turn_and_then_turns_rotate(forces, seed, own):
    rng, table = random.Random(seed), Table(battle_beginning(*forces), (), str(seed), own)
    deck = [card.figure.id for card in table.battle.deck]
    while table.battle.deck or sum(bool(not c) for _, c in turns_of(table.events)) < 17:
        force = rng.choice(list(table.battle.forces))
        standing = table.battle.of(force, "map")
        if len(standing) > 1 and rng.random() < 0.2:
            table.move((rng.choice(["ko", "retreat", "leadership"]), standing[0].figure.id))
        elif own and table.prompt.cards:
            table.move(("card", rng.choice(table.prompt.cards.candidates)))
        else:
            table.move(("next",))
    drawn, turns = table.happened(ev.CardDrawn), turns_of(table.events)
    assert sorted(card.figure for card in drawn) == sorted(deck)
    runs = [(force, list(cards)) for force, cards in groupby(drawn, lambda card: card.force)]
    assert turns[: len(runs)] == runs
    last_moved = {force: at for at, (force, _) in enumerate(runs)}
    longest_waiting_first = sorted(last_moved, key=last_moved.get)
    later = [force for force, _ in turns[len(runs) :]]
    assert later == (longest_waiting_first * 9)[: len(later)]


@settings(max_examples=50)
@given(FORCES, OPTIONS, SEEDS)
def test_there_is_always_a_legal_move_and_the_save_gives_the_same_state(
    tmp_path_factory, quick_disk, forces, options, seed
):
    rng, beginning = random.Random(seed), battle_beginning(*forces, sideline="Imp 9", **options)
    game = SavedTable(beginning, tmp_path_factory.mktemp("battle"), (), seed, False).game
    for _ in range(70):
        if game.prompt is None:
            break
        luck = rng.random()
        if luck < 0.3:
            with suppress(Refused):
                game.play(*risky_move(game, rng))
        else:
            game.play(*(listed_move(game, rng) if luck < 0.6 else ()))
        assert not list(api.faults(game.state))
        assert max(game.state.turns.values()) <= (options["turns"] or 999)
    game.close()
    loaded = read_save(game.path).history
    assert (loaded.state, loaded.journal) == (game.state, game.history.journal)
