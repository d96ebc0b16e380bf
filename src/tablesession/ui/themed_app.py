"""What the GM's app and the players' view share: the stylesheet, and the remembered theme."""

import os
import sys
from pathlib import Path

from textual.app import App
from textual.driver import Driver
from textual.widget import Widget

from tablesession.ui.colours import LANTERN, Palette, remembered_theme


class ThemedApp(App[None], inherit_bindings=False):
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ENABLE_COMMAND_PALETTE = False

    def __init__(self) -> None:
        self._palettes: dict[str, Palette] = {}
        self._has_its_theme = False
        # Under NO_COLOR, Textual paints in greys unless it is told to keep to the terminal's own colours.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.register_theme(LANTERN)
        chosen = remembered_theme()
        self.theme = chosen if chosen in self.available_themes else LANTERN.name
        self._has_its_theme = True
        self._is_freshly_styled = True
        self.stylesheet.set_variables(self.get_css_variables())

    def refresh_css(self, animate: bool = True) -> None:
        """Choosing the first theme asks for this, though the stylesheet is about to be read in it anyway."""
        if self._is_freshly_styled:
            self._is_freshly_styled = False
        else:
            super().refresh_css(animate)

    @property
    def palette(self) -> Palette:
        if self.theme not in self._palettes:
            self.get_css_variables()
        return self._palettes[self.theme]

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from tablesession.ui.terminal_input import TerminalDriver  # it needs termios

        return TerminalDriver

    def get_css_variables(self) -> dict[str, str]:
        """The stylesheet takes the same legible colours as the rows do."""
        if not self._has_its_theme:
            return {}  # Textual asks for those of its own first theme, which is never shown
        variables = super().get_css_variables()
        if self.theme not in self._palettes:
            self._palettes[self.theme] = Palette(variables, coloured=not self.no_color)
        return variables | self._palettes[self.theme].css_variables


def palette_of(widget: Widget) -> Palette:
    assert isinstance(widget.app, ThemedApp)
    return widget.app.palette
