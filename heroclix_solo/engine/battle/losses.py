"""Marking KOs and retreats, who struck and who scores them, and lifting a wrong mark."""

from collections.abc import Iterator
from functools import partial

from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle import tokens, victory
from heroclix_solo.engine.battle.state import Battle, Fighter
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Choice, Menu, Move, gives, one_of


def menus(battle: Battle) -> list[Menu]:
    def retreated(figure: str) -> Event:
        return ev.Retreated(figure, _scorer(battle, figure) if battle.setup.is_evening else None)

    return [
        Menu("ko", "KO", partial(_kos, battle), partial(_typed_kos, battle)),
        one_of("retreat", "Retreat", battle.labels("map"), retreated, "Retreat {}"),
        Menu("struck", "Say who struck a KO", partial(_strikes, battle), listed=False),
        Menu("lift", "Lift a wrong KO or retreat", partial(_lifts, battle), listed=False),
        Menu("score", "Give a KO to another force", partial(_score_moves, battle), listed=False),
    ]


def _scorer(battle: Battle, figure: str) -> str | None:
    """Return who scores the figure if no striker is named: the last enemy force to have moved."""
    moved = list(battle.movers)
    if battle.turn:
        moved.append(battle.turn.force)
    if battle.declared and not moved:
        # Only a result was entered, so its winner counts as the last to have moved.
        moved = [*battle.forces, *victory.winners(battle, battle.declared)]
    friends = battle.allies(battle.fighters[figure].force)
    return next((force for force in reversed(moved) if force not in friends), None)


def _kos(battle: Battle) -> Iterator[Choice]:
    for fighter in battle.of(None, "map"):
        figure = fighter.figure
        ko = ev.KnockedOut(figure.id, _scorer(battle, figure.id), fighter.worth)
        yield Choice(f"ko {figure.id}", f"KO {figure.label}", gives(ko))


def _typed_kos(battle: Battle, move: Move) -> Iterator[Choice]:
    """A typed KO may name its striker too. For a figure that is down already, it adds only that."""
    yield from _kos(battle)
    victim = battle.fighters.get(move[1]) if len(move) > 2 else None
    if victim and victim.state in ("map", "ko"):
        yield from _strikers(battle, "ko", victim, falls=victim.state == "map")


def _strikes(battle: Battle) -> Iterator[Choice]:
    """Offer a striker for each figure's latest KO, and for those that confirming will bring."""
    pending = [ko.figure for ko in victory.pending_kos(battle)]
    for figure, victim in battle.fighters.items():
        if figure in pending or battle.last_strike(figure):
            yield from _strikers(battle, "struck", victim, falls=figure in pending)
        if battle.struck_by(figure):
            label = f"Credit nobody with {victim.figure.label}"
            yield Choice(f"struck {figure} none", label, gives(ev.StrikerNamed(figure)))


def _strikers(battle: Battle, verb: str, victim: Fighter, falls: bool) -> Iterator[Choice]:
    """Yield a choice for each figure that has been on the map. `falls` marks the KO as well."""
    friends = battle.allies(victim.force)
    for striker in battle.of(None, "map", "ko", "retreated"):
        yield Choice(
            f"{verb} {victim.figure.id} {striker.figure.id}",
            f"{striker.figure.label} KO'd {victim.figure.label}",
            partial(_knock_out if falls else _name_striker, battle, victim, striker),
            barred="only a foe is credited with a KO" if striker.force in friends else None,
        )


def _knock_out(battle: Battle, victim: Fighter, striker: Fighter, _: Move) -> list[Event]:
    ko = ev.KnockedOut(victim.figure.id, striker.force, victim.worth, striker.figure.id)
    return [ko, *tokens.acting(battle, striker.figure.id)]


def _name_striker(battle: Battle, victim: Fighter, striker: Fighter, _: Move) -> list[Event]:
    """The points follow the blow. The striker has acted only if the KO was in this turn."""
    figure = victim.figure.id
    events: list[Event] = [ev.StrikerNamed(figure, striker.figure.id)]
    if victim.state == "ko" and victim.scored_by != striker.force:
        events.append(ev.ScoreMoved(figure, striker.force))
    strike = battle.last_strike(figure)
    if strike and strike.turn == battle.turn_number:
        events += tokens.acting(battle, striker.figure.id)
    return events


def _lifts(battle: Battle) -> Iterator[Choice]:
    pending = [ko.figure for ko in victory.pending_kos(battle)]
    for figure, fighter in battle.fighters.items():
        if fighter.state in ("ko", "retreated") or figure in pending:
            act = gives(*victory.lifting(battle, figure))
            yield Choice(f"lift {figure}", f"Put back {fighter.figure.label}", act)


def _score_moves(battle: Battle) -> Iterator[Choice]:
    """Offer to move each KO's points. For a figure that came back, that is its latest KO."""
    for figure, fighter in battle.fighters.items():
        if fighter.state == "ko":
            scored_by = fighter.scored_by
        elif fighter.falls:
            scored_by, _ = fighter.falls[-1]
        else:
            continue
        for force in (*battle.forces, None):
            if force != scored_by and force not in battle.allies(fighter.force):
                name = battle.name(force) if force else "nobody"
                label = f"Score {fighter.figure.label} for {name}"
                act = gives(ev.ScoreMoved(figure, force))
                yield Choice(f"score {figure} {force or 'none'}", label, act)
