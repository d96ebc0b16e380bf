"""`away`, `flee`, `dead` and `back`."""

import re

from msgspec.structs import replace

from tablesession.commands.command import Call, Family
from tablesession.model.creature import Creature, Status, ids_of
from tablesession.moves import timers
from tablesession.moves.effects import DYING
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.parsing.typed.line import Words
from tablesession.parsing.who.creatures import Among, present
from tablesession.refusal import Refusal
from tablesession.words.text import fold

family = Family("Creatures")

_SCENE = re.compile(r"(?:to |from |in )?the (?:party|fight|battle|room)|now|again")
_TOLD: dict[Status, str] = {"here": "back", "away": "away", "dead": "dead"}


@family.command(
    "away WHO",
    "Set someone aside for now",
    "away mab",
    verbs=("absent", "leaves"),
    idioms={"WHO goes|go|wanders away|off": "WHO"},
)
def away(call: Call) -> None:
    """They keep their sheet, but have no go and are no part of `party` until `back`."""
    _set_status(call, "away")


@family.command(
    "flee WHO [surrendered]",
    "Take someone out of the fight as beaten",
    "flee goblins",
    verbs=("flees", "fled", "retreats"),
    idioms={
        "WHO [breaks|break] [and] runs|run|ran [away|off]": "WHO",
        "WHO surrenders|surrender|surrendered|yields|yield": "WHO surrendered",
        "WHO gives|give up": "WHO gives up",
        "WHO throws|throw|lays|lay down [his|her|its|their] arms|weapon|weapons": "WHO surrendered",
    },
)
def flee(call: Call) -> None:
    """They count as lost for morale, and `end` clears the foes who fled with the fallen. `back` returns
    them. The fallen and the helpless stay behind. Outside a fight, those who flee are simply away, and
    `wren gives up` only takes her off her task."""
    named = call.who(avoid=("surrendered", "gives"))
    gives_up = call.words.left > 0 and call.words.take("gives up")
    how = "surrendered" if gives_up or call.words.take("surrendered") else "fled"
    _pass_the_scene(call.words)
    call.finish()
    if gives_up and not call.table.fight and named[0].side == "party":
        _give_up_a_task(call, named)
        return
    here = [creature for creature in named if creature.here]
    who = [creature for creature in here if creature.can_act]
    if not who:
        raise Refusal(f"{label(named)} cannot flee: {_why_not(named)}.")
    is_beaten = call.table.fight is not None
    gave_up = is_beaten and how == "surrendered"
    call.play.put(*(replace(each, status="away", fled=is_beaten, surrendered=gave_up) for each in who))
    call.play.log(f"{label(who)}: {how}")
    timers.interrupt(call.play, ids_of(who))
    if not is_beaten and (foes := [creature for creature in who if creature.role == "foe"]):
        call.play.offer(f"remove {handles(call.table, foes)}")
    if helpless := [creature for creature in here if creature.helpless and not creature.down]:
        call.play.detail(f"helpless, and left behind: {label(helpless)}", "quiet")


def _give_up_a_task(call: Call, who: list[Creature]) -> None:
    before = call.table.timers
    timers.interrupt(call.play, ids_of(who))
    if call.table.timers == before:
        offer = f"flee {handles(call.table, who)} surrendered"
        raise Refusal(f"{label(who)}: at no task to give up. `{offer}` is a surrender.", offers=[offer])


def _why_not(creatures: list[Creature]) -> str:
    reasons = []
    for creature in creatures:
        if not creature.here:
            reasons.append(f"{creature.whereabouts} already")
        else:
            reasons.append("down" if creature.down else "helpless")
    return " or ".join(dict.fromkeys(reasons))


@family.command(
    "dead WHO",
    "Mark someone as dead",
    "dead osric",
    verbs=("dies", "died", "kills TARGET", "slays TARGET"),
    idioms={"WHO is|are killed|slain|destroyed [by] [TARGET]": "WHO", "WHO bleeds|bled out": "WHO"},
)
def dead(call: Call) -> None:
    """They keep their sheet, but have no go and are no part of `party` until `back`. Effects that harm or
    heal them come off."""
    _set_status(call, "dead")


@family.command(
    "back WHO",
    "Bring back someone who is away, fled or dead",
    "back mab",
    verbs=("returns", "rejoins", "revives TARGET"),
)
def back(call: Call) -> None:
    """`back party` ends an absence; it raises the dead only if nobody is away."""
    _set_status(call, "here", _away_or_else_all)


def _away_or_else_all(several: list[Creature]) -> list[Creature]:
    absent = [creature for creature in several if creature.status == "away"]
    return absent or several


def _pass_the_scene(words: Words) -> None:
    """As in `mab leaves the party` and `mab returns to the fight`."""
    if _SCENE.fullmatch(words.keys()):
        words.skip(words.left)


def _without_ticks(creature: Creature) -> Creature:
    """Nothing harms or heals the dead, and they are dying no longer."""
    lasting = [effect for effect in creature.effects if not effect.tick and fold(effect.name) != DYING]
    return replace(creature, effects=tuple(lasting))


def _set_status(call: Call, status: Status, among: Among = present) -> None:
    named = call.who(among=among)
    _pass_the_scene(call.words)
    call.finish()
    who = [creature for creature in named if creature.status != status]
    if not who:
        raise Refusal(f"{label(named)}: {status} already.")
    changed = [replace(creature, status=status, fled=False, surrendered=False) for creature in who]
    call.play.put(*(map(_without_ticks, changed) if status == "dead" else changed))
    call.play.log(f"{label(who)}: {_TOLD[status]}", "bad" if status == "dead" else "plain")
