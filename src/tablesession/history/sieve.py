"""Finding the few steps that may hold a text, without decoding the many that cannot."""

import heapq
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from operator import attrgetter

from msgspec import json

from tablesession.history.database import Damaged
from tablesession.history.step_rows import batches
from tablesession.history.story import Story
from tablesession.model.log import Step
from tablesession.words.text import fold

_ASCII = bytes(range(128))
_ESCAPE = re.compile(rb"\\(?:u....|.)")  # of JSON: a quotation mark, a backslash or a control character
_PASSED_OVER = b'"\\ _'


def steps_that_may_hold(story: Story, text: str) -> Iterator[Step]:
    """Latest first, with those that were undone or mended away, and any that cannot be read."""
    sieve = Sieve(text)
    aside = story.set_aside(sieve.places)
    return heapq.merge(_in_the_story(story, sieve), aside, key=attrgetter("id"), reverse=True)


class Sieve:
    def __init__(self, text: str) -> None:
        # An entry of the log may be stored as several lines, so what lies between its dots is sought apart.
        self._parts = _roughly(json.encode(fold(text))).split("·".encode())

    def places(self, logs: list[bytes]) -> list[int]:
        """Of those logs, given as JSON, that may hold the text."""
        rough = _roughly(b"\n".join(logs))
        if not self._passes(rough):
            return []
        return [place for place, log in enumerate(rough.splitlines()) if self._passes(log)]

    def _passes(self, rough: bytes) -> bool:
        return all(part in rough for part in self._parts)


def _in_the_story(story: Story, sieve: Sieve) -> Iterator[Step]:
    for batch in reversed(batches(range(story.cursor + story.count_to_redo() + 1))):
        try:
            numbers = [batch[place] for place in sieve.places(story.logs_as_json(batch))]
        except Damaged:
            numbers = list(batch)
        yield from map(story.step, reversed(numbers))


def _roughly(text: bytes) -> bytes:
    """Whatever `fold` makes alike, this does too, and it is quick on a long text."""
    text = _ESCAPE.sub(b"", text)
    for character in set(text.translate(None, _ASCII).decode()):
        text = text.replace(character.encode(), _plainly(character))
    return text.lower().translate(None, _PASSED_OVER)


@cache
def _plainly(character: str) -> bytes:
    signs = unicodedata.normalize("NFKD", fold(character))
    return "".join(sign for sign in signs if not unicodedata.combining(sign)).encode()
