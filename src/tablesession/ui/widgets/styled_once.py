"""A screen whose widgets are styled and laid out once on their way in.

Textual does both as they are mounted, again as the screen is shown, and again as it learns its size.
"""

from textual import events
from textual.screen import Screen


class StyledOnce(Screen[None], inherit_bindings=False):
    def on_compose(self) -> None:
        self._styled_for = self.app.size
        width, height = self.app.size
        self._take_class_for(width, self.HORIZONTAL_BREAKPOINTS)
        self._take_class_for(height, self.VERTICAL_BREAKPOINTS)

    def _take_class_for(self, length: int, breakpoints: list[tuple[int, str]] | None) -> None:
        if breakpoints:
            _, name = max(each for each in breakpoints if each[0] <= length)
            self.add_class(name)

    def on_resize(self, event: events.Resize) -> None:
        if event.size == self._styled_for:
            event.prevent_default()
            event.stop()
        self._styled_for = event.size

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        is_the_first_showing = self.stack_updates == 0
        if is_the_first_showing:
            event.refresh_styles = False
