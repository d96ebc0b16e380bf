"""From a file to TOML data, within limits."""

import io
import re
import tomllib
from pathlib import Path
from typing import Any

from tablesession.refusal import Unusable
from tablesession.words.text import clean

LARGEST_FILE = 1024 * 1024

# tomllib takes quadratic time and memory over a key with very many dots.
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){40}""")

_ADVICE = {
    r"^\s*```": "Delete the ``` lines; they are no part of the file.",
    "[“”‘’]": 'TOML needs straight quotes ("), not curly ones.',
    r"^\s*[\w ]+:": "Write key = value, with = for the colon.",
    r"""=\s*(?!true|false)(?:[^\W\d]|\d+\s*[a-zA-Z/:%])""": 'Text, dice and times go in "quotes".',
    r"^\s*\[*[\w.]*\w +\w[\w ]*[=\]]": 'A key with a space in it goes in quotes: "pick locks" = 2.',
}


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise Unusable(f"There is no file {path}. `tablesession new {path}` writes a starter.") from None
    except OSError as error:
        raise Unusable(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise Unusable(f"{path} is larger than 1 MB, the limit for a party file.")
    try:
        return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unusable(
            f"{path} is not UTF-8 text (line {line}). In your editor, Save As with the encoding UTF-8."
        ) from None


def parse(text: str, file: str) -> dict[str, Any]:
    too_deep = Unusable(
        f"{file} is nested too deep. A party file needs only a few levels of lists and tables."
    )
    if _ENDLESS_KEY.search(text):
        raise too_deep
    try:
        return tomllib.loads(text.replace("\xa0", " "))  # text pasted from a page has no-break spaces
    except RecursionError:
        raise too_deep from None
    except tomllib.TOMLDecodeError as error:
        raise Unusable(_syntax_error(text, file, str(error))) from None
    except ValueError:
        raise Unusable(f"{file} holds a number with thousands of digits. Use a smaller one.") from None


def _syntax_error(text: str, file: str, message: str) -> str:
    cause, _, where = message.rpartition(" (at ")
    lines = text.rstrip().split("\n")
    at = re.search(r"line (\d+)", where)
    number = min(int(at[1]), len(lines)) if at else len(lines)
    line = lines[number - 1]
    advice = next((advice for pattern, advice in _ADVICE.items() if re.search(pattern, line[:200])), "")
    if cause.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        advice = "This is given twice. Keep one; for several characters, head each with [[character]]."
    advice = advice or "Check its quotes, commas and brackets, and those of the line above."
    return f"{file}, line {number}: not valid TOML ({clean(cause)[:100]}). {advice}\n    {clean(line)[:200]}"
