"""A quick battle, as a kind of game."""

from heroclix_solo.engine.battle import changes, flow, invariants, length
from heroclix_solo.engine.battle.briefing import battle_briefing
from heroclix_solo.engine.battle.events import BattleEnded, InBattle, TurnBegan
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.battle.weather import weather_of
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.kinds import GameKind
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import counted, listing

TURNS_BETWEEN_BACKUPS = 4


def apply_in_battle(battle: Battle | None, event: Event) -> Battle:
    """Campaigns and wars use this too, for the battle that they have under way."""
    if battle is None or not isinstance(event, InBattle):
        raise ValueError(f"{type(event).__name__} cannot happen here")
    return event.apply(battle)


def _status(battle: Battle) -> str:
    if battle.outcome:
        winners = [battle.name(force) for force in battle.outcome.winners]
        return f"won by {listing(winners)}" if winners else "ended in a tie"
    turn = length.clock(battle) or "not begun"
    return f"{turn} · {counted(len(battle.deck), 'card')} left" if battle.deck else turn


def _briefing(battle: Battle) -> list[tuple[str, str]]:
    renamed = (evolve(force, name=battle.name(force.id)) for force in battle.setup.forces)
    setup = evolve(battle.setup, forces=tuple(renamed))
    place = [("Place", f"{setup.place}.")] if setup.place else []
    weather = [(row.name, row.text) for row in weather_of(battle.charts, battle.weather)]
    return [*place, *battle_briefing(setup, *weather)]


def _milestone(battle: Battle, event: Event) -> str | None:
    if isinstance(event, TurnBegan) and battle.turn_number % TURNS_BETWEEN_BACKUPS == 1:
        return f"at-turn-{battle.turn_number}"
    return "after-the-battle" if isinstance(event, BattleEnded) else None


BATTLE = GameKind[Battle](
    name="battle",
    apply=apply_in_battle,
    prompt=flow.prompt,
    corrections=lambda battle, _: [changes.rename_menu(battle)],
    faults=invariants.faults,
    title=lambda battle: battle.title,
    status=_status,
    sides=lambda battle: battle.forces,
    briefing=_briefing,
    milestone=_milestone,
)
