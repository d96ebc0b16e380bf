"""Plain dice and chances, ability scores, and the odds of any command."""

from msgspec.structs import replace

from tablesession.commands.bookkeeping.spoils import offer_lucky_find
from tablesession.commands.checking.rolling import foresee_value, roll_checks, roll_for_value
from tablesession.commands.command import Call, Family
from tablesession.commands.families.tables import roll_on_a_table
from tablesession.commands.requests import ShowOdds
from tablesession.dice.notation import MOST_DICE
from tablesession.dice.roller import Roll
from tablesession.dice.terms import Dice, die
from tablesession.model.creature import Creature
from tablesession.model.log import Line
from tablesession.names.handles import handles
from tablesession.parsing.typed.amounts import names_ahead
from tablesession.parsing.typed.dice import chance_words, dice_words, read_dice
from tablesession.parsing.typed.dice_changes import refuse_a_change
from tablesession.parsing.typed.labels import Place, read_label
from tablesession.parsing.typed.rolls import lift_times, read_roll
from tablesession.parsing.who.rollers import lift_rollers
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules import referee
from tablesession.words.chances import parse_chance
from tablesession.words.rolls import labelled_working, working
from tablesession.words.vocabulary import ABILITIES, ARTICLES

family = Family("Checks and dice")

_DEALT = {"damage": "damage", "dmg": "damage", "healing": "heal"}
_AFTER_DICE = Place(
    keywords=("times", "advantage", "disadvantage", "reroll", "highest", "lowest", "exploding", "halved"),
    advice="`help roll` lists the ways to write dice.",
)


@family.command(
    "roll DICE [N times] [LABEL]",
    "Roll any dice",
    "roll 4d6dl1",
    "roll d20+5 adv",
    "roll 3d6 x 10 gold",
    "roll 3d6 6 times",
    short="r",
    idioms={
        "[what's] [the] TABLE": "TABLE",
        "roll me|us [a|an] DICE [TEXT]": "DICE TEXT",
        "[roll] [a] percentile|percentiles [die|dice]": "d%",
        "throw [a|an] DICE [TEXT]": "DICE TEXT",
    },
)
def roll(call: Call) -> None:
    """Dice take + - * / and brackets; division rounds down. `4d6k3` and `4d6kl3` keep the highest or lowest,
    and `4d6dl1` and `4d6dh1` drop them. `adv` and `dis` roll two d20s. There are also `d%`, `d66`, `4dF`,
    exploding `3d6!`, and ranges such as `2-8`. `roll TABLE [+N]` rolls on one of your `tables`.
    `for each character` or `for hild and wren` rolls once for each, as it does after a chance."""
    if roll_on_a_table(call):
        return
    words = call.words
    words.pass_small()
    is_a_chance = chance_words(words) > dice_words(words)
    if is_a_chance:
        chance(call)
        return
    dice, times = read_roll(words)
    _refuse_a_wound(call, dice)
    rollers = _lift_rollers(call, times)
    label = _read_label(call, _AFTER_DICE)
    if rollers:
        rolls = _roll_each(call, dice, _labelled(f"Roll {dice} each", label), [each.name for each in rollers])
        call.play.banner.append(Line(", ".join(f"{each.label} {each.total}" for each in rolls)))
        return
    if times > 1:
        _roll_several(call, dice, times, label)
        return
    rolled = roll_for_value(call, dice, _labelled(f"Roll {dice}", label), any_total=True)
    call.play.log(_labelled(f"Roll {working(rolled)}", label))
    call.play.banner.append(Line(_labelled(f"{rolled.total}  ·  {dice}", label)))


def _refuse_a_wound(call: Call, dice: Dice) -> None:
    """`1d6 damage to hild` is no label, though `damage for hild` may be what she deals."""
    words = call.words
    at = words.before(*_DEALT)
    if words.peek(at + 1) not in ("to", "on"):
        return
    targets, rest = names_ahead(words, call.table, at + 3 if words.peek(at + 2) == "the" else at + 2)
    if targets:
        command = _DEALT[words.peek(at)]
        dealt = f"{command} {handles(call.table, targets)} {dice} {words.as_typed(at)} {rest.as_typed()}"
        raise Refusal(f"`roll` changes no hit points, as `{command}` does.", offers=[dealt, f"roll {dice}"])


def _lift_rollers(call: Call, times: int) -> list[Creature]:
    rollers = lift_rollers(call.words, call.table)
    if rollers and times > 1:
        raise Refusal("Roll once for each, or several times, but not both in one line.")
    return rollers


def _labelled(text: str, label: str) -> str:
    return f"{text}: {label}" if label else text


def _read_label(call: Call, place: Place) -> str:
    call.words.pass_over("-", ":", ",")
    call.words.pass_small("for")
    refuse_a_change(call.words, place.advice, after_dice=True)
    return read_label(call.words, call.table, place)


def _roll_several(call: Call, dice: Dice, times: int, label: str) -> None:
    title = _labelled(f"Roll {dice}, {times} times", label)
    rolls = _roll_each(call, dice, title, [f"{number}." for number in range(1, times + 1)])
    totals = ", ".join(str(each.total) for each in rolls)
    call.play.banner.append(Line(_labelled(f"{totals}  ·  {dice}", label)))


def _roll_each(call: Call, dice: Dice, title: str, labels: list[str]) -> list[Roll]:
    in_all = dice.count * len(labels)
    if in_all > MOST_DICE:
        raise Refusal(f"That is {in_all:,} dice; a roll takes at most {MOST_DICE:,}.")
    if not in_all:
        raise Refusal(f"{dice} is the same every time. Give dice, such as 3d6.")
    foresee_value(call, dice, title)
    rolls = [call.play.roller.roll(dice, label) for label in labels]
    call.play.log(title)
    for each in rolls:
        call.play.detail(labelled_working(each))
    return rolls


@family.command("stats [DICE]", "Roll six ability scores, in order", "stats", "stats 4d6dl1")
def stats(call: Call) -> None:
    """Each is 3d6 unless you give other dice. No sheet changes."""
    words = call.words
    words.lift("in order")
    words.pass_small("with")
    if words.left and not dice_words(words):
        raise Refusal(
            "`stats` rolls six new scores, and takes only dice. `show` gives a creature's sheet.",
            offers=[f"show {call.text}", "stats"],
        )
    dice = read_dice(words) if words.left else die(6, 3)
    call.finish()
    abilities = [ability.capitalize() for ability in ABILITIES]
    rolls = _roll_each(call, dice, f"Stats, {dice} in order", abilities)
    scores = ", ".join(f"{each.label} {each.total}" for each in rolls)
    call.play.banner.append(Line(scores))


@family.command(
    "chance [N in M] [LABEL]",
    "Roll a plain chance, 2 in 6 unless named",
    "chance",
    "chance 1 in 8 lost",
    "chance 30% rain",
    idioms={"DEED CHANCE [TEXT]": "CHANCE DEED TEXT", "flip|toss [a] coin [TEXT]": "1 in 2 TEXT"},
)
def chance(call: Call) -> None:
    words = call.words
    if chance_words(words, 1):
        words.pass_over("of", *ARTICLES)
    said = words.lift_run(chance_words)
    if said is None and words.peek()[:1].isdigit():
        problem = Unfinished if words.left == 1 or words.keys(skip=1) in ("i", "in") else Refusal
        raise problem("Give the whole chance, as in `chance 1 in 6` or `chance 30%`.")
    at_most, sides = parse_chance(said.read() if said else "2 in 6")
    words.pass_over("chance")
    words.pass_small("of")
    times = lift_times(words)
    rollers = _lift_rollers(call, times)
    label = _read_label(call, Place(advice="Give the chance as it comes to, as in `3 in 6`."))
    check = referee.chance(at_most, sides, label)
    if rollers:
        checks = [replace(check, title=f"{each.name}: {check.title}") for each in rollers]
        roll_checks(call, checks, [[each] for each in rollers])
        return
    outcomes = {roll_checks(call, [check])[0].outcome for _ in range(times)}
    if times > 1:
        call.reading += f", {times} times"
        call.outcome = outcomes.pop() if len(outcomes) == 1 else None
        call.value = None
    elif label and "yes" in outcomes:
        offer_lucky_find(call.play, label)


@family.command(
    "odds COMMAND", "Show a command's odds and roll nothing", "odds time mab int vs guard", free_text=True
)
def odds(call: Call) -> None:
    """This is the preview, for scripts. In the app the same odds show as you type."""
    if not call.text:
        raise Unfinished("The odds of what? Add a command, as in `odds roll 2d6`.")
    call.request = ShowOdds(call.text)
