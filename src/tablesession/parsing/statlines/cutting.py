"""Cutting a stat line into parts, at its labels and at the commas before words of the GM's own."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tablesession.parsing.sheets.attack_text import LOOT
from tablesession.parsing.sheets.sheet_keys import is_sheet_key
from tablesession.parsing.statlines.brackets import masked, outside
from tablesession.parsing.statlines.labels import ANY_SPELLING, BARE_ARMOUR, BY_SPELLING, FIVE_SAVES, Label
from tablesession.words.vocabulary import ABILITIES

_SIGNS = str.maketrans(dict.fromkeys("−‐‑‒–—", "-") | {"|": " ", "⁄": "/"})
_MARKUP = re.compile(
    r"""  (?<![\w*)½¼]) \*{1,3} (?=[^\W\d]|\#) (?!d\d) ([^*\n]{1,80}) \*{1,3}  # bold, but not HD 3**
        | (?<!\w) _{1,3} ([^_\n]{1,80}) _{1,3} (?!\w)
        | :?-{3,}:? | :-{1,2}:? | _{3,}                                    # a rule
        | (?<!\S) (?: \#{2,} | >+ | • | \*{3,} | -(?=[ ]\*\*) ) (?!\S)      # a heading, a quotation, a bullet
    """,
    re.VERBOSE,
)
_LABEL = re.compile(
    rf"""(?<![\w#'’/-]) (?P<spelling> (?-x:{ANY_SPELLING}) ) (?![^\W\d]|['’/])
         \.? [ ]? (?P<colon> [:=] )? [ ]?""",
    re.VERBOSE | re.IGNORECASE,
)
_OWN_LABEL = re.compile(
    r"""(?P<spelling> max[ ]hp\b | no\.?[ ]\w+ | [^\W\d] (?:[^\W\d]|[.\#])* (?: [ ][^\W\d]+ (?=:) )? )
        (?: [ ]?(?P<colon> [:=] )[ ]? | [ ] | (?=[-+\d]) ) (?=[^\s,;])""",
    re.VERBOSE | re.IGNORECASE,
)
_PIECE_START = re.compile(r"(?:^|[,;]|(?<=[\w)\]])\.(?=[ ][A-Z]))[ ]?")  # a comma, or a full stop
_VALUE_FIRST = re.compile(
    rf"""(?P<value> [-+]? [\d½] (?: [-+/*d\d] | ,(?=\d{{3}}) ){{0,12}} ) [ ]?
         (?P<spelling> (?= \w\w ) (?-x:{ANY_SPELLING}) | WIL ) \b [ ]?""",
    re.VERBOSE | re.IGNORECASE,
)
_PIECE_END = re.compile(r"(?:\(~*\)|each)?(?:[,;.]|$)")
_NEVER_IN_A_LIST = ("ac", "hd", "hp", "morale", "xp")  # as `1 level` and `+2 to hit` may be
_BARE_DICE = re.compile(r"[\dd+\- ]+")
_ONLY_AN_AMOUNT = re.compile(r"[-+]?d?\d\S*(?= ?[,;(]|\.?$)")
_COUNTED_ATTACK = re.compile(r"\d [a-z]+s \(?\d*d\d")  # 2 claws 1d3
_NO_LABEL = Label("", "")
_OWN_LIST = Label("", "", is_a_list=True)
_CONTINUATIONS = ("or", "and", "plus", "each", "see", "by", "all")
_ALSO_ENGLISH = ("at", "armor", "armour", "level", "attack", "attacks", "to hit", "save", "damage", "move")


class Part(Struct, frozen=True):
    key: str  # of its label; empty under a label of the GM's own
    written: str  # the label; empty for words that have none
    value: str


class _Cut(Struct, frozen=True):
    label: Label
    written: str
    start: int
    end: int
    value: str = ""  # one that stands before its label


def plain(text: str) -> str:
    """One line, with no Markdown, no typeset signs and no brackets around the whole."""
    bare = _MARKUP.sub(r" \1\2 ", text.translate(_SIGNS))
    line = re.sub(r" (?=[,;:]|\.(?!\d))", "", " ".join(bare.split()))
    whole = line.rstrip(".")
    is_bracketed = whole.startswith(("(", "[")) and not outside(whole)
    return whole[1:-1].strip() if is_bracketed else line


def cut(text: str) -> list[Part]:
    cuts = list(_cuts(text))
    starts = [each.start for each in cuts] + [len(text)]
    parts = [Part("", "", _trimmed(text[: starts[0]]))]
    for each, end in zip(cuts, starts[1:], strict=True):
        parts.append(Part(each.label.key, each.written, _trimmed(f"{each.value} {text[each.end : end]}")))
    return [part for part in parts if part.written or part.value]


def _trimmed(value: str) -> str:
    return value.lstrip(" ,;").rstrip(" ,;.")


def _cuts(text: str) -> Iterator[_Cut]:
    blanked = masked(text)
    piece_starts = {found.end(): found[0][:1] for found in _PIECE_START.finditer(blanked)}
    labels = {found.start(): found for found in _LABEL.finditer(blanked)}
    last = _Cut(_NO_LABEL, "", 0, 0)
    seen: set[str] = set()
    for at in sorted({*piece_starts, *labels}):
        if at < last.end:
            continue
        starts_a_piece = at in piece_starts
        if starts_a_piece and (run := _values_first(blanked, at, last, seen)):
            seen.update(each.label.key for each in run)
            yield from run
            last = run[-1]
            continue
        found = labels.get(at)
        label = found and _label_at(found, text, starts_a_piece=starts_a_piece)
        if found and label:
            is_a_mention = not starts_a_piece and _is_a_mention(found, label, last, seen)
            if is_a_mention or _goes_on_with_the_saves(label, last, text, at):
                continue
            last = _Cut(label, found["spelling"], at, found.end())
        elif starts_a_piece and (own := _own_cut(text, at, last, piece_starts[at])):
            last = own
        else:
            continue
        seen.add(last.label.key)
        yield last


def _values_first(blanked: str, at: int, last: _Cut, seen: set[str]) -> list[_Cut]:
    """A piece that is all `11 hp` or `6 HP 12 STR`. In `hp 9, 11 AC 5` a value is left over."""
    run = []
    while found := _VALUE_FIRST.match(blanked, at):
        spelling = found["spelling"].lower()
        label = BY_SPELLING.get(spelling, [_NO_LABEL])[0]
        if spelling in BARE_ARMOUR and len(found["value"]) == 1:
            label = _NO_LABEL  # points off damage, as likely as not
        is_part_of_a_list = last.label.is_a_list and label.key not in _NEVER_IN_A_LIST
        if is_part_of_a_list or label.key == "note" or (label.key and label.key in seen):
            return []
        run.append(_Cut(replace(label, is_a_list=False), found["spelling"], at, found.end(), found["value"]))
        at = found.end()
    return run if _PIECE_END.match(blanked, at) else []


def _label_at(found: re.Match[str], text: str, *, starts_a_piece: bool) -> Label | None:
    spelling = found["spelling"]
    is_dice = spelling == "d" and text[found.start() + 1 :][:1].isdigit()
    if is_dice:
        return None
    for label in BY_SPELLING.get(spelling.lower(), ()):
        looks_right = re.compile(label.looks).match(text, found.end()) is not None
        if looks_right:
            return label
        if label.always_looks_so:
            continue
        is_capitalised = len(spelling) > 1 and spelling[0] in "#" + spelling[0].upper()
        is_set_off = starts_a_piece and spelling != "at"
        if is_set_off or found["colon"] or (is_capitalised and label.is_a_list):
            return label
    return None


def _is_a_mention(found: re.Match[str], label: Label, last: _Cut, seen: set[str]) -> bool:
    """Whether a label amid other words is one of them, as in `SA drains 1 level, or save 12`."""
    if found["colon"]:
        return False
    if label.key == "rolled":
        return True
    spelling = found["spelling"]
    is_the_whole_value = found.start() == last.end and bool(last.label.key)
    is_repeated = label.key in seen and label.key != "note"
    is_english = spelling in _ALSO_ENGLISH or spelling in ("s", "c", "i", "w", "x", "z", "st")
    is_a_unit = label.key == "hp" and found.string[: found.start()][-1:].isdigit()
    return is_the_whole_value or is_repeated or is_a_unit or (is_english and last.label.is_a_list)


def _goes_on_with_the_saves(label: Label, last: _Cut, text: str, at: int) -> bool:
    """In `SV D12 W13 ...` and `Saves Dex +6, Int +4`, these are the names of saves."""
    if last.label.key != "saves":
        return False
    if label.key == "damage":
        return at == last.end or re.compile(FIVE_SAVES).match(text, at) is not None
    is_signed = re.compile(r"\w{3,} [-+]").match(text, at) is not None
    names_abilities = re.compile(r"(?i:str|dex|con|int|wis|cha)").match(text, last.end) is not None
    return is_signed and names_abilities and label.key in ABILITIES


def _own_cut(text: str, at: int, last: _Cut, separator: str) -> _Cut | None:
    """A word that is in no table is a label too, unless it goes on with the value before it."""
    may_be_a_label = text[at : at + 1].isupper()  # Treasure: 2d6 gp
    is_loot = last.label.key not in ("", "note") and not may_be_a_label and LOOT.match(text, at)
    if is_loot or (_COUNTED_ATTACK.match(text, at) and not last.label.is_a_list):
        return _Cut(_NO_LABEL, "", at, at)
    found = _OWN_LABEL.match(text, at)
    if not found or found["spelling"].lower() in (*_CONTINUATIONS, "d"):
        return None
    _, _, second_word = found["spelling"].partition(" ")
    if last.label.is_a_list and found["spelling"][0].islower() and second_word.lower() in BY_SPELLING:
        return None  # as in `Damage: 1d6, paralysis Save: F2`
    is_bare_dice = last.label.key == "damage" and _BARE_DICE.fullmatch(text, last.end, max(at - 2, 0))
    is_listing = last.label.is_a_list and not is_bare_dice and separator == ","
    is_surely_a_label = found["colon"] or is_sheet_key(found["spelling"])
    if is_listing and not is_surely_a_label:
        return None
    has_a_figure = not text[found.end()].islower() and found["spelling"][0].isupper()
    is_a_number = _ONLY_AN_AMOUNT.match(text, found.end())
    if not (is_surely_a_label or has_a_figure or is_a_number or found["spelling"].isupper()):
        return _Cut(_NO_LABEL, "", at, at)  # a sentence, as in `Only harmed by silver`
    label = _OWN_LIST if found["spelling"].lower() == "spells" and found["colon"] else _NO_LABEL
    return _Cut(label, found["spelling"], at, found.end())
