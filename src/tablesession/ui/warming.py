"""Loading, after the first frame and a part at a time, what a key would otherwise wait for on first use."""

from collections.abc import Iterator
from importlib import import_module

_LIKELIEST_FIRST = (
    "commands.interpreter",
    "commands.offers",
    "commands.completion",
    "parsing.statlines.reader",
    "session.fix.mender",
    "partyfile.read",
    "ui.forms.sheet_form",
)


def parts_loaded() -> Iterator[str]:
    for name in _LIKELIEST_FIRST:
        vars(import_module(f"tablesession.{name}"))  # looking inside loads one that `lazy` has put off
        yield name
