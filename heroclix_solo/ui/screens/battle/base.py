"""What the screens of a battle share."""

from textual import events
from textual.content import Content
from textual.geometry import Size

from heroclix_solo.engine import api
from heroclix_solo.engine.battle import histories, length, objectives, prizes, scenarios
from heroclix_solo.engine.battle.events import KnockedOut
from heroclix_solo.engine.battle.reports import deed_of
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.battle.weather import notable_weather
from heroclix_solo.engine.prompts import Choice
from heroclix_solo.engine.text import counted
from heroclix_solo.ui.dialogs.briefing import BriefingSheet
from heroclix_solo.ui.dialogs.pick import Pick
from heroclix_solo.ui.listings import figure_item, menu_item
from heroclix_solo.ui.screens.base.game import GameScreen
from heroclix_solo.ui.theme import FLASH, MUTED, side_style
from heroclix_solo.ui.widgets.choice_list import Item
from heroclix_solo.ui.widgets.fitted import Note
from heroclix_solo.ui.widgets.forces import letters
from heroclix_solo.ui.widgets.text import shortened, styled

# These are the verbs of the menus under “What has changed?”.
_CHANGES = (
    "bring", "swap", "return", "points", "mission-points", "score", "objective-off", "tokens",
    "powers", "cost", "leader", "commander",
)  # fmt: skip


class BattleScreen(GameScreen):
    @property
    def stage(self) -> str:
        return "Battle"

    def manual_page(self) -> str:
        battle = self.battle
        if battle.turn and battle.turn.plan:
            return "opponent"
        return "scenarios" if battle.setup.terms.key and not battle.has_begun else "first-battle"

    def on_key(self, event: events.Key) -> None:
        """A warning gives way to the next key here, since it may hide whose turn it is."""
        self.app.clear_notifications()

    @property
    def battle(self) -> Battle:
        assert self.game.battle
        return self.game.battle

    @property
    def body_size(self) -> Size:
        """Return the room between the two bars. In a smaller terminal than 80×24, it scrolls."""
        return Size(max(80, self.app.size.width), max(24, self.app.size.height) - 2)

    def titles(self) -> tuple[str, str]:
        """The standing rules come before the sides, as the title loses its end first."""
        battle, setup = self.battle, self.battle.setup
        name = setup.title or setup.terms.name or self.stage
        if setup.terms.name and setup.place:
            name = f"{setup.terms.name} at {setup.place}"
        weather = [row.name for row in notable_weather(battle.charts, battle.weather)]
        rules = [force.favour.name for force in battle.forces.values() if force.favour]
        threat = f"Threat {setup.threat.percent}" if setup.threat else ""
        sides = self.game.title if self.game.state is self.game.battle else battle.title
        deck = f"{counted(len(battle.deck), 'card')} left" if battle.deck else ""
        title = [name, threat, *weather, *rules, sides, setup.size]
        status = [deck, self._clock(), "saved"]
        return " · ".join(filter(None, title)), " · ".join(filter(None, status))

    def _clock(self) -> str:
        if self.battle.turn:
            return length.clock(self.battle)
        limit = max(length.turn_limit(self.battle) or 0, length.turns_to_last(self.battle.setup))
        return f"{counted(limit, 'turn')} each" if limit else ""

    def past_turns(self, most: int) -> list[Note]:
        if most < 1:
            return []
        battle = self.battle
        turns = self.game.narrator.recent_turns(most + 1)
        width = min(20, max(len(force.name) for force in battle.forces.values()))
        if battle.turn:
            turns = turns[:-1]  # The last is the turn under way.
        notes = []
        for turn in turns:
            name = styled(shortened(battle.name(turn.force), width), side_style(turn.force))
            heading = styled(f"{turn.number:>3} ", MUTED) + name.truncate(width + 2, pad=True)
            notes.append((heading, styled(turn.text, MUTED)))
        return notes

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        battle = self.game.battle
        if action not in ("objective", "prize", "tick_off", "change", "decide"):
            return super().check_action(action, parameters)
        if battle is None or battle.over:
            return False
        if action == "objective":
            return not battle.declared and any(part.objective for part in battle.setup.terms.parts)
        if action == "prize":
            return not battle.declared and prizes.in_play(battle) > 0
        return action != "tick_off" or any(histories.use_menu(battle).legal())

    def _just_fallen(self) -> str | None:
        """Return the figure that the latest step KO'd, unless its striker has been named."""
        for event in self.game.history.head.step.events:
            if isinstance(event, KnockedOut) and not self.battle.struck_by(event.figure):
                return event.figure
        return None

    def striker_question(self) -> Content | None:
        if fallen := self._just_fallen():
            question = styled(f" Who KO'd {self.battle.fighters[fallen].figure.label}? ", FLASH)
            return question + " Press its letter, or just play on."
        return None

    def take_letter(self, event: events.Key) -> None:
        """Act on a figure's letter. The key then goes no further, and so is no command."""
        figures = {letter: figure for figure, letter in letters(self.battle).items()}
        if figure := figures.get(event.key) or figures.get(event.key.lower()):
            event.stop()
            self.call_next(self._named, figure)

    def _named(self, figure: str) -> None:
        """After a KO, a foe's letter says that it struck. Otherwise it says that it acted."""
        battle, turn = self.battle, self.battle.turn
        fighter, fallen = battle.fighters[figure], self._just_fallen()
        friends = battle.allies(battle.fighters[fallen].force) if fallen else []
        if fallen and fighter.force not in friends and fighter.state != "deck":
            self.play("struck", fallen, figure)
        elif turn and fighter.force == turn.force and battle.counts_tokens(turn.force):
            self.play("skip" if figure in turn.acted else "acted", figure)
        elif fallen:
            self.say(f"{fighter.figure.label} cannot have struck it. Press a foe's letter.")
        else:
            self.say(f"To mark {fighter.figure.label}, press k, r or l first, or click it.")

    def action_figure(self, figure: str) -> None:
        self.about(figure, self.battle.fighters[figure].figure.label)

    def _by_figure(self, verb: str) -> dict[str, list[Choice]]:
        """Return the moves with this verb that can be made, under the figures that they concern."""
        found: dict[str, list[Choice]] = {}
        for choice in self.table_choices(verb):
            if not choice.barred:
                found.setdefault(choice.subject, []).append(choice)
        return found

    def action_briefing(self) -> None:
        self.app.push_screen(BriefingSheet(self.battle))

    def action_objective(self) -> None:
        """Ask who did it. A figure is always named, so that no one key can give a side the win."""
        battle, reports = self.battle, self._by_figure("objective")
        if not reports:
            choices = self.table_choices("objective")
            reason = choices[0].barred if choices else "nobody who could is on the map"
            self.say(f"There is nothing to report yet: {reason}.")
            return

        def unlikely(figure: str) -> tuple[bool, bool]:
            fighter = battle.fighters[figure]
            return not fighter.carrying, not (battle.turn and battle.turn.force == fighter.force)

        figures = sorted(reports, key=unlikely)
        items = [
            figure_item(self.battle, reports[each], each, objectives.note(battle, each))
            for each in figures
        ]
        force = battle.fighters[figures[0]].force
        deed = "searched" if prizes.unsearched(battle) else deed_of(battle, force)
        who = battle.name(force) if scenarios.MARKED in battle.setup.part(force).deed else "Who"
        self.ask(Pick(f"{who} {deed}?", items, search=False), self._report)

    def _report(self, choices: list[Choice]) -> None:
        """Make a figure's report, and first ask which marker it was if several are left."""
        if len(choices) == 1:
            self.choose(choices[0])
        else:
            self.offer(
                "Which marker?", [Item(each, each.label, key=each.move[-1]) for each in choices]
            )

    def action_prize(self) -> None:
        """A carrier's letter drops the prize, and another's grabs it."""
        drops, grabs = self.table_choices("drop"), self.table_choices("carry")
        if len(drops) == prizes.in_play(self.battle) == 1:
            self.choose(drops[0])
            return
        items = [figure_item(self.battle, each, each.subject, "drops it") for each in drops]
        items += [figure_item(self.battle, each, each.subject) for each in grabs if not each.barred]
        self.offer("Who dropped or grabbed one?" if drops else "Who grabbed it?", items)

    def action_tick_off(self) -> None:
        """A figure's letter chooses its edge, unless it has two to choose from."""
        choices, keys = self.table_choices("use"), letters(self.battle)
        owners = [choice.subject for choice in choices]
        items = []
        for choice in choices:
            key = keys.get(choice.subject, "") if owners.count(choice.subject) == 1 else ""
            items.append(Item(choice, choice.label, note=choice.detail, key=key))
        self.offer("What has been used?", items)

    def action_change(self) -> None:
        menus = (menu for menu in api.table_menus(self.game.state) if menu.verb in _CHANGES)
        self.offer("What has changed?", list(filter(None, map(menu_item, menus))))

    def action_decide(self) -> None:
        # The key of "pick 3" is its number, and that of the yes-or-no question is y.
        items = [
            Item(each, each.label, key=each.move[1] if each.move[0] == "pick" else "y")
            for each in self.table_choices("pick", "ask")
            if not each.barred
        ]
        self.offer("Let the app decide", items)
