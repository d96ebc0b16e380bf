"""Reading whether `add` brings a character, an ally or foes."""

import re
from collections.abc import Collection

from msgspec.structs import replace

from tablesession.model.creature import Role
from tablesession.parsing.adding.lengths import name_length
from tablesession.parsing.adding.stat_words import ends_in_a_stat_line
from tablesession.parsing.sheets.sheet_keys import is_sheet_key
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.words.durations import is_amount
from tablesession.words.matching import same_noun

A_CHARACTER = ("pc", "player character", "character", "player")

_ALLIES = ("ally", "allies", "retainer", "retainers", "hireling", "hirelings", "follower", "followers")
ROLES: dict[str, Role] = {
    **dict.fromkeys((*A_CHARACTER, "pcs"), "character"),
    **dict.fromkeys(_ALLIES, "ally"),
}
# Before a name, or in one, a henchman is as likely a villain's.
LATER_ROLES: dict[str, Role] = {**ROLES, "henchman": "ally", "henchmen": "ally"}
_HIRED = ("retainer", "hireling", "torchbearer", "torch-bearer", "linkboy")
_COMPANIONS = ("familiar", "companion", "dog", "horse", "mule", "mount", "pet", "squire")
_WHICH_SIDE = "Is that an ally of the party, or a foe?"
_A_CLAUSE = re.compile(
    rf"[,;] *(?:an? )?({'|'.join(LATER_ROLES)}) *(?=[,;.]|$)",
    re.IGNORECASE,
)


def read_role(words: Words, kinds: Collection[str], *, typed: bool) -> Role:
    """A word for a role is a name where it is a known kind, or where no other name follows."""
    if words.take("ally", "allies"):
        return "ally"
    words.expect(lambda: ("pc", "retainer"))
    if not typed or same_noun(words.phrase(name_length(words)).rstrip(":"), kinds):
        return "foe"
    ahead = words.glance()
    ahead.pass_over("a", "an")
    ahead.pass_over("new")
    if ahead.left > 1:
        _refuse_an_unclear_side(ahead)
    count = ahead.unread[:1] if is_amount(ahead.peek()) else []
    ahead.skip(len(count))
    if ahead.left > 1 and ahead.peek() in ("allied", "friendly", "torchbearer", "linkboy"):
        return "ally"
    word = ahead.take(*ROLES)
    if word is None:
        return "foe"
    role = ROLES[word]
    if count and word.startswith("follower"):
        return "foe"  # those of a cult, as likely as not
    if ahead.left > 1:
        ahead.pass_over("called", "named")
    is_nameless = ahead.peek() in ("", "rolled") or (is_sheet_key(ahead.peek()) and is_amount(ahead.peek(1)))
    if not is_nameless or role == "character":
        words.splice(words.left - ahead.left, count)
    return role


def _refuse_an_unclear_side(words: Words) -> None:
    said = words.as_typed(1)
    if words.peek() in ("npc", "npcs", "henchman") and not is_sheet_key(words.peek(1)):
        raise Refusal(_WHICH_SIDE, swaps=[(said, "ally"), (said, "")])
    if words.peek().endswith("'s") and words.peek(1) in _COMPANIONS:
        whole = words.as_typed(2)
        raise Refusal(_WHICH_SIDE, swaps=[(whole, f'ally "{whole}"'), (whole, f'"{whole}"')])


def lift_later_role(words: Words) -> Role | None:
    """A role that is set off from the name, as in `Edda, retainer` and `Edda (pc) hp 4`."""
    if ends_in_a_stat_line(words) and (role := _lift_from_a_stat_line(words)):
        return role
    for at in range(1, words.left):
        word = words.peek(at)
        if word in _HIRED and words.peek(at - 1) == "the":
            return "ally"  # and it stays in the name
        role = LATER_ROLES.get(word.strip("()."))
        start = _start_of_a_role(words, at) if role else None
        if start:
            words.splice(at + 1 - start, skip=start)
            return role
    return None


def _start_of_a_role(words: Words, at: int) -> int | None:
    """Where the words that lead up to it start. None if it is part of a name or of a note."""
    word = words.peek(at)
    if word.startswith("(") and word.endswith(")"):
        return at
    following = words.peek(at + 1)
    if following not in ("", ",", "rolled") and not is_sheet_key(following):
        return None
    start = at - 1 if words.peek(at - 1) in ("a", "an") else at
    if words.peek(start - 1) in (",", "-", "as"):
        return start - 1
    is_after_a_stat = start > 1 and is_amount(words.peek(start - 1)) and following in ("", ",")
    return start if is_after_a_stat else None


def _lift_from_a_stat_line(words: Words) -> Role | None:
    line = words.unread[-1]
    found = _A_CLAUSE.search(line.text)
    if found is None:
        return None
    words.splice(1, [replace(line, text=_A_CLAUSE.sub("", line.text, 1))], skip=words.left - 1)
    return LATER_ROLES[found[1].lower()]


def lift_side(words: Words, kinds: Collection[str]) -> Role | None:
    """`porter ally` and `porter to the party`, wherever they stand."""
    if words.left <= 1 or same_noun(words.phrase(name_length(words)), kinds):
        return None
    words.lift("to the fight", "to the table", "to the foes", skip=1)
    with_us = ("to the party", "to party", "on our side")
    if words.lift("as an ally", "as allies", "as ally", "ally", "allies", *with_us, skip=1):
        return "ally"
    return None
