"""Every command of a screen by name, for Textual's command palette."""

from collections.abc import Iterator

from textual.command import DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from heroclix_solo.engine.text import matcher
from heroclix_solo.ui.page import Command, Page
from heroclix_solo.ui.theme import MUTED


class Commands(Provider):
    async def startup(self) -> None:
        self._commands = list(self.screen.commands()) if isinstance(self.screen, Page) else []

    def _matching(self, query: str) -> Iterator[tuple[Content, Command]]:
        fits = matcher(query)
        for command in self._commands:
            if fits(command.title):
                yield Content.assemble(command.title, (f"  {command.note}", MUTED)), command

    async def discover(self) -> Hits:
        for shown, command in self._matching(""):
            yield DiscoveryHit(shown, command.run, command.title)

    async def search(self, query: str) -> Hits:
        for shown, command in self._matching(query):
            yield Hit(1, shown, command.run, command.title)
