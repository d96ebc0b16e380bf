"""What attacks use up, such as arrows."""

from collections import Counter
from collections.abc import Sequence

from tablesession.commands.attacking.blows import Blow
from tablesession.commands.command import Call
from tablesession.model.creature import Creature
from tablesession.moves import packs
from tablesession.names.handles import handle
from tablesession.refusal import Lacking
from tablesession.words.quoting import quote


def use_up(call: Call, blows: Sequence[Blow]) -> None:
    """Spend the arrows, or whatever else the attacks use."""
    by_counter: dict[str, Counter[int]] = {}
    for blow in blows:
        if thing := blow.attack.uses or _usual_ammunition(call, blow):
            by_counter.setdefault(_counter(blow.attacker, thing), Counter())[blow.attacker.id] += 1
    for counter, used in by_counter.items():
        users = call.table.among(used)
        for user in users:
            _require(call, user, counter, used[user.id])
        packs.spend(call.play, users, used, counter)


def _usual_ammunition(call: Call, blow: Blow) -> str | None:
    """What the game has such a weapon shoot, if the sheet counts it."""
    words = blow.attack.name.lower().split()
    for weapon, things in call.table.settings.customs.ammunition.items():
        if any(word.endswith(weapon) for word in words):
            return next((thing for thing in things if packs.counter_name(blow.attacker, thing)), None)
    return None


def _counter(user: Creature, thing: str) -> str:
    """`crossbow bolts` are bolts, but silver arrows are not shot in place of arrows that have run out."""
    return next(iter(packs.supplies(user, thing)), thing)


def _require(call: Call, user: Creature, counter: str, needed: int) -> None:
    held = packs.held(user, counter)
    if held < needed:
        remedy = f"gain {handle(call.table, user)} {needed - held} {quote(counter)}"
        raise Lacking(
            f"{user.name} has {held or 'no'} {counter}, and this attack uses {needed}. "
            f"Name another attack, or `{remedy}`.",
            offers=[remedy],
        )
