"""The log as it is looked back on: a line that has a moment, with those that go on from it joined on."""

from collections.abc import Container, Iterable, Sequence

from msgspec import Struct

from tablesession.model.log import Line, Step, Tone
from tablesession.words.english import counted


class Entry(Struct, gc=False):
    text: str
    tone: Tone
    moment: int


def entries(logs: Iterable[Sequence[Line]], tones: Container[Tone]) -> list[Entry]:
    """Those of these tones."""
    found = []
    for log in logs:
        entry = None
        for line in log:
            if line.moment is None:
                if entry:
                    entry.text += f" · {line.text}"
            elif line.tone in tones:
                entry = Entry(line.text, line.tone, line.moment)
                found.append(entry)
            else:
                entry = None
    return found


def loss(lost: Sequence[Step]) -> str:
    return f"{counted(len(lost), 'step')} could not be read. {lost[0].log[0].text}"
