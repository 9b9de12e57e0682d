"""The lines that a plan gives a force, and the queue of who goes first.

Both follow from the plan and the battle as it stands, so a report in mid-turn mends them at once.
"""

from typing import Literal

from heroclix_solo.engine.battle import orders, prizes
from heroclix_solo.engine.battle.situation import Situation, ids, weight
from heroclix_solo.engine.battle.state import Battle, Fighter, Plan
from heroclix_solo.engine.battle.tactics import WAITING
from heroclix_solo.engine.records import evolve, record

MOST_LINES = 5
LAST_TURNS = 2  # With so few turns left to win in, any commander pushes to attack.
# In the queue, the role that suits the Tactic counts for more than its cost, and a support less.
SUITED, SUPPORT = 1.25, 0.5

Do = Literal["attack", "objective", "help", "move"]


@record
class Verb:
    """What a line of this name does. `{target}` and the like are filled in by `plans.words`."""

    do: Do
    words: str
    aim: str = ""  # its part in the headline
    spare: bool = False  # It is left out when there would be too many lines.


_FREE = "not next to a foe"
VERBS = {
    "STOP": Verb("attack", "Attack {target}{danger}.", "stop {target}"),
    "HUNT": Verb("attack", "Attack {target}.", "bring down {target}", spare=True),
    "ATTACK": Verb("attack", "Attack {target}.", "bring down {target}"),
    "CLEAR": Verb("attack", "Attack {target}.", "clear {prize}", spare=True),
    "GUARD": Verb("attack", "Attack the foe in reach that is nearest {ward}.", "guard {ward}"),
    "FINISH": Verb("attack", "Attack {target} in reach.", "finish the wounded"),
    "STRIKE": Verb("attack", "Attack {target} in reach."),
    "FEND": Verb("attack", "Whoever is next to a foe attacks it."),
    "SEIZE": Verb("objective", "If no friend is on {prize}, one steps onto it.", "take {prize}"),
    "WORK": Verb("objective", f"One beside {{prize}}, {_FREE}, works on it.", "work on {prize}"),
    "SEARCH": Verb("objective", f"Search {{prize}}, if beside it and {_FREE}.", "search {prize}"),
    "GRAB": Verb("objective", f"Step up to {{prize}} and grab it, if {_FREE}.", "grab {prize}"),
    "ESCAPE": Verb("objective", "{who} runs for {prize}, and leaves by it.", "get {who} out"),
    "HEAL": Verb("help", "{who}: heal the most hurt friend in reach.", spare=True),
    "CARRY": Verb("move", f"{{who}}: head home, if {_FREE}.", "carry {prize} home"),
    "BLOCK": Verb("move", "One unengaged figure gets next to {target}.", spare=True),
    "CORNER": Verb("move", "The unengaged get next to {target} that they can.", spare=True),
    "RUN": Verb("move", "The cheapest unengaged figure heads for {prize}.", spare=True),
    "FLANK": Verb("move", "One closes on {target}.", "cut off {target}", spare=True),
    "SHELTER": Verb("move", "{who} keeps behind {target}.", spare=True),
    "ADVANCE": Verb("move", "{go} {target}.", "{go} {target}"),
    "STALK": Verb("move", "{go} {target}, and end in cover.", "{go} {target}"),
    "ESCORT": Verb("move", "Gather round {target}.", "guard {target}"),
    "COVER": Verb("move", "Take the nearest cover, or stay in it.", "let them come"),
    "REGROUP": Verb("move", "Fall back to the starting area.", "wait for the rest"),
    "LEAVE": Verb("move", "Run for the nearest edge, and leave the map.", "save who is left"),
}


@record
class Line:
    name: str  # a key of `VERBS`
    target: str  # a figure's id, or one of the words that manual/opponent.md lists
    push: bool = False  # A figure with a token may act on it.
    only: tuple[str, ...] = ()  # the figures that it is for, if not for all
    ward: str | None = None  # the friend that the target "near_ward" is measured from

    @property
    def do(self) -> Do:
        return VERBS[self.name].do


def lines(battle: Battle) -> list[Line]:
    """Return the moving force's lines, or none if it has no plan."""
    plan = battle.turn.plan if battle.turn else None
    order = orders.current_order(battle)
    if plan is None or order is None:
        return []
    now = Situation(battle)
    found = [*_first_things(now), *_attacks(now, plan), *_moves(now, plan)]
    while len(found) > MOST_LINES:
        found.remove([line for line in found if VERBS[line.name].spare][-1])
    if order.pushing == "never":
        return [evolve(line, push=False) for line in found]
    if battle.setup.options.edition == "modern":
        return [evolve(line, push=True) for line in found]
    return found


def _first_things(now: Situation) -> list[Line]:
    """Stop a win, and take what is in reach, whatever the Tactic."""
    errands = _errands(now)
    if not now.threatened:
        return errands
    stop = Line("STOP", now.threat.figure.id if now.threat else "at_objective", push=True)
    if now.part.task in ("hold", "fetch") and not now.threat:
        # To be on the prize first denies it to the enemy, which is surer than an attack.
        return [*errands, stop]
    if now.part.task == "hold":
        return [stop, *errands]
    # Any foe beside a device could finish the work on it.
    blocked = "at_objective" if now.part.task in ("work", "guard") else stop.target
    return [stop, *errands, Line("BLOCK", blocked, push=True)]


def _errands(now: Situation) -> list[Line]:
    """Return the lines that do the scenario's task."""
    battle, force = now.battle, now.force.id
    match now.part.task:
        case "hold":
            return [Line("SEIZE", "objective", push=True)]
        case "work":
            done = now.part.once_a_turn and prizes.has_reported(battle, force)
            return [] if done else [Line("WORK", "objective", push=True)]
        case "guard" if now.foes and not now.threatened:
            return [Line("BLOCK", "at_objective", push=True)]
        case "escape" if now.runner:
            return [Line("ESCAPE", "edge", only=(now.runner.figure.id,))]
        case "fetch" if prizes.unsearched(battle):
            return [Line("SEARCH", "objective", push=True)]
        case "fetch":
            errands = [Line("GRAB", "objective", push=True)] if _is_a_prize_loose(battle) else []
            if carriers := ids(each for each in now.own if each.carrying):
                errands.insert(0, Line("CARRY", "home", push=True, only=carriers))
            return errands
    return []


def _is_a_prize_loose(battle: Battle) -> bool:
    return bool(prizes.unsearched(battle)) or prizes.in_play(battle) > len(prizes.carriers(battle))


def _attacks(now: Situation, plan: Plan) -> list[Line]:
    """Return the Tactic's own attack, and then one that takes any foe in reach."""
    if not now.foes:
        return []
    if plan.kind == "withdraw":
        return [Line("FEND", "nearest")]
    hurried = now.deadline is not None and now.deadline <= LAST_TURNS
    reckless = hurried or bool(now.losses) or now.temperament != "builder"
    strike = Line("STRIKE", "most_hurt", push=reckless)
    if now.threatened:
        return [strike]
    if plan.kind == "finish":
        return [Line("FINISH", "most_hurt", push=True)]
    if plan.kind == "seize" and now.fights_for_ground:
        return [Line("CLEAR", "at_objective", push=True), strike]
    if now.ward and _is_guarding(now, plan):
        return [Line("GUARD", "near_ward", push=reckless, ward=now.ward.figure.id)]
    if plan.kind in WAITING or not plan.marks:
        return [strike]
    mark = now.battle.fighters[plan.marks[0]]
    decisive = mark.marked or mark.carrying
    if plan.kind == "seize" and not decisive:
        return [strike]
    if len(now.foes) == 1:
        return [Line("ATTACK", mark.figure.id, push=reckless or decisive)]
    # A push on HUNT would spend an action that a fresh figure could have had on STRIKE.
    return [Line("HUNT", mark.figure.id, push=decisive), strike]


def _is_guarding(now: Situation, plan: Plan) -> bool:
    """Under Seize, the rest screen a friend that is on its way to a win."""
    if plan.kind == "seize" and now.ward:
        is_running = now.ward.carrying or now.ward is now.runner
        return is_running and not any(foe.carrying for foe in now.foes)
    return plan.kind == "guard"


def _moves(now: Situation, plan: Plan) -> list[Line]:
    """Return the lines for those who have nothing in reach. The last is for anyone."""
    if plan.kind == "withdraw":
        return [Line("LEAVE", "edge")]
    last = _last_move(now, plan)
    moves = _shelter(now) if last.name in ("ADVANCE", "STALK") else []
    healers = [fighter for fighter in now.own if _can_heal(fighter)]
    if healers and now.engaged and len(now.own) > 1:
        moves.append(Line("HEAL", "most_hurt", only=ids(healers)))
    is_prize_left = now.part.task == "fetch" and _is_a_prize_loose(now.battle)
    if is_prize_left and last.target != "objective":
        moves.insert(0, Line("RUN", "objective"))
    if now.must_chase and last.target == "nearest":
        # A foe that is only brought into range runs out of it again. One that is pinned must roll.
        moves.append(Line("CORNER", "most_hurt"))
    elif (
        plan.kind == "pincer" and len(plan.marks) > 1 and last.target in (plan.marks[0], "nearest")
    ):
        moves.append(Line("FLANK", plan.marks[1]))
    return [*moves, last]


def _can_heal(fighter: Fighter) -> bool:
    """The role is trusted only while the figure's powers are unknown."""
    figure = fighter.figure
    return "support" in figure.powers if figure.powers else figure.role == "support"


def _shelter(now: Situation) -> list[Line]:
    others = [fighter for fighter in now.own if not fighter.marked]
    if not others or not _precious(now):
        return []
    return [Line("SHELTER", max(others, key=weight).figure.id, only=_precious(now))]


def _precious(now: Situation) -> tuple[str, ...]:
    """Return its figure whose fall would lose the battle, unless that is a boss or must run."""
    if now.part.marked_share or now.runner:
        return ()
    return ids(fighter for fighter in now.own if fighter.marked)


def _last_move(now: Situation, plan: Plan) -> Line:
    if len(now.own) == 1 and _precious(now) and now.battle.of(now.force.id, "deck"):
        return Line("COVER", "cover")  # It waits for an escort.
    if now.fights_for_ground:
        return Line("ADVANCE", "objective", push=now.threatened)
    if now.threat:
        return Line("ADVANCE", now.threat.figure.id)
    is_urgent = plan.kind == "seize" or now.threatened or not now.foes
    if now.part.task == "fetch" and is_urgent and _is_a_prize_loose(now.battle):
        return Line("ADVANCE", "objective")
    if now.ward and _is_guarding(now, plan):
        if not now.foes:
            return Line("ESCORT", now.ward.figure.id)
        return Line("ADVANCE", "near_ward", ward=now.ward.figure.id)
    advance = "STALK" if now.temperament == "builder" else "ADVANCE"
    if not plan.marks:
        return Line(advance, "centre")
    match plan.kind:
        case "hold" | "guard":
            return Line("COVER", "cover")
        case "regroup":
            return Line("REGROUP", "home")
    # Once the forces have met, only a foe whose fall would decide the battle is worth crossing the
    # map for. A side that needs points takes them from whoever is nearest.
    mark = now.battle.fighters[plan.marks[0]]
    if now.must_chase or (now.engaged and not (mark.marked or mark.carrying)):
        return Line(advance, "nearest")
    return Line(advance, mark.figure.id)


def queue(battle: Battle) -> list[Fighter]:
    """Return the moving force's figures on the map, in the order in which they take a line."""
    plan = battle.turn.plan if battle.turn else None
    if plan is None:
        return []
    suited = "shooter" if plan.kind in WAITING else "brawler"

    def keenness(fighter: Fighter) -> float:
        role = fighter.figure.fights_as
        if role == "support":
            return weight(fighter) * SUPPORT
        return weight(fighter) * (SUITED if role == suited else 1)

    own = battle.of(battle.current.force, "map")
    return orders.sequence(battle) or sorted(own, key=keenness, reverse=True)
