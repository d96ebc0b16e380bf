"""The ways of saying no. Each carries a sentence for the GM, never a traceback."""

from collections.abc import Iterable
from typing import Self


class Refusal(Exception):
    """A line or a value that cannot be taken. Nothing has changed.

    What was probably meant comes as `offers`, which are whole lines, or as `swaps`, for a reader that
    sees only some of the words: each is the text that was typed, and the text to put in its place.
    """

    def __init__(
        self, reason: str, *, offers: Iterable[str] = (), swaps: Iterable[tuple[str, str]] = ()
    ) -> None:
        super().__init__(reason)
        self.offers = tuple(offers)
        self.swaps = tuple(swaps)

    def offering(self, offers: Iterable[str], swaps: Iterable[tuple[str, str]] = ()) -> Self:
        """The same refusal with other advice. Some kinds take arguments of their own, so none is called."""
        other = type(self).__new__(type(self), *self.args)
        vars(other).update(vars(self), offers=tuple(offers), swaps=tuple(swaps))
        return other


class Unfinished(Refusal):
    """A line that is right so far but stops short; the preview shows it as a prompt, not a fault."""


class Lacking(Refusal):
    """A sheet lacks the key that a roll needs."""


class Unusable(Refusal):
    """A file that cannot be read or written."""
