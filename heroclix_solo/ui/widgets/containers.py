"""Textual's containers, made cheaper to paint."""

from textual import containers, events, on
from textual.geometry import Region
from textual.screen import Screen, ScreenResultType
from textual.strip import Strip
from textual.widget import Widget


class LaidOutOnce(Screen[ScreenResultType]):
    """Textual would lay out a new screen twice, as its first layout counts as a resize."""

    @on(events.Resize)
    def _skip_second_layout(self, event: events.Resize) -> None:
        if event.size == self.outer_size:
            event.prevent_default()


class Backdrop(Widget):
    """It shows nothing but its children, so one of its lines can stand for all the others.

    Textual would paint and keep every line of every container, though the children cover them.
    """

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.styles.border_top[0] or self.styles.border_bottom[0]:
            return super().render_lines(crop)
        return super().render_lines(Region(crop.x, crop.y, crop.width, 1)) * crop.height


class Horizontal(containers.Horizontal, Backdrop):
    pass


class Vertical(containers.Vertical, Backdrop):
    pass


class VerticalScroll(containers.VerticalScroll, Backdrop):
    pass


class Window(containers.ScrollableContainer, Backdrop):
    """It holds a page, which scrolls both ways in a terminal that is too small."""
