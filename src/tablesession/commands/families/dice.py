"""Plain dice, and the odds of any command."""

from tablesession.commands.command import Call, Family
from tablesession.commands.requests import ShowOdds
from tablesession.commands.rolling import roll_for_value
from tablesession.dice.notation import parse_dice
from tablesession.model.log import Line
from tablesession.refusal import Unfinished
from tablesession.words.rolls import working

family = Family("Checks and dice")


@family.command("roll DICE", "Roll any dice", "roll 4d6kh3+1", "roll 2d6*10", "roll d%", short="r")
def roll(call: Call) -> None:
    """Dice are numbers and `NdM`, joined by + and -. `khK` and `klK` keep the highest or lowest K, and
    `*N` multiplies the term before it."""
    dice = parse_dice(call.words.read())
    rolled = roll_for_value(call, dice, f"Roll {dice}", any_total=True)
    call.play.log(f"Roll {working(rolled)}")
    call.play.banner.append(Line(f"{rolled.total}  ·  {dice}"))


@family.command(
    "odds COMMAND", "Show a command's odds and roll nothing", "odds time mab int vs guard", free_text=True
)
def odds(call: Call) -> None:
    """This is the preview, for scripts. In the app the same odds show as you type."""
    if not call.text:
        raise Unfinished("The odds of what? Add a command, as in `odds roll 2d6`.")
    call.request = ShowOdds(call.text)
