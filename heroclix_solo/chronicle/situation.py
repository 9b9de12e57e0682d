"""How a campaign or a war stands, for a player who comes back to it."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from heroclix_solo.chronicle.fights import Fight, fights
from heroclix_solo.chronicle.meanwhile import battle_line
from heroclix_solo.chronicle.narrator import Narrator
from heroclix_solo.chronicle.phrases import as_sentence, prose
from heroclix_solo.chronicle.timeline import Timeline
from heroclix_solo.chronicle.topics import wording_of
from heroclix_solo.engine import api
from heroclix_solo.engine.api import State
from heroclix_solo.engine.campaign import briefing, forces, leaders, pressure, showdown
from heroclix_solo.engine.campaign.events.members import MemberLeft
from heroclix_solo.engine.campaign.histories import FOR_A_WIN, next_edge_at
from heroclix_solo.engine.campaign.roster import availability, experience_text
from heroclix_solo.engine.campaign.state import Campaign, Team
from heroclix_solo.engine.history import History
from heroclix_solo.engine.prompts import Prompt
from heroclix_solo.engine.text import counted, listing, one_line
from heroclix_solo.engine.war import flow as war_flow
from heroclix_solo.engine.war.state import SIDES, War

RIVALS_BATTLES, NOTES = 4, 2  # So many of each are told, at most.
LAST_TURNS = 3  # So many turns are told of a battle that is under way.
LONGEST_NOTE = 140  # A note is cut after this many characters.


class Fact(NamedTuple):
    label: str
    text: str

    def __str__(self) -> str:
        return f"{self.label}: {self.text}"


def is_mid_war(state: State) -> bool:
    """Say whether this is a campaign past its draft, or a war past its plan, and not yet over."""
    if isinstance(state, Campaign):
        return state.round > 0 and not state.over
    return isinstance(state, War) and state.declared and not state.over


def where_things_stand(timeline: Timeline) -> list[Fact]:
    """Say whose team it is, who is out, and how it stands. A game not in mid-war has no facts."""
    state, facts = timeline.history.state, list[Fact]()
    if isinstance(state, Campaign) and is_mid_war(state):
        own = [team for team in state.standing if team.id in timeline.players]
        facts = [*(fact for team in own for fact in _team(state, team)), *_standings(state, own)]
    elif isinstance(state, War) and is_mid_war(state):
        facts = list(_war(state, timeline.players))
    return [fact for fact in facts if fact.text]


def _team(campaign: Campaign, team: Team) -> Iterator[Fact]:
    led = f", led by {team.members[team.leader].figure.label}" if team.leader else ""
    size = f"{counted(len(team.active), 'figure')}, {team.points} points, {team.rp} RP"
    yield Fact("You", f"{team.name}{led}: {size}.{leaders.warning(campaign, team)}")
    # Members who are out in the same way, and for as long, are named together.
    out: dict[str, list[str]] = {}
    for member in team.members.values():
        if member.condition(campaign.round) != "fit":
            state = availability(campaign, member, wounded="wounded for")
            out.setdefault(state, []).append(member.figure.label)
    yield Fact("Out", prose(f"{listing(who)}, {state}" for state, who in out.items()) or "Nobody.")
    close = [
        f"{figure.label} {experience_text(figure)}"
        for figure in team.figures
        if (due := next_edge_at(figure)) and due - figure.history.experience <= FOR_A_WIN
    ]
    yield Fact("Edge soon", as_sentence(", ".join(close)) if campaign.house.histories else "")


def _standings(campaign: Campaign, own: Sequence[Team]) -> Iterator[Fact]:
    ranked = showdown.ranking(campaign)
    if campaign.turf:
        held = showdown.holdings(campaign)
        turf = ", ".join(f"{team.name} {held[team.id]}" for team in ranked)
        yield Fact("Turf", f"{turf}, of {len(campaign.turf)}.")
    else:
        for team in ranked:
            places = [location.name for location in campaign.owned_by(team.id)]
            has = listing([counted(team.points, "point"), *places])
            yield Fact("Standing", f"{team.name}: {has}.")
    for team in own:
        if threat := pressure.threat_of(campaign, team):
            yield Fact("Threat", f"{threat}, which sizes a rival's force against {team.name}.")
    agreed = showdown.terms(campaign)
    if agreed and campaign.phase != "showdown":
        terms = f"After round {campaign.house.showdown} at the latest. As things are:"
        warnings = filter(None, (showdown.why_out_of_reach(campaign, team) for team in own))
        yield Fact("Showdown", " ".join([terms, showdown.in_words(campaign, agreed), *warnings]))


def _war(war: War, own: Sequence[str]) -> Iterator[Fact]:
    names = [war.sides[side].name for side in sorted(SIDES, key=lambda side: side not in own)]
    plays_both = len(own) > 1
    between = " and " if plays_both else ", against "
    yield Fact("You", as_sentence(between.join(names)))
    score = ", ".join(f"{war.sides[side].name} {war.wins(side)}" for side in SIDES)
    left = counted(len(war.games) - len(war.results), "battle")
    yield Fact("Wins", f"{score}, with {left} left. The last one decides the war.")
    for side in own:
        whose = f"{war.sides[side].name}: " if plays_both else ""
        fallen = [figure.label for game in war.games.values() for figure in war.fallen(game, side)]
        yield Fact("Out", as_sentence(whose + (listing(fallen) or "nobody")))
        waiting = [
            f"{listing(figure.label for figure in arrived)}, at {war.place(game)}"
            for game in war.games.values()
            if game.id not in war.results and (arrived := war.arrivals(game, side))
        ]
        yield Fact("Survivors", whose + prose(waiting) if waiting else "")


def coming_back(narrator: Narrator, prompt: Prompt | None = None) -> list[Fact]:
    """Return where things stand, what happened last, and with a prompt what is to be done next."""
    state, timeline = narrator.history.state, narrator.timeline
    timeline.sync()
    finished = [fight for fight in fights(timeline) if fight.outcome]
    own = timeline.players
    last = next((fight for fight in reversed(finished) if set(own) & set(fight.teams)), None)
    facts = where_things_stand(timeline)
    # The player's own last battle comes straight after the line that says who they are.
    facts[1:1] = [*_last_battle(last, own), *_notes(narrator.history, finished, last)]
    # The rivals' battles are those of this round and the one before.
    since = api.game_kind(state).chapter(state) - 1
    theirs = [each for each in finished if each.round >= since and set(own).isdisjoint(each.teams)]
    facts += [Fact("Rivals", battle_line(fight)) for fight in theirs[-RIVALS_BATTLES:]]
    if (battle := api.battle_of(state)) and not battle.over:
        for turn in narrator.recent_turns(LAST_TURNS):
            told = f"{battle.name(turn.force)}: {turn.text}" if turn.text else "under way"
            facts.append(Fact(f"Turn {turn.number}", as_sentence(told)))
    elif battle and battle.outcome and not is_mid_war(state):
        facts.append(Fact("Result", as_sentence(narrator.names.verdict(battle.outcome))))
    if prompt and is_mid_war(state):
        facts += [Fact("Next", _next(state, prompt)), *_fetching(state)]
    return facts


def _last_battle(fight: Fight | None, own: Collection[str]) -> Iterator[Fact]:
    if fight is None or fight.outcome is None:
        return
    names, best = fight.names, fight.outcome.best
    lost = names.group(figure for figure in fight.ko if names.team_of.get(figure) in own)
    told = [battle_line(fight), f"Your KO'd: {lost}"]
    told += [wording_of(left, names).news for left in fight.all(MemberLeft) if left.team in own]
    if best and names.team_of.get(best) in own:
        told.append(f"Best: {names.figure(best)}")
    yield Fact("Last battle", prose(told))


def _notes(history: History, finished: Sequence[Fight], last: Fight | None) -> Iterator[Fact]:
    """Give the latest notes, unless they are older than the player's last battle."""
    since, older = last.round if last else 0, {fight.key for fight in finished if fight is not last}
    recent = [
        one_line(note.text)
        for note in history.notes.values()
        if note.text and note.round >= since and not (note.battle and note.battle in older)
    ]
    for text in recent[-NOTES:]:
        yield Fact("Your note", f"{text[:LONGEST_NOTE]}…" if len(text) > LONGEST_NOTE else text)


def _next(state: State, prompt: Prompt) -> str:
    if isinstance(state, Campaign) and prompt.kind == "mission":
        return as_sentence(f"Choose a mission for {state.teams[prompt.team or ''].name}")
    if prompt.kind == "next_game":
        return as_sentence(f"Play {listing((each.label for each in prompt.legal('play')), 'or')}")
    return f"Set up {prompt.text}" if prompt.kind == "briefing" else prompt.text


def _fetching(state: State) -> Iterator[Fact]:
    """Once a battle is chosen, say which figures and which map it needs."""
    if isinstance(state, Campaign) and state.engagement and not state.engaged.outcome:
        setup, table_map = forces.battle_setup(state), briefing.table_map(state)
    elif isinstance(state, War) and state.opened and state.opened not in state.results:
        setup, table_map = war_flow.battle_setup(state, state.game), state.game.table_map
    else:
        return
    for force in setup.forces:
        figures = ", ".join(figure.fetch_label for figure in force.figures)
        yield Fact("Fetch", as_sentence(f"{force.name}: {figures or 'not chosen yet'}"))
    yield Fact("Map", as_sentence(table_map or "Any"))
