"""What the player is told and asked before a battle, in every kind of game."""

from collections.abc import Iterator, Sequence

from heroclix_solo.engine.battle import dicing, length, threat
from heroclix_solo.engine.battle.events import WinnerDeclared
from heroclix_solo.engine.battle.scenarios import how_to_win
from heroclix_solo.engine.battle.setup import BattleSetup, Force, Reinforcements
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import Choice, Menu, Move, Prompt, choosing, gives
from heroclix_solo.engine.text import counted, listing

Paragraph = tuple[str, str]  # a heading and its text

ROUT = (
    "A side loses with under a third of its points and under half its foe's, unless it is a step "
    "from winning, wins by lasting, or defends its Headquarters."
)


def battle_briefing(setup: BattleSetup, *more: Paragraph) -> list[Paragraph]:
    """Say whom to fetch, how to set up and how to win, and then `more`.

    Texts under one heading are joined, and empty ones are left out.
    """
    said: dict[str, list[str]] = {}
    for heading, text in (*_paragraphs(setup), *more):
        if text:
            said.setdefault(heading, []).append(text)
    return [(heading, " ".join(texts)) for heading, texts in said.items()]


def _paragraphs(setup: BattleSetup) -> Iterator[Paragraph]:
    scenario = setup.terms
    yield scenario.name, scenario.about
    for force in setup.forces:
        yield force.name, _role(setup, force)
        if friends := [each.name for each in setup.allies(force.id) if each is not force]:
            yield force.name, f"With {listing(friends)}."
        yield force.name, _fetch(force)
    yield "Map", setup.table_map
    yield "Set-up", scenario.deployment or "Each force in its own starting area."
    if scenario.key and len(setup.sides) > 2:
        yield "Set-up", "The sides start as far apart as they can."
    yield "Contest", scenario.contest
    for force in setup.forces:
        if force.reinforcements and force.reserves:
            yield "Reinforcements", f"{force.name} rolls {_schedule(force.reinforcements)}."
    ways = {
        listing(force.name for force in allies): how_to_win(setup, side)
        for side, allies in setup.sides.items()
    }
    if len(set(ways.values())) == 1:
        yield "To win", how_to_win(setup, setup.forces[0].id)
    else:
        yield from ((names, f"To win: {way}") for names, way in ways.items())
    if not scenario.is_plain:
        yield "Always", "Beating the other side wins too."
    yield "Threat", threat.described(setup)
    yield "Time", _time(setup)
    if setup.is_evening:
        yield "Time", "A retreat scores as a KO."
        yield "Rout", ROUT


def _time(setup: BattleSetup) -> str:
    """Say when time is up and what then decides, unless the mission names the winner."""
    deciding = "victory points decide"
    if setup.is_evening and any(part.objective_count > 1 for part in setup.terms.parts):
        deciding = "objectives decide, then victory points"
    if length.has_evening_clock(setup):
        start = " once the deck is empty" if setup.options.mustering else ""
        fewest = length.turns_to_last(setup)
        more = f", and at least {fewest} in all" if fewest > length.EVENING_TURNS else ""
        names = {force.id: force.name for force in setup.forces}
        level = f" If level, {names[setup.wins_on_time]} wins." if setup.wins_on_time else ""
        return f"{length.EVENING_TURNS} turns each{start}{more}. Then {deciding}.{level}"
    if setup.turn_limit and not setup.wins_on_time:
        return f"After {counted(setup.turn_limit, 'turn')} each, {deciding}."
    return ""


def _role(setup: BattleSetup, force: Force) -> str:
    """Name the force's role, unless a named scenario treats every side alike."""
    if setup.terms.key and setup.terms.treats_all_alike:
        return ""
    if force.bystander:
        return "Peacekeeper."
    return "Attacker." if setup.forces[0] in setup.allies(force.id) else "Defender."


def _fetch(force: Force) -> str:
    if not force.figures:
        return "Not chosen yet."
    points = f"{counted(force.points, 'point')}. " if force.points else ""
    figures = ", ".join(figure.fetch_label for figure in force.figures)
    return f"{points}Fetch {figures}." + (" The app commands them." if force.commander else "")


def _schedule(rolls: Reinforcements) -> str:
    who = f"up to {counted(rolls.most, 'absent member')}" if rolls.most else "each absent member"
    noun = "turns" if len(rolls.turns) > 1 else "turn"
    when = f"in its own {noun} {listing(map(str, rolls.turns))}" if rolls.turns else "every turn"
    return f"for {who} {when}, needing {rolls.roll}+"


def briefing_prompt(
    setup: BattleSetup,
    joined: Event,
    diced: Sequence[Event],
    *others: Menu,
    team: str | None = None,
) -> Prompt:
    """Ask whether a campaign's or a war's battle is fought, diced out, or entered as a result.

    `joined` is the event that begins the battle, and `diced` are those that leave it to the dice.
    """
    sides = {side: listing(each.name for each in allies) for side, allies in setup.sides.items()}

    def dice_out() -> Iterator[Choice]:
        chance = dicing.odds(setup, dicing.starters(setup))
        detail = ", ".join(f"{sides[side]} {dicing.in_percent(chance[side])}%" for side in sides)
        yield Choice("dice-out", "Dice it out", gives(*diced), detail=detail)

    def results() -> Iterator[Choice]:
        endings: dict[str | None, str] = {side: f"{name} won" for side, name in sides.items()}
        if setup.wins_on_time is None:
            endings[None] = "a tie"
        for winner, label in endings.items():
            entered = gives(joined, WinnerDeclared("entered", winner))
            yield Choice(f"result {winner or 'tie'}", f"Result only: {label}", entered)

    def typed_result(move: Move) -> Iterator[Choice]:
        """A typed result may name any of the allies that won."""
        for force in setup.forces:
            entered = gives(joined, WinnerDeclared("entered", setup.side(force.id)))
            yield Choice(f"result {force.id}", f"Result only: {force.name} won", entered)
        yield from results()

    return choosing(
        "briefing",
        f"{setup.title}: {' v '.join(sides.values()).removesuffix('.')}.",
        Choice("fight", "Fight at the table", gives(joined)),
        Menu("dice-out", "Dice it out", dice_out),
        Menu("result", "Enter the result only", results, typed_result, folded=True),
        *others,
        team=team,
    )
