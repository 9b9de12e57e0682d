"""The muster deck [M1]–[M6], and who moves once it is empty."""

from collections.abc import Iterator

from heroclix_solo.engine.battle import events as ev
from heroclix_solo.engine.battle.length import spent
from heroclix_solo.engine.battle.state import Battle, Fighter
from heroclix_solo.engine.dice import next_to_roll
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.prompts import (
    Cards,
    Choice,
    Menu,
    Prompt,
    Roll,
    auto,
    gives,
    one_of,
    rolling,
)
from heroclix_solo.engine.text import possessive


def card_prompt(battle: Battle) -> Prompt | None:
    """Ask for the next card, or return None once this turn's run of cards is over.

    After each card of its own, a force peeks at the next one, and learns only whose it is [M4].
    """
    turn = battle.turn
    if turn and not (turn.mustering and battle.top in (None, turn.force)):
        return None
    candidates = _candidates(battle)
    if not candidates:
        return None

    def cards() -> Iterator[Choice]:
        for fighter in candidates:
            figure, force = fighter.figure, fighter.force
            act, name = gives(*_turned(battle, fighter)), battle.name(force)
            yield Choice(f"card {figure.id}", figure.label, act, detail=name, subject=force)

    def peeked(figure: str) -> Event:
        return ev.NextCardSeen(battle.fighters[figure].force)

    peeking = turn is not None and battle.top is None
    labels = {f.figure.id: f.figure.label for f in candidates}
    menus = [Menu("card", "Which card came up?", cards, listed=False)]
    if peeking:
        menus.append(one_of("peek", "", labels, peeked, listed=False))
    return Prompt(
        "card",
        "card",
        _card_text(battle),
        tuple(menus),
        pause=not peeking and (turn is not None or not battle.has_begun),
        cards=Cards(battle.setup.key, tuple(labels), "peek" if peeking else "card"),
    )


def _candidates(battle: Battle) -> list[Fighter]:
    """Return the fighters whose card may be the next."""
    top, held = battle.top, battle.held
    cards = [f for f in battle.deck if top in (None, f.force) and held in (None, f.figure.id)]
    if cards and top is None and not battle.is_mustering:
        # A card that came back waits for its force's turn, so that a KO never earns an extra one.
        mover = battle.turn.force if battle.turn else next_mover(battle)
        return [fighter for fighter in cards if fighter.force == mover]
    early = [f for f in cards if not (f.marked and battle.setup.part(f.force).marked_last)]
    return early or cards


def _card_text(battle: Battle) -> str:
    if battle.top:
        again = " too" if battle.turn else ""
        return f"The next card is {possessive(battle.name(battle.top))}{again}. Turn it."
    if battle.turn or battle.has_begun:
        return "Turn the next card."
    return "The deck is shuffled. Turn the first card."


def _turned(battle: Battle, fighter: Fighter) -> list[Event]:
    drawn = ev.CardDrawn(fighter.force, fighter.figure.id)
    if battle.turn is None:
        return [ev.TurnBegan(fighter.force, muster=True), drawn]
    if battle.turn.force == fighter.force:
        return [drawn]
    return [ev.NextCardSeen(fighter.force, held=fighter.figure.id)]


def waiting(battle: Battle) -> list[str]:
    """Return the forces that will move once the deck is empty, in order."""
    return [f for f in battle.rotation if f not in battle.beaten and not spent(battle, f)]


def next_mover(battle: Battle) -> str | None:
    """Return who moves after this turn, as far as the player may know."""
    return battle.top if battle.top or battle.is_mustering else next(iter(waiting(battle)), None)


def next_turn(battle: Battle) -> Prompt:
    """Begin a turn with no card. Without a muster, the forces first roll for who starts."""
    forces = waiting(battle)
    if battle.setup.options.mustering or battle.has_begun or battle.fixed:
        return auto(ev.TurnBegan(forces[0]))
    roller = next_to_roll(battle.roll_off, forces, first_only=True)
    if roller is None:
        return auto(ev.TurnBegan(max(forces, key=lambda force: battle.roll_off.get(force, ()))))
    attempt = len(battle.roll_off.get(roller, ()))
    return rolling(
        "first_player",
        f"Everyone starts on the map. Roll for {battle.name(roller)} to go first.",
        Roll(battle.place(f"first/{roller}/{attempt}")),
        lambda dice: [ev.FirstRolled(dice, roller)],
        pause=not battle.roll_off,
    )
