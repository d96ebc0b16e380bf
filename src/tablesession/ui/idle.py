"""Work that is done between keys, so that no key waits for it: loading modules, and collecting garbage."""

import gc
from importlib import import_module

from textual.app import App

_LIKELIEST_FIRST = (
    "commands.interpreter",
    "commands.offers",
    "commands.completion",
    "parsing.statlines.reader",
    "session.fix.mender",
    "partyfile.read",
    "ui.forms.sheet_form",
)
_SECONDS_BETWEEN_MODULES = 0.005
_SECONDS_OF_A_PAUSE = 1
_ONLY_SMALL_COLLECTIONS = 5_000, 1, 1_000_000  # a full one takes a frame or more
_FULL_ONE_IS_DUE = 20  # middling collections


class IdleWork:
    def __init__(self, app: App[None]) -> None:
        self.to_load = list(_LIKELIEST_FIRST)
        self._app = app
        self._was_interrupted = False

    def begin(self) -> None:
        self._load_next()
        self._app.set_interval(_SECONDS_OF_A_PAUSE, self.collect_in_a_pause)

    def notice_a_key(self) -> None:
        self._was_interrupted = True

    def _load_next(self) -> None:
        module = import_module(f"tablesession.{self.to_load.pop(0)}")
        vars(module)  # looking inside loads one that `lazy` has put off
        if self.to_load:
            self._app.set_timer(_SECONDS_BETWEEN_MODULES, self._load_next)
            return
        from tablesession.ui.forms.form import load_the_stylesheet

        load_the_stylesheet(self._app.stylesheet)
        gc.freeze()
        gc.set_threshold(*_ONLY_SMALL_COLLECTIONS)
        gc.enable()

    def collect_in_a_pause(self) -> None:
        _, _, since_a_full_one = gc.get_count()
        if not self._was_interrupted and since_a_full_one >= _FULL_ONE_IS_DUE:
            gc.collect()
        self._was_interrupted = False
