"""A line to time for each command of the catalogue, and the state in which it is played."""

from contextlib import contextmanager
from typing import NamedTuple

from tablesession.commands.catalogue import COMMANDS
from tablesession.plain import text_of


class Trial(NamedTuple):
    """Played in a fight against the goblins, after the lines in `before`."""

    line: str
    before: tuple[str, ...] = ()
    is_refused: bool = False


_PEACE = ("end", "remove foes")

# Where a command can take a whole side, it does.
_TRIALS = (
    Trial("time party dex climb vs guard", _PEACE),
    Trial("lasts smoke 1d6 rounds"),
    Trial("threat jailer 1d6 rounds"),
    Trial("check party str+dex difficult"),
    Trial("attack goblins party"),
    Trial("roll 4d6dl1"),
    Trial("stats"),
    Trial("chance 1 in 8 lost"),
    Trial("odds check hild dex"),
    Trial("tables"),
    Trial("morale goblins"),
    Trial("loyalty hild", ("set hild loyalty 7",)),
    Trial("turning hild", ("option system ose",)),
    Trial("reaction wren"),
    Trial("surprise"),
    Trial("ruling swim: str+con"),
    Trial("rulings"),
    Trial("next"),
    Trial("wait 3t through", _PEACE),
    Trial("rest", _PEACE),
    Trial("camp", _PEACE),
    Trial("travel 3 days through", _PEACE),
    Trial("downtime 1 week through", _PEACE),
    Trial("wandering now", _PEACE),
    Trial("light osric"),
    Trial("pause guard"),
    Trial("resume guard", ("pause guard",)),
    Trial("douse osric", ("light osric",)),
    Trial("room cellar"),
    Trial("fight", ("end",)),
    Trial("init hild 4 foes 3"),
    Trial("move mab before hild"),
    Trial("delay"),
    Trial("round"),
    Trial("end"),
    Trial("add 2 goblin"),
    Trial("damage goblins 1d6 each"),
    Trial("heal party 1d3 each", ("damage party 2",)),
    Trial("effect goblins stunned 3r"),
    Trial("clear goblins stunned", ("effect goblins stunned 3r",)),
    Trial("away mab"),
    Trial("flee goblins"),
    Trial("side goblins ally"),
    Trial("dead goblins"),
    Trial("back goblins", ("flee goblins",)),
    Trial("gain party 120 xp"),
    Trial("spend party 1 rations"),
    Trial("level hild d8"),
    Trial("give hild wren 1 torch"),
    Trial("buy hild 6 torches for 1 gp", ("gain hild 5 gp",)),
    Trial("sell hild 1 rope for 1 gp", ("gain hild 1 rope",)),
    Trial("treasure", ("room cellar",)),
    Trial("split 2400 gp"),
    Trial("cast mab sleep", ("set mab spells.sleep 1",)),
    Trial("set goblins ac 5"),
    Trial("remove goblins"),
    Trial("hide goblins"),
    Trial("reveal goblins", ("hide goblins",)),
    Trial("show party"),
    Trial("find goblin"),
    Trial("note The key is lost"),
    Trial("undo", ("damage goblins 1",)),
    Trial("redo", ("damage goblins 1", "undo")),
    Trial("fix 2 damage goblins 2", ("damage goblins 1", "next")),
    Trial("option system d20"),
    Trial("save party vs poison"),
    Trial("edit hild"),
    Trial("restart"),
    Trial("help"),
    Trial("theme nord"),
    Trial("quit"),
)
# Lines that take more reading: with a name first, with no verb, or with a slip for which a line is offered.
AS_SAID = (
    Trial("the goblins attack hild and wren"),
    Trial("foes take 6d6 save vs spells"),
    Trial("hild hits goblin 2 for 7"),
    Trial("party except mab is blessed for 6 turns"),
    Trial("wren dex untie the prisoner before the guard comes", _PEACE),
    Trial("wait 30 days through", _PEACE),
    Trial("damage gobblins 1d6", is_refused=True),
    Trial("party str+dex dificult", is_refused=True),
    Trial("the goblins jeer at the party from the far bank", is_refused=True),
)
_BY_NAME = {trial.line.split()[0]: trial for trial in _TRIALS}


def trials():
    """A command that has no line here is timed on the first example in its help."""
    return [_BY_NAME.get(name) or Trial(command.examples[0]) for name, command in COMMANDS.items()]


def play(session, lines):
    for line in lines:
        reply = session.do(line)
        assert reply.ok, f"{line}: {text_of(reply)}"


@contextmanager
def staged(session, trial):
    """Afterwards the table is as it was."""
    start = session.history.cursor
    play(session, trial.before)
    yield
    if steps := session.history.cursor - start:
        play(session, [f"undo {steps}"])
