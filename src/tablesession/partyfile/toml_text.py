"""From a file to TOML data, within limits."""

import io
import re
from pathlib import Path
from typing import Any

from tablesession.partyfile import curled_quotes, toml_errors
from tablesession.refusal import Unusable

LARGEST_FILE = 1024 * 1024
_RICH_TEXT = b"{\\rtf"

# tomli takes quadratic time and memory over a key with very many dots.
_PART_OF_A_KEY = r"""
    \. [ \t]*+
    (?: [\w-]++                       # bare,
      | " (?: [^"\\\n] | \\. )*+ "    # in double quotes,
      | ' [^'\n]*+ '                  # or in single quotes
    )
    [ \t]*+
"""
# With the first dot outside the repeat, the search leaps from dot to dot.
_ENDLESS_KEY = rf"{_PART_OF_A_KEY} (?: {_PART_OF_A_KEY} ){{39}}"
_FENCE = r"(?m)^[ \t]*`(?=``)"


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    data = _read_bytes(path, largest)
    if data.startswith(_RICH_TEXT):
        advice = "In TextEdit, choose Format > Make Plain Text and save; elsewhere, Save As plain text."
        raise Unusable(f"{path} was saved as rich text (RTF), and needs to be plain text. {advice}")
    try:
        return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        advice = "In your editor, Save As with the encoding UTF-8."
        raise Unusable(f"{path} is not UTF-8 text (line {line}). {advice}") from None


def _read_bytes(path: Path, largest: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except FileNotFoundError:
        raise Unusable(f"There is no file {path}. `tablesession new {path}` writes a starter.") from None
    except OSError as error:
        raise Unusable(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > largest:
        raise Unusable(f"{path} is larger than {largest // LARGEST_FILE} MB, the limit for a party file.")
    return data


def as_toml(text: str) -> str:
    """The text, at the same length, without curled quotes, no-break spaces or a Markdown fence around it."""
    if text.lstrip().startswith("```"):
        text = _with_its_fence_as_comments(text)
    if text.isascii():
        return text
    return curled_quotes.straightened(text.replace("\xa0", " "))


def _with_its_fence_as_comments(text: str) -> str:
    """Any between the first and the last is part of a note."""
    ends = [fence.end() for fence in re.finditer(_FENCE, text)]
    for end in ends[:1] + ends[-1:]:
        text = f"{text[: end - 1]}#{text[end:]}"
    return text


def parse(text: str, file: str) -> dict[str, Any]:
    import tomli  # a game whose party file is unchanged opens without these

    from tablesession.partyfile import plus_signs

    text = as_toml(text)
    if re.search(_ENDLESS_KEY, text, re.VERBOSE):
        raise _too_deep(file)
    try:
        data = tomli.loads(text)
        if (marked := plus_signs.marked(text)) != text:
            plus_signs.restore_signs(data, tomli.loads(marked))
        return data
    except RecursionError:
        raise _too_deep(file) from None
    except tomli.TOMLDecodeError as error:
        raise Unusable(toml_errors.explain(text, file, error)) from None
    except ValueError:
        raise Unusable(f"{file} holds a number with thousands of digits. Use a smaller one.") from None


def _too_deep(file: str) -> Unusable:
    return Unusable(f"{file} is nested too deep. A party file needs only a few levels of lists and tables.")
