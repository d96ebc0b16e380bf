"""A class and its level as they are said together: `Fighter 3`, `3rd level fighter`, `level 3`."""

import re

_CLASS_AND_LEVEL = re.compile(
    r"""
      (?: (?P<class_> [^\W\d] [^\d]*? ) ,? [ ] )?? (?: (?: level | lvl | lv ) [ ]? )?
      (?P<level> \d{1,2} )                                                  # Fighter 3
    | (?: (?: level | lvl | lv ) [ ]? )? (?P<level_first> \d{1,2} ) (?: (?:st|nd|rd|th) [ -] level )?
      [ ] (?P<class_last> [^\W\d] [^\d]* )                                  # 3rd level Fighter
    """,
    re.VERBOSE | re.IGNORECASE,
)


def class_and_level(text: str) -> dict[str, str]:
    """By the sheet's keys. It is empty where the text gives no level."""
    found = _CLASS_AND_LEVEL.fullmatch(text)
    if found is None:
        return {}
    class_ = found["class_"] or found["class_last"] or ""
    return {"class": class_, "level": found["level"] or found["level_first"]}


def calling_words(class_: str | None, level: int | str) -> str:
    return f"{class_ or 'level'} {level}"
