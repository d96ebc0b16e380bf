"""Giving labels to the numbers that a book tells apart by their place alone."""

import re

from tablesession.parsing.statlines.labels import FIVE_SAVES
from tablesession.words.vocabulary import ABILITIES

_SIZE_AND_KIND = re.compile(
    r"""^ (?P<kind> (?:Tiny|Small|Medium|Large|Huge|Gargantuan) [ ] [^\d:;"]{3,100}? ) [ ,.]+
        (?= (?: Armou?r[ ]Class | AC ) \b )   # Large beast, unaligned""",
    re.VERBOSE,
)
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
           | (?= (?:\d[ ])? (?! (?i:hd|hp|att?k?|d|dg|dmg|dam|damage|na|act)\b )
                 [A-Z]?[a-z]+ [ ] \(? \d*d\d ) )""",
    re.VERBOSE,
)
_UNLABELLED_ATTACK = re.compile(
    r"""[,;.][ ] (?P<attack> (?P<count> \d[ ] )? [A-Za-z]{3,} (?:[ ][A-Za-z]+)? ) [:.]? [ ]
        (?P<bonus> [-+]\d\d? )
        (?:[ ]to[ ]hit)? ,? [ ]
        (?: \d+[ ] (?=\() )?   # the average, in `club +6 to hit, 13 (2d8+4)`
        (?= \(? \d*d\d )""",
    re.VERBOSE,
)
_AN_ATTACKS_LABEL = re.compile(r"\b(?:at|atts?|atks?|attacks?|dam|dmg)\b", re.IGNORECASE)
_BARE_SAVE = re.compile(
    rf"""  (?<=[\w)*][ ]) (?P<amid> {_CLASS_AND_LEVEL} ) (?= [ ](?:MV|Mv|ML|Ml|XP|AL)\b )
         | (?<=[,;][ ]) (?!D) (?P<alone> {_CLASS_AND_LEVEL} ) (?= [,;] | $ )""",
    re.VERBOSE,
)
_A_SAVES_LABEL = re.compile(r"\b(?:S[Vv]|Saves?|SAVES?|Saving [Tt]hrows?|(?i:sv|save) [A-Z])")
_ONE_OF_THREE_SAVES = r"(?i:(?:fort(?:itude)?|ref(?:lex)?|will):? [-+]\d+)"
_THREE_SAVES = rf"{_ONE_OF_THREE_SAVES},? {_ONE_OF_THREE_SAVES}"
_BETWEEN_THREE_SAVES = re.compile(rf"(?<=\d);(?= (?i:ref|will))(?= {_ONE_OF_THREE_SAVES})")
_BARE_SAVES = re.compile(rf"(?<!\w)(?<!(?i:sv) )(?<!saves )(?={FIVE_SAVES}|{_THREE_SAVES})")
_BY_REACH = re.compile(
    r"[,;.]? [ ]? \b (?:Melee|Ranged) :? [ ] (?= [\w +-]{2,40} [ ] [-+]\d [-+/\d]* [ ] \( )", re.VERBOSE
)


def labelled(text: str) -> str:
    text = _SIZE_AND_KIND.sub(r'Type: "\g<kind>"; ', text)
    text = _ROW_OF_SCORES.sub(_label_scores, text)
    text = _LETTERED_SCORES.sub(_spell_out_scores, text)
    text = _gather_saves(text)
    text = _BARE_ATTACKS.sub(_label_attacks, text, count=1)
    text = _BY_REACH.sub(" or ", _BY_REACH.sub(_label_the_first_reach, text, count=1))
    if not _AN_ATTACKS_LABEL.search(text):
        text = _UNLABELLED_ATTACK.sub(r"; Attacks: \g<attack> \g<bonus> ", text, count=1)
        text = _UNLABELLED_ATTACK.sub(_joined_to_the_last, text)
    return _with_saves_labelled(_BETWEEN_THREE_SAVES.sub(",", text))


def _with_saves_labelled(text: str) -> str:
    if _A_SAVES_LABEL.search(text):
        return text
    text, found = _BARE_SAVES.subn("Save: ", text, count=1)
    if found:
        return text
    return _BARE_SAVE.sub(r"Save: \g<0>", text, count=1)


def _joined_to_the_last(found: re.Match[str]) -> str:
    """Such a list gives the choices, unless it counts the blows."""
    joint = "and" if found["count"] else "or"
    return f" {joint} {found['attack']} {found['bonus']} "


def _label_the_first_reach(found: re.Match[str]) -> str:
    follows_an_attack = "Ranged" in found[0] and _AN_ATTACKS_LABEL.search(found.string, 0, found.start())
    return " or " if follows_an_attack else "; Attacks: "


def _label_attacks(found: re.Match[str]) -> str:
    label = "Attacks" if found["dice"] is None else "Damage"
    return f"{found['armour']}{label}: "


def _spell_out_scores(run: re.Match[str]) -> str:
    return _LETTERED_SCORE.sub(lambda one: f"{_LETTERS[one['letter'].upper()]}: {one['score']}", run[0])


def _label_scores(row: re.Match[str]) -> str:
    scores = [f"{ability}: {score}" for ability, score in zip(ABILITIES, row.groups(), strict=True)]
    return f"; {'; '.join(scores)}; "


def _gather_saves(text: str) -> str:
    """Newer blocks have a table of `Str 14 +2 +4`: the score, its bonus and its save."""
    saves = [f"{row['ability']} {int(row['save']):+}" for row in _SCORE_AND_SAVE.finditer(text)]
    if not saves:
        return text
    scores = _SCORE_AND_SAVE.sub(r"; \g<ability>: \g<score>;", _COLUMN_HEADS.sub("", text))
    return f"{scores}; Saves: {', '.join(saves)}"
