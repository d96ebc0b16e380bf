"""Commands that roll to find out: checks, attacks, plain dice and the referee's rolls."""

from tablesession.commands.command import Call, Family, Page
from tablesession.commands.requests import ShowOdds
from tablesession.commands.rolling import roll_checks, roll_for_value
from tablesession.dice.notation import parse_dice
from tablesession.refusal import Refusal, Unfinished
from tablesession.rules import combat, referee
from tablesession.rules.asking import read_check, subjects, try_ruling
from tablesession.rules.options import read_attack, read_bonus
from tablesession.rules.system import Ask
from tablesession.table import timers
from tablesession.table.lookup import handle, label, nobody
from tablesession.table.play import Line
from tablesession.table.state import Creature
from tablesession.table.values import a_chance, a_name
from tablesession.words.text import fold
from tablesession.words.vocabulary import KEYWORDS
from tablesession.words.working import working

family = Family("Checks and dice")


@family.command(
    "check WHO WHAT [OPTIONS] [using SYSTEM]",
    "Roll a check or a saving throw",
    "check hild str+dex difficult",
    "check wren dex -1 using under = 12",
    short="c",
)
def check(call: Call) -> None:
    """WHAT is an ability, a skill, a saving throw or a ruling. In every system `bonus N` helps and
    `penalty N` hurts; `+N` and `-N` are short for them. Several creatures roll one each."""
    who = call.who(avoid=subjects(call.table))
    roll_checks(call, [read_check(call.words.fork(), call.table, creature) for creature in who])


@family.command(
    "attack WHO TARGET [OPTIONS]", "Roll to hit", "attack hild g2", "attack g1-3 hild +1", short="x"
)
def attack(call: Call) -> None:
    """OPTIONS are an ability whose bonus counts, and bonuses and penalties. Several attackers roll one
    each. After a hit, the damage is offered. Attacking pauses the attacker's task."""
    words = call.words
    attackers, targets = call.named(), call.named()
    only_options_left = not words.left or words.peek() in KEYWORDS or words.peek()[:1] in ("+", "-")
    if attackers and not targets and call.selected and only_options_left:
        attackers, targets = call.selected, attackers
    if not targets:
        raise nobody(words, call.table) if words.left or not attackers else Unfinished("Attack whom?")
    target = call.one(targets)
    if attackers == targets:
        raise Unfinished(f"Whom does {target.name} attack? Name someone else.")
    attackers = _standing(attackers)
    abilities, options = read_attack(words, Ask(call.table, target))
    results = roll_checks(
        call, [combat.attack(Ask(call.table, who, abilities, options=options), target) for who in attackers]
    )
    hitters = [who for who, result in zip(attackers, results, strict=True) if result.outcome == "hit"]
    if hitters:
        dice = [who.sheet.damage or "" for who in hitters]
        call.play.offer(f"damage {handle(call.table, target)} {'+'.join(dice) if all(dice) else ''}")
    timers.interrupt(call.play, [who.id for who in attackers])


def _standing(creatures: list[Creature]) -> list[Creature]:
    if standing := [creature for creature in creatures if not (creature.role == "foe" and creature.down)]:
        return standing
    raise Refusal(f"{label(creatures)}: down. Name someone who is standing.")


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


@family.command("morale WHO", "Test whether they hold or break", "morale goblins")
def morale(call: Call) -> None:
    """2d6 at or under `morale` holds. Those with the same score share one roll."""
    who, bonus = _standing(call.who()), _bonuses(call)
    bands: dict[int, list[Creature]] = {}
    for creature in who:
        if creature.sheet.morale is not None:
            bands.setdefault(creature.sheet.morale, []).append(creature)
    if not bands:
        raise who[0].sheet.lacks("morale", 7)
    roll_checks(call, [referee.morale(label(band), score, bonus) for score, band in bands.items()])


@family.command("reaction [WHO]", "Roll how strangers take to the party", "reaction", "reaction wren")
def reaction(call: Call) -> None:
    """2d6, plus a bonus for the Cha of whoever does the talking."""
    who = call.named()
    if not who and call.words.peek().isalpha() and call.words.peek() not in KEYWORDS:
        raise nobody(call.words, call.table)
    roll_checks(call, [referee.reaction(call.one(who) if who else None, _bonuses(call))])
    if call.outcome in ("attacks", "hostile") and call.table.standing_foes and not call.table.fight:
        call.play.offer("fight")


@family.command("surprise", "Roll which side is surprised", "surprise", "surprise = 2 5")
def surprise(call: Call) -> None:
    """A d6 for the party, then one for the foes; 1 or 2 is surprised."""
    call.finish()
    roll_checks(call, [referee.surprise()])
    if call.table.standing_foes and not call.table.fight:
        call.play.offer("reaction", "fight")


@family.command("chance [N in M]", "Roll a plain chance, 2 in 6 unless named", "chance", "chance 1 in 8")
def chance(call: Call) -> None:
    roll_checks(call, [referee.chance(*a_chance(call.words.read() or "2 in 6"))])


def _bonuses(call: Call) -> int:
    total = 0
    while (bonus := read_bonus(call.words)) is not None:
        total += bonus
    call.finish()
    return total


@family.command(
    "ruling NAME: CHECK WORDS",
    "Name a check, to make it alike each time",
    "ruling swim: str+con difficult",
    free_text=True,
)
def ruling(call: Call) -> None:
    """Then `check hild swim` makes it, and more words may follow. A ruling wins over a skill of its
    name. `remove ruling NAME` forgets it."""
    name, _, text = (part.strip() for part in call.text.partition(":"))
    if not name or not text:
        raise Unfinished("Give a name, a colon and the words after WHO: `ruling swim: str+con difficult`.")
    name = a_name(name.strip('"“”'))
    if fold(name) in KEYWORDS:
        raise Refusal(f'"{name}" is a word of the language. Give the ruling another name.')
    others = {old: words for old, words in call.table.rulings.items() if fold(old) != fold(name)}
    call.play.change(rulings=others | {name: text})
    try_ruling(call.table, name)
    call.play.log(f"Ruling, {name}: {text}")


@family.command("rulings", "List the rulings", "rulings")
def rulings(call: Call) -> None:
    call.finish()
    lines = [Line(f"{name}: {text}") for name, text in call.table.rulings.items()]
    call.page = Page("Rulings", lines or [Line("None yet. Make one with `ruling swim: str+con`.", "quiet")])
