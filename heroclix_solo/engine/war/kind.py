"""A war, as a kind of game."""

from heroclix_solo.engine.battle.events import BattleEnded, PowersSet, Renamed
from heroclix_solo.engine.battle.kind import apply_in_battle
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.kinds import GameKind
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import counted
from heroclix_solo.engine.war import flow, invariants, planning
from heroclix_solo.engine.war.events import InWar
from heroclix_solo.engine.war.state import War


def _apply(war: War, event: Event) -> War:
    if isinstance(event, InWar):
        return event.apply(war)
    if isinstance(event, Renamed):
        return war.renamed(event.subject, event.name)
    if isinstance(event, PowersSet) and war.battle:  # Survivors keep them for later games.
        battle = war.battle
        for game, force in war.planned():
            taught = evolve(force, figures=tuple(event.of(each, battle) for each in force.figures))
            war = war.with_game(war.games[game.id].with_force(taught))
    return evolve(war, battle=apply_in_battle(war.battle, event))


def _status(war: War) -> str:
    if war.over:
        return f"won by {war.sides[war.winner].name}" if war.winner else "drawn"
    if not war.declared:
        return "the plan"
    doing = war.place(war.game) if war.opened else f"{counted(len(war.ready), 'game')} to play"
    return f"phase {war.phase} of {war.phases} · {doing}"


def _milestone(war: War, event: Event) -> str | None:
    return f"after-game-{len(war.results)}" if isinstance(event, BattleEnded) else None


WAR = GameKind[War](
    name="war",
    apply=_apply,
    prompt=flow.prompt,
    corrections=lambda war, _: [] if war.battle else planning.setting_menus(war),
    faults=invariants.faults,
    title=lambda war: war.name,
    status=_status,
    sides=lambda war: war.sides,
    briefing=flow.briefing,
    chapter_word="phase",
    chapter=lambda war: war.phase,
    battle_key=lambda war: war.opened or "",
    milestone=_milestone,
)
