"""Reading whether `add` brings a character, an ally or foes."""

from collections.abc import Collection

from tablesession.model.creature import Role
from tablesession.parsing.adding.lengths import name_length
from tablesession.parsing.sheets.sheet_keys import is_sheet_key
from tablesession.parsing.typed.line import Words
from tablesession.words.durations import is_amount
from tablesession.words.matching import same_noun

A_CHARACTER = ("pc", "player character", "character", "player")

_ALLIES = ("ally", "allies", "retainer", "retainers", "hireling", "hirelings", "follower", "followers")
_ROLES: dict[str, Role] = {
    **dict.fromkeys((*A_CHARACTER, "pcs"), "character"),
    **dict.fromkeys(_ALLIES, "ally"),
}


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
    count = ahead.unread[:1] if is_amount(ahead.peek()) else []
    ahead.skip(len(count))
    word = ahead.take(*_ROLES)
    if word is None:
        return "foe"
    role = _ROLES[word]
    if count and word.startswith("follower"):
        return "foe"  # those of a cult, as likely as not
    if ahead.left > 1:
        ahead.pass_over("called", "named")
    is_nameless = ahead.peek() in ("", "rolled") or (is_sheet_key(ahead.peek()) and is_amount(ahead.peek(1)))
    if not is_nameless or role == "character":
        words.splice(words.left - ahead.left, count)
    return role


def lift_side(words: Words, kinds: Collection[str]) -> Role | None:
    """`porter ally` and `porter to the party`, wherever they stand."""
    if words.left <= 1 or same_noun(words.phrase(name_length(words)), kinds):
        return None
    words.lift("to the fight", "to the table", "to the foes", skip=1)
    if words.lift("as an ally", "as allies", "as ally", "ally", "allies", "to the party", "to party", skip=1):
        return "ally"
    return None
