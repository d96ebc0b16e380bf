"""Resistances and regeneration in a line of damage: counted where a sheet is plain, or else offered."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from tablesession.commands.command import Call
from tablesession.model.creature import Creature
from tablesession.model.log import Tone
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.parsing.combat.wounds import Wound
from tablesession.parsing.typed.line import Words
from tablesession.refusal import Refusal
from tablesession.rules.resistances import Scale, regeneration, resistance

_IN_WORDS: dict[Scale, str] = {"none": "immune to", "half": "resistant to", "double": "vulnerable to"}


def lift_ruling(words: Words) -> str:
    """Take out `resisted` or `unresisted`, by which the GM overrules the sheets."""
    if words.lift("resisted", "with resistance", "resistance", "resistant", skip=1):
        return "resisted"
    return words.lift("unresisted", skip=1) or ""


def resisted(wounds: Sequence[Wound], ruling: str) -> list[Wound]:
    """Each goes by their own sheet. Where no sheet bears out the GM's `resisted`, all take half."""
    if ruling == "unresisted":
        return list(wounds)
    if ruling and any(wound.scale for wound in wounds):
        raise Refusal("`resisted` halves or doubles the damage already. Give it, or `half` or `double`.")
    marked = [replace(wound, resisters=_resisters(wound, with_provisos=bool(ruling))) for wound in wounds]
    if not ruling or any(wound.resisters for wound in marked):
        return marked
    return [replace(wound, scale="half") for wound in wounds]


def _resisters(wound: Wound, *, with_provisos: bool) -> dict[int, Scale]:
    if not wound.kind:
        return {}
    counts = ("none",) if wound.scale else _IN_WORDS  # the GM's own `half` may be for the resistance
    scales = {each.id: resistance(each, wound.kind, with_provisos=with_provisos) for each in wound.who}
    return {bearer: scale for bearer, scale in scales.items() if scale and scale in counts}


def tell_of_resistances(call: Call, wounds: Sequence[Wound], ruling: str) -> None:
    """The other ruling is offered, as the sword may be magical, or a player may have halved the number."""
    counted: list[str] = []
    uncounted: list[str] = []
    for wound in wounds:
        counted += _in_words(wound, wound.resisters)
        possible = _resisters(wound, with_provisos=True)
        uncounted += _in_words(wound, {at: possible[at] for at in possible.keys() - wound.resisters.keys()})
    if counted and ruling:
        _tell(call, "; ".join(counted), "quiet")
    elif counted:
        _tell(call, f"{'; '.join(counted)}, counted unless `unresisted`", "mixed")
        call.offer_again_with("unresisted")
    if uncounted and not ruling:
        _tell(call, f"{'; '.join(uncounted)}, not counted without `resisted`", "mixed")
        call.offer_again_with("resisted")


def _in_words(wound: Wound, resisters: Mapping[int, Scale]) -> Iterator[str]:
    for scale, words in _IN_WORDS.items():
        if who := [creature for creature in wound.who if resisters.get(creature.id) == scale]:
            yield f"{label(who)}: {words} {wound.kind}"


def _tell(call: Call, told: str, tone: Tone) -> None:
    call.play.detail(told, tone)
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
