"""The ways in which a GM says that the players are not to know."""

import re

_SECRECY = r"""(?ix) [ ,(]* (?: but[ ] )? \b
    (?: [gd]m(?:'s)?[ ](?:eyes[ ])?only | unknowingly | privately
      | (?: (?: (?:the[ ])?players | s?he | they ) [ ] )?
        (?: do | does ) [ ]? n[o'’]t [ ] (?: tell | know | reali[sz]e ) .*
    ) \)?"""


def with_keyword_for_secrecy(text: str, keyword: str) -> str | None:
    """The text with such words taken out, and the keyword at its end. None if it has none."""
    said = None if '"' in text else re.search(_SECRECY, text)
    return f"{text.replace(said[0], ' ')} {keyword}" if said else None
