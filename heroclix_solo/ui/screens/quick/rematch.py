"""A rematch whose lists and options can be changed first. It keeps the series' score."""

from collections import Counter
from collections.abc import Iterable

from heroclix_solo.engine.battle.forces import build_total, rematch_setup
from heroclix_solo.engine.figures import Entry, Figure, Roster
from heroclix_solo.engine.records import evolve
from heroclix_solo.files.team_lists import write_list
from heroclix_solo.game.session import Game
from heroclix_solo.ui.screens.battle_options import RULES
from heroclix_solo.ui.screens.quick.force_box import ForceBox
from heroclix_solo.ui.screens.quick.screen import QuickBattleScreen


class RematchScreen(QuickBattleScreen):
    TITLE = "Rematch"

    def __init__(self, game: Game) -> None:
        super().__init__()
        assert game.battle
        self.last_game, options = game, self.options
        setup, preferred = rematch_setup(game.battle), game.history.preferred
        self.boxes = []
        for number, force in enumerate(setup.forces, 1):
            entries, sideline = _entries(force.figures), _entries(force.reserves)
            box = ForceBox(number, write_list(Roster(force.name, entries, sideline, force.extras)))
            box.opponent, box.side = bool(force.commander), setup.side(force.id)
            self.boxes.append(box)
            if force.commander:
                options.change("difficulty", force.difficulty)
        scenarios = options.scenarios
        if setup.scenario:
            options.scenario, scenarios[setup.scenario.key] = setup.scenario.key, setup.scenario
        options.rules = evolve(
            options.rules,
            house=evolve(options.rules.house, **{k: getattr(setup.options, k) for k in RULES}),
            charts=evolve(game.battle.charts, scenarios=tuple(scenarios.values())),
        )
        options.build = None if setup.build == build_total(setup.forces) else setup.build
        options.turn_limit = setup.turn_limit
        options.own_dice, options.own_cards = preferred.own_dice, preferred.own_cards
        options.own_tokens = any(force.counts_tokens for force in setup.forces)

    def recall_options(self) -> None:
        """They are the last battle's instead."""


def _entries(figures: Iterable[Figure]) -> tuple[Entry, ...]:
    copies = Counter(
        Entry(
            f.name,
            () if f.points is None else (f.points,),
            f.rank,
            leadership=f.leadership,
            feats=f.feats,
            role=f.role,
        )
        for f in figures
    )
    return tuple(evolve(entry, copies=count) for entry, count in copies.items())
