"""The moves that are open at any prompt: KOs, retreats, newcomers, scores and corrections."""

from collections.abc import Iterable, Iterator
from functools import partial

from heroclix_solo.engine.battle import dicing, objectives, opponent, tokens, victory
from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle.forces import as_next_copy, listed_figure, new_ids
from heroclix_solo.engine.battle.setup import MOST_FIGURES
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.catalogue import typed_entry
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.figures import MOST_POINTS, ROLES, Figure
from heroclix_solo.engine.prompts import Choice, Menu, Move, gives, one_of, single, typed_for
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import identity, valid_name, whole_number


def open_menus(battle: Battle) -> list[Menu]:
    """Return the menus that are open now. Once there is a verdict, only corrections remain."""

    def knocked_out(figure: str) -> Event:
        fighter = battle.fighters[figure]
        return ev.KnockedOut(figure, _scorer(battle, fighter.force), fighter.worth)

    def switched(figure: str) -> Event:
        return ev.LeadershipSwitched(figure, not battle.fighters[figure].showing)

    def corrected(figure: str) -> Event:
        return ev.LeadershipCorrected(figure, not battle.fighters[figure].showing)

    on_map = battle.labels("map")
    menus = [
        one_of("ko", "KO", on_map, knocked_out, "KO {}"),
        one_of("retreat", "Retreat", on_map, ev.Retreated, "Retreat {}"),
        Menu("lift", "Lift a wrong KO or retreat", lambda: _lifts(battle), listed=False),
        Menu("score", "Give a KO to another force", lambda: _score_moves(battle), listed=False),
        *objectives.menus(battle),
        *_changes(battle),
    ]
    if victory.verdict(battle):
        return [
            *menus,
            Menu("winner", "Change the winner", lambda: _winner_choices(battle), listed=False),
            Menu("arrived", "Add a reinforcement", lambda: _late_arrivals(battle), listed=False),
        ]
    cards = battle.labels("deck") if battle.setup.quick else {}
    return [
        *menus,
        one_of("leadership", "Switch Leadership for", on_map, switched, "Switch Leadership for {}"),
        one_of("leadership", "Correct a card's Leadership", cards, corrected, listed=False),
        Menu("give-up", "Give up", lambda: _giving_up(battle)),
        Menu("order", "Change who moves next", lambda: _turn_orders(battle), listed=False),
        *_endings(battle),
        *tokens.menus(battle),
        *opponent.menus(battle),
    ]


def _scorer(battle: Battle, victim: str) -> str | None:
    """Return who scores a KO in the victim's force: the last enemy force to have moved."""
    moved = [*battle.movers, *([battle.turn.force] if battle.turn else [])]
    if battle.declared and not moved:
        # Only a result was entered, so its winner counts as the last to have moved.
        moved = [*battle.forces, *victory.winners(battle, battle.declared)]
    return next((force for force in reversed(moved) if force not in battle.allies(victim)), None)


def _lifts(battle: Battle) -> Iterator[Choice]:
    for figure, label in victory.once_confirmed(battle).labels("ko", "retreated").items():
        yield Choice(f"lift {figure}", f"Put back {label}", gives(*victory.lifting(battle, figure)))


def _score_moves(battle: Battle) -> Iterator[Choice]:
    """Offer to move each KO's points. For a figure that came back, that is its latest KO."""
    for f in battle.fighters.values():
        if f.state != "ko" and not f.falls:
            continue
        scored_by = f.scored_by if f.state == "ko" else f.falls[-1][0]
        for force in (*battle.forces, None):
            if force not in (*battle.allies(f.force), scored_by):
                label = f"Score {f.figure.label} for {battle.name(force) if force else 'nobody'}"
                act = gives(ev.ScoreMoved(f.figure.id, force))
                yield Choice(f"score {f.figure.id} {force or 'none'}", label, act)


def _giving_up(battle: Battle) -> Iterator[Choice]:
    for force in battle.forces:
        if force in battle.beaten:
            continue
        events: list[Event] = [ev.GaveUp(force)]
        others = [other for other in victory.contenders(battle) if other != force]
        if battle.turn and (battle.turn.force == force or _one_side(battle, others)):
            events.append(ev.TurnEnded(battle.turn.force))
        yield Choice(f"give-up {force}", f"Give up for {battle.name(force)}", gives(*events))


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


def renaming(things: dict[str, str], distinct: dict[str, str]) -> Menu:
    """Offer to rename any of `things`, by id. Those also in `distinct` may not share a name."""

    def renamed(subject: str, words: Move) -> list[Event]:
        name = valid_name(" ".join(words))
        taken = [other.casefold() for each, other in distinct.items() if each != subject]
        if subject in distinct and name.casefold() in taken:
            raise Refused(f"There is already a side called {name}. Choose another name.")
        return [ev.Renamed(subject, name, things[subject])]

    return typed_for("rename", "Rename", things, renamed)


def rename_menu(battle: Battle) -> Menu:
    figures = {each: fighter.figure.name for each, fighter in battle.fighters.items()}
    return renaming(battle.names | figures, battle.names)


def _changes(battle: Battle) -> list[Menu]:
    """Return the menus for figures that come and go, for scores, and for corrections."""
    forces, figures, fallen = battle.names, battle.labels(), battle.labels("ko")
    score, mission = partial(_add_points, battle, False), partial(_add_points, battle, True)
    offered = [
        typed_for("bring", "Bring a figure in", forces, partial(_bring, battle)),
        typed_for("swap", "Swap a figure", battle.labels("map"), partial(_swap, battle)),
        one_of("return", "Return from a KO by its own power", fallen, ev.Returned, listed=False),
        typed_for("points", "Add victory points", forces, score, "number"),
        typed_for("mission-points", "Add mission points", forces, mission, "number"),
        Menu("role", "Set a role", partial(_roles, battle), listed=False),
    ]
    if battle.setup.quick:
        offered += [
            typed_for("cost", "Correct a cost", figures, _correct_cost, "number"),
            Menu("leader", "Correct who has Leadership", partial(_leaders, battle), listed=False),
            typed_for("build", "Correct a build total", forces, _correct_build, "number"),
        ]
    return offered


def _on_sideline(battle: Battle, force: str, words: Move) -> Figure | None:
    """Return the absent figure that the words name, by its id or its bare name, if any."""
    text = " ".join(words)
    for figure in battle.absent(force):
        if text == figure.id or identity(text) in (identity(figure.label), identity(figure.name)):
            return figure
    if text in battle.fighters:
        raise Refused(f"{battle.fighters[text].figure.label} is in the battle already.")
    if any(text == figure.id for each in battle.forces for figure in battle.absent(each)):
        raise Refused(f"{text} is on another force's sideline. Type the figure's name and cost.")
    return None


def _bring(battle: Battle, force: str, words: Move) -> list[Event]:
    if waiting := _on_sideline(battle, force, words):
        return [ev.BroughtIn(force, waiting)]
    entry, ids = typed_entry(words, cost_needed=False), new_ids(battle)
    if len(battle.fighters) + entry.copies > MOST_FIGURES:
        raise Refused(f"A battle takes {MOST_FIGURES:,} figures at most. Bring fewer.")
    events: list[Event] = []
    for _ in range(entry.copies):
        event = ev.BroughtIn(force, as_next_copy(battle, listed_figure(next(ids), entry)))
        events.append(event)
        battle = event.apply(battle)
    return events


def _swap(battle: Battle, figure: str, words: Move) -> list[Event]:
    old = battle.fighters[figure]
    # In a campaign or a war, the member who started bears the fate, and so stays off the sideline.
    if waiting := _on_sideline(battle, old.force, words):
        place = waiting.id if battle.setup.quick else None
        return [ev.Swapped(evolve(waiting, id=figure), old.figure.label, place)]
    entry = typed_entry(words, cost_needed=False)
    if entry.copies > 1:
        raise Refused("A swap is one figure for one. Bring the others in.")
    new = as_next_copy(battle, listed_figure(figure, entry))
    return [ev.Swapped(new, old.figure.label)]


def _add_points(battle: Battle, mission: bool, force: str, words: Move) -> list[Event]:
    has = battle.mission_points(force) if mission else battle.victory_points(force)
    amount = whole_number(" ".join(words).removeprefix("+"), "Points", -has, MOST_POINTS)
    return victory.ending_at_once(battle, ev.PointsScored(force, amount, mission))


def _roles(battle: Battle) -> Iterator[Choice]:
    for each, f in battle.fighters.items():
        for role in (*ROLES, None):
            label = f"{f.figure.label}: {role or 'no role'}"
            yield Choice(f"role {each} {role or 'none'}", label, gives(ev.RoleSet(each, role)))


def _correct_cost(figure: str, words: Move) -> list[Event]:
    return [ev.CostCorrected(figure, whole_number(" ".join(words), "A cost", 0, MOST_POINTS))]


def _leaders(battle: Battle) -> Iterator[Choice]:
    for each, f in battle.fighters.items():
        label = f"{f.figure.label} has {'no ' if f.figure.leadership else ''}Leadership"
        act = gives(ev.LeadershipCorrected(each, not f.figure.leadership))
        yield Choice(f"leader {each}", label, act, detail="if its list was wrong")


def _correct_build(force: str, words: Move) -> list[Event]:
    total = whole_number(" ".join(words), "A build total", 1, MOST_POINTS)
    return [ev.BuildCorrected(force, total)]
