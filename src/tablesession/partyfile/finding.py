"""Telling the party files in a folder from its other TOML."""

import os
import re
from pathlib import Path

from tablesession.partyfile import toml_text
from tablesession.partyfile.read import read_party
from tablesession.paths import history_path
from tablesession.refusal import Unusable

_MARK_OF_A_PARTY = re.compile(
    r"""
    ^ [ \t]*
    (?: \[+ [ \t]* (?: character | retainer | monster ) s? \b     # a heading,
      | (?: hp | max_hp | system | armou?r_class ) [ \t]* =       # or a key
    )
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_HEADINGS_OF_TOOLS = re.compile(r"^\[(?:tool\.|project\]|package\]|build-system\])", re.MULTILINE)


def party_files(folder: Path) -> list[Path]:
    """One with a mistake in it is listed too, so that opening it explains the mistake."""
    try:
        files = [path for path in folder.iterdir() if _is_toml(path)]
    except OSError:
        return []
    return sorted(filter(_is_a_party, files), key=lambda path: path.name.casefold())


def party_name(path: Path) -> str:
    """What the party calls itself, or else the name of its file."""
    try:
        name = toml_text.parse(toml_text.read_text(path), path.name).get("name")
    except Unusable:
        return path.stem
    return name if isinstance(name, str) and name.strip() else path.stem


def _is_toml(path: Path) -> bool:
    return path.suffix.lower() == ".toml" and not path.name.startswith(".") and path.is_file()


def _is_a_party(path: Path) -> bool:
    if os.path.lexists(history_path(path)):
        return True
    try:
        text = toml_text.read_text(path)
    except Unusable:
        return True  # a tool's settings would be plain UTF-8
    if _HEADINGS_OF_TOOLS.search(text):
        return False
    return _MARK_OF_A_PARTY.search(text) is not None or _has_someone_with_scores(text)


def _has_someone_with_scores(text: str) -> bool:
    try:
        characters = read_party(text, "").party.characters
    except Unusable:
        return False
    return any(sheet.abilities or sheet.class_ for sheet in characters)
