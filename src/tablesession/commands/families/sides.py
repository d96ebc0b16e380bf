"""`side`: making a foe an ally, an ally a foe, or a retainer a character."""

from tablesession.commands.command import Call, Family
from tablesession.model.creature import Role
from tablesession.moves import sides
from tablesession.names.labels import label
from tablesession.parsing.adding.roles import ROLES
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal, Unfinished

family = Family("Fights")

_SIDES: dict[str, Role] = {**ROLES, "party": "ally", "foe": "foe", "foes": "foe"}
_ONE = {"character": "a character", "ally": "an ally", "foe": "a foe"}
_SEVERAL = {"character": "characters", "ally": "allies", "foe": "foes"}


@family.command(
    "side WHO [ally/foe/pc]",
    "Bring someone over to the other side",
    "side g2 ally",
    "side g2 pc",
    idioms={
        "WHO changes|change|switches|switch sides": "WHO",
        "WHO joins|join [the] party|us": "WHO ally",
        "WHO joins|join [the] foes|enemy|enemies": "WHO foe",
        "WHO turns|turn on|against [the] party|us": "WHO foe",
        "WHO betrays|betray [the] party|us": "WHO foe",
        "WHO becomes|become [a|an] ally|allies|retainer|retainers|hireling|henchman": "WHO ally",
        "WHO becomes|become [a] pc|character": "WHO pc",
        "WHO becomes|become [a|an] foe|foes|enemy|enemies": "WHO foe",
        "make WHO [a|an] ally|allies|retainer|retainers|hireling|henchman": "WHO ally",
        "make WHO [a] pc|character": "WHO pc",
        "make WHO [a|an] foe|foes|enemy|enemies": "WHO foe",
        "hire|recruit|ally WHO": "WHO ally",
        "promote WHO [to] [a] [pc|character]": "WHO pc",
    },
)
def side(call: Call) -> None:
    """Alone, it makes a foe an ally and anyone else a foe. `pc` makes a retainer a character. They keep
    their sheet and their effects, and in a fight they get no second go."""
    said = _take_the_last_word(call.words)
    named = call.who()
    call.words.expect(lambda: () if said else ("ally", "foe", "pc"))
    call.finish()
    if said:
        role = said
    elif len({creature.side for creature in named}) > 1:
        raise Unfinished("They are on both sides. Add `ally` or `foe`.")
    else:
        role = "ally" if named[0].role == "foe" else "foe"
    who = [creature for creature in named if creature.role != role]
    if not who:
        raise Refusal(f"{label(named)}: {_in_words(role, len(named))} already.")
    sides.give_role(call.play, who, role)
    call.play.log(f"{label(who)}: now {_in_words(role, len(who))}")


def _take_the_last_word(words: Words) -> Role | None:
    """It goes first, or `party` and `foes` would be read as more of those who change."""
    if words.left < 2 or words.last not in _SIDES:
        return None
    return _SIDES[words.split_off(words.left - 1).peek()]


def _in_words(role: Role, count: int) -> str:
    return _ONE[role] if count == 1 else _SEVERAL[role]
