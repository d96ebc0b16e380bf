"""Giving labels to the numbers that a book tells apart by their place alone."""

import re

from tablesession.words.vocabulary import ABILITIES

_SCORE = r"(\d{1,2}) [ ]? (?: \( [-+]? [ ]? \d{1,2} \) )? [ ]?"
_ROW_OF_SCORES = re.compile(r"STR[ ]DEX[ ]CON[ ]INT[ ]WIS[ ]CHA[ ]" + _SCORE * 6, re.VERBOSE | re.IGNORECASE)
_SCORE_AND_SAVE = re.compile(
    rf"""\b(?P<ability> {"|".join(ABILITIES)} ) [ ] (?P<score> \d\d? )
         [ ] [-+]\d\d? [ ] (?P<save> [-+]?\d\d? )\b""",
    re.VERBOSE | re.IGNORECASE,
)
_COLUMN_HEADS = re.compile(r"\b(?:(?:Ability |Stat )?(?:Score )?Mod Save ?)+", re.IGNORECASE)
_LETTERS = {"S": "str", "I": "int", "W": "wis", "D": "dex", "C": "con", "CO": "con", "CH": "cha"}
_LETTERED_SCORE = re.compile(
    r"\b (?P<letter> [SIWD] | C[OoHh]? ) :?[ ]? (?P<score> \d\d? (?:/\d\d)? ) \b", re.VERBOSE
)
_LETTERED_SCORES = re.compile(
    r"\b(?=S) (?: (?:[SIWD]|C[OoHh]?) :?[ ]? \d\d? (?:/\d\d)? [,;]? [ ]? ){6}", re.VERBOSE
)
_CLASS_AND_LEVEL = r"(?: (?:[FCTEDHM]|MU) \d\d? | N[MH] )"
_BARE_ATTACKS = re.compile(
    rf"""(?P<armour> \bAC[ ]-?\d+ (?:[ ]?\[\d+\])? [ ] )
         (?: (?P<dice> (?= (?:\d+[ ]?[x×][ ]?)? \d*d\d | \d+-\d | by[ ]weapon | \d[ ]{_CLASS_AND_LEVEL} ) )
           | (?= (?:\d[ ])? (?!(?:hd|hp|att?k?|d|dmg|dam|damage)\b) [a-z]+ [ ] \(? \d*d\d ) )""",
    re.VERBOSE,
)
_BARE_SAVE = re.compile(
    rf"""  (?<=[\w)*][ ]) (?P<amid> {_CLASS_AND_LEVEL} ) (?= [ ](?:MV|Mv|ML|Ml|XP|AL)\b )
         | (?<=[,;][ ]) (?!D) (?P<alone> {_CLASS_AND_LEVEL} ) (?= [,;] | $ )""",
    re.VERBOSE,
)
_A_SAVES_LABEL = re.compile(r"\b(?:S[Vv]|Saves?|SAVES?|Saving [Tt]hrows?|(?i:sv|save) [A-Z])")
_BARE_FIVE_SAVES = re.compile(r"(?<!\w)(?<!(?i:sv) )(?<!saves )(?=D ?\d+,? W ?\d+,? P ?\d+)")


def labelled(text: str) -> str:
    text = _ROW_OF_SCORES.sub(_label_scores, text)
    text = _LETTERED_SCORES.sub(_spell_out_scores, text)
    text = _gather_saves(text)
    text = _BARE_ATTACKS.sub(_label_attacks, text, count=1)
    if _A_SAVES_LABEL.search(text):
        return text
    text, found = _BARE_FIVE_SAVES.subn("Save: ", text, count=1)
    if found:
        return text
    return _BARE_SAVE.sub(r"Save: \g<0>", text, count=1)


def _label_attacks(found: re.Match[str]) -> str:
    label = "Attacks" if found["dice"] is None else "Damage"
    return f"{found['armour']}{label}: "


def _spell_out_scores(run: re.Match[str]) -> str:
    return _LETTERED_SCORE.sub(lambda one: f"{_LETTERS[one['letter'].upper()]}: {one['score']}", run[0])


def _label_scores(row: re.Match[str]) -> str:
    return (
        "".join(f"; {ability}: {score}" for ability, score in zip(ABILITIES, row.groups(), strict=True))
        + "; "
    )


def _gather_saves(text: str) -> str:
    """Newer blocks have a table of `Str 14 +2 +4`: the score, its bonus and its save."""
    saves = [f"{row['ability']} {int(row['save']):+}" for row in _SCORE_AND_SAVE.finditer(text)]
    if not saves:
        return text
    scores = _SCORE_AND_SAVE.sub(r"; \g<ability>: \g<score>;", _COLUMN_HEADS.sub("", text))
    return f"{scores}; Saves: {', '.join(saves)}"
