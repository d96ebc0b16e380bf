"""From a file to TOML data, within limits."""

import io
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tablesession.refusal import Unusable
from tablesession.words.text import clean

LARGEST_FILE = 1024 * 1024
_MOST_SYNTAX_ERRORS = 12

# tomllib takes quadratic time and memory over a key with very many dots.
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){40}""")

_ADVICE = {
    r"^\s*```": "Delete the ``` lines; they are no part of the file.",
    "[“”‘’]": 'TOML needs straight quotes ("), not curly ones.',
    r"=\s*\d+,\d{3}": "Write the number without its comma.",
    r"(?i)=\s*(yes|no|true|false)\s*(#|$)": "Write true or false, in small letters.",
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
    text = text.replace("\xa0", " ")  # text pasted from a page has no-break spaces
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except tomllib.TOMLDecodeError as error:
        raise Unusable("\n".join(_syntax_errors(text, file, error))) from None
    except ValueError:
        raise Unusable(f"{file} holds a number with thousands of digits. Use a smaller one.") from None


def _syntax_errors(text: str, file: str, error: Exception) -> Iterator[str]:
    """TOML stops at its first error. Where that is a known slip of one line, read on without the line."""
    lines = text.rstrip().split("\n")
    for _attempt in range(_MOST_SYNTAX_ERRORS if len(text) < LARGEST_FILE // 20 else 1):
        cause, _, where = str(error).rpartition(" (at ")
        at = re.search(r"line (\d+)", where)
        number = min(int(at[1]), len(lines)) if at else len(lines)
        line = clean(lines[number - 1])[:200]
        slip = next((advice for pattern, advice in _ADVICE.items() if re.search(pattern, line)), None)
        if cause.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
            slip, advice = (
                None,
                "This is given twice. Each character needs its own [[character]], in double brackets.",
            )
        else:
            advice = slip or "Check its quotes, commas and brackets, and those of the line above."
        yield f"{file}, line {number}: not valid TOML ({clean(cause)[:100]}). {advice}\n    {line}"
        if not slip or line.startswith("[") or line.count("[") != line.count("]"):
            return
        lines[number - 1] = ""
        try:
            tomllib.loads("\n".join(lines))
            return
        except tomllib.TOMLDecodeError as later:
            error = later
        except (RecursionError, ValueError):
            return
