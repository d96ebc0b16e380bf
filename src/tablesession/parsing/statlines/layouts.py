"""Giving labels to the numbers that a book tells apart by their place alone."""

import re

from tablesession.words.vocabulary import ABILITIES

_SCORE = r"(\d{1,2}) [ ]? (?: \( [-+]? [ ]? \d{1,2} \) )? [ ]?"
_ROW_OF_SCORES = re.compile(r"STR[ ]DEX[ ]CON[ ]INT[ ]WIS[ ]CHA[ ]" + _SCORE * 6, re.VERBOSE | re.IGNORECASE)
_ORDER = ("str", "dex", "con", "int", "wis", "cha")
_SCORE_AND_SAVE = re.compile(
    rf"""\b(?P<ability> {"|".join(ABILITIES)} ) [ ] (?P<score> \d\d? )
         [ ] [-+]\d\d? [ ] (?P<save> [-+]?\d\d? )\b""",
    re.VERBOSE | re.IGNORECASE,
)
_COLUMN_HEADS = re.compile(r"\b(?:(?:Ability |Stat )?(?:Score )?Mod Save ?)+", re.IGNORECASE)
_BARE_DAMAGE = re.compile(
    r"""(?P<armour> \bAC[ ]-?\d+ (?:[ ]?\[\d+\])? [ ] )
        (?= (?:\d+[ ]?[x×][ ]?)? \d*d\d | \d+-\d | by[ ]weapon )""",
    re.VERBOSE,
)
_BARE_SAVE = re.compile(
    r"""(?<=[\w)*][ ]) (?P<save> (?:[FCTEDHM]|MU)\d\d? | N[MH] ) (?= [ ](?:MV|Mv|ML|Ml|XP|AL)\b | $ )""",
    re.VERBOSE,
)
_A_SAVES_LABEL = re.compile(r"\b(?:sv|saves?|saving throws?)\b", re.IGNORECASE)
_BARE_FIVE_SAVES = re.compile(r"\b(?=D ?\d+,? W ?\d+,? P ?\d+)")


def labelled(text: str) -> str:
    text = _ROW_OF_SCORES.sub(_label_scores, text)
    text = _gather_saves(text)
    text = _BARE_DAMAGE.sub(r"\g<armour>Damage: ", text)
    if _A_SAVES_LABEL.search(text):
        return text
    text, found = _BARE_FIVE_SAVES.subn("Save: ", text, count=1)
    has_no_commas = "," not in text and ";" not in text
    if has_no_commas and not found:
        return _BARE_SAVE.sub(r"Save: \g<save>", text, count=1)
    return text


def _label_scores(row: re.Match[str]) -> str:
    return (
        "".join(f"; {ability}: {score}" for ability, score in zip(_ORDER, row.groups(), strict=True)) + "; "
    )


def _gather_saves(text: str) -> str:
    """Newer blocks have a table of `Str 14 +2 +4`: the score, its bonus and its save."""
    saves = [f"{row['ability']} {int(row['save']):+}" for row in _SCORE_AND_SAVE.finditer(text)]
    if not saves:
        return text
    scores = _SCORE_AND_SAVE.sub(r"; \g<ability>: \g<score>;", _COLUMN_HEADS.sub("", text))
    return f"{scores}; Saves: {', '.join(saves)}"
