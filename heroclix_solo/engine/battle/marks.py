"""The moves that are open at any prompt: the reports from the table, and the ways to end."""

from collections.abc import Iterable, Iterator

from heroclix_solo.engine.battle import (
    changes,
    credit,
    dicing,
    losses,
    opponent,
    reports,
    tokens,
    victory,
)
from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Choice, Menu, Move, gives, one_of, single


def open_menus(battle: Battle) -> list[Menu]:
    """Return the menus that are open now. Once there is a verdict, only corrections remain."""
    always = [*losses.menus(battle), *reports.menus(battle), *changes.menus(battle)]
    if victory.verdict(battle):
        return [*always, *_summary_menus(battle)]
    return [
        *always,
        *_leadership_menus(battle),
        Menu("give-up", "Give up", lambda: _giving_up(battle)),
        Menu("order", "Change who moves next", lambda: _turn_orders(battle), listed=False),
        *_endings(battle),
        *tokens.menus(battle),
        *opponent.menus(battle),
        _best_menu(battle, listed=False),
    ]


def _summary_menus(battle: Battle) -> list[Menu]:
    return [
        _best_menu(battle, listed=True),
        Menu("winner", "Change the winner", lambda: _winner_choices(battle), listed=False),
        Menu("arrived", "Add a reinforcement", lambda: _late_arrivals(battle), listed=False),
    ]


def _best_menu(battle: Battle, listed: bool) -> Menu:
    figures = credit.creditable(battle)
    return one_of("best", "Name the best figure", figures, ev.BestPicked, listed=listed)


def _leadership_menus(battle: Battle) -> list[Menu]:
    """A figure on the map shows Leadership or not. For a card, its list is corrected instead."""

    def switched(figure: str) -> Event:
        return ev.LeadershipSwitched(figure, not battle.fighters[figure].showing)

    def corrected(figure: str) -> Event:
        return ev.LeadershipCorrected(figure, not battle.fighters[figure].showing)

    on_map = battle.labels("map")
    cards = battle.labels("deck") if battle.setup.quick else {}
    return [
        one_of("leadership", "Switch Leadership for", on_map, switched, "Switch Leadership for {}"),
        one_of("leadership", "Correct a card's Leadership", cards, corrected, listed=False),
    ]


def _giving_up(battle: Battle) -> Iterator[Choice]:
    for force in battle.forces:
        if force in battle.beaten:
            continue
        events: list[Event] = [ev.GaveUp(force)]
        others = [other for other in victory.contenders(battle) if other != force]
        if battle.turn and (battle.turn.force == force or _one_side(battle, others)):
            events.append(ev.TurnEnded(battle.turn.force))
        warning = "" if battle.of(None, "ko") else battle.forces[force].forfeit
        label = f"Give up for {battle.name(force)}"
        yield Choice(f"give-up {force}", label, gives(*events), warning=warning)


def _one_side(battle: Battle, forces: Iterable[str]) -> bool:
    return len(victory.sides_among(battle, forces)) < 2


def _turn_orders(battle: Battle) -> Iterator[Choice]:
    """After `order s3 s1`, those two move next, the rest follow, and the moving force is last."""
    moving = [battle.turn.force] if battle.turn else []

    def reorder(named: Move) -> list[Event]:
        if unknown := [force for force in named if force not in battle.forces]:
            raise Refused(f"“{unknown[0][:40]}” is no force. Use {', '.join(battle.forces)}.")
        others = [f for f in dict.fromkeys((*named, *battle.rotation)) if f not in moving]
        return [ev.RotationChanged((*others, *moving))]

    for force in battle.rotation:
        if force not in moving and force not in battle.beaten:
            yield Choice(f"order {force}", battle.name(force), gives(*reorder((force,))))
    yield Choice("order", "Type the whole order, by id", reorder, takes="figures")


def _endings(battle: Battle) -> Iterator[Menu]:
    setup = battle.setup
    if setup.quick or setup.may_call_time:
        yield single(Choice("call-time", "Call time", gives(ev.TimeCalled())))
    if setup.stalemates and battle.stalemated:
        tie = gives(ev.WinnerDeclared("stalemate"))
        yield single(Choice("stalemate", "Declare a second stalemate: a tie", tie))
    elif setup.stalemates:
        able = tuple(force for force in victory.contenders(battle) if battle.absent(force))
        yield single(Choice("stalemate", "Declare a stalemate", gives(ev.StalemateDeclared(able))))
    fighting = dicing.still_standing(battle).keys() & victory.contenders(battle)
    barred = "only one force is left" if _one_side(battle, fighting) else None
    yield single(Choice("dice-out", "Dice out the rest", gives(ev.DicingAsked()), barred=barred))


def _winner_choices(battle: Battle) -> Iterator[Choice]:
    for force in battle.forces:
        act = gives(ev.WinnerDeclared("entered", force))
        yield Choice(f"winner {force}", f"{battle.name(force)} won", act)
    if battle.setup.wins_on_time is None:
        yield Choice("winner tie", "A tie", gives(ev.WinnerDeclared("entered")))


def _late_arrivals(battle: Battle) -> Iterator[Choice]:
    if battle.declared is None:
        return
    for force in battle.forces:
        for figure in battle.absent(force):
            act = gives(ev.FigureArrived(force, figure, "correction"))
            yield Choice(f"arrived {figure.id}", figure.label, act, detail=battle.name(force))
