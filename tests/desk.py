"""The real app with no terminal: press keys, and read the screen."""

import asyncio

from textual import events
from textual.keys import _character_to_key

from tablesession.ui.app import TableApp

_CHARACTERS = {"enter": "\r", "space": " "}


class Desk:
    """Named keys go in <angle brackets>. A test takes the `desk` fixture, or closes this itself."""

    def __init__(self, game=None, size=(80, 24), app=None):
        self.app = app or TableApp(game.session)
        self._runner = asyncio.Runner()
        self._running = self.app.run_test(size=size)
        self.pilot = self.run(self._running.__aenter__())
        self.settle()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        try:
            self.run(self._running.__aexit__(None, None, None))
        finally:
            self._runner.close()

    def run(self, coroutine):
        return self._runner.run(coroutine)

    def settle(self):
        self.run(self._settle())

    async def _settle(self):
        """Draw the frames that are due, without waiting for their timer."""
        for _ in range(3):
            await self.pilot._wait_for_screen()
            self.app.screen._on_timer_update()

    def send(self, *messages):
        async def post():
            for message in messages:
                self.app.post_message(message)

        self.run(post())
        self.settle()
        return self.text

    def type(self, keys):
        pressed = []
        for index, part in enumerate(keys.replace("\n", "<enter>").replace(">", "<").split("<")):
            if index % 2:
                pressed.append(events.Key(part, _CHARACTERS.get(part)))
            else:
                pressed += [events.Key(_character_to_key(letter), letter) for letter in part]
        return self.send(*pressed)

    def paste(self, text):
        return self.send(events.Paste(text))

    def click(self, text):
        """Click the first place at which the screen shows this."""
        place = self.place_of(text)
        self.mouse(events.MouseDown, place)
        self.mouse(events.MouseUp, place)
        return self.text

    def place_of(self, text):
        y, row = next((y, row) for y, row in enumerate(self.text.splitlines()) if text in row)
        return row.index(text), y

    def mouse(self, kind, place):
        return self.send(kind(None, *place, 0, 0, 1, False, False, False))

    def drag_over(self, text):
        x, y = self.place_of(text)
        self.mouse(events.MouseDown, (x, y))
        self.mouse(events.MouseMove, (x + len(text), y))
        return self.mouse(events.MouseUp, (x + len(text), y))

    def resize(self, size):
        self.run(self.pilot.resize_terminal(*size))
        self.settle()
        return self.text

    @property
    def text(self):
        async def read():
            return self.app.screen._compositor.render_strips()

        return "\n".join(strip.text for strip in self.run(read()))

    def text_of(self, selector):
        region = self.app.screen.query_one(selector).region
        rows = self.text.splitlines()[region.y : region.bottom]
        return "\n".join(row[region.x : region.right] for row in rows)

    @property
    def router(self):
        return self.app.play.router

    @property
    def line(self):
        return self.app.play.prompt.value
