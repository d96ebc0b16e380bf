"""Resistances and regeneration in a line of damage: offered, or honoured once the GM says `resisted`."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablesession.commands.command import Call
from tablesession.model.creature import Creature
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.parsing.combat.wounds import Wound
from tablesession.parsing.typed.line import Words
from tablesession.parsing.typed.typed_dice import take_typed_dice
from tablesession.refusal import Refusal
from tablesession.rules.resistances import Scale, regeneration, resistance

_IN_WORDS: dict[Scale, str] = {"none": "immune to", "half": "resistant to", "double": "vulnerable to"}


def resisted(wounds: Sequence[Wound]) -> list[Wound]:
    """Each goes by their own sheet. Where no sheet says anything, the word is the GM's, and all take half."""
    if any(wound.scale for wound in wounds):
        raise Refusal("`resisted` halves or doubles the damage already. Give it, or `half` or `double`.")
    marked = [replace(wound, resisters=_resisters(wound)) for wound in wounds]
    if any(wound.resisters for wound in marked):
        return marked
    return [replace(wound, scale="half") for wound in wounds]


def _resisters(wound: Wound) -> dict[int, Scale]:
    if not wound.kind or wound.scale:  # one that is halved has been seen to
        return {}
    scales = {creature.id: resistance(creature, wound.kind) for creature in wound.who}
    return {bearer: scale for bearer, scale in scales.items() if scale}


def tell_of_resistances(call: Call, wounds: Sequence[Wound], *, are_honoured: bool) -> None:
    """The number may be one that a player has halved already, so a sheet never changes it unasked."""
    remarks = []
    for wound in wounds:
        resisters = _resisters(wound)
        for scale, words in _IN_WORDS.items():
            if who := [creature for creature in wound.who if resisters.get(creature.id) == scale]:
                remarks.append(f"{label(who)}: {words} {wound.kind}")
    if not remarks:
        return
    told = "; ".join(remarks)
    if not are_honoured:
        told += ", not counted without `resisted`"
        call.play.offer(f"fix 1 damage {take_typed_dice(Words(call.text)).before.strip()} resisted")
    call.play.detail(told, "quiet" if are_honoured else "mixed")
    if call.reading:
        call.reading += f" · {told}"


def offer_regeneration(call: Call, wounded: Sequence[Creature]) -> None:
    by_points: dict[str, list[Creature]] = {}
    for creature in wounded:
        is_mending = any(effect.tick and effect.tick.heals for effect in creature.effects)
        if creature.role != "character" and not is_mending and (points := regeneration(creature)):
            by_points.setdefault(points, []).append(creature)
    for points, who in by_points.items():
        call.play.offer(f"effect {handles(call.table, who)} regenerating heal {points} every round")
