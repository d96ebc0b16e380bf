"""Straightening the quotes that an editor has curled, where they stand for TOML's own."""

import re

_CURLED = re.compile("[“”„‘’‚]")
_STRAIGHT = str.maketrans("“”„‘’‚", "\"\"\"'''")

# What follows a whole key or value. A quote with anything else after it is part of the text.
_ENDS = r"(?= [^\S\n]*+ (?: [,\]}=.\#\n] | \Z ) )"

_PIECE = re.compile(
    rf"""
      \# .*                                                     # a comment
    | "{{3}} (?> (?: [^\\] | \\[\s\S] )*? "{{3,5}} ) {_ENDS}     # text that is properly quoted
    | '{{3}} (?> [\s\S]*? '{{3,5}} ) {_ENDS}
    | " (?: [^"\\\n] | \\. )*+ " {_ENDS}
    | ' [^'\n]*+ ' {_ENDS}
    | (?P<lines> ["“”„]{{3}} [\s\S]*? ["“”]{{3}} {_ENDS} | ['‘’‚]{{3}} [\s\S]*? ['‘’]{{3}} {_ENDS} )
    | (?: ["“”„]{{3}} | ['‘’‚]{{3}} ) [\s\S]*                   # never closed, so TOML will refuse it
    | (?P<line>
          ["“”„] (?> “ [^"“”\n]* ” | \\. | [^"\n] )*? ["“”] {_ENDS}  # a pair of quotes inside is text
        | ['‘’‚] (?> ‘ [^'‘’\n]* ’ | [^'\n] )*? ['‘’] {_ENDS}
      )
    | ["“”„'‘’‚] .*                                             # never closed either
    """,
    re.VERBOSE,
)
_QUOTES_AT_EACH_END = {"line": 1, "lines": 3}


def straightened(text: str) -> str:
    """The text, at the same length. Quotes and apostrophes inside a string or a comment stay as they are."""
    if not _CURLED.search(text):
        return text
    return _PIECE.sub(_with_straight_ends, text)


def _with_straight_ends(piece: re.Match[str]) -> str:
    written = piece[0]
    if piece.lastgroup is None:
        return written
    count = _QUOTES_AT_EACH_END[piece.lastgroup]
    opening = written[:count].translate(_STRAIGHT)
    closing = written[-count:].translate(_STRAIGHT)
    return opening + written[count:-count] + closing
