"""Textual's POSIX driver, reading Esc, Alt and bytes that are not UTF-8 as a typist means them."""

import os
import re
from codecs import getincrementaldecoder
from collections.abc import Iterable, Iterator
from itertools import pairwise
from select import select

from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

# Textual reads these as Esc and then the key, which would wipe the line. They become Ctrl with the key.
_ALT_WITH_A_NAMED_KEY = re.compile(r"\x1b\[(\d);[39]([A-DFH~])")
_ESCAPE_BEFORE_AN_ARROW = re.compile(r"\x1b\x1b[\[O]([CD])")  # Option as Meta, on a Mac
_WORD_KEYS = {"b": "ctrl+left", "f": "ctrl+right"}  # by the names that every `Input` knows
_LEFT_TO_TEXTUAL = "[O\x7f\t"


class KeyParser(XTermParser):
    """Alt with a letter is sent as Esc and the letter. It keeps its character only if more text follows."""

    def read_burst(self, text: str) -> Iterator[Message]:
        text = _ALT_WITH_A_NAMED_KEY.sub("\x1b[\\1;5\\2", text)
        text = _ESCAPE_BEFORE_AN_ARROW.sub("\x1b[1;5\\1", text)
        for message, following in pairwise([*self.feed(text), None]):
            if isinstance(message, events.Key) and _has_alt(message) and not _is_text(following):
                yield events.Key(message.key, None)
            elif message is not None:
                yield message

    def _sequence_to_key_events(self, sequence: str, alt: bool = False) -> Iterable[events.Key]:
        is_escape_and_one_more = len(sequence) == 2 and sequence[1] not in _LEFT_TO_TEXTUAL
        if not is_escape_and_one_more:
            return super()._sequence_to_key_events(sequence, alt)
        letter = sequence[1]
        if letter.isprintable():
            return [events.Key(_WORD_KEYS.get(letter, f"alt+{letter}"), letter)]
        return [events.Key("escape", None), *super()._sequence_to_key_events(letter)]


def _has_alt(key: events.Key) -> bool:
    return key.key.startswith("alt+") or key.key in _WORD_KEYS.values()


def _is_text(message: Message | None) -> bool:
    if not isinstance(message, events.Key) or _has_alt(message):
        return False
    return message.is_printable or message.key == "enter"


class TerminalDriver(LinuxDriver):
    def run_input_thread(self) -> None:
        """The stock loop looks at its clock every 100 ms, whatever the escape delay is."""
        parser = KeyParser()
        decoder = getincrementaldecoder("utf-8")(errors="replace")
        while not self.exit_event.is_set():
            is_ready, _, _ = select([self.fileno], [], [], constants.ESCAPE_DELAY)
            if not is_ready:
                self._pass_on(parser.tick())
                continue
            burst = os.read(self.fileno, 4096)
            if not burst:  # the terminal is gone, and sends no signal unless it controls the process
                self._loop.call_soon_threadsafe(self._app.exit)
                return
            if text := decoder.decode(burst):
                self._pass_on(parser.read_burst(text))

    def _pass_on(self, messages: Iterable[Message]) -> None:
        for message in messages:
            self.process_message(message)
