"""Keys and clicks, as the app admits them: one key at a time, and no press counted twice."""

import asyncio

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.message import Message

from heroclix_solo.ui.messages import Pointed

# A Space that is held down repeats at a gap between these two, in seconds. A shorter gap is a
# burst, as from a script, and a longer one is a second press.
REPEAT_FROM, REPEAT_TO = 0.012, 0.15
DOUBLE_CLICK = 0.5  # seconds
QUIET_TURNS = 8  # turns of the event loop in which no widget may have a message waiting

# Under the kitty protocol, the keypad has names of its own for these keys.
KEYPAD = {
    "add": ("plus", "+"),
    "subtract": ("minus", "-"),
    "multiply": ("asterisk", "*"),
    "divide": ("slash", "/"),
    "equal": ("equals_sign", "="),
    "decimal": ("full_stop", "."),
    "separator": ("comma", ","),
}

Keystrokes = events.Key | events.Paste
# A paste's next key is awaited for this many seconds. A lone key must not feel slow, but a paste
# that is under way may falter on a busy machine.
FIRST_WAIT, LATER_WAIT, LEAST_WAIT = 0.015, 0.12, 0.004
SHORTEST_LINE = 3  # characters
BREAKS = ("tab", "enter", "ctrl+j")


class KeyboardApp(App[None]):
    """Each key waits until the one before it has had its effect.

    Textual would hand a key to the widget in focus at once, even if the last key is about to
    move the focus or open a dialog.
    """

    def __init__(self) -> None:
        super().__init__()
        self.waiting_keys: asyncio.Queue[Keystrokes] = asyncio.Queue()
        self._admitted: events.Event | None = None
        self._last_space = float("-inf")
        self._space_held = False
        self._last_click: events.MouseDown | None = None
        self._second_click = False  # the button is down for the second half of a double-click

    def on_ready(self) -> None:
        self._admitting = asyncio.create_task(self._admit_keys())

    async def on_event(self, event: events.Event) -> None:
        if event.is_forwarded or event is self._admitted:
            await super().on_event(event)
        elif isinstance(event, events.Key) and event.key in KEYPAD:
            self.waiting_keys.put_nowait(events.Key(*KEYPAD[event.key]))
        elif isinstance(event, Keystrokes):
            self.waiting_keys.put_nowait(event)
        elif not self._is_second_click(event):
            await super().on_event(event)

    def _is_second_click(self, event: events.Event) -> bool:
        """The second click of a double-click would act on whatever the first has brought up."""
        if isinstance(event, events.MouseDown):
            last, self._last_click = self._last_click, event
            self._second_click = (
                last is not None
                and event.time - last.time < DOUBLE_CLICK
                and event.screen_offset == last.screen_offset
            )
        return self._second_click and isinstance(event, events.MouseDown | events.MouseUp)

    def on_pointed(self, _: Pointed) -> None:
        self._last_click = None

    async def _admit_keys(self) -> None:
        while True:
            event = await self.waiting_keys.get()
            await self.settled()
            if getattr(self.screen, "TAKES_LISTS", False):
                event = await _as_pasted(event, self.waiting_keys)
            if not (isinstance(event, events.Key) and self._is_held_space(event)):
                self._admitted = event
                self.post_message(event)
            self.waiting_keys.task_done()

    async def settled(self) -> None:
        """Wait until the app and the widgets on show have no messages left to pass on."""
        turns = 0
        while turns < QUIET_TURNS and self.is_running and self.return_code is None:
            if turns == 0:
                screen = self.screen
                nodes: list[DOMNode] = [self, *screen.walk_children(with_self=True)]
            await asyncio.sleep(0)
            # A widget that has crashed never empties its queue.
            busy = any(node.message_queue_size and node.is_running for node in nodes)
            turns = 0 if busy or screen not in self.screen_stack[-1:] else turns + 1

    def _is_held_space(self, key: events.Key) -> bool:
        """Say whether this key is only Space repeating. In a text field, Space may repeat."""
        if key.key != "space" or (self.focused and self.focused.check_consume_key("space", " ")):
            self._last_space = float("-inf")
            return False
        gap, self._last_space = key.time - self._last_space, key.time
        self._space_held = gap < REPEAT_TO and (self._space_held or gap > REPEAT_FROM)
        return self._space_held


async def _as_pasted(first: Keystrokes, waiting: asyncio.Queue[Keystrokes]) -> Keystrokes:
    """Return `first` and the keys behind it as one paste if they spell a list, or else `first`.

    A terminal without bracketed paste sends a paste as keys, whose Tabs and Enters would act.
    """
    rest: list[Keystrokes] = []
    while _character(first):
        deadline = rest[-1].time + LATER_WAIT if rest else first.time + FIRST_WAIT
        now = Message().time  # a new message reads the clock by which keys are timed
        await asyncio.sleep(max(LEAST_WAIT, deadline - now))
        if waiting.empty():
            break
        rest += [waiting.get_nowait() for _ in range(waiting.qsize())]
    typed = [_character(event) for event in (first, *rest)]
    text = "".join(typed)
    pasted = all(typed) and _is_list_or_table(text)
    for event in rest:
        if not pasted:
            waiting.put_nowait(event)
        waiting.task_done()
    return events.Paste(text) if pasted else first


def _character(event: Keystrokes) -> str:
    if isinstance(event, events.Key) and (event.is_printable or event.key in BREAKS):
        return event.character or ""
    return ""


def _is_list_or_table(text: str) -> bool:
    """Someone who types fast tabs between fields or boxes, but not once in every line."""
    lines = [line for line in text.splitlines() if len(line.strip()) >= SHORTEST_LINE]
    tabbed = sum("\t" in line for line in lines)
    return len(lines) > 1 and (not tabbed or tabbed > max(1, len(lines) // 2))
