"""Placing a mistake under the heading that the file has, such as `[calendar]` or `[[room]]`."""

import re

from tablesession.parsing.values import Problems, key_of
from tablesession.partyfile.headings.top_keys import TopKeys
from tablesession.partyfile.prep.room_keys import numbered
from tablesession.words.text import clean


def place_as_written(problems: Problems, top: TopKeys) -> None:
    """The readers know each thing only by its usual name."""
    if not problems.errors and not problems.notices:
        return
    places = {f"[{key}]": f"[{clean('.'.join(map(str, path)))}]" for key, path in top.paths.items()}
    for entry in map(numbered, top.lists["encounter"]):
        for heading in entry.path:
            if word := re.fullmatch("(room|location|area)s?", key_of(str(heading))):
                places[entry.place] = entry.place.replace("encounter", word[1], 1)
    problems.errors = [_placed(message, places) for message in problems.errors]
    problems.notices = [_placed(message, places) for message in problems.notices]


def _placed(message: str, places: dict[str, str]) -> str:
    usual = re.match(r'(?:"[^"]*"|[^,:])*', message)
    return places.get(usual[0], usual[0]) + message[usual.end() :] if usual else message
