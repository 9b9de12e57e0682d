"""A game in play: the engine, its save, undo and the rivals, behind one `play`."""

import shlex
from collections.abc import Callable
from functools import cached_property, partial
from itertools import islice
from pathlib import Path

from heroclix_solo.chronicle.narrator import Narrator
from heroclix_solo.engine import api
from heroclix_solo.engine.api import State
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.campaign import referee
from heroclix_solo.engine.campaign.events.rounds import Decided, Overruled
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.catalogue import Offer
from heroclix_solo.engine.errors import Problem, Refused
from heroclix_solo.engine.events import Event, Rolled
from heroclix_solo.engine.history import History, Node, Noted, Redone, Spot, Step, Undone
from heroclix_solo.engine.prompts import Move
from heroclix_solo.engine.records import evolve
from heroclix_solo.engine.text import LONGEST_NAME, counted, printable, whole_number
from heroclix_solo.engine.war.state import War
from heroclix_solo.files.backups import back_up
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.folders import free_path, given_path
from heroclix_solo.files.played import note_played
from heroclix_solo.files.rules import load_rules
from heroclix_solo.files.saves.framing import Header, save_text
from heroclix_solo.files.saves.reading import check_state, read_save
from heroclix_solo.files.saves.shelf import branch_save
from heroclix_solo.files.saves.writing import SaveFile
from heroclix_solo.game import chance, door, figures, record, rewinding
from heroclix_solo.game.autoplay import Run, is_for_own_hands

TORN = (
    "The last move was only half saved, so it was set aside in a backup. "
    "The game goes on from the move before it."
)
LONGEST_NOTE = 10_000
LONGEST_MOVE = 50_000  # A move is saved as it was typed.


class Game:
    """The only way to change a game. A method saves first, so if it raises, nothing has changed.

    `folder` is the saves folder, which also holds the collection. The save itself may be elsewhere.
    """

    def __init__(self, save: SaveFile, header: Header, history: History, folder: Path) -> None:
        self._save, self.folder = save, folder
        self.notices: list[str] = []
        self._take_up(header, history)

    @classmethod
    def start(
        cls,
        beginning: Event,
        folder: Path,
        seed: int | None = None,
        path: Path | None = None,
        source: str = figures.COLLECTION,
    ) -> "Game":
        """Make a new save from a game's first event. `source` says where its figures come from."""
        if printable(source) != source:
            raise BadFile(source, "has a character in its path that a save cannot hold. Rename it.")
        history = History(beginning)
        kind, title = api.game_kind(history.state).name, api.title(history.state)[:LONGEST_NAME]
        header = Header(kind, title, str(chance.fresh_seed() if seed is None else seed), source)
        save = SaveFile.create(path or free_path(folder, title), save_text(header, beginning, ()))
        game = cls(save, header, history, folder)
        try:
            game._finish("", game._run())
        except Problem:
            game.close()
            raise
        return game

    @classmethod
    def open(cls, path: Path, folder: Path) -> "Game":
        save, loaded = SaveFile.open(path)
        game = cls(save, loaded.header, loaded.history, folder)
        if loaded.torn:
            game.notices.append(TORN)
        return game

    def reopen(self) -> Step:
        """Go on from the file as another program has left it. The game so far becomes a backup."""
        read_save(self.path)  # A damaged file is refused here, before any backup gives way.
        back_up(self.path, "before-reopening", self._save_text())
        loaded = self._save.read()
        self._take_up(loaded.header, loaded.history)
        if loaded.torn:
            self.notices.append(TORN)
        self.notices.append("The save is reopened. The game as it was here is among its backups.")
        return Step("reopen", ())

    def _take_up(self, header: Header, history: History) -> None:
        self.header, self.history, self.narrator = header, history, Narrator(history)
        self.reload_figures()
        note_played(self.folder, self.path)
        self._side_file(lambda: door.reconcile(history, self.folder))
        self._count(just_played=False)

    def close(self) -> None:
        self._save.cache(self.header, self.history)
        self._save.close()

    @property
    def path(self) -> Path:
        return self._save.path

    @property
    def title(self) -> str:
        """The game's own title, unless the player has given the save another."""
        renamed = self.header.title != self._first_title
        return self.header.title if renamed else api.title(self.state)

    @cached_property
    def _first_title(self) -> str:
        return api.title(api.begin(self.history.start))[:LONGEST_NAME]

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def battle(self) -> Battle | None:
        return api.battle_of(self.state)

    @property
    def campaign(self) -> Campaign | None:
        return self.state if isinstance(self.state, Campaign) else None

    @property
    def war(self) -> War | None:
        return self.state if isinstance(self.state, War) else None

    @property
    def waits_for_own_hands(self) -> bool:
        return bool(self.prompt and is_for_own_hands(self.prompt, self.history.preferred))

    def offers(self) -> dict[str, Offer]:
        """Return the figures on offer by their ids. The first call reads the collection."""
        if campaign := self.campaign:
            return self.catalogue.seen_with(campaign.added, campaign.rules.factions).offers
        return self.catalogue.offers

    def take_notices(self) -> list[str]:
        """Return what the player should be told besides the game itself. Each is given once."""
        notices = self.notices.copy()
        self.notices.clear()  # The catalogue adds to this same list.
        return notices

    def reload_figures(self) -> None:
        self.catalogue = figures.catalogue_for(self.header.figures, self.folder, self.notices)
        self.prompt = api.prompt(self.state, self.catalogue)  # It is None once the game is over.

    def play(self, *move: str) -> Step:
        """Make a move, given as the words of line mode. With no words, make the default one."""
        if sum(map(len, move)) + len(move) > LONGEST_MOVE:
            raise Refused(f"That is too long. A move holds {LONGEST_MOVE:,} characters at most.")
        verb, *rest = map(printable, move or ("next",))
        words = tuple(rest)
        # The engine knows every other move.
        handlers: dict[str, Callable[[Move], Step]] = {
            "next": self._next,
            "undo": self._undo,
            "redo": self._redo,
            "reopen": lambda _: self.reopen(),
            "accept-collection": self._accept_collection,
            "dice": self._dice,
            "overrule": self._overrule,
            "note": lambda words: self.note(" ".join(words)),
            "own-dice": lambda words: self.prefer(own_dice=_on(words)),
            "own-cards": lambda words: self.prefer(own_cards=_on(words)),
            "rules": self._rules,
        }
        if verb in handlers:
            if words and verb in ("next", "undo", "redo", "reopen", "accept-collection"):
                raise Refused(f"“{verb}” takes nothing after it.")
            return handlers[verb](words)
        run = self._run()
        run.play((verb, *words))
        return self._finish(shlex.join((verb, *words)), run)

    def replace_roll(self, spot: Spot, dice: Move) -> Step:
        """Put the player's own dice in place of a roll, and play on from there."""
        back, run = self.history.steps_from(spot), self._run_before(spot)
        lost = rewinding.reroll(run, self.history, spot, dice)
        told = [f"The new dice take this back: {self.narrator.sentence(each)}" for each in lost]
        step = self._finish(" ".join(("dice", *dice)), run, back)
        self.notices += told
        return step

    def overrule(self, spot: Spot) -> Step:
        """Go back to a rival's decision, and stop there for the player to make it."""
        decision = spot.event
        if not isinstance(decision, Decided):
            raise Refused("Only a rival's decision can be overruled.")
        back, run = self.history.steps_from(spot), self._run_before(spot)
        run.add([Overruled(decision.team)])
        return self._commit(Step("overrule", tuple(run.events), back, api.status(run.state)))

    def note(self, text: str, about: Noted | None = None) -> Step:
        """Add a note to the log, by default at the present moment.

        `about` is a note to edit or, if its id is 0, the place for a new one.
        """
        text = printable(text).strip()
        is_edit = about and about.id  # Emptying a note removes it.
        if not text and not is_edit:
            raise Refused("The note is empty. Write something first.")
        if len(text) > LONGEST_NOTE:
            raise Refused(f"A note holds {LONGEST_NOTE:,} characters at most. Split it in two.")
        if about is None:
            about = evolve(self._battle_note(), step=self.history.head.serial)
        number = about.id or max(self.history.notes, default=0) + 1
        return self._commit_alone("note", evolve(about, id=number, text=text), self.state)

    def own_line(self) -> Noted | None:
        """Return the player's line on the battle in hand: a note tied to it, and to no moment."""
        place = self._battle_note()
        for note in self.history.notes.values():
            if (note.round, note.battle, note.step) == (place.round, place.battle, None):
                return note
        return None

    def write_own_line(self, text: str) -> Step:
        """Write, change or remove the line that leads the story's account of this battle."""
        return self.note(text, self.own_line() or self._battle_note())

    def _battle_note(self) -> Noted:
        kind = api.game_kind(self.state)
        return Noted(0, "", kind.chapter(self.state), kind.battle_key(self.state))

    def prefer(self, **settings: bool) -> Step:
        """Set `own_dice` or `own_cards`: whether the app asks for every roll, or every card."""
        old = self.history.preferred
        new = evolve(old, **settings)
        if new == old:
            return Step("settings", ())
        return self._commit_alone("settings", new, self.state)

    def save_elsewhere(self, folder: Path) -> None:
        """Write the whole game into another folder, and go on there."""
        moved = SaveFile.create(free_path(folder, self.header.title), self._save_text())
        self._save.close()
        self._save = moved
        if not note_played(self.folder, self.path):
            self.notices.append(f"Continue will not find it another day. Then open {self.path}")

    def _save_text(self) -> str:
        return save_text(self.header, self.history.start, self.history.journal)

    def fork(self, round_number: int) -> Path:
        """Write a new save that goes on from the end of a past round. This one stays as it is."""
        return branch_save(self.header, self.history, round_number, self.folder)

    def _next(self, _: Move) -> Step:
        if self.prompt is None:
            raise Refused(api.GAME_OVER)
        run = self._run()
        run.go_on(self.prompt)
        return self._finish("next", run)

    def _accept_collection(self, _: Move) -> Step:
        self.notices.append(figures.accept_file(self.header.figures, self.folder))
        self.reload_figures()
        return Step("accept-collection", ())

    def _undo(self, _: Move) -> Step:
        before = self.history.head.before
        if before is None or not self.history.can_undo:
            raise Refused("There is nothing to undo.")
        return self._go_to("undo", Undone(), before)

    def _redo(self, _: Move) -> Step:
        if not self.history.undone:
            raise Refused("There is nothing to redo.")
        return self._go_to("redo", Redone(), self.history.undone[-1])

    def _go_to(self, move: str, event: Event, node: Node) -> Step:
        state = self.history.state_after(node)
        check_state(self.path, state)
        return self._commit_alone(move, event, state)

    def _dice(self, dice: Move) -> Step:
        """Answer the roll that is waiting, or else replace the latest of that many dice."""
        shown = list(rewinding.shown_rolls(self.history))
        asked = self.prompt.roll if self.prompt else None
        if asked and asked.sides == 6 and (self.waits_for_own_hands or not shown):
            return self.play("roll", *dice)
        for spot in shown:
            if isinstance(spot.event, Rolled) and len(spot.event.dice) == len(dice):
                return self.replace_roll(spot, dice)
        if shown:
            raise Refused(f"No roll of {counted(len(dice), 'die', 'dice')} is shown. Try: dice 3 4")
        raise Refused("No roll is shown, so there is none to replace.")

    def _overrule(self, words: Move) -> Step:
        back = whole_number(" ".join(words) or "1", "How far back", 1)
        decisions = (
            spot
            for spot in self.history.latest()
            if isinstance(spot.event, Decided) and not spot.event.routine
        )
        spot = next(islice(decisions, back - 1, None), None)
        if spot is None:
            raise Refused("No rival has made a decision that far back.")
        return self.overrule(spot)

    def _rules(self, words: Move) -> Step:
        campaign, source = self.campaign, " ".join(words)
        if campaign is None or campaign.over or not source:
            raise Refused("Rules change in a campaign under way, as in: rules my-rules.toml")
        rules, name = load_rules(source, self.notices), given_path(source).name
        events = referee.replacing_rules(campaign, rules, name)
        run = self._run()
        run.add(api.corrected(campaign, events))
        return self._finish(shlex.join(("rules", name)), run)

    def _run(self) -> Run:
        return Run(self.state, self.catalogue, self.header.seed, self.history.preferred)

    def _run_before(self, spot: Spot) -> Run:
        """Start a run that holds the events of the spot's step, up to the spot itself."""
        run = self._run()
        run.state = self.history.state_before(spot.node, 0)
        run.add(spot.node.step.events[: spot.index])
        check_state(self.path, run.state)
        return run

    def _finish(self, move: str, run: Run, back: int = 0) -> Step:
        """Go on until the player is needed, and save all that happened as one step."""
        run.settle()
        step = Step(move, tuple(run.events), back, api.status(run.state))
        return self._commit(step) if step.events else step

    def _commit_alone(self, move: str, event: Event, state: State) -> Step:
        """Save an undo, a redo, a note or a setting as a step. `state` is the game after it."""
        return self._commit(Step(move, (event,), 0, api.status(state)))

    def _commit(self, step: Step) -> Step:
        """Save a step and take it, and then bring the other files up to date."""
        previous, was_over = self.history.head, self.state.over
        self._save.append(step)
        self.history.record(step)
        self.prompt = api.prompt(self.state, self.catalogue)
        note_played(self.folder, self.path)
        if was_over or self.state.over:
            self._count(just_played=was_over != self.state.over)
        # A step may send a figure through the Door, and an undo or a replaced step may recall one.
        if step.back or door.departures(previous) or door.departures(self.history.head):
            self._side_file(lambda: door.reconcile(self.history, self.folder))
        if self.header.figures == figures.COLLECTION:
            # An undo or a redo has no events of its own that bear on the collection.
            taken = {"undo": previous.step, "redo": self.history.head.step}.get(step.move, step)
            self._side_file(lambda: figures.teach_collection(self.folder, taken.events, self.state))
        for event in reversed(step.events):
            if occasion := api.game_kind(self.state).milestone(self.state, event):
                self._side_file(partial(back_up, self.path, occasion))
                break
        return step

    def _count(self, just_played: bool) -> None:
        """Keep the record of Tonight's battles in step with this game."""
        if isinstance(self.state, Battle):
            record.count_battle(
                self.state,
                self.header.seed,
                self.path,
                self.folder,
                self.notices,
                just_played=just_played,
            )

    def _side_file(self, write: Callable[[], object]) -> None:
        """Write a file other than the save. The move is safe, so a failure is only a notice."""
        try:
            write()
        except BadFile as error:
            self.notices.append(str(error))


def _on(words: Move) -> bool:
    if words not in (("on",), ("off",)):
        raise Refused("Say on or off, as in: own-dice on")
    return words == ("on",)
