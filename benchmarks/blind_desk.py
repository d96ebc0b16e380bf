"""The app with no terminal, doing only the work that it does with one."""

import asyncio

from tablesession.ui.app import TableApp
from tests.desk import Desk


class BlindDesk(Desk):
    """It draws as the app does, but does not read the screen back."""

    text = ""

    def __init__(self, app):
        super().__init__(app=app, size=(120, 40))
        while isinstance(app, TableApp) and app.idle_work.to_load:
            self.settle()

    def start_again(self, text):
        """Esc closes a form, a menu or a page, and then clears the line."""
        if not self.app.play.is_active:
            self.type("<escape>")
        self.type("<escape><escape>")
        self.paste(text)
        self.type(" " * (len(text) - len(text.rstrip())))
        assert self.line == text, self.line

    async def _settle(self):
        """The tests' way of waiting sends a message to every widget, which would be timed too."""
        for _ in range(2):
            await self._until_idle()
            self.app.screen._on_timer_update()

    async def _until_idle(self):
        while True:
            for _ in range(3):
                await asyncio.sleep(0)
            if not any(node.message_queue_size for node in (self.app, *self.app._registry)):
                return
