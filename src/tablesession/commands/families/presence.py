"""`away`, `dead` and `back`."""

import re

from msgspec.structs import replace

from tablesession.commands.command import Call, Family
from tablesession.model.creature import Creature, Status
from tablesession.model.log import Tone
from tablesession.names.labels import label
from tablesession.parsing.creatures import Among, present
from tablesession.parsing.line import Words
from tablesession.refusal import Refusal

family = Family("Creatures")

_SCENE = re.compile(r"(?:to |from |in )?the (?:party|fight|room)|now|again")
_TOLD: dict[Status, tuple[str, Tone]] = {
    "here": ("back", "plain"),
    "away": ("away", "plain"),
    "dead": ("dead", "bad"),
}


@family.command(
    "away WHO",
    "Set someone aside for now",
    "away mab",
    verbs=("absent", "leaves", "flees"),
    idioms={
        "WHO runs|run|goes|go|wanders away|off": "WHO",
    },
)
def away(call: Call) -> None:
    """They keep their sheet, but have no go and are no part of `party` until `back`."""
    _set_status(call, "away")


@family.command(
    "dead WHO", "Mark someone as dead", "dead osric", verbs=("dies", "died", "kills TARGET", "slays TARGET")
)
def dead(call: Call) -> None:
    """They keep their sheet, but have no go and are no part of `party` until `back`."""
    _set_status(call, "dead")


@family.command(
    "back WHO", "Bring back someone who is away or dead", "back mab", verbs=("returns", "rejoins")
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


def _set_status(call: Call, status: Status, among: Among = present) -> None:
    named = call.who(among=among)
    _pass_the_scene(call.words)
    call.finish()
    who = [creature for creature in named if creature.status != status]
    if not who:
        raise Refusal(f"{label(named)}: {status} already.")
    changed = [replace(creature, status=status) for creature in who]
    call.play.put(*changed)
    word, tone = _TOLD[status]
    call.play.log(f"{label(who)}: {word}", tone)
