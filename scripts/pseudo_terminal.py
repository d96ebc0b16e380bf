"""A program on a real pseudo-terminal, for the tests and the benchmark. POSIX only."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import termios
import time
from pathlib import Path

import pyte


class PseudoTerminal:
    def __init__(self, command, size=(80, 24), **env):
        self.screen = pyte.Screen(*size)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)
        self._fed = 0
        self._ours, theirs = pty.openpty()
        self._set_size(size)
        usual = {
            key: value for key, value in os.environ.items() if key not in ("COLUMNS", "LINES", "NO_COLOR")
        }
        env = usual | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"} | env
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            list(map(str, command)),
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=env,
            start_new_session=True,
        )
        os.close(theirs)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._ours)

    def hang_up(self):
        """Close our end, as a window does. The process has no controlling terminal, so it gets no signal."""
        with Path(os.devnull).open() as nothing:
            os.dup2(nothing.fileno(), self._ours)

    def _set_size(self, size):
        fcntl.ioctl(self._ours, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))

    def resize(self, size):
        self._set_size(size)
        self.screen.resize(size[1], size[0])
        self.process.send_signal(signal.SIGWINCH)

    def type(self, keys):
        """Send the keys in one write, and return when."""
        moment = time.perf_counter()
        os.write(self._ours, keys.encode(errors="surrogateescape"))
        return moment

    def read(self, patience):
        """Take what the program has written; the moment it came, or None if nothing did."""
        if not select.select([self._ours], [], [], patience)[0]:
            return None
        try:
            data = os.read(self._ours, 1 << 20)
        except OSError:  # it has exited
            return None
        moment = time.perf_counter()
        self.output += data
        return moment if data else None

    def last_byte(self, quiet):
        """When the output paused."""
        last = None
        while moment := self.read(quiet if last else 5):
            last = moment
        return last

    def text(self):
        self._stream.feed(self.output[self._fed :])
        self._fed = len(self.output)
        return "\n".join(self.screen.display)

    def expect(self, *wanted, patience=60):
        """Return the screen once it shows all these texts, which may come in different frames."""
        deadline = time.monotonic() + patience
        while not all(text in self.text() for text in wanted):
            gone = self.read(0.1) is None and self.process.poll() is not None
            if gone or time.monotonic() > deadline:
                raise AssertionError(f"{wanted!r} never appeared:\n{self.text()}")
        return self.text()
