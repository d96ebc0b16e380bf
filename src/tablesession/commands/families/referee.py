"""The referee's rolls: morale, reaction, surprise and turning undead."""

from collections.abc import Callable

from tablesession.commands.checking.rolling import roll_checks
from tablesession.commands.command import Call, Family
from tablesession.model.creature import SURPRISED, Creature
from tablesession.model.sheet import LONGEST_NAME, Sheet
from tablesession.moves.fight import note_acted
from tablesession.moves.morale import has_morale
from tablesession.names.handles import handles
from tablesession.names.labels import label
from tablesession.parsing.typed.bonuses import read_bonus
from tablesession.parsing.who.creatures import standing
from tablesession.parsing.who.nobody import nobody
from tablesession.refusal import Refusal
from tablesession.rules import referee
from tablesession.words.text import fold
from tablesession.words.vocabulary import KEYWORDS, SMALL_WORDS

family = Family("Checks and dice")

_FILLERS = (*SMALL_WORDS, "check", "roll", "test", "at", "on")


@family.command(
    "morale [WHO]",
    "Test whether they hold or break",
    "morale goblins",
    idioms={"check|test morale [for] [WHO]": "WHO"},
)
def morale(call: Call) -> None:
    """2d6 at or under `morale` holds. Those with the same score share one roll. Alone, it is
    rolled for the foes. Those who break are offered `flee`. Where the game makes morale a check, those with
    no score roll that."""
    _pass_fillers(call, "of")
    _test_nerve(call, standing(call.named() or _those_with_morale(call) or call.who()), "morale")


@family.command(
    "loyalty [WHO]",
    "Test whether a retainer stays",
    "loyalty hild",
    idioms={
        "[check] WHO [checks|check|rolls|roll|tests|test|makes|make] [a|for] loyalty [TEXT]": "WHO TEXT",
        "check|test|roll [for] loyalty TEXT": "TEXT",
    },
)
def loyalty(call: Call) -> None:
    """As `morale`, but against `loyalty` on the sheet, as in `set hob loyalty 8`."""
    _pass_fillers(call, "of")
    _test_nerve(call, standing(call.who()), "loyalty")


def _test_nerve(call: Call, who: list[Creature], key: str) -> None:
    bonus = _bonuses(call)
    bands = []
    checks = []
    for score, band in _by_score(who, lambda sheet: _nerve(sheet, key)).items():
        bands.append(band)
        checks.append(referee.morale(label(band), score, bonus, key))
    if key == "morale" and call.table.settings.customs.morale:
        ability, dc = call.table.settings.customs.morale
        unscored = [each for each in who if each.sheet.morale is None]
        for own, band in _by_score(unscored, lambda sheet: sheet.modern_or_0(ability)).items():
            bands.append(band)
            checks.append(referee.morale_check(label(band), ability, own, bonus, dc))
    if not bands:
        raise who[0].sheet.lacks(key, 7)
    broken = []
    for result, band in zip(roll_checks(call, checks, bands), bands, strict=True):
        if result.outcome == "breaks":
            broken += [creature for creature in band if creature.here and creature.can_act]
    if broken:
        call.play.offer(f"flee {handles(call.table, broken)}")


def _those_with_morale(call: Call) -> list[Creature]:
    """With nobody named it is the foes' roll, unless the selected creature has a morale of its own."""
    if _is_like_a_name(call.words.peek()) or any(
        creature.sheet.morale is not None for creature in call.selected
    ):
        return []
    return [foe for foe in call.table.standing_foes if has_morale(call.table, foe)]


def _by_score(who: list[Creature], score_of: Callable[[Sheet], int | None]) -> dict[int, list[Creature]]:
    bands: dict[int, list[Creature]] = {}
    for creature in who:
        score = score_of(creature.sheet)
        if score is not None:
            bands.setdefault(score, []).append(creature)
    return bands


def _nerve(sheet: Sheet, key: str) -> int | None:
    if key == "morale":
        return sheet.morale
    return {fold(name): count for name, count in sheet.tallies.items()}.get(key)


@family.command(
    "reaction [WHO]",
    "Roll how strangers take to the party",
    "reaction",
    "reaction wren",
    idioms={
        "how do|does [the] MONSTERS react": "",
        "reaction [roll] [for|of] [the] MONSTERS [TEXT]": "TEXT",
    },
)
def reaction(call: Call) -> None:
    """2d6, plus a bonus for the Cha of whoever does the talking."""
    _pass_fillers(call)
    who = call.named()
    if not who and _is_like_a_name(call.words.peek()):
        raise nobody(call.words, call.table)
    if len(who) > 1:
        raise Refusal(f"Name the one who does the talking, or nobody, not {label(who)}.", offers=["reaction"])
    speaker = who[0] if who else None
    bonus = _bonuses(call)
    roll_checks(call, [referee.reaction(speaker, bonus)])
    is_hostile = call.outcome in ("attacks", "hostile")
    if is_hostile and _a_fight_could_start(call):
        call.play.offer("fight")


@family.command(
    "surprise",
    "Roll which side is surprised",
    "surprise",
    "surprise = 2 5",
    idioms={
        "[is|are] WHO surprised": "",
        "surprise [for] WHO": "",
        "roll|check [for] [WHO] surprise": "",
        "surprise PARTY [rolls|rolled|got] NUMBER DEED DICE": "= NUMBER DICE",
        "surprise DEED DICE [and] PARTY [rolls|rolled|got] NUMBER": "= NUMBER DICE",
    },
)
def surprise(call: Call) -> None:
    """A d6 for the party, then one for the foes; 1 or 2 is surprised. If only one side is, the other's free
    round is offered: whoever has the effect `surprised` has no go in that round."""
    _pass_fillers(call, "both", "sides")
    call.finish()
    roll_checks(call, [referee.surprise()])
    free_round = f"effect {call.outcome} {SURPRISED} 1 round"
    is_one_sided = call.outcome in ("party", "foes") and bool(call.table.standing_foes)
    if is_one_sided:
        call.play.offer(free_round if call.table.fight else f"{free_round}; fight")
    if _a_fight_could_start(call):
        call.play.offer("reaction", "fight")


@family.command(
    "turning WHO",
    "Turn undead, in a game that has a table for it",
    "turning osric",
    idioms={
        "CASTER [tries|attempts] [to] turn|turns [the] undead [TEXT]": "CASTER TEXT",
        "CASTER turn|turns [the] undead [rolled|rolls|got] [a|an] NUMBER": "CASTER total NUMBER",
        "CASTER [tries|attempts] [to] turn|turns [the] MONSTERS": "CASTER",
        "turn undead [for] [ONE]": "ONE",
    },
)
def turning(call: Call) -> None:
    """Under `ose`, 2d6 and the level say how strong the undead may be, and 2d6 more how many hit dice of
    them turn. Choose which, and `flee` them. In another game, `cast` it or roll a `check`."""
    rules = call.table.settings.customs.turning
    if rules is None:
        raise Refusal("This game has no table for turning undead. `cast` it, or roll a `check`.")
    cleric = call.one(standing(call.who()))
    roll_checks(call, [referee.turning(cleric.sheet, rules, _bonuses(call))])
    note_acted(call.play, [cleric])


def _a_fight_could_start(call: Call) -> bool:
    return call.table.fight is None and bool(call.table.standing_foes)


def _is_like_a_name(word: str) -> bool:
    return word.isalpha() and word not in KEYWORDS and word not in _FILLERS


def _pass_fillers(call: Call, *others: str) -> None:
    """As in `morale check for the goblins`. A creature's own name is never passed over."""
    words = call.words
    while words.peek() in (*_FILLERS, *others) and not _starts_a_name(call):
        words.skip()


def _starts_a_name(call: Call) -> bool:
    rest = f"{call.words.keys(LONGEST_NAME)} "
    return any(rest.startswith(f"{fold(creature.name)} ") for creature in call.table.creatures)


def _bonuses(call: Call) -> int:
    total = 0
    _pass_fillers(call)
    while (bonus := read_bonus(call.words)) is not None:
        total += bonus
        if call.words.left == 1:
            call.words.pass_over("bonus" if bonus > 0 else "penalty")
    call.finish()
    return total
